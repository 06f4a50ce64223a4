//! Games with compiled cards. The runtime hands each decision to a [`Player`]; `examples/duel.rs` is a whole program.
//!
//! Players are known by their seats, from 0, in the order of the decks.

mod decision;
pub(crate) mod identity;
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
pub struct Deck {
    library: Vec<runtime::Card>,
    commanders: Vec<runtime::Card>,
}

impl Deck {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds copies of a card. It fails unless the card is compiled, or past 10,000 cards.
    pub fn add(&mut self, count: usize, card: &Card) -> Result<(), Error> {
        const MOST: usize = 10_000;
        let playable = playable(card)?;
        if count > MOST - self.library.len() {
            return Err(Error::new(format!("past the limit of {MOST} cards in a deck")));
        }
        self.library.extend(std::iter::repeat_n(playable, count));
        Ok(())
    }

    /// Adds a card that starts in the command zone. If any deck has one, each player starts with 40 life (903.7).
    pub fn add_commander(&mut self, card: &Card) -> Result<(), Error> {
        self.commanders.push(playable(card)?);
        Ok(())
    }
}

fn playable(card: &Card) -> Result<runtime::Card, Error> {
    card.0.playable().ok_or_else(|| Error::new(format!("\"{}\" is not compiled", card.name())))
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
        let mut game = runtime::Game::new(decks.len(), seed);
        for (seat, deck) in game.players().zip(decks) {
            if let Some(twice) = deck.commanders.iter().find(|card| !game.add_commander(seat, card)) {
                return Err(Error::new(format!("\"{}\" is a deck's commander twice", twice.name())));
            }
        }
        let libraries: Vec<_> = decks.iter().map(|deck| deck.library.clone()).collect();
        game.deal(&libraries, &mut Adapter(player)).map_err(Error::new)?;
        Ok(Self(game))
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
