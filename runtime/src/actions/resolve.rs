//! The stack: what is on it, and resolving (608).

use crate::Choice;
use crate::Kind;
use crate::continuous::Board;
use crate::continuous::pattern_of;
use cardc_ir::Manner;
use cardc_ir::Name;
use std::sync::Arc;

use cardc_ir::{
    Layout, Verb, Zone,
    rules::{Program, Reaction},
};

use crate::{
    Game, ObjectId, Outcome,
    engine::Engine,
    events::{Facts, Happening, Place, Triggered},
    query::{Frame, Value},
    state::{Ids, NAMES, Presence, StackKind, Status, Tally},
};

/// How many triggers may set each other off, with no player acting, before the game is a draw (104.4b).
const LOOP_LENGTH: u32 = 500;

/// The choices that were made for a spell or an ability.
#[derive(Debug, Clone)]
pub(crate) struct StackItem {
    pub frame: Frame,
    pub parts: Vec<Part>,
    pub modes: Vec<usize>,
    /// Of a triggered ability.
    pub reaction: Option<Arc<Reaction>>,
    pub generation: u32,
}

/// A program or one of its modes, with its targets.
#[derive(Debug, Clone)]
pub(crate) struct Part {
    pub root: Arc<Program>,
    pub mode: Option<usize>,
    pub targets: Vec<Chosen>,
}

/// What was chosen for one use of the word "target".
#[derive(Debug, Clone, Default)]
pub(crate) struct Chosen {
    pub ids: Ids,
    /// Of a divided amount.
    pub shares: Vec<i32>,
    /// If there is one for each of some players: whom each is for.
    pub players: Vec<crate::PlayerId>,
}

pub(super) fn body(root: &Program, mode: Option<usize>) -> &Program {
    mode.and_then(|mode| root.modes.as_ref()?.modes.get(mode)).map_or(root, |mode| &mode.body)
}

impl StackItem {
    pub(super) fn new(frame: Frame) -> Self {
        Self { frame, parts: Vec::new(), modes: Vec::new(), reaction: None, generation: 0 }
    }

    pub(super) fn add_part(&mut self, root: &Arc<Program>, mode: Option<usize>) {
        self.parts.push(Part { root: root.clone(), mode, targets: Vec::new() });
        self.modes.extend(mode);
    }
}

impl Game {
    /// The events of a spell or an ability having its targets.
    pub(crate) fn targeting(&self, id: ObjectId) -> Vec<Happening> {
        let mut targets: Ids = self.targets_of(id).collect();
        targets.sort_unstable();
        targets.dedup();
        targets.into_iter().map(|target| Happening::new(Verb::Target).by(id).what(target)).collect()
    }

    /// How long the run of triggers has gone on without bringing a player nearer to losing.
    fn length_of_run(&mut self, generation: u32) -> u32 {
        let mut length = generation;
        for (lowest, seat) in self.turn.lowest_life.iter_mut().zip(&self.seats) {
            if generation <= 1 || (1..*lowest).contains(&seat.life) {
                (*lowest, length) = (seat.life, length.min(1));
            }
        }
        length
    }

    /// Rule 700.13.
    fn crime(&self, id: ObjectId) -> Option<Happening> {
        let player = self[id].controller;
        let is_opposing = |target: ObjectId| self[target].controller != player && self[target].zone != Zone::Exile;
        self.targets_of(id).any(is_opposing).then(|| Happening::new(Verb::CommitCrime).by(player.id()))
    }

    /// Makes a bestowed Aura the creature that it is printed as (702.103e, 702.103f). False if it isn't one.
    pub(crate) fn end_bestowal(&mut self, id: ObjectId) -> bool {
        let Some(printed) = self[id].memory().unbestowed.clone() else { return false };
        // A host that has left remembers it as the Aura that it was.
        if let Some(host) = self[id].attached_to.filter(|&host| self[host].presence == Presence::Gone) {
            let aura = self.add(self[id].clone());
            (self[aura].presence, self[aura].next) = (Presence::Gone, Some(id));
            self[host]
                .memory_mut()
                .last_attachments
                .iter_mut()
                .filter(|last| **last == id)
                .for_each(|last| *last = aura);
        }
        let object = &mut self[id];
        object.memory_mut().unbestowed = None;
        object.attached_to = None;
        object.status.remove(Status::OVERWRITTEN);
        object.set_base(printed);
        self.invalidate();
        true
    }
}

