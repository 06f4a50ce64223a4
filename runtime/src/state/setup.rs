//! The start of a game: from decks (103), or from a position that a scenario lists.

use cardc_ir::{Name, Parameter, Verb, Zone, rules::Agenda};
use rand::seq::SliceRandom;

use super::{Card, Game, Nature, Object, ObjectId, PlayerId, Status, object::MAX_PLAYERS};
use crate::{
    Fault, Kind, Player, commanders,
    engine::Engine,
    events::{Happening, Place},
};

const HAND_SIZE: usize = 7;

/// The state in which a listed permanent starts.
#[derive(Debug, Clone, Default)]
pub struct Arrival {
    pub face: usize,
    pub tapped: bool,
    /// It has exactly these of each kind that is named, whatever it entered with.
    pub counters: Vec<(Name, i32)>,
    pub damage: i32,
}

impl Game {
    /// Shuffles the decks, deals hands, takes mulligans, and goes on to the first priority. The first deck starts. The game
    /// is a new one, whose recording and commanders may have been set.
    pub fn deal(&mut self, decks: &[Vec<Card>], players: &mut dyn Player) -> Result<(), Fault> {
        if !(2..=usize::from(MAX_PLAYERS)).contains(&decks.len()) {
            return Err(Fault::Limit("a game has two to four players"));
        }
        if !self.commanders.is_empty() {
            self.starting_life = commanders::STARTING_LIFE;
            self.seats.iter_mut().for_each(|seat| seat.life = commanders::STARTING_LIFE);
        }
        self.skips_first_draw = decks.len() == 2;
        self.objects.reserve(decks.iter().map(Vec::len).sum::<usize>() * 4);
        for (player, deck) in self.players().zip(decks) {
            let (attractions, library): (Vec<_>, Vec<_>) = deck.iter().partition(|card| card.is_attraction());
            for card in library {
                let id = self.add_pending_card(player, card, Zone::Library);
                self.place(id, Place::Top);
            }
            self.deal_attractions(player, attractions);
        }
        self.drive(players, |engine| {
            engine.game.players().for_each(|player| engine.take_opening_hand(player));
            engine.game.players().for_each(|player| engine.take_opening_actions(player));
            engine.begin_game();
            Ok(())
        })
    }

    pub fn set_life(&mut self, player: PlayerId, life: i32) {
        self.seat_mut(player).life = life;
        self.touch();
    }

    pub fn set_player_counters(&mut self, player: PlayerId, kind: Name, count: i32) {
        self.change_counters(player.id(), kind, count.saturating_sub(self[player.id()].counters(kind)));
    }

    /// Puts a card into a zone, with no event. In a library it goes below those that are there.
    pub fn add_card(&mut self, owner: PlayerId, card: &Card, zone: Zone) -> ObjectId {
        let id = self.add_pending_card(owner, card, zone);
        self.place(id, Place::Bottom);
        id
    }

    /// Has a card enter the battlefield before the game begins. Replacement effects apply, and nothing triggers.
    pub fn add_permanent(
        &mut self,
        owner: PlayerId,
        card: &Card,
        arrival: &Arrival,
        players: &mut dyn Player,
    ) -> Result<(), Fault> {
        let id = self.add_card(owner, card, Zone::Command);
        self.drive(players, |engine| {
            let mut entry = engine.game.entry(id, owner);
            if let (Some(permanent), Ok(face @ 1..)) = (entry.result, u8::try_from(arrival.face)) {
                engine.game[permanent].turn_to(face);
            }
            entry.by = Some(owner.id());
            let happened = engine.perform_one(entry).happened;
            let game = &mut *engine.game;
            let entered = happened.iter().find(|event| event.verb == Verb::Move).and_then(|event| event.result);
            if let Some(permanent) = entered.filter(|&id| game[id].is_permanent()) {
                game[permanent].status.remove(Status::SUMMONING_SICK);
                game[permanent].status.extend(arrival.tapped.then_some(Status::TAPPED));
                game[permanent].damage = arrival.damage;
                for &(kind, count) in &arrival.counters {
                    game.change_counters(permanent, kind, count.saturating_sub(game[permanent].counters(kind)));
                }
            }
            game.triggered.clear();
            game.invalidate();
            game.refresh();
            Ok(())
        })
    }

    /// Starts the first turn, and goes on to its first priority.
    pub fn begin(&mut self, players: &mut dyn Player) -> Result<(), Fault> {
        self.drive(players, |engine| {
            engine.begin_game();
            Ok(())
        })
    }

    fn add_pending_card(&mut self, owner: PlayerId, card: &Card, zone: Zone) -> ObjectId {
        let mut object = Object::new(Nature::Card, card.whole().clone(), owner, zone);
        object.card = Some(card.clone());
        self.add(object)
    }

    pub(crate) fn shuffle(&mut self, player: PlayerId) {
        self.seats[usize::from(player.0)].library.shuffle(&mut self.rng);
        self.touch();
    }
}

impl Engine<'_> {
    /// Rule 103.5.
    fn take_opening_hand(&mut self, player: PlayerId) {
        let free_mulligans = usize::from(self.game.players().count() > 2);
        for mulligans in 0.. {
            for card in self.game.seat(player).hand.clone() {
                self.game.relocate(card, Zone::Library, Place::Top);
            }
            self.game.shuffle(player);
            for card in self.game.top_cards(player, HAND_SIZE as i32).collect::<Vec<_>>() {
                self.game.relocate(card, Zone::Hand, Place::Top);
            }
            self.game.refresh();
            let hand = self.game.seat(player).hand.clone();
            let lost = usize::saturating_sub(mulligans, free_mulligans).min(hand.len());
            if lost == hand.len() || !self.confirm(Kind::Mulligan.of(player, None), false) {
                let prompt = Kind::Objects.of(player, None);
                for card in self.pick_objects(prompt, &hand, (lost, lost), &hand[..lost], &|_, _| true) {
                    self.game.relocate(card, Zone::Library, Place::Bottom);
                }
                return self.game.refresh();
            }
        }
    }

    /// Rule 103.6a.
    fn take_opening_actions(&mut self, player: PlayerId) {
        for card in self.game.seat(player).hand.clone() {
            let may_start = (self.game[card].now.text.rules())
                .any(|rule| matches!(rule.agenda, Agenda::Set { parameter: Parameter::StartsOnBattlefield, .. }));
            if may_start && self.confirm(Kind::May.of(player, card), true) {
                let entry: Happening = self.game.entry(card, player);
                self.perform_one(entry);
            }
        }
    }
}
