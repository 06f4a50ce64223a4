//! One event, with its roles filled.

use std::fmt::Write;

use bitflags::bitflags;
use cardc_ir::{Mana, ManaType, Name, Verb, Zone};

use crate::{
    Game, ObjectId, PlayerId,
    continuous::RuleKey,
    query::{Frame, Look},
    state::{Characteristics, Status},
};

/// The roles are those of [`cardc_ir::Event`].
#[derive(Debug, Clone)]
pub(crate) struct Happening {
    pub verb: Verb,
    pub by: Option<ObjectId>,
    pub what: Option<ObjectId>,
    pub to: Option<ObjectId>,
    pub amount: i32,
    /// Of damage (120.4a).
    pub excess: i32,
    pub from: Option<Zone>,
    pub destination: Option<Zone>,
    pub place: Place,
    pub facts: Facts,
    /// The spell or ability whose effect it is.
    pub cause: Option<ObjectId>,
    /// What `what` becomes. A permanent is there beforehand, pending, for replacement effects to edit (614.12).
    pub result: Option<ObjectId>,
    /// Events that happen at once share it. It is 0 until then.
    pub batch: u32,
    /// The step in which it happened, once it has.
    pub step: Option<crate::Step>,
    /// Which instruction it comes from, where several are one event.
    pub clause: u8,
    pub detail: Option<Box<Detail>>,
}

/// What few events have.
#[derive(Debug, Clone, Default)]
pub(crate) struct Detail {
    /// The replacement effects that it has been through (614.5).
    pub applied: Vec<RuleKey>,
    /// The counters that the object arrives with.
    pub counters: Vec<(Name, i32)>,
    /// A player other than its controller who puts some of them on, and which.
    pub placer: Option<(ObjectId, (Name, i32))>,
    /// What it has been made a copy of.
    pub originals: Vec<ObjectId>,
    /// The object whose replacement effect exiles it (607.2b).
    pub exiled_with: Option<ObjectId>,
    /// Where the object would have gone, but for the last replacement effect.
    pub diverted_from: Option<(Zone, Place)>,
    /// How much of each shield its recipient has set aside for later damage of the batch.
    pub shield_shares: Vec<(crate::continuous::Holder, i32)>,
    /// What made the ability trigger.
    pub upon: Vec<Happening>,
    /// Its permanents, or its spell, as they were, once it is history.
    pub snapshots: Vec<Snapshot>,
}

#[derive(Debug, Clone)]
pub(crate) struct Snapshot {
    pub id: ObjectId,
    pub characteristics: Characteristics,
    pub controller: PlayerId,
    pub status: Status,
}

/// A place in a library.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Top,
    Bottom,
    Nth(u8),
    Shuffled,
}

bitflags! {
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub(crate) struct Facts: u32 {
        const COMBAT = 1;
        const UNPREVENTABLE = 1 << 1;
        const NO_REGENERATION = 1 << 2;
        const ALONE = 1 << 3;
        const FOR_MANA = 1 << 4;
        const TURN_BASED = 1 << 5;
        const RESOLVING = 1 << 6;
        const WON = 1 << 7;
        const AT_RANDOM = 1 << 8;
        const FACE_DOWN = 1 << 9;
        /// Cast without paying its mana cost.
        const FREE = 1 << 10;
        /// A cast whose terms are still to be set by the rule that matches it.
        const OFFER = 1 << 11;
        /// An instruction to draw several cards, before it is split into draws (121.2a).
        const WHOLE = 1 << 12;
        /// The whole that it is a part of has been on the whiteboard.
        const EDITED = 1 << 13;
        const COST = 1 << 14;
        /// It enters attacking whatever its controller chooses (508.4).
        const ANY_DEFENDER = 1 << 15;
/// The move of a further card of a merged permanent, which is one permanent as it leaves (730.3).
const COMPONENT = 1 << 16;
/// A move within a library, which no rule sees.
const IN_PLACE = 1 << 17;
        /// A replacement effect shuffles it into a library, which is shuffled wherever it then goes (701.24c).
        const SHUFFLES = 1 << 18;
    }
}

impl Happening {
    pub fn new(verb: Verb) -> Self {
        Self {
            verb,
            by: None,
            what: None,
            to: None,
            amount: 1,
            excess: 0,
            from: None,
            destination: None,
            place: Place::Top,
            facts: Facts::empty(),
            cause: None,
            result: None,
            batch: 0,
            step: None,
            clause: 0,
            detail: None,
        }
    }

