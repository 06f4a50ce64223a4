//! What a player with priority can do, and what comes of it on the stack.

mod activate;
mod bill;
mod cast;
mod land;
mod mana_ability;
mod offers;
mod paying;
mod proposal;
mod resolve;
mod targets;
mod ways;

use cardc_ir::Name;
pub(crate) use resolve::StackItem;

use crate::ObjectId;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    Pass,
    PlayLand {
        card: ObjectId,
        face: u8,
    },
    /// A face past the last is both halves, fused.
    Cast {
        card: ObjectId,
        face: u8,
        way: Way,
    },
    /// Special actions too. The numbers are places among the object's abilities, and that ability's rules.
    Activate {
        source: ObjectId,
        ability: u16,
        rule: u16,
    },
}

/// One of the ways in which a card can be cast just now.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Way {
    /// The keyword that gives it.
    pub keyword: Option<Name>,
    /// Without paying its mana cost.
    pub free: bool,
    is_alternative: bool,
    aspect: ways::Aspect,
    place: u16,
}

impl Way {
    /// Whether it goes on the stack with its back face up.
    pub fn is_transformed(&self) -> bool {
        self.aspect == ways::Aspect::Transformed
    }

    /// Whether it is cast for its mana cost.
    pub fn is_plain(&self) -> bool {
        !self.is_alternative
    }
}
