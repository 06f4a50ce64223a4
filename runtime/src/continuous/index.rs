//! The active rules, indexed by the whiteboard that they edit and the verb that they watch, so that a game pays only
//! for those that can match.

use std::{ops::Deref, sync::Arc};

use cardc_ir::{
    Event, Manner, Noun, Parameter, Trigger, Verb, Waiver, Zone,
    rules::{ActivationKind, Agenda, Provenance, Rule, Shared},
};

use super::reading::is_constant_definition;
use crate::{
    Game, ObjectId,
    events::Happening,
    query::{Frame, Scope},
    state::{Held, Origin, Set},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Board {
    Forbid,
    Rewrite,
    Trigger,
    State,
    Permit,
    Waive,
    /// Alternative costs, and whatever else is a way to cast.
    Alternative,
    /// Additional costs, and help with paying.
    Additional,
    Adjust,
    Splice,
    Require,
    Limit,
    Toll,
    Set,
    Modify,
    Activate,
    Mana,
}

const BOARDS: usize = Board::Mana as usize + 1;

/// A family of verbs. The rare ones share one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Topic {
    None,
    Move,
    Destroy,
    Sacrifice,
    Discard,
    Draw,
    Tap,
    Untap,
    Damage,
    Life,
    Counters,
    Create,
    Mana,
    Play,
    Activate,
    Trigger,
    Target,
    Attack,
    Block,
    Attach,
    Begin,
    Rare,
}

impl Topic {
    pub fn of(verb: &Verb) -> Self {
        match verb {
            Verb::Move => Self::Move,
            Verb::Destroy => Self::Destroy,
            Verb::Sacrifice => Self::Sacrifice,
            Verb::Discard => Self::Discard,
            Verb::Draw => Self::Draw,
            Verb::Tap => Self::Tap,
            Verb::Untap => Self::Untap,
            Verb::Damage => Self::Damage,
            Verb::GainLife | Verb::LoseLife | Verb::PayLife => Self::Life,
            Verb::PutCounters(_) | Verb::RemoveCounters(_) => Self::Counters,
            Verb::Create => Self::Create,
            Verb::AddMana(_) => Self::Mana,
            Verb::Cast | Verb::PlayLand | Verb::Play => Self::Play,
            Verb::Activate => Self::Activate,
            Verb::Trigger => Self::Trigger,
            Verb::Target => Self::Target,
            Verb::Attack => Self::Attack,
            Verb::Block => Self::Block,
            Verb::Attach => Self::Attach,
            Verb::Begin(_) => Self::Begin,
            _ => Self::Rare,
        }
    }

