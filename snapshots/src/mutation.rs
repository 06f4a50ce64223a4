//! Shows that no word of a card is ignored: with nonsense put in, a compiled card must be refused, and with a word
//! deleted or swapped, it must be refused or mean something else.

use std::{
    collections::{BTreeSet, HashSet},
    fmt,
    ops::Range,
};

use cardc::driver::{Compiled, Driver};
use cardc_ir::{
    diagnostic::Status,
    printed::{Card, Face},
    text::to_text,
};
use rand::{SeedableRng, seq::SliceRandom};
use rayon::prelude::*;

use crate::{Cards, Result, own};

const NONSENSE: &str = "blorf";

/// Words whose deletion leaves a paraphrase, and why.
const MEANINGLESS: [(&[&str], &str); 6] = [
    (&["then", "also", "additional", "and"], "instructions add up, and are carried out in the order written (608.2c)"),
    (&["a", "an", "the", "that", "that's", "both"], "the phrase that follows says it all"),
    (&["all", "each"], "a bare plural means all of them"),
    (&["you", "it", "they"], "a verb with no subject has the last one, or else the controller (109.5)"),
    (&["your"], "opponents are always yours"),
    (&["owner's", "owners'"], "a card only ever goes to its owner's zones (400.3)"),
];

/// Designers write a bare "this" for the object itself, so these add nothing after it.
const SELF: &str = "artifact aura card case class creature emblem enchantment equipment land permanent room saga siege \
                    spacecraft spell token vehicle";

/// After these, a noun points at something that is already known, whatever it has become (700.7).
const POINTERS: [&str; 8] = ["this", "that", "those", "the", "chosen", "sacrificed", "enchanted", "equipped"];

/// Between other words, "and" and "or" both list kinds: "instant and sorcery cards".
const COLORS: [&str; 5] = ["white", "blue", "black", "red", "green"];

/// Each swap is also tried the other way round.
const SWAPS: [(&str, &str); 25] = [
    ("you", "an opponent"),
    ("your", "an opponent's"),
    ("less", "greater"),
    ("more", "fewer"),
    ("may", "must"),
    ("can't", "can"),
    ("if", "unless"),
    ("and", "or"),
    ("target", "each"),
    ("two", "three"),
    ("1", "2"),
    ("creature", "artifact"),
    ("creatures", "artifacts"),
    ("player", "opponent"),
    ("tapped", "untapped"),
    ("gain", "lose"),
    ("gains", "loses"),
    ("top", "bottom"),
    ("hand", "graveyard"),
    ("owner's", "controller's"),
    ("power", "toughness"),
    ("attacking", "blocking"),
    ("first", "second"),
    ("red", "green"),
    ("up", "down"),
];

/// A mutant that compiled as if nothing had happened.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Survivor {
    pub mutation: String,
    pub card: String,
    /// The line, as mutated.
    pub line: String,
}

impl Survivor {
    /// Its line in [`PARAPHRASES`].
    pub fn key(&self) -> String {
        format!("{} | {}", self.mutation, self.card)
    }
}

impl fmt::Display for Survivor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} | {}", self.key(), self.line)
    }
}

pub struct Trial {
    pub cards: usize,
    pub mutants: usize,
    pub survivors: Vec<Survivor>,
}

/// The survivors that were read and found to say what their card says, as "the cards" may for "the milled cards".
const PARAPHRASES: &str = "paraphrases.txt";

impl Trial {
    /// The survivors that are not listed as paraphrases. Nonsense never is one.
    pub fn unexplained(&self) -> Result<Vec<&Survivor>> {
        let listed = std::fs::read_to_string(own(PARAPHRASES))?;
        let listed: HashSet<_> = listed.lines().collect();
        Ok(self
            .survivors
            .iter()
            .filter(|it| it.line.contains(NONSENSE) || !listed.contains(it.key().as_str()))
            .collect())
    }
}

/// Lists exactly these survivors as paraphrases.
pub fn accept(survivors: &[Survivor]) -> Result<()> {
    let lines: BTreeSet<_> = survivors.iter().map(|survivor| survivor.key() + "\n").collect();
    Ok(std::fs::write(own(PARAPHRASES), String::from_iter(lines))?)
}

/// Mutates up to `most` of the compiled cards, drawn by `seed`, at every word.
pub fn run(cards: &Cards, most: usize, seed: u64) -> Trial {
    let mut order: Vec<_> = (0..cards.set.len()).collect();
    order.shuffle(&mut rand_pcg::Pcg64Mcg::seed_from_u64(seed));
    let compiled = order.into_iter().filter_map(|index| cards.set.card(index)).map(|card| cards.driver.compile(card));
    let compiled: Vec<_> = compiled.filter(|card| card.status() == Status::Compiled).take(most).collect();
    let results: Vec<_> = compiled.par_iter().flat_map_iter(|card| trials(&cards.driver, card)).collect();
    let mutants = results.len();
    let mut survivors: Vec<_> = results.into_iter().flatten().collect();
    survivors.sort();
    Trial { cards: compiled.len(), mutants, survivors }
}

struct Mutation {
    bytes: Range<usize>,
    with: String,
    description: String,
}

