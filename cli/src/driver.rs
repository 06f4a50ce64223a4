//! The stages, joined. It is public only for the command line and the snapshots, and has no stable interface.

use std::panic::{AssertUnwindSafe, catch_unwind};

use cardc_corpus::Set;
use cardc_ir::{
    CardIr, Layout,
    diagnostic::{Cause, Code, Diagnostic, Span, Status},
    printed::Card,
    rules::CardRules,
};
use cardc_parser::{DefinitionError, KeywordFile, Language, Parsed};
use cardc_review::stored::Stored;
use rayon::prelude::*;

/// How many cards are unpacked and compiled at a time.
const BATCH: usize = 2048;

/// All that the stages made of one card.
#[derive(Debug, Clone)]
pub struct Compiled {
    pub card: Card,
    pub ir: CardIr,
    /// Only a card with the status `compiled` has them.
    pub rules: Option<CardRules>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Compiled {
    pub fn status(&self) -> Status {
        Status::of(&self.diagnostics)
    }

    pub fn playable(&self) -> Option<cardc_runtime::Card> {
        self.rules.clone().map(|rules| {
            cardc_runtime::Card::with_symbols(rules.into(), &crate::game::identity::symbol_colors(&self.card))
        })
    }

    pub fn stored(&self) -> Stored {
        Stored::new(&self.card, self.status(), &self.ir, self.rules.as_ref())
    }
}

pub struct Driver {
    language: Language,
}

impl Driver {
    pub fn new(keyword_files: &[KeywordFile]) -> Result<Self, DefinitionError> {
        Ok(Self { language: Language::new(keyword_files)? })
    }

    /// Learns the subtypes and labels of some cards, which must come before any of them is compiled.
    pub fn learn(&mut self, cards: impl IntoIterator<Item = Card>) {
        cards.into_iter().for_each(|card| self.language.learn(std::slice::from_ref(&card)));
    }

    /// For a job that shows no diagnostic: nothing is then spent on saying why a card is refused.
    pub fn skip_explanations(&mut self) {
        self.language.explains = false;
    }

    pub fn compile(&self, card: Card) -> Compiled {
        // A fault in the compiler costs the one card that meets it, never the rest of the set.
        let stages = catch_unwind(AssertUnwindSafe(|| self.stages(&card)));
        let (ir, rules, diagnostics) = stages.unwrap_or_else(|_| {
            let cause = Cause { construction: "compiler", phrase: "internal error".to_owned() };
            let message = "internal error: cardc failed on this card; please report it";
            let error = Diagnostic::error(Code::Limit, message, Span::default(), cause);
            (CardIr { layout: Layout::Single, faces: Vec::new() }, None, vec![error])
        });
        Compiled { card, ir, rules, diagnostics }
    }

    fn stages(&self, card: &Card) -> (CardIr, Option<CardRules>, Vec<Diagnostic>) {
        let Parsed { ir, source_map, mut diagnostics } = self.language.parse(card);
        // An unparsed card is lowered too, so that a report knows of everything that blocks it.
        let rules = cardc_codegen::lower(&ir, &source_map, self.language.definitions());
        let rules = rules.map_err(|errors| diagnostics.extend(errors)).ok();
        (ir, rules.filter(|_| Status::of(&diagnostics) == Status::Compiled), diagnostics)
    }

    /// Compiles a set on all threads. Each batch holds what `keep` made of its cards, in the order of the set.
    pub fn batches<'a, T: Send>(
        &'a self,
        set: &'a Set,
        keep: impl Fn(Compiled) -> T + Sync + 'a,
    ) -> impl Iterator<Item = Vec<T>> + 'a {
        (0..set.len()).step_by(BATCH).map(move |start| {
            let cards = (start..start + BATCH).into_par_iter().filter_map(|index| set.card(index));
            cards.map(|card| keep(self.compile(card))).collect()
        })
    }
}