    pub fn of_pattern(pattern: &Event) -> Self {
        if pattern.how.contains(&Manner::ForMana) { Self::Mana } else { Self::of(&pattern.verb) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hook {
    pub board: Board,
    pub topic: Topic,
}

/// Where one rule of an object hooks in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Hooked {
    pub hook: Hook,
    pub zones: Set<Zone>,
    /// A rule about how its own card is cast or enters is not: it is looked up on the spell or permanent to be.
    pub is_indexed: bool,
    pub ability: u16,
    pub rule: u16,
}

/// Calls back with each hook of a rule, and whether it belongs in the index.
pub(crate) fn hooks_of(rule: &Rule, origin: Origin, mut add: impl FnMut(Hook, bool)) {
    let is_printed = origin == Origin::Printed;
    let mut about = |board: Board, event: &Event| {
        let topic = Topic::of_pattern(event);
        let is_own = event.what == Some(Noun::This)
            && match board {
                Board::Rewrite => {
                    topic == Topic::Move
                        && event.destination() == Some(Zone::Battlefield)
                        && rule.zones != [Zone::Stack]
                }
                _ => topic == Topic::Play && is_printed,
            };
        add(Hook { board, topic }, !is_own);
    };
    match &rule.agenda {
        Agenda::Forbid(event) => about(Board::Forbid, event),
        Agenda::Rewrite { on, .. } => about(Board::Rewrite, on),
        Agenda::Permit { event, .. } => about(Board::Permit, event),
        Agenda::Waive { event, .. } => about(Board::Waive, event),
        Agenda::AlternativeCost { event, .. } => about(Board::Alternative, event),
        Agenda::AdjustCost { event, .. } => about(Board::Adjust, event),
        Agenda::Require(event) => about(Board::Require, event),
        Agenda::Limit { event, .. } => about(Board::Limit, event),
        Agenda::Toll { event, .. } => about(Board::Toll, event),
        Agenda::CastAs { .. } => add(Hook { board: Board::Alternative, topic: Topic::Play }, false),
        Agenda::AdditionalCost { .. } | Agenda::Assist { .. } => {
            add(Hook { board: Board::Additional, topic: Topic::Play }, false);
        }
        Agenda::Trigger(reaction) => {
            let hook = |trigger: &Trigger| match trigger {
                Trigger::State(_) => Hook { board: Board::State, topic: Topic::None },
                Trigger::Chapter(_) => Hook { board: Board::Trigger, topic: Topic::Counters },
                Trigger::Event(event) => Hook { board: Board::Trigger, topic: Topic::of_pattern(event) },
            };
            for (place, trigger) in reaction.on.iter().enumerate() {
                if reaction.on[..place].iter().all(|earlier| hook(earlier) != hook(trigger)) {
                    add(hook(trigger), true);
                }
            }
        }
        Agenda::Activate(activation) if activation.kind == ActivationKind::Mana => {
            add(Hook { board: Board::Mana, topic: Topic::None }, rule.zones != [Zone::Battlefield]);
        }
        Agenda::Activate(_) => add(Hook { board: Board::Activate, topic: Topic::None }, true),
        Agenda::Splice { .. } => add(Hook { board: Board::Splice, topic: Topic::None }, true),
        Agenda::Set { .. } => add(Hook { board: Board::Set, topic: Topic::None }, true),
        Agenda::Modify { .. } if is_printed && is_constant_definition(rule) => {}
        Agenda::Modify { .. } => add(Hook { board: Board::Modify, topic: Topic::None }, true),
        Agenda::Resolve(_) | Agenda::Enchant(_) | Agenda::Innate(_) | Agenda::AsAttacks(_) => {}
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Holder {
    Object(ObjectId),
    Installed(u32),
}

/// Where to find a rule, for as long as the characteristics stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Slot {
    pub holder: Holder,
    pub ability: u16,
    pub rule: u16,
}

/// The identity of one rule of one object or effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct RuleKey {
    pub slot: Slot,
    pub address: usize,
}

/// A rule that can be held while the game changes.
#[derive(Debug, Clone)]
pub(crate) enum RuleRef {
    Held(Shared, u16),
    Installed(Arc<Rule>),
}

impl Deref for RuleRef {
    type Target = Rule;

    fn deref(&self) -> &Rule {
        match self {
            Self::Held(ability, place) => &ability.rules[usize::from(*place)],
            Self::Installed(rule) => rule,
        }
    }
}

/// A rule, and what its words refer to.
#[derive(Clone, Copy)]
pub(crate) struct Active<'g> {
    pub slot: Slot,
    pub rule: &'g Rule,
    pub ability: &'g Shared,
    pub scope: Scope<'g>,
    installed: Option<&'g Arc<Rule>>,
}

impl<'g> Active<'g> {
    pub fn key(&self) -> RuleKey {
        RuleKey { slot: self.slot, address: std::ptr::from_ref(self.rule).addr() }
    }

    pub fn provenance(&self) -> &'g Provenance {
        &self.ability.provenance
    }

    pub fn to_ref(self) -> RuleRef {
        match self.installed {
            Some(rule) => RuleRef::Installed(rule.clone()),
            None => RuleRef::Held(self.ability.clone(), self.slot.rule),
        }
    }

