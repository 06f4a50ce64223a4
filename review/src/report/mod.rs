//! Coverage, and what blocks the rest: the answer to "what do I build next?".

mod html;
mod render;

use std::{cmp::Reverse, collections::BTreeMap};

use cardc_ir::{
    diagnostic::{Cause, Code, Diagnostic, Severity, Status},
    printed::Card,
};
use serde::Serialize;

use crate::drafts::Draft;

/// A card, and what the compiler said about it.
#[derive(Debug)]
pub struct Outcome {
    pub card: Card,
    pub diagnostics: Vec<Diagnostic>,
    /// The text form of its IR. Only the HTML page needs it.
    pub ir: String,
}

impl Outcome {
    pub fn status(&self) -> Status {
        Status::of(&self.diagnostics)
    }

    /// Each distinct cause, with the first error that has it.
    fn causes(&self) -> BTreeMap<&Cause, &Diagnostic> {
        let errors = self.diagnostics.iter().rev().filter(|diagnostic| diagnostic.severity == Severity::Error);
        errors.filter_map(|error| Some((error.cause.as_ref()?, error))).collect()
    }
}

/// Narrows the causes and the cards that are listed. Coverage is always that of all the cards.
#[derive(Debug, Default)]
pub struct Focus {
    pub status: Option<Status>,
    /// In lower case: a part of a cause's phrase or construction.
    pub phrase: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Coverage {
    /// With the unreadable ones.
    pub cards: usize,
    pub compiled: usize,
    pub parsed: usize,
    pub unparsed: usize,
    /// Entries of the files that could not be read as cards.
    pub unreadable: usize,
    /// The share that is compiled, rounded down to a tenth so that 100 means all.
    pub percent: f64,
}

impl Coverage {
    pub fn new(statuses: impl IntoIterator<Item = Status>, unreadable: usize) -> Self {
        let mut coverage = Self { cards: unreadable, unreadable, ..Self::default() };
        statuses.into_iter().for_each(|status| coverage.add(status));
        coverage
    }

    pub fn add(&mut self, status: Status) {
        match status {
            Status::Compiled => self.compiled += 1,
            Status::Parsed => self.parsed += 1,
            _ => self.unparsed += 1,
        }
        self.cards += 1;
        self.percent = (self.compiled * 1000 / self.cards) as f64 / 10.0;
    }

    /// No cards at all are under any threshold but 0, since a gate that passes on an empty file guards nothing.
    pub fn is_under(&self, percent: f64) -> bool {
        (self.compiled as f64) * 100.0 < percent * self.cards.max(1) as f64
    }
}

/// A cause, and the cards that it stands in the way of.
#[derive(Debug, Serialize)]
pub struct Blocker {
    pub construction: &'static str,
    pub phrase: String,
    pub code: Code,
    /// The cards that have it.
    pub touches: usize,
    /// The cards that have no other.
    pub alone_blocks: usize,
    pub examples: Vec<Example>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reminder: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<Draft>,
}

/// The failing words, in the line that they stand in.
#[derive(Debug, Serialize)]
pub struct Example {
    pub name: String,
    pub before: String,
    pub text: String,
    pub after: String,
}

#[derive(Debug, Serialize)]
pub struct Report<'a> {
    #[serde(flatten)]
    pub coverage: Coverage,
    pub by_set: BTreeMap<&'a str, Coverage>,
    pub by_format: BTreeMap<&'a str, Coverage>,
    /// Ranked by the cards that each alone blocks.
    pub causes: Vec<Blocker>,
    pub unknown_keywords: Vec<Blocker>,
    #[serde(skip)]
    listed: Vec<&'a Outcome>,
}

impl<'a> Report<'a> {
    pub fn new(outcomes: &'a [Outcome], unreadable: usize, focus: &Focus) -> Self {
        let is_in_focus = |cause: &Cause| {
            let has = |part: &String| cause.phrase.to_lowercase().contains(part) || cause.construction == part;
            focus.phrase.as_ref().is_none_or(has)
        };
        let (mut by_set, mut by_format) = (BTreeMap::<_, Coverage>::new(), BTreeMap::<_, Coverage>::new());
        let mut sightings: BTreeMap<&Cause, Vec<Sighting<'_>>> = BTreeMap::new();
        let mut listed = Vec::new();
        for outcome in outcomes {
            let (status, causes) = (outcome.status(), outcome.causes());
            sets(&outcome.card).for_each(|set| by_set.entry(set).or_default().add(status));
            outcome.card.legal_in.iter().for_each(|format| by_format.entry(format.as_str()).or_default().add(status));
            if focus.status.is_some_and(|wanted| wanted != status) {
                continue;
            }
            if focus.phrase.is_none() || causes.keys().any(|cause| is_in_focus(cause)) {
                listed.push(outcome);
            }
            for (cause, error) in causes.iter().filter(|(cause, _)| is_in_focus(cause)) {
                sightings.entry(cause).or_default().push(Sighting {
                    card: &outcome.card,
                    error,
                    is_alone: causes.len() == 1,
                });
            }
        }
        let mut blockers: Vec<_> =
            sightings.into_iter().filter_map(|(cause, seen)| Blocker::new(cause, seen)).collect();
        blockers.sort_by_key(|blocker| Reverse((blocker.alone_blocks, blocker.touches)));
        let (unknown_keywords, causes) = blockers.into_iter().partition(|blocker| blocker.code == Code::UnknownKeyword);
        let coverage = Coverage::new(outcomes.iter().map(Outcome::status), unreadable);
        Self { coverage, by_set, by_format, causes, unknown_keywords, listed }
    }
}

