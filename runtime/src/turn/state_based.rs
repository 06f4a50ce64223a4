//! State-based actions (704).

use cardc_ir::{CardType, Designation, Parameter, Supertype, Trigger, Verb, Zone, rules::Innate};

use crate::{
    Game, Kind, ObjectId, PlayerId,
    engine::Engine,
    events::Happening,
    state::{Daytime, Ids, NAMES, Presence, Status},
};

const POISONED: i32 = 10;
const CITY: usize = 10;

/// What is to happen to a permanent.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Graveyard,
    /// It has gone back to a controller who has left the game (800.4c).
    Exile,
    Destroy,
    Sacrifice,
    Unattach,
}

impl Game {
    /// Rules 704.5a to 704.5c, and 704.6c.
    fn has_lost(&self, player: PlayerId) -> bool {
        let seat = self.seat(player);
        seat.life <= 0 && !self.has_parameter(player.id(), &Parameter::SurvivesAtZeroLife)
            || seat.drew_from_nothing
            || self[player.id()].counters(NAMES.poison) >= POISONED
            || self.has_lost_to_a_commander(player)
    }

    fn fate(&self, id: ObjectId) -> Option<Fate> {
        let (object, now) = (&self[id], &self[id].now);
        let is_idle = |is_chapter: bool| {
            !self.has_trigger_waiting(id, |reaction| {
                !is_chapter || reaction.on.iter().any(|on| matches!(on, Trigger::Chapter(_)))
            })
        };
        let is_misplaced =
            object.attached_to.is_some_and(|host| now.is(CardType::Creature) || !self.can_attach(id, host));
        if now.is(CardType::Creature) && now.toughness <= 0
            || now.is(CardType::Planeswalker) && object.counters(NAMES.loyalty) == 0
            || now.is(CardType::Battle) && object.counters(NAMES.defense) == 0 && is_idle(false)
            || now.supertypes.has(Supertype::World) && self.is_outdated(id)
        {
            Some(Fate::Graveyard)
        } else if !self.is_playing(object.controller) {
            Some(Fate::Exile)
        } else if now.is(CardType::Creature)
            && (object.damage >= now.toughness || object.is(Status::DEATHTOUCHED))
            && (!now.is(CardType::Enchantment) || self.allows(&Happening::new(Verb::Destroy).what(id)).is_ok())
        {
            Some(Fate::Destroy)
        } else if !now.is(CardType::Enchantment) {
            is_misplaced.then_some(Fate::Unattach)
        } else if now.lists_subtype(NAMES.aura) && (is_misplaced || object.attached_to.is_none())
            || self.is_outdated(id)
        {
            Some(if object.memory().unbestowed.is_some() { Fate::Unattach } else { Fate::Graveyard })
        } else if now.lists_subtype(NAMES.saga)
            && self.final_chapter(id).is_some_and(|last| object.counters(NAMES.lore) >= last)
        {
            is_idle(true).then_some(Fate::Sacrifice)
        } else {
            is_misplaced.then_some(Fate::Unattach)
        }
    }

    /// Whether a newer world enchantment or Role pushes this one out (704.5k, 704.5y).
    fn is_outdated(&self, id: ObjectId) -> bool {
        let object = &self[id];
        let mut newer =
            self.battlefield.iter().map(|&other| &self[other]).filter(|other| other.timestamp > object.timestamp);
        if object.now.supertypes.has(Supertype::World) {
            let entry =
                |id| self.history.this_turn().iter().rfind(|event| event.result == Some(id)).map(|event| event.batch);
            let since = |id| self.copying_since(id).unwrap_or(self[id].timestamp);
            let is_rival = |&other: &ObjectId| {
                other != id
                    && self[other].now.supertypes.has(Supertype::World)
                    && (since(other) > since(id) || entry(id).is_some() && entry(id) == entry(other))
            };
            return self.battlefield.iter().any(is_rival);
        }
        object.now.lists_subtype(NAMES.role)
            && newer.any(|other| {
                other.now.lists_subtype(NAMES.role)
                    && (other.attached_to, other.controller) == (object.attached_to, object.controller)
            })
    }

