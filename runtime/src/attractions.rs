//! Attractions (717).

use cardc_ir::{Name, Verb, Zone};
use rand::{RngExt, seq::SliceRandom};

use crate::{
    Card, Game, ObjectId, PlayerId,
    engine::Engine,
    events::Happening,
    state::{NAMES, Nature},
};

/// The one number that is lit up on every printed Attraction.
const ALWAYS_LIT: i32 = 6;

/// A player's Attraction cards.
#[derive(Debug, Clone, Default)]
pub(crate) struct Park {
    /// In the command zone. The top card is the last.
    deck: Vec<ObjectId>,
    /// These differ between printings of one card (717.1), so they are the player's to give.
    lights: Vec<(Name, Vec<i32>)>,
}

impl Park {
    pub fn is_all_open(&self) -> bool {
        self.deck.is_empty()
    }
}

impl Card {
    pub fn is_attraction(&self) -> bool {
        self.whole().lists_subtype(NAMES.attraction)
    }
}

impl Game {
    /// Puts a card at the bottom of a player's Attraction deck, before the game begins (717.2).
    pub fn add_attraction(&mut self, owner: PlayerId, card: &Card) {
        let id = self.add_card(owner, card, Zone::Command);
        self.seat_mut(owner).park.deck.insert(0, id);
    }

    /// Says which numbers are lit up on the player's Attractions of this name.
    pub fn set_lights(&mut self, owner: PlayerId, name: Name, lights: Vec<i32>) {
        self.seat_mut(owner).park.lights.insert(0, (name, lights));
    }

    /// A deck list names no printings, so the lights are drawn as well as the order.
    pub(crate) fn deal_attractions(&mut self, owner: PlayerId, mut cards: Vec<&Card>) {
        cards.shuffle(&mut self.rng);
        for card in cards {
            let lights = vec![self.rng.random_range(2..ALWAYS_LIT), ALWAYS_LIT];
            self.set_lights(owner, card.name(), lights);
            self.add_attraction(owner, card);
        }
    }

    /// Where an object goes that is sent to a zone: an Attraction card may go to the junkyard instead (717.6).
    pub(crate) fn zone_open_to(&self, id: ObjectId, zone: Zone) -> Zone {
        let is_junk = matches!(zone, Zone::Graveyard | Zone::Hand | Zone::Library)
            && self[id].nature == Nature::Card
            && self[id].card().is_some_and(Card::is_attraction);
        if is_junk { Zone::Command } else { zone }
    }

    fn attractions_of(&self, player: PlayerId) -> impl Iterator<Item = ObjectId> {
        self.permanents_of(player).filter(|&id| self[id].now.lists_subtype(NAMES.attraction))
    }

    /// A copy has the lights of what it copies, whoever owns that.
    fn is_lit(&self, attraction: ObjectId, number: i32) -> bool {
        let object = &self[attraction];
        let mut listed =
            [object.owner].into_iter().chain(self.players()).flat_map(|player| &self.seat(player).park.lights);
        let own = listed.find(|(name, _)| object.now.text.names.contains(name));
        own.map_or(number == ALWAYS_LIT, |(_, lights)| lights.contains(&number))
    }
}

impl Engine<'_> {
    /// Rule 701.51.
    pub fn open_attraction(&mut self, player: PlayerId) {
        let Some(&card) = self.game.seat(player).park.deck.last() else { return };
        let entry = self.game.entry(card, player).by(player.id());
        self.perform_one(entry);
        let Some(opened) = self.game[card].next else { return };
        self.game.seat_mut(player).park.deck.retain(|&other| other != card);
        if self.game[opened].zone == Zone::Battlefield {
            self.announce([Happening::new(Verb::Action(Name::new("open an attraction"))).by(player.id()).what(opened)]);
        }
    }

    /// Rule 505.5.
    pub fn visit_as_main_phase_begins(&mut self, player: PlayerId) {
        if self.game.attractions_of(player).next().is_some() {
            self.roll_to_visit(player);
        }
    }

    /// Rule 701.52a.
    pub fn roll_to_visit(&mut self, player: PlayerId) {
        let did = |action| Happening::new(Verb::Action(Name::new(action))).by(player.id());
        let rolled = self.throw(Happening::new(Verb::Roll(Some(6))).by(player.id()).amount(1)).happened;
        let Some(result) = rolled.iter().find(|event| matches!(event.verb, Verb::Roll(_))).map(|roll| roll.amount)
        else {
            return;
        };
        let visited = self.game.attractions_of(player).filter(|&id| self.game.is_lit(id, result));
        let visits: Vec<_> = visited.map(|id| did("visit").what(id)).collect();
        self.announce([did("roll to visit your attractions").amount(result)].into_iter().chain(visits));
    }
}
