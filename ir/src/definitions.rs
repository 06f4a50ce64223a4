//! What keywords, predefined tokens and dungeons stand for: the prelude and a set's own keyword files, parsed.

use std::collections::HashMap;

use crate::{Ability, AbilityId, Dungeon, Effect, Name, Source, SourceMap, Token};

/// The trees hold a [`Reference::Hole`](crate::Reference) wherever the text had one. A keyword or action that is
/// declared with no text has no entry: codegen lowers it, or refuses the card.
#[derive(Debug, Clone, Default)]
pub struct Definitions {
    pub keywords: HashMap<Name, Vec<Ability>>,
    /// "You" is the player who does it.
    pub actions: HashMap<Name, Vec<Effect>>,
    pub tokens: HashMap<Name, Token<Ability>>,
    pub dungeons: Vec<Dungeon<Ability>>,
    pub source_map: SourceMap,
}

impl Definitions {
    /// Where an ability of a card with this source map came from.
    pub fn source<'a>(&'a self, id: AbilityId, card: &'a SourceMap) -> Option<&'a Source> {
        match id {
            AbilityId::Printed(index) => card.0.get(usize::from(index)),
            AbilityId::Defined(index) => self.source_map.0.get(usize::from(index)),
        }
    }
}
