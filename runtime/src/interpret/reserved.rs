//! What the parts of a cost that have been looked at will use, so that no other part counts on it.

use bitflags::bitflags;
use cardc_ir::{Event, Noun, State, Trait, Verb};

use crate::{ObjectId, state::Ids};

bitflags! {
    /// What a cost uses up of an object. One cost may both tap and sacrifice it.
    #[derive(Clone, Copy)]
    pub(crate) struct Claim: u8 {
        const TAP = 1;
        const MOVE = 1 << 1;
    }
}

impl Claim {
    pub fn of(event: &Event) -> Self {
        let needs_untapped = || {
            matches!(&event.what, Some(Noun::Select(selection))
                if selection.filter.contains(&Trait::State(State::Tapped).negated()))
        };
        match event.verb {
            Verb::Tap | Verb::Untap => Self::TAP,
            Verb::Move | Verb::Sacrifice if needs_untapped() => Self::all(),
            Verb::Move | Verb::Sacrifice | Verb::Discard => Self::MOVE,
            _ => Self::empty(),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Reserved {
    pub tapped: Ids,
    pub moved: Ids,
    /// All that a part needs, be it only to reveal it.
    needed: Ids,
    pub life: i32,
}

impl Reserved {
    pub fn is_free(&self, claim: Claim, id: ObjectId) -> bool {
        !(claim.contains(Claim::TAP) && self.tapped.contains(&id)
            || claim.contains(Claim::MOVE) && self.moved.contains(&id))
    }

    pub fn take(&mut self, claim: Claim, ids: &[ObjectId]) {
        self.needed.extend_from_slice(ids);
        if claim.contains(Claim::TAP) {
            self.tapped.extend_from_slice(ids);
        }
        if claim.contains(Claim::MOVE) {
            self.moved.extend_from_slice(ids);
        }
    }

    /// Mana is made first (601.2g), so it must leave all that the other parts need where it is.
    pub fn while_mana_is_made(&self) -> Self {
        Self { moved: self.needed.clone(), ..self.clone() }
    }
}