    pub fn to_frame(self) -> Frame {
        self.scope.frame.map_or_else(
            || {
                let mut frame = Frame::new(self.scope.this, self.scope.you, self.ability.clone());
                frame.granter = self.scope.granter;
                frame
            },
            Frame::closure,
        )
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct RuleIndex {
    /// Sorted by hook.
    entries: Vec<(Hook, Slot)>,
    /// For each board, the topics that have entries.
    topics: [u32; BOARDS],
    /// The objects off the battlefield that have printed rules which work where they are.
    pub bearers: Vec<ObjectId>,
}

impl Game {
    pub(super) fn rebuild_index(&mut self) {
        let mut entries = std::mem::take(&mut self.index.entries);
        entries.clear();
        for id in self.rule_holders() {
            let object = &self[id];
            let zone = if id.is_player() { Zone::Battlefield } else { object.zone };
            let summary = &object.now.text.summary;
            if summary.zones.has(zone) {
                let hooks = summary.hooks.iter().filter(|hooked| hooked.is_indexed && hooked.zones.has(zone));
                let slot =
                    |hooked: &Hooked| Slot { holder: Holder::Object(id), ability: hooked.ability, rule: hooked.rule };
                entries.extend(hooks.map(|hooked| (hooked.hook, slot(hooked))));
            }
        }
        for installed in self.installed.iter().filter(|installed| installed.is_in_force) {
            for (place, rule) in (0..=u16::MAX).zip(&installed.rules) {
                let slot = Slot { holder: Holder::Installed(installed.id), ability: 0, rule: place };
                hooks_of(rule, Origin::Intrinsic, |hook, _| entries.push((hook, slot)));
            }
        }
        entries.sort_by_key(|&(hook, _)| hook);
        self.index.topics = [0; BOARDS];
        for (hook, _) in &entries {
            self.index.topics[hook.board as usize] |= 1 << hook.topic as u32;
        }
        self.index.entries = entries;
    }

    /// Each object or player that may have a rule which works.
    pub(super) fn rule_holders(&self) -> impl Iterator<Item = ObjectId> {
        let changed = self.layers.changed.iter().filter(|id| !id.is_player() && !self.index.bearers.contains(id));
        let objects = self.battlefield.iter().chain(&self.index.bearers).chain(changed).copied();
        self.players().map(|player| player.id()).chain(objects)
    }

    pub(crate) fn has_rules(&self, board: Board, topic: Topic) -> bool {
        self.index.topics[board as usize] >> topic as u32 & 1 == 1
    }

    /// The rules that are in force, and whose condition holds.
    pub(crate) fn rules(&self, board: Board, topic: Topic) -> impl Iterator<Item = Active<'_>> {
        self.slots(board, topic).filter_map(|slot| self.rule_at(slot)).filter(|active| self.is_switched_on(active))
    }

    pub(crate) fn slots(&self, board: Board, topic: Topic) -> impl Iterator<Item = Slot> {
        let (hook, entries) = (Hook { board, topic }, &self.index.entries);
        let start =
            if self.has_rules(board, topic) { entries.partition_point(|&(own, _)| own < hook) } else { entries.len() };
        entries[start..].iter().take_while(move |&&(own, _)| own == hook).map(|&(_, slot)| slot)
    }

    pub(crate) fn is_switched_on(&self, active: &Active<'_>) -> bool {
        self.holds_if_any(active.rule.condition.as_ref(), active.scope)
    }

    pub(crate) fn rule_at(&self, slot: Slot) -> Option<Active<'_>> {
        match slot.holder {
            Holder::Object(id) => self.rule_of(id, slot.ability, slot.rule),
            Holder::Installed(id) => {
                let installed = self.installed(id)?;
                let (rule, frame) = (installed.rules.get(usize::from(slot.rule))?, &installed.frame);
                Some(Active { slot, rule, ability: &frame.ability, scope: frame.scope(), installed: Some(rule) })
            }
        }
    }

