//! What a change did to the cards.

mod edits;
mod render;
mod tree;

use std::collections::BTreeMap;

use cardc_ir::diagnostic::Status;
pub use edits::{Edit, Occurrence};
use rayon::prelude::*;
pub use render::MARKDOWN_LIMIT;
use serde::Serialize;

use crate::stored::Stored;

#[derive(Debug, Default, Serialize)]
pub struct Diff {
    pub added: Vec<Listed>,
    pub removed: Vec<Listed>,
    /// Regressions first.
    pub changed: Vec<Changed>,
    /// Each distinct edit to a card that kept its status, the most common first.
    pub edits: Vec<Group>,
    /// Unparsed cards whose text differs. Whether their meaning does is not known, so they are no difference.
    pub unverified: Vec<Listed>,
    pub unchanged: usize,
}

#[derive(Debug, Serialize)]
pub struct Listed {
    pub name: String,
    pub status: Status,
}

#[derive(Debug, Serialize)]
pub struct Changed {
    pub name: String,
    pub change: Change,
    pub old_status: Status,
    pub new_status: Status,
    pub edits: Vec<Occurrence>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// It lost its status.
    Regression,
    /// It kept its status, and its IR or its rules differ.
    Meaning,
    /// It gained a status.
    Improvement,
}

#[derive(Debug, Serialize)]
pub struct Group {
    #[serde(flatten)]
    pub edit: Edit,
    pub count: usize,
    /// The names of the first few cards.
    pub examples: Vec<String>,
    /// The first card's ability.
    pub ability: String,
}

impl Diff {
    pub fn new(old: &[Stored], new: &[Stored]) -> Self {
        let mut diff = Self::default();
        let pairs = diff.pair(old, new);
        let changes: Vec<_> = pairs.par_iter().map(|&(old, new)| Changed::new(old, new)).collect();
        for (change, (old, new)) in changes.into_iter().zip(pairs) {
            match change {
                Some(change) => diff.changed.push(change),
                None if old.unread != new.unread => diff.unverified.push(Listed::new(new)),
                None => diff.unchanged += 1,
            }
        }
        diff.changed.sort_by_key(|card| card.change);
        diff.edits = groups(diff.with(Change::Meaning));
        diff
    }

    /// Settles the cards that are equal, or on one side only, and returns the rest in pairs. A name may repeat.
    fn pair<'a>(&mut self, old: &'a [Stored], new: &'a [Stored]) -> Vec<(&'a Stored, &'a Stored)> {
        let mut surplus: BTreeMap<&Stored, isize> = BTreeMap::new();
        old.iter().for_each(|card| *surplus.entry(card).or_default() -= 1);
        new.iter().for_each(|card| *surplus.entry(card).or_default() += 1);
        let mut by_name: BTreeMap<&str, [Vec<&Stored>; 2]> = BTreeMap::new();
        for (card, count) in surplus.into_iter().filter(|&(_, count)| count != 0) {
            by_name.entry(&card.name).or_default()[usize::from(count > 0)]
                .extend(std::iter::repeat_n(card, count.unsigned_abs()));
        }
        self.unchanged = new.len() - by_name.values().map(|[_, new]| new.len()).sum::<usize>();
        let mut pairs = Vec::new();
        for [old, new] in by_name.into_values() {
            self.removed.extend(old.iter().skip(new.len()).map(|card| Listed::new(card)));
            self.added.extend(new.iter().skip(old.len()).map(|card| Listed::new(card)));
            pairs.extend(old.into_iter().zip(new));
        }
        pairs
    }

    pub fn with(&self, change: Change) -> impl Iterator<Item = &Changed> {
        self.changed.iter().filter(move |card| card.change == change)
    }

    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.removed.is_empty() && self.changed.is_empty()
    }

    pub fn has_regression(&self) -> bool {
        self.with(Change::Regression).next().is_some()
    }
}

impl Listed {
    fn new(card: &Stored) -> Self {
        Self { name: card.name.clone(), status: card.status }
    }
}

