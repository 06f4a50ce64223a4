//! Merged permanents (730).

use super::Edited;
use cardc_ir::{Designation, Name, Verb, Zone};

use super::{Facts, Happening, Performed, Place};
use crate::{
    Card, Game, Kind, ObjectId,
    engine::Engine,
    state::{Characteristics, Held, Nature, Object, Origin, Status},
};

/// A card or token of a merged permanent.
#[derive(Debug, Clone)]
pub(crate) struct Component {
    nature: Nature,
    card: Option<Card>,
    face: u8,
    /// Its copiable values as it merged, if they were not those of its face.
    values: Option<Characteristics>,
    /// What it is while it lies face down under a face-up card.
    mask: Option<Characteristics>,
    /// When it merged with the rest, and whether on top.
    merged: Option<(u32, bool)>,
}

impl Component {
    fn of(object: &Object) -> Self {
        let is_itself = object.card.is_some() && !object.is(Status::OVERWRITTEN);
        Self {
            nature: if object.nature == Nature::Copy { Nature::Token } else { object.nature.clone() },
            card: object.card.clone(),
            face: object.face,
            values: (!is_itself).then(|| object.base.clone()),
            mask: None,
            merged: None,
        }
    }

    fn values(&self) -> Option<&Characteristics> {
        self.mask.as_ref().or(self.values.as_ref()).or_else(|| Some(self.card.as_ref()?.face(self.face)))
    }
}

fn add_abilities(values: &mut Characteristics, other: &Characteristics) {
    let printed = other.text.abilities.iter().filter(|held| held.origin == Origin::Printed);
    for held in printed {
        values.gain(Held::printed(&held.ability));
        held.ability.rules.iter().for_each(|rule| values.fold_definition(rule));
    }
}

impl Object {
    pub(crate) fn is_merged(&self) -> bool {
        !self.memory().components.is_empty()
    }

    /// The cards that represent it, each with the face that is up.
    pub(crate) fn cards(&self) -> impl Iterator<Item = (&Card, u8)> {
        let under = self.memory().components.iter().skip(1).map(|part| (&part.card, part.face));
        [(&self.card, self.face)].into_iter().chain(under).filter_map(|(card, face)| Some((card.as_ref()?, face)))
    }

    /// Turns each of its cards that can be turned so to its other face (730.2h, 730.2i).
    pub(crate) fn turn_over(&mut self, can_turn: fn(&Card, u8) -> bool) {
        if !self.is_merged() {
            return self.turn_to(1 - self.face.min(1));
        }
        for part in &mut self.memory_mut().components {
            if part.card.as_ref().is_some_and(|card| can_turn(card, part.face)) {
                part.face = 1 - part.face.min(1);
            }
        }
        self.assemble();
    }

    /// Turning it face up turns up each of its cards (730.2f).
    pub(super) fn unmask_components(&mut self) {
        if self.memory().components.iter().any(|part| part.mask.is_some()) {
            self.memory_mut().components.iter_mut().for_each(|part| part.mask = None);
            self.assemble();
        }
    }

    /// What it is as a copy with these values, by an effect of this time. What has merged with it since still counts (730.2a).
    pub(crate) fn merged_onto(&self, mut values: Characteristics, timestamp: u32) -> Characteristics {
        let components = self.memory().components.iter();
        let mut later: Vec<_> = components
            .filter_map(|part| part.merged.filter(|&(time, _)| time > timestamp).zip(part.values()))
            .collect();
        later.sort_by_key(|&(merged, _)| merged);
        for ((_, is_on_top), part) in later {
            let under = if is_on_top { std::mem::replace(&mut values, part.clone()) } else { part.clone() };
            add_abilities(&mut values, &under);
        }
        values
    }

    /// Makes it its topmost component, with the abilities of all (702.140e).
    fn assemble(&mut self) {
        let components = self.memory().components.clone();
        let mut values = components.iter().filter_map(Component::values);
        let (Some(top), Some(mut merged)) = (components.first(), values.next().cloned()) else { return };
        values.for_each(|under| add_abilities(&mut merged, under));
        (self.nature, self.card, self.face) = (top.nature.clone(), top.card.clone(), top.face);
        self.memory_mut().unflipped = None;
        self.status.insert(Status::OVERWRITTEN);
        self.set_base(merged);
    }
}

