//! Internal to cardc, with no stable interface: the base rules of the game, and the interpreter of rules.
//!
//! The runtime knows no card and sees no text. A [`Game`] is a plain value that rests only where a player has
//! priority; between two such points it hands each [`Decision`] to a [`Player`].

mod actions;
mod attractions;
mod commanders;
mod companions;
mod continuous;
mod decision;
mod engine;
mod events;
mod fault;
mod interpret;
mod log;
mod mana;
mod query;
mod rehearsal;
mod state;
mod turn;

pub use actions::{Action, Way};
pub use decision::{Answer, Choice, Decision, Defaults, Kind, Player, Question};
pub use fault::{Fault, Illegal, Reason};
pub use log::{LogEntry, Recording};
pub use mana::can_pay;
pub use rehearsal::Cues;
pub use state::{Arrival, Card, Entity, Game, Object, ObjectId, Outcome, PlayerId};
pub use turn::Step;
