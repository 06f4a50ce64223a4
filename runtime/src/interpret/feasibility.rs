//! Hypotheticals: whether an instruction could be carried out in full. Events are written, the prohibitions erase
//! them, and nothing is done.

use cardc_ir::{
    Amendment, Amount, CardType, Designation, Duration, Event, Manner, Noun, Options, Quantity, Stat, Var, Verb, Zone,
    rules::{Agenda, Innate, Op},
};

use super::{Claim, Reserved, find_group};
use crate::{
    Game, ObjectId, PlayerId,
    continuous::Board,
    events::Happening,
    query::{Frame, Use, Value, count, variable_of},
    state::Status,
};

impl Game {
    /// Whether the first thing that these ops do can be done (608.2d).
    pub(crate) fn can_start(&mut self, ops: &[Op], player: PlayerId, frame: &Frame) -> bool {
        let Some((first, rest)) = ops.split_first() else { return true };
        let then = |game: &mut Self, var: Var, value: Value| match var {
            Var::Local(number) => game.can_start(rest, player, &frame.clone().with(number, value)),
            Var::Linked(_) => true,
        };
        match first {
            // "Pay {2} and sacrifice an Aura" is one cost.
            Op::Do(payment)
                if matches!(payment.verb, Verb::Pay(_) | Verb::PayLife)
                    && matches!(rest.first(), Some(Op::Do(next)) if next.var.is_some() && matches!(next.verb, Verb::Sacrifice | Verb::Discard)) =>
            {
                self.can_instruct(payment, player, frame, &mut Reserved::default())
                    && self.can_start(rest, player, frame)
            }
            Op::Do(event) | Op::Make { event, .. } => self.can_instruct(event, player, frame, &mut Reserved::default()),
            Op::Perform { event, ops } => {
                let amount = event.amount.as_ref().map_or(1, |amount| self.amount(amount, frame.scope()));
                let ids = event.what.as_ref().map(|what| self.find(what, Use::Act, frame.scope())).unwrap_or_default();
                let mut inner = frame.clone();
                inner.you = player;
                if let Some(Var::Local(number)) = event.var {
                    inner.set_local(number, Value { ids, ..Value::number(amount) });
                }
                // An action that begins at the top of a library is done even if there is nothing there.
                let begins_blindly =
                    matches!(ops.first(), Some(Op::Do(event)) if matches!(event.what, Some(Noun::Top { .. })));
                self.can_instruct(event, player, frame, &mut Reserved::default())
                    && (begins_blindly || self.can_start(ops, player, &inner))
            }
            Op::Choose(choice) => match &choice.what {
                Options::Among(noun) => self.has_enough(noun, frame),
                _ => true,
            },
            Op::Amend(Amendment::Copy { of, .. }) => self.has_enough(of, frame),
            Op::Amend(Amendment::How(Manner::WithCounters(kind, _)))
                if let Some(permanent) = frame.draft.as_ref().and_then(|entry| entry.result) =>
            {
                self.allows(&Happening::new(Verb::PutCounters(Some(*kind))).by(player.id()).what(permanent)).is_ok()
            }
            Op::Amend(_) | Op::Install { until: Duration::FromArrival, .. } => self.can_start(rest, player, frame),
            Op::Either { branches, .. } => branches.iter().any(|branch| self.can_start(branch, player, frame)),
            Op::If { condition, then, otherwise } => {
                self.can_start(if self.holds(condition, frame.scope()) { then } else { otherwise }, player, frame)
            }
            Op::Let(var, amount) => {
                let number = self.signed(amount, frame.scope());
                then(self, *var, Value::number(number))
            }
            Op::Capture(var, noun) => {
                let ids = self.find(noun, Use::Read, frame.scope());
                then(self, *var, Value::of(ids))
            }
            Op::ForEach { of, ops } => {
                let members = self.find(of, Use::Read, frame.scope());
                let can_start_with = |&member: &ObjectId| match variable_of(of) {
                    Some(Var::Local(number)) => {
                        self.can_start(ops, player, &frame.clone().with(number, Value::of([member])))
                    }
                    _ => self.can_start(ops, player, frame),
                };
                members.is_empty() || members.iter().any(can_start_with)
            }
            Op::Install { rules, .. } => !rules.iter().all(|rule| {
                matches!(&rule.agenda, Agenda::Modify { what: what @ (Noun::This | Noun::Host | Noun::Var(_)), .. }
                    if self.find(what, Use::Act, frame.scope()).is_empty())
            }),
            Op::Loop(ops) | Op::Earmark { ops, .. } => self.can_start(ops, player, frame),
            Op::OpenAttraction => !self.seat(frame.you).park.is_all_open(),
            Op::May { .. }
            | Op::Again
            | Op::RollToVisit
            | Op::Repeat { .. }
            | Op::Endow(_)
            | Op::Sift { .. }
            | Op::Mask { .. }
            | Op::Vote(_)
            | Op::Venture(_)
            | Op::Proliferate
            | Op::Reflexive(_) => true,
        }
    }

