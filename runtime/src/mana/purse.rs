//! What a player could pay mana with, and the payments that this allows.

use cardc_ir::Manner;
use cardc_ir::{Color, Verb, rules::Assistance};
use smallvec::{SmallVec, smallvec};

use super::{
    solver::{
        COLORS, GENERIC, MANA, Mask, Need, Offer, SNOW, TYPES, Units, WATERBEND, Yield, is_payable, mask_of, solve,
    },
    sources::{Harm, ManaAbility, Source, Usage},
};
use crate::{
    Game, ObjectId, PlayerId,
    events::Happening,
    interpret::{Claim, Reserved},
    query::count,
    state::Ids,
};

/// The most ways to pay that a player is offered.
const MAX_PAYMENTS: usize = 24;

type Offers<'a> = SmallVec<[Offer<'a>; 12]>;

/// All that a player could pay with.
#[derive(Debug, Clone, Default)]
pub(crate) struct Purse {
    /// With their places in the pool.
    pub(super) pool: Vec<(usize, Yield)>,
    sources: Vec<Source>,
    /// Each ability that is counted on to tap one source, with another that it could tap instead.
    rivals: Vec<(ManaAbility, ObjectId)>,
    pub(super) helpers: Vec<Helper>,
    /// The types that any mana may be spent as.
    pub(super) widen: Mask,
    /// Whether it holds good for another purpose too.
    pub is_general: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Helper {
    pub(super) id: ObjectId,
    pub(super) is_exiled: bool,
    gives: Yield,
}

/// A payment that has been decided on.
#[derive(Clone, Default)]
pub(crate) struct Payment {
    pub(super) need: Need,
    pub(super) widen: Mask,
    pub(super) helpers: Vec<Helper>,
    pub(super) orders: Vec<Order>,
    /// For Phyrexian symbols.
    pub life: i32,
    /// Nothing can go wrong in making it, so there is no need to be able to go back.
    pub is_sure: bool,
}

/// A mana ability's part in a payment.
#[derive(Clone)]
pub(crate) struct Order {
    pub ability: ManaAbility,
    pub(super) wanted: Units,
    pub(super) taps: bool,
    /// The mana to pay for it with. Any other may be needed later.
    pub funds: Units,
}

impl Payment {
    pub(super) fn sources(&self) -> impl Iterator<Item = ObjectId> {
        self.orders.iter().map(|order| order.ability.source)
    }
}

/// Which of a purse's means a search may use.
#[derive(Clone, Copy)]
pub(super) struct Means<'a> {
    pub(super) reserved: &'a Reserved,
    /// Those that must all be used. Without a list, any may be.
    pub(super) helpers: Option<&'a [ObjectId]>,
    pub(super) harm: Harm,
    pub(super) banned: &'a [ObjectId],
}

impl<'a> Means<'a> {
    pub(super) fn all(reserved: &'a Reserved) -> Self {
        Self { reserved, helpers: None, harm: Harm::Consumed, banned: &[] }
    }

    fn usable(self, source: &'a Source) -> impl Iterator<Item = &'a Usage> {
        let is_taken = self.banned.contains(&source.id)
            || source.is_spent_by_use() && self.helpers.is_some_and(|ids| ids.contains(&source.id));
        let (is_tapped, is_moved) =
            (self.reserved.tapped.contains(&source.id), self.reserved.moved.contains(&source.id));
        source.options.iter().filter(move |option| {
            let is_consumed = option.harm == Harm::Consumed;
            !(is_taken
                || option.harm > self.harm
                || is_tapped && (option.taps || is_consumed)
                || is_moved && is_consumed)
        })
    }
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    Pool(usize),
    /// With the place of its helper, if it could be tapped as one instead.
    Source(usize, Option<usize>),
    Helper(usize),
}

impl Purse {
    pub fn widen(&mut self, any_type: bool) {
        self.widen = if any_type { TYPES } else { COLORS };
    }

    /// Without a kind of assistance, they waterbend.
    pub fn add_helpers(&mut self, game: &Game, ids: &[ObjectId], by: Option<Assistance>) {
        for &id in ids {
            let colors = Color::ALL.into_iter().filter(|&color| game[id].now.colors.has(color));
            let mask = match by {
                Some(Assistance::TapForColor) => colors.fold(GENERIC, |mask, color| mask | mask_of(color)),
                Some(Assistance::Tap | Assistance::Exile) => GENERIC,
                None => WATERBEND,
            };
            match self.helpers.iter_mut().find(|helper| helper.id == id) {
                Some(helper) => helper.gives.units[0] |= mask,
                None => {
                    let gives = Yield { units: smallvec![mask], cost: None };
                    self.helpers.push(Helper { id, is_exiled: by == Some(Assistance::Exile), gives });
                }
            }
        }
    }

