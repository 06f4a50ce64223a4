//! Entering the battlefield: one event that carries the permanent to be (614.12).

use cardc_ir::{
    CardType, Trigger, Verb, Zone,
    rules::{Agenda, Innate},
};

use super::{Edited, Facts, Happening, Place};
use crate::{
    Card, Game, Kind, ObjectId, PlayerId,
    continuous::{Board, Topic, inherent},
    engine::Engine,
    state::{Daytime, Held, Ids, NAMES, Nature, Object, Presence, Status},
};

impl Game {
    /// The event of putting this onto the battlefield under this player's control.
    pub(crate) fn entry(&mut self, id: ObjectId, controller: PlayerId) -> Happening {
        let event = self.movement(id, Zone::Battlefield);
        event.result.into_iter().for_each(|permanent| self[permanent].set_controller(controller));
        event
    }

    pub(crate) fn is_entering(&self, id: ObjectId) -> bool {
        self[id].presence == Presence::Pending && self[id].zone == Zone::Battlefield
    }

    pub(super) fn pending_permanent(&mut self, id: ObjectId) -> ObjectId {
        let is_spell = self[id].zone == Zone::Stack;
        if is_spell {
            self.carry_effects_over(id);
        }
        let old = &self[id];
        let base = match &old.card {
            Some(card) if !is_spell && old.nature == Nature::Card => card.face(0),
            _ => &old.base,
        };
        // A copy of a permanent spell becomes a token (608.3f).
        let nature = if old.nature == Nature::Copy { Nature::Token } else { old.nature.clone() };
        let mut permanent = Object::new(nature, base.clone(), old.owner, Zone::Battlefield);
        permanent.card.clone_from(&old.card);
        permanent.previous = Some(id);
        self.pass_on_command(id, &mut permanent);
        if is_spell {
            permanent.face = old.face;
            permanent.status = old.status & (Status::FACE_DOWN | Status::OVERWRITTEN);
            let (memory, spell) = (permanent.memory_mut(), old.memory());
            (memory.cast, memory.links) = (spell.cast.clone(), spell.links.clone());
            (memory.mask, memory.unbestowed) = (spell.mask.clone(), spell.unbestowed.clone());
            permanent.reset();
        }

        self.add(permanent)
    }

    /// Rule 702.145b. What counts is whether it would have daybound on the battlefield (614.12).
    pub(super) fn turn_for_night(&mut self, permanent: ObjectId) {
        if self.daytime == Some(Daytime::Night) && self[permanent].card.as_ref().is_some_and(Card::is_double_faced) {
            self.preview(permanent);
            let is_daybound = self[permanent].now.has(Innate::Daybound);
            self[permanent].reset();
            if is_daybound {
                self[permanent].turn_to(1);
            }
        }
    }

    pub(super) fn arrive(&mut self, old: ObjectId, permanent: ObjectId) {
        if old != permanent {
            self.depart(old, Some(permanent));
        }
        let object = &mut self[permanent];
        object.status.insert(Status::NEW);
        object.controller = object.first_controller;
        self.place(permanent, Place::Top);
        if self[permanent].now.is(CardType::Creature) {
            self.enter_combat(permanent);
        }
    }

    /// What enters attacking may be a creature only once it has the counters that it enters with (508.4).
    pub(super) fn enter_combat(&mut self, permanent: ObjectId) {
        if !self[permanent].is(Status::ATTACKING)
            && let Some(defender) = self[permanent].defender.take()
        {
            self.join_attack(permanent, defender);
        }
    }

    /// Rule 714.2d.
    pub(crate) fn final_chapter(&self, id: ObjectId) -> Option<i32> {
        let triggers = self[id].now.text.rules().flat_map(|rule| match &rule.agenda {
            Agenda::Trigger(reaction) => reaction.on.as_slice(),
            _ => &[],
        });
        triggers
            .filter_map(|trigger| if let Trigger::Chapter(number) = trigger { Some(i32::from(*number)) } else { None })
            .max()
    }
}

