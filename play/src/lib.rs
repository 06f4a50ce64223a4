//! Internal to cardc, with no stable interface: scripted and random games.

mod lands;
pub mod playtest;
pub mod scenario;

pub use lands::basic_land;

/// Why a scenario file or a deck list can't be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    /// From 1.
    pub line: Option<usize>,
    pub message: String,
}