    pub(super) fn offers<'a>(&'a self, means: Means<'a>) -> (Offers<'a>, SmallVec<[Origin; 12]>) {
        let mut all: (Offers<'a>, SmallVec<[Origin; 12]>) = Default::default();
        let is_free = |helper: &Helper| {
            means.reserved.is_free(if helper.is_exiled { Claim::MOVE } else { Claim::TAP }, helper.id)
        };
        let helpers = || self.helpers.iter().enumerate().filter(|(_, helper)| is_free(helper));
        let as_offer = |(place, helper): (usize, &'a Helper)| (smallvec![&helper.gives], Origin::Helper(place));
        all.extend(
            helpers().filter(|(_, helper)| means.helpers.is_some_and(|ids| ids.contains(&helper.id))).map(as_offer),
        );
        all.extend(self.pool.iter().map(|(place, unit)| (smallvec![unit], Origin::Pool(*place))));
        let open = || helpers().filter(|_| means.helpers.is_none());
        for (place, source) in self.sources.iter().enumerate() {
            let helper = open().find(|(_, helper)| {
                helper.id == source.id
                    && self.sources.iter().position(|other| other.id == source.id && other.is_spent_by_use())
                        == Some(place)
            });
            all.0.push(
                means
                    .usable(source)
                    .map(|option| &option.gives)
                    .chain(helper.map(|(_, helper)| &helper.gives))
                    .collect(),
            );
            all.1.push(Origin::Source(place, helper.map(|(place, _)| place)));
        }
        all.extend(
            open()
                .filter(|(_, helper)| {
                    self.sources.iter().all(|source| source.id != helper.id || !source.is_spent_by_use())
                })
                .map(as_offer),
        );
        all
    }

    /// `lives` is how many Phyrexian symbols could be paid with life.
    pub fn can_pay(&self, need: &Need, lives: i32, reserved: &Reserved) -> bool {
        let can_pay = |purse: &Self| is_payable(need, lives, self.widen, &purse.offers(Means::all(reserved)).0);
        can_pay(self) || self.with_other_rivals().any(|purse| can_pay(&purse))
    }

    /// The same purse, with an ability that taps one source tapping another.
    fn with_other_rivals(&self) -> impl Iterator<Item = Self> {
        self.rivals.iter().filter_map(|&(tapper, rival)| {
            let mut purse = self.clone();

            let usages: Vec<_> = purse
                .sources
                .iter_mut()
                .flat_map(|source| {
                    let taken: Vec<_> =
                        source.options.iter().filter(|usage| usage.ability == tapper).cloned().collect();
                    source.options.retain(|usage| usage.ability != tapper);
                    taken
                })
                .collect();
            let source = purse.sources.iter_mut().find(|source| source.id == rival && source.taps)?;
            usages.into_iter().for_each(|usage| source.add(usage));
            Some(purse)
        })
    }

    /// Sets aside what the least harmful payment would use, if there is one.
    pub fn reserve_best(&self, need: &Need, reserved: &mut Reserved) -> bool {
        let Some(payment) = self.best(need, Means::all(reserved)) else { return false };
        for order in &payment.orders {
            let mut usages = self.sources.iter().flat_map(|source| &source.options);
            let is_consumed = usages.any(|usage| usage.ability == order.ability && usage.harm == Harm::Consumed);
            reserved.take(if is_consumed { Claim::all() } else { Claim::TAP }, &[order.ability.source]);
        }
        payment
            .helpers
            .iter()
            .for_each(|helper| reserved.take(if helper.is_exiled { Claim::MOVE } else { Claim::TAP }, &[helper.id]));
        true
    }

    /// Whether it can pay with no helper, and with no source that does anything else.
    pub fn is_harmless(&self, need: &Need, reserved: &Reserved) -> bool {
        let harmless = Means { helpers: Some(&[]), harm: Harm::None, ..Means::all(reserved) };
        is_payable(need, 0, self.widen, &self.offers(harmless).0)
    }

    /// Given that it can pay, whether that needs nothing but means whose forecast is exact.
    pub fn is_sure_of(&self, need: &Need, reserved: &Reserved) -> bool {
        let usages = || self.sources.iter().flat_map(|source| &source.options);
        self.is_general
            && usages().all(|usage| usage.is_sure || usage.harm > Harm::None)
            && (self.helpers.is_empty() && usages().all(|usage| usage.is_sure) || self.is_harmless(need, reserved))
    }

    pub(super) fn solve(&self, need: &Need, means: Means<'_>) -> Option<Payment> {
        self.solve_as_it_is(need, means)
            .or_else(|| self.with_other_rivals().find_map(|purse| purse.solve_as_it_is(need, means)))
    }

    fn solve_as_it_is(&self, need: &Need, means: Means<'_>) -> Option<Payment> {
        let (mut offers, origins) = self.offers(means);
        let mut plan = solve(need, self.widen, &offers)?;
        // A source of several mana may have made one that was taken before it needless.
        while count(plan.iter().map(|draw| draw.units.len()).sum()) > need.size() {
            let without = |spared: usize| {
                let is_kept = |place: usize| place != spared && plan.iter().any(|draw| draw.source == place);
                let fewer: Offers<'_> = (0..offers.len())
                    .map(|place| if is_kept(place) { offers[place].clone() } else { Offer::new() })
                    .collect();
                solve(need, self.widen, &fewer).map(|plan| (plan, fewer))
            };
            let mut sources = plan.iter().rev().filter(|draw| matches!(origins[draw.source], Origin::Source(..)));
            let Some(leaner) = sources.find_map(|draw| without(draw.source)) else { break };
            (plan, offers) = leaner;
        }
        let mut payment =
            Payment { need: need.clone(), widen: self.widen, is_sure: self.is_general, ..Payment::default() };
        let mut early = 0;
        for draw in plan {
            match origins[draw.source] {
                Origin::Pool(_) => {}
                Origin::Helper(place) => payment.helpers.push(self.helpers[place].clone()),
                Origin::Source(place, helper) => match means.usable(&self.sources[place]).nth(draw.option) {
                    Some(usage) => {
                        payment.is_sure &= usage.is_sure;
                        // What takes other objects waits until those have made their own mana.
                        let is_late = usage.harm != Harm::None || usage.gives.cost.is_some();
                        let turn = if is_late { payment.orders.len() } else { early };
                        early += usize::from(!is_late);
                        payment.orders.insert(
                            turn,
                            Order { ability: usage.ability, taps: usage.taps, wanted: draw.units, funds: draw.funds },
                        );
                    }
                    None => payment.helpers.extend(helper.map(|place| self.helpers[place].clone())),
                },
            }
        }
        Some(payment).filter(|payment| means.helpers.is_none_or(|ids| ids.len() == payment.helpers.len()))
    }

    /// The least harmful payment.
    pub(super) fn best(&self, need: &Need, means: Means<'_>) -> Option<Payment> {
        [Harm::None, Harm::SideEffect, Harm::Consumed]
            .into_iter()
            .find_map(|harm| self.solve(need, Means { harm, ..means }))
    }

    /// Payments that differ in how many sources of each class they use, the best first.
    pub(super) fn alternatives(&self, game: &Game, best: Payment, means: Means<'_>) -> Vec<Payment> {
        let class = |id: ObjectId| game[id].name();
        let classes = |payment: &Payment| {
            let mut classes: Vec<_> = payment.sources().map(class).collect();
            classes.sort_unstable();
            classes
        };
        let mut found = vec![(best, Ids::new())];
        let mut next = 0;
        while next < found.len() && found.len() < MAX_PAYMENTS {
            let used: Ids = found[next].0.sources().collect();
            for &spared in used.iter().rev() {
                let spares = self
                    .sources
                    .iter()
                    .map(|source| source.id)
                    .filter(|&id| class(id) == class(spared) && !used.contains(&id));
                let banned: Ids = found[next].1.iter().copied().chain(spares).chain([spared]).collect();
                let other = self.best(&found[next].0.need, Means { banned: &banned, ..means });
                if let Some(other) =
                    other.filter(|other| found.iter().all(|(known, _)| classes(known) != classes(other)))
                {
                    found.push((other, banned));
                }
            }
            next += 1;
        }
        found.into_iter().map(|(payment, _)| payment).collect()
    }
}

impl Game {
    pub(crate) fn purse(&mut self, player: PlayerId, purpose: Option<&Happening>, reserved: &Reserved) -> Purse {
        let (sources, is_restricted) = self.mana_sources(player, purpose, reserved);
        let pool = self.pool_purse(player, purpose);
        Purse { rivals: self.other_rivals(&sources), sources, is_general: pool.is_general && !is_restricted, ..pool }
    }

    pub(super) fn pool_purse(&self, player: PlayerId, purpose: Option<&Happening>) -> Purse {
        let units = &self.seat(player).pool;
        let mut pool = Vec::new();
        for (place, unit) in units.iter().enumerate() {
            if unit.terms.as_ref().is_none_or(|terms| self.may_spend(&terms.0, purpose, terms.1.scope())) {
                let mask = GENERIC | MANA | mask_of(unit.kind) | if unit.is_snow { SNOW } else { 0 };
                pool.push((place, Yield { units: smallvec![mask], cost: None }));
            }
        }
        // Restricted mana goes first, as it may be of no use later, and then colourless. What lasts goes last.
        let has = |place: usize, is_such: fn(&Manner) -> bool| {
            units[place].terms.as_ref().is_some_and(|terms| terms.0.iter().any(is_such))
        };
        pool.sort_by_key(|&(place, ref unit)| {
            let is_restricted = has(place, |manner| matches!(manner, Manner::SpendOn(_) | Manner::NotSpentOn(_)));
            (!is_restricted, has(place, |manner| matches!(manner, Manner::Lasting(_))), unit.units[0] & COLORS != 0)
        });
        Purse { pool, is_general: units.iter().all(|unit| unit.terms.is_none()), ..Purse::default() }
    }

    /// How many Phyrexian symbols the player could pay with life.
    pub(crate) fn spare_lives(&self, player: PlayerId, reserved: &Reserved) -> i32 {
        let payment = Happening::new(Verb::PayLife).by(player.id()).amount(2).with(crate::events::Facts::COST);
        if self.would_allow(&payment).is_ok() { self.life(player).saturating_sub(reserved.life).max(0) / 2 } else { 0 }
    }
}
