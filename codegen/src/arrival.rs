//! What the text says of a card after it has moved it, but means from before.

use std::sync::Arc;

use cardc_ir::{
    Ability, Amendment, Amount, Body, Comparison, Condition, Duration, Effect, Event, Manner, Noun, Quantity, Stat,
    Trait, Var, Verb, Visitor, Walk, Zone,
    rules::{Agenda, Layer, Op, Rule},
};

use crate::{
    ability::Lowering,
    build::{act, amend, choose, put},
    variables::Uses,
};

impl Lowering<'_> {
    /// "Return it to the battlefield. It's an enchantment": the permanent is that as it enters (611.2e). If the ops are such
    /// an effect for what the instruction before them moves, this makes them fit to run first.
    pub fn start_on_arrival(&mut self, before: &mut Op, ops: &mut Vec<Op>) -> bool {
        let (Op::Do(arrival), [captures @ .., Op::Install { until: Duration::Forever, rules, .. }]) =
            (before, &ops[..])
        else {
            return false;
        };
        let Some(moved) = arrival.what.clone().filter(|_| is_arrival(arrival)) else { return false };
        let mut names = vec![moved.clone()];
        names.extend(arrival.var.map(Noun::Var));
        if let Noun::Select(selection) = &moved {
            names = names.split_off(1);
            names.extend(selection.var.map(Noun::Var));
        }
        for capture in captures {
            match capture {
                Op::Capture(var, noun) if names.contains(noun) => names.push(Noun::Var(*var)),
                _ => return false,
            }
        }
        let is_about_them =
            |rule: &Arc<Rule>| matches!(&rule.agenda, Agenda::Modify { what, .. } if names.contains(what));
        if !rules.iter().all(is_about_them) || !rules.iter().any(|rule| says_what_it_is(rule)) {
            return false;
        }
        let mut rules = rules.clone();
        let Some((cards, picking)) = self.name_in_advance(arrival, moved) else { return false };
        for rule in &mut rules {
            if let Agenda::Modify { what, .. } = &mut Arc::make_mut(rule).agenda {
                what.clone_from(&cards);
            }
        }
        *ops = picking.into_iter().chain([Op::Install { until: Duration::FromArrival, once: false, rules }]).collect();
        true
    }

    /// A noun for the cards before they move, and the op that gives it its meaning.
    fn name_in_advance(&mut self, arrival: &mut Event, moved: Noun) -> Option<(Noun, Option<Op>)> {
        let is_yours_to_choose = arrival.by == Some(Noun::You) && !arrival.how.contains(&Manner::AtRandom);
        match &moved {
            Noun::This | Noun::Var(Var::Local(_)) => Some((moved, None)),
            Noun::And(parts) if parts.iter().all(|part| matches!(part, Noun::This | Noun::Var(_))) => {
                let var = self.fresh();
                Some((Noun::Var(var), Some(Op::Capture(var, moved))))
            }
            Noun::Select(selection) if is_yours_to_choose && !matches!(selection.var, Some(Var::Linked(_))) => {
                let var = selection.var.unwrap_or_else(|| self.fresh());
                arrival.what = Some(Noun::Var(var));
                let picking =
                    if selection.quantity == Quantity::All { Op::Capture(var, moved) } else { choose(var, moved) };
                Some((Noun::Var(var), Some(picking)))
            }
            _ => None,
        }
    }

    /// "Exile it, then return it. If a Pirate was exiled this way, …" asks about what left, and so is counted before the return.
    pub fn read_before_return(&mut self, mut effects: Vec<Effect>) -> Vec<Effect> {
        for place in 2..effects.len() {
            if let [Effect::Do(exile), Effect::Do(back), Effect::If { condition, .. }] = &mut effects[place - 2..=place]
                && exile.destination() == Some(Zone::Exile)
                && is_arrival(back)
                && exile.what == back.what
                && let Condition::Exists(such @ Noun::Select(some)) = &*condition
                && some.quantity == Quantity::One
                && exile.var.is_some_and(|exiled| some.filter.contains(&Trait::Is(Noun::Var(exiled))))
            {
                let (count, such) = (self.fresh(), such.clone());
                *condition = Condition::Compare(Amount::Var(count), Comparison::AtLeast(Amount::ONE));
                effects.insert(place - 1, Effect::Let(count, Amount::Count(such)));
            }
        }
        effects
    }

    /// The life that a returned card costs or gives is its mana value as a card, whatever it enters as. That is read before the move.
    pub fn life_change(&mut self, mut change: Event, earlier: &mut Vec<Op>) -> Op {
        if let Some(Op::Do(arrival)) = earlier.last()
            && is_arrival(arrival)
            && let Some(card @ Noun::Var(_)) = &arrival.what
            && let Some(amount) = change.amount.take_if(|amount| *amount == Amount::Of(Stat::ManaValue, card.clone()))
        {
            let var = self.fresh();
            earlier.insert(earlier.len() - 1, Op::Let(var, amount));
            change.amount = Some(Amount::Var(var));
        }
        Op::Do(Box::new(change))
    }
}

