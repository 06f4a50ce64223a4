//! Gaining abilities. A gained ability belongs to its new holder, and can't see the variables of the one that gave it.

use cardc_ir::{
    Ability, Change, Color, Condition, Form, Link, Name, Noun, Trait, Var, Visitor, Walk,
    rules::{Rule, Shared},
};

use crate::{
    Lowered,
    ability::{Holder, Lowering},
    build::{Conditional, rule},
    layers, refuse,
    variables::Uses,
};

const COLOR_WORDS: [&str; 5] = ["white", "blue", "black", "red", "green"];

impl Lowering<'_> {
    /// The rules by which `what` has these changes.
    pub fn characteristics(&mut self, what: Noun, changes: Vec<Change<Ability>>) -> Lowered<Vec<Rule>> {
        if let Noun::And(parts) = &what
            && parts.iter().any(is_player)
        {
            let rules = parts.iter().map(|part| self.characteristics(part.clone(), changes.clone()));
            return Ok(rules.collect::<Lowered<Vec<_>>>()?.concat());
        }
        if is_player(&what) || matches!(what, Noun::Var(var) if self.players.contains(&var)) {
            let rules = changes.into_iter().map(|change| self.gained_by_player(&what, change));
            return Ok(rules.collect::<Lowered<Vec<_>>>()?.concat());
        }

        let mut rules = Vec::new();
        let mut plain = Vec::with_capacity(changes.len());
        for mut change in changes {
            if let Change::Gain(ability) = &mut change
                && let Some(color) = self.chosen_color(ability)
            {
                rules.extend(self.for_each_color(&what, ability, color)?);
            } else {
                plain.push(change);
            }
        }
        if !plain.is_empty() {
            let holder = if what == Noun::This { Holder::Itself } else { Holder::Recipient };
            rules.insert(0, rule(layers::modify(what, self.changes(plain, holder)?)));
        }
        Ok(rules)
    }

    pub fn granted(&self, mut ability: Ability, holder: Holder) -> Lowered<Shared> {
        if let Form::Keyword(keyword) = &mut ability.form {
            let uses = Uses::of(keyword);
            let is_shared = |var| matches!(var, Var::Linked(link) if link.is_of_cast() || holder == Holder::Itself);
            // The ability would count once its creature is gone, and the rules count before.
            let is_counted_late =
                keyword.name == "soulshift" && !matches!(keyword.amount, Some(cardc_ir::Amount::Number(_)));
            if is_counted_late || uses.own_context || !uses.free().all(is_shared) {
                return refuse("a granted keyword with an argument that its giver decides");
            }
        }
        self.inner(ability, holder)
    }

    /// The variable of "protection from the chosen color".
    fn chosen_color(&self, ability: &mut Ability) -> Option<Var> {
        let Form::Keyword(keyword) = &mut ability.form else { return None };
        Uses::of(&mut keyword.quality).free().find(|var| *var == Var::Linked(Link::Color) || self.colors.contains(var))
    }

    /// Five grants, of which the choice switches one on.
    fn for_each_color(&self, what: &Noun, ability: &Ability, chosen: Var) -> Lowered<Vec<Rule>> {
        let grants = Color::ALL.into_iter().zip(COLOR_WORDS).map(|(color, word)| {
            let mut ability = ability.clone();
            ability.walk(&mut NameColor { chosen, color });
            let gain = Change::Gain(self.granted(ability, Holder::Recipient)?);
            Ok(rule(layers::modify(what.clone(), [gain])).when(Condition::Chose(chosen, Name::new(word))))
        });
        grants.collect()
    }

    /// A player has no list of abilities, so the giver holds the keyword's rules on their behalf.
    fn gained_by_player(&mut self, player: &Noun, change: Change<Ability>) -> Lowered<Vec<Rule>> {
        match change {
            Change::Gain(Ability { form: Form::Keyword(keyword), .. }) => self.player_keyword(player, *keyword),
            _ => refuse("a change to a player"),
        }
    }
}

pub fn is_player(noun: &Noun) -> bool {
    match noun {
        Noun::You | Noun::ActivePlayer | Noun::DefendingPlayer | Noun::Controller(_) | Noun::Owner(_) => true,
        Noun::Select(selection) => {
            selection.filter.contains(&Trait::Player) || selection.filter.contains(&Trait::Opponent)
        }
        noun => *noun == Noun::Var(Var::Linked(Link::Player)),
    }
}

struct NameColor {
    chosen: Var,
    color: Color,
}

impl Visitor for NameColor {
    fn quality(&mut self, quality: &mut Trait) {
        if *quality == Trait::Chosen(self.chosen) {
            *quality = Trait::Color(self.color);
        }
        quality.walk_children(self);
    }
}
