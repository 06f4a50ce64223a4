//! Binding what happens only sometimes: "if", "otherwise", "instead" and "unless".

use std::ops::Range;

use cardc_ir::{
    Amount, Condition, Cost, CostPart, Effect, Event, Filter, Manner, Noun, Quantity, Trait, Var, Verb, Visitor, Walk,
    Zone,
};

use super::{Binder, Variables, discourse::Entity, effects::mentions};
use crate::deferred::{Deferred, Sort};

impl Binder<'_> {
    pub(super) fn conditional(
        &mut self,
        condition: &mut Condition,
        then: &mut Vec<Effect>,
        otherwise: &mut Vec<Effect>,
    ) -> Variables {
        // The rows of a table exclude each other, as branches do.
        let is_row = self.is_row(condition);
        self.discourse.clause += 1;
        condition.walk(self);
        let (first, first_target, did, mentions) =
            (self.variables, self.targets.len(), self.did, self.discourse.mentions.len());
        let first_deed = self.deeds.len();
        let before = (is_row || !otherwise.is_empty()).then(|| self.discourse.entities.clone());
        self.block(then);
        self.target_only_if(first_target, condition);
        let is_about_doing = matches!(condition, Condition::Did(_))
            || matches!(condition, Condition::Not(inner) if matches!(**inner, Condition::Did(_)));
        if is_about_doing && !matches!(then.last(), Some(Effect::May { .. })) {
            self.did = did;
        }
        let Some(before) = before else {
            // "If you do, tap target creature. It doesn't untap …" needs the payment too.
            let mut inside = self.since(first);
            let targets = self.targets[first_target..].iter().filter_map(|target| target.selection.var);
            targets.filter(|_| is_about_doing).for_each(|var| inside.insert(var));
            return inside;
        };
        let (entities, known) = (&self.discourse.entities, before.len());
        let mut later = self.discourse.mentions.split_off(mentions);
        later.retain(|mention| entities[mention.entity].is_target());
        self.discourse.mentions.extend(later);
        self.discourse.entities.splice(..known, before);
        // "That much" can't be what only the other branch did.
        self.deeds[first_deed..].iter_mut().for_each(|deed| deed.has_amount = false);
        self.block(otherwise);
        self.discourse.close(known);
        Variables::default()
    }

    fn is_row(&self, condition: &Condition) -> bool {
        let Condition::And(tests) = condition else { return false };
        matches!(tests.first(), Some(Condition::Compare(Amount::Unbound(result), _))
            if matches!(self.phrase(result), Some((_, Deferred::ThisWay(way), _)) if way.verb == Verb::Roll(None)))
    }

    /// A part of a spell that needs an optional cost has its targets only if that is paid (601.2c). Says whether it is one.
    fn target_only_if(&mut self, first: usize, condition: &Condition) -> bool {
        fn is_about_costs(condition: &Condition) -> bool {
            match condition {
                Condition::Not(inner) => is_about_costs(inner),
                Condition::Is(Noun::This, Filter(traits)) => matches!(traits[..], [Trait::CastWith(_)]),
                _ => false,
            }
        }
        let is_known_early = self.face.is_spell && is_about_costs(condition);
        self.targets[first..]
            .iter_mut()
            .filter(|_| is_known_early)
            .for_each(|target| target.only_if = Some(condition.clone()));
        is_known_early
    }

    pub(super) fn instead(
        &mut self,
        condition: &mut Condition,
        then: &mut Vec<Effect>,
        otherwise: &mut Vec<Effect>,
        bytes: Range<usize>,
    ) {
        let (first, first_target, first_deed) = (self.discourse.entities.len(), self.targets.len(), self.deeds.len());
        let (before, first_var) = (self.discourse.entities.clone(), self.variables);
        self.block(otherwise);
        let (old_vars, old_entities) = (first_var + 1..=self.variables, first..self.discourse.entities.len());
        // What is replaced never happened: its objects are where they were.
        self.deeds.truncate(first_deed);
        self.discourse.entities.splice(..first, before);
        for entity in &mut self.discourse.entities[first..] {
            (entity.zone, entity.is_placed) = (entity.kind.usual_zone(), false);
        }
        self.discourse.clause += 1;
        condition.walk(self);
        let own_targets = self.targets.len();
        let outer = std::mem::replace(&mut self.replaced, first..self.discourse.entities.len());
        if let [Effect::Do(damage)] = &otherwise[..]
            && damage.verb == Verb::Damage
        {
            self.replaced_amount.clone_from(&damage.amount);
        }
        let new_vars = self.variables;
        self.block(then);
        (self.replaced, self.replaced_amount) = (outer, None);
        if self.targets.len() == first_target
            && are_variants(then, otherwise)
            && old_vars.len() == usize::from(self.variables - new_vars)
        {
            return self.join_variants(otherwise, old_vars.zip(new_vars + 1..).collect(), old_entities);
        }
        // "You may … instead": what is declined replaces nothing, unless it only offers more to choose from.
        let offers_more = self.targets.is_empty() && matches!(otherwise[..], [Effect::May { .. }]);
        if let ([Effect::May { var: Some(var), .. }], false) = (&then[..], offers_more) {
            let var = *var;
            self.used.insert(var);
            then.push(Effect::If {
                condition: Condition::Did(var).negated(),
                then: otherwise.clone(),
                otherwise: Vec::new(),
            });
        }
        if then.is_empty() {
            self.fail(Some(bytes.clone()), "later words would be about one target or the other");
        }
        if self.targets.len() > own_targets {
            let is_known_early = self.target_only_if(first_target, &condition.clone().negated())
                && self.target_only_if(own_targets, condition);
            let mut replaced = self.targets[first_target..own_targets].iter().filter_map(|target| target.selection.var);
            if !is_known_early || replaced.any(|var| mentions(then, var)) {
                self.fail(Some(bytes), "whether these targets are needed isn't known as the spell is cast");
            }
        }
        self.discourse.close(first);
        self.deeds.truncate(first_deed);
        self.did = None;
    }

    /// Later sentences speak of whichever of two variants happened, so both bind the same variables.
    fn join_variants(&mut self, replaced: &mut Vec<Effect>, renamed: Vec<(u8, u8)>, entities: Range<usize>) {
        struct Renaming(Vec<(u8, u8)>);
        impl Visitor for Renaming {
            fn var(&mut self, var: &mut Var) {
                *var =
                    self.0.iter().find(|(old, _)| Var::Local(*old) == *var).map_or(*var, |&(_, new)| Var::Local(new));
            }
        }
        let is_old = |var: &Var| renamed.iter().any(|(old, _)| Var::Local(*old) == *var);
        self.offers.retain(|(_, var)| !is_old(var));
        self.loose_ends.retain(|vars| !vars.iter().any(is_old));
        self.discourse.mentions.retain(|mention| !entities.contains(&mention.entity));
        self.discourse.entities[entities].fill(Entity::nameless(Sort::OBJECT));
        replaced.walk(&mut Renaming(renamed));
        self.did = None;
    }

    /// "[Effects] unless [who] pays" is "[who] may pay. If they don't, [effects]" (118.12a).
    pub(super) fn unless(&mut self, mut who: Noun, mut cost: Cost, mut effects: Vec<Effect>) -> Vec<Effect> {
        self.block(&mut effects);
        self.actor(&mut who);
        self.everyone_is_asked(&mut who);
        let (mentions, var) = (self.discourse.mentions.len(), self.fresh());
        self.cost(&mut cost);
        self.discourse.mentions.truncate(mentions);
        self.used.insert(var);
        self.did = Some((var, false));
        let payer = match &who {
            Noun::Select(players) => players.var.map_or(Noun::You, |var| self.use_noun(Noun::Var(var))),
            who => who.clone(),
        };
        let each = each_player(&mut effects, |var| who == Noun::Var(var));
        if let Some(joint) = each.as_ref().and_then(|each| all_pay_at_once(each, &cost, var, &effects)) {
            return joint;
        }
        if each.is_some() && super::loops::sacrifices_in_turn(&mut cost) {
            self.fail(None, "they would leave one at a time, and not together");
        }
        let pay = Effect::May { who, var: Some(var), effects: vec![Event::new(Verb::Pay(cost)).by(payer).into()] };
        let effects =
            vec![pay, Effect::If { condition: Condition::Did(var).negated(), then: effects, otherwise: Vec::new() }];
        match each {
            Some(of) => vec![Effect::ForEach { of, effects }],
            None => effects,
        }
    }
}