impl Changed {
    fn new(old: &Stored, new: &Stored) -> Option<Self> {
        let mut edits = edits::between("ir", &old.ir, &new.ir);
        // Rules follow from the IR, so their edits tell something new only where the IR is the same.
        if edits.is_empty() && old.status == new.status {
            edits = edits::between("rules", &old.rules, &new.rules);
        }
        let change = match new.status.cmp(&old.status) {
            std::cmp::Ordering::Less => Change::Regression,
            std::cmp::Ordering::Greater => Change::Improvement,
            std::cmp::Ordering::Equal if edits.is_empty() => return None,
            std::cmp::Ordering::Equal => Change::Meaning,
        };
        Some(Self { name: new.name.clone(), change, old_status: old.status, new_status: new.status, edits })
    }
}

fn groups<'a>(cards: impl Iterator<Item = &'a Changed>) -> Vec<Group> {
    const EXAMPLES: usize = 5;
    let mut groups: BTreeMap<&Edit, Group> = BTreeMap::new();
    for card in cards {
        let distinct: BTreeMap<_, _> = card.edits.iter().rev().map(|it| (&it.edit, &it.ability)).collect();
        for (edit, ability) in distinct {
            let new = || Group { edit: edit.clone(), count: 0, examples: Vec::new(), ability: ability.clone() };
            let group = groups.entry(edit).or_insert_with(new);
            group.count += 1;
            group.examples.extend((group.count <= EXAMPLES).then(|| card.name.clone()));
        }
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.count));
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    fn card(name: &str, status: Status, amount: usize) -> Stored {
        let ir = format!("face({})\n  spell\n    draw(amount: {amount})\n", cardc_ir::text::quoted(name));
        Stored { name: name.into(), status, ir, rules: String::new(), unread: String::new() }
    }

    fn many(amount: impl Fn(usize) -> usize) -> Vec<Stored> {
        (0..3000).map(|index| card(&format!("Card <{index}>"), Status::Compiled, amount(index))).collect()
    }

    #[test]
    fn every_kind_of_change_is_told_apart() {
        use Status::{Compiled, Parsed, Unparsed};
        let reworded = |hash: &str| Stored { unread: hash.into(), ..card("Vague", Unparsed, 1) };
        let old = [
            card("Better", Parsed, 1),
            card("Gone", Compiled, 1),
            card("Twin", Compiled, 1),
            card("Twin", Compiled, 2),
            card("Worse", Compiled, 1),
            reworded("a"),
        ];
        let new = [
            card("Better", Compiled, 1),
            card("New", Parsed, 1),
            card("Twin", Compiled, 2),
            card("Twin", Compiled, 3),
            card("Worse", Parsed, 1),
            reworded("b"),
        ];
        let diff = Diff::new(&old, &new);
        let changed: Vec<_> = diff.changed.iter().map(|card| (card.name.as_str(), card.change)).collect();
        assert_eq!(
            changed,
            [("Worse", Change::Regression), ("Twin", Change::Meaning), ("Better", Change::Improvement)]
        );
        assert_eq!([&diff.added[0].name, &diff.removed[0].name, &diff.unverified[0].name], ["New", "Gone", "Vague"]);
        assert_eq!(diff.unchanged, 1);
        assert!(Diff::new(&old, &old).is_empty());
    }

    #[test]
    fn the_same_edit_on_many_cards_is_one_entry() {
        let diff = Diff::new(&many(|_| 1), &many(|_| 2));
        assert_eq!(diff.edits.iter().map(|group| group.count).collect::<Vec<_>>(), [3000]);
        assert!(diff.text(40).lines().count() < 15);
    }

    #[test]
    fn markdown_fits_a_comment_and_says_what_it_left_out() {
        let markdown = Diff::new(&many(|index| index), &many(|index| index + 1)).markdown(usize::MAX);
        assert!(markdown.len() <= MARKDOWN_LIMIT && markdown.len() > MARKDOWN_LIMIT / 2);
        assert!(markdown.contains("more edits are left out") && !markdown.contains("<1"));
        assert_eq!(markdown.matches("```").count() % 2, 0);
    }
}