    /// Whether an option that begins with particular objects would do something, though not all that it says (101.3).
    pub(super) fn can_do_part(&mut self, ops: &[Op], player: PlayerId, frame: &Frame) -> bool {
        let [Op::Do(event), rest @ ..] = ops else { return matches!(ops, [Op::Install { .. }, ..]) };
        // The library is shuffled in any case (701.24c).
        if event.how.contains(&Manner::At(cardc_ir::Position::Shuffled)) {
            return true;
        }
        let (Some(what @ (Noun::This | Noun::Host | Noun::Var(_) | Noun::And(_) | Noun::Top { .. })), None) =
            (&event.what, &event.to)
        else {
            return false;
        };
        if matches!(what, Noun::And(parts) if parts.iter().any(|part| matches!(part, Noun::Select(_)))) {
            return false;
        }
        let by = event.by.as_ref().map_or(Some(player.id()), |by| self.first(by, Use::Act, frame.scope()));
        let objects = self.find(what, Use::Act, frame.scope());
        by.is_some_and(|by| objects.iter().any(|&id| self.can_happen(event, by, Some(id), frame)))
            || matches!(event.verb, Verb::Tap | Verb::Untap)
                && !rest.is_empty()
                && (self.can_start(rest, player, frame) || self.can_do_part(rest, player, frame))
    }

    fn has_enough(&self, noun: &Noun, frame: &Frame) -> bool {
        let ids = self.find(noun, Use::Read, frame.scope());
        let Noun::Select(selection) = noun else { return !ids.is_empty() };
        let bounds = self.bounds(&selection.quantity, frame.scope());
        find_group(&ids, bounds, &|group| self.go_together(group, &selection.together, frame.scope())).is_some()
    }

    /// Whether it could be done in full, with what isn't reserved. What it would use is then reserved too.
    pub(crate) fn can_instruct(
        &mut self,
        event: &Event,
        actor: PlayerId,
        frame: &Frame,
        reserved: &mut Reserved,
    ) -> bool {
        let doers = match &event.by {
            Some(by) => self.find(by, if event.verb == Verb::Damage { Use::Read } else { Use::Act }, frame.scope()),
            None => [actor.id()].into_iter().collect(),
        };
        let has_recipient = event.to.as_ref().is_none_or(|to| event.verb == Verb::Move || self.has_enough(to, frame));
        has_recipient
            && doers.into_iter().any(|by| {
                let narrowed = match event.by.as_ref().and_then(variable_of) {
                    Some(Var::Local(number)) => Some(frame.clone().with(number, Value::of([by]))),
                    _ => None,
                };
                let frame = narrowed.as_ref().unwrap_or(frame);
                match (&event.verb, &event.what) {
                    // Only a player who chooses to mill needs all the cards (701.17b).
                    (Verb::Mill, _) if by != actor.id() => true,
                    // Only a library is ever closed to a search.
                    (Verb::Search, Some(what)) if super::library::looks_elsewhere(what) => true,
                    (
                        Verb::Search | Verb::Draw | Verb::Mill | Verb::Create | Verb::RevealUntil | Verb::ExileUntil,
                        _,
                    )
                    | (_, None) => {
                        if event.verb == Verb::PayLife {
                            reserved.life = reserved.life.saturating_add(self.least_amount(event, frame));
                        }
                        (reserved.life == 0 || reserved.life <= self.life(self[by].controller))
                            && self.can_happen(event, by, None, frame)
                    }
                    (_, Some(what)) => self.can_fill(event, by, what, frame, reserved),
                }
            })
    }

