//! Keywords that change what a spell costs, or give another way to cast it.

use cardc_ir::{
    Ability, Adjustment, Amount, Aspect, CardType, Change, Comparison, Condition, Cost, CostPart, Designation, Event,
    Family, Filter, Form, Keyword, Link, Manner, Name, Noun, Period, Quantity, Stat, State, Trait, Types, Var, Verb,
    Waiver, Zone,
    rules::{Agenda, Assistance, Op, Payments, Rule},
};

use super::{Found, activated::unblocked_attacker, untapped};
use crate::{Lowered, ability::Lowering, build::*, holes::Arguments, refuse};

pub const PAID: Var = Var::Linked(Link::Paid);
const OFFERED: Var = Var::Linked(Link::Offered);

impl Lowering<'_> {
    pub(super) fn casting_keyword(&mut self, arguments: &mut Arguments) -> Found {
        let name = arguments.name.as_str();
        Ok(Some(match name {
            "affinity" => {
                vec![reduction(Amount::Count(Noun::all(narrowed(arguments.quality()?, [YOURS]))))]
            }
            "convoke" => vec![assist([CREATURE, YOURS, untapped()], Assistance::TapForColor)],
            "delve" => vec![assist(your_card(Zone::Graveyard, []), Assistance::Exile)],
            "improvise" => vec![assist([ARTIFACT, YOURS, untapped()], Assistance::Tap)],
            "undaunted" => vec![reduction(Amount::Count(Noun::all([Trait::Opponent])))],

            "kicker" => vec![additional(&self.instance(name), arguments.cost()?, Payments::Optional)],
            "multikicker" => vec![additional("kicker", arguments.cost()?, Payments::AnyNumber)],
            "offering" => {
                let victim = Noun::one(narrowed(arguments.quality()?, [YOURS])).binding(OFFERED);
                let cost = doing(sacrifice(victim));
                // The timing is asked about before optional costs are, so paying it is also a way to cast the spell.
                let terms = [Manner::AsThough(Waiver::Flash), Manner::AlsoPaying(cost.clone()), super::way(name)];
                let optional = additional(name, cost, Payments::Optional).when(cast_with(name).negated());
                let by = Adjustment::Less(Cost::of(CostPart::ManaCostOf(Noun::Var(OFFERED))));
                let less = rule(Agenda::AdjustCost { event: Box::new(this_is_cast()), by }).when(cast_with(name));
                vec![permit(name, this_is_cast().by(Noun::You).how_all(terms)), optional, less]
            }
            "offspring" => {
                let name = &self.instance(name);
                let child = create(you(Verb::Create), copy_of(Noun::This, [set_size(1)]));
                let cost = additional(name, arguments.cost()?, Payments::Optional);
                vec![cost, whenever_if(enters(Noun::This), cast_with(name), [child])]
            }
            "squad" => {
                let name = &self.instance(name);
                let squad =
                    create(you(Verb::Create).amount(Amount::TimesPaid(Name::new(name))), copy_of(Noun::This, []));
                let cost = additional(name, arguments.cost()?, Payments::AnyNumber);
                vec![cost, whenever_if(enters(Noun::This), cast_with(name), [squad])]
            }

            "aftermath" => {
                let elsewhere = forbid(this_is_cast().how(Manner::NotFrom(Zone::Graveyard)));
                // It is exiled whatever let it be cast from there (702.127a).
                let leaves_stack = Event::new(Verb::Move).what(Noun::This).how(Manner::From(Zone::Stack));
                let exiled = rewrite(leaves_stack, [amend(Manner::To(Zone::Exile))])
                    .when(this_is(Trait::CastFrom(Zone::Graveyard)));
                vec![from_graveyard(name, []), elsewhere, exiled]
            }
            "disturb" => vec![from_graveyard(name, [Manner::Paying(arguments.cost()?), Manner::Transformed])],
            "escape" => vec![from_graveyard(name, [Manner::Paying(arguments.cost()?)])],
            "flashback" => vec![from_graveyard(name, [Manner::Paying(arguments.cost()?), Manner::ExiledAfter])],
            "harmonize" => {
                let helper = Noun::select(Quantity::UpTo(Amount::ONE), [CREATURE, YOURS, untapped()]).binding(OFFERED);
                let cost = and_also(arguments.cost()?, [you(Verb::Tap).what(helper)]);
                let less = reduction(Amount::Of(Stat::Power, Noun::Var(OFFERED))).when(cast_with(name));
                vec![from_graveyard(name, [Manner::Paying(cost), Manner::ExiledAfter]), less]
            }
            "jump-start" => vec![from_graveyard(name, [also_discarding([]), Manner::ExiledAfter])],
            "mayhem" => {
                let was_discarded = Condition::this_turn(you(Verb::Discard).what(Noun::This));
                let permission = match arguments.any_cost() {
                    Some(cost) => from_graveyard(name, [Manner::Paying(cost)]),
                    None => permit(name, you(Verb::Play).what(Noun::This).how(Manner::From(Zone::Graveyard))),
                };
                vec![permission.when(was_discarded)]
            }
            "retrace" => vec![from_graveyard(name, [also_discarding([LAND])])],

            "bestow" => vec![alternative(name, arguments.cost()?), self.bestowed()?],
            "blitz" => {
                let draw = whenever(dies(Noun::This), [act(you(Verb::Draw))]).when(cast_with(name));
                let mut rules = self.for_one_turn(name, arguments.cost()?, sacrifice)?;
                rules.push(draw);
                rules
            }
            "cleave" => vec![alternative(name, arguments.cost()?)],
            "dash" => {
                let retreat = |permanent| put(permanent, Zone::Hand).how(Manner::From(Zone::Battlefield));
                self.for_one_turn(name, arguments.cost()?, retreat)?
            }
            "disguise" => {
                let ward = self.gain(Keyword { cost: Some(generic(2)), ..Keyword::new("ward") })?;
                let mut rules = face_down(name, arguments.cost()?, None);
                rules.push(rule(Agenda::CastAs { way: arguments.name, mana_cost: Vec::new(), changes: vec![ward] }));
                rules
            }
            "emerge" => {
                let victim = arguments.any_quality().map_or(vec![CREATURE], |quality| quality.0);
                let cost = and_also(
                    arguments.cost()?,
                    [sacrifice(Noun::one([victim, vec![YOURS]].concat()).binding(OFFERED))],
                );
                let less = reduction(Amount::Of(Stat::ManaValue, Noun::Var(OFFERED))).when(cast_with(name));
                vec![alternative(name, cost), less]
            }
            "evoke" => {
                let fade = act(sacrifice(Noun::This).by(Noun::This.controller()));
                vec![alternative(name, arguments.cost()?), whenever_if(enters(Noun::This), cast_with(name), [fade])]
            }
            "freerunning" => {
                let assassin = Trait::Subtype(subtype("Assassin", Family::Creature));
                let killer =
                    Noun::one([CREATURE, YOURS, either([assassin, Trait::Designated(Designation::Commander)])]);
                vec![alternative(name, arguments.cost()?).when(Condition::this_turn(hits_a_player(killer)))]
            }
            "impending" => {
                let is_waiting = is(Noun::This, [Trait::CastWith(arguments.name), has_counter("time")]);
                vec![
                    alternative(name, arguments.cost()?),
                    as_this_enters([with_counters("time", arguments.amount()?)]).when(cast_with(name)),
                    this_has([Change::RemoveTypes(types([CardType::Creature], &[]))]).when(is_waiting.clone()),
                    whenever_if(you(Verb::Begin(Period::End)), is_waiting, [act(remove_counter("time"))]),
                ]
            }
            "megamorph" => face_down("morph", arguments.cost()?, Some(act(put_counters(PLUS_ONE, 1, Noun::This)))),
            "more than meets the eye" => {
                vec![alternative_for(name, this_is_cast().how(Manner::Transformed), arguments.cost()?)]
            }
            "morph" => face_down(name, arguments.cost()?, None),
            "mutate" => {
                let host = self.fresh();
                let human = Trait::Subtype(subtype("Human", Family::Creature));
                let kin = target(host, [CREATURE, human.negated(), Trait::Shares(Aspect::Owner, Noun::This)]);
                let merge = act(you(Verb::Merge).what(Noun::This).to(Noun::Var(host)));
                vec![
                    alternative(name, arguments.cost()?),
                    rule(Agenda::Resolve(program([kin], [merge]))).when(cast_with(name)),
                ]
            }
            "prowl" => {
                let kin = Noun::one([Trait::Source, YOURS, Trait::Shares(Aspect::CreatureType, Noun::This)]);
                vec![alternative(name, arguments.cost()?).when(Condition::this_turn(hits_a_player(kin)))]
            }
            "sneak" => {
                let cost = and_also(arguments.cost()?, [put(unblocked_attacker().binding(PAID), Zone::Hand)]);
                let at_any_time = this_is_cast().how(Manner::AsThough(Waiver::Flash));
                let joins_the_attack = [amend(Manner::Tapped), amend(Manner::AttackingAs(Noun::Var(PAID)))];
                vec![
                    alternative_for(name, at_any_time, cost).when(during_your(Period::DeclareBlockers)),
                    as_this_resolves(self.fresh(), joins_the_attack).when(cast_with(name)),
                ]
            }
            "spectacle" => {
                let has_bled = Condition::this_turn(Event::new(Verb::LoseLife).by(an_opponent()));
                vec![alternative(name, arguments.cost()?).when(has_bled)]
            }
            "surge" => {
                let has_cast = Condition::this_turn(you(Verb::Cast).what(Noun::one([Trait::Spell, other()])));
                vec![alternative(name, arguments.cost()?).when(has_cast)]
            }
            "web-slinging" => {
                let tapped = Noun::one([CREATURE, YOURS, Trait::State(State::Tapped)]).binding(PAID);
                vec![alternative(name, and_also(arguments.cost()?, [put(tapped, Zone::Hand)]))]
            }
            _ => return Ok(None),
        }))
    }

    /// The name of this instance of an optional cost. Each is paid apart, and all count as the keyword (702.33f, 702.78b):
    /// "kicker 2" is the second that is printed, and "conspire 0" one that is granted.
    pub(super) fn instance(&self, name: &str) -> String {
        let is_it = |ability: &&Ability| matches!(&ability.form, Form::Keyword(keyword) if keyword.name == name);
        let nth = self.face.abilities[..=self.place].iter().filter(is_it).count();
        format!("{name} {}", if self.holder.is_granted() { 0 } else { nth })
    }

    /// Dash and blitz: the creature has haste, and goes at the next end step.
    fn for_one_turn(&mut self, way: &str, cost: Cost, farewell: fn(Noun) -> Event) -> Lowered<Vec<Rule>> {
        let permanent = self.fresh();
        Ok(vec![
            alternative(way, cost),
            as_this_resolves(permanent, [later(begins(Period::End), [act(farewell(Noun::Var(permanent)))])])
                .when(cast_with(way)),
            this_has([self.gain_haste()?]).when(cast_with(way)),
        ])
    }

    /// Rule 702.103b.
    fn bestowed(&self) -> Lowered<Rule> {
        let subtypes = vec![subtype("Aura", Family::Enchantment)];
        let aura = Change::SetTypes(Types { subtypes, ..types([CardType::Enchantment], &[]) });
        let enchant = Keyword { quality: Some(Filter::new([CREATURE])), ..Keyword::new("enchant") };
        let changes = vec![aura, self.gain(enchant)?];
        Ok(rule(Agenda::CastAs { way: Name::new("bestow"), mana_cost: Vec::new(), changes }))
    }
}

