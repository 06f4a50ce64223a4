//! A compiler for Magic: The Gathering cards.

#[doc(hidden)]
pub mod driver;
