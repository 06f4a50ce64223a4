//! Statements to rules. A static ability and an effect with a duration share this; only what keeps the rules active differs.

use cardc_ir::{
    Amendment, Change, Condition, Event, Manner, Name, Noun, Static, Verb,
    rules::{Agenda, Op, Payments, Rule, Stage},
};

use crate::{
    Lowered,
    ability::Lowering,
    build::{Conditional, attacks, rule},
    layers,
    variables::Uses,
};

impl Lowering<'_> {
    pub fn static_ability(&mut self, statements: Vec<Static>) -> Lowered<Vec<Rule>> {
        let mut rules = self.statements(statements)?;
        if !self.holder.is_granted() {
            let unconditional = rules.iter_mut().filter(|rule| rule.condition.is_none());
            unconditional.for_each(|rule| layers::mark_defining(&mut rule.agenda));
        }
        Ok(rules)
    }

    pub fn statements(&mut self, statements: Vec<Static>) -> Lowered<Vec<Rule>> {
        let mut rules = Vec::with_capacity(statements.len());
        for statement in join_changes(statements) {
            let agenda = match statement {
                Static::While { condition, effects } => {
                    rules.extend(self.statements_while(&condition, effects)?);
                    continue;
                }
                Static::Change { what, changes } => {
                    rules.extend(self.characteristics(what, changes)?);
                    continue;
                }
                Static::Cant(event) => Agenda::Forbid(event),
                Static::Must(event) => Agenda::Require(event),
                Static::Limit { event, count } => Agenda::Limit { event, count },
                Static::Toll { event, cost } => Agenda::Toll { event, cost },
                Static::Permit { event, once_each_turn } => Agenda::Permit { event, way: None, once_each_turn },
                Static::AsThough { event, waiver } => Agenda::Waive { event, waiver },
                Static::AlternativeCost { event, cost } => Agenda::AlternativeCost { event, cost, way: None },
                Static::AdditionalCost { cost, optional: false } => {
                    Agenda::AdditionalCost { cost, payments: Payments::Required, way: None }
                }
                Static::AdditionalCost { cost, optional: true } => {
                    Agenda::AdditionalCost { cost, payments: Payments::Optional, way: Some(Name::new("additional")) }
                }
                Static::AdjustCost { event, by } => Agenda::AdjustCost { event, by },
                // "As it attacks" replaces nothing: it is an optional cost to attack (508.1g).
                Static::Replace { event, effects } if *event == attacks(Noun::This) => {
                    Agenda::AsAttacks(self.effects(effects)?)
                }
                // It has no abilities until it is face up, so this acts just then (708.11).
                Static::Replace { event, effects }
                    if event.verb == Verb::TurnFaceUp && event.what == Some(Noun::This) =>
                {
                    if effects.iter().any(|effect| matches!(effect, cardc_ir::Effect::Amend(_))) {
                        return crate::refuse("changing how a permanent is turned face up");
                    }
                    crate::build::just_as(*event, self.effects(effects)?).agenda
                }
                Static::Replace { event, effects } => {
                    let mut ops = self.effects(effects)?;
                    if *event == crate::build::enters(Noun::This) {
                        crate::arrival::keep_the_entry(&mut ops);
                    }
                    let ops = resized_mill(&event, &ops).map_or(ops, |resize| vec![resize]);
                    Agenda::Rewrite { on: event, stage: stage(&ops), ops }
                }
                Static::Set { of, parameter } => Agenda::Set { of, parameter },
            };
            rules.push(rule(agenda));
        }
        Ok(rules)
    }

    fn statements_while(&mut self, condition: &Condition, statements: Vec<Static>) -> Lowered<Vec<Rule>> {
        Ok(self.statements(statements)?.into_iter().map(|rule| under(rule, condition.clone())).collect())
    }
}

/// The defending player is that of each attack or block that would be declared (508.5).
fn under(mut rule: Rule, mut condition: Condition) -> Rule {
    match &mut rule.agenda {
        Agenda::Forbid(event) | Agenda::Waive { event, .. }
            if matches!(event.verb, Verb::Attack | Verb::Block) && Uses::of(&mut condition).defending_player =>
        {
            **event = event.clone().how(Manner::While(condition));
            rule
        }
        _ => rule.when(condition),
    }
}

/// "It has flying, and it loses all other abilities" is one effect, in which the loss comes first. So is "it's a creature, and it
/// has flying", which goes on once it has begun (613.6).
pub fn join_changes(mut statements: Vec<Static>) -> Vec<Static> {
    statements.dedup_by(|later, earlier| match (earlier, later) {
        (Static::Change { what, changes }, Static::Change { what: same, changes: more })
            if what == same && (more.contains(&Change::LoseAllAbilities) || changes.iter().any(gives_card_type)) =>
        {
            changes.append(more);
            true
        }
        _ => false,
    });
    statements
}

fn gives_card_type<A>(change: &Change<A>) -> bool {
    matches!(change, Change::SetTypes(types) | Change::AddTypes(types) if !types.types.is_empty())
}

/// "They mill twice that many cards instead" is the same mill, so "milled this way" finds its cards (614.6).
fn resized_mill(replaced: &Event, ops: &[Op]) -> Option<Op> {
    let [Op::Amend(Amendment::Cancel), Op::Do(mill)] = ops else { return None };
    let miller = match replaced.by.as_ref()? {
        Noun::Select(selection) => Noun::Var(selection.var?),
        player => player.clone(),
    };
    let amount = mill.amount.clone()?;
    (replaced.verb == Verb::Mill && **mill == Event::new(Verb::Mill).by(miller).amount(amount.clone()))
        .then_some(Op::Amend(Amendment::Amount(amount)))
}

/// Rules 616.1b and 616.1c put changes of controller first, and then copies.
pub fn stage(ops: &[Op]) -> Stage {
    let special = ops.iter().map(|op| match op {
        Op::Amend(Amendment::How(Manner::ControlledBy(_))) => Stage::Control,
        Op::Amend(Amendment::Copy { .. }) => Stage::Copy,
Op::Install { rules, .. } if rules.iter().any(|rule| matches!(&rule.agenda, Agenda::Modify { parts, .. } if parts.iter().any(|part| matches!(part.change, Change::Copy { .. })))) => Stage::Copy,
        Op::Amend(Amendment::Prevent { .. } | Amendment::Shield { .. }) => Stage::Prevention,
        op => op.branches().map(|ops| stage(ops)).find(|&stage| stage != Stage::Other).unwrap_or(Stage::Other),
    });
    special.filter(|&stage| stage != Stage::Other).min().unwrap_or(Stage::Other)
}
