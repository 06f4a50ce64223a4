//! The verbs whose instruction is a procedure, and not just one event on the whiteboard.

use cardc_ir::{Change, Designation, Event, Name, Noun, Verb, rules::Layer};
use rand::RngExt;

use super::deeds::duration_of;
use crate::{
    Kind, ObjectId,
    engine::Engine,
    events::{Edited, Facts, Happening, Performed},
    query::Frame,
    state::{Daytime, Ids},
};

/// The most coins, dice or counters that one instruction may take one by one.
const MAX_THROWS: i32 = 10_000;

impl Engine<'_> {
    /// Rule 701.14.
    pub(super) fn fight(&mut self, events: &[Happening]) -> Performed {
        let pairs: Vec<(ObjectId, ObjectId)> = match events {
            [first, second] if first.player().is_some() => first.what.zip(second.what).into_iter().collect(),
            _ => events
                .iter()
                .filter(|fight| fight.player().is_none())
                .filter_map(|fight| fight.by.zip(fight.what))
                .collect(),
        };
        // One that fights itself deals twice its power, at once (701.14c).
        let sides = pairs.iter().flat_map(|&(first, second)| {
            [(first, second), (second, first)].into_iter().take(1 + usize::from(first != second))
        });
        let blows = sides.zip(events.iter().cycle()).flat_map(|((striker, victim), fight)| {
            let power = self.game[striker].now.power.saturating_mul(1 + i32::from(striker == victim));
            let damage = fight.part(Verb::Damage).by(striker).to(victim).amount(power);
            [fight.part(Verb::Fight).by(striker).what(victim), damage]
        });
        self.perform(blows.collect::<Vec<_>>())
    }

    /// Rule 119.5.
    pub(super) fn life_change(&self, cause: &Happening, player: ObjectId, total: i32) -> Option<Happening> {
        let change = total.saturating_sub(self.game.life(player.player()?));
        Some(
            cause
                .part(if change > 0 { Verb::GainLife } else { Verb::LoseLife })
                .by(player)
                .amount(change.saturating_abs()),
        )
    }

    /// Rule 701.12.
    pub(super) fn exchange_life(&mut self, events: &[Happening]) -> Performed {
        let [first, second] = events else { return Performed::stopped() };
        let change = |own: &Happening, other: &Happening| {
            self.life_change(own, own.what?, self.game.life(other.what?.player()?))
        };
        let changes: Vec<_> = [change(first, second), change(second, first)].into_iter().flatten().collect();
        if changes.iter().any(|change| self.game.allows(change).is_err()) {
            Performed::stopped()
        } else {
            self.perform(changes)
        }
    }

    pub(super) fn exchange_control(&mut self, events: Vec<Happening>, frame: &Frame) -> Performed {
        let permanents: Ids = events.iter().filter_map(|event| event.what).collect();
        let &[first, second] = permanents.as_slice() else { return Performed::stopped() };
        // Rule 701.12b.
        if self.game[first].controller == self.game[second].controller {
            return Performed::stopped();
        }
        for (permanent, player) in [(first, self.game[second].controller), (second, self.game[first].controller)] {
            let closure = Frame::new(frame.this, player, frame.ability.clone());
            self.game.change_for_good(permanent, Layer::Control, &[Change::Control(Noun::You)], closure);
        }
        Performed::done(events)
    }

    /// Has the player say of which kinds the counters are that an event takes.
    pub(super) fn name_counters(&mut self, event: &Happening, frame: &Frame) -> Vec<Happening> {
        let Some(id) = event.what else { return Vec::new() };
        let mut left = self.game[id].counters.clone();
        let mut taken: Vec<(Name, i32)> = Vec::new();
        if left.len() == 1 || event.amount >= self.game.available(event).unwrap_or(0) {
            taken.extend(left.drain(..).map(|(kind, count)| (kind, count.min(event.amount))));
        }
        for _ in 0..event.amount.min(MAX_THROWS) {
            let kinds: Vec<_> = left.iter().filter(|(_, count)| *count > 0).map(|&(kind, _)| kind).collect();
            let Some(kind) = self.pick_word(Kind::Value.of(event.player().unwrap_or(frame.you), frame.this), &kinds)
            else {
                break;
            };
            left.iter_mut().filter(|(own, _)| *own == kind).for_each(|(_, count)| *count -= 1);
            taken.push((kind, 1));
        }
        taken
            .into_iter()
            .map(|(kind, count)| event.part(Verb::RemoveCounters(Some(kind))).by(event.by).what(id).amount(count))
            .collect()
    }

    /// Rule 122.5.
    pub(super) fn move_counters(&mut self, transfers: &[Happening], frame: &Frame) -> Performed {
        let (mut batch, mut puts) = (Vec::new(), Vec::<Happening>::new());
        for transfer in transfers {
            let removals = match transfer.verb {
                Verb::MoveCounters(kind @ Some(_)) => {
                    let amount = transfer.amount.min(self.game.available(transfer).unwrap_or(0));
                    vec![transfer.part(Verb::RemoveCounters(kind)).by(transfer.by).what(transfer.what).amount(amount)]
                }
                _ => self.name_counters(transfer, frame),
            };
            for removal in removals {
                let Verb::RemoveCounters(kind) = removal.verb else { continue };
                let put = removal.part(Verb::PutCounters(kind)).by(removal.by).what(transfer.to).amount(removal.amount);
                if self.game.allows(&put).is_err() || self.game.allows(&removal).is_err() {
                    continue;
                }
                batch.push(removal);
                // What one permanent gets from several is one amount.
                match puts.iter_mut().find(|other| (&other.verb, other.what) == (&put.verb, put.what)) {
                    Some(earlier) => earlier.amount = earlier.amount.saturating_add(put.amount),
                    None => puts.push(put),
                }
            }
        }
        self.perform(batch.into_iter().chain(puts))
    }

    pub(super) fn designate(
        &mut self,
        designation: Designation,
        event: &Event,
        mut events: Vec<Happening>,
        frame: &Frame,
    ) -> Performed {
        // A player may be named as the one who becomes it.
        events.iter_mut().for_each(|event| event.what = event.what.or(event.by));
        if designation == Designation::Paired {
            let [Some(first), Some(second)] = [0, 1].map(|place| events.get(place).and_then(|event| event.what)) else {
                return Performed::stopped();
            };
            self.game[first].memory_mut().partner = Some(second);
            self.game[second].memory_mut().partner = Some(first);
        }
        events.retain(|event| {
            designation != Designation::Monarch
                || event.what.is_some_and(|id| !self.game[id].designations.has(designation))
        });
        let performed = self.perform(events);
        for done in performed.happened.iter().filter(|done| done.verb == event.verb) {
            if let Some(id) = done.what {
                self.game.install_designation(id, designation, done.player().unwrap_or(frame.you), duration_of(event));
            }
        }
        performed
    }

    pub(super) fn unlock(&mut self, mut event: Happening, names_its_door: bool, frame: &Frame) -> Performed {
        let Some(room) = event.what else { return Performed::stopped() };
        let locked = self.game.locked_doors(room);
        if !names_its_door {
            let name = |&door: &i32| self.game[room].room().map(|card| card.face(u8::from(door > 1)).name());
            let names: Vec<_> = locked.iter().filter_map(name).collect();
            let chosen = self.pick_word(Kind::Value.of(event.player().unwrap_or(frame.you), frame.this), &names);
            event.amount =
                locked.iter().zip(names).find(|(_, name)| Some(*name) == chosen).map_or(0, |(&door, _)| door);
        }
        if !locked.contains(&event.amount) {
            return Performed::stopped();
        }
        let completion = (locked.len() == 1).then(|| event.part(Verb::FullyUnlock).by(event.by).what(room));
        self.perform([event].into_iter().chain(completion))
    }

    /// Rule 731.1a: it is an event only when one follows the other.
    pub fn change_daytime(&mut self, daytime: Daytime) -> Performed {
        let verb = if daytime == Daytime::Day { Verb::BecomeDay } else { Verb::BecomeNight };
        let last = self.game.daytime.replace(daytime);
        self.game.invalidate();
        self.game.refresh();
        let turns = self.game.out_of_time().map(|id| Happening::new(Verb::Transform).what(id));
        let batch: Vec<_> =
            last.filter(|&last| last != daytime).map(|_| Happening::new(verb)).into_iter().chain(turns).collect();
        self.perform(batch)
    }

    /// Flips coins or rolls dice. The amount of each event is its result.
    pub fn throw(&mut self, event: Happening) -> Performed {
        let Edited::Kept(event) = self.edit(event) else { return Performed::default() };
        let mut throws = Vec::new();
        for _ in 0..event.amount.min(MAX_THROWS) {
            let (amount, facts) = match event.verb {
                Verb::Roll(sides) => {
                    (self.game.rng.random_range(1..=i32::from(sides.unwrap_or(6).max(1))), Facts::empty())
                }
                _ if self.game.rng.random() => (1, Facts::WON),
                _ => (0, Facts::empty()),
            };
            throws.push(event.clone().amount(amount).with(facts | Facts::EDITED));
        }
        if event.verb == Verb::FlipCoin { self.each(throws, Self::perform_one) } else { self.perform(throws) }
    }
}
