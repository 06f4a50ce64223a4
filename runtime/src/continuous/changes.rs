//! One change to one object's characteristics.

use cardc_ir::{
    CardType, Change, Family, Proviso, Subtype, Types,
    rules::{Agenda, Rule, Shared},
};

use super::reading::is_constant_definition;
use crate::{
    Game,
    query::{Scope, Use, Word},
    state::{Characteristics, Held, Origin, Set, is_keyword},
};

fn has_limited_uses(rule: &Rule) -> bool {
    matches!(&rule.agenda, Agenda::Activate(activation)
        if activation.provisos.iter().any(|proviso| matches!(proviso, Proviso::OnlyOnce | Proviso::TimesEachTurn(_))))
}

impl Game {
    /// The copiable values of what the noun names, with exceptions (707.9).
    pub(crate) fn copy_of(
        &self,
        original: crate::ObjectId,
        except: &[Change<Shared>],
        scope: Scope<'_>,
    ) -> Characteristics {
        let mut values = self[original].values_for_a_copy();
        self.alter(&mut values, except, scope);
        values
    }

    pub(crate) fn mask(&mut self, what: &cardc_ir::Noun, changes: &[Change<Shared>], scope: Scope<'_>) {
        for id in self.find(what, Use::Act, scope) {
            if self[id].is_permanent() && self[id].is_face_down() {
                let mut mask = self[id].copiable().clone();
                self.alter(&mut mask, changes, scope);
                self[id].memory_mut().mask = Some(mask);
                self.invalidate();
            }
        }
    }

    /// Makes changes that become copiable values.
    pub(crate) fn alter(&self, values: &mut Characteristics, changes: &[Change<Shared>], scope: Scope<'_>) {
        let had_size = values.is(CardType::Creature) || values.lists_subtype(cardc_ir::Name::new("Vehicle"));
        let size = (values.power, values.toughness);
        for change in changes {
            // The ability that defined what an exception sets is not copied (707.9d).
            let is_overruled = |defined: &Change<Shared>| match (change, defined) {
                (Change::SetSize { .. }, Change::SetSize { .. }) | (Change::SetColors(_), Change::SetColors(_)) => true,
                (Change::SetTypes(types), Change::AddAllSubtypes(family)) => {
                    types.subtypes.iter().any(|subtype| subtype.family == *family)
                }
                _ => false,
            };
            let defines_it = |rule: &Rule| matches!(&rule.agenda, Agenda::Modify { parts, .. } if parts.iter().any(|part| part.defining && is_overruled(&part.change)));
            values.lose(|held| held.ability.rules.iter().any(defines_it));
            self.change(values, change, Origin::Printed, scope);
        }
        // A copy effect gives no size to what is no creature, and has none printed (208.3).
        if !had_size && !values.is(CardType::Creature) {
            (values.power, values.toughness) = size;
        }
        if let Some(mut flipped) = values.text.flipped.clone().filter(|_| !changes.is_empty()) {
            self.alter(std::sync::Arc::make_mut(&mut flipped), changes, scope);
            values.edit().flipped = Some(flipped);
        }
    }

    pub(super) fn change(&self, now: &mut Characteristics, change: &Change<Shared>, origin: Origin, scope: Scope<'_>) {
        let chosen_subtype =
            |var| if let Some(Word::Subtype(subtype)) = self.word(var, scope) { Some(subtype) } else { None };
        let chosen_color = |var| if let Some(Word::Color(color)) = self.word(var, scope) { Some(color) } else { None };
        match change {
            Change::Boost(power, toughness) => {
                now.base_power.get_or_insert(now.power);
                now.power = now.power.saturating_add(self.signed(power, scope));
                now.toughness = now.toughness.saturating_add(self.signed(toughness, scope));
            }
            Change::SetSize { power, toughness } => {
                now.power = power.as_ref().map_or(now.power, |power| self.signed(power, scope));
                now.toughness = toughness.as_ref().map_or(now.toughness, |toughness| self.signed(toughness, scope));
            }
            Change::SwitchSize => {
                now.base_power.get_or_insert(now.power);
                std::mem::swap(&mut now.power, &mut now.toughness);
            }
            Change::Gain(ability) => {
                now.gain(Held { ability: ability.clone(), origin });
                ability.rules.iter().filter(|_| origin == Origin::Printed).for_each(|rule| now.fold_definition(rule));
            }
            Change::GainActivatedOf(noun) => {
                let is_activated = |rule: &Rule| matches!(&rule.agenda, Agenda::Activate(activation) if activation.kind != cardc_ir::rules::ActivationKind::SpecialAction);
                for lender in self.find(noun, Use::Read, scope) {
                    let lent = self[lender].now.text.abilities.iter();
                    for held in lent.filter(|held| held.ability.rules.iter().any(is_activated)) {
                        // An ability goes on naming what granted it (201.5a). But like abilities of two lenders are two
                        // abilities, each with its own limits (602.5c).
                        let granter = match held.origin {
                            Origin::Gained { granter, .. } if !held.ability.rules.iter().any(has_limited_uses) => {
                                granter
                            }
                            _ => lender,
                        };
                        let origin = match origin {
                            Origin::Gained { timestamp, .. } => Origin::Gained { granter, timestamp },
                            _ => origin,
                        };
                        now.gain(Held { ability: held.ability.clone(), origin });
                    }
                }
            }
            Change::KeepThisAbility => {
                scope.frame.into_iter().for_each(|frame| now.gain(Held::printed(&frame.ability)))
            }
            Change::Lose(keyword) => now.lose(|held| held.ability.keyword.is_some_and(|own| is_keyword(own, *keyword))),
            Change::LoseAllAbilities => {
                now.lose(|held| !held.ability.rules.iter().any(super::inherent::unlocks_a_door))
            }
            Change::SetColors(colors) => now.colors = colors.into(),
            Change::AddColors(colors) => now.colors = now.colors.with(colors.into()),
            Change::SetChosenColor(var) => now.colors = chosen_color(*var).map_or(now.colors, Set::of),
            Change::AddChosenColor(var) => now.colors = now.colors.with(chosen_color(*var).into_iter().collect()),
            Change::SetTypes(types) => {
                if !types.types.is_empty() {
                    now.types = now.types.only(&[CardType::Instant, CardType::Sorcery]).with((&types.types).into());
                    now.drop_orphaned_subtypes();
                }
                now.supertypes = now.supertypes.with((&types.supertypes).into());
                now.set_subtypes(&types.subtypes);
            }
            Change::AddTypes(types) => {
                now.supertypes = now.supertypes.with((&types.supertypes).into());
                now.types = now.types.with((&types.types).into());
                now.add_subtypes(&types.subtypes);
            }
            Change::RemoveTypes(types) => now.remove_types(types),
            Change::SetChosenType(var) => now.set_subtypes(chosen_subtype(*var).as_slice()),
            Change::AddChosenType(var) => match self.word(*var, scope) {
                Some(Word::Type(card_type)) => now.types.insert(card_type),
                _ => now.add_subtypes(chosen_subtype(*var).as_slice()),
            },
            Change::AddAllSubtypes(family) => now.add_family(*family),
            Change::RemoveAllSubtypes(family) => now.remove_family(*family),
            Change::Name(name) => now.edit().names = [*name].into_iter().collect(),
            Change::NoManaCost => now.edit().set_mana_cost(&[]),
            Change::Copy { of, except } => {
                if let Some(original) = self.first(of, Use::Read, scope) {
                    *now = self.copy_of(original, except, scope);
                }
            }
            // It is no characteristic: the layers set it on the object.
            Change::Control(_) => {}
        }
    }
}

