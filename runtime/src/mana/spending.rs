//! Which types of mana pay for generic and hybrid symbols (601.2h), where that can matter.

use cardc_ir::{Amount, ManaSymbol, ManaType, Stat, Trait, Visitor, Walk, rules::CardRules};

use super::{
    MANA_TYPES, Need, Purse,
    solver::{Mask, mask_of},
};
use crate::{
    Answer, Choice, Kind, Question,
    continuous::{Active, Board, Topic},
    engine::{Engine, Prompt},
    interpret::Reserved,
    state::Set,
};

/// What a card asks about the mana that was spent to cast it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Taste {
    types: Set<ManaType>,
    counts_colors: bool,
}

impl Taste {
    pub fn of(rules: &CardRules) -> Self {
        let mut taste = Self::default();
        rules.faces.clone().walk(&mut taste);
        taste
    }

    fn note(&mut self, stat: &Stat) {
        match stat {
            Stat::ManaSpentOf(kind) => self.types.insert(*kind),
            Stat::ColorsSpent => self.counts_colors = true,
            _ => {}
        }
    }

    /// The lower, the better the card likes one more of this type.
    fn rank(self, kind: ManaType, need: &Need) -> Option<usize> {
        let so_far = need.symbols.iter().filter(|&&symbol| symbol == ManaSymbol::Mana(kind)).count();
        (self.types.has(kind) || self.counts_colors && so_far == 0 && kind.color().is_some()).then_some(so_far)
    }
}

impl Visitor for Taste {
    fn amount(&mut self, amount: &mut Amount) {
        if let Amount::Of(stat, _) = amount {
            self.note(stat);
        }
        amount.walk_children(self);
    }

    fn quality(&mut self, quality: &mut Trait) {
        if let Trait::Has(stat, _) = quality {
            self.note(stat);
        }
        quality.walk_children(self);
    }
}

impl Need {
    /// Where any mana may be spent as these types, their symbols are as open as generic ones (609.4b).
    fn opened(&self, widen: Mask) -> Self {
        let mut need = self.clone();
        need.symbols.retain(|symbol| match *symbol {
            ManaSymbol::Mana(kind) => mask_of(kind) & widen == 0,
            ManaSymbol::Hybrid(first, second) => (mask_of(first) | mask_of(second)) & widen == 0,
            _ => true,
        });
        need.generic += crate::query::count(self.symbols.len() - need.symbols.len());
        need.is_literal = true;
        need
    }

    /// The cost with one of its open symbols to be paid with this type.
    fn spending(&self, kind: ManaType) -> Option<Self> {
        let mut need = self.clone();
        match need
            .symbols
            .iter()
            .position(|&symbol| matches!(symbol, ManaSymbol::Hybrid(first, second) if first == kind || second == kind))
        {
            Some(hybrid) => _ = need.symbols.remove(hybrid),
            None if need.generic > 0 => need.generic -= 1,
            None => return None,
        }
        need.symbols.push(ManaSymbol::Mana(kind));
        Some(need)
    }
}

impl Engine<'_> {
    /// Asks only if the spell cares, or if the pool holds mana of several types and some will be left.
    pub(super) fn choose_spending(
        &mut self,
        mut need: Need,
        purse: &Purse,
        reserved: &Reserved,
        Prompt { player, source, .. }: Prompt,
    ) -> Need {
        let spell =
            source.map(|id| &self.game[id]).filter(|spell| spell.zone == cardc_ir::Zone::Stack && !spell.is_here());
        let mut taste = spell.and_then(|spell| spell.card.as_ref()).map(crate::Card::taste).unwrap_or_default();
        // A trigger may give the spell sunburst.
        let may_give = |active: Active<'_>| {
            active.scope.you == player
                && self.game[active.scope.this].card.as_ref().is_some_and(|card| card.taste().counts_colors)
        };
        taste.counts_colors |= spell.is_some() && self.game.rules(Board::Trigger, Topic::Play).any(may_give);
        let pool = &self.game.seat(player).pool;
        let has_spare =
            crate::query::count(pool.len()) > need.size() && pool.iter().any(|unit| unit.kind != pool[0].kind);
        if taste == Taste::default() && !has_spare {
            return need;
        }
        // Helpers pay generic symbols only, so the others can't be made so.
        if purse.widen != 0 && purse.helpers.is_empty() {
            need = Some(need.opened(purse.widen)).filter(|opened| purse.can_pay(opened, 0, reserved)).unwrap_or(need);
        }
        let floating: Set<ManaType> = pool.iter().map(|unit| unit.kind).collect();
        loop {
            let kinds = MANA_TYPES.into_iter().filter(|&kind| floating.has(kind) || taste != Taste::default());
            let mut ways: Vec<_> = kinds
                .filter_map(|kind| Some((kind, need.spending(kind)?)))
                .filter(|(_, need)| purse.can_pay(need, 0, reserved))
                .collect();
            let liked = (0..ways.len())
                .filter(|&way| purse.is_harmless(&ways[way].1, reserved))
                .filter_map(|way| Some((taste.rank(ways[way].0, &need)?, way)));
            let default = Answer::Pick(liked.min().map(|(_, way)| way).into_iter().collect());
            let options: Vec<_> = ways.iter().map(|&(kind, _)| Choice::Mana(vec![kind])).collect();
            let answer = match self.players.picks_payments() && !options.is_empty() {
                true => self.ask(
                    Kind::Spending.of(player, source),
                    Question::Pick { options: &options, min: 0, max: 1 },
                    default,
                    &|_, _| Ok(()),
                ),
                false => default,
            };
            match answer {
                Answer::Pick(picks) if let [way] = picks[..] => need = ways.swap_remove(way).1,
                _ => return need,
            }
        }
    }
}
