//! Really trying something, in copies of the game, where reading the rules can't tell how it would end.

use std::collections::VecDeque;

use crate::{Answer, Decision, Fault, Game, Illegal, Kind, Player, engine::Engine};

/// How many other answers to one decision are tried.
const MAX_VARIATIONS: usize = 24;
/// An action's rehearsal may rehearse its mana abilities. Those could call for payments in turn, without end.
const MAX_DEPTH: u8 = 2;

/// A player who gives some answers in turn, and after them the defaults.
#[derive(Debug, Clone, Default)]
pub struct Cues(VecDeque<Answer>);

impl Player for Cues {
    fn decide(&mut self, _: &Game, decision: &Decision<'_>) -> Answer {
        self.0.pop_front().unwrap_or_else(|| decision.default.clone())
    }
}

/// One attempt, and the game that it led to.
pub(crate) struct Rehearsal<T> {
    pub game: Game,
    pub cues: Cues,
    pub result: Result<T, Illegal>,
}

/// Follows its cues, and then notes how each further decision might have gone.
struct Understudy {
    cues: Cues,
    /// The X to announce, if that is given.
    x: Option<i32>,
    given: Vec<Answer>,
    variations: Vec<Cues>,
}

impl Player for Understudy {
    fn decide(&mut self, _: &Game, decision: &Decision<'_>) -> Answer {
        let x = self.x.take_if(|_| decision.kind == Kind::X).map(Answer::Number);
        let answer = self.cues.0.pop_front().or(x).unwrap_or_else(|| {
            let after = |answer| Cues(self.given.iter().cloned().chain([answer]).collect());
            self.variations.extend(decision.variations(MAX_VARIATIONS).into_iter().map(after));
            decision.default.clone()
        });
        self.given.push(answer.clone());
        answer
    }
}

impl Game {
    /// Does the work over and over: with the default answers, then with one of them changed, then two, and so on.
    pub(crate) fn rehearsals<T>(
        &self,
        x: Option<i32>,
        work: impl Fn(&mut Engine<'_>) -> Result<T, Illegal>,
    ) -> impl Iterator<Item = Rehearsal<T>> {
        let mut waiting = VecDeque::from_iter((self.rehearsal_depth < MAX_DEPTH).then(Cues::default));
        std::iter::from_fn(move || {
            let cues = waiting.pop_front()?;
            let mut understudy = Understudy { cues: cues.clone(), x, given: Vec::new(), variations: Vec::new() };
            let (mut game, mut result) = (self.clone(), Err(crate::Reason::BadAnswer.into()));
            game.rehearsal_depth += 1;
            let ending = game.drive(&mut understudy, |engine| {
                result = work(engine);
                Ok(())
            });
            if let Err(Fault::Illegal(illegal)) = ending {
                result = Err(illegal);
            }
            waiting.extend(understudy.variations);
            Some(Rehearsal { game, cues, result })
        })
    }
}
