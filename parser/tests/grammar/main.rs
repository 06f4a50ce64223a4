//! The grammar and binding, tested through whole cards. Each test is about one kind of reading.

#![cfg(test)]

mod definitions;
mod limits;
mod near_misses;
mod reach;
mod references;
mod refusals;
mod typing;

use std::sync::LazyLock;

use cardc_ir::{
    diagnostic::{Diagnostic, Severity},
    printed::{Card, Face},
    text::to_text,
};
use cardc_parser::{Language, Parsed};

static LANGUAGE: LazyLock<Language> = LazyLock::new(|| Language::new(&[]).unwrap());

const SPELL: &str = "Instant";
const CREATURE: &str = "Legendary Creature — Elf";

fn card(type_line: &str, text: &str) -> Card {
    let size = type_line.contains("Creature").then(|| "2".to_owned());
    let face = Face {
        name: "Orla, Tide Reader".into(),
        mana_cost: "{1}{G}".into(),
        type_line: type_line.into(),
        oracle_text: text.into(),
        power: size.clone(),
        toughness: size,
        ..Face::default()
    };
    Card { name: face.name.clone(), faces: vec![face], ..Card::default() }
}

fn errors(parsed: &Parsed) -> Vec<&Diagnostic> {
    parsed.diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error).collect()
}

/// The abilities in their text form. A nested line follows its parent after one `>` for each level.
#[track_caller]
fn ir(type_line: &str, text: &str) -> String {
    let parsed = LANGUAGE.parse(&card(type_line, text));
    assert!(errors(&parsed).is_empty(), "{text}\n{:#?}", errors(&parsed));
    let lines = to_text(&parsed.ir.faces[0].abilities);
    let lines =
        lines.lines().map(|line| format!("{} {}", ">".repeat((line.len() - line.trim_start().len()) / 2), line.trim()));
    lines.collect::<Vec<_>>().join(" ").trim().to_owned()
}

#[track_caller]
fn reads(type_line: &str, text: &str, part: &str) {
    let ir = ir(type_line, text);
    assert!(ir.contains(part), "{text}\n  is: {ir}\n  but should hold: {part}");
}

#[track_caller]
fn same(type_line: &str, text: &str, other: &str) {
    assert_eq!(ir(type_line, text), ir(type_line, other));
}

/// The first error, and the words that it points at.
#[track_caller]
fn refusal(type_line: &str, text: &str) -> (Diagnostic, String) {
    let card = card(type_line, text);
    let parsed = LANGUAGE.parse(&card);
    let error = errors(&parsed)
        .first()
        .copied()
        .unwrap_or_else(|| panic!("{text}\nwas read as {}", to_text(&parsed.ir)))
        .clone();
    let words = error.span.text(&card).to_owned();
    (error, words)
}
