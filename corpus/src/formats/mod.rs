//! One module a file format, how to tell them apart, and where they put their cards.

pub(crate) mod cockatrice;
mod entry;
pub(crate) mod json;
pub(crate) mod mse;
mod mse_markup;
pub(crate) mod sheet;
pub(crate) mod yaml;
pub(crate) mod yaml_limits;

use std::sync::Arc;

use cardc_ir::printed::{Card, Origin};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::{
    Problem, Set,
    input::SAVE_AS_UTF8,
    limits,
    set::{Identity, Merger},
};

/// The methods of a serde visitor for null, booleans and numbers, when it treats them all alike.
macro_rules! visit_scalars {
    ($visit:expr) => {
        super::visit_scalars!($visit; visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64));
    };
    ($visit:expr; $($method:ident($($kind:ty)?)),*) => {
        $(fn $method<E: serde::de::Error>(self $(, _: $kind)?) -> Result<(), E> {
            $visit(self)
        })*
    };
}
use visit_scalars;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    JsonLines,
    Json,
    Cockatrice,
    Yaml,
    Sheet,
    Mse,
}

impl Format {
    pub fn of_name(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        match name.strip_suffix(".gz").unwrap_or(&name).rsplit_once('.')?.1 {
            "jsonl" | "ndjson" => Some(Self::JsonLines),
            "json" => Some(Self::Json),
            "xml" => Some(Self::Cockatrice),
            "yaml" | "yml" => Some(Self::Yaml),
            "csv" | "tsv" | "tab" => Some(Self::Sheet),
            "mse-set" => Some(Self::Mse),
            _ => None,
        }
    }

    /// The format of a file that starts with `head`. The content decides wherever it can, as it must for a pipe.
    pub fn of(name: &str, head: &str) -> Result<Self, Problem> {
        if head.contains('\0') {
            let help = format!("cardc reads text, gzipped or not, and `.mse-set` files; {SAVE_AS_UTF8}");
            return Err(Problem::new(name, None, "not a card file: it is binary, or UTF-16 without a byte-order mark")
                .with_help(help));
        }
        let named = Self::of_name(name);
        let mut lines = head.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        Ok(match (lines.next(), named) {
            (None, _) if head.len() < 1 << 16 => return Err(Problem::new(name, None, "the file is empty")),
            (None, _) => named.unwrap_or(Self::Json),
            (Some(first), _) if first.starts_with("<?xml") || first.starts_with("<cockatrice") => Self::Cockatrice,
            (Some(first), _) if first.replace('_', " ").starts_with("mse version:") => Self::Mse,
            (_, Some(format @ (Self::Yaml | Self::Sheet))) => format,
            (Some(first), _) if first.starts_with('{') => {
                let is_lines = json::is_card(first) || !first.ends_with('[') && lines.next().is_some_and(json::is_card);
                let is_named_lines = named == Some(Self::JsonLines) && first != "{" && !first.contains("\"data\"");
                if is_lines || is_named_lines { Self::JsonLines } else { Self::Json }
            }
            (Some(first), _) if first.starts_with('[') => Self::Json,
            (Some(first), None) if first.starts_with('<') => Self::Cockatrice,
            (Some(first), _) if first.starts_with(['-', '%']) || first.starts_with("name:") => Self::Yaml,
            (_, named) => named.unwrap_or(Self::Sheet),
        })
    }
}

/// Takes the entries of one file.
pub(crate) struct Sink<'a> {
    pub file: Arc<str>,
    merger: &'a mut Merger,
    cards: usize,
    malformed: Vec<Problem>,
}

impl<'a> Sink<'a> {
    pub fn new(file: &str, merger: &'a mut Merger) -> Self {
        Self { file: file.into(), merger, cards: 0, malformed: Vec::new() }
    }

    pub fn problem(&self, line: impl Into<Option<usize>>, message: impl ToString) -> Problem {
        Problem::new(&self.file, line.into(), message)
    }

    pub fn set(&mut self) -> &mut Set {
        &mut self.merger.set
    }

    pub fn card(&mut self, mut card: Card, line: Option<usize>, identity: Identity<'_>) -> Result<(), Problem> {
        if card.name.len() > limits::NAME_BYTES || card.faces.len() > limits::FACES {
            let (name, faces) = (limits::NAME_BYTES, limits::FACES);
            return self.malformed(
                self.problem(line, format!("past the limit of {name} bytes for a name, or of {faces} faces")),
            );
        }
        if card.layout == "normal" {
            card.layout.clear();
        }
        tidy_name(&mut card.name);
        for face in &mut card.faces {
            tidy_name(&mut face.name);
            [&mut face.type_line, &mut face.oracle_text].into_iter().for_each(tidy);
        }
        self.cards += 1;
        if self.cards > limits::PRINTINGS {
            return Err(self.problem(line, format!("past the limit of {} printings in a file", limits::PRINTINGS)));
        }
        self.merger.add(card, Origin { file: self.file.clone(), line }, identity)
    }

    pub fn leave_out(&mut self) {
        self.merger.set.left_out += 1;
    }

    pub fn malformed(&mut self, problem: Problem) -> Result<(), Problem> {
        self.malformed.push(problem);
        match self.malformed.first() {
            Some(first) if self.malformed.len() > limits::MALFORMED => {
                let message = format!("{}; past the limit of {} malformed cards", first.message, limits::MALFORMED);
                Err(Problem { message, ..first.clone() })
            }
            _ => Ok(()),
        }
    }

    /// A file with nothing but malformed entries is a bad file, not a set of no cards.
    pub fn finish(self) -> Result<(), Problem> {
        if let (0, Some(first)) = (self.cards, self.malformed.first()) {
            return Err(first.clone());
        }
        self.merger.set.malformed.extend(self.malformed);
        Ok(())
    }
}

/// Undoes the differences that nobody can see: accents as separate marks, and spaces that don't break.
fn tidy(text: &mut String) {
    const NO_BREAK: char = '\u{a0}';
    if !text.is_ascii() && (text.contains(NO_BREAK) || !is_nfc(text)) {
        *text = text.replace(NO_BREAK, " ").nfc().collect();
    }
}

fn tidy_name(name: &mut String) {
    tidy(name);
    if name.contains("  ") || name.contains(['\n', '\t']) {
        *name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    }
}
