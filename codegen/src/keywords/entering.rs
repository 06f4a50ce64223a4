//! Keywords that act as a permanent enters, or when it does.

use cardc_ir::{
    AbilityKind, Amendment, Amount, Aspect, Blueprint, CardType, Change, Comparison, Condition, Designation, Duration,
    Event, Form, History, Link, Manner, Name, Noun, Position, Quantity, Stat, Trait, Trigger, Var, Verb, Window, Zone,
    rules::{Op, Rule},
};

use super::Found;
use crate::{
    Lowered,
    ability::{Holder, Lowering},
    build::*,
    holes::Arguments,
    refuse,
};

const EXILED: Var = Var::Linked(Link::Exiled);

impl Lowering<'_> {
    pub(super) fn entering_keyword(&mut self, arguments: &mut Arguments) -> Found {
        let name = arguments.name.as_str();
        let this_enters = || enters(Noun::This);
        Ok(Some(match name {
            "amplify" => {
                let kin = your_card(Zone::Hand, [other(), Trait::Shares(Aspect::CreatureType, Noun::This)]);
                vec![as_this_enters(
                    self.counters_for_each(you(Verb::Reveal).what(any_number(kin)), arguments.amount()?),
                )]
            }
            "backup" if self.holder == Holder::PermanentCard => vec![self.backup(arguments.amount()?)?],
            "bloodthirst" => {
                let event = Event::new(Verb::Damage).to(an_opponent());
                let wounds = Box::new(History { event, within: Window::ThisTurn });
                let count = match arguments.amount()? {
                    Amount::X => Amount::Total(wounds.clone()),
                    count => count,
                };
                vec![as_this_enters([with_counters(PLUS_ONE, count)]).when(Condition::Happened(wounds))]
            }
            "champion" => {
                let champion = Noun::one(narrowed(arguments.quality()?, [Trait::Permanent, YOURS, other()]));
                let exile = act(put(champion, Zone::Exile).binding(EXILED));
                let release =
                    put(Noun::Var(EXILED), Zone::Battlefield).how(Manner::ControlledBy(Noun::Var(EXILED).owner()));
                vec![
                    whenever(this_enters(), may_or_else(Noun::You, self.fresh(), exile, [act(sacrifice(Noun::This))])),
                    whenever(leaves(Noun::This), [act(release)]),
                ]
            }
            "devour" => {
                let prey = arguments.any_quality().map_or(vec![CREATURE], |quality| quality.0);
                let meal =
                    sacrifice(any_number([prey, vec![YOURS, other()]].concat()).binding(Var::Linked(Link::Devoured)));
                vec![as_this_enters([you_may(self.counters_for_each(meal, arguments.amount()?))])]
            }
            "evolve" => {
                let newcomer = self.fresh();
                let exceeds = |stat: Stat| Trait::Has(stat.clone(), Comparison::Above(Amount::Of(stat, Noun::This)));
                let is_bigger =
                    is(Noun::Var(newcomer), [CREATURE, either([exceeds(Stat::Power), exceeds(Stat::Toughness)])]);
                let arrival = enters(Noun::one([CREATURE, YOURS]).binding(newcomer));
                vec![whenever_if(arrival, this_is(CREATURE).and(is_bigger), self.grow_by(name))]
            }
            "exploit" => vec![whenever(this_enters(), [you_may([act(sacrifice(Noun::one([CREATURE, YOURS])))])])],
            "fabricate" => {
                let count = arguments.amount()?;
                let counters = act(put_counters(PLUS_ONE, count.clone(), Noun::This));
                let servo =
                    creature_token(Amount::ONE, [], types([CardType::Artifact, CardType::Creature], &["Servo"]));
                let servos = create(you(Verb::Create).amount(count), Blueprint::Token(servo));
                vec![whenever(this_enters(), may_or_else(Noun::You, self.fresh(), counters, [servos]))]
            }
            "graft" => {
                let newcomer = self.fresh();
                let graft = you(Verb::MoveCounters(Some(Name::new(PLUS_ONE)))).what(Noun::This).to(Noun::Var(newcomer));
                let arrival = enters(Noun::one([CREATURE, other()]).binding(newcomer));
                vec![
                    as_this_enters([with_counters(PLUS_ONE, arguments.amount()?)]),
                    whenever_if(arrival, this_is(has_counter(PLUS_ONE)), [you_may([act(graft)])]),
                ]
            }
            "hideaway" => {
                let seen = self.fresh();
                let hide = put(Noun::one([among(seen)]), Zone::Exile).how(Manner::FaceDown).binding(EXILED);
                let rest = put(Noun::all([among(seen), Trait::In(Zone::Library)]), Zone::Library);
                let ops = [
                    Op::Capture(seen, top_cards(Noun::You, arguments.amount()?)),
                    act(you(Verb::Look).what(Noun::Var(seen))),
                    act(hide),
                    act(rest.how_all([Manner::At(Position::Bottom), Manner::RandomOrder])),
                ];
                vec![whenever(this_enters(), ops)]
            }
            "modular" => {
                let heir = self.fresh();
                let bequest = put_counters(PLUS_ONE, counters_on(PLUS_ONE, Noun::This), Noun::Var(heir));
                vec![
                    as_this_enters([with_counters(PLUS_ONE, arguments.amount()?)]),
                    whenever_targeting(dies(Noun::This), target(heir, [ARTIFACT, CREATURE]), [you_may([act(bequest)])]),
                ]
            }
            "partner with" => {
                let (player, found) = (self.fresh(), self.fresh());
                let library = [Trait::Card, Trait::In(Zone::Library), Trait::Owner(Noun::Var(player))];
                let search = you(Verb::Search).what(Noun::one(narrowed(arguments.quality()?, library)).binding(found));
                let reveal = you(Verb::Reveal).what(Noun::Var(found));
                let events = [search, reveal, put(Noun::Var(found), Zone::Hand), you(Verb::Shuffle)];
                let ops = events.map(|event| act(event.by(Noun::Var(player)))).into();
                let fetch = Op::May { who: Noun::Var(player), var: None, ops };
                vec![whenever_targeting(this_enters(), target(player, [Trait::Player]), [fetch])]
            }
            "riot" => {
                let haste = Op::Amend(Amendment::With(vec![self.gain_haste()?]));
                vec![as_this_enters(may_or_else(Noun::You, self.fresh(), with_counters(PLUS_ONE, 1), [haste]))]
            }
            "soulbond" => self.soulbond(),
            "sunburst" => {
                let counters = |kind| vec![with_counters(kind, Amount::Of(Stat::ColorsSpent, Noun::This))];
                let is_creature = this_is(Trait::State(cardc_ir::State::CreatureByItself));
                vec![as_this_enters([Op::If {
                    condition: is_creature,
                    then: counters(PLUS_ONE),
                    otherwise: counters("charge"),
                }])]
            }
            // The card's other ability asks the link whether tribute was paid.
            "tribute" => {
                let (opponent, paid) = (self.fresh(), Some(Var::Linked(Link::Number)));
                let ops = vec![with_counters(PLUS_ONE, arguments.amount()?)];
                let offer = Op::May { who: Noun::Var(opponent), var: paid, ops };
                vec![as_this_enters([choose(opponent, an_opponent()), offer])]
            }
            "unleash" => vec![
                as_this_enters([you_may([with_counters(PLUS_ONE, 1)])]),
                forbid(Event::new(Verb::Block).by(Noun::This)).when(this_is(has_counter(PLUS_ONE))),
            ],
            _ => return Ok(None),
        }))
    }

    /// Does it, and the permanent enters with so many counters for each object that it was done to.
    fn counters_for_each(&mut self, event: Event, counters: Amount) -> [Op; 2] {
        let used = self.fresh();
        [act(event.binding(used)), with_counters(PLUS_ONE, counters.times(Amount::Count(Noun::Var(used))))]
    }

    /// Rule 702.165a.
    fn backup(&mut self, counters: Amount) -> Lowered<Rule> {
        let below = self.face.abilities.iter().skip(self.place + 1);
        let lent = below.filter(|ability| !matches!(&ability.form, Form::Keyword(keyword) if keyword.name == "backup"));
        let gains = self.changes(lent.cloned().map(Change::Gain).collect(), Holder::Recipient)?;
        let var = self.fresh();
        let lend = only_if(is(Noun::Var(var), [other()]), [changed(Noun::Var(var), Duration::EndOfTurn, gains)]);
        let ops = [act(put_counters(PLUS_ONE, counters, Noun::Var(var))), lend];
        Ok(whenever_targeting(enters(Noun::This), target(var, [CREATURE]), ops))
    }

    /// Rule 702.95a.
    fn soulbond(&mut self) -> Vec<Rule> {
        let single = || vec![CREATURE, YOURS, Trait::Permanent, Trait::Designated(Designation::Paired).negated()];
        let another = || Noun::select(Quantity::One, [single(), vec![other()]].concat());
        let pair =
            |partner| act(you(Verb::Become(Designation::Paired)).what(Noun::And(vec![Noun::This, Noun::Var(partner)])));
        let (chosen, newcomer) = (self.fresh(), self.fresh());
        let can_pair = is(Noun::This, single()).and(Condition::Exists(another()));
        let both_single = is(Noun::This, single()).and(is(Noun::Var(newcomer), single()));
        let arrival = enters(Noun::one([CREATURE, YOURS, other()]).binding(newcomer));
        vec![
            whenever_if(enters(Noun::This), can_pair, [you_may([choose(chosen, another()), pair(chosen)])]),
            whenever_if(arrival, both_single, [you_may([pair(newcomer)])]),
        ]
    }
}

/// To exploit a creature is to sacrifice it to the exploit ability (702.110b). As a sacrifice, the trigger looks back in
/// time, and so sees a creature exploit itself.
pub fn exploit_as_sacrifice(trigger: &mut Trigger) -> Lowered<()> {
    let Trigger::Event(event) = trigger else { return Ok(()) };
    if !matches!(event.verb, Verb::Action(name) if name == "exploit") {
        return Ok(());
    }
    let mut ability = vec![Trait::Ability(AbilityKind::Triggered), Trait::Keyword(Name::new("exploit"))];
    match event.by.take() {
        Some(Noun::Select(exploiter)) if exploiter.var.is_some() => {
            return refuse("a reference to the creature that exploits");
        }
        // One that has left the battlefield exploits nothing.
        Some(Noun::Select(mut exploiter)) => {
            exploiter.filter.0.push(Trait::Such(Box::new(is(Noun::Candidate, [Trait::Permanent]))));
            ability.push(Trait::Of(Noun::Select(exploiter)));
        }
        exploiter => ability.extend(exploiter.map(Trait::Of)),
    }
    **event = Event { verb: Verb::Sacrifice, ..(**event).clone() }.how(Manner::CausedBy(Noun::one(ability)));
    Ok(())
}
