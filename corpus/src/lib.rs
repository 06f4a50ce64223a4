//! Internal to cardc, with no stable interface: readers of card files, and the bundled cards.
//!
//! A reader undoes what belongs to its file format, and nothing else: how people type rules text is the parser's
//! business, so that diagnostics point into the text as typed.

pub mod bundled;
mod faces;
mod formats;
mod input;
pub mod limits;
mod problem;
mod reader;
mod set;

pub use formats::sheet::Columns;
pub use input::read_text;
pub use problem::Problem;
pub use reader::{Reader, files_under};
pub use set::{Set, SetKeyword};
