//! Walking a tree. `#[node]` derives the traversal, so a pass names only the nodes that it cares about.

use std::sync::Arc;

use crate::{
    Ability, AbilityId, Amount, Condition, Cost, CostPart, Effect, Event, Filter, Name, Noun, Selection, Static, Trait,
    Var,
};

/// A tree that a [`Visitor`] can read and edit. Children are visited in the order of their declaration.
pub trait Walk {
    /// Hands this node to the visitor.
    fn walk<V: Visitor>(&mut self, visitor: &mut V) {
        self.walk_children(visitor);
    }

    /// Hands its children to the visitor.
    fn walk_children<V: Visitor>(&mut self, visitor: &mut V);
}

macro_rules! hooks {
    ($($hook:ident: $node:ty),* $(,)?) => {
        /// A pass over a tree. An overriding method calls `walk_children` if it wants to go deeper.
        pub trait Visitor: Sized {
            $(fn $hook(&mut self, node: &mut $node) {
                node.walk_children(self);
            })*
        }
    };
}

hooks! {
    ability: Ability,
    amount: Amount,
    condition: Condition,
    cost: Cost,
    cost_part: CostPart,
    effect: Effect,
    event: Event,
    filter: Filter,
    noun: Noun,
    op: crate::rules::Op,
    quality: Trait,
    rule: crate::rules::Rule,
    selection: Selection,
    statement: Static,
    var: Var,
}

impl<T: Walk> Walk for Vec<T> {
    fn walk_children<V: Visitor>(&mut self, visitor: &mut V) {
        self.iter_mut().for_each(|item| item.walk(visitor));
    }
}

impl<T: Walk> Walk for Option<T> {
    fn walk_children<V: Visitor>(&mut self, visitor: &mut V) {
        self.iter_mut().for_each(|item| item.walk(visitor));
    }
}

impl<T: Walk> Walk for Box<T> {
    fn walk_children<V: Visitor>(&mut self, visitor: &mut V) {
        (**self).walk(visitor);
    }
}

impl<T: Walk + Clone> Walk for Arc<T> {
    fn walk_children<V: Visitor>(&mut self, visitor: &mut V) {
        Arc::make_mut(self).walk(visitor);
    }
}

macro_rules! leaves {
    ($($leaf:ty),*) => {
        $(impl Walk for $leaf {
            fn walk_children<V: Visitor>(&mut self, _: &mut V) {}
        })*
    };
}

leaves!(bool, u8, u16, u32, i32, Name, AbilityId, crate::Subtype, crate::rules::Provenance);
