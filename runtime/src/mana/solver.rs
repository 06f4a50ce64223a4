//! The exact search for a payment. It knows nothing of games: sources offer units of mana, and symbols take them.
//!
//! With the sources' options fixed this is a bipartite matching. Units are taken greedily, in order of preference,
//! which gives the most preferred set that pays. Only sources whose options differ in size or cost need a search.

use cardc_ir::{ManaSymbol, ManaType};
use smallvec::{SmallVec, smallvec};

use crate::query::count;

/// What a unit can pay for, or what a symbol accepts. They fit if they share a bit; the low six are the types of mana.
pub(super) type Mask = u16;
pub(super) type Units = SmallVec<[Mask; 4]>;

pub(super) const COLORS: Mask = 0b1_1111;
pub(super) const TYPES: Mask = 0b11_1111;
pub(super) const SNOW: Mask = 1 << 6;
pub(super) const GENERIC: Mask = 1 << 7;
pub(super) const WATERBEND: Mask = 1 << 8;
/// It is mana, and no object that helps to pay.
pub(super) const MANA: Mask = 1 << 9;

/// How far the types of a unit are shifted if it can pay for nothing.
pub(super) const BARRED: u32 = 10;

/// How many combinations of options one search may try.
const MAX_TRIALS: u32 = 20_000;

pub(super) fn mask_of(kind: impl Into<ManaType>) -> Mask {
    1 << kind.into() as u16
}

/// The mana of a total cost.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Need {
    pub generic: i32,
    /// How much of the generic mana waterbending may pay (701.67b).
    pub bendable: i32,
    /// What is left of a reduction, for the generic halves of whichever symbols such as {2/W} suit the payer (601.2b).
    pub rebate: i32,
    /// All but the generic ones, and X.
    pub symbols: SmallVec<[ManaSymbol; 4]>,
    /// The symbols are the mana that the payer has chosen to spend, so no other stands in for it.
    pub is_literal: bool,
}

impl Need {
    pub fn add(&mut self, cost: &[ManaSymbol], x: i32) {
        for &symbol in cost {
            match symbol {
                ManaSymbol::X => self.generic = self.generic.saturating_add(x),
                ManaSymbol::Generic(count) => self.generic = self.generic.saturating_add(count.into()),
                _ => self.symbols.push(symbol),
            }
        }
    }

    /// Rule 118.7.
    pub fn reduce(&mut self, by: &Self) {
        let mut generic = by.generic;
        for &symbol in &by.symbols {
            let accepted = accepts(symbol) & TYPES;
            let exact = self.symbols.iter().position(|&own| own == symbol);
            match exact.or_else(|| self.symbols.iter().position(|&own| accepts(own) & accepted != 0)) {
                Some(place) => _ = self.symbols.remove(place),
                None => generic = generic.saturating_add(1),
            }
        }
        let left_over = generic.saturating_sub(self.generic).max(0);
        self.generic = self.generic.saturating_sub(generic).max(0);
        self.rebate = self.rebate.saturating_add(left_over).min(2 * count(self.twobrids().count()));
    }

    /// The places of the symbols such as {2/W}.
    fn twobrids(&self) -> impl Iterator<Item = usize> {
        (0..self.symbols.len()).filter(|&place| matches!(self.symbols[place], ManaSymbol::TwoOr(_)))
    }

    pub fn size(&self) -> i32 {
        self.generic.saturating_add(count(self.symbols.len())) - self.rebate / 2
    }

    /// The place of the first Phyrexian symbol.
    pub fn phyrexian(&self) -> Option<usize> {
        self.symbols
            .iter()
            .position(|symbol| matches!(symbol, ManaSymbol::Phyrexian(_) | ManaSymbol::HybridPhyrexian(..)))
    }

    /// The cost with that Phyrexian symbol paid with life, or left to be paid with mana.
    pub fn settling(&self, place: usize, with_life: bool) -> Self {
        let mut need = self.clone();
        match need.symbols.remove(place) {
            ManaSymbol::Phyrexian(color) if !with_life => need.symbols.push(ManaSymbol::Mana(color.into())),
            ManaSymbol::HybridPhyrexian(first, second) if !with_life => {
                need.symbols.push(ManaSymbol::Hybrid(first.into(), second.into()))
            }
            _ => {}
        }
        need
    }
}

fn accepts(symbol: ManaSymbol) -> Mask {
    match symbol {
        ManaSymbol::X | ManaSymbol::Generic(_) => GENERIC,
        ManaSymbol::Snow => SNOW,
        ManaSymbol::Mana(kind) => mask_of(kind),
        ManaSymbol::Hybrid(first, second) => mask_of(first) | mask_of(second),
        ManaSymbol::TwoOr(color) | ManaSymbol::Phyrexian(color) => mask_of(color),
        ManaSymbol::HybridPhyrexian(first, second) => mask_of(first) | mask_of(second),
    }
}

/// One way to use a source.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Yield {
    pub units: Units,
    pub cost: Option<Box<Need>>,
}

