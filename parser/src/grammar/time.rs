//! Steps, turns and durations.

use super::{
    condition::condition,
    noun::{player, whose},
    pattern::events,
    prelude::*,
};

/// "upkeep", "first main phase"
pub fn period(i: Input) -> Parsed<Period> {
    first_of! { i;
        ["turn(s)"] => Period::Turn,
        ["upkeep(s) step(s)?"] => Period::Upkeep,
        ["end step(s)"] => Period::End,
        ["untap step(s)"] => Period::Untap,
        ["draw step(s)"] => Period::Draw,
        ["first|precombat main phase(s)"] => Period::FirstMain,
        ["second|postcombat main phase(s)"] => Period::SecondMain,
        ["main phase(s)"] => Period::Main,
        ["declare attackers step"] => Period::DeclareAttackers,
        ["declare blockers step"] => Period::DeclareBlockers,
        ["end of combat step"] => Period::EndOfCombat,
        ["cleanup step"] => Period::Cleanup,
        ["combat phase(s)?" !"damage"] => Period::Combat,
    }
}

/// "your upkeep", "each end step", "combat on your turn": a period, and whose it is if that is said.
fn owned_period(i: Input) -> Parsed<(Period, Option<Noun>)> {
    first_of! { i;
        ["combat on" owner:whose "turn"] => (Period::Combat, Some(owner)),
        ["each of"? owner:whose period:period] => (period, Some(owner)),
        ["the" period:period "of" owner:player] => (period, Some(owner)),
        ["each|the|any"? period:period] => (period, None),
    }
}

/// "your next upkeep", "the next end step"
fn next_period(i: Input) -> Parsed<(Period, Option<Noun>)> {
    first_of! { i;
        ["the next" period:period !"'s"] => (period, None),
        [owner:whose "next" period:period] => (period, Some(owner)),
    }
}

fn beginning((period, owner): (Period, Option<Noun>)) -> Event {
    Event { by: owner, ..Event::new(Verb::Begin(period)) }
}

/// "at the beginning of your upkeep", "at end of combat"
pub fn recurring_moment(i: Input) -> Parsed<Event> {
    first_of! { i;
        // Every main phase after the first is postcombat, but only one is the second (505.1b).
        ["at the beginning of" {let start = i} period:owned_period] => {
            beginning(period).how_all(start.up_to(i).iter().any(|token| token.is("second")).then_some(Manner::Nth(1)))
        },
        ["at the? end of combat on" owner:whose "turn"] => beginning((Period::EndOfCombat, Some(owner))),
        ["at the? end of combat"] => beginning((Period::EndOfCombat, None)),
    }
}

/// "at the beginning of the next end step": when a delayed trigger triggers, and the time in which it can.
pub fn next_moment(i: Input) -> Parsed<(Event, Option<Duration>)> {
    first_of! { i;
        ["at the beginning of the next turn 's upkeep"] => {
            let upkeep = beginning((Period::Upkeep, None));
            (upkeep, Some(Duration::AfterThisTurn))
        },
        ["at this turn 's next end of combat"] => (beginning((Period::EndOfCombat, None)), Some(Duration::OnceThisTurn)),
        ["at the beginning of" period:next_period] => (beginning(period), None),
        ["at the? end of combat"] => (beginning((Period::EndOfCombat, None)), None),
    }
}

/// "during your turn", "during combat", "before blockers are declared"
pub fn during(i: Input) -> Parsed<Condition> {
    let during = |period, of| Condition::During { period, of };
    let blocks_are_declared = || {
        Condition::Happened(Box::new(History {
            event: beginning((Period::DeclareBlockers, None)),
            within: Window::ThisCombat,
        }))
    };
    first_of! { i;
        ["during turns other than yours"] => during(Period::Turn, Some(Noun::You)).negated(),
        ["during combat before blockers are declared"] => {
            Condition::And(vec![during(Period::Combat, None), blocks_are_declared().negated(), during(Period::EndOfCombat, None).negated()])
        },
        ["during combat after blockers are declared"] => during(Period::Combat, None).and(blocks_are_declared()),
        ["during" (period, of):owned_period ", before attackers are declared"] => during(period, of).and(during(Period::BeforeAttackers, None)),
        ["during" (period, of):owned_period] => during(period, of),
        ["before attackers are declared"] => during(Period::BeforeAttackers, None),
        ["before blockers are declared"] => during(Period::BeforeBlockers, None),
    }
}

/// "until end of turn", "for as long as you control this creature"
pub fn duration(i: Input) -> Parsed<Duration> {
    first_of! { i;
        ["until end of turn"] => Duration::EndOfTurn,
        ["this turn"] => Duration::EndOfTurn,
        ["until end of combat"] => Duration::EndOfCombat,
        ["for the rest of the game"] => Duration::Forever,
        ["this combat"] => Duration::EndOfCombat,
        ["until the end of" (period, of):next_period] => Duration::EndOfNext { period, of },
        ["until" "the beginning of"? (period, of):next_period] => Duration::StartOfNext { period, of },
        ["during" (period, of):next_period] => Duration::DuringNext { period, of },
        ["for as long as" condition:condition] => Duration::While(condition),
        ["until" events:events {let Ok([event]) = <[Event; 1]>::try_from(events)}] => Duration::Until(Box::new(event)),
    }
}
