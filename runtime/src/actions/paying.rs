//! Paying a total cost (601.2h). All its choices are made before anything is paid.

use std::borrow::Cow;

use cardc_ir::{Cost, ManaSymbol, Verb, Zone};

use super::{
    bill::{Bill, Chore, MAX_X, Payer, may_clash},
    proposal::Budget,
};
use crate::{
    Choice, Defaults, Game, Illegal, Kind, ObjectId, PlayerId, Reason,
    engine::Engine,
    events::{Facts, Happening, Performed},
    fault::Legality,
    interpret::{Filled, Reserved},
    mana::{Payment, Purse},
    query::Frame,
    state::Ids,
};

/// A bill for which all the choices have been made.
#[derive(Clone)]
pub(super) struct Settlement {
    chores: Vec<(Chore, Filled)>,
    pub payment: Payment,
    reserved: Reserved,
    /// What another player has agreed to pay.
    assistance: Option<(PlayerId, Payment)>,
}

impl Settlement {
    pub fn is_sure(&self) -> bool {
        self.payment.is_sure && self.assistance.is_none() && !may_clash(self.chores.iter().map(|(chore, _)| chore))
    }
}

impl Game {
    /// Whether an X in a payment that an effect asks for is one that the spell or ability has already.
    pub(super) fn has_own_x(&self, frame: &Frame) -> bool {
        let this = &self[frame.this];
        frame.x.is_some() || this.zone == Zone::Stack && this.base.text.mana_cost.contains(&ManaSymbol::X)
    }

    /// Whether what was paid before it has left enough for this part of a cost (118.3).
    pub(crate) fn is_still_payable(&self, part: &Happening) -> bool {
        let is_ready = |id: ObjectId| self[id].is_here() && !(part.verb == Verb::Tap && self[id].is_tapped());
        part.what.is_none_or(is_ready) && self.available(part).is_none_or(|available| available >= part.amount)
    }
}

