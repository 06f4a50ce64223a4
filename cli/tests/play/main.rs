//! Lowering, scripted games and random games, tested from card text.
#![cfg(test)]

mod bundled;
mod lowering;
mod random;
mod recombination;
mod runner;

use std::{collections::HashMap, sync::LazyLock};

use cardc::driver::{Compiled, Driver};
use cardc_corpus::{Columns, Reader, bundled::Folder};
use cardc_ir::printed::{Card, Face};
use cardc_play::scenario::{self, Catalog, Listing, Report};

static DRIVER: LazyLock<Driver> = LazyLock::new(|| {
    let mut driver = Driver::new(&[]).unwrap();
    driver.learn(bundled_cards());
    driver
});

static BUNDLED: LazyLock<Vec<Compiled>> =
    LazyLock::new(|| bundled_cards().into_iter().map(|card| DRIVER.compile(card)).collect());

/// The debug cards too.
fn bundled_cards() -> Vec<Card> {
    let mut reader = Reader::new(Columns::default());
    reader.bundled(Folder::Cards).unwrap();
    reader.bundled(Folder::Debug).unwrap();
    reader.finish().cards().collect()
}

static SHELF: LazyLock<Shelf> = LazyLock::new(|| Shelf::of(&BUNDLED));

#[derive(Clone)]
struct Shelf(HashMap<String, Listing>);

impl Shelf {
    fn of(cards: &[Compiled]) -> Self {
        let listings = cards.iter().flat_map(|compiled| {
            let listing = playable(compiled).map_or(Listing::Refused, Listing::Compiled);
            let names = compiled.card.faces.iter().map(|face| &face.name).chain([&compiled.card.name]);
            names.map(move |name| (name.clone(), listing.clone()))
        });
        Self(listings.collect())
    }
}

impl Catalog for Shelf {
    fn find(&self, name: &str) -> Option<Listing> {
        self.0.get(name).cloned()
    }
}

fn playable(compiled: &Compiled) -> Option<cardc_runtime::Card> {
    compiled.playable()
}

/// A card for {1}; a 2/2, if it is a creature.
fn card(name: &str, type_line: &str, text: &str) -> Card {
    let size = type_line.contains("Creature").then(|| "2".to_owned());
    let face = Face {
        name: name.to_owned(),
        mana_cost: "{1}".to_owned(),
        type_line: type_line.to_owned(),
        oracle_text: text.to_owned(),
        power: size.clone(),
        toughness: size,
        loyalty: type_line.contains("Planeswalker").then(|| "2".to_owned()),
        ..Face::default()
    };
    Card { name: name.to_owned(), faces: vec![face], ..Card::default() }
}

/// Runs the only scenario of a file, with the bundled cards.
fn run(file: &str, trace: bool) -> Report {
    let scenarios = scenario::read(file).unwrap();
    assert_eq!(scenarios.len(), 1);
    scenarios[0].run(&*SHELF, trace)
}
