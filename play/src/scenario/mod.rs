//! Scenarios: short scripted games, in which one file controls every player and checks the game as it goes.

mod acting;
mod answers;
mod combat;
mod expect;
mod format;
mod locate;
mod names;
mod setup;
mod table;

use std::sync::Arc;

use cardc_runtime::{Card, PlayerId};

use self::{answers::Payment, format::Script, table::Table};
use crate::ReadError;

/// How many ways of paying mana are tried before a step is found to lack it.
const MAX_ATTEMPTS: usize = 400;

pub struct Scenario {
    pub name: String,
    /// The cards that exist for this scenario alone, as a YAML card set has them.
    pub cards: Vec<serde_yaml::Value>,
    script: Script,
    /// The file and the scenario's place in it, to find the line of a step that fails.
    file: Arc<str>,
    index: usize,
}

/// Where a scenario's cards come from.
pub trait Catalog {
    /// The card with this whole name or, failing that, with a face of this name.
    fn find(&self, name: &str) -> Option<Listing>;
}

#[derive(Clone)]
pub enum Listing {
    Compiled(Card),
    Refused,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    Skipped { reason: String },
    Failed { line: Option<usize>, reason: String },
}

#[derive(Debug, Clone)]
pub struct Report {
    pub verdict: Verdict,
    /// The notices of events that were stopped; in a trace, every step and every whiteboard too.
    pub log: Vec<String>,
}

/// Why a run stopped early.
#[derive(Debug, Clone)]
enum Halt {
    /// The scenario needs a card that can't be played.
    Skip(String),
    /// The game doesn't allow the step.
    Illegal { reason: String, short_of_mana: Option<PlayerId> },
    /// An expectation doesn't hold, or the script is at fault.
    Fail(String),
}

impl Halt {
    fn illegal(reason: impl Into<String>) -> Self {
        Self::Illegal { reason: reason.into(), short_of_mana: None }
    }
}

/// Reads a YAML list of scenarios.
pub fn read(text: &str) -> Result<Vec<Scenario>, ReadError> {
    let file: Arc<str> = text.trim_start_matches('\u{feff}').into();
    let scripts: Option<Vec<Script>> = serde_yaml::from_str(&file).map_err(|error| {
        let line = error.location().map(|location| location.line());
        let typed = line.and_then(|line| file.lines().nth(line - 1)).unwrap_or_default();
        let has_bare_symbol =
            ["{T}", "{W}", "{U}", "{B}", "{R}", "{G}", "{1}", "{2}"].iter().any(|symbol| typed.contains(symbol));
        let hint = if has_bare_symbol { " (text with a symbol such as {T} needs quotation marks in YAML)" } else { "" };
        ReadError { line, message: format!("{}{hint}", innermost(&error.to_string())) }
    })?;
    let scenarios = scripts.unwrap_or_default().into_iter().enumerate().map(|(index, mut script)| Scenario {
        name: std::mem::take(&mut script.name),
        cards: std::mem::take(&mut script.cards),
        script,
        file: file.clone(),
        index,
    });
    Ok(scenarios.collect())
}

/// Each value that has several forms adds its own path before an error, and its own position after it. This keeps the most exact of each.
fn innermost(mut message: &str) -> &str {
    while let Some((path, rest)) = message.split_once(": ")
        && path.starts_with(".[")
        && rest.starts_with(path)
    {
        message = rest;
    }
    message
        .match_indices(" at line ")
        .nth(1)
        .filter(|_| message.starts_with(".["))
        .map_or(message, |(end, _)| &message[..end])
}

impl Scenario {
    /// Every name that a run may look up.
    pub fn card_names(&self) -> Vec<String> {
        setup::all_names(&self.script)
    }

    pub fn run(&self, catalog: &dyn Catalog, trace: bool) -> Report {
        let (mut best, mut plan) = self.attempt(catalog, Vec::new(), trace);
        for _ in 1..MAX_ATTEMPTS {
            let Some(payments) = plan else { break };
            let attempt;
            (attempt, plan) = self.attempt(catalog, payments, trace);
            if attempt.outcome.is_ok() || attempt.step > best.step {
                best = attempt;
            }
        }
        self.report(best)
    }

    /// Plays the script with these choices of payment. If a step lacked mana, also gives the choices to try next.
    fn attempt(&self, catalog: &dyn Catalog, payments: Vec<usize>, trace: bool) -> (Attempt, Option<Vec<usize>>) {
        let mut table = Table::new(&self.script, catalog, payments, trace);
        let outcome = table.play();
        let next = match outcome {
            Err(Halt::Illegal { short_of_mana: Some(player), .. }) => {
                next_plan(&table.answers.payments, player, table.game.turn())
            }
            _ => None,
        };
        (Attempt { step: table.place, outcome, log: table.log }, next)
    }

    fn report(&self, Attempt { step, outcome, log }: Attempt) -> Report {
        let verdict = match outcome {
            Ok(()) => Verdict::Passed,
            Err(Halt::Skip(reason)) => Verdict::Skipped { reason },
            Err(Halt::Illegal { reason, .. } | Halt::Fail(reason)) => Verdict::Failed {
                line: locate::line(&self.file, self.index, step),
                reason: match step.and_then(|step| Some((step + 1, self.script.script.get(step)?))) {
                    Some((number, step)) => format!("step {number} ({step}): {reason}"),
                    None => reason,
                },
            },
        };
        Report { verdict, log }
    }
}

struct Attempt {
    /// The step at which it ended.
    step: Option<usize>,
    outcome: Result<(), Halt>,
    log: Vec<String>,
}

/// The next way to make this player's payments of this turn: the last one that has another option takes it.
fn next_plan(payments: &[Payment], player: PlayerId, turn: u32) -> Option<Vec<usize>> {
    let can_change =
        |payment: &Payment| payment.player == player && payment.turn == turn && payment.taken + 1 < payment.options;
    let last = payments.iter().rposition(can_change)?;
    Some(payments[..last].iter().map(|payment| payment.taken).chain([payments[last].taken + 1]).collect())
}
