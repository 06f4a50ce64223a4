//! Activating an ability (602), a mana ability (605) or a loyalty ability (606), and taking a special action (116).

use std::sync::Arc;

use cardc_ir::{
    CardType, CostPart, Proviso, Verb, Waiver, Zone,
    rules::{Activation, ActivationKind, Agenda, Shared},
};

use super::{
    Action,
    proposal::{Budget, Proposal, Subject},
};
use crate::{
    Game, Illegal, ObjectId, PlayerId, Reason,
    continuous::{Board, Topic, inherent},
    engine::Engine,
    events::{Happening, Place},
    fault::Legality,
    query::{Frame, Scope},
    state::{Nature, Object, Presence, StackKind, Status, Tally},
};

/// An action's number for an ability that a face-down permanent hides is this, plus its place on the card.
const HIDDEN: u16 = 1 << 15;
/// The number for turning a manifested card face up.
const UNMANIFEST: u16 = u16::MAX;

/// The numbers of an ability and of one of its rules.
type Places = (u16, u16);

impl Game {
    /// The special actions that turn a face-down permanent face up (701.40b, 702.37e).
    pub(super) fn hidden_actions(&self, source: ObjectId) -> Vec<Action> {
        let object = &self[source];
        if !object.is_face_down() || !object.is_permanent() {
            return Vec::new();
        }
        let mut actions = Vec::new();
        for (ability, held) in (HIDDEN..UNMANIFEST).zip(&object.face_up().text.abilities) {
            for (rule, own) in (0..=u16::MAX).zip(&held.ability.rules) {
                let turns_up =
                    matches!(&own.agenda, Agenda::Activate(activation) if inherent::turns_itself_up(activation));
                actions.extend(turns_up.then_some(Action::Activate { source, ability, rule }));
            }
        }
        let can_unmanifest = object.is(Status::MANIFESTED)
            && object.base.is(CardType::Creature)
            && !object.base.text.mana_cost.is_empty();
        actions.extend(can_unmanifest.then_some(Action::Activate { source, ability: UNMANIFEST, rule: 0 }));
        actions
    }

    pub(super) fn ability_at(&self, source: ObjectId, ability: u16) -> Option<Shared> {
        let object = &self[source];
        match ability {
            UNMANIFEST => Some(inherent::unmanifest(&object.base.text.mana_cost)),
            HIDDEN.. => {
                object.face_up().text.abilities.get(usize::from(ability - HIDDEN)).map(|held| held.ability.clone())
            }
            _ => object.now.text.abilities.get(usize::from(ability)).map(|held| held.ability.clone()),
        }
    }

    /// Rule 702.37e.
    fn would_have_face_up(&mut self, id: ObjectId, ability: &Shared) -> bool {
        let hidden = self[id].clone();
        self[id].status.remove(Status::FACE_DOWN);
        self.preview(id);
        let shown = std::mem::replace(&mut self[id], hidden);
        shown.now.text.abilities.iter().any(|held| Arc::ptr_eq(&held.ability, ability))
    }

    /// Adds an ability that is not on the stack yet.
    pub(crate) fn pending_ability(&mut self, frame: &Frame, kind: StackKind) -> ObjectId {
        let nature = Nature::Ability { source: frame.this, kind, rules: frame.ability.clone() };
        self.add(Object::new(nature, self[frame.this].now.clone(), frame.you, Zone::Stack))
    }

    /// The proviso of an activated or a triggered ability, whose uses are counted by this tally.
    pub(crate) fn meets_proviso(&self, proviso: &Proviso, uses: Tally, scope: Scope<'_>) -> Legality {
        match proviso {
            Proviso::OnlyIf(condition) => Reason::Condition.unless(self.holds(condition, scope)),
            Proviso::TimesEachTurn(most) => Reason::UsedUp.unless(self.times_this_turn(uses) < usize::from(*most)),
            Proviso::OnlyOnce => Reason::UsedUp.unless(self.times_ever(uses) == 0),
            // These are about who may, when, and at what cost, and are read where that is settled.
            Proviso::SorcerySpeed
            | Proviso::InstantSpeed
            | Proviso::CastingSpeed
            | Proviso::DoneOnceEachTurn
            | Proviso::AnyPlayer
            | Proviso::OpponentsOnly
            | Proviso::X(_)
            | Proviso::Costs { .. } => Ok(()),
        }
    }

