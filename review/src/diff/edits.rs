//! The smallest differences between two trees.

use serde::Serialize;
use similar::{Algorithm, DiffTag, TextDiff, capture_diff_slices};

use super::tree::Tree;

/// One difference, in a form that is equal on every card that has it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Edit {
    /// `ir` or `rules`.
    pub stage: &'static str,
    /// The node that holds it.
    pub within: String,
    /// Empty where something was added.
    pub old: String,
    /// Empty where something was removed.
    pub new: String,
}

/// An edit on one card.
#[derive(Debug, Clone, Serialize)]
pub struct Occurrence {
    #[serde(flatten)]
    pub edit: Edit,
    /// The ability that holds it, each line marked with `-`, `+` or a space.
    pub ability: String,
}

pub(super) fn between(stage: &'static str, old: &str, new: &str) -> Vec<Occurrence> {
    let mut finder = Finder { stage, found: Vec::new() };
    if old != new {
        finder.children(&card(old), &card(new), Place { depth: 0, within: "card", ability: None });
    }
    finder.found
}

/// The order of a face's keywords means nothing.
fn card(text: &str) -> Tree<'_> {
    let is_keyword =
        |ability: &Tree<'_>| ability.head == "keyword" || ability.arguments.iter().any(|it| it.key == "keyword");
    let mut card = Tree::parse(text);
    for face in &mut card.lines {
        face.lines.sort_by_cached_key(|ability| if is_keyword(ability) { Ok(ability.to_string()) } else { Err(()) });
    }
    card
}

type Pair<'a> = (Option<&'a Tree<'a>>, Option<&'a Tree<'a>>);

#[derive(Clone, Copy)]
struct Place<'a> {
    /// The card is at 0, its faces at 1 and their abilities at 2.
    depth: usize,
    within: &'a str,
    ability: Option<Pair<'a>>,
}

struct Finder {
    stage: &'static str,
    found: Vec<Occurrence>,
}

impl Finder {
    fn children<'a>(&mut self, old: &'a Tree<'a>, new: &'a Tree<'a>, place: Place<'a>) {
        let place = Place { depth: place.depth + 1, ..place };
        for pair in align(&old.arguments, &new.arguments) {
            self.pair(pair, Place { ability: place.ability.or(Some(pair)), ..place });
        }
        for pair in align(&old.lines, &new.lines) {
            self.pair(pair, Place { ability: place.ability.or(Some(pair).filter(|_| place.depth > 1)), ..place });
        }
    }

    fn pair<'a>(&mut self, pair: Pair<'a>, place: Place<'a>) {
        let whole = |tree: Option<&Tree<'_>>| tree.map(Tree::to_string).unwrap_or_default();
        let mut record = |old, new| {
            let (before, after) = place.ability.unwrap_or(pair);
            let edit = Edit { stage: self.stage, within: place.within.to_owned(), old, new };
            self.found.push(Occurrence { edit, ability: marked(before, after) });
        };
        let (Some(old), Some(new)) = pair else { return record(whole(pair.0), whole(pair.1)) };
        if let Some(wrapper) = around(new, old) {
            return record(keyed(old, "…"), wrapper);
        }
        if let Some(wrapper) = around(old, new) {
            return record(wrapper, keyed(new, "…"));
        }
        if (old.key, old.head, old.is_list) != (new.key, new.head, new.is_list) {
            if !old.children().any(|child| new.children().any(|other| child == other)) {
                return record(whole(pair.0), whole(pair.1));
            }
            record(keyed(old, &format!("{}(…)", old.head)), keyed(new, &format!("{}(…)", new.head)));
        }
        let within = [new.head, new.key, place.within].into_iter().find(|name| !name.is_empty()).unwrap_or_default();
        self.children(old, new, Place { within, ..place });
    }
}

fn keyed(tree: &Tree<'_>, text: &str) -> String {
    Tree { key: tree.key, head: text, ..Tree::default() }.to_string()
}

