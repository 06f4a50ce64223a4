//! Random games with the bundled set.

use cardc_play::{
    basic_land,
    playtest::{Deck, Decks, Playtest},
};

use crate::{BUNDLED, playable};

fn drawn(seed: u64) -> Playtest {
    Playtest { decks: Decks::Drawn(BUNDLED.iter().filter_map(playable).collect()), seed, checks: true }
}

#[test]
fn the_bundled_cards_break_no_invariant_and_most_abilities_run() {
    let summary = drawn(1).run(32, &|| {});
    assert_eq!(summary.violations, []);
    assert_eq!(summary.wins.iter().sum::<u64>() + summary.draws + summary.unfinished, 32);
    assert!(
        summary.unused.len() * 2 < summary.abilities,
        "{} of {} never ran",
        summary.unused.len(),
        summary.abilities
    );
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let on = |threads, seed| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| drawn(seed).run(4, &|| {}))
    };
    let alone = on(1, 7);
    assert_eq!(alone, on(3, 7));
    assert_ne!(alone.decisions, on(3, 8).decisions);
}

#[test]
fn wins_go_to_the_deck_and_not_to_the_seat() {
    let forests = |count| vec![basic_land("Forest").unwrap(); count];
    let otter = BUNDLED.iter().find(|compiled| compiled.card.name == "Reedbank Otter").and_then(playable).unwrap();
    let decks = [forests(60), [forests(30), vec![otter; 30]].concat()];
    let decks = Decks::Given(decks.map(|library| Deck { library, ..Deck::default() }).into());
    assert_eq!(Playtest { decks, seed: 1, checks: false }.run(6, &|| {}).wins, [0, 6]);
}

#[test]
fn a_replay_traces_the_game() {
    let (trace, violation) = drawn(1).replay(0);
    assert_eq!(violation, None);
    assert!(trace.iter().any(|line| line.contains("casts")));
}

#[test]
fn a_commander_is_cast_from_the_command_zone_and_wins_with_21_damage() {
    let library = vec![basic_land("Forest").unwrap(); 60];
    let ysolde = BUNDLED.iter().find(|compiled| compiled.card.name == "Ysolde of the Tall Mast").and_then(playable);
    let decks = vec![
        Deck { library: library.clone(), commanders: ysolde.into_iter().collect(), companion: None },
        Deck { library, ..Deck::default() },
    ];
    let playtest = Playtest { decks: Decks::Given(decks), seed: 1, checks: true };
    let (trace, _) = playtest.replay(0);
    // Three hits leave 19 of the 40 life.
    assert_eq!(trace.iter().filter(|line| line.contains("damage by Ysolde")).count(), 3);
    assert_eq!(playtest.run(2, &|| {}).wins, [2, 0]);
}

#[test]
fn a_companion_needs_a_deck_that_meets_its_condition() {
    let card = |name| BUNDLED.iter().find(|compiled| compiled.card.name == name).and_then(playable).unwrap();
    let (pell, small, large) = (card("Pell, Who Travels Light"), card("Gate Barker"), card("Ysolde of the Tall Mast"));
    assert!(pell.can_accompany([&small, &card("Lost at Sea")]));
    assert!(!pell.can_accompany([&small, &large]));
    assert!(!small.can_accompany([&pell]));
}

#[test]
fn the_attractions_of_a_deck_are_opened_and_visited_and_never_drawn() {
    let card = |name| BUNDLED.iter().find(|compiled| compiled.card.name == name).and_then(playable).unwrap();
    let mountains = vec![basic_land("Mountain").unwrap(); 30];
    let fair = [mountains.clone(), vec![card("Grand Opening Day"); 20], vec![card("Hall of Echoes Ride"); 10]].concat();
    let decks = [fair, mountains].map(|library| Deck { library, ..Deck::default() });
    let (trace, violation) = Playtest { decks: Decks::Given(decks.into()), seed: 1, checks: true }.replay(0);
    assert_eq!(violation, None);
    assert!(trace.iter().any(|line| line.contains("visit") && line.contains("Hall of Echoes Ride")));
    assert!(!trace.iter().any(|line| line.contains("draw") && line.contains("Hall of Echoes Ride")));
}
