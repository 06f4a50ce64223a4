//! Carrying out an instruction whose roles are filled.

use cardc_ir::{Duration, Event, Manner, Name, Noun, Var, Verb, Zone, pattern_only_verb, rules::Op};

use super::Filled;
use crate::{
    Kind, ObjectId,
    continuous::Undo,
    engine::{Engine, Prompt},
    events::{Happening, Performed},
    query::{Frame, Value, Word},
    state::{Daytime, Ids, Status},
};

pub(super) fn duration_of(event: &Event) -> Option<&Duration> {
    event.how.iter().find_map(|manner| if let Manner::Until(until) = manner { Some(until) } else { None })
}

impl Engine<'_> {
    /// Binds the outcome, with whether the instruction was done in full (118.12).
    pub fn carry_out(
        &mut self,
        event: &Event,
        Filled { events, is_short, has_searched_library }: Filled,
        frame: &mut Frame,
    ) {
        if event.verb == Verb::Shuffle {
            frame.found.clear();
        }
        let until = duration_of(event);
        if until.is_some_and(|until| self.game.has_lapsed(until, frame) || self.game.has_come_already(until, frame)) {
            return self.game.bind(frame, event.var, Value::default());
        }
        // "Any number" may be none.
        let is_attempted = !events.is_empty()
            || matches!(&event.what, Some(Noun::Select(some)) if some.quantity == cardc_ir::Quantity::AtLeast(cardc_ir::Amount::ZERO));
        let stated =
            || event.var.and(event.amount.as_ref()).map_or(0, |amount| self.game.amount(amount, frame.scope()));
        let ordered = events.first().map_or_else(stated, |first| first.amount);
        let mut bound_in: Ids =
            events.iter().filter(|one| one.destination == Some(Zone::Battlefield)).filter_map(|one| one.what).collect();
        let performed = self.dispatch(event, events, frame);
        bound_in.retain(|card| self.game[*card].next.is_none_or(|next| self.game[next].zone != Zone::Battlefield));
        frame.unarrived.extend(bound_in);
        let mut outcome = Value { ordered, ..outcome_of(event, &performed.happened) };
        outcome.is_done = is_attempted && !is_short && !performed.is_stopped;
        outcome.word = has_searched_library.then(|| Word::Anchor(Name::new("library"))).or(outcome.word);
        if event.destination() == Some(Zone::Battlefield) && frame.draft.is_none() {
            self.game.stop_awaiting_arrivals();
        }
        for moved in performed.happened.iter().filter(|done| done.verb == Verb::Move) {
            // "Sacrifice a creature" that takes the source itself leaves no "this creature".
            let is_lost = moved.what == Some(frame.this)
                && moved.from == Some(Zone::Battlefield)
                && event.verb == Verb::Sacrifice
                && matches!(event.what, Some(Noun::Select(_)));
            // What a replacement effect has sent to a hidden zone can't be found there (400.7j).
            let is_hidden = moved.was_diverted() && matches!(moved.destination, Some(Zone::Library | Zone::Hand));
            moved.what.into_iter().filter(|_| !is_lost && !is_hidden).for_each(|id| frame.follow(id));
            if frame.ability.keyword.is_some_and(|keyword| keyword == "madness") {
                moved.what.into_iter().for_each(|card| self.game.keep_in_sight(card));
            }
        }
        if let Some(until) = until.filter(|_| matches!(event.verb, Verb::Move | Verb::PhaseOut)) {
            self.undo_later(&performed, until, frame);
        }
        if let Some(Noun::Select(selection)) = &event.what
            && let link @ Some(Var::Linked(_)) = selection.var
        {
            // The link gets the objects that they have become.
            self.game.bind(frame, link, Value::of(outcome.ids.iter().copied()));
        }
        self.game.bind(frame, event.var, outcome);
    }

    /// The damage or the counters of one sentence are one event (608.2f), and each of its clauses has an outcome of its own.
    pub(super) fn instruct_together(&mut self, ops: &[Op], frame: &mut Frame) {
        let (mut batch, mut clauses) = (Vec::<Happening>::new(), Vec::new());
        for (clause, op) in (0..=u8::MAX).zip(ops) {
            let Op::Do(event) = op else { continue };
            let Filled { events, is_short, .. } = self.fill(event, frame.you, frame);

            // "And that much damage to …" reads the amount before any is dealt.
            let stated = || event.amount.as_ref().map_or(0, |amount| self.game.amount(amount, frame.scope()));
            let amount = events.first().map_or_else(stated, |first| first.amount);
            self.game.bind(frame, event.var, Value { ordered: amount, ..Value::number(amount) });
            clauses.push((clause, event, !events.is_empty() && !is_short, amount));
            for part in events.into_iter().map(|part| Happening { clause, ..part }) {
                if event.var.is_none() { part.join(&mut batch) } else { batch.push(part) }
            }
        }
        let Performed { happened, is_stopped } = self.perform(batch);
        for (clause, event, is_full, ordered) in clauses {
            let outcome = outcome_of(event, happened.iter().filter(|done| done.clause == clause));
            self.game.bind(frame, event.var, Value { is_done: is_full && !is_stopped, ordered, ..outcome });
        }
    }

    fn dispatch(&mut self, event: &Event, events: Vec<Happening>, frame: &mut Frame) -> Performed {
        match &event.verb {
            Verb::Move => self.move_all(event, events, frame),
            Verb::Draw => self.each(events, Self::draw),
            Verb::Sacrifice if frame.draft.is_some() && self.game.offerings.is_some() => self.promise(events),
            Verb::Mill => self.mill(events),
            Verb::RevealUntil | Verb::ExileUntil => self.dig(event, &events, frame),
            // The search itself has been an event, before anything was picked.
            Verb::Search => Performed::done(events),
            Verb::Fight => self.fight(&events),
            Verb::SetLife => {
                let changes: Vec<_> =
                    events.iter().filter_map(|set| self.life_change(set, set.by?, set.amount)).collect();
                self.perform(changes)
            }
            Verb::ExchangeLife => self.exchange_life(&events),
            Verb::RemoveCounters(None) => {
                let removals: Vec<_> = events.iter().flat_map(|removal| self.name_counters(removal, frame)).collect();
                self.perform(removals)
            }
            Verb::MoveCounters(_) => self.move_counters(&events, frame),
            Verb::MatchCounters => {
                let like = |copy: &Happening| {
                    let counters = copy.to.map(|model| self.game[model].counters.clone()).unwrap_or_default();
                    let put = |(kind, count)| {
                        copy.part(Verb::PutCounters(Some(kind))).by(copy.by).what(copy.what).amount(count)
                    };
                    counters.into_iter().map(put).collect::<Vec<_>>()
                };
                let puts: Vec<_> = events.iter().flat_map(like).collect();
                self.perform(puts)
            }
            Verb::Copy => self.copy_all(event, events),
            Verb::Retarget | Verb::ChangeTarget => self.each(events, |engine, change| engine.retarget(change, frame)),
            Verb::AddMana(mana) => self.each(events, |engine, addition| engine.add_mana(mana, event, addition, frame)),
            Verb::Pay(cost) => self.each(events, |engine, payment| engine.pay_by_effect(cost, payment, frame)),
            Verb::Cast | Verb::Play | Verb::PlayLand => self.play_all(event, events, frame),
            Verb::Attach | Verb::Unattach => {
                let host = |attachment: &Happening| self.game[attachment.what?].attached_to;
                let loosen =
                    |event: &Happening| Some(event.part(Verb::Unattach).by(event.by).what(event.what).to(host(event)?));
                let mut batch: Vec<_> = events.iter().filter_map(loosen).collect();
                batch.extend(events.into_iter().filter(|event| event.verb == Verb::Attach));
                self.perform(batch)
            }
            Verb::Merge => self.each(events, Self::merge),
            Verb::ExchangeControl => self.exchange_control(events, frame),
            Verb::Regenerate => {
                events
                    .iter()
                    .filter_map(|event| event.what)
                    .for_each(|id| self.game.shield_with_regeneration(id, frame.ability.clone()));
                Performed::done(events)
            }
            Verb::Become(designation) => self.designate(*designation, event, events, frame),
            Verb::Unlock => self.each(events, |engine, unlock| engine.unlock(unlock, event.amount.is_some(), frame)),
            Verb::BecomeDay => self.change_daytime(Daytime::Day),
            Verb::BecomeNight => self.change_daytime(Daytime::Night),
            Verb::FlipCoin | Verb::Roll(Some(_)) => self.each(events, Self::throw),
            Verb::ExtraPhases(periods) => {
                events
                    .iter()
                    .flat_map(|event| 0..event.amount.min(100))
                    .for_each(|_| self.game.turn.add_phases(periods));
                Performed::done(events)
            }
            Verb::EndTurn => self.end_turn(),
            Verb::GainSpeed => self.each(events, |engine, gain| match gain.player() {
                Some(player) if engine.game.seat(player).speed == 0 => {
                    engine.game.start_engines(player);
                    Performed::done(vec![gain])
                }
                _ => engine.perform_one(gain),
            }),
            Verb::Destroy
            | Verb::Sacrifice
            | Verb::Discard
            | Verb::Reveal
            | Verb::Look
            | Verb::Shuffle
            | Verb::Tap
            | Verb::Untap
            | Verb::Damage
            | Verb::GainLife
            | Verb::LoseLife
            | Verb::PayLife
            | Verb::PutCounters(Some(_))
            | Verb::RemoveCounters(Some(_))
            | Verb::Counter
            | Verb::RemoveFromCombat
            | Verb::RemoveDamage
            | Verb::Transform
            | Verb::TurnFaceUp
            | Verb::TurnFaceDown
            | Verb::Flip
            | Verb::PhaseOut
            | Verb::Cease(_)
            | Verb::GainLevel
            | Verb::ExtraTurn
            | Verb::Win
            | Verb::Lose
            | Verb::Action(_) => self.perform(events),
            // Codegen refuses these as instructions.
            pattern_only_verb!() => Performed::stopped(),
        }
    }

    /// For verbs whose events follow each other.
    pub(super) fn each(
        &mut self,
        events: Vec<Happening>,
        mut work: impl FnMut(&mut Self, Happening) -> Performed,
    ) -> Performed {
        let mut performed = Performed::default();
        events.into_iter().for_each(|event| performed.absorb(work(self, event)));
        performed
    }

    /// The events in the order that the player picks for their objects, of which each has one.
    pub(super) fn order_by_object(
        &mut self,
        prompt: Prompt,
        events: &[Happening],
        objects: &[ObjectId],
    ) -> Vec<Happening> {
        let order = self.pick_order(prompt, &crate::engine::choices(objects));
        order.into_iter().map(|place| events[place].clone()).collect()
    }

    /// Copies that one player puts on the stack at once go in the order that they pick (405.3).
    fn copy_all(&mut self, event: &Event, mut copies: Vec<Happening>) -> Performed {
        let originals: Ids =
            copies.iter().filter_map(|copy| copy.what).filter(|&id| self.game[id].zone == Zone::Stack).collect();
        if let [first, _, ..] = &copies[..]
            && let Some(player) = first.player()
            && originals.len() == copies.len()
            && copies.iter().all(|copy| copy.by == first.by)
        {
            copies = self.order_by_object(Kind::TwinOrder.of(player, None), &copies, &originals);
        }
        let performed = self.each(copies, |engine, copy| engine.copy(copy, event.how.contains(&Manner::NotLegendary)));
        for copy in performed.happened.iter().filter(|done| done.verb == Verb::Copy).filter_map(|done| done.what) {
            for manner in &event.how {
                if let Manner::Way(keyword) = manner {
                    self.game[copy].memory_mut().cast.ways.push(*keyword);
                }
            }
        }
        performed
    }

    /// Of "any number of spells", one may become possible only once another is on the stack.
    fn play_all(&mut self, event: &Event, mut plays: Vec<Happening>, frame: &mut Frame) -> Performed {
        let Some((model, player)) = plays.first().and_then(|first| Some((first.clone(), first.player()?))) else {
            return Performed::default();
        };
        let Some(Noun::Select(some)) = &event.what else {
            // "The exiled card" may be several, and not all of them need be played (607.3).
            if matches!(event.what, Some(Noun::Var(_))) && plays.len() > 1 {
                let cards: Ids = plays.iter().filter_map(|play| play.what).collect();
                let picked = self.pick_objects(
                    Kind::Objects.of(player, frame.this),
                    &cards,
                    (1, cards.len()),
                    &cards,
                    &|_, _| true,
                );
                plays = picked.into_iter().map(|card| model.clone().what(card)).collect();
            }
            return self.each(plays, |engine, play| engine.play_by_effect(event, &play, frame));
        };
        let (mut late, room) = (
            self.game.cards_to_play(event, some, player, frame.scope()),
            self.game.bounds(&some.quantity, frame.scope()).1.saturating_sub(plays.len()),
        );
        let picked: Ids = plays.iter().filter_map(|play| play.what).collect();
        late.retain(|card| room > 0 && !self.game.can_play_by_effect(player, *card, event, frame));
        let mut performed = self.each(plays, |engine, play| engine.play_by_effect(event, &play, frame));
        late.retain(|card| self.game[*card].is_here() && self.game.can_play_by_effect(player, *card, event, frame));
        let is_valid = |game: &crate::Game, more: &[ObjectId]| {
            game.go_together(&[&picked[..], more].concat(), &some.together, frame.scope())
        };
        let default = super::find_full_group(&late, (0, room), &|more| is_valid(self.game, more)).unwrap_or_default();
        for card in self.pick_objects(Kind::Objects.of(player, frame.this), &late, (0, room), &default, &is_valid) {
            performed.absorb(self.play_by_effect(event, &model.clone().what(card), frame));
        }
        performed
    }

    /// Rules 610.3 and 610.4.
    fn undo_later(&mut self, performed: &Performed, until: &Duration, frame: &Frame) {
        let undo = |done: &Happening| match done.verb {
            Verb::Move => Some(Undo::Return(done.result?, done.from?)),
            Verb::PhaseOut => Some(Undo::PhaseIn(done.what?)),
            _ => None,
        };
        let mut undo: Vec<_> = performed.happened.iter().filter_map(undo).collect();
        let departed = performed.happened.iter().filter(|done| done.verb == Verb::Move).filter_map(|done| done.what);
        undo.extend(
            departed
                .flat_map(|id| &self.game[id].memory().scattered)
                .map(|&card| Undo::Return(card, Zone::Battlefield)),
        );
        for step in &undo {
            if let Undo::PhaseIn(id) = step {
                self.game[*id].status.insert(Status::HELD_OUT);
            }
        }
        match self.game.install(Vec::new(), until, frame.closure()) {
            Some(installed) => installed.undo = undo,
            None => self.game.undoing.extend(undo),
        }
    }
}

