//! Games with compiled cards. The runtime hands each decision to a [`Player`]; `examples/duel.rs` is a whole program.
//!
//! Players are known by their seats, from 0, in the order of the decks.

mod decision;
mod view;

use cardc_runtime as runtime;
pub use cardc_runtime::Kind;
pub use decision::{Answer, Choice, Decision, Question};
pub use view::{Object, View};

use crate::{Card, Error};

/// Answers the decisions of every seat.
pub trait Player {
    /// An answer that the decision doesn't allow ends [`Game::play`] with an error.
    fn decide(&mut self, game: View<'_>, decision: &Decision<'_>) -> Answer;
}

/// Cards that are ready to play. No rule of deck building applies.
#[derive(Clone, Default)]
pub struct Deck(Vec<runtime::Card>);

impl Deck {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds copies of a card. It fails unless the card is compiled, or past 10,000 cards.
    pub fn add(&mut self, count: usize, card: &Card) -> Result<(), Error> {
        const MOST: usize = 10_000;
        let playable = card.0.playable().ok_or_else(|| Error::new(format!("\"{}\" is not compiled", card.name())))?;
        if count > MOST - self.0.len() {
            return Err(Error::new(format!("past the limit of {MOST} cards in a deck")));
        }
        self.0.extend(std::iter::repeat_n(playable, count));
        Ok(())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The player in this seat won.
    Won(usize),
    Draw,
    /// The game reached the turn limit, and can be played on with a higher one.
    Unfinished,
}

/// A game. A clone is an independent game, and the same seed and answers always give the same one.
#[derive(Clone)]
pub struct Game(runtime::Game);

impl Game {
    /// Shuffles two to four decks, deals hands, and asks about mulligans.
    pub fn new(decks: &[Deck], seed: u64, player: &mut dyn Player) -> Result<Self, Error> {
        if !(2..=4).contains(&decks.len()) {
            return Err(Error::new("a game takes two to four decks"));
        }
        let decks: Vec<_> = decks.iter().map(|deck| deck.0.clone()).collect();
        runtime::Game::from_decks(&decks, seed, &mut Adapter(player)).map(Self).map_err(Error::new)
    }

    /// Plays until the game ends, or until the turn with this number has.
    pub fn play(&mut self, player: &mut dyn Player, turn_limit: u32) -> Result<Outcome, Error> {
        Ok(match self.0.play(&mut Adapter(player), turn_limit).map_err(Error::new)? {
            Some(runtime::Outcome::Won(winner)) => Outcome::Won(winner.0.into()),
            Some(runtime::Outcome::Draw) => Outcome::Draw,
            None => Outcome::Unfinished,
        })
    }

    pub fn view(&self) -> View<'_> {
        View(&self.0)
    }
}

struct Adapter<'a>(&'a mut dyn Player);

impl runtime::Player for Adapter<'_> {
    fn decide(&mut self, game: &runtime::Game, decision: &runtime::Decision<'_>) -> runtime::Answer {
        let decision = Decision { game: View(game), inner: decision };
        decision.translate(self.0.decide(View(game), &decision))
    }
}
