//! What a stage has to say about a card, and the status that follows from it.

use std::ops::Range;

use serde::Serialize;

/// How far a card got. The order is from worst to best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// Some text was not understood.
    Unparsed,
    /// The IR is complete, but some of it can't be lowered or run.
    Parsed,
    /// Every word was read, every reference bound and every ability lowered.
    Compiled,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Severity {
    Error,
    Warning,
}

/// The kind of a diagnostic.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Code {
    /// A word that the grammar has nowhere.
    UnknownWord,
    /// Known words in an order that the grammar doesn't read.
    UnknownPhrase,
    /// A keyword, or a label that carries rules, with no definition.
    UnknownKeyword,
    /// A pronoun or an X that refers to nothing, or to several things.
    Unbound,
    /// A mana cost, type line, size or layout that can't be read.
    BadFrame,
    /// Text past a stated limit.
    Limit,
    /// IR that has no rules yet.
    NotLowered,
    /// A label before a dash, taken to have no rules meaning.
    FlavorLabel,
    /// A subtype that the rules don't list, learnt from the set.
    NewSubtype,
    /// A kind of counter that no list has.
    NewCounter,
}

/// The string of a face that a span counts its bytes in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Field {
    #[default]
    OracleText,
    ManaCost,
    TypeLine,
    Power,
    Toughness,
    Loyalty,
    Defense,
}

/// Some words of a card, as typed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Span {
    pub face: usize,
    pub field: Field,
    pub bytes: Range<usize>,
}

/// What would have to be built, in a form that is equal across the cards that it blocks.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cause {
    /// Where the phrase stands: `effect`, `trigger`, `cost`, `static`, `keyword`, `lowering`…
    pub construction: &'static str,
    /// The phrase with names and numbers abstracted, the keyword's name, or the missing lowering.
    pub phrase: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub code: Code,
    pub message: String,
    pub span: Span,
    /// What to do about it, such as "did you mean".
    pub help: Option<String>,
    /// Every error has one.
    pub cause: Option<Cause>,
    /// For an unknown keyword or label: its reminder text, without the brackets.
    pub reminder: Option<String>,
}

impl Diagnostic {
    pub fn error(code: Code, message: impl Into<String>, span: Span, cause: Cause) -> Self {
        Self { severity: Severity::Error, cause: Some(cause), ..Self::warning(code, message, span) }
    }

    pub fn warning(code: Code, message: impl Into<String>, span: Span) -> Self {
        let message = message.into();
        Self { severity: Severity::Warning, code, message, span, help: None, cause: None, reminder: None }
    }
}

impl Status {
    /// The status of a card about which the stages said this.
    pub fn of(diagnostics: &[Diagnostic]) -> Self {
        let errors = diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error);
        let statuses = errors.map(|error| if error.code == Code::NotLowered { Self::Parsed } else { Self::Unparsed });
        statuses.min().unwrap_or(Self::Compiled)
    }
}

impl Span {
    /// The whole string that the span lies in.
    pub fn source<'a>(&self, card: &'a crate::printed::Card) -> &'a str {
        let Some(face) = card.faces.get(self.face) else { return "" };
        match self.field {
            Field::OracleText => &face.oracle_text,
            Field::ManaCost => &face.mana_cost,
            Field::TypeLine => &face.type_line,
            Field::Power => face.power.as_deref().unwrap_or_default(),
            Field::Toughness => face.toughness.as_deref().unwrap_or_default(),
            Field::Loyalty => face.loyalty.as_deref().unwrap_or_default(),
            Field::Defense => face.defense.as_deref().unwrap_or_default(),
        }
    }

    /// The words that the span points at.
    pub fn text<'a>(&self, card: &'a crate::printed::Card) -> &'a str {
        self.source(card).get(self.bytes.clone()).unwrap_or_default()
    }
}
