//! The course of a game: turns, priority, combat and state-based actions.

mod combat;
mod combat_damage;
mod declaration;
mod priority;
mod state_based;
mod steps;

use std::collections::VecDeque;

use cardc_ir::Period;
pub(crate) use combat::Combat;

use crate::{PlayerId, continuous::Holder};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    Untap,
    Upkeep,
    Draw,
    FirstMain,
    BeginCombat,
    Attackers,
    Blockers,
    FirstStrikeDamage,
    CombatDamage,
    EndCombat,
    SecondMain,
    End,
    Cleanup,
}

const COMBAT: [Step; 6] =
    [Step::BeginCombat, Step::Attackers, Step::Blockers, Step::FirstStrikeDamage, Step::CombatDamage, Step::EndCombat];

impl Step {
    /// The period that begins with it.
    fn period(self) -> Period {
        match self {
            Self::Untap => Period::Untap,
            Self::Upkeep => Period::Upkeep,
            Self::Draw => Period::Draw,
            Self::FirstMain => Period::FirstMain,
            Self::BeginCombat => Period::Combat,
            Self::Attackers => Period::DeclareAttackers,
            Self::Blockers => Period::DeclareBlockers,
            Self::FirstStrikeDamage | Self::CombatDamage => Period::CombatDamage,
            Self::EndCombat => Period::EndOfCombat,
            Self::SecondMain => Period::SecondMain,
            Self::End => Period::End,
            Self::Cleanup => Period::Cleanup,
        }
    }

    pub(crate) fn is_part_of(self, period: Period) -> bool {
        match period {
            Period::Turn => true,
            Period::Main => matches!(self, Self::FirstMain | Self::SecondMain),
            Period::Combat => COMBAT.contains(&self),
            _ => self.period() == period,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Turn {
    pub number: u32,
    pub active: PlayerId,
    pub step: Step,
    /// The latest step that this turn has reached, whatever was added after it.
    pub furthest: Step,
    pub priority: PlayerId,
    /// How many players have passed in a row.
    pub passes: usize,
    upcoming: VecDeque<Step>,
    /// The last is taken first (500.7).
    extra_turns: Vec<PlayerId>,
    /// How many spells the last turn's active player cast in it, until the untap step has asked.
    last_spells: Option<usize>,
    /// Whose turn the last one was that was no extra turn.
    regular: Option<PlayerId>,
    /// The turn has been ended by an effect, so the step is over at once (724.1).
    is_cut_short: bool,
    /// Of the ability that is resolving; see [`Triggered`](crate::events::Triggered).
    pub generation: u32,
    /// The lowest life total of each seat in that run. Above 0, a new low shows that the run will end.
    pub lowest_life: [i32; crate::state::MAX_PLAYERS as usize],
    /// The last delayed trigger that was used up.
    pub spent_trigger: Option<Holder>,
}

impl Default for Turn {
    fn default() -> Self {
        Self {
            number: 0,
            active: PlayerId(0),
            step: Step::Untap,
            furthest: Step::Untap,
            priority: PlayerId(0),
            passes: 0,
            upcoming: VecDeque::new(),
            extra_turns: Vec::new(),
            last_spells: None,
            regular: None,
            is_cut_short: false,
            generation: 0,
            lowest_life: Default::default(),
            spent_trigger: None,
        }
    }
}

impl Turn {
    pub fn add_turns(&mut self, player: PlayerId, count: i32) {
        self.extra_turns.extend((0..count.min(1_000)).map(|_| player));
    }

    /// Adds these after the phase that is under way, and before any that were added earlier (500.8).
    pub fn add_phases(&mut self, periods: &[Period]) {
        let phase = |step: Step| match step {
            Step::Untap | Step::Upkeep | Step::Draw => Step::Untap,
            Step::Cleanup => Step::End,
            _ if COMBAT.contains(&step) => Step::BeginCombat,
            _ => step,
        };
        let is_step = |period: &Period| matches!(period, Period::Upkeep | Period::End) && self.step.period() == *period;
        let rest_of_phase =
            self.upcoming.iter().take_while(|&&step| phase(step) == phase(self.step) && step > self.step).count();
        let start = if periods.iter().all(is_step) { 0 } else { rest_of_phase };
        let steps = periods.iter().flat_map(|period| match period {
            Period::Combat => COMBAT.as_slice(),
            Period::Main | Period::FirstMain | Period::SecondMain => &[Step::SecondMain],
            Period::Untap => &[Step::Untap],
            Period::Upkeep => &[Step::Upkeep],
            Period::Draw => &[Step::Draw],
            Period::End => &[Step::End],
            // Codegen refuses the others.
            _ => &[],
        });
        (start..).zip(steps).for_each(|(place, &step)| self.upcoming.insert(place, step));
    }
}
