//! No card makes the parser or codegen panic, and every diagnostic points into its card.
//!
//! The input is a name, a mana cost and a type line, each on a line, and then the rules text.
#![no_main]

use std::sync::LazyLock;

use cardc_ir::printed::{Card, Face};
use cardc_parser::Language;

static LANGUAGE: LazyLock<Language> = LazyLock::new(|| Language::new(&[]).expect("the prelude loads"));

libfuzzer_sys::fuzz_target!(|input: &str| {
    let mut parts = input.splitn(4, '\n').map(str::to_owned);
    let [name, mana_cost, type_line, oracle_text] = [(); 4].map(|()| parts.next().unwrap_or_default());
    let number = |kind| type_line.contains(kind).then(|| "2".to_owned());
    let (power, toughness, loyalty) = (number("Creature"), number("Creature"), number("Planeswalker"));
    let face = Face { name, mana_cost, type_line, oracle_text, power, toughness, loyalty, ..Face::default() };
    let card = Card { name: face.name.clone(), faces: vec![face], ..Card::default() };

    let parsed = LANGUAGE.parse(&card);
    let errors = cardc_codegen::lower(&parsed.ir, &parsed.source_map, LANGUAGE.definitions()).err().unwrap_or_default();
    for diagnostic in parsed.diagnostics.iter().chain(&errors) {
        assert!(diagnostic.span.source(&card).get(diagnostic.span.bytes.clone()).is_some(), "{diagnostic:?}");
    }
});
