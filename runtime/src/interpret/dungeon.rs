//! Dungeons (309).

use std::sync::Arc;

use cardc_ir::{
    Dungeon, Frame as Printed, Name, Verb, Zone,
    rules::{Agenda, Shared},
};

use crate::{
    Kind, ObjectId, PlayerId,
    engine::Engine,
    events::{Happening, Place, Triggered},
    query::Frame,
    state::{Characteristics, Nature, Object},
};

/// Where a player's venture marker is.
#[derive(Debug, Clone)]
pub(crate) struct Marker {
    /// The dungeon in the command zone, which is the source of its rooms' abilities.
    source: ObjectId,
    dungeon: Arc<Dungeon<Shared>>,
    room: usize,
}

impl Marker {
    fn exits(&self) -> &[Name] {
        self.dungeon.rooms.get(self.room).map_or(&[], |room| &room.leads_to)
    }
}

impl Engine<'_> {
    /// Rule 701.49.
    pub(super) fn venture(&mut self, dungeons: &[Arc<Dungeon<Shared>>], frame: &Frame) {
        let (you, prompt) = (frame.you, Kind::Value.of(frame.you, frame.this));
        if self.game.seat(you).marker.as_ref().is_some_and(|marker| marker.exits().is_empty()) {
            self.complete_dungeon(you);
        }
        let marker = match self.game.seat(you).marker.clone() {
            Some(marker) => {
                let exit = self.pick_word(prompt, marker.exits());
                marker
                    .dungeon
                    .rooms
                    .iter()
                    .rposition(|room| Some(room.name) == exit)
                    .map(|room| Marker { room, ..marker })
            }
            None => {
                let name = self.pick_word(prompt, &dungeons.iter().map(|dungeon| dungeon.name).collect::<Vec<_>>());
                dungeons.iter().find(|dungeon| Some(dungeon.name) == name).map(|dungeon| self.bring_in(dungeon, you))
            }
        };
        marker.into_iter().for_each(|marker| self.enter_room(marker, you));
    }

    /// Rule 309.2a.
    fn bring_in(&mut self, dungeon: &Arc<Dungeon<Shared>>, owner: PlayerId) -> Marker {
        let values = Characteristics::new(&Printed { name: dungeon.name, ..Printed::default() }, &[]);
        let source = self.game.add(Object::new(Nature::Emblem, values, owner, Zone::Command));
        self.game.place(source, Place::Top);
        Marker { source, dungeon: dungeon.clone(), room: 0 }
    }

    /// Rule 309.4c.
    fn enter_room(&mut self, marker: Marker, you: PlayerId) {
        let Some(room) = marker.dungeon.rooms.get(marker.room) else { return };
        for rule in &room.ability.rules {
            if let Agenda::Resolve(program) = &rule.agenda {
                let mut frame = Frame::new(marker.source, you, room.ability.clone());
                frame.moment = self.game.now();
                let generation = self.game.turn.generation + 1;
                self.game.triggered.push(Triggered { frame, program: program.clone(), reaction: None, generation });
            }
        }
        self.game.seat_mut(you).marker = Some(marker);
    }

    /// Rule 309.6. Returns whether any was completed.
    pub fn complete_finished_dungeons(&mut self) -> bool {
        let game = &*self.game;
        let is_busy = |source| {
            game.triggered.iter().any(|triggered| triggered.frame.this == source)
                || game.stack.iter().any(|&id| game[id].source() == Some(source))
        };
        let is_finished = |marker: &Marker| marker.exits().is_empty() && !is_busy(marker.source);
        let finishers: Vec<_> =
            game.turn_order().filter(|&player| game.seat(player).marker.as_ref().is_some_and(is_finished)).collect();
        finishers.iter().for_each(|&player| self.complete_dungeon(player));
        !finishers.is_empty()
    }

    /// Rule 309.7.
    fn complete_dungeon(&mut self, player: PlayerId) {
        let Some(Marker { source, .. }) = self.game.seat_mut(player).marker.take() else { return };
        self.game.depart(source, None);
        self.game.invalidate();
        self.announce([Happening::new(Verb::Action(Name::new("complete a dungeon"))).by(player.id()).what(source)]);
    }
}
