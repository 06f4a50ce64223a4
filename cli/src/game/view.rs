//! What a player can see of a game.

use std::fmt;

use cardc_ir::Zone;
use cardc_runtime::{Game, ObjectId};

/// A game at one moment. It shows hidden zones too: a player that should not look must not.
#[derive(Clone, Copy)]
pub struct View<'a>(pub(super) &'a Game);

impl<'a> View<'a> {
    /// From 1, with extra turns.
    pub fn turn(self) -> u32 {
        self.0.turn()
    }

    pub fn active_player(self) -> usize {
        self.0.active_player().0.into()
    }

    /// `None` if there is no such seat.
    pub fn life(self, seat: usize) -> Option<i32> {
        self.0.players().nth(seat).map(|player| self.0.life(player))
    }

    pub fn battlefield(self) -> impl Iterator<Item = Object<'a>> {
        self.zone(Zone::Battlefield)
    }

    /// Spells and abilities, the bottom one first.
    pub fn stack(self) -> impl Iterator<Item = Object<'a>> {
        self.zone(Zone::Stack)
    }

    pub fn exile(self) -> impl Iterator<Item = Object<'a>> {
        self.zone(Zone::Exile)
    }

    /// Commanders and emblems.
    pub fn command_zone(self) -> impl Iterator<Item = Object<'a>> {
        self.zone(Zone::Command)
    }

    pub fn hand(self, seat: usize) -> impl Iterator<Item = Object<'a>> {
        self.zone(Zone::Hand).filter(move |card| card.owner() == seat)
    }

    pub fn graveyard(self, seat: usize) -> impl Iterator<Item = Object<'a>> {
        self.zone(Zone::Graveyard).filter(move |card| card.owner() == seat)
    }

    fn zone(self, zone: Zone) -> impl Iterator<Item = Object<'a>> {
        self.0.zone(zone).into_iter().map(move |id| self.object(id))
    }

    pub(super) fn object(self, id: ObjectId) -> Object<'a> {
        Object { game: self.0, id }
    }
}

/// A card, a token, or an ability on the stack, with every continuous effect applied.
#[derive(Clone, Copy)]
pub struct Object<'a> {
    game: &'a Game,
    id: ObjectId,
}

impl<'a> Object<'a> {
    pub fn name(self) -> &'a str {
        self.game.object(self.id).name().as_str()
    }

    pub fn owner(self) -> usize {
        self.game.object(self.id).owner().0.into()
    }

    pub fn controller(self) -> usize {
        self.game.object(self.id).controller().0.into()
    }

    pub fn is_tapped(self) -> bool {
        self.game.object(self.id).is_tapped()
    }

    pub fn power(self) -> i32 {
        self.game.object(self.id).power()
    }

    pub fn toughness(self) -> i32 {
        self.game.object(self.id).toughness()
    }
}

/// Whether two objects of one game are the same object.
impl PartialEq for Object<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Object<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
