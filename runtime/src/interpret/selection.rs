//! Picking the objects that a selection asks for.

use cardc_ir::{Noun, Quantity, Selection, Zone};
use rand::seq::SliceRandom;

use crate::{
    Game, Kind, ObjectId, PlayerId,
    engine::{Engine, Prompt},
    query::{Frame, Use, Value, count},
    state::Ids,
};

/// How many groups the search for one that goes together may try.
const MAX_GROUPS: u32 = 5_000;

type Test<'a> = &'a dyn Fn(&[ObjectId]) -> bool;

/// The terms of one selection.
#[derive(Clone, Copy)]
pub(super) struct Picking<'a> {
    pub prompt: Prompt,
    pub purpose: Use,
    pub at_random: bool,
    /// The chooser may pick fewer than are asked for, as in a search.
    pub may_fail: bool,
    /// The instruction to play the picks, whose filter describes the spells that they would be.
    pub playing: Option<&'a cardc_ir::Event>,
    /// What must hold of the picks, beyond what the selection says.
    pub is_acceptable: &'a dyn Fn(&Game, &[ObjectId]) -> bool,
}

impl Picking<'_> {
    pub fn new(prompt: Prompt, purpose: Use) -> Self {
        Self { prompt, purpose, at_random: false, may_fail: false, playing: None, is_acceptable: &|_, _| true }
    }
}

/// The smallest valid group that comes early in the options.
pub(crate) fn find_group(options: &[ObjectId], (min, max): (usize, usize), is_valid: Test<'_>) -> Option<Ids> {
    let sizes = || min..=max.min(options.len());
    if let Some(size) = sizes().find(|&size| is_valid(&options[..size])) {
        return Some(options[..size].into());
    }
    let mut budget = MAX_GROUPS;
    sizes()
        .find_map(|size| {
            let mut group = Ids::new();
            complete(&mut group, options, size, is_valid, &mut budget).then_some(group)
        })
        .or_else(|| {
            let guess = || grow_greedily(options, min, is_valid).or_else(|| trim(options, (min, max), is_valid));
            (budget == 0).then(guess)?
        })
}

/// For too many groups to try. It finds those that need nearly everything: a total that one or two negative powers spoil.
fn trim(options: &[ObjectId], (min, max): (usize, usize), is_valid: Test<'_>) -> Option<Ids> {
    let pairs = (0..options.len()).flat_map(|last| (0..=last).map(move |first| [options[first], options[last]]));
    pairs
        .take(MAX_GROUPS as usize)
        .map(|left_out| options.iter().copied().filter(|id| !left_out.contains(id)).collect::<Ids>())
        .find(|group| (min..=max).contains(&group.len()) && is_valid(group))
}

/// For too many groups to try. It finds those of which every part is valid too: "from a single graveyard".
fn grow_greedily(options: &[ObjectId], size: usize, is_valid: Test<'_>) -> Option<Ids> {
    (0..options.len()).take(MAX_GROUPS as usize / options.len() + 1).find_map(|first| {
        let mut group = Ids::new();
        for &option in &options[first..] {
            group.push(option);
            if !is_valid(&group) {
                group.pop();
            } else if group.len() >= size {
                return Some(group);
            }
        }
        None
    })
}

/// A valid group that no further option can join.
pub(crate) fn find_full_group(options: &[ObjectId], (min, max): (usize, usize), is_valid: Test<'_>) -> Option<Ids> {
    let most = &options[..max.min(options.len())];
    if most.len() >= min && is_valid(most) {
        return Some(most.into());
    }
    let mut group = find_group(options, (min, max), is_valid)?;
    for &option in options {
        if group.len() < max && !group.contains(&option) {
            group.push(option);
            if !is_valid(&group) {
                group.pop();
            }
        }
    }
    Some(group)
}

fn complete(group: &mut Ids, options: &[ObjectId], size: usize, is_valid: Test<'_>, budget: &mut u32) -> bool {
    if group.len() == size {
        *budget = budget.saturating_sub(1);
        return is_valid(group);
    }
    for place in 0..(options.len() + group.len() + 1).saturating_sub(size) {
        group.push(options[place]);
        if *budget > 0 && complete(group, &options[place + 1..], size, is_valid, budget) {
            return true;
        }
        group.pop();
    }
    false
}

