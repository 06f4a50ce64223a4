//! Internal to cardc, with no stable interface: IR to rules.
//!
//! Codegen makes the decisions, so that the runtime only interprets: where an ability works ([`zones`]), which layer each
//! change is in ([`layers`]), what is fixed when ([`capture`]), and what keywords stand for ([`keywords`], [`actions`]).
//! What it can't lower exactly, it refuses.

mod ability;
mod actions;
mod arrival;
mod build;
mod capture;
mod effects;
mod grants;
mod holes;
mod keywords;
mod layers;
mod runnable;
mod statements;
mod variables;
mod zones;

use cardc_ir::Ability;
use cardc_ir::CardType;
use cardc_ir::FaceIr;
use cardc_ir::Form;
use cardc_ir::Frame;
use cardc_ir::{
    CardIr, Definitions, SourceMap,
    diagnostic::{Cause, Code, Diagnostic, Span},
    rules::{CardRules, FaceRules},
};

use crate::ability::Lowering;

/// Lowers every ability of a card, or gives a diagnostic for each one that has no rules.
pub fn lower(card: &CardIr, source_map: &SourceMap, definitions: &Definitions) -> Result<CardRules, Vec<Diagnostic>> {
    let mut refusals = Vec::new();
    let mut faces = Vec::with_capacity(card.faces.len());
    for (index, face) in card.faces.iter().enumerate() {
        let mut abilities = Vec::with_capacity(face.abilities.len());
        for (place, ability) in face.abilities.iter().enumerate() {
            match suits_its_card(ability, face, card)
                .and_then(|()| Lowering::new(face, place, source_map, definitions).printed(ability.clone()))
            {
                Ok(rules) => abilities.push(rules),
                Err(refusal) => {
                    let span = definitions.source(ability.id, source_map).map(|source| source.span.clone());
                    refusals.push(refusal.at(span.unwrap_or(Span { face: index, ..Span::default() })));
                }
            }
        }
        faces.push(FaceRules { frame: frame_in_play(face), abilities });
    }
    if refusals.is_empty() { Ok(CardRules { layout: card.layout, faces }) } else { Err(refusals) }
}

/// Some keywords add to a spell's instructions, and paradigm's copy would have all the faces of its card.
fn suits_its_card(ability: &Ability, face: &FaceIr, card: &CardIr) -> Lowered<()> {
    let Form::Keyword(keyword) = &ability.form else { return Ok(()) };
    let has_instructions = || face.abilities.iter().any(|ability| matches!(ability.form, Form::Spell(_)));
    match keyword.name.as_str() {
        "paradigm" if card.faces.len() > 1 => refuse("paradigm on a card with several faces"),
        name @ ("cipher" | "epic" | "paradigm") if !has_instructions() => {
            refuse(format!("{name} without instructions"))
        }
        _ => Ok(()),
    }
}

/// The size that is printed on a station card is only what its last section gives it (721.2c).
fn frame_in_play(face: &FaceIr) -> Frame {
    let is_station = |ability: &Ability| matches!(&ability.form, Form::Keyword(keyword) if keyword.name == "station");
    let mut frame = face.frame.clone();
    if face.abilities.iter().any(is_station) && !frame.types.types.contains(&CardType::Creature) {
        (frame.power, frame.toughness) = (None, None);
    }
    frame
}

/// What has no lowering, in words that are the same for every card that it blocks.
#[derive(Debug)]
struct Refusal(String);

type Lowered<T> = Result<T, Refusal>;

fn refuse<T>(what: impl Into<String>) -> Lowered<T> {
    Err(Refusal(what.into()))
}

impl Refusal {
    fn at(self, span: Span) -> Diagnostic {
        let message = format!("this is understood, but there are no rules yet for {}", self.0);
        Diagnostic::error(Code::NotLowered, message, span, Cause { construction: "lowering", phrase: self.0 })
    }
}
