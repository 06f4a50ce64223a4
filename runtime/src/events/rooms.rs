//! Rooms (709.5).

use cardc_ir::{Change, rules::Shared};

use crate::{
    Card, Game, ObjectId,
    query::Scope,
    state::{Characteristics, Held, Object, Status},
};

const DOORS: [Status; 2] = [Status::LEFT_DOOR, Status::RIGHT_DOOR];

/// The Room that a permanent is a copy of. It has the halves, and doors of its own (709.5b).
#[derive(Debug, Clone)]
pub(crate) struct CopiedRoom {
    card: Card,
    except: Vec<Change<Shared>>,
}

impl Object {
    /// The card whose halves it has.
    pub(crate) fn room(&self) -> Option<&Card> {
        self.halves().map(|(card, _)| card)
    }

    /// The same, with the exceptions of the copy effects that gave it them.
    fn halves(&self) -> Option<(&Card, &[Change<Shared>])> {
        match self.memory().copied {
            Some(_) => self.memory().room_by_effect.as_ref().map(CopiedRoom::halves),
            None => self.base_halves(),
        }
    }

    /// Those that it has before the layers.
    fn base_halves(&self) -> Option<(&Card, &[Change<Shared>])> {
        let printed = || self.card.as_ref().filter(|card| card.is_room()).map(|card| (card, &[][..]));
        self.memory().room.as_ref().map(CopiedRoom::halves).or_else(printed)
    }

    /// What a copy of it gets, if it is a Room.
    pub(crate) fn room_to_copy(&self, except: &[Change<Shared>]) -> Option<CopiedRoom> {
        let (card, earlier) = self.halves().filter(|_| !self.is_face_down())?;
        Some(CopiedRoom { card: card.clone(), except: [earlier, except].concat() })
    }
}

impl CopiedRoom {
    fn halves(&self) -> (&Card, &[Change<Shared>]) {
        (&self.card, &self.except)
    }
}

impl Game {
    /// Has a permanent that is about to enter as a copy of the original get its halves, if that is a Room.
    pub(super) fn copy_room(&mut self, permanent: ObjectId, original: ObjectId, except: &[Change<Shared>]) {
        let Some(room) = self[original].room_to_copy(except) else { return };
        self[permanent].memory_mut().room = Some(room);
        self.furnish_room(permanent);
    }

    /// The values of a permanent that an effect makes a copy of a Room.
    pub(crate) fn as_copy_of_room(&self, id: ObjectId, room: &CopiedRoom, scope: Scope<'_>) -> Characteristics {
        self.room_values(id, room.halves(), scope)
    }

    pub(crate) fn furnish_room(&mut self, id: ObjectId) {
        let Some(halves) = self[id].base_halves() else { return };
        let values = self.room_values(id, halves, Scope::new(id, self[id].controller));
        self[id].set_base(values);
        self.invalidate();
    }

    /// A Room has the characteristics of its unlocked halves, and the actions that unlock the others (709.5).
    fn room_values(
        &self,
        id: ObjectId,
        (card, except): (&Card, &[Change<Shared>]),
        scope: Scope<'_>,
    ) -> Characteristics {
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
        for (unlocking, _) in card.unlockings().iter().zip(is_unlocked).filter(|&(_, is_open)| !is_open) {
            values.gain(Held::printed(unlocking));
        }
        self.alter(&mut values, except, scope);
        values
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
