//! Casting a spell (601).

use cardc_ir::{
    CardType, Designation, Event, Noun, Verb, Waiver, Zone,
    rules::{Agenda, Innate, Payments, Rule, Shared},
};
use smallvec::smallvec;

use super::{
    Action,
    bill::MAX_X,
    proposal::{Budget, Proposal, Subject},
    ways::{Aspect, Terms},
};
use crate::{
    Card, Choice, Game, Illegal, Kind, ObjectId, PlayerId, Reason,
    continuous::{Board, Topic, inherent, pattern_of},
    engine::Engine,
    events::{Facts, Happening, Performed, Place},
    fault::Legality,
    mana::Earmark,
    query::Frame,
    state::Presence,
};

impl Game {
    fn propose_spell(&mut self, player: PlayerId, card: ObjectId, face: u8, terms: Terms) -> Proposal {
        let id = self.pending_spell(player, card, face, &terms);
        let resolves = |ability: &&Shared| ability.rules.iter().any(|rule| matches!(rule.agenda, Agenda::Resolve(_)));
        let ability = self[id].now.text.abilities.iter().map(|held| &held.ability).find(resolves);
        let mut frame = Frame::new(id, player, ability.cloned().unwrap_or_else(inherent::base_rules));
        frame.moment = self.now();
        let event = self.casting(id).with(if terms.way.free { Facts::FREE } else { Facts::empty() });
        Proposal::new(id, frame, event, Subject::Spell(terms))
    }

    /// Whether it is a spell, and this is a time for it (307.1).
    fn check_timing(&mut self, proposal: &Proposal) -> Legality {
        let (spell, Subject::Spell(terms)) = (&self[proposal.id], &proposal.subject) else { return Ok(()) };
        let has_face =
            terms.way.aspect != Aspect::Transformed || spell.card.as_ref().is_some_and(Card::is_double_faced);
        Reason::NoSuchAction.unless(has_face && !spell.now.is(CardType::Land))?;
        Reason::Timing.unless(
            spell.now.is(CardType::Instant)
                || spell.now.has(Innate::Flash)
                || terms.waivers.has(Waiver::Flash)
                || self.is_sorcery_time(proposal.player)
                || self.is_waived(Waiver::Flash, &proposal.event)
                || self.has_flash_before_it_moves(proposal.id),
        )
    }

    /// A condition for flash is asked while the card is still where it was (601.3d, 601.5a).
    fn has_flash_before_it_moves(&mut self, spell: ObjectId) -> bool {
        if !self[spell].now.has_rules_on(Board::Modify) {
            return false;
        }
        let (card, on_stack) = (self.proposed.take(), self[spell].now.clone());
        self.preview(spell);
        self.proposed = card;
        std::mem::replace(&mut self[spell].now, on_stack).has(Innate::Flash)
    }

    pub(super) fn check_cast(
        &mut self,
        player: PlayerId,
        card: ObjectId,
        face: u8,
        terms: Terms,
        x: Option<i32>,
        budget: &mut Budget,
    ) -> Legality {
        let mut proposal = self.propose_spell(player, card, face, terms);
        let result = self.check_timing(&proposal).and_then(|()| {
            let plainly = self.check_proposal(&mut proposal, x, budget);
            if plainly.is_err() && self.is_legal_with_an_option(&mut proposal, x, budget) { Ok(()) } else { plainly }
        });
        self.retract(proposal.id);
        result
    }

    /// An optional cost may bring a reduction, or other targets.
    fn is_legal_with_an_option(&mut self, proposal: &mut Proposal, x: Option<i32>, budget: &mut Budget) -> bool {
        let rules: Vec<_> = self.rules_on(Board::Additional, &proposal.event).map(|active| active.to_ref()).collect();
        rules.iter().any(|rule| {
            let Agenda::AdditionalCost { cost, payments: Payments::Optional | Payments::AnyNumber, way: Some(way) } =
                &rule.agenda
            else {
                return false;
            };
            proposal.extras.push(cost.into());
            self[proposal.id].memory_mut().cast.ways.push(*way);
            let is_legal = self.check_proposal(proposal, x, budget).is_ok();
            self[proposal.id].memory_mut().cast.ways.pop();
            proposal.extras.pop();
            budget.is_in_doubt |= is_legal;
            is_legal
        })
    }

