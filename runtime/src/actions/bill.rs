//! A total cost: adding it up, and asking whether it could be paid (118, 601.2f).

use cardc_ir::Condition;
use std::borrow::Cow;

use cardc_ir::{
    Adjustment, Amount, CardType, Cost, CostPart, Event, ManaSymbol, Noun, Trait, Verb, Visitor, Waiver, Walk,
    rules::{Agenda, Assistance, Innate},
};

use super::proposal::Budget;
use crate::{
    Game, ObjectId, PlayerId, Reason,
    continuous::{Board, Topic},
    events::Happening,
    fault::Legality,
    interpret::{Claim, Reserved},
    mana::{Need, Purse},
    query::{Frame, Scope, Use},
    state::{Ids, NAMES, Set, Status},
};

/// The greatest X that a player is offered.
pub(super) const MAX_X: i32 = 1_000;
/// The greatest that is tried where a lesser one costs too much: "a card with mana value X".
pub(super) const MAX_DESCRIBED_X: i32 = 20;

#[derive(Debug, Clone, Default)]
pub(super) struct Bill {
    pub mana: Need,
    pub chores: Vec<Chore>,
    /// From each list, one has to be added.
    options: Vec<Vec<Bill>>,
    pub has_x: bool,
    /// Its X describes an object, so a greater one may be payable where a lesser is not.
    pub describes_by_x: bool,
    /// It holds the mana cost of something that has none (118.6).
    pub is_unpayable: bool,
}

/// A part of a cost that isn't mana.
#[derive(Debug, Clone)]
pub(super) enum Chore {
    /// `{T}`, or `{Q}` if false.
    Symbol {
        taps: bool,
    },
    Do {
        event: Box<Event>,
        frame: Option<Box<Frame>>,
    },
}

impl Chore {
    /// What leaves no choice is looked at first, so that a choice doesn't take it.
    pub fn leaves_a_choice(&self) -> bool {
        matches!(self, Self::Do { event, .. } if matches!(event.what, Some(Noun::Select(_))))
    }

    /// Whether its object is one that another part chooses: "behold an Elf and exile it".
    pub fn awaits_a_choice(&self, all: &[Self]) -> bool {
        let Some(Noun::Var(var)) = self.object() else { return false };
        all.iter().any(|other| matches!(other.object(), Some(Noun::Select(selection)) if selection.var == Some(*var)))
    }

    /// What it uses up of its objects, together with the parts that go on with them.
    pub fn claim(&self, all: &[Self]) -> Claim {
        let parts = all.iter().filter(|other| other.awaits_a_choice(std::slice::from_ref(self))).chain([self]);
        parts.map(|part| if let Self::Do { event, .. } = part { Claim::of(event) } else { Claim::TAP }).collect()
    }

    fn object(&self) -> Option<&Noun> {
        match self {
            Self::Do { event, .. } => event.what.as_ref(),
            Self::Symbol { .. } => None,
        }
    }
}

/// Whether doing one of these might leave too little for another.
pub(super) fn may_clash<'a>(chores: impl IntoIterator<Item = &'a Chore>) -> bool {
    chores.into_iter().filter(|chore| matches!(chore, Chore::Do { .. })).count() > 1
}

/// Who pays, and for what.
#[derive(Clone, Copy)]
pub(super) struct Payer<'a> {
    pub player: PlayerId,
    /// The cast or the activation.
    pub purpose: Option<&'a Happening>,
    pub waivers: Set<Waiver>,
}

impl Payer<'_> {
    pub fn of(player: PlayerId) -> Self {
        Self { player, purpose: None, waivers: Set::EMPTY }
    }
}

struct FindX(bool);

impl Visitor for FindX {
    fn amount(&mut self, amount: &mut Amount) {
        self.0 |= *amount == Amount::X;
        amount.walk_children(self);
    }
}

impl Bill {
    pub fn add_mana(&mut self, symbols: &[ManaSymbol], x: i32) {
        self.has_x |= symbols.contains(&ManaSymbol::X);
        self.mana.add(symbols, x);
    }

