//! Zone changes. All of them end in [`Game::depart`] and [`Game::place`].

use cardc_ir::{Link, Verb, Zone};

use super::{Facts, Happening, Place};
use crate::{
    Game, ObjectId,
    engine::Engine,
    query::Value,
    state::{Ids, Nature, Object, Presence, Status},
};

impl Game {
    /// The event of moving this object. A permanent enters under its owner's control.
    pub(crate) fn movement(&mut self, id: ObjectId, zone: Zone) -> Happening {
        let mut event = Happening::new(Verb::Move).what(id);
        self.aim(&mut event, zone);
        event
    }

    /// Sets where the event takes its object.
    pub(crate) fn aim(&mut self, event: &mut Happening, zone: Zone) {
        let zone = event.what.map_or(zone, |id| self.zone_open_to(id, zone));
        event.destination = Some(zone);
        let Some(id) = event.what else { return };
        // A token that is being created is the permanent to be.
        let is_new = self[id].presence == Presence::Pending;
        event.from = (!is_new).then_some(self[id].zone);
        if event.verb == Verb::Move {
            event.to = Some(self[id].owner.id());
            event.result = match zone {
                Zone::Battlefield if is_new => Some(id),
                Zone::Battlefield => event.result.or_else(|| Some(self.pending_permanent(id))),
                _ => None,
            };
        }
    }

    /// Moves an object to a zone other than the battlefield, with no event.
    pub(crate) fn relocate(&mut self, id: ObjectId, zone: Zone, place: Place) -> ObjectId {
        let old = &self[id];
        let printed = old.card.as_ref().filter(|_| old.nature == Nature::Card).map_or(&old.base, |card| card.whole());
        let mut object = Object::new(old.nature.clone(), printed.clone(), old.owner, zone);
        object.card.clone_from(&old.card);
        object.previous = Some(id);
        self.pass_on_command(id, &mut object);
        let new = self.add(object);
        self.depart(id, Some(new));
        self.place(new, place);
        self.scatter(id, zone, place);
        new
    }

    /// Takes an object out of its zone, and leaves it as its last known information.
    pub(crate) fn depart(&mut self, id: ObjectId, next: Option<ObjectId>) {
        let (zone, owner) = (self[id].zone, self[id].owner);
        let list =
            if self[id].presence == Presence::PhasedOut { &mut self.phased_out } else { self.zone_mut(zone, owner) };
        if let Some(place) = list.iter().rposition(|&other| other == id) {
            list.remove(place);
        }
        if zone == Zone::Battlefield {
            self.invalidate();
        } else {
            self.touch_zones(id);
            self.index.bearers.retain(|&bearer| bearer != id);
        }
        (self[id].presence, self[id].next) = (Presence::Gone, next);
    }

    /// Puts a pending object into its zone.
    pub(crate) fn place(&mut self, id: ObjectId, place: Place) {
        (self[id].presence, self[id].timestamp) = (Presence::Here, self.tick());
        let (zone, owner) = (self[id].zone, self[id].owner);
        let list = self.zone_mut(zone, owner);
        match place {
            Place::Bottom if zone == Zone::Library => list.insert(0, id),
            Place::Nth(depth) if zone == Zone::Library => {
                list.insert((list.len() + 1).saturating_sub(depth.max(1).into()), id);
            }
            _ => list.push(id),
        }
        if zone == Zone::Battlefield {
            return self.invalidate();
        }
        let object = &mut self[id];
        if object.is_ability() {
            return self.touch();
        }
        // A preview may have left it changed, and the layers reset only what they changed themselves.
        object.reset();
        let is_stray = matches!((&object.nature, zone), (Nature::Token, _))
            || object.nature == Nature::Copy && zone != Zone::Stack;
        if object.now.text.summary.zones.has(zone) {
            self.index.bearers.push(id);
        }
        self.strays.extend(is_stray.then_some(id));
        self.touch_zones(id);
    }

    /// Moves a card within its library, which is no zone change.
    pub(crate) fn rearrange(&mut self, id: ObjectId, place: Place) {
        let library = &mut self.seats[usize::from(self.objects[id.0 as usize].owner.0)].library;
        library.retain(|&other| other != id);
        let index = match place {
            Place::Top | Place::Shuffled => library.len(),
            Place::Bottom => 0,
            Place::Nth(depth) => (library.len() + 1).saturating_sub(depth.max(1).into()),
        };
        library.insert(index, id);
        self.touch();
    }

    /// Whether it moves a spell that is exiled instead, by the terms on which it was cast.
    pub(super) fn is_exiled_instead(&self, event: &Happening) -> bool {
        let Some(spell) = event.what.filter(|&id| event.verb == Verb::Move && self[id].zone == Zone::Stack) else {
            return false;
        };
        let cast = &self[spell].memory().cast;
        // A keyword such as flashback exiles it from wherever it would go (702.34a).
        match event.destination {
            Some(Zone::Graveyard) => cast.is_exiled_after,
            Some(Zone::Hand | Zone::Library) => cast.is_exiled_after && cast.is_exiled_by_keyword,
            _ => false,
        }
    }