impl Engine<'_> {
    /// Gives a spell or ability that has been paid for its final frame, and tells of it.
    pub(super) fn announce_item(&mut self, id: ObjectId, mut frame: Frame, event: Happening) {
        (frame.cause, frame.is_cost) = (Some(id), false);
        if let Some(item) = &mut self.game[id].memory_mut().item {
            item.frame = frame;
        }
        self.game.use_up_modes(id);
        self.announce(std::iter::once(event).chain(self.game.crime(id)));
    }

    /// Rules 603.3c and 603.3d.
    pub fn put_on_stack(&mut self, Triggered { mut frame, program, reaction, generation }: Triggered) {
        // An Aura that left for want of its host is found only in a graveyard (400.7f).
        let is_its_move = |event: &&Happening| event.verb == Verb::Move && event.what == Some(frame.this);
        let departure = frame.host.and_then(|_| self.game.history.this_turn().iter().rfind(is_its_move));
        let is_lost = departure.is_some_and(|event| {
            event.destination != Some(Zone::Graveyard) || event.cause.is_some() && event.batch > frame.moment
        });
        if is_lost && frame.host.is_some_and(|host| frame.followed.contains(&host)) {
            frame.followed.retain(|id| *id != frame.this);
        }
        let id = self.game.pending_ability(&frame, StackKind::Triggered);
        frame.cause = Some(id);
        let mut item = StackItem { reaction, generation, ..StackItem::new(frame.clone()) };
        item.add_part(&program, None);
        let modes = program
            .modes
            .as_ref()
            .map_or(Some(Vec::new()), |modes| self.choose_modes(modes, id, &frame, true, &|_, _| true));
        modes.iter().flatten().for_each(|&mode| item.add_part(&program, Some(mode)));
        if modes.is_none() || self.choose_targets(&mut item, id, &mut frame).is_err() {
            self.game[id].presence = Presence::Gone;
            return;
        }
        self.game[id].memory_mut().item = Some(Box::new(item));
        self.game.use_up_modes(id);
        self.game.place(id, Place::Top);
        self.game.refresh();
        self.announce(self.game.targeting(id).into_iter().chain(self.game.crime(id)));
    }

    pub fn resolve_top(&mut self) {
        let Some(&id) = self.game.stack.last() else { return };
        let memory = self.game[id].memory.clone();
        let Some(item) = memory.as_ref().and_then(|memory| memory.item.as_deref()) else {
            return self.finish(id, false);
        };
        if item.generation > LOOP_LENGTH {
            self.game.outcome = Some(Outcome::Draw);
            return;
        }
        self.game.turn.generation = self.game.length_of_run(item.generation);
        let mut frame = item.frame.clone();
        frame.you = self.game[id].controller;
        self.game.trace(None, |game| format!("resolving: {}", game.describe(id)));

        let check = |part: &Part| self.game.recheck_targets(body(&part.root, part.mode), &part.targets, id, &mut frame);
        let legal: Vec<Vec<Ids>> = item.parts.iter().map(check).collect();
        let has_lost_targets = self.game.targets_of(id).next().is_some() && legal.iter().flatten().all(Ids::is_empty);
        let is_permanent = !self.game[id].is_ability() && self.game[id].now.is_permanent_type();
        // Rule 608.3b.
        if has_lost_targets
            && is_permanent
            && (!self.game[id].now.lists_subtype(NAMES.aura) || self.game.end_bestowal(id))
        {
            return self.enter_from_stack(id, None);
        }
        let condition = item.reaction.as_ref().and_then(|reaction| reaction.only_if.as_ref());
        let is_limited = item
            .reaction
            .as_ref()
            .is_some_and(|reaction| reaction.provisos.contains(&cardc_ir::Proviso::DoneOnceEachTurn));
        let is_used_up = is_limited
            && self.game.times_this_turn(Tally::OptionTaken(frame.this, frame.you, Arc::as_ptr(&frame.ability).addr()))
                > 0;
        if has_lost_targets || is_used_up || !self.game.holds_if_any(condition, frame.scope()) {
            return self.finish(id, false);
        }

        self.game.note_use(&frame.ability);
        if self.game[id].is_ability() {
            self.game.count(Tally::Resolved(frame.this, Arc::as_ptr(&frame.ability).addr()));
        }
        for (place, (part, legal)) in item.parts.iter().zip(&legal).enumerate() {
            let program = body(&part.root, part.mode);
            for ((target, ids), chosen) in program.targets.iter().zip(legal).zip(&part.targets) {
                self.game.bind(&mut frame, target.selection.var, Value::of(ids.iter().copied()));
                // An earlier mode or spliced text that has moved the target has made it a new object (400.7).
                frame.followed.retain(|moved| !ids.contains(moved) || place == 0);
                frame.shares.extend(chosen.ids.iter().copied().zip(chosen.shares.iter().copied()));
            }
            self.run(&program.ops, &mut frame);
            frame.shares.clear();
        }
        if is_permanent {
            let host = legal.iter().flatten().flatten().next().copied();
            self.enter_from_stack(id, host.filter(|_| self.game[id].now.lists_subtype(NAMES.aura)));
        } else {
            self.finish(id, true);
        }
    }

    /// Rule 608.3.
    fn enter_from_stack(&mut self, spell: ObjectId, host: Option<ObjectId>) {
        if self.game[spell].is_here() {
            let player = self.game[spell].controller;
            let mut entry = self.game.entry(spell, player).by(player.id()).with(Facts::RESOLVING);
            for manner in self.game[spell].memory().cast.entering.clone() {
                self.shape(
                    &mut entry,
                    &manner,
                    &mut Frame::new(spell, player, crate::continuous::inherent::base_rules()),
                );
            }
            entry.result.into_iter().for_each(|permanent| self.game[permanent].attached_to = host);
            self.perform_one(entry);
            // The effect by which a spell was taken goes on, and without it the permanent is its caster's (110.2b).
            if let Some(permanent) = self.game[spell]
                .next
                .filter(|&id| self.game[id].first_controller == player && self.game[id].is_permanent())
            {
                self.game[permanent].first_controller = self.game[spell].first_controller;
            }
        }
        self.finish(spell, false);
    }

    /// Exiling an Adventure or shuffling an Omen is one replacement among others, such as rebound (616.1).
    fn prefers_another_end(&mut self, spell: ObjectId) -> bool {
        let usual = self.game.movement(spell, Zone::Graveyard).with(Facts::RESOLVING);
        let rivals = self.game.rules_on(Board::Rewrite, &usual).filter(|active| {
            pattern_of(active.rule)
                .is_some_and(|on| on.how.contains(&Manner::Resolving) && self.game.matches(on, &usual, active.scope))
        });
        let rivals =
            rivals.map(|active| Choice::Ability { source: active.scope.this, provenance: active.provenance().clone() });
        let options: Vec<_> = std::iter::once(Choice::Word(Name::new("itself"))).chain(rivals).collect();
        options.len() > 1
            && self.pick_index(Kind::TwinOrder.of(self.game[spell].controller, spell), &options) != Some(0)
    }

    /// Takes it off the stack, if it is still there (608.2n).
    fn finish(&mut self, id: ObjectId, has_resolved: bool) {
        let object = &self.game[id];
        if !object.is_here() {
            return;
        }
        if object.is_ability() {
            self.game.depart(id, None);
            return self.game.refresh();
        }
        let is_inset = has_resolved
            && object.face == 1
            && object.card.as_ref().is_some_and(|card| card.layout() == Layout::Adventure);
        let is_inset = is_inset && !self.prefers_another_end(id);
        let object = &self.game[id];
        // Rules 715.3d and 720.3d.
        let (zone, place) = match (is_inset, object.now.lists_subtype(NAMES.omen)) {
            (true, true) => (Zone::Library, Place::Shuffled),
            (true, false) => (Zone::Exile, Place::Top),
            (false, _) => (Zone::Graveyard, Place::Top),
        };
        let mut movement =
            self.game.movement(id, zone).with(if has_resolved { Facts::RESOLVING } else { Facts::empty() });
        movement.place = place;
        movement.by = (place == Place::Shuffled).then(|| self.game[id].controller.id());
        self.perform_one(movement);
        match self.game[id].next {
            Some(card) if zone == Zone::Exile => {
                self.game[card].memory_mut().adventurer = Some(self.game[id].controller)
            }
            // Nothing may keep a spell on the stack for ever.
            None if self.game[id].is_here() => _ = self.game.relocate(id, zone, place),
            _ => {}
        }
        self.game.refresh();
    }
}