/// The options of one source, of which one can be used.
pub(super) type Offer<'a> = SmallVec<[&'a Yield; 2]>;

/// One source's part in a payment.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Draw {
    pub source: usize,
    pub option: usize,
    /// What each of its units has to be. A unit that isn't needed keeps its whole mask.
    pub units: Units,
    /// The units of other sources that pay for using it.
    pub funds: Units,
}

/// In an order in which they can be made: those that cost mana come last.
pub(super) type Plan = SmallVec<[Draw; 4]>;

#[derive(Clone, Copy)]
struct Slot {
    mask: Mask,
    room: i32,
    /// Only units of a lower stage may pay it.
    stage: usize,
}

#[derive(Clone, Copy)]
struct Candidate {
    mask: Mask,
    source: usize,
    stage: usize,
    slot: Option<usize>,
}

/// Whether the matching can pick the option by itself: none costs mana, and there is just one, or each is one unit.
fn is_simple(offer: &Offer<'_>) -> bool {
    offer.iter().all(|option| option.cost.is_none() && (option.units.len() == 1 || offer.len() == 1))
}

struct Search<'a, 'y> {
    offers: &'a [Offer<'y>],
    slots: SmallVec<[Slot; 8]>,
    /// The sources that aren't simple and are being used, with their options.
    chosen: SmallVec<[(usize, usize); 4]>,
    trials: u32,
}

