//! Turning names into a pick among a decision's options.

use cardc_ir::Zone;
use cardc_runtime::{Answer, Choice, Decision, Entity, Game, Kind, Question};

use crate::scenario::{
    format::{Label, Reply},
    names::{describe_choice, keeper, seniority},
};

pub struct Picker<'a> {
    pub picks: Vec<usize>,
    game: &'a Game,
    decision: &'a Decision<'a>,
    options: &'a [Choice],
    /// What earlier slots of the same spell took. A name given twice takes another, if there is one.
    earlier: &'a [Entity],
}

impl<'a> Picker<'a> {
    pub fn new(game: &'a Game, decision: &'a Decision<'a>, options: &'a [Choice], earlier: &'a [Entity]) -> Self {
        Self { picks: Vec::new(), game, decision, options, earlier }
    }

    pub fn entities(&self) -> Vec<Entity> {
        self.picks.iter().filter_map(|&pick| entity(&self.options[pick])).collect()
    }

    pub fn is_legal(&self) -> bool {
        self.decision.check(&Answer::Pick(self.picks.clone())).is_ok()
    }

    pub fn take_name(&mut self, label: &Label) -> bool {
        let named = self.open().filter(|(_, choice)| label.names_choice(self.game, choice));
        let best = named.min_by_key(|(_, choice)| {
            entity(choice).map(|entity| {
                (self.earlier.contains(&entity), self.is_anothers_cost(entity), seniority(self.game, entity))
            })
        });
        self.push(best.map(|(index, _)| index))
    }

    /// Takes answers until the pick is full, or one ends it. Gives the places of those that it took.
    pub fn take_replies<'r>(&mut self, replies: impl Iterator<Item = (usize, &'r Reply)>) -> Vec<usize> {
        let (_, max) = bounds(self.decision);
        let mut used = Vec::new();
        for (place, reply) in replies {
            if self.picks.len() >= max && *reply != Reply::Nothing || self.picks.len() >= max.max(1) {
                break;
            }
            // "No" declines a cost that may take nothing, as "tap up to one creature" does.
            let declines =
                *reply == Reply::Yes(false) && self.decision.kind == Kind::CostObjects && self.picks.is_empty();
            let reply = if declines { &Reply::Nothing } else { reply };
            let before = self.picks.len();
            let is_taken = self.take_reply(reply) && self.picks.len() <= max;
            // A full pick that breaks a rule of the group is no legal answer, and neither is ending one that is too short.
            let must_be_legal = *reply == Reply::Nothing || self.picks.len() == max;
            if !is_taken || must_be_legal && !self.is_legal() {
                self.picks.truncate(before);
                continue;
            }
            used.push(place);
            let ends = *reply == Reply::Nothing || matches!(reply, Reply::List(_)) && !self.has_zone_left();
            if ends && self.is_legal() {
                break;
            }
        }
        used
    }

    /// The picks, with the default's and then the first options added until they are legal.
    pub fn completed(mut self) -> Option<Vec<usize>> {
        let default = if let Answer::Pick(default) = &self.decision.default { default.as_slice() } else { &[] };
        for index in default.iter().copied().chain(0..self.options.len()) {
            if self.is_legal() {
                break;
            }
            if !self.picks.contains(&index) {
                self.picks.push(index);
            }
        }
        self.is_legal().then_some(self.picks)
    }

    fn take_reply(&mut self, reply: &Reply) -> bool {
        let number = match *reply {
            Reply::Name(ref label) => return self.take_name(label),
            Reply::List(ref replies) => return replies.iter().all(|reply| self.take_reply(reply)),
            Reply::Nothing => return true,
            // Of things that are alike, the nth.
            Reply::Mode(nth) if self.decision.kind == Kind::TwinOrder => {
                let found = self.open().map(|(index, _)| index).find(|index| index + 1 == nth);
                return self.push(found);
            }
            Reply::Mode(mode) => mode,
            // Of two ways to go, "yes" is the first.
            Reply::Yes(yes) if self.decision.kind == Kind::Branch && self.options.len() == 2 => 2 - usize::from(yes),
            Reply::Yes(_) | Reply::X(_) | Reply::Number(_) | Reply::Order(_) | Reply::Library(_) => return false,
        };
        let is_it =
            |choice: &Choice| matches!(choice, Choice::Mode(index) | Choice::Branch(index) if index + 1 == number);
        let found = self.options.iter().position(is_it);
        self.push(found)
    }

    /// A search of several zones may be answered zone by zone.
    fn has_zone_left(&self) -> bool {
        let zone = |choice: &Choice| match choice {
            Choice::Entity(Entity::Object(id)) => Some(self.game.object(*id).zone()),
            _ => None,
        };
        let picked: Vec<_> = self.picks.iter().map(|&pick| zone(&self.options[pick])).collect();
        self.decision.kind == Kind::Objects
            && !picked.is_empty()
            && self
                .open()
                .map(|(_, choice)| zone(choice))
                .any(|zone| matches!(zone, Some(Zone::Hand | Zone::Library)) && !picked.contains(&zone))
    }

    fn push(&mut self, pick: Option<usize>) -> bool {
        self.picks.extend(pick);
        pick.is_some()
    }

    fn open(&self) -> impl Iterator<Item = (usize, &'a Choice)> {
        self.options.iter().enumerate().filter(|(index, _)| !self.picks.contains(index))
    }

    fn is_anothers_cost(&self, entity: Entity) -> bool {
        matches!((self.decision.kind, entity), (Kind::CostObjects, Entity::Object(id)) if keeper(self.game.object(id)).id() != self.decision.player)
    }
}

fn entity(choice: &Choice) -> Option<Entity> {
    if let Choice::Entity(entity) = choice { Some(*entity) } else { None }
}

fn bounds(decision: &Decision<'_>) -> (usize, usize) {
    match decision.question {
        Question::Pick { min, max, .. } => (min, max),
        Question::Order { options } => (options.len(), options.len()),
        _ => (0, 0),
    }
}

/// Whether, after these picks, a script could finish in only one way: to a script, things of one name are alike.
pub fn is_one_answer(game: &Game, decision: &Decision<'_>, picks: &[usize]) -> bool {
    let (Question::Pick { options, .. } | Question::Order { options }) = decision.question else { return false };
    let (min, max) = bounds(decision);
    let open = options.iter().enumerate().filter(|(index, _)| !picks.contains(index));
    let names: Vec<_> = open.map(|(_, choice)| describe_choice(game, choice)).collect();
    let needs_all = min == options.len() && matches!(decision.question, Question::Pick { .. });
    needs_all || min == max && names.windows(2).all(|pair| pair[0] == pair[1])
}
