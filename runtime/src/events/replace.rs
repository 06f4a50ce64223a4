//! Prohibitions, replacement effects and prevention effects, applied to one event (614 to 616).

use crate::query::Use;
use cardc_ir::rules::Provenance;
use cardc_ir::{
    Amendment, CardType, Manner, Verb, Zone,
    rules::{Agenda, Layer, Op, Shared, Stage},
};

use super::{Facts, Happening};
use crate::{
    Choice, Game, Kind, ObjectId, PlayerId,
    continuous::{Active, Board, RuleKey, RuleRef, Topic, inherent::REGENERATES},
    engine::Engine,
    query::{Frame, Value},
    state::Status,
};

pub(crate) enum Edited {
    Kept(Happening),
    /// Something else happened instead, or nothing did.
    Replaced,
    Stopped,
}

/// What an effect does besides changing damage or sending a card elsewhere. It waits for the whole event to happen.
pub(crate) struct Rider {
    key: RuleKey,
    /// The source of the damage, if the effect speaks of it, and the recipient or the card.
    about: (Option<ObjectId>, Option<ObjectId>),
    rule: RuleRef,
    /// The place of its first op.
    start: usize,
    /// It has changed no damage, and so isn't used up (609.7b).
    is_idle: bool,
    frame: Frame,
}

/// A replacement effect that could apply.
struct Candidate {
    key: RuleKey,
    rule: RuleRef,
    frame: Frame,
    /// The lowest goes first, and the affected player chooses among equals (616.1).
    rank: u8,
}

impl Candidate {
    fn as_choice(&self) -> Choice {
        Choice::Ability { source: self.frame.this, provenance: self.frame.ability.provenance.clone() }
    }
}

/// The rank of effects whose order can't matter, and which others need to see: "tapped", "can't be prevented".
const COMMUTING: u8 = 2;
/// The rank of those whose order the affected player chooses (616.1e).
const CHOSEN: u8 = 3;

fn rank(stage: Stage, ops: &[Op]) -> u8 {
    let commutes = |op: &Op| {
        matches!(
            op,
            Op::Amend(Amendment::How(
                Manner::Tapped | Manner::WithCounters(..) | Manner::Unpreventable | Manner::NoRegeneration
            ))
        )
    };
    match stage {
        Stage::Control => 0,
        Stage::Copy => 1,
        Stage::Other if ops.iter().all(commutes) => COMMUTING,
        Stage::Other | Stage::Prevention => CHOSEN,
    }
}

/// Whether a player sacrifices or discards for it. It is then the cause of that, whatever caused the event.
fn takes_something(ops: &[Op]) -> bool {
    let takes = |op: &Op| matches!(op, Op::Do(event) if matches!(event.verb, Verb::Sacrifice | Verb::Discard));
    ops.iter().any(|op| op.any(&takes))
}

/// Whether it may matter which of two objects with this rule applies it: two umbras, two cards with dredge.
fn is_about_its_source(rule: &cardc_ir::rules::Rule) -> bool {
    fn names_it(op: &Op) -> bool {
        match op {
            Op::Do(event) => [&event.by, &event.what, &event.to].contains(&&Some(cardc_ir::Noun::This)),
            Op::Amend(Amendment::Redirect(_) | Amendment::Divert { .. }) => true,
            _ => false,
        }
    }
    let is_linked = |var: Option<cardc_ir::Var>| matches!(var, Some(cardc_ir::Var::Linked(_)));
    matches!(&rule.agenda, Agenda::Rewrite { on, ops, .. } if ops.iter().any(|op| op.any(&names_it)) || is_linked(on.var) || is_linked(on.what.as_ref().and_then(crate::query::variable_of)))
}