    /// Ends pairs, bestowals and places in combat, none of which waits for state-based actions (506.4, 702.95e, 702.103f).
    pub(crate) fn end_what_has_ceased(&mut self) {
        if !self.layers.take_unreviewed() {
            return;
        }
        for place in 0..self.battlefield.len() {
            let id = self.battlefield[place];
            if !self[id].now.is(CardType::Creature) {
                self.remove_from_combat(id);
            }
            if self.combat.has_attack && self[id].now.types.only(&[CardType::Planeswalker, CardType::Battle]).is_empty()
            {
                self.strand_attackers_of(id, self[id].controller);
            }
            let is_parted = |partner: ObjectId| {
                !self[partner].is_creature()
                    || !self[id].is_creature()
                    || self[partner].controller != self[id].controller
            };
            if self[id].designations.has(Designation::Paired) && self[id].memory().partner.is_some_and(is_parted) {
                self.unpair(id);
            }
            if self[id].attached_to.is_some_and(|host| self[host].presence == Presence::Gone) {
                self.end_bestowal(id);
            }
        }
        self.refresh();
    }

    pub(crate) fn unpair(&mut self, id: ObjectId) {
        for own in self[id].memory().partner.into_iter().flat_map(|partner| [id, partner]).collect::<Ids>() {
            if self[own].is_here() {
                self[own].memory_mut().partner = None;
                self[own].designations.remove(Designation::Paired);
            }
            self.invalidate();
        }
    }
}

