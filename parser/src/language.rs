//! The language of a set: the rules' words, the prelude, the set's keyword files, and what its cards bring.

use cardc_ir::{
    CardIr, Definitions, FaceIr, Frame, Layout, SourceMap, Subtype,
    diagnostic::{Cause, Code, Diagnostic, Field, Span},
    printed::Card,
};
use rustc_hash::FxHashMap;

use crate::{
    MAX_TEXT_BYTES,
    definitions::{DefinitionError, KeywordFile, load},
    face::Text,
    frame::{frame, layout, learn_type_line},
    lexicon::Lexicon,
};

const PRELUDE: [(&str, &str); 4] = [
    ("keywords.yaml", include_str!("../prelude/keywords.yaml")),
    ("actions.yaml", include_str!("../prelude/actions.yaml")),
    ("tokens.yaml", include_str!("../prelude/tokens.yaml")),
    ("dungeons.yaml", include_str!("../prelude/dungeons.yaml")),
];

#[derive(Debug, Clone)]
pub struct Language {
    lexicon: Lexicon,
    definitions: Definitions,
    learnt_subtypes: Vec<Subtype>,
    /// The card that first had each label with each reminder text.
    reminders: FxHashMap<(String, String), String>,
    /// Labels that several cards explain in the same words: those are rules, not flavour.
    mechanics: Vec<String>,
    /// Without it, a refusal names only its paragraph. Statuses and IR are the same, and come an eighth sooner.
    pub explains: bool,
}

/// All that was understood of a card. It is the whole card only if no diagnostic is an error.
#[derive(Debug, Clone)]
pub struct Parsed {
    pub ir: CardIr,
    pub source_map: SourceMap,
    pub diagnostics: Vec<Diagnostic>,
}

impl Language {
    pub fn new(keyword_files: &[KeywordFile]) -> Result<Self, DefinitionError> {
        let prelude =
            PRELUDE.map(|(name, text)| KeywordFile { name: format!("prelude/{name}"), text: text.to_owned() });
        let mut lexicon = Lexicon::new();
        let definitions = load(&prelude.iter().chain(keyword_files).collect::<Vec<_>>(), &mut lexicon)?;
        let (learnt_subtypes, reminders, mechanics) = Default::default();
        Ok(Self { lexicon, definitions, learnt_subtypes, reminders, mechanics, explains: true })
    }

    pub fn definitions(&self) -> &Definitions {
        &self.definitions
    }

    /// Where the lexer cuts a text, for fuzzing and timing that stage alone.
    pub fn token_spans(&self, text: &str) -> Vec<std::ops::Range<usize>> {
        crate::lexer::lex(text, &self.lexicon).iter().map(crate::lexer::Token::bytes).collect()
    }

    /// Learns the subtypes and the labels that these cards bring.
    pub fn learn(&mut self, cards: &[Card]) {
        for face in cards.iter().flat_map(|card| &card.faces).filter(|face| fits(face).is_ok()) {
            self.learnt_subtypes.extend(learn_type_line(&face.type_line, &mut self.lexicon));
            for (label, reminder) in face.oracle_text.lines().filter_map(explained_label) {
                let label = label.trim().to_lowercase();
                let first =
                    self.reminders.entry((label.clone(), reminder.to_owned())).or_insert_with(|| face.name.clone());
                if *first != face.name && !self.mechanics.contains(&label) {
                    self.mechanics.push(label);
                }
            }
        }
    }

    pub fn parse(&self, card: &Card) -> Parsed {
        let (mut diagnostics, mut sources) = (Vec::new(), Vec::new());
        let layout = layout(card).unwrap_or_else(|message| {
            let cause = Cause { construction: "frame", phrase: "layout".to_owned() };
            diagnostics.push(Diagnostic::error(Code::BadFrame, message, Span::default(), cause));
            Layout::Single
        });
        let faces = card.faces.iter().enumerate().take(2).map(|(index, face)| {
            if let Err(field) = fits(face) {
                let (message, cause) = (
                    format!("the text is longer than {MAX_TEXT_BYTES} bytes"),
                    Cause { construction: "limit", phrase: "length".to_owned() },
                );
                diagnostics.push(Diagnostic::error(
                    Code::Limit,
                    message,
                    Span { face: index, field, bytes: 0..0 },
                    cause,
                ));
                return FaceIr { frame: Frame::default(), abilities: Vec::new() };
            }
            let frame = frame(face, index, &self.lexicon, &mut diagnostics);
            for subtype in frame.types.subtypes.iter().filter(|subtype| self.learnt_subtypes.contains(subtype)) {
                let start = face.type_line.find(subtype.name.as_str());
                let span = Span {
                    face: index,
                    field: Field::TypeLine,
                    bytes: start.map_or(0..0, |start| start..start + subtype.name.as_str().len()),
                };
                diagnostics.push(Diagnostic::warning(
                    Code::NewSubtype,
                    format!("`{}` is taken as a new subtype", subtype.name),
                    span,
                ));
            }
            let text = Text {
                text: &face.oracle_text,
                frame: &frame,
                face: index,
                lexicon: &self.lexicon,
                definition: None,
                mechanics: &self.mechanics,
                explains: self.explains,
            };
            let abilities = text.abilities(&mut sources, &mut diagnostics);
            FaceIr { frame, abilities }
        });
        let faces = faces.collect();
        Parsed { ir: CardIr { layout, faces }, source_map: SourceMap(sources), diagnostics }
    }
}

/// Whether a face is within the limit, or else the field that isn't.
fn fits(face: &cardc_ir::printed::Face) -> Result<(), Field> {
    let fields = [
        (&face.oracle_text, Field::OracleText),
        (&face.name, Field::OracleText),
        (&face.type_line, Field::TypeLine),
        (&face.mana_cost, Field::ManaCost),
    ];
    fields.into_iter().find(|(text, _)| text.len() > MAX_TEXT_BYTES).map_or(Ok(()), |(_, field)| Err(field))
}

/// The label and the reminder text of a line such as "Sunfire — Draw a card. (Do this whenever …)".
fn explained_label(line: &str) -> Option<(&str, &str)> {
    let (rules, reminder) = line.trim_end().strip_suffix(')')?.split_once('(')?;
    let is_spaced =
        |&(at, dash): &(usize, &str)| rules[..at].ends_with(' ') && rules[at + dash.len()..].starts_with(' ');
    let label = &rules[..rules.match_indices(['—', '–', '-']).find(is_spaced)?.0];
    Some((label.trim_start_matches(['•', ' ']), reminder))
}
