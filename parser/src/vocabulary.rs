//! Every word that some phrase of the grammar has, to tell a slip of the pen from a gap in the grammar.

/// Sorted.
const WORDS: &[&str] = &include!(concat!(env!("OUT_DIR"), "/vocabulary.rs"));

/// The word is in lower case.
pub fn has(word: &str) -> bool {
    WORDS.binary_search(&word).is_ok()
}

/// The word that was probably meant: one edit away, or two in a long word. One that would have fitted comes first.
pub fn nearest<'a>(word: &str, expected: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let reach = match word.len() {
        0..4 => return None,
        4..8 => 1,
        _ => 2,
    };
    let near = expected
        .chain(WORDS.iter().copied())
        .filter(|other| other.len().abs_diff(word.len()) <= reach && other.bytes().next() == word.bytes().next());
    // Each edit brings in at most one new letter, which is far cheaper to count than edits are.
    let near = near.filter(|other| other.bytes().filter(|letter| !word.as_bytes().contains(letter)).count() <= reach);
    let distances = near.map(|other| (strsim::osa_distance(word, other), other));
    distances.filter(|&(distance, _)| distance <= reach).min_by_key(|&(distance, _)| distance).map(|(_, other)| other)
}