    fn can_fill(&mut self, event: &Event, by: ObjectId, what: &Noun, frame: &Frame, reserved: &mut Reserved) -> bool {
        if let Noun::And(parts) = what {
            if !super::selection::are_single(parts) {
                return parts.iter().all(|part| self.can_fill(event, by, part, frame, reserved));
            }
            return self.can_fill_each(event, by, parts, frame, reserved);
        }
        let mut options = match (&event.verb, what) {
            (Verb::Cast | Verb::Play | Verb::PlayLand, Noun::Select(selection)) => {
                self.cards_to_play(event, selection, self[by].controller, frame.scope())
            }
            _ => self.find(what, super::roles::use_of(event, what), frame.scope()),
        };
        if event.verb == Verb::Move {
            options
                .iter_mut()
                .filter(|id| self.is_entering(**id))
                .for_each(|id| *id = self[*id].previous.unwrap_or(*id));
        }
        let (found, claim) = (options.len(), Claim::of(event));
        options.retain(|id| reserved.is_free(claim, *id) && self.can_happen(event, by, Some(*id), frame));
        let group = match what {
            _ if event.how.contains(&Manner::Divided)
                && let Verb::RemoveCounters(kind) = event.verb =>
            {
                (self.total(&options, &kind.map_or(Stat::AllCounters, Stat::Counters))
                    >= self.least_amount(event, frame))
                .then(Default::default)
            }
            Noun::Select(selection) if selection.quantity == Quantity::All => Some(options),
            Noun::Select(selection) => {
                // What makes mana is left for last, as it may be needed for that.
                options.sort_by_key(|&id| self[id].now.has_rules_on(Board::Mana));
                let is_valid = |group: &[ObjectId]| self.go_together(group, &selection.together, frame.scope());
                find_group(&options, self.bounds(&selection.quantity, frame.scope()), &is_valid)
            }
            // A short library can be looked at all the same (609.3).
            Noun::Top { .. } if event.verb == Verb::Look => Some(options),
            Noun::Top { count, .. } => Some(options).filter(|cards| cards.len() >= self.size(count, frame.scope())),
            // Of several cards, those that can be cast are.
            _ if matches!(event.verb, Verb::Cast | Verb::Play | Verb::PlayLand) => {
                Some(options).filter(|cards| !cards.is_empty())
            }
            _ => Some(options).filter(|ids| ids.len() == found && found > 0),
        };
        group.inspect(|ids| reserved.take(claim, ids)).is_some()
    }

    /// "A Swamp and a Forest": each part needs an object of its own.
    fn can_fill_each(
        &mut self,
        event: &Event,
        by: ObjectId,
        parts: &[Noun],
        frame: &Frame,
        reserved: &mut Reserved,
    ) -> bool {
        let claim = Claim::of(event);
        let mut lists: Vec<_> = parts.iter().map(|part| self.find(part, Use::Act, frame.scope())).collect();
        for list in &mut lists {
            list.retain(|id| reserved.is_free(claim, *id) && self.can_happen(event, by, Some(*id), frame));
            list.sort_by_key(|&id| self[id].now.has_rules_on(Board::Mana));
        }
        (0..lists.len()).all(|place| {
            let Some(&pick) = super::selection::least_wasteful(&lists[place..]).first() else { return false };
            reserved.take(claim, &[pick]);
            lists.iter_mut().for_each(|list| list.retain(|id| *id != pick));
            true
        })
    }

    fn least_amount(&self, event: &Event, frame: &Frame) -> i32 {
        match &event.amount {
            Some(Amount::All | Amount::Any | Amount::UpTo(_)) => 0,
            Some(amount) => self.amount(amount, frame.scope()),
            None => 1,
        }
    }

