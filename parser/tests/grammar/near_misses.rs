//! Wordings that have a plausible reading which is wrong. Each is read rightly, or refused.

use crate::{CREATURE, SPELL, reads, refusal, same};

#[test]
fn what_has_left_is_asked_as_it_last_was() {
    reads(SPELL, "Destroy target artifact. If you controlled it, draw a card.", "if(is($1, [controller(you)]))");
    reads(CREATURE, "Whenever you play a card from exile, draw a card.", "how: [from(exile)]");
    same(
        CREATURE,
        "Whenever an untapped Elf becomes tapped, draw a card.",
        "Whenever an Elf becomes tapped, draw a card.",
    );
}

#[test]
fn a_pronoun_prefers_what_was_named_as_its_kind() {
    reads(
        CREATURE,
        "Whenever a creature deals damage to enchanted permanent, tap that creature.",
        "tap(by: you, what: $1)",
    );
    reads(CREATURE, "Whenever enchanted creature blocks a creature, tap the other creature.", "tap(by: you, what: $1)");
    reads(
        CREATURE,
        "Whenever a creature deals damage to an opponent, its controller looks at that opponent's hand.",
        "owner($2)",
    );
    reads(CREATURE, "{T}: Tap target creature. Draw a card if you control another Elf.", "not([is(this)])");
}

#[test]
fn a_pronoun_passes_over_what_an_amount_speaks_of() {
    let text = "{T}, Sacrifice an artifact: Exile the top X cards of your library, where X is the sacrificed artifact's mana value. \
        You may play those cards this turn.";
    reads(CREATURE, text, "play(by: you, what: $2)");
}

#[test]
fn an_adjective_beside_a_list_of_adjectives_is_about_all_of_it() {
    same(SPELL, "Destroy target red or green nonland permanent.", "Destroy target nonland red or green permanent.");
}

#[test]
fn a_relative_clause_about_an_ability_is_not_about_its_source() {
    let text = "Whenever you activate an ability of a land that isn't a mana ability, draw a card.";
    reads(CREATURE, text, "of(one([land])), not([ability(mana)])");
}

#[test]
fn what_is_said_of_two_things_is_said_of_each() {
    same(
        SPELL,
        "If an Elf and a Goblin attacked this turn, draw a card.",
        "If an Elf attacked this turn and a Goblin attacked this turn, draw a card.",
    );
    same(CREATURE, "Each land gets +1/+1 as long as it's a creature.", "Each land creature gets +1/+1.");
}

#[test]
fn only_the_last_verb_waits_for_its_moment() {
    same(
        SPELL,
        "Exile target creature and return it to the battlefield at the beginning of the next end step.",
        "Exile target creature. Return it to the battlefield at the beginning of the next end step.",
    );
}

#[test]
fn a_declined_instead_replaces_nothing() {
    let text = "Tap target creature. If it's an Elf, you may destroy it instead.";
    reads(SPELL, text, "if(not(did($2))) >>> tap(by: you, what: $1)");
}

#[test]
fn a_sentence_about_a_paid_for_target_needs_the_payment() {
    let text = "You may pay {1}. If you do, tap target creature. It gets -1/-0 until end of turn.";
    reads(SPELL, text, ">> tap(by: you, what: $1) >> apply(until: end-of-turn)");
}

#[test]
fn a_count_that_follows_plus_multiplies_only_that() {
    reads(SPELL, "You gain 2 life plus 1 for each Elf.", "sum([2, count(all([Elf]))])");
}

#[test]
fn what_would_need_a_test_or_a_share_for_each_is_refused() {
    for text in [
        "If you control each creature, draw a card.",
        "If there are five or more cards in a graveyard, draw a card.",
        "If each opponent's life total is 10 or less, draw a card.",
        "If a creature dealt 5 or more damage this turn, draw a card.",
        "Each player reveals the top card of their library. If it's a land card, they gain 1 life.",
        "Each player rolls a d20 and gains life equal to the result.",
        "Destroy all artifacts. The controller of each of those artifacts gains life equal to its mana value.",
        "You and target opponent each discard a card or sacrifice a land.",
        "Choose target opponent. Reveal cards from the top of their library until you reveal a land card. Exile the rest.",
        "Target opponent exchanges life totals with target player.",
        "Destroy target creature and draw a card if it was black.",
        "Search your library for a land card, then draw a card.",
    ] {
        refusal(SPELL, text);
    }
}

