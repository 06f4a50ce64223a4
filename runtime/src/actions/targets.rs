//! Modes (700.2) and targets (115).

use cardc_ir::{
    Amount, Aspect, Condition, Manner, ModeReuse, Modes, Noun, Selection, Target, Together, Trait, Var, Verb,
    rules::{Op, Program},
};
use rand::seq::SliceRandom;

use super::{
    StackItem,
    proposal::Proposal,
    resolve::{Chosen, body},
};
use crate::{
    Choice, Game, Kind, ObjectId, PlayerId, Question, Reason,
    engine::Engine,
    events::{Facts, Happening, Performed},
    fault::Legality,
    interpret::{find_full_group, find_group},
    query::{Frame, Use, Value},
    state::{Ids, Tally},
};

fn bind(frame: &mut Frame, target: &Target, ids: &[ObjectId]) {
    if let Some(Var::Local(number)) = target.selection.var {
        frame.set_local(number, Value::of(ids.iter().copied()));
    }
}

/// "For each opponent, target creature that player controls": each target has to stay with that very player.
fn is_one_each(target: &Target) -> bool {
    let Selection { filter, together, .. } = &target.selection;
    together.contains(&Together::Differ(Aspect::Controller))
        && filter.0.iter().any(|quality| matches!(quality, Trait::Controller(_)))
}

impl Chosen {
    fn player_for(&self, target: ObjectId) -> Option<PlayerId> {
        self.ids.iter().zip(&self.players).find_map(|(&id, &player)| (id == target).then_some(player))
    }

    /// Whom each of these would be for, if they took the place of the chosen ones.
    fn players_for(&self, game: &Game, targets: &[ObjectId]) -> Vec<PlayerId> {
        targets.iter().map(|&id| self.player_for(id).unwrap_or(game[id].controller)).collect()
    }
}

/// The amount that these ops divide among the targets in this variable, and the numbers that are fixed on the way.
fn division<'p>(
    ops: &'p [Op],
    var: Option<Var>,
    lets: &mut Vec<(Var, &'p Amount)>,
    holds: &dyn Fn(&Condition) -> bool,
) -> Option<&'p Amount> {
    ops.iter().find_map(|op| match op {
        Op::Let(var, amount) => {
            lets.push((*var, amount));
            None
        }
        Op::Do(event) if event.how.contains(&Manner::Divided) => {
            let recipients = if event.verb == Verb::Damage { &event.to } else { &event.what };
            event.amount.as_ref().filter(|_| *recipients == var.map(Noun::Var))
        }
        // It is announced even if it hangs on something that is not so yet: "if you do".
        Op::If { condition, then, otherwise } => {
            let branches = if holds(condition) { [then, otherwise] } else { [otherwise, then] };
            branches.into_iter().find_map(|ops| division(ops, var, lets, holds))
        }
        Op::May { ops, .. } => division(ops, var, lets, holds),
        _ => None,
    })
}

impl Game {
    pub(crate) fn targets_of(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        let parts = self[id].memory().item.iter().flat_map(|item| &item.parts);
        parts.flat_map(|part| &part.targets).flat_map(|chosen| chosen.ids.iter().copied())
    }

    fn may_target(&self, item: ObjectId, target: ObjectId) -> bool {
        item != target && self.prohibition(&Happening::new(Verb::Target).by(item).what(target)).is_none()
    }

    fn legal_targets(&self, selection: &Selection, item: ObjectId, frame: &Frame) -> Ids {
        let mut ids = self.select(&selection.filter, selection.var, Use::Act, frame.scope());
        ids.retain(|id| self.may_target(item, *id));
        ids
    }

    /// Whether all of these targets could be chosen.
    fn can_target(&self, targets: &[Target], item: ObjectId, frame: &Frame) -> bool {
        let Some((first, rest)) = targets.split_first() else { return true };
        let bounds = self.bounds(&first.selection.quantity, frame.scope());
        if bounds.0 == 0 || !self.holds_if_any(first.only_if.as_ref(), frame.scope()) {
            return self.can_target(rest, item, frame);
        }
        let options = self.legal_targets(&first.selection, item, frame);
        find_group(&options, bounds, &|group| self.is_good_choice(first, group, rest, item, frame)).is_some()
    }

