//! Internal to cardc, with no stable interface: card text to IR.
//!
//! The `lexer` cuts a face's text into tokens, the `grammar` reads each paragraph to its end or refuses it, and `bind`
//! resolves what the paragraphs refer to. Nothing here does I/O.

mod bind;
mod deferred;
mod definitions;
mod face;
mod frame;
mod grammar;
mod input;
mod language;
mod lexer;
mod lexicon;
mod refusal;
mod render;
mod substitute;
mod vocabulary;
mod word;

pub use definitions::{DefinitionError, KeywordFile};
pub use input::MAX_NESTING;
pub use language::{Language, Parsed};
pub use render::render;

/// The longest text of a face, or of a definition. The longest printed one is under a tenth of it.
pub const MAX_TEXT_BYTES: usize = 10_000;
