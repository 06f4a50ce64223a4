//! Rules that an effect has made active, and when they end (611.2).

use std::sync::Arc;

use cardc_ir::{
    Change, Condition, Designation, Duration, Noun, Period, State, Trait, Var, Verb, Zone,
    rules::{Agenda, Layer, LayerPart, Rule, Shared},
};

use super::{Active, Holder, index::Slot, pattern_of, reading::Reads};
use crate::{
    Game, ObjectId, PlayerId,
    engine::Engine,
    events::{CopiedRoom, Happening},
    query::{Frame, Scope, Use, Value},
    state::{Characteristics, Ids, Loan, MAX_PLAYERS, Presence, Status},
};

#[derive(Debug, Clone)]
pub(crate) struct Installed {
    /// When it began. The list is sorted by it.
    pub id: u32,
    /// The same, but one that a permanent enters with is later than the permanent (613.7n).
    pub timestamp: u32,
    pub rules: Vec<Arc<Rule>>,
    pub frame: Frame,
    pub until: Duration,
    pub is_in_force: bool,
    /// It ends when it has triggered or applied.
    pub is_single_use: bool,
    /// The object or player whose counter or designation it stands for.
    pub stands_for: Option<ObjectId>,
    /// The period that its duration names is under way.
    is_in_period: bool,
    /// The players who have had that period.
    served: Vec<PlayerId>,
    /// What is left of a shield (615.7).
    pub shield: Option<i32>,
    /// The values that a copy effect took (707.2b).
    copy: Option<(Characteristics, Option<CopiedRoom>)>,

    /// The permanents that were phased out as it began. It never changes them (702.26e).
    pub(super) absent: Vec<ObjectId>,
    pub undo: Vec<Undo>,
}

/// What happens as an effect ends (610.3, 610.4).
#[derive(Debug, Clone, Copy)]
pub(crate) enum Undo {
    Return(ObjectId, Zone),
    /// Its controller has left the game (800.4a).
    Exile(ObjectId),
    PhaseIn(ObjectId),
    Cease(ObjectId, Designation),
}

impl Installed {
    /// Whether the object has the designation for as long as this lasts.
    pub fn keeps_up(&self, id: ObjectId, designation: Designation) -> bool {
        self.undo.iter().any(|undo| matches!(undo, Undo::Cease(own, kind) if (*own, *kind) == (id, designation)))
    }

    /// Makes an effect on "the next spell" one on this spell, which its permanent keeps (400.7a).
    fn settle_on(&mut self, spell: Option<ObjectId>) {
        const THE_SPELL: u8 = u8::MAX;
        for rule in &mut self.rules {
            match &mut Arc::make_mut(rule).agenda {
                Agenda::Modify { what, .. } => *what = Noun::Var(Var::Local(THE_SPELL)),
                Agenda::Forbid(event) => event.what = Some(Noun::Var(Var::Local(THE_SPELL))),
                _ => {}
            }
        }
        self.frame.set_local(THE_SPELL, Value::of(spell));
        (self.until, self.is_single_use) = (Duration::Forever, false);
    }

    /// Whether it is an effect on "the next spell you cast" that is still waiting for one.
    fn awaited_spell(&self) -> Option<&Noun> {
        let nouns = self.rules.iter().filter_map(|rule| match &rule.agenda {
            Agenda::Modify { what, .. } => Some(what),
            Agenda::Forbid(event) if event.verb == Verb::Counter => event.what.as_ref(),
            _ => None,
        });
        let is_spell =
            |noun: &&Noun| matches!(noun, Noun::Select(selection) if selection.filter.contains(&Trait::Spell));
        nouns.filter(|_| matches!(self.until, Duration::OnceThisTurn | Duration::Once)).find(is_spell)
    }
}

