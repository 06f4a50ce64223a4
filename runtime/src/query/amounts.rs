//! Numbers.

use std::sync::Arc;

use cardc_ir::{Amount, CardType, Color, Comparison, Family, ManaSymbol, Name, Noun, Parameter, Stat, Subtype, Zone};
use rustc_hash::FxHashSet;

use super::{Look, Scope, Use, Word};
use crate::{Game, ObjectId, PlayerId, state::Tally};

impl Game {
    /// A negative result counts as 0 (107.1b).
    pub(crate) fn amount(&self, amount: &Amount, scope: Scope<'_>) -> i32 {
        self.signed(amount, scope).max(0)
    }

    pub(crate) fn size(&self, amount: &Amount, scope: Scope<'_>) -> usize {
        usize::try_from(self.signed(amount, scope)).unwrap_or(0)
    }

    /// An amount that is up to a player is read as the most that it could be.
    pub(crate) fn signed(&self, amount: &Amount, scope: Scope<'_>) -> i32 {
        let stats =
            |stat, noun| self.find(noun, Use::Read, scope).into_iter().map(move |id| self.stat(self.look(id), stat));
        match amount {
            Amount::Number(number) => *number,
            Amount::X => scope.frame.and_then(|frame| frame.x).unwrap_or_else(|| self[scope.this].memory().cast.x),
            Amount::All | Amount::Any => i32::MAX,
            Amount::UpTo(most) => self.signed(most, scope),
            Amount::Count(noun) => count(self.find(noun, Use::Read, scope).len()),
            // A card that is being cast has the mana value of the spell (601.2a).
            Amount::Of(Stat::ManaValue, noun @ Noun::Var(_))
                if let Some(card) = self.proposed
                    && self.find(noun, Use::Read, scope)[..] == [card]
                    && let Some(spell) = self.proposed_spell() =>
            {
                self.mana_value(self.look(spell))
            }
            Amount::Of(stat, noun) => stats(stat, noun).fold(0, i32::saturating_add),
            Amount::Greatest(stat, noun) => stats(stat, noun).max().unwrap_or(0),
            Amount::Least(stat, noun) => stats(stat, noun).min().unwrap_or(0),
            // An object with two names is one object, and differs only from those with neither (201.2b).
            Amount::Distinct(cardc_ir::Aspect::Name, noun) => {
                let (mut ids, mut seen) = (self.find(noun, Use::Read, scope), FxHashSet::default());
                ids.sort_by_key(|&id| self[id].now.text.names.len());
                ids.retain(|id| {
                    let names = &self[*id].now.text.names;
                    !names.is_empty() && names.iter().all(|&name| seen.insert(name))
                });
                count(ids.len())
            }
            Amount::Distinct(aspect, noun) => {
                let facets = self.find(noun, Use::Read, scope).into_iter().flat_map(|id| self.facets(id, *aspect));
                count(facets.collect::<FxHashSet<_>>().len())
            }
            Amount::Times(history) => count(self.recall(history, scope).len()),
            Amount::Doers(history) => self.count_doers(history, scope),
            Amount::Total(history) => self.recall(history, scope).into_iter().fold(0, i32::saturating_add),
            Amount::TimesPaid(way) => self.times_paid_as_asked(scope.this, *way, scope),
            Amount::Resolutions => scope.frame.map_or(0, |frame| {
                count(self.times_this_turn(Tally::Resolved(frame.this, Arc::as_ptr(&frame.ability).addr())))
            }),
            Amount::Activations => scope.frame.map_or(0, |frame| {
                count(self.times_this_turn(Tally::Activated(frame.this, Arc::as_ptr(&frame.ability).addr())))
            }),
            Amount::Ordered(var) => self.value(*var, scope).map_or(0, |value| value.ordered),
            Amount::Excess(var) => self.value(*var, scope).map_or(0, |value| value.excess),
            Amount::Votes(var, word) => self
                .value(*var, scope)
                .map_or(0, |value| count(value.votes.iter().filter(|&&vote| vote == Word::Anchor(*word)).count())),
            Amount::Sum(terms) => terms.iter().map(|term| self.signed(term, scope)).fold(0, i32::saturating_add),
            Amount::Product(terms) => terms.iter().map(|term| self.signed(term, scope)).fold(1, i32::saturating_mul),
            Amount::Negative(amount) => self.signed(amount, scope).saturating_neg(),
            // With a bare `max` around this recursive call, an optimised build of Rust 1.95 takes the whole function for never
            // negative, and drops the `max` of `amount`.
            Amount::NotBelowZero(amount) => std::hint::black_box(self.amount(amount, scope)),
            Amount::HalfUp(amount) => self.signed(amount, scope).saturating_add(1).div_euclid(2),
            Amount::HalfDown(amount) => self.signed(amount, scope).div_euclid(2),
            Amount::Var(var) => {
                self.value(*var, scope).map_or(0, |value| value.number.unwrap_or(count(value.ids.len())))
            }
            // Codegen refuses it.
            Amount::Unbound(_) => 0,
        }
    }