    /// Whether the player could begin to cast the card, costs and targets aside (702.62a).
    pub(super) fn check_could_begin(&mut self, player: PlayerId, card: ObjectId) -> Legality {
        let proposal = self.propose_spell(player, card, 0, Terms::default());
        let result = self.check_timing(&proposal).and_then(|()| self.allows(&proposal.event));
        self.retract(proposal.id);
        result
    }

    /// The cards among which an instruction to play some looks. Its filter is tested on what each would be.
    pub(crate) fn cards_to_play(
        &self,
        event: &Event,
        selection: &cardc_ir::Selection,
        player: PlayerId,
        scope: crate::query::Scope<'_>,
    ) -> crate::state::Ids {
        use cardc_ir::Trait;
        let is_place = |quality: &&Trait| {
            crate::query::locates(quality) && **quality != Trait::Spell || matches!(quality, Trait::Owner(_))
        };
        let mut places: Vec<_> = selection.filter.0.iter().filter(is_place).cloned().collect();
        let is_anyones = event.origin() != Some(Zone::Hand)
            || places.iter().any(|quality| matches!(quality, Trait::Owner(_) | Trait::Is(_)));
        places.extend(event.origin().map(Trait::In));
        let mut cards = self.select(&cardc_ir::Filter(places), selection.var, crate::query::Use::Act, scope);
        cards.retain(|card| is_anyones || self[*card].owner == player);
        cards
    }

    pub(crate) fn can_play_by_effect(
        &mut self,
        player: PlayerId,
        card: ObjectId,
        event: &Event,
        frame: &Frame,
    ) -> bool {
        !self.plays_by_effect(player, card, event, frame).is_empty()
    }

    /// The legal ways to play the card as this instruction says to (608.2g).
    fn plays_by_effect(
        &mut self,
        player: PlayerId,
        card: ObjectId,
        event: &Event,
        frame: &Frame,
    ) -> Vec<(Action, Option<Terms>)> {
        if self[card].zone == Zone::Battlefield || event.origin().is_some_and(|zone| self[card].zone != zone) {
            return Vec::new();
        }
        let mut given = Terms::default();
        given.add_manners(&event.how, Some(frame));
        given.waivers.insert(Waiver::Flash);
        let mut plays = Vec::new();
        for face in self.playable_faces(card) {
            if event.verb != Verb::Cast
                && self.check_land_at_any_time(player, card, face).is_ok()
                && self.fits_as_spell(player, (card, face), &given, event, frame)
            {
                plays.push((Action::PlayLand { card, face }, None));
            }
            for terms in self.widen_ways(player, card, face, smallvec![given.clone()], false) {
                let is_legal = event.verb != Verb::PlayLand
                    && self.fits_as_spell(player, (card, face), &terms, event, frame)
                    && self.check_cast(player, card, face, terms.clone(), None, &mut Budget::default()).is_ok();
                plays.extend(is_legal.then_some((Action::Cast { card, face, way: terms.way }, Some(terms))));
            }
        }
        plays
    }

    /// Whether the face that would be cast has the types and the mana value that the instruction asks for (601.3e).
    fn fits_as_spell(
        &mut self,
        player: PlayerId,
        (card, face): (ObjectId, u8),
        terms: &Terms,
        event: &Event,
        frame: &Frame,
    ) -> bool {
        let Some(what @ Noun::Select(_)) = &event.what else { return true };
        let spell = self.pending_spell(player, card, face, terms);
        let fits = self.names(what, spell, true, frame.scope());
        self.retract(spell);
        fits
    }

    /// Drops a proposal that turned out to be illegal.
    pub(super) fn give_up(&mut self, id: ObjectId) {
        let is_last_real = self.objects[id.0 as usize..].iter().all(|object| object.presence == Presence::Pending);
        if is_last_real {
            self.retract(id);
        }
        self.propose(None);
    }

