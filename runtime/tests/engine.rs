//! What scenarios can't see: notices, the trace, the shape of decisions, going back, and limits.
#![cfg(test)]

use std::sync::LazyLock;

use cardc_ir::{Zone, printed};
use cardc_parser::Language;
use cardc_runtime::{
    Action, Answer, Arrival, Card, Decision, Defaults, Fault, Game, Kind, LogEntry, Outcome, Player, PlayerId,
    Question, Reason, Recording, Step,
};

const A: PlayerId = PlayerId(0);
const B: PlayerId = PlayerId(1);

fn card(name: &str, mana_cost: &str, type_line: &str, text: &str) -> Card {
    static LANGUAGE: LazyLock<Language> = LazyLock::new(|| Language::new(&[]).unwrap());
    let size = type_line.contains("Creature").then(|| "2".to_owned());
    let face = printed::Face {
        name: name.into(),
        mana_cost: mana_cost.into(),
        type_line: type_line.into(),
        oracle_text: text.into(),
        power: size.clone(),
        toughness: size,
        ..Default::default()
    };
    let parsed = LANGUAGE.parse(&printed::Card { name: name.into(), faces: vec![face], ..Default::default() });
    assert!(parsed.diagnostics.is_empty(), "{:?}", parsed.diagnostics);
    Card::new(cardc_codegen::lower(&parsed.ir, &parsed.source_map, LANGUAGE.definitions()).unwrap().into())
}

fn land(name: &str, text: &str) -> Card {
    card(name, "", "Land", text)
}

/// A's first main phase, with these permanents of theirs and this card in their hand.
fn table(permanents: &[Card], in_hand: &Card) -> (Game, Action) {
    let mut game = Game::new(2, 0);
    let id = game.add_card(A, in_hand, Zone::Hand);
    for permanent in permanents {
        game.add_permanent(A, permanent, &Arrival::default(), &mut Defaults).unwrap();
    }
    game.begin(&mut Defaults).unwrap();
    while game.step() != Step::FirstMain {
        game.act(Action::Pass, &mut Defaults).unwrap();
    }
    let cast = game.candidates(A, id)[0];
    (game, cast)
}

fn resolve_all(game: &mut Game) -> Result<(), Fault> {
    while game.outcome().is_none() && !game.zone(Zone::Stack).is_empty() {
        game.act(Action::Pass, &mut Defaults)?;
    }
    Ok(())
}

/// Answers the decisions that it wants to, and leaves the others their defaults.
struct Answering<F>(F);

impl<F: FnMut(&Decision<'_>) -> Option<Answer>> Player for Answering<F> {
    fn decide(&mut self, _: &Game, decision: &Decision<'_>) -> Answer {
        self.0(decision).unwrap_or_else(|| decision.default.clone())
    }
}

fn anchored() -> Card {
    card("Anchored Ox", "{1}", "Creature — Ox", "This creature can't be sacrificed.")
}

#[test]
fn a_real_event_that_is_stopped_leaves_one_notice() {
    let (mut game, cast) =
        table(&[anchored()], &card("Culling", "{0}", "Sorcery", "Sacrifice all creatures you control."));
    game.set_recording(Recording::Notices);
    game.act(cast, &mut Defaults).unwrap();
    resolve_all(&mut game).unwrap();
    let log = game.take_log();
    assert!(matches!(&log[..], [LogEntry::Notice { rule, .. }] if rule.card == "Anchored Ox"), "{log:?}");
}

#[test]
fn a_hypothetical_leaves_no_notice_and_changes_nothing() {
    let text = "As an additional cost to cast this spell, sacrifice a creature.\nYou gain 1 life.";
    let (mut game, cast) = table(&[anchored()], &card("Offering", "{0}", "Sorcery", text));
    game.set_recording(Recording::Trace);
    let before = game.fingerprint();
    assert_eq!(game.actions(A), [Action::Pass]);
    assert_eq!(game.check(A, cast, None).unwrap_err().reason, Reason::Cost);
    assert_eq!((game.take_log(), game.fingerprint()), (Vec::new(), before));
}

#[test]
fn the_trace_says_whose_rule_made_an_edit() {
    let doubler =
        card("Wellspring", "{1}", "Enchantment", "If you would gain life, you gain twice that much life instead.");
    let (mut game, cast) = table(&[doubler], &card("Sip", "{0}", "Sorcery", "You gain 2 life."));
    game.set_recording(Recording::Trace);
    game.act(cast, &mut Defaults).unwrap();
    resolve_all(&mut game).unwrap();
    let lines: Vec<_> = game.take_log().iter().map(ToString::to_string).collect();
    let place =
        |start: &str| lines.iter().position(|line| line.starts_with(start)).unwrap_or_else(|| panic!("{lines:#?}"));
    let edit = lines.iter().position(|line| line.contains("(Wellspring: ")).unwrap();
    assert!(
        place("proposed: gainlife by A (2)") < edit
            && place("proposed: gainlife by A (2)") < place("happens: gainlife by A (4)")
    );
    assert_eq!(game.life(A), 24);
}

