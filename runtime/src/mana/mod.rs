//! Mana: making it, and paying with it.

mod forecast;
mod pay;
mod pool;
mod purse;
mod solver;
mod sources;
mod spending;

use cardc_ir::ManaType;
pub(crate) use pool::{Earmark, Unit};
pub(crate) use purse::{Order, Payment, Purse};
pub(crate) use solver::Need;
pub use solver::can_pay;
pub(crate) use sources::ManaAbility;
pub(crate) use spending::Taste;

pub(crate) const MANA_TYPES: [ManaType; 6] =
    [ManaType::White, ManaType::Blue, ManaType::Black, ManaType::Red, ManaType::Green, ManaType::Colorless];
