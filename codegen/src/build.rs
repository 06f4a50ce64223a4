//! Shorthand for writing rules by hand, as the keywords that English can't define must.

use std::sync::Arc;

use cardc_ir::{
    Amendment, Amount, Blueprint, CardType, Change, Choice, Color, Comparison, Condition, Cost, CostPart, Duration,
    Event, Family, Filter, ManaSymbol, Manner, Name, Noun, Options, Period, Proviso, Quantity, Selection, Stat,
    Subtype, Target, Token, Trait, Trigger, Types, Var, Verb, Zone,
    rules::{AbilityRules, Activation, ActivationKind, Agenda, Op, Program, Provenance, Reaction, Rule, Shared},
};

use crate::{capture::install, layers, statements::stage};

pub const CREATURE: Trait = Trait::Type(CardType::Creature);
pub const ARTIFACT: Trait = Trait::Type(CardType::Artifact);
pub const LAND: Trait = Trait::Type(CardType::Land);
pub const YOURS: Trait = Trait::Controller(Noun::You);
pub const PLUS_ONE: &str = "+1/+1";

// Nouns

pub fn other() -> Trait {
    Trait::Is(Noun::This).negated()
}

pub fn among(var: Var) -> Trait {
    Trait::Is(Noun::Var(var))
}

pub fn an_opponent() -> Noun {
    Noun::one([Trait::Opponent])
}

pub fn a_player() -> Noun {
    Noun::one([Trait::Player])
}

/// The traits of a card of yours in this zone, and more.
pub fn your_card(zone: Zone, more: impl IntoIterator<Item = Trait>) -> Vec<Trait> {
    [Trait::Card, Trait::In(zone), Trait::Owner(Noun::You)].into_iter().chain(more).collect()
}

pub fn narrowed(filter: Filter, more: impl IntoIterator<Item = Trait>) -> Vec<Trait> {
    filter.0.into_iter().chain(more).collect()
}

pub fn any_number(traits: impl Into<Vec<Trait>>) -> Noun {
    Noun::select(Quantity::AtLeast(Amount::ZERO), traits)
}

pub fn either(traits: impl IntoIterator<Item = Trait>) -> Trait {
    Trait::Or(traits.into_iter().map(|quality| Filter(vec![quality])).collect())
}

pub fn top_cards(of: Noun, count: Amount) -> Noun {
    Noun::Top { of: Box::new(of), count: Box::new(count) }
}

pub fn target(var: Var, traits: impl Into<Vec<Trait>>) -> Target {
    let filter = Filter::new(traits);
    Target {
        selection: Selection { quantity: Quantity::One, filter, together: Vec::new(), var: Some(var) },
        only_if: None,
    }
}

pub fn subtype(name: &str, family: Family) -> Subtype {
    Subtype { name: Name::new(name), family }
}

pub fn types(types: impl Into<Vec<CardType>>, creature_types: &[&str]) -> Types {
    let subtypes = creature_types.iter().map(|name| subtype(name, Family::Creature)).collect();
    Types { supertypes: Vec::new(), types: types.into(), subtypes }
}

/// Gives a selection or an event a variable.
pub trait Binding {
    fn binding(self, var: Var) -> Self;
}

impl Binding for Noun {
    fn binding(mut self, var: Var) -> Self {
        if let Self::Select(selection) = &mut self {
            selection.var = Some(var);
        }
        self
    }
}

impl Binding for Event {
    fn binding(self, var: Var) -> Self {
        Self { var: Some(var), ..self }
    }
}

// Amounts and conditions

pub fn counters_on(kind: &str, what: Noun) -> Amount {
    Amount::Of(Stat::Counters(Name::new(kind)), what)
}

pub fn has_counter(kind: &str) -> Trait {
    Trait::Has(Stat::Counters(Name::new(kind)), Comparison::AtLeast(Amount::ONE))
}

pub fn is(what: Noun, traits: impl Into<Vec<Trait>>) -> Condition {
    Condition::Is(what, Filter::new(traits))
}

pub fn this_is(quality: Trait) -> Condition {
    is(Noun::This, [quality])
}

pub fn cast_with(way: &str) -> Condition {
    this_is(Trait::CastWith(Name::new(way)))
}

pub fn during_your(period: Period) -> Condition {
    Condition::During { period, of: Some(Noun::You) }
}

// Events

/// An instruction to you, or a pattern for what you do.
pub fn you(verb: Verb) -> Event {
    Event::new(verb).by(Noun::You)
}

pub fn put(what: Noun, zone: Zone) -> Event {
    you(Verb::Move).what(what).how(Manner::To(zone))
}

pub fn sacrifice(what: Noun) -> Event {
    you(Verb::Sacrifice).what(what)
}

