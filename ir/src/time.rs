//! The parts of a turn, and how long effects last.

use crate::{Condition, Event, Noun, node};

/// A turn, or a part of one.
#[node]
#[derive(Copy)]
pub enum Period {
    Turn,
    Untap,
    Upkeep,
    Draw,
    /// Either main phase.
    Main,
    FirstMain,
    /// A postcombat main phase.
    SecondMain,
    /// The whole phase, which begins with the beginning of combat step.
    Combat,
    DeclareAttackers,
    DeclareBlockers,
    CombatDamage,
    EndOfCombat,
    End,
    Cleanup,
    /// From the start of the turn to the declaration of attackers.
    BeforeAttackers,
    /// From the start of the turn to the declaration of blockers.
    BeforeBlockers,
}

#[node]
pub enum Duration {
    /// For as long as the objects concerned stay where they are.
    Forever,
    /// "Return it. It's a Zombie": for good, and already as it enters (611.2e). The effect comes before the move.
    FromArrival,
    EndOfTurn,
    EndOfCombat,
    /// "until your next turn", "until the next end step"
    StartOfNext {
        period: Period,
        of: Option<Noun>,
    },
    /// "until the end of your next turn"
    EndOfNext {
        period: Period,
        of: Option<Noun>,
    },
    /// "during its controller's next untap step": in force only then.
    DuringNext {
        period: Period,
        of: Option<Noun>,
    },
    /// "on a later turn": in force from the next turn on.
    AfterThisTurn,
    /// "for as long as". If it is false at the start, the effect does nothing (611.2b).
    While(Condition),
    /// "until this leaves the battlefield". If that has happened already, the effect does nothing (610.3).
    Until(Box<Event>),
    /// "the next time this turn", "the next spell you cast this turn": it ends when it has applied once.
    OnceThisTurn,
    /// "skip your next turn": it ends when it has applied once, whenever that is.
    Once,
}