/// Whether they make the same tokens, or are one instruction of yours about cards, with another number or description.
fn are_variants(new: &[Effect], old: &[Effect]) -> bool {
    let (new, old) = match (new, old) {
        ([Effect::Make { blueprint: new, .. }], [Effect::Make { blueprint: old, .. }]) => return new == old,
        ([Effect::Do(new)], [Effect::Do(old)]) => (new, old),
        _ => return false,
    };
    let is_about_cards = match &new.what {
        Some(Noun::Select(cards)) => {
            cards.quantity != Quantity::All && (new.verb == Verb::Search || new.destination() == Some(Zone::Hand))
        }
        what => matches!(what, Some(Noun::Top { .. })),
    };
    is_about_cards && new.by == Some(Noun::You) && (&new.verb, &new.by, &new.how) == (&old.verb, &old.by, &old.how)
}

/// "Each player loses 2 life unless they discard a card": all decide, all pay, and then all the others suffer (101.4).
fn all_pay_at_once(players: &Noun, cost: &Cost, payers: Var, effects: &[Effect]) -> Option<Vec<Effect>> {
    let (Noun::Select(selection), [Effect::Do(penalty)]) = (players, effects) else { return None };
    let payment = match &cost.0[..] {
        [CostPart::Do(payment)] if matches!(payment.verb, Verb::Sacrifice | Verb::Discard) => (**payment).clone(),
        _ if penalty.verb == Verb::Sacrifice => Event::new(Verb::Pay(cost.clone())),
        _ => return None,
    };
    let (each, mut penalty) = (selection.var?, penalty.clone());
    let victim = [&mut penalty.by, &mut penalty.to].into_iter().flatten().find(|role| **role == Noun::Var(each))?;
    *victim = Noun::all([selection.filter.0.clone(), vec![Trait::Is(Noun::Var(payers)).negated()]].concat());
    if mentions(&mut *penalty, each) {
        let Some(Noun::Select(victims)) = penalty.by.as_mut().filter(|_| penalty.verb == Verb::Sacrifice) else {
            return None;
        };
        victims.var = Some(each);
    }
    let pay = vec![payment.by(Noun::Var(each)).into()];
    Some(vec![Effect::May { who: players.clone(), var: Some(payers), effects: pay }, Effect::Do(penalty)])
}