    fn is_good_choice(
        &self,
        target: &Target,
        group: &[ObjectId],
        rest: &[Target],
        item: ObjectId,
        frame: &Frame,
    ) -> bool {
        self.go_together(group, &target.selection.together, frame.scope())
            && (rest.is_empty() || {
                let mut frame = frame.clone();
                bind(&mut frame, target, group);
                self.can_target(rest, item, &frame)
            })
    }

    pub(super) fn check_targets(&self, program: &Program, item: ObjectId, frame: &Frame) -> Legality {
        // Each target must get a share of what is divided (601.2d).
        let has_shares = |target: &Target| match &target.selection.quantity {
            cardc_ir::Quantity::Exactly(number) => self
                .divided_total(program, target, frame)
                .is_none_or(|total| total >= self.amount(number, frame.scope())),
            _ => true,
        };
        Reason::Targets.unless(self.can_target(&program.targets, item, frame) && program.targets.iter().all(has_shares))
    }

    /// The proposal as it would be on the stack, with each one thing that it could target, unless the targets are chosen.
    pub(super) fn sample_items(&self, proposal: &Proposal) -> Vec<StackItem> {
        let mut items = Vec::new();
        for program in self.programs(proposal).iter().filter(|_| self[proposal.id].memory().item.is_none()) {
            let modes = (0..program.modes.as_ref().map_or(0, |modes| modes.modes.len())).map(Some);
            for mode in std::iter::once(None).chain(modes) {
                let targets = body(program, mode).targets.iter();
                for id in targets.flat_map(|target| self.legal_targets(&target.selection, proposal.id, &proposal.frame))
                {
                    let item = items.push_mut(StackItem::new(proposal.frame.clone()));
                    item.add_part(program, mode);
                    item.parts[0].targets.push(Chosen { ids: [id].into_iter().collect(), ..Chosen::default() });
                }
            }
        }
        items
    }

    /// The modes that can be chosen, and the least and the most to choose.
    pub(super) fn open_modes(
        &self,
        modes: &Modes<Program>,
        item: ObjectId,
        frame: &Frame,
    ) -> (Vec<usize>, (usize, usize)) {
        let is_open = |&place: &usize| {
            let tally = mode_tally(modes, place, frame);
            let is_fresh = match modes.reuse {
                ModeReuse::OnceEver => self.times_ever(tally) == 0,
                ModeReuse::OncePerTurn => self.times_this_turn(tally) == 0,
                ModeReuse::Distinct | ModeReuse::Repeatable | ModeReuse::Random => true,
            };
            is_fresh && self.can_target(&modes.modes[place].body.targets, item, frame)
        };
        let instead = modes.instead.as_ref().filter(|instead| self.holds(&instead.condition, frame.scope()));
        let count = instead.map_or(modes.choose, |instead| instead.choose);
        let most = if modes.reuse == ModeReuse::Repeatable { usize::MAX } else { modes.modes.len() };
        ((0..modes.modes.len()).filter(is_open).collect(), (usize::from(count.min).min(most), count.max.into()))
    }

    /// Counts the modes of what has just been put on the stack, if they can be chosen only once.
    pub(super) fn use_up_modes(&mut self, id: ObjectId) {
        let Some(item) = &self[id].memory().item else { return };
        let tallies = item.parts.iter().filter_map(|part| {
            let (modes, place) = part.root.modes.as_ref().zip(part.mode)?;
            matches!(modes.reuse, ModeReuse::OnceEver | ModeReuse::OncePerTurn)
                .then(|| mode_tally(modes, place, &item.frame))
        });
        tallies.collect::<Vec<_>>().into_iter().for_each(|tally| self.count(tally));
    }

