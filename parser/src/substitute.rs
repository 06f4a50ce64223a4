//! Putting one thing in the place of another: what "where X is" says, or a keyword for which "the same is true".

use cardc_ir::{
    Ability, AbilityId, Amount, Change, Cost, CostPart, Form, Keyword, ManaSymbol, Name, Stat, Static, Trait, Visitor,
    Walk,
};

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

/// The tree with another keyword, if it both asks for and grants just one, and neither takes an argument.
pub fn with_keyword<T: Walk>(mut tree: T, keyword: Name) -> Option<T> {
    struct Substitution {
        keyword: Name,
        replaced: Vec<Keyword>,
    }
    impl Visitor for Substitution {
        fn quality(&mut self, quality: &mut Trait) {
            match quality {
                Trait::Keyword(name) => self.replaced.push(Keyword::new(std::mem::replace(name, self.keyword))),
                _ => quality.walk_children(self),
            }
        }

        fn ability(&mut self, ability: &mut Ability) {
            if let Form::Keyword(granted) = &mut ability.form {
                ability.id = AbilityId::UNPRINTED;
                self.replaced.push(std::mem::replace(granted, Keyword::new(self.keyword)));
            }
        }
    }
    let mut substitution = Substitution { keyword, replaced: Vec::new() };
    tree.walk(&mut substitution);
    matches!(&substitution.replaced[..], [first, second] if first == second).then_some(tree)
}

/// What "where X is" makes of an amount. Only to set a size or a life total is it used when negative (107.1b).
pub fn as_x(value: Amount, uses: &mut impl Walk) -> Amount {
    struct Search(bool);
    impl Visitor for Search {
        fn statement(&mut self, statement: &mut Static) {
            self.0 |= matches!(statement, Static::Change { changes, .. } if changes.iter().any(|change| matches!(change, Change::Boost(..))));
            statement.walk_children(self);
        }
    }
    let mut boosts = Search(false);
    uses.walk(&mut boosts);
    if boosts.0 && can_be_negative(&value) { Amount::NotBelowZero(Box::new(value)) } else { value }
}

fn can_be_negative(amount: &Amount) -> bool {
    match amount {
        Amount::Of(stat, _) | Amount::Greatest(stat, _) | Amount::Least(stat, _) => {
            matches!(stat, Stat::Power | Stat::Toughness | Stat::Life)
        }
        Amount::Sum(parts) | Amount::Product(parts) => parts.iter().any(can_be_negative),
        Amount::HalfUp(whole) | Amount::HalfDown(whole) => can_be_negative(whole),
        Amount::Number(number) => *number < 0,
        amount => matches!(amount, Amount::Negative(_)),
    }
}
