//! What an effect with a duration fixes as it resolves.
//!
//! Amounts are always fixed (608.2h). The affected objects are fixed only for a change of characteristics or control; any
//! other effect keeps a live filter (611.2c).

use cardc_ir::Target;
use std::{mem, sync::Arc};

use cardc_ir::{
    Ability, Amendment, Amount, Change, Comparison, Duration, Effect, Noun, Static, Trait, Var, Visitor, Walk,
    rules::{Op, Rule},
};

use crate::{Lowered, ability::Lowering, build::Binding, grants::is_player, statements::join_changes, variables::Uses};

impl Lowering<'_> {
    pub fn apply(&mut self, mut until: Duration, statements: Vec<Static>) -> Lowered<Vec<Op>> {
        let mut ops = Vec::new();
        if let Duration::StartOfNext { of, .. } | Duration::EndOfNext { of, .. } | Duration::DuringNext { of, .. } =
            &mut until
            && let Some(Noun::Controller(object)) = of
            && **object == Noun::Host
        {
            // "Its controller's next untap step" follows the permanent, whoever controls it by then.
            Fixing { lowering: self, ops: &mut ops, live: Vec::new() }.fix_objects(object);
        }
        let (mut rules, mut for_each) = (Vec::new(), Vec::new());
        for mut statement in join_changes(statements) {
            if self.holder == crate::ability::Holder::InstantOrSorcery
                && matches!(&mut statement, Static::Change { what: Noun::Select(_), changes } if changes.iter().any(|change| Uses::of(&mut change.clone()).defending_player))
            {
                return crate::refuse("a change to each attacker by its own defending player");
            }
            match self.split_by_object(&mut statement) {
                Some(of) => for_each.push(Op::ForEach { of, ops: self.apply(until.clone(), vec![statement])? }),
                // "The next spell you cast" is found as it is cast.
                None if until == Duration::OnceThisTurn && matches!(statement, Static::Change { .. }) => {
                    rules.extend(self.statements(vec![statement])?);
                }
                None => {
                    let live = bound_by_pattern(&mut statement);
                    statement.walk(&mut Fixing { lowering: self, ops: &mut ops, live });
                    rules.extend(self.statements(vec![statement])?);
                }
            }
        }
        ops.append(&mut for_each);
        if !rules.is_empty() {
            ops.push(install(until, rules));
        }
        Ok(ops)
    }

    /// "With mana value up to the number of creatures tapped this way" stays what it was, though a target is checked again.
    pub fn fix_outcome_counts(&mut self, targets: &mut Vec<Target>) -> Vec<Op> {
        struct Counts<'l, 'a>(Fixing<'l, 'a>);
        impl Visitor for Counts<'_, '_> {
            fn amount(&mut self, amount: &mut Amount) {
                let is_outcome = |quality: &Trait| matches!(quality, Trait::Is(Noun::Var(Var::Local(_))));
                match amount {
                    Amount::Count(Noun::Select(some)) if some.filter.0.iter().any(is_outcome) => self.0.amount(amount),
                    _ => amount.walk_children(self),
                }
            }
        }
        let (mut ops, live) = (Vec::new(), Uses::of(targets).bound);
        targets.walk(&mut Counts(Fixing { lowering: self, ops: &mut ops, live }));
        ops
    }

    /// Some statements are one effect for each of their objects. Gives those objects, and leaves a statement about one.
    fn split_by_object(&mut self, statement: &mut Static) -> Option<Noun> {
        match statement {
            // "Double the power of each creature" changes each by an amount of its own.
            Static::Change { what, changes } => {
                let Noun::Select(selection) = what else { return None };
                let each = selection.var.filter(|&each| Uses::of(changes).mentions(each))?;
                Some(mem::replace(what, Noun::Var(each)))
            }
            // "Prevent the next 1 damage that would be dealt to each creature" makes a shield for each (615.11).
            Static::Replace { event, effects }
                if matches!(effects[..], [Effect::Amend(Amendment::Shield { .. }), ..]) =>
            {
                let recipients = event.to.as_mut().filter(|to| {
                    matches!(to, Noun::And(_))
                        || matches!(to, Noun::Select(each) if each.quantity == cardc_ir::Quantity::All && !includes_you(&each.filter))
                })?;
                let each = self.fresh();
                Some(Noun::all([Trait::Is(mem::replace(recipients, Noun::Var(each)))]).binding(each))
            }
            _ => None,
        }
    }
}

pub fn install(until: Duration, rules: impl IntoIterator<Item = Rule>) -> Op {
    Op::Install { until, once: false, rules: rules.into_iter().map(Arc::new).collect() }
}

