//! Variables: what binding makes of "it", "that much" and "this way".

use crate::node;

/// Holds objects and players, a number, or a chosen value; an event's variable holds what the event did.
///
/// A variable follows an object through a move that its own ability makes or triggers on (400.7e, 400.7j).
/// Instructions act on the new object. Characteristics are read from the old one, as it last was, if it left the
/// battlefield or the stack for a zone other than those, went to a hidden zone, or was exiled from a graveyard (608.2h). The same holds for [`Noun::This`](crate::Noun).
#[node(var)]
#[derive(Copy)]
pub enum Var {
    /// Lives for one resolution, and in the closure of whatever that installs. Numbered from 1 in each ability;
    /// a granted ability numbers its own.
    Local(u8),
    /// Lives on the source object, so that two of its abilities share it (607).
    Linked(Link),
}

/// What linked abilities share.
#[node]
#[derive(Copy)]
pub enum Link {
    /// Cards "exiled with" the source. Each write adds to it, and a card drops out when it leaves exile.
    Exiled,
    /// What the additional or alternative cost of the spell used. Part of the cast record (400.7d).
    Paid,
    /// The object by which a keyword's cost is reduced. It is apart from [`Link::Paid`], which the spell may need too.
    Offered,
    Color,
    Type,
    Name,
    Number,
    Player,
    /// An object that was chosen, created or put onto the battlefield.
    Object,
    /// The creature that the card haunts (702.55b). It is kept on the card in exile.
    Haunted,
    /// An anchor word (614.12c).
    Word,
    /// What it devoured, as that last was (702.82b).
    Devoured,
}

impl Link {
    /// Whether it belongs to how the object came to be there, and not to a pair of abilities.
    pub fn is_of_cast(self) -> bool {
        matches!(self, Self::Paid | Self::Offered | Self::Devoured)
    }
}
