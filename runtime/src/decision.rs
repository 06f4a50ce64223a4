//! Decisions, as data. A script, a random player and a program all answer them in the same way.

use cardc_ir::{Color, ManaType, Name, rules::Provenance};

use crate::{Action, Card, Entity, Game, Illegal, ObjectId, PlayerId, Reason, fault::Legality};

/// Answers for every seat of a game.
pub trait Player {
    fn decide(&mut self, game: &Game, decision: &Decision<'_>) -> Answer;

    /// Whether to be asked which sources pay a mana cost. If not, the most harmless ones do.
    fn picks_payments(&self) -> bool {
        false
    }
}

/// The player who gives each decision its default.
#[derive(Debug, Clone, Copy, Default)]
pub struct Defaults;

impl Player for Defaults {
    fn decide(&mut self, _: &Game, decision: &Decision<'_>) -> Answer {
        decision.default.clone()
    }
}

pub struct Decision<'a> {
    pub player: PlayerId,
    pub kind: Kind,
    /// The spell or the source of the ability that asks, or the creature that assigns damage.
    pub source: Option<ObjectId>,
    pub question: Question<'a>,
    /// An answer that is always legal.
    pub default: Answer,
    /// What the question's shape doesn't say.
    pub(crate) constraint: &'a dyn Fn(&Answer) -> Legality,
}

/// What a decision is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    Action,
    Mulligan,
    May,
    OptionalCost,
    /// Yes is life, and no is mana.
    Phyrexian,
    X,
    Number,
    Modes,
    Branch,
    Targets,
    Objects,
    CostObjects,
    /// The cards that a search for all of a kind finds in hidden zones.
    Finding,
    /// Whether a search of several zones, which found nothing in the library, takes that in too.
    LibraryToo,
    /// Which of several tokens, or the like, something is attached to.
    Host,
    /// The objects that pay for mana, as with convoke.
    Helpers,
    Payment,
    /// The type of one mana to spend on a generic or hybrid symbol. Picking none leaves the rest to the payment.
    Spending,
    Mana,
    /// A colour, a type or another word.
    Value,
    CardName,
    /// The cards to move off the top of a library.
    Scry,
    LibraryOrder,
    TriggerOrder,
    /// The order of triggers or keyword actions that do the same to different objects. Each is shown as its object.
    /// Or which replacement effect applies first, where that rarely matters.
    TwinOrder,
    Replacement,
    Divide,
    CombatDamage,
    /// How much of each source's damage, or of each recipient's, a shield stops (615.7).
    Shield,
    Attackers,
    Blockers,
}

#[derive(Debug, Clone, Copy)]
pub enum Question<'a> {
    YesNo,
    Pick {
        options: &'a [Choice],
        min: usize,
        max: usize,
    },
    /// All of them: the top card first, or the trigger that goes on the stack first.
    Order {
        options: &'a [Choice],
    },
    Number {
        min: i32,
        max: i32,
        excluded: &'a [i32],
    },
    Divide {
        among: &'a [Entity],
        total: i32,
    },
    /// Any of these pairs of a creature and what it attacks or blocks.
    Pairs {
        options: &'a [(ObjectId, Entity)],
    },
    CardName,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Choice {
    Entity(Entity),
    /// A trigger, or a replacement effect.
    Ability {
        source: ObjectId,
        provenance: Provenance,
    },
    /// From 0.
    Mode(usize),
    Branch(usize),
    Color(Color),
    Mana(Vec<ManaType>),
    Word(Name),
    /// The sources to take mana from.
    Payment(Vec<ObjectId>),
    Action(Action),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    /// Gives up: the game goes on with defaults to the next priority, and the call fails.
    Stop,
    Yes(bool),
    /// Indices of options.
    Pick(Vec<usize>),
    Number(i32),
    Divide(Vec<i32>),
    /// The name of this face of this card.
    CardName(Card, u8),
    /// A name that no card in the game has.
    NoName,
}

