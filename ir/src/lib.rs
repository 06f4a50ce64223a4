//! Internal to cardc, with no stable interface: the types of cards, abilities and rules.
//!
//! One vocabulary ([`Noun`], [`Amount`], [`Condition`], [`Event`], [`Cost`], [`Duration`]) serves both the
//! abilities that the parser makes and the [`rules`] that the runtime interprets.

mod ability;
mod amount;
mod card;
mod characteristics;
mod condition;
mod continuous;
mod cost;
mod definitions;
pub mod diagnostic;
mod effect;
mod event;
mod mana;
mod name;
mod noun;
mod pattern_only;
pub mod printed;
pub mod rules;
mod source_map;
pub mod text;
mod time;
mod unbound;
mod variable;
mod walk;

pub use ability::*;
pub use amount::*;
pub use card::*;
use cardc_ir_derive::node;
pub use characteristics::*;
pub use condition::*;
pub use continuous::*;
pub use cost::*;
pub use definitions::*;
pub use effect::*;
pub use event::*;
pub use mana::*;
pub use name::*;
pub use noun::*;
pub use source_map::*;
pub use time::*;
pub use unbound::*;
pub use variable::*;
pub use walk::*;