#[test]
fn the_decision_for_x_excludes_the_forbidden_values() {
    let mut permanents = vec![land("Flat", "{T}: Add {C}."); 4];
    permanents.push(card("Ban", "{1}", "Enchantment", "Players can't cast spells with mana value 3."));
    let (mut game, cast) = table(&permanents, &card("Draught", "{X}{1}", "Sorcery", "You gain X life."));
    let mut asked = None;
    let mut player = Answering(|decision: &Decision<'_>| {
        let Question::Number { min, max, excluded } = decision.question else { return None };
        asked = Some((decision.kind, min, max, excluded.to_vec()));
        None
    });
    game.act(cast, &mut player).unwrap();
    assert_eq!(asked, Some((Kind::X, 0, 3, vec![2])));
}

#[test]
fn an_illegal_cast_leaves_the_game_as_it_was() {
    let tax = card("Toll Ox", "{1}", "Creature — Ox", "Spells that target this creature cost {2} more to cast.");
    let permanents = [land("Flat", "{T}: Add {C}."), tax];
    let (mut game, cast) = table(&permanents, &card("Jab", "{1}", "Instant", "Jab deals 1 damage to any target."));
    let before = game.fingerprint();
    let mut aims_at_the_ox = Answering(|decision: &Decision<'_>| match decision.question {
        Question::Pick { options, .. } => {
            let is_object = |option| matches!(option, &cardc_runtime::Choice::Entity(cardc_runtime::Entity::Object(_)));
            Some(Answer::Pick(options.iter().position(is_object).into_iter().collect()))
        }
        _ => None,
    });
    assert_eq!(game.act(cast, &mut aims_at_the_ox), Err(Fault::Illegal(Reason::Mana.into())));
    assert_eq!(game.fingerprint(), before);
    game.check_invariants().unwrap();
}

#[test]
fn an_illegal_activation_uses_up_no_mode() {
    let tax = card(
        "Toll Ox",
        "{1}",
        "Creature — Ox",
        "Abilities your opponents activate that target this creature cost {2} more to activate.",
    );
    let text = "{0}: Choose one that hasn't been chosen —\n• Tap target creature.\n• You gain 1 life.";
    let (mut game, _) = table(&[card("Dial", "{1}", "Artifact", text)], &anchored());
    game.add_permanent(B, &tax, &Arrival::default(), &mut Defaults).unwrap();
    let dial = game.actions(A)[1];
    assert_eq!(game.act(dial, &mut Defaults), Err(Fault::Illegal(Reason::Mana.into())));
    // The first mode is still there to be tried.
    assert_eq!(game.act(dial, &mut Defaults), Err(Fault::Illegal(Reason::Mana.into())));

    let mut cues = game.completion(A, dial).unwrap();
    game.act(dial, &mut cues).unwrap();
    resolve_all(&mut game).unwrap();
    assert_eq!(game.life(A), 21);
    assert_eq!(game.actions(A), [Action::Pass]);
}

#[test]
fn a_card_in_hand_is_a_source_for_every_cast_but_its_own() {
    let wisp = card("Wisp", "{G}", "Creature — Spirit", "Exile this card from your hand: Add {G}.");
    let otter = card("Otter", "{G}", "Creature — Otter", "");
    for (first, second) in [(&wisp, &otter), (&otter, &wisp)] {
        let (mut game, _) = table(&[], first);
        game.add_card(A, second, Zone::Hand);
        let [Action::Pass, Action::Cast { card, .. }] = game.actions(A)[..] else { panic!("one spell can be cast") };
        assert_eq!(game.object(card).name(), "Otter");
    }
}

#[test]
fn a_source_that_costs_mana_is_not_paid_with_its_own() {
    let signet = card("Seal", "{2}", "Artifact", "{1}, {T}: Add {W}{U}.");
    let spell = card("Accord", "{W}{U}", "Sorcery", "You gain 1 life.");
    let (mut game, cast) = table(&[signet.clone(), signet.clone()], &spell);
    assert_eq!(game.check(A, cast, None).unwrap_err().reason, Reason::Mana);
    let (mut game, cast) = table(&[signet, land("Flat", "{T}: Add {C}.")], &spell);
    game.act(cast, &mut Defaults).unwrap();
    assert!(game.zone(Zone::Battlefield).iter().all(|&id| game.object(id).is_tapped()));
}