impl Decision<'_> {
    /// Whether this is a legal answer.
    pub fn check(&self, answer: &Answer) -> Result<(), Illegal> {
        let picks_from = |picks: &[usize], count: usize| {
            let mut is_taken = vec![false; count];
            let may_repeat = self.kind == Kind::Modes;
            picks.iter().all(|&pick| pick < count && (!std::mem::replace(&mut is_taken[pick], true) || may_repeat))
        };
        Reason::BadAnswer.unless(match (self.question, answer) {
            (Question::YesNo, Answer::Yes(_)) | (Question::CardName, Answer::NoName) => true,
            (Question::Pick { options, min, max }, Answer::Pick(picks)) => {
                (min..=max).contains(&picks.len()) && picks_from(picks, options.len())
            }
            (Question::Order { options }, Answer::Pick(picks)) => {
                picks.len() == options.len() && picks_from(picks, options.len())
            }
            (Question::Pairs { options }, Answer::Pick(picks)) => picks_from(picks, options.len()),
            (Question::Number { min, max, excluded }, Answer::Number(number)) => {
                (min..=max).contains(number) && !excluded.contains(number)
            }
            (Question::Divide { among, total }, Answer::Divide(shares)) => {
                let sum: i64 = shares.iter().copied().map(i64::from).sum();
                shares.len() == among.len() && shares.iter().all(|&share| share >= 0) && sum == i64::from(total)
            }
            (Question::CardName, Answer::CardName(card, face)) => usize::from(*face) < card.face_count(),
            _ => false,
        })?;
        (self.constraint)(answer)
    }

    /// Whether the default is the only legal answer.
    pub fn is_forced(&self) -> bool {
        match (self.question, &self.default) {
            (Question::YesNo, Answer::Yes(default)) => self.check(&Answer::Yes(!default)).is_err(),
            (Question::Pick { options, min, max }, _) if self.kind == Kind::Modes => {
                min == max && options.len() == 1 || self.has_no_neighbour(options.len())
            }
            (Question::Pick { options, .. }, _) => self.has_no_neighbour(options.len()),
            (Question::Pairs { options }, _) => self.has_no_neighbour(options.len()),
            (Question::Order { options }, _) => options.len() <= 1,
            (Question::Number { min, max, excluded }, _) => {
                (min..=max).filter(|number| !excluded.contains(number)).nth(1).is_none()
            }
            (Question::Divide { among, .. }, Answer::Divide(shares)) => {
                let mut shifts = (0..among.len()).flat_map(|from| (0..among.len()).map(move |to| (from, to)));
                shifts.all(|(from, to)| {
                    let mut shares = shares.clone();
                    shares[from] -= 1;
                    shares[to] += 1;
                    from == to || self.check(&Answer::Divide(shares)).is_err()
                })
            }
            _ => false,
        }
    }

    /// Whether dropping, adding or swapping a pick of the default always makes it illegal.
    fn has_no_neighbour(&self, count: usize) -> bool {
        self.neighbours(count).all(|answer| self.check(&answer).is_err())
    }

    /// The default, with one pick dropped, added or swapped.
    fn neighbours(&self, count: usize) -> impl Iterator<Item = Answer> {
        let default = if let Answer::Pick(default) = &self.default { default.as_slice() } else { &[] };
        let dropped = std::iter::once(None).chain((0..default.len()).map(Some));
        let added = move || std::iter::once(None).chain((0..count).map(Some));
        dropped.flat_map(move |dropped| added().map(move |added| (dropped, added))).filter_map(|(dropped, added)| {
            let mut picks = default.to_vec();
            let removed = dropped.map(|index| picks.remove(index));
            picks.extend(added);
            (removed != added).then_some(Answer::Pick(picks))
        })
    }

    /// Up to this many legal answers near the default. An order or a division never decides whether a cost can be paid.
    pub(crate) fn variations(&self, most: usize) -> Vec<Answer> {
        let near: Box<dyn Iterator<Item = Answer>> = match self.question {
            Question::YesNo => Box::new([true, false].into_iter().map(Answer::Yes)),
            Question::Number { min, max, .. } => Box::new((min..=max).map(Answer::Number)),
            Question::Pick { options, .. } => Box::new(self.neighbours(options.len())),
            Question::Order { .. } | Question::Divide { .. } | Question::Pairs { .. } | Question::CardName => {
                return Vec::new();
            }
        };
        near.filter(|answer| *answer != self.default && self.check(answer).is_ok()).take(most).collect()
    }
}