#[test]
fn what_can_only_be_about_this_card_is_refused_of_another() {
    for text in [
        "Whenever a Mount you control attacks while saddled, draw a card.",
        "Whenever another creature enters, if its kicker cost was paid, draw a card.",
        "Whenever you cast a spell, draw a card for each time it was kicked.",
        "Creatures you control can't be blocked by creatures with greater power.",
        "Whenever this creature enters or attacks while you control an Elf, draw a card.",
        "If an opponent would create one or more tokens, you create twice that many of those tokens instead.",
        "If you would draw a card, instead gain 2 life if you control an Elf.",
    ] {
        refusal(CREATURE, text);
    }
}

#[test]
fn on_a_spell_other_permanents_are_other_than_those_that_it_spoke_of() {
    reads(
        SPELL,
        "Create two 1/1 green Elf creature tokens. Destroy all other creatures.",
        "all([creature, not([is($1)])])",
    );
    reads(SPELL, "Destroy target land. Its controller sacrifices another land.", "one([land, not([is($1)])])");
    reads(SPELL, "Elves gain reach until end of turn. Tap all other creatures.", "all([creature, not([is($1)])])");
    refusal(SPELL, "Tap all other creatures.");
    refusal("Enchantment — Aura", "Enchant creature\nOther creatures get -1/-1.");
}

#[test]
fn a_pronoun_suits_its_verb() {
    let heroic = "Whenever you cast a spell that targets this creature, untap it.";
    reads(CREATURE, heroic, "untap(by: you, what: this)");
    let raid = "Whenever an Elf attacks, this creature deals 2 damage to the player or planeswalker it's attacking.";
    reads(CREATURE, raid, "is($1, [attacking(candidate)])");
    refusal(
        CREATURE,
        "At the beginning of your upkeep, exile a card from your hand. If you do, scry 1. Otherwise, sacrifice it.",
    );
}

#[test]
fn what_one_sentence_deals_or_creates_is_one_event() {
    reads(
        CREATURE,
        "{T}: This creature deals 2 damage to any target and 1 damage to you.",
        "to: you, amount: 1, how: [together]",
    );
    reads(SPELL, "Create a Food token and a Clue token.", "how: [together]");
    assert!(!crate::ir(SPELL, "Create a Food token. Create a Clue token.").contains("together"));
}

#[test]
fn their_library_is_the_searchers_own() {
    reads(CREATURE, "Whenever a player searches their library, scry 1.", "as: $1), to: $1");
}

#[test]
fn the_rest_takes_in_what_was_found_and_left() {
    let text = "Reveal cards from the top of your library until you reveal three Elf cards. Put any number of those Elf cards \
        into your hand, then put the rest of the revealed cards into your graveyard.";
    reads(SPELL, text, "all([is($2), not([is($3)])])");
}

#[test]
fn only_a_spell_or_an_ability_targets() {
    let text = "Activated abilities of artifacts you control that target this creature cost {2} less to activate.";
    reads(CREATURE, text, "of(all([artifact, controller(you)])), targeting(this)");
}

#[test]
fn two_spells_in_a_history_are_two_events() {
    reads(SPELL, "If you've cast a red spell and a green spell this turn, scry 1.", "and([happened(");
}

#[test]
fn a_count_of_creatures_that_may_have_left_is_refused() {
    refusal(SPELL, "You gain 1 life for each red creature that attacked this turn.");
    refusal(SPELL, "Destroy target planeswalker that was activated this turn.");
}

#[test]
fn a_suspended_card_is_in_exile_with_suspend_and_a_time_counter() {
    let suspended = "keyword(suspend), in(exile), has(counters(time), at-least(1))";
    reads(SPELL, "Put a time counter on target suspended card.", suspended);
}

#[test]
fn a_sacrifice_that_if_you_do_asks_about_is_made_whole_or_not_at_all() {
    reads(SPELL, "Sacrifice two Elves. If you do, scry 2.", "pay([sacrifice(what: exactly(2");
}

