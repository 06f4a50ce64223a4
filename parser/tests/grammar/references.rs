//! What pronouns, "other", "the rest" and X mean.

use crate::{CREATURE, SPELL, reads};

#[test]
fn it_is_the_subject_of_the_trigger_and_that_creature_is_the_other() {
    reads(CREATURE, "Whenever Orla becomes blocked by a Wall, untap it.", "untap(by: you, what: this)");
    reads(CREATURE, "Whenever Orla becomes blocked by a Wall, tap that creature.", "tap(by: you, what: $1)");
}

#[test]
fn a_pronoun_is_not_another_role_of_its_own_verb() {
    reads(SPELL, "Tap target Elf. Attach an Equipment you control to it.", "to: $1)");
    reads(CREATURE, "Whenever Orla attacks, target Wall blocks it this turn if able.", "block(by: $1, what: this)");
    reads(CREATURE, "Whenever another Elf enters, Orla becomes a copy of it.", "copy(of: $1)");
}

#[test]
fn that_spell_is_the_original_and_not_its_copy() {
    reads(SPELL, "Copy target instant spell. That spell's controller loses 2 life.", "lose-life(by: controller($1)");
    reads(SPELL, "Copy target creature spell, then counter that spell.", "counter(by: you, what: $1)");
}

#[test]
fn what_was_sacrificed_gets_no_boost() {
    reads(
        CREATURE,
        "Whenever Orla attacks, you may sacrifice a land. If you do, it gets +2/+2 until end of turn.",
        "change(what: this",
    );
}

#[test]
fn a_pronoun_is_never_what_comes_later_in_the_text() {
    let text = "Whenever another creature dies, Orla deals damage equal to that creature's power to each Wall.";
    reads(CREATURE, text, "amount: of(power, $1)");
}

#[test]
fn x_is_not_about_the_tokens_that_it_counts() {
    reads(CREATURE, "When Orla dies, create X Food tokens, where X is its power.", "amount: of(power, this)");
}

#[test]
fn x_that_two_effects_share_is_fixed_first() {
    reads(
        SPELL,
        "You draw X cards and you lose X life, where X is the number of cards in your hand.",
        "> let($1, count(",
    );
}

#[test]
fn each_player_acts_on_their_own_part() {
    reads(
        SPELL,
        "Each player discards their hand, then mills that many cards.",
        "amount: count(all([is($2), owner($1)]))",
    );
    let text = "Each player searches their library for a Wall card and puts it onto the battlefield.";
    reads(SPELL, text, "move(by: $1, what: all([is($2), owner($1)])");
}

#[test]
fn another_target_differs_from_the_first_and_else_from_the_source() {
    reads(CREATURE, "{T}: Tap target Elf. Untap another target Elf.", "not([is($1)])");
    reads(CREATURE, "{T}: Untap another target Elf.", "not([is(this)])");
}

#[test]
fn the_rest_leaves_out_every_pick() {
    let text = "Look at the top four cards of your library. Exile one of them, put one into your hand, and put the rest into your graveyard.";
    reads(SPELL, text, "all([is($1), not([is($2)]), not([is($3)])])");
}

#[test]
fn abilities_are_linked_by_a_choice_and_by_exile() {
    reads(CREATURE, "As Orla enters, choose a color.\nWalls of the chosen color get +1/+1.", "chosen($color)");
    reads(
        CREATURE,
        "When Orla enters, exile target Wall.\nWhen Orla dies, return the exiled card to the battlefield.",
        "as: $exiled",
    );
}

#[test]
fn in_quotes_the_name_is_the_granter_and_this_is_the_holder() {
    let text = "Walls you control have \"Sacrifice this creature: Untap Orla.\"";
    reads(CREATURE, text, "sacrifice(what: this)");
    reads(CREATURE, text, "untap(by: you, what: granter)");
}

#[test]
fn a_kicked_part_has_its_target_only_if_kicked() {
    reads(
        SPELL,
        "Kicker {1}\nDraw a card. If this spell was kicked, tap target Wall.",
        "only-if: is(this, [cast-with(kicker)])",
    );
}

#[test]
fn a_player_who_attacked_did_so_with_a_creature() {
    reads(
        SPELL,
        "Target player who attacked this turn mills a card.",
        "attack(by: one([creature, controller(candidate)]))",
    );
}

#[test]
fn a_spell_that_a_card_would_be_is_tested_as_it_is_cast() {
    reads(
        SPELL,
        "Exile the top card of your library. You may cast it if it's an Elf spell.",
        "cast(by: you, what: one([Elf, spell, is($1)]))",
    );
}

#[test]
fn no_card_of_a_group_is_put_twice() {
    let text = "Look at the top three cards of your library. Put one of them on top of your library and one on the bottom of your library.";
    reads(SPELL, text, "what: one([is($1), not([is($2)])])");
}

#[test]
fn that_much_is_what_was_prevented() {
    let text = "Prevent the next 3 damage that would be dealt to you this turn. If damage is prevented this way, you gain that much life.";
    reads(SPELL, text, "shield(amount: 3, as: $1)");
    reads(SPELL, text, "gain-life(by: you, amount: $1)");
}

#[test]
fn damage_dealt_this_way_is_all_of_the_sentence() {
    let text = "~ deals 1 damage to target Elf and 2 damage to target Wall. A creature dealt damage this way can't be regenerated this turn.";
    reads(SPELL, text, "is(and([$3, $4]))");
}

#[test]
fn a_token_is_not_what_its_own_size_is_other_than() {
    let text = "{T}: Create an X/X green Elf creature token, where X is the number of other attacking creatures.";
    reads(CREATURE, text, "power: count(all([creature, not([is(this)]), attacker]))");
}

#[test]
fn a_permission_is_nothing_that_was_done() {
    let text = "Exile the top card of your library. You may play it this turn. If you do, you gain 1 life.";
    assert!(crate::refusal(SPELL, text).1.contains("you do"));
}

#[test]
fn the_revealed_cards_are_all_that_were_turned_up() {
    let until = "Reveal cards from the top of your library until you reveal an Elf card.";
    reads(
        SPELL,
        &format!("{until} Put the revealed cards into your hand."),
        "card]), as: $1) > move(by: you, what: $1",
    );
    reads(
        SPELL,
        &format!("{until} Put the revealed card into your hand."),
        "as: $1), as: $2) > move(by: you, what: $1",
    );
}

#[test]
fn a_token_is_not_the_card_that_is_tested() {
    let tests = "Exile target card from a graveyard. If it's an Elf card, create a Food token. If it's a land card, draw a card.";
    reads(SPELL, tests, "if(is($1, [land, card]))");
    assert!(crate::refusal(SPELL, &format!("{tests} Otherwise, you gain 1 life.")).0.message.contains("can't read"));
}