    fn add_event(&mut self, mut event: Box<Event>, frame: Option<&Frame>) {
        let mut search = FindX(false);
        event.walk(&mut search);
        self.has_x |= search.0;
        self.describes_by_x |=
            search.0 && matches!(&event.what, Some(Noun::Select(some)) if some.quantity == cardc_ir::Quantity::One);
        self.chores.push(Chore::Do { event, frame: frame.cloned().map(Box::new) });
    }

    pub fn one_of(bills: Vec<Self>) -> Self {
        Self { has_x: bills.iter().any(|bill| bill.has_x), options: vec![bills], ..Self::default() }
    }

    /// The amounts that are up to the payer: "any number of".
    pub fn open_amounts(&mut self) -> impl Iterator<Item = &mut Amount> {
        let amounts = self.chores.iter_mut().filter_map(|chore| match chore {
            Chore::Do { event, .. } => event.amount.as_mut(),
            Chore::Symbol { .. } => None,
        });
        amounts.filter(|amount| matches!(amount, Amount::Any | Amount::UpTo(_)))
    }

    fn with(mut self, other: &Self) -> Self {
        self.mana.generic = self.mana.generic.saturating_add(other.mana.generic);
        self.mana.bendable = self.mana.bendable.saturating_add(other.mana.bendable);
        self.mana.symbols.extend_from_slice(&other.mana.symbols);
        self.mana.rebate = self.mana.rebate.saturating_add(other.mana.rebate);
        self.chores.extend(other.chores.iter().cloned());
        self.options.extend(other.options.iter().cloned());
        self.is_unpayable |= other.is_unpayable;
        self
    }

    /// The bills that the last choice of costs could lead to, if there is one to make.
    pub fn branches(&self) -> Option<Vec<Self>> {
        let mut rest = self.options.last().map(|_| self.clone())?;
        Some(rest.options.pop()?.iter().map(|option| rest.clone().with(option)).collect())
    }
}

impl Game {
    /// `foreign` is the frame of the rule that the cost comes from, unless that is the payer's own.
    pub(super) fn add_cost(&self, bill: &mut Bill, cost: &Cost, own: Scope<'_>, foreign: Option<&Frame>) {
        let scope = foreign.map_or(own, Frame::scope);
        let x = self.amount(&Amount::X, own);
        for part in &cost.0 {
            match part {
                CostPart::Mana(symbols) => bill.add_mana(symbols, x),
                CostPart::Tap => bill.chores.push(Chore::Symbol { taps: true }),
                CostPart::Untap => bill.chores.push(Chore::Symbol { taps: false }),
                CostPart::Loyalty(amount) => {
                    let (verb, amount) = match amount {
                        Amount::Negative(amount) => (Verb::RemoveCounters(Some(NAMES.loyalty)), (**amount).clone()),
                        Amount::Number(..0) => (Verb::RemoveCounters(Some(NAMES.loyalty)), amount.clone().negated()),
                        _ => (Verb::PutCounters(Some(NAMES.loyalty)), amount.clone()),
                    };
                    bill.add_event(Box::new(Event::new(verb).what(Noun::This).amount(amount)), None);
                }
                CostPart::ManaCostOf(noun) => {
                    for id in self.find(noun, Use::Read, scope) {
                        let values = if self[id].is_face_down() && self[id].zone != cardc_ir::Zone::Battlefield {
                            &self[id].base
                        } else {
                            &self[id].now
                        };
                        bill.is_unpayable |= values.text.mana_cost.is_empty();
                        // Only the spell's own mana cost has an X to choose (107.3h).
                        if id == own.this && !self[id].is_here() || self.proposed == Some(id) {
                            bill.add_mana(&values.text.mana_cost, x);
                        } else {
                            bill.mana.add(
                                &values.text.mana_cost,
                                if self[id].zone == cardc_ir::Zone::Stack { self[id].memory().cast.x } else { 0 },
                            );
                        }
                    }
                }
                CostPart::Times(times, cost) => {
                    bill.has_x |= *times == Amount::X;
                    let times = self.amount(times, scope);
                    bill.is_unpayable |= times > MAX_X;
                    match &cost.0[..] {
                        // The objects are all chosen, and then used at once (702.24a).
                        [CostPart::Do(event)]
                            if let Some(Noun::Select(one)) = &event.what
                                && one.quantity == cardc_ir::Quantity::One
                                && matches!(event.verb, Verb::Sacrifice | Verb::Discard)
                                && times > 1 =>
                        {
                            let all = cardc_ir::Selection {
                                quantity: cardc_ir::Quantity::Exactly(times.into()),
                                ..(**one).clone()
                            };
                            bill.add_event(Box::new(event.clone().what(Noun::Select(Box::new(all)))), foreign);
                        }
                        [CostPart::Do(event)]
                            if matches!(event.verb, Verb::PayLife | Verb::Draw | Verb::RemoveCounters(Some(_)))
                                && !matches!(event.what, Some(Noun::Select(_)))
                                && let Some(each) = event.amount.clone() =>
                        {
                            bill.add_event(Box::new(event.clone().amount(each.times(times.into()))), foreign)
                        }
                        // Each share has choices of its own, and all are one event.
                        [CostPart::Do(event)] if matches!(event.verb, Verb::Move | Verb::PutCounters(_)) => {
                            for share in 0..times.min(MAX_X) {
                                let event = event.clone().how_all((share > 0).then_some(cardc_ir::Manner::Together));
                                bill.add_event(Box::new(event), foreign);
                            }
                        }
                        _ => (0..times.min(MAX_X)).for_each(|_| self.add_cost(bill, cost, own, foreign)),
                    }
                }
                CostPart::Either(costs) => {
                    let mut options = vec![Bill::default(); costs.len()];
                    options.iter_mut().zip(costs).for_each(|(option, cost)| self.add_cost(option, cost, own, foreign));
                    bill.has_x |= options.iter().any(|option| option.has_x);
                    bill.options.push(options);
                }
                CostPart::Waterbend(symbols) => {
                    let before = bill.mana.generic;
                    bill.add_mana(symbols, x);
                    bill.mana.bendable = bill.mana.bendable.saturating_add(bill.mana.generic - before);
                    // Rule 701.67c.
                    bill.add_event(Box::new(Event::new(Verb::Action("waterbend".into()))), foreign);
                }
                CostPart::Do(event) => bill.add_event(event.clone(), foreign),
                // Codegen refuses it.
                CostPart::Unbound(_) => bill.is_unpayable = true,
            }
        }
    }

