//! Keyword actions (701): as instructions, and as costs.

mod dungeon;
mod library;
mod permanents;
mod ring;

use cardc_ir::{
    Ability, Amount, Body, Cost, CostPart, Effect, Event, Manner, Name, Noun, Quantity, Target, Var, Verb, Visitor,
    Walk, rules::Op,
};

use crate::{
    Lowered,
    ability::{Holder, Lowering},
    build::*,
    holes::Arguments,
    refuse,
    variables::Uses,
};

/// What the ops of an action are made from.
pub struct Action {
    /// Its number and its permanent are read from the event, which other rules may have edited.
    arguments: Arguments,
    /// The variable by which the card speaks of the outcome, unless the action has taken it for what it makes.
    outcome: Option<Var>,
}

/// A family's answer: `None` if the action is not one of its own.
type Found = Lowered<Option<Vec<Op>>>;

impl Lowering<'_> {
    pub fn action(&mut self, name: Name, mut event: Event) -> Lowered<Op> {
        if let Some(op) = attraction_op(name) {
            return attraction_action(op, name, event);
        }
        let yields_product = YIELD_A_PRODUCT.contains(&name.as_str());
        let outcome = if yields_product { event.var.take() } else { None };
        let var = *event.var.get_or_insert_with(|| self.fresh());
        let amount = event.amount.as_ref().map(|_| Amount::Var(var));
        // What is beheld is chosen from two zones, by the action itself (701.4a).
        let permanent = if name == "behold" { event.what.take() } else { event.what.as_ref().map(|_| Noun::Var(var)) };
        let ops =
            self.action_ops(&event, Action { arguments: arguments_of(name, &event, amount, permanent), outcome })?;
        Ok(Op::Perform { event: Box::new(event), ops })
    }

    fn action_ops(&mut self, event: &Event, mut action: Action) -> Lowered<Vec<Op>> {
        let name = action.arguments.name;
        if event.to.is_some() || event.how.iter().any(|manner| !matches!(manner, Manner::Quality(_))) {
            return refuse(format!("{name} in a special manner"));
        }
        let ops = if let Some(definition) = self.definitions.actions.get(&name) {
            let mut effects = self.instantiate(definition.clone(), &mut action.arguments)?;
            self.expand_costs(&mut effects)?;
            let mut ops = self.nested(|lowering| lowering.effects(effects))?;
            // The outcome of a single instruction is the action's: "the blighted creature" (701.68c).
            if let [Op::Do(only)] = &mut ops[..] {
                only.var = only.var.or(action.outcome);
            }
            ops
        } else if let Some(ops) = self.library_action(&mut action)? {
            ops
        } else if let Some(ops) = self.permanent_action(&mut action)? {
            ops
        } else if name == "venture into the dungeon" {
            vec![self.venture(false)?]
        } else if name == "the ring tempts you" {
            self.ring_tempts_you(name)
        } else {
            return refuse(format!("the action {name}"));
        };
        action.arguments.finish().map(|()| ops)
    }

    /// The variable for what an action makes or picks: "the amassed Army".
    fn product(&mut self, action: &mut Action) -> Var {
        action.outcome.take().unwrap_or_else(|| self.fresh())
    }

    /// Support and earthbend have targets that the card doesn't print. They join the table where the action stands.
    pub fn hoist_action_targets(&mut self, body: &mut Body) {
        let mut hoisting = Hoisting { lowering: self, targets: &mut body.targets, place: 0 };
        body.effects.walk(&mut hoisting);
    }

    /// The parts of a cost that do what the action does, and then announce it.
    fn action_as_cost(&mut self, name: Name, mut event: Event, payer: Option<&Noun>) -> Lowered<Vec<CostPart>> {
        let arguments = arguments_of(name, &event, event.amount.clone(), event.what.clone());
        let outcome = event.var.take();
        let mut parts = as_cost(self.action_ops(&event, Action { arguments, outcome })?, name)?.0;
        if let Some(payer) = payer {
            let mut readdressed = event.clone();
            readdressed.walk(&mut YouAre(payer));
            // The card's own "you" couldn't be told from the action's.
            if readdressed != event || matches!(payer, Noun::Select(_) | Noun::And(_)) {
                return refuse(format!("{name} as such a cost for another player"));
            }
            parts.walk(&mut YouAre(payer));
        }
        if let (Some(var), [CostPart::Do(only)]) = (outcome, parts.as_mut_slice()) {
            only.var.get_or_insert(var);
        }
        // The objects were chosen by the parts before, and must not be chosen again.
        event.what.take_if(|what| matches!(what, Noun::Select(_)));
        parts.push(CostPart::Do(Box::new(event)));
        Ok(parts)
    }
}

/// After these, "it" is the object that the action made or picked.
const YIELD_A_PRODUCT: [&str; 8] =
    ["amass", "behold", "blight", "bolster", "clash", "incubate", "manifest dread", "populate"];

/// The runtime tells of these itself, since it alone knows whether they happen (701.51c).
fn attraction_op(name: Name) -> Option<Op> {
    match name.as_str() {
        "open an attraction" => Some(Op::OpenAttraction),
        "roll to visit your attractions" => Some(Op::RollToVisit),
        _ => None,
    }
}

