//! The steps of a program.

use std::sync::Arc;

use cardc_ir::{
    Amendment, Amount, Condition, Duration, Event, Manner, Noun, Trigger, Var, Verb, Zone,
    rules::{Agenda, Op, Rule},
};

use crate::{
    Choice, Kind, ObjectId, PlayerId,
    engine::Engine,
    events::{Edited, Happening, Triggered},
    query::{Frame, Value, variable_of},
    state::{Ids, Tally},
};

const MAX_REPEATS: usize = 10_000;
const MAX_PROCESS_ROUNDS: usize = 1_000;

/// How many of these ops, from the first, are one event: "create a Snake and a Wolf".
fn joint_ops(ops: &[Op]) -> usize {
    let are_joined = |pair: &&[Op]| match pair {
        [Op::Make { .. }, Op::Make { event, .. }] => event.how.contains(&Manner::Together),
        [Op::Do(earlier), Op::Do(event)] => {
            matches!(
                (&earlier.verb, &event.verb),
                (Verb::Damage, Verb::Damage) | (Verb::PutCounters(_), Verb::PutCounters(_))
            ) && event.how.contains(&Manner::Together)
        }
        _ => false,
    };
    1 + ops.windows(2).take_while(are_joined).count()
}

/// Whether an action is one instruction for its objects, perhaps with something for each afterwards, and so is done once for them all.
fn is_done_at_once(action: &Event, ops: &[Op]) -> bool {
    let ([Op::Do(deed)] | [Op::Do(deed), Op::ForEach { .. }]) = ops else { return false };
    deed.what.is_some()
        && deed.what == action.var.map(Noun::Var)
        && (deed.destination() == Some(Zone::Exile) || matches!(deed.verb, Verb::PutCounters(_)))
}

/// Whether an instruction for each of these is carried out for them all at once (608.2f).
fn is_one_event(event: &Event, of: &Noun, each: &[ObjectId]) -> bool {
    event.verb == Verb::Damage
        || matches!(event.verb, Verb::Destroy | Verb::Sacrifice | Verb::Move)
            && variable_of(of).is_some()
            && each.iter().all(|id| id.is_player())
}

/// Whether it is a deed that can befall several things in one batch.
fn is_suffered(verb: &Verb) -> bool {
    matches!(verb, Verb::Damage | Verb::LoseLife | Verb::Counter | Verb::Destroy | Verb::Sacrifice | Verb::Move)
}

/// Whether you cast spells or dig through a library, so that the order of several rounds matters.
fn is_order_yours(ops: &[Op]) -> bool {
    let is_such = |event: &Event| {
        matches!(event.verb, Verb::Cast | Verb::Play | Verb::RevealUntil | Verb::ExileUntil)
            || matches!(event.what, Some(Noun::Top { .. }))
    };
    ops.iter().any(|op| op.any(&|op| matches!(op, Op::Do(event) if event.by == Some(Noun::You) && is_such(event))))
}

/// The variable of the objects whose move a delayed trigger waits for.
fn awaited_objects(rules: &[Arc<Rule>]) -> Option<Var> {
    let Agenda::Trigger(reaction) = &rules.first()?.agenda else { return None };
    match reaction.on.first()? {
        Trigger::Event(event)
            if event.verb == Verb::Move
                && let Some(Noun::Var(var @ Var::Local(_))) = event.what =>
        {
            Some(var)
        }
        _ => None,
    }
}

/// Whether each of these ops is one event for all the players in the variable.
fn are_done_together(ops: &[Op], players: Var) -> bool {
    // After a search, each instruction says whose cards it means.
    let is_search = matches!(ops.first(), Some(Op::Do(first)) if first.verb == Verb::Search);
    ops.iter().all(|op| {
        matches!(op, Op::Do(event) | Op::Make { event, .. } if event.by == Some(Noun::Var(players))
        && (ops.len() == 1 || is_search || event.var.is_none() && matches!(event.verb, Verb::Discard | Verb::Draw)))
    })
}

