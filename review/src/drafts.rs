//! Draft definitions for unknown keywords, made from their reminder text.
//!
//! Reminder text is loose prose, so a keyword gets a few candidates, the most literal first. Only the compiler can
//! tell which of them it reads; a designer still has to check that it says what they meant.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use crate::escape;

#[derive(Debug, Clone, Serialize)]
pub struct Draft {
    /// An entry of a keyword file, on one line.
    pub definition: String,
    pub compiles: bool,
    /// Why it doesn't.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

impl Draft {
    /// The first candidate that passes `check`, or else the first.
    pub fn best(candidates: Vec<String>, check: impl Fn(&str) -> Result<(), String>) -> Option<Self> {
        let mut first = None;
        for definition in candidates {
            match check(&definition) {
                Ok(()) => return Some(Self { definition, compiles: true, error: None }),
                Err(error) => first.get_or_insert(Self { definition, compiles: false, error: Some(error) }),
            };
        }
        first
    }

    pub fn verdict(&self) -> String {
        match &self.error {
            None => "this draft compiles".to_owned(),
            Some(error) => format!("this draft does not compile ({})", escape::line(error, 160)),
        }
    }
}

/// A keyword on one card.
#[derive(Debug, Clone, Copy)]
pub struct Use<'a> {
    pub card: &'a str,
    /// With its argument: `Ripen 2`.
    pub typed: &'a str,
    pub reminder: &'a str,
}

