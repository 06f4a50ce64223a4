//! Text as people type it, and as Oracle once worded it, means what clean text does.

use crate::{CREATURE, SPELL, same};

#[test]
fn the_card_names_itself_in_many_ways() {
    for name in ["Orla, Tide Reader", "Orla", "~", "CARDNAME", "this"] {
        same(CREATURE, &format!("When {name} dies, draw a card."), "When this creature dies, draw a card.");
    }
}

#[test]
fn marks_case_and_spaces_do_not_matter() {
    same(
        SPELL,
        "choose one -\r\n- DRAW  a card\r\n\r\n- Target Elf gets −1/–1 until end of turn ",
        "Choose one —\n• Draw a card.\n• Target Elf gets -1/-1 until end of turn.",
    );
    same(CREATURE, "Walls have “This creature can’t block.”", "Walls have \"This creature can't block.\"");
    same(
        CREATURE,
        "Landfall- Whenever a land you control enters, scry 1.",
        "Whenever a land you control enters, scry 1.",
    );
}

#[test]
fn costs_need_no_braces() {
    same(CREATURE, "2UU, T: Draw a card.\nWard 1W/B", "{2}{U}{U}, {t}: Draw a card.\nWard {1}{BW}");
}

#[test]
fn older_wordings_give_the_same_ir() {
    same(
        CREATURE,
        "Whenever an Elf enters the battlefield under your control, add {G} to your mana pool.",
        "Whenever an Elf you control enters, add {G}.",
    );
    same(SPELL, "Target player shuffles his or her library.", "Target player shuffles.");
    same(SPELL, "Tap target Elf with converted mana cost 2 or less.", "Tap target Elf with mana value 2 or less.");
    same(
        SPELL,
        "Put two 1/1 green Elf creature tokens onto the battlefield tapped.",
        "Create two tapped 1/1 green Elf creature tokens.",
    );
    same(
        SPELL,
        "Target player puts the top two cards of his or her library into his or her graveyard.",
        "Target player mills two cards.",
    );
    same(
        CREATURE,
        "{T}: Scry 1. Activate this ability only any time you could cast a sorcery.",
        "{T}: Scry 1. Activate only as a sorcery.",
    );
}

#[test]
fn choosing_both_modes_needs_no_instead() {
    let modes = |ending| {
        format!("Choose one. If you control an Elf, you may choose both{ending}.\n• Draw a card.\n• You gain 1 life.")
    };
    crate::same(crate::SPELL, &modes(""), &modes(" instead"));
}
