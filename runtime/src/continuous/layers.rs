//! The layers (613). They are recomputed only when something that an active effect reads may have changed.

use cardc_ir::Family;
use cardc_ir::rules::Rule;
use std::sync::Arc;

use cardc_ir::{
    Change, Designation, Name, Noun, Zone,
    rules::{Agenda, Layer, LayerPart, Shared},
};
use smallvec::SmallVec;

use super::{Active, Board, Holder, RuleRef, Topic, reading::Reads};
use crate::{
    Game, ObjectId, PlayerId,
    query::{Scope, Use, variable_of},
    state::{Held, Ids, NAMES, Origin, Presence, Set, Status},
};

/// How often one layer looks for the effects of abilities that it has brought.
const MAX_GRANT_ROUNDS: usize = 32;

const LAYERS: [Layer; 9] = [
    Layer::Copy,
    Layer::Control,
    Layer::Text,
    Layer::Type,
    Layer::Color,
    Layer::Ability,
    Layer::SetSize,
    Layer::Boost,
    Layer::SwitchSize,
];

#[derive(Debug, Clone)]
pub(crate) struct Layers {
    is_stale: bool,
    /// Something has changed since state-based actions were last checked.
    is_unchecked: bool,
    /// They have been recomputed since pairs and combat were last looked at.
    is_unreviewed: bool,
    /// What the effects in force read, all together.
    reads: Reads,
    /// The effects that applied before their abilities were lost, for what is about to enter.
    outliving: Vec<Effect>,
    /// The players, and the objects off the battlefield, that an effect has changed.
    pub changed: Vec<ObjectId>,
    /// The permanents that have changed hands, and whom from, until that is announced.
    pub taken: Vec<(ObjectId, PlayerId)>,
}

impl Default for Layers {
    fn default() -> Self {
        Self {
            is_stale: true,
            is_unchecked: true,
            is_unreviewed: false,
            reads: Reads::empty(),
            outliving: Vec::new(),
            changed: Vec::new(),
            taken: Vec::new(),
        }
    }
}

impl Layers {
    pub(super) fn go_stale(&mut self) {
        (self.is_stale, self.is_unchecked) = (true, true);
    }

    /// Whether any event at all may change what an effect does.
    pub fn is_volatile(&self) -> bool {
        self.reads.contains(Reads::ANYTHING)
    }

    pub fn take_unreviewed(&mut self) -> bool {
        std::mem::take(&mut self.is_unreviewed)
    }

    pub fn take_unchecked(&mut self) -> bool {
        std::mem::take(&mut self.is_unchecked)
    }
}

#[derive(Debug, Clone)]
struct Effect {
    rule: RuleRef,
    holder: Holder,
    granter: Option<ObjectId>,
    timestamp: u32,
    /// A bit for each layer in which it has yet to apply.
    layers: u16,
    is_defining: bool,
    /// What decides whether it applies, and to what.
    reads: Reads,
    /// Fixed once it starts to apply (613.6).
    affected: Option<Ids>,
    /// It has started to apply, and so goes on even if its ability is lost (613.6).
    is_under_way: bool,
}

impl Effect {
    fn modification(&self) -> (&Noun, &[LayerPart]) {
        match &self.rule.agenda {
            Agenda::Modify { what, parts } => (what, parts),
            _ => (&Noun::This, &[]),
        }
    }

    fn parts_in(&self, layer: Layer) -> impl Iterator<Item = &LayerPart> {
        self.modification().1.iter().filter(move |part| part.layer == layer)
    }

    fn brings_effects(&self) -> bool {
        let changes_abilities = |rule: &Rule| matches!(&rule.agenda, Agenda::Modify { parts, .. } if parts.iter().any(|part| part.layer == Layer::Ability));
        self.parts_in(Layer::Ability)
            .any(|part| matches!(&part.change, Change::Gain(ability) if ability.rules.iter().any(changes_abilities)))
    }

    /// The objects whose activated abilities it gives.
    fn lenders(&self, layer: Layer) -> impl Iterator<Item = &Noun> {
        self.parts_in(layer)
            .filter_map(|part| if let Change::GainActivatedOf(noun) = &part.change { Some(noun) } else { None })
    }

    /// The families of the subtypes that it gives with no card type, and so only to what has the right one (205.3d).
    fn bare_families(&self, layer: Layer) -> impl Iterator<Item = Family> {
        self.parts_in(layer)
            .filter_map(|part| match &part.change {
                Change::SetTypes(types) | Change::AddTypes(types) if types.types.is_empty() => {
                    Some(types.subtypes.first()?.family)
                }
                Change::AddAllSubtypes(family) => Some(*family),
                _ => None,
            })
            .filter(move |_| !self.is_defining && !self.parts_in(layer).any(gives_card_type))
    }