/// The reminder text that most uses agree on, once each has holes in the place of its arguments.
pub fn template(pattern: &str, uses: &[Use<'_>]) -> Option<String> {
    let mut votes: BTreeMap<String, usize> = BTreeMap::new();
    uses.iter().for_each(|it| *votes.entry(with_holes(pattern, it)).or_default() += 1);
    let holes = |text: &str| HOLES.iter().filter(|hole| text.contains(*hole)).count();
    let (text, votes) = votes.into_iter().max_by_key(|(text, votes)| (holes(text), *votes))?;
    // Where the cards disagree, their reminders explain something else on the same line.
    (holes(&text) > 0 || 2 * votes >= uses.len()).then_some(text)
}

const HOLES: [&str; 3] = ["[N]", "[cost]", "[quality]"];
const NUMBERS: [&str; 11] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

fn with_holes(pattern: &str, Use { card, typed, reminder }: &Use<'_>) -> String {
    let mut text = if card.len() > 2 { reminder.replace(card, "~") } else { (*reminder).to_owned() };
    let name = pattern.split('[').next().unwrap_or_default().trim();
    let mut argument = typed.get(name.len()..).unwrap_or_default().trim_matches([' ', '—', '-', '.']);
    if pattern.contains("[N]") {
        let (number, rest) = argument.split_once([' ', '—']).unwrap_or((argument, ""));
        let word = number.parse().ok().and_then(|number: usize| NUMBERS.get(number)).unwrap_or(&number);
        text = text.split(' ').map(|piece| number_hole(piece, number, word)).collect::<Vec<_>>().join(" ");
        argument = rest.trim_matches([' ', '—', '-']);
    }
    match HOLES[1..].iter().find(|hole| pattern.contains(*hole)) {
        Some(hole) if !argument.is_empty() => text.replace(argument, hole),
        _ => text,
    }
}

fn number_hole(piece: &str, number: &str, word: &str) -> String {
    let bare = piece.trim_end_matches(['.', ',', ':']);
    // The 1 of a +1/+1 counter is no argument.
    let is_size = |part: &str| number != "1" && bare.contains('/') && part.trim_start_matches(['+', '-']) == number;
    if !bare.is_empty() && (bare == number || bare == word) {
        return piece.replacen(bare, "[N]", 1);
    }
    let parts = bare.split('/').map(|part| if is_size(part) { part.replace(number, "[N]") } else { part.to_owned() });
    parts.collect::<Vec<_>>().join("/") + &piece[bare.len()..]
}

/// Entries of a keyword file that might define `pattern`, as a keyword ability and as a keyword action.
pub fn candidates(pattern: &str, template: &str) -> Vec<String> {
    let entry =
        |kind: &str, means: &str| format!("- {{{kind}: {}, means: {}}}", Value::from(pattern), Value::from(means));
    let template = template.trim();
    // "To ripen, …" explains an action.
    if let Some((_, instruction)) = template.strip_prefix("To ").and_then(|rest| rest.split_once(", ")) {
        let mut letters = instruction.chars();
        return vec![entry(
            "action",
            &letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>(),
        )];
    }
    let mut entries =
        vec![entry("keyword", template), entry("keyword", &as_abilities(template)), entry("action", template)];
    entries.dedup();
    entries
}

/// The entry for a predefined token, from a reminder such as `It's an artifact with "…"`.
pub fn token(name: &str, reminder: &str) -> Option<String> {
    let (description, rest) = reminder.split_once(['"', '“'])?;
    let ability = rest.rsplit_once(['"', '”'])?.0;
    let kinds =
        ["Enchantment", "Artifact", "Land"].into_iter().filter(|kind| description.contains(&kind.to_lowercase()));
    let kinds = kinds.collect::<Vec<_>>().join(" ");
    // A draft must not leave out what else the reminder says of the token.
    let words = description.split_whitespace().count();
    let is_plain = !kinds.is_empty()
        && !description.contains("creature")
        && description.trim_end().ends_with(" with")
        && words <= 8;
    let (name, type_line, text) = (Value::from(name), Value::from(format!("{kinds} — {name}")), Value::from(ability));
    is_plain.then(|| format!("- {{token: {name}, type_line: {type_line}, oracle_text: {text}}}"))
}

pub fn ability_word(word: &str) -> String {
    format!("- {{ability_word: {}}}", Value::from(word))
}

/// Reminder text runs several abilities together, and calls their object "it" after the first.
fn as_abilities(text: &str) -> String {
    let openings = [
        ("Whenever it ", "Whenever ~ "),
        ("When it ", "When ~ "),
        ("It ", "~ "),
        ("Whenever ", "Whenever "),
        ("This ", "This "),
    ];
    let text = openings
        .iter()
        .fold(text.to_owned(), |text, (old, new)| text.replace(&format!(". {old}"), &format!(".\n{new}")));
    text.replace(". When this", ".\nWhen this").replace(". At the beginning of your", ".\nAt the beginning of your")
}

/// Fails if a definition has no use for one of its keyword's arguments: it would compile, and be wrong.
pub fn uses_its_holes(definition: &str) -> Result<(), String> {
    let unused = HOLES.iter().find(|hole| definition.matches(*hole).count() == 1);
    unused.map_or(Ok(()), |hole| Err(format!("its text has no `{hole}`")))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(pattern: &str, uses: &[(&str, &str)]) -> String {
        let uses: Vec<_> = uses.iter().map(|&(typed, reminder)| Use { card: "Pear Tree", typed, reminder }).collect();
        template(pattern, &uses).unwrap()
    }

    #[test]
    fn arguments_become_holes() {
        assert_eq!(of("ripen [N]", &[("Ripen 2", "Pear Tree gets +2/+0. Scry two.")]), "~ gets +[N]/+0. Scry [N].");
        assert_eq!(of("ripen [N]", &[("Ripen 1", "Put 1 +1/+1 counter on it.")]), "Put [N] +1/+1 counter on it.");
        assert_eq!(of("rot [cost]", &[("Rot {1}{B}", "{1}{B}: Scry 1.")]), "[cost]: Scry 1.");
        assert_eq!(
            of(
                "ripen [N]",
                &[("Ripen 1", "Draw a card."), ("Ripen 1", "Draw a card."), ("Ripen 3", "Draw three cards.")]
            ),
            "Draw [N] cards."
        );
    }

    #[test]
    fn a_reminder_that_starts_with_to_is_an_action() {
        assert_eq!(candidates("muse", "To muse, draw a card."), [r#"- {action: "muse", means: "Draw a card."}"#]);
    }

    #[test]
    fn a_token_is_drafted_only_from_a_reminder_that_is_all_understood() {
        let entry = r#"- {token: "Cider", type_line: "Artifact — Cider", oracle_text: "{T}: Scry 1."}"#;
        assert_eq!(token("Cider", "They're artifacts with “{T}: Scry 1.”").as_deref(), Some(entry));
        assert_eq!(token("Cider", "It's a 0/1 artifact creature with \"{T}: Scry 1.\""), None);
    }

    #[test]
    fn a_draft_must_use_its_arguments() {
        assert!(uses_its_holes(&candidates("ripen [N]", "Draw a card.")[0]).is_err());
        assert!(uses_its_holes(&candidates("ripen [N]", "Draw [N] cards.")[0]).is_ok());
    }
}
