//! A batch of events, from the whiteboard to history.

use crate::state::Ids;
use cardc_ir::{Verb, Waiver, Zone, rules::Agenda};

use super::{Edited, Facts, Happening, Place};
use crate::{
    Game, Reason,
    continuous::{Active, Board, Topic},
    engine::Engine,
    fault::Legality,
    query::count,
    state::Presence,
};

const MAX_OBJECTS: usize = 100_000;
const MAX_PERMANENTS: usize = 5_000;
const MAX_EVENTS_A_TURN: usize = 100_000;

/// What came of a batch.
#[derive(Default)]
pub(crate) struct Performed {
    /// The events that happened, those that they held too.
    pub happened: Vec<Happening>,
    /// A prohibition erased one of the batch.
    pub is_stopped: bool,
}

impl Performed {
    pub fn done(happened: Vec<Happening>) -> Self {
        Self { happened, is_stopped: false }
    }

    pub fn stopped() -> Self {
        Self { happened: Vec::new(), is_stopped: true }
    }

    pub fn absorb(&mut self, other: Self) {
        self.happened.extend(other.happened);
        self.is_stopped |= other.is_stopped;
    }
}

impl Game {
    /// The rule that would erase this event. Asking changes nothing, so this is also the test of a hypothetical.
    pub(crate) fn prohibition(&self, event: &Happening) -> Option<Active<'_>> {
        let forbids = |active: &Active<'_>| {
            matches!(&active.rule.agenda, Agenda::Forbid(pattern) if self.matches(pattern, event, active.scope))
                && event.what.is_none_or(|id| self.is_within_reach(active.slot.holder, id))
                && !(event.verb == Verb::Target && is_hexproof(active) && self.is_waived(Waiver::NoHexproof, event))
        };
        self.rules_on(Board::Forbid, event).find(forbids).or_else(|| self.exceeded_limit(event, &[]))
    }

    /// The limit on such events in a turn that this one would pass, after those others of its batch.
    pub(crate) fn exceeded_limit(&self, event: &Happening, peers: &[Happening]) -> Option<Active<'_>> {
        let topic = Topic::of(&event.verb);
        // Attacks and blocks are counted as whole declarations.
        let limits = self.rules(Board::Limit, topic).filter(|_| !matches!(topic, Topic::Attack | Topic::Block));
        limits.into_iter().find(|active| {
            let Agenda::Limit { event: pattern, count: allowed } = &active.rule.agenda else { return false };
            self.matches(pattern, event, active.scope) && {
                // An option to draw several cards is open only if all may be drawn (121.2b).
                let own = if event.verb == Verb::Draw { event.amount } else { 1 };
                let times = count(self.times_before(pattern, event, peers, active.scope)).saturating_add(own);
                !self.compare(times, allowed, active.scope)
            }
        })
    }

    pub(crate) fn allows(&self, event: &Happening) -> Legality {
        self.prohibition(event).map_or(Ok(()), |active| Err(Reason::Forbidden.by(active.provenance())))
    }

    /// Whether it could happen, with the events that it must hold.
    pub(crate) fn would_allow(&self, event: &Happening) -> Legality {
        self.allows(event)?;
        match event.verb {
            Verb::PayLife => self.allows(&event.part(Verb::LoseLife).by(event.by).amount(event.amount)),
            _ => Ok(()),
        }
    }

    /// Whether its objects are still there. An earlier event of the batch, or its replacement, may have moved them.
    fn is_still_possible(&self, event: &Happening) -> bool {
        let is_gone = |id| self[id].presence == Presence::Gone;
        match event.verb {
            Verb::Damage => !event.to.is_some_and(is_gone),
            Verb::RemoveCounters(_) => !event.what.is_some_and(is_gone) && self.available(event) != Some(0),
            Verb::PutCounters(_) | Verb::Tap | Verb::Untap => !event.what.is_some_and(is_gone),
            _ => event.destination.is_none() || !event.what.is_some_and(is_gone),
        }
    }
}

