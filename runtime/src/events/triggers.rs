//! Triggering (603), up to the stack.

use std::sync::Arc;

use cardc_ir::{
    Event, Manner, Noun, Proviso, Trigger, Var, Verb, Zone,
    rules::{Agenda, Innate, Program, Reaction},
};

use super::{Edited, Facts, Happening};
use crate::{
    Choice, Game, Kind, ObjectId,
    continuous::{Active, Board, Holder, Topic},
    engine::Engine,
    query::{Frame, Value, looks_back},
    state::{NAMES, StackKind, Tally},
};

/// An ability that has triggered, and is not on the stack yet.
#[derive(Debug, Clone)]
pub(crate) struct Triggered {
    pub frame: Frame,
    pub program: Arc<Program>,
    /// A reflexive trigger has none.
    pub reaction: Option<Arc<Reaction>>,
    /// How many resolutions in a row have led to it with no player acting.
    pub generation: u32,
}

/// An ability whose event has happened, before its "if" and its limits are checked.
pub(super) struct Matched {
    frame: Frame,
    reaction: Arc<Reaction>,
    holder: Holder,
    links: Vec<(Var, Value)>,
    /// Its events, if some rule watches what triggers.
    upon: Option<Vec<Happening>>,
    /// What those rules made of its triggering, if they have been asked already.
    edited: Option<Edited>,
}

impl Game {
    pub(super) fn find_triggers_before(&self, events: &[Happening], found: &mut Vec<Matched>) {
        if events.iter().any(|event| event.destination.is_some() || Topic::of(&event.verb) == Topic::Rare) {
            self.find_triggers(events, found, true);
        }
    }

    pub(super) fn find_triggers_after(&self, events: &[Happening], found: &mut Vec<Matched>) {
        self.find_triggers(events, found, false);
    }

    fn find_triggers(&self, events: &[Happening], found: &mut Vec<Matched>, is_before: bool) {
        let mut seen = 0_u32;
        for topic in events.iter().map(|event| Topic::of(&event.verb)) {
            if seen >> topic as u32 & 1 == 1 {
                continue;
            }
            seen |= 1 << topic as u32;
            // A permanent that leaves in the course of its own keyword action still sees that (702.110b).
            let actor = events
                .first()
                .filter(|event| !is_before && matches!(event.verb, Verb::Action(_)))
                .and_then(|event| event.what);
            let departed = actor.filter(|&id| !self[id].is_here() && self[id].zone == Zone::Battlefield);
            let own = departed
                .into_iter()
                .flat_map(|id| self.own_rules(id, Board::Trigger, crate::state::Set::of(Zone::Battlefield)));
            for active in self.rules(Board::Trigger, topic).chain(own) {
                let Agenda::Trigger(reaction) = &active.rule.agenda else { continue };
                for trigger in &reaction.on {
                    match trigger {
                        Trigger::Event(pattern) if Topic::of_pattern(pattern) == topic => {
                            if is_before == (looks_back(pattern) || leaves_with_it(&active, pattern, events)) {
                                self.match_pattern(active, reaction, pattern, events, found);
                            }
                        }
                        Trigger::Chapter(chapter) if !is_before && topic == Topic::Counters => {
                            let reaching =
                                events.iter().find(|event| self.reaches_chapter(active.scope.this, *chapter, event));
                            found.extend(reaching.map(|event| self.matched(active, reaction, &[event])));
                        }
                        Trigger::Event(_) | Trigger::Chapter(_) | Trigger::State(_) => {}
                    }
                }
            }
        }
    }

