//! What the compiler makes of the bundled cards, of faulty cards and of the pool.
#![cfg(test)]

use std::collections::BTreeMap;

use cardc_corpus::Reader;
use cardc_review::{diff::Diff, folder};
use cardc_snapshots::{Cards, games, mutation, own};
use miette::{GraphicalReportHandler, GraphicalTheme};

const REFRESH: &str = "if this is meant, run `cargo run --release -p cardc-snapshots refresh`";

#[test]
fn bundled_cards() {
    let mut files: BTreeMap<String, Vec<(String, String)>> = BTreeMap::new();
    for compiled in Cards::bundled().unwrap().compile(|compiled| compiled) {
        let text = compiled.card.faces.iter().flat_map(|face| face.oracle_text.lines());
        let entry = text.map(|line| format!("> {line}\n")).collect::<String>() + &compiled.stored().to_string();
        let file = compiled.card.origin.unwrap().file.replace("bundled/", "").replace(".yaml", "").replace('/', "-");
        files.entry(file).or_default().push((compiled.card.name, entry));
    }
    assert!(!files.is_empty());
    for (file, mut entries) in files {
        entries.sort();
        let entries: Vec<_> = entries.into_iter().map(|(_, entry)| entry).collect();
        insta::with_settings!({snapshot_path => "../../bundled", prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(file, entries.join("\n"));
        });
    }
}

#[test]
fn diagnostics() {
    let mut reader = Reader::default();
    reader.stream("faulty.yaml", include_bytes!("faulty.yaml").as_slice()).unwrap();
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode_nocolor()).with_width(100);
    let mut text = String::new();
    for compiled in Cards::new(reader).unwrap().compile(|compiled| compiled) {
        assert!(!compiled.diagnostics.is_empty(), "{} has no diagnostic", compiled.card.name);
        text += &format!("=== {}: {:?}\n", compiled.card.name, compiled.status());
        for diagnostic in &compiled.diagnostics {
            handler.render_report(&mut text, cardc_parser::render(&compiled.card, diagnostic).as_ref()).unwrap();
        }
    }
    insta::with_settings!({snapshot_path => "../../diagnostics", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!("faulty-cards", text);
    });
}

#[test]
fn pool() {
    let Some(pool) = Cards::pool("the snapshot of the pool").unwrap() else { return };
    let pinned = folder::read(&own("pool")).expect(REFRESH);
    let diff = Diff::new(&pinned, &pool.snapshot());
    assert!(diff.is_empty(), "{}{REFRESH}", diff.text(10));
}

#[test]
fn no_shared_game_stops_passing() {
    let Some(mut pool) = Cards::pool("the shared scenarios").unwrap() else { return };
    let Some(games) = games::play(&mut pool).unwrap() else { return };
    let lost = games::lost(&games).expect(REFRESH);
    assert!(lost.is_empty(), "{}\n{REFRESH}", lost.join("\n"));
}

fn no_word_is_ignored(cards: &Cards, most: usize) {
    let trial = mutation::run(cards, most, 20_260_401);
    let survivors: Vec<_> = trial.unexplained().unwrap().iter().map(ToString::to_string).collect();
    assert!(
        trial.mutants > trial.cards && survivors.is_empty(),
        "{}",
        survivors.join(
            "
"
        )
    );
}

#[test]
fn no_word_of_a_bundled_card_is_ignored() {
    no_word_is_ignored(&Cards::bundled().unwrap(), usize::MAX);
}

/// A draw; `cardc-snapshots mutate` takes every card.
#[test]
fn no_word_of_a_pool_card_is_ignored() {
    if let Some(pool) = Cards::pool("mutations of the pool").unwrap() {
        no_word_is_ignored(&pool, 500);
    }
}
