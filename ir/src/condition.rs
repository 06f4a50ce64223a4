//! Statements about the game that are true or false.

use crate::{Amount, Comparison, Event, Filter, Name, Noun, Period, Reference, Var, node};

#[node(condition)]
pub enum Condition {
    /// There are as many as the selection asks for: "you control two or more Elves".
    Exists(Noun),
    /// The noun names something, and all that it names fits: "it's a Zombie". The filter implies no zone.
    Is(Noun, Filter),
    Compare(Amount, Comparison),
    /// The option was taken, or the instruction was carried out in full: "if you do" (118.12).
    Did(Var),
    Happened(Box<History>),
    /// It is this part of a turn of one of these players; of any turn, without them.
    During {
        period: Period,
        of: Option<Noun>,
    },
    /// The variable holds this anchor word, or the colour of this name.
    Chose(Var, Name),
    Day,
    Night,
    Not(Box<Condition>),
    And(Vec<Condition>),
    Or(Vec<Condition>),
    /// Gone after binding.
    Unbound(Box<Reference>),
}

/// Past events that match a pattern, with their objects as they were then.
#[node]
pub struct History {
    pub event: Event,
    pub within: Window,
}

#[node]
#[derive(Copy)]
pub enum Window {
    ThisTurn,
    LastTurn,
    ThisCombat,
    /// For casts and keyword actions only.
    ThisGame,
}

impl Condition {
    pub fn negated(self) -> Self {
        match self {
            Self::Not(condition) => *condition,
            condition => Self::Not(Box::new(condition)),
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self::And(vec![self, other])
    }

    pub fn this_turn(event: Event) -> Self {
        Self::Happened(Box::new(History { event, within: Window::ThisTurn }))
    }
}
