//! What a tree says about its variables.

use cardc_ir::{Ability, Amount, Condition, CostPart, Event, Noun, Selection, Trait, Var, Visitor, Walk};

/// Facts about one ability's own tree. The abilities that it grants are surveyed when they are lowered.
#[derive(Default)]
pub struct Survey {
    pub last_local: u8,
    pub has_unbound: bool,
}

impl Survey {
    pub fn of(tree: &mut impl Walk) -> Self {
        let mut survey = Self::default();
        tree.walk(&mut survey);
        survey
    }
}

impl Visitor for Survey {
    fn ability(&mut self, _: &mut Ability) {}

    fn var(&mut self, var: &mut Var) {
        if let Var::Local(number) = *var {
            self.last_local = self.last_local.max(number);
        }
    }

    fn amount(&mut self, amount: &mut Amount) {
        self.has_unbound |= matches!(amount, Amount::Unbound(_));
        amount.walk_children(self);
    }

    fn condition(&mut self, condition: &mut Condition) {
        self.has_unbound |= matches!(condition, Condition::Unbound(_));
        condition.walk_children(self);
    }

    fn cost_part(&mut self, part: &mut CostPart) {
        self.has_unbound |= matches!(part, CostPart::Unbound(_));
        part.walk_children(self);
    }

    fn noun(&mut self, noun: &mut Noun) {
        self.has_unbound |= matches!(noun, Noun::Unbound(_));
        noun.walk_children(self);
    }

    fn quality(&mut self, quality: &mut Trait) {
        self.has_unbound |= matches!(quality, Trait::Unbound(_));
        quality.walk_children(self);
    }
}

/// What a tree reads from its surroundings, and the variables that its selections and events bind.
#[derive(Default)]
pub struct Uses {
    pub bound: Vec<Var>,
    mentioned: Vec<Var>,
    /// It speaks of the candidate of a test that lies outside it.
    pub candidate: bool,
    pub defending_player: bool,
    /// It speaks of what only this ability knows: its X, or its host.
    pub own_context: bool,
}

impl Uses {
    pub fn of(tree: &mut impl Walk) -> Self {
        let mut uses = Self::default();
        tree.walk(&mut uses);
        uses
    }

    pub fn free(&self) -> impl Iterator<Item = Var> {
        self.mentioned.iter().copied().filter(|var| !self.bound.contains(var))
    }

    pub fn mentions(&self, var: Var) -> bool {
        self.mentioned.contains(&var)
    }
}

impl Visitor for Uses {
    fn ability(&mut self, _: &mut Ability) {}

    fn var(&mut self, var: &mut Var) {
        self.mentioned.push(*var);
    }

    fn amount(&mut self, amount: &mut Amount) {
        self.own_context |= *amount == Amount::X;
        amount.walk_children(self);
    }

    fn event(&mut self, event: &mut Event) {
        self.bound.extend(event.var);
        event.walk_children(self);
    }

    fn noun(&mut self, noun: &mut Noun) {
        self.own_context |= *noun == Noun::Host;
        self.candidate |= *noun == Noun::Candidate;
        self.defending_player |= *noun == Noun::DefendingPlayer;
        noun.walk_children(self);
    }

    fn quality(&mut self, quality: &mut Trait) {
        let outer = self.candidate;
        quality.walk_children(self);
        if matches!(quality, Trait::Such(_)) {
            self.candidate = outer;
        }
    }

    fn selection(&mut self, selection: &mut Selection) {
        self.bound.extend(selection.var);
        selection.walk_children(self);
    }
}

/// Puts a variable wherever the tree has this noun.
pub fn substitute(tree: &mut impl Walk, noun: &Noun, var: Var) {
    struct Substitution<'a>(&'a Noun, Var);
    impl Visitor for Substitution<'_> {
        fn ability(&mut self, _: &mut Ability) {}

        fn noun(&mut self, noun: &mut Noun) {
            if noun == self.0 { *noun = Noun::Var(self.1) } else { noun.walk_children(self) }
        }
    }
    tree.walk(&mut Substitution(noun, var));
}
