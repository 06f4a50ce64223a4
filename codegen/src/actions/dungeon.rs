//! Venturing into the dungeon (701.49), and the initiative (726).

use std::sync::Arc;

use cardc_ir::{
    Amount, Condition, Designation, Dungeon, Event, Manner, Name, Noun, Quantity, Room, Trait, Verb, rules::Op,
};

use crate::{
    Lowered,
    ability::{Holder, Lowering},
    build::*,
};

const HAS_INITIATIVE: Trait = Trait::Designated(Designation::Initiative);

impl Lowering<'_> {
    pub(super) fn venture(&self, of_initiative: bool) -> Lowered<Op> {
        let dungeons = self.definitions.dungeons.iter().filter(|dungeon| dungeon.of_initiative == of_initiative);
        let lowered = dungeons.map(|dungeon| {
            let rooms = dungeon.rooms.iter().cloned().map(|Room { name, leads_to, ability }| {
                Ok(Room { name, leads_to, ability: self.inner(ability, Holder::Emblem)? })
            });
            Ok(Arc::new(Dungeon { name: dungeon.name, of_initiative, rooms: rooms.collect::<Lowered<_>>()? }))
        });
        lowered.collect::<Lowered<_>>().map(Op::Venture)
    }

    /// As the initiative is first taken, each player gets the three abilities that go with having it (726.2).
    pub fn initiative_rules(&mut self) -> Lowered<Op> {
        let venture = Op::Perform {
            event: Box::new(you(Verb::Action(Name::new("venture into the dungeon")))),
            ops: vec![self.venture(true)?],
        };
        let takes = |who| Event::new(Verb::Become(Designation::Initiative)).what(who);
        let is_yours = || Manner::While(is(Noun::You, [HAS_INITIATIVE]));
        let creatures = self.fresh();
        let attackers = Noun::select(Quantity::AtLeast(Amount::ONE), [CREATURE]).binding(creatures);
        let hit = Event::new(Verb::Damage).by(attackers).to(Noun::You).how_all([Manner::Combat, is_yours()]);
        let rules = [
            whenever_any([takes(Noun::You), your_upkeep().how(is_yours())], [venture]),
            whenever(hit, [act(takes(Noun::Var(creatures).controller()))]),
        ];
        let everyone = Event::new(Verb::Action(Name::new("initiative"))).by(Noun::all([Trait::Player]));
        let is_first = Condition::Exists(Noun::one([Trait::Player, HAS_INITIATIVE])).negated();
        Ok(only_if(
            is_first,
            [Op::Perform { event: Box::new(everyone), ops: vec![Op::Endow(rules.map(Arc::new).into())] }],
        ))
    }
}