pub fn prototype(size: &[Amount], arguments: &mut Arguments) -> Lowered<Vec<Rule>> {
    let cost = arguments.cost()?;
    let ([power, toughness], [CostPart::Mana(mana_cost)]) = (size, cost.0.as_slice()) else {
        return refuse("prototype without a mana cost and a size");
    };
    let changes = vec![Change::SetSize { power: Some(power.clone()), toughness: Some(toughness.clone()) }];
    Ok(vec![rule(Agenda::CastAs { way: arguments.name, mana_cost: mana_cost.clone(), changes })])
}

pub fn additional(way: &str, cost: Cost, payments: Payments) -> Rule {
    rule(Agenda::AdditionalCost { cost, payments, way: Some(Name::new(way)) })
}

pub fn alternative(way: &str, cost: Cost) -> Rule {
    alternative_for(way, this_is_cast(), cost)
}

pub fn alternative_for(way: &str, cast: Event, cost: Cost) -> Rule {
    rule(Agenda::AlternativeCost { event: Box::new(cast), cost, way: Some(Name::new(way)) })
}

pub fn permit(way: &str, event: Event) -> Rule {
    rule(Agenda::Permit { event: Box::new(event), way: Some(Name::new(way)), once_each_turn: false })
}

pub fn power_at_least(power: Amount) -> Trait {
    Trait::Has(Stat::Power, Comparison::AtLeast(power))
}