/// Takes "each opponent" out of the first effect, if what goes with the effects is about each of them too.
fn each_player(effects: &mut [Effect], mut is_needed: impl FnMut(Var) -> bool) -> Option<Noun> {
    let Some(Effect::Do(event)) = effects.first_mut() else { return None };
    [&mut event.by, &mut event.to].into_iter().flatten().find_map(|role| {
        let Noun::Select(players) = role else { return None };
        let is_each = players.quantity == Quantity::All && Sort::of_filter(&players.filter) == Sort::PLAYER;
        let var = players.var.filter(|&var| is_each && is_needed(var))?;
        Some(std::mem::replace(role, Noun::Var(var)))
    })
}

/// "Each player draws a card if they control an Island" asks for each.
pub(super) fn for_each_player(mut effect: Effect) -> Effect {
    let Effect::If { condition, then, .. } = &mut effect else { return effect };
    match each_player(then, |var| mentions(condition, var)) {
        Some(of) => Effect::ForEach { of, effects: vec![effect] },
        None => effect,
    }
}

/// What "if you do" asks about is a cost, of which no part is paid unless all is (118.12): "sacrifice two lands", "you may pay {2}
/// and discard a card".
pub(super) fn as_one_payment(effect: &mut Effect, asked: Var) {
    let parts = |effect: &Effect| match effect {
        Effect::Do(event) if event.by == Some(Noun::You) => match &event.verb {
            Verb::Pay(cost) => Some(cost.0.clone()),
            Verb::Move if event.destination() != Some(Zone::Exile) => None,
            Verb::Action(name) if *name != "collect evidence" => None,
            Verb::Sacrifice | Verb::Discard | Verb::Move | Verb::Action(_) => {
                Some(vec![CostPart::Do(Box::new(Event { by: None, ..(**event).clone() }))])
            }
            _ => None,
        },
        _ => None,
    };
    let pay = |parts| Event::new(Verb::Pay(Cost(parts))).by(Noun::You);
    match effect {
        Effect::Do(deed) if deed.var == Some(asked) && deed.by == Some(Noun::You) => {
            let is_payment = deed.verb == Verb::Sacrifice || deed.how == [Manner::To(Zone::Exile)];
            if is_payment
                && matches!(&deed.what, Some(Noun::Select(some)) if matches!(some.quantity, Quantity::Exactly(_)))
            {
                let part = CostPart::Do(Box::new(Event { by: None, var: None, ..(**deed).clone() }));
                **deed = Event { var: Some(asked), ..pay(vec![part]) };
            }
        }
        Effect::May { var, effects, .. } if *var == Some(asked) && effects.len() > 1 => {
            let has_payment = effects.iter().any(
                |effect| matches!(effect, Effect::Do(event) if matches!(event.verb, Verb::Pay(_) | Verb::Action(_))),
            );
            if let Some(all) = effects.iter().map(parts).collect::<Option<Vec<_>>>().filter(|_| has_payment) {
                *effects = vec![pay(all.concat()).into()];
            }
        }
        _ => {}
    }
}
