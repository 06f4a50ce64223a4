//! Companions (702.139). One waits in the command zone, since a game has no place outside it.

use cardc_ir::{
    Designation, Parameter, Zone,
    rules::{Agenda, Rule},
};

use crate::{Card, Game, PlayerId, query::Scope};

impl Card {
    fn companion_rule(&self) -> Option<&Rule> {
        self.whole()
            .text
            .rules()
            .find(|rule| matches!(rule.agenda, Agenda::Set { parameter: Parameter::CanBeCompanion, .. }))
    }

    /// Whether this card has companion, and a starting deck of these cards fulfils its condition (103.2b).
    pub fn can_accompany<'a>(&self, deck: impl IntoIterator<Item = &'a Card>) -> bool {
        let (mut game, owner) = (Game::new(2, 0), PlayerId(0));
        let this = game.add_card(owner, self, Zone::Command);
        for card in deck.into_iter().filter(|card| !card.is_attraction()) {
            game.add_card(owner, card, Zone::Library);
        }
        game.invalidate();
        game.refresh();
        self.companion_rule().is_some_and(|rule| game.holds_if_any(rule.condition.as_ref(), Scope::new(this, owner)))
    }
}

impl Game {
    /// Reveals a card as the player's companion, before the game begins.
    pub fn add_companion(&mut self, owner: PlayerId, card: &Card) {
        let id = self.add_card(owner, card, Zone::Command);
        self[id].designations.insert(Designation::Companion);
    }
}
