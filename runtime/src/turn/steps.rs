//! Turns and steps, and their turn-based actions (500 to 514).

use cardc_ir::{Duration, Parameter, Period, Verb, Zone, rules::Innate};

use super::{COMBAT, Step};
use crate::{
    Game, Kind, ObjectId, Outcome, PlayerId,
    continuous::{Board, Topic},
    engine::Engine,
    events::{Edited, Facts, Happening, Performed},
    state::{Daytime, Ids, NAMES, Status},
};

const HAND_SIZE: i32 = 7;
/// How many steps and turns in a row may go by with no priority, before the game is a draw.
const MAX_SKIPS: u32 = 10_000;

impl Engine<'_> {
    /// Ends this step, and goes on to the next one in which a player gets priority.
    pub(super) fn advance(&mut self) {
        for _ in 0..MAX_SKIPS {
            if self.game.outcome.is_some() {
                return;
            }
            self.end_step();
            match self.game.turn.upcoming.pop_front() {
                Some(step) if self.begin_step(step) => return self.give_priority(self.game.turn.active),
                Some(_) => {}
                None => self.begin_turn(),
            }
        }
        self.game.outcome = Some(Outcome::Draw);
    }

    fn end_step(&mut self) {
        let game = &mut *self.game;
        let step = game.turn.step;
        let ends_combat = COMBAT.contains(&step)
            && game.turn.upcoming.front().is_none_or(|&next| !COMBAT.contains(&next) || next <= step);
        (game.turn.is_cut_short, game.turn.generation) = (false, 0);
        game.empty_pools(|duration| step != Step::Cleanup && !(ends_combat && *duration == Duration::EndOfCombat));
        if step != Step::BeginCombat {
            game.close_period(step.period());
        }
        if ends_combat {
            game.close_period(Period::Combat);
            game.end_combat();
        }
        game.refresh();
        self.undo_ended_effects();
    }

    /// Puts the beginning of a period on the whiteboard. Nothing, if it is skipped (614.10).
    fn beginning(&mut self, period: Period, player: PlayerId) -> Option<Happening> {
        match self.edit(Happening::new(Verb::Begin(period)).by(player.id())) {
            Edited::Kept(event) => Some(event),
            Edited::Replaced | Edited::Stopped => None,
        }
    }

    fn begin_turn(&mut self) {
        let game = &mut *self.game;
        let player = game.turn.extra_turns.pop().unwrap_or_else(|| {
            let next = game.turn.regular.map_or(PlayerId(0), |last| game.next_player(last));
            game.turn.regular.into_iter().for_each(|last| game.pass_empty_seats(last, next));
            *game.turn.regular.insert(next)
        });
        if !game.is_playing(player) {
            return;
        }
        let Some(beginning) = self.beginning(Period::Turn, player) else { return };
        let game = &mut *self.game;
        let last = game.turn.active;
        let spells = game
            .history
            .this_turn()
            .iter()
            .filter(|event| event.verb == Verb::Cast && event.player() == Some(last))
            .count();
        (game.turn.number, game.turn.active) = (game.turn.number + 1, player);
        game.turn.last_spells = Some(spells);
        (game.turn.step, game.turn.furthest) = (Step::Untap, Step::Untap);
        let steps = [Step::Untap, Step::Upkeep, Step::Draw, Step::FirstMain].into_iter().chain(COMBAT);
        game.turn.upcoming.extend(steps.chain([Step::SecondMain, Step::End, Step::Cleanup]));
        if game.turn.number == 1 && game.skips_first_draw {
            game.turn.upcoming.retain(|&step| step != Step::Draw);
        }
        game.history.begin_turn();
        game.prune_tallies();
        game.seats.iter_mut().for_each(|seat| (seat.lands_played, seat.mana_spent) = (0, 0));
        for id in game.battlefield.iter().chain(&game.phased_out) {
            let object = &mut game.objects[id.0 as usize];
            object.status.remove(if object.controller == player {
                Status::LOYALTY_USED | Status::SUMMONING_SICK
            } else {
                Status::LOYALTY_USED
            });
        }
        game.open_period(Period::Turn);
        game.touch();
        game.refresh();
        game.trace(None, |game| format!("turn {}: {}", game.turn.number, game.describe(player.id())));
        self.announce([beginning]);
    }

    /// Rule 502.2.
    fn check_daytime(&mut self) {
        match (self.game.daytime, self.game.turn.last_spells.take()) {
            _ if self.game.turn.number == 1 => {}
            (Some(Daytime::Day), Some(0)) => drop(self.change_daytime(Daytime::Night)),
            (Some(Daytime::Night), Some(2..)) => drop(self.change_daytime(Daytime::Day)),
            _ => {}
        }
    }

    /// Returns whether the players get priority in it.
    fn begin_step(&mut self, step: Step) -> bool {
        let player = self.game.turn.active;
        if !self.game.takes_place(step) {
            return false;
        }
        let Some(beginning) = self.beginning(step.period(), player) else {
            if step == Step::BeginCombat {
                self.game.turn.upcoming.drain(..(COMBAT.len() - 1).min(self.game.turn.upcoming.len()));
            }
            return false;
        };
        let game = &mut *self.game;
        (game.turn.step, game.turn.furthest) = (step, step.max(game.turn.furthest));
        if step == Step::Upkeep {
            game.age_permanents(player);
        }
        game.open_period(step.period());
        game.touch();
        game.refresh();
        self.undo_ended_effects();

        if self.game.has_rules(Board::Trigger, Topic::Begin)
            || self.game.is_tracing()
            || !self.game.installed.is_empty()
            || self.game.layers.is_volatile()
        {
            self.announce([beginning]);
        } else {
            self.game.record_quietly(beginning);
        }
        match step {
            Step::Untap => self.untap(player),
            Step::Draw if self.game.is_playing(player) => {
                drop(self.draw(Happening::new(Verb::Draw).by(player.id()).with(Facts::TURN_BASED)))
            }
            Step::FirstMain => {
                self.add_lore(player);
                self.visit_as_main_phase_begins(player);
            }
            Step::BeginCombat => self.game.history.begin_combat(),
            Step::Attackers => self.declare_attackers(),
            Step::Blockers => self.declare_blockers(),
            Step::FirstStrikeDamage | Step::CombatDamage => self.deal_combat_damage(),
            Step::Cleanup => self.clean_up(player),
            Step::Upkeep | Step::Draw | Step::EndCombat | Step::SecondMain | Step::End => {}
        }
        match step {
            Step::Untap => false,
            Step::Cleanup => self.settle(),
            _ => true,
        }
    }

    /// Rules 502.1 and 502.3.
    fn untap(&mut self, player: PlayerId) {
        let game = &mut *self.game;
        let returns = |&id: &ObjectId| {
            game[id].controller == player && !game[id].is(Status::PHASED_INDIRECTLY | Status::HELD_OUT)
        };
        let returning: Ids = game.phased_out.iter().copied().filter(returns).collect();
        let leaving = game.permanents_of(player).filter(|&id| game[id].now.has(Innate::Phasing));
        let leaving: Vec<_> = leaving.map(|id| Happening::new(Verb::PhaseOut).what(id)).collect();
        returning.into_iter().for_each(|id| game.phase_in(id));
        game.refresh();
        self.perform(leaving);
        self.check_daytime();

        // "Doesn't untap during your untap step" says nothing of the untap steps of others.
        let untapping = |game: &Game, id: ObjectId| {
            let facts = if game[id].controller == player { Facts::TURN_BASED } else { Facts::empty() };
            Happening::new(Verb::Untap).by(game[id].controller.id()).what(id).with(facts)
        };
        let game = &*self.game;
        let untaps = |&id: &ObjectId| {
            game[id].is_tapped()
                && (game[id].controller == player || game.has_parameter(id, &Parameter::UntapsEveryTurn))
        };
        let mut ids: Ids = game.battlefield.iter().copied().filter(untaps).collect();
        for id in ids.clone() {
            if self.game[id].controller == player
                && self.game.has_parameter(id, &Parameter::MayStayTapped)
                && self.confirm(Kind::May.of(self.game[id].controller, id), true)
            {
                ids.retain(|other| *other != id);
            }
        }
        let mut events: Vec<_> = ids.into_iter().map(|id| untapping(self.game, id)).collect();
        if self.game.has_rules(Board::Limit, Topic::Untap) {
            self.keep_within_limits(&mut events, player);
        }
        self.perform(events);
    }

    /// The player picks what untaps, and as much does as can. What can't untap anyway takes up no room.
    fn keep_within_limits(&mut self, events: &mut Vec<Happening>, player: PlayerId) {
        events.retain(|event| self.game.prohibition(event).is_none());
        let fits_with = |game: &Game, id: ObjectId, group: &[ObjectId]| {
            let is_peer = |event: &&Happening| event.what.is_some_and(|other| other != id && group.contains(&other));
            let peers: Vec<_> = events.iter().filter(is_peer).cloned().collect();
            events
                .iter()
                .filter(|event| event.what == Some(id))
                .all(|event| game.exceeded_limit(event, &peers).is_none())
        };
        let all: Ids = events.iter().filter_map(|event| event.what).collect();
        let (free, rivals): (Ids, Ids) = all.iter().copied().partition(|&id| fits_with(self.game, id, &all));
        // Those that are picked fit, and no other would.
        let is_full =
            |game: &Game, group: &[ObjectId]| rivals.iter().all(|id| group.contains(id) == fits_with(game, *id, group));
        let mut first = Ids::new();
        for &id in &rivals {
            first.extend(fits_with(self.game, id, &first).then_some(id));
        }
        let picked = self.pick_objects(Kind::Objects.of(player, None), &rivals, (1, rivals.len()), &first, &is_full);
        events.retain(|event| event.what.is_some_and(|id| free.contains(&id) || picked.contains(&id)));
    }

    /// Rule 714.3c.
    fn add_lore(&mut self, player: PlayerId) {
        let game = &*self.game;
        let sagas = game
            .permanents_of(player)
            .filter(|&id| game[id].now.lists_subtype(NAMES.saga) && game.final_chapter(id).is_some());
        let lore: Vec<_> =
            sagas.map(|id| Happening::new(Verb::PutCounters(Some(NAMES.lore))).by(player.id()).what(id)).collect();
        self.perform(lore);
    }

    /// Rules 514.1 and 514.2.
    fn clean_up(&mut self, player: PlayerId) {
        let hand = &self.game.seat(player).hand;
        let excess = hand.len().saturating_sub(usize::try_from(self.game.hand_size(player)).unwrap_or(0));
        if excess > 0 {
            let hand = hand.clone();
            let cards =
                self.pick_objects(Kind::Objects.of(player, None), &hand, (excess, excess), &hand[..excess], &|_, _| {
                    true
                });
            self.perform(cards.into_iter().map(|card| Happening::new(Verb::Discard).by(player.id()).what(card)));
        }
        let game = &mut *self.game;
        for id in game.battlefield.iter().chain(&game.phased_out) {
            game.objects[id.0 as usize].damage = 0;
        }
        game.close_period(Period::Turn);
        game.touch();
        game.refresh();
    }

    /// Rule 724.1.
    pub fn end_turn(&mut self) -> Performed {
        self.game.triggered.clear();
        let exiles: Vec<_> =
            self.game.stack.clone().into_iter().map(|id| self.game.movement(id, Zone::Exile)).collect();
        let performed = self.perform(exiles);
        self.game.turn.upcoming = [Step::Cleanup].into();
        self.game.turn.is_cut_short = true;
        self.check_state();
        performed
    }
}

impl Game {
    /// Rules 508.8 and 510.4.
    fn takes_place(&self, step: Step) -> bool {
        match step {
            Step::Blockers | Step::CombatDamage => self.combat.has_attack,
            Step::FirstStrikeDamage => self.combat.has_attack && self.combatants().any(|id| self.strikes_first(id)),
            _ => true,
        }
    }

    fn age_permanents(&mut self, player: PlayerId) {
        for id in self.battlefield.iter().chain(&self.phased_out) {
            let object = &mut self.objects[id.0 as usize];
            if object.controller == player {
                object.status.set(Status::NEW_LAST_CYCLE, object.is(Status::NEW_THIS_CYCLE));
                object.status.remove(Status::NEW_THIS_CYCLE);
            }
        }
    }

    /// Rule 402.2.
    fn hand_size(&self, player: PlayerId) -> i32 {
        self.parameters_in_order(player.id()).fold(HAND_SIZE, |size, (parameter, scope)| match parameter {
            Parameter::NoHandSize => i32::MAX,
            Parameter::HandSize(amount) => self.amount(amount, scope),
            Parameter::ExtraHandSize(amount) => size.saturating_add(self.signed(amount, scope)),
            _ => size,
        })
    }
}
