//! `report`, `diff` and `compile --out`.

use crate::{Desk, each, instants};

fn errata() -> Desk {
    let old = [
        ("Same", "Same deals 1 damage to any target."),
        ("More", "Draw a card."),
        ("Lost", "Scry 1."),
        ("Gone", "Scry 2."),
    ];
    let new = [
        ("Same", "~ deals 1 damage to any target"),
        ("More", "Draw two cards."),
        ("Lost", "Scry blorf."),
        ("New", "Scry 2."),
    ];
    Desk::with(&[("old.yaml", &instants(&old)), ("new.yaml", &instants(&new)), ("kind.yaml", &instants(&new[..2]))])
}

#[test]
fn a_diff_is_the_same_for_sets_and_for_their_output() {
    let desk = errata();
    desk.run("compile old.yaml --out old").exits(0);
    desk.run("compile new.yaml --out new").exits(0);
    let diff = desk.run("diff old.yaml new.yaml --format json").exits(1).json();
    let names = |list: &str| each(diff[list].as_array().unwrap(), "name");
    assert_eq!([names("added"), names("removed"), names("changed")], [vec!["New"], vec!["Gone"], vec!["Lost", "More"]]);
    assert_eq!(each(diff["edits"].as_array().unwrap(), "new"), ["amount: 2"]);
    assert_eq!(desk.run("diff old new --format json").json(), diff);
    desk.run("diff old old.yaml").exits(0);
}

#[test]
fn only_a_lost_status_is_a_regression() {
    let desk = errata();
    desk.run("diff old.yaml kind.yaml --fail-on regression").exits(0);
    assert!(
        desk.run("diff old.yaml new.yaml --fail-on regression").exits(1).out.starts_with("Regressions: 1 card\n  Lost")
    );
}

/// The folder is as the first release wrote it, but for nodes that no release has had. It must never be refreshed.
#[test]
fn output_of_format_1_opens_whatever_its_nodes() {
    let header = "# cardc output, format 1\n";
    let card =
        "\ncompiled \"More\"\n  ir\n    face(More)\n      ancient(ritual: [1, \"a b\"])\n  rules\n    face(More)\n";
    let desk = errata();
    desk.write("stored/cardc.manifest", &format!("{header}mo.txt\r\n"));
    desk.write("stored/mo.txt", &format!("{header}{card}").replace('\n', "\r\n"));
    assert!(desk.run("diff stored old.yaml").exits(1).out.contains("- ancient(ritual: [1, \"a b\"])"));
}

#[test]
fn a_failed_compile_leaves_the_earlier_output() {
    let desk = errata();
    desk.run("compile old.yaml --out out").exits(0);
    desk.run("compile new.yaml missing.yaml --out out").exits(2);
    desk.run("diff out old.yaml").exits(0);
}

#[test]
fn a_report_gates_on_coverage() {
    let desk = errata();
    desk.run("report new.yaml --fail-under 75").exits(0);
    assert!(desk.run("report new.yaml --fail-under 75.1").exits(1).out.contains("3 compiled (75.0%)"));
    desk.run("report new.yaml --fail-under 101").exits(2);
}

#[test]
fn a_report_counts_every_failing_sentence_and_suggests_a_spelling() {
    let cards = [("One", "Destroy target creture."), ("Two", "Destroy target creture. Juggle a card.")];
    let desk = Desk::with(&[("set.yaml", &instants(&cards))]);
    let report = desk.run("report set.yaml --format json").exits(0).json();
    let first = &report["causes"][0];
    assert_eq!((first["alone_blocks"].as_u64(), first["touches"].as_u64()), (Some(1), Some(2)));
    assert!(first["help"].as_str().unwrap().contains("creature"));
    let narrowed = desk.run("report set.yaml --format json --phrase juggle").json();
    assert_eq!(narrowed["causes"].as_array().unwrap().len(), 1);
}

#[test]
fn a_card_can_change_through_what_another_teaches() {
    let spell = instants(&[("Squash", "Destroy target Tardigrade.")]);
    let creature = "- {name: Mote, mana_cost: G, type_line: Creature — Tardigrade, power: 0, toughness: 1}\n";
    let desk = Desk::with(&[("old.yaml", &format!("{spell}{creature}")), ("new.yaml", &spell)]);
    assert_eq!(desk.run("diff old.yaml new.yaml --format json").exits(1).json()["changed"][0]["name"], "Squash");
}
