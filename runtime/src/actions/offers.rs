//! The whiteboard of actions: what a player could do, and why not.

use cardc_ir::{
    CardType, Zone,
    rules::{Agenda, Innate, Provenance},
};

use super::{Action, Way, proposal::Budget};
use crate::{
    Cues, Fault, Game, Illegal, ObjectId, Player, PlayerId, Reason, Step,
    continuous::{Board, Holder, Slot, Topic},
    engine::Engine,
    fault::Legality,
    state::{Characteristics, Ids},
};

/// How many sets of choices are tried for an action that is in doubt.
const MAX_REHEARSALS: usize = 100;

/// Whether something of its own might let it be cast when a sorcery can't.
fn may_be_quick(face: &Characteristics) -> bool {
    let boards = [Board::Waive, Board::Alternative, Board::Permit];
    face.is(CardType::Instant)
        || face.has(Innate::Flash)
        || boards.into_iter().any(|board| face.has_rules_on(board))
        || face.has_rules_on(Board::Modify) && face.text.summary.zones.has(Zone::Stack)
}

impl Game {
    /// All that the player could do if they had priority, but for mana abilities. Passing comes first.
    pub fn actions(&mut self, player: PlayerId) -> Vec<Action> {
        self.refresh();
        let (mut actions, mut budget) = (vec![Action::Pass], Budget::default());
        let boards = [Board::Waive, Board::Alternative, Board::Permit];
        let any_may_do = self.is_sorcery_time(player)
            || self.changes_spells()
            || boards.into_iter().any(|board| self.has_rules(board, Topic::Play));
        for card in self.playable_cards(player) {
            if any_may_do || self[card].playable().is_some_and(|card| card.faces().iter().any(may_be_quick)) {
                self.add_plays(player, card, Some(&mut budget), &mut actions);
            }
        }
        let activation = |slot: Slot| match slot.holder {
            Holder::Object(source) => Some(Action::Activate { source, ability: slot.ability, rule: slot.rule }),
            Holder::Installed(_) => None,
        };
        let mut activations: Vec<_> = self.slots(Board::Activate, Topic::None).filter_map(activation).collect();
        activations.extend(
            self.permanents_of(player).filter(|&id| self[id].is_face_down()).flat_map(|id| self.hidden_actions(id)),
        );
        actions.extend(activations.into_iter().filter(|&action| {
            let forecast = self.forecast_action(player, action, None, &mut budget);
            self.is_confirmed(player, action, forecast, &mut budget)
        }));
        actions
    }

    /// Every action of this object that there could be, legal or not. For a card, casting it plainly comes first.
    pub fn candidates(&mut self, player: PlayerId, id: ObjectId) -> Vec<Action> {
        self.refresh();
        let mut actions = Vec::new();
        if self[id].is_here() && !self[id].is_ability() {
            self.add_plays(player, id, None, &mut actions);
            for (ability, held) in (0..u16::MAX).zip(&self[id].now.text.abilities) {
                let rules = (0..=u16::MAX)
                    .zip(&held.ability.rules)
                    .filter(|(_, rule)| matches!(rule.agenda, Agenda::Activate(_)));
                actions.extend(rules.map(|(rule, _)| Action::Activate { source: id, ability, rule }));
            }
            actions.extend(self.hidden_actions(id));
        }
        actions
    }

    /// Whether the player could do it if they had priority, mana included, and with this X if one is given.
    pub fn check(&mut self, player: PlayerId, action: Action, x: Option<i32>) -> Result<(), Illegal> {
        self.refresh();
        let mut budget = Budget::default();
        self.forecast_action(player, action, x, &mut budget)?;
        if budget.is_in_doubt { self.seek_completion(player, action, x).map(drop) } else { Ok(()) }
    }

    /// Answers with which the player could carry out the action. There are some for each action that is offered.
    pub fn completion(&self, player: PlayerId, action: Action) -> Option<Cues> {
        self.seek_completion(player, action, None).ok().flatten()
    }

    /// An error if no choices complete the action, and nothing if there are too many to tell.
    fn seek_completion(&self, player: PlayerId, action: Action, x: Option<i32>) -> Result<Option<Cues>, Illegal> {
        let mut first_fault = Ok(None);
        for (tried, rehearsal) in (1..).zip(self.rehearsals(x, |engine| engine.attempt(player, action))) {
            match rehearsal.result {
                Ok(()) => return Ok(Some(rehearsal.cues)),
                Err(_) if tried == MAX_REHEARSALS => return Ok(None),
                Err(illegal) => first_fault = first_fault.and(Err(illegal)),
            }
        }
        first_fault
    }

    /// Whether to offer an action. A forecast that left a doubt has to be borne out.
    fn is_confirmed(&self, player: PlayerId, action: Action, forecast: Legality, budget: &mut Budget) -> bool {
        let is_in_doubt = std::mem::take(&mut budget.is_in_doubt);
        forecast.is_ok() && (!is_in_doubt || self.completion(player, action).is_some())
    }

