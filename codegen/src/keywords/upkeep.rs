//! Keywords that make a permanent run out, or be paid for again.

use cardc_ir::{
    Cost, CostPart, Manner, Noun, State, Trait, Verb, Zone,
    rules::{Op, Rule},
};

use super::{Found, exile::last_counter_goes};
use crate::{ability::Lowering, build::*, holes::Arguments};

impl Lowering<'_> {
    pub(super) fn upkeep_keyword(&mut self, arguments: &mut Arguments) -> Found {
        Ok(Some(match arguments.name.as_str() {
            "cumulative upkeep" => {
                let due = Cost::of(CostPart::Times(counters_on("age", Noun::This), arguments.cost()?));
                let mut ops = vec![act(put_counters("age", 1, Noun::This))];
                ops.extend(self.sacrifice_unless_paid(due));
                vec![whenever_if(your_upkeep(), this_is(Trait::Permanent), ops)]
            }
            "echo" => {
                let is_new = this_is(Trait::State(State::NewSinceLastUpkeep));
                vec![whenever_if(your_upkeep(), is_new, self.sacrifice_unless_paid(arguments.cost()?))]
            }
            "fading" => {
                let (then, otherwise) = (vec![act(remove_counter("fade"))], vec![act(sacrifice(Noun::This))]);
                let fade = Op::If { condition: this_is(has_counter("fade")), then, otherwise };
                vec![as_this_enters([with_counters("fade", arguments.amount()?)]), whenever(your_upkeep(), [fade])]
            }
            "recover" => vec![self.recover(arguments.cost()?)],
            "vanishing" => {
                let mut rules = vec![
                    whenever_if(your_upkeep(), this_is(has_counter("time")), [act(remove_counter("time"))]),
                    whenever(last_counter_goes("time"), [act(sacrifice(Noun::This))]),
                ];
                rules.extend(arguments.any_amount().map(|count| as_this_enters([with_counters("time", count)])));
                rules
            }
            _ => return Ok(None),
        }))
    }

    fn sacrifice_unless_paid(&mut self, cost: Cost) -> [Op; 2] {
        may_or_else(Noun::You, self.fresh(), act(you(Verb::Pay(cost))), [act(sacrifice(Noun::This))])
    }

    /// Rule 702.59a.
    fn recover(&mut self, cost: Cost) -> Rule {
        let paid = self.fresh();
        let leave_for = |zone| vec![act(put(Noun::This, zone).how(Manner::From(Zone::Graveyard)))];
        let ops = [
            Op::May { who: Noun::You, var: Some(paid), ops: vec![act(you(Verb::Pay(cost)))] },
            Op::If {
                condition: cardc_ir::Condition::Did(paid),
                then: leave_for(Zone::Hand),
                otherwise: leave_for(Zone::Exile),
            },
        ];
        whenever(dies(Noun::one([CREATURE, Trait::Owner(Noun::You), other()])), ops)
    }
}
