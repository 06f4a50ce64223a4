//! Whether one object or player fits a description.

use cardc_ir::Amount;
use cardc_ir::Comparison;
use cardc_ir::Var;
use cardc_ir::{
    AbilityKind, Aspect, Family, Filter, Layout, ManaSymbol, Name, Noun, State, Subtype, Together, Trait, Zone,
    rules::ActivationKind,
};
use smallvec::SmallVec;

use super::{Scope, Use, Value, Word, count};
use crate::{
    Game, ObjectId, PlayerId,
    state::{Characteristics, NAMES, Nature, Presence, StackKind, Status, is_keyword},
};

/// An object, as it is or as history saw it.
#[derive(Clone, Copy)]
pub(crate) struct Look<'a> {
    pub id: ObjectId,
    pub characteristics: &'a Characteristics,
    pub controller: PlayerId,
    pub status: Status,
    /// It is the object of an event, so it is where it was then.
    pub is_past: bool,
}

/// One of the values that an object has for an [`Aspect`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Facet {
    Number(i32),
    Name(Name),
}

/// Whether the trait says where to look.
pub(crate) fn locates(quality: &Trait) -> bool {
    match quality {
        Trait::Or(alternatives) => alternatives.iter().any(|filter| filter.0.iter().any(locates)),
        _ => matches!(
            quality,
            Trait::Player
                | Trait::Opponent
                | Trait::Spell
                | Trait::Ability(_)
                | Trait::In(_)
                | Trait::Is(_)
                | Trait::Card
                | Trait::Source
        ),
    }
}

