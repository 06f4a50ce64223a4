//! Casting, playing and activating by name.

use cardc_ir::{Layout, Zone};
use cardc_runtime::{Action, Entity, ObjectId, PlayerId};

use super::{
    Halt,
    format::{Announcement, Attempt, Label, listed},
    names::{describe, text_starts_with, whole_name},
    table::{Table, refusal},
};

/// Where a name is looked for. Of several reasons why a step is illegal, the first in this order is given.
const ZONES: [Zone; 7] =
    [Zone::Hand, Zone::Battlefield, Zone::Graveyard, Zone::Exile, Zone::Command, Zone::Stack, Zone::Library];

/// The face that stands for both halves of a split card.
const FUSED: u8 = 2;

impl Table<'_> {
    pub fn act(&mut self, player: PlayerId, attempt: &Attempt, announcement: &Announcement) -> Result<(), Halt> {
        self.hand_priority_to(player)?;
        let actions = self.legal_actions(player, attempt, announcement.x)?;
        self.refuse_ambiguity(attempt, &actions)?;
        let mut first_failure: Option<(Self, Halt)> = None;
        for action in actions {
            let mut trial = self.clone();
            trial.answers.announce(announcement);
            let outcome = trial.drive(|game, answers| game.act(action, answers));
            match outcome.and_then(|()| trial.answers.end_announcement()) {
                Err(halt @ Halt::Illegal { .. }) => drop(first_failure.get_or_insert((trial, halt))),
                outcome => {
                    *self = trial;
                    return outcome;
                }
            }
        }
        first_failure.map_or(Ok(()), |(trial, halt)| {
            *self = trial;
            Err(halt)
        })
    }

    fn hand_priority_to(&mut self, player: PlayerId) -> Result<(), Halt> {
        let mut passes = 0;
        let seats = self.game.players().count();
        self.pass_until(|table| {
            passes += 1;
            table.game.priority() == Some(player) || passes >= seats
        })?;
        if self.game.priority() == Some(player) { Ok(()) } else { Err(Halt::illegal("that player has left the game")) }
    }

    /// The actions that the attempt may mean and that are legal, the preferred one first. There is at least one.
    pub fn legal_actions(&mut self, player: PlayerId, attempt: &Attempt, x: Option<i32>) -> Result<Vec<Action>, Halt> {
        let (mut legal, mut refusals) = (Vec::new(), Vec::new());
        for action in self.meanings(player, attempt)? {
            match self.game.check(player, action, x) {
                Ok(()) => legal.push(action),
                Err(illegal) => refusals.push(refusal(&illegal, Some(player))),
            }
        }
        // That mana is short says the most, since all else about that action was in order.
        refusals.sort_by_key(|halt| !matches!(halt, Halt::Illegal { short_of_mana: Some(_), .. }));
        match refusals.into_iter().next() {
            Some(halt) if legal.is_empty() => Err(halt),
            _ => Ok(legal),
        }
    }

    fn meanings(&mut self, player: PlayerId, attempt: &Attempt) -> Result<Vec<Action>, Halt> {
        let (Attempt::Cast { card: label, .. } | Attempt::Play(label) | Attempt::Activate { source: label, .. }) =
            attempt;
        let is_activation = matches!(attempt, Attempt::Activate { .. });
        let mut objects: Vec<_> = ZONES.into_iter().flat_map(|zone| self.game.zone(zone)).collect();
        objects
            .retain(|&id| label.names_object(self.game.object(id)) || !is_activation && self.has_face(id, label, None));
        objects.sort_by_key(|&id| self.game.object(id).controller() != player);
        if is_activation {
            objects.sort_by_key(|&id| self.game.object(id).zone() != Zone::Battlefield);
        }
        let Some(&first) = objects.first() else {
            return Err(Halt::illegal(format!("there is no {label} in the game")));
        };

        let mut actions: Vec<_> = objects.iter().flat_map(|&id| self.game.candidates(player, id)).collect();
        actions.retain(|&action| self.means(attempt, action));
        actions.sort_by_key(|action| matches!(action, Action::Cast { way, .. } if !way.is_plain()));
        if actions.is_empty() {
            let (name, zone) = (describe(&self.game, Entity::Object(first)), self.game.object(first).zone());
            let zone = format!("{zone:?}").to_lowercase();
            return Err(Halt::illegal(format!("nothing lets this player {attempt} ({name}, zone: {zone})")));
        }
        Ok(actions)
    }

    fn means(&self, attempt: &Attempt, action: Action) -> bool {
        match (attempt, action) {
            (Attempt::Play(label), Action::PlayLand { card, face }) => self.has_face(card, label, Some(face)),
            (Attempt::Cast { card: label, with }, Action::Cast { card, face, way }) => {
                let is_that_way = match with.as_deref().map(str::to_lowercase).as_deref() {
                    None => true,
                    Some("free") => way.free,
                    Some("megamorph") => way.keyword.is_some_and(|keyword| keyword == "morph"),
                    Some(with) => way.keyword.is_some_and(|keyword| keyword == with),
                };
                // A card that is cast transformed goes by its back face, unless the step says how it is cast.
                let shown = if way.is_transformed() { 1 } else { face };
                is_that_way
                    && (self.has_face(card, label, Some(shown))
                        || with.is_some() && self.has_face(card, label, Some(face)))
            }
            (Attempt::Activate { ability, .. }, Action::Activate { .. }) => ability.as_ref().is_none_or(|start| {
                self.game.provenance(action).is_some_and(|provenance| text_starts_with(&provenance.text, start))
            }),
            _ => false,
        }
    }

    /// Whether the label names this face of the object's card, or any of them.
    fn has_face(&self, id: ObjectId, label: &Label, face: Option<u8>) -> bool {
        let object = self.game.object(id);
        let Some(card) = object
            .playable()
            .filter(|_| object.zone() == Zone::Battlefield)
            .or(object.card())
            .filter(|_| !object.is_ability() && label.has_keeper(object))
        else {
            return false;
        };
        let mut faces = card.rules().faces.iter().enumerate();
        // Where the player picks a face to play, the whole name picks none. It can only mean both halves, fused.
        let has_choice = matches!(card.rules().layout, Layout::Split | Layout::Modal);
        faces.any(|(index, own)| {
            own.frame.name == label.name.as_str() && face.is_none_or(|face| usize::from(face) == index)
        }) || label.name.contains(" // ")
            && whole_name(card) == label.name
            && face.is_none_or(|face| face == if has_choice { FUSED } else { 0 })
    }

    fn refuse_ambiguity(&self, attempt: &Attempt, actions: &[Action]) -> Result<(), Halt> {
        if !self.answers.is_strict || !matches!(attempt, Attempt::Activate { ability: None, .. }) {
            return Ok(());
        }
        let provenances = actions.iter().filter_map(|&action| self.game.provenance(action));
        let mut texts: Vec<_> = provenances.map(|provenance| format!("\"{}\"", provenance.text)).collect();
        texts.sort();
        texts.dedup();
        if texts.len() > 1 {
            Err(Halt::Fail(format!("`ability` must say which is meant: {}", listed(texts))))
        } else {
            Ok(())
        }
    }
}
