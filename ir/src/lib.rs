//! Internal to cardc, with no stable interface: the types of cards, abilities and rules.

pub mod diagnostic;
pub mod printed;
