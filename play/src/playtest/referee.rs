//! One random game, and the checks at each of its priorities.

use std::panic::{AssertUnwindSafe, catch_unwind};

use cardc_ir::{Name, Zone, rules::Provenance};
use cardc_runtime::{Action, Fault, Game, Outcome, PlayerId, Recording};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{
    Violation,
    decks::{Dealer, Deck},
    random::RandomPlayer,
    watchdog::Pulse,
};

const TURN_LIMIT: u32 = 60;
/// A random player would go on with a free ability, or with doubling its tokens, for ever. Such a game is unfinished.
const PRIORITY_LIMIT: u32 = 4000;
const SIZE_LIMIT: usize = 200;
/// More decisions than this between two priorities are a hang.
const DECISIONS_PER_ACTION: u32 = 20_000;
/// An offered action may need particular choices. After this many random sets of them, the runtime has to name one.
const COMPLETION_TRIES: usize = 8;

#[derive(Clone, Copy)]
pub struct Terms {
    pub seed: u64,
    pub checks: bool,
    pub is_traced: bool,
}

/// What is known of a game that never returns.
#[derive(Default)]
pub struct Notes {
    /// The card of the last action.
    pub acted: Option<Name>,
    pub trace: Vec<String>,
}

pub struct Referee<'a> {
    terms: Terms,
    number: u64,
    pulse: &'a Pulse<Notes>,
    player: RandomPlayer,
    last_action: Option<Action>,
    record: Record,
}

#[derive(Default)]
pub struct Record {
    pub outcome: Option<Outcome>,
    pub winning_deck: Option<usize>,
    pub decisions: u64,
    pub violation: Option<Violation>,
    pub used: Vec<Provenance>,
    pub trace: Vec<String>,
}

impl<'a> Referee<'a> {
    pub fn new(terms: Terms, number: u64, pulse: &'a Pulse<Notes>) -> Self {
        let random = Pcg64Mcg::seed_from_u64(Pcg64Mcg::seed_from_u64(terms.seed).random::<u64>() ^ number);
        let player = RandomPlayer { random, decisions_left: DECISIONS_PER_ACTION };
        Self { terms, number, pulse, player, last_action: None, record: Record::default() }
    }

