use std::{
    io::Write,
    path::{Path, PathBuf},
};

use cardc::suite::Shelf;
use cardc_corpus::Problem;
use cardc_play::{
    playtest::{self, Deck, Decks, Summary, Violation},
    scenario::{Catalog, Listing},
};
use cardc_review::{counted, escape};
use clap::{Args, ValueHint};
use serde_json::json;

use super::Lines;
use crate::{
    failure::{Failure, Finding},
    input::{Loaded, Sets},
    output::{self, Out},
};

/// Play random legal games, and check the runtime's invariants; exit with 1 on a violation
#[derive(Args)]
#[command(after_help = "\
Examples:
  cardc playtest my-set.yaml --games 1000 --seed 1
  cardc playtest oracle --games 5000 --deck red.txt --deck green.txt
  cardc playtest my-set.yaml --seed 1 --replay 417")]
pub struct Playtest {
    #[command(flatten)]
    sets: Sets,

    #[arg(long, value_name = "N", default_value_t = 100)]
    games: u64,

    /// The same seed gives the same games, at any number of threads
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// A deck list with `4 Card Name` on each line; give two to four [default: decks drawn from the set]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    deck: Vec<PathBuf>,

    /// Make the slow checks with --deck too
    #[arg(long)]
    checks: bool,

    /// Play only the game with this number, with a trace
    #[arg(long, value_name = "GAME")]
    replay: Option<u64>,

    /// How many of the abilities that never ran are listed as text
    #[arg(long, value_name = "N", default_value_t = 20)]
    top: usize,

    #[arg(long, value_enum, default_value_t)]
    format: Lines,
}

impl Playtest {
    pub fn run(self, out: &mut Out) -> Result<Finding, Failure> {
        let decks = self.decks(&self.sets.load()?)?;
        let playtest = playtest::Playtest { decks, seed: self.seed, checks: self.checks || self.deck.is_empty() };
        if let Some(game) = self.replay {
            let (trace, violation) = playtest.replay(game);
            for line in &trace {
                match self.format {
                    Lines::Text => writeln!(out, "{}", escape::terminal(line))?,
                    Lines::Jsonl => out.json_line(&json!({ "trace": line }))?,
                }
            }
            violation.iter().try_for_each(|violation| self.violation(violation, out))?;
            return Ok(violation.is_some().into());
        }
        let progress = output::progress("playing", Some(self.games), "{pos}/{len}");
        let summary = playtest.run(self.games, &|| progress.inc(1));
        drop(progress);
        summary.violations.iter().try_for_each(|violation| self.violation(violation, out))?;
        match self.format {
            Lines::Text => self.summary_text(&summary, out)?,
            Lines::Jsonl => out.json_line(&json!({
                "games": summary.games,
                "decisions": summary.decisions,
                "violations": summary.violations.len(),
                "wins": summary.wins,
                "draws": summary.draws,
                "unfinished": summary.unfinished,
                "abilities": summary.abilities,
                "never_ran": summary.unused.iter().map(|(name, text)| json!({ "name": name, "text": text })).collect::<Vec<_>>(),
            }))?,
        }
        Ok((!summary.violations.is_empty()).into())
    }

    fn decks(&self, loaded: &Loaded) -> Result<Decks, Failure> {
        match self.deck.len() {
            0 => {
                let cards: Vec<_> = loaded.compile(|compiled| compiled.playable()).flatten().collect();
                if cards.is_empty() { Err(Failure::new("none of the cards compiles")) } else { Ok(Decks::Drawn(cards)) }
            }
            2..=4 => {
                let shelf = Shelf::new(&loaded.set, &loaded.driver, None);
                self.deck.iter().map(|path| deck(path, &shelf)).collect::<Result<_, _>>().map(Decks::Given)
            }
            _ => Err(Failure::new("give --deck two to four times")),
        }
    }

    fn violation(&self, Violation { game, message, cards }: &Violation, out: &mut Out) -> Result<(), Failure> {
        let replay = replay_command(*game);
        if self.format == Lines::Jsonl {
            return out.json_line(&json!({ "game": game, "message": message, "cards": cards, "replay": replay }));
        }
        let text = format!("game {game}: {message}\n  cards: {}\n  replay: {replay}", cards.join("; "));
        Ok(writeln!(out, "{}", escape::terminal(&text))?)
    }

    fn summary_text(&self, summary: &Summary, out: &mut Out) -> std::io::Result<()> {
        let Summary { games, decisions, violations, wins, draws, unfinished, abilities, unused } = summary;
        for (name, text) in unused.iter().take(self.top) {
            writeln!(out, "never ran: {}: {}", escape::name(name), escape::line(text, 160))?;
        }
        if *abilities > 0 {
            let ran = abilities.saturating_sub(unused.len());
            writeln!(out, "{ran} of {abilities} abilities ran ({:.1}%)", 100.0 * ran as f64 / *abilities as f64)?;
        }
        for (path, wins) in self.deck.iter().zip(wins) {
            writeln!(out, "{} won {wins}", escape::line(&path.display().to_string(), 300))?;
        }
        let violations = counted(violations.len(), "violation");
        writeln!(
            out,
            "{games} games ({draws} drawn, {unfinished} at the turn limit), {decisions} decisions, {violations}"
        )
    }
}

fn deck(path: &Path, shelf: &Shelf<'_>) -> Result<Deck, Failure> {
    let file = path.display().to_string();
    let list = playtest::read_deck(&cardc_corpus::read_text(path)?)
        .map_err(|error| Problem::new(&file, error.line, error.message))?;
    let find = |name: &String| match shelf.find(name) {
        Some(Listing::Compiled(card)) => Ok(card),
        Some(Listing::Refused) => Err(Failure::at(path, format!("\"{name}\" doesn't compile"))),
        None => cardc_play::basic_land(name).ok_or_else(|| Failure::at(path, format!("no card is named \"{name}\""))),
    };
    let mut library = Vec::new();
    for (count, name) in &list.library {
        library.extend(std::iter::repeat_n(find(name)?, *count));
    }
    let commanders: Vec<_> = list.commanders.iter().map(find).collect::<Result<_, _>>()?;
    let companion = list.companion.as_ref().map(find).transpose()?;
    match companion.as_ref().filter(|card| !card.can_accompany(library.iter().chain(&commanders))) {
        Some(card) => Err(Failure::at(path, format!("\"{}\" can't be this deck's companion", card.name()))),
        None => Ok(Deck { library, commanders, companion }),
    }
}

/// This run's own command line, less what doesn't decide the games, with `--replay`.
fn replay_command(game: u64) -> String {
    const DROPPED: [&str; 5] = ["--games", "--jobs", "-j", "--format", "--replay"];
    let mut arguments = std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned());
    let mut command = "cardc".to_owned();
    while let Some(argument) = arguments.next() {
        if DROPPED.contains(&argument.as_str()) {
            arguments.next();
        } else if !argument.split_once('=').is_some_and(|(option, _)| DROPPED.contains(&option)) {
            let is_plain = argument.chars().all(|it| it.is_ascii_alphanumeric() || "-_./=".contains(it));
            command +=
                &if is_plain { format!(" {argument}") } else { format!(" '{}'", argument.replace('\'', r"'\''")) };
        }
    }
    format!("{command} --replay {game}")
}
