//! Putting what "where X is" says in the place of X.

use cardc_ir::{Ability, Amount, Cost, CostPart, Form, ManaSymbol, Visitor, Walk};

/// Replaces X in a tree, but not in the abilities that it quotes. Says how often it did.
pub fn substitute_x(tree: &mut impl Walk, value: &Amount) -> usize {
    struct Substitution<'a>(&'a Amount, usize);
    impl Visitor for Substitution<'_> {
        fn amount(&mut self, amount: &mut Amount) {
            if *amount == Amount::X {
                *amount = self.0.clone();
                self.1 += 1;
            } else {
                amount.walk_children(self);
            }
        }

        fn cost(&mut self, cost: &mut Cost) {
            cost.walk_children(self);
            let mut paid_x = 0;
            for part in &mut cost.0 {
                if let CostPart::Mana(symbols) = part {
                    paid_x += symbols.extract_if(.., |symbol| *symbol == ManaSymbol::X).count();
                }
            }
            cost.0.retain(|part| *part != CostPart::Mana(Vec::new()));
            let generic = CostPart::Times(self.0.clone(), Cost::of(CostPart::Mana(vec![ManaSymbol::Generic(1)])));
            cost.0.extend(std::iter::repeat_n(generic, paid_x));
            self.1 += paid_x;
        }

        fn ability(&mut self, ability: &mut Ability) {
            if let Form::Keyword(keyword) = &mut ability.form {
                keyword.walk(self);
            }
        }
    }
    let mut substitution = Substitution(value, 0);
    tree.walk(&mut substitution);
    substitution.1
}
