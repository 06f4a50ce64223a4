//! Keyword actions that make, change or restrain permanents.

use crate::build::choose;
use cardc_ir::{
    AbilityKind, Amount, Blueprint, CardType, Change, Color, Comparison, Condition, Designation, Duration, Event,
    Family, Filter, Manner, Name, Noun, Period, Stat, Token, Trait, Types, Var, Verb, Zone,
    rules::{Op, Shared},
};

use super::{Action, Found};
use crate::{Lowered, ability::Lowering, build::*, capture::install, refuse};

impl Lowering<'_> {
    pub(super) fn permanent_action(&mut self, action: &mut Action) -> Found {
        let arguments = &mut action.arguments;
        Ok(Some(match arguments.name.as_str() {
            "adapt" => {
                let counters = act(put_counters(PLUS_ONE, arguments.amount()?, Noun::This));
                vec![only_if(this_is(has_counter(PLUS_ONE).negated()), [counters])]
            }
            "amass" => {
                let (kind, count) = (arguments.quality()?, arguments.amount()?);
                amass(&kind, count, self.product(action))?
            }
            "behold" => {
                let Noun::Select(mut beheld) = arguments.permanent()? else {
                    return refuse("beholding a particular object");
                };
                let places = [Filter::new([Trait::Permanent, YOURS]), Filter::new(your_card(Zone::Hand, [other()]))];
                beheld.filter = Filter::new(narrowed(beheld.filter, [Trait::Or(places.into())]));
                vec![act(you(Verb::Reveal).what(Noun::Select(beheld)).binding(self.product(action)))]
            }
            "bolster" => {
                let least = Comparison::AtMost(Amount::Least(Stat::Toughness, Noun::all([CREATURE, YOURS])));
                let weakest = Noun::one([CREATURE, YOURS, Trait::Has(Stat::Toughness, least)]);
                let count = arguments.amount()?;
                let chosen = self.product(action);
                vec![choose(chosen, weakest), act(put_counters(PLUS_ONE, count, Noun::Var(chosen)))]
            }
            "detain" => {
                let it = arguments.permanent()?;
                let ability = Noun::one([Trait::Ability(AbilityKind::Activated), Trait::Of(it.clone())]);
                let events =
                    [attacks(it.clone()), Event::new(Verb::Block).by(it), Event::new(Verb::Activate).what(ability)];
                vec![install(Duration::StartOfNext { period: Period::Turn, of: Some(Noun::You) }, events.map(forbid))]
            }
            "earthbend" => self.earthbend(arguments.permanent()?, arguments.amount()?)?,
            "endure" => {
                let (it, count) = (arguments.permanent()?, arguments.amount()?);
                let who = it.clone().controller();
                let spirit = creature_token(count.clone(), [Color::White], types([CardType::Creature], &["Spirit"]));
                let make = create(Event::new(Verb::Create).by(who.clone()), Blueprint::Token(spirit));
                let counters =
                    put_counters(PLUS_ONE, count.clone(), Noun::one([Trait::Is(it), Trait::Permanent])).by(who.clone());
                let is_any = Condition::Compare(count, Comparison::AtLeast(Amount::ONE));
                vec![only_if(is_any, may_or_else(who, self.fresh(), act(counters), [make]))]
            }
            "exert" => vec![becomes(Designation::Exerted, arguments.permanent()?)],
            "goad" => vec![becomes(Designation::Goaded, arguments.permanent()?)],
            "harness" => vec![becomes(Designation::Harnessed, arguments.permanent()?)],
            "incubate" => {
                let counters = Manner::WithCounters(Name::new(PLUS_ONE), arguments.amount()?);
                vec![create(you(Verb::Create).how(counters).binding(self.product(action)), incubator())]
            }
            "monstrosity" => {
                let count = arguments.amount()?;
                let counters = act(put_counters(PLUS_ONE, count.clone(), Noun::This));
                let change = act(you(Verb::Become(Designation::Monstrous)).what(Noun::This).amount(count));
                vec![only_if(this_is(Trait::Designated(Designation::Monstrous).negated()), [counters, change])]
            }
            "populate" => {
                let (original, copy) = (self.fresh(), self.product(action));
                let make = create(you(Verb::Create).binding(copy), copy_of(Noun::Var(original), []));
                vec![choose(original, Noun::one([CREATURE, Trait::Token, YOURS])), make]
            }
            "proliferate" => vec![Op::Proliferate],
            "support" => vec![act(put_counters(PLUS_ONE, 1, arguments.permanent()?))],
            "suspect" => vec![becomes(Designation::Suspected, arguments.permanent()?)],
            "time travel" => vec![time_travel(self.fresh())],
            _ => return Ok(None),
        }))
    }

    /// Rule 701.66a.
    fn earthbend(&mut self, land: Noun, count: Amount) -> Lowered<Vec<Op>> {
        let changes =
            [Change::AddTypes(types([CardType::Creature, CardType::Land], &[])), set_size(0), self.gain_haste()?];
        let gone = self.fresh();
        let leaving =
            [Zone::Graveyard, Zone::Exile].map(|zone| leaves(land.clone()).how(Manner::To(zone)).binding(gone));
        let back = put(Noun::Var(gone), Zone::Battlefield).how(Manner::Tapped);
        Ok(vec![
            changed(land.clone(), Duration::Forever, changes),
            act(put_counters(PLUS_ONE, count, land)),
            later_on_any(leaving, [act(back)]),
        ])
    }
}