    pub(crate) fn compare(&self, number: i32, comparison: &Comparison, scope: Scope<'_>) -> bool {
        match comparison {
            Comparison::Equal(other) => number == self.signed(other, scope),
            Comparison::AtLeast(other) => number >= self.signed(other, scope),
            Comparison::AtMost(other) => number <= self.signed(other, scope),
            Comparison::Above(other) => number > self.signed(other, scope),
            Comparison::Below(other) => number < self.signed(other, scope),
            Comparison::Even => number % 2 == 0,
            Comparison::Odd => number % 2 != 0,
        }
    }

    pub(crate) fn total(&self, ids: &[ObjectId], stat: &Stat) -> i32 {
        ids.iter().map(|&id| self.stat(self.look(id), stat)).fold(0, i32::saturating_add)
    }

    pub(crate) fn stat(&self, look: Look<'_>, stat: &Stat) -> i32 {
        let (object, now) = (&self[look.id], look.characteristics);
        let player = look.controller;
        // A permanent has a size only while it is a creature (208.3).
        let has_size = object.zone != Zone::Battlefield || now.is(CardType::Creature);
        match stat {
            Stat::Power => now.power * i32::from(has_size),
            Stat::BasePower => now.base_power.unwrap_or(now.power) * i32::from(has_size),
            Stat::ChosenX => object.memory().cast.x,
            Stat::PilotPower | Stat::CrewPower => {
                self.parameters(look.id).fold(now.power, |power, (parameter, scope)| match (parameter, stat) {
                    (Parameter::ExtraPilotPower(extra), _) | (Parameter::ExtraCrewPower(extra), Stat::CrewPower) => {
                        power.saturating_add(self.signed(extra, scope))
                    }
                    _ => power,
                })
            }
            Stat::Toughness => now.toughness * i32::from(has_size),
            Stat::ManaValue => self.mana_value(look),
            Stat::Counters(kind) => self[self.card_of(look.id)].counters(*kind),
            Stat::AllCounters => {
                self[self.card_of(look.id)].counters.iter().map(|&(_, count)| count).fold(0, i32::saturating_add)
            }
            Stat::Colors => now.colors.count(),
            Stat::Targets => count(self.targets_of(look.id).count()),
            Stat::Modes => object.memory().item.as_ref().map_or(0, |item| count(item.modes.len())),
            Stat::Level => object.memory().levels_gained + 1,
            Stat::ManaSpent => object.memory().cast.spent.iter().sum(),
            Stat::ManaSpentOf(kind) => object.memory().cast.spent_of(*kind),
            Stat::ColorsSpent => {
                Color::ALL.into_iter().map(|color| object.memory().cast.spent_of(color.into()).min(1)).sum()
            }
            Stat::Life => self.life(player),
            Stat::StartingLife => self.starting_life,
            Stat::Speed => self.seat(player).speed,
            Stat::Devotion(colors) => {
                let symbols = self.permanents_of(player).flat_map(|id| &self[id].now.text.mana_cost);
                count(symbols.filter(|symbol| colors.iter().any(|&color| symbol.has_color(color))).count())
            }
            Stat::Symbols(color) => count(now.text.mana_cost.iter().filter(|symbol| symbol.has_color(*color)).count()),
            Stat::Party => self.party(player),
            Stat::CompletedDungeons => self.history.times_done(player, Name::new("complete a dungeon")),
        }
    }

    /// X counts only on the stack (202.3e).
    pub(crate) fn mana_value(&self, look: Look<'_>) -> i32 {
        let (object, text) = (&self[look.id], &look.characteristics.text);
        if object.zone != Zone::Stack {
            return text.mana_value;
        }
        let xs = count(text.mana_cost.iter().filter(|&&symbol| symbol == ManaSymbol::X).count());
        text.mana_value.saturating_add(xs.saturating_mul(object.memory().cast.x))
    }

    /// Rule 700.8: the most roles that different creatures can fill.
    fn party(&self, player: PlayerId) -> i32 {
        let roles = ["Cleric", "Rogue", "Warrior", "Wizard"];
        let roles = roles.map(|name| Subtype { name: Name::new(name), family: Family::Creature });
        let mut fillable = vec![0_u8];
        for creature in self.permanents_of(player).filter(|&id| self[id].is_creature()) {
            let own = (0..4).filter(|&role| self[creature].now.has_subtype(roles[role]));
            let grown: Vec<u8> = own.flat_map(|role| fillable.iter().map(move |filled| filled | 1 << role)).collect();
            fillable.extend(grown);
            fillable.sort_unstable();
            fillable.dedup();
        }
        fillable.iter().map(|filled| filled.count_ones().cast_signed()).max().unwrap_or(0)
    }
}

pub(crate) fn count(length: usize) -> i32 {
    i32::try_from(length).unwrap_or(i32::MAX)
}