    /// Whether `by` could do it to this one object, or at all if it takes none.
    pub(super) fn can_happen(&mut self, event: &Event, by: ObjectId, what: Option<ObjectId>, frame: &Frame) -> bool {
        if what.is_some_and(|id| !self.is_apt(event, by, id, frame)) {
            return false;
        }
        let player = self[by].controller;
        match (&event.verb, what) {
            (Verb::Pay(cost), _) => return self.can_pay_cost(cost, player, frame),
            (Verb::Cast | Verb::Play | Verb::PlayLand, Some(card)) => {
                return self.can_play_by_effect(player, card, event, frame);
            }
            (Verb::Move, Some(card)) if !self.could_enter_attached(event, card, frame) => return false,
            (Verb::Attach, Some(attachment))
                if let Some(host) = &event.to
                    && !self
                        .find(host, Use::Act, frame.scope())
                        .into_iter()
                        .any(|host| self.can_attach(attachment, host)) =>
            {
                return false;
            }
            (Verb::Tap, Some(_)) if frame.is_cost && self.allows_keyword_use(frame, what).is_err() => return false,
            _ => {}
        }
        let mut happening =
            Happening::of(event.verb.clone(), frame).by(by).what(what).amount(self.least_amount(event, frame));
        (happening.from, happening.destination) = (what.map(|id| self[id].zone), event.destination());
        let is_shared_out = event.how.contains(&Manner::Divided);
        happening.is_void()
            || (is_shared_out || self.available(&happening).is_none_or(|available| available >= happening.amount))
                && self.would_allow(&happening).is_ok()
    }

    /// An Aura stays where it is if it has nothing to enchant (303.4g, 303.4i).
    fn could_enter_attached(&self, event: &Event, card: ObjectId, frame: &Frame) -> bool {
        let is_disguised =
            |manner: &Manner| matches!(manner, Manner::FaceDown | Manner::Manifested | Manner::Transformed);
        let is_aura = self[card].now.lists_subtype(crate::state::NAMES.aura) && self[card].zone != Zone::Battlefield;
        if !is_aura || event.destination() != Some(Zone::Battlefield) || event.how.iter().any(is_disguised) {
            return true;
        }
        match event.how.iter().find_map(|manner| if let Manner::AttachedTo(host) = manner { Some(host) } else { None })
        {
            Some(host) => self.find(host, Use::Act, frame.scope()).into_iter().any(|host| self.can_attach(card, host)),
            None => !self.possible_hosts(card).is_empty(),
        }
    }

    /// How much there is of what the event takes.
    pub(crate) fn available(&self, event: &Happening) -> Option<i32> {
        match event.verb {
            Verb::RemoveCounters(kind) | Verb::MoveCounters(kind) => {
                Some(self.stat(self.look(event.what?), &kind.map_or(Stat::AllCounters, Stat::Counters)))
            }
            Verb::PayLife => Some(self.life(event.player()?).max(0)),
            Verb::Mill => Some(count(self.seat(event.player()?).library.len())),
            _ => None,
        }
    }

