//! Keywords that act when a creature attacks or blocks, or when it grows.

use cardc_ir::{
    Amount, CardType, Change, Comparison, Condition, Designation, Duration, Filter, History, Mana, ManaType, Manner,
    Noun, Period, Quantity, Stat, State, Trait, Var, Verb, Window, Zone,
    rules::{Agenda, Op, Rule},
};

use super::{Found, untapped};
use crate::{ability::Lowering, build::*, capture::install, holes::Arguments};

const ATTACKER: Trait = Trait::State(State::Attacker);

impl Lowering<'_> {
    pub(super) fn attacking_keyword(&mut self, arguments: &mut Arguments) -> Found {
        let name = arguments.name.as_str();
        let this_attacks = || attacks(Noun::This);
        Ok(Some(vec![match name {
            "dethrone" => {
                let most_life = Comparison::AtLeast(Amount::Greatest(Stat::Life, Noun::all([Trait::Player])));
                whenever(this_attacks().to(Noun::one([Trait::Player, Trait::Has(Stat::Life, most_life)])), [grow()])
            }
            "enlist" => {
                let helper = self.fresh();
                let is_ready = Trait::State(State::SummoningSick).negated();
                let free =
                    Noun::one([CREATURE, YOURS, untapped(), ATTACKER.negated(), other(), is_ready]).binding(helper);
                let boost = self
                    .boost(Amount::NotBelowZero(Box::new(Amount::Of(Stat::Power, Noun::Var(helper)))), |power| {
                        Change::Boost(power, Amount::ZERO)
                    });
                let enlisted = act(using(name).to(Noun::Var(helper)));
                let ops = [act(you(Verb::Tap).what(free)), enlisted, Op::Reflexive(program([], boost))];
                rule(Agenda::AsAttacks(vec![you_may(ops)]))
            }
            "firebending" => {
                let red = you(Verb::AddMana(Box::new(Mana::Fixed(vec![ManaType::Red]))));
                let add = red.amount(arguments.amount()?).how(Manner::Lasting(Duration::EndOfCombat));
                whenever(this_attacks(), [act(add), act(using("firebend"))])
            }
            "increment" => {
                let spell = self.fresh();
                let spent = Amount::Of(Stat::ManaSpent, Noun::Var(spell));
                let is_smaller = either(
                    [Stat::Power, Stat::Toughness].map(|stat| Trait::Has(stat, Comparison::Below(spent.clone()))),
                );
                let cast = you(Verb::Cast).what(Noun::one([Trait::Spell]).binding(spell));
                whenever_if(cast, is(Noun::This, [CREATURE, is_smaller]), [grow()])
            }
            "melee" => {
                let event = attacks(Noun::one([CREATURE, YOURS])).to(Noun::Candidate);
                let was_attacked = Condition::Happened(Box::new(History { event, within: Window::ThisCombat }));
                let opponents = Amount::Count(Noun::all([Trait::Opponent, Trait::Such(Box::new(was_attacked))]));
                whenever(this_attacks(), self.boost(opponents, both_ways))
            }
            "mentor" => {
                let pupil = self.fresh();
                let weaker = Trait::Has(Stat::Power, Comparison::Below(own_power()));
                let ops = [act(put_counters(PLUS_ONE, 1, Noun::Var(pupil))), act(using(name).to(Noun::Var(pupil)))];
                whenever_targeting(this_attacks(), target(pupil, [CREATURE, ATTACKER, weaker]), ops)
            }
            "myriad" => myriad(self.fresh(), self.fresh()),
            "provoke" => {
                let foe = self.fresh();
                let must_block = install(Duration::EndOfCombat, [require(is_blocked(Noun::This).by(Noun::Var(foe)))]);
                let ops = [you_may([must_block, act(you(Verb::Untap).what(Noun::Var(foe)))])];
                whenever_targeting(
                    this_attacks(),
                    target(foe, [CREATURE, Trait::Controller(Noun::DefendingPlayer)]),
                    ops,
                )
            }
            "rampage" => {
                let blockers = Amount::Count(Noun::all([CREATURE, Trait::Blocking(Noun::This)]));
                let beyond_first = blockers.plus(Amount::Number(-1));
                let is_ganged = Noun::select(Quantity::AtLeast(2.into()), [CREATURE, Trait::Blocking(Noun::This)]);
                let boost = self.boost(arguments.amount()?.times(beyond_first), both_ways);
                whenever(is_blocked(Noun::This), [only_if(Condition::Exists(is_ganged), boost)])
            }
            "renown" => {
                let counters = act(put_counters(PLUS_ONE, arguments.amount()?, Noun::This));
                let fame = act(you(Verb::Become(Designation::Renowned)).what(Noun::This));
                let is_unknown = this_is(Trait::Designated(Designation::Renowned).negated());
                whenever_if(hits_a_player(Noun::This), is_unknown, [counters, fame])
            }
            "training" => {
                let stronger =
                    Noun::one([CREATURE, ATTACKER, other(), Trait::Has(Stat::Power, Comparison::Above(own_power()))]);
                whenever(this_attacks().how(Manner::While(Condition::Exists(stronger))), self.grow_by("train"))
            }
            _ => return Ok(None),
        }]))
    }

    /// This creature gets a counter, and only then has it trained or evolved (702.100b, 702.149c).
    pub(super) fn grow_by(&mut self, action: &str) -> [Op; 2] {
        let grown = self.fresh();
        [
            act(put_counters(PLUS_ONE, 1, Noun::This).binding(grown)),
            only_if(Condition::Did(grown), [act(using(action))]),
        ]
    }

    /// This creature gets a boost until end of turn, by an amount that is fixed now.
    fn boost<A>(&mut self, amount: Amount, change: A) -> [Op; 2]
    where
        A: FnOnce(Amount) -> Change<cardc_ir::rules::Shared>,
    {
        let fixed = self.fresh();
        [Op::Let(fixed, amount), changed(Noun::This, Duration::EndOfTurn, [change(Amount::Var(fixed))])]
    }
}

fn grow() -> Op {
    act(put_counters(PLUS_ONE, 1, Noun::This))
}

fn both_ways<A>(amount: Amount) -> Change<A> {
    Change::Boost(amount.clone(), amount)
}

fn own_power() -> Amount {
    Amount::Of(Stat::Power, Noun::This)
}

/// Rule 702.116a.
fn myriad(opponent: Var, tokens: Var) -> Rule {
    let others = Noun::all([Trait::Opponent, Trait::Is(Noun::DefendingPlayer).negated()]).binding(opponent);
    let planeswalker = Filter::new([Trait::Type(CardType::Planeswalker), Trait::Controller(Noun::Var(opponent))]);
    let defender = Noun::one([Trait::Or(vec![Filter::new([among(opponent)]), planeswalker])]);
    let arrival = you(Verb::Create).how_all([Manner::Tapped, Manner::AttackingAs(defender)]).binding(tokens);
    let copies = Op::ForEach { of: others, ops: vec![you_may([create(arrival, copy_of(Noun::This, []))])] };
    let exile = put(Noun::Var(tokens), Zone::Exile);
    let any_made = Condition::Exists(Noun::one([among(tokens)]));
    whenever(attacks(Noun::This), [copies, only_if(any_made, [later(begins(Period::EndOfCombat), [act(exile)])])])
}
