//! The vocabulary, evaluated: nouns, filters, amounts, conditions and patterns. Nothing here changes a game.

mod amounts;
mod conditions;
mod filters;
mod nouns;
mod patterns;
mod scope;

pub(crate) use amounts::count;
pub(crate) use filters::{Look, locates};
pub(crate) use nouns::{Use, variable_of};
pub(crate) use patterns::looks_back;
pub(crate) use scope::{Frame, Scope, Value, Word};
