//! A whole attack or block, with its restrictions and requirements (508.1c, 508.1d, 509.1b, 509.1c).

use cardc_ir::rules::Provenance;

use crate::{ObjectId, Reason, fault::Legality, state::Ids};

/// How many partial declarations the search for the most obedient one may try.
const MAX_TRIALS: u32 = 5_000;

/// Everything refers to the options by their places.
#[derive(Default)]
pub(super) struct Declaration {
    /// A creature, and what it could attack or block.
    pub options: Vec<(ObjectId, ObjectId)>,
    /// The creatures that may be in more than one pair, and in how many.
    pub capacities: Vec<(ObjectId, usize)>,
    pub limits: Vec<Limit>,
    /// The options that some other creature has to join.
    pub not_alone: Vec<(usize, Provenance)>,
    /// Each is obeyed by any one of its options.
    pub requirements: Vec<(Vec<usize>, Provenance)>,
    /// The options that cost something, which no requirement can force.
    pub tolled: Vec<usize>,
}

/// None of these options is taken, or a number of them in this range.
pub(super) struct Limit {
    pub options: Vec<usize>,
    pub min: usize,
    pub max: usize,
    pub rule: Provenance,
}

fn obeys(options: &[usize], picks: &[usize]) -> bool {
    options.iter().any(|option| picks.contains(option))
}

impl Declaration {
    /// The creatures that count towards a limit. One that blocks several counts once.
    fn counted(&self, limit: &Limit, picks: &[usize]) -> Ids {
        let mut creatures: Ids = picks
            .iter()
            .filter(|pick| limit.options.binary_search(pick).is_ok())
            .map(|&pick| self.options[pick].0)
            .collect();
        creatures.sort_unstable();
        creatures.dedup();
        creatures
    }

    fn taken(&self, limit: &Limit, picks: &[usize]) -> usize {
        self.counted(limit, picks).len()
    }

    fn has_room(&self, picks: &[usize], option: usize) -> bool {
        let creature = self.options[option].0;
        let capacity = self.capacities.iter().find(|(own, _)| *own == creature).map_or(1, |&(_, capacity)| capacity);
        !picks.contains(&option) && picks.iter().filter(|&&pick| self.options[pick].0 == creature).count() < capacity
    }

    fn can_add(&self, picks: &[usize], option: usize) -> bool {
        let has_room = |limit: &Limit| {
            limit.options.binary_search(&option).is_err()
                || self.taken(limit, picks) < limit.max
                || self.counted(limit, picks).contains(&self.options[option].0)
        };
        self.has_room(picks, option) && !self.tolled.contains(&option) && self.limits.iter().all(has_room)
    }

    fn check_restrictions(&self, picks: &[usize]) -> Legality {
        Reason::Restriction.unless((0..picks.len()).all(|place| self.has_room(&picks[..place], picks[place])))?;
        let is_alone = picks.windows(2).all(|pair| self.options[pair[0]].0 == self.options[pair[1]].0);
        let broken = self
            .limits
            .iter()
            .find(|limit| self.taken(limit, picks) > 0 && !(limit.min..=limit.max).contains(&self.taken(limit, picks)));
        let lonely = self.not_alone.iter().find(|(option, _)| is_alone && picks.contains(option));
        broken
            .map(|limit| &limit.rule)
            .or(lonely.map(|(_, rule)| rule))
            .map_or(Ok(()), |rule| Err(Reason::Restriction.by(rule)))
    }

    fn obeyed(&self, picks: &[usize]) -> usize {
        self.requirements.iter().filter(|(options, _)| obeys(options, picks)).count()
    }

    /// `best` is what [`Declaration::most_obedient`] found.
    pub fn check(&self, picks: &[usize], best: &[usize]) -> Legality {
        self.check_restrictions(picks)?;
        match self.requirements.iter().find(|(options, _)| obeys(options, best) && !obeys(options, picks)) {
            Some((_, rule)) if self.obeyed(picks) < self.obeyed(best) => Err(Reason::Requirement.by(rule)),
            _ => Ok(()),
        }
    }

    /// A legal declaration that obeys as many requirements as any does, with no creature that it doesn't need.
    pub fn most_obedient(&self) -> Vec<usize> {
        let (mut best, mut trials) = (Vec::new(), MAX_TRIALS);
        self.search(0, &mut Vec::new(), &mut best, &mut trials);
        let guess = (trials == 0).then(|| self.greediest()).flatten();
        guess.filter(|guess| self.obeyed(guess) > self.obeyed(&best)).unwrap_or(best)
    }

    /// For too many declarations to try: the options that obey the most requirements are taken first.
    fn greediest(&self) -> Option<Vec<usize>> {
        let mut worth = vec![0; self.options.len()];
        self.requirements.iter().flat_map(|(options, _)| options).for_each(|&option| worth[option] += 1);
        let mut options: Vec<_> = (0..worth.len()).filter(|&option| worth[option] > 0).collect();
        options.sort_by_key(|&option| std::cmp::Reverse(worth[option]));
        let mut picks = Vec::new();
        for option in options {
            let is_needed = |(options, _): &(Vec<usize>, _)| options.contains(&option) && !obeys(options, &picks);
            if self.can_add(&picks, option) && self.requirements.iter().any(is_needed) {
                picks.push(option);
            }
        }
        self.completed(&picks)
    }

    fn search(&self, next: usize, picks: &mut Vec<usize>, best: &mut Vec<usize>, trials: &mut u32) {
        // Only the requirements that leave a choice are branched on.
        let is_open = |(options, _): &(Vec<usize>, _)| {
            !obeys(options, picks) && options.iter().any(|&option| self.can_add(picks, option))
        };
        let open: Vec<_> =
            (next..self.requirements.len()).filter(|&place| is_open(&self.requirements[place])).collect();
        if *trials == 0 || self.obeyed(picks) + open.len() <= self.obeyed(best) {
            return;
        }
        *trials -= 1;
        let Some(&next) = open.first() else {
            if let Some(whole) = self.completed(picks) {
                *best = whole;
            }
            return;
        };
        for &option in &self.requirements[next].0 {
            if self.can_add(picks, option) {
                picks.push(option);
                self.search(next + 1, picks, best, trials);
                picks.pop();
            }
        }
        self.search(next + 1, picks, best, trials);
    }

    /// With the creatures added that the restrictions need, such as a second blocker for menace.
    fn completed(&self, picks: &[usize]) -> Option<Vec<usize>> {
        let mut whole = picks.to_vec();
        for limit in &self.limits {
            while (1..limit.min).contains(&self.taken(limit, &whole)) {
                whole.push(limit.options.iter().copied().find(|&option| self.can_add(&whole, option))?);
            }
        }
        if self.check_restrictions(&whole).is_ok() {
            return Some(whole);
        }
        let with = |option: usize| whole.iter().copied().chain([option]).collect::<Vec<_>>();
        (0..self.options.len())
            .filter(|&option| self.can_add(&whole, option))
            .map(with)
            .find(|picks| self.check_restrictions(picks).is_ok())
    }
}