/// The objects and the amount of what an instruction did.
fn outcome_of<'a>(instruction: &Event, happened: impl IntoIterator<Item = &'a Happening> + Clone) -> Value {
    let mut outcome = Value { excess: crate::events::total_excess(happened.clone()), ..Value::number(0) };
    for done in happened.into_iter().filter(|done| is_outcome_of(instruction, done)) {
        let what = if done.verb == Verb::Damage { done.to } else { done.what.or(done.by) };
        // A milled card can't be found in a hidden zone (701.17c).
        let is_lost = done.verb == Verb::Mill && matches!(done.destination, Some(Zone::Library | Zone::Hand));
        outcome.ids.extend(what.filter(|id| !is_lost && !outcome.ids.contains(id)));
        outcome.number = outcome.number.map(|total| total.saturating_add(done.amount));

        outcome.word = Some(Word::Mana(done.mana().iter().copied().collect()));
    }
    outcome
}

/// Whether something that happened is what the instruction asked for, and not just a part or a side effect of it.
fn is_outcome_of(instruction: &Event, done: &Happening) -> bool {
    match (&instruction.verb, &done.verb) {
        // A commander that was to go into a library counts among "that many".
        (Verb::Move, Verb::Move) if done.destination == Some(Zone::Command) && done.was_diverted() => {
            instruction.destination() == Some(Zone::Library)
        }
        (Verb::Move, Verb::Move) => instruction.destination() == done.destination,
        (Verb::ExileUntil, Verb::Move) => done.destination == Some(Zone::Exile),
        (Verb::RevealUntil, Verb::Reveal)
        | (Verb::Play, Verb::Cast | Verb::PlayLand)
        | (Verb::MoveCounters(_) | Verb::MatchCounters, Verb::PutCounters(_))
        | (Verb::SetLife | Verb::ExchangeLife, Verb::GainLife | Verb::LoseLife) => true,
        (asked, verb) => std::mem::discriminant(asked) == std::mem::discriminant(verb),
    }
}