fn is_hexproof(active: &Active<'_>) -> bool {
    active.ability.keyword.is_some_and(|keyword| keyword.as_str().starts_with("hexproof"))
}

impl Engine<'_> {
    pub fn perform_one(&mut self, event: Happening) -> Performed {
        self.perform([event])
    }

    /// Has these events happen at once, as far as the rules let them.
    pub fn perform(&mut self, batch: impl IntoIterator<Item = Happening>) -> Performed {
        let (mut performed, riders, others) = (Performed::default(), self.riders.len(), self.split_off.len());
        let mut batch: smallvec::SmallVec<[Happening; 1]> = batch.into_iter().collect();
        self.share_out_shields(&mut batch);
        if batch.first().is_some_and(|event| event.verb == Verb::PhaseOut) {
            // What is attached to one of them phases out with that (702.26h).
            batch.sort_by_key(|event| event.what.is_some_and(|id| self.game[id].attached_to.is_some()));
        }
        let known = self.game.arriving.len();
        self.game.arriving.extend(
            batch.iter().filter(|event| event.destination == Some(Zone::Battlefield)).filter_map(|event| event.what),
        );
        let mut doomed: Ids =
            batch.iter().filter(|event| event.verb == Verb::Destroy).filter_map(|event| event.what).collect();
        if self.game.arriving.len() > known + 1 {
            performed.is_stopped = !self.edit_entries_together(&mut batch);
        }
        for event in batch {
            performed.is_stopped |= !self.admit(event, &mut performed.happened);
        }
        self.game.arriving.truncate(known);
        while self.split_off.len() > others
            && let Some(part) = self.split_off.pop()
        {
            if part.verb == Verb::Destroy {
                if part.what.is_some_and(|id| doomed.contains(&id)) {
                    continue;
                }
                doomed.extend(part.what);
            }
            self.admit(part, &mut performed.happened);
        }
        self.add_lifelink(&mut performed.happened);
        super::damage::share_excess(&mut performed.happened);
        self.commit(&mut performed.happened);
        if self.riders.len() > riders {
            self.run_riders(riders);
        }
        performed
    }

    /// Tells of events that are done already, for abilities to trigger on and for history.
    pub fn announce(&mut self, events: impl IntoIterator<Item = Happening>) {
        self.commit(&mut events.into_iter().collect());
    }

    /// Lets the rules edit an event, and then those that it holds (616.1g). False if it can't happen.
    pub(super) fn admit(&mut self, event: Happening, kept: &mut Vec<Happening>) -> bool {
        let event = match self.edit_anew(event) {
            Edited::Kept(event) => event,
            Edited::Replaced => return true,
            Edited::Stopped => return false,
        };
        match event.verb {
            Verb::Move => {
                let before = kept.len();
                self.unfold_move(event, kept);
                return kept.len() > before;
            }
            Verb::Destroy | Verb::Sacrifice | Verb::Discard | Verb::Mill | Verb::Counter => {
                self.unfold_departure(event, Zone::Graveyard, kept);
            }
            Verb::Draw => self.unfold_draw(event, kept),
            Verb::Damage => self.unfold_damage(event, kept),
            // What a player takes out of a game that goes on leaves the battlefield (603.6c).
            Verb::Lose if self.game.players().count() > 2 => {
                let owned = self.game.battlefield.iter().filter(|&&id| Some(self.game[id].owner) == event.player());
                kept.extend(owned.map(|&id| Happening::new(Verb::Move).what(id).out_of(Zone::Battlefield)));
                kept.push(event);
            }
            Verb::PayLife => {
                let loss = event.part(Verb::LoseLife).by(event.by).amount(event.amount);
                kept.push(event);
                return self.admit(loss, kept);
            }
            _ => kept.push(event),
        }
        true
    }

    fn commit(&mut self, events: &mut Vec<Happening>) {
        events.retain(|event| self.game.is_still_possible(event));
        if events.is_empty() || self.game.outcome.is_some() {
            return events.clear();
        }
        let batch = self.game.tick();
        events.iter_mut().for_each(|event| event.batch = batch);
        share_results(events);
        let mut triggered = Vec::new();
        self.game.find_triggers_before(events, &mut triggered);
        self.edit_triggerings_now(&mut triggered);

        self.game.remember_attachments(events);
        for event in events.iter_mut() {
            self.game.trace(None, |game| format!("happens: {}", game.describe_event(event)));
            self.game.apply(event);
        }
        self.order_timestamps(events);
        share_results(events);
        self.game.end_effects_on(events);
        self.game.refresh_with_arrivals(events);
        let arrivals = events.iter().filter(|event| event.destination == Some(Zone::Battlefield));
        arrivals.filter_map(|event| event.result).for_each(|permanent| self.game.enter_combat(permanent));

        self.game.end_what_has_ceased();
        if events.iter().any(|event| event.destination == Some(Zone::Battlefield)) {
            self.ascend();
        }
        let whole = events.len();
        let mut components = self.game.moves_of_components(events);
        events.append(&mut components);
        self.game.mute_returns(&mut triggered);
        self.game.find_triggers_after(events, &mut triggered);
        events.iter().for_each(|event| self.game.record(event));
        events.truncate(whole);
        self.game.touch();
        self.game.refresh();
        self.game.find_state_triggers(&mut triggered);
        triggered.into_iter().for_each(|triggered| self.trigger(triggered));
        self.order_strewn_cards(events);
        self.shuffle_after(events);
        self.undo_ended_effects();
        self.check_limits();
    }

    fn shuffle_after(&mut self, events: &[Happening]) {
        let is_shuffled_in = |event: &&Happening| {
            event.place == Place::Shuffled && event.destination == Some(Zone::Library)
                || event.facts.contains(Facts::SHUFFLES)
        };
        let shuffle = |event: &Happening| {
            let shuffler = event.by.filter(|by| by.is_player() && !event.was_diverted()).or(event.to);
            Happening { cause: event.cause, ..Happening::new(Verb::Shuffle) }.by(shuffler).to(event.to)
        };
        let mut shuffles: Vec<_> = events.iter().filter(is_shuffled_in).map(shuffle).collect();
        shuffles.sort_by_key(|shuffle| shuffle.to);
        shuffles.dedup_by_key(|shuffle| shuffle.to);
        if !shuffles.is_empty() {
            self.perform(shuffles);
        }
    }

    pub fn check_limits(&mut self) {
        if self.game.objects.len() > MAX_OBJECTS {
            self.exceed("there have been more than 100,000 objects");
        } else if self.game.battlefield.len().max(self.game.stack.len() + self.game.triggered.len()) > MAX_PERMANENTS {
            self.exceed("there are more than 5,000 permanents, or spells and abilities");
        } else if self.game.history.this_turn().len() > MAX_EVENTS_A_TURN {
            self.exceed("there have been more than 100,000 events in one turn");
        }
    }

    /// Draws cards, one at a time (121.2).
    pub fn draw(&mut self, whole: Happening) -> Performed {
        let mut performed = Performed::default();
        let whole = match self.edit(whole.with(Facts::WHOLE)) {
            Edited::Kept(whole) => whole,
            Edited::Replaced | Edited::Stopped => return performed,
        };
        let Some(player) = whole.player() else { return performed };
        // Draws from an empty library are all alike, unless they are replaced.
        let most = count(self.game.seat(player).library.len()).saturating_add(1000);
        for _ in 0..whole.amount.min(most) {
            let mut single = Happening { amount: 1, ..whole.clone() };
            single.facts.remove(Facts::WHOLE);
            single.facts.set(Facts::TURN_BASED, self.game.awaits_first_draw(player));
            performed.absorb(self.perform_one(single));
        }
        performed
    }
}

/// Tells each event that holds a move where that went.
fn share_results(events: &mut [Happening]) {
    for place in 1..events.len() {
        if let [outer, inner] = &mut events[place - 1..=place]
            && inner.verb == Verb::Move
            && outer.what == inner.what
            && outer.destination.is_some()
        {
            (outer.result, outer.destination) = (inner.result, inner.destination);
        }
    }
}