impl Game {
    pub(crate) fn look(&self, id: ObjectId) -> Look<'_> {
        let object = &self[id];
        Look { id, characteristics: &object.now, controller: object.controller, status: object.status, is_past: false }
    }

    /// With no word for a place, the filter means permanents (109.2).
    pub(crate) fn fits(&self, id: ObjectId, filter: &Filter, scope: Scope<'_>) -> bool {
        self.fits_as(self.look(id), filter, false, scope)
    }

    pub(crate) fn fits_anywhere(&self, id: ObjectId, filter: &Filter, scope: Scope<'_>) -> bool {
        self.fits_as(self.look(id), filter, true, scope)
    }

    pub(crate) fn fits_as(&self, look: Look<'_>, filter: &Filter, is_located: bool, scope: Scope<'_>) -> bool {
        let all_hold = filter.0.iter().all(|quality| match quality {
            Trait::Or(alternatives) if !is_located && locates(quality) => {
                let is_located = filter.0.iter().any(|other| !matches!(other, Trait::Or(_)) && locates(other));
                alternatives.iter().any(|alternative| self.fits_as(look, alternative, is_located, scope))
            }
            _ => self.has_trait(look, quality, scope),
        });
        all_hold && (is_located || self[look.id].zone == Zone::Battlefield || filter.0.iter().any(locates))
    }

    pub(super) fn has_trait(&self, look: Look<'_>, quality: &Trait, scope: Scope<'_>) -> bool {
        let Look { id, characteristics: now, .. } = look;
        let object = &self[id];
        let among = |id: ObjectId, noun: &Noun| self.is_among(id, noun, scope);
        // A description fits only what is still there; a particular object may be known as it last was.
        let still_among = |id: ObjectId, noun: &Noun| {
            (look.is_past || self[id].is_here() || !matches!(noun, Noun::Select(_))) && among(id, noun)
        };
        match quality {
            Trait::Type(card_type) => now.is(*card_type),
            Trait::Subtype(subtype) => now.has_subtype(*subtype),
            Trait::Supertype(supertype) => now.supertypes.has(*supertype),
            Trait::Color(color) => now.colors.has(*color),
            Trait::Player => id.is_player(),
            Trait::Opponent => id.is_player() && id != scope.you.id(),
            Trait::Permanent => object.zone == Zone::Battlefield,
            Trait::PermanentType => now.is_permanent_type(),
            // A merged permanent is a commander if any of its cards is (903.3c).
            Trait::Card => {
                matches!(object.nature, Nature::Card) || object.designations.has(cardc_ir::Designation::Commander)
            }
            Trait::Token => object.is_token(),
            Trait::Spell => object.zone == Zone::Stack && !object.is_ability(),
            Trait::Ability(asked) => matches!(object.nature, Nature::Ability { kind, .. } if is_of_kind(kind, *asked)),
            Trait::Source => !id.is_player(),
            Trait::Colorless => now.colors.is_empty() && !id.is_player(),
            Trait::Monocolored => now.colors.count() == 1,
            Trait::Multicolored => now.colors.count() > 1,
            Trait::Named(name) => now.text.names.contains(name),
            Trait::Keyword(keyword) => match &object.nature {
                Nature::Ability { rules, .. } => rules.keyword.is_some_and(|own| is_keyword(own, *keyword)),
                // A spell keeps the keyword that let it be cast (400.7g).
                _ => now.has_keyword(*keyword) || object.zone == Zone::Stack && self.times_paid(id, *keyword) > 0,
            },
            Trait::Chosen(var) => self.value(*var, scope).is_some_and(|value| self.has_chosen(look, value)),
            Trait::In(zone) => self.is_located_in(look, *zone, scope),
            Trait::Is(noun) => self.names(noun, id, false, scope),
            Trait::Controller(noun) => among(look.controller.id(), noun),
            Trait::Owner(noun) => among(object.owner.id(), noun),
            Trait::Of(noun) => object.source().is_some_and(|source| self.is_source_among(source, noun, scope)),
            Trait::Designated(cardc_ir::Designation::Goaded)
                if self.has_parameter(id, &cardc_ir::Parameter::Goaded) =>
            {
                true
            }
            Trait::Designated(designation) => object.designations.has(*designation),
            // Nothing has a number that was never chosen (607.5a).
            Trait::Has(_, Comparison::Equal(Amount::Var(chosen @ Var::Linked(_))))
                if self.value(*chosen, scope).is_none() =>
            {
                false
            }
            Trait::Has(stat, comparison) => {
                self.compare(self.stat(look, stat), comparison, Scope { candidate: Some(id), ..scope })
            }
            Trait::Shares(aspect, noun) => {
                let own = self.facets_as(look, *aspect);
                let others = self.find(noun, Use::Read, Scope { candidate: Some(id), ..scope });
                others.iter().any(|&other| self.facets(other, *aspect).iter().any(|facet| own.contains(facet)))
            }
            Trait::AttachedTo(noun) => {
                // An Aura is found in the graveyard that it went to for want of its host (400.7f).
                let is_fallen_aura = object.zone == Zone::Graveyard && now.lists_subtype(NAMES.aura);
                let attachment = object.previous.filter(|_| is_fallen_aura).unwrap_or(id);
                let carried = |host: ObjectId| self[host].memory().last_attachments.contains(&attachment);
                let is_left_behind = |host: ObjectId| {
                    object.is_here()
                        && self[host].presence == Presence::Gone
                        && matches!(noun, Noun::Select(_))
                        && scope.frame.is_none()
                };
                object.attached_to.is_some_and(|host| !is_left_behind(host) && among(host, noun))
                    || !matches!(noun, Noun::Select(_)) && self.find(noun, Use::Read, scope).into_iter().any(carried)
            }
            Trait::Carrying(Noun::Select(kind)) if self[id].presence == Presence::Gone => {
                let memory = self[id].memory();
                memory.last_attachments.iter().zip(&memory.last_attachments_as).any(|(&attachment, characteristics)| {
                    let look = Look { characteristics, is_past: true, ..self.look(attachment) };
                    self.fits_as(look, &kind.filter, false, scope.narrow(kind.var, attachment).scope())
                })
            }
            Trait::Carrying(noun) => self.attachments(id).any(|attachment| among(attachment, noun)),
            Trait::Attacking(noun) => {
                look.status.contains(Status::ATTACKING)
                    && self
                        .attacked_by(look.id)
                        .is_some_and(|defender| (look.is_past || self[defender].is_here()) && among(defender, noun))
            }
            Trait::Blocking(noun) => {
                self.combat.blocks.iter().any(|&(blocker, attacker)| blocker == id && still_among(attacker, noun))
            }
            Trait::BlockedBy(noun) => {
                self.combat.blocks.iter().any(|&(blocker, attacker)| attacker == id && still_among(blocker, noun))
            }
            Trait::Targeting(noun) => self.targets_of(id).any(|target| self[target].is_here() && among(target, noun)),
            Trait::TargetingOnly(noun) => {
                let mut targets = self.targets_of(id);
                targets.next().is_some_and(|first| {
                    targets.all(|other| other == first) && (look.is_past || self[first].is_here()) && among(first, noun)
                })
            }
            Trait::Cast => object.memory().cast.from.is_some(),
            Trait::CastFrom(zone) => {
                let cast = &object.memory().cast;
                cast.from == Some(*zone) && (*zone != Zone::Hand || cast.by == Some(object.owner))
            }
            Trait::CastBy(noun) => object.memory().cast.by.is_some_and(|caster| among(caster.id(), noun)),
            Trait::MaterialOf(noun) => self
                .find(noun, Use::Read, scope)
                .into_iter()
                .any(|crafted| self[crafted].memory().materials.contains(&id)),
            Trait::PaidWithManaFrom(noun) => object.memory().cast.sources.iter().any(|&source| among(source, noun)),
            Trait::CastWith(way) => self.times_paid_as_asked(id, *way, scope) > 0,
            Trait::Such(condition) => self.holds(condition, Scope { candidate: Some(id), ..scope }),
            Trait::Not(filter) => !self.fits_as(look, filter, true, scope),
            Trait::Or(alternatives) => alternatives.iter().any(|filter| self.fits_as(look, filter, true, scope)),
            Trait::State(state) => self.is_in_state(look, *state),
            // Codegen refuses it.
            Trait::Unbound(_) => false,
        }
    }

    /// The source of an ability is where it was as the ability was activated or triggered (113.7a).
    fn is_source_among(&self, source: ObjectId, noun: &Noun, scope: Scope<'_>) -> bool {
        match noun {
            Noun::Select(selection) => {
                let look = Look { is_past: true, ..self.look(source) };
                self.fits_as(look, &selection.filter, false, scope.narrow(selection.var, source).scope())
            }
            // Nothing is attached to what the ability's cost took away (602.2b).
            Noun::Host if scope.frame.is_none() && !self[source].is_here() => false,
            _ => self.is_among(source, noun, scope),
        }
    }

    fn is_located_in(&self, look: Look<'_>, zone: Zone, scope: Scope<'_>) -> bool {
        let object = &self[look.id];
        match object.presence {
            // An effect on cards in a graveyard doesn't change how one enters from there (614.12).
            Presence::Pending if object.zone == Zone::Battlefield && !look.is_past => object.zone == zone,
            Presence::Pending => object.zone == zone || object.previous.is_some_and(|card| self[card].zone == zone),
            _ if look.is_past => object.zone == zone,
            _ => !look.id.is_player() && self[self.latest(look.id, scope)].is_in(zone),
        }
    }

    fn is_in_state(&self, look: Look<'_>, state: State) -> bool {
        let object = &self[look.id];
        // A merged permanent is not double-faced, whatever its cards are (730.2i).
        let card = object.card.as_ref().filter(|_| !object.is_merged());
        match state {
            State::Tapped => look.status.contains(Status::TAPPED),
            State::FaceDown => look.status.contains(Status::FACE_DOWN),
            State::Attacker => look.status.contains(Status::ATTACKING),
            State::Blocker => look.status.contains(Status::BLOCKING),
            State::Blocked => look.status.contains(Status::BLOCKED),
            State::Unblocked => look.status.contains(Status::UNBLOCKED),
            State::Transformed => object.face == 1 && card.is_some_and(|card| card.is_double_faced()),
            State::DoubleFaced => card.is_some_and(|card| card.is_double_faced() || card.layout() == Layout::Meld),
            State::Modified => {
                let modifies = |id: ObjectId| {
                    self[id].now.lists_subtype(NAMES.equipment)
                        || self[id].now.lists_subtype(NAMES.aura) && self[id].controller == look.controller
                };
                !object.counters.is_empty() || self.attachments(look.id).any(modifies)
            }
            State::NewSinceLastUpkeep => look.status.intersects(Status::NEW_THIS_CYCLE | Status::NEW_LAST_CYCLE),
            State::SummoningSick => self.is_summoning_sick(look.id),
            State::CreatureByItself => object.copiable().is(cardc_ir::CardType::Creature),
            State::CostsX => look.characteristics.text.mana_cost.contains(&ManaSymbol::X),
            State::Vanilla => look.characteristics.text.abilities.is_empty(),
            State::StartingDeck => self[look.id].zone == Zone::Library,
            State::Adventurer => look.characteristics.text.has_adventure,
        }
    }

    fn has_chosen(&self, look: Look<'_>, value: &Value) -> bool {
        let now = look.characteristics;
        match value.word {
            Some(Word::Color(color)) => now.colors.has(color),
            Some(Word::Type(card_type)) => now.is(card_type),
            Some(Word::Subtype(subtype)) => now.has_subtype(subtype),
            Some(Word::CardName(name)) => now.text.names.contains(&name),
            Some(Word::Anchor(word)) => word == if self.mana_value(look) % 2 == 0 { "even" } else { "odd" },
            Some(Word::Mana(_)) => false,
            None => value.number == Some(self.mana_value(look)) || value.ids.contains(&look.controller.id()),
        }
    }

    /// What is attached to it, or was as it left the battlefield.
    pub(crate) fn attachments(&self, host: ObjectId) -> impl Iterator<Item = ObjectId> {
        let current = self.battlefield.iter().copied().filter(move |&id| self[id].attached_to == Some(host));
        let has_left = self[host].presence == Presence::Gone;
        let last_known = self[host].memory().last_attachments.iter().copied();
        current.filter(move |_| !has_left).chain(last_known)
    }

    pub(crate) fn times_paid(&self, id: ObjectId, way: Name) -> i32 {
        self[id].memory().cast.ways.iter().map(|&own| i32::from(is_keyword(own, way))).sum()
    }

    /// A granted keyword that asks about its own cost counts no other instance's (702.78b).
    pub(super) fn times_paid_as_asked(&self, id: ObjectId, way: Name, scope: Scope<'_>) -> i32 {
        let payments = || self[id].memory().cast.granted_ways.iter().filter(|(own, ..)| *own == way);
        match scope.granter {
            Some(granter) if id == scope.this && payments().next().is_some() => {
                let is_own = |&&(_, by, instance): &&(Name, ObjectId, usize)| {
                    by == granter && scope.frame.is_none_or(|frame| frame.instance == instance)
                };
                count(payments().filter(is_own).count())
            }
            None if id == scope.this && self.is_borrowed(scope) => 0,
            _ => self.times_paid(id, way),
        }
    }

    pub(super) fn facets(&self, id: ObjectId, aspect: Aspect) -> SmallVec<[Facet; 4]> {
        self.facets_as(self.look(id), aspect)
    }

    fn facets_as(&self, look: Look<'_>, aspect: Aspect) -> SmallVec<[Facet; 4]> {
        let (object, now) = (&self[look.id], look.characteristics);
        let number = |number: i32| [Facet::Number(number)].into_iter().collect();
        let subtypes = |family: Family| {
            let all = if now.text.every_subtype.has(family) { Subtype::listed() } else { &now.text.subtypes };
            all.iter().filter(move |subtype| subtype.family == family)
        };
        match aspect {
            Aspect::Color => now.colors.places().map(Facet::Number).collect(),
            Aspect::CardType => now.types.places().map(Facet::Number).collect(),
            Aspect::PermanentType => now.permanent_types().places().map(Facet::Number).collect(),
            Aspect::CreatureType => subtypes(Family::Creature).map(|subtype| Facet::Name(subtype.name)).collect(),
            Aspect::BasicLandType => {
                let colors = subtypes(Family::Land).filter_map(|subtype| subtype.basic_land_color());
                colors.map(|color| Facet::Number(color as i32)).collect()
            }
            Aspect::Name => now.text.names.iter().copied().map(Facet::Name).collect(),
            Aspect::ManaValue => number(self.mana_value(look)),
            Aspect::Power => number(now.power),
            Aspect::Controller => number(look.controller.0.into()),
            Aspect::Owner => number(object.owner.0.into()),
            Aspect::CounterKind => object.counters.iter().map(|&(kind, _)| Facet::Name(kind)).collect(),
        }
    }

    /// Whether these may be chosen together.
    pub(crate) fn go_together(&self, ids: &[ObjectId], demands: &[Together], scope: Scope<'_>) -> bool {
        demands.iter().all(|demand| match demand {
            Together::Total(stat, comparison) => self.compare(self.total(ids, stat), comparison, scope),
            Together::Differ(aspect) => {
                let mut seen = rustc_hash::FxHashSet::default();
                ids.iter().flat_map(|&id| self.facets(id, *aspect)).all(|facet| seen.insert(facet))
            }
            Together::Share(aspect) => match ids {
                [] | [_] => true,
                [first, rest @ ..] => (self.facets(*first, *aspect).iter())
                    .any(|facet| rest.iter().all(|&other| self.facets(other, *aspect).contains(facet))),
            },
        })
    }
}

fn is_of_kind(kind: StackKind, asked: AbilityKind) -> bool {
    match (asked, kind) {
        (_, StackKind::Activated(ActivationKind::SpecialAction)) => false,
        (AbilityKind::Any, _) => true,
        (AbilityKind::Activated, _) => kind != StackKind::Triggered,
        (AbilityKind::Triggered, _) => kind == StackKind::Triggered,
        (AbilityKind::Mana, _) => kind == StackKind::Activated(ActivationKind::Mana),
        (AbilityKind::Loyalty, _) => kind == StackKind::Activated(ActivationKind::Loyalty),
    }
}
