//! How far a word reaches: each real ambiguity, settled once.

use crate::{CREATURE, SPELL, reads, same};

#[test]
fn adjectives_joined_by_or_share_the_noun() {
    reads(SPELL, "Exile target red or green creature.", "[creature, or([[red], [green]])]");
}

#[test]
fn a_first_adjective_covers_the_list_but_basic_covers_only_basic_types() {
    reads(SPELL, "Tap target nontoken Elf or Wall.", "[not([token]), or([[Elf], [Wall]])]");
    reads(SPELL, "Search your library for a basic land or Cave card and exile it.", "or([[basic, land], [Cave]])");
    reads(SPELL, "Search your library for a basic Swamp or Island card and exile it.", "[basic, card,");
}

#[test]
fn flying_narrows_only_the_creature_but_control_narrows_all() {
    reads(SPELL, "Exile target land or creature with flying.", "or([[creature, keyword(flying)], [land]])");
    reads(SPELL, "Exile target land or creature you control.", "[controller(you), or([[creature], [land]])]");
}

#[test]
fn a_creature_or_a_creature_spell_keeps_both_zones() {
    reads(SPELL, "Exile a creature you control or a creature spell you control.", "or([[permanent], [spell]])");
}

#[test]
fn all_of_one_or_all_of_another_is_a_choice() {
    reads(SPELL, "Destroy all Elves or all Walls.", "either(who: you)");
}

#[test]
fn may_covers_its_own_verbs_and_no_new_subject() {
    reads(SPELL, "You may mill a card, then draw a card.", ">> mill(by: you, amount: 1) >> draw");
    reads(SPELL, "You may mill a card and each opponent loses 1 life.", "amount: 1) > lose-life");
}

#[test]
fn a_leading_if_covers_the_sentence_and_a_trailing_one_stops_at_then() {
    reads(SPELL, "If you control an Elf, mill a card, then draw a card.", ">> mill(by: you, amount: 1) >> draw");
    reads(SPELL, "Mill a card, then draw a card if you control an Elf.", "spell > mill(by: you, amount: 1) > if(");
}

#[test]
fn a_duration_covers_the_same_subject_from_either_end() {
    same(
        SPELL,
        "Target Elf gets +1/+1 and gains reach until end of turn.",
        "Until end of turn, target Elf gets +1/+1 and gains reach.",
    );
}

#[test]
fn a_sentence_about_what_a_branch_made_is_in_the_branch() {
    let text = "If you control an Elf, reveal the top card of your library. If it's a Wall, draw a card. Otherwise, mill a card.";
    reads(SPELL, text, ">> if(is($1, [Wall])) >>> draw");
}

#[test]
fn if_you_dont_is_also_for_a_card_that_failed_the_test() {
    let text = "Reveal the top card of your library. If it's a Wall card, you may exile it. If you don't, draw a card.";
    reads(SPELL, text, " > if(not(did($2))) >> draw");
}

#[test]
fn instead_stays_under_if_you_do() {
    let text = "You may pay {1}. If you do, draw a card. If you control an Elf, draw two cards instead.";
    reads(SPELL, text, "> if(did($1)) >> if(exists(");
}

#[test]
fn instead_of_a_destination_keeps_the_search() {
    let text = "Search your library for an Elf card and put it into your hand. If you control a Wall, put that card onto the battlefield instead.";
    reads(SPELL, text, "spell > search(");
}

#[test]
fn a_delayed_trigger_does_not_take_the_next_paragraph() {
    reads(
        SPELL,
        "When you next cast a spell this turn, mill a card.\nIf you control an Elf, draw a card.",
        "amount: 1) > if(exists",
    );
}

#[test]
fn doing_it_for_each_is_one_event() {
    same(SPELL, "For each Elf you control, create a Food token.", "Create a Food token for each Elf you control.");
}

#[test]
fn a_permission_for_a_spell_is_for_one() {
    reads(SPELL, "You may cast a creature spell from your graveyard this turn.", "once-each-turn: true");
}

