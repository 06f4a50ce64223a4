//! What the scenario runner tells the person who is debugging a card.

use cardc_play::scenario::{self, Verdict};

use crate::run;

/// A scenario whose first step is on line 4.
fn file(players: &str, steps: &[&str]) -> String {
    format!(
        "- name: Test\n  players: {{{players}}}\n  script:\n{}",
        steps.iter().map(|step| format!("    - {step}\n")).collect::<String>()
    )
}

fn verdict(players: &str, steps: &[&str]) -> Verdict {
    run(&file(players, steps), false).verdict
}

#[track_caller]
fn assert_fails(verdict: Verdict, at: usize, words: &[&str]) {
    let Verdict::Failed { line, reason } = &verdict else { panic!("{verdict:?}") };
    assert_eq!(*line, Some(at), "{reason}");
    assert!(words.iter().all(|word| reason.contains(word)), "{reason}");
}

const DART: &str = "A: {battlefield: [Mountain], hand: [Ember Dart]}";

#[test]
fn a_failed_expectation_gives_its_line_and_both_values() {
    let steps = ["{cast: Ember Dart, targets: [B]}", "resolve: all", "expect: {player: B, life: 17}"];
    assert_fails(verdict(DART, &steps), 6, &["step 3", "17", "found 18"]);
}

#[test]
fn every_kind_of_expectation_can_fail() {
    let players = "A: {battlefield: [Reedbank Otter, Mountain], hand: [Ember Dart, Forest]}";
    for expectation in [
        "{player: A, counters: {poison: 1}}",
        "{zone: hand, player: A, count: 1}",
        "{zone: battlefield, card: Reedbank Otter, tapped: true, count: 1}",
        "{zone: battlefield, card: Reedbank Otter, token: true}",
        "{card: Reedbank Otter, player: B}",
        "{card: Reedbank Otter, power: 2, toughness: 3}",
        "{card: Reedbank Otter, attacking: true}",
        "{card: Reedbank Otter, damage: 1}",
        "{card: Reedbank Otter, attached_to: Mountain}",
        "{card: Reedbank Otter, counters: {\"+1/+1\": 1}}",
        "{card: Reedbank Otter, has: [flying]}",
        "{card: Reedbank Otter, lacks: [OTTER]}",
        "{player: A, cannot_cast: Ember Dart}",
        "{player: B, can_cast: Ember Dart}",
        "{player: A, cannot_play: Forest}",
        "{player: A, can_activate: Reedbank Otter}",
        "{winner: A}",
    ] {
        assert_fails(verdict(players, &[&format!("expect: {expectation}")]), 4, &["expected"]);
    }
}

#[test]
fn an_illegal_step_names_the_rule_that_forbids_it() {
    let players = "A: {battlefield: [Curfew Bell, 2 Mountain], hand: [2 Ember Dart]}";
    let dart = "{cast: Ember Dart, targets: [B]}";
    assert_fails(verdict(players, &[dart, dart]), 5, &["Curfew Bell", "more than one spell"]);
}

#[test]
fn a_step_that_is_expected_to_be_illegal_fails_if_it_is_legal_or_illegal_for_another_reason() {
    assert_fails(verdict(DART, &["{cast: Ember Dart, targets: [B], illegal: true}"]), 4, &["it is legal"]);
    let steps = ["{cast: Ember Dart, targets: [B], illegal: Curfew Bell}"];
    assert_fails(verdict("A: {hand: [Ember Dart]}", &steps), 4, &["Curfew Bell", "mana"]);
}

#[test]
fn a_strict_scenario_answers_every_choice_and_leaves_no_answer() {
    assert_fails(verdict(DART, &["cast: Ember Dart"]), 4, &["A must decide targets", "A, B"]);
    assert_fails(verdict(DART, &["resolve: all", "choose: [true]", "resolve: all"]), 5, &["no decision took true"]);
    let lenient = file(DART, &["choose: [true]", "cast: Ember Dart"]) + "  strict: false\n";
    assert_eq!(run(&lenient, false).verdict, Verdict::Passed);
}

#[test]
fn a_missing_card_skips_the_scenario_wherever_it_is_named() {
    let skipped = Verdict::Skipped { reason: "Ember Drat is missing".to_owned() };
    assert_eq!(verdict("A: {hand: [2 Ember Drat]}", &["resolve: all"]), skipped);
    assert_eq!(verdict(DART, &["expect: {zone: graveyard, card: Ember Drat, count: 0}"]), skipped);
}

#[test]
fn a_back_face_in_a_hand_is_an_error_that_names_the_front() {
    assert_fails(verdict("A: {hand: [Nettorn Howler]}", &["resolve: all"]), 1, &["Moonlit Netmender"]);
}

