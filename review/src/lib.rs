//! Internal to cardc, with no stable interface: reports and diffs.

pub mod diff;
pub mod drafts;
pub mod escape;
pub mod folder;
pub mod mechanics;
pub mod report;
pub mod stored;

/// `1 card`, `2 cards`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
