//! The tags in the values of a Magic Set Editor file. They look like XML, but need not nest or close.

use cardc_ir::printed::braced;

/// The text of a value. `hole` gives the text for each parameter of a keyword.
pub(super) fn plain_with(value: &str, hole: impl Fn(&str) -> String) -> String {
    let mut text = String::new();
    // The special tags that are open, each with the length that the text had at its start.
    let mut open: Vec<(Special, usize)> = Vec::new();
    let mut rest = value;
    while let Some((before, (tag, after))) =
        rest.split_once('<').and_then(|(it, rest)| Some((it, rest.split_once('>')?)))
    {
        text.push_str(before);
        rest = after;
        match tag.strip_prefix('/') {
            None => open.extend(Special::of(tag).filter(|_| open.len() < DEEPEST).map(|it| (it, text.len()))),
            Some(tag) => {
                let special = Special::of(tag);
                if let Some((special, start)) = open.pop_if(|(opened, _)| Some(*opened) == special) {
                    let inner = text.split_off(start);
                    text.push_str(&special.rewrite(inner, &hole));
                }
            }
        }
    }
    text.push_str(rest);
    text.replace('\u{1}', "<").trim().to_owned()
}

pub(super) fn plain(value: &str) -> String {
    plain_with(value, str::to_owned)
}

/// Special tags within each other; real files have two. It keeps the work linear.
const DEEPEST: usize = 8;

/// The tags that change what they wrap. Every other tag is dropped.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Special {
    Symbols,
    CardName,
    Reminder,
    Parameter,
}

impl Special {
    fn of(tag: &str) -> Option<Self> {
        match tag {
            "sym" | "sym-auto" => Some(Self::Symbols),
            "atom-cardname" | "atom-legname" => Some(Self::CardName),
            "atom-param" => Some(Self::Parameter),
            _ => tag.starts_with("atom-reminder").then_some(Self::Reminder),
        }
    }

    fn rewrite(self, inner: String, hole: impl Fn(&str) -> String) -> String {
        match self {
            // The editor lets the tag slip onto plain words.
            Self::Symbols => braced(&inner).filter(|_| inner.trim() == inner).unwrap_or(inner),
            Self::CardName => "~".to_owned(),
            Self::Parameter => hole(&inner),
            // The parser passes over text in brackets, and keeps it to draft a definition for an unknown keyword.
            Self::Reminder => {
                let words = inner.trim().strip_prefix('(').and_then(|words| words.strip_suffix(')'));
                if words.is_some_and(|words| !words.contains(['(', ')', '\n'])) { inner } else { String::new() }
            }
        }
    }
}
