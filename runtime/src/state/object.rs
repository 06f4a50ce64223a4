//! Objects. A zone change makes a new one (400.7), and leaves the old one as its last known information.

use std::sync::{Arc, LazyLock};

use bitflags::bitflags;
use cardc_ir::{
    CardType, Color, Designation, Link, ManaType, Name, Subtype, Supertype, Zone,
    rules::{ActivationKind, Provenance, Shared},
};
use smallvec::SmallVec;

use super::{Card, Characteristics, Set};
use crate::{actions::StackItem, query::Value};

/// A seat, from 0, in turn order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub u8);

/// The lower of two is the older. Inside the runtime the first few stand for the players, who have counters,
/// designations and abilities as objects do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(pub(crate) u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Entity {
    Player(PlayerId),
    Object(ObjectId),
}

pub(crate) type Ids = SmallVec<[ObjectId; 4]>;

pub(crate) const MAX_PLAYERS: u8 = 4;

impl PlayerId {
    pub(crate) fn id(self) -> ObjectId {
        ObjectId(self.0.min(MAX_PLAYERS - 1).into())
    }
}

impl ObjectId {
    pub(crate) fn player(self) -> Option<PlayerId> {
        u8::try_from(self.0).ok().filter(|&seat| seat < MAX_PLAYERS).map(PlayerId)
    }

    pub(crate) fn is_player(self) -> bool {
        self.player().is_some()
    }

    pub(crate) fn entity(self) -> Entity {
        self.player().map_or(Entity::Object(self), Entity::Player)
    }
}