    /// Using a keyword ability is an action of that name, which a rule may forbid: altogether, or to a creature that
    /// would be tapped for it (702.122c).
    pub(crate) fn allows_keyword_use(&self, frame: &Frame, tapped: Option<ObjectId>) -> Legality {
        match frame.ability.keyword {
            Some(keyword) if self.has_rules(Board::Forbid, Topic::Rare) => {
                self.allows(&Happening::new(Verb::Action(keyword)).by(frame.you.id()).what(frame.this).to(tapped))
            }
            _ => Ok(()),
        }
    }

    /// The ability, if this player may activate it where it is.
    fn find_activation(
        &self,
        player: PlayerId,
        source: ObjectId,
        (ability, rule): Places,
    ) -> Result<(Arc<Activation>, Frame), Illegal> {
        let object = &self[source];
        let action = Action::Activate { source, ability, rule };
        Reason::NoSuchAction
            .unless(object.is_here() && (ability < HIDDEN || self.hidden_actions(source).contains(&action)))?;
        let shared = self.ability_at(source, ability).ok_or(Reason::NoSuchAction)?;
        let own = shared.rules.get(usize::from(rule)).ok_or(Reason::NoSuchAction)?;
        let Agenda::Activate(activation) = &own.agenda else { return Err(Reason::NoSuchAction.into()) };
        let is_theirs = match object.controller == player {
            true => !activation.provisos.contains(&Proviso::OpponentsOnly),
            false => {
                activation.provisos.iter().any(|proviso| matches!(proviso, Proviso::AnyPlayer | Proviso::OpponentsOnly))
            }
        };
        Reason::NotPermitted.unless(is_theirs && own.zones.contains(&object.zone))?;
        Reason::NoSuchAction.unless(object.is_face_down() || !inherent::turns_itself_up(activation))?;

        let granter = self.rule_of(source, ability, rule).and_then(|active| active.scope.granter);
        let scope = Scope { granter, ..Scope::new(source, player) };
        Reason::Condition.unless(self.holds_if_any(own.condition.as_ref(), scope))?;
        let uses = Tally::Used(source, Arc::as_ptr(activation).addr(), granter);
        activation.provisos.iter().try_for_each(|proviso| self.meets_proviso(proviso, uses, scope))?;
        Reason::UsedUp.unless(activation.kind != ActivationKind::Loyalty || !object.is(Status::LOYALTY_USED))?;
        if activation.cost.0.contains(&CostPart::Tap) {
            self.can_use_tap_symbol(source, true)?;
        }
        let mut frame = Frame::new(source, player, shared.clone());
        (frame.granter, frame.moment) = (granter, self.now());
        self.allows_keyword_use(&frame, None)?;
        Ok((activation.clone(), frame))
    }

    pub(super) fn propose_ability(
        &mut self,
        player: PlayerId,
        source: ObjectId,
        places: Places,
    ) -> Result<Proposal, Illegal> {
        let (activation, frame) = self.find_activation(player, source, places)?;
        if (HIDDEN..UNMANIFEST).contains(&places.0) {
            Reason::NoSuchAction.unless(self.would_have_face_up(source, &frame.ability))?;
        }
        if activation.provisos.contains(&Proviso::CastingSpeed) {
            self.check_could_begin(player, source)?;
        }
        let id = self.pending_ability(&frame, StackKind::Activated(activation.kind));
        let event = match activation.kind {
            ActivationKind::SpecialAction if inherent::turns_itself_up(&activation) => {
                Happening::new(Verb::TurnFaceUp).what(source)
            }
            ActivationKind::SpecialAction => {
                Happening::new(Verb::Action(frame.ability.keyword.unwrap_or_default())).what(source)
            }
            ActivationKind::Ordinary | ActivationKind::Mana | ActivationKind::Loyalty => {
                Happening::new(Verb::Activate).what(id)
            }
        };
        let event = event.by(player.id()).out_of(self[source].zone);
        let is_slow =
            activation.kind == ActivationKind::Loyalty || activation.provisos.contains(&Proviso::SorcerySpeed);
        if is_slow && !self.is_sorcery_time(player) && !self.is_waived(Waiver::Flash, &event) {
            self.objects.pop();
            return Err(Reason::Timing.into());
        }
        Ok(Proposal::new(id, frame, event, Subject::Ability(activation)))
    }

