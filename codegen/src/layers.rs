//! Changes of characteristics, sorted into their layers (613.1).

use cardc_ir::{
    Ability, Change, Noun,
    rules::{Agenda, Layer, LayerPart, Shared},
};

use crate::{
    Lowered,
    ability::{Holder, Lowering},
};

/// One continuous effect, with its parts in the order in which they apply.
pub fn modify(what: Noun, changes: impl IntoIterator<Item = Change<Shared>>) -> Agenda {
    let parts = changes.into_iter().map(|change| LayerPart { layer: layer(&change), defining: false, change });
    let mut parts: Vec<_> = parts.collect();
    parts.sort_by_key(|part| (part.layer, part.change != Change::LoseAllAbilities));
    Agenda::Modify { what, parts }
}

/// Marks the parts of an object's own unconditional effect that define its colours, subtypes or size (604.3a).
pub fn mark_defining(agenda: &mut Agenda) {
    let Agenda::Modify { what: Noun::This, parts } = agenda else { return };
    for part in parts {
        part.defining = match &part.change {
            Change::SetSize { .. } | Change::SetColors(_) | Change::AddAllSubtypes(_) => true,
            Change::AddTypes(types) => types.types.is_empty() && types.supertypes.is_empty(),
            _ => false,
        };
    }
}

fn layer<A>(change: &Change<A>) -> Layer {
    match change {
        Change::Copy { .. } | Change::KeepThisAbility | Change::NoManaCost => Layer::Copy,
        Change::Control(_) => Layer::Control,
        Change::Name(_) => Layer::Text,
        Change::SetTypes(_)
        | Change::AddTypes(_)
        | Change::RemoveTypes(_)
        | Change::AddAllSubtypes(_)
        | Change::RemoveAllSubtypes(_)
        | Change::SetChosenType(_)
        | Change::AddChosenType(_) => Layer::Type,
        Change::SetColors(_) | Change::AddColors(_) | Change::SetChosenColor(_) | Change::AddChosenColor(_) => {
            Layer::Color
        }
        Change::LoseAllAbilities | Change::Lose(_) | Change::Gain(_) | Change::GainActivatedOf(_) => Layer::Ability,
        Change::SetSize { .. } => Layer::SetSize,
        Change::Boost(..) => Layer::Boost,
        Change::SwitchSize => Layer::SwitchSize,
    }
}

impl Lowering<'_> {
    /// Lowers the abilities that the changes give to this kind of holder.
    pub fn changes(&self, changes: Vec<Change<Ability>>, holder: Holder) -> Lowered<Vec<Change<Shared>>> {
        changes.into_iter().map(|change| self.change(change, holder)).collect()
    }

    fn change(&self, change: Change<Ability>, holder: Holder) -> Lowered<Change<Shared>> {
        Ok(match change {
            Change::Gain(ability) => Change::Gain(self.granted(ability, holder)?),
            Change::Copy { of, except } => Change::Copy { of, except: self.changes(except, Holder::Token)? },
            Change::Control(player) => Change::Control(player),
            Change::Name(name) => Change::Name(name),
            Change::SetTypes(types) => Change::SetTypes(types),
            Change::AddTypes(types) => Change::AddTypes(types),
            Change::RemoveTypes(types) => Change::RemoveTypes(types),
            Change::AddAllSubtypes(family) => Change::AddAllSubtypes(family),
            Change::RemoveAllSubtypes(family) => Change::RemoveAllSubtypes(family),
            Change::SetChosenType(var) => Change::SetChosenType(var),
            Change::AddChosenType(var) => Change::AddChosenType(var),
            Change::SetColors(colors) => Change::SetColors(colors),
            Change::AddColors(colors) => Change::AddColors(colors),
            Change::SetChosenColor(var) => Change::SetChosenColor(var),
            Change::AddChosenColor(var) => Change::AddChosenColor(var),
            Change::LoseAllAbilities => Change::LoseAllAbilities,
            Change::Lose(keyword) => Change::Lose(keyword),
            Change::GainActivatedOf(noun) => Change::GainActivatedOf(noun),
            Change::KeepThisAbility => Change::KeepThisAbility,
            Change::NoManaCost => Change::NoManaCost,
            Change::SetSize { power, toughness } => Change::SetSize { power, toughness },
            Change::Boost(power, toughness) => Change::Boost(power, toughness),
            Change::SwitchSize => Change::SwitchSize,
        })
    }
}
