//! Where abilities came from. It lies beside the IR, which holds meaning alone.

use std::sync::Arc;

use crate::diagnostic::Span;

/// An ability's key in a [`SourceMap`]. All ids compare equal, since a position is no part of a meaning.
#[derive(Debug, Clone, Copy)]
pub enum AbilityId {
    /// In the map of the card, granted abilities too.
    Printed(u16),
    /// In the map of the [`Definitions`](crate::Definitions).
    Defined(u16),
}

impl AbilityId {
    /// Of an ability that no text spells out.
    pub const UNPRINTED: Self = Self::Defined(u16::MAX);
}

#[derive(Debug, Clone, Default)]
pub struct SourceMap(pub Vec<Source>);

#[derive(Debug, Clone)]
pub struct Source {
    pub span: Span,
    /// The ability as typed, its label included.
    pub text: Arc<str>,
}

/// Makes all values of a type equal, so that trees which differ only in it are equal.
macro_rules! no_part_of_meaning {
    ($position:ty) => {
        impl PartialEq for $position {
            fn eq(&self, _: &Self) -> bool {
                true
            }
        }

        impl Eq for $position {}

        impl PartialOrd for $position {
            fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }

        impl Ord for $position {
            fn cmp(&self, _: &Self) -> std::cmp::Ordering {
                std::cmp::Ordering::Equal
            }
        }

        impl std::hash::Hash for $position {
            fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
        }
    };
}

no_part_of_meaning!(AbilityId);
pub(crate) use no_part_of_meaning;