    pub(super) fn check_activation(
        &mut self,
        player: PlayerId,
        source: ObjectId,
        places: Places,
        x: Option<i32>,
        budget: &mut Budget,
    ) -> Legality {
        let mut proposal = self.propose_ability(player, source, places)?;
        let result = self.check_proposal(&mut proposal, x, budget);
        self.retract(proposal.id);
        result
    }
}

impl Engine<'_> {
    pub(super) fn activate(&mut self, player: PlayerId, source: ObjectId, places: Places) -> Legality {
        let mut proposal = self.game.propose_ability(player, source, places)?;
        let id = proposal.id;
        let result = self.announce_choices(&mut proposal).and_then(|settlement| {
            self.or_roll_back(settlement.is_sure(), |engine| {
                engine.announce(engine.game.targeting(id));
                let mut frame = proposal.frame.clone();
                let spent = engine.pay(settlement, proposal.payer(), &mut frame)?;
                engine.game[id].memory_mut().cast.spent = spent;
                Ok(frame)
            })
        });
        result.inspect_err(|_| self.game.give_up(id)).map(|frame| self.finish_activation(proposal, frame))
    }

    pub(super) fn finish_activation(
        &mut self,
        Proposal { id, player, event, subject, .. }: Proposal,
        mut frame: Frame,
    ) {
        let Subject::Ability(activation) = subject else { return };
        self.game.count(Tally::Activated(frame.this, Arc::as_ptr(&frame.ability).addr()));
        if !activation.provisos.is_empty() {
            self.game.count(Tally::Used(frame.this, Arc::as_ptr(&activation).addr(), frame.granter));
        }
        match activation.kind {
            ActivationKind::Ordinary | ActivationKind::Loyalty => {
                if activation.kind == ActivationKind::Loyalty {
                    self.game[frame.this].status.insert(Status::LOYALTY_USED);
                }
                self.game.place(id, Place::Top);
                self.announce_keyword(id, player, &frame);
                self.announce_item(id, frame, event);
            }
            ActivationKind::Mana | ActivationKind::SpecialAction => {
                self.game[id].presence = Presence::Gone;
                (frame.cause, frame.is_cost) = (Some(id), false);
                if activation.kind == ActivationKind::Mana {
                    frame.taps_for_mana = activation.cost.0.contains(&CostPart::Tap);
                    self.announce([event]);
                }
                self.game.note_use(&frame.ability);
                self.run(&activation.program.ops, &mut frame);
            }
        }
    }

    /// Using a keyword ability is an action of that name, unless its cost has said so already.
    fn announce_keyword(&mut self, id: ObjectId, player: PlayerId, frame: &Frame) {
        let Some(keyword) = frame.ability.keyword else { return };
        let since = || self.game.history.this_turn().iter().rev().take_while(|event| event.batch > frame.moment);
        if since().any(|event| matches!(event.verb, Verb::Action(_)) && event.cause == Some(id)) {
            return;
        }
        let mut action =
            Happening::new(Verb::Action(keyword)).by(player.id()).what(self.game.latest(frame.this, frame.scope()));
        action.cause = Some(id);
        let is_crew = |event: &&Happening| {
            event.verb == Verb::Tap && event.what.is_some_and(|id| id != frame.this && self.game[id].is_creature())
        };
        // What was tapped for mana came first, and doesn't count (702.122b).
        let crew: Vec<_> = since()
            .take_while(|event| !matches!(event.verb, Verb::AddMana(_)))
            .filter(is_crew)
            .map(|tap| action.clone().to(tap.what))
            .collect();
        self.announce(if crew.is_empty() { vec![action] } else { crew });
    }
}
