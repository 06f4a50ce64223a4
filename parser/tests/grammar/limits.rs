//! Hostile text is refused, and never overflows the stack or takes the parser down.

use cardc_ir::diagnostic::Code;
use cardc_parser::MAX_TEXT_BYTES;

use crate::{CREATURE, LANGUAGE, SPELL, card, errors, refusal};

#[test]
fn text_past_the_limit_is_refused() {
    assert_eq!(refusal(SPELL, &"Draw a card. ".repeat(MAX_TEXT_BYTES / 10)).0.code, Code::Limit);
}

#[test]
fn deep_nesting_is_refused() {
    assert_eq!(refusal(SPELL, &format!("Tap target Aura{}.", " attached to an Aura".repeat(400))).0.code, Code::Limit);
    assert_eq!(refusal(SPELL, &format!("{}draw a card.", "if you control an Elf, ".repeat(400))).0.code, Code::Limit);
}

#[test]
fn long_runs_of_anything_end_in_a_refusal() {
    for run in [
        "and ",
        "\"",
        "Elves have \"",
        "Elf or ",
        "Elf, ",
        "you may ",
        "twice ",
        "(",
        "non",
        "each of ",
        "• ",
        "draw a card unless ",
        "’é",
    ] {
        for type_line in [SPELL, CREATURE] {
            let parsed = LANGUAGE.parse(&card(type_line, &run.repeat(MAX_TEXT_BYTES / run.len())));
            assert!(!errors(&parsed).is_empty(), "{run}");
        }
    }
}