impl Engine<'_> {
    pub fn run(&mut self, mut ops: &[Op], frame: &mut Frame) {
        while !ops.is_empty() && self.game.outcome.is_none() {
            let (now, later) = ops.split_at(joint_ops(ops));
            ops = later;
            self.step(now, frame);
            self.game.refresh();
            self.undo_ended_effects();
            // This is immediate, and no state-based action (702.145c).
            if let Some(daytime) = self.game.daytime
                && frame.draft.is_none()
                && self.game.out_of_time().next().is_some()
            {
                self.change_daytime(daytime);
            }
        }
    }

    /// There is one op, unless several deal damage, put counters or make tokens at once.
    fn step(&mut self, now: &[Op], frame: &mut Frame) {
        match &now[0] {
            Op::Do(_) if now.len() > 1 => self.instruct_together(now, frame),
            Op::Do(event) => self.instruct(event, frame),
            Op::Make { .. } => self.make((None, &[frame.this]), now, &[], frame),
            Op::ForEach { of, ops }
                if matches!(ops.first(), Some(Op::Make { .. }))
                    && let (making, rest) = ops.split_at(joint_ops(ops))
                    && rest.iter().all(|op| matches!(op, Op::Install { .. })) =>
            {
                let rounds = self.choose_known(of, frame.you, frame);
                self.make((variable_of(of), &rounds), making, rest, frame);
            }
            Op::ForEach { of, ops }
                if let [Op::May { who: Noun::You, var: None, ops }] = &ops[..]
                    && matches!(ops[..], [Op::Make { .. }]) =>
            {
                let mut rounds = self.choose_known(of, frame.you, frame);
                rounds.retain(|_| self.confirm(Kind::May.of(frame.you, frame.this), true));
                self.make((variable_of(of), &rounds), ops, &[], frame);
            }
            Op::Perform { event, ops } => self.perform_action(event, ops, frame),
            Op::Choose(choice) => self.make_choice(choice, frame),
            Op::Vote(vote) => self.vote(vote, frame),
            Op::Venture(dungeons) => self.venture(dungeons, frame),
            Op::OpenAttraction => self.open_attraction(frame.you),
            Op::RollToVisit => self.roll_to_visit(frame.you),
            Op::May { who, var, ops } => self.offer(who, *var, ops, frame),
            Op::Either { who, is_villainous, branches } => {
                let players = self.choose(who, frame.you, frame);
                self.in_rounds(variable_of(who), &players, frame, |engine, id, frame| {
                    engine.take_branch(engine.game[id].controller, branches, *is_villainous, frame);
                });
            }
            Op::If { condition, then, otherwise } => {
                self.run(if self.game.holds(condition, frame.scope()) { then } else { otherwise }, frame);
            }
            Op::ForEach { of, ops } => {
                let mut ids = self.choose_known(of, frame.you, frame);
                if matches!(of, Noun::Var(_)) {
                    // Rules 101.4 and 608.2f.
                    self.sort_by_turn_order(&mut ids);
                }
                // Rule 608.2f. Players who are not targets go in turn order.
                if ids.len() > 1
                    && is_order_yours(ops)
                    && (matches!(of, Noun::Var(_)) || !ids.iter().any(|id| id.is_player()))
                {
                    let order =
                        self.pick_order(Kind::TwinOrder.of(frame.you, frame.this), &crate::engine::choices(&ids));
                    ids = order.into_iter().map(|place| ids[place]).collect();
                }
                match &ops[..] {
                    [Op::Do(event)] if is_one_event(event, of, &ids) => {
                        self.instruct_for_each(event, variable_of(of), &ids, frame)
                    }
                    // All decide whether to pay, and those who don't are dealt with at once (101.4).
                    [offer @ Op::May { var: Some(paid), .. }, Op::If { condition, then, otherwise }]
                        if let ([Op::Do(penalty)], []) = (&then[..], &otherwise[..])
                            && *condition == Condition::Did(*paid).negated()
                            && is_suffered(&penalty.verb) =>
                    {
                        let mut unpaid = Ids::new();
                        self.sort_by_turn_order(&mut ids);
                        self.in_rounds(variable_of(of), &ids, frame, |engine, id, frame| {
                            engine.run(std::slice::from_ref(offer), frame);
                            unpaid.extend(engine.game.holds(condition, frame.scope()).then_some(id));
                        });
                        self.instruct_for_each(penalty, variable_of(of), &unpaid, frame);
                    }
                    _ => self.in_rounds(variable_of(of), &ids, frame, |engine, _, frame| engine.run(ops, frame)),
                }
            }
            Op::Repeat { times, ops } => {
                let times = self.settle_amount(times, None, frame.you, frame);
                match usize::try_from(times).unwrap_or(0) {
                    MAX_REPEATS.. => self.exceed("an instruction is repeated 10,000 times or more"),
                    times => {
                        self.in_rounds(None, &vec![frame.this; times], frame, |engine, _, frame| engine.run(ops, frame))
                    }
                }
            }
            Op::Loop(ops) => self.repeat_process(ops, frame),
            Op::Again => frame.repeats = true,
            Op::Earmark { rider, ops } => {
                frame.rider = Some(rider.clone());
                self.run(ops, frame);
                frame.rider = None;
            }
            Op::Let(var, amount) => {
                let number = match amount {
                    Amount::Any | Amount::UpTo(_) => self.settle_amount(amount, None, frame.you, frame),
                    _ => self.game.signed(amount, frame.scope()),
                };
                self.game.bind(frame, Some(*var), Value::number(number));
            }
            Op::Capture(var, noun) => {
                let ids = self.choose_known(noun, frame.you, frame);
                self.game.bind(frame, Some(*var), Value::of(ids));
            }
            // "When it leaves the battlefield" waits for each of several tokens.
            Op::Install { until, once: true, rules }
                if let Some(var) = awaited_objects(rules)
                    && let Some(ids) = self
                        .game
                        .value(var, frame.scope())
                        .map(|value| value.ids.clone())
                        .filter(|ids| ids.len() > 1) =>
            {
                self.in_rounds(Some(var), &ids, frame, |engine, _, frame| {
                    engine
                        .game
                        .install(rules.clone(), until, frame.closure())
                        .into_iter()
                        .for_each(|installed| installed.is_single_use = true);
                });
            }
            Op::Install { until, once, rules } => {
                if let Some(installed) = self.game.install(rules.clone(), until, frame.closure()) {
                    installed.is_single_use |= once;
                }
                self.game.refresh();
                self.check_state_triggers();
            }
            Op::Reflexive(program) => {
                let generation = self.game.turn.generation + 1;
                let mut frame = frame.closure();
                frame.moment = self.game.now();
                self.game.triggered.push(Triggered { frame, program: program.clone(), reaction: None, generation });
            }
            Op::Sift { cards, away } => self.sift(cards, *away, frame),
            Op::Proliferate => self.proliferate(frame),
            Op::Endow(rules) => {
                _ = self.game.install(
                    rules.clone(),
                    &Duration::Forever,
                    Frame::new(frame.you.id(), frame.you, frame.ability.clone()),
                )
            }
            Op::Mask { what, changes } => self.game.mask(what, changes, frame.scope()),
            Op::Amend(amendment) => self.amend(amendment, frame),
        }
    }

    /// Does something once for each, with the variable narrowed to that one. Afterwards the variables that the rounds
    /// bound hold what all of them bound.
    pub(super) fn in_rounds(
        &mut self,
        var: Option<Var>,
        ids: &[ObjectId],
        frame: &mut Frame,
        mut round: impl FnMut(&mut Self, ObjectId, &mut Frame),
    ) {
        let number = if let Some(Var::Local(number)) = var { Some(number) } else { None };
        let whole = number.map(|number| (number, frame.local(number).cloned().unwrap_or_default()));
        if let Some((number, _)) = whole {
            frame.set_local(number, Value::default());
        }
        let known = frame.locals().len();
        let mut bound: Vec<(u8, Value)> = Vec::new();
        for &id in ids {
            number.into_iter().for_each(|number| frame.set_local(number, Value::of([id])));
            round(self, id, frame);
            for (number, value) in frame.take_locals_after(known) {
                match bound.iter_mut().find(|(own, _)| *own == number) {
                    Some((_, all)) => all.absorb(value),
                    None => bound.push((number, value)),
                }
            }
        }
        bound.into_iter().chain(whole).for_each(|(number, value)| frame.set_local(number, value));
    }

    /// A process that won't end is a draw (104.4b). If its last round had a choice, its player is taken to stop (732.2a).
    fn repeat_process(&mut self, ops: &[Op], frame: &mut Frame) {
        let mut decisions = 0;
        frame.repeats = true;
        self.in_rounds(None, &[frame.this; MAX_PROCESS_ROUNDS], frame, |engine, _, frame| {
            if std::mem::take(&mut frame.repeats) {
                decisions = engine.game.decisions;
                engine.run(ops, frame);
            }
        });
        if std::mem::take(&mut frame.repeats) && self.game.decisions == decisions {
            self.game.outcome.get_or_insert(crate::Outcome::Draw);
        }
    }

    /// Players, or objects by their controllers.
    fn sort_by_turn_order(&self, ids: &mut [ObjectId]) {
        ids.sort_by_key(|&id| self.game.turn_order().position(|player| player == self.game[id].controller));
    }

    /// All are asked before any of them acts (101.4).
    fn offer(&mut self, who: &Noun, var: Option<Var>, ops: &[Op], frame: &mut Frame) {
        let (mut players, each) = (self.choose(who, frame.you, frame), variable_of(who));
        self.sort_by_turn_order(&mut players);
        let mut takers = Ids::new();
        self.in_rounds(each, &players, frame, |engine, id, frame| {
            let player = engine.game[id].controller;
            // What an "if you do" asks about is a cost, and must be possible in full (118.12).
            let is_open = engine.game.can_start(ops, player, frame)
                || var.is_none() && engine.game.can_do_part(ops, player, frame);
            if is_open && engine.confirm(Kind::May.of(player, frame.this), true) {
                takers.push(id);
            }
        });
        self.game.bind(frame, var, Value::of(takers.iter().copied()));
        let Some(placer) = takers.first().copied() else { return };
        self.game.count(Tally::OptionTaken(frame.this, frame.you, Arc::as_ptr(&frame.ability).addr()));
        match (each, ops) {
            (Some(var @ Var::Local(number)), _) if are_done_together(ops, var) => {
                let whole = frame.local(number).cloned().unwrap_or_default();
                frame.set_local(number, Value::of(takers));
                self.run(ops, frame);
                frame.set_local(number, whole);
            }
            (Some(_), _) => self.in_rounds(each, &takers, frame, |engine, _, frame| engine.run(ops, frame)),
            (None, _) => self.run(ops, frame),
        }
        // An opponent who pays tribute puts the counters on (702.104a).
        if let (Some(entry), [Op::Amend(Amendment::How(Manner::WithCounters(..)))]) = (&mut frame.draft, ops) {
            let detail = entry.detail_mut();
            detail.placer = detail.counters.last().map(|&counters| (placer, counters));
        }
    }

    fn take_branch(&mut self, player: PlayerId, branches: &[Vec<Op>], takes_any: bool, frame: &mut Frame) {
        let possible: Vec<_> = (0..branches.len())
            .filter(|&place| {
                // An empty pile can be chosen, if there is another to deal with.
                let branch = &branches[place];
                let moves =
                    branch.iter().take_while(|op| matches!(op, Op::Do(event) if event.verb == Verb::Move)).count();
                takes_any || (0..moves.max(1)).any(|first| self.game.can_start(&branch[first..], player, frame))
            })
            .collect();
        if let Some(place) =
            self.pick_one(Kind::Branch.of(player, frame.this), &possible, |&place| Choice::Branch(place))
        {
            self.run(&branches[place], frame);
        }
    }

    fn perform_action(&mut self, event: &Event, ops: &[Op], frame: &mut Frame) {
        let mut filled = self.fill(event, frame.you, frame);
        // Permanents explore or connive one at a time, in the order that their controller picks (701.44d, 701.50d).
        let actors: Ids = filled.events.iter().filter_map(|action| action.what).collect();
        if actors.len() > 1
            && actors.len() == filled.events.len()
            && ops
                .iter()
                .any(|op| matches!(op, Op::Capture(..)) || matches!(op, Op::Do(event) if event.verb == Verb::Draw))
        {
            let prompt = Kind::TwinOrder.of(self.game[actors[0]].controller, frame.this);
            filled.events = self.order_by_object(prompt, &filled.events, &actors);
        }
        let (you, mut outcome) = (frame.you, Value::default());
        let mut actions = filled.events.into_iter().peekable();
        while let Some(action) = actions.next() {
            let is_joined = |next: &Happening| next.by == action.by && is_done_at_once(event, ops);
            let others: Ids = std::iter::from_fn(|| actions.next_if(is_joined)).filter_map(|next| next.what).collect();
            let Edited::Kept(action) = self.edit(action) else { continue };
            // To scry 0 is not to scry (701.22b).
            if action.amount == 0 && ops.iter().any(|op| matches!(op, Op::Sift { .. })) {
                continue;
            }
            let own = Value { ids: action.what.into_iter().chain(others).collect(), ..Value::number(action.amount) };
            self.game.bind(frame, event.var, own);
            let applied = std::mem::replace(&mut frame.applied, action.applied().to_vec());
            frame.you = action.player().unwrap_or(you);
            self.nested(|engine| engine.run(ops, frame));
            (frame.you, frame.applied) = (you, applied);
            let result = event.var.and_then(|var| self.game.value(var, frame.scope())).cloned().unwrap_or_default();
            let what = action.what.or(result.ids.first().copied());
            outcome.absorb(Value { is_done: true, ..result });
            self.announce([action.what(what)]);
        }
        self.game.bind(frame, event.var, outcome);
    }

    /// Rule 701.34a.
    fn proliferate(&mut self, frame: &Frame) {
        let game = &*self.game;
        let all = game.players().map(PlayerId::id).chain(game.battlefield.iter().copied());
        let options: Ids = all.filter(|&id| !game[id].counters.is_empty()).collect();
        let chosen = self.pick_any(Kind::Objects.of(frame.you, frame.this), &options, &options);
        let one_more = |id: ObjectId| {
            let kinds = self.game[id].counters.iter();
            kinds.map(move |&(kind, _)| Happening::of(Verb::PutCounters(Some(kind)), frame).by(frame.you.id()).what(id))
        };
        let events: Vec<_> = chosen.into_iter().flat_map(one_more).collect();
        self.perform(events);
    }
}
