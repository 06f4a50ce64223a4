//! Random legal games, checked against the invariants of the runtime.

mod decks;
mod random;
mod referee;

use std::collections::BTreeSet;

use cardc_ir::rules::Provenance;
use cardc_runtime::{Card, Outcome};
use rayon::prelude::*;

pub use self::decks::{Decks, read_deck};
use self::referee::{Record, Referee};

/// A batch of games. Each follows from the seed and its own number alone, whichever thread plays it.
pub struct Playtest {
    pub decks: Decks,
    pub seed: u64,
    /// Makes the dear checks at every priority, and records which abilities ran.
    pub checks: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Summary {
    pub games: u64,
    pub decisions: u64,
    /// In the order of their games.
    pub violations: Vec<Violation>,
    /// For each deck.
    pub wins: Vec<u64>,
    pub draws: u64,
    /// Games that reached the limit on turns or on size.
    pub unfinished: u64,
    /// How many abilities the cards have.
    pub abilities: usize,
    /// The card and the text of each that never resolved or applied.
    pub unused: Vec<(String, String)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Violation {
    pub game: u64,
    pub message: String,
    /// The cards involved: that of the last action first, then those on the stack and the battlefield.
    pub cards: Vec<String>,
}

type AbilityKey = (&'static str, std::sync::Arc<str>);

fn key(provenance: &Provenance) -> AbilityKey {
    (provenance.card.as_str(), provenance.text.clone())
}

impl Playtest {
    /// Plays games `0..games` on the current rayon pool, and calls `progress` after each.
    pub fn run(&self, games: u64, progress: &(dyn Fn() + Sync)) -> Summary {
        let dealer = self.decks.dealer(self.seed);
        let records = (0..games)
            .into_par_iter()
            .map(|game| Referee::new(self, game, false).play(&dealer))
            .inspect(|_| progress());
        let tally = records.fold(Tally::default, Tally::with).reduce(Tally::default, Tally::merged);

        let mut summary = tally.summary;
        summary.wins.resize(self.decks.seats(), 0);
        if self.checks {
            let abilities: BTreeSet<_> = self.decks.cards().flat_map(abilities_of).collect();
            summary.abilities = abilities.len();
            summary.unused =
                abilities.difference(&tally.used).map(|(card, text)| (card.to_string(), text.to_string())).collect();
        }
        summary
    }

    /// Plays one game again, with a trace.
    pub fn replay(&self, game: u64) -> (Vec<String>, Option<Violation>) {
        let record = Referee::new(self, game, true).play(&self.decks.dealer(self.seed));
        (record.trace, record.violation)
    }
}

/// Those that have rules: partner, for one, does nothing in a game.
fn abilities_of(card: &Card) -> impl Iterator<Item = AbilityKey> {
    let abilities = card.rules().faces.iter().flat_map(|face| &face.abilities);
    abilities.filter(|ability| !ability.rules.is_empty()).map(|ability| key(&ability.provenance))
}

#[derive(Default)]
struct Tally {
    summary: Summary,
    used: BTreeSet<AbilityKey>,
}

impl Tally {
    fn with(mut self, record: Record) -> Self {
        self.summary.games += 1;
        self.summary.decisions += record.decisions;
        match (record.outcome, record.violation) {
            (_, Some(violation)) => self.summary.violations.push(violation),
            (Some(Outcome::Won(_)), None) => self.add_wins(record.winning_deck.unwrap_or_default(), 1),
            (Some(Outcome::Draw), None) => self.summary.draws += 1,
            (None, None) => self.summary.unfinished += 1,
        }
        self.used.extend(record.used.iter().map(key));
        self
    }

    fn merged(mut self, mut later: Self) -> Self {
        self.summary.games += later.summary.games;
        self.summary.decisions += later.summary.decisions;
        self.summary.draws += later.summary.draws;
        self.summary.unfinished += later.summary.unfinished;
        self.summary.violations.append(&mut later.summary.violations);
        later.summary.wins.iter().enumerate().for_each(|(deck, &wins)| self.add_wins(deck, wins));
        self.used.append(&mut later.used);
        self
    }

    fn add_wins(&mut self, deck: usize, wins: u64) {
        let counts = &mut self.summary.wins;
        counts.resize(counts.len().max(deck + 1), 0);
        counts[deck] += wins;
    }
}