pub(super) fn are_single(parts: &[Noun]) -> bool {
    parts.iter().all(|part| matches!(part, Noun::Select(one) if one.quantity == Quantity::One))
}

/// "An artifact and a creature" is as many objects as possible (609.3). Gives the picks from the first list that leave the
/// most of the others a pick of their own.
pub(super) fn least_wasteful(lists: &[Ids]) -> Ids {
    let Some((first, rest)) = lists.split_first() else { return Ids::new() };
    let served_without = |&taken: &ObjectId| {
        let mut holders = Vec::new();
        (0..rest.len()).filter(|&list| serve(list, rest, &mut holders, &mut vec![taken])).count()
    };
    let most = first.iter().map(served_without).max();
    first.iter().copied().filter(|id| Some(served_without(id)) == most).collect()
}

/// Finds the list an object, moving other lists on to other objects if it must.
fn serve(list: usize, lists: &[Ids], holders: &mut Vec<(ObjectId, usize)>, tried: &mut Vec<ObjectId>) -> bool {
    for &id in &lists[list] {
        if tried.contains(&id) {
            continue;
        }
        tried.push(id);
        match holders.iter().position(|&(held, _)| held == id) {
            None => holders.push((id, list)),
            Some(place) if serve(holders[place].1, lists, holders, tried) => holders[place].1 = list,
            Some(_) => continue,
        }
        return true;
    }
    false
}

