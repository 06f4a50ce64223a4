//! Rooms (709.5).

use cardc_ir::{Change, rules::Shared};

use crate::{
    Card, Game, ObjectId,
    continuous::inherent,
    query::Scope,
    state::{Characteristics, Held, Object, Status},
};

const DOORS: [Status; 2] = [Status::LEFT_DOOR, Status::RIGHT_DOOR];

/// The Room that a permanent entered as a copy of. It has the halves, and doors of its own (709.5b).
#[derive(Debug, Clone)]
pub(crate) struct CopiedRoom {
    card: Card,
    except: Vec<Change<Shared>>,
}

impl Object {
    /// The card whose halves it has.
    pub(crate) fn room(&self) -> Option<&Card> {
        self.memory().room.as_ref().map(|room| &room.card).or(self.card.as_ref().filter(|card| card.is_room()))
    }
}

impl Game {
    /// Has a permanent that is about to enter as a copy of the original get its halves, if that is a Room.
    pub(super) fn copy_room(&mut self, permanent: ObjectId, original: ObjectId, except: &[Change<Shared>]) {
        let Some(card) = self[original].room().cloned() else { return };
        let earlier = self[original].memory().room.iter().flat_map(|room| &room.except);
        let except = earlier.chain(except).cloned().collect();
        self[permanent].memory_mut().room = Some(CopiedRoom { card, except });
        self.furnish_room(permanent);
    }

    /// Gives a Room the characteristics of its unlocked halves, and the actions that unlock the others (709.5).
    pub(crate) fn furnish_room(&mut self, id: ObjectId) {
        let Some(card) = self[id].room().cloned() else { return };
        let is_unlocked = DOORS.map(|door| self[id].is(door));
        let mut values: Characteristics = match is_unlocked {
            [true, true] => card.whole().clone(),
            [true, false] => card.face(0).clone(),
            [false, true] => card.face(1).clone(),
            [false, false] => {
                let mut bare = Characteristics { types: card.whole().types, ..Characteristics::blank() };
                bare.edit().subtypes.clone_from(&card.whole().text.subtypes);
                bare
            }
        };
        for (door, half) in (0..2).zip(card.faces()).filter(|&(door, _)| !is_unlocked[usize::from(door)]) {
            values.gain(Held::printed(&inherent::unlock(door, half.name(), &half.text.mana_cost)));
        }
        if let Some(CopiedRoom { except, .. }) = &self[id].memory().room {
            self.alter(&mut values, except, Scope::new(id, self[id].controller));
        }
        self[id].set_base(values);
        self.invalidate();
    }

    /// The amounts with which [`Verb::Unlock`] names the doors that are locked.
    pub(crate) fn locked_doors(&self, id: ObjectId) -> Vec<i32> {
        let is_room = self[id].room().is_some();
        (1..).zip(DOORS).filter(|&(_, door)| is_room && !self[id].is(door)).map(|(number, _)| number).collect()
    }

    pub(super) fn unlock_door(&mut self, id: ObjectId, number: i32) {
        self[id].status.insert(DOORS[usize::from(number > 1)]);
        self.furnish_room(id);
    }
}