    /// False for most effects of resolved spells and abilities, however many others there are.
    fn might_depend(&self, layer: Layer) -> bool {
        self.lenders(layer).next().is_some()
            || self.bare_families(layer).next().is_some()
            || self.affected.is_none()
                && (matches!(self.holder, Holder::Object(_)) || self.reads.intersects(Reads::written_in(layer)))
    }

    /// A cheap test that rules out most pairs before one is tried out (613.8a).
    fn might_depend_on(&self, other: &Self, layer: Layer) -> bool {
        let removes_abilities = |part: &LayerPart| {
            matches!(
                part.change,
                Change::LoseAllAbilities | Change::Lose(_) | Change::SetTypes(_) | Change::SetChosenType(_)
            )
        };

        let is_static = matches!(self.holder, Holder::Object(_));
        self.lenders(layer).next().is_some()
            || self.bare_families(layer).next().is_some() && other.parts_in(layer).any(gives_card_type)
            || self.affected.is_none()
                && self.is_defining == other.is_defining
                && (self.reads.intersects(Reads::written_in(layer))
                    || is_static && (layer == Layer::Control || other.parts_in(layer).any(removes_abilities)))
    }
}

impl Game {
    /// Something has changed that any effect may read: which permanents there are, their counters or their faces.
    pub(crate) fn invalidate(&mut self) {
        self.layers.go_stale();
    }

    /// Something has changed that few effects read: a life total, what is tapped, the step.
    pub(crate) fn touch(&mut self) {
        self.layers.is_unchecked = true;
        self.layers.is_stale |= self.layers.is_volatile();
    }

    /// An object has come or gone, somewhere other than the battlefield.
    pub(crate) fn touch_zones(&mut self, id: ObjectId) {
        self.layers.is_unchecked = true;
        self.layers.is_stale |= self.layers.reads.intersects(Reads::ANYTHING | Reads::OTHER_ZONES)
            || self[id].now.text.summary.zones.has(self[id].zone)
            || self.layers.changed.contains(&id);
    }

    /// Whether some effect might change a spell.
    pub(crate) fn changes_spells(&self) -> bool {
        self.layers.reads.contains(Reads::OTHER_ZONES)
    }

    pub(crate) fn refresh(&mut self) {
        while std::mem::take(&mut self.layers.is_stale) {
            self.recompute();
            self.rebuild_index();
            self.layers.is_unreviewed = true;
            self.end_lapsed_effects();
        }
    }

    /// Says which card is being cast. It is no longer in its hand, for effects that count the cards there (601.2a).
    pub(crate) fn propose(&mut self, card: Option<ObjectId>) {
        if std::mem::replace(&mut self.proposed, card) != card && self.layers.reads.contains(Reads::HANDS) {
            self.recompute();
            self.rebuild_index();
        }
    }

    /// Gives a pending object the characteristics that it would have where it is going (601.2, 614.12).
    pub(crate) fn preview(&mut self, id: ObjectId) {
        let zone = self[id].zone;
        let is_reached = match zone {
            Zone::Battlefield => self.has_rules(Board::Modify, Topic::None),
            _ => self.layers.reads.contains(Reads::OTHER_ZONES),
        };
        self[id].reset();
        if is_reached || self[id].now.has_rules_on(Board::Modify) {
            let others = self.slots(Board::Modify, Topic::None).filter_map(|slot| self.rule_at(slot));
            let mut effects: Vec<_> = self
                .own_rules(id, Board::Modify, Set::of(zone))
                .chain(others)
                .map(|active| self.effect(active))
                .collect();
            effects.extend_from_slice(&self.layers.outliving);
            effects.sort_by_key(|effect| (!effect.is_defining, effect.timestamp));
            for layer in LAYERS {
                self.apply_layer(&mut effects, layer, Some(id), false);
            }
        }
    }