pub fn put_counters(kind: &str, amount: impl Into<Amount>, on: Noun) -> Event {
    you(Verb::PutCounters(Some(Name::new(kind)))).what(on).amount(amount)
}

pub fn remove_counter(kind: &str) -> Event {
    you(Verb::RemoveCounters(Some(Name::new(kind)))).what(Noun::This)
}

pub fn enters(what: Noun) -> Event {
    Event::new(Verb::Move).what(what).how(Manner::To(Zone::Battlefield))
}

pub fn leaves(what: Noun) -> Event {
    Event::new(Verb::Move).what(what).how(Manner::From(Zone::Battlefield))
}

pub fn dies(what: Noun) -> Event {
    leaves(what).how(Manner::To(Zone::Graveyard))
}

pub fn attacks(by: Noun) -> Event {
    Event::new(Verb::Attack).by(by)
}

pub fn is_blocked(what: Noun) -> Event {
    Event::new(Verb::Block).what(what)
}

pub fn hits_a_player(by: Noun) -> Event {
    Event::new(Verb::Damage).by(by).to(a_player()).how(Manner::Combat)
}

pub fn this_is_cast() -> Event {
    Event::new(Verb::Cast).what(Noun::This)
}

pub fn begins(period: Period) -> Event {
    Event::new(Verb::Begin(period))
}

pub fn your_upkeep() -> Event {
    you(Verb::Begin(Period::Upkeep))
}

/// The event by which other cards see that this object's keyword was used.
pub fn using(keyword: &str) -> Event {
    you(Verb::Action(Name::new(keyword))).what(Noun::This)
}

// Costs

pub fn generic(count: u16) -> Cost {
    Cost::of(CostPart::Mana(vec![ManaSymbol::Generic(count)]))
}

/// The cost, and these too. Whoever pays does them.
pub fn and_also(mut cost: Cost, events: impl IntoIterator<Item = Event>) -> Cost {
    cost.0.extend(events.into_iter().map(|event| CostPart::Do(Box::new(Event { by: None, ..event }))));
    cost
}

pub fn doing(event: Event) -> Cost {
    and_also(Cost::default(), [event])
}

// Ops

pub fn act(event: Event) -> Op {
    Op::Do(Box::new(event))
}

pub fn you_may(ops: impl Into<Vec<Op>>) -> Op {
    Op::May { who: Noun::You, var: None, ops: ops.into() }
}

/// `who` may do one thing. If they don't, the others happen.
pub fn may_or_else(who: Noun, did: Var, option: Op, otherwise: impl Into<Vec<Op>>) -> [Op; 2] {
    [Op::May { who, var: Some(did), ops: vec![option] }, only_if(Condition::Did(did).negated(), otherwise)]
}

pub fn only_if(condition: Condition, then: impl Into<Vec<Op>>) -> Op {
    Op::If { condition, then: then.into(), otherwise: Vec::new() }
}

pub fn choose(var: Var, among: Noun) -> Op {
    Op::Choose(Box::new(Choice { who: Noun::You, what: Options::Among(among), at_random: false, var: Some(var) }))
}

pub fn amend(manner: Manner) -> Op {
    Op::Amend(Amendment::How(manner))
}

pub fn with_counters(kind: &str, amount: impl Into<Amount>) -> Op {
    amend(Manner::WithCounters(Name::new(kind), amount.into()))
}

pub fn create(event: Event, blueprint: Blueprint<Shared>) -> Op {
    Op::Make { event: Box::new(event), blueprint: Box::new(blueprint) }
}

pub fn creature_token(size: Amount, colors: impl Into<Vec<Color>>, types: Types) -> Token<Shared> {
    let (power, toughness) = (Some(size.clone()), Some(size));
    Token { name: None, colors: colors.into(), types, power, toughness, abilities: Vec::new() }
}

pub fn copy_of(of: Noun, except: impl Into<Vec<Change<Shared>>>) -> Blueprint<Shared> {
    Blueprint::Copy { of, except: except.into() }
}

pub fn set_size(size: i32) -> Change<Shared> {
    Change::SetSize { power: Some(size.into()), toughness: Some(size.into()) }
}

/// A delayed trigger that triggers once.
pub fn later(when: Event, ops: impl Into<Vec<Op>>) -> Op {
    later_on_any([when], ops)
}

pub fn later_on_any(events: impl IntoIterator<Item = Event>, ops: impl Into<Vec<Op>>) -> Op {
    Op::Install { until: Duration::Forever, once: true, rules: vec![Arc::new(whenever_any(events, ops))] }
}

pub fn changed(what: Noun, until: Duration, changes: impl IntoIterator<Item = Change<Shared>>) -> Op {
    install(until, [rule(layers::modify(what, changes))])
}