fn becomes(designation: Designation, what: Noun) -> Op {
    act(you(Verb::Become(designation)).what(what))
}

/// Rule 701.47a.
fn amass(kind: &Filter, count: Amount, army: Var) -> Lowered<Vec<Op>> {
    let [kind @ Trait::Subtype(named)] = kind.0.as_slice() else { return refuse("amass without a creature type") };
    let an_army = || Noun::one([CREATURE, YOURS, Trait::Subtype(subtype("Army", Family::Creature))]);
    let token =
        creature_token(Amount::ZERO, [Color::Black], types([CardType::Creature], &[named.name.as_str(), "Army"]));
    let recruit = changed(Noun::Var(army), Duration::Forever, [Change::AddTypes(types([], &[named.name.as_str()]))]);
    Ok(vec![
        only_if(Condition::Exists(an_army()).negated(), [create(you(Verb::Create), Blueprint::Token(token))]),
        choose(army, an_army()),
        act(put_counters(PLUS_ONE, count, Noun::Var(army))),
        only_if(is(Noun::Var(army), [kind.clone().negated()]), [recruit]),
    ])
}

/// Rule 111.10i.
fn incubator() -> Blueprint<Shared> {
    let transform = activated(generic(2), [], program([], [act(you(Verb::Transform).what(Noun::This))]));
    let hatch =
        ability_of("Incubator", "{2}: Transform this token.", None, vec![transform.within(&[Zone::Battlefield])]);
    let back = creature_token(Amount::ZERO, [], types([CardType::Artifact, CardType::Creature], &["Phyrexian"]));
    let types = Types { subtypes: vec![subtype("Incubator", Family::Artifact)], ..types([CardType::Artifact], &[]) };
    let front = Token { types, power: None, toughness: None, abilities: vec![hatch], ..back.clone() };
    Blueprint::Faces(vec![front, back])
}

/// Rule 701.56a.
fn time_travel(each: Var) -> Op {
    let suspended = your_card(Zone::Exile, [Trait::Keyword(Name::new("suspend"))]);
    let places = Trait::Or(vec![Filter::new([Trait::Permanent, YOURS]), Filter::new(suspended)]);
    let events = [put_counters("time", 1, Noun::Var(each)), remove_counter("time").what(Noun::Var(each))];
    let shift =
        Op::Either { who: Noun::You, is_villainous: false, branches: events.map(|event| vec![act(event)]).into() };
    Op::ForEach { of: any_number([places, has_counter("time")]).binding(each), ops: vec![shift] }
}