#[test]
fn the_x_of_a_boost_is_never_negative_though_doubling_may_be() {
    reads(
        CREATURE,
        "{T}: Target Elf gets -X/-0 until end of turn, where X is this creature's power.",
        "negative(not-below-zero(",
    );
    reads(CREATURE, "Other Elves get +X/+0, where X is your life total.", "not-below-zero(of(life, you))");
    assert!(!crate::ir(SPELL, "Double the power of target creature until end of turn.").contains("not-below-zero"));
}

#[test]
fn more_life_in_place_of_life_is_the_same_event() {
    reads(CREATURE, "If you would gain life, you gain that much life plus 2 instead.", "amend(amount(sum([$1, 2])))");
}

#[test]
fn the_parts_of_a_cost_share_their_objects_and_are_paid_together() {
    reads(CREATURE, "As an additional cost to cast this spell, behold an Elf and exile it.", "move(what: $1");
    reads(SPELL, "You may pay {1} and discard a card. If you do, scry 2.", "pay([mana([generic(1)]), discard(");
    refusal(CREATURE, "Exile an Elf card from your graveyard and pay its mana cost: Scry 2.");
}

#[test]
fn a_row_of_a_table_does_not_see_what_another_row_made() {
    let text =
        "Tap target Elf. Roll a d6.\n1—3 | Its controller creates a Food token.\n4—6 | Its controller draws a card.";
    reads(SPELL, text, "draw(by: controller($1)");
}

#[test]
fn only_one_main_phase_is_the_second() {
    reads(CREATURE, "At the beginning of your second main phase, scry 1.", "how: [nth(1)]");
    assert!(!crate::ir(CREATURE, "At the beginning of each of your postcombat main phases, scry 1.").contains("nth"));
}

#[test]
fn a_pronoun_is_not_what_the_text_names_after_it() {
    reads(
        CREATURE,
        "When this creature dies, put a number of +1/+1 counters equal to its power on each Elf.",
        "of(power, this)",
    );
}

#[test]
fn other_than_reaches_over_or() {
    let text = "Whenever an Elf attacks, sacrifice a permanent other than that creature or this creature.";
    reads(CREATURE, text, "not([is(this)]), not([is($1)])");
}

#[test]
fn what_would_be_played_only_roughly_is_refused() {
    for text in [
        "For each Elf, destroy it unless its controller pays {1}.",
        "Turn target creature face down. It's a 3/3 Elf creature.",
        "Draw a card for each tapped Elf. Those creatures gain reach until end of turn.",
        "Copy target instant spell, then exile it.",
    ] {
        refusal(SPELL, text);
    }
    refusal(CREATURE, "Whenever another creature dies, put a +1/+1 counter on that creature.");
}

#[test]
fn players_who_may_each_pay_do_so_at_once() {
    let text = "Each player may sacrifice a land. Each player who doesn't loses 3 life.";
    crate::same(SPELL, "Each player loses 3 life unless they sacrifice a land.", text);
}

#[test]
fn a_relation_is_counted_or_refused() {
    reads(
        SPELL,
        "Untap each creature enchanted by three or more Auras.",
        "count(all([Aura, attached-to(candidate)])), at-least(3)",
    );
    refusal(SPELL, "Counter target spell that targets two or more creatures.");
    refusal(CREATURE, "{2}: Attach target Equipment attached to a creature to another creature.");
}

#[test]
fn a_target_cannot_depend_on_an_x_that_is_paid_as_the_ability_resolves() {
    refusal(CREATURE, "When this creature attacks, you may pay {X}. If you do, tap target creature with power X.");
}

#[test]
fn what_could_reach_further_than_it_seems_to_is_refused() {
    refusal(SPELL, "You may draw a card and gain 2 life. If you control a Wall, you may draw two cards instead.");
    refusal(SPELL, "Whenever you cast a creature spell or a spell from exile this turn, draw a card.");
    refusal(SPELL, "Add {R}. Spend this mana only to cast a creature spell. When you do, scry 1.");
    refusal(SPELL, "Whenever you cast a spell that targets a creature this turn, it gains flying until end of turn.");
    refusal(
        SPELL,
        "You may choose any number of Walls and pay {1} for each Wall chosen this way. If you do, untap them.",
    );
}