impl Engine<'_> {
    /// The objects or players that a noun names, with the choices that it calls for made by this player.
    pub fn choose(&mut self, noun: &Noun, chooser: PlayerId, frame: &mut Frame) -> Ids {
        self.select(noun, Picking::new(Kind::Objects.of(chooser, frame.this), Use::Act), frame, &mut |_, _, _| true).0
    }

    /// The same, but those that have gone count too.
    pub fn choose_known(&mut self, noun: &Noun, chooser: PlayerId, frame: &mut Frame) -> Ids {
        self.select(noun, Picking::new(Kind::Objects.of(chooser, frame.this), Use::Read), frame, &mut |_, _, _| true).0
    }

    /// Finds what the noun names, among those that are eligible, and binds the selections' variables. The flag says
    /// whether there were as many as it asks for.
    pub(super) fn select(
        &mut self,
        noun: &Noun,
        picking: Picking<'_>,
        frame: &mut Frame,
        is_eligible: &mut dyn FnMut(&mut Game, ObjectId, &Frame) -> bool,
    ) -> (Ids, bool) {
        match noun {
            Noun::Select(selection) => {
                let mut options = match picking.playing {
                    Some(event) => self.game.cards_to_play(event, selection, picking.prompt.player, frame.scope()),
                    None => self.game.select(&selection.filter, selection.var, picking.purpose, frame.scope()),
                };
                let (ids, is_full) = if selection.quantity == Quantity::All && picking.may_fail {
                    options.retain(|id| is_eligible(self.game, *id, frame));
                    (self.find_all_or_fewer(options, picking.prompt), true)
                } else if selection.quantity == Quantity::All && picking.playing.is_none() {
                    (options, true)
                } else {
                    options.retain(|id| is_eligible(self.game, *id, frame));
                    if selection.quantity == Quantity::All {
                        (options, true)
                    } else {
                        self.pick_group(selection, options, picking, frame)
                    }
                };
                self.game.bind(frame, selection.var, Value::of(ids.iter().copied()));
                (ids, is_full)
            }
            Noun::And(parts) => {
                let (mut all, mut are_full) = (Ids::new(), true);
                let is_matching = are_single(parts) && !picking.may_fail && picking.playing.is_none();
                for (place, part) in parts.iter().enumerate() {
                    let best = is_matching.then(|| {
                        let mut lists: Vec<_> = parts[place..]
                            .iter()
                            .map(|part| self.game.find(part, picking.purpose, frame.scope()))
                            .collect();
                        lists
                            .iter_mut()
                            .for_each(|list| list.retain(|id| !all.contains(id) && is_eligible(self.game, *id, frame)));
                        least_wasteful(&lists)
                    });
                    let mut is_new = |game: &mut Game, id, frame: &Frame| {
                        best.as_ref().map_or_else(
                            || !all.contains(&id) && is_eligible(game, id, frame),
                            |best| best.contains(&id),
                        )
                    };
                    let (mut ids, is_full) = self.select(part, picking, frame, &mut is_new);
                    ids.retain(|id| !all.contains(id));
                    all.extend(ids);
                    are_full &= is_full;
                }
                (all, are_full)
            }
            _ => {
                let ids = self.game.find(noun, picking.purpose, frame.scope());
                let least = if let Noun::Top { count, .. } = noun { self.game.size(count, frame.scope()) } else { 1 };
                let is_full = ids.len() >= least;
                (ids, is_full)
            }
        }
    }

    /// A search for all of something may overlook those in a hidden zone (701.23b).
    fn find_all_or_fewer(&mut self, options: Ids, prompt: Prompt) -> Ids {
        let (hidden, mut found): (Ids, Ids) =
            options.into_iter().partition(|&id| matches!(self.game[id].zone, Zone::Library | Zone::Hand));
        found.extend(self.pick_any(Prompt { kind: Kind::Finding, ..prompt }, &hidden, &hidden));
        found
    }

    /// Of the cards that another player has exiled face down, only a pile is chosen, and the card is a random one (406.4).
    fn draw_from_piles(&mut self, picks: &mut Ids, mut options: Ids, chooser: PlayerId) {
        let pile = |game: &Game, id: ObjectId| {
            game[id].memory().pile.filter(|&(_, exiler)| game[id].is_face_down() && exiler != Some(chooser.id()))
        };
        if picks.iter().any(|&pick| pile(self.game, pick).is_some()) {
            options.shuffle(&mut self.game.rng);
        }
        for pick in picks.iter_mut().filter(|pick| pile(self.game, **pick).is_some()) {
            let place = options.iter().position(|&other| pile(self.game, other) == pile(self.game, *pick));
            *pick = place.map_or(*pick, |place| options.remove(place));
        }
    }

    fn pick_group(
        &mut self,
        selection: &Selection,
        mut options: Ids,
        picking: Picking<'_>,
        frame: &Frame,
    ) -> (Ids, bool) {
        let (asked, max) = self.game.bounds(&selection.quantity, frame.scope());
        let min = if picking.may_fail { 0 } else { asked.min(options.len()) };
        if picking.at_random {
            options.shuffle(&mut self.game.rng);
            let (least, most) = (count(min), count(max.min(options.len())));
            let size = if least < most {
                self.pick_number(Prompt { kind: Kind::Number, ..picking.prompt }, least, most, &[], most)
            } else {
                most
            };
            options.truncate(usize::try_from(size).unwrap_or(0));
            let is_full = options.len() >= asked;
            return (options, is_full);
        }
        let is_valid = |game: &Game, group: &[ObjectId]| {
            (group.is_empty() && picking.may_fail || game.go_together(group, &selection.together, frame.scope()))
                && (picking.is_acceptable)(game, group)
        };
        // A cost with a total to reach takes no more than it needs.
        let is_frugal = picking.prompt.kind == Kind::CostObjects && !selection.together.is_empty();
        let find = if is_frugal { find_group } else { find_full_group };
        let found = (0..=min)
            .rev()
            .find_map(|min| Some((min, find(&options, (min, max), &|group| is_valid(self.game, group))?)));
        let Some((min, default)) = found else { return (Ids::new(), false) };
        let mut ids = self.pick_objects(picking.prompt, &options, (min, max), &default, &is_valid);
        if picking.playing.is_none() && selection.filter.contains(&cardc_ir::Trait::In(Zone::Exile)) {
            self.draw_from_piles(&mut ids, options, picking.prompt.player);
        }
        let is_full = ids.len() >= asked;
        (ids, is_full)
    }
}
