//! Colours, types and zones.

use std::sync::LazyLock;

use crate::{Name, node};

#[node]
#[derive(Copy)]
pub enum Color {
    White,
    Blue,
    Black,
    Red,
    Green,
}

impl Color {
    pub const ALL: [Self; 5] = [Self::White, Self::Blue, Self::Black, Self::Red, Self::Green];
}

#[node]
#[derive(Copy)]
pub enum CardType {
    Artifact,
    Battle,
    Creature,
    Enchantment,
    Instant,
    Kindred,
    Land,
    Planeswalker,
    Sorcery,
}

#[node]
#[derive(Copy)]
pub enum Supertype {
    Basic,
    Legendary,
    Snow,
    World,
}

/// The card type that a subtype belongs to (205.3).
#[node]
#[derive(Copy)]
pub enum Family {
    Artifact,
    Battle,
    Creature,
    Enchantment,
    Land,
    Planeswalker,
    Spell,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, schemars::JsonSchema)]
#[serde(transparent)]
pub struct Subtype {
    /// Capitalised, as on a type line.
    pub name: Name,
    #[serde(skip)]
    pub family: Family,
}

impl Subtype {
    /// The subtypes that rule 205.3 lists. A set may bring others.
    pub fn listed() -> &'static [Self] {
        static LISTED: LazyLock<Vec<Subtype>> = LazyLock::new(|| {
            use Family::{Artifact, Battle, Creature, Enchantment, Land, Planeswalker, Spell};
            let paragraphs = include_str!("subtypes.txt").split("\n\n");
            let families =
                [Artifact, Battle, Creature, Enchantment, Land, Planeswalker, Spell].into_iter().zip(paragraphs);
            let subtypes = families.flat_map(|(family, paragraph)| {
                let names = paragraph.lines().skip(1).flat_map(|line| line.split(',')).map(str::trim);
                names.filter(|name| !name.is_empty()).map(move |name| Subtype { name: Name::new(name), family })
            });
            subtypes.collect()
        });
        &LISTED
    }

    /// The colour of mana that a basic land type makes (305.6).
    pub fn basic_land_color(self) -> Option<Color> {
        let names = ["Plains", "Island", "Swamp", "Mountain", "Forest"];
        names.into_iter().zip(Color::ALL).find_map(|(name, color)| (self.name == name).then_some(color))
    }
}

#[node]
#[derive(Default)]
pub struct Types {
    pub supertypes: Vec<Supertype>,
    pub types: Vec<CardType>,
    pub subtypes: Vec<Subtype>,
}

#[node]
#[derive(Copy)]
pub enum Zone {
    Library,
    Hand,
    Battlefield,
    Graveyard,
    Stack,
    Exile,
    Command,
}
