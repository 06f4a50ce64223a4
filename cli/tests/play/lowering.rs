//! The decisions that codegen makes, each read off the rules of one line of text.

use cardc_ir::{
    Zone::{self, Battlefield, Graveyard, Hand, Stack},
    diagnostic::{Code, Status},
    rules::{ActivationKind, Agenda, Layer, Op, Rule, Stage},
};

use crate::{DRIVER, card};

#[track_caller]
fn rules(type_line: &str, text: &str) -> Vec<Rule> {
    let compiled = DRIVER.compile(card("Sample", type_line, text));
    let Some(rules) = compiled.rules else { panic!("{text}: {:?}", compiled.diagnostics) };
    rules.faces[0].abilities.iter().flat_map(|ability| ability.rules.clone()).collect()
}

#[track_caller]
fn zones(text: &str) -> Vec<Vec<Zone>> {
    rules("Creature", text).into_iter().map(|rule| rule.zones).collect()
}

#[track_caller]
fn spell(text: &str) -> Vec<Op> {
    let Agenda::Resolve(program) = rules("Instant", text).remove(0).agenda else { panic!("{text} is no spell") };
    program.ops.clone()
}

#[test]
fn an_ability_works_where_its_cost_or_its_effect_needs_the_card_to_be() {
    assert_eq!(zones("{1}, Sacrifice this creature: Draw a card."), [[Battlefield]]);
    assert_eq!(zones("{1}, Discard this card: You gain 2 life."), [[Hand]]);
    assert_eq!(zones("{1}, Exile this card from your graveyard: Draw a card."), [[Graveyard]]);
    assert_eq!(zones("{1}: Return this card from your graveyard to your hand."), [[Graveyard]]);
    assert_eq!(
        zones("Whenever a land you control enters, return this card from your graveyard to your hand."),
        [[Graveyard]]
    );
}

#[test]
fn a_trigger_that_puts_the_card_in_the_graveyard_works_on_the_battlefield() {
    assert_eq!(zones("When this creature dies, return this card from your graveyard to your hand."), [[Battlefield]]);
}

#[test]
fn abilities_about_the_spell_work_on_the_stack() {
    assert_eq!(zones("When you cast this spell, draw a card."), [[Stack]]);
    assert_eq!(zones("This spell can't be countered."), [[Stack]]);
    let cheaper = zones("This spell costs {1} less to cast for each artifact you control.").remove(0);
    assert!(cheaper.contains(&Stack) && cheaper.contains(&Hand) && !cheaper.contains(&Battlefield));
}

#[test]
fn only_an_unconditional_ability_defines_a_characteristic() {
    let is_defining = |text| {
        let Rule { agenda: Agenda::Modify { parts, .. }, zones, .. } = rules("Creature", text).remove(0) else {
            panic!("{text}")
        };
        assert_eq!(parts[0].defining, zones.contains(&Graveyard));
        parts[0].defining
    };
    assert!(is_defining("Sample's power is equal to the number of lands you control."));
    assert!(!is_defining("As long as you control an artifact, this creature has base power and toughness 4/4."));
}

#[test]
fn the_parts_of_one_effect_are_sorted_into_layers() {
    let text =
        "Enchant creature\nEnchanted creature gets +1/+1, has flying, and is an Angel in addition to its other types.";
    let Some(Rule { agenda: Agenda::Modify { parts, .. }, .. }) = rules("Enchantment — Aura", text).pop() else {
        panic!()
    };
    assert_eq!(parts.iter().map(|part| part.layer).collect::<Vec<_>>(), [Layer::Type, Layer::Ability, Layer::Boost]);
}

#[test]
fn a_change_fixes_its_objects_and_a_prohibition_does_not() {
    assert!(matches!(
        spell("Creatures you control get +1/+1 until end of turn.")[..],
        [Op::Capture(..), Op::Install { .. }]
    ));
    assert!(matches!(spell("Creatures without flying can't block this turn.")[..], [Op::Install { .. }]));
}

#[test]
fn an_amount_is_fixed_on_resolution() {
    let ops = spell("Target creature gets +1/+0 until end of turn for each land you control.");
    assert!(matches!(ops[..], [Op::Let(..), Op::Install { .. }]), "{ops:?}");
}

#[test]
fn a_mana_ability_has_no_target_and_no_loyalty_cost() {
    let kind = |type_line, text| match rules(type_line, text).remove(0).agenda {
        Agenda::Activate(activation) => activation.kind,
        agenda => panic!("{agenda:?}"),
    };
    assert_eq!(kind("Artifact", "{T}: Add {C}. You gain 1 life."), ActivationKind::Mana);
    assert_eq!(kind("Artifact", "{T}: Exile target land card from a graveyard. Add {C}."), ActivationKind::Ordinary);
    assert_eq!(kind("Planeswalker", "+1: Add {R}{R}."), ActivationKind::Loyalty);
}

#[test]
fn copying_and_prevention_have_stages_of_their_own() {
    let stage = |text| match rules("Creature", text).remove(0).agenda {
        Agenda::Rewrite { stage, .. } => stage,
        agenda => panic!("{agenda:?}"),
    };
    assert_eq!(stage("You may have this creature enter as a copy of any creature on the battlefield."), Stage::Copy);
    assert_eq!(stage("Prevent all damage that would be dealt to this creature."), Stage::Prevention);
    assert_eq!(stage("This creature enters tapped."), Stage::Other);
}

#[test]
fn a_keyword_with_no_lowering_is_refused_by_name() {
    let sample = card("Sample", "Creature", "Flying\nSpace sculptor");
    let compiled = DRIVER.compile(sample.clone());
    assert_eq!(compiled.status(), Status::Parsed);
    let [refusal] = &compiled.diagnostics[..] else { panic!("{:?}", compiled.diagnostics) };
    assert_eq!((refusal.code, refusal.span.text(&sample)), (Code::NotLowered, "Space sculptor"));
    assert_eq!(refusal.cause.as_ref().unwrap().phrase, "the keyword space sculptor");
}

#[test]
fn what_would_come_too_late_or_end_too_soon_is_refused() {
    for text in [
        "{T}: Add {R}. If that mana is spent on a creature spell, it gains cascade.",
        "{T}: Add {R}. If that mana is spent on a creature spell, it can't be blocked this turn.",
        "{T}: Draw two cards. When you do, tap target creature.",
    ] {
        assert_eq!(DRIVER.compile(card("Sample", "Artifact", text)).status(), Status::Parsed, "{text}");
    }
}
