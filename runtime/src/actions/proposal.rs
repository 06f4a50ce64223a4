//! What casting and activating share (601.2, 602.2). A proposal is a pending object: until its cost is paid nothing
//! else has changed, so trying one out, or giving one up, takes only dropping that object.

use std::sync::Arc;

use cardc_ir::{
    Adjustment, CardType, Cost, Link, ModeReuse, Modes, Noun, Proviso, Supertype, Var,
    rules::{Activation, Agenda, Payments, Program},
};
use smallvec::SmallVec;

use super::{
    StackItem,
    bill::{Bill, Chore, MAX_X, Payer},
    paying::Settlement,
    ways::{Priced, Terms},
};
use crate::{
    Game, Illegal, Kind, ObjectId, PlayerId, Reason,
    continuous::{Board, Topic},
    engine::Engine,
    events::Happening,
    fault::Legality,
    mana::Purse,
    query::{Frame, Use, Value},
    state::Set,
};

/// What is kept across the checks of one player's actions.
#[derive(Default)]
pub(super) struct Budget {
    pub purse: Option<Purse>,
    /// A check has passed on a forecast that may be wrong.
    pub is_in_doubt: bool,
}

#[derive(Clone)]
pub(super) struct Proposal {
    /// The spell or the ability.
    pub id: ObjectId,
    pub player: PlayerId,
    pub frame: Frame,
    /// The cast or the activation.
    pub event: Happening,
    pub subject: Subject,
    /// The optional costs and the costs of modes that have been announced.
    pub extras: Vec<Priced>,
    /// What has been spliced onto it.
    pub splices: Vec<Arc<Program>>,
}

#[derive(Clone)]
pub(super) enum Subject {
    Spell(Terms),
    Ability(Arc<Activation>),
}

impl Proposal {
    pub fn new(id: ObjectId, mut frame: Frame, event: Happening, subject: Subject) -> Self {
        frame.is_cost = true;
        Self { id, player: frame.you, frame, event, subject, extras: Vec::new(), splices: Vec::new() }
    }

    pub fn payer(&self) -> Payer<'_> {
        let waivers = if let Subject::Spell(terms) = &self.subject { terms.waivers } else { Set::EMPTY };
        Payer { player: self.player, purpose: Some(&self.event), waivers }
    }

    fn provisos(&self) -> &[Proviso] {
        if let Subject::Ability(activation) = &self.subject { &activation.provisos } else { &[] }
    }

    fn add_mode_costs(&mut self, modes: &Modes<Program>, picks: &[usize]) {
        self.extras.extend(picks.iter().filter_map(|&mode| modes.modes[mode].cost.as_ref()).map(Priced::from));
    }
}

impl Game {
    pub(super) fn programs(&self, proposal: &Proposal) -> SmallVec<[Arc<Program>; 2]> {
        if let Subject::Ability(activation) = &proposal.subject {
            return [activation.program.clone()].into_iter().collect();
        }
        let own = self[proposal.id].now.text.rules().filter_map(|rule| match &rule.agenda {
            Agenda::Resolve(program) if self.holds_if_any(rule.condition.as_ref(), proposal.frame.scope()) => {
                Some(program)
            }
            _ => None,
        });
        own.chain(&proposal.splices).cloned().collect()
    }

    /// The cost before increases and reductions.
    fn base_bill(&self, proposal: &Proposal) -> Bill {
        let (mut bill, scope) = (Bill::default(), proposal.frame.scope());
        let mut others: SmallVec<[&Priced; 4]> = proposal.extras.iter().collect();
        match &proposal.subject {
            Subject::Ability(activation) => self.add_cost(&mut bill, &activation.cost, scope, None),
            Subject::Spell(terms) => {
                let spell = &self[proposal.id];
                if terms.instead.is_none() {
                    bill.is_unpayable = spell.now.text.mana_cost.is_empty();
                    bill.add_mana(&spell.now.text.mana_cost, spell.memory().cast.x);
                }
                bill.mana.generic = bill.mana.generic.saturating_add(self.commander_tax(spell));
                others.extend(terms.instead.iter().chain(&terms.also));
                for active in self.rules_on(Board::Additional, &proposal.event) {
                    if let Agenda::AdditionalCost { cost, payments: Payments::Required, .. } = &active.rule.agenda {
                        self.add_cost(&mut bill, cost, scope, None);
                    }
                }
            }
        }
        others.into_iter().for_each(|priced| self.add_cost(&mut bill, &priced.cost, scope, priced.frame.as_deref()));
        // The X of a mana cost is 0 unless that cost is paid, or another with an X in its stead (107.3b).
        if bill.has_x
            && let Subject::Spell(Terms { instead: Some(instead), .. }) = &proposal.subject
            && self[proposal.id].now.text.mana_cost.contains(&cardc_ir::ManaSymbol::X)
        {
            let mut alone = Bill::default();
            self.add_cost(&mut alone, &instead.cost, scope, instead.frame.as_deref());
            bill.has_x = alone.has_x;
        }
        bill
    }