    /// The targets that are still legal (608.2b).
    pub(super) fn recheck_targets(
        &self,
        program: &Program,
        chosen: &[Chosen],
        item: ObjectId,
        frame: &mut Frame,
    ) -> Vec<Ids> {
        let mut legal = Vec::new();
        for (target, chosen) in program.targets.iter().zip(chosen) {
            bind(frame, target, &chosen.ids);
            let Selection { filter, together, .. } = &target.selection;
            let are_together = is_one_each(target) || self.go_together(&chosen.ids, together, frame.scope());
            let is_legal = |&id: &ObjectId| {
                let has_come_off = self[id].attached_to.is_none()
                    && self[id].is_permanent()
                    && filter.0.iter().any(|quality| matches!(quality, Trait::AttachedTo(_)));
                let has_strayed = chosen.player_for(id).is_some_and(|player| player != self[id].controller);
                if has_come_off || !are_together || has_strayed {
                    return false;
                }
                let narrowed = frame.scope().narrow(target.selection.var, id);
                self[id].is_here()
                    && self.fits(id, &target.selection.filter, narrowed.scope())
                    && self.may_target(item, id)
            };
            legal.push(chosen.ids.iter().copied().filter(is_legal).collect());
        }
        legal
    }

    fn divided_total(&self, program: &Program, target: &Target, frame: &Frame) -> Option<i32> {
        let mut lets = Vec::new();
        let total =
            division(&program.ops, target.selection.var, &mut lets, &|condition| self.holds(condition, frame.scope()))?;
        let mut frame = frame.clone();
        for (var, amount) in lets {
            if let Var::Local(number) = var {
                frame.set_local(number, Value::number(self.signed(amount, frame.scope())));
            }
        }
        Some(self.amount(total, frame.scope()))
    }
}

fn mode_tally(modes: &Modes<Program>, place: usize, frame: &Frame) -> Tally {
    Tally::ModeChosen(frame.this, std::ptr::from_ref(&modes.modes[place]).addr())
}

