//! Binding static statements and continuous changes.

use cardc_ir::{
    Ability, Amendment, Change, Condition, Effect, Event, Filter, Form, Link, Manner, Noun, Quantity, Static, Trait,
    Verb, Visitor, Walk, Zone,
};

use super::{Binder, Mood, X, discourse::Want};

/// To put counters on a permanent as it enters is to have it enter with them (122.6).
struct CountersOnEntering;

impl Visitor for CountersOnEntering {
    fn ability(&mut self, _: &mut Ability) {}

    fn effect(&mut self, effect: &mut Effect) {
        match effect {
            Effect::Do(event) => {
                if let Event {
                    verb: Verb::PutCounters(Some(kind)), what: Some(Noun::This), amount: Some(amount), ..
                } = &**event
                {
                    *effect = Effect::Amend(Amendment::How(Manner::WithCounters(*kind, amount.clone())));
                }
            }
            Effect::Later { .. } | Effect::Reflexive(_) => {}
            _ => effect.walk_children(self),
        }
    }
}

impl Binder<'_> {
    pub(super) fn bind_statement(&mut self, statement: &mut Static) {
        let first = self.discourse.entities.len();
        match statement {
            Static::Change { what, changes } => return self.change(what, changes),
            Static::While { condition: condition @ Condition::Unbound(_), effects } => {
                effects.walk(self);
                // What the statements selected is not there yet when the condition is asked.
                self.discourse.close(first);
                condition.walk(self);
                return self.test_each(statement);
            }
            Static::While { condition, effects } => {
                // Its own entry knows the spell's X (107.3m).
                let is_entry = matches!(&effects[..], [Static::Replace { event, .. }] if event.destination() == Some(Zone::Battlefield));
                let outer = self.x;
                if self.face.has_x && is_entry {
                    self.x = X::Itself;
                }
                condition.walk(self);
                self.x = outer;
                return effects.walk(self);
            }
            Static::Replace { event, effects } => {
                let (var, outer) = (self.fresh(), (self.the_event, self.x, self.deeds.len()));
                self.pattern(event, var);
                self.expect(event, var);
                if self.face.has_x && event.what == Some(Noun::This) {
                    self.x = X::Itself;
                }
                let outside = std::mem::take(&mut self.replaced);
                self.block(effects);
                self.replaced = outside;
                let is_one_token = event.verb == Verb::Create
                    && matches!(&event.what, Some(Noun::Select(tokens)) if tokens.quantity == Quantity::One);
                if is_one_token && effects.contains(&Effect::Amend(Amendment::Cancel)) {
                    self.fail(None, "tokens that are made together can't be replaced one by one");
                }
                if event.destination() == Some(Zone::Battlefield) && event.what == Some(Noun::This) {
                    effects.walk(&mut CountersOnEntering);
                }
                (self.the_event, self.x) = (outer.0, outer.1);
                self.deeds.truncate(outer.2);
            }
            Static::AdditionalCost { cost, .. } => {
                self.x = X::Itself;
                let first_deed = self.deeds.len();
                cost.walk(self);
                self.offers.retain(|&(link, _)| link != Link::Exiled || !self.face.is_spell);
                let paid = self.deeds[first_deed..].iter().filter(|deed| deed.way != Some(Verb::PayLife.into()));
                self.offers.extend(paid.map(|deed| (Link::Paid, deed.var)));
                self.deeds.truncate(first_deed);
            }
            Static::Cant(event)
            | Static::Must(event)
            | Static::Limit { event, .. }
            | Static::Permit { event, .. }
            | Static::AsThough { event, .. } => {
                self.roles(event, Mood::Pattern);
            }
            Static::Toll { event, cost } | Static::AlternativeCost { event, cost } => {
                self.roles(event, Mood::Pattern);
                self.discourse.clause += 1;
                cost.walk(self);
            }
            Static::AdjustCost { event, by } => {
                self.roles(event, Mood::Pattern);
                self.nested(by);
            }
            Static::Set { of, parameter } => {
                self.discourse.clause += 1;
                self.with(Mood::Pattern, Want::Permanent, |binder| binder.bind_noun(of));
                self.nested(parameter);
            }
        }
        self.discourse.close(first);
    }

    /// "Each land gets +2/+2 as long as it's a creature" is a test of each land.
    fn test_each(&mut self, statement: &mut Static) {
        let Static::While { condition, effects } = statement else { return };
        let (test, is_negated) =
            if let Condition::Not(inner) = condition { (&**inner, true) } else { (&*condition, false) };
        let Condition::Is(Noun::Select(each), test) = test else { return };
        match &mut effects[..] {
            [Static::Change { what: Noun::Select(same), .. }] if same.filter == each.filter && !is_negated => {
                same.filter = Filter::new([each.filter.0.clone(), test.0.clone()].concat());
                *statement = effects.remove(0);
            }
            _ if each.quantity == Quantity::All => {
                self.fail(None, "the condition would have to be asked of each of them")
            }
            _ => {}
        }
    }

    fn change(&mut self, what: &mut Noun, changes: &mut Vec<Change<Ability>>) {
        self.discourse.clause += 1;
        let is_for_cards = |change: &Change<_>| matches!(change, Change::Gain(Ability { form: Form::Keyword(keyword), .. }) if keyword.cost.is_some() || keyword.name == "suspend");
        let want = if changes.iter().any(is_for_cards) { Want::Anything } else { Want::Permanent };
        // "Each player gains control of all permanents they own" starts with the player.
        let controller = if let [Change::Control(controller)] = &mut changes[..] { Some(controller) } else { None };
        let is_control = controller
            .map(|controller| self.with(Mood::Nested, Want::Anything, |binder| binder.bind_noun(controller)))
            .is_some();
        if let [Change::Control(Noun::Select(players))] = &changes[..]
            && players.quantity == Quantity::All
            && players.filter.0.len() == 1
        {
            self.fail(None, "several players would each gain control of their own part");
        }
        self.with(Mood::Instruction, want, |binder| binder.bind_noun(what));
        for change in changes.iter_mut().filter(|_| !is_control) {
            match change {
                // Nothing becomes a copy of itself.
                Change::Copy { of: of @ Noun::Unbound(_), except } => {
                    self.discourse.arguments = self.discourse.find(what).into_iter().collect();
                    self.with(Mood::Pattern, Want::Given, |binder| binder.bind_noun(of));
                    self.discourse.arguments.clear();
                    self.nested(except);
                }
                change => self.nested(change),
            }
        }

        // After "becomes a creature", it is "that creature".
        let Some(entity) = self.discourse.entity(what) else { return };
        for change in changes {
            if let Change::AddTypes(types) | Change::SetTypes(types) = change {
                let subtypes = types.subtypes.iter().copied().map(Trait::Subtype);
                entity.kind.add(&types.types.iter().copied().map(Trait::Type).chain(subtypes).collect::<Vec<_>>());
            }
        }
    }
}
