//! What a player could get mana from, and how much. A mana ability's program is read, not run.

use cardc_ir::{
    Amendment, CardType, Color, CostPart, Mana, ManaType, Manner, Noun, Options, Proviso, Supertype, Trigger, Var,
    Verb, Zone,
    rules::{Activation, Agenda, Op},
};
use smallvec::{SmallVec, smallvec};

use super::{
    MANA_TYPES,
    pool::Palette,
    solver::{COLORS, GENERIC, Mask, SNOW, TYPES, Units, Yield, mask_of},
};
use crate::{
    Game, ObjectId, PlayerId,
    continuous::{Active, Board, Holder, Slot, Topic},
    events::{Facts, Happening},
    interpret::Reserved,
    query::{Frame, Scope, Value, Word, count},
    state::Set,
};

/// The most mana that one activation is counted on for.
const MAX_YIELD: usize = 500;

/// How much a player would mind using a source. A payment uses a level only if those below it fall short.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Harm {
    None,
    /// It hurts a little, or does something else as well.
    SideEffect,
    /// Something is used up.
    Consumed,
}

#[derive(Debug, Clone)]
pub(super) struct Source {
    pub id: ObjectId,
    pub options: SmallVec<[Usage; 1]>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Usage {
    /// The object that has the ability. If that taps another source, the two are one source with both as options.
    pub of: ObjectId,
    pub ability: u16,
    pub rule: u16,
    pub gives: Yield,
    pub harm: Harm,
    pub taps: bool,
}

/// What running a program would add: one list of units for each way to run it.
struct Forecast {
    ways: SmallVec<[Units; 1]>,
    has_side_effects: bool,
    /// It depends on what the mana is for.
    is_restricted: bool,
}

impl Forecast {
    fn new() -> Self {
        Self { ways: smallvec![Units::new()], has_side_effects: false, is_restricted: false }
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
    /// The player's sources, the ones to use first at the front, and whether that depends on the purpose.
    pub(super) fn mana_sources(
        &mut self,
        player: PlayerId,
        purpose: Option<&Happening>,
        reserved: &Reserved,
    ) -> (Vec<Source>, bool) {
        let slots = |id| self.own_rules(id, Board::Mana, Set::of(Zone::Battlefield)).map(|active| active.slot);
        let elsewhere = self.rules(Board::Mana, Topic::None).filter(|active| active.scope.you == player);
        let slots: SmallVec<[Slot; 16]> =
            self.permanents_of(player).flat_map(slots).chain(elsewhere.map(|active| active.slot)).collect();

        let (mut sources, mut is_restricted) = (Vec::<Source>::with_capacity(slots.len()), false);
        let mut reserved = reserved.clone();
        for slot in slots {
            let Holder::Object(id) = slot.holder else { continue };
            let is_needy = self.needs_other_objects(slot);
            is_restricted |= is_needy;
            let known = reserved.tapped.len();
            let Some(cost) = self.price_of_mana(slot, id, player, is_needy.then_some(&mut reserved)) else { continue };
            let rival = reserved.tapped[known..].iter().find(|&&other| self[other].now.has_rules_on(Board::Mana));
            let id = rival.copied().unwrap_or(id);
            let Some(active) = self.rule_at(slot) else { continue };
            let Agenda::Activate(activation) = &active.rule.agenda else { continue };
            let forecast = self.forecast(&active, activation, cost.taps, purpose);
            is_restricted |= forecast.is_restricted;
            let harm = cost.harm.max(if forecast.has_side_effects { Harm::SideEffect } else { Harm::None });
            for units in forecast.ways.into_iter().filter(|units| !units.is_empty()) {
                let usage = Usage { gives: Yield { units, cost: cost.gives.cost.clone() }, harm, ..cost };
                // One object's abilities come in a row, so only a rival can be further back.
                let reach = if is_restricted { sources.len() } else { 1 };
                match sources.iter_mut().rev().take(reach).find(|source| source.id == id) {
                    Some(source) => {
                        source.options.insert(source.options.partition_point(|other| other.harm <= harm), usage)
                    }
                    None => sources.push(Source { id, options: smallvec![usage] }),
                }
            }
        }
        sources.sort_by_key(|source| {
            let now = &self[source.id].now;
            let reach = source.options.iter().flat_map(|option| &option.gives.units).fold(0, |all, unit| all | unit);
            let has_other_uses = now.is(CardType::Creature) || now.has_rules_on(Board::Activate);
            (source.options[0].harm, has_other_uses, (reach & COLORS).count_ones())
        });
        (sources, is_restricted)
    }

    /// Whether its cost takes objects that the rest of a payment might want.
    fn needs_other_objects(&self, slot: Slot) -> bool {
        let is_choice =
            |part: &CostPart| matches!(part, CostPart::Do(event) if matches!(event.what, Some(Noun::Select(_))));
        matches!(self.rule_at(slot).map(|active| &active.rule.agenda), Some(Agenda::Activate(activation)) if activation.cost.0.iter().any(is_choice))
    }

    /// What using this mana ability takes, if it can be used while a cost is paid. It reserves the objects that it needs.
    fn price_of_mana(
        &mut self,
        slot: Slot,
        id: ObjectId,
        player: PlayerId,
        reserved: Option<&mut Reserved>,
    ) -> Option<Usage> {
        let active = self.rule_at(slot)?;
        let Agenda::Activate(activation) = &active.rule.agenda else { return None };
        let taps = activation.cost.0.contains(&CostPart::Tap);
        if taps && self[id].is_tapped() || self.proposed == Some(id) {
            return None;
        }
        let gives = Yield { units: Units::new(), cost: None };
        let mut usage = Usage { of: id, ability: slot.ability, rule: slot.rule, gives, harm: Harm::None, taps };
        if self.is_plain_mana(&active, activation) {
            return self.can_use_tap_symbol(id, true).is_ok().then_some(usage);
        }
        if activation.provisos.contains(&Proviso::InstantSpeed) {
            return None;
        }
        for part in &activation.cost.0 {
            usage.harm = usage.harm.max(match part {
                CostPart::Tap | CostPart::Mana(_) => Harm::None,
                CostPart::Do(event) if matches!(event.verb, Verb::PayLife | Verb::Tap) => Harm::SideEffect,
                _ => Harm::Consumed,
            });
        }
        let mut after = reserved.as_deref().cloned().unwrap_or_default();
        let need = self.check_mana_ability(player, id, slot, &mut after).ok()?;
        if let Some(reserved) = reserved {
            // The source itself stays free for its other abilities.
            after.tapped.drain(..reserved.tapped.len());
            after.tapped.retain(|other| *other != id);
            after.tapped.insert_from_slice(0, &reserved.tapped);
            *reserved = after;
        }
        usage.gives.cost = (need.size() > 0).then(|| Box::new(need));
        Some(usage)
    }

    /// Whether the ability costs just {T}, and no rule has a say in activating it.
    pub(crate) fn is_plain_mana(&self, active: &Active<'_>, activation: &Activation) -> bool {
        let is_watched = |board| self.has_rules(board, Topic::Activate);
        matches!(activation.cost.0.as_slice(), [CostPart::Tap])
            && activation.provisos.is_empty()
            && active.rule.condition.is_none()
            && ![Board::Forbid, Board::Limit, Board::Adjust, Board::Trigger].into_iter().any(is_watched)
    }

    fn forecast(
        &self,
        active: &Active<'_>,
        activation: &Activation,
        taps: bool,
        purpose: Option<&Happening>,
    ) -> Forecast {
        let mut forecast = Forecast::new();
        self.read_ops(&activation.program.ops, active, active.scope, purpose, &mut forecast);
        if taps && (self.has_rules(Board::Trigger, Topic::Mana) || self.has_rules(Board::Rewrite, Topic::Mana)) {
            let ways = std::mem::take(&mut forecast.ways);
            forecast.ways =
                ways.into_iter().flat_map(|units| self.with_bonuses(units, active.scope, purpose)).collect();
        }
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
                if self.may_spend(&event.how, purpose, scope) {
                    let times = event.amount.as_ref().map_or(1, |amount| self.size(amount, scope)).min(MAX_YIELD);
                    self.read_addition(mana, times, scope, forecast);
                }
            }
            _ => forecast.has_side_effects = true,
        }
        self.read_ops(rest, active, scope, purpose, forecast);
    }

