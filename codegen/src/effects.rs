//! Effects to ops.

use cardc_ir::Condition;
use cardc_ir::Zone;
use std::sync::Arc;

use cardc_ir::{
    Ability, Amendment, Amount, Blueprint, Body, Designation, Duration, Effect, Event, Link, Mana, Manner, Mode, Modes,
    Name, Noun, Options, Static, Token, Trait, Trigger, Triggered, Var, Verb,
    rules::{Agenda, Reaction},
    rules::{Op, Program, Shared},
};

use crate::{
    Lowered, Refusal,
    ability::{Holder, Lowering},
    build::{Binding, rule},
    keywords, refuse,
    variables::Uses,
};

impl Lowering<'_> {
    pub fn body(&mut self, mut body: Body) -> Lowered<Program> {
        self.hoist_action_targets(&mut body);
        crate::arrival::pin_targets(&mut body);
        let Body { targets, effects, modes } = body;
        let is_target = |role: &Option<Noun>| targets.iter().any(|target| target.selection.var.map(Noun::Var) == *role);
        let joins_targets = |statement: &Static| matches!(statement, Static::Must(block) if is_target(&block.by) && is_target(&block.what));
        // It would have to outlast one of them becoming illegal.
        if effects
            .iter()
            .any(|effect| matches!(effect, Effect::Apply { effects, .. } if effects.iter().any(joins_targets)))
        {
            return refuse("a requirement that one target block another");
        }
        let players = targets.iter().map(|target| &target.selection).filter(|selection| {
            selection.filter.contains(&Trait::Player) || selection.filter.contains(&Trait::Opponent)
        });
        self.players.extend(players.filter_map(|selection| selection.var));
        let ops = self.effects(effects)?;
        Ok(Program { targets, ops, modes: modes.map(|modes| self.modes(modes)).transpose()? })
    }

    fn modes(&mut self, Modes { choose, instead, reuse, modes }: Modes<Body>) -> Lowered<Modes<Program>> {
        let modes = modes.into_iter().map(|Mode { cost, body }| Ok(Mode { cost, body: self.body(body)? }));
        Ok(Modes { choose, instead, reuse, modes: modes.collect::<Lowered<_>>()? })
    }

    pub fn effects(&mut self, effects: Vec<Effect>) -> Lowered<Vec<Op>> {
        let mut ops = Vec::with_capacity(effects.len());
        for effect in self.read_before_return(effects) {
            let op = match self.for_each_exiled(effect) {
                Effect::Apply { until, effects } => {
                    let mut applied = self.apply(until, effects)?;
                    let before = ops
                        .iter()
                        .rposition(|op| !matches!(op, Op::Do(event) if matches!(event.verb, Verb::PutCounters(_))));
                    let place = before
                        .filter(|&before| self.start_on_arrival(&mut ops[before], &mut applied))
                        .unwrap_or(ops.len());
                    ops.splice(place..place, applied);
                    continue;
                }
                Effect::Do(event) => match event.verb {
                    Verb::Action(name) => self.action(name, *event)?,
                    Verb::Become(Designation::Plotted) if let Some(card) = event.what.clone() => {
                        ops.push(Op::Do(event));
                        keywords::plotted(card)
                    }
                    // Only the keyword's own action gives the permission to cast the card.
                    Verb::Become(Designation::Foretold) => return refuse("a card that becomes foretold by an effect"),
                    Verb::Become(Designation::Initiative) => {
                        ops.push(self.initiative_rules()?);
                        Op::Do(event)
                    }
                    // "Add {B}, then add an additional {B}" is one tapping for mana (106.12a).
                    Verb::AddMana(_)
                        if let Some(Op::Do(first)) = ops.last_mut()
                            && adds_the_same(first, &event) =>
                    {
                        first.amount =
                            Some(first.amount.take().unwrap_or(Amount::ONE).plus(event.amount.unwrap_or(Amount::ONE)));
                        continue;
                    }
                    Verb::GainLife | Verb::LoseLife => self.life_change(*event, &mut ops),
                    _ => Op::Do(event),
                },
                Effect::Make { mut event, mut blueprint } => {
                    // "And a Role token attached to it" needs that token to be there first.
                    if let Some(Op::Make { event: earlier, .. }) = ops.last()
                        && let Some(made) = earlier.var
                        && (Uses::of(&mut *event).mentions(made) || Uses::of(&mut *blueprint).mentions(made))
                    {
                        event.how.retain(|manner| *manner != Manner::Together);
                    }
                    Op::Make { event, blueprint: Box::new(self.blueprint(*blueprint)?) }
                }
                Effect::Choose(choice) => {
                    if matches!(choice.what, Options::Color(_)) {
                        self.colors.extend(choice.var);
                    }
                    Op::Choose(choice)
                }
                Effect::Vote(vote) => Op::Vote(vote),
                // Choosing new targets is an option in itself.
                Effect::May { ref who, var: None, ref effects }
                    if let [Effect::Do(event)] = &effects[..]
                        && event.verb == Verb::Retarget
                        && event.by.as_ref() == Some(who)
                        && !matches!(who, Noun::Select(_)) =>
                {
                    Op::Do(event.clone())
                }
                Effect::May { who, var, effects } => Op::May { who, var, ops: self.effects(effects)? },
                Effect::Either { who, is_villainous, branches } => {
                    let branches = branches.into_iter().map(|branch| self.effects(branch));
                    Op::Either { who, is_villainous, branches: branches.collect::<Lowered<_>>()? }
                }

                Effect::If { condition, then, otherwise } => {
                    let then = self.effects(then)?;
                    // It would have to count the cards that replacement effects drew, or didn't.
                    if matches!((ops.last(), &condition, &then[..]), (Some(Op::Do(draw)), Condition::Did(var), [Op::Reflexive(_)]) if draw.verb == Verb::Draw && draw.var == Some(*var))
                    {
                        return refuse("a reflexive trigger on drawing cards");
                    }
                    if ops.last().is_some_and(|last| crate::arrival::should_have_come_first(&then, last)) {
                        return refuse("a change on a condition to what has just entered");
                    }
                    let otherwise = only_with_a_card(&condition, self.effects(otherwise)?);
                    Op::If { condition, then, otherwise }
                }
                Effect::ForEach { of: whole @ Noun::And(_), mut effects } => {
                    let each = self.fresh();
                    crate::variables::substitute(&mut effects, &whole, each);
                    Op::ForEach { of: Noun::all([Trait::Is(whole)]).binding(each), ops: self.effects(effects)? }
                }
                Effect::ForEach { of, effects } => {
                    let (ops, mut attaches_a_pick) = (self.effects(effects)?, false);
                    crate::build::each_instruction(&ops, &mut |event| {
                        attaches_a_pick |= event.verb == Verb::Attach && matches!(event.what, Some(Noun::Select(_)))
                    });
                    // The rounds would follow each other, and so could pick one attachment twice (608.2f).
                    if attaches_a_pick {
                        return refuse("attaching something to each of several at once");
                    }
                    // It is one search, which takes place even for no object (701.23h).
                    let mut searches = false;
                    crate::build::each_instruction(&ops, &mut |event| {
                        searches |= event.verb == Verb::Search && event.by == Some(Noun::You)
                    });
                    if searches
                        && matches!(&of, Noun::Select(each) if !each.filter.contains(&Trait::Card))
                        && !crate::grants::is_player(&of)
                    {
                        return refuse("a search for each of several permanents");
                    }
                    for_each(of, ops)
                }
                Effect::Repeat { times, effects } => Op::Repeat { times, ops: self.effects(effects)? },
                Effect::Loop(effects) => Op::Loop(self.effects(effects)?),
                Effect::Again => Op::Again,
                Effect::WhenSpent { when, at_once, body } => self.earmark(ops.pop(), when, at_once, *body)?,
                Effect::Let(var, amount) => Op::Let(var, amount),
                // Each of several tokens has a price of its own.
                Effect::Later { when, until, body } if let Some(tokens) = priced_tokens(&ops, &body) => {
                    Op::ForEach { of: Noun::Var(tokens), ops: self.effects(vec![Effect::Later { when, until, body }])? }
                }
                Effect::Later { when, until, body } => {
                    let trigger =
                        self.triggered(Triggered { when, only_if: None, provisos: Vec::new(), body: *body })?;
                    let (until, once) = match until {
                        None => (Duration::Forever, true),
                        Some(Duration::OnceThisTurn) => (Duration::EndOfTurn, true),
                        Some(Duration::Once) => (Duration::Forever, true),
                        Some(Duration::AfterThisTurn) => (Duration::AfterThisTurn, true),
                        Some(until) => (until, false),
                    };
                    Op::Install { until, once, rules: vec![Arc::new(rule(trigger))] }
                }
                Effect::Reflexive(mut body) => {
                    ops.extend(self.fix_outcome_counts(&mut body.targets));
                    Op::Reflexive(Arc::new(self.body(*body)?))
                }
                Effect::Amend(amendment) => Op::Amend(self.amendment(amendment)?),
            };
            ops.push(op);
        }
        Ok(ops)
    }

    /// Rule 106.6.
    fn earmark(&mut self, addition: Option<Op>, when: Vec<Trigger>, at_once: bool, body: Body) -> Lowered<Op> {
        let Some(addition) =
            addition.filter(|op| matches!(op, Op::Do(event) if matches!(event.verb, Verb::AddMana(_))))
        else {
            return refuse("a rider on no mana");
        };
        let program = Arc::new(self.body(body)?);
        if at_once && !(program.targets.is_empty() && program.ops.iter().all(suits_a_cast_spell)) {
            return refuse("that effect of mana on its spell");
        }
        let reaction = Reaction { on: when, only_if: None, provisos: Vec::new(), is_mana: at_once, program };
        Ok(Op::Earmark { rider: Arc::new(rule(Agenda::Trigger(Arc::new(reaction)))), ops: vec![addition] })
    }

    /// "The exiled card" may be several, and each is then dealt with by itself (607.3).
    fn for_each_exiled(&mut self, mut effect: Effect) -> Effect {
        let exiled = Noun::Var(Var::Linked(Link::Exiled));
        // "If you don't, put it into its owner's hand" is about each that is left.
        if let Effect::If { condition: Condition::Not(did), then, otherwise } = &effect
            && let (Condition::Exists(_), [Effect::Do(rest)], []) = (&**did, &then[..], &otherwise[..])
            && rest.verb == Verb::Move
            && rest.what.as_ref() == Some(&exiled)
            && is_outcome(did)
        {
            return rest.clone().what(Noun::all([Trait::Is(exiled), Trait::In(Zone::Exile)])).into();
        }
        if !matches!(&effect, Effect::May { who, var: None, .. } if *who == exiled.clone().owner()) {
            return effect;
        }
        let each = self.fresh();
        crate::variables::substitute(&mut effect, &exiled, each);
        Effect::ForEach { of: Noun::all([Trait::Is(exiled)]).binding(each), effects: vec![effect] }
    }

    fn amendment(&self, amendment: Amendment<Ability>) -> Lowered<Amendment<Shared>> {
        Ok(match amendment {
            Amendment::Cancel => Amendment::Cancel,
            Amendment::Amount(amount) => Amendment::Amount(amount),
            Amendment::Redirect(noun) => Amendment::Redirect(noun),
            Amendment::How(manner) => Amendment::How(manner),
            Amendment::Copy { of, except } => Amendment::Copy { of, except: self.changes(except, Holder::Token)? },
            Amendment::With(changes) => Amendment::With(self.changes(changes, Holder::Recipient)?),
            Amendment::Prevent { amount, var } => Amendment::Prevent { amount, var },
            Amendment::Divert { amount, to } => Amendment::Divert { amount, to },
            Amendment::Shield { amount, var } => Amendment::Shield { amount, var },
        })
    }

    fn blueprint(&self, blueprint: Blueprint<Ability>) -> Lowered<Blueprint<Shared>> {
        Ok(match blueprint {
            Blueprint::Token(token) => Blueprint::Token(self.token(token)?),
            Blueprint::Faces(faces) => {
                Blueprint::Faces(faces.into_iter().map(|face| self.token(face)).collect::<Lowered<_>>()?)
            }
            Blueprint::Predefined(name) => Blueprint::Token(self.predefined(name)?),
            Blueprint::Copy { of, except } => Blueprint::Copy { of, except: self.changes(except, Holder::Token)? },
            Blueprint::Emblem(abilities) => Blueprint::Emblem(self.all_granted(abilities, Holder::Emblem)?),
        })
    }

    pub fn predefined(&self, name: Name) -> Lowered<Token<Shared>> {
        let token = self.definitions.tokens.get(&name).ok_or_else(|| Refusal(format!("the token {name}")))?;
        self.token(token.clone())
    }

    fn token(&self, token: Token<Ability>) -> Lowered<Token<Shared>> {
        let Token { name, colors, types, power, toughness, abilities } = token;
        Ok(Token { name, colors, types, power, toughness, abilities: self.all_granted(abilities, Holder::Token)? })
    }

    fn all_granted(&self, abilities: Vec<Ability>, holder: Holder) -> Lowered<Vec<Shared>> {
        abilities.into_iter().map(|ability| self.granted(ability, holder)).collect()
    }
}

