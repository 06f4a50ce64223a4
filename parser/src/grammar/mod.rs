//! The grammar of Oracle text, one module an area. Start at [`ability`], and at [`notation`] for how to read it.

#[macro_use]
mod notation;

pub mod ability;
mod amount;
mod change;
mod clause;
mod cleave;
mod companion;
mod condition;
mod cost;
mod counter;
mod deed;
mod description;
mod history;
mod instruction;
pub mod keyword;
mod label;
pub mod layout;
mod mana;
mod mana_rider;
mod modal;
mod modifier;
mod name;
mod noun;
mod pattern;
mod permission;
mod place;
mod player_pattern;
mod process;
mod replacement;
mod rider;
pub mod sentence;
mod statement;
mod time;
mod token;
mod vote;

/// What every module of productions uses.
mod prelude {
    pub use cardc_ir::*;
    pub use nom::multi::{many0, many1};

    pub use super::notation::{Conjunction, Joined, and_series, conjunction, or_series, series};
    pub(crate) use crate::word::phrase;
    pub use crate::{
        deferred::{Deferred, Possession, Sort, THE_EVENT, Way},
        input::{Input, Parsed, no_match},
        lexer::Kind,
        lexicon::{Number, Tense},
    };
}

pub use change::type_words;
pub use label::label;

/// How many of the next tokens name the card itself.
pub fn own_name(i: crate::input::Input) -> Option<usize> {
    let (rest, _) =
        noun::this(i).or_else(|_| name::short_name(i).map(|(rest, ())| (rest, cardc_ir::Noun::This))).ok()?;
    Some(i.up_to(rest).len())
}