    fn read_addition(&self, mana: &Mana, times: usize, scope: Scope<'_>, forecast: &mut Forecast) {
        let common = GENERIC | if self[scope.this].now.supertypes.has(Supertype::Snow) { SNOW } else { 0 };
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

    /// What tapping for these units comes to, after replacement effects and triggered mana abilities (106.12).
    fn with_bonuses(&self, units: Units, scope: Scope<'_>, purpose: Option<&Happening>) -> Vec<Units> {
        if let [open] = units[..]
            && (open & TYPES).count_ones() > 1
        {
            let each = MANA_TYPES.into_iter().map(mask_of).filter(|kind| open & kind != 0);
            return each.flat_map(|kind| self.with_bonuses(smallvec![open & !TYPES | kind], scope, purpose)).collect();
        }
        let types = units.iter().filter_map(|&unit| type_of(unit)).collect();
        let addition = Happening::new(Verb::AddMana(Box::new(Mana::Fixed(types))));
        let mut addition =
            addition.by(scope.you.id()).what(scope.this).amount(count(units.len())).with(Facts::FOR_MANA);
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
                    && self.is_for(&reaction.program.ops, scope.you, frame.scope())
                {
                    self.read_ops(&reaction.program.ops, &active, frame.scope(), purpose, &mut forecast);
                }
            }
        }
        forecast.ways.into_vec()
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

/// The first type of mana that a unit can be.
pub(super) fn type_of(unit: Mask) -> Option<ManaType> {
    MANA_TYPES.into_iter().find(|&kind| unit & mask_of(kind) != 0)
}
