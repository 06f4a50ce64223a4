//! What the names of a script mean in a game, and how a game's things are named in messages.

use cardc_ir::{Color, ManaType, Name, Zone};
use cardc_runtime::Action;
use cardc_runtime::{Card, Choice, Entity, Game, Object, ObjectId};

use super::format::{Label, Seat};

pub fn whole_name(card: &Card) -> String {
    card.rules().faces.iter().map(|face| face.frame.name.as_str()).collect::<Vec<_>>().join(" // ")
}

/// The player whose an object counts as.
pub fn keeper(object: &Object) -> Seat {
    Seat::of(if matches!(object.zone(), Zone::Battlefield | Zone::Stack) {
        object.controller()
    } else {
        object.owner()
    })
}

/// Whether an ability's text starts so, with or without its label, ignoring case and the kind of dash.
pub fn text_starts_with(text: &str, start: &str) -> bool {
    let plain = |text: &str| text.to_lowercase().replace(['—', '–', '−'], "-").replace('’', "'");
    let (after_label, start) = (text.split_once(" — ").map_or(text, |(_, rest)| rest), plain(start));
    plain(text).starts_with(start.trim()) || plain(after_label).starts_with(start.trim())
}

impl Label {
    /// A spell, a permanent or a card: not an ability.
    pub fn names_object(&self, object: &Object) -> bool {
        !object.is_ability() && self.ability.is_none() && self.is_name_of(object) && self.has_keeper(object)
    }

    /// A step may pick a face-down object by its card's name, but the game knows no such name for it (708.2).
    pub fn is_seen_in(&self, object: &Object) -> bool {
        let is_nameless = object.name() == "" && matches!(object.zone(), Zone::Battlefield | Zone::Stack);
        if is_nameless && !object.is_ability() {
            self.name.is_empty() && self.has_keeper(object)
        } else {
            self.names_object(object)
        }
    }

    pub fn names(&self, game: &Game, entity: Entity) -> bool {
        match entity {
            Entity::Player(player) => Seat::named(&self.name) == Some(Seat::of(player)),
            Entity::Object(id) => {
                let object = game.object(id);
                match (object.source(), object.provenance()) {
                    (Some(source), Some(provenance)) if object.is_ability() => {
                        self.has_keeper(object) && self.names_ability(game, source, provenance)
                    }
                    _ => self.names_object(object),
                }
            }
        }
    }

    pub fn names_choice(&self, game: &Game, choice: &Choice) -> bool {
        let is_word = |word: &str| self.name.eq_ignore_ascii_case(word);
        match choice {
            Choice::Entity(entity) => self.names(game, *entity),
            Choice::Ability { source, provenance } => {
                self.has_keeper(game.object(*source)) && self.names_ability(game, *source, provenance)
            }
            Choice::Color(color) => is_word(color_name(*color)),
            Choice::Mana(mana) => is_word(&mana_name(mana)),
            Choice::Word(word) => is_word(word.as_str()),
            Choice::Action(Action::Cast { way, .. })
                if way.keyword.is_some_and(|keyword| is_word(keyword.as_str())) =>
            {
                true
            }
            // The face that an effect is to play. One past the last is both halves, fused.
            Choice::Action(Action::Cast { card, face, .. } | Action::PlayLand { card, face }) => {
                game.object(*card).model().is_some_and(|card| {
                    card.rules().faces.get(usize::from(*face)).map_or_else(
                        || whole_name(card) == self.name,
                        |face| card.rules().faces.len() > 1 && face.frame.name == self.name.as_str(),
                    )
                })
            }
            Choice::Mode(_) | Choice::Branch(_) | Choice::Payment(_) | Choice::Action(_) => false,
        }
    }

    pub fn has_keeper(&self, object: &Object) -> bool {
        self.player.is_none_or(|player| player == keeper(object))
    }

    fn is_name_of(&self, object: &Object) -> bool {
        object.answers_to(Name::new(&self.name))
            || self.name.contains(" // ") && object.card().is_some_and(|card| whole_name(card) == self.name)
    }

    fn names_ability(&self, game: &Game, source: ObjectId, provenance: &cardc_ir::rules::Provenance) -> bool {
        (self.is_name_of(game.object(source)) || provenance.card == self.name.as_str())
            && self.ability.as_ref().is_none_or(|start| text_starts_with(&provenance.text, start))
    }
}

/// Orders things of one name: the oldest first, but on the stack the topmost, and abilities last.
pub fn seniority(game: &Game, entity: Entity) -> impl Ord + use<> {
    match entity {
        Entity::Player(_) => (false, None, None),
        Entity::Object(id) => match game.object(id) {
            object if object.zone() == Zone::Stack => (object.is_ability(), None, Some(std::cmp::Reverse(id))),
            _ => (false, Some(id), None),
        },
    }
}

pub fn color_name(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Blue => "blue",
        Color::Black => "black",
        Color::Red => "red",
        Color::Green => "green",
    }
}

/// "red", for one or more red mana; "white blue" for one of each.
fn mana_name(mana: &[ManaType]) -> String {
    let mut words: Vec<_> = mana.iter().map(|mana| mana.color().map_or("colorless", color_name)).collect();
    words.dedup();
    words.join(" ")
}

pub fn describe(game: &Game, entity: Entity) -> String {
    match entity {
        Entity::Player(player) => Seat::of(player).to_string(),
        Entity::Object(id) => {
            let object = game.object(id);
            match (object.provenance(), object.name().as_str()) {
                (Some(provenance), _) if object.is_ability() => {
                    format!("\"{}\" of {}", provenance.text, provenance.card)
                }
                (_, "") => format!("{}'s face-down object", keeper(object)),
                (_, name) => format!("{}'s {name}", keeper(object)),
            }
        }
    }
}

/// Choices with one description are one answer to a script, which can't tell them apart.
pub fn describe_choice(game: &Game, choice: &Choice) -> String {
    match choice {
        Choice::Entity(entity) => describe(game, *entity),
        Choice::Ability { provenance, .. } => format!("\"{}\" of {}", provenance.text, provenance.card),
        Choice::Mode(index) | Choice::Branch(index) => format!("{{mode: {}}}", index + 1),
        Choice::Color(color) => color_name(*color).to_owned(),
        Choice::Mana(mana) => mana_name(mana),
        Choice::Word(word) => word.to_string(),
        Choice::Action(Action::Cast { way, .. }) if let Some(keyword) = way.keyword => keyword.to_string(),
        Choice::Action(Action::Cast { card, face, .. } | Action::PlayLand { card, face })
            if let Some(card) = game.object(*card).model() =>
        {
            card.rules()
                .faces
                .get(usize::from(*face))
                .map_or_else(|| whole_name(card), |face| face.frame.name.to_string())
        }
        Choice::Payment(_) | Choice::Action(_) => format!("{choice:?}"),
    }
}