/// The codes of a card's sets. With none, its file's name serves.
fn sets(card: &Card) -> impl Iterator<Item = &str> {
    let file = card.origin.as_ref().and_then(|origin| origin.file.rsplit(['/', '\\']).next()?.split('.').next());
    card.sets.iter().map(String::as_str).chain(file.filter(|_| card.sets.is_empty()))
}

struct Sighting<'a> {
    card: &'a Card,
    error: &'a Diagnostic,
    is_alone: bool,
}

impl Blocker {
    fn new(cause: &Cause, mut seen: Vec<Sighting<'_>>) -> Option<Self> {
        const EXAMPLES: usize = 3;
        seen.sort_by_key(|sighting| !sighting.is_alone);
        Some(Self {
            construction: cause.construction,
            phrase: cause.phrase.clone(),
            code: seen.first()?.error.code,
            touches: seen.len(),
            alone_blocks: seen.iter().filter(|sighting| sighting.is_alone).count(),
            examples: seen.iter().take(EXAMPLES).map(Example::new).collect(),
            help: seen.first()?.error.help.clone(),
            reminder: seen.iter().find_map(|sighting| sighting.error.reminder.clone()),
            draft: None,
        })
    }
}

impl Example {
    fn new(Sighting { card, error, .. }: &Sighting<'_>) -> Self {
        let (source, bytes) = (error.span.source(card), &error.span.bytes);
        let before = source.get(..bytes.start).and_then(|before| before.rsplit('\n').next());
        let after = source.get(bytes.end..).and_then(|after| after.split('\n').next());
        Self {
            name: card.name.clone(),
            before: before.unwrap_or_default().to_owned(),
            text: error.span.text(card).to_owned(),
            after: after.unwrap_or_default().to_owned(),
        }
    }

    /// The three parts, each on one line and short enough to take in at a glance.
    fn shortened(&self) -> [String; 3] {
        let reversed = |text: &str| text.chars().rev().collect::<String>();
        let line = crate::escape::line;
        [reversed(&line(&reversed(&self.before), 60)), line(&self.text, 100), line(&self.after, 40)]
    }
}

#[cfg(test)]
mod tests {
    use cardc_ir::{diagnostic::Span, printed::Face};

    use super::*;

    fn outcome(name: &str, phrases: &[&str]) -> Outcome {
        let face = Face { oracle_text: "Flying\nDraw <i>|blorf</i> now.".into(), ..Face::default() };
        let error = |phrase: &&str| {
            let code = if *phrase == "ripen" { Code::UnknownKeyword } else { Code::UnknownPhrase };
            let cause = Cause { construction: "effect", phrase: (*phrase).to_owned() };
            Diagnostic::error(code, "", Span { bytes: 12..25, ..Span::default() }, cause)
        };
        let card = Card { name: name.into(), faces: vec![face], sets: vec!["one".into()], ..Card::default() };
        Outcome { card, diagnostics: phrases.iter().map(error).collect(), ir: String::new() }
    }

    fn ranking(blockers: &[Blocker]) -> Vec<(&str, usize, usize)> {
        blockers.iter().map(|it| (it.phrase.as_str(), it.alone_blocks, it.touches)).collect()
    }

    #[test]
    fn causes_rank_by_the_cards_that_they_alone_block() {
        let outcomes = [
            outcome("A", &["common", "ripen"]),
            outcome("B", &["common", "rare"]),
            outcome("C", &["rare", "rare"]),
            outcome("D", &["common", "ripen"]),
            outcome("E", &[]),
        ];
        let report = Report::new(&outcomes, 1, &Focus::default());
        assert_eq!(ranking(&report.causes), [("rare", 1, 2), ("common", 0, 3)]);
        assert_eq!(ranking(&report.unknown_keywords), [("ripen", 0, 2)]);
        assert_eq!((report.coverage.percent, report.by_set["one"].percent), (16.6, 20.0));
        let example = &report.causes[0].examples[0];
        assert_eq!(
            [&example.name, &example.before, &example.text, &example.after],
            ["C", "Draw ", "<i>|blorf</i>", " now."]
        );

        let narrowed = Report::new(&outcomes, 0, &Focus { status: None, phrase: Some("comm".into()) });
        assert_eq!((ranking(&narrowed.causes), narrowed.listed.len()), (vec![("common", 0, 3)], 3));
    }

    #[test]
    fn card_text_stays_text_in_every_format() {
        let outcomes = [outcome("</script><i>\u{1b}[2J", &["<i>"])];
        let report = Report::new(&outcomes, 0, &Focus::default());
        assert!(!report.html().contains("<i>") && !report.markdown(9).contains("<i>"));
        assert!(!report.text(9).contains("\u{1b}[2J"));
    }

    #[test]
    fn the_gate_is_exact() {
        let coverage = Coverage::new([Status::Compiled, Status::Compiled, Status::Parsed], 0);
        assert!(!coverage.is_under(66.66) && coverage.is_under(66.67) && Coverage::default().is_under(1.0));
    }
}