/// "For each of them, create a token that's a copy of it" is one event, which a replacement effect sees once.
fn for_each(of: Noun, mut ops: Vec<Op>) -> Op {
    let each = match &of {
        Noun::Select(selection) => selection.var,
        Noun::Var(var) => Some(*var),
        _ => None,
    };
    if let (Some(each), [Op::Make { event, blueprint }]) = (each, ops.as_mut_slice())
        && let Blueprint::Copy { of: original, except } = &mut **blueprint
        && *original == Noun::Var(each)
        && !Uses::of(event).mentions(each)
        && !Uses::of(except).mentions(each)
    {
        *original = of;
        return ops.remove(0);
    }
    Op::ForEach { of, ops }
}

/// Whether an effect still works if it starts once the spell has been cast, and goes on to its permanent if it has to (400.7a).
fn suits_a_cast_spell(op: &Op) -> bool {
    let Op::Install { rules, .. } = op else { return matches!(op, Op::Let(..)) };
    rules.iter().all(|rule| match &rule.agenda {
        Agenda::Modify { parts, .. } => !parts.iter().any(crate::zones::gives_ability_of_spell),
        Agenda::Forbid(event) => event.verb == Verb::Counter,
        Agenda::Rewrite { on, .. } => on.verb == Verb::Move,
        _ => false,
    })
}

