//! Keyword abilities (702).
//!
//! One that has a definition in English is lowered as that text. The rest are written here, one family a module, because
//! English can't say them, or because they change how a spell is cast.

mod activated;
mod attacking;
mod casting;
mod entering;
mod exile;
mod protection;
mod spell;
mod upkeep;

use std::sync::Arc;

use cardc_ir::{
    Ability, AbilityId, Amount, CardType, Change, Condition, Designation, Family, Form, Keyword, Manner, Name, Noun,
    Parameter, Period, Proviso, Trait, Zone,
    rules::{Agenda, Innate, Payments, Rule, Shared},
};

pub use self::{entering::exploit_as_sacrifice, exile::plotted};
use crate::{
    Lowered,
    ability::{Holder, Lowering},
    build::*,
    holes::Arguments,
    layers, refuse,
};

/// A family's answer: `None` if the keyword is not one of its own.
type Found = Lowered<Option<Vec<Rule>>>;

/// The name by which other cards ask for a keyword. A variant answers to the keyword that it varies.
pub fn known_as(keyword: &Keyword) -> Name {
    match keyword.name.as_str() {
        "typecycling" => Name::new("cycling"),
        "multikicker" => Name::new("kicker"),
        "partner with" => Name::new("partner"),
        "megamorph" => Name::new("morph"),
        name if name.starts_with("gift ") => Name::new("gift"),
        _ => keyword.name,
    }
}

impl Lowering<'_> {
    pub fn keyword(&mut self, keyword: Keyword) -> Lowered<Vec<Rule>> {
        let Keyword { name, amount, quality, cost, provisos, size } = keyword;
        if let ("companion", [Proviso::OnlyIf(deck)]) = (name.as_str(), &provisos[..]) {
            return Ok(companion(deck.clone()));
        }
        let mut arguments = Arguments::new(name, amount, cost, quality, None);
        let mut rules = match (self.definitions.keywords.get(&name), size.as_slice()) {
            (Some(definition), []) => self.defined_keyword(definition, &mut arguments)?,
            (None, []) => self.built_in_keyword(&mut arguments)?,
            (_, size) => casting::prototype(size, &mut arguments)?,
        };
        arguments.finish()?;
        if !provisos.is_empty() {
            add_provisos(&mut rules, &provisos, name)?;
        }
        Ok(rules)
    }

    pub fn player_keyword(&mut self, player: &Noun, keyword: Keyword) -> Lowered<Vec<Rule>> {
        let mut arguments = Arguments::new(keyword.name, keyword.amount, keyword.cost, keyword.quality, None);
        let rules = protection::of_player(player, &mut arguments)?;
        arguments.finish().map(|()| rules)
    }

    /// A keyword for a rule to grant.
    pub fn gain(&self, keyword: Keyword) -> Lowered<Change<Shared>> {
        let ability = Ability { id: AbilityId::UNPRINTED, form: Form::Keyword(Box::new(keyword)) };
        self.inner(ability, Holder::Recipient).map(Change::Gain)
    }

    pub fn gain_haste(&self) -> Lowered<Change<Shared>> {
        self.gain(Keyword::new("haste"))
    }

    fn defined_keyword(&mut self, definition: &[Ability], arguments: &mut Arguments) -> Lowered<Vec<Rule>> {
        let mut rules = Vec::new();
        for ability in definition {
            let form = self.instantiate(ability.form.clone(), arguments)?;
            rules.extend(self.nested(|lowering| lowering.form(form))?);
        }
        rules.iter_mut().for_each(|rule| name_way(&mut rule.agenda, arguments.name));
        Ok(rules)
    }

    fn built_in_keyword(&mut self, arguments: &mut Arguments) -> Lowered<Vec<Rule>> {
        let families = [
            Self::plain_keyword,
            Self::protection_keyword,
            Self::activated_keyword,
            Self::casting_keyword,
            Self::exile_keyword,
            Self::spell_keyword,
            Self::attacking_keyword,
            Self::entering_keyword,
            Self::upkeep_keyword,
        ];
        for family in families {
            if let Some(rules) = family(self, arguments)? {
                return Ok(rules);
            }
        }
        refuse(format!("the keyword {}", arguments.name))
    }

    fn plain_keyword(&mut self, arguments: &mut Arguments) -> Found {
        let innate = match arguments.name.as_str() {
            "ascend" if self.holder != Holder::InstantOrSorcery => Innate::Ascend,
            "assist" => Innate::Assist,
            "banding" => Innate::Banding,
            "compleated" => Innate::Compleated,
            "daybound" => Innate::Daybound,
            "deathtouch" => Innate::Deathtouch,
            "defender" => Innate::Defender,
            "double strike" => Innate::DoubleStrike,
            "first strike" => Innate::FirstStrike,
            "flash" => Innate::Flash,
            "flying" => Innate::Flying,
            "fuse" => Innate::Fuse,
            "haste" => Innate::Haste,
            "infect" => Innate::Infect,
            "lifelink" => Innate::Lifelink,
            "nightbound" => Innate::Nightbound,
            "phasing" => Innate::Phasing,
            "reach" => Innate::Reach,
            "read ahead" => Innate::ReadAhead,
            "start your engines!" => Innate::StartEngines,
            "toxic" => match arguments.amount()? {
                Amount::Number(count @ 0..=255) => Innate::Toxic(count as u8),
                _ => return refuse("toxic with a number that varies"),
            },
            "trample" => Innate::Trample,
            "vigilance" => Innate::Vigilance,
            "wither" => Innate::Wither,

            "changeling" => return Ok(Some(vec![defining(Change::AddAllSubtypes(Family::Creature))])),
            "devoid" => return Ok(Some(vec![defining(Change::SetColors(Vec::new()))])),
            "living metal" => {
                let animated = Change::AddTypes(types([CardType::Artifact, CardType::Creature], &[]));
                return Ok(Some(vec![this_has([animated]).when(during_your(Period::Turn))]));
            }
            // These are only about building a deck.
            "choose a background" | "doctor's companion" | "friends forever" | "partner" => {
                arguments.any_quality();
                return Ok(Some(Vec::new()));
            }
            _ => return Ok(None),
        };
        Ok(Some(vec![rule(Agenda::Innate(innate))]))
    }
}