#[test]
fn a_permanent_starts_with_its_counters_and_damage() {
    let players = "A: {counters: {poison: 3}, battlefield: [{card: Saltflat Ox, damage: 2, counters: {\"-1/-1\": 1}}]}";
    let expect = "expect: [{card: Saltflat Ox, toughness: 3, damage: 2}, {player: A, counters: {poison: 3}}]";
    assert_eq!(verdict(players, &[expect]), Verdict::Passed);
}

#[test]
fn mana_is_paid_so_that_the_later_steps_can_be() {
    for later in ["{cast: Ember Dart, targets: [B]}", "cast: Harbor Gull"] {
        let players = "A: {battlefield: [Mountain, Island], hand: [Bilge Pump, Ember Dart, Harbor Gull]}";
        let steps = ["cast: Bilge Pump", "resolve: all", later, "resolve: all"];
        assert_eq!(verdict(players, &steps), Verdict::Passed, "{later}");
    }
}

#[test]
fn an_expectation_never_changes_a_payment() {
    let players = "A: {battlefield: [Mountain, Island], hand: [Bilge Pump]}";
    let passes = |land| {
        verdict(players, &["cast: Bilge Pump", &format!("expect: {{card: {land}, tapped: true}}")]) == Verdict::Passed
    };
    assert_ne!(passes("Mountain"), passes("Island"));
}

#[test]
fn a_real_event_that_is_stopped_leaves_one_notice() {
    let players = "A: {battlefield: [2 Swamp, Barnacled Idol], hand: [Drown in Silt]}";
    let report = run(&file(players, &["cast: Drown in Silt", "resolve: all"]), false);
    assert_eq!(report.verdict, Verdict::Passed);
    assert!(
        matches!(&report.log[..], [notice] if notice.contains("Barnacled Idol") && notice.contains("Indestructible")),
        "{report:?}"
    );
}

#[test]
fn a_hypothetical_event_leaves_none() {
    let players = "A: {battlefield: [2 Swamp, Debug Mooring, Reedbank Otter], hand: [Wreckers' Bargain]}";
    let report =
        run(&file(players, &["expect: {player: A, cannot_cast: Wreckers' Bargain}", "at: {step: end}"]), false);
    assert_eq!((report.verdict, report.log), (Verdict::Passed, Vec::new()));
}

#[test]
fn a_trace_shows_the_event_before_and_after_and_whose_rule_edited_it() {
    let players = "A: {battlefield: [Burial at Sea, Mountain], hand: [Ember Dart]}, B: {battlefield: [Reedbank Otter]}";
    let log = run(&file(players, &["{cast: Ember Dart, targets: [Reedbank Otter]}", "resolve: all"]), true).log;
    let place = |words: [&str; 2]| log.iter().rposition(|line| words.iter().all(|word| line.contains(word)));
    let places =
        [place(["step 2", "resolve"]), place(["proposed", "Reedbank Otter"]), place(["rewritten", "Burial at Sea"])];
    assert!(places.iter().all(Option::is_some) && places.is_sorted(), "{log:#?}");
}

#[test]
fn a_malformed_step_is_refused_with_its_line() {
    for (step, words) in [
        ("{cast: Ember Dart, target: B}", "unknown field `target`"),
        ("{cast: Ember Dart, play: Forest}", "exactly one of"),
        ("{play: Forest, x: 1}", "belong with"),
        ("at: {step: combat}", "begin_combat"),
        ("expect: {player: A}", "checks nothing"),
        ("{activate: Tin Lantern, ability: {T}}", "quotation marks"),
    ] {
        let Err(error) = scenario::read(&file(DART, &["resolve: all", step])) else { panic!("{step} was read") };
        assert!(error.line == Some(5) && error.message.contains(words), "{step}: {error:?}");
    }
}

#[test]
fn a_fault_deep_in_a_step_is_placed_once() {
    let error = scenario::read(&file(DART, &["expect: [{player: A, life: 20}, {lives: 2}]"])).err().unwrap();
    assert!(error.message.starts_with(".[0].script[0].expect[1]: unknown field `lives`"), "{error:?}");
    assert_eq!(error.message.matches(" at line ").count(), 1, "{error:?}");
}

#[test]
fn a_file_as_windows_saves_it_reads_the_same() {
    let text = format!("\u{feff}{}", file(DART, &["resolve: all", "expect: {winner: B}"]).replace('\n', "\r\n"));
    assert_fails(run(&text, false).verdict, 5, &["a win for B"]);
}