    pub fn play(mut self, dealer: &Dealer) -> Record {
        let (numbers, decks): (Vec<_>, Vec<_>) = dealer.deal(self.number, &mut self.player.random).into_iter().unzip();
        let mut table = None;
        let ending = catch_unwind(AssertUnwindSafe(|| {
            let game = table.insert(Game::new(decks.len(), self.player.random.random()));
            self.start(game, decks).map_err(|fault| format!("the game can't start: {fault}"))?;
            self.referee(game)
        }));
        let problem = ending.unwrap_or_else(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(format!("panic: {}", message.unwrap_or_default()))
        });
        self.record.trace = self.pulse.note(|notes| std::mem::take(&mut notes.trace)).unwrap_or_default();
        if let Some(game) = &mut table {
            self.record.trace.extend(game.take_log().iter().map(ToString::to_string));
            self.record.used = game.take_used();
            self.record.decisions += game.decisions();
            self.record.outcome = game.outcome();
        }
        if let Some(Outcome::Won(winner)) = self.record.outcome {
            self.record.winning_deck = numbers.get(usize::from(winner.0)).copied();
        }
        if let Err(message) = problem {
            // A game that panicked may be past reading.
            let cards = table.and_then(|game| catch_unwind(AssertUnwindSafe(|| self.involved(&game))).ok());
            self.record.violation = Some(Violation { game: self.number, message, cards: cards.unwrap_or_default() });
        }
        self.record
    }

    fn start(&mut self, game: &mut Game, decks: Vec<Deck>) -> Result<(), Fault> {
        let mut libraries = Vec::new();
        for (player, Deck { library, commanders, companion }) in game.players().zip(decks) {
            commanders.iter().for_each(|card| _ = game.add_commander(player, card));
            companion.iter().for_each(|card| game.add_companion(player, card));
            libraries.push(library);
        }
        game.deal(&libraries, &mut self.player)
    }

    fn referee(&mut self, game: &mut Game) -> Result<(), String> {
        game.set_recording(if self.terms.is_traced { Recording::Trace } else { Recording::Off });
        game.set_coverage(self.terms.checks);
        let mut turn = 0;
        for _ in 0..PRIORITY_LIMIT {
            let Some(player) = game.priority() else { break };
            let is_due = std::mem::replace(&mut turn, game.turn()) != turn || self.terms.checks;
            if turn > TURN_LIMIT
                || is_due && game.zone(Zone::Battlefield).len() + game.zone(Zone::Stack).len() > SIZE_LIMIT
            {
                break;
            }
            let actions = self.offered(game, player)?;
            let action = self.pick(&actions);
            self.take(game, player, action)?;
        }
        game.check_invariants()
    }

    fn offered(&self, game: &mut Game, player: PlayerId) -> Result<Vec<Action>, String> {
        if !self.terms.checks {
            return Ok(game.actions(player));
        }
        game.check_invariants()?;
        let before = game.fingerprint();
        let actions = game.actions(player);
        if game.fingerprint() == before {
            Ok(actions)
        } else {
            Err("listing the legal actions changed the game".to_owned())
        }
    }

    /// Any action is as likely as a pass, but a land is always played, so that the spells can be cast.
    fn pick(&mut self, actions: &[Action]) -> Action {
        let random = &mut self.player.random;
        let mut action = Action::Pass;
        if actions.len() > 1 {
            action = actions[random.random_range(0..actions.len())];
        }
        let land = || actions.iter().copied().find(|action| matches!(action, Action::PlayLand { .. }));
        if matches!(action, Action::PlayLand { .. }) { action } else { land().unwrap_or(action) }
    }

    fn take(&mut self, game: &mut Game, player: PlayerId, action: Action) -> Result<(), String> {
        self.pulse.beat();
        self.record.decisions += 1;
        if !matches!(action, Action::Pass) {
            self.last_action = Some(action);
            self.pulse.note(|notes| notes.acted = object_of(action).map(|id| game.object(id).name()));
        }
        if self.terms.is_traced {
            let mut lines: Vec<_> = game.take_log().iter().map(ToString::to_string).collect();
            if action != Action::Pass {
                lines.push(format!("{:?}: player {} {}", game.step(), player.0 + 1, describe(game, action)));
            }
            self.pulse.note(|notes| notes.trace.append(&mut lines));
        }
        let mut outcome = Ok(());
        for attempt in 0..=COMPLETION_TRIES {
            self.player.decisions_left = DECISIONS_PER_ACTION;
            // An illegal cast leaves the game as it was.
            outcome = match attempt {
                COMPLETION_TRIES => game.act(action, &mut game.completion(player, action).unwrap_or_default()),
                _ => game.act(action, &mut self.player),
            };
            if matches!(action, Action::Pass) || !matches!(outcome, Err(Fault::Illegal(_))) {
                break;
            }
        }
        match outcome {
            Ok(()) => Ok(()),
            Err(Fault::Illegal(illegal)) => {
                Err(format!("an offered action can't be completed: {}: {illegal}", describe(game, action)))
            }
            Err(Fault::Stopped) => Err(format!("hang: {DECISIONS_PER_ACTION} decisions without a priority")),
            Err(fault) => Err(format!("hang: {fault}")),
        }
    }

    fn involved(&self, game: &Game) -> Vec<String> {
        let acted = self.last_action.and_then(object_of);
        let ids = acted.into_iter().chain(game.zone(Zone::Stack)).chain(game.zone(Zone::Battlefield));
        let mut cards = Vec::new();
        for object in ids.map(|id| game.object(id)) {
            let name = object.provenance().map_or(object.name(), |provenance| provenance.card).to_string();
            if !name.is_empty() && !cards.contains(&name) {
                cards.push(name);
            }
        }
        cards
    }
}

fn object_of(action: Action) -> Option<cardc_runtime::ObjectId> {
    match action {
        Action::Pass => None,
        Action::PlayLand { card, .. } | Action::Cast { card, .. } | Action::Activate { source: card, .. } => Some(card),
    }
}

fn describe(game: &Game, action: Action) -> String {
    let name = object_of(action).map(|id| game.object(id).name()).unwrap_or_default();
    match action {
        Action::Pass => "passes".to_owned(),
        Action::PlayLand { .. } => format!("plays {name}"),
        Action::Cast { way, .. } => {
            format!("casts {name}{}", way.keyword.map(|way| format!(" with {way}")).unwrap_or_default())
        }
        Action::Activate { .. } => {
            format!("activates \"{}\" of {name}", game.provenance(action).unwrap_or_default().text)
        }
    }
}