fn trials<'a>(driver: &'a Driver, original: &'a Compiled) -> impl Iterator<Item = Option<Survivor>> + 'a {
    let faces = original.card.faces.iter().enumerate();
    let mutations =
        faces.flat_map(|(index, face)| mutations(&original.card, face).into_iter().map(move |it| (index, it)));
    mutations.map(|(index, Mutation { bytes, with, description })| {
        let mut card = original.card.clone();
        let start = card.faces[index].oracle_text[..bytes.start].rfind('\n').map_or(0, |end| end + 1);
        card.faces[index].oracle_text.replace_range(bytes, &with);
        let mutant = driver.compile(card);
        let line = mutant.card.faces[index].oracle_text[start..].lines().next().unwrap_or_default();
        let survives = mutant.status() == Status::Compiled
            && if with.contains(NONSENSE) { !became_a_name(line, &mutant) } else { mutant.ir == original.ir };
        survives.then(|| Survivor { mutation: description, card: original.card.name.clone(), line: line.to_owned() })
    })
}

/// Any word can name a kind of counter, or be part of a name.
fn became_a_name(line: &str, mutant: &Compiled) -> bool {
    (line.contains(&format!("{NONSENSE} counter")) || line.contains("named ")) && to_text(&mutant.ir).contains(NONSENSE)
}

fn mutations(card: &Card, face: &Face) -> Vec<Mutation> {
    let text = &face.oracle_text;
    let exempt = exempt(card, text);
    let words = words(text);
    let lower = |index: Option<usize>| {
        index.and_then(|it| words.get(it)).map_or(String::new(), |it| text[it.clone()].to_lowercase())
    };
    let mut mutations = Vec::new();
    for (index, bytes) in words.iter().enumerate() {
        if exempt.iter().any(|range| range.start < bytes.end && bytes.start < range.end) {
            continue;
        }
        let (before, word, after) = (lower(index.checked_sub(1)), lower(Some(index)), lower(Some(index + 1)));
        let mut add = |bytes, with: String, description| mutations.push(Mutation { bytes, with, description });
        add(bytes.start..bytes.start, format!("{NONSENSE} "), format!("nonsense before `{word}`"));
        if !text[bytes.end..].starts_with(' ') {
            add(bytes.end..bytes.end, format!(" {NONSENSE}"), format!("nonsense after `{word}`"));
        }
        if !is_meaningless(&before, &word, &after) {
            add(bytes.clone(), String::new(), format!("deleted `{word}`"));
        }
        let is_noun = ["creature", "artifact", "player", "opponent"].contains(&word.trim_end_matches('s'));
        if is_noun && POINTERS.contains(&before.as_str())
            || ["and", "or"].contains(&word.as_str()) && !COLORS.contains(&after.as_str())
        {
            continue;
        }
        for (_, other) in
            SWAPS.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]).filter(|it| it.0 == word)
        {
            add(bytes.clone(), other.to_owned(), format!("`{other}` for `{word}`"));
        }
    }
    mutations
}

fn is_meaningless(before: &str, word: &str, after: &str) -> bool {
    let is_listed = MEANINGLESS.iter().any(|(words, _)| words.contains(&word));
    is_listed && (word != "your" || after.starts_with("opponent"))
        || before == "this" && SELF.split(' ').any(|noun| noun == word)
}

/// The words and symbols of a text, without the punctuation around them.
fn words(text: &str) -> Vec<Range<usize>> {
    let is_between = |letter: char| letter.is_whitespace() || ".,:;\"—•|()!?".contains(letter);
    let mut words: Vec<Range<usize>> = Vec::new();
    for (start, letter) in text.char_indices().filter(|&(_, letter)| !is_between(letter)) {
        match words.last_mut().filter(|word| word.end == start) {
            Some(word) => word.end += letter.len_utf8(),
            None => words.push(start..start + letter.len_utf8()),
        }
    }
    words
}

/// Reminder text, labels and the card's own names.
fn exempt(card: &Card, text: &str) -> Vec<Range<usize>> {
    // A legend's short name is the first words of its name.
    let names = card.faces.iter().flat_map(|face| {
        let ends = face.name.match_indices([' ', ',']).map(|(end, _)| end).chain([face.name.len()]);
        ends.map(|end| &face.name[..end]).filter(|name| name.contains(' '))
    });
    let mut ranges: Vec<_> =
        names.flat_map(|name| text.match_indices(name)).map(|(at, name)| at..at + name.len()).collect();
    ranges.extend(
        text.match_indices('(').map(|(at, _)| at..text[at..].find(')').map_or(text.len(), |length| at + length)),
    );
    let mut start = 0;
    for line in text.split_inclusive(['\n', '"']) {
        let opening = line.split(':').next().unwrap_or_default();
        let dashes = opening.match_indices(" — ").map(|(at, _)| at);
        ranges.extend(
            dashes.filter(|&at| !line[..at].contains(". ") || !line[..at].contains(", ")).map(|at| start..start + at),
        );
        start += line.len();
    }
    ranges
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_outside_reminders_labels_and_names_is_mutated() {
        let face =
            Face { name: "Old Owl".into(), oracle_text: "Raid — Tap Old Owl, you. (A b.)".into(), ..Face::default() };
        let card = Card { faces: vec![face.clone()], ..Card::default() };
        let mutants = mutations(&card, &face).into_iter().map(|Mutation { bytes, with, .. }| {
            let mut text = face.oracle_text.clone();
            text.replace_range(bytes, &with);
            text.replace("Raid — ", "").replace(" (A b.)", "")
        });
        let expected = [
            "blorf Tap Old Owl, you.",
            " Old Owl, you.",
            "Tap Old Owl, blorf you.",
            "Tap Old Owl, you blorf.",
            "Tap Old Owl, an opponent.",
        ];
        assert_eq!(mutants.collect::<Vec<_>>(), expected);
    }
}