pub fn program(targets: impl Into<Vec<Target>>, ops: impl Into<Vec<Op>>) -> Arc<Program> {
    Arc::new(Program { targets: targets.into(), ops: ops.into(), modes: None })
}

/// Calls `visit` with each instruction that the ops may carry out in their own resolution, in order.
pub fn each_instruction(ops: &[Op], visit: &mut impl FnMut(&Event)) {
    for op in ops {
        match op {
            Op::Do(event) => visit(event),
            op => op.branches().for_each(|ops| each_instruction(ops, visit)),
        }
    }
}

// Rules

/// A rule that has yet to be given its zones.
pub fn rule(agenda: Agenda) -> Rule {
    Rule { zones: Vec::new(), condition: None, agenda }
}

pub trait Conditional {
    fn when(self, condition: Condition) -> Self;
    fn within(self, zones: &[Zone]) -> Self;
}

impl Conditional for Rule {
    fn when(self, condition: Condition) -> Self {
        let condition = match self.condition {
            Some(inner) => condition.and(inner),
            None => condition,
        };
        Self { condition: Some(condition), ..self }
    }

    fn within(self, zones: &[Zone]) -> Self {
        Self { zones: zones.to_vec(), ..self }
    }
}

pub fn forbid(event: Event) -> Rule {
    rule(Agenda::Forbid(Box::new(event)))
}

pub fn require(event: Event) -> Rule {
    rule(Agenda::Require(Box::new(event)))
}

pub fn rewrite(on: Event, ops: impl Into<Vec<Op>>) -> Rule {
    let ops = ops.into();
    rule(Agenda::Rewrite { on: Box::new(on), stage: stage(&ops), ops })
}

pub fn as_this_enters(ops: impl Into<Vec<Op>>) -> Rule {
    rewrite(enters(Noun::This), ops)
}

/// A rule of the spell, which a permanent that enters with no abilities doesn't lose. The variable is that permanent.
pub fn as_this_resolves(permanent: Var, ops: impl Into<Vec<Op>>) -> Rule {
    rewrite(enters(Noun::This).binding(permanent), ops).within(&[Zone::Stack])
}

pub fn this_has(changes: impl IntoIterator<Item = Change<Shared>>) -> Rule {
    rule(layers::modify(Noun::This, changes))
}

fn reaction(events: impl IntoIterator<Item = Event>, only_if: Option<Condition>, program: Arc<Program>) -> Reaction {
    let on = events.into_iter().map(|event| Trigger::Event(Box::new(event))).collect();
    Reaction { on, only_if, provisos: Vec::new(), is_mana: false, program }
}

pub fn whenever(on: Event, ops: impl Into<Vec<Op>>) -> Rule {
    whenever_any([on], ops)
}

pub fn whenever_any(events: impl IntoIterator<Item = Event>, ops: impl Into<Vec<Op>>) -> Rule {
    rule(Agenda::Trigger(Arc::new(reaction(events, None, program([], ops)))))
}

/// A trigger with an intervening "if" (603.4).
pub fn whenever_if(on: Event, condition: Condition, ops: impl Into<Vec<Op>>) -> Rule {
    rule(Agenda::Trigger(Arc::new(reaction([on], Some(condition), program([], ops)))))
}

pub fn whenever_targeting(on: Event, target: Target, ops: impl Into<Vec<Op>>) -> Rule {
    rule(Agenda::Trigger(Arc::new(reaction([on], None, program([target], ops)))))
}

/// A static ability that acts as the event happens, without the stack.
pub fn just_as(on: Event, ops: impl Into<Vec<Op>>) -> Rule {
    rule(Agenda::Trigger(Arc::new(Reaction { is_mana: true, ..reaction([on], None, program([], ops)) })))
}

pub fn activated(cost: Cost, provisos: impl Into<Vec<Proviso>>, program: Arc<Program>) -> Rule {
    let kind = ActivationKind::Ordinary;
    rule(Agenda::Activate(Arc::new(Activation { kind, cost, provisos: provisos.into(), program })))
}

pub fn special_action(cost: Cost, provisos: impl Into<Vec<Proviso>>, ops: impl Into<Vec<Op>>) -> Rule {
    let kind = ActivationKind::SpecialAction;
    rule(Agenda::Activate(Arc::new(Activation { kind, cost, provisos: provisos.into(), program: program([], ops) })))
}

/// An ability that the rules give to a token or an emblem, with its text as the rules have it.
pub fn ability_of(holder: &str, text: &str, keyword: Option<Name>, rules: Vec<Rule>) -> Shared {
    Arc::new(AbilityRules { provenance: Provenance { card: Name::new(holder), text: text.into() }, keyword, rules })
}
