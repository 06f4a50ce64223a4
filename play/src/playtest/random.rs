//! A player that answers at random, and always legally.

use cardc_runtime::{Answer, Decision, Game, Player, Question};
use rand::{
    RngExt,
    seq::{IteratorRandom, SliceRandom},
};
use rand_pcg::Pcg64Mcg;

/// Random answers that are tried before the default is taken.
const TRIES: usize = 3;
/// The largest number that is named where any would do.
const MAX_NUMBER: i32 = 8;

#[derive(Clone)]
pub struct RandomPlayer {
    pub random: Pcg64Mcg,
    /// When none are left it stops the game, so that one which never ends is found out.
    pub decisions_left: u32,
}

impl RandomPlayer {
    fn guess(&mut self, question: &Question<'_>) -> Option<Answer> {
        let random = &mut self.random;
        Some(match *question {
            Question::YesNo => Answer::Yes(random.random_ratio(3, 4)),
            Question::Pick { options, min, max } => {
                let most = max.min(options.len());
                let count = random.random_range(min.min(most)..=most).max(random.random_range(0..=most));
                Answer::Pick(rand::seq::index::sample(random, options.len(), count).into_vec())
            }
            Question::Order { options } => {
                let mut order: Vec<_> = (0..options.len()).collect();
                order.shuffle(random);
                Answer::Pick(order)
            }
            Question::Number { min, max, .. } => {
                Answer::Number((min..=max.min(min.saturating_add(MAX_NUMBER))).choose(random)?)
            }
            Question::Divide { among, total } => {
                let mut cuts: Vec<_> =
                    (1..among.len()).map(|_| random.random_range(0..=total.max(0))).chain([0, total]).collect();
                cuts.sort_unstable();
                Answer::Divide(cuts.windows(2).map(|pair| pair[1] - pair[0]).collect())
            }
            Question::Pairs { options } => {
                let mut first = 0;
                let picks = options.chunk_by(|left, right| left.0 == right.0).filter_map(|of_one| {
                    let pick = first + random.random_range(0..of_one.len());
                    first += of_one.len();
                    random.random_ratio(3, 5).then_some(pick)
                });
                Answer::Pick(picks.collect())
            }
            Question::CardName => return None,
        })
    }
}

impl Player for RandomPlayer {
    fn decide(&mut self, _: &Game, decision: &Decision<'_>) -> Answer {
        if self.decisions_left == 0 {
            return Answer::Stop;
        }
        self.decisions_left -= 1;
        let mut guesses = (0..TRIES).filter_map(|_| self.guess(&decision.question));
        guesses.find(|answer| decision.check(answer).is_ok()).unwrap_or_else(|| decision.default.clone())
    }
}