    fn match_pattern(
        &self,
        active: Active<'_>,
        reaction: &Arc<Reaction>,
        pattern: &Event,
        events: &[Happening],
        found: &mut Vec<Matched>,
    ) {
        // A card that triggers on reaching a graveyard from anywhere doesn't trigger on dying (603.6c).
        let is_from_anywhere = pattern.verb == Verb::Move
            && pattern.what == Some(Noun::This)
            && pattern.origin().is_none()
            && pattern.destination() == Some(Zone::Graveyard);
        let heard = (!is_from_anywhere && !reaction.is_mana).then(|| self.unmuted(events)).flatten();
        for group in self.occurrences(pattern, heard.as_deref().unwrap_or(events), active.scope) {
            if pattern.verb == Verb::Unlock
                && pattern.what == Some(Noun::This)
                && !self.is_on_door(&active, group[0].amount)
            {
                continue;
            }
            let mut matched = self.matched(active, reaction, &group);
            matched.upon.take_if(|_| is_from_anywhere);
            matched.links = self.bind_pattern(pattern, &group, &mut matched.frame);
            let this = active.scope.this;
            if [&pattern.by, &pattern.what, &pattern.to].into_iter().flatten().any(is_host) {
                matched.frame.host = matched.frame.host.or(self[this].attached_to);
            }
            // "At the beginning of the upkeep of enchanted creature's controller, … that creature".
            if matches!(pattern.verb, Verb::Begin(_)) && pattern.by == Some(Noun::Host.controller()) {
                (matched.frame.host, matched.frame.is_host_fixed) = (self[this].attached_to, true);
            }
            if self[this].attached_to.is_some_and(|host| matched.frame.followed.contains(&host))
                && self[this].now.lists_subtype(NAMES.aura)
            {
                // An Aura finds itself in the graveyard that it went to with its host (400.7f).
                matched.frame.follow(this);
            }
            if matches!(pattern.verb, Verb::Action(_) | Verb::TurnFaceUp) && pattern.what == Some(Noun::This) {
                // Its X is that of the cost that was paid to do this (107.3d, 107.3e), if that had one.
                let paid = group[0].cause.map(|cause| &self[cause].memory().cast);
                matched.frame.x = paid.filter(|paid| paid.has_x).map(|paid| paid.x);
            }
            found.push(matched);
        }
    }

    /// Whether a card's entering may cause triggers is known only once it has entered, even for those that look back.
    pub(super) fn mute_returns(&self, found: &mut Vec<Matched>) {
        for upon in found.iter_mut().filter_map(|matched| matched.upon.as_mut()) {
            self.unmuted(upon).into_iter().for_each(|heard| *upon = heard);
        }
        found.retain(|matched| matched.upon.as_ref().is_none_or(|upon| !upon.is_empty()));
    }

    /// The events that may cause abilities to trigger, if a rule says that some don't.
    fn unmuted(&self, events: &[Happening]) -> Option<Vec<Happening>> {
        let is_muted = |event: &Happening| {
            // The cards of a merged permanent move as it does.
            let permanent =
                event.what.filter(|_| event.facts.contains(Facts::COMPONENT)).and_then(|card| self[card].previous);
            let whole =
                permanent.map(|id| Happening { facts: event.facts - Facts::COMPONENT, ..event.clone().what(id) });
            let event = whole.as_ref().unwrap_or(event);
            self.rules(Board::Forbid, Topic::Trigger).any(|active| {
matches!(&active.rule.agenda, Agenda::Forbid(pattern) if pattern.what.is_none() && pattern.by.is_none() && matches!(&pattern.how[..], [Manner::Upon(cause)] if self.matches(cause, event, active.scope)))
})
        };
        self.has_rules(Board::Forbid, Topic::Trigger)
            .then(|| events.iter().filter(|event| !is_muted(event)).cloned().collect())
    }

    fn matched(&self, active: Active<'_>, reaction: &Arc<Reaction>, upon: &[&Happening]) -> Matched {
        let mut frame = active.to_frame();
        frame.instance = self.instance_of(&active);
        if let Holder::Installed(created) = active.slot.holder {
            frame.delayed_since = Some(created);
        }
        frame.moment = upon.first().map_or(self.now(), |event| event.batch);
        let is_watched = [Board::Forbid, Board::Rewrite, Board::Trigger]
            .into_iter()
            .any(|board| self.has_rules(board, Topic::Trigger));
        // What acts without the stack is a static ability, unless it is about mana.
        let is_static = |event: &Happening| reaction.is_mana && !matches!(event.verb, Verb::AddMana(_));
        let is_watched = is_watched || upon.iter().any(|event| is_return(event));
        let upon = upon
            .first()
            .filter(|event| is_watched && !is_static(event))
            .map(|_| upon.iter().copied().cloned().collect());
        Matched { frame, reaction: reaction.clone(), holder: active.slot.holder, links: Vec::new(), upon, edited: None }
    }

    fn is_on_door(&self, active: &Active<'_>, door: i32) -> bool {
        let half = self[active.scope.this].room().map(|card| card.face(u8::from(door > 1)));
        half.is_some_and(|half| half.text.abilities.iter().any(|held| Arc::ptr_eq(&held.ability, active.ability)))
    }

