//! Random legal games, checked against the invariants of the runtime.

mod decks;
mod random;
mod referee;
mod watchdog;

use std::{collections::BTreeSet, ops::Range, time::Duration};

use cardc_ir::rules::Provenance;
use cardc_runtime::Card;

pub use self::decks::{Deck, DeckList, Decks, read_deck};
use self::{
    referee::{Notes, Record, Referee, Terms},
    watchdog::{Ending, Pulse},
};

/// A priority takes microseconds. A game that has none for this long has hung.
const PATIENCE: Duration = Duration::from_secs(20);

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
    /// Plays games `0..games` on as many threads as the current rayon pool has, and calls `progress` after each.
    pub fn run(&self, games: u64, progress: &(dyn Fn() + Sync)) -> Summary {
        let mut summary = Summary { wins: vec![0; self.decks.seats()], ..Summary::default() };
        let mut used = BTreeSet::new();
        self.play(0..games, false, |record| {
            used.extend(record.used.iter().map(key));
            summary.add(record);
            progress();
        });
        summary.violations.sort_by_key(|violation| violation.game);
        if self.checks {
            let abilities: BTreeSet<_> = self.decks.cards().into_iter().flat_map(abilities_of).collect();
            summary.abilities = abilities.len();
            summary.unused =
                abilities.difference(&used).map(|(card, text)| (card.to_string(), text.to_string())).collect();
        }
        summary
    }

    /// Plays one game again, with a trace.
    pub fn replay(&self, game: u64) -> (Vec<String>, Option<Violation>) {
        let mut replay = (Vec::new(), None);
        self.play(game..game.saturating_add(1), true, |record| replay = (record.trace, record.violation));
        replay
    }

    fn play(&self, games: Range<u64>, is_traced: bool, mut finish: impl FnMut(Record)) {
        let (dealer, terms) = (self.decks.dealer(self.seed), Terms { seed: self.seed, checks: self.checks, is_traced });
        let play = move |game, pulse: &Pulse<Notes>| Referee::new(terms, game, pulse).play(&dealer);
        watchdog::supervise(games, rayon::current_num_threads(), PATIENCE, play, |ending| match ending {
            Ending::Returned(record) => finish(record),
            Ending::Hung { game, notes } => {
                let message = format!("hang: no priority for {} seconds", PATIENCE.as_secs());
                let violation =
                    Violation { game, message, cards: notes.acted.iter().map(ToString::to_string).collect() };
                finish(Record { violation: Some(violation), trace: notes.trace, ..Record::default() });
            }
        });
    }
}

impl Summary {
    fn add(&mut self, record: Record) {
        self.games += 1;
        self.decisions += record.decisions;
        match (record.violation, record.winning_deck.and_then(|deck| self.wins.get_mut(deck)), record.outcome) {
            (Some(violation), ..) => self.violations.push(violation),
            (None, Some(wins), _) => *wins += 1,
            (None, None, Some(_)) => self.draws += 1,
            (None, None, None) => self.unfinished += 1,
        }
    }
}

/// Those that have rules: partner, for one, does nothing in a game.
fn abilities_of(card: &Card) -> impl Iterator<Item = AbilityKey> {
    let abilities = card.rules().faces.iter().flat_map(|face| &face.abilities);
    abilities.filter(|ability| !ability.rules.is_empty()).map(|ability| key(&ability.provenance))
}