    /// An event that a spell or an ability brings about.
    pub fn of(verb: Verb, frame: &Frame) -> Self {
        let mut event = Self { cause: frame.cause, ..Self::new(verb) };
        event.facts.set(Facts::COST, frame.is_cost);
        if !frame.applied.is_empty() {
            event.detail_mut().applied.clone_from(&frame.applied);
        }
        event
    }

    /// An event that this one holds.
    pub fn part(&self, verb: Verb) -> Self {
        let mut part = Self { cause: self.cause, ..Self::new(verb) };
        if !self.applied().is_empty() {
            part.detail_mut().applied = self.applied().to_vec();
        }
        part
    }

    pub fn by(self, by: impl Into<Option<ObjectId>>) -> Self {
        Self { by: by.into(), ..self }
    }

    pub fn what(self, what: impl Into<Option<ObjectId>>) -> Self {
        Self { what: what.into(), ..self }
    }

    pub fn to(self, to: impl Into<Option<ObjectId>>) -> Self {
        Self { to: to.into(), ..self }
    }

    pub fn out_of(self, zone: impl Into<Option<Zone>>) -> Self {
        Self { from: zone.into(), ..self }
    }

    pub fn amount(self, amount: i32) -> Self {
        Self { amount, ..self }
    }

    pub fn with(self, facts: Facts) -> Self {
        Self { facts: self.facts | facts, ..self }
    }

    /// Adds it to a batch. What one source deals to one recipient, or the counters of a kind that one object gets, is one amount.
    pub fn join(self, batch: &mut Vec<Self>) {
        match batch
            .iter_mut()
            .find(|other| (&other.verb, other.by, other.what, other.to) == (&self.verb, self.by, self.what, self.to))
        {
            Some(earlier) => earlier.amount = earlier.amount.saturating_add(self.amount),
            None => batch.push(self),
        }
    }

    pub fn player(&self) -> Option<PlayerId> {
        self.by?.player()
    }

    pub fn was_diverted(&self) -> bool {
        self.detail.as_ref().is_some_and(|detail| detail.diverted_from.is_some())
    }

    pub fn has_happened(&self) -> bool {
        self.batch != 0
    }

    pub fn detail_mut(&mut self) -> &mut Detail {
        self.detail.get_or_insert_default()
    }

    pub fn applied(&self) -> &[RuleKey] {
        self.detail.as_ref().map_or(&[], |detail| &detail.applied)
    }

    pub fn upon(&self) -> &[Self] {
        self.detail.as_ref().map_or(&[], |detail| &detail.upon)
    }

    pub fn mana(&self) -> &[ManaType] {
        match &self.verb {
            Verb::AddMana(mana) if let Mana::Fixed(types) = &**mana => types,
            _ => &[],
        }
    }

    /// How history saw one of its permanents.
    pub fn look(&self, id: ObjectId) -> Option<Look<'_>> {
        let snapshot = self.detail.as_ref()?.snapshots.iter().find(|snapshot| snapshot.id == id)?;
        let Snapshot { characteristics, controller, status, .. } = snapshot;
        Some(Look { id, characteristics, controller: *controller, status: *status, is_past: true })
    }

    /// Whether it is a number of something, and so no event at all if that is 0 (120.8).
    pub fn is_void(&self) -> bool {
        self.amount <= 0
            && matches!(
                self.verb,
                Verb::Damage
                    | Verb::GainLife
                    | Verb::LoseLife
                    | Verb::PayLife
                    | Verb::PutCounters(_)
                    | Verb::RemoveCounters(_)
                    | Verb::Draw
                    | Verb::Mill
                    | Verb::Create
                    | Verb::Copy
                    | Verb::AddMana(_)
            )
    }
}

impl Game {
    /// How the log words an event.
    pub(crate) fn describe_event(&self, event: &Happening) -> String {
        let mut text = match &event.verb {
            Verb::PutCounters(Some(kind)) => format!("put {kind} counters"),
            Verb::RemoveCounters(Some(kind)) => format!("remove {kind} counters"),
            Verb::AddMana(_) => format!("add mana {:?}", event.mana()).to_lowercase(),
            Verb::Pay(_) => "pay".to_owned(),
            Verb::Action(name) => name.to_string(),
            verb => format!("{verb:?}").to_lowercase(),
        };
        // Writing to a string can't fail.
        for (role, id) in [("", event.what), (" by", event.by), (" to", event.to)] {
            let _ = id.map(|id| write!(text, "{role} {}", self.describe(id)));
        }
        for (role, zone) in [("from", event.from), ("into", event.destination)] {
            let _ = zone.map(|zone| write!(text, " {role} {}", format!("{zone:?}").to_lowercase()));
        }
        if event.amount != 1 {
            let _ = write!(text, " ({})", event.amount);
        }
        text
    }
}
