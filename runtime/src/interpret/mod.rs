//! The interpreter of programs: what a spell, an ability or a replacement effect does.

mod choices;
mod deeds;
mod dungeon;
mod feasibility;
mod library;
mod manners;
mod ops;
mod procedures;
mod reserved;
mod roles;
mod selection;
mod tokens;

pub(crate) use dungeon::Marker;
pub(crate) use reserved::{Claim, Reserved};
pub(crate) use roles::Filled;
pub(crate) use selection::{find_full_group, find_group};