    /// Adds the increases that rules make, and then the reductions. `own` are those of the ability itself.
    pub(super) fn adjust(&self, bill: &mut Bill, purpose: &Happening, own: &[&Adjustment], frame: &Frame) {
        let mut adjustments: Vec<(&Adjustment, Option<Frame>)> = own.iter().map(|&by| (by, None)).collect();
        let mut by_way = Vec::new();
        for active in self.rules_on(Board::Adjust, purpose) {
            // Of two instances of a keyword, only the one whose cost is paid brings its reduction (702.119a).
            if matches!(&active.rule.condition, Some(Condition::Is(Noun::This, filter)) if matches!(filter.0[..], [Trait::CastWith(_)]))
                && active.ability.keyword.is_some()
            {
                if by_way.contains(&active.rule) {
                    continue;
                }
                by_way.push(active.rule);
            }
            if let Agenda::AdjustCost { event, by } = &active.rule.agenda {
                adjustments.extend(self.frame_if_matching(active, event, purpose).map(|frame| (by, Some(frame))));
            }
        }
        adjustments.sort_by_key(|(by, _)| match by {
            Adjustment::More(_) => 0,
            Adjustment::LessDownToOne(_) => 1,
            Adjustment::Less(_) => 2,
        });
        for (by, foreign) in adjustments {
            let (Adjustment::More(cost) | Adjustment::Less(cost) | Adjustment::LessDownToOne(cost)) = by;
            let mut change = Bill::default();
            self.add_cost(&mut change, cost, frame.scope(), foreign.as_ref());
            let had_mana = bill.mana.size() > 0;
            match by {
                Adjustment::More(_) => *bill = std::mem::take(bill).with(&change),
                Adjustment::Less(_) => bill.mana.reduce(&change.mana),
                Adjustment::LessDownToOne(_) => {
                    bill.mana.reduce(&change.mana);
                    bill.mana.generic += i32::from(had_mana && bill.mana.size() == 0);
                }
            }
        }
    }

