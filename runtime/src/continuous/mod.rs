//! What is in force: which rules are active, for how long, and what the layers make of each object.

mod changes;
mod index;
pub(crate) mod inherent;
mod installed;
mod layers;
mod reading;

pub(crate) use index::{Active, Board, Holder, Hooked, RuleIndex, RuleKey, RuleRef, Slot, Topic, hooks_of, pattern_of};
pub(crate) use installed::{Installed, Undo};
pub(crate) use layers::Layers;