fn adds_the_same(first: &Event, second: &Event) -> bool {
    matches!(&first.verb, Verb::AddMana(mana) if matches!(**mana, Mana::Fixed(_)))
        && (&first.verb, &first.by, &first.how, first.var) == (&second.verb, &second.by, &second.how, second.var)
}

/// The variable of tokens that these ops make, if a delayed trigger asks for a payment that depends on them.
fn priced_tokens(ops: &[Op], later: &Body) -> Option<Var> {
    let tokens = ops.iter().find_map(|op| if let Op::Make { event, .. } = op { event.var } else { None })?;
    let [Effect::May { effects, .. }, ..] = &later.effects[..] else { return None };
    let [Effect::Do(payment)] = &effects[..] else { return None };
    (matches!(payment.verb, Verb::Pay(_)) && Uses::of(&mut payment.clone()).mentions(tokens)).then_some(tokens)
}

/// Whether it asks just if an earlier instruction took any object.
fn is_outcome(condition: &Condition) -> bool {
    matches!(condition, Condition::Exists(Noun::Select(some)) if matches!(some.filter.0[..], [Trait::Is(Noun::Var(Var::Local(_)))]))
}

/// "Otherwise, they put it into their graveyard and take 2 damage" is about a card that doesn't fit, and an empty library has none.
fn only_with_a_card(test: &Condition, otherwise: Vec<Op>) -> Vec<Op> {
    match (test, &otherwise[..]) {
        (Condition::Is(card @ Noun::Var(_), _), [Op::Do(first), Op::Do(penalty)])
            if first.verb == Verb::Move && first.what.as_ref() == Some(card) && penalty.verb == Verb::Damage =>
        {
            vec![crate::build::only_if(Condition::Exists(card.clone()), otherwise)]
        }
        _ => otherwise,
    }
}