impl Game {
    /// Makes rules active, unless their duration is over already (611.2b).
    pub(crate) fn install(
        &mut self,
        rules: Vec<Arc<Rule>>,
        until: &Duration,
        mut frame: Frame,
    ) -> Option<&mut Installed> {
        if *until == Duration::FromArrival {
            self.modified_by(&rules, &frame).into_iter().for_each(|card| frame.follow(card));
        }
        if self.has_lapsed(until, &frame)
            || matches!(until, Duration::While(condition) if self.was_interrupted(condition, &frame))
        {
            return None;
        }
        let changes = rules.iter().flat_map(|rule| match &rule.agenda {
            Agenda::Modify { parts, .. } => parts.as_slice(),
            _ => &[],
        });
        let (mut copy, mut copiers) = (None, Ids::new());
        for part in changes {
            if let Change::Copy { of, except } = &part.change {
                let original = self.first(of, Use::Read, frame.scope())?;
                let mut values = self[original].values_for_a_copy();
                copiers = self.modified_by(&rules, &frame);
                copiers.iter().for_each(|&id| values.set_apart_from(&self[id].base));
                self.alter(&mut values, except, frame.scope());
                copy = Some((values, self[original].room_to_copy(except)));
            }
        }
        if let Some((values, _)) = &copy {
            for id in copiers {
                self.forget_uses(id, values);
                self[id].memory_mut().foreign_links.retain(|((loan, _), _)| *loan != Loan::CopyEffect);
            }
        }
        let id = self.tick();
        self.invalidate();
        self.installed.push(Installed {
            id,
            timestamp: if *until == Duration::FromArrival { u32::MAX } else { id },
            rules,
            frame,
            is_in_force: !matches!(until, Duration::DuringNext { .. } | Duration::AfterThisTurn),
            is_single_use: matches!(until, Duration::OnceThisTurn | Duration::Once),
            until: until.clone(),
            stands_for: None,
            is_in_period: false,
            served: Vec::new(),
            shield: None,
            copy,

            absent: self.phased_out.clone(),
            undo: Vec::new(),
        });
        self.installed.last_mut()
    }

    fn modified_by(&self, rules: &[Arc<Rule>], frame: &Frame) -> Ids {
        let subjects = rules
            .iter()
            .filter_map(|rule| if let Agenda::Modify { what, .. } = &rule.agenda { Some(what) } else { None });
        subjects.flat_map(|what| self.find(what, Use::Act, frame.scope())).collect()
    }

    /// Starts an effect on one object, which the changes don't speak of.
    pub(crate) fn change_for_good(&mut self, id: ObjectId, layer: Layer, changes: &[Change<Shared>], frame: Frame) {
        let parts = changes.iter().map(|change| LayerPart { layer, defining: false, change: change.clone() }).collect();
        let agenda = Agenda::Modify { what: Noun::Var(Var::Local(1)), parts };
        let rule = Arc::new(Rule { zones: Vec::new(), condition: None, agenda });
        self.install(vec![rule], &Duration::Forever, frame.with(1, Value::of([id])));
    }

    /// "For as long as this remains tapped" is over if it has been untapped since the ability was put on the stack, even
    /// if it is tapped again (611.2b). So is "for as long as you control this", if control has changed.
    fn was_interrupted(&self, condition: &Condition, frame: &Frame) -> bool {
        let has_undergone = |verb: Verb| self.has_undergone(frame.this, &verb, frame);
        match condition {
            Condition::And(parts) => parts.iter().any(|part| self.was_interrupted(part, frame)),
            Condition::Is(Noun::This, filter) => {
                filter.contains(&Trait::State(State::Tapped)) && has_undergone(Verb::Untap)
                    || filter.contains(&Trait::Controller(Noun::You)) && has_undergone(Verb::GainControl)
            }
            Condition::Is(holder, filter) if filter.contains(&Trait::Designated(Designation::Monarch)) => {
                let mut others =
                    self.players().map(PlayerId::id).filter(|&other| !self.is_among(other, holder, frame.scope()));
                others.any(|other| self.has_undergone(other, &Verb::Become(Designation::Monarch), frame))
            }
            _ => false,
        }
    }

    pub(crate) fn has_lapsed(&self, until: &Duration, frame: &Frame) -> bool {
        match until {
            Duration::While(condition) => !self.holds(condition, Scope { is_present_tense: true, ..frame.scope() }),
            Duration::Until(pattern) => {
                let leaves = pattern.verb == Verb::Move && pattern.origin() == Some(Zone::Battlefield);
                let has_gone = |what: &Noun| match what {
                    Noun::This => self[frame.this].presence == Presence::Gone,
                    Noun::Var(_) => {
                        self.find(what, Use::Read, frame.scope()).iter().all(|&id| self[id].presence == Presence::Gone)
                    }
                    _ => false,
                };
                leaves && (pattern.what.as_ref().is_some_and(has_gone) || self.has_come_already(until, frame))
            }
            _ => false,
        }
    }

