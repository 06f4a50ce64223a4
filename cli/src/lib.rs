//! A compiler for Magic: The Gathering cards, from Oracle text to rules that a runtime plays.
//!
//! ```
//! use cardc::{Compiler, Status};
//!
//! let yaml = "- {name: Peek Ahead, mana_cost: U, type_line: Instant, oracle_text: Draw a card.}";
//! let cards = Compiler::new().compile_text(yaml)?;
//! assert_eq!(cards.get("Peek Ahead").map(|card| card.status()), Some(Status::Compiled));
//! # Ok::<(), cardc::Error>(())
//! ```
//!
//! [`game`] plays compiled cards. This crate is the stable interface; the `cardc-*` crates behind it are internal.

mod card;
mod compiler;
#[doc(hidden)]
pub mod driver;
pub mod game;
#[doc(hidden)]
pub mod suite;

use std::fmt;

pub use card::{Card, CardSet, Diagnostic};
pub use cardc_ir::diagnostic::{Severity, Status};
pub use compiler::Compiler;

/// Why something could not be done, as a sentence for a person.
#[derive(Debug, Clone)]
pub struct Error(String);

impl Error {
    fn new(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
