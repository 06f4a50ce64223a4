//! How much mana an ability would add. Its program is read, not run.

use super::solver::BARRED;
use crate::ObjectId;
use cardc_ir::Trait;
use cardc_ir::{
    Amendment, Amount, Color, Mana, ManaType, Manner, Noun, Options, Supertype, Trigger, Var, Verb,
    rules::{Agenda, Op},
};
use smallvec::{SmallVec, smallvec};

use super::{
    MANA_TYPES,
    pool::Palette,
    solver::{GENERIC, MANA, SNOW, TYPES, Units, mask_of},
    sources::type_of,
};
use crate::{
    Game, PlayerId,
    continuous::{Active, Board, Topic},
    events::{Facts, Happening},
    query::{Frame, Scope, Value, Word, count},
};

/// The most mana that one activation is counted on for.
const MAX_YIELD: usize = 500;

/// What running a program would add: one list of units for each way to run it.
#[expect(clippy::struct_excessive_bools, reason = "independent facts about it")]
pub(super) struct Forecast {
    pub ways: SmallVec<[Units; 1]>,
    pub has_side_effects: bool,
    /// The mana would do something for the spell that it is for.
    pub has_rider: bool,
    /// It depends on what the mana is for.
    pub is_restricted: bool,
    /// It reads nothing that the rest of a payment could change.
    pub is_constant: bool,
}

impl Forecast {
    fn new() -> Self {
        Self {
            ways: smallvec![Units::new()],
            has_side_effects: false,
            has_rider: false,
            is_restricted: false,
            is_constant: true,
        }
    }

    fn add(&mut self, options: &[Units]) {
        match options {
            [] => {}
            [only] => self.ways.iter_mut().for_each(|way| way.extend_from_slice(only)),
            _ => {
                let ways = self
                    .ways
                    .iter()
                    .flat_map(|way| options.iter().map(move |option| way.iter().chain(option).copied().collect()));
                self.ways = ways.take(64).collect();
            }
        }
    }
}

impl Game {
    /// `taps` says whether the source is tapped for this mana.
    pub(super) fn forecast(
        &self,
        ops: &[Op],
        active: &Active<'_>,
        scope: Scope<'_>,
        taps: bool,
        purpose: Option<&Happening>,
    ) -> Forecast {
        let mut forecast = Forecast::new();
        forecast.is_constant = ops.iter().all(is_constant);
        self.read_ops(ops, active, scope, purpose, &mut forecast);
        if self.has_rules(Board::Trigger, Topic::Mana) || self.has_rules(Board::Rewrite, Topic::Mana) {
            forecast.is_constant = false;
            let facts = if taps { Facts::FOR_MANA } else { Facts::empty() };
            let ways = std::mem::take(&mut forecast.ways);
            forecast.ways =
                ways.into_iter().flat_map(|units| self.with_bonuses(units, facts, scope, purpose)).collect();
        }
        // Mana that may not be spent on this is worth making only for a bonus.
        forecast.ways.retain(|units| units.iter().any(|unit| unit & MANA != 0));
        forecast.ways.iter_mut().flatten().filter(|unit| **unit & MANA == 0).for_each(|unit| *unit <<= BARRED);
        forecast
    }

    fn read_ops(
        &self,
        ops: &[Op],
        active: &Active<'_>,
        scope: Scope<'_>,
        purpose: Option<&Happening>,
        forecast: &mut Forecast,
    ) {
        let Some((op, rest)) = ops.split_first() else { return };
        let with = |number: u8, value: Value| {
            scope.frame.map_or_else(|| active.to_frame(), Frame::closure).with(number, value)
        };
        match op {
            Op::If { condition, then, otherwise } => {
                self.read_ops(
                    if self.holds(condition, scope) { then } else { otherwise },
                    active,
                    scope,
                    purpose,
                    forecast,
                );
            }
            Op::Earmark { rider, ops } => {
                forecast.has_rider |= self.rides_on(rider, purpose, scope);
                self.read_ops(ops, active, scope, purpose, forecast);
            }
            Op::Let(Var::Local(number), amount) => {
                let frame = with(*number, Value::number(self.signed(amount, scope)));
                return self.read_ops(rest, active, frame.scope(), purpose, forecast);
            }
            Op::Choose(choice)
                if let (Options::Color(colors), Some(Var::Local(number))) = (&choice.what, choice.var) =>
            {
                let (before, mut all) = (forecast.ways.clone(), SmallVec::new());
                for frame in colors.iter().map(|&color: &Color| with(number, Value::word(Word::Color(color)))) {
                    forecast.ways.clone_from(&before);
                    self.read_ops(rest, active, frame.scope(), purpose, forecast);
                    all.append(&mut forecast.ways);
                }
                forecast.ways = all;
                return;
            }
            Op::Do(event) if let Verb::AddMana(mana) = &event.verb => {
                forecast.is_restricted |=
                    event.how.iter().any(|manner| matches!(manner, Manner::SpendOn(_) | Manner::NotSpentOn(_)));
                let times = event.amount.as_ref().map_or(1, |amount| self.size(amount, scope)).min(MAX_YIELD);
                self.read_addition(mana, times, self.may_spend(&event.how, purpose, scope), scope, forecast);
            }
            _ => forecast.has_side_effects = true,
        }
        self.read_ops(rest, active, scope, purpose, forecast);
    }

