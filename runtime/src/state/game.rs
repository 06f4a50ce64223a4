//! The whole state, and what anyone may read of it.

use std::{
    ops::{Index, IndexMut},
    sync::Arc,
};

use cardc_ir::{Name, Zone, rules::Agenda};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::{Characteristics, Entity, Ids, Nature, Object, ObjectId, PlayerId, Presence, Status, object::MAX_PLAYERS};
use crate::{
    Step,
    commanders::Commander,
    continuous::{Installed, Layers, RuleIndex, Undo},
    events::{History, Triggered},
    log::Log,
    mana::Unit,
    turn::{Combat, Turn},
};

const STARTING_LIFE: i32 = 20;

#[derive(Debug, Clone)]
pub struct Game {
    pub(crate) objects: Vec<Object>,
    pub(crate) seats: Vec<Seat>,
    /// Phased-out permanents are not in it.
    pub(crate) battlefield: Vec<ObjectId>,
    pub(crate) phased_out: Vec<ObjectId>,
    pub(crate) stack: Vec<ObjectId>,
    pub(crate) exile: Vec<ObjectId>,
    pub(crate) command: Vec<ObjectId>,
    /// The card whose casting is being proposed. It counts as having left its zone (601.2a).
    pub(crate) proposed: Option<ObjectId>,
    /// Tokens and copies that are where they can't stay (704.5d, 704.5e).
    pub(crate) strays: Vec<ObjectId>,
    /// The cards whose entries are on the whiteboard.
    pub(crate) arriving: Vec<ObjectId>,
    /// While several of those make their choices, what they are to sacrifice at once (614.12b).
    pub(crate) offerings: Option<Vec<crate::events::Happening>>,
    pub(crate) commanders: Vec<Commander>,
    pub(crate) starting_life: i32,
    pub(crate) turn: Turn,
    /// Rule 103.8.
    pub(crate) skips_first_draw: bool,
    pub(crate) combat: Combat,
    pub(crate) daytime: Option<Daytime>,
    pub(crate) installed: Vec<Installed>,
    /// What the effects that have just ended undo.
    pub(crate) undoing: Vec<Undo>,
    pub(crate) triggered: Vec<Triggered>,
    /// Copies on the stack whose targets have not been announced.
    pub(crate) fresh_copies: Vec<ObjectId>,
    /// The monarchy or the initiative has passed on from a player who left, and that has not been announced.
    pub(crate) successions: Vec<crate::events::Happening>,
    pub(crate) history: History,
    tallies: Vec<(Tally, u32)>,
    pub(crate) layers: Layers,
    pub(crate) index: RuleIndex,
    /// The source of timestamps, and of the numbers of batches and of installed rules.
    clock: u32,
    pub(crate) rng: Pcg32,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) decisions: u64,
    pub(crate) log: Log,
    /// How many rehearsals, one inside the other, this is a copy for.
    pub(crate) rehearsal_depth: u8,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Seat {
    pub life: i32,
    /// The top card is the last.
    pub library: Vec<ObjectId>,
    pub hand: Vec<ObjectId>,
    pub graveyard: Vec<ObjectId>,
    pub pool: Vec<Unit>,
    pub lands_played: i32,
    /// On spells, this turn.
    pub mana_spent: i32,
    pub speed: i32,
    pub marker: Option<crate::interpret::Marker>,
    pub park: crate::attractions::Park,
    pub drew_from_nothing: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outcome {
    Won(PlayerId),
    Draw,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Daytime {
    Day,
    Night,
}

/// Something that one ability of one object does, and that is counted. The number is the address of its rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tally {
    /// With the object that granted the ability.
    Used(ObjectId, usize, Option<ObjectId>),
    /// An installed permission, by its id.
    Permitted(u32),
    Activated(ObjectId, usize),
    OptionTaken(ObjectId, PlayerId, usize),
    Resolved(ObjectId, usize),
    ModeChosen(ObjectId, usize),
}

impl Index<ObjectId> for Game {
    type Output = Object;

    fn index(&self, id: ObjectId) -> &Object {
        &self.objects[id.0 as usize]
    }
}

impl IndexMut<ObjectId> for Game {
    fn index_mut(&mut self, id: ObjectId) -> &mut Object {
        &mut self.objects[id.0 as usize]
    }
}

impl Game {
    /// An empty game for two to four players.
    pub fn new(players: usize, seed: u64) -> Self {
        let seats = (0..MAX_PLAYERS).map(|seat| {
            let mut player = Object::new(Nature::Player, Characteristics::blank(), PlayerId(seat), Zone::Command);
            player.presence = if usize::from(seat) < players.max(2) { Presence::Here } else { Presence::Gone };
            player
        });
        Self {
            objects: seats.collect(),
            seats: vec![Seat { life: STARTING_LIFE, ..Seat::default() }; MAX_PLAYERS.into()],
            battlefield: Vec::new(),
            phased_out: Vec::new(),
            stack: Vec::new(),
            exile: Vec::new(),
            command: Vec::new(),
            proposed: None,
            strays: Vec::new(),
            arriving: Vec::new(),
            offerings: None,
            commanders: Vec::new(),
            starting_life: STARTING_LIFE,
            turn: Turn::default(),
            skips_first_draw: true,
            combat: Combat::default(),
            daytime: None,
            installed: Vec::new(),
            undoing: Vec::new(),
            triggered: Vec::new(),
            fresh_copies: Vec::new(),
            successions: Vec::new(),
            history: History::default(),
            tallies: Vec::new(),
            layers: Layers::default(),
            index: RuleIndex::default(),
            clock: 0,
            rng: Pcg32::seed_from_u64(seed),
            outcome: None,
            decisions: 0,
            log: Log::default(),
            rehearsal_depth: 0,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Nobody, once the game is over.
    pub fn priority(&self) -> Option<PlayerId> {
        self.outcome.is_none().then_some(self.turn.priority)
    }

    /// From 1, extra turns included.
    pub fn turn(&self) -> u32 {
        self.turn.number
    }

    pub fn step(&self) -> Step {
        self.turn.step
    }

    pub fn active_player(&self) -> PlayerId {
        self.turn.active
    }

    /// How many decisions have been asked.
    pub fn decisions(&self) -> u64 {
        self.decisions
    }

    /// Those who are still in the game.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        self.players_from(PlayerId(0))
    }

    pub fn life(&self, player: PlayerId) -> i32 {
        self.seat(player).life
    }

    pub fn counters(&self, entity: Entity, kind: Name) -> i32 {
        self[entity.id()].counters(kind)
    }

    /// An object of this game, as it is or last was.
    pub fn object(&self, id: ObjectId) -> &Object {
        &self[id]
    }

    pub fn is_attacking(&self, id: ObjectId) -> bool {
        self[id].is(Status::ATTACKING)
    }

    /// Every player's objects there: the oldest first, but a library from its top.
    pub fn zone(&self, zone: Zone) -> Vec<ObjectId> {
        let mut ids = Ids::new();
        self.gather_zone(zone, &mut ids);
        if matches!(zone, Zone::Hand | Zone::Graveyard) {
            ids.sort_unstable();
        }
        ids.into_vec()
    }

    pub(crate) fn gather_zone(&self, zone: Zone, ids: &mut Ids) {
        let start = ids.len();
        match zone {
            Zone::Library => self.seats.iter().for_each(|seat| ids.extend(seat.library.iter().rev().copied())),
            Zone::Hand => self.seats.iter().for_each(|seat| ids.extend_from_slice(&seat.hand)),
            Zone::Graveyard => self.seats.iter().for_each(|seat| ids.extend_from_slice(&seat.graveyard)),
            Zone::Battlefield => ids.extend_from_slice(&self.battlefield),
            Zone::Stack => ids.extend_from_slice(&self.stack),
            Zone::Exile => ids.extend_from_slice(&self.exile),
            Zone::Command => ids.extend_from_slice(&self.command),
        }
        if let Some(place) = self.proposed.and_then(|card| ids[start..].iter().position(|&id| id == card)) {
            ids.remove(start + place);
        }
    }

    pub(crate) fn zone_mut(&mut self, zone: Zone, owner: PlayerId) -> &mut Vec<ObjectId> {
        match zone {
            Zone::Library => &mut self.seat_mut(owner).library,
            Zone::Hand => &mut self.seat_mut(owner).hand,
            Zone::Graveyard => &mut self.seat_mut(owner).graveyard,
            Zone::Battlefield => &mut self.battlefield,
            Zone::Stack => &mut self.stack,
            Zone::Exile => &mut self.exile,
            Zone::Command => &mut self.command,
        }
    }

    pub(crate) fn seat(&self, player: PlayerId) -> &Seat {
        &self.seats[player.id().0 as usize]
    }

    pub(crate) fn seat_mut(&mut self, player: PlayerId) -> &mut Seat {
        &mut self.seats[player.id().0 as usize]
    }

    pub(crate) fn is_playing(&self, player: PlayerId) -> bool {
        self[player.id()].is_here()
    }

    pub(crate) fn players_from(&self, first: PlayerId) -> impl Iterator<Item = PlayerId> + use<> {
        let is_playing = [0, 1, 2, 3].map(|seat| self.is_playing(PlayerId(seat)));
        let seats = (0..MAX_PLAYERS).map(move |offset| (first.0 + offset) % MAX_PLAYERS);
        seats.filter(move |&seat| is_playing[usize::from(seat)]).map(PlayerId)
    }

    /// The active player, then the others (101.4).
    pub(crate) fn turn_order(&self) -> impl Iterator<Item = PlayerId> + use<> {
        self.players_from(self.turn.active)
    }

    pub(crate) fn opponents(&self, player: PlayerId) -> impl Iterator<Item = PlayerId> + use<> {
        self.players_from(player).filter(move |&other| other != player)
    }

    pub(crate) fn next_player(&self, player: PlayerId) -> PlayerId {
        self.opponents(player).next().unwrap_or(player)
    }

    pub(crate) fn permanents_of(&self, player: PlayerId) -> impl Iterator<Item = ObjectId> {
        self.battlefield.iter().copied().filter(move |&id| self[id].controller == player)
    }

    pub(crate) fn top_cards(&self, player: PlayerId, count: i32) -> impl Iterator<Item = ObjectId> {
        // A token that was put there is no card (111.6).
        self.seat(player)
            .library
            .iter()
            .rev()
            .copied()
            .filter(|&id| self[id].nature == Nature::Card)
            .take(usize::try_from(count).unwrap_or(0))
    }

    /// Adds an object that is in no zone yet.
    pub(crate) fn add(&mut self, object: Object) -> ObjectId {
        self.objects.push(object);
        ObjectId(u32::try_from(self.objects.len() - 1).unwrap_or(u32::MAX))
    }

    /// The id that the next object will get.
    pub(crate) fn next_id(&self) -> ObjectId {
        ObjectId(u32::try_from(self.objects.len()).unwrap_or(u32::MAX))
    }

    /// Takes back a pending object that only served a hypothetical, and any that were added after it.
    pub(crate) fn retract(&mut self, id: ObjectId) {
        self.objects.truncate(id.0 as usize);
        self.propose(None);
    }

    pub(crate) fn tick(&mut self) -> u32 {
        self.clock = self.clock.saturating_add(1);
        self.clock
    }

    pub(crate) fn now(&self) -> u32 {
        self.clock
    }

    pub(crate) fn count(&mut self, tally: Tally) {
        self.tallies.push((tally, self.turn.number));
    }

    pub(crate) fn times_ever(&self, tally: Tally) -> usize {
        self.tallies.iter().filter(|(own, _)| *own == tally).count()
    }

    pub(crate) fn times_this_turn(&self, tally: Tally) -> usize {
        let this_turn = self.tallies.iter().rev().take_while(|(_, turn)| *turn == self.turn.number);
        this_turn.filter(|(own, _)| *own == tally).count()
    }

    /// The abilities of a new copy have not been used yet.
    pub(crate) fn forget_uses(&mut self, id: ObjectId, copied: &Characteristics) {
        let mut addresses: Vec<_> =
            copied.text.abilities.iter().map(|held| Arc::as_ptr(&held.ability).addr()).collect();
        for rule in copied.text.rules() {
            let (address, program) = match &rule.agenda {
                Agenda::Activate(activation) => (Arc::as_ptr(activation).addr(), &activation.program),
                Agenda::Trigger(reaction) => (Arc::as_ptr(reaction).addr(), &reaction.program),
                _ => continue,
            };
            let modes = program.modes.iter().flat_map(|modes| &modes.modes);
            addresses.extend(modes.map(|mode| std::ptr::from_ref(mode).addr()).chain([address]));
        }
        self.tallies.retain(|&(tally, _)| match tally {
            Tally::Used(user, address, _)
            | Tally::Activated(user, address)
            | Tally::OptionTaken(user, _, address)
            | Tally::Resolved(user, address)
            | Tally::ModeChosen(user, address) => user != id || !addresses.contains(&address),
            Tally::Permitted(_) => true,
        });
    }

    /// Forgets what is counted only within a turn.
    pub(crate) fn prune_tallies(&mut self) {
        self.tallies.retain(|(tally, _)| matches!(tally, Tally::Used(..) | Tally::ModeChosen(..)));
    }
}