/// The most preferred way to pay. A symbol that accepts a type in `widen` accepts any mana. Phyrexian symbols take mana.
pub(super) fn solve(need: &Need, widen: Mask, offers: &[Offer<'_>]) -> Option<Plan> {
    let most = |offer: &Offer<'_>| offer.iter().map(|option| option.units.len()).max().unwrap_or(0);
    if count(offers.iter().map(most).sum()) < need.size() {
        return None;
    }
    if need.rebate > 0 {
        let is_first_of_kind = |&place: &usize| !need.symbols[..place].contains(&need.symbols[place]);
        return need.twobrids().filter(is_first_of_kind).find_map(|place| {
            let mut rest = Need { rebate: (need.rebate - 2).max(0), ..need.clone() };
            rest.symbols.remove(place);
            rest.generic += i32::from(need.rebate == 1);
            solve(&rest, widen, offers)
        });
    }
    for (place, &symbol) in need.symbols.iter().enumerate() {
        let ManaSymbol::TwoOr(color) = symbol else { continue };
        let (mut colored, mut generic) = (need.clone(), need.clone());
        colored.symbols[place] = ManaSymbol::Mana(color.into());
        // If this one takes generic mana, so may those like it that follow: the other orders are the same payments.
        generic.symbols.retain(|own| *own != symbol);
        generic.generic = generic.generic.saturating_add(2 * (need.size() - generic.size()));
        return solve(&colored, widen, offers).or_else(|| solve(&generic, widen, offers));
    }
    let mut search = Search { offers, slots: SmallVec::new(), chosen: SmallVec::new(), trials: MAX_TRIALS };
    search.add_slots(need, if need.is_literal { 0 } else { widen }, usize::MAX);
    search.extend(0)
}

impl Search<'_, '_> {
    fn add_slots(&mut self, need: &Need, widen: Mask, stage: usize) {
        for mask in need.symbols.iter().map(|&symbol| accepts(symbol)) {
            self.slots.push(Slot { mask: if mask & widen == 0 { mask } else { mask | MANA }, room: 1, stage });
        }
        let bendable = need.bendable.min(need.generic);
        self.slots.push(Slot { mask: GENERIC, room: need.generic - bendable, stage });
        self.slots.extend((bendable > 0).then_some(Slot { mask: GENERIC | WATERBEND, room: bendable, stage }));
    }

    /// Tries with the options that are chosen, and then with each further one.
    fn extend(&mut self, first_free: usize) -> Option<Plan> {
        self.trials = self.trials.checked_sub(1)?;
        if let Some(plan) = self.assign() {
            return Some(plan);
        }
        for (source, offer) in self.offers.iter().enumerate().filter(|(_, offer)| !is_simple(offer)) {
            let is_used = |source: usize| self.chosen.iter().any(|&(used, _)| used == source);
            let has_spare_twin = (0..source).any(|twin| self.offers[twin] == *offer && !is_used(twin));
            if is_used(source) || has_spare_twin {
                continue;
            }
            // Order matters only among options that cost mana, which all come after those that don't.
            for (place, option) in
                offer.iter().enumerate().filter(|(_, option)| option.cost.is_some() || source >= first_free)
            {
                let slots = self.slots.len();
                self.chosen.push((source, place));
                option.cost.iter().for_each(|cost| self.add_slots(cost, 0, self.chosen.len()));
                let plan = self.extend(if option.cost.is_some() { usize::MAX } else { source + 1 });
                self.slots.truncate(slots);
                self.chosen.pop();
                if plan.is_some() {
                    return plan;
                }
            }
        }
        None
    }

    fn assign(&self) -> Option<Plan> {
        let mut units: SmallVec<[Candidate; 16]> = SmallVec::new();
        for (stage, &(source, option)) in (1..).zip(&self.chosen) {
            units.extend(self.offers[source][option].units.iter().map(|&mask| Candidate {
                mask,
                source,
                stage,
                slot: None,
            }));
        }
        for (source, offer) in self.offers.iter().enumerate().filter(|(_, offer)| is_simple(offer)) {
            let unit = |mask| Candidate { mask, source, stage: 0, slot: None };
            match offer.as_slice() {
                [] => {}
                [only] => units.extend(only.units.iter().copied().map(unit)),
                options => units.push(unit(options.iter().fold(0, |all, option| all | option.units[0]))),
            }
        }
        let mut slots = self.slots.clone();
        let mut missing: i64 = slots.iter().map(|slot| i64::from(slot.room)).sum();
        for unit in 0..units.len() {
            if missing > 0 && seat(unit, &mut units, &mut slots, &mut smallvec![false; self.slots.len()]) {
                missing -= 1;
            }
        }
        (missing == 0).then(|| self.plan(&units))
    }

    fn plan(&self, units: &[Candidate]) -> Plan {
        let (mut plan, mut funding) = (Plan::new(), SmallVec::<[(usize, Mask); 4]>::new());
        let accepted = |unit: &Candidate| unit.slot.map_or(0, |slot| self.slots[slot].mask);
        for group in units
            .chunk_by(|left, right| left.source == right.source)
            .filter(|group| group.iter().any(|unit| unit.slot.is_some()))
        {
            let source = group[0].source;
            let chosen = self.chosen.iter().find(|&&(own, _)| own == source).map(|&(_, option)| option);
            let fitting = || self.offers[source].iter().position(|option| option.units[0] & accepted(&group[0]) != 0);
            let option = chosen.or_else(fitting).unwrap_or(0);
            let narrow = |(unit, &own): (&Candidate, &Mask)| {
                if own & accepted(unit) & TYPES == 0 { own } else { own & accepted(unit) }
            };
            let units: Units = group.iter().zip(&self.offers[source][option].units).map(narrow).collect();
            let stages = group.iter().map(|unit| unit.slot.map_or(usize::MAX, |slot| self.slots[slot].stage));
            funding.extend(stages.zip(units.iter().copied()).filter(|&(stage, _)| stage <= self.chosen.len()));
            plan.push(Draw { source, option, units, funds: Units::new() });
        }
        for (stage, unit) in funding {
            let funded = plan.iter_mut().find(|draw| draw.source == self.chosen[stage - 1].0);
            funded.into_iter().for_each(|draw| draw.funds.push(unit));
        }
        plan.sort_by_key(|draw| self.offers[draw.source][draw.option].cost.is_some());
        plan
    }
}

/// Finds the unit a slot, moving others along to make room if it must.
fn seat(unit: usize, units: &mut [Candidate], slots: &mut [Slot], is_tried: &mut SmallVec<[bool; 8]>) -> bool {
    let Candidate { mask, stage, .. } = units[unit];
    let fits = |slot: &Slot| slot.mask & mask != 0 && stage < slot.stage;
    if let Some(slot) = slots.iter().position(|slot| slot.room > 0 && fits(slot)) {
        slots[slot].room -= 1;
        units[unit].slot = Some(slot);
        return true;
    }
    for slot in 0..slots.len() {
        if fits(&slots[slot])
            && !std::mem::replace(&mut is_tried[slot], true)
            && (0..units.len()).any(|other| units[other].slot == Some(slot) && seat(other, units, slots, is_tried))
        {
            units[unit].slot = Some(slot);
            return true;
        }
    }
    false
}

/// Whether the cost can be paid, with life for up to this many of its Phyrexian symbols.
pub(super) fn is_payable(need: &Need, lives: i32, widen: Mask, offers: &[Offer<'_>]) -> bool {
    match need.phyrexian() {
        Some(place) => {
            lives > 0 && is_payable(&need.settling(place, true), lives - 1, widen, offers)
                || is_payable(&need.settling(place, false), lives, widen, offers)
        }
        None => need.size() == 0 || solve(need, widen, offers).is_some(),
    }
}

/// Whether a mana cost can be paid from sources that each make one mana, of one of their types. X is 0, and Phyrexian
/// symbols may be paid with life.
pub fn can_pay(cost: &[ManaSymbol], sources: &[Vec<ManaType>]) -> bool {
    let mut need = Need::default();
    need.add(cost, 0);
    need.symbols.retain(|symbol| !matches!(symbol, ManaSymbol::Phyrexian(_) | ManaSymbol::HybridPhyrexian(..)));
    let unit = |types: &Vec<ManaType>| types.iter().fold(GENERIC, |mask, &kind| mask | mask_of(kind));
    let sources = sources.iter().filter(|types| !types.is_empty());
    let yields: Vec<_> = sources.map(|types| Yield { units: smallvec![unit(types)], cost: None }).collect();
    is_payable(&need, 0, 0, &yields.iter().map(|only| smallvec![only]).collect::<Vec<_>>())
}
