//! Keywords that stop something from being blocked, targeted or harmed.

use cardc_ir::{
    AbilityKind, Amendment, Amount, Aspect, Comparison, Condition, Event, Filter, Noun, Stat, Trait, Verb,
    rules::{Op, Rule},
};

use super::Found;
use crate::{Lowered, ability::Lowering, build::*, holes::Arguments, refuse};

impl Lowering<'_> {
    pub(super) fn protection_keyword(&mut self, arguments: &mut Arguments) -> Found {
        Ok(Some(match arguments.name.as_str() {
            "hexproof" => vec![hexproof(Noun::This, arguments.any_quality())],
            "intimidate" => {
                let blocker =
                    Noun::one([CREATURE, ARTIFACT.negated(), Trait::Shares(Aspect::Color, Noun::This).negated()]);
                vec![forbid(is_blocked(Noun::This).by(blocker))]
            }
            "landwalk" => {
                let land = narrowed(arguments.quality()?, [LAND, Trait::Controller(Noun::DefendingPlayer)]);
                vec![forbid(is_blocked(Noun::This)).when(Condition::Exists(Noun::one(land)))]
            }
            "protection" => {
                let quality = arguments.any_quality().unwrap_or_default();
                let mut rules = protection(&Noun::This, &quality);
                rules.push(forbid(is_blocked(Noun::This).by(Noun::one(narrowed(quality, [CREATURE])))));
                rules
            }
            "shroud" => vec![shroud(Noun::This)],
            "skulk" => {
                let stronger = Trait::Has(Stat::Power, Comparison::Above(Amount::Of(Stat::Power, Noun::This)));
                vec![forbid(is_blocked(Noun::This).by(Noun::one([CREATURE, stronger])))]
            }
            "umbra armor" => {
                let heal = act(Event::new(Verb::RemoveDamage).what(Noun::Host));
                let ops = [Op::Amend(Amendment::Cancel), heal, act(you(Verb::Destroy).what(Noun::This))];
                vec![rewrite(Event::new(Verb::Destroy).what(Noun::Host), ops)]
            }
            "ward" => {
                let (threat, paid) = (self.fresh(), self.fresh());
                let payer = Noun::Var(threat).controller();
                let mut pay = Event::new(Verb::Pay(arguments.cost()?)).by(payer.clone());
                self.expand_costs(&mut pay)?;
                let counter = act(you(Verb::Counter).what(Noun::Var(threat)));
                let targeted = targeting(Noun::This).by(hostile(None).binding(threat));
                vec![whenever(targeted, may_or_else(payer, paid, act(pay), [counter]))]
            }
            _ => return Ok(None),
        }))
    }
}

pub fn of_player(player: &Noun, arguments: &mut Arguments) -> Lowered<Vec<Rule>> {
    match arguments.name.as_str() {
        // "Opponent" is relative to the rule's controller, so it can speak for no other player.
        "hexproof" if *player == Noun::You => Ok(vec![hexproof(Noun::You, arguments.any_quality())]),
        "protection" => Ok(protection(player, &arguments.any_quality().unwrap_or_default())),
        "shroud" => Ok(vec![shroud(player.clone())]),
        name => refuse(format!("a player who has {name}")),
    }
}

fn targeting(what: Noun) -> Event {
    Event::new(Verb::Target).what(what)
}

fn shroud(holder: Noun) -> Rule {
    forbid(targeting(holder))
}

fn hexproof(holder: Noun, from: Option<Filter>) -> Rule {
    forbid(targeting(holder).by(hostile(from)))
}

/// Rules 702.16b to 702.16e.
fn protection(holder: &Noun, from: &Filter) -> Vec<Rule> {
    let prevent = Op::Amend(Amendment::Prevent { amount: Amount::All, var: None });
    vec![
        forbid(targeting(holder.clone()).by(Noun::one([spell_or_ability(Some(from.clone()))]))),
        forbid(Event::new(Verb::Attach).what(source(from.clone())).to(holder.clone())),
        rewrite(Event::new(Verb::Damage).by(source(from.clone())).to(holder.clone()), [prevent]),
    ]
}

fn source(quality: Filter) -> Noun {
    Noun::one(narrowed(quality, [Trait::Source]))
}

/// A spell with the quality, or an ability from a source with it.
fn spell_or_ability(quality: Option<Filter>) -> Trait {
    let ability = Trait::Ability(AbilityKind::Any);
    match quality {
        // "Hexproof from activated abilities" describes the ability itself.
        Some(quality) if is_about_abilities(&quality) => Trait::Or(vec![quality]),
        Some(quality) if !quality.0.is_empty() => Trait::Or(vec![
            Filter::new(narrowed(quality.clone(), [Trait::Spell])),
            Filter::new([ability, Trait::Of(source(quality))]),
        ]),
        _ => either([Trait::Spell, ability]),
    }
}

fn is_about_abilities(filter: &Filter) -> bool {
    filter.0.iter().any(|quality| match quality {
        Trait::Or(alternatives) => alternatives.iter().all(is_about_abilities),
        quality => matches!(quality, Trait::Ability(_)),
    })
}

fn hostile(quality: Option<Filter>) -> Noun {
    Noun::one([spell_or_ability(quality), Trait::Controller(an_opponent())])
}