    pub(super) fn remember_attachments(&mut self, events: &[Happening]) {
        for event in events.iter().filter(|event| event.verb == Verb::Move && event.from == Some(Zone::Battlefield)) {
            let Some(host) = event.what else { continue };
            let attachments: Ids = self.attachments(host).collect();
            if !attachments.is_empty() {
                self[host].memory_mut().last_attachments_as =
                    attachments.iter().map(|&id| self[id].now.clone()).collect();
                self[host].memory_mut().last_attachments = attachments;
            }
        }
    }

    pub(super) fn apply_move(&mut self, event: &mut Happening) {
        let (Some(id), Some(zone)) = (event.what, event.destination) else { return };
        if self[id].presence == Presence::Gone {
            return;
        }
        match event.result {
            Some(permanent) if zone == Zone::Battlefield => return self.arrive(id, permanent),
            Some(spell) if zone == Zone::Stack => {
                self.depart(id, Some(spell));
                return self.place(spell, Place::Top);
            }
            _ => {}
        }
        if self[id].is_ability() {
            return self.depart(id, None);
        }
        let new = match event.detail.as_ref().and_then(|detail| detail.diverted_from) {
            Some((usual, place)) if zone == Zone::Command && self[id].is_merged() => {
                self.split_off_commanders(id, usual, place)
            }
            _ => self.relocate(id, zone, event.place),
        };
        event.result = Some(new);
        // All the cards of a merged permanent go the same way (730.3d).
        let cards: Ids = std::iter::once(new).chain(self[id].memory().scattered.iter().copied()).collect();
        for &card in &cards {
            if event.facts.contains(Facts::FACE_DOWN) {
                self[card].status.insert(Status::FACE_DOWN);
                self[card].memory_mut().pile = Some((event.batch, event.by));
                self[card].reset();
            }
            let counters = event.detail.iter().flat_map(|detail| &detail.counters);
            counters.for_each(|&(kind, count)| self.change_counters(card, kind, count));
        }
        if let Some(exiler) =
            event.detail.as_ref().and_then(|detail| detail.exiled_with).filter(|_| zone == Zone::Exile)
        {
            self.link(crate::query::Scope::new(exiler, self[exiler].controller), Link::Exiled, Value::of(cards));
        }
    }
}

impl Engine<'_> {
    /// An event such as destroying holds the move of its object.
    pub(super) fn unfold_departure(&mut self, mut event: Happening, usual: Zone, kept: &mut Vec<Happening>) {
        let zone = event.destination.unwrap_or(usual);
        self.game.aim(&mut event, zone);
        let mut movement = Happening { verb: Verb::Move, ..event.clone() };
        movement.facts.remove(Facts::EDITED);
        self.game.aim(&mut movement, zone);
        kept.push(event);
        self.admit(movement, kept);
    }

    pub(super) fn unfold_draw(&mut self, event: Happening, kept: &mut Vec<Happening>) {
        let Some(player) = event.player() else { return };
        if event.amount > 1 {
            return drop(self.nested(|engine| engine.draw(event)));
        }
        let top = self.game.top_cards(player, 1).next();
        match top {
            Some(card) => self.unfold_departure(event.what(card), Zone::Hand, kept),
            None => {
                self.game.seat_mut(player).drew_from_nothing = true;
                self.game.touch();
            }
        }
    }

    pub(super) fn unfold_move(&mut self, mut event: Happening, kept: &mut Vec<Happening>) {
        let Some(id) = event.what else { return };
        let object = &self.game[id];
        // A token that has left the battlefield stays where it went (111.8).
        if object.is_token() && object.zone != Zone::Battlefield {
            return;
        }
        // A card that is sent to the zone that it is in doesn't change zones (400.7).
        if event.destination == Some(object.zone) && matches!(object.zone, Zone::Graveyard | Zone::Hand | Zone::Library)
        {
            // In a library it is lost from sight all the same (701.17c).
            return kept.extend((object.zone == Zone::Library).then(|| event.with(Facts::IN_PLACE)));
        }
        if self.game.is_exiled_instead(&event) {
            self.game.aim(&mut event, Zone::Exile);
        }
        if event.destination == Some(Zone::Battlefield) {
            return self.unfold_entry(event, kept);
        }
        self.divert_cards_under_token(&event);
        // Rule 701.3d.
        let loosening = self.game[id].attached_to.map(|host| event.part(Verb::Unattach).what(id).to(host));
        kept.push(event);
        kept.extend(loosening);
    }
}