/// Whether these ops say what the permanents are that the one before puts onto the battlefield (611.2e).
pub fn should_have_come_first(ops: &[Op], before: &Op) -> bool {
    matches!(before, Op::Do(arrival) if is_arrival(arrival))
        && matches!(ops.last(), Some(Op::Install { until: Duration::Forever, rules, .. }) if rules.iter().any(|rule| says_what_it_is(rule)))
}

fn is_arrival(event: &Event) -> bool {
    event.verb == Verb::Move && event.destination() == Some(Zone::Battlefield)
}

fn says_what_it_is(rule: &Rule) -> bool {
    matches!(&rule.agenda, Agenda::Modify { parts, .. }
        if parts.iter().any(|part| matches!(part.layer, Layer::Type | Layer::Color | Layer::SetSize)))
}

/// "If this would enter, sacrifice a land instead. If you do, put this onto the battlefield" is still the one entry, with
/// whatever else was said of it (614.6).
pub fn keep_the_entry(ops: &mut Vec<Op>) {
    let mut enters_anew = false;
    crate::build::each_instruction(ops, &mut |event| enters_anew |= *event == put(Noun::This, Zone::Battlefield));
    if enters_anew {
        as_amendments(ops)
    }
}

fn as_amendments(ops: &mut Vec<Op>) {
    ops.retain(|op| *op != Op::Amend(Amendment::Cancel) && *op != act(put(Noun::This, Zone::Battlefield)));
    for op in ops {
        match op {
            Op::May { ops, .. } => as_amendments(ops),
            Op::If { then, otherwise, .. } => [then, otherwise].into_iter().for_each(as_amendments),
            _ if *op == act(put(Noun::This, Zone::Graveyard)) => *op = amend(Manner::To(Zone::Graveyard)),
            _ => {}
        }
    }
}

/// A target in a graveyard must still be there, though an earlier instruction may have moved that very card (400.7).
pub fn pin_targets(body: &mut Body) {
    struct Pinning {
        unmoved: Vec<Var>,
        has_moved_any: bool,
    }
    impl Visitor for Pinning {
        fn ability(&mut self, _: &mut Ability) {}
        fn effect(&mut self, effect: &mut Effect) {
            let Effect::Do(event) = effect else { return effect.walk_children(self) };
            if event.verb != Verb::Move {
                return;
            }
            let uses = Uses::of(&mut event.what);
            if self.has_moved_any
                && event.origin().is_none()
                && matches!(event.what, Some(Noun::Var(var)) if self.unmoved.contains(&var))
            {
                **event = event.clone().how(Manner::From(Zone::Graveyard));
            }
            self.unmoved.retain(|&var| !uses.mentions(var));
            self.has_moved_any = true;
        }
    }
    let buried = body.targets.iter().filter(|target| target.selection.filter.contains(&Trait::In(Zone::Graveyard)));
    let unmoved: Vec<_> = buried.filter_map(|target| target.selection.var).collect();
    if !unmoved.is_empty() {
        body.effects.walk(&mut Pinning { unmoved, has_moved_any: false });
    }
}