impl Engine<'_> {
    /// An effect on where a card goes applies to the cards under a token (730.3e).
    pub(super) fn divert_cards_under_token(&mut self, departure: &Happening) {
        let Some(id) = departure.what.filter(|&id| self.game[id].is_token() && self.game[id].is_merged()) else {
            return;
        };
        self.game[id].nature = Nature::Card;
        let edited = self.edit(departure.clone());
        self.game[id].nature = Nature::Token;
        if let Edited::Kept(event) = edited {
            self.game[id].memory_mut().cards_go =
                event.destination.map(|zone| (zone, event.place)).filter(|&(zone, _)| zone != Zone::Battlefield);
        }
    }

    /// Rule 702.140c.
    pub fn merge(&mut self, event: Happening) -> Performed {
        let (Some(spell), Some(id)) = (event.what, event.to) else { return Performed::stopped() };
        let (player, ends) = (self.game[spell].controller, ["top", "bottom"].map(Name::new));
        let is_on_top = self.pick_word(Kind::Value.of(player, spell), &ends) == Some(ends[0]);
        let merged = Some((self.game.tick(), is_on_top));
        let (newcomer, commander) = (
            Component { merged, ..Component::of(&self.game[spell]) },
            self.game[spell].designations.only(&[Designation::Commander]),
        );

        let permanent = &mut self.game[id];
        if !permanent.is_merged() {
            permanent.memory_mut().components = vec![Component::of(permanent)];
        }
        if permanent.is_face_down() {
            let mut mask = permanent.copiable().clone();
            if is_on_top {
                // What is under it stays face down (730.2e).
                let components = &mut permanent.memory_mut().components;
                components
                    .iter_mut()
                    .for_each(|part| part.mask = Some(std::mem::replace(&mut mask, Characteristics::blank())));
                permanent.status.remove(Status::FACE_DOWN | Status::MANIFESTED);
            } else {
                newcomer.values().into_iter().for_each(|values| add_abilities(&mut mask, values));
                permanent.memory_mut().mask = Some(mask);
            }
        }
        let components = &mut permanent.memory_mut().components;
        components.insert(if is_on_top { 0 } else { components.len() }, newcomer);
        permanent.designations = permanent.designations.with(commander);
        permanent.assemble();
        self.game.carry_effects_over(spell);
        self.game.depart(spell, Some(id));
        self.game.invalidate();
        self.game.refresh();
        self.announce([event.part(Verb::Action(Name::new("mutate"))).by(self.game[id].controller.id()).what(id)]);
        Performed::done(vec![event])
    }
}

impl Game {
    /// For each merged permanent that these events moved, the moves of its other cards.
    pub(super) fn moves_of_components(&self, events: &[Happening]) -> Vec<Happening> {
        let mut moves = Vec::new();
        for event in events.iter().filter(|event| event.verb == Verb::Move) {
            for &card in event.what.iter().flat_map(|&permanent| &self[permanent].memory().scattered) {
                moves.push(Happening {
                    result: Some(card),
                    destination: Some(self[card].zone),
                    ..event.clone().what(card).with(Facts::COMPONENT)
                });
            }
        }
        moves
    }

    /// Puts the other cards of a merged permanent where its topmost has gone (730.3).
    pub(super) fn scatter(&mut self, permanent: ObjectId, zone: Zone, place: Place) {
        let (zone, place) = self[permanent].memory().cards_go.unwrap_or((zone, place));
        for Component { nature, card, .. } in self[permanent].memory().components.clone().into_iter().skip(1) {
            let Some(card) = card.filter(|_| nature == Nature::Card) else { continue };
            let mut object = Object::new(nature, card.whole().clone(), self[permanent].owner, zone);
            (object.card, object.previous) = (Some(card), Some(permanent));
            self.pass_on_command(permanent, &mut object);
            let id = self.add(object);
            self.place(id, place);
            self[permanent].memory_mut().scattered.push(id);
        }
    }
}