#[test]
fn a_payment_takes_no_source_that_it_can_spare() {
    let permanents =
        [land("Flat", "{T}: Add {C}."), land("Deep", "{T}: Add {C}{C}."), land("Thorn", "{T}, Pay 1 life: Add {C}.")];
    let (mut game, cast) = table(&permanents, &card("Sip", "{2}", "Sorcery", "You gain 2 life."));
    game.act(cast, &mut Defaults).unwrap();
    let tapped: Vec<_> = game.zone(Zone::Battlefield).iter().map(|&id| game.object(id).is_tapped()).collect();
    assert_eq!(tapped, [false, true, false]);
}

#[test]
fn too_many_tokens_end_the_game_with_a_clear_error() {
    let (mut game, cast) = table(
        &[],
        &card(
            "Flood",
            "{0}",
            "Sorcery",
            "Create a number of 1/1 white Soldier creature tokens equal to your life total.",
        ),
    );
    game.set_life(A, 1_000_000);
    game.act(cast, &mut Defaults).unwrap();
    assert_eq!(resolve_all(&mut game), Err(Fault::Limit("more than 2,000 tokens are made at once")));
}

#[test]
fn a_mandatory_loop_is_a_draw() {
    let echo = card("Echoing Well", "{1}", "Enchantment", "Whenever you gain life, you gain 1 life.");
    let (mut game, cast) = table(&[echo], &card("Sip", "{0}", "Sorcery", "You gain 2 life."));
    game.act(cast, &mut Defaults).unwrap();
    resolve_all(&mut game).unwrap();
    assert_eq!((game.outcome(), game.life(B)), (Some(Outcome::Draw), 20));
}

#[test]
fn a_source_does_not_sacrifice_what_the_rest_of_the_cost_needs() {
    let altar = card("Altar", "{1}", "Enchantment", "{T}, Sacrifice an artifact: Add {C}.");
    let trinket = card("Trinket", "{0}", "Artifact", "");
    let text = "As an additional cost to cast this spell, sacrifice an artifact.\nYou gain 1 life.";
    let spell = card("Offering", "{1}", "Sorcery", text);
    let (mut game, cast) = table(&[altar.clone(), trinket.clone()], &spell);
    assert_eq!(game.check(A, cast, None).unwrap_err().reason, Reason::Mana);
    let (mut game, cast) = table(&[altar, trinket.clone(), trinket], &spell);
    game.act(cast, &mut Defaults).unwrap();
    assert_eq!(game.zone(Zone::Graveyard).len(), 2);
}

#[test]
fn a_permanent_enters_with_what_its_spell_was_granted() {
    let text = "Whenever you cast a creature spell, it gains bloodthirst 3.";
    let lord = card("Red Banner", "{1}", "Enchantment", text);
    let sling = card("Sling", "{1}", "Artifact", "{T}: This artifact deals 1 damage to each opponent.");
    let (mut game, cast) = table(&[lord, sling], &card("Calf", "{0}", "Creature — Ox", ""));
    let shot = game.candidates(A, game.zone(Zone::Battlefield)[1])[0];
    for action in [shot, cast] {
        game.act(action, &mut Defaults).unwrap();
        resolve_all(&mut game).unwrap();
    }
    assert_eq!(game.object(game.zone(Zone::Battlefield)[2]).power(), 5);
}

#[test]
fn a_source_that_taps_another_source_gives_one_mana_for_the_two() {
    let bee = card("Bee", "{1}", "Artifact", "{T}, Tap an untapped permanent you control: Add {G}.");
    let permanents = [bee, land("Flat", "{T}: Add {C}.")];
    let (mut game, cast) = table(&permanents, &card("Sip", "{1}{G}", "Sorcery", "You gain 2 life."));
    assert_eq!(game.check(A, cast, None).unwrap_err().reason, Reason::Mana);
    let (mut game, cast) = table(&permanents, &card("Sip", "{G}", "Sorcery", "You gain 2 life."));
    game.act(cast, &mut Defaults).unwrap();
}

#[test]
fn a_land_is_tapped_before_another_source_sacrifices_it() {
    let lake = land("Mere", "{T}: Add {B}.\n{T}, Sacrifice a Swamp: Add {B}{B}{B}{B}.");
    let swamp = card("Swamp", "", "Basic Land — Swamp", "");
    let (mut game, cast) = table(&[lake, swamp], &card("Sip", "{5}", "Sorcery", "You gain 2 life."));
    game.act(cast, &mut Defaults).unwrap();
    assert_eq!(game.zone(Zone::Graveyard).len(), 1);
}
