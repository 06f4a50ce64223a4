//! Compiled cards. They are opaque, so that the IR can grow.

use std::{collections::HashMap, sync::Arc};

use cardc_ir::text::to_text;

use crate::{
    Severity, Status,
    driver::Compiled,
    suite::{by_name, plain},
};

/// A card and what the compiler made of it. A clone is cheap.
#[derive(Debug, Clone)]
pub struct Card(pub(crate) Arc<Compiled>);

/// Something that the compiler has to say about a card.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Diagnostic<'a> {
    pub severity: Severity,
    pub message: &'a str,
    /// The words that it points at, as typed.
    pub text: &'a str,
    pub help: Option<&'a str>,
}

impl Card {
    pub(crate) fn new(compiled: Compiled) -> Self {
        Self(Arc::new(compiled))
    }

    /// The whole name, with every face's.
    pub fn name(&self) -> &str {
        &self.0.card.name
    }

    pub fn status(&self) -> Status {
        self.0.status()
    }

    pub fn diagnostics(&self) -> impl Iterator<Item = Diagnostic<'_>> {
        self.0.diagnostics.iter().map(|it| Diagnostic {
            severity: it.severity,
            message: &it.message,
            text: it.span.text(&self.0.card),
            help: it.help.as_deref(),
        })
    }

    /// The IR, for people to read. Its nodes change between releases.
    pub fn ir_text(&self) -> String {
        to_text(&self.0.ir)
    }

    /// Likewise the rules, if the card is compiled.
    pub fn rules_text(&self) -> Option<String> {
        self.0.rules.as_ref().map(to_text)
    }
}

/// The cards of some files, in their order, whether they compiled or not.
#[derive(Debug, Clone)]
pub struct CardSet {
    cards: Vec<Card>,
    by_name: HashMap<String, usize>,
    problems: Vec<String>,
}

impl CardSet {
    pub(crate) fn new(cards: Vec<Card>, problems: Vec<String>) -> Self {
        let by_name = by_name(cards.iter().map(|card| &card.0.card));
        Self { cards, by_name, problems }
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The card with this whole name, or with a face of this name, in any letter case.
    pub fn get(&self, name: &str) -> Option<&Card> {
        self.cards.get(*self.by_name.get(&plain(name))?)
    }

    /// The entries that could not be read as cards, and the readers' warnings, each with its file and line.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }
}
