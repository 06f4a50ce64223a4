//! A scenario as its file has it. A key that is unknown, or that doesn't belong with the others, is an error.

mod expectation;
mod step;

use std::{collections::BTreeMap, fmt};

use cardc_runtime::PlayerId;
use serde::{Deserialize, Deserializer, de::Error};
use serde_untagged::UntaggedEnumVisitor;

pub use self::{expectation::*, step::*};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Script {
    pub name: String,
    #[serde(default)]
    pub cards: Vec<serde_yaml::Value>,
    #[serde(default)]
    pub players: BTreeMap<Seat, Option<Holdings>>,
    pub strict: Option<bool>,
    #[serde(default)]
    pub script: Vec<Step>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Seat {
    #[default]
    A,
    B,
    C,
    D,
}

impl Seat {
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];

    pub fn id(self) -> PlayerId {
        PlayerId(self as u8)
    }

    pub fn of(player: PlayerId) -> Self {
        Self::ALL.get(usize::from(player.0)).copied().unwrap_or_default()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().zip(["A", "B", "C", "D"]).find_map(|(seat, letter)| (letter == name).then_some(seat))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

pub type Counters = BTreeMap<String, i32>;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Holdings {
    pub life: Option<i32>,
    pub counters: Counters,
    pub commanders: Vec<Entry>,
    pub companion: Option<Entry>,
    pub attractions: Vec<Entry>,
    pub hand: Vec<Entry>,
    pub battlefield: Vec<Entry>,
    pub graveyard: Vec<Entry>,
    pub exile: Vec<Entry>,
    pub library: Option<Vec<Entry>>,
}

/// Some copies of a card in a zone. Without a `count`, the name may start with one.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, remote = "Self")]
pub struct Entry {
    pub card: String,
    pub count: Option<usize>,
    #[serde(default)]
    pub tapped: bool,
    #[serde(default)]
    pub counters: Counters,
    #[serde(default)]
    pub damage: i32,
    pub lights: Option<Vec<i32>>,
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(transparent)]
        struct Map(#[serde(with = "Entry")] Entry);

        UntaggedEnumVisitor::new()
            .expecting("a card's name, or a map with `card`")
            .string(|card| Ok(Self { card: card.to_owned(), ..Self::default() }))
            .map(|map| map.deserialize().map(|Map(entry)| entry))
            .deserialize(deserializer)
    }
}

/// A player or an object; as an answer, also a word.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Label {
    pub name: String,
    /// Its controller.
    pub player: Option<Seat>,
    /// It is an ability of the named object, whose text starts so.
    pub ability: Option<String>,
}

impl Label {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(player) = self.player {
            write!(formatter, "{player}'s ")?;
        }
        formatter.write_str(&self.name)
    }
}

impl<'de> Deserialize<'de> for Label {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Reply::deserialize(deserializer)? {
            Reply::Name(label) => Ok(label),
            Reply::Nothing => Ok(Self::new("none")),
            _ => Err(D::Error::custom("expected a name, or a map with `card`")),
        }
    }
}

/// A queued answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reply {
    Yes(bool),
    Name(Label),
    List(Vec<Self>),
    X(i32),
    Number(i32),
    /// From 1.
    Mode(usize),
    Nothing,
    /// For a decision that takes no other answer: the order of like things.
    Order(Vec<Self>),
    /// The same: whether a search of several zones takes in the library.
    Library(bool),
}

impl<'de> Deserialize<'de> for Reply {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Map {
            card: Option<String>,
            player: Option<Seat>,
            ability: Option<String>,
            x: Option<i32>,
            number: Option<i32>,
            mode: Option<usize>,
            order: Option<Vec<Reply>>,
            library: Option<bool>,
        }

        UntaggedEnumVisitor::new()
            .expecting(
                "true, false, none, a name, a list, or a map with `card`, `x`, `number`, `mode`, `order` or `library`",
            )
            .bool(|yes| Ok(Self::Yes(yes)))
            .string(|name| Ok(if name == "none" { Self::Nothing } else { Self::Name(Label::new(name)) }))
            .seq(|list| list.deserialize().map(Self::List))
            .map(|map| {
                let Map { card, player, ability, x, number, mode, order, library } = map.deserialize()?;
                let named = card.map(|name| Self::Name(Label { name, player, ability }));
                let given = [
                    named,
                    x.map(Self::X),
                    number.map(Self::Number),
                    mode.map(Self::Mode),
                    order.map(Self::Order),
                    library.map(Self::Library),
                ];
                let mut given = given.into_iter().flatten();
                given.next().filter(|_| given.next().is_none()).ok_or_else(|| {
                    Error::custom("an answer has exactly one of `card`, `x`, `number`, `mode`, `order` and `library`")
                })
            })
            .deserialize(deserializer)
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Yes(yes) => yes.fmt(formatter),
            Self::Name(label) => label.fmt(formatter),
            Self::List(replies) => write!(formatter, "[{}]", listed(replies)),
            Self::X(x) => write!(formatter, "{{x: {x}}}"),
            Self::Number(number) => write!(formatter, "{{number: {number}}}"),
            Self::Mode(mode) => write!(formatter, "{{mode: {mode}}}"),
            Self::Nothing => formatter.write_str("none"),
            Self::Order(replies) => write!(formatter, "{{order: [{}]}}", listed(replies)),
            Self::Library(yes) => write!(formatter, "{{library: {yes}}}"),
        }
    }
}

pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// A list, or its only item without the brackets.
pub struct Several<T>(pub Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Several<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use serde::de::IntoDeserializer;

        let one = |item| Self(vec![item]);
        UntaggedEnumVisitor::new()
            .expecting("a list")
            .seq(|list| list.deserialize().map(Self))
            .map(|map| map.deserialize().map(one))
            .string(|text| T::deserialize(text.into_deserializer()).map(one))
            .bool(|yes| T::deserialize(yes.into_deserializer()).map(one))
            .u64(|number| T::deserialize(number.into_deserializer()).map(one))
            .deserialize(deserializer)
    }
}

fn all<T>(several: Option<Several<T>>) -> Vec<T> {
    several.map_or_else(Vec::new, |several| several.0)
}

/// Reads a map of optional keys and makes sense of it, so that an error in either has the map's position.
fn from_keys<'de, D: Deserializer<'de>, K: Deserialize<'de>, T>(
    deserializer: D,
    convert: fn(K) -> Result<T, &'static str>,
) -> Result<T, D::Error> {
    struct Keys<K, T>(fn(K) -> Result<T, &'static str>);

    impl<'de, K: Deserialize<'de>, T> serde::de::Visitor<'de> for Keys<K, T> {
        type Value = T;

        fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
            formatter.write_str("a map")
        }

        fn visit_map<A: serde::de::MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
            self.0(K::deserialize(serde::de::value::MapAccessDeserializer::new(map))?).map_err(A::Error::custom)
        }
    }

    deserializer.deserialize_map(Keys(convert))
}
