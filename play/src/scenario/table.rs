//! A scenario in progress: the game, the queued answers, and the passing of priority.

use cardc_ir::Zone;
use cardc_runtime::{Action, Fault, Game, Illegal, PlayerId, Reason, Recording, Step as TurnStep};

use super::{
    Catalog, Halt,
    answers::Answers,
    format::{Command, Depth, Moment, Script, Seat, Step, listed, step_name},
};

/// Shuffles, coins and dice come out the same in every run.
const SEED: u64 = 1;
/// One step passes priority at most this often: some hundreds of turns.
const MAX_PASSES: usize = 20_000;

#[derive(Clone)]
pub struct Table<'a> {
    pub script: &'a Script,
    pub game: Game,
    pub answers: Answers<'a>,
    /// The step that is being run.
    pub place: Option<usize>,
    pub log: Vec<String>,
    is_traced: bool,
}

impl<'a> Table<'a> {
    pub fn new(script: &'a Script, catalog: &'a dyn Catalog, payments: Vec<usize>, is_traced: bool) -> Self {
        let last = script.players.keys().copied().max().unwrap_or_default().max(Seat::B);
        let mut game = Game::new(last as usize + 1, SEED);
        game.set_recording(if is_traced { Recording::Trace } else { Recording::Notices });
        let answers = Answers::new(catalog, script.strict.unwrap_or(true), payments);
        Self { script, game, answers, place: None, log: Vec::new(), is_traced }
    }

    pub fn play(&mut self) -> Result<(), Halt> {
        let steps = &self.script.script;
        let opening = steps.iter().take_while(|step| matches!(step.command, Command::Choose(_))).count();
        (0..opening).try_for_each(|place| self.run(place))?;
        self.place = None;
        self.set_up()?;
        self.drive(|game, answers| game.begin(answers))?;
        if !matches!(steps.get(opening), Some(Step { command: Command::At(Moment { turn: Some(_), .. }), .. })) {
            self.go_to(Moment { turn: Some(1), step: TurnStep::FirstMain })?;
        }
        (opening..steps.len()).try_for_each(|place| self.run(place))?;
        match self.answers.unused() {
            Some((place, replies)) => {
                self.place = Some(place);
                Err(Halt::Fail(format!("no decision took {}", listed(replies))))
            }
            None => Ok(()),
        }
    }

    fn run(&mut self, place: usize) -> Result<(), Halt> {
        let step = &self.script.script[place];
        self.place = Some(place);
        if self.game.outcome().is_some() && !matches!(step.command, Command::Expect(_)) {
            return Ok(());
        }
        if self.is_traced {
            self.log.push(format!("step {}: {step}", place + 1));
        }
        let Some(words) = &step.illegal else { return self.carry_out(step, place) };
        match self.clone().carry_out(step, place) {
            Err(Halt::Illegal { reason, .. }) if reason.to_lowercase().contains(&words.to_lowercase()) => Ok(()),
            Err(Halt::Illegal { reason, .. }) => {
                Err(Halt::Fail(format!("expected it to be illegal because of \"{words}\", but found: {reason}")))
            }
            Ok(()) => Err(Halt::Fail("expected it to be illegal, but it is legal".to_owned())),
            Err(halt) => Err(halt),
        }
    }

    fn carry_out(&mut self, step: &Step, place: usize) -> Result<(), Halt> {
        let player = self.seated(step.by)?;
        match &step.command {
            Command::At(moment) => self.go_to(*moment),
            Command::Resolve(Depth::All) => self.pass_until(|table| table.game.zone(Zone::Stack).is_empty()),
            Command::Resolve(Depth::Top) => {
                let top = self.game.zone(Zone::Stack).pop();
                self.pass_until(|table| top.is_none_or(|top| !table.game.zone(Zone::Stack).contains(&top)))
            }
            Command::Act(attempt, announcement) => self.act(player, attempt, announcement),
            Command::Attack(attackers) => self.attack(player, attackers, step.illegal.is_some()),
            Command::Block(_) => self.block(place),
            Command::Choose(replies) => {
                self.answers.queue(player, place, replies);
                Ok(())
            }
            Command::Expect(expectations) => self.expect(expectations),
        }
    }

    pub fn seated(&self, seat: Seat) -> Result<PlayerId, Halt> {
        let last = self.script.players.keys().copied().max().unwrap_or_default().max(Seat::B);
        if seat <= last { Ok(seat.id()) } else { Err(Halt::Fail(format!("there is no player {seat}"))) }
    }

    /// Lets the engine run, with the script answering its decisions.
    pub fn drive(&mut self, run: impl FnOnce(&mut Game, &mut Answers<'a>) -> Result<(), Fault>) -> Result<(), Halt> {
        let outcome = run(&mut self.game, &mut self.answers);
        self.log.extend(self.game.take_log().iter().map(ToString::to_string));
        match (self.answers.halt.take(), outcome) {
            (Some(halt), _) => Err(halt),
            (None, Ok(())) => Ok(()),
            (None, Err(Fault::Illegal(illegal))) => Err(refusal(&illegal, self.game.priority())),
            (None, Err(fault)) => Err(Halt::Fail(fault.to_string())),
        }
    }

    /// Everyone passes until this holds, or the game is over.
    pub fn pass_until(&mut self, mut is_there: impl FnMut(&Self) -> bool) -> Result<(), Halt> {
        for _ in 0..MAX_PASSES {
            if self.game.outcome().is_some() || is_there(self) {
                return Ok(());
            }
            self.drive(|game, answers| game.act(Action::Pass, answers))?;
        }
        Err(Halt::Fail(format!("it was not reached after priority had passed {MAX_PASSES} times")))
    }

    fn go_to(&mut self, Moment { turn, step }: Moment) -> Result<(), Halt> {
        let (now, turn) = (self.now(), turn.unwrap_or(self.game.turn()));
        // A step that is behind may come again in this turn, with an additional phase.
        let mut is_ahead = false;
        self.pass_until(|table| {
            let at = (table.game.turn(), table.game.step());
            is_ahead |= at <= (turn, step);
            at.0 > turn || is_ahead && at >= (turn, step)
        })?;
        if is_ahead || self.game.outcome().is_some() {
            Ok(())
        } else {
            Err(Halt::Fail(format!("the game is already past it, at {now}")))
        }
    }

    pub fn now(&self) -> String {
        format!("{} of turn {}", step_name(self.game.step()), self.game.turn())
    }
}

pub fn refusal(illegal: &Illegal, player: Option<PlayerId>) -> Halt {
    Halt::Illegal {
        reason: illegal.to_string(),
        short_of_mana: player.filter(|_| matches!(illegal.reason, Reason::Mana)),
    }
}
