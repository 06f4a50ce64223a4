//! Priority (117).

use cardc_ir::Verb;

use super::Step;
use crate::{
    Action, Choice, Fault, Game, Kind, Outcome, Player, PlayerId,
    engine::Engine,
    events::{Happening, History},
};

/// How often state-based actions and triggers may follow each other before the game is a draw (104.4b).
const MAX_ROUNDS: u32 = 1_000;

impl Game {
    /// Asks for an action at each priority, until the game is over or that many turns have been played.
    pub fn play(&mut self, players: &mut dyn Player, turn_limit: u32) -> Result<Option<Outcome>, Fault> {
        self.drive(players, |engine| {
            while let Some(player) =
                engine.game.priority().filter(|_| engine.game.turn() <= turn_limit && !engine.has_failed())
            {
                let mut actions = engine.game.actions(player);
                // An action may yet fail for the choices that are made in it, and is then not offered again (733.1).
                while let Some(action) =
                    engine.pick_one(Kind::Action.of(player, None), &actions, |&action| Choice::Action(action))
                    && !engine.has_failed()
                    && engine.act(action).is_err()
                {
                    actions.retain(|&other| other != action || other == Action::Pass && engine.game.outcome.is_none());
                }
            }
            Ok(())
        })?;
        Ok(self.outcome)
    }
}

impl Engine<'_> {
    pub fn begin_game(&mut self) {
        self.game.history = History::default();
        self.game.invalidate();
        self.game.refresh();
        self.advance();
    }

    pub fn pass(&mut self) {
        self.game.turn.passes += 1;
        if self.game.turn.passes < self.game.players().count() {
            self.game.turn.priority = self.game.next_player(self.game.turn.priority);
            return;
        }
        self.game.turn.passes = 0;
        if !self.game.stack.is_empty() {
            self.resolve_top();
            if !self.game.turn.is_cut_short {
                return self.give_priority(self.game.turn.active);
            }
        } else if self.game.turn.step == Step::Cleanup {
            // Rule 514.3a.
            self.game.turn.upcoming.push_front(Step::Cleanup);
        }
        self.advance();
    }

    pub fn give_priority(&mut self, player: PlayerId) {
        self.settle();
        self.game.turn.priority = if self.game.is_playing(player) { player } else { self.game.next_player(player) };
        if self.game.outcome.is_none() && self.game.objects.len() < 1_000 {
            debug_assert_eq!(self.game.check_cache(), Ok(()));
        }
    }

    /// Performs state-based actions and stacks triggers, until there are none (117.5). Returns whether there were any.
    pub(super) fn settle(&mut self) -> bool {
        for round in 0..MAX_ROUNDS {
            self.game.refresh();
            self.undo_ended_effects();
            self.announce_aftermath();
            if self.game.outcome.is_some() {
                return false;
            }
            self.check_state_triggers();
            if self.check_state() {
                continue;
            }
            if self.game.triggered.is_empty() {
                return round > 0;
            }
            self.stack_triggers();
        }
        self.game.outcome = Some(Outcome::Draw);
        false
    }

    /// Tells of what came about with no event of its own: changes of control, successions, and the targets of copies.
    fn announce_aftermath(&mut self) {
        if !self.game.layers.taken.is_empty() {
            let taken = std::mem::take(&mut self.game.layers.taken);
            taken.iter().for_each(|&(id, _)| self.game.unpair(id));
            let gain = |(id, loser): (_, PlayerId)| {
                Happening::new(Verb::GainControl).by(self.game[id].controller.id()).what(id).to(loser.id())
            };
            self.announce(taken.into_iter().map(gain).collect::<Vec<_>>());
        }
        for succession in std::mem::take(&mut self.game.successions) {
            self.announce([succession]);
        }
        for copy in std::mem::take(&mut self.game.fresh_copies) {
            self.announce(self.game.targeting(copy));
        }
    }
}