    pub(crate) fn rule_of(&self, id: ObjectId, ability: u16, rule: u16) -> Option<Active<'_>> {
        let held = self[id].now.text.abilities.get(usize::from(ability))?;
        let granter = if let Origin::Gained { granter, .. } = held.origin { Some(granter) } else { self[id].maker };
        Some(Active {
            slot: Slot { holder: Holder::Object(id), ability, rule },
            rule: held.ability.rules.get(usize::from(rule))?,
            ability: &held.ability,
            scope: Scope { granter, ..Scope::new(id, self[id].controller) },
            installed: None,
        })
    }

    /// Of a granted keyword: how many like it the same object has granted before it.
    pub(crate) fn instance_of(&self, active: &Active<'_>) -> usize {
        let (Holder::Object(id), Some(giver), Some(_)) =
            (active.slot.holder, active.scope.granter, active.ability.keyword)
        else {
            return 0;
        };
        let earlier = self[id].now.text.abilities.iter().take(active.slot.ability.into());
        let is_like = |held: &&Held| {
            held.ability.keyword == active.ability.keyword
                && matches!(held.origin, Origin::Gained { granter, .. } if granter == giver)
        };
        earlier.filter(is_like).count()
    }

    /// The rules of one object, whether or not the index has them.
    pub(crate) fn own_rules(&self, id: ObjectId, board: Board, zones: Set<Zone>) -> impl Iterator<Item = Active<'_>> {
        let now = &self[id].now;
        let hooks = if now.has_rules_on(board) { now.text.summary.hooks.as_slice() } else { &[] };
        let hooks = hooks.iter().filter(move |hooked| hooked.hook.board == board && hooked.zones.meets(zones));
        hooks.filter_map(move |hooked| self.rule_of(id, hooked.ability, hooked.rule))
    }

    /// The rules that bear on an event: those in force, and those that a spell or permanent to be has about itself.
    pub(crate) fn rules_on<'g>(
        &'g self,
        board: Board,
        event: &Happening,
    ) -> impl Iterator<Item = Active<'g>> + use<'g> {
        let topic = Topic::of(&event.verb);
        let newcomer = match topic {
            Topic::Play => {
                event.what.filter(|&id| !self[id].is_here()).or(event.what.filter(|_| event.verb == Verb::PlayLand))
            }
            Topic::Move | Topic::Counters => event.result.or(event.what).filter(|&id| self.is_entering(id)),
            _ => None,
        };
        let zones =
            event.from.filter(|_| topic == Topic::Play).into_iter().chain(newcomer.map(|id| self[id].zone)).collect();
        let own = newcomer.into_iter().flat_map(move |id| self.own_rules(id, board, zones)).filter(move |active| {
            let pattern = pattern_of(active.rule);
            let is_about_itself =
                |pattern: &Event| Topic::of_pattern(pattern) == topic && pattern.what == Some(Noun::This);
            pattern.is_none_or(is_about_itself) && self.is_switched_on(active)
        });
        // What a static ability grants the card, it grants the spell too, if that face fits.
        let is_regranted = move |active: &Active<'_>| {
            topic == Topic::Play && self.proposed.is_some_and(|card| active.slot.holder == Holder::Object(card)
        && matches!(self[card].now.text.abilities[usize::from(active.slot.ability)].origin, Origin::Gained { timestamp, .. } if self.installed(timestamp).is_none()))
        };
        own.chain(self.rules(board, topic).filter(move |active| !is_regranted(active)))
    }

    /// The frame in which the rule applies to this event, if its pattern matches.
    pub(crate) fn frame_if_matching(&self, active: Active<'_>, pattern: &Event, event: &Happening) -> Option<Frame> {
        self.matches(pattern, event, active.scope).then(|| {
            let mut frame = active.to_frame();
            self.bind_pattern(pattern, &[event], &mut frame);
            frame
        })
    }

    /// The values of a parameter for this player or permanent.
    pub(crate) fn parameters(&self, id: ObjectId) -> impl Iterator<Item = (&Parameter, Scope<'_>)> {
        self.rules(Board::Set, Topic::None).filter_map(move |active| self.parameter_for(id, active))
    }

    fn parameter_for<'g>(&self, id: ObjectId, active: Active<'g>) -> Option<(&'g Parameter, Scope<'g>)> {
        let Agenda::Set { of, parameter } = &active.rule.agenda else { return None };
        self.is_among(id, of, active.scope).then_some((parameter, active.scope))
    }

    /// The same, the oldest first (613.11).
    pub(crate) fn parameters_in_order(&self, id: ObjectId) -> impl Iterator<Item = (&Parameter, Scope<'_>)> {
        let stamped = |active| Some((self.parameter_for(id, active)?, self.timestamp_of(&active)));
        let mut values: Vec<_> = self.rules(Board::Set, Topic::None).filter_map(stamped).collect();
        values.sort_by_key(|&(_, timestamp)| timestamp);
        values.into_iter().map(|(value, _)| value)
    }

    pub(crate) fn has_parameter(&self, id: ObjectId, asked: &Parameter) -> bool {
        self.parameters(id).any(|(parameter, _)| parameter == asked)
    }

    pub(crate) fn is_waived(&self, asked: Waiver, event: &Happening) -> bool {
        self.rules_on(Board::Waive, event).any(|active| {
            matches!(&active.rule.agenda, Agenda::Waive { event: pattern, waiver }
                if *waiver == asked && self.matches(pattern, event, active.scope))
        })
    }
}

/// The event that a rule is about, if it is about one.
pub(crate) fn pattern_of(rule: &Rule) -> Option<&Event> {
    match &rule.agenda {
        Agenda::Forbid(event)
        | Agenda::Require(event)
        | Agenda::Rewrite { on: event, .. }
        | Agenda::Permit { event, .. }
        | Agenda::Waive { event, .. }
        | Agenda::AlternativeCost { event, .. }
        | Agenda::AdjustCost { event, .. }
        | Agenda::Limit { event, .. }
        | Agenda::Toll { event, .. } => Some(event),
        _ => None,
    }
}
