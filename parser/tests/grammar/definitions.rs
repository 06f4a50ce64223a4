//! A set's own keyword file.

use cardc_ir::text::to_text;
use cardc_parser::{DefinitionError, KeywordFile, Language};

use crate::{CREATURE, card, errors};

fn language(text: &str) -> Result<Language, DefinitionError> {
    Language::new(&[KeywordFile { name: "tides.yaml".into(), text: text.into() }])
}

#[test]
fn keywords_actions_tokens_and_words_can_be_used_at_once() {
    let file = "
- {keyword: 'undertow [N]', means: 'When this creature dies, dredge up [N].'}
- {action: 'dredge up [N]', means: 'Create [N] Pearl tokens.'}
- {token: Pearl, type_line: Artifact — Pearl, oracle_text: 'Sacrifice this token: Scry 1.'}
- {ability_word: ebb}
- {counter: brine}
";
    let parsed = language(file)
        .unwrap()
        .parse(&card(CREATURE, "Undertow 2\nEbb — Whenever you dredge up, put a brine counter on a Pearl."));
    assert!(parsed.diagnostics.is_empty(), "{:?}", errors(&parsed));
    let ir = to_text(&parsed.ir);
    assert!(ir.contains("keyword(undertow, amount: 2)") && ir.contains("action(\"dredge up\", by: you)"), "{ir}");
}

#[test]
fn an_error_points_into_the_file() {
    let error =
        language("- keyword: ebb\n- keyword: flow\n  means: When this creature dies, drwa a card.\n").unwrap_err();
    assert_eq!((error.file.as_str(), error.line), ("tides.yaml", 3));
    assert!(error.message.contains("drwa"), "{error}");
}

#[test]
fn a_hole_must_be_both_declared_and_used() {
    assert!(language("- {keyword: 'ebb [N]', means: 'This creature has reach.'}").unwrap_err().message.contains("[N]"));
    assert!(language("- {action: ebb, means: 'Mill [N] cards.'}").unwrap_err().message.contains("[N]"));
}

#[test]
fn a_cycle_is_an_error() {
    let error = language("- {action: ebb, means: 'Flow.'}\n- {action: flow, means: 'Ebb.'}").unwrap_err();
    assert!(error.message.contains("in terms of itself"), "{error}");
}

#[test]
fn a_dungeon_must_lead_down_to_one_last_room() {
    let load = |rooms: &str| {
        let file =
            cardc_parser::KeywordFile { name: "set.yaml".into(), text: format!("- dungeon: Cellar\n  rooms: {rooms}") };
        cardc_parser::Language::new(&[file])
            .map(|language| language.definitions().dungeons.len())
            .map_err(|error| error.message)
    };
    assert_eq!(load("[{room: Stair, means: Scry 1., leads_to: [Vault]}, {room: Vault, means: Draw a card.}]"), Ok(5));
    assert!(load("[]").unwrap_err().contains("needs `rooms`"));
    assert!(load("[{room: Stair, means: Scry 1., leads_to: [Stair]}]").unwrap_err().contains("`Stair` must lead"));
    assert!(load("[{room: Stair, means: Flying}]").unwrap_err().contains("must mean some instructions"));
}