    /// Has the player with priority do this, and goes on to the next priority.
    pub fn act(&mut self, action: Action, players: &mut dyn Player) -> Result<(), Fault> {
        self.drive(players, |engine| engine.act(action))
    }

    /// The ability that the action activates.
    pub fn provenance(&self, action: Action) -> Option<Provenance> {
        let Action::Activate { source, ability, .. } = action else { return None };
        self.ability_at(source, ability).map(|ability| ability.provenance.clone())
    }

    /// What reading the rules says of it.
    fn forecast_action(&mut self, player: PlayerId, action: Action, x: Option<i32>, budget: &mut Budget) -> Legality {
        Reason::GameOver.unless(self.outcome.is_none() && self.is_playing(player))?;
        match action {
            Action::Pass => Ok(()),
            Action::PlayLand { card, face } => self.check_land(player, card, face).map(drop),
            Action::Cast { card, face, way } => {
                let terms = self.terms_of(player, card, face, way)?;
                self.check_cast(player, card, face, terms, x, budget)
            }
            Action::Activate { source, ability, rule } => {
                self.check_activation(player, source, (ability, rule), x, budget)
            }
        }
    }

    pub(super) fn is_sorcery_time(&self, player: PlayerId) -> bool {
        self.turn.active == player
            && self.stack.is_empty()
            && matches!(self.turn.step, Step::FirstMain | Step::SecondMain)
    }

    /// The cards that the player might have leave to play.
    fn playable_cards(&self, player: PlayerId) -> Ids {
        let mut cards = Ids::from_slice(&self.seat(player).hand);
        if self.has_rules(Board::Permit, Topic::Play) {
            [Zone::Graveyard, Zone::Exile].into_iter().for_each(|zone| self.gather_zone(zone, &mut cards));
            cards.extend(self.players().flat_map(|owner| self.top_cards(owner, 1)));
            cards.extend(self.opponents(player).flat_map(|owner| self.seat(owner).hand.iter().copied()));
        } else {
            let permits_itself = |&id: &ObjectId| {
                let object = &self[id];
                object.has_memory() && object.memory().adventurer.is_some()
                    || object.card.as_ref().is_some_and(|card| card.permits_itself_from(object.zone))
            };
            cards.extend(self.seat(player).graveyard.iter().chain(&self.exile).copied().filter(permits_itself));
        }
        cards.extend(self.permanents_of(player).filter(|&id| self.is_prepared(id)));
        cards.extend_from_slice(&self.command);
        cards
    }

    /// Adds the ways to play or cast a card: those that are legal if there is a budget, and all if not.
    fn add_plays(
        &mut self,
        player: PlayerId,
        card: ObjectId,
        mut budget: Option<&mut Budget>,
        actions: &mut Vec<Action>,
    ) {
        for face in self.playable_faces(card) {
            let Some(values) = self[card].playable().map(|card| card.face(face)) else { continue };
            let has_other_ways = values.has_rules_on(Board::Alternative);
            if values.is(CardType::Land) {
                if budget.is_none() || self.check_land(player, card, face).is_ok() {
                    actions.push(Action::PlayLand { card, face });
                }
                if !has_other_ways {
                    continue;
                }
            }
            let ways = self.ways(player, card, face);
            if ways.is_empty() && budget.is_none() {
                actions.push(Action::Cast { card, face, way: Way::default() });
            }
            for terms in ways {
                let action = Action::Cast { card, face, way: terms.way };
                let is_listed = budget.as_deref_mut().is_none_or(|budget| {
                    let forecast = self.check_cast(player, card, face, terms, None, budget);
                    self.is_confirmed(player, action, forecast, budget)
                });
                actions.extend(is_listed.then_some(action));
            }
        }
    }
}

impl Engine<'_> {
    pub fn act(&mut self, action: Action) -> Legality {
        let player = self.game.priority().ok_or(Reason::GameOver)?;
        if action == Action::Pass {
            self.pass();
        } else {
            self.attempt(player, action)?;
            (self.game.turn.passes, self.game.turn.generation) = (0, 0);
            self.give_priority(player);
        }
        Ok(())
    }

    /// Does it, up to where a player would get priority.
    fn attempt(&mut self, player: PlayerId, action: Action) -> Legality {
        match action {
            Action::Pass => {}
            Action::PlayLand { card, face } => {
                let permit = self.game.check_land(player, card, face)?;
                self.play_land(player, card, face, permit);
            }
            Action::Cast { card, face, way } => {
                let terms = self.game.terms_of(player, card, face, way)?;
                self.cast(player, card, face, terms)?;
            }
            Action::Activate { source, ability, rule } => self.activate(player, source, (ability, rule))?,
        }
        Ok(())
    }
}
