//! The map of a dungeon (309.4).

use cardc_ir::{CardType, Definitions, Dungeon, Form, Frame, Name, Room, Types};
use serde::Deserialize;

use super::{Definition, DefinitionError};
use crate::lexicon::Lexicon;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomEntry {
    room: String,
    means: String,
    #[serde(default)]
    leads_to: Vec<String>,
}

impl Definition<'_> {
    pub(super) fn define_dungeon(
        &self,
        lexicon: &Lexicon,
        definitions: &mut Definitions,
    ) -> Result<(), DefinitionError> {
        let entries = &self.entry.rooms;
        if entries.is_empty() {
            return Err(self.error(format!("the dungeon `{}` needs `rooms`", self.name)));
        }
        let frame = Frame { types: Types { types: vec![CardType::Sorcery], ..Types::default() }, ..Frame::default() };
        let mut rooms = Vec::new();
        for (place, RoomEntry { room, means, leads_to }) in entries.iter().enumerate() {
            let below = &entries[place + 1..];
            let is_below = |name: &String| below.iter().filter(|other| other.room == *name).count() == 1;
            if leads_to.is_empty() != below.is_empty() || !leads_to.iter().all(is_below) {
                return Err(self.error(format!(
                    "`{room}` must lead to rooms that are listed once after it, unless it is the last"
                )));
            }
            let abilities = self.read(means, &frame, lexicon, definitions, |text, sources, problems| {
                text.abilities(sources, problems)
            })?;
            let ability = <[_; 1]>::try_from(abilities)
                .ok()
                .map(|[only]| only)
                .filter(|only| matches!(only.form, Form::Spell(_)));
            let ability = ability.ok_or_else(|| self.error(format!("`{room}` must mean some instructions")))?;
            rooms.push(Room {
                name: Name::new(room),
                leads_to: leads_to.iter().map(|name| Name::new(name)).collect(),
                ability,
            });
        }
        definitions.dungeons.retain(|earlier| earlier.name != self.name);
        definitions.dungeons.push(Dungeon { name: self.name, of_initiative: self.entry.of_initiative, rooms });
        Ok(())
    }
}