    fn recompute(&mut self) {
        let mut controllers: SmallVec<[(ObjectId, PlayerId); 4]> = SmallVec::new();
        let changed = std::mem::take(&mut self.layers.changed);
        for &id in self.battlefield.iter().chain(&changed) {
            let object = &mut self.objects[id.0 as usize];
            if object.is_here() {
                if object.has_memory() && object.memory().copied.is_some() {
                    object.memory_mut().copied = None;
                }
                object.reset();
                if object.controller != object.first_controller {
                    controllers.push((id, std::mem::replace(&mut object.controller, object.first_controller)));
                }
            }
        }
        self.layers.reads = self.read_by_durations();

        let mut effects = Vec::new();
        self.gather_effects(&mut effects);
        for layer in LAYERS {
            // These bring abilities with effects of their own, which may give abilities in turn.
            for round in 1..=MAX_GRANT_ROUNDS {
                let pauses = layer == Layer::Ability && round < MAX_GRANT_ROUNDS;
                if !self.apply_layer(&mut effects, layer, None, pauses)
                    || !matches!(layer, Layer::Copy | Layer::Ability)
                {
                    break;
                }
                self.gather_effects(&mut effects);
            }
            if layer == Layer::Boost {
                self.apply_counters();
            }
        }
        if !controllers.is_empty() || effects.iter().any(|effect| effect.parts_in(Layer::Control).next().is_some()) {
            self.note_control_changes(&controllers);
        }
        effects.retain(|effect| effect.is_under_way && !self.effect_exists(effect));
        for effect in &mut effects {
            (effect.layers, effect.affected) = (layers_of(effect.modification().1), None);
        }
        self.layers.outliving = effects;
    }

    /// Adds the effects that the list lacks.
    fn gather_effects(&mut self, effects: &mut Vec<Effect>) {
        let known = effects.len();
        let statics = self.rule_holders().filter(|&id| self[id].now.has_rules_on(Board::Modify)).flat_map(|id| {
            self.own_rules(id, Board::Modify, Set::of(if id.is_player() { Zone::Battlefield } else { self[id].zone }))
        });
        let installed = self.installed.iter().filter(|installed| known == 0 && installed.is_in_force);
        let mut reads = Reads::empty();
        for active in statics.chain(installed.flat_map(|installed| self.installed_rules(installed))) {
            let Agenda::Modify { parts, .. } = &active.rule.agenda else { continue };
            let effect = self.effect(active);
            let is_same = |other: &Effect| {
                (other.holder, other.granter, other.timestamp) == (effect.holder, effect.granter, effect.timestamp)
                    && std::ptr::eq(&*other.rule, active.rule)
            };
            if !effects[..known].iter().any(is_same) {
                reads |= effect.reads | parts.iter().map(|part| Reads::of_change(&part.change)).collect();
                effects.push(effect);
            }
        }
        self.layers.reads |= reads;
        effects.sort_by_key(|effect| (!effect.is_defining, effect.timestamp));
    }

    /// Rule 613.7.
    pub(super) fn timestamp_of(&self, active: &Active<'_>) -> u32 {
        match active.slot.holder {
            Holder::Installed(id) => self.installed(id).map_or(id, |installed| installed.timestamp),
            Holder::Object(id) => match self[id].now.text.abilities[usize::from(active.slot.ability)].origin {
                _ if self[id].presence == Presence::Pending => u32::MAX,
                Origin::Gained { timestamp, .. } => timestamp.max(self[id].timestamp),
                Origin::Printed | Origin::Intrinsic => self[id].timestamp,
            },
        }
    }

    fn effect(&self, active: Active<'_>) -> Effect {
        let timestamp = self.timestamp_of(&active);
        let (holder, granter) = (active.slot.holder, active.scope.granter);
        let reads = active.rule.condition.as_ref().map_or(Reads::empty(), Reads::of_condition);
        let mut effect = Effect {
            rule: active.to_ref(),
            holder,
            granter,
            timestamp,
            layers: 0,
            is_defining: false,
            reads,
            affected: None,
            is_under_way: false,
        };
        if let Agenda::Modify { what, parts } = &active.rule.agenda {
            effect.reads |= Reads::of_noun(what);
            effect.layers = layers_of(parts);
            effect.is_defining = parts.iter().any(|part| part.defining);
        }
        effect
    }

