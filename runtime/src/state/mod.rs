//! The state of a game: a plain value, in which compiled cards are shared and never copied.

mod card;
mod characteristics;
mod game;
mod invariants;
mod names;
mod object;
mod setup;

pub use card::Card;
pub(crate) use characteristics::{Characteristics, Held, Origin, Set, Text, is_keyword};
pub(crate) use game::{Daytime, Tally};
pub use game::{Game, Outcome};
pub(crate) use names::NAMES;
pub use object::{Entity, Object, ObjectId, PlayerId};
pub(crate) use object::{Ids, Loan, MAX_PLAYERS, Nature, Presence, StackKind, Status};
pub use setup::Arrival;