#[test]
fn a_static_ability_describes_its_subject_again_in_each_statement() {
    reads(
        CREATURE,
        "Walls you control get +1/+0, can't block, and have haste.",
        "change(what: all([Wall, controller(you)]), changes: [gain",
    );
}

#[test]
fn any_player_may_asks_them_all() {
    reads(SPELL, "Any opponent may pay 2 life. If no one does, draw a card.", "may(who: all([opponent]");
}

#[test]
fn an_origin_reaches_back_to_a_land_that_is_played() {
    let text = "Whenever you play a land or cast a spell from exile, draw a card.";
    reads(CREATURE, text, "play-land(by: you, what: one([land]), how: [from(exile)])");
}

#[test]
fn two_colours_reach_both_kinds_of_spell() {
    let text = "Each red or green instant or sorcery spell you cast has lifelink.";
    reads(CREATURE, text, "or([[red], [green]]), or([[instant], [sorcery]])");
}

#[test]
fn free_spells_from_among_some_cards_are_a_permission() {
    let text = "Exile the top two cards of your library. Until end of turn, you may cast Elf spells from among those cards without paying their mana costs.";
    reads(SPELL, text, "permit(cast(");
}

#[test]
fn words_in_brackets_hold_unless_the_spell_is_cleaved() {
    reads(SPELL, "Cleave {3}\nTap target [attacking] Elf.", "or([[such(is(this, [cast-with(cleave)]))], [attacker]])");
    assert!(crate::refusal(SPELL, "Tap target [attacking] Elf.").1.contains("attacking"));
}

#[test]
fn counters_that_are_put_on_as_it_enters_come_with_it() {
    reads(CREATURE, "As Orla enters, put two +1/+1 counters on it.", "amend(how(with-counters(+1/+1, 2)))");
}

#[test]
fn what_is_asked_of_creatures_does_not_reach_a_subtype_beside_them() {
    let text = "Orla can't be blocked except by Walls and/or creatures with reach.";
    reads(CREATURE, text, "or([[creature, keyword(reach)], [Wall]])");
}

#[test]
fn cards_from_an_opponents_graveyard_are_from_one_graveyard() {
    reads(SPELL, "Exile two target cards from an opponent's graveyard.", "share(owner)");
}

#[test]
fn taking_every_card_instead_replaces_the_pick_too() {
    let text = "Look at the top two cards of your library. Put one of those cards into your hand and the rest into your graveyard. If it's your turn, put each of those cards into your hand instead.";
    reads(SPELL, text, "otherwise: >>> move(by: you, what: one([is($1)], as: $2)");
}

#[test]
fn a_place_reaches_back_over_each_card_of_a_list() {
    let text = "Return target Elf card and target land card from your graveyard to your hand.";
    reads(SPELL, text, "one([Elf, card, in(graveyard), owner(you)]");
    let text = "Return an Elf card or a land card from your graveyard to your hand.";
    reads(SPELL, text, "one([card, in(graveyard), owner(you), or(");
    assert!(crate::refusal(SPELL, "Exile target Elf card.").0.message.contains("where the target card is"));
}

#[test]
fn a_place_is_only_for_the_cards_of_a_list() {
    reads(SPELL, "Exile target spell, permanent, or card in a graveyard.", "[card, in(graveyard)]");
}

#[test]
fn a_place_after_an_exception_is_for_the_whole() {
    let text = "Return a card other than a basic land card from your graveyard to your hand.";
    reads(SPELL, text, "one([card, in(graveyard), owner(you), not([basic, land, card])])");
}

#[test]
fn the_greatest_among_some_is_one_of_them() {
    let text = "Tap a creature with the greatest power among creatures you control.";
    reads(SPELL, text, "what: one([creature, controller(you), has(power");
}

#[test]
fn a_duration_reaches_back_over_a_choice_of_abilities() {
    let text = "Target Elf gets +1/+1 and gains your choice of reach or haste until end of turn.";
    reads(SPELL, text, "apply(until: end-of-turn) >> change(what: $1, changes: [boost(1, 1)])");
}