impl Engine<'_> {
    /// Makes the choices that the bill leaves. `finish` makes the adjustments, which may read the chores' objects.
    pub(super) fn settle_bill(
        &mut self,
        mut bill: Bill,
        payer: Payer<'_>,
        frame: &mut Frame,
        finish: &dyn Fn(&Game, &mut Bill, &Frame),
    ) -> Result<Settlement, Illegal> {
        let (mut budget, player) = (Budget::default(), payer.player);
        let total = |game: &Game, bill: &Bill, frame: &Frame| {
            let mut total = bill.clone();
            finish(game, &mut total, frame);
            total
        };
        while let Some(mut branches) = bill.branches() {
            let is_payable = |&place: &usize| {
                self.game.check_bill(&total(self.game, &branches[place], frame), payer, frame, &mut budget).is_ok()
            };
            let possible: Vec<_> = (0..branches.len()).filter(is_payable).collect();
            let place = self.pick_one(Kind::Branch.of(player, frame.this), &possible, |&place| Choice::Branch(place));
            bill = branches.swap_remove(place.ok_or(Reason::Cost)?);
        }
        let mut whole = total(self.game, &bill, frame);
        Reason::Cost.unless(!whole.is_unpayable)?;
        self.game.reserve(&whole.chores, player, frame, &mut self.reserved.clone())?;
        let needs_mana = whole.mana.size().max(bill.mana.size()) > 0;
        let mut purse = if needs_mana {
            self.game.purse_for(&whole, payer, &self.reserved, &mut budget)
        } else {
            Cow::Owned(Purse::default())
        };

        let (mut reserved, mut chores) = (self.reserved.clone(), Vec::new());
        whole.chores.sort_by_key(Chore::leaves_a_choice);
        while let Some(place) =
            (0..whole.chores.len()).find(|&place| whole.chores[place].awaits_a_choice(&whole.chores[place..]))
        {
            whole.chores[place..].rotate_left(1);
        }
        // While a reduction waits to see the objects, the mana says nothing about which can be spared.
        let is_known =
            !whole.chores.is_empty() && purse.can_pay(&whole.mana, self.game.spare_lives(player, &reserved), &reserved);
        let claims: Vec<_> = whole.chores.iter().map(|chore| chore.claim(&whole.chores)).collect();
        for (mut chore, claim) in std::mem::take(&mut whole.chores).into_iter().zip(claims) {
            let mut filled = Filled::default();
            match &mut chore {
                Chore::Symbol { .. } => reserved.take(claim, &[frame.this]),
                Chore::Do { event, frame: foreign } => {
                    let is_acceptable = |game: &Game, ids: &[ObjectId]| {
                        let mut after = reserved.clone();
                        after.take(claim, ids);
                        ids.iter().all(|&id| reserved.is_free(claim, id))
                            && (!is_known || purse.can_pay(&whole.mana, game.spare_lives(player, &after), &after))
                    };
                    filled = self.fill_cost(event, player, foreign.as_deref_mut().unwrap_or(frame), &is_acceptable);
                    Reason::Cost.unless(!filled.is_short)?;
                    reserved.take(claim, &filled.events.iter().filter_map(|one| one.what).collect::<Ids>());
                    let lives = filled.events.iter().filter(|one| one.verb == Verb::PayLife).map(|one| one.amount);
                    reserved.life = lives.fold(reserved.life, i32::saturating_add);
                }
            }
            chores.push((chore, filled));
        }
        if !chores.is_empty() {
            whole.mana = total(self.game, &bill, frame).mana;
            if needs_mana && !purse.is_general {
                purse = self.game.purse_for(&whole, payer, &reserved, &mut budget);
            }
        }
        let assistance =
            if self.game.has_assist(payer) { self.seek_assistance(&mut whole, payer, frame.this)? } else { None };
        let settlement = Settlement { chores, payment: Payment::default(), assistance, reserved };
        let goes_well = |game: &Game, payment: &Payment| {
            let settlement = Settlement { payment: payment.clone(), ..settlement.clone() };
            game.clone()
                .drive(&mut Defaults, |engine| engine.pay(settlement, payer, &mut frame.clone()).map(drop))
                .is_ok()
        };
        let prompt = Kind::Payment.of(player, frame.this);
        let payment = self.plan_payment(whole.mana, &purse, &settlement.reserved, prompt, &goes_well)?;
        Ok(Settlement { payment, ..settlement })
    }

    /// Takes off the bill what another player agrees to pay (702.132a).
    fn seek_assistance(
        &mut self,
        bill: &mut Bill,
        payer: Payer<'_>,
        spell: ObjectId,
    ) -> Result<Option<(PlayerId, Payment)>, Illegal> {
        let others: Ids = self
            .game
            .opponents(payer.player)
            .filter(|&other| self.game.most_assistance(other, bill, payer) > 0)
            .map(PlayerId::id)
            .collect();
        let chosen = self.pick_objects(
            Kind::Objects.of(payer.player, spell),
            &others,
            (0, 1),
            &others[..others.len().min(1)],
            &|_, _| true,
        );
        let Some(helper) = chosen.first().and_then(|id| id.player()) else { return Ok(None) };
        let most = self.game.most_assistance(helper, bill, payer);
        let generic = self.pick_number(Kind::Number.of(helper, spell), 0, most, &[], 0);
        bill.mana.generic -= generic;
        let (need, purse) = (
            crate::mana::Need { generic, ..Default::default() },
            self.game.purse(helper, payer.purpose, &Reserved::default()),
        );
        Ok(Some((
            helper,
            self.plan_payment(need, &purse, &Reserved::default(), Kind::Payment.of(helper, spell), &|_, _| true)?,
        )))
    }

    /// Returns how much mana of each type was spent.
    pub(super) fn pay(
        &mut self,
        settlement: Settlement,
        payer: Payer<'_>,
        frame: &mut Frame,
    ) -> Result<[i32; 6], Illegal> {
        let outer = std::mem::replace(&mut self.reserved, settlement.reserved.while_mana_is_made());
        let spent = self.make_payment(&settlement.payment, payer.player, payer.purpose, frame);
        self.reserved = outer;
        let mut spent = spent?;
        if let Some((helper, payment)) = &settlement.assistance {
            let more = self.make_payment(payment, *helper, payer.purpose, frame)?;
            spent.iter_mut().zip(more).for_each(|(total, more)| *total += more);
        }
        self.do_chores(settlement, payer, frame)?;
        Ok(spent)
    }

    pub(super) fn do_chores(
        &mut self,
        Settlement { mut chores, .. }: Settlement,
        payer: Payer<'_>,
        frame: &mut Frame,
    ) -> Legality {
        // An object is tapped, or loses counters, before it leaves; and the action is known as a whole last.
        chores.sort_by_key(|(chore, _)| match chore {
            Chore::Do { event, .. } if matches!(event.verb, Verb::Action(_)) => 2,
            Chore::Do { event, .. } if matches!(event.verb, Verb::Move | Verb::Sacrifice | Verb::Discard) => 1,
            _ => 0,
        });
        chores.dedup_by(|(chore, later), (_, earlier)| {
            let is_joined = matches!(chore, Chore::Do { event, .. } if event.how.contains(&cardc_ir::Manner::Together));
            later.events.extract_if(.., |_| is_joined).for_each(|part| part.join(&mut earlier.events));
            is_joined
        });
        for (chore, mut filled) in chores {
            match chore {
                Chore::Symbol { taps } => {
                    Reason::Tapped
                        .unless(self.game[frame.this].is_here() && self.game[frame.this].is_tapped() != taps)?;
                    self.perform_one(
                        Happening::new(if taps { Verb::Tap } else { Verb::Untap })
                            .by(payer.player.id())
                            .what(frame.this),
                    );
                }
                Chore::Do { event, frame: mut foreign } => {
                    let frame = foreign.as_deref_mut().unwrap_or(frame);
                    for one in &mut filled.events {
                        if matches!(one.verb, Verb::Action(_)) {
                            one.what = one.what.map(|id| self.game.latest(id, frame.scope()));
                            one.cause = payer.purpose.and_then(|purpose| purpose.what);
                        } else {
                            Reason::Cost.unless(self.game.is_still_payable(one))?;
                        }
                    }
                    self.carry_out(&event, filled, frame);
                }
            }
        }
        Ok(())
    }

    /// Runs a payment, and puts the game back as it was if that fails (733.1).
    pub(super) fn or_roll_back<T>(
        &mut self,
        is_sure: bool,
        work: impl FnOnce(&mut Self) -> Result<T, Illegal>,
    ) -> Result<T, Illegal> {
        let before = (!is_sure).then(|| self.game.clone());
        let result = work(self);
        if let Some(before) = before.filter(|_| result.is_err() && self.game.outcome.is_none()) {
            *self.game = before;
        }
        result
    }

    fn pay_bill(&mut self, bill: Bill, player: PlayerId, frame: &mut Frame) -> Legality {
        let payer = Payer::of(player);
        let settlement = self.settle_bill(bill, payer, frame, &|_, _, _| {});
        let paid = settlement.and_then(|settlement| {
            self.or_roll_back(settlement.is_sure(), |engine| engine.pay(settlement, payer, frame))
        });

        paid.map(drop)
    }

    pub fn pay_tolls(&mut self, tolls: &[(Cost, Frame)], player: PlayerId) -> Legality {
        let Some((_, first)) = tolls.first() else { return Ok(()) };
        self.pay_bill(self.game.bill_of_tolls(tolls), player, &mut first.clone())
    }

    pub fn pay_by_effect(&mut self, cost: &Cost, payment: Happening, frame: &mut Frame) -> Performed {
        let Some(player) = payment.player() else { return Performed::stopped() };
        if let Some(unit) = cost.open_unit() {
            let so_many = |times: i32| Cost::of(cardc_ir::CostPart::Times(times.into(), unit.clone()));
            let most = (0..=MAX_X).take_while(|&times| self.game.can_pay_cost(&so_many(times), player, frame)).last();
            let times = self.pick_number(Kind::Number.of(player, frame.this), 0, most.unwrap_or(0), &[], 0);
            return self.pay_for(&so_many(times), player, payment.amount(times), frame);
        }
        if self.game.bill_of(cost, frame).has_x && !self.game.has_own_x(frame) {
            let mut trial = frame.clone();
            let affordable = (0..=MAX_X).take_while(|&x| {
                trial.x = Some(x);
                self.game.can_pay_cost(cost, player, &trial)
            });
            let most = affordable.last().unwrap_or(0);
            frame.x = Some(self.pick_number(Kind::X.of(player, frame.this), 0, most, &[], 0));
        }
        self.pay_for(cost, player, payment.amount(frame.x.unwrap_or(1)), frame)
    }

    fn pay_for(&mut self, cost: &Cost, player: PlayerId, payment: Happening, frame: &mut Frame) -> Performed {
        match self.pay_bill(self.game.bill_of(cost, frame), player, frame) {
            Ok(()) => self.perform_one(payment.with(Facts::EDITED)),
            Err(_) => Performed::stopped(),
        }
    }
}
