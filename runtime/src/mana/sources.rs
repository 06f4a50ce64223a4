//! What a player could get mana from, and at what price.

use super::solver::BARRED;
use crate::query::count;
use crate::state::Tally;
use cardc_ir::{
    CardType, CostPart, ManaType, Noun, Proviso, Verb, Zone,
    rules::{Activation, Agenda, Op},
};
use smallvec::{SmallVec, smallvec};

use super::{
    MANA_TYPES,
    forecast::Forecast,
    solver::{COLORS, Mask, Need, Yield, mask_of},
};
use crate::{
    Game, ObjectId, PlayerId,
    continuous::{Active, Board, Holder, Slot, Topic},
    events::Happening,
    interpret::Reserved,
    rehearsal::Rehearsal,
    state::{Origin, Set},
};

/// The greatest X with which a payment activates a mana ability.
const MAX_SIZE: i32 = 20;
/// How often one payment activates one mana ability.
const MAX_USES: i32 = 8;
/// How many ways to pay for a mana ability are tried, where its mana depends on that.
const MAX_WAYS: usize = 8;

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
    /// They tap the object. Its other abilities are a source of their own.
    pub taps: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct ManaAbility {
    pub source: ObjectId,
    /// Of the ability, and of its rule.
    pub places: (u16, u16),
    /// Its X, or the number that its cost leaves to the player.
    pub size: Option<i32>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Usage {
    /// If it taps another source, the two are one source with both as options.
    pub ability: ManaAbility,
    pub gives: Yield,
    pub harm: Harm,
    pub taps: bool,
    /// It is harmless, and gives just that, whatever else the payment does.
    pub is_sure: bool,
    /// Its mana would do something for the spell.
    has_rider: bool,
}

impl Usage {
    /// The lowest is used first.
    fn rank(&self) -> (Harm, bool) {
        (self.harm, !self.has_rider)
    }
}

/// What using a mana ability takes.
struct Outlay {
    ability: ManaAbility,
    mana: Need,
    harm: Harm,
    taps: bool,
    /// It costs just {T}, and no rule has a say in that.
    is_plain: bool,
    has_size: bool,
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
        // Each ability, and how often it has been counted on already.
        let mut slots: SmallVec<[(Slot, i32); 16]> = self
            .permanents_of(player)
            .flat_map(slots)
            .chain(elsewhere.map(|active| active.slot))
            .map(|slot| (slot, 0))
            .collect();

        let (mut sources, mut is_restricted) = (Vec::<Source>::with_capacity(slots.len()), false);
        let mut reserved = reserved.while_mana_is_made();
        let mut next = 0;
        while let Some(&(slot, uses)) = slots.get(next) {
            next += 1;
            let Holder::Object(id) = slot.holder else { continue };
            let is_needy = self.needs_other_objects(slot);
            is_restricted |= is_needy || self.proposed == Some(id);
            let (known, before) = (reserved.tapped.len(), is_needy.then(|| reserved.clone()));
            let Some(outlay) = self.outlay(slot, id, player, is_needy.then_some(&mut reserved)) else { continue };
            if !outlay.taps && !outlay.has_size && uses + 1 < self.times_payable(slot) {
                slots.push((slot, uses + 1));
            }
            let rival = reserved.tapped[known..].iter().find(|&&other| self.taps_for_mana(other));
            let (id, taps) = (rival.copied().unwrap_or(id), outlay.taps || rival.is_some());
            // A further use is a source of its own.
            let first_open = if uses > 0 && rival.is_none() { sources.len() } else { 0 };
            let is_granted = matches!(
                self[outlay.ability.source].now.text.abilities[usize::from(slot.ability)].origin,
                Origin::Gained { .. }
            );
            self.each_forecast(slot, &outlay, before.as_ref(), purpose, |ability, mana, forecast| {
                is_restricted |= forecast.is_restricted;
                let harm = outlay.harm.max(if forecast.has_side_effects { Harm::SideEffect } else { Harm::None });
                let is_sure = outlay.is_plain && forecast.is_constant && !(is_granted && self.layers.is_volatile());
                for units in forecast.ways.into_iter().filter(|units| !units.is_empty()) {
                    let gives = Yield { units, cost: (mana.size() > 0).then(|| Box::new(mana.clone())) };
                    let usage =
                        Usage { ability, gives, harm, taps: outlay.taps, is_sure, has_rider: forecast.has_rider };
                    // One object's abilities come in a row, so only a rival can be further back.
                    let open = sources[first_open..].iter_mut().rev();
                    match open
                        .take_while(|source| is_restricted || source.id == id)
                        .find(|source| (source.id, source.taps) == (id, taps))
                    {
                        Some(source) => source.add(usage),
                        None => sources.push(Source { id, options: smallvec![usage], taps }),
                    }
                }
            });
        }
        sources.sort_by_key(|source| {
            let now = &self[source.id].now;
            let reach = source.options.iter().flat_map(|option| &option.gives.units).fold(0, |all, unit| all | unit);
            let has_other_uses = now.is(CardType::Creature) || now.has_rules_on(Board::Activate);
            (source.options[0].rank(), has_other_uses, (reach & COLORS).count_ones())
        });
        (sources, is_restricted)
    }

    /// For each ability that is an option of a source which it taps: the other sources that it could tap, one of each name.
    pub(super) fn other_rivals(&self, sources: &[Source]) -> Vec<(ManaAbility, ObjectId)> {
        let mut rivals: Vec<(ManaAbility, ObjectId)> = Vec::new();
        for source in sources {
            for ManaAbility { source: tapper, places, size } in
                source.options.iter().map(|usage| usage.ability).filter(|ability| ability.source != source.id)
            {
                let slot = Slot { holder: Holder::Object(tapper), ability: places.0, rule: places.1 };
                let Some((active, activation)) = self.activation_at(slot) else { continue };
                let tapped = activation.cost.0.iter().filter_map(|part| {
                    if let CostPart::Do(event) = part {
                        event.what.as_ref().filter(|_| event.verb == Verb::Tap)
                    } else {
                        None
                    }
                });
                for rival in tapped.flat_map(|what| self.find(what, crate::query::Use::Act, active.scope)) {
                    let ability = ManaAbility { source: tapper, places, size };
                    let is_new =
                        rivals.iter().all(|&(own, other)| own != ability || self[other].name() != self[rival].name());
                    let is_source = rival != tapper
                        && rival != source.id
                        && sources.iter().any(|other| other.id == rival && other.taps);
                    rivals.extend((is_new && is_source).then_some((ability, rival)));
                }
            }
        }
        rivals
    }

    fn taps_for_mana(&self, id: ObjectId) -> bool {
        self.own_rules(id, Board::Mana, Set::of(Zone::Battlefield)).any(|active| matches!(&active.rule.agenda, Agenda::Activate(activation) if activation.cost.0.contains(&CostPart::Tap)))
    }

    /// How often its cost might be paid in one payment. The objects that it picks are counted as they are reserved.
    fn times_payable(&self, slot: Slot) -> i32 {
        let Some((active, activation)) = self.activation_at(slot) else { return 1 };
        let uses = Tally::Used(active.scope.this, std::ptr::from_ref(activation).addr(), active.scope.granter);
        let most = activation.provisos.iter().map(|proviso| match proviso {
            Proviso::TimesEachTurn(most) => i32::from(*most) - count(self.times_this_turn(uses)),
            Proviso::OnlyOnce => 1,
            _ => MAX_USES,
        });
        let times = |part: &CostPart| match part {
            CostPart::Mana(_) => MAX_USES,
            CostPart::Do(event)
                if matches!(event.what, Some(Noun::Select(_)))
                    && matches!(event.verb, Verb::Tap | Verb::Sacrifice | Verb::Discard | Verb::Move) =>
            {
                MAX_USES
            }
            CostPart::Do(event) => {
                let payment = Happening::new(event.verb.clone()).by(active.scope.you.id()).what(active.scope.this);
                let each = event.amount.as_ref().map_or(1, |amount| self.amount(amount, active.scope));
                self.available(&payment).map_or(1, |available| available / each.max(1))
            }
            _ => 1,
        };
        activation.cost.0.iter().map(times).chain(most).fold(MAX_USES, i32::min)
    }

    /// Whether its cost takes objects that the rest of a payment might want.
    fn needs_other_objects(&self, slot: Slot) -> bool {
        fn is_choice(part: &CostPart) -> bool {
            match part {
                CostPart::Do(event) => matches!(event.what, Some(Noun::Select(_))),
                CostPart::Either(costs) => costs.iter().flat_map(|cost| &cost.0).any(is_choice),
                _ => false,
            }
        }
        self.activation_at(slot).is_some_and(|(_, activation)| activation.cost.0.iter().any(is_choice))
    }

    fn activation_at(&self, slot: Slot) -> Option<(Active<'_>, &Activation)> {
        let active = self.rule_at(slot)?;
        if let Agenda::Activate(activation) = &active.rule.agenda { Some((active, activation)) } else { None }
    }

    /// Nothing, unless it can be used while a cost is paid. It reserves the objects that it needs.
    fn outlay(
        &mut self,
        slot: Slot,
        id: ObjectId,
        player: PlayerId,
        reserved: Option<&mut Reserved>,
    ) -> Option<Outlay> {
        let (active, activation) = self.activation_at(slot)?;
        let taps = activation.cost.0.contains(&CostPart::Tap);
        if taps && self[id].is_tapped() || self.proposed == Some(id) {
            return None;
        }
        let ability = ManaAbility { source: id, places: (slot.ability, slot.rule), size: None };
        let is_plain = self.is_plain_mana(&active, activation);
        let outlay = Outlay { ability, mana: Need::default(), harm: Harm::None, taps, is_plain, has_size: false };
        if is_plain {
            return self.can_use_tap_symbol(id, true).is_ok().then_some(outlay);
        }
        // Both need priority (602.5d, 602.5e).
        if activation.provisos.iter().any(|proviso| matches!(proviso, Proviso::InstantSpeed | Proviso::SorcerySpeed)) {
            return None;
        }
        let harms = activation.cost.0.iter().map(|part| match part {
            CostPart::Tap | CostPart::Mana(_) => Harm::None,
            CostPart::Do(event) if matches!(event.verb, Verb::PayLife | Verb::Tap | Verb::PutCounters(_)) => {
                Harm::SideEffect
            }
            _ => Harm::Consumed,
        });
        let harm = harms.max().unwrap_or(Harm::None);
        let mut after = reserved.as_deref().cloned().unwrap_or_default();
        let price = self.check_mana_ability(player, ability, &mut after).ok()?;
        if let Some(reserved) = reserved {
            // The source itself stays free for its other abilities.
            after.tapped.drain(..reserved.tapped.len());
            after.tapped.retain(|other| *other != id);
            after.tapped.insert_from_slice(0, &reserved.tapped);
            *reserved = after;
        }
        Some(Outlay { mana: price.mana, has_size: price.has_size, harm, ..outlay })
    }

    /// Whether the ability costs just {T}, and no rule has a say in activating it.
    pub(crate) fn is_plain_mana(&self, active: &Active<'_>, activation: &Activation) -> bool {
        let is_watched = |board| self.has_rules(board, Topic::Activate);
        matches!(activation.cost.0.as_slice(), [CostPart::Tap])
            && activation.provisos.is_empty()
            && active.rule.condition.is_none()
            && ![Board::Forbid, Board::Limit, Board::Adjust, Board::Trigger].into_iter().any(is_watched)
    }

    /// Calls back with each way to pay for the ability, the mana that this costs, and what it would add. Where that
    /// depends on what comes before the mana, all of that is done in a copy of the game.
    fn each_forecast(
        &self,
        slot: Slot,
        outlay: &Outlay,
        reserved: Option<&Reserved>,
        purpose: Option<&Happening>,
        mut take: impl FnMut(ManaAbility, &Need, Forecast),
    ) {
        let Some((active, activation)) = self.activation_at(slot) else { return };
        let is_deed = |op: &&Op| matches!(op, Op::Do(event) if !matches!(event.verb, Verb::AddMana(_)));
        let ops = &activation.program.ops;
        let (deeds, rest) = ops.split_at(ops.iter().take_while(is_deed).count());
        if deeds.is_empty() && !outlay.has_size && !activation.cost.0.iter().any(binds_a_variable) {
            return take(outlay.ability, &outlay.mana, self.forecast(ops, &active, active.scope, outlay.taps, purpose));
        }
        let sizes = if outlay.has_size { (0..=MAX_SIZE).map(Some).collect() } else { vec![None] };
        for ability in sizes.into_iter().map(|size| ManaAbility { size, ..outlay.ability }) {
            let rehearsals = self.rehearsals(None, |engine| {
                engine.reserved = reserved.cloned().unwrap_or_default();
                let (mana, mut frame) = engine.prime_mana_ability(active.scope.you, ability)?;
                engine.run(deeds, &mut frame);
                Ok((mana, frame))
            });
            for Rehearsal { game, result, .. } in rehearsals.take(if outlay.has_size { 1 } else { MAX_WAYS }) {
                // "X can't be 0" rules out no greater size.
                let Ok((mana, frame)) = result else { if ability.size == Some(0) { break } else { return } };
                let mut forecast = game.forecast(rest, &active, frame.scope(), outlay.taps, purpose);
                forecast.has_side_effects |= !deeds.is_empty();
                forecast.is_constant = false;
                take(ability, &mana, forecast);
            }
        }
    }
}

impl Source {
    /// Whether making mana may leave it unable to be tapped as a helper too.
    pub fn is_spent_by_use(&self) -> bool {
        self.taps || self.options.iter().any(|usage| usage.harm == Harm::Consumed)
    }

    /// The options stay in the order of their rank.
    pub fn add(&mut self, usage: Usage) {
        if !self.options.contains(&usage) {
            self.options.insert(self.options.partition_point(|other| other.rank() <= usage.rank()), usage);
        }
    }
}

fn binds_a_variable(part: &CostPart) -> bool {
    matches!(part, CostPart::Do(event)
        if event.var.is_some() || matches!(&event.what, Some(Noun::Select(selection)) if selection.var.is_some()))
}

/// The first type of mana that a unit can be, be it of no use to the payment.
pub(super) fn type_of(unit: Mask) -> Option<ManaType> {
    MANA_TYPES.into_iter().find(|&kind| (unit | unit >> BARRED) & mask_of(kind) != 0)
}