    /// Rules 714.2b and 702.155a.
    fn reaches_chapter(&self, saga: ObjectId, chapter: u8, event: &Happening) -> bool {
        let (object, chapter) = (&self[saga], i32::from(chapter));
        let lore = object.counters(NAMES.lore);
        let is_new = self.history.this_turn().first().is_none_or(|first| object.timestamp > first.batch);
        let reads_ahead = object.now.has(Innate::ReadAhead) && is_new;
        event.what == Some(saga)
            && event.verb == Verb::PutCounters(Some(NAMES.lore))
            && if reads_ahead { lore == chapter } else { lore - event.amount < chapter && chapter <= lore }
    }

    /// Rule 603.8.
    pub(super) fn find_state_triggers(&self, found: &mut Vec<Matched>) {
        for active in self.rules(Board::State, Topic::None) {
            let Agenda::Trigger(reaction) = &active.rule.agenda else { continue };
            let holds = |trigger: &Trigger| matches!(trigger, Trigger::State(state) if self.holds(state, active.scope) && !self.lacks_a_choice(state, active.scope));
            if reaction.on.iter().any(holds)
                && !self.has_trigger_waiting(active.scope.this, |own| Arc::ptr_eq(own, reaction))
            {
                found.push(self.matched(active, reaction, &[]));
            }
        }
    }

    /// Whether such an ability of this source has triggered, and not yet left the stack.
    pub(crate) fn has_trigger_waiting(&self, source: ObjectId, is_such: impl Fn(&Arc<Reaction>) -> bool) -> bool {
        let waiting = self.triggered.iter().map(|triggered| (triggered.frame.this, &triggered.reaction));
        let items = self.stack.iter().filter_map(|&id| self[id].memory().item.as_ref());
        let mut all = waiting.chain(items.map(|item| (item.frame.this, &item.reaction)));
        all.any(|(this, reaction)| this == source && reaction.as_ref().is_some_and(&is_such))
    }

    fn may_trigger(&self, Matched { frame, reaction, holder, .. }: &Matched) -> bool {
        let address = Arc::as_ptr(&frame.ability).addr();
        let is_met = |proviso: &Proviso| match proviso {
            Proviso::DoneOnceEachTurn => self.times_this_turn(Tally::OptionTaken(frame.this, frame.you, address)) == 0,
            _ => self
                .meets_proviso(
                    proviso,
                    Tally::Used(frame.this, Arc::as_ptr(reaction).addr(), frame.granter),
                    frame.scope(),
                )
                .is_ok(),
        };
        let is_spent =
            matches!(holder, Holder::Installed(id) if self.installed(*id).is_none()) && self.was_single_use(*holder);
        !is_spent
            && self.is_playing(frame.you)
            && self.holds_if_any(reaction.only_if.as_ref(), frame.scope())
            && reaction.provisos.iter().all(is_met)
    }

    fn was_single_use(&self, holder: Holder) -> bool {
        self.turn.spent_trigger == Some(holder)
    }
}

/// Whether it is both a departure, which abilities look back on, and an arrival.
fn is_return(event: &Happening) -> bool {
    event.from == Some(Zone::Graveyard) && event.destination == Some(Zone::Battlefield)
}

fn is_host(role: &Noun) -> bool {
    *role == Noun::Host || matches!(role, Noun::Select(host) if host.filter.contains(&cardc_ir::Trait::Is(Noun::Host)))
}

/// Whether the event takes the ability's own object to a zone where the ability doesn't work.
fn leaves_with_it(active: &Active<'_>, pattern: &Event, events: &[Happening]) -> bool {
    let takes_it_away = |event: &Happening| {
        event.what == Some(active.scope.this)
            && event.destination.is_some_and(|zone| zone != Zone::Battlefield && !active.rule.zones.contains(&zone))
    };
    pattern.what == Some(Noun::This) && !active.rule.zones.is_empty() && events.iter().any(takes_it_away)
}

