//! Shields, which prevent or divert an amount of damage over several events (615.7).

use cardc_ir::{
    Amendment, Verb,
    rules::{Agenda, Op},
};

use super::Happening;
use crate::{
    Game, Kind,
    continuous::{Board, Holder, Topic},
    engine::Engine,
    state::Ids,
};

/// A shield that is too small for the damage that is dealt at once, by several sources or to several recipients.
struct Shortfall {
    shield: Holder,
    left: i32,
    /// Places in the batch.
    blows: Vec<usize>,
}

impl Game {
    /// Uses up to `most` of the shield that is being applied to the event, which began at this size.
    pub(super) fn draw_on_shield(&mut self, event: &Happening, size: i32, most: i32) -> i32 {
        let holder = event.applied().last().map(|key| key.slot.holder);
        let mut shares = event.detail.iter().flat_map(|detail| &detail.shield_shares);
        let reserved = shares.find(|(shield, _)| Some(*shield) == holder).map_or(0, |&(_, reserved)| reserved);
        let Some(installed) = holder.and_then(|holder| self.installed_mut(holder)) else { return size.min(most) };
        let left = installed.shield.get_or_insert(size);
        let used = most.min(*left - reserved).max(0);
        *left -= used;
        used
    }

    fn shortfalls(&self, batch: &[Happening]) -> Vec<Shortfall> {
        let shortfalls = self.rules(Board::Rewrite, Topic::Damage).filter_map(|active| {
            let (Agenda::Rewrite { on, ops, .. }, Holder::Installed(id)) = (&active.rule.agenda, active.slot.holder)
            else {
                return None;
            };
            let Some(Op::Amend(Amendment::Shield { amount, .. } | Amendment::Divert { amount, .. })) = ops.first()
            else {
                return None;
            };
            let left = self.installed(id)?.shield.unwrap_or_else(|| self.amount(amount, active.scope));
            let blows: Vec<_> =
                (0..batch.len()).filter(|&place| self.matches(on, &batch[place], active.scope)).collect();
            let (first, total) =
                (&batch[*blows.first()?], blows.iter().map(|&place| batch[place].amount).fold(0, i32::saturating_add));
            let is_choice = blows.iter().any(|&place| (batch[place].by, batch[place].to) != (first.by, first.to));
            (is_choice && total > left).then_some(Shortfall { shield: active.slot.holder, left, blows })
        });
        shortfalls.collect()
    }
}

impl Engine<'_> {
    /// Has the shielded player, or the permanent's controller, say whose damage each shield stops.
    pub(super) fn share_out_shields(&mut self, batch: &mut [Happening]) {
        if batch.iter().filter(|event| event.verb == Verb::Damage).count() < 2 {
            return;
        }
        let mut unclaimed: Vec<_> = batch.iter().map(|event| event.amount).collect();
        for Shortfall { shield, left, blows } in self.game.shortfalls(batch) {
            let Some(victim) = batch[blows[0]].to else { continue };
            let has_one_victim = blows.iter().all(|&place| batch[place].to == Some(victim));
            let among: Ids = blows
                .iter()
                .filter_map(|&place| if has_one_victim { batch[place].by } else { batch[place].to })
                .collect();
            let limits: Vec<_> = blows.iter().map(|&place| unclaimed[place]).collect();
            let in_order = limits.iter().scan(left, |left, &limit| {
                let share = limit.min(*left);
                *left -= share;
                Some(share)
            });

            let shares =
                self.divide(Kind::Shield.of(self.game[victim].controller, victim), &among, in_order.collect(), &|_| {
                    true
                });
            blows.iter().zip(&shares).for_each(|(&place, share)| unclaimed[place] = (unclaimed[place] - share).max(0));
            blows
                .iter()
                .zip(shares)
                .for_each(|(&place, share)| batch[place].detail_mut().shield_shares.push((shield, share)));
        }
        // Damage with a share is edited first, so that what it turns out not to need is left for the rest.
        batch.sort_by_key(|event| {
            event.detail.iter().flat_map(|detail| &detail.shield_shares).all(|&(_, share)| share == 0)
        });
        let mut later = rustc_hash::FxHashMap::<Holder, i32>::default();
        for (shield, share) in
            batch.iter_mut().rev().flat_map(|event| &mut event.detail).flat_map(|detail| &mut detail.shield_shares)
        {
            let reserved = later.entry(*shield).or_default();
            (*share, *reserved) = (*reserved, *reserved + *share);
        }
    }
}
