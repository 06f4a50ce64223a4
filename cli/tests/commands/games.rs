//! `test` and `playtest`, and the guide that leads to them.

use crate::{Desk, Run, each, instants, workspace};

#[test]
fn every_bundled_scenario_passes() {
    let lines = Desk::with(&[]).run("test --format jsonl").lines();
    let others: Vec<_> = lines
        .iter()
        .filter(|line| line["result"] != "passed")
        .map(|it| format!("{}: {}", it["name"], it["reason"]))
        .collect();
    assert!(!lines.is_empty() && others.is_empty(), "{}", others.join("\n"));
}

const GAMES: &str = "
- name: Own card
  cards: [{name: Peek, mana_cost: U, type_line: Instant, oracle_text: You gain 2 life.}]
  players: {A: {battlefield: [Island], hand: [Peek]}}
  script: [{cast: Peek}, {resolve: all}, {expect: {player: A, life: 22}}]
- name: Refused card
  players: {A: {hand: [Typo]}}
  script: []
- name: Wrong life
  players: {A: {hand: [Peek]}}
  script:
    - expect: {player: A, life: 19}
";

#[test]
fn a_failure_points_at_its_step_and_a_skip_is_no_failure() {
    let desk = Desk::with(&[
        ("set/cards.yaml", &instants(&[("Peek", "Draw a card."), ("Typo", "Blorf.")])),
        ("set/games.yaml", GAMES),
    ]);
    let lines = desk.run("test set --cards set --format jsonl").exits(1).lines();
    assert_eq!(each(&lines, "result"), ["passed", "skipped", "failed"]);
    assert!(lines[1]["reason"].as_str().unwrap().contains("Typo"));
    assert!(desk.run("test set --cards set").out.contains("games.yaml:12: - expect: {player: A, life: 19}"));
    desk.run("test set --cards set --name card").exits(0);
}

#[test]
fn random_games_are_the_same_at_any_number_of_threads() {
    let desk = Desk::with(&[]);
    let lines = desk.run("playtest --games 6 --seed 3 --format jsonl --jobs 1").exits(0).lines();
    assert_eq!((lines[0]["games"].as_u64(), lines[0]["violations"].as_u64()), (Some(6), Some(0)));
    assert_eq!(desk.run("playtest --games 6 --seed 3 --format jsonl --jobs 3").lines(), lines);
}

#[test]
fn given_decks_report_their_wins() {
    let cards = instants(&[("Zap", "Target opponent loses 10 life.")]);
    let desk = Desk::with(&[
        ("set.yaml", &cards),
        ("a.txt", "30 Zap\n30 Island\n"),
        ("b.txt", "60 Island\n"),
        ("c.txt", "4 Zip\n"),
    ]);
    assert_eq!(
        desk.run("playtest set.yaml --games 4 --deck a.txt --deck b.txt --format jsonl").exits(0).lines()[0]["wins"][0],
        4
    );
    assert!(desk.run("playtest set.yaml --deck a.txt --deck c.txt").exits(2).err.contains("Zip"));
}

/// Writes each file that the guide shows, under the last name that its prose gave, and runs each command.
#[cfg(unix)]
#[test]
fn the_guide_for_designers_works_as_written() {
    let (desk, guide) = (Desk::with(&[]), std::fs::read_to_string(workspace().join("docs/designers.md")).unwrap());
    let parts: Vec<_> = guide.split("```").collect();
    let mut results = Vec::new();
    for pair in parts.chunks_exact(2) {
        let (language, block) = pair[1].split_once('\n').unwrap();
        if ["csv", "yaml"].contains(&language) {
            desk.write(pair[0].rsplit('`').nth(1).unwrap(), block);
        }
        for command in block.lines().filter(|_| language == "sh").map(|line| line.replacen("cardc", "\"$0\"", 1)) {
            results.push(Run::of(desk.command("sh").args(["-c", &command, crate::CARDC]), ""));
        }
    }
    assert_eq!(results.iter().map(|run| run.status).collect::<Vec<_>>(), [0, 1, 0, 0, 0, 0, 0], "{results:#?}");
    assert!(results[5].out.contains("1 passed"));
}