impl Entity {
    pub(crate) fn id(self) -> ObjectId {
        match self {
            Self::Player(player) => player.id(),
            Self::Object(id) => id,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Object {
    pub(crate) nature: Nature,
    pub(crate) card: Option<Card>,
    pub(crate) face: u8,
    pub(crate) owner: PlayerId,
    /// Its controller before any effect (110.2).
    pub(crate) first_controller: PlayerId,
    pub(crate) controller: PlayerId,
    pub(crate) zone: Zone,
    pub(crate) presence: Presence,
    pub(crate) status: Status,
    pub(crate) designations: Set<Designation>,
    /// Before the layers, and face up.
    pub(crate) base: Characteristics,
    /// After the layers. An ability has those of its source.
    pub(crate) now: Characteristics,
    pub(crate) timestamp: u32,
    pub(crate) damage: i32,
    pub(crate) counters: SmallVec<[(Name, i32); 1]>,
    pub(crate) attached_to: Option<ObjectId>,
    /// What it attacks, or last attacked.
    pub(crate) defender: Option<ObjectId>,
    /// What it was in its last zone, and what it became in its next.
    pub(crate) previous: Option<ObjectId>,
    pub(crate) next: Option<ObjectId>,
    /// Of a token: the object that made it.
    pub(crate) maker: Option<ObjectId>,
    pub(crate) memory: Option<Arc<Memory>>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Nature {
    Player,
    Card,
    Token,
    /// Of a spell or a card.
    Copy,
    Emblem,
    Ability {
        source: ObjectId,
        kind: StackKind,
        rules: Shared,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StackKind {
    Activated(ActivationKind),
    Triggered,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Presence {
    /// In no zone yet: a spell that is being proposed, or a permanent that is about to enter (614.12).
    Pending,
    Here,
    PhasedOut,
    Gone,
}

bitflags! {
    #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
    pub(crate) struct Status: u32 {
        const TAPPED = 1;
        const FACE_DOWN = 1 << 1;
        const MANIFESTED = 1 << 2;
        /// Its controller has not controlled it since their turn began (302.6).
        const SUMMONING_SICK = 1 << 3;
        const DEATHTOUCHED = 1 << 4;
        const ATTACKING = 1 << 5;
        const BLOCKING = 1 << 6;
        const BLOCKED = 1 << 7;
        const UNBLOCKED = 1 << 8;
        const STRUCK_FIRST = 1 << 9;
        /// Its base is a copy, or otherwise not that of its face.
        const OVERWRITTEN = 1 << 10;
        /// It phased out with what it is attached to (702.26g).
        const PHASED_INDIRECTLY = 1 << 11;
        /// It stays phased out until an effect ends.
        const HELD_OUT = 1 << 12;
        const LEFT_DOOR = 1 << 13;
        const RIGHT_DOOR = 1 << 14;
        const LOYALTY_USED = 1 << 15;
        const FLIPPED = 1 << 16;
        /// It came under its controller's control since their last upkeep began, or since the one before (702.30a).
        const NEW_THIS_CYCLE = 1 << 17;
        const NEW_LAST_CYCLE = 1 << 18;
        /// A pending spell that is only there to ask whether its card may be cast.
        const TENTATIVE = 1 << 19;
        const NEW = Self::SUMMONING_SICK.bits() | Self::NEW_THIS_CYCLE.bits();
        const COMBAT = Self::ATTACKING.bits() | Self::BLOCKING.bits() | Self::BLOCKED.bits()
            | Self::UNBLOCKED.bits() | Self::STRUCK_FIRST.bits();
    }
}

/// How an object has an ability that is linked to none of its own (607.5).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Loan {
    CopyEffect,
    /// It has this object's activated abilities.
    From(ObjectId),
}

/// What few objects have.
#[derive(Debug, Clone, Default)]
pub(crate) struct Memory {
    pub cast: CastRecord,
    pub links: Vec<(Link, Value)>,
    /// Those of the abilities that are not its own.
    pub foreign_links: Vec<((Loan, Link), Value)>,
    pub item: Option<Box<StackItem>>,
    /// Its values after the copy effects of the first layer, if there are any.
    pub copied: Option<Characteristics>,
    /// What it is while face down, if not a plain 2/2.
    pub mask: Option<Characteristics>,
    /// What it is once it stops being a bestowed Aura.
    pub unbestowed: Option<Characteristics>,
    /// What it was before it flipped.
    pub unflipped: Option<Characteristics>,
    /// The card whose second face was its prepare spell as it last became prepared (722.3c).
    pub prepared_with: Option<Card>,
    /// Above the first.
    pub levels_gained: i32,
    pub partner: Option<ObjectId>,
    /// What was exiled to craft it (702.167c).
    pub materials: Ids,
    /// What was attached to it as it left the battlefield.
    pub last_attachments: Ids,
    /// What each of those was at that time.
    pub last_attachments_as: Vec<Characteristics>,
    /// Who may play it, since it resolved as their Adventure (715.3d).
    pub adventurer: Option<PlayerId>,
    /// Of a merged permanent, the topmost first.
    pub components: Vec<crate::events::Component>,
    /// The cards that those became as it left the battlefield.
    pub scattered: Ids,
    /// Where a replacement effect sends them, if the permanent is a token that goes elsewhere (730.3e).
    pub cards_go: Option<(Zone, crate::events::Place)>,
    /// The Room that it entered as a copy of.
    pub room: Option<crate::events::CopiedRoom>,
    /// The Room that the first layer makes it a copy of. It counts only with `copied`.
    pub room_by_effect: Option<crate::events::CopiedRoom>,
    /// Of a card that was exiled face down: the batch, and who did it (406.4).
    pub pile: Option<(u32, Option<ObjectId>)>,
    /// Of a battle (310.8).
    pub protector: Option<PlayerId>,
    /// When it last transformed (701.27f).
    pub transformed_at: u32,
}

/// How a spell was cast. It is copied with the spell, and passed to its permanent (400.7d).
#[derive(Debug, Clone, Default)]
pub(crate) struct CastRecord {
    /// Nothing, if it wasn't cast.
    pub from: Option<Zone>,
    pub by: Option<PlayerId>,
    pub x: i32,
    /// A value was announced for X.
    pub has_x: bool,
    /// The keyword of each alternative or optional cost, once for each payment.
    pub ways: SmallVec<[Name; 2]>,
    /// The same for the optional costs of granted keywords alone, each with the object that granted it, and
    /// which of that object's grants it is.
    pub granted_ways: Vec<(Name, ObjectId, usize)>,
    pub spent: [i32; 6],
    /// The sources of that mana.
    pub sources: Ids,
    /// The riders of that mana, until the spell becomes cast.
    pub earmarks: Vec<crate::mana::Earmark>,
    /// The manners in which the permanent enters, by the terms of its permission.
    pub entering: Vec<cardc_ir::Manner>,
    pub phyrexian_life: i32,
    pub is_exiled_after: bool,
    /// That is so by the keyword that let it be cast, and not by an effect.
    pub is_exiled_by_keyword: bool,
}

impl CastRecord {
    pub fn spent_of(&self, kind: ManaType) -> i32 {
        self.spent[kind as usize]
    }
}

impl Object {
    pub(crate) fn new(nature: Nature, base: Characteristics, owner: PlayerId, zone: Zone) -> Self {
        Self {
            nature,
            card: None,
            face: 0,
            owner,
            first_controller: owner,
            controller: owner,
            zone,
            presence: Presence::Pending,
            status: Status::empty(),
            designations: Set::EMPTY,
            now: base.clone(),
            base,
            timestamp: 0,
            damage: 0,
            counters: SmallVec::new(),
            attached_to: None,
            defender: None,
            previous: None,
            next: None,
            maker: None,
            memory: None,
        }
    }

    pub(crate) fn memory(&self) -> &Memory {
        static BLANK: LazyLock<Memory> = LazyLock::new(Memory::default);
        self.memory.as_deref().unwrap_or_else(|| &BLANK)
    }

    pub(crate) fn memory_mut(&mut self) -> &mut Memory {
        Arc::make_mut(self.memory.get_or_insert_default())
    }

    pub(crate) fn has_memory(&self) -> bool {
        self.memory.is_some()
    }

    pub(crate) fn link(&self, link: Link) -> Option<&Value> {
        self.memory().links.iter().find_map(|(own, value)| (*own == link).then_some(value))
    }

    /// Rule 707.2.
    pub(crate) fn copiable(&self) -> &Characteristics {
        let memory = self.memory.as_deref();
        match (self.is(Status::FACE_DOWN), self.zone) {
            (false, _) => memory.and_then(|memory| memory.copied.as_ref()).unwrap_or(&self.base),
            (true, Zone::Battlefield | Zone::Stack) => {
                memory.and_then(|memory| memory.mask.as_ref()).unwrap_or_else(|| Characteristics::face_down())
            }
            // Rule 406.3a.
            (true, _) => Characteristics::blank_ref(),
        }
    }

    /// The copiable values that it has, or would have, face up (708.10).
    pub(crate) fn face_up(&self) -> &Characteristics {
        self.memory().copied.as_ref().unwrap_or(&self.base)
    }

    /// Being bestowed or flipped is not copied, nor is the mana value that a back face borrows (202.3b, 707.2, 707.3).
    pub(crate) fn values_for_a_copy(&self) -> Characteristics {
        let memory = self.memory();
        let is_own = memory.copied.is_none() && !self.is_face_down() && self.zone == Zone::Battlefield;
        let earlier = memory.unbestowed.as_ref().or(memory.unflipped.as_ref()).filter(|_| is_own);
        earlier.unwrap_or(self.copiable()).clone().with_own_mana_value()
    }

    /// Rule 710.4.
    pub(crate) fn flip(&mut self) {
        self.status.insert(Status::FLIPPED);
        // The layers flip what an effect has made it a copy of.
        if self.base.text.flipped.is_none() && !self.is_merged() {
            return;
        }
        let upright = self.base.clone();
        match &upright.text.flipped {
            Some(flipped) if self.is(Status::OVERWRITTEN) && !self.is_merged() => self.set_base((**flipped).clone()),
            _ => self.turn_over(Card::flips_from),
        }
        self.memory_mut().unflipped = Some(upright);
    }

    /// Forgets the layers.
    pub(crate) fn reset(&mut self) {
        if self.memory.is_none() && !self.is(Status::FACE_DOWN) {
            self.now.reset_to(&self.base);
        } else {
            self.now = self.copiable().clone();
        }
    }

    pub(crate) fn set_base(&mut self, base: Characteristics) {
        self.base = base;
        self.reset();
    }

    pub(crate) fn turn_to(&mut self, face: u8) {
        self.face = face;
        if let Some(card) = self.card.as_ref().filter(|_| !self.is(Status::OVERWRITTEN)) {
            // Only a card's back face has its front's mana value (202.3b).
            let values = card.face(face).clone();
            self.set_base(if self.nature == Nature::Card { values } else { values.with_own_mana_value() });
        }
    }

    pub(crate) fn set_controller(&mut self, player: PlayerId) {
        (self.first_controller, self.controller) = (player, player);
    }

    pub(crate) fn is(&self, status: Status) -> bool {
        self.status.intersects(status)
    }

    pub(crate) fn is_here(&self) -> bool {
        self.presence == Presence::Here
    }

    pub(crate) fn is_in(&self, zone: Zone) -> bool {
        self.is_here() && self.zone == zone
    }

    pub(crate) fn is_permanent(&self) -> bool {
        self.is_in(Zone::Battlefield)
    }

    pub(crate) fn is_creature(&self) -> bool {
        self.is_permanent() && self.now.is(CardType::Creature)
    }

    pub(crate) fn counters(&self, kind: Name) -> i32 {
        self.counters.iter().find(|(own, _)| *own == kind).map_or(0, |&(_, count)| count)
    }

    pub(crate) fn add_counters(&mut self, kind: Name, change: i32) {
        match self.counters.iter_mut().find(|(own, _)| *own == kind) {
            Some((_, count)) => *count = count.saturating_add(change),
            None => self.counters.push((kind, change)),
        }
        self.counters.retain(|(_, count)| *count > 0);
    }

    /// Empty for an object with no name. An ability has its source's.
    pub fn name(&self) -> Name {
        self.now.name()
    }

    /// Whether one of its names is this. A face-down object answers to its card's.
    pub fn answers_to(&self, name: Name) -> bool {
        self.now.text.names.contains(&name) || self.now.text.names.is_empty() && self.card_has_name(name)
    }

    fn card_has_name(&self, name: Name) -> bool {
        self.card.as_ref().is_some_and(|card| card.whole().text.names.contains(&name))
    }

    pub fn card(&self) -> Option<&Card> {
        self.card.as_ref().filter(|_| self.nature == Nature::Card)
    }

    /// The card whose faces can be played. Of a permanent, that is the one with its prepare spell, which it may have copied.
    pub fn playable(&self) -> Option<&Card> {
        if self.zone == Zone::Battlefield { self.memory().prepared_with.as_ref() } else { self.card.as_ref() }
    }

    /// Only a permanent with a prepare spell can become prepared (722.3a).
    pub(crate) fn prepare(&mut self) {
        if let Some(card) = self.now.text.preparation.clone() {
            self.memory_mut().prepared_with = Some(card);
            self.designations.insert(Designation::Prepared);
        }
    }

    /// The card whose faces it has. A copy of one has them too.
    pub fn model(&self) -> Option<&Card> {
        self.card.as_ref()
    }

    pub fn face(&self) -> u8 {
        self.face
    }

    pub fn owner(&self) -> PlayerId {
        self.owner
    }

    /// Its owner, off the battlefield and the stack.
    pub fn controller(&self) -> PlayerId {
        self.controller
    }

    pub fn zone(&self) -> Zone {
        self.zone
    }

    pub fn is_token(&self) -> bool {
        matches!(self.nature, Nature::Token)
    }

    pub fn is_ability(&self) -> bool {
        matches!(self.nature, Nature::Ability { .. })
    }

    /// Of an ability.
    pub fn source(&self) -> Option<ObjectId> {
        if let Nature::Ability { source, .. } = self.nature { Some(source) } else { None }
    }

    /// Of an ability.
    pub fn provenance(&self) -> Option<&Provenance> {
        if let Nature::Ability { rules, .. } = &self.nature { Some(&rules.provenance) } else { None }
    }

    pub fn is_tapped(&self) -> bool {
        self.is(Status::TAPPED)
    }

    pub fn is_face_down(&self) -> bool {
        self.is(Status::FACE_DOWN)
    }

    pub fn damage(&self) -> i32 {
        self.damage
    }

    pub fn attached_to(&self) -> Option<Entity> {
        self.attached_to.map(ObjectId::entity)
    }

    pub fn power(&self) -> i32 {
        self.now.power
    }

    pub fn toughness(&self) -> i32 {
        self.now.toughness
    }

    pub fn has_type(&self, card_type: CardType) -> bool {
        self.now.is(card_type)
    }

    pub fn has_supertype(&self, supertype: Supertype) -> bool {
        self.now.supertypes.has(supertype)
    }

    pub fn has_subtype(&self, name: Name) -> bool {
        let mut listed = Subtype::listed().iter();
        self.now.lists_subtype(name) || listed.any(|&subtype| subtype.name == name && self.now.has_subtype(subtype))
    }

    pub fn has_color(&self, color: Color) -> bool {
        self.now.colors.has(color)
    }

    pub fn abilities(&self) -> impl Iterator<Item = &cardc_ir::rules::AbilityRules> {
        self.now.text.abilities.iter().map(|held| &*held.ability)
    }

    pub fn has_keyword(&self, keyword: Name) -> bool {
        self.now.has_keyword(keyword)
    }
}