fn from_graveyard(way: &str, terms: impl IntoIterator<Item = Manner>) -> Rule {
    permit(way, this_is_cast().by(Noun::You).how(Manner::From(Zone::Graveyard)).how_all(terms))
        .within(&[Zone::Graveyard])
}

fn also_discarding(quality: impl IntoIterator<Item = Trait>) -> Manner {
    Manner::AlsoPaying(doing(you(Verb::Discard).what(Noun::one(your_card(Zone::Hand, quality)))))
}

fn reduction(mana: Amount) -> Rule {
    let by = Adjustment::Less(Cost::of(CostPart::Times(mana, generic(1))));
    rule(Agenda::AdjustCost { event: Box::new(this_is_cast()), by })
}

fn assist(with: impl Into<Vec<Trait>>, by: Assistance) -> Rule {
    rule(Agenda::Assist { with: Filter::new(with), by })
}

/// Morph and its kin (702.37).
fn face_down(way: &str, cost: Cost, bonus: Option<Op>) -> Vec<Rule> {
    let turn_up = [act(you(Verb::TurnFaceUp).what(Noun::This))].into_iter().chain(bonus).collect::<Vec<_>>();
    vec![alternative_for(way, this_is_cast().how(Manner::FaceDown), generic(3)), special_action(cost, [], turn_up)]
}