impl Engine<'_> {
    pub fn check_state_triggers(&mut self) {
        let mut found = Vec::new();
        self.game.find_state_triggers(&mut found);
        found.into_iter().for_each(|matched| self.trigger(matched));
    }

    pub(super) fn trigger(&mut self, matched: Matched) {
        if !self.game.may_trigger(&matched) {
            return;
        }
        let Matched { mut frame, reaction, holder, links, upon, edited } = matched;
        links.into_iter().for_each(|(var, value)| self.game.bind(&mut frame, Some(var), value));
        if !reaction.provisos.is_empty() {
            self.game.count(Tally::Used(frame.this, Arc::as_ptr(&reaction).addr(), frame.granter));
        }
        if self.game.installed_mut(holder).is_some_and(|installed| installed.is_single_use) {
            // It triggers once, even if its event happened several times at once (603.7b).
            self.game.turn.spent_trigger = Some(holder);
            self.game.use_up(holder);
            self.game.refresh();
        }
        let edited = edited.or_else(|| upon.map(|upon| self.edit_triggering(&frame, upon)));
        let mut times = edited.map_or(1, |edited| self.times_triggered(edited));
        // A delayed trigger is no ability that a permanent has (603.2d).
        if matches!(holder, Holder::Installed(_))
            || reaction.provisos.iter().any(|proviso| matches!(proviso, Proviso::TimesEachTurn(_) | Proviso::OnlyOnce))
        {
            times = times.min(1);
        }
        self.game.trace(Some(&frame.ability.provenance), |_| "triggers".to_owned());
        let generation = self.game.turn.generation + 1;
        let triggered =
            Triggered { frame, program: reaction.program.clone(), reaction: Some(reaction.clone()), generation };
        for mut triggered in std::iter::repeat_n(triggered, times) {
            if reaction.is_mana {
                self.game.note_use(&triggered.frame.ability);
                self.nested(|engine| engine.run(&reaction.program.ops, &mut triggered.frame));
            } else {
                self.game.triggered.push(triggered);
            }
        }
    }

    /// An ability that looks back in time is stopped or multiplied by the rules that were there then (603.10).
    pub(super) fn edit_triggerings_now(&mut self, found: &mut [Matched]) {
        for matched in found.iter_mut().filter(|matched| !matched.upon.iter().flatten().any(is_return)) {
            matched.edited = matched.upon.take().map(|upon| self.edit_triggering(&matched.frame, upon));
        }
    }

    /// The "when you do" of a static ability is a triggered ability of its object, and no reflexive one (607.2h).
    pub fn trigger_as_linked(&mut self, known: usize, upon: &[Happening]) {
        for triggered in self.game.triggered.split_off(known.min(self.game.triggered.len())) {
            let is_linked = triggered.reaction.is_none() && self.game.has_rules(Board::Rewrite, Topic::Trigger);
            let edited = is_linked.then(|| self.edit_triggering(&triggered.frame, upon.to_vec()));
            let times = edited.map_or(1, |edited| self.times_triggered(edited));
            self.game.triggered.extend(std::iter::repeat_n(triggered, times));
        }
    }

    /// Triggering is an event too, which rules may erase or multiply (603.2d).
    fn edit_triggering(&mut self, frame: &Frame, upon: Vec<Happening>) -> Edited {
        let ability = self.game.pending_ability(frame, StackKind::Triggered);
        let mut event = Happening::new(Verb::Trigger).by(frame.you.id()).what(ability);
        event.detail_mut().upon = upon;
        self.edit(event)
    }

    fn times_triggered(&mut self, triggering: Edited) -> usize {
        let Edited::Kept(event) = triggering else { return 0 };
        let times = usize::try_from(event.amount.min(1000)).unwrap_or(0);
        self.nested(|engine| engine.announce([event]));
        times
    }

    /// Puts what has triggered on the stack, the active player's first (603.3b).
    pub fn stack_triggers(&mut self) {
        let mut waiting = std::mem::take(&mut self.game.triggered);
        for player in self.game.turn_order() {
            let mut own: Vec<_> = waiting.extract_if(.., |triggered| triggered.frame.you == player).map(Some).collect();
            let all = || own.iter().flatten();
            let is_like_first = |other: &Triggered| {
                all()
                    .next()
                    .is_none_or(|first| Arc::ptr_eq(&first.program, &other.program) || first.program == other.program)
            };
            let order = if all().all(is_like_first) {
                let about = |Triggered { frame, .. }: &Triggered| {
                    frame.locals().iter().find_map(|(_, value)| value.ids.first().copied()).unwrap_or(frame.this)
                };
                let subjects: Vec<_> = all().map(about).collect();
                match subjects.windows(2).all(|pair| pair[0] == pair[1]) {
                    true => (0..own.len()).collect(),
                    false => self.pick_order(Kind::TwinOrder.of(player, None), &crate::engine::choices(&subjects)),
                }
            } else {
                let show = |Triggered { frame, .. }: &Triggered| Choice::Ability {
                    source: frame.this,
                    provenance: frame.ability.provenance.clone(),
                };
                self.pick_order(Kind::TriggerOrder.of(player, None), &all().map(show).collect::<Vec<_>>())
            };
            for triggered in order.into_iter().filter_map(|place| own[place].take()) {
                self.put_on_stack(triggered);
            }
        }
    }
}
