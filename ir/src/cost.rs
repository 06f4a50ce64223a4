//! Costs, and changes to them.

use crate::{Amount, Event, ManaSymbol, Noun, Reference, node};

/// All of its parts must be paid in full. An empty cost is free.
#[node(cost)]
#[derive(Default)]
#[serde(transparent)]
pub struct Cost(pub Vec<CostPart>);

#[node(cost_part)]
pub enum CostPart {
    Mana(Vec<ManaSymbol>),
    /// `{T}`
    Tap,
    /// `{Q}`
    Untap,
    /// A loyalty ability's symbol (606).
    Loyalty(Amount),
    /// The mana cost of that object.
    ManaCostOf(Noun),
    /// The cost, this many times over: "{1} for each card in your hand". As the whole of an instruction to pay, the
    /// amount may be [`Amount::Any`].
    Times(Amount, Cost),
    /// One of these, as the player chooses.
    Either(Vec<Cost>),
    /// Mana that untapped artifacts and creatures can help to pay (701.67).
    Waterbend(Vec<ManaSymbol>),
    /// Gone after a definition's holes are filled.
    Unbound(Box<Reference>),
    /// An event with no `by` is done by whoever pays.
    #[serde(untagged)]
    Do(Box<Event>),
}

/// Rule 601.2f.
#[node]
pub enum Adjustment {
    More(Cost),
    Less(Cost),
    /// A reduction that leaves at least one mana.
    LessDownToOne(Cost),
}

impl Cost {
    pub fn of(part: CostPart) -> Self {
        Self(vec![part])
    }

    /// What "any amount" is an amount of, if that is the whole cost.
    pub fn open_unit(&self) -> Option<&Self> {
        if let [CostPart::Times(Amount::Any, unit)] = &self.0[..] { Some(unit) } else { None }
    }
}

impl From<Event> for Cost {
    fn from(event: Event) -> Self {
        Self::of(CostPart::Do(Box::new(event)))
    }
}
