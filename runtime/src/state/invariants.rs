//! What must hold of any game at a priority.

use std::hash::{Hash, Hasher};

use cardc_ir::Zone;
use rustc_hash::FxHasher;

use super::{Game, Nature, ObjectId, Presence};

const ZONES: [Zone; 7] =
    [Zone::Library, Zone::Hand, Zone::Battlefield, Zone::Graveyard, Zone::Stack, Zone::Exile, Zone::Command];

impl Game {
    /// Checks that each card is in exactly one place, and that the cached characteristics are not stale.
    pub fn check_invariants(&mut self) -> Result<(), String> {
        self.check_places()?;
        self.check_cache()
    }

    fn check_places(&self) -> Result<(), String> {
        let mut listings = vec![0; self.objects.len()];
        let listed = ZONES.into_iter().flat_map(|zone| self.zone(zone).into_iter().map(move |id| (zone, id)));
        for (zone, id) in listed.chain(self.phased_out.iter().map(|&id| (Zone::Battlefield, id))) {
            listings[id.0 as usize] += 1;
            if self[id].zone != zone {
                return Err(format!("{} is listed in the wrong zone, {zone:?}", self.describe(id)));
            }
        }
        for ((id, object), listings) in (0..).map(ObjectId).zip(&self.objects).zip(listings) {
            let exists = matches!(object.presence, Presence::Here | Presence::PhasedOut) && !id.is_player();
            if listings != i32::from(exists) {
                return Err(format!("{} is in {listings} places", self.describe(id)));
            }
            let is_lost = object.nature == Nature::Card && object.presence == Presence::Gone && object.next.is_none();
            if is_lost && self.is_playing(object.owner) && self.outcome.is_none() {
                return Err(format!("{} has left the game", self.describe(id)));
            }
        }
        Ok(())
    }

    /// Recomputes the layers in place. If they were right, that leaves the game as it was.
    pub(crate) fn check_cache(&mut self) -> Result<(), String> {
        let (layers, index) = (self.layers.clone(), self.index.clone());
        let reached = self.battlefield.iter().chain(&layers.changed).filter(|&&id| self[id].is_here());
        let cached: Vec<_> = reached.map(|&id| (id, self[id].now.clone(), self[id].controller)).collect();
        self.invalidate();
        self.refresh();
        let fresh = std::mem::replace(&mut self.layers, layers);
        let differing =
            cached.iter().find(|(id, now, player)| self[*id].now != *now || self[*id].controller != *player);
        let missed = fresh.changed.iter().find(|id| !self.layers.changed.contains(id));
        match differing.map(|(id, ..)| id).or(missed) {
            Some(&id) => Err(format!("the characteristics of {} are stale", self.describe(id))),
            None if self.index != index => Err("the index of rules is stale".to_owned()),
            None => Ok(()),
        }
    }

    /// A hash of the state, to show that something changed nothing.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = FxHasher::default();
        for object in &self.objects {
            // Each has a hasher of its own, so that the processor can work on several at once.
            let mut own = FxHasher::default();
            (object.zone, object.presence, object.status, object.controller, object.designations).hash(&mut own);
            (object.damage, &object.counters, object.attached_to, object.now.power, object.now.types).hash(&mut own);
            hasher.write_u64(own.finish());
        }
        for seat in &self.seats {
            (seat.life, &seat.library, &seat.hand, &seat.graveyard, seat.pool.len()).hash(&mut hasher);
        }
        (&self.battlefield, &self.stack, &self.exile, &self.command, self.proposed, self.now()).hash(&mut hasher);
        (self.installed.len(), self.triggered.len(), self.turn.number, self.turn.step, self.outcome).hash(&mut hasher);
        hasher.finish()
    }

    /// How the log names an object or a player.
    pub(crate) fn describe(&self, id: ObjectId) -> String {
        match (id.player(), &self[id]) {
            (Some(player), _) => char::from(b'A' + player.0).to_string(),
            (_, object) if object.is_ability() => format!("an ability of {}", object.name()),
            (_, object) if object.is_face_down() => format!("face-down {}", object.base.name()),
            (_, object) => object.name().to_string(),
        }
    }
}