    /// Whether the event that the duration waits for has happened since the ability triggered (610.3b).
    pub(crate) fn has_come_already(&self, until: &Duration, frame: &Frame) -> bool {
        let mut since = self.history.this_turn().iter().rev().take_while(|event| event.batch >= frame.moment);
        matches!(until, Duration::Until(pattern) if since.any(|event| self.matches(pattern, event, frame.scope())))
    }

    pub(crate) fn installed(&self, id: u32) -> Option<&Installed> {
        self.installed.binary_search_by_key(&id, |installed| installed.id).ok().map(|place| &self.installed[place])
    }

    pub(crate) fn installed_mut(&mut self, holder: Holder) -> Option<&mut Installed> {
        self.installed.iter_mut().find(|installed| Holder::Installed(installed.id) == holder)
    }

    pub(super) fn installed_rules(&self, installed: &Installed) -> impl Iterator<Item = Active<'_>> {
        let holder = Holder::Installed(installed.id);
        (0..=u16::MAX).map_while(move |rule| self.rule_at(Slot { holder, ability: 0, rule }))
    }

    /// When the last effect began that makes this a copy.
    pub(crate) fn copying_since(&self, id: ObjectId) -> Option<u32> {
        let affects = |installed: &&Installed| {
            installed.copy.is_some() && installed.rules.iter().any(|rule| matches!(&rule.agenda, Agenda::Modify { what, .. } if self.is_among(id, what, installed.frame.scope())))
        };
        self.installed.iter().rfind(affects).map(|installed| installed.id)
    }

    pub(super) fn copy_fixed_by(&self, holder: Holder) -> Option<&(Characteristics, Option<CopiedRoom>)> {
        let Holder::Installed(id) = holder else { return None };
        self.installed(id)?.copy.as_ref()
    }

    /// False only for an effect that waits for a spell or for an arrival, and some other object.
    pub(crate) fn is_within_reach(&self, holder: Holder, id: ObjectId) -> bool {
        let Holder::Installed(number) = holder else { return true };
        self.installed(number).is_none_or(|installed| match installed.until {
            Duration::FromArrival => self[id].zone == Zone::Battlefield,
            _ => installed.awaited_spell().is_none() || self[id].presence == Presence::Pending,
        })
    }

    /// Ends the effects that fit. What they undo waits for the engine.
    pub(crate) fn uninstall(&mut self, has_ended: impl Fn(&Self, &Installed) -> bool) {
        let mut place = 0;
        while place < self.installed.len() {
            if has_ended(self, &self.installed[place]) {
                let ended = self.installed.remove(place);
                self.undoing.extend(ended.undo);
                self.invalidate();
            } else {
                place += 1;
            }
        }
    }

    /// One of its rules has triggered or applied.
    pub(crate) fn use_up(&mut self, holder: Holder) {
        if let Holder::Installed(id) = holder {
            self.uninstall(|_, installed| {
                installed.id == id && (installed.is_single_use || installed.shield == Some(0))
            });
        }
    }

    /// Whether it stands for a counter or a designation of a permanent that is phased out (702.26d).
    fn sleeps(&self, installed: &Installed) -> bool {
        installed.stands_for.is_some_and(|id| self[id].presence == Presence::PhasedOut)
    }

    /// Ends the effects whose "for as long as" is over.
    pub(super) fn end_lapsed_effects(&mut self) {
        self.uninstall(|game, installed| {
            matches!(installed.until, Duration::While(_))
                && game.has_lapsed(&installed.until, &installed.frame)
                && !game.sleeps(installed)
        });
    }

    /// Any event might end a "for as long as".
    pub(super) fn read_by_durations(&self) -> Reads {
        let waits = self.installed.iter().any(|installed| matches!(installed.until, Duration::While(_)));
        if waits { Reads::ANYTHING } else { Reads::empty() }
    }

    pub(crate) fn end_effects_on(&mut self, events: &[Happening]) {
        self.uninstall(|game, installed| {
            matches!(&installed.until, Duration::Until(pattern)
                if events.iter().any(|event| game.matches(pattern, event, installed.frame.scope())))
        });
    }

    /// An effect that waited for a card to enter doesn't follow one that stayed where it was.
    pub(crate) fn stop_awaiting_arrivals(&mut self) {
        let (now, mut is_restamped) = (self.tick(), false);
        for installed in self.installed.iter_mut().filter(|installed| installed.until == Duration::FromArrival) {
            installed.frame.followed.retain(|card| self.objects[card.0 as usize].next.is_some());
            is_restamped |= installed.timestamp > now;
            installed.timestamp = installed.timestamp.min(now);
        }
        if is_restamped {
            self.invalidate();
            self.refresh();
        }
    }

    /// Uses up the effects on "the next spell" that this cast is.
    pub(crate) fn settle_on_spell(&mut self, cast: &Happening) {
        for place in 0..self.installed.len() {
            let installed = &self.installed[place];
            let is_it = |noun| cast.what.is_some_and(|spell| self.is_among(spell, noun, installed.frame.scope()));
            if installed.awaited_spell().is_some_and(is_it) {
                self.installed[place].settle_on(cast.what);
                self.invalidate();
            }
        }
        self.uninstall(|game, installed| {
            let mut patterns = installed.rules.iter().filter_map(|rule| pattern_of(rule));
            matches!(installed.until, Duration::OnceThisTurn | Duration::Once)
                && patterns.any(|pattern| game.matches(pattern, cast, installed.frame.scope()))
        });
    }

    /// Effects on a permanent spell go on to apply to the permanent (400.7a, 400.7c).
    pub(crate) fn carry_effects_over(&mut self, spell: ObjectId) {
        for installed in &mut self.installed {
            let lasts = |rule: &Arc<Rule>| match &rule.agenda {
                Agenda::Modify { what: Noun::Var(_), .. } => true,
                Agenda::Rewrite { on, .. } => matches!(on.verb, Verb::Damage | Verb::Move),
                _ => false,
            };
            let changes_itself = installed.frame.this == spell
                && installed.rules.iter().any(|rule| matches!(rule.agenda, Agenda::Modify { what: Noun::This, .. }));
            if changes_itself
                || installed.rules.iter().any(lasts)
                    && installed.frame.locals().iter().any(|(_, value)| value.ids.contains(&spell))
            {
                installed.frame.follow(spell);
            }
        }
    }

    /// Whether the period that is beginning is the one that the duration waits for.
    fn is_awaited(&self, installed: &Installed, period: Period, of: Option<&Noun>, begun: Period) -> bool {
        let active = self.turn.active;
        (period == begun || period == Period::Main && matches!(begun, Period::FirstMain | Period::SecondMain))
            && !installed.served.contains(&active)
            && of.is_none_or(|of| self.is_among(active.id(), of, installed.frame.scope()))
    }

    /// An effect until the next turn of a player who has left lasts until that would have begun (800.4m).
    pub(crate) fn pass_empty_seats(&mut self, last: PlayerId, next: PlayerId) {
        let distance = |seat: PlayerId| (seat.0 + MAX_PLAYERS - last.0) % MAX_PLAYERS;
        self.uninstall(|game, installed| {
            let you = installed.frame.you;
            matches!(installed.until, Duration::StartOfNext { .. })
                && !game.is_playing(you)
                && (1..distance(next)).contains(&distance(you))
        });
        // Rule 702.26n.
        for id in self.phased_out.clone() {
            let seat = self[id].controller;
            if !self.is_playing(seat)
                && (1..distance(next)).contains(&distance(seat))
                && !self[id].is(Status::PHASED_INDIRECTLY | Status::HELD_OUT)
            {
                self.phase_in(id);
            }
        }
    }

    pub(crate) fn open_period(&mut self, begun: Period) {
        self.uninstall(|game, installed| {
            matches!(&installed.until, Duration::StartOfNext { period, of }
                if game.is_awaited(installed, *period, of.as_ref(), begun))
        });
        for place in 0..self.installed.len() {
            let installed = &self.installed[place];
            let starts = match &installed.until {
                Duration::EndOfNext { period, of } | Duration::DuringNext { period, of } => {
                    self.is_awaited(installed, *period, of.as_ref(), begun)
                }
                Duration::AfterThisTurn => begun == Period::Turn && !installed.is_in_force,
                _ => false,
            };
            if starts {
                (self.installed[place].is_in_period, self.installed[place].is_in_force) = (true, true);
                self.invalidate();
            }
        }
    }

    pub(crate) fn close_period(&mut self, ended: Period) {
        let is_over = |installed: &Installed, period: Period| {
            installed.is_in_period
                && (period == ended
                    || period == Period::Main && matches!(ended, Period::FirstMain | Period::SecondMain))
        };
        for place in 0..self.installed.len() {
            let installed = &self.installed[place];
            if matches!(installed.until, Duration::DuringNext { period, .. } if is_over(installed, period)) {
                self.end_period_of(place);
            }
        }
        self.uninstall(|game, installed| match &installed.until {
            Duration::EndOfTurn | Duration::OnceThisTurn => ended == Period::Turn,
            Duration::EndOfCombat => matches!(ended, Period::Combat | Period::Turn),
            Duration::EndOfNext { period, .. } => is_over(installed, *period),
            Duration::DuringNext { of, .. } => {
                let is_served = |player| installed.served.contains(&player);
                !installed.served.is_empty()
                    && of.as_ref().is_none_or(|of| game.find_players(of, installed.frame.scope()).all(is_served))
            }
            _ => ended == Period::Turn && game.is_spent(installed),
        });
    }

    /// The active player has had the period in which this effect is in force.
    fn end_period_of(&mut self, place: usize) {
        let (active, objects, installed) = (self.turn.active, &self.objects, &mut self.installed[place]);
        (installed.is_in_period, installed.is_in_force) = (false, false);
        self.layers.go_stale();
        // In "its controller's next untap step", each object waits for a step of its own, whoever has it by then.
        if let Duration::DuringNext { of: Some(Noun::Controller(of)), .. } = &installed.until
            && let Noun::Var(Var::Local(number)) = **of
            && let Some(mut waiting) = installed.frame.local(number).cloned()
        {
            waiting.ids.retain(|id| objects[id.0 as usize].controller != active);
            let is_over = waiting.ids.is_empty();
            installed.frame.set_local(number, waiting);
            if !is_over {
                return;
            }
        }
        installed.served.push(active);
    }

    /// Whether all the objects that a lasting effect is about have gone for good.
    fn is_spent(&self, installed: &Installed) -> bool {
        let scope = installed.frame.scope();
        let is_gone = |noun: &Noun| {
            matches!(noun, Noun::Var(Var::Local(_)) | Noun::This)
                && self
                    .find(noun, Use::Read, scope)
                    .iter()
                    .all(|&id| self[self.latest(id, scope)].presence == Presence::Gone)
        };
        installed.undo.is_empty()
            && installed.rules.iter().all(|rule| match &rule.agenda {
                Agenda::Modify { what, .. } => is_gone(what),
                _ => pattern_of(rule).and_then(|pattern| pattern.what.as_ref()).is_some_and(is_gone),
            })
    }
}

impl Engine<'_> {
    /// Carries out what the effects that have ended undo.
    pub fn undo_ended_effects(&mut self) {
        if self.game.undoing.is_empty() {
            return;
        }
        let mut returns = Vec::new();
        for undo in std::mem::take(&mut self.game.undoing) {
            match undo {
                Undo::Return(id, zone) if self.game[id].is_here() => {
                    returns.push(self.game.movement(id, zone).by(self.game[id].owner.id()))
                }
                Undo::Exile(id) if self.game[id].presence != Presence::Gone => {
                    returns.push(self.game.movement(id, Zone::Exile))
                }
                Undo::Return(..) | Undo::Exile(_) => {}
                Undo::PhaseIn(id) => {
                    self.game[id].status.remove(Status::HELD_OUT);
                    self.game.phase_in(id);
                }
                Undo::Cease(id, designation) => {
                    if !self.game.installed.iter().any(|installed| installed.keeps_up(id, designation)) {
                        self.game[id].designations.remove(designation);
                    }
                }
            }
        }
        self.game.invalidate();
        self.game.refresh();
        self.nested(|engine| drop(engine.perform(returns)));
    }
}