    fn finish_bill(&self, bill: &mut Bill, proposal: &Proposal, frame: &Frame) {
        // A reduction applies to whichever of several costs is taken.
        if self.has_adjustments(proposal)
            && let Some(mut branches) = bill.branches()
        {
            branches.iter_mut().for_each(|branch| self.finish_bill(branch, proposal, frame));
            *bill = Bill::one_of(branches);
            return;
        }
        let own = proposal.provisos().iter().filter_map(|proviso| match proviso {
            Proviso::Costs { by, only_if } if self.holds_if_any(only_if.as_ref(), frame.scope()) => Some(by),
            _ => None,
        });
        self.adjust(bill, &proposal.event, &own.collect::<Vec<&Adjustment>>(), frame);
    }

    pub(super) fn total_bill(&self, proposal: &Proposal) -> Bill {
        let mut bill = self.base_bill(proposal);
        self.finish_bill(&mut bill, proposal, &proposal.frame);
        bill
    }

    pub(super) fn set_x(&mut self, proposal: &mut Proposal, x: i32) {
        self[proposal.id].memory_mut().cast.x = x;
        if matches!(proposal.subject, Subject::Ability(_)) {
            proposal.frame.x = Some(x);
        }
    }

    /// Whether the rules let it be, as it stands (601.2e).
    pub(super) fn check_rules(&self, proposal: &Proposal) -> Legality {
        if let Subject::Spell(terms) = &proposal.subject {
            self.check_grants(terms, &proposal.event)?;
            self.check_legend(proposal)?;
        }
        let allows_x = |proviso: &Proviso| match proviso {
            Proviso::X(comparison) => self.compare(proposal.frame.x.unwrap_or(0), comparison, proposal.frame.scope()),
            _ => true,
        };
        Reason::ValueOfX.unless(proposal.provisos().iter().all(allows_x))?;
        self.allows(&proposal.event)
    }

    /// Rule 205.4e.
    fn check_legend(&self, proposal: &Proposal) -> Legality {
        let is_legendary = |id: ObjectId, kinds: [CardType; 2]| {
            self[id].now.supertypes.has(Supertype::Legendary) && !self[id].now.types.only(&kinds).is_empty()
        };
        let has_legend = || {
            self.permanents_of(proposal.player).any(|id| is_legendary(id, [CardType::Creature, CardType::Planeswalker]))
        };
        Reason::Condition.unless(!is_legendary(proposal.id, [CardType::Instant, CardType::Sorcery]) || has_legend())
    }

    fn has_adjustments(&self, proposal: &Proposal) -> bool {
        self.has_rules(Board::Adjust, Topic::of(&proposal.event.verb))
            || self[proposal.id].now.has_rules_on(Board::Adjust)
            || proposal.provisos().iter().any(|proviso| matches!(proviso, Proviso::Costs { .. }))
    }

    /// Whether a rule might make it dearer, or illegal, once it knows the modes and the targets.
    fn hangs_on_choices(&self, proposal: &Proposal, program: &Program) -> bool {
        let is_watched =
            |board| self.has_rules(board, Topic::of(&proposal.event.verb)) || self[proposal.id].now.has_rules_on(board);
        let is_granted = matches!(&proposal.subject, Subject::Spell(terms) if !terms.grants.is_empty());
        program.modes.is_some()
            || !program.targets.is_empty()
                && (is_granted
                    || self.has_adjustments(proposal)
                    || is_watched(Board::Forbid)
                    || is_watched(Board::Limit))
    }

