//! Binding effects: in the order of the text, which "if", "unless", "instead" and "where" make differ from that of play.

use std::ops::Range;

use cardc_ir::{
    Ability, Amendment, Amount, Blueprint, Body, Condition, Duration, Effect, Event, Link, Manner, Noun, Options,
    Quantity, Static, Trait, Trigger, Var, Verb, Visitor, Walk, Zone,
};

use super::{
    Binder, Deed, Mood, Variables, X,
    branches::for_each_player,
    discourse::{Count, Entity, Want},
    loops::{all_at_once, moves_each},
};
use crate::{
    deferred::{Deferred, Sort, is_single},
    substitute::{as_x, substitute_x, with_keyword},
};

impl Binder<'_> {
    /// Gives the bound effects, and the variables that only a branch of the last one binds.
    pub(super) fn bind_effect(&mut self, mut effect: Effect) -> (Vec<Effect>, Variables) {
        let mut inside = Variables::default();
        match &mut effect {
            Effect::Do(event) => _ = self.instruction(event),
            Effect::Make { event, blueprint } => self.make(event, blueprint),
            Effect::Choose(choice) => {
                let var = self.choice(choice);
                // "Choose target creature" was done as the targets were chosen. Another ability may want a chosen player, though.
                if let Options::Among(among) = &choice.what
                    && choice.who == Noun::You
                    && !choice.at_random
                    && self.is_targets(among)
                    && (self.face.is_spell || self.choices.last() != Some(&(Link::Player, var)))
                {
                    self.offers.pop();
                    let chosen =
                        self.choices.pop().zip(if let Noun::Var(target) = among { Some(*target) } else { None });
                    self.choices.extend(chosen.map(|((link, _), target)| (link, target)));
                    return (Vec::new(), inside);
                }
            }
            Effect::Vote(vote) => {
                self.discourse.clause += 1;
                self.nested(&mut vote.what);
                let link = if matches!(vote.what, Options::Word(_)) { Link::Word } else { Link::Object };
                let var = *vote.var.insert(self.fresh());
                self.choices.push((link, var));
                self.did = None;
            }
            Effect::May { who, var, effects } => {
                let is_many = self.actor(who);
                self.everyone_is_asked(who);
                let own = *var.insert(self.fresh());
                let first = self.variables;
                self.block(effects);
                // To decline "any number" is to take none, and what counts them goes on all the same.
                let may_be_none = matches!(&effects[..], [Effect::Do(only)] if matches!(only.verb, Verb::Sacrifice | Verb::Discard)
                    && matches!(&only.what, Some(Noun::Select(some)) if some.quantity == Quantity::AtLeast(Amount::ZERO)));
                inside = if may_be_none { inside } else { self.since(first) };
                // The choice could be more than can be paid for, so taking the option isn't "doing" it.
                let is_priced_later = matches!(&effects[..], [Effect::Choose(_), Effect::Do(payment)] if matches!(payment.verb, Verb::Pay(_)));
                self.did = Some((own, is_many)).filter(|_| !is_priced_later);
                if matches!(effects.first(), Some(Effect::Do(first)) if first.verb == Verb::Search) {
                    self.searchers.push(Some(own));
                }
            }
            Effect::Either { who, branches, .. } => {
                let each = self.actor(who).then(|| who.clone());
                for branch in branches {
                    let first = self.discourse.entities.len();
                    self.block(branch);
                    self.discourse.close(first);
                }
                self.did = None;
                // Each player chooses for themselves.
                match each.map(|each| (self.several_players(&each), each)) {
                    Some((Some(var), of)) => {
                        *who = self.use_noun(Noun::Var(var));
                        return (vec![Effect::ForEach { of, effects: vec![effect] }], inside);
                    }
                    Some((None, _)) => self.fail(None, "several players would each have to choose"),
                    None => {}
                }
            }
            Effect::If { condition, then, otherwise } => {
                let phrase = if let Condition::Unbound(reference) = condition { self.phrase(reference) } else { None };
                match phrase {
                    Some((_, Deferred::Where(value), bytes)) => {
                        return (self.define_x(value.clone(), std::mem::take(then), bytes), inside);
                    }
                    Some((_, Deferred::Unless(who, cost), _)) => {
                        return (self.unless(who.clone(), cost.clone(), std::mem::take(then)), inside);
                    }
                    Some((_, Deferred::SameFor(keywords), bytes)) => {
                        self.block(then);
                        let copies = keywords
                            .iter()
                            .map(|&keyword| with_keyword(then.clone(), keyword))
                            .collect::<Option<Vec<_>>>();
                        if keywords
                            .iter()
                            .any(|keyword| ["hexproof", "landwalk", "protection"].contains(&keyword.as_str()))
                        {
                            self.fail(Some(bytes.clone()), "each variant of that keyword would be passed on by itself");
                        }
                        if copies.is_none() {
                            self.fail(Some(bytes), "the sentence before isn't about one plain keyword");
                        }
                        then.extend(copies.into_iter().flatten().flatten());
                        return (std::mem::take(then), inside);
                    }
                    Some((_, Deferred::Postponed, _)) => return (self.postponed(std::mem::take(then)), inside),
                    Some((_, Deferred::Instead(inner), bytes)) => {
                        *condition = inner.clone();
                        self.instead(condition, then, otherwise, bytes);
                    }
                    Some((_, Deferred::Trailing(_), _)) => {
                        let (first, first_deed) = (self.discourse.entities.len(), self.deeds.len());
                        self.block(then);
                        self.discourse.clause += 1;
                        self.before_products(first, |binder| condition.walk(binder));
                        self.deeds[first_deed..].iter_mut().for_each(|deed| deed.has_amount &= otherwise.is_empty());
                        self.block(otherwise);
                        let permits = |effect: &Effect| matches!(effect, Effect::Apply { effects, .. } if matches!(effects[..], [Static::Permit { .. }, ..]));
                        if then.iter().any(permits) {
                            self.fail(None, "the condition may be asked now, or whenever the permission is used");
                        }
                        return (vec![for_each_player(effect)], inside);
                    }
                    _ => inside = self.conditional(condition, then, otherwise),
                }
            }
            Effect::ForEach { of, effects } => {
                self.actor(of);
                let first_target = self.targets.len();
                self.for_each(of, effects);
                if self.discourse.entity(of).is_some_and(|each| each.sort.object) && moves_each(of, effects) {
                    self.fail(None, "they would leave one at a time, and not together");
                }
                if self.targets.len() > first_target {
                    self.one_target_each(of, effects, first_target);
                    return (std::mem::take(effects), inside);
                }
                if let Noun::Select(each) = of
                    && each.var.is_some_and(|var| !mentions(effects, var))
                    && !super::loops::counts_takers(each, effects)
                    && all_at_once(effects, Amount::Count(Noun::all(each.filter.0.clone())))
                {
                    return (std::mem::take(effects), inside);
                }
                if self.discourse.entity(of).is_some_and(|each| each.sort.object)
                    && super::loops::sacrifices_in_turn(effects)
                {
                    self.fail(None, "they would leave one at a time, and not together");
                }
            }
            Effect::Repeat { times, effects } => {
                times.walk(self);
                // "For each color among them, … that color": the rounds are only counted, and have no names.
                let (targets, links) = (self.targets.len(), self.needs.len());
                if !matches!(times, Amount::X) {
                    self.discourse.introduce(Entity::nameless(Sort::OBJECT), 0);
                }
                self.rounds(effects);
                if self.targets.len() > targets || self.needs.len() > links {
                    self.fail(None, "what is done for each one can't depend on which it is");
                }
                if all_at_once(effects, times.clone()) {
                    return (std::mem::take(effects), inside);
                }
            }
            Effect::Loop(effects) => {
                self.is_in_loop = true;
                self.rounds(effects);
                self.is_in_loop = false;
                // Each round had a result of its own.
                self.deeds.retain(|deed| {
                    !deed.way.as_ref().is_some_and(|way| matches!(way.verb, Verb::FlipCoin | Verb::Roll(_)))
                });
            }
            Effect::Again if self.is_in_loop => {}
            Effect::Again => self.fail(None, "it isn't clear what is repeated, or until when"),
            Effect::Let(_, amount) => amount.walk(self),
            Effect::Apply { until, effects } => {
                let first = self.discourse.entities.len();
                effects.walk(self);
                // "The next spell" isn't there yet for later sentences to speak of.
                if *until == Duration::OnceThisTurn {
                    self.discourse.close(first);
                }
                self.discourse.arguments.clear();
                self.nested(until);
                self.check_duration(until, effects);
                // A permission is used later, if at all: "if you do" can't ask about it now.
                if effects.iter().any(|statement| matches!(statement, Static::Permit { .. })) {
                    self.did = None;
                }
            }
            Effect::Later { when, until, body } => self.later(when, until, body),
            Effect::WhenSpent { when, body, .. } => self.later(when, &mut None, body),
            Effect::Reflexive(body) => self.body(body),
            Effect::Amend(Amendment::Prevent { amount, var } | Amendment::Shield { amount, var }) => {
                amount.walk(self);
                let var = *var.insert(self.fresh());
                self.deeds.push(Deed { way: Some(Verb::Damage.into()), var, has_amount: false, share: None });
            }
            Effect::Amend(Amendment::Divert { amount, to }) => {
                amount.walk(self);
                self.with(Mood::Pattern, Want::Victim, |binder| binder.bind_noun(to));
            }
            Effect::Amend(Amendment::Redirect(to)) => {
                // Damage is not redirected to where it was going.
                self.discourse.arguments = self.the_recipient.into_iter().collect();
                self.with(Mood::Pattern, Want::Victim, |binder| binder.bind_noun(to));
                self.discourse.arguments.clear();
            }
            Effect::Amend(amendment) => {
                self.nested(amendment);
                if let (Amendment::How(Manner::To(Zone::Exile)), Some(event)) = (&*amendment, self.the_event) {
                    self.offers.push((Link::Exiled, event));
                }
            }
        }
        (vec![effect], inside)
    }

    fn later(&mut self, when: &mut [Trigger], until: &mut Option<Duration>, body: &mut Body) {
        let (first, outer) = (self.discourse.entities.len(), (self.the_event, self.deeds.len(), self.did));
        self.triggers(when);
        until.walk(self);
        self.body(body);
        self.discourse.close(first);
        self.deeds.truncate(outer.1);
        (self.the_event, self.did) = (outer.0, outer.2);
    }

    /// A card that leaves exile is a new object, which no permission follows. Any other condition on several objects would
    /// have to end the effect for each of them apart.
    fn check_duration(&mut self, until: &mut Duration, statements: &mut [Static]) {
        // "You may cast a spell from among them this turn" is one spell.
        for statement in statements.iter_mut() {
            if let Static::Permit { event, once_each_turn } = statement
                && matches!(&event.what, Some(Noun::Select(spells)) if spells.quantity != Quantity::All && spells.quantity != Quantity::AtLeast(Amount::ZERO))
            {
                *once_each_turn = true;
                if *until != Duration::EndOfTurn
                    || !matches!(&event.what, Some(Noun::Select(spells)) if is_single(&spells.quantity))
                {
                    self.fail(None, "a permission can't count how often it was used");
                }
            }
        }
        if self.face.is_spell
            && self.the_event.is_none()
            && statements.iter().any(|statement| matches!(statement, Static::Change { what: Noun::This, .. }))
        {
            self.fail(None, "a spell can't change itself as it resolves");
        }
        // "That creature enters with …" is said of a spell, or else needs a duration.
        for statement in statements.iter().filter(|_| *until == Duration::Forever) {
            if let Static::Replace { event, .. } = statement
                && event.destination() == Some(Zone::Battlefield)
                && event
                    .what
                    .as_ref()
                    .and_then(|what| self.discourse.entity(what))
                    .is_none_or(|what| what.zone != Some(Zone::Stack))
            {
                self.fail(None, "it doesn't say which entry is meant");
            }
        }
        let is_for_each = |statement: &Static| matches!(statement, Static::Replace { event, .. } if matches!(&event.by, Some(Noun::Select(players)) if players.quantity == Quantity::All));
        if *until == Duration::Once && statements.iter().any(is_for_each) {
            self.fail(None, "it would have to apply once for each player");
        }
        let is_about_an_event = |statement: &Static| {
            matches!(statement, Static::Cant(event) if event.verb == Verb::Regenerate)
                || matches!(statement, Static::Must(_))
        };
        if *until == Duration::Forever && statements.iter().any(is_about_an_event) {
            self.fail(None, "it doesn't say for how long");
        }
        if matches!(until, Duration::EndOfNext { of: Some(Noun::Controller(_)), .. }) {
            self.fail(None, "whose turn ends it would change with the control of a permanent");
        }
        let Duration::While(Condition::Is(noun, filter)) = until else { return };
        let is_permitted = |statement: &Static| match statement {
            Static::Permit { event, .. } => event.what.as_ref() == Some(noun),
            _ => matches!(statement, Static::Set { of, parameter: cardc_ir::Parameter::Seen } if of == noun),
        };
        if filter.0 == [Trait::In(Zone::Exile)] && statements.iter().all(is_permitted) {
            *until = Duration::Forever;
        } else if self.discourse.entity(noun).is_some_and(|entity| entity.is_plural()) {
            self.fail(None, "the effect would last for a different time for each of several objects");
        }
    }

    /// Binds words that come after some effects in the text, but before them in play: what those make isn't there yet.
    fn before_products(&mut self, first: usize, bind: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.discourse.hidden, first..self.discourse.entities.len());
        bind(self);
        self.discourse.hidden = outer;
    }

    fn make(&mut self, event: &mut Event, blueprint: &mut Blueprint<Ability>) {
        let var = self.instruction(event);
        let named = match blueprint {
            Blueprint::Copy { of: Noun::Unbound(phrase), .. }
                if let Some((_, Deferred::That { kind, .. }, _)) = self.phrase(phrase) =>
            {
                Some(kind)
            }
            _ => None,
        };
        let want = if named.is_some() { Want::Given } else { Want::Anything };
        self.with(Mood::Nested, want, |binder| blueprint.walk_children(binder));
        // "That card" is what a permanent has become, and not what it last was.
        if let Blueprint::Copy { of, .. } = blueprint
            && named.is_some_and(|kind| kind.contains(&Trait::Card))
            && self.discourse.entity(of).is_some_and(|of| of.kind.usual_zone() == Some(Zone::Battlefield))
        {
            *of = Noun::all([Trait::Card, Trait::Is(of.clone())]);
        }
        let mut of_each = false;
        let mut is_many = event.amount.as_ref().is_some_and(|amount| *amount != Amount::ONE)
            || self.did.is_some_and(|(_, by_many)| by_many);
        let mut traits = vec![Trait::Token];
        match blueprint {
            Blueprint::Token(token) => {
                traits.extend(token.types.types.iter().copied().map(Trait::Type));
                traits.extend(token.types.subtypes.iter().copied().map(Trait::Subtype));
            }
            Blueprint::Copy { of, .. } => match self.discourse.entity(of).map(|of| of.count) {
                Some(Count::Several) => is_many = true,
                count => of_each = count == Some(Count::Either),
            },
            _ => {}
        }
        self.produced(var, &traits, if of_each && !is_many { Count::Either } else { Count::several_if(is_many) });
    }

    /// A delayed trigger that is written after its effects, which choose their targets now.
    fn postponed(&mut self, mut effects: Vec<Effect>) -> Vec<Effect> {
        if let [Effect::Later { when, body, .. }] = &mut effects[..] {
            let (before, deeds, did) = (self.discourse.entities.clone(), self.deeds.len(), self.did);
            self.block(&mut body.effects);
            when.iter_mut().for_each(|trigger| self.nested(trigger));
            self.discourse.close(before.len());
            self.discourse.entities.splice(..before.len(), before);
            self.deeds.truncate(deeds);
            self.did = did;
        }
        effects
    }

    /// "…, where X is …". One effect takes the amount in X's place, where it may differ for each object; several share
    /// it through a variable, since the first may change it.
    fn define_x(&mut self, mut value: Amount, mut effects: Vec<Effect>, bytes: Range<usize>) -> Vec<Effect> {
        let (first_entity, first_target, first_deed) =
            (self.discourse.entities.len(), self.targets.len(), self.deeds.len());
        let outer = std::mem::replace(&mut self.x, X::Itself);
        self.block(&mut effects);
        // "That number" and "this way" in the amount are about what came before X's first use.
        let first_use = effects.iter_mut().position(|effect| substitute_x(&mut effect.clone(), &Amount::X) > 0);
        let own_deeds = if first_use == Some(0) { self.deeds.split_off(first_deed) } else { Vec::new() };
        self.x = outer;
        let first_entity = if first_use == Some(0) {
            first_entity
        } else {
            self.discourse.entities.len() - usize::from(matches!(effects.last(), Some(Effect::Make { .. })))
        };
        self.before_products(first_entity, |binder| value.walk(binder));
        let value = as_x(value, &mut effects);
        self.deeds.extend(own_deeds);
        let var = self.fresh();
        self.x = X::Defined(var);
        let in_targets: usize =
            self.targets[first_target..].iter_mut().map(|target| substitute_x(target, &value)).sum();
        if count_uses(&mut effects) > 1 {
            self.used.insert(var);
            substitute_x(&mut effects, &Amount::Var(var));
        } else if substitute_x(&mut effects, &value) + in_targets == 0 {
            self.fail(Some(bytes), "the sentence has no X for this to define");
        }
        effects.insert(first_use.unwrap_or(0), Effect::Let(var, value));
        effects
    }
}

/// How many effects use X, those inside others included.
fn count_uses(effects: &mut [Effect]) -> usize {
    let uses = effects.iter_mut().map(|effect| match effect {
        Effect::If { then, otherwise, .. } => count_uses(then) + count_uses(otherwise),
        Effect::May { effects, .. } => count_uses(effects),
        effect => substitute_x(&mut effect.clone(), &Amount::X).min(1),
    });
    uses.sum()
}

pub(super) fn mentions(tree: &mut impl Walk, var: Var) -> bool {
    struct Search(Var, bool);
    impl Visitor for Search {
        fn var(&mut self, var: &mut Var) {
            self.1 |= *var == self.0;
        }
    }
    let mut search = Search(var, false);
    tree.walk(&mut search);
    search.1
}