/// Rule 702.139a. A companion waits in the command zone, since a game has no place outside it.
fn companion(deck: Condition) -> Vec<Rule> {
    let is_waiting = Proviso::OnlyIf(this_is(Trait::Designated(Designation::Companion)));
    let fetch = special_action(generic(3), [Proviso::SorcerySpeed, is_waiting], [act(put(Noun::This, Zone::Hand))]);
    let offer = rule(Agenda::Set { of: Noun::This, parameter: Parameter::CanBeCompanion }).when(deck);
    [offer, fetch].map(|rule| rule.within(&[Zone::Command])).into()
}

fn defining(change: Change<Shared>) -> Rule {
    let mut rule = this_has([change]);
    layers::mark_defining(&mut rule.agenda);
    rule
}

/// A way to cast a spell that a definition gives is known by its keyword: "if its evoke cost was paid".
fn name_way(agenda: &mut Agenda, keyword: Name) {
    match agenda {
        Agenda::AdditionalCost { payments: Payments::Required, .. } => {}
        Agenda::AdditionalCost { way, .. } | Agenda::AlternativeCost { way, .. } | Agenda::Permit { way, .. } => {
            *way = Some(keyword);
        }
        _ => {}
    }
}

/// "Equip {0}. Activate only once each turn."
fn add_provisos(rules: &mut [Rule], provisos: &[Proviso], keyword: Name) -> Lowered<()> {
    let mut has_activation = false;
    for rule in rules {
        if let Agenda::Activate(activation) = &mut rule.agenda {
            Arc::make_mut(activation).provisos.extend_from_slice(provisos);
            has_activation = true;
        }
    }
    if has_activation { Ok(()) } else { refuse(format!("{keyword} with a sentence after it")) }
}

fn untapped() -> Trait {
    Trait::State(cardc_ir::State::Tapped).negated()
}

fn way(keyword: &str) -> Manner {
    Manner::Way(Name::new(keyword))
}