    /// Rules 107.5, 107.6 and 302.6.
    pub(crate) fn can_use_tap_symbol(&self, id: ObjectId, taps: bool) -> Legality {
        let object = &self[id];
        Reason::Tapped.unless(object.is_permanent() && object.is_tapped() != taps)?;
        Reason::SummoningSick.unless(!self.is_summoning_sick(id) || self.activates_as_though_hasty(id))?;
        let (verb, topic) = if taps { (Verb::Tap, Topic::Tap) } else { (Verb::Untap, Topic::Untap) };
        if self.has_rules(Board::Forbid, topic) {
            self.allows(&Happening::new(verb).by(object.controller.id()).what(id))
        } else {
            Ok(())
        }
    }

    pub(crate) fn is_summoning_sick(&self, id: ObjectId) -> bool {
        let object = &self[id];
        object.is(Status::SUMMONING_SICK) && object.now.is(CardType::Creature) && !object.now.has(Innate::Haste)
    }

    /// The rule is about abilities of this creature, and no ability is at hand, so the creature stands in for it.
    fn activates_as_though_hasty(&self, id: ObjectId) -> bool {
        self.rules(Board::Waive, Topic::Activate).any(|active| {
            let Agenda::Waive { event, waiver: Waiver::Haste } = &active.rule.agenda else { return false };
            let Some(Noun::Select(selection)) = &event.what else { return false };
            selection.filter.0.iter().all(|quality| match quality {
                Trait::Of(source) => self.is_among(id, source, active.scope),
                quality => matches!(quality, Trait::Ability(_)),
            })
        })
    }

    /// Sets aside what the chores need, if they can all be done.
    pub(super) fn reserve(
        &mut self,
        chores: &[Chore],
        player: PlayerId,
        own: &Frame,
        reserved: &mut Reserved,
    ) -> Legality {
        // A part that awaits a choice is tested once that is made. With two parts, the action is rehearsed.
        for chore in chores
            .iter()
            .filter(|chore| !chore.leaves_a_choice() && !chore.awaits_a_choice(chores))
            .chain(chores.iter().filter(|chore| chore.leaves_a_choice()))
        {
            match chore {
                Chore::Symbol { taps } => {
                    self.can_use_tap_symbol(own.this, *taps)?;
                    reserved.take(Claim::TAP, &[own.this]);
                }
                Chore::Do { event, frame } => {
                    Reason::Cost.unless(self.can_instruct(event, player, frame.as_deref().unwrap_or(own), reserved))?
                }
            }
        }
        Ok(())
    }