impl Engine<'_> {
    /// In printed order. A trigger takes as many as it can; a spell with too few is illegal.
    pub(super) fn choose_modes(
        &mut self,
        modes: &Modes<Program>,
        item: ObjectId,
        frame: &Frame,
        takes_fewer: bool,
        is_affordable: &dyn Fn(&Game, &[usize]) -> bool,
    ) -> Option<Vec<usize>> {
        let (mut open, (least, most)) = self.game.open_modes(modes, item, frame);
        let repeats = modes.reuse == ModeReuse::Repeatable && !open.is_empty();
        let (min, max) = if repeats { (least, most) } else { (least.min(open.len()), most.min(open.len())) };
        if min < least && (!takes_fewer || min == 0) {
            return None;
        }
        let mut picks = if modes.reuse == ModeReuse::Random {
            open.shuffle(&mut self.game.rng);
            open[..max].to_vec()
        } else {
            let named = |picks: &[usize]| picks.iter().map(|&pick| open[pick]).collect::<Vec<_>>();
            let mut default = Vec::new();
            for pick in (0..open.len()).cycle().take(if repeats { max } else { open.len() }) {
                default.push(pick);
                if default.len() > max || !is_affordable(self.game, &named(&default)) {
                    default.pop();
                }
            }
            if default.len() < min {
                return None;
            }
            let options: Vec<_> = open.iter().copied().map(Choice::Mode).collect();
            let constraint = |game: &Game, picks: &[usize]| {
                Reason::Modes
                    .unless(repeats || (1..picks.len()).all(|place| !picks[..place].contains(&picks[place])))?;
                Reason::Mana.unless(is_affordable(game, &named(picks)))
            };
            named(&self.pick(
                Kind::Modes.of(frame.you, frame.this),
                Question::Pick { options: &options, min, max },
                default,
                &constraint,
            ))
        };
        picks.sort_unstable();
        Some(picks)
    }

    /// Rules 601.2c and 601.2d.
    pub(super) fn choose_targets(&mut self, item: &mut StackItem, id: ObjectId, frame: &mut Frame) -> Legality {
        for part in &mut item.parts {
            let program = body(&part.root, part.mode);
            for (place, target) in program.targets.iter().enumerate() {
                let mut chosen = Chosen::default();
                if self.game.holds_if_any(target.only_if.as_ref(), frame.scope()) {
                    let options = self.game.legal_targets(&target.selection, id, frame);
                    let total = self.game.divided_total(program, target, frame);
                    let (min, max) = self.game.bounds(&target.selection.quantity, frame.scope());
                    let bounds =
                        (min, total.map_or(max, |total| max.min(usize::try_from(total).unwrap_or(0)).max(min)));
                    let rest = &program.targets[place + 1..];
                    let is_valid =
                        |game: &Game, group: &[ObjectId]| game.is_good_choice(target, group, rest, id, frame);
                    let default = find_full_group(&options, bounds, &|group| is_valid(self.game, group))
                        .ok_or(Reason::Targets)?;
                    chosen.ids = self.pick_objects(
                        Kind::Targets.of(frame.you, frame.this),
                        &options,
                        bounds,
                        &default,
                        &is_valid,
                    );
                    if is_one_each(target) {
                        chosen.players = chosen.players_for(self.game, &chosen.ids);
                    }
                    if let Some(total) = total {
                        chosen.shares = self.distribute(Kind::Divide.of(frame.you, frame.this), &chosen.ids, total);
                    }
                }
                bind(frame, target, &chosen.ids);
                part.targets.push(chosen);
            }
        }
        Ok(())
    }

    /// Rule 115.7.
    pub fn retarget(&mut self, event: Happening, frame: &Frame) -> Performed {
        let (Some(player), Some(id)) = (event.player(), event.what) else { return Performed::stopped() };
        let Some(mut item) = self.game[id].memory().item.clone() else { return Performed::stopped() };
        let must_change = event.verb == Verb::ChangeTarget;
        if self.game.targets_of(id).next().is_none()
            || !must_change && !self.confirm(Kind::May.of(player, frame.this), true)
        {
            return Performed::stopped();
        }
        let mut own = item.frame.clone();
        own.you = self.game[id].controller;
        let (before, mut new_targets) = (own.clone(), Ids::new());
        for part in &mut item.parts {
            let targets = &body(&part.root, part.mode).targets;
            for (place, (target, chosen)) in targets.iter().zip(&mut part.targets).enumerate() {
                let mut options = self.game.legal_targets(&target.selection, id, &own);
                // A new target must not make one that stays illegal (115.7d).
                let was_legal = self.game.legal_targets(&target.selection, id, &before);
                let mut kept: Ids = chosen
                    .ids
                    .iter()
                    .copied()
                    .filter(|old| options.contains(old) || !was_legal.contains(old))
                    .collect();
                options.retain(|option| !chosen.ids.contains(option));
                options.retain(|&mut option| {
                    !is_one_each(target) || chosen.players.contains(&self.game[option].controller)
                });
                let count = chosen.ids.len();
                if options.len() + kept.len() < count {
                    kept.clone_from(&chosen.ids);
                }
                if !must_change || options.len() < count {
                    options.insert_from_slice(0, &kept);
                }
                let rest = Some(&targets[place + 1..])
                    .filter(|rest| self.game.can_target(rest, id, &before))
                    .unwrap_or_default();
                let is_valid = |game: &Game, group: &[ObjectId]| {
                    let players = chosen.players_for(game, group);
                    group == &options[..count]
                        || chosen.players.iter().all(|player| players.contains(player))
                            && game.is_good_choice(target, group, rest, id, &own)
                };
                let picked = self.pick_objects(
                    Kind::Targets.of(player, id),
                    &options,
                    (count, count),
                    &options[..count],
                    &is_valid,
                );
                new_targets.extend(picked.iter().copied().filter(|new| !chosen.ids.contains(new)));
                if is_one_each(target) {
                    chosen.players = chosen.players_for(self.game, &picked);
                }
                chosen.ids = picked;
                bind(&mut own, target, &chosen.ids);
            }
        }
        self.game[id].memory_mut().item = Some(item);
        if !self.game.fresh_copies.contains(&id) {
            self.announce(new_targets.into_iter().map(|target| Happening::new(Verb::Target).by(id).what(target)));
        }
        self.perform_one(event.with(Facts::EDITED))
    }
}
