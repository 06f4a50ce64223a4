//! The results of damage (120.3).

use cardc_ir::{CardType, Verb, rules::Innate};

use super::{Facts, Happening};
use crate::{
    Game,
    engine::Engine,
    state::{NAMES, Status},
};

impl Engine<'_> {
    pub(super) fn unfold_damage(&mut self, mut damage: Happening, kept: &mut Vec<Happening>) {
        let (Some(source), Some(victim)) = (damage.by, damage.to) else { return };
        // Of a permanent with several of these types, the greatest excess counts (120.4a).
        let kinds = [CardType::Creature, CardType::Planeswalker, CardType::Battle]
            .into_iter()
            .filter(|&kind| self.game[victim].now.is(kind));
        let lethal = kinds.map(|kind| self.game.lethal(source, (victim, kind), kept)).min();
        damage.excess = lethal.map_or(0, |lethal| damage.amount.saturating_sub(lethal).max(0));
        let (source, object) = (&self.game[source], &self.game[victim].now);
        let counters = |verb: Verb| damage.part(verb).by(source.controller.id()).what(victim).amount(damage.amount);
        let mut results = Vec::new();
        if victim.is_player() {
            results.push(match source.now.has(Innate::Infect) {
                true => counters(Verb::PutCounters(Some(NAMES.poison))),
                false => damage.part(Verb::LoseLife).by(victim).amount(damage.amount),
            });
            if damage.facts.contains(Facts::COMBAT) && source.now.text.summary.toxic > 0 {
                results.push(counters(Verb::PutCounters(Some(NAMES.poison))).amount(source.now.text.summary.toxic));
            }
        }
        for (card_type, kind) in [(CardType::Planeswalker, NAMES.loyalty), (CardType::Battle, NAMES.defense)] {
            results.extend(object.is(card_type).then(|| counters(Verb::RemoveCounters(Some(kind)))));
        }
        if object.is(CardType::Creature) && withers(&source.now) {
            results.push(counters(Verb::PutCounters(Some(NAMES.minus_one))));
        }
        // These are results of damage, and not of the effect that dealt it.
        results.iter_mut().for_each(|result| result.cause = result.cause.filter(|_| result.verb == Verb::LoseLife));
        kept.push(damage);
        results.into_iter().for_each(|result| _ = self.admit(result, kept));
    }

    /// Each source with lifelink is one gain of life, however many it dealt damage to (702.15e).
    pub(super) fn add_lifelink(&mut self, kept: &mut Vec<Happening>) {
        let mut gains: Vec<Happening> = Vec::new();
        for damage in kept.iter().filter(|event| event.verb == Verb::Damage) {
            let Some(source) = damage.by.filter(|&id| self.game[id].now.has(Innate::Lifelink)) else { continue };
            match gains.iter_mut().find(|gain| gain.what == damage.by) {
                Some(gain) => gain.amount = gain.amount.saturating_add(damage.amount),
                None => {
                    let player = self.game[source].controller.id();
                    gains.push(damage.part(Verb::GainLife).by(player).what(source).amount(damage.amount));
                }
            }
        }
        gains.into_iter().for_each(|gain| _ = self.admit(gain, kept));
    }
}

fn withers(source: &crate::state::Characteristics) -> bool {
    source.has(Innate::Infect) || source.has(Innate::Wither)
}

impl Game {
    /// The damage from this source that would be lethal, after the rest of its batch (120.4a, 702.2c, 702.19b).
    pub(crate) fn lethal(
        &self,
        source: crate::ObjectId,
        (victim, kind): (crate::ObjectId, CardType),
        batch: &[Happening],
    ) -> i32 {
        let object = &self[victim];
        let is_deadly = |id| kind == CardType::Creature && self[id].now.has(Innate::Deathtouch);
        let mut left = match kind {
            CardType::Planeswalker => object.counters(NAMES.loyalty),
            CardType::Battle => object.counters(NAMES.defense),
            _ => object.now.toughness.saturating_sub(object.damage),
        };
        for damage in
            batch.iter().filter(|event| event.verb == Verb::Damage && event.to == Some(victim) && event.amount > 0)
        {
            left = if damage.by.is_some_and(is_deadly) { 0 } else { left.saturating_sub(damage.amount) };
        }
        left.clamp(0, if is_deadly(source) { 1 } else { i32::MAX })
    }

    pub(super) fn mark_damage(&mut self, damage: &Happening) {
        let (Some(source), Some(victim)) = (damage.by, damage.to) else { return };
        if let Some(player) = victim.player().filter(|_| damage.facts.contains(Facts::COMBAT)) {
            self.count_commander_damage(source, player, damage.amount);
        }
        if self[victim].is_creature() {
            if !withers(&self[source].now) {
                self[victim].damage = self[victim].damage.saturating_add(damage.amount);
            }
            if self[source].now.has(Innate::Deathtouch) {
                self[victim].status.insert(Status::DEATHTOUCHED);
            }
        }
    }
}

/// Each source that damages a permanent at once has dealt it the excess of them all (120.10).
pub(super) fn share_excess(batch: &mut [Happening]) {
    if batch.iter().all(|event| event.excess == 0) {
        return;
    }
    let mut totals = rustc_hash::FxHashMap::<_, i32>::default();
    for event in batch.iter().filter(|event| event.excess > 0) {
        totals.entry(event.to).and_modify(|total| *total = total.saturating_add(event.excess)).or_insert(event.excess);
    }
    for damage in batch.iter_mut().filter(|event| event.verb == Verb::Damage) {
        damage.excess = totals.get(&damage.to).copied().unwrap_or(0);
    }
}

/// The excess damage that these events dealt, counted once for each permanent.
pub(crate) fn total_excess<'a>(events: impl IntoIterator<Item = &'a Happening>) -> i32 {
    let by_victim: rustc_hash::FxHashMap<_, _> =
        events.into_iter().filter(|event| event.excess > 0).map(|event| (event.to, event.excess)).collect();
    by_victim.into_values().fold(0, i32::saturating_add)
}
