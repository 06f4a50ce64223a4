//! What has happened, for the cards that ask.

use cardc_ir::{Name, Verb, Window};

use super::{Happening, happening::Snapshot};
use crate::{Game, PlayerId, query::count};

#[derive(Debug, Clone, Default)]
pub(crate) struct History {
    this_turn: Vec<Happening>,
    last_turn: Vec<Happening>,
    /// Casts and keyword actions only.
    this_game: Vec<Happening>,
    /// Where in this turn the last combat began.
    combat_start: usize,
}

impl History {
    pub fn this_turn(&self) -> &[Happening] {
        &self.this_turn
    }

    pub fn within(&self, window: Window) -> &[Happening] {
        match window {
            Window::ThisTurn => &self.this_turn,
            Window::LastTurn => &self.last_turn,
            Window::ThisCombat => &self.this_turn[self.combat_start..],
            Window::ThisGame => &self.this_game,
        }
    }

    pub fn begin_turn(&mut self) {
        std::mem::swap(&mut self.this_turn, &mut self.last_turn);
        self.this_turn.clear();
        self.combat_start = 0;
    }

    pub fn begin_combat(&mut self) {
        self.combat_start = self.this_turn.len();
    }

    pub fn times_done(&self, player: PlayerId, action: Name) -> i32 {
        let is_it = |event: &&Happening| event.verb == Verb::Action(action) && event.player() == Some(player);
        count(self.this_game.iter().filter(is_it).count())
    }
}

impl Game {
    /// Whether this was done to the object since the frame's ability triggered, or was put on the stack.
    pub(crate) fn has_undergone(&self, id: crate::ObjectId, verb: &Verb, frame: &crate::query::Frame) -> bool {
        let mut since = self.history.this_turn.iter().rev().take_while(|event| event.batch > frame.moment);
        frame.moment > 0 && since.any(|event| event.verb == *verb && event.what == Some(id))
    }

    /// Whether both have left their zones this turn, the first in an earlier event.
    pub(crate) fn left_before(&self, first: crate::ObjectId, second: crate::ObjectId) -> bool {
        let departure = |id| {
            let is_it =
                |event: &&Happening| event.verb == Verb::Move && event.what == Some(id) && event.result != Some(id);
            self.history.this_turn.iter().rfind(is_it).map(|event| event.batch)
        };
        !self[first].is_here() && departure(first).zip(departure(second)).is_some_and(|(first, second)| first < second)
    }

    /// Whether it is this player's draw step, and they have drawn nothing in it.
    pub(super) fn awaits_first_draw(&self, player: PlayerId) -> bool {
        let mut in_step = self.history.this_turn.iter().rev().take_while(|event| !matches!(event.verb, Verb::Begin(_)));
        self.turn.step == crate::Step::Draw
            && self.turn.active == player
            && !in_step.any(|event| event.verb == Verb::Draw && event.player() == Some(player))
    }

    /// For an event that no rule is watching.
    pub(crate) fn record_quietly(&mut self, mut event: Happening) {
        event.batch = self.tick();
        self.history.this_turn.push(event);
    }

    /// Static abilities that ask what has entered this turn apply before triggers are matched (603.6b), though the batch
    /// is not history yet.
    pub(super) fn refresh_with_arrivals(&mut self, events: &[Happening]) {
        self.touch();
        self.refresh();
        let known = self.history.this_turn.len();
        if self.layers.is_volatile() {
            let arrivals = events.iter().filter(|event| event.destination == Some(cardc_ir::Zone::Battlefield));
            arrivals.filter(|event| event.verb == Verb::Move).for_each(|event| self.record(event));
        }
        if self.history.this_turn.len() > known {
            self.touch();
            self.refresh();
            self.history.this_turn.truncate(known);
        }
    }

    pub(super) fn record(&mut self, event: &Happening) {
        let mut past = Happening { step: Some(self.turn.step), ..event.clone() };
        if !matches!(event.verb, Verb::Tap | Verb::Untap | Verb::AddMana(_)) {
            let ids = [event.by, event.result.or(event.what), event.to].into_iter().flatten();
            for id in ids.filter(|&id| {
                self[id].is_permanent()
                    || matches!(event.verb, Verb::Cast | Verb::Target | Verb::Damage)
                        && self[id].is_in(cardc_ir::Zone::Stack)
            }) {
                let object = &self[id];
                let (characteristics, controller, status) = (object.now.clone(), object.controller, object.status);
                past.detail_mut().snapshots.push(Snapshot { id, characteristics, controller, status });
            }
        }
        if matches!(event.verb, Verb::Cast | Verb::Action(_)) {
            self.history.this_game.push(past.clone());
        }
        self.history.this_turn.push(past);
    }
}