impl Engine<'_> {
    /// Performs all that apply, as one event. Returns whether anything changed.
    pub(super) fn check_state(&mut self) -> bool {
        let has_dungeons = !self.game.command.is_empty();
        if has_dungeons && self.complete_finished_dungeons() {
            return true;
        }
        if !self.game.layers.take_unchecked() {
            return false;
        }
        let before = self.game.now();
        self.game.end_what_has_ceased();
        let mut has_changed = self.keep_up_appearances();
        let game = &mut *self.game;
        for id in std::mem::take(&mut game.strays) {
            if game[id].is_here() {
                game.depart(id, None);
            }
        }
        game.refresh();

        let losers = game.players().filter(|&player| game.has_lost(player));
        let mut events: Vec<_> = losers.map(|player| Happening::new(Verb::Lose).by(player.id())).collect();
        game.seats.iter_mut().for_each(|seat| seat.drew_from_nothing = false);
        let mut fates: Vec<_> = game.battlefield.iter().filter_map(|&id| Some((id, game.fate(id)?))).collect();
        for id in self.break_legend_ties() {
            fates.retain(|&(other, _)| other != id);
            fates.push((id, Fate::Graveyard));
        }
        events.extend(self.recall_commanders());
        let game = &mut *self.game;
        for (id, fate) in fates {
            let about = |verb| Happening::new(verb).what(id);
            events.push(match fate {
                Fate::Graveyard => game.movement(id, Zone::Graveyard),
                Fate::Exile => game.movement(id, Zone::Exile),
                Fate::Destroy => about(Verb::Destroy),
                Fate::Sacrifice => about(Verb::Sacrifice).by(game[id].controller.id()),
                Fate::Unattach => {
                    let event = about(Verb::Unattach).to(game[id].attached_to);
                    has_changed |= game.end_bestowal(id);
                    event
                }
            });
        }
        game.battlefield.iter().for_each(|id| game.objects[id.0 as usize].status.remove(Status::DEATHTOUCHED));
        game.refresh();
        // What can't happen is not tried, or it would leave a notice at each priority.
        events.retain(|event| game.allows(event).is_ok());
        self.perform(events);
        self.cancel_counters();
        has_changed || self.game.now() != before
    }

    /// Rule 702.131b. It doesn't wait for state-based actions.
    pub fn ascend(&mut self) {
        for player in self.game.players() {
            let game = &*self.game;
            let is_due = game.battlefield.len() >= CITY
                && !game[player.id()].designations.has(Designation::CitysBlessing)
                && game.permanents_of(player).any(|id| game[id].now.has(Innate::Ascend))
                && game.permanents_of(player).count() >= CITY;
            if is_due {
                self.perform_one(Happening::new(Verb::Become(Designation::CitysBlessing)).what(player.id()));
            }
        }
    }

    /// Rule 704.5q.
    fn cancel_counters(&mut self) {
        let mut events = Vec::new();
        for &id in self.game.battlefield.iter().filter(|&&id| self.game[id].counters.len() > 1) {
            let pairs = self.game[id].counters(NAMES.plus_one).min(self.game[id].counters(NAMES.minus_one));
            events.extend(
                [NAMES.plus_one, NAMES.minus_one]
                    .map(|kind| Happening::new(Verb::RemoveCounters(Some(kind))).what(id).amount(pairs)),
            );
        }
        self.perform(events);
    }

    /// Rule 704.5j. Returns the permanents that their controllers don't keep.
    fn break_legend_ties(&mut self) -> Ids {
        let game = &*self.game;
        let is_bound = |&id: &ObjectId| {
            game[id].now.supertypes.has(Supertype::Legendary)
                && !game[id].now.text.names.is_empty()
                && [id, game[id].controller.id()]
                    .into_iter()
                    .all(|id| !game.has_parameter(id, &Parameter::NoLegendRule))
        };
        let mut legends: Vec<_> = game
            .battlefield
            .iter()
            .copied()
            .filter(is_bound)
            .map(|id| (game[id].controller, game[id].name(), id))
            .collect();
        legends.sort_unstable();
        let mut losers = Ids::new();
        for group in
            legends.chunk_by(|left, right| (left.0, left.1) == (right.0, right.1)).filter(|group| group.len() > 1)
        {
            let ids: Ids = group.iter().map(|&(.., id)| id).collect();
            let kept = self.pick_object(Kind::Objects.of(group[0].0, None), &ids);
            losers.extend(ids.into_iter().filter(|&id| Some(id) != kept));
        }
        losers
    }

    /// What keywords and designations make true as soon as it can be. Returns whether anything changed.
    fn keep_up_appearances(&mut self) -> bool {
        let watched =
            [Innate::Ascend, Innate::Daybound, Innate::Nightbound, Innate::StartEngines].into_iter().collect();
        let is_watched = |&id: &ObjectId| {
            let object = &self.game[id];
            object.now.text.summary.innate.meets(watched) || object.now.is(CardType::Battle)
        };
        let mut has_changed = false;
        for id in self.game.battlefield.iter().copied().filter(is_watched).collect::<Ids>() {
            let game = &mut *self.game;
            let (now, player) = (game[id].now.clone(), game[id].controller);
            let ascends = now.has(Innate::Ascend);
            if now.has(Innate::StartEngines) && game.seat(player).speed == 0 {
                game.start_engines(player);
                has_changed = true;
            }

            if ascends {
                self.ascend();
            }
            let is_unprotected = |protector: PlayerId| {
                !self.game.is_playing(protector) || protector == player && now.lists_subtype(NAMES.siege)
            };
            if now.is(CardType::Battle) && self.game[id].memory().protector.is_none_or(is_unprotected) {
                self.choose_protector(id);
            }
            if now.has(Innate::Daybound) || now.has(Innate::Nightbound) {
                // Rules 702.145d and 702.145g.
                let is_daybound = |&id: &ObjectId| self.game[id].now.has(Innate::Daybound);
                let usual = if self.game.battlefield.iter().any(is_daybound) { Daytime::Day } else { Daytime::Night };
                if self.game.daytime.is_none() || self.game.out_of_time().next().is_some() {
                    self.change_daytime(self.game.daytime.unwrap_or(usual));
                }
            }
        }
        has_changed
    }
}