impl Game {
    fn replacements(&self, event: &Happening) -> Vec<Candidate> {
        let candidate = |active: Active<'_>| {
            let Agenda::Rewrite { on, stage, ops } = &active.rule.agenda else { return None };
            // Only a pattern that counts cards sees the instruction to draw them.
            let applies = (event.verb != Verb::Draw || on.amount.is_some() == event.facts.contains(Facts::WHOLE))
                && !event.applied().contains(&self.lasting_key(&active))
                && self.matches(on, event, active.scope)
                && !self.is_void_regeneration(&active, event);
            applies.then(|| Candidate {
                key: self.lasting_key(&active),
                rule: active.to_ref(),
                frame: active.to_frame(),
                rank: rank(*stage, ops),
            })
        };
        let mut candidates: Vec<_> = self.rules_on(Board::Rewrite, event).filter_map(candidate).collect();
        // Against "enters untapped" the order of "enters tapped" matters. By default that comes first, and so is overruled.
        let amends = |candidate: &Candidate, manner: Manner| matches!(&candidate.rule.agenda, Agenda::Rewrite { ops, .. } if ops.contains(&Op::Amend(Amendment::How(manner))));
        if event.destination == Some(cardc_ir::Zone::Battlefield)
            && candidates.iter().any(|one| amends(one, Manner::Untapped))
        {
            candidates.sort_by_key(|one| amends(one, Manner::Untapped));
            candidates
                .iter_mut()
                .filter(|one| amends(one, Manner::Tapped))
                .for_each(|one| one.rank = one.rank.max(CHOSEN));
        }
        candidates
    }

    /// A card that is sent onto the battlefield anew by its own replacement effect has been through it.
    fn lasting_key(&self, active: &Active<'_>) -> RuleKey {
        let mut key = active.key();
        if let crate::continuous::Holder::Object(id) = &mut key.slot.holder
            && self.is_entering(*id)
        {
            *id = self[*id].previous.unwrap_or(*id);
        }
        key
    }

    fn bars_prevention(&self, key: &RuleKey) -> bool {
        matches!(self.rule_at(key.slot).map(|active| &active.rule.agenda), Some(Agenda::Rewrite { ops, .. })
            if ops[..] == [Op::Amend(Amendment::How(Manner::Unpreventable))])
    }

    /// An object for an ability that is never on the stack.
    fn stand_in(&mut self, frame: &Frame) -> ObjectId {
        let id = self.pending_ability(frame, crate::state::StackKind::Triggered);
        self[id].presence = crate::state::Presence::Gone;
        id
    }

    /// Rule 701.19c.
    fn is_void_regeneration(&self, active: &Active<'_>, event: &Happening) -> bool {
        active.scope.frame.is_some_and(|frame| frame.local(REGENERATES).is_some())
            && (event.facts.contains(Facts::NO_REGENERATION)
                || self.prohibition(&Happening::new(Verb::Regenerate).what(event.what)).is_some())
    }

    /// Rule 616.1.
    fn affected_player(&self, event: &Happening) -> PlayerId {
        let affected = match event.verb {
            Verb::Damage => event.to,
            Verb::Move => event.result.or(event.what),
            Verb::GainLife | Verb::Draw | Verb::Create | Verb::Copy => event.by,
            _ => event.what.or(event.by),
        };
        affected.map_or(self.turn.active, |id| self[id].controller)
    }

    /// Whether no rule could edit the event, which is so for most.
    fn is_unwatched(&self, event: &Happening) -> bool {
        let topic = Topic::of(&event.verb);
        let has_own_rules =
            |id: ObjectId| [Board::Rewrite, Board::Forbid].into_iter().any(|board| self[id].now.has_rules_on(board));
        ![Board::Forbid, Board::Rewrite, Board::Limit].into_iter().any(|board| self.has_rules(board, topic))
            && !event.result.or(event.what).is_some_and(|id| {
                self.is_entering(id) && (has_own_rules(id) || self.has_rules(Board::Modify, Topic::None))
            })
    }
}

