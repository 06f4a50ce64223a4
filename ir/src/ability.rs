//! Abilities: what the parser makes of a paragraph.

use crate::{AbilityId, Adjustment, Amount, Body, Comparison, Condition, Cost, Event, Filter, Name, Static, node};

#[node(ability)]
#[serde(transparent)]
pub struct Ability {
    #[serde(skip)]
    pub id: AbilityId,
    pub form: Form,
}

#[node]
pub enum Form {
    /// All the instructions of an instant or a sorcery.
    Spell(Body),
    /// Mana and loyalty abilities too.
    Activated(Box<Activated>),
    Triggered(Box<Triggered>),
    Static(Vec<Static>),
    Keyword(Box<Keyword>),
}

#[node]
pub struct Activated {
    /// A keyword that stands before the ability, such as boast. What it demands is among the provisos.
    pub label: Option<Name>,
    pub cost: Cost,
    pub provisos: Vec<Proviso>,
    #[serde(flatten)]
    pub body: Body,
}

#[node]
pub struct Triggered {
    /// Any of these triggers it.
    pub when: Vec<Trigger>,
    /// The intervening "if" (603.4).
    pub only_if: Option<Condition>,
    pub provisos: Vec<Proviso>,
    #[serde(flatten)]
    pub body: Body,
}

#[node]
pub enum Trigger {
    /// Rule 603.8.
    State(Condition),
    /// Rule 714.2b.
    Chapter(u8),
    #[serde(untagged)]
    Event(Box<Event>),
}

/// A sentence about the ability itself.
#[node]
pub enum Proviso {
    SorcerySpeed,
    /// Not while mana is being paid.
    InstantSpeed,
    /// Whenever its card could begin to be cast from a hand (702.62a).
    CastingSpeed,
    OnlyIf(Condition),
    /// It is activated, or triggers, at most this often each turn.
    TimesEachTurn(u8),
    OnlyOnce,
    /// "Do this only once each turn": it doesn't trigger once its option has been taken this turn (603.2h).
    DoneOnceEachTurn,
    AnyPlayer,
    OpponentsOnly,
    /// "X can't be 0."
    X(Comparison),
    /// "This ability costs {1} less to activate", if the condition holds.
    Costs {
        by: Adjustment,
        only_if: Option<Condition>,
    },
}

/// A keyword ability, with what fills the holes of its definition.
#[node]
pub struct Keyword {
    pub name: Name,
    pub amount: Option<Amount>,
    pub quality: Option<Filter>,
    pub cost: Option<Cost>,
    /// Sentences that follow a keyword which is an activated ability.
    pub provisos: Vec<Proviso>,
    /// Prototype's other size.
    pub size: Vec<Amount>,
}

impl Keyword {
    pub fn new(name: impl Into<Name>) -> Self {
        Self { name: name.into(), amount: None, quality: None, cost: None, provisos: Vec::new(), size: Vec::new() }
    }
}
