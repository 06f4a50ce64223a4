//! A compiled card, made ready for play.

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use cardc_ir::{
    Color, Layout, Name, Zone,
    rules::{Agenda, CardRules, Shared},
};

use super::{Characteristics, NAMES, Set};
use crate::{continuous::inherent, mana::Taste};

/// Prepare a card once, and clone it into any number of games.
#[derive(Clone)]
pub struct Card(Arc<Prepared>);

struct Prepared {
    rules: Arc<CardRules>,
    /// Never empty.
    faces: Vec<Characteristics>,
    /// What it is off the battlefield and the stack.
    whole: Characteristics,
    /// The zones from which its own abilities let it be cast.
    permitted_from: Set<Zone>,
    color_identity: Set<Color>,
    /// Of a Room. An ability is known by its address, so these are made once.
    unlockings: OnceLock<Vec<Shared>>,
    taste: OnceLock<Taste>,
}

impl Card {
    /// A card with no coloured mana symbol in its rules text.
    pub fn new(rules: Arc<CardRules>) -> Self {
        Self::with_symbols(rules, &[])
    }

    /// The colours are those of the mana symbols in its rules text, which the runtime doesn't see (903.4).
    pub fn with_symbols(rules: Arc<CardRules>, symbols: &[Color]) -> Self {
        let mut faces: Vec<_> =
            rules.faces.iter().map(|face| Characteristics::new(&face.frame, &face.abilities)).collect();
        match (rules.layout, faces.as_mut_slice()) {
            (Layout::Transforming, [front, back]) => back.edit().mana_value = front.text.mana_value,
            (Layout::Flip, [upright, flipped]) => {
                flipped.colors = upright.colors;
                flipped.edit().set_mana_cost(&upright.text.mana_cost);
                upright.edit().flipped = Some(Arc::new(flipped.clone()));
            }
            (Layout::Adventure, [main, inset]) if !inset.lists_subtype(NAMES.omen) => {
                [main, inset].into_iter().for_each(|face| face.edit().has_adventure = true);
            }
            (Layout::Preparation, [main, inset]) => {
                main.edit().preparation =
                    Some(Self::with_faces(rules.clone(), vec![main.clone(), inset.clone()], symbols));
            }
            _ => {}
        }
        Self::with_faces(rules, faces, symbols)
    }

    /// The stand-in for a card that a token with several faces needs.
    pub(crate) fn of_token(layout: Layout, faces: Vec<Characteristics>) -> Self {
        Self::with_faces(Arc::new(CardRules { layout, faces: Vec::new() }), faces, &[])
    }

    fn with_faces(rules: Arc<CardRules>, mut faces: Vec<Characteristics>, symbols: &[Color]) -> Self {
        if faces.is_empty() {
            faces.push(Characteristics::blank());
        }
        let whole = match (rules.layout, faces.as_slice()) {
            (Layout::Split, [left, right]) => left.combined(right),
            _ => faces[0].clone(),
        };
        let permits = faces.iter().flat_map(|face| face.text.rules());
        let permits = permits.filter(|rule| matches!(rule.agenda, Agenda::Permit { .. }));
        let permitted_from = permits.flat_map(|rule| rule.zones.iter().copied()).collect();
        let printed = rules.faces.iter().flat_map(|face| &face.frame.colors).chain(symbols).copied().collect();
        let color_identity = faces.iter().map(|face| face.colors).fold(printed, Set::with);
        Self(Arc::new(Prepared {
            rules,
            faces,
            whole,
            permitted_from,
            color_identity,
            unlockings: OnceLock::new(),
            taste: OnceLock::new(),
        }))
    }

    pub fn rules(&self) -> &CardRules {
        &self.0.rules
    }

    /// The name of its front face.
    pub fn name(&self) -> Name {
        self.face(0).name()
    }

    pub(crate) fn layout(&self) -> Layout {
        self.0.rules.layout
    }

    pub(crate) fn faces(&self) -> &[Characteristics] {
        &self.0.faces
    }

    pub(crate) fn face_count(&self) -> usize {
        self.0.faces.len()
    }

    /// A place past the last face stands for all of them at once, as in a fused spell.
    pub(crate) fn face(&self, face: u8) -> &Characteristics {
        self.0.faces.get(usize::from(face)).unwrap_or(&self.0.whole)
    }

    pub(crate) fn whole(&self) -> &Characteristics {
        &self.0.whole
    }

    /// The special action that unlocks each half (709.5e).
    pub(crate) fn unlockings(&self) -> &[Shared] {
        self.0.unlockings.get_or_init(|| {
            (0..2)
                .zip(self.faces())
                .map(|(door, half)| inherent::unlock(door, half.name(), &half.text.mana_cost))
                .collect()
        })
    }

    pub(crate) fn taste(&self) -> Taste {
        *self.0.taste.get_or_init(|| Taste::of(self.rules()))
    }

    pub(crate) fn color_identity(&self) -> Set<Color> {
        self.0.color_identity
    }

    pub(crate) fn permits_itself_from(&self, zone: Zone) -> bool {
        self.0.permitted_from.has(zone)
    }

    pub(crate) fn is_double_faced(&self) -> bool {
        matches!(self.layout(), Layout::Transforming | Layout::Modal) && self.face_count() == 2
    }

    pub(crate) fn transforms_from(&self, face: u8) -> bool {
        self.is_double_faced() && self.face(1 - face.min(1)).is_permanent_type()
    }

    pub(crate) fn flips_from(&self, face: u8) -> bool {
        self.layout() == Layout::Flip && face == 0
    }

    pub(crate) fn is_room(&self) -> bool {
        self.layout() == Layout::Split && self.face(0).lists_subtype(NAMES.room)
    }
}

impl PartialEq for Card {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Card {}

impl fmt::Debug for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(formatter)
    }
}