fn compares_with_attacker(block: &cardc_ir::Event) -> bool {
    let (Some(Noun::Select(blockers)), Some(attacker)) = (&block.by, &block.what) else { return false };
    blockers.filter.0.iter().any(|quality| matches!(quality, Trait::Has(_, Comparison::Above(Amount::Of(_, of)) | Comparison::Below(Amount::Of(_, of))) if of == attacker))
}

/// "You and/or permanents you control" share one shield.
fn includes_you(filter: &cardc_ir::Filter) -> bool {
    filter.0.iter().any(
        |quality| matches!(quality, Trait::Or(kinds) if kinds.iter().any(|kind| kind.contains(&Trait::Is(Noun::You)))),
    )
}

/// The variables that get their values only when the rule is applied.
fn bound_by_pattern(statement: &mut Static) -> Vec<Var> {
    if matches!(statement, Static::Change { .. }) { Vec::new() } else { Uses::of(statement).bound }
}

/// Moves what must be fixed out of a statement, into ops that run before it is installed.
struct Fixing<'l, 'a> {
    lowering: &'l mut Lowering<'a>,
    ops: &'l mut Vec<Op>,
    live: Vec<Var>,
}

impl Fixing<'_, '_> {
    fn is_known_now(&self, tree: &mut impl Walk) -> bool {
        let uses = Uses::of(tree);
        !uses.candidate && !uses.free().any(|var| self.live.contains(&var))
    }

    fn fix_objects(&mut self, noun: &mut Noun) {
        if matches!(noun, Noun::This | Noun::You | Noun::Var(Var::Local(_))) {
            return;
        }
        let var = self.lowering.fresh();
        if is_player(noun) {
            self.lowering.players.push(var);
        }
        self.ops.push(Op::Capture(var, mem::replace(noun, Noun::Var(var))));
    }
}

impl Visitor for Fixing<'_, '_> {
    fn ability(&mut self, _: &mut Ability) {}

    fn statement(&mut self, statement: &mut Static) {
        match statement {
            Static::Change { what, changes } => {
                match what {
                    Noun::And(parts) if parts.iter().any(is_player) => {
                        parts.iter_mut().for_each(|part| self.fix_objects(part));
                    }
                    what => self.fix_objects(what),
                }
                for change in changes {
                    if let Change::Copy { of: noun, .. } | Change::Control(noun) | Change::GainActivatedOf(noun) =
                        change
                    {
                        self.fix_objects(noun);
                    }
                    change.walk(self);
                }
            }
            // "Can't be blocked by creatures with greater power" compares as blockers are declared.
            Static::Cant(event) if event.verb == cardc_ir::Verb::Block && compares_with_attacker(event) => {
                event.what.walk(self)
            }
            // The condition is tested anew each time.
            Static::While { effects, .. } => effects.walk(self),
            statement => statement.walk_children(self),
        }
    }

    /// A replacement effect works out its own amounts when it applies, but for the size of a shield (615.7).
    fn effect(&mut self, effect: &mut Effect) {
        match effect {
            Effect::Amend(Amendment::Shield { amount, .. }) => self.amount(amount),
            Effect::Amend(Amendment::Divert { amount, to }) => {
                self.amount(amount);
                self.noun(to);
            }
            Effect::Amend(Amendment::Redirect(noun)) => self.noun(noun),
            _ => {}
        }
    }

    fn amount(&mut self, amount: &mut Amount) {
        if matches!(amount, Amount::Number(_) | Amount::Var(Var::Local(_)) | Amount::All | Amount::Any) {
            return;
        }
        let fixed_already = self.ops.iter().find_map(|op| match op {
            Op::Let(var, fixed) if fixed == amount => Some(*var),
            _ => None,
        });
        if let Some(var) = fixed_already {
            *amount = Amount::Var(var);
        } else if self.is_known_now(amount) {
            let var = self.lowering.fresh();
            self.ops.push(Op::Let(var, mem::replace(amount, Amount::Var(var))));
        } else {
            amount.walk_children(self);
        }
    }

    /// "From the top of your library" is whichever card is there.
    fn quality(&mut self, quality: &mut Trait) {
        if !matches!(quality, Trait::Is(Noun::Top { of, .. }) if **of == Noun::You) {
            quality.walk_children(self);
        }
    }

    fn noun(&mut self, noun: &mut Noun) {
        let names_particular_ones = matches!(
            noun,
            Noun::Host
                | Noun::ActivePlayer
                | Noun::DefendingPlayer
                | Noun::Controller(_)
                | Noun::Owner(_)
                | Noun::Top { .. }
        );
        if names_particular_ones && self.is_known_now(noun) { self.fix_objects(noun) } else { noun.walk_children(self) }
    }
}
