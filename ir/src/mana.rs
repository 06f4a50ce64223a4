//! Mana: its symbols in costs, and what effects add.

use crate::{Color, Noun, Var, node};

#[node]
#[derive(Copy)]
pub enum ManaType {
    White,
    Blue,
    Black,
    Red,
    Green,
    Colorless,
}

impl From<Color> for ManaType {
    fn from(color: Color) -> Self {
        match color {
            Color::White => Self::White,
            Color::Blue => Self::Blue,
            Color::Black => Self::Black,
            Color::Red => Self::Red,
            Color::Green => Self::Green,
        }
    }
}

impl ManaType {
    pub fn color(self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| Self::from(color) == self)
    }
}

/// A symbol of a mana cost (107.4). A cost keeps its symbols sorted, and so does a hybrid its halves.
#[node]
#[derive(Copy)]
pub enum ManaSymbol {
    X,
    Generic(u16),
    Snow,
    Hybrid(ManaType, ManaType),
    /// `{2/W}`
    TwoOr(Color),
    Phyrexian(Color),
    HybridPhyrexian(Color, Color),
    #[serde(untagged)]
    Mana(ManaType),
}

impl ManaSymbol {
    /// What the symbol adds to a mana value, X aside (202.3).
    pub fn value(self) -> u32 {
        match self {
            Self::X => 0,
            Self::Generic(count) => count.into(),
            Self::TwoOr(_) => 2,
            Self::Snow | Self::Hybrid(..) | Self::Phyrexian(_) | Self::HybridPhyrexian(..) | Self::Mana(_) => 1,
        }
    }

    pub fn has_color(self, color: Color) -> bool {
        match self {
            Self::X | Self::Generic(_) | Self::Snow => false,
            Self::Hybrid(first, second) => first == color.into() || second == color.into(),
            Self::TwoOr(own) | Self::Phyrexian(own) => own == color,
            Self::HybridPhyrexian(first, second) => first == color || second == color,
            Self::Mana(own) => own == color.into(),
        }
    }
}

/// What an effect adds. The event's amount says how many times over.
#[node]
pub enum Mana {
    /// `{G}{G}`
    Fixed(Vec<ManaType>),
    /// `{G} or {W}`, "one mana of any color": one choice for the whole amount.
    OneOf(Vec<Vec<ManaType>>),
    /// "{G} or one mana of the chosen color": one choice for the whole amount. No part is a combination.
    Either(Vec<Mana>),
    /// "in any combination of colors": one choice for each mana.
    Combination(Vec<ManaType>),
    /// "of the chosen color"
    Chosen(Var),
    /// "of any color among", "of any of the exiled card's colors"
    ColorAmong(Noun),
    /// "for each color among ..., one mana of that color"
    EachColorAmong(Noun),
    /// "of any color that a land an opponent controls could produce" (106.7)
    ColorProducibleBy(Noun),
    /// "of any type that a land you control could produce"
    TypeProducibleBy(Noun),
    /// "of any type that land produced": the variable of the event that tapped it for mana.
    Produced(Var),
    /// "of any color in your commander's color identity"
    CommanderIdentity,
}