impl Engine<'_> {
    /// Permanents that enter at once make all their choices, and then what they chose is sacrificed at once (614.12b). False if
    /// one of them can't enter.
    pub(super) fn edit_entries_together(&mut self, batch: &mut smallvec::SmallVec<[Happening; 1]>) -> bool {
        let chooses =
            |entry: &&Happening| entry.result.is_some_and(|id| self.game[id].now.has_rules_on(Board::Rewrite));
        if batch.iter().filter(chooses).count() < 2 {
            return true;
        }
        let (outer, mut are_allowed) = (self.game.offerings.replace(Vec::new()), true);
        for entry in std::mem::take(batch) {
            match self.edit_anew(entry) {
                Edited::Kept(entry) => batch.push(entry.with(Facts::EDITED)),
                Edited::Replaced => {}
                Edited::Stopped => are_allowed = false,
            }
        }
        let offerings = std::mem::replace(&mut self.game.offerings, outer);
        self.perform(offerings.unwrap_or_default());
        are_allowed
    }

    /// Sets these sacrifices aside until all the permanents have chosen.
    pub fn promise(&mut self, mut sacrifices: Vec<Happening>) -> super::Performed {
        sacrifices.retain(|sacrifice| self.game.allows(sacrifice).is_ok());
        self.game.offerings.get_or_insert_default().extend_from_slice(&sacrifices);
        super::Performed::done(sacrifices)
    }

    /// Edits an event that no rule has seen yet, with its permanent on the face that the time of day calls for.
    pub(super) fn edit_anew(&mut self, event: Happening) -> Edited {
        if let Some(permanent) =
            event.result.filter(|&id| self.game.is_entering(id) && !event.facts.contains(Facts::EDITED))
        {
            self.game.turn_for_night(permanent);
        }
        self.edit(event)
    }

    pub(super) fn unfold_entry(&mut self, mut event: Happening, kept: &mut Vec<Happening>) {
        let Some(permanent) = event.result else { return };
        // What it is without its counters decides which it gets by itself (306.5b).
        let has_counters = event.detail.as_ref().is_some_and(|detail| !detail.counters.is_empty());
        if has_counters
            || !self.game.installed.is_empty()
            || !self.game[permanent].now.types.only(&[CardType::Enchantment, CardType::Planeswalker]).is_empty()
        {
            self.game.preview(permanent);
        }
        let object = &self.game[permanent];
        // Rules 400.4a and 712.14a.
        let is_cast_door = event.from == Some(Zone::Stack) && object.room().is_some();
        let has_no_such_face =
            object.face > 0 && !is_cast_door && !object.card.as_ref().is_some_and(Card::is_double_faced);
        if !object.copiable().is_permanent_type() || has_no_such_face || !self.choose_host(permanent, &mut event) {
            return kept.extend((event.destination != Some(Zone::Battlefield)).then_some(event));
        }
        let mut counters = event.detail.as_mut().map(|detail| std::mem::take(&mut detail.counters)).unwrap_or_default();
        self.add_inherent_counters(permanent, &mut counters);
        self.choose_protector(permanent);
        if event.facts.contains(Facts::ANY_DEFENDER) {
            self.choose_defender(permanent);
        }
        if !counters.is_empty() && self.game.has_rules(Board::Rewrite, Topic::Counters) {
            self.game.preview(permanent);
        }
        let object = &self.game[permanent];
        let player = object.controller.id();
        let part = |verb| event.part(verb).by(player).what(permanent);
        let tribute = event.detail.as_ref().and_then(|detail| detail.placer);
        let placer = |kind| tribute.filter(|&(_, (own, _))| own == kind).map_or(player, |(placer, _)| placer);
        let own_share = tribute.and_then(|(_, (kind, count))| {
            counters.iter().find(|&&(own, all)| own == kind && all > count).map(|&(_, all)| (kind, all - count))
        });
        let mut parts: Vec<_> = counters
            .into_iter()
            .map(|(kind, count)| part(Verb::PutCounters(Some(kind))).by(placer(kind)).amount(count))
            .collect();
        parts.iter_mut().for_each(|part| part.cause = part.cause.or(Some(permanent)));
        parts.extend(object.attached_to.map(|host| part(Verb::Attach).to(host).with(Facts::EDITED)));
        if object.room().is_some() {
            let was_cast = event.from == Some(Zone::Stack) && object.memory().room.is_none();
            parts.extend(was_cast.then(|| part(Verb::Unlock).amount(i32::from(object.face) + 1)));
            self.game.furnish_room(permanent);
        }
        kept.push(event);
        parts.into_iter().for_each(|part| self.admit_part_of_entry(part, permanent, kept));
        // Counters of one kind are one event for replacement effects, but each player puts on their own (122.6a).
        if let Some((kind, share)) = own_share
            && let Some(joint) =
                kept.iter_mut().rfind(|part| part.what == Some(permanent) && part.verb == Verb::PutCounters(Some(kind)))
            && joint.amount > share
        {
            joint.amount -= share;
            let own = joint.clone().by(player).amount(share);
            kept.push(own);
        }
    }

    /// Compleated takes loyalty counters away before or after the other replacement effects (702.150a).
    fn admit_part_of_entry(&mut self, mut part: Happening, permanent: ObjectId, kept: &mut Vec<Happening>) {
        let (object, loyalty) = (&self.game[permanent], Verb::PutCounters(Some(NAMES.loyalty)));
        let is_compleated = part.verb == loyalty && object.now.has(Innate::Compleated);
        let fewer = if is_compleated { object.memory().cast.phyrexian_life } else { 0 };
        let comes_last = fewer > 0 && self.prefers_others_first(&part, permanent);
        part.amount -= if comes_last { 0 } else { fewer };
        self.admit(part, kept);
        if comes_last
            && let Some(place) = kept.iter().rposition(|part| part.verb == loyalty && part.what == Some(permanent))
        {
            kept[place].amount -= fewer;
            if kept[place].is_void() {
                kept.remove(place);
            }
        }
    }

    /// Permanents that enter at once get their timestamps in turn order, each player's as they choose (613.7m).
    pub(super) fn order_timestamps(&mut self, events: &[Happening]) {
        let arrivals =
            events.iter().filter(|event| event.destination == Some(Zone::Battlefield)).filter_map(|event| event.result);
        let arrivals: Ids =
            arrivals.filter(|&id| self.game[id].is_here() && self.game[id].now.has_rules_on(Board::Modify)).collect();
        if arrivals.iter().all(|&id| {
            self.game[id].name() == self.game[arrivals[0]].name()
                && self.game[id].controller == self.game[arrivals[0]].controller
        }) {
            return;
        }
        for player in self.game.turn_order() {
            let own: Ids = arrivals.iter().copied().filter(|&id| self.game[id].controller == player).collect();
            let order = if own.len() > 1 {
                self.pick_order(Kind::TwinOrder.of(player, None), &crate::engine::choices(&own))
            } else {
                (0..own.len()).collect()
            };
            for place in order {
                self.game[own[place]].timestamp = self.game.tick();
            }
        }
    }

    /// Rules 306.5b, 310.4b and 714.3a. Counters of one kind are put on together.
    fn add_inherent_counters(&mut self, permanent: ObjectId, counters: &mut Vec<(cardc_ir::Name, i32)>) {
        let object = &self.game[permanent];
        let (now, player) = (object.now.clone(), object.controller);
        if now.is(CardType::Planeswalker) {
            counters.push((NAMES.loyalty, now.text.loyalty));
        }
        if now.is(CardType::Battle) {
            counters.push((NAMES.defense, now.text.defense));
        }
        if now.lists_subtype(NAMES.saga)
            && let Some(last) = self.game.final_chapter(permanent)
        {
            let prompt = Kind::Number.of(player, permanent);
            counters.push((
                NAMES.lore,
                if now.has(Innate::ReadAhead) { self.pick_number(prompt, 1, last.max(1), &[], 1) } else { 1 },
            ));
        }
        counters.sort_by_key(|&(kind, _)| kind);
        counters.dedup_by(|(kind, count), (first, total)| {
            *total = total.saturating_add(if kind == first { *count } else { 0 });
            kind == first
        });
    }

    /// Rules 506.3a and 508.4.
    fn choose_defender(&mut self, permanent: ObjectId) {
        self.game.preview(permanent);
        let (object, options) = (&self.game[permanent], self.game.attackable());
        if object.now.is(CardType::Creature) && options.len() > 1 {
            self.game[permanent].defender = self.pick_object(Kind::Objects.of(object.controller, permanent), &options);
        }
    }

    /// Rule 310.11a.
    pub fn choose_protector(&mut self, battle: ObjectId) {
        let object = &self.game[battle];
        if !object.now.is(CardType::Battle) {
            return;
        }
        let (player, is_siege) = (object.controller, object.now.lists_subtype(NAMES.siege));
        let options: Ids = if is_siege {
            self.game.opponents(player).map(PlayerId::id).collect()
        } else {
            [player.id()].into_iter().collect()
        };
        let protector = self.pick_object(Kind::Objects.of(player, battle), &options).and_then(ObjectId::player);
        let object = &mut self.game[battle];
        // A copy of a Siege has the ability already.
        if is_siege && object.base.text.abilities.iter().all(|held| held.ability != inherent::siege()) {
            object.base.gain(Held::printed(&inherent::siege()));
        }
        object.memory_mut().protector = protector;
    }

    /// False if an Aura has nothing that it could enchant, and so doesn't enter (303.4f, 303.4g).
    fn choose_host(&mut self, permanent: ObjectId, event: &mut Happening) -> bool {
        let object = &self.game[permanent];
        let (is_aura, player) = (object.now.lists_subtype(NAMES.aura), object.controller);
        let host = match object.attached_to {
            Some(host) => Some(host).filter(|&host| self.game.can_attach(permanent, host)),
            None if is_aura => {
                let options = self.game.possible_hosts(permanent);
                self.pick_object(Kind::Objects.of(player, permanent), &options)
            }
            None => None,
        };
        self.game[permanent].attached_to = host;
        if is_aura && host.is_none() && event.from == Some(Zone::Stack) {
            self.game.aim(event, Zone::Graveyard);
        }
        host.is_some() || !is_aura
    }
}