    /// Whether the verb means anything for this object, as it is.
    pub(super) fn is_apt(&self, event: &Event, by: ObjectId, id: ObjectId, frame: &Frame) -> bool {
        let object = &self[id];
        let is_permanent = object.is_permanent() || self.is_entering(id);
        // Rule 614.13a, and 702.38a for a keyword that reveals.
        let is_barred = matches!(event.verb, Verb::Move | Verb::Discard)
            || event.verb == Verb::Reveal && frame.ability.keyword.is_some();
        if frame.draft.is_some()
            && is_barred
            && matches!(event.what, Some(Noun::Select(_)))
            && self.arriving.contains(&id)
        {
            return false;
        }
        match &event.verb {
            Verb::Move => {
                let is_from = |manner: &Manner| match manner {
                    // "Return this card from your graveyard" does nothing for a player who had only taken control of it.
                    Manner::From(Zone::Graveyard)
                        if event.what == Some(Noun::This)
                            && event.by == Some(Noun::You)
                            && event.destination() != Some(Zone::Exile) =>
                    {
                        object.zone == Zone::Graveyard && object.owner.id() == by
                    }
                    Manner::From(zone) => object.zone == *zone,
                    Manner::NotFrom(zone) => object.zone != *zone,
                    _ => true,
                };
                let stays =
                    event.destination() == Some(object.zone) && !matches!(object.zone, Zone::Library | Zone::Exile);
                !id.is_player() && (object.is_here() && !stays || self.is_entering(id)) && event.how.iter().all(is_from)
            }
            Verb::Sacrifice => {
                object.is_permanent()
                    && by.player().is_none_or(|player| object.controller == player)
                    && !self.offerings.iter().flatten().any(|sacrifice| sacrifice.what == Some(id))
            }
            Verb::Discard => object.is_in(Zone::Hand) && Some(object.owner) == by.player(),
            Verb::Tap => is_permanent && !object.is_tapped(),
            Verb::Untap => is_permanent && object.is_tapped(),
            Verb::Merge | Verb::Counter | Verb::Retarget | Verb::ChangeTarget => object.is_in(Zone::Stack),
            Verb::Fight => object.is_creature() && (by.is_player() || self[by].is_creature()),
            Verb::Transform => {
                // Rules 701.27f, 702.145b and 702.145e.
                let has_just = id == frame.this
                    && frame.cause.is_some()
                    && object.memory().transformed_at > frame.delayed_since.unwrap_or(frame.moment);
                self.can_transform(id)
                    && !has_just
                    && !object.now.has(Innate::Daybound)
                    && !object.now.has(Innate::Nightbound)
            }
            Verb::Flip => self.can_flip(id),
            Verb::GainLevel => event
                .amount
                .as_ref()
                .is_none_or(|level| self.amount(level, frame.scope()) != self.stat(self.look(id), &Stat::Level)),
            Verb::TurnFaceUp => {
                // Rules 701.40g and 730.2g.
                let are_permanents = || {
                    object.base.is_permanent_type()
                        && object.cards().all(|(card, face)| card.face(face).is_permanent_type())
                };
                object.is_face_down() && (object.zone != Zone::Battlefield || are_permanents())
            }
            Verb::TurnFaceDown => {
                is_permanent
                    && !object.is_face_down()
                    && !object
                        .cards()
                        .any(|(card, _)| card.is_double_faced() || card.layout() == cardc_ir::Layout::Meld)
            }
            Verb::Unattach => is_permanent && object.attached_to.is_some(),
            Verb::Unlock => is_permanent && !self.locked_doors(id).is_empty(),
            Verb::Become(
                Designation::Exerted | Designation::Goaded | Designation::RingBearer | Designation::Saddled,
            ) => is_permanent,
            // Rule 722.3a.
            Verb::Become(Designation::Prepared) if object.now.text.preparation.is_none() => false,
            // Rule 726.5.
            Verb::Become(Designation::Initiative) => true,
            Verb::Become(designation) => {
                !object.designations.has(*designation)
                    && (*designation != Designation::Paired || object.now.is(CardType::Creature))
            }
            Verb::Cease(designation) => object.designations.has(*designation),
            Verb::RemoveFromCombat => object.is_permanent() && object.is(Status::COMBAT),
            Verb::Destroy | Verb::Regenerate | Verb::RemoveDamage | Verb::PhaseOut => object.is_permanent(),
            Verb::ExchangeControl => object.is_permanent() || object.is_in(Zone::Stack),
            Verb::Attach => is_permanent,
            Verb::PutCounters(_) => !self.is_unarrived(id, frame),
            _ => true,
        }
    }

    pub(super) fn can_receive(&self, event: &Event, what: Option<ObjectId>, to: ObjectId) -> bool {
        match (&event.verb, what) {
            (Verb::Damage, _) => self.can_be_damaged(to),
            (Verb::Attach, Some(attachment)) => {
                self[attachment].attached_to != Some(to) && self.can_attach(attachment, to)
            }
            (Verb::MoveCounters(_), Some(from)) => from != to,
            _ => true,
        }
    }
}