    fn read_addition(&self, mana: &Mana, times: usize, is_usable: bool, scope: Scope<'_>, forecast: &mut Forecast) {
        let snow = if self[scope.this].now.supertypes.has(Supertype::Snow) { SNOW } else { 0 };
        let common = if is_usable { GENERIC | MANA | snow } else { 0 };
        let units =
            |types: &[ManaType]| (0..times).flat_map(|_| types).map(|&kind| common | mask_of(kind)).collect::<Units>();
        let any_of = |types: &[ManaType]| -> Units {
            smallvec![types.iter().fold(common, |mask, &kind| mask | mask_of(kind)); times]
        };
        if let Mana::Fixed(types) = mana {
            return forecast.add(&[units(types)]);
        }
        match self.palette(mana, scope) {
            Palette::OneOf(options)
                if times == 1 && options.len() > 1 && options.iter().all(|option| option.len() == 1) =>
            {
                forecast.add(&[any_of(&options.concat())]);
            }
            Palette::OneOf(options) => forecast.add(&options.iter().map(|option| units(option)).collect::<Vec<_>>()),
            Palette::Mixed(types) => forecast.add(&[any_of(&types)]),
        }
    }

    /// What these units come to, after replacement effects and triggered mana abilities (106.12).
    fn with_bonuses(&self, units: Units, facts: Facts, scope: Scope<'_>, purpose: Option<&Happening>) -> Vec<Units> {
        if let [open] = units[..]
            && (open & TYPES).count_ones() > 1
        {
            let each = MANA_TYPES.into_iter().map(mask_of).filter(|kind| open & kind != 0);
            return each
                .flat_map(|kind| self.with_bonuses(smallvec![open & !TYPES | kind], facts, scope, purpose))
                .collect();
        }
        let types = units.iter().filter_map(|&unit| type_of(unit)).collect();
        let addition = Happening::new(Verb::AddMana(Box::new(Mana::Fixed(types))));
        let mut addition = addition.by(scope.you.id()).what(scope.this).amount(count(units.len())).with(facts);
        let mut forecast = Forecast::new();
        for active in self.rules(Board::Rewrite, Topic::Mana) {
            let Agenda::Rewrite { on, ops, .. } = &active.rule.agenda else { continue };
            let Some(frame) = self.frame_if_matching(active, on, &addition) else { continue };
            for op in ops {
                match op {
                    Op::Amend(Amendment::Amount(amount)) => addition.amount = self.amount(amount, frame.scope()),
                    Op::Amend(Amendment::Cancel) => addition.amount = 0,
                    _ => self.read_ops(std::slice::from_ref(op), &active, frame.scope(), purpose, &mut forecast),
                }
            }
        }
        let size = usize::try_from(addition.amount).unwrap_or(0).min(MAX_YIELD);
        forecast.add(&[units.iter().copied().cycle().take(size).collect()]);
        for active in self.rules(Board::Trigger, Topic::Mana).filter(|_| size > 0) {
            let Agenda::Trigger(reaction) = &active.rule.agenda else { continue };
            for trigger in reaction.on.iter().filter(|_| reaction.is_mana) {
                if let Trigger::Event(pattern) = trigger
                    && let Some(frame) = self.frame_if_matching(active, pattern, &addition)
                    && self.holds_if_any(reaction.only_if.as_ref(), frame.scope())
                    && self.is_for(&reaction.program.ops, scope.you, frame.scope())
                {
                    for _ in 0..=self.extra_triggerings(active.scope.this) {
                        self.read_ops(&reaction.program.ops, &active, frame.scope(), purpose, &mut forecast);
                    }
                }
            }
        }
        forecast.ways.into_vec()
    }

    /// How many rules have any ability of this source trigger an additional time (603.2d).
    fn extra_triggerings(&self, source: ObjectId) -> usize {
        let repeats = |active: &Active<'_>| {
            let Agenda::Rewrite { on, .. } = &active.rule.agenda else { return false };
            let Some(Noun::Select(ability)) = on.what.as_ref().filter(|_| on.how.is_empty()) else { return false };
            ability
                .filter
                .0
                .iter()
                .any(|quality| matches!(quality, Trait::Of(of) if self.is_among(source, of, active.scope)))
        };
        self.rules(Board::Rewrite, Topic::Trigger).filter(repeats).count()
    }

    /// Whether the mana that these ops add goes to this player.
    fn is_for(&self, ops: &[Op], player: PlayerId, scope: Scope<'_>) -> bool {
        ops.iter().all(|op| match op {
            Op::Do(event) if matches!(event.verb, Verb::AddMana(_)) => {
                self.is_among(player.id(), event.by.as_ref().unwrap_or(&Noun::You), scope)
            }
            _ => true,
        })
    }
}

fn is_constant(op: &Op) -> bool {
    matches!(op, Op::Do(event)
        if matches!(&event.verb, Verb::AddMana(mana)
            if matches!(**mana, Mana::Fixed(_) | Mana::OneOf(_) | Mana::Combination(_) | Mana::Chosen(_) | Mana::CommanderIdentity))
            && matches!(event.amount, None | Some(Amount::Number(_))))
}