    /// Whether its cost could be paid, for some choice of what a reduction may depend on.
    fn check_cost(&mut self, proposal: &Proposal, budget: &mut Budget) -> Legality {
        let bill = self.total_bill(proposal);
        let plainly = self.check_bill(&bill, proposal.payer(), &proposal.frame, budget);
        let is_too_dear = |illegal: &Illegal| illegal.reason == Reason::Mana || bill.branches().is_some();
        if !plainly.as_ref().is_err_and(is_too_dear) || !self.has_adjustments(proposal) {
            return plainly;
        }
        let (id, memory) = (proposal.id, self[proposal.id].memory.clone());
        let paid = bill.chores.iter().filter_map(|chore| match chore {
            Chore::Do { event, .. } if let Some(what @ Noun::Select(selection)) = &event.what => {
                [Link::Offered, Link::Paid]
                    .into_iter()
                    .find(|&link| [selection.var, event.var].contains(&Some(Var::Linked(link))))
                    .map(|link| (link, what))
            }
            _ => None,
        });
        let mut is_payable = |game: &mut Self| {
            let result = game.check_bill(&game.total_bill(proposal), proposal.payer(), &proposal.frame, budget);
            game[id].memory.clone_from(&memory);
            result.is_ok()
        };
        let offerings: Vec<_> = paid
            .filter(|_| proposal.frame.this == id)
            .flat_map(|(link, what)| {
                self.find(what, Use::Act, proposal.frame.scope()).into_iter().map(move |offering| (link, offering))
            })
            .collect();
        let with_offering = offerings.into_iter().any(|(link, offering)| {
            self.link(proposal.frame.scope(), link, Value::of([offering]));
            is_payable(self)
        });
        let with_target = self.sample_items(proposal).into_iter().any(|item| {
            self[id].memory_mut().item = Some(Box::new(item));
            is_payable(self)
        });
        budget.is_in_doubt |= with_offering || with_target;
        if with_offering || with_target { Ok(()) } else { plainly }
    }

    fn check_as_it_stands(&mut self, proposal: &mut Proposal, budget: &mut Budget) -> Legality {
        self.check_rules(proposal)?;
        self.check_cost(proposal, budget)?;
        for program in self.programs(proposal) {
            self.check_targets(&program, proposal.id, &proposal.frame)?;
            budget.is_in_doubt |= self.hangs_on_choices(proposal, &program);
            let Some(modes) = &program.modes else { continue };
            let (options, (least, _)) = self.open_modes(modes, proposal.id, &proposal.frame);
            if let Some(item) = &self[proposal.id].memory().item {
                Reason::Targets.unless(item.modes.iter().all(|mode| options.contains(mode)))?;
                continue;
            }
            let is_affordable = |&&place: &&usize| {
                modes.modes[place].cost.as_ref().is_none_or(|cost| self.can_add(proposal, cost, budget))
            };
            let open = options.iter().filter(is_affordable).count();
            Reason::Modes.unless(open >= least || open > 0 && modes.reuse == ModeReuse::Repeatable)?;
        }
        Ok(())
    }

    /// Whether it could be paid for with this further cost of its own.
    pub(super) fn can_add(&mut self, proposal: &mut Proposal, cost: &Cost, budget: &mut Budget) -> bool {
        proposal.extras.push(cost.into());
        let can = self.check_cost(proposal, budget).is_ok();
        proposal.extras.pop();
        can
    }

    /// Tries each X in turn, from 0 up to the first that costs too much.
    fn try_xs(&mut self, proposal: &mut Proposal, budget: &mut Budget, mut goes_on: impl FnMut(i32, Legality) -> bool) {
        // A reduction may depend on the mana value, too.
        let surely_tried = if self.base_bill(proposal).describes_by_x || self.has_adjustments(proposal) {
            super::bill::MAX_DESCRIBED_X
        } else {
            0
        };
        for x in 0..=MAX_X {
            self.set_x(proposal, x);
            let result = self.check_as_it_stands(proposal, budget);
            let is_affordable = result.is_ok() || x < surely_tried || self.check_cost(proposal, budget).is_ok();
            if !goes_on(x, result) || !is_affordable {
                return;
            }
        }
    }

