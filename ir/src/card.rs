//! A card, understood.

use crate::{Ability, Color, ManaSymbol, Name, Types, node};

#[node]
pub struct CardIr {
    pub layout: Layout,
    pub faces: Vec<FaceIr>,
}

/// How the faces of a card relate. Sagas, Classes, levelers and the like have one face, and say the rest in abilities.
#[node]
#[derive(Copy)]
pub enum Layout {
    Single,
    /// Rooms too.
    Split,
    Flip,
    Transforming,
    Modal,
    /// Omens too: the second face's subtype tells them apart.
    Adventure,
    Preparation,
    Meld,
}

#[node]
pub struct FaceIr {
    #[serde(flatten)]
    pub frame: Frame,
    pub abilities: Vec<Ability>,
}

/// The printed characteristics of a face, but for its abilities.
#[node]
#[derive(Default)]
pub struct Frame {
    pub name: Name,
    /// Empty is no mana cost.
    pub mana_cost: Vec<ManaSymbol>,
    /// From the mana cost and the colour indicator.
    pub colors: Vec<Color>,
    #[serde(flatten)]
    pub types: Types,
    /// A `*` counts as 0: an ability defines it.
    pub power: Option<i32>,
    pub toughness: Option<i32>,
    pub loyalty: Option<i32>,
    pub defense: Option<i32>,
}
