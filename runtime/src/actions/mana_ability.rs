//! Activating a mana ability in the middle of another payment (605.3a).

use cardc_ir::{
    Verb,
    rules::{Agenda, Op},
};

use super::{bill::Bill, proposal::Proposal};
use crate::{
    Game, Illegal, PlayerId, Reason,
    engine::Engine,
    events::Happening,
    fault::Legality,
    interpret::Reserved,
    mana::{ManaAbility, Need, Order},
    query::Frame,
};

/// What a mana ability costs.
pub(crate) struct Price {
    pub mana: Need,
    /// It has an X, or another number that is up to the player.
    pub has_size: bool,
}

impl Game {
    /// Its price, if all else allows activating it. The objects that it needs are reserved.
    pub(crate) fn check_mana_ability(
        &mut self,
        player: PlayerId,
        ability: ManaAbility,
        reserved: &mut Reserved,
    ) -> Result<Price, Illegal> {
        let proposed = self.proposed;
        let proposal = self.propose_ability(player, ability.source, ability.places)?;
        let bill = self.total_bill(&proposal);
        let result = self.check_rules(&proposal).and_then(|()| self.reserve_any_way(bill, &proposal, reserved));
        self.retract(proposal.id);
        self.propose(proposed);
        result
    }

    /// Takes the first way to pay that is open, if the cost has several.
    fn reserve_any_way(
        &mut self,
        mut bill: Bill,
        proposal: &Proposal,
        reserved: &mut Reserved,
    ) -> Result<Price, Illegal> {
        if let Some(branches) = bill.branches() {
            let mut prices = branches.into_iter().map(|bill| self.reserve_any_way(bill, proposal, reserved));
            return prices.find(Result::is_ok).unwrap_or(Err(Reason::Cost.into()));
        }
        Reason::Cost.unless(!bill.is_unpayable)?;
        let mut after = reserved.clone();
        self.reserve(&bill.chores, proposal.player, &proposal.frame, &mut after)?;
        *reserved = after;
        Ok(Price { has_size: bill.has_x || bill.open_amounts().next().is_some(), mana: bill.mana })
    }
}

impl Engine<'_> {
    /// Activates it as a payment has planned to. What mana it costs is in the pool by now.
    pub fn activate_for_payment(&mut self, player: PlayerId, order: &Order) -> Legality {
        let ManaAbility { source, places: (ability, rule), .. } = order.ability;
        let active =
            self.game.rule_of(source, ability, rule).filter(|_| self.game[source].is_here()).ok_or(Reason::Mana)?;
        if let Agenda::Activate(activation) = &active.rule.agenda
            && self.game.is_plain_mana(&active, activation)
            // Anything else that it does needs an ability as its cause.
            && matches!(&activation.program.ops[..], [Op::Do(event)] if matches!(event.verb, Verb::AddMana(_)))
        {
            Reason::Mana.unless(!self.game[source].is_tapped())?;
            let (program, mut frame) = (activation.program.clone(), active.to_frame());
            frame.taps_for_mana = true;
            self.game.note_use(&frame.ability);
            self.perform_one(Happening::new(Verb::Tap).by(player.id()).what(source));
            self.run(&program.ops, &mut frame);
            return Ok(());
        }
        let (proposal, frame) = self.pay_for_mana_ability(player, order.ability, |engine, need, activation| {
            engine.spend_from_pool(need, &order.funds, player, activation)
        })?;
        self.finish_activation(proposal, frame);
        Ok(())
    }

    /// Pays all of its cost but the mana. Gives that mana, and the frame in which the ability would resolve.
    pub fn prime_mana_ability(&mut self, player: PlayerId, ability: ManaAbility) -> Result<(Need, Frame), Illegal> {
        let mut mana = Need::default();
        let (proposal, mut frame) = self.pay_for_mana_ability(player, ability, |_, need, _| {
            mana = need;
            Ok(())
        })?;
        (frame.cause, frame.is_cost) = (Some(proposal.id), false);
        Ok((mana, frame))
    }

    fn pay_for_mana_ability(
        &mut self,
        player: PlayerId,
        ManaAbility { source, places, size }: ManaAbility,
        pay_mana: impl FnOnce(&mut Self, Need, &Happening) -> Legality,
    ) -> Result<(Proposal, Frame), Illegal> {
        let mut proposal = self.game.propose_ability(player, source, places)?;
        size.into_iter().for_each(|x| self.game.set_x(&mut proposal, x));
        let (mut bill, mut frame) = (self.game.total_bill(&proposal), proposal.frame.clone());
        if let Some(size) = size {
            for amount in bill.open_amounts() {
                Reason::Cost.unless(size <= self.game.amount(amount, frame.scope()))?;
                *amount = size.into();
            }
        }
        let mana = std::mem::take(&mut bill.mana);
        let settlement = self.settle_bill(bill, proposal.payer(), &mut frame, &|_, _, _| {})?;
        pay_mana(self, mana, &proposal.event)?;
        self.do_chores(settlement, proposal.payer(), &mut frame)?;
        Ok((proposal, frame))
    }
}