    /// Whether it could be finished, with this X or else with any.
    pub(super) fn check_proposal(&mut self, proposal: &mut Proposal, x: Option<i32>, budget: &mut Budget) -> Legality {
        let plainly = self.check_as_it_stands(proposal, budget);
        let is_hopeless =
            plainly.as_ref().is_err_and(|illegal| illegal.reason == Reason::Mana) && !self.has_adjustments(proposal);
        if x.unwrap_or(0) == 0 && (x.is_some() || plainly.is_ok() || is_hopeless) {
            return plainly;
        }
        match (self.base_bill(proposal).has_x, x) {
            (false, None) => plainly,
            (true, Some(x @ 0..=MAX_X)) => {
                self.set_x(proposal, x);
                self.check_as_it_stands(proposal, budget)
            }
            (_, Some(_)) => Err(Reason::ValueOfX.into()),
            (true, None) => {
                let mut is_found = false;
                self.try_xs(proposal, budget, |_, result| {
                    is_found = result.is_ok();
                    !is_found
                });
                if is_found { Ok(()) } else { plainly }
            }
        }
    }
}

impl Engine<'_> {
    /// Rules 601.2b to 601.2g, but for the optional costs of a spell. Nothing is paid yet.
    pub(super) fn announce_choices(&mut self, proposal: &mut Proposal) -> Result<Settlement, Illegal> {
        // X comes before the modes, whose targets may depend on it.
        if self.game.base_bill(proposal).has_x {
            self.choose_x(proposal)?;
        }
        let mut item = StackItem::new(proposal.frame.clone());
        for program in self.game.programs(proposal) {
            item.add_part(&program, None);
            let Some(modes) = &program.modes else { continue };
            let is_priced = modes.modes.iter().any(|mode| mode.cost.is_some())
                || self.game[proposal.id].now.has_rules_on(Board::Additional);
            // The cost may count the modes, so each choice is tried in a copy of the game.
            let is_affordable = |game: &Game, picks: &[usize]| {
                !is_priced || {
                    let (mut game, mut proposal) = (game.clone(), proposal.clone());
                    game[proposal.id].memory_mut().item =
                        Some(Box::new(StackItem { modes: picks.to_vec(), ..item.clone() }));
                    proposal.add_mode_costs(modes, picks);
                    game.check_cost(&proposal, &mut Budget::default()).is_ok()
                }
            };
            let picks =
                self.choose_modes(modes, proposal.id, &proposal.frame, false, &is_affordable).ok_or(Reason::Modes)?;
            proposal.add_mode_costs(modes, &picks);
            picks.into_iter().for_each(|mode| item.add_part(&program, Some(mode)));
        }
        self.choose_targets(&mut item, proposal.id, &mut proposal.frame)?;
        self.game[proposal.id].memory_mut().item = Some(Box::new(item));
        self.game.check_rules(proposal)?;

        let (bill, mut frame) = (self.game.base_bill(proposal), proposal.frame.clone());
        let settlement = self.settle_bill(bill, proposal.payer(), &mut frame, &|game, bill, frame| {
            game.finish_bill(bill, proposal, frame)
        })?;
        proposal.frame = frame;
        Reason::BadAnswer.unless(!self.has_failed())?;
        Ok(settlement)
    }

    /// The values that would make it illegal are excluded, so one rule against casting narrows X too.
    fn choose_x(&mut self, proposal: &mut Proposal) -> Legality {
        let (mut legal, mut first_fault) = (Vec::new(), Ok(()));
        self.game.try_xs(proposal, &mut Budget::default(), |x, result| {
            legal.extend(result.is_ok().then_some(x));
            first_fault = std::mem::replace(&mut first_fault, Ok(())).and(result);
            true
        });
        let (Some(&min), Some(&max)) = (legal.first(), legal.last()) else { return first_fault };
        let excluded: Vec<_> = (min..=max).filter(|x| legal.binary_search(x).is_err()).collect();
        let x = self.pick_number(Kind::X.of(proposal.player, proposal.frame.this), min, max, &excluded, min);
        self.game.set_x(proposal, x);
        self.game[proposal.id].memory_mut().cast.has_x = true;
        Ok(())
    }
}
