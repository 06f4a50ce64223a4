//! Carrying out an instruction whose roles are filled.

use cardc_ir::{
    Change, Designation, Duration, Event, Manner, Name, Noun, Var, Verb, Zone, pattern_only_verb,
    rules::{Layer, Op},
};
use rand::RngExt;

use super::Filled;
use crate::{
    Kind, ObjectId,
    continuous::Undo,
    engine::Engine,
    events::{Edited, Facts, Happening, Performed},
    query::{Frame, Value, Word},
    state::{Daytime, Ids, Status},
};

/// The most coins, dice or counters that one instruction may take one by one.
const MAX_THROWS: i32 = 10_000;

fn duration_of(event: &Event) -> Option<&Duration> {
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
        if until.is_some_and(|until| self.game.has_lapsed(until, frame)) {
            return self.game.bind(frame, event.var, Value::default());
        }
        // "Any number" may be none.
        let is_attempted = !events.is_empty()
            || matches!(&event.what, Some(Noun::Select(some)) if some.quantity == cardc_ir::Quantity::AtLeast(cardc_ir::Amount::ZERO));
        let stated =
            || event.var.and(event.amount.as_ref()).map_or(0, |amount| self.game.amount(amount, frame.scope()));
        let ordered = events.first().map_or_else(stated, |first| first.amount);
        let performed = self.dispatch(event, events, frame);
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
            for part in events {
                // What one source deals to one recipient, or the counters of a kind that one object gets, is one amount.
                let is_same = |other: &&mut Happening| {
                    event.var.is_none()
                        && (&other.verb, other.by, other.what, other.to) == (&part.verb, part.by, part.what, part.to)
                };
                match batch.iter_mut().find(is_same) {
                    Some(earlier) => earlier.amount = earlier.amount.saturating_add(part.amount),
                    None => batch.push(Happening { clause, ..part }),
                }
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
            Verb::Copy => self.each(events, Self::copy),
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
    fn each(&mut self, events: Vec<Happening>, mut work: impl FnMut(&mut Self, Happening) -> Performed) -> Performed {
        let mut performed = Performed::default();
        events.into_iter().for_each(|event| performed.absorb(work(self, event)));
        performed
    }

    /// Of "any number of spells", one may become possible only once another is on the stack.
    fn play_all(&mut self, event: &Event, plays: Vec<Happening>, frame: &mut Frame) -> Performed {
        let Some((model, player)) = plays.first().and_then(|first| Some((first.clone(), first.player()?))) else {
            return Performed::default();
        };
        let Some(Noun::Select(some)) = &event.what else {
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

    /// Rule 701.14.
    fn fight(&mut self, events: &[Happening]) -> Performed {
        let pairs: Vec<(ObjectId, ObjectId)> = match events {
            [first, second] if first.player().is_some() => first.what.zip(second.what).into_iter().collect(),
            _ => events
                .iter()
                .filter(|fight| fight.player().is_none())
                .filter_map(|fight| fight.by.zip(fight.what))
                .collect(),
        };
        let sides = pairs.iter().flat_map(|&(first, second)| [(first, second), (second, first)]);
        let blows = sides.zip(events.iter().cycle()).flat_map(|((striker, victim), fight)| {
            let damage = fight.part(Verb::Damage).by(striker).to(victim).amount(self.game[striker].now.power);
            [fight.part(Verb::Fight).by(striker).what(victim), damage]
        });
        self.perform(blows.collect::<Vec<_>>())
    }

    /// Rule 119.5.
    fn life_change(&self, cause: &Happening, player: ObjectId, total: i32) -> Option<Happening> {
        let change = total.saturating_sub(self.game.life(player.player()?));
        Some(
            cause
                .part(if change > 0 { Verb::GainLife } else { Verb::LoseLife })
                .by(player)
                .amount(change.saturating_abs()),
        )
    }

    /// Rule 701.12.
    fn exchange_life(&mut self, events: &[Happening]) -> Performed {
        let [first, second] = events else { return Performed::stopped() };
        let change = |own: &Happening, other: &Happening| {
            self.life_change(own, own.what?, self.game.life(other.what?.player()?))
        };
        let changes: Vec<_> = [change(first, second), change(second, first)].into_iter().flatten().collect();
        if changes.iter().any(|change| self.game.allows(change).is_err()) {
            Performed::stopped()
        } else {
            self.perform(changes)
        }
    }

    fn exchange_control(&mut self, events: Vec<Happening>, frame: &Frame) -> Performed {
        let permanents: Ids = events.iter().filter_map(|event| event.what).collect();
        let &[first, second] = permanents.as_slice() else { return Performed::stopped() };
        // Rule 701.12b.
        if self.game[first].controller == self.game[second].controller {
            return Performed::stopped();
        }
        for (permanent, player) in [(first, self.game[second].controller), (second, self.game[first].controller)] {
            let closure = Frame::new(frame.this, player, frame.ability.clone());
            self.game.change_for_good(permanent, Layer::Control, &[Change::Control(Noun::You)], closure);
        }
        Performed::done(events)
    }

    /// Has the player say of which kinds the counters are that an event takes.
    fn name_counters(&mut self, event: &Happening, frame: &Frame) -> Vec<Happening> {
        let Some(id) = event.what else { return Vec::new() };
        let mut left = self.game[id].counters.clone();
        let mut taken: Vec<(Name, i32)> = Vec::new();
        if left.len() == 1 || event.amount >= self.game.available(event).unwrap_or(0) {
            taken.extend(left.drain(..).map(|(kind, count)| (kind, count.min(event.amount))));
        }
        for _ in 0..event.amount.min(MAX_THROWS) {
            let kinds: Vec<_> = left.iter().filter(|(_, count)| *count > 0).map(|&(kind, _)| kind).collect();
            let Some(kind) = self.pick_word(Kind::Value.of(event.player().unwrap_or(frame.you), frame.this), &kinds)
            else {
                break;
            };
            left.iter_mut().filter(|(own, _)| *own == kind).for_each(|(_, count)| *count -= 1);
            taken.push((kind, 1));
        }
        taken
            .into_iter()
            .map(|(kind, count)| event.part(Verb::RemoveCounters(Some(kind))).by(event.by).what(id).amount(count))
            .collect()
    }

    /// Rule 122.5.
    fn move_counters(&mut self, transfers: &[Happening], frame: &Frame) -> Performed {
        let (mut batch, mut puts) = (Vec::new(), Vec::<Happening>::new());
        for transfer in transfers {
            let removals = match transfer.verb {
                Verb::MoveCounters(kind @ Some(_)) => {
                    let amount = transfer.amount.min(self.game.available(transfer).unwrap_or(0));
                    vec![transfer.part(Verb::RemoveCounters(kind)).by(transfer.by).what(transfer.what).amount(amount)]
                }
                _ => self.name_counters(transfer, frame),
            };
            for removal in removals {
                let Verb::RemoveCounters(kind) = removal.verb else { continue };
                let put = removal.part(Verb::PutCounters(kind)).by(removal.by).what(transfer.to).amount(removal.amount);
                if self.game.allows(&put).is_err() || self.game.allows(&removal).is_err() {
                    continue;
                }
                batch.push(removal);
                // What one permanent gets from several is one amount.
                match puts.iter_mut().find(|other| (&other.verb, other.what) == (&put.verb, put.what)) {
                    Some(earlier) => earlier.amount = earlier.amount.saturating_add(put.amount),
                    None => puts.push(put),
                }
            }
        }
        self.perform(batch.into_iter().chain(puts))
    }

    fn designate(
        &mut self,
        designation: Designation,
        event: &Event,
        mut events: Vec<Happening>,
        frame: &Frame,
    ) -> Performed {
        // A player may be named as the one who becomes it.
        events.iter_mut().for_each(|event| event.what = event.what.or(event.by));
        if designation == Designation::Paired {
            let [Some(first), Some(second)] = [0, 1].map(|place| events.get(place).and_then(|event| event.what)) else {
                return Performed::stopped();
            };
            self.game[first].memory_mut().partner = Some(second);
            self.game[second].memory_mut().partner = Some(first);
        }
        events.retain(|event| {
            designation != Designation::Monarch
                || event.what.is_some_and(|id| !self.game[id].designations.has(designation))
        });
        let performed = self.perform(events);
        for done in performed.happened.iter().filter(|done| done.verb == event.verb) {
            if let Some(id) = done.what {
                self.game.install_designation(id, designation, done.player().unwrap_or(frame.you), duration_of(event));
            }
        }
        performed
    }

    fn unlock(&mut self, mut event: Happening, names_its_door: bool, frame: &Frame) -> Performed {
        let Some(room) = event.what else { return Performed::stopped() };
        let locked = self.game.locked_doors(room);
        if !names_its_door {
            let name = |&door: &i32| self.game[room].room().map(|card| card.face(u8::from(door > 1)).name());
            let names: Vec<_> = locked.iter().filter_map(name).collect();
            let chosen = self.pick_word(Kind::Value.of(event.player().unwrap_or(frame.you), frame.this), &names);
            event.amount =
                locked.iter().zip(names).find(|(_, name)| Some(*name) == chosen).map_or(0, |(&door, _)| door);
        }
        if !locked.contains(&event.amount) {
            return Performed::stopped();
        }
        let completion = (locked.len() == 1).then(|| event.part(Verb::FullyUnlock).by(event.by).what(room));
        self.perform([event].into_iter().chain(completion))
    }

    /// Rule 731.1a: it is an event only when one follows the other.
    pub fn change_daytime(&mut self, daytime: Daytime) -> Performed {
        let verb = if daytime == Daytime::Day { Verb::BecomeDay } else { Verb::BecomeNight };
        let last = self.game.daytime.replace(daytime);
        self.game.invalidate();
        self.game.refresh();
        let turns = self.game.out_of_time().map(|id| Happening::new(Verb::Transform).what(id));
        let batch: Vec<_> =
            last.filter(|&last| last != daytime).map(|_| Happening::new(verb)).into_iter().chain(turns).collect();
        self.perform(batch)
    }

    /// Flips coins or rolls dice. The amount of each event is its result.
    pub fn throw(&mut self, event: Happening) -> Performed {
        let Edited::Kept(event) = self.edit(event) else { return Performed::default() };
        let mut throws = Vec::new();
        for _ in 0..event.amount.min(MAX_THROWS) {
            let (amount, facts) = match event.verb {
                Verb::Roll(sides) => {
                    (self.game.rng.random_range(1..=i32::from(sides.unwrap_or(6).max(1))), Facts::empty())
                }
                _ if self.game.rng.random() => (1, Facts::WON),
                _ => (0, Facts::empty()),
            };
            throws.push(event.clone().amount(amount).with(facts | Facts::EDITED));
        }
        if event.verb == Verb::FlipCoin { self.each(throws, Self::perform_one) } else { self.perform(throws) }
    }
}

/// The objects and the amount of what an instruction did.
fn outcome_of<'a>(instruction: &Event, happened: impl IntoIterator<Item = &'a Happening> + Clone) -> Value {
    let mut outcome = Value { excess: crate::events::total_excess(happened.clone()), ..Value::number(0) };
    for done in happened.into_iter().filter(|done| is_outcome_of(instruction, done)) {
        let what = if done.verb == Verb::Damage { done.to } else { done.what.or(done.by) };
        outcome.ids.extend(what.filter(|id| !outcome.ids.contains(id)));
        outcome.number = outcome.number.map(|total| total.saturating_add(done.amount));

        outcome.word = Some(Word::Mana(done.mana().iter().copied().collect()));
    }
    outcome
}

/// Whether something that happened is what the instruction asked for, and not just a part or a side effect of it.
fn is_outcome_of(instruction: &Event, done: &Happening) -> bool {
    match (&instruction.verb, &done.verb) {
        (Verb::Move, Verb::Move) => instruction.destination() == done.destination,
        (Verb::ExileUntil, Verb::Move) => done.destination == Some(Zone::Exile),
        (Verb::RevealUntil, Verb::Reveal)
        | (Verb::Play, Verb::Cast | Verb::PlayLand)
        | (Verb::MoveCounters(_) | Verb::MatchCounters, Verb::PutCounters(_))
        | (Verb::SetLife | Verb::ExchangeLife, Verb::GainLife | Verb::LoseLife) => true,
        (asked, verb) => std::mem::discriminant(asked) == std::mem::discriminant(verb),
    }
}
