//! Using a definition: its holes are filled with trees, and its variables are moved clear of the user's.

use cardc_ir::{Ability, Amount, Cost, CostPart, Filter, Name, Noun, Trait, Var, Visitor, Walk};

use crate::{Lowered, Refusal, ability::Lowering, refuse, variables::Survey};

/// What a keyword or an action was given. It keeps count of what was read, so that no argument is dropped.
pub struct Arguments {
    pub name: Name,
    amount: Argument<Amount>,
    cost: Argument<Cost>,
    quality: Argument<Filter>,
    permanent: Argument<Noun>,
}

struct Argument<T> {
    value: Option<T>,
    was_read: bool,
}

impl<T: Clone> Argument<T> {
    fn new(value: Option<T>) -> Self {
        Self { value, was_read: false }
    }

    fn read(&mut self) -> Option<T> {
        self.was_read = true;
        self.value.clone()
    }

    fn is_dropped(&self) -> bool {
        self.value.is_some() && !self.was_read
    }
}

impl Arguments {
    pub fn new(
        name: Name,
        amount: Option<Amount>,
        cost: Option<Cost>,
        quality: Option<Filter>,
        permanent: Option<Noun>,
    ) -> Self {
        let (amount, cost) = (Argument::new(amount), Argument::new(cost));
        Self { name, amount, cost, quality: Argument::new(quality), permanent: Argument::new(permanent) }
    }

    pub fn any_amount(&mut self) -> Option<Amount> {
        self.amount.read()
    }

    pub fn any_cost(&mut self) -> Option<Cost> {
        self.cost.read()
    }

    pub fn any_quality(&mut self) -> Option<Filter> {
        self.quality.read()
    }

    pub fn any_permanent(&mut self) -> Option<Noun> {
        self.permanent.read()
    }

    pub fn amount(&mut self) -> Lowered<Amount> {
        self.any_amount().ok_or_else(|| self.without("a number"))
    }

    pub fn cost(&mut self) -> Lowered<Cost> {
        self.any_cost().ok_or_else(|| self.without("a cost"))
    }

    pub fn quality(&mut self) -> Lowered<Filter> {
        self.any_quality().ok_or_else(|| self.without("a quality"))
    }

    pub fn permanent(&mut self) -> Lowered<Noun> {
        self.any_permanent().ok_or_else(|| self.without("a permanent"))
    }

    fn without(&self, argument: &str) -> Refusal {
        Refusal(format!("{} without {argument}", self.name))
    }

    /// Refuses an argument that nothing has read.
    pub fn finish(&self) -> Lowered<()> {
        let arguments = [
            (self.amount.is_dropped(), "a number"),
            (self.cost.is_dropped(), "a cost"),
            (self.quality.is_dropped(), "a quality"),
            (self.permanent.is_dropped(), "a permanent"),
        ];
        match arguments.into_iter().find(|(is_dropped, _)| *is_dropped) {
            Some((_, argument)) => refuse(format!("{} with {argument}", self.name)),
            None => Ok(()),
        }
    }
}

impl Lowering<'_> {
    /// Makes the tree of a definition a part of the ability that is being lowered.
    pub fn instantiate<T: Walk>(&mut self, mut tree: T, arguments: &mut Arguments) -> Lowered<T> {
        let offset = self.reserve(Survey::of(&mut tree).last_local);
        let mut filling = Filling { arguments, offset };
        tree.walk(&mut filling);
        if Survey::of(&mut tree).has_unbound { Err(arguments.without("an argument")) } else { Ok(tree) }
    }
}

struct Filling<'a> {
    arguments: &'a mut Arguments,
    offset: u8,
}

impl Visitor for Filling<'_> {
    fn ability(&mut self, granted: &mut Ability) {
        granted.walk_children(&mut Filling { arguments: self.arguments, offset: 0 });
    }

    fn var(&mut self, var: &mut Var) {
        if let Var::Local(number) = var {
            *number = number.saturating_add(self.offset);
        }
    }

    fn amount(&mut self, amount: &mut Amount) {
        if !matches!(amount, Amount::Unbound(_)) {
            amount.walk_children(self);
        } else if let Some(argument) = self.arguments.any_amount() {
            *amount = argument;
        }
    }

    fn noun(&mut self, noun: &mut Noun) {
        if !matches!(noun, Noun::Unbound(_)) {
            noun.walk_children(self);
        } else if let Some(argument) = self.arguments.any_permanent() {
            *noun = argument;
        }
    }

    fn cost(&mut self, cost: &mut Cost) {
        cost.walk_children(self);
        if let Some(hole) = cost.0.iter().position(|part| matches!(part, CostPart::Unbound(_)))
            && let Some(argument) = self.arguments.any_cost()
        {
            cost.0.splice(hole..=hole, argument.0);
        }
    }

    fn filter(&mut self, filter: &mut Filter) {
        filter.walk_children(self);
        if let Some(hole) = filter.0.iter().position(|quality| matches!(quality, Trait::Unbound(_)))
            && let Some(argument) = self.arguments.any_quality()
        {
            filter.0.splice(hole..=hole, argument.0);
            filter.sort();
        }
    }
}
