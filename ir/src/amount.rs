//! Numbers, and where they come from.

use crate::{Aspect, Color, History, ManaType, Name, Noun, Reference, Var, node};

/// A negative result counts as 0, except as a power or toughness (107.1b).
#[node(amount)]
pub enum Amount {
    /// The X of the cost that was paid for this spell or ability, or for the spell that this permanent was (107.3).
    X,
    /// As many as there are: "remove all counters".
    All,
    /// The acting player picks any number that is possible: "remove any number of counters".
    Any,
    /// The acting player picks a number from 0 to this.
    UpTo(Box<Amount>),
    Count(Noun),
    /// The total, if the noun names several.
    Of(Stat, Noun),
    Greatest(Stat, Noun),
    Least(Stat, Noun),
    /// How many different ones there are among these: "card types among cards in your graveyard".
    Distinct(Aspect, Noun),
    /// How often it happened, counted as a trigger on it would be.
    Times(Box<History>),
    /// How many different objects were its `by` or, without one, its `to`: "each creature that attacked this turn".
    Doers(Box<History>),
    /// The sum of the amounts with which it happened: "the life you gained this turn".
    Total(Box<History>),
    /// How often this keyword's optional cost was paid for this object.
    TimesPaid(Name),
    /// How often this ability has resolved this turn, this time included.
    Resolutions,
    /// How often this ability has been activated this turn.
    Activations,
    /// The excess damage of the event that bound the variable (120.4a).
    Excess(Var),
    /// The amount that the instruction which bound the variable called for, however much was replaced or prevented.
    Ordered(Var),
    /// The votes for this word, in the vote that bound the variable.
    Votes(Var, Name),
    Sum(Vec<Amount>),
    Product(Vec<Amount>),
    Negative(Box<Amount>),
    /// 0, in place of a negative number: the X of "+X/+X" (107.1b).
    NotBelowZero(Box<Amount>),
    HalfUp(Box<Amount>),
    HalfDown(Box<Amount>),
    /// Gone after binding, or after a definition's holes are filled.
    Unbound(Box<Reference>),
    /// A number that was chosen or fixed, or the amount of an event: "that much". An event with no amount of its own
    /// gives the number of its objects.
    #[serde(untagged)]
    Var(Var),
    #[serde(untagged)]
    Number(i32),
}

/// A number that an object or a player has.
#[node]
pub enum Stat {
    Power,
    /// Its power, as it counts when it crews or saddles.
    PilotPower,
    Toughness,
    ManaValue,
    /// Counters of one kind. Loyalty, poison and energy are counters.
    Counters(Name),
    AllCounters,
    /// The number of its colours.
    Colors,
    /// The number of its targets.
    Targets,
    /// The number of modes that were chosen for it.
    Modes,
    /// A Class's level (716.2).
    Level,
    /// All the mana that was spent to cast it.
    ManaSpent,
    ManaSpentOf(ManaType),
    ColorsSpent,
    Life,
    StartingLife,
    Speed,
    /// Rule 700.5.
    Devotion(Vec<Color>),
    /// Rule 700.8.
    Party,
    CompletedDungeons,
    /// The symbols of this colour in its mana cost, hybrid ones included (107.4e).
    Symbols(Color),
    /// Its power before boosts, counters and switches (208.4b).
    BasePower,
    /// Its power, as it counts when it crews: [`Stat::PilotPower`], and what counts for Vehicles alone.
    CrewPower,
    /// The X that was chosen for a spell.
    ChosenX,
}

#[node]
pub enum Comparison {
    Equal(Amount),
    AtLeast(Amount),
    AtMost(Amount),
    Above(Amount),
    Below(Amount),
    Even,
    Odd,
}

impl Amount {
    pub const ZERO: Self = Self::Number(0);
    pub const ONE: Self = Self::Number(1);

    /// The product, with constants folded.
    pub fn times(self, other: Self) -> Self {
        match (self, other) {
            (Self::Number(left), Self::Number(right)) => Self::Number(left.saturating_mul(right)),
            (Self::Number(0), _) | (_, Self::Number(0)) => Self::ZERO,
            (Self::Number(1), factor) | (factor, Self::Number(1)) => factor,
            (Self::Number(-1), factor) | (factor, Self::Number(-1)) => factor.negated(),
            (left, right) => Self::Product(vec![left, right]),
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self::Sum(vec![self, other])
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Number(number) => Self::Number(number.saturating_neg()),
            amount => Self::Negative(Box::new(amount)),
        }
    }
}

impl From<i32> for Amount {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}