    /// The budget's purse, with what this payment alone may use.
    pub(super) fn purse_for<'b>(
        &mut self,
        bill: &Bill,
        payer: Payer<'_>,
        reserved: &Reserved,
        budget: &'b mut Budget,
    ) -> Cow<'b, Purse> {
        let purse = budget
            .purse
            .take()
            .filter(|purse| purse.is_general)
            .unwrap_or_else(|| self.purse(payer.player, payer.purpose, reserved));
        let mut purse = Cow::Borrowed(&*budget.purse.insert(purse));
        let is_untapped =
            |id: ObjectId| !self[id].is_tapped() && self.allows(&Happening::new(Verb::Tap).what(id)).is_ok();
        if bill.mana.bendable > 0 {
            let can_bend = |&id: &ObjectId| {
                is_untapped(id) && !self[id].now.types.only(&[CardType::Artifact, CardType::Creature]).is_empty()
            };
            purse.to_mut().add_helpers(self, &self.permanents_of(payer.player).filter(can_bend).collect::<Ids>(), None);
        }
        let is_waived =
            |waiver| payer.waivers.has(waiver) || payer.purpose.is_some_and(|purpose| self.is_waived(waiver, purpose));
        if is_waived(Waiver::AnyType) || is_waived(Waiver::AnyColor) {
            purse.to_mut().widen(is_waived(Waiver::AnyType));
        }
        for active in payer.purpose.into_iter().flat_map(|purpose| self.rules_on(Board::Additional, purpose)) {
            if let Agenda::Assist { with, by } = &active.rule.agenda {
                let mut helpers = self.select(with, None, Use::Act, active.scope);
                helpers.retain(|id| {
                    self[*id].controller == payer.player && (*by == Assistance::Exile || is_untapped(*id))
                });
                purse.to_mut().add_helpers(self, &helpers, Some(*by));
            }
        }
        purse
    }

    pub(super) fn check_bill(&mut self, bill: &Bill, payer: Payer<'_>, frame: &Frame, budget: &mut Budget) -> Legality {
        if let Some(branches) = bill.branches() {
            return Reason::Cost
                .unless(branches.iter().any(|bill| self.check_bill(bill, payer, frame, budget).is_ok()));
        }
        Reason::Cost.unless(!bill.is_unpayable)?;
        let mut reserved = Reserved::default();
        // The budget's purse may have been made while this card was still in its hand.
        if let Some(card) = self.proposed.filter(|&card| self[card].now.has_rules_on(Board::Mana)) {
            reserved.take(Claim::MOVE, &[card]);
        }
        let mut mana_first = reserved.clone();
        self.reserve(&bill.chores, payer.player, frame, &mut reserved)?;
        let may_clash = may_clash(&bill.chores);
        if bill.mana.size() == 0 {
            budget.is_in_doubt |= may_clash;
            return Ok(());
        }
        let lives = bill.mana.phyrexian().map_or(0, |_| self.spare_lives(payer.player, &reserved));
        let mut need = Cow::Borrowed(&bill.mana);
        if self.has_assist(payer) {
            need.to_mut().generic -=
                self.opponents(payer.player).map(|other| self.most_assistance(other, bill, payer)).max().unwrap_or(0);
        }
        let purse = self.purse_for(bill, payer, &reserved, budget);
        if !purse.can_pay(&need, lives, &reserved) {
            // The chores may have taken what the mana needs, though other objects would do for them.
            let is_spared = bill.chores.iter().any(Chore::leaves_a_choice)
                && purse.reserve_best(&need, &mut mana_first)
                && self.reserve(&bill.chores, payer.player, frame, &mut mana_first).is_ok();
            budget.is_in_doubt |= is_spared;
            return Reason::Mana.unless(is_spared);
        }
        budget.is_in_doubt |= may_clash || self.has_assist(payer) || !purse.is_sure_of(&need, &reserved);
        Ok(())
    }

    pub(super) fn has_assist(&self, payer: Payer<'_>) -> bool {
        payer.purpose.is_some_and(|purpose| {
            purpose.verb == Verb::Cast && purpose.what.is_some_and(|spell| self[spell].now.has(Innate::Assist))
        })
    }

    /// How much of the generic mana this other player could pay (702.132a).
    pub(super) fn most_assistance(&mut self, helper: PlayerId, bill: &Bill, payer: Payer<'_>) -> i32 {
        let purse = self.purse(helper, payer.purpose, &Reserved::default());
        let can_pay = |&generic: &i32| purse.can_pay(&Need { generic, ..Need::default() }, 0, &Reserved::default());
        (1..=bill.mana.generic).take_while(can_pay).last().unwrap_or(0)
    }

    pub(super) fn bill_of(&self, cost: &Cost, frame: &Frame) -> Bill {
        let mut bill = Bill::default();
        self.add_cost(&mut bill, cost, frame.scope(), None);
        bill
    }

    /// Whether the cost could be paid outside a cast or an activation.
    pub(crate) fn can_pay_cost(&mut self, cost: &Cost, player: PlayerId, frame: &Frame) -> bool {
        if cost.open_unit().is_some() {
            return true;
        }
        let bill = self.bill_of(cost, frame);
        if bill.has_x && !self.has_own_x(frame) {
            let mut least = frame.clone();
            least.x = Some(0);
            return self.can_pay_cost(cost, player, &least);
        }
        self.check_bill(&bill, Payer::of(player), frame, &mut Budget::default()).is_ok()
    }

    /// The same for several costs at once, each from a rule of its own.
    pub(crate) fn can_pay_tolls(&mut self, tolls: &[(Cost, Frame)], player: PlayerId) -> bool {
        tolls.first().is_none_or(|(_, first)| {
            self.check_bill(&self.bill_of_tolls(tolls), Payer::of(player), first, &mut Budget::default()).is_ok()
        })
    }

    pub(super) fn bill_of_tolls(&self, tolls: &[(Cost, Frame)]) -> Bill {
        let mut bill = Bill::default();
        tolls.iter().for_each(|(cost, frame)| self.add_cost(&mut bill, cost, frame.scope(), Some(frame)));
        bill
    }
}