/// `outer` with `…` in the place of `inner`, if that is one of its children.
fn around(outer: &Tree<'_>, inner: &Tree<'_>) -> Option<String> {
    let is_inner = |child: &Tree<'_>| {
        (child.head, child.is_list, &child.arguments, &child.lines)
            == (inner.head, inner.is_list, &inner.arguments, &inner.lines)
    };
    let index = outer.children().position(is_inner)?;
    let mut outer = outer.clone();
    let child = outer.arguments.iter_mut().chain(&mut outer.lines).nth(index)?;
    *child = Tree { key: child.key, head: "…", ..Tree::default() };
    Some(outer.to_string())
}

/// The items that differ, each beside the one that took its place, if any did.
fn align<'a>(old: &'a [Tree<'a>], new: &'a [Tree<'a>]) -> Vec<Pair<'a>> {
    let mut pairs = Vec::new();
    for operation in capture_diff_slices(Algorithm::Myers, old, new) {
        let (tag, removed, added) = operation.as_tag_tuple();
        if tag == DiffTag::Equal {
            continue;
        }
        let is_one_for_one = removed.len() == added.len();
        let mut added: Vec<_> = new[added].iter().collect();
        for old in &old[removed] {
            let is_alike = |new: &&Tree<'_>| old.key == new.key && (!old.key.is_empty() || old.head == new.head);
            let partner = added.iter().position(is_alike).or((is_one_for_one && !added.is_empty()).then_some(0));
            pairs.push((Some(old), partner.map(|index| added.remove(index))));
        }
        pairs.extend(added.into_iter().map(|new| (None, Some(new))));
    }
    pairs
}

fn marked(old: Option<&Tree<'_>>, new: Option<&Tree<'_>>) -> String {
    let (old, new) = (old.map(Tree::text).unwrap_or_default(), new.map(Tree::text).unwrap_or_default());
    TextDiff::from_lines(&old, &new).iter_all_changes().map(|line| format!("{} {}", line.tag(), line.value())).collect()
}

#[cfg(test)]
mod tests {
    fn edits(old: &str, new: &str) -> Vec<String> {
        let face = |abilities: &str| format!("face(A)\n  {}\n", abilities.replace('\n', "\n  "));
        let found = super::between("ir", &face(old), &face(new)).into_iter();
        found.map(|it| format!("{} | {} | {}", it.edit.within, it.edit.old, it.edit.new)).collect()
    }

    #[test]
    fn an_edit_is_the_smallest_part_that_differs() {
        assert_eq!(
            edits("spell\n  draw(by: you, amount: 1)", "spell\n  draw(by: you, amount: 2)"),
            ["draw | amount: 1 | amount: 2"]
        );
        assert_eq!(edits("tap(all([elf]))", "tap(all([elf, tapped]))"), ["all |  | tapped"]);
        assert_eq!(edits("tap(what: $1)", "untap(what: $1)"), ["face | tap(…) | untap(…)"]);
        assert_eq!(edits("spell\n  draw(1)", "spell\n  may(who: you)\n    draw(1)"), ["spell | … | may(who: you, …)"]);
    }

    #[test]
    fn the_order_of_steps_matters_and_that_of_keywords_does_not() {
        assert_eq!(edits("keyword(flying)\nkeyword(haste)", "keyword(haste)\nkeyword(flying)"), [""; 0]);
        assert_eq!(edits("spell\n  draw\n  discard", "spell\n  discard\n  draw").len(), 2);
    }

    #[test]
    fn an_edit_is_shown_within_its_ability() {
        let found = super::between(
            "ir",
            "face(A)\n  x\n  spell\n    a(1)\n    b\n",
            "face(A)\n  x\n  spell\n    a(2)\n    b\n",
        );
        assert_eq!(found[0].ability, "  spell\n-   a(1)\n+   a(2)\n    b\n");
    }
}