    /// Counts the rules that made the cast possible, or changed its cost, as having applied.
    fn note_casting_rules(&mut self, proposal: &Proposal) {
        let boards = [Board::Permit, Board::Alternative, Board::Adjust, Board::Waive, Board::Additional];
        let offer = proposal.event.clone().with(Facts::OFFER);
        let rules = boards.into_iter().flat_map(|board| self.rules_on(board, &offer)).filter(|active| {
            let is_taken = match &active.rule.agenda {
                Agenda::Permit { way, .. } | Agenda::AlternativeCost { way, .. } => {
                    way.is_none_or(|way| self.times_paid(proposal.id, way) > 0)
                }
                Agenda::AdditionalCost { payments, .. } => *payments == Payments::Required,
                _ => true,
            };
            is_taken && pattern_of(active.rule).is_none_or(|pattern| self.matches(pattern, &offer, active.scope))
        });
        rules
            .map(|active| active.ability.clone())
            .collect::<Vec<_>>()
            .iter()
            .for_each(|ability| self.note_use(ability));
    }
}

impl Engine<'_> {
    pub(super) fn cast(
        &mut self,
        player: PlayerId,
        card: ObjectId,
        face: u8,
        terms: Terms,
    ) -> Result<Happening, Illegal> {
        let mut proposal = self.game.propose_spell(player, card, face, terms);
        let id = proposal.id;
        let result = self.game.check_timing(&proposal).and_then(|()| {
            self.choose_optional_costs(&mut proposal);
            self.choose_splices(&mut proposal);
            let settlement = self.announce_choices(&mut proposal)?;
            self.or_roll_back(settlement.is_sure(), |engine| {
                engine.move_to_stack(card, &proposal);
                // Rule 601.2c.
                engine.announce(engine.game.targeting(id));
                let (life, mut frame) = (settlement.payment.life, proposal.frame.clone());
                let spent = engine.pay(settlement, proposal.payer(), &mut frame)?;
                let record = &mut engine.game[id].memory_mut().cast;
                (record.spent, record.phyrexian_life) = (spent, life);
                // Rule 722.3c.
                engine.game[card].designations.remove(Designation::Prepared);
                Ok(frame)
            })
        });
        result.inspect_err(|_| self.game.give_up(id)).map(|frame| self.finish_cast(proposal, frame))
    }

    /// Kicker and the like (601.2b).
    fn choose_optional_costs(&mut self, proposal: &mut Proposal) {
        let offers = self.game.rules_on(Board::Additional, &proposal.event).map(|active| {
            (active.to_ref(), active.ability.clone(), active.scope.granter, self.game.instance_of(&active))
        });
        for (rule, ability, granter, instance) in offers.collect::<Vec<_>>() {
            let Agenda::AdditionalCost { cost, payments, way } = &rule.agenda else { continue };
            let most = match payments {
                Payments::Required => {
                    self.game[proposal.id].memory_mut().cast.ways.extend(*way);
                    0
                }
                Payments::Optional => 1,
                Payments::AnyNumber => MAX_X,
            };
            for paid in 0..most {
                // A reduction may depend on its being paid.
                let is_needed =
                    paid == 0 && self.game.check_proposal(&mut proposal.clone(), None, &mut Budget::default()).is_err();
                self.game[proposal.id].memory_mut().cast.x = 0;
                self.game[proposal.id].memory_mut().cast.ways.extend(*way);
                let can_pay = self.game.can_add(proposal, cost, &mut Budget::default());
                if !can_pay || !self.confirm(Kind::OptionalCost.of(proposal.player, proposal.id), is_needed) {
                    way.inspect(|_| _ = self.game[proposal.id].memory_mut().cast.ways.pop());
                    break;
                }
                self.game.note_use(&ability);
                let payment = way.zip(granter).map(|(way, granter)| (way, granter, instance));
                self.game[proposal.id].memory_mut().cast.granted_ways.extend(payment);
                proposal.extras.push(cost.into());
            }
        }
    }

    /// Rule 702.47.
    fn choose_splices(&mut self, proposal: &mut Proposal) {
        let offers = self.game.rules(Board::Splice, Topic::None).filter(|active| {
            let card = active.scope.this;
            matches!(&active.rule.agenda, Agenda::Splice { onto, .. } if self.game.fits_anywhere(proposal.id, onto, active.scope))
                && active.scope.you == proposal.player
                && self.game[card].zone == Zone::Hand
                && self.game.proposed != Some(card)
        });
        let mut offers: Vec<_> = offers.map(|active| (active.to_ref(), active.scope.this)).collect();
        if offers.len() > 1 {
            let cards: Vec<_> = offers.iter().map(|&(_, card)| card).collect();
            let order =
                self.pick_order(Kind::TwinOrder.of(proposal.player, proposal.id), &crate::engine::choices(&cards));
            offers = order.into_iter().map(|place| offers[place].clone()).collect();
        }
        for (rule, card) in offers {
            let Agenda::Splice { cost, .. } = &rule.agenda else { continue };
            let program =
                |rule: &Rule| if let Agenda::Resolve(program) = &rule.agenda { Some(program.clone()) } else { None };
            let programs: Vec<_> = self.game[card].now.text.rules().filter_map(program).collect();
            if programs.iter().all(|program| self.game.check_targets(program, proposal.id, &proposal.frame).is_ok())
                && self.game.can_add(proposal, cost, &mut Budget::default())
                && self.confirm(Kind::OptionalCost.of(proposal.player, card), false)
            {
                proposal.extras.push(cost.into());
                proposal.splices.extend(programs);
            }
        }
    }

    fn move_to_stack(&mut self, card: ObjectId, proposal: &Proposal) {
        let spell = proposal.id;
        if let Subject::Spell(Terms { uses: Some(permit), .. }) = &proposal.subject {
            self.game.use_permit(*permit);
        }
        if self.game.is_covering() {
            self.game.note_casting_rules(proposal);
            self.game
                .note_uses(spell, |rule| matches!(rule.agenda, Agenda::Enchant(_) | Agenda::Innate(Innate::Flash)));
        }
        self.game.proposed = None;
        if self.game[card].zone == Zone::Battlefield {
            self.game.place(spell, Place::Top);
            return self.game.refresh();
        }
        let mut movement = self.game.movement(card, Zone::Stack).by(proposal.player.id());
        movement.result = Some(spell);
        self.announce([movement]);
    }

    /// Rule 601.2i.
    fn finish_cast(&mut self, Proposal { id, player, event, .. }: Proposal, frame: Frame) -> Happening {
        let spent: i32 = self.game[id].memory().cast.spent.iter().sum();
        let before = self.game.seat(player).mana_spent;
        self.game.seat_mut(player).mana_spent += spent;
        self.game.count_commander_cast(id);
        self.game.settle_on_spell(&event);
        // Rule 106.6a: each mana's rider is an effect or a trigger of its own.
        let mut riders = Vec::new();
        for Earmark { rider, frame } in std::mem::take(&mut self.game[id].memory_mut().cast.earmarks) {
            riders.extend(
                self.game
                    .install(vec![rider], &cardc_ir::Duration::EndOfTurn, frame.closure())
                    .map(|installed| installed.id),
            );
        }
        self.game.refresh();
        let is_watched = self.game.has_rules(Board::Trigger, Topic::Rare);
        self.announce_item(id, frame, event.clone());
        self.game.uninstall(|_, installed| riders.contains(&installed.id));
        self.game.refresh();
        for amount in (before + 1..=before + spent).filter(|_| is_watched) {
            self.announce([Happening::new(Verb::Expend).by(player.id()).amount(amount)]);
        }
        event
    }

    pub fn play_by_effect(&mut self, event: &Event, play: &Happening, frame: &mut Frame) -> Performed {
        let (Some(player), Some(card)) = (play.player(), play.what.filter(|&card| self.game[card].is_here())) else {
            return Performed::stopped();
        };
        let mut plays = self.game.plays_by_effect(player, card, event, frame);
        let options: Vec<_> = plays.iter().map(|&(action, _)| Choice::Action(action)).collect();
        let place = if plays.len() == 1 { Some(0) } else { self.pick_index(Kind::Branch.of(player, card), &options) };
        let done = self.nested(|engine| match plays.swap_remove(place?) {
            (Action::Cast { face, .. }, Some(terms)) => engine.cast(player, card, face, terms).ok(),
            (Action::PlayLand { face, .. }, _) => {
                Some(engine.play_land(player, card, face, super::land::Permit::default()))
            }
            _ => None,
        });
        let Some(done) = done else { return Performed::stopped() };
        frame.follow(card);
        Performed::done(vec![done])
    }
}
