//! The last step of binding: variables that nothing reads go, the rest are numbered in order, and links are made.

use cardc_ir::{Ability, Amendment, Effect, Event, Form, Link, Noun, Selection, Trait, Var, Visitor, Walk};

use super::{Binder, Unbound, Variables};

impl Binder<'_> {
    pub(super) fn finish(mut self, form: &mut Form, needed: &[Link]) -> Option<Unbound> {
        self.offers.retain(|(link, _)| needed.contains(link));
        // A link to exiled cards keeps all of them, so it can't also stand for the one just exiled.
        if self.offers.iter().any(|&(link, var)| link == Link::Exiled && self.used.contains(var)) {
            self.fail(None, "the card that is exiled is spoken of both here and by another ability");
        }
        if self.loose_ends.iter().any(|vars| !vars.iter().any(|&var| self.used.contains(var))) {
            self.fail(None, "nothing says what becomes of some cards that are found");
        }
        let mut numbering = Numbering { used: self.used, links: &self.offers, numbered: Vec::new(), is_sound: true };
        if self.variables > 0 {
            form.walk(&mut numbering);
        }
        if !numbering.is_sound {
            self.fail(None, "it refers to something before that is known");
        }
        self.problem
    }
}

struct Numbering<'a> {
    used: Variables,
    links: &'a [(Link, Var)],
    /// The old variables, in the order of their new numbers.
    numbered: Vec<Var>,
    /// No variable is read before it is bound.
    is_sound: bool,
}

impl Numbering<'_> {
    fn renamed(&self, var: Var) -> Option<Var> {
        let link = self.links.iter().find_map(|&(link, own)| (own == var).then_some(Var::Linked(link)));
        link.or_else(|| self.numbered.iter().position(|&own| own == var).map(|index| Var::Local(index as u8 + 1)))
    }

    fn define(&mut self, var: Option<Var>) -> Option<Var> {
        let var = var?;
        if self.used.contains(var) && self.renamed(var).is_none() {
            self.numbered.push(var);
        }
        self.renamed(var)
    }
}

impl Visitor for Numbering<'_> {
    fn ability(&mut self, ability: &mut Ability) {
        if let Form::Keyword(keyword) = &mut ability.form {
            keyword.walk(self);
        }
    }

    fn effect(&mut self, effect: &mut Effect) {
        match effect {
            Effect::May { who, var, effects } => {
                who.walk(self);
                *var = self.define(*var);
                effects.walk(self);
            }
            Effect::Let(var, amount) => {
                amount.walk(self);
                *var = self.define(Some(*var)).unwrap_or(*var);
            }
            Effect::Choose(choice) => {
                let var = choice.var.take();
                choice.walk(self);
                choice.var = self.define(var);
            }
            Effect::Vote(vote) => {
                vote.what.walk(self);
                vote.var = self.define(vote.var);
            }
            Effect::Amend(Amendment::Prevent { amount, var } | Amendment::Shield { amount, var }) => {
                amount.walk(self);
                *var = self.define(*var);
            }
            _ => effect.walk_children(self),
        }
    }

    fn event(&mut self, event: &mut Event) {
        // A payment's cost may speak of who pays.
        let (var, mut by) = (event.var.take(), event.by.take());
        by.walk(self);
        event.walk_children(self);
        (event.var, event.by) = (self.define(var), by);
    }

    fn noun(&mut self, noun: &mut Noun) {
        noun.walk_children(self);
        // The selection was only there to carry a variable.
        if matches!(noun, Noun::Select(host) if host.var.is_none() && host.filter.0 == [Trait::Is(Noun::Host)]) {
            *noun = Noun::Host;
        }
    }

    fn selection(&mut self, selection: &mut Selection) {
        let var = selection.var.take();
        selection.walk_children(self);
        selection.var = self.define(var);
    }

    fn var(&mut self, var: &mut Var) {
        match (*var, self.renamed(*var)) {
            (Var::Linked(_), _) => {}
            (_, Some(renamed)) => *var = renamed,
            (_, None) => self.is_sound = false,
        }
    }
}