impl Engine<'_> {
    pub fn edit(&mut self, mut event: Happening) -> Edited {
        if event.is_void() {
            return Edited::Replaced;
        }
        if event.facts.contains(Facts::EDITED) || self.game.is_unwatched(&event) {
            return Edited::Kept(event);
        }
        self.game.trace(None, |game| format!("proposed: {}", game.describe_event(&event)));
        loop {
            if let Some(permanent) = event.result.filter(|&id| self.game.is_entering(id)) {
                // It is judged with the counters that it is to enter with so far (614.12).
                event
                    .detail
                    .iter()
                    .flat_map(|detail| &detail.counters)
                    .for_each(|&(kind, count)| self.game[permanent].add_counters(kind, count));
                self.game.preview(permanent);
                self.game[permanent].counters.clear();
            }
            if !event.facts.contains(Facts::WHOLE)
                && let Some(ability) = self.game.prohibition(&event).map(|active| active.ability.clone())
            {
                self.game.note_use(&ability);
                self.game.notice(ability.provenance.clone(), |game| game.describe_event(&event));
                return Edited::Stopped;
            }
            let Some(candidate) = self.choose_replacement(&event) else { return Edited::Kept(event) };
            if self.prefers_effect_on_move(&event, &candidate) {
                return Edited::Kept(event);
            }
            if self.prefers_own_exile(&event, &candidate) {
                self.game.aim(&mut event, Zone::Exile);
                continue;
            }
            match self.nested(|engine| engine.replace(event, candidate)) {
                Some(rewritten) if !rewritten.is_void() => event = rewritten,
                _ => return Edited::Replaced,
            }
        }
    }

    /// Whether the player applies the effects on these counters before what their permanent's own ability does to them (616.1).
    pub(super) fn prefers_others_first(&mut self, counters: &Happening, permanent: ObjectId) -> bool {
        let own = Choice::Ability { source: permanent, provenance: Provenance::default() };
        let options: Vec<_> =
            [own].into_iter().chain(self.game.replacements(counters).iter().map(Candidate::as_choice)).collect();
        options.len() > 1
            && self.pick_index(Kind::TwinOrder.of(self.game[permanent].controller, permanent), &options) != Some(0)
    }

    /// An effect on where a discarded card goes is a rival of those on cards that go to a graveyard (616.1).
    fn prefers_effect_on_move(&mut self, event: &Happening, rival: &Candidate) -> bool {
        if event.verb != Verb::Discard || event.destination.is_some() {
            return false;
        }
        let mut movement = Happening { verb: Verb::Move, ..event.clone() };
        self.game.aim(&mut movement, Zone::Graveyard);
        let Some(other) = self.game.replacements(&movement).first().map(Candidate::as_choice) else { return false };
        let prompt = Kind::TwinOrder.of(self.game.affected_player(event), event.what);
        self.pick_index(prompt, &[rival.as_choice(), other]) == Some(1)
    }

    /// The exile that flashback and its kin call for is one replacement effect among the others (616.1).
    fn prefers_own_exile(&mut self, event: &Happening, rival: &Candidate) -> bool {
        let Some(spell) = event.what.filter(|_| self.game.is_exiled_instead(event)) else { return false };
        let options = [rival.as_choice(), Choice::Ability { source: spell, provenance: Provenance::default() }];
        self.pick_index(Kind::TwinOrder.of(self.game[spell].controller, spell), &options) == Some(1)
    }

    fn choose_replacement(&mut self, event: &Happening) -> Option<Candidate> {
        let mut candidates = self.game.replacements(event);
        // "The next time a creature would deal damage" is about one creature (615.8).
        candidates.retain(|Candidate { key, .. }| {
            let is_taken = |rider: &Rider| {
                rider.key == *key && !rider.is_idle && rider.about.0.is_some_and(|source| Some(source) != event.by)
            };
            !(self.riders.iter().any(is_taken)
                && self.game.installed_mut(key.slot.holder).is_some_and(|installed| installed.is_single_use))
        });
        let first = candidates.iter().map(|candidate| candidate.rank).min()?;
        // The order matters after all if a sacrifice or a discard can take the other effect's source away.
        let takes =
            |other: &Candidate| matches!(&other.rule.agenda, Agenda::Rewrite { ops, .. } if takes_something(ops));
        let is_foreign = |other: &Candidate| other.rank == COMMUTING && Some(other.frame.this) != event.result;
        if first == COMMUTING && candidates.iter().any(takes) && candidates.iter().any(is_foreign) {
            candidates.retain(|other| other.rank == COMMUTING || takes(other));
            candidates.sort_by_key(|candidate| candidate.rank);
            let options: Vec<_> = candidates.iter().map(Candidate::as_choice).collect();
            let chosen = self.pick_index(Kind::TwinOrder.of(self.game.affected_player(event), event.what), &options)?;
            return Some(candidates.swap_remove(chosen));
        }
        candidates.retain(|candidate| candidate.rank == first);
        let is_like_first = |other: &Candidate| {
            *other.rule == *candidates[0].rule
                && (other.frame.this == candidates[0].frame.this && other.frame.names_the_same(&candidates[0].frame)
                    || !is_about_its_source(&other.rule) && other.frame.you == candidates[0].frame.you)
        };
        let mut chosen = 0;
        if first != COMMUTING && !candidates[1..].iter().all(is_like_first) {
            let options: Vec<_> = candidates.iter().map(Candidate::as_choice).collect();
            let is_minor = candidates.iter().all(|other| {
                other.frame.this == candidates[0].frame.this
                    || *other.rule == *candidates[0].rule && !is_about_its_source(&other.rule)
            });
            let kind = if is_minor { Kind::TwinOrder } else { Kind::Replacement };
            chosen = self.pick_index(kind.of(self.game.affected_player(event), event.what), &options)?;
        }
        Some(candidates.swap_remove(chosen))
    }

    fn replace(
        &mut self,
        mut event: Happening,
        Candidate { key, rule, mut frame, .. }: Candidate,
    ) -> Option<Happening> {
        let Agenda::Rewrite { on, ops, .. } = &rule.agenda else { return Some(event) };
        let is_for_each_source = matches!(&on.by, Some(cardc_ir::Noun::Select(source)) if source.var.is_some() || source.quantity == cardc_ir::Quantity::One);
        let is_damage = event.verb == Verb::Damage;
        let is_for_each_recipient = on.var.is_some() && on.to.is_some()
            || matches!(&on.to, Some(cardc_ir::Noun::Select(to)) if to.var.is_some() || to.quantity == cardc_ir::Quantity::One);
        let (source, recipient) =
            (event.by.filter(|_| is_for_each_source), event.what.or(event.to.filter(|_| is_for_each_recipient)));
        let is_departure = event.verb == Verb::Move && event.destination != Some(Zone::Battlefield);
        event.detail_mut().applied.push(key);
        for (var, value) in self.game.bind_pattern(on, &[&event], &mut frame) {
            self.game.bind(&mut frame, Some(var), value);
        }
        // "Damage can't be prevented" is about each event, and is no replacement that 614.5 limits.
        frame.applied = event.applied().iter().copied().filter(|key| !self.game.bars_prevention(key)).collect();
        frame.moment = self.game.now();
        // What it does is an effect, even if the event was none (614.16).
        let is_own_cause =
            takes_something(ops) || event.cause.is_none() && ops.iter().any(|op| !matches!(op, Op::Amend(_)));
        let (cause, amount) = (event.cause, event.amount);
        frame.cause = if is_own_cause { Some(self.game.stand_in(&frame)) } else { event.cause };
        frame.draft = Some(Box::new(event));
        self.game.note_use(&frame.ability);
        let amendments = ops.iter().take_while(|op| matches!(op, Op::Amend(_))).count();
        let is_diversion = is_departure && amendments < ops.len() && !ops.contains(&Op::Amend(Amendment::Cancel));
        // "The next time" is all the damage that is dealt at once, and none of that is dodged by what replaces a part.
        let is_deferred = (is_damage || is_diversion) && amendments > 0;
        match &ops[..] {
            _ if is_deferred => self.run(&ops[..amendments], &mut frame),
            // What is destroyed instead is destroyed with the rest of the batch (702.89a).
            [first @ .., Op::Do(last)]
                if on.verb == Verb::Destroy
                    && last.verb == Verb::Destroy
                    && last.what == Some(cardc_ir::Noun::This) =>
            {
                self.run(first, &mut frame);
                let destruction = Happening { cause, ..Happening::of(Verb::Destroy, &frame) };
                self.split_off.push(destruction.by(frame.you.id()).what(frame.this));
            }
            // Damage that it adds is dealt with the rest (614.6).
            [Op::Do(more)] if is_damage && more.verb == Verb::Damage => {
                let mut more = self.fill(more, frame.you, &mut frame).events;
                self.split_off.append(&mut more);
            }
            _ => self.run(ops, &mut frame),
        }
        let draft = frame.draft.take().map(|draft| *draft);
        if matches!(rule.agenda, Agenda::Rewrite { stage: Stage::Prevention, .. }) {
            // Any damage that it goes on to deal is new damage (615.5).
            frame.applied = vec![key];
        }
        if is_deferred {
            let is_idle = match &ops[0] {
                Op::Amend(Amendment::Prevent { .. }) => draft.as_ref().is_some_and(|left| left.amount == amount),
                Op::Amend(Amendment::Redirect(to)) => {
                    !self.game.find(to, Use::Act, frame.scope()).into_iter().any(|id| self.game.can_be_damaged(id))
                }
                _ => false,
            };
            self.defer(Rider {
                key,
                about: (source, recipient),
                rule: rule.clone(),
                start: amendments,
                is_idle,
                frame: frame.clone(),
            });
        } else {
            self.game.use_up(key.slot.holder);
            self.game.refresh();
        }
        self.game.trace(Some(&frame.ability.provenance), |game| match &draft {
            Some(event) => format!("rewritten: {}", game.describe_event(event)),
            None => "replaced".to_owned(),
        });
        draft
    }

    /// Damage that is prevented at once, for one recipient, is one application of the effect.
    fn defer(&mut self, rider: Rider) {
        match self.riders.iter_mut().find(|other| (other.key, other.about) == (rider.key, rider.about)) {
            Some(first) => {
                first.frame.absorb(&rider.frame);
                first.is_idle &= rider.is_idle;
            }
            None => self.riders.push(rider),
        }
    }

    /// Carries out the rest of the effects that have applied since there were this many (615.5).
    pub(super) fn run_riders(&mut self, known: usize) {
        for Rider { key, rule, start, is_idle, mut frame, .. } in self.riders.split_off(known.min(self.riders.len())) {
            if !is_idle {
                self.game.use_up(key.slot.holder);
            }
            self.game.refresh();
            if let Agenda::Rewrite { ops, .. } = &rule.agenda {
                let triggered = self.game.triggered.len();
                self.nested(|engine| engine.run(&ops[start..], &mut frame));
                if matches!(key.slot.holder, crate::continuous::Holder::Object(_)) {
                    self.trigger_as_linked(triggered, &[]);
                }
            }
        }
    }

    /// Edits the event that the frame's replacement effect applies to.
    pub fn amend(&mut self, amendment: &Amendment<Shared>, frame: &mut Frame) {
        let Some(mut event) = frame.draft.take() else { return };
        let entering = event.result.filter(|&id| self.game.is_entering(id));
        match amendment {
            Amendment::Cancel => return,
            Amendment::Amount(amount) => event.amount = self.game.amount(amount, frame.scope()),
            Amendment::Redirect(noun) => {
                let can_take = |game: &Game, id: ObjectId| event.verb != Verb::Damage || game.can_be_damaged(id);
                let recipient =
                    self.choose(noun, frame.you, frame).first().copied().filter(|&id| can_take(self.game, id));
                match event.verb {
                    Verb::Damage | Verb::Attach => event.to = recipient.or(event.to),
                    Verb::GainLife | Verb::LoseLife | Verb::Draw | Verb::Mill | Verb::Create => {
                        event.by = recipient.or(event.by)
                    }
                    _ => event.what = recipient.or(event.what),
                }
            }
            Amendment::How(Manner::To(Zone::Battlefield)) if entering.is_some() => {}
            Amendment::How(Manner::To(Zone::Exile)) if event.destination == Some(Zone::Exile) => {}
            Amendment::How(manner) => {
                if *manner == Manner::To(Zone::Exile) && event.what != Some(frame.this) {
                    event.detail_mut().exiled_with = Some(frame.this);
                }
                event.facts.extend((*manner == Manner::At(cardc_ir::Position::Shuffled)).then_some(Facts::SHUFFLES));
                if matches!(manner, Manner::To(_)) {
                    event.detail_mut().diverted_from = event.destination.map(|zone| (zone, event.place));
                }
                self.shape(&mut event, manner, frame);
            }
            Amendment::Copy { of, except } => {
                let original = self.choose_known(of, frame.you, frame).first().copied();
                if let Some((permanent, original)) = entering.zip(original) {
                    let values = self.game.copy_of(original, except, frame.scope());
                    self.game.overwrite(permanent, values);
                    self.game[permanent].maker = self.game[original].maker;
                    self.game.copy_room(permanent, original, except);
                    // The abilities that it has copied are new, even from a namesake. Copying the same again adds nothing.
                    let card = crate::continuous::Holder::Object(self.game[permanent].previous.unwrap_or(permanent));
                    let detail = event.detail_mut();
                    if !detail.originals.contains(&original) {
                        detail.originals.push(original);
                        detail.applied.retain(|key| key.slot.holder != card);
                    }
                }
            }
            Amendment::With(changes) => {
                if let Some(permanent) = entering {
                    self.game.change_for_good(permanent, Layer::Ability, changes, frame.closure());
                }
            }
            Amendment::Prevent { amount, var } => {
                let prevented = prevent(&mut event, self.game.amount(amount, frame.scope()));
                self.game.bind(frame, *var, Value { is_done: prevented > 0, ..Value::number(prevented) });
            }
            Amendment::Divert { amount, to } => {
                if let Some(&recipient) =
                    self.choose(to, frame.you, frame).first().filter(|&&id| self.game.can_be_damaged(id))
                {
                    let diverted =
                        self.game.draw_on_shield(&event, self.game.amount(amount, frame.scope()), event.amount);
                    event.amount -= diverted;
                    self.split_off.push((*event).clone().to(recipient).amount(diverted));
                }
            }
            Amendment::Shield { amount, var } => {
                let most = if event.facts.contains(Facts::UNPREVENTABLE) { 0 } else { event.amount };
                let prevented = self.game.draw_on_shield(&event, self.game.amount(amount, frame.scope()), most);
                event.amount -= prevented;
                self.game.bind(frame, *var, Value { is_done: prevented > 0, ..Value::number(prevented) });
            }
        }
        frame.draft = Some(event);
    }
}

/// Returns how much was prevented (615.12).
fn prevent(damage: &mut Happening, most: i32) -> i32 {
    let prevented = if damage.facts.contains(Facts::UNPREVENTABLE) { 0 } else { most.min(damage.amount) };
    damage.amount -= prevented;
    prevented
}

impl Game {
    pub(crate) fn overwrite(&mut self, id: ObjectId, values: crate::state::Characteristics) {
        self[id].status.insert(Status::OVERWRITTEN);
        self[id].set_base(values);
    }

    /// Rule 120.1a.
    pub(crate) fn can_be_damaged(&self, id: ObjectId) -> bool {
        let kinds = [CardType::Creature, CardType::Planeswalker, CardType::Battle];
        let object = &self[id];
        object.is_here() && (id.is_player() || object.is_permanent() && !object.now.types.only(&kinds).is_empty())
    }
}