fn attraction_action(op: Op, name: Name, mut event: Event) -> Lowered<Op> {
    let times = event.amount.take();
    if event != you(Verb::Action(name)) {
        return refuse(format!("{name} in a special manner"));
    }
    Ok(times.into_iter().fold(op, |op, times| Op::Repeat { times, ops: vec![op] }))
}

fn arguments_of(name: Name, event: &Event, amount: Option<Amount>, permanent: Option<Noun>) -> Arguments {
    let quality = event.how.iter().find_map(|manner| match manner {
        Manner::Quality(quality) => Some(quality.clone()),
        _ => None,
    });
    Arguments::new(name, amount, None, quality, permanent)
}

fn as_cost(ops: Vec<Op>, action: Name) -> Lowered<Cost> {
    let parts = ops.into_iter().map(|op| match op {
        Op::Do(event) => Ok(CostPart::Do(Box::new(Event { by: None, ..*event }))),
        Op::Either { branches, .. } => {
            Ok(CostPart::Either(branches.into_iter().map(|ops| as_cost(ops, action)).collect::<Lowered<_>>()?))
        }
        _ => refuse(format!("{action} as a cost")),
    });
    parts.collect::<Lowered<_>>().map(Cost)
}

/// An action's "you" is the player who takes it.
struct YouAre<'a>(&'a Noun);

impl Visitor for YouAre<'_> {
    fn ability(&mut self, _: &mut Ability) {}

    fn noun(&mut self, noun: &mut Noun) {
        if *noun == Noun::You { noun.clone_from(self.0) } else { noun.walk_children(self) }
    }
}

/// Expands the keyword actions in every cost of a tree.
pub struct InCosts<'l, 'a> {
    pub lowering: &'l mut Lowering<'a>,
    pub outcome: Lowered<()>,
    /// Who pays the cost at hand, unless it is the ability's controller.
    pub payer: Option<Noun>,
}

impl Visitor for InCosts<'_, '_> {
    fn ability(&mut self, _: &mut Ability) {}

    fn event(&mut self, event: &mut Event) {
        let outer = self.payer.clone();
        if matches!(event.verb, Verb::Pay(_)) {
            self.payer = event.by.clone().filter(|by| *by != Noun::You);
        }
        event.walk_children(self);
        self.payer = outer;
    }

    fn cost(&mut self, cost: &mut Cost) {
        cost.walk_children(self);
        let is_action = |part: &CostPart| matches!(part, CostPart::Do(event) if matches!(event.verb, Verb::Action(_)));
        if !cost.0.iter().any(is_action) {
            return;
        }
        for part in std::mem::take(&mut cost.0) {
            match part {
                CostPart::Do(event) if let Verb::Action(name) = event.verb => {
                    match self.lowering.action_as_cost(name, *event, self.payer.as_ref()) {
                        Ok(parts) => cost.0.extend(parts),
                        Err(refusal) => self.outcome = Err(refusal),
                    }
                }
                part => cost.0.push(part),
            }
        }
    }
}

struct Hoisting<'l, 'a> {
    lowering: &'l mut Lowering<'a>,
    targets: &'l mut Vec<Target>,
    /// How many targets the instructions so far have mentioned.
    place: usize,
}

impl Hoisting<'_, '_> {
    fn unprinted_target(&mut self, event: &mut Event) -> Option<Target> {
        let Verb::Action(name) = event.verb else { return None };
        if event.what.is_some() || !matches!(name.as_str(), "earthbend" | "support") {
            return None;
        }
        let var = self.lowering.fresh();
        event.what = Some(Noun::Var(var));
        if name == "earthbend" {
            return Some(target(var, [LAND, YOURS]));
        }
        let is_spell = self.lowering.holder == Holder::InstantOrSorcery;
        let mut creatures = target(var, if is_spell { vec![CREATURE] } else { vec![CREATURE, other()] });
        creatures.selection.quantity = Quantity::UpTo(event.amount.take().unwrap_or(Amount::ONE));
        Some(creatures)
    }
}

impl Visitor for Hoisting<'_, '_> {
    fn effect(&mut self, effect: &mut Effect) {
        if let Effect::Do(event) = effect
            && let Some(target) = self.unprinted_target(event)
        {
            self.targets.insert(self.place, target);
        }
        match effect {
            // These have tables of their own.
            Effect::Later { .. } | Effect::WhenSpent { .. } | Effect::Reflexive(_) => {}
            Effect::May { .. }
            | Effect::Either { .. }
            | Effect::If { .. }
            | Effect::ForEach { .. }
            | Effect::Loop(_)
            | Effect::Repeat { .. } => {
                effect.walk_children(self);
            }
            _ if self.place < self.targets.len() => {
                let uses = Uses::of(effect);
                let last =
                    self.targets.iter().rposition(|target| target.selection.var.is_some_and(|var| uses.mentions(var)));
                self.place = self.place.max(last.map_or(0, |index| index + 1));
            }
            _ => {}
        }
    }
}
