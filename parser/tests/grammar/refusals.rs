//! Text that must be refused, and what the refusal says.

use cardc_ir::diagnostic::Code;

use crate::{CREATURE, LANGUAGE, SPELL, card, errors, refusal};

#[test]
fn a_reference_with_no_meaning_or_two_is_unbound() {
    for text in [
        "Draw X cards.",
        "Untap it.",
        "That player mills a card.",
        "Tap target land. Untap that creature.",
        "Target Elf deals 1 damage to target Wall. Then sacrifice it.",
        "Creatures of the chosen color get +1/+1 until end of turn.",
        "Each player exiles a creature. If you exiled a Wall this way, draw a card.",
        "Tap two target Walls. They can't block for as long as they remain tapped.",
    ] {
        assert_eq!(refusal(SPELL, text).0.code, Code::Unbound, "{text}");
    }
}

#[test]
fn what_the_ir_would_only_approximate_is_not_read() {
    for text in [
        "Exile a creature card from each graveyard.",
        "~ deals 1 damage to any target and you gain 1 life. If you control an Elf, it deals 3 damage instead.",
        "If you control Walls with different names, draw a card for each Wall with total power 3 or less.",
        "Create a 1/1 Elf creature token.",
    ] {
        assert_eq!(refusal(SPELL, text).0.code, Code::UnknownPhrase, "{text}");
    }
    refusal(CREATURE, "You may cast this card from your graveyard. It enters tapped.");
}

#[test]
fn a_slip_of_the_pen_is_underlined_and_corrected() {
    let (error, words) = refusal(SPELL, "Destroy target craeture.");
    assert_eq!((error.code, words.as_str()), (Code::UnknownWord, "craeture"));
    assert_eq!(error.help.as_deref(), Some("did you mean `creature`?"));
    assert!(error.message.contains("expected"), "{}", error.message);
}

#[test]
fn an_unknown_keyword_comes_with_its_heading_and_reminder() {
    let (error, words) = refusal(CREATURE, "Flying, tidewalk 2 (Mill two cards.)");
    assert_eq!((error.code, words.as_str()), (Code::UnknownKeyword, "tidewalk 2"));
    assert_eq!(error.cause.unwrap().phrase, "tidewalk [N]");
    assert_eq!(error.reminder.as_deref(), Some("Mill two cards."));
}

#[test]
fn a_label_that_carries_rules_is_never_flavour() {
    assert_eq!(refusal(CREATURE, "Prize — Draw a card.").0.code, Code::UnknownKeyword);
}

#[test]
fn a_label_that_two_cards_explain_alike_is_a_mechanic() {
    let first = card(SPELL, "Ebb — Draw a card. (Only at low tide.)");
    let mut second = first.clone();
    second.faces[0].name = "Low Water".into();
    let mut language = LANGUAGE.clone();
    language.learn(std::slice::from_ref(&first));
    assert_eq!(language.parse(&first).diagnostics[0].code, Code::FlavorLabel);
    language.learn(&[second]);
    assert_eq!(language.parse(&first).diagnostics[0].code, Code::UnknownKeyword);
}

#[test]
fn every_failing_sentence_is_reported_and_other_abilities_are_kept() {
    let parsed = LANGUAGE.parse(&card(CREATURE, "Reach\n{T}: Juggle 2 Elves. Draw a card. Each player sings."));
    let phrases: Vec<_> = errors(&parsed).iter().map(|error| error.cause.clone().unwrap().phrase).collect();
    assert_eq!(phrases, ["juggle N TYPE", "each player sings"]);
    assert_eq!(parsed.ir.faces[0].abilities.len(), 1);
}

#[test]
fn what_one_selection_cannot_say_is_refused() {
    for (text, cause) in [
        ("You may cast a spell from each opponent's graveyard.", "can't read"),
        ("Each player gains control of all lands they own.", "several players"),
        ("Each opponent skips their next untap step.", "once for each player"),
        ("If you would create a Food token this turn, create a Clue token instead.", "one by one"),
        (
            "If it is your turn, you gain life equal to your life total. Otherwise, you lose that much life.",
            "no amount",
        ),
        (
            "Kicker {1}\nChoose target Elf. If this spell was kicked, instead choose target Wall. Tap the chosen creature.",
            "one target or the other",
        ),
    ] {
        assert!(refusal(SPELL, text).0.message.contains(cause), "{text}");
    }
}

#[test]
fn what_is_unclear_about_an_earlier_sentence_is_refused() {
    for text in [
        "Draw a card and repeat this process.",
        "Draw a card. If you control an Elf, sacrifice it unless you pay {1} and repeat this process.",
        "Sacrifice a land and tap target Elf. If you do, draw a card.",
        "You may pay any amount of {E}. If you do, draw a card.",
        "If you control an Elf, draw a card. Creatures you control also gain flying until end of turn.",
        "You may pay {E}{E}. Draw a card for each {E} paid this way.",
        "The next creature spell you cast this turn has convoke. It gains haste.",
        "Flip a coin. If you win the flip, draw a card and repeat this process. If you lose the flip, you lose 2 life.",
        "Each player searches their library for a card and exiles it. Then each player who searched their library this way shuffles.",
        "Prevent the next 2 damage that would be dealt to you this turn. You gain 1 life for each 1 damage prevented this way at the beginning of the next end step.",
    ] {
        assert!(!errors(&LANGUAGE.parse(&card(SPELL, text))).is_empty(), "{text}");
    }
}
