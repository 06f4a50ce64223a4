//! One module a command: its options, and what it does with them.

pub mod castable;
pub mod check;
pub mod compile;
pub mod diff;
pub mod fetch;
pub mod keywords;
pub mod playtest;
pub mod report;
pub mod show;
pub mod test;

/// The formats of a command whose results are a list.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Lines {
    #[default]
    Text,
    /// One JSON object a line
    Jsonl,
}
