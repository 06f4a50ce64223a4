//! "The Ring tempts you" (701.54). The emblem's level counts the temptations.

use cardc_ir::{
    Amount, Blueprint, Change, Comparison, Condition, Designation, Event, Name, Noun, Period, Stat, Supertype, Trait,
    Types, Var, Verb, Zone,
    rules::{Op, Shared},
};

use crate::{ability::Lowering, build::*, layers};

const IS_BEARER: Trait = Trait::Designated(Designation::RingBearer);

impl Lowering<'_> {
    pub(super) fn ring_tempts_you(&mut self, action: Name) -> Vec<Op> {
        let ring = || Noun::one([Trait::In(Zone::Command), YOURS, Trait::Keyword(action)]);
        let next_level = Amount::Of(Stat::Level, ring()).plus(Amount::ONE);
        let emblem = Op::If {
            condition: Condition::Exists(ring()),
            then: vec![act(you(Verb::GainLevel).what(ring()).amount(next_level))],
            otherwise: vec![create(you(Verb::Create), Blueprint::Emblem(vec![the_ring(action)]))],
        };
        let chosen = self.fresh();

        vec![
            emblem,
            choose(chosen, Noun::one([CREATURE, YOURS])),
            act(you(Verb::Become(Designation::RingBearer)).what(Noun::Var(chosen))),
        ]
    }
}

/// Rule 701.54c.
fn the_ring(keyword: Name) -> Shared {
    let bearer = || Noun::one([IS_BEARER, YOURS]);
    let level = |level: i32| this_is(Trait::Has(Stat::Level, Comparison::AtLeast(level.into())));
    let legendary = Change::AddTypes(Types { supertypes: vec![Supertype::Legendary], ..Types::default() });
    let stronger =
        Trait::Has(Stat::Power, Comparison::Above(Amount::Greatest(Stat::Power, Noun::all([IS_BEARER, YOURS]))));
    let loot = [act(you(Verb::Draw)), act(you(Verb::Discard).what(Noun::one(your_card(Zone::Hand, []))))];
    let blocker = Var::Local(1);
    let doom =
        later(begins(Period::EndOfCombat), [act(sacrifice(Noun::Var(blocker)).by(Noun::Var(blocker).controller()))]);
    let drain = act(Event::new(Verb::LoseLife).by(Noun::all([Trait::Opponent])).amount(3));
    let rules = [
        rule(layers::modify(Noun::all([IS_BEARER, YOURS]), [legendary])),
        forbid(is_blocked(bearer()).by(Noun::one([CREATURE, stronger]))),
        whenever(attacks(bearer()), loot).when(level(2)),
        whenever(is_blocked(bearer()).by(Noun::one([CREATURE]).binding(blocker)), [doom]).when(level(3)),
        whenever(hits_a_player(bearer()), [drain]).when(level(4)),
    ];
    ability_of("The Ring", "The Ring", Some(keyword), rules.map(|rule| rule.within(&[Zone::Command])).into())
}