    /// Applies them to all objects, or to just one that is pending. Says whether the layer has any. If it `pauses`, it stops
    /// after one that brings further effects, which have their own place among the rest (613.7a).
    fn apply_layer(&mut self, effects: &mut [Effect], layer: Layer, only: Option<ObjectId>, pauses: bool) -> bool {
        let is_in_layer = |&place: &usize| effects[place].layers >> layer as u16 & 1 == 1;
        let mut waiting: SmallVec<[usize; 16]> = (0..effects.len()).filter(is_in_layer).collect();
        let has_any = !waiting.is_empty();
        let has_dependencies = !Reads::written_in(layer).is_empty();
        while !waiting.is_empty() {
            // Effects that depend on each other go by timestamp (613.8b).
            let is_free = |&place: &usize| {
                let own = &effects[place];
                !has_dependencies
                    || !own.might_depend(layer)
                    || waiting.iter().filter(|&&other| other != place).all(|&other| {
                        !self.depends(own, &effects[other], layer, only)
                            || self.depends(&effects[other], own, layer, only)
                    })
            };
            let next = waiting.iter().position(is_free).unwrap_or(0);
            let effect = &mut effects[waiting.remove(next)];
            effect.layers &= !(1 << layer as u16);
            effect.is_under_way |= layer <= Layer::Ability && effect.affected.is_none() && self.effect_exists(effect);
            effect.affected = effect.affected.take().or_else(|| self.reach(effect, only));
            self.apply_effect(effect, effect.affected.as_deref().unwrap_or_default(), layer);
            if let (RuleRef::Held(ability, _), None) = (&effect.rule, only)
                && effect.affected.as_ref().is_some_and(|ids| !ids.is_empty())
            {
                self.note_use(ability);
            }
            if pauses && !waiting.is_empty() && effect.brings_effects() {
                break;
            }
        }
        has_any
    }

    /// Tries `other` out, and looks whether that changes what `effect` would do.
    fn depends(&mut self, effect: &Effect, other: &Effect, layer: Layer, only: Option<ObjectId>) -> bool {
        if !effect.might_depend_on(other, layer) {
            return false;
        }
        let prospect = |game: &Self| {
            let scope = game.scope_of(effect);
            let lenders = effect
                .lenders(layer)
                .zip(std::iter::repeat(scope))
                .filter_map(|(noun, scope)| Some(game.find(noun, Use::Read, scope?)));
            let lent: Vec<_> = lenders.flatten().map(|id| game[id].now.text.abilities.clone()).collect();
            let reached = effect.affected.clone().or_else(|| game.reach(effect, only));
            let takes_it = |&&id: &&ObjectId| effect.bare_families(layer).all(|family| game[id].now.admits(family));
            let takers = reached.iter().flatten().filter(takes_it).count();
            (reached, takers, scope.map(|scope| scope.you), lent)
        };
        let before = prospect(self);
        let touched = other.affected.clone().or_else(|| self.reach(other, only)).unwrap_or_default();
        let saved: Vec<_> = touched.iter().map(|&id| (id, self[id].now.clone(), self[id].controller)).collect();
        self.apply_effect(other, &touched, layer);
        let after = prospect(self);
        for (id, now, controller) in saved {
            (self[id].now, self[id].controller) = (now, controller);
        }
        before != after
    }

