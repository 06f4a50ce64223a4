//! Finding a definition that uses itself, which could never be spelled out.

use cardc_ir::{Ability, Blueprint, Definitions, Effect, Form, Name, Verb, Visitor, Walk};
use rustc_hash::FxHashMap;

use super::Kind;

type Key = (Kind, Name);

/// The keywords that a tree grants, the actions that it instructs and the tokens that it makes.
#[derive(Default)]
struct Uses(Vec<Key>);

impl Visitor for Uses {
    fn ability(&mut self, ability: &mut Ability) {
        if let Form::Keyword(keyword) = &ability.form {
            self.0.push((Kind::Keyword, keyword.name));
        }
        ability.walk_children(self);
    }

    fn effect(&mut self, effect: &mut Effect) {
        match effect {
            Effect::Do(event) => {
                self.0.extend(if let Verb::Action(name) = event.verb { Some((Kind::Action, name)) } else { None })
            }
            Effect::Make { blueprint, .. } => self.0.extend(if let Blueprint::Predefined(name) = **blueprint {
                Some((Kind::Token, name))
            } else {
                None
            }),
            _ => {}
        }
        effect.walk_children(self);
    }
}

fn uses(tree: &(impl Walk + Clone)) -> Vec<Key> {
    let mut uses = Uses::default();
    tree.clone().walk(&mut uses);
    uses.0
}

/// Some definition on a cycle.
pub(super) fn find(definitions: &Definitions) -> Option<Key> {
    let keywords = definitions.keywords.iter().map(|(&name, tree)| ((Kind::Keyword, name), uses(tree)));
    let actions = definitions.actions.iter().map(|(&name, tree)| ((Kind::Action, name), uses(tree)));
    let tokens = definitions.tokens.iter().map(|(&name, tree)| ((Kind::Token, name), uses(tree)));
    let mut open: FxHashMap<Key, Vec<Key>> = keywords.chain(actions).chain(tokens).collect();
    // Take away what uses nothing that is left. All that stays leads to a cycle, and following it far enough ends on one.
    loop {
        let finished: Vec<_> = open
            .iter()
            .filter(|(_, used)| !used.iter().any(|key| open.contains_key(key)))
            .map(|(&key, _)| key)
            .collect();
        if finished.is_empty() {
            break;
        }
        finished.iter().for_each(|key| drop(open.remove(key)));
    }
    let first = open.keys().copied().min_by_key(|&(kind, name)| (name, kind as u8));
    std::iter::successors(first, |key| open[key].iter().copied().find(|used| open.contains_key(used))).nth(open.len())
}