impl Characteristics {
    /// See [`is_constant_definition`].
    pub(crate) fn fold_definition(&mut self, rule: &Rule) {
        let Agenda::Modify { parts, .. } = &rule.agenda else { return };
        for part in parts.iter().filter(|_| is_constant_definition(rule)) {
            match &part.change {
                Change::SetColors(colors) => self.colors = colors.into(),
                Change::AddAllSubtypes(family) => self.add_family(*family),
                _ => {}
            }
        }
    }

    pub(crate) fn lose(&mut self, is_lost: impl Fn(&Held) -> bool) {
        if self.text.abilities.iter().any(&is_lost) {
            let text = self.edit();
            text.abilities.retain(|held| !is_lost(held));
            text.seal();
        }
    }

    fn edit_subtypes(&mut self, edit: impl FnOnce(&mut crate::state::Text)) {
        let text = self.edit();
        edit(text);
        text.renew_intrinsic();
    }

    /// Rule 205.3d.
    pub(super) fn admits(&self, family: Family) -> bool {
        match family {
            Family::Artifact => self.is(CardType::Artifact),
            Family::Battle => self.is(CardType::Battle),
            Family::Creature => self.is(CardType::Creature) || self.is(CardType::Kindred),
            Family::Enchantment => self.is(CardType::Enchantment),
            Family::Land => self.is(CardType::Land),
            Family::Planeswalker => self.is(CardType::Planeswalker),
            Family::Spell => self.is(CardType::Instant) || self.is(CardType::Sorcery),
        }
    }

    fn add_subtypes(&mut self, subtypes: &[Subtype]) {
        for &subtype in subtypes {
            if self.admits(subtype.family) && !self.lists_subtype(subtype.name) {
                self.edit_subtypes(|text| text.subtypes.push(subtype));
            }
        }
    }

    fn set_subtypes(&mut self, subtypes: &[Subtype]) {
        subtypes.iter().for_each(|subtype| self.remove_family(subtype.family));
        if self.is(CardType::Land) && subtypes.iter().any(|subtype| subtype.basic_land_color().is_some()) {
            // Rule 305.7.
            self.lose(|held| held.origin == Origin::Printed);
        }
        self.add_subtypes(subtypes);
    }

    fn add_family(&mut self, family: Family) {
        if self.admits(family) {
            self.edit_subtypes(|text| text.every_subtype.insert(family));
        }
    }

    fn remove_family(&mut self, family: Family) {
        self.edit_subtypes(|text| {
            text.subtypes.retain(|subtype| subtype.family != family);
            text.every_subtype.remove(family);
        });
    }

    fn remove_types(&mut self, types: &Types) {
        self.supertypes = self.supertypes.without((&types.supertypes).into());
        self.types = self.types.without((&types.types).into());
        if !types.subtypes.is_empty() {
            self.edit_subtypes(|text| text.subtypes.retain(|subtype| !types.subtypes.contains(subtype)));
        }
        self.drop_orphaned_subtypes();
    }

    /// Rule 205.1a.
    fn drop_orphaned_subtypes(&mut self) {
        let every = self.text.every_subtype.has(Family::Creature).then_some(Family::Creature);
        let families = self.text.subtypes.iter().map(|subtype| subtype.family).chain(every);
        for family in families.filter(|&family| !self.admits(family)).collect::<Vec<_>>() {
            self.remove_family(family);
        }
    }
}