    fn scope_of(&self, effect: &Effect) -> Option<Scope<'_>> {
        match effect.holder {
            Holder::Object(id) => Some(Scope { granter: effect.granter, ..Scope::new(id, self[id].controller) }),
            Holder::Installed(id) => self.installed(id).map(|installed| installed.frame.scope()),
        }
    }

    fn effect_exists(&self, effect: &Effect) -> bool {
        match (effect.holder, &effect.rule) {
            (Holder::Object(id), RuleRef::Held(ability, _)) => {
                self[id].now.text.abilities.iter().any(|held| Arc::ptr_eq(&held.ability, ability))
            }
            _ => true,
        }
    }

    /// What the effect would apply to, of all objects or of just one. Nothing, if it doesn't exist or is switched off.
    fn reach(&self, effect: &Effect, only: Option<ObjectId>) -> Option<Ids> {
        let scope = self.scope_of(effect)?;
        if !(effect.is_under_way || self.effect_exists(effect))
            || !self.holds_if_any(effect.rule.condition.as_ref(), scope)
        {
            return Some(Ids::new());
        }
        let what = effect.modification().0;
        let mut ids = match (only, what) {
            (Some(id), _) if is_description(what) => {
                Some(id).into_iter().filter(|&id| self.is_among(id, what, scope)).collect()
            }
            (Some(id), _)
                if self[id].previous.is_some_and(|card| scope.follows(card) && self.is_among(card, what, scope)) =>
            {
                [id].into_iter().collect()
            }
            _ => self.find(what, Use::Act, scope),
        };
        let absent = match effect.holder {
            Holder::Installed(id) => self.installed(id).map_or(&[][..], |installed| &installed.absent),
            Holder::Object(_) => &[],
        };
        ids.retain(|id| {
            only.map_or(self[*id].is_here(), |only| only == *id)
                && !absent.contains(id)
                && self.is_within_reach(effect.holder, *id)
        });
        Some(ids)
    }

    fn apply_effect(&mut self, effect: &Effect, ids: &[ObjectId], layer: Layer) {
        for &id in ids {
            for part in effect.parts_in(layer) {
                self.apply_change(effect, &part.change, id);
            }
            let object = &mut self[id];
            if layer == Layer::Copy {
                object.memory_mut().copied = Some(object.now.clone());
                object.reset();
            }
            if object.is_here() && object.zone != Zone::Battlefield && !self.layers.changed.contains(&id) {
                self.layers.changed.push(id);
            }
        }
    }

    fn apply_change(&mut self, effect: &Effect, change: &Change<Shared>, id: ObjectId) {
        let Some(scope) = self.scope_of(effect) else { return };
        let narrowed = Scope { candidate: Some(id), ..scope }.narrow(variable_of(effect.modification().0), id);
        let origin = Origin::Gained { granter: self.latest(scope.this, scope), timestamp: effect.timestamp };
        match change {
            Change::Control(who) => {
                self[id].controller = self.find_players(who, narrowed.scope()).next().unwrap_or(self[id].controller)
            }
            Change::Copy { of, except } => {
                let scope = narrowed.scope();
                let copy = self.copy_fixed_by(effect.holder).cloned().or_else(|| {
                    let original = self.first(of, Use::Read, scope)?;
                    Some((self.copy_of(original, except, scope), self[original].room_to_copy(except)))
                });
                let Some((values, room)) = copy else { return };
                let flipped = values.text.flipped.as_deref().filter(|_| self[id].is(Status::FLIPPED)).cloned();
                let values = self[id].merged_onto(flipped.unwrap_or(values), effect.timestamp);
                let room = room.filter(|_| self[id].zone == Zone::Battlefield);
                self[id].now = room.as_ref().map_or(values, |room| self.as_copy_of_room(id, room, scope));
                self[id].memory_mut().room_by_effect = room;
            }

            // A card that has lost its abilities gives no leave to cast it, but has them again as a spell (601.2a).
            Change::LoseAllAbilities if self.card_of(id) != id && !self[id].is(Status::TENTATIVE) => {}
            // In place: copying the text for each of a thousand gains would take a million steps.
            Change::Gain(ability) => self[id].now.gain(Held { ability: ability.clone(), origin }),
            _ => {
                let mut now = self[id].now.clone();
                self.change(&mut now, change, origin, narrowed.scope());
                self[id].now = now;
            }
        }
    }

    /// Rule 613.4c.
    fn apply_counters(&mut self) {
        for &id in &self.battlefield {
            let object = &mut self.objects[id.0 as usize];
            for &(kind, count) in &object.counters {
                let (power, toughness) = boost_of(kind).unwrap_or_default();
                object.now.base_power.get_or_insert(object.now.power);
                object.now.power = object.now.power.saturating_add(power.saturating_mul(count));
                object.now.toughness = object.now.toughness.saturating_add(toughness.saturating_mul(count));
            }
        }
    }

    /// `before` lists those that were not with their first controller.
    fn note_control_changes(&mut self, before: &[(ObjectId, PlayerId)]) {
        for id in self.battlefield.clone() {
            let last =
                before.iter().find(|(own, _)| *own == id).map_or(self[id].first_controller, |&(_, player)| player);
            if self[id].controller != last {
                self[id].status.insert(Status::NEW);
                self.remove_from_combat(id);
                self.strand_attackers_of(id, last);
                // Rule 701.54a. The layers have read the designation already.
                if self[id].designations.has(Designation::RingBearer) {
                    self[id].designations.remove(Designation::RingBearer);
                    self.invalidate();
                }
                self.layers.taken.push((id, last));
            }
        }
    }
}

fn gives_card_type(part: &LayerPart) -> bool {
    matches!(&part.change, Change::SetTypes(types) | Change::AddTypes(types) if !types.types.is_empty())
}

fn layers_of(parts: &[LayerPart]) -> u16 {
    parts.iter().fold(0, |layers, part| layers | 1 << part.layer as u16)
}

fn is_description(noun: &Noun) -> bool {
    match noun {
        Noun::And(parts) => parts.iter().all(is_description),
        noun => matches!(noun, Noun::Select(_)),
    }
}

/// What a counter such as "+1/+1" adds (122.1a).
fn boost_of(kind: Name) -> Option<(i32, i32)> {
    if kind == NAMES.plus_one {
        return Some((1, 1));
    }
    let (power, toughness) = kind.as_str().split_once('/')?;
    Some((power.parse().ok()?, toughness.parse().ok()?))
}
