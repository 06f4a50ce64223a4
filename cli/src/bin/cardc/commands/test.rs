use std::{io::Write, path::PathBuf};

use cardc::suite::{self, Suite};
use cardc_corpus::bundled::Folder;
use cardc_play::scenario::{Report, Verdict};
use cardc_review::{counted, escape};
use clap::{Args, ValueHint, builder::styling::AnsiColor};
use serde::Serialize;

use super::Lines;
use crate::{
    failure::{Failure, Finding},
    input::{Loaded, Reading},
    output::{self, Out},
};

/// Run scripted games; exit with 1 if one fails
#[derive(Args)]
#[command(after_help = "\
Examples:
  cardc test
  cardc test games.yaml --cards my-set.mse-set --keywords keywords.yaml
  cardc test games/ --cards oracle --name 'ripen' --trace")]
pub struct Test {
    /// Scenario files, or folders of them [default: the bundled scenarios]
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,

    /// The cards that the scenarios name; may be repeated [default: the bundled set]
    #[arg(long, value_name = "SET", value_hint = ValueHint::AnyPath)]
    cards: Vec<PathBuf>,

    /// Only the scenarios whose name holds this text
    #[arg(long, value_name = "TEXT", visible_alias = "filter")]
    name: Option<String>,

    /// Show every step, and each whiteboard before and after the rules
    #[arg(long)]
    trace: bool,

    #[command(flatten)]
    reading: Reading,

    #[arg(long, value_enum, default_value_t)]
    format: Lines,
}

#[derive(Serialize)]
struct Line<'a> {
    name: &'a str,
    result: &'static str,
    reason: Option<&'a str>,
    file: &'a str,
    /// Of the step that failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    log: &'a [String],
}

impl Test {
    pub fn run(self, out: &mut Out) -> Result<Finding, Failure> {
        let mut suite = Suite::default();
        if self.paths.is_empty() {
            suite.add_bundled()?;
        }
        self.paths.iter().try_for_each(|path| suite.add_path(path))?;
        if let Some(name) = &self.name {
            suite.tests.retain(|test| suite::plain(&test.scenario.name).contains(&suite::plain(name)));
            if suite.tests.is_empty() {
                return Err(Failure::new(format!("no scenario has \"{name}\" in its name")));
            }
        }
        let Loaded { set, mut driver, .. } = self.reading.load(&self.cards, &[Folder::Cards, Folder::Debug])?;
        driver.skip_explanations();
        let progress = output::progress("playing", Some(suite.tests.len() as u64), "{pos}/{len}");
        let reports = suite.run(&set, &mut driver, self.trace, || progress.inc(1));
        drop(progress);

        let lines: Vec<_> = suite.tests.iter().zip(&reports).map(|(test, report)| Line::new(test, report)).collect();
        for (line, test) in lines.iter().zip(&suite.tests) {
            match self.format {
                Lines::Jsonl => out.json_line(line)?,
                Lines::Text => out.styled(&line.text(&test.file.text, self.trace))?,
            }
        }
        let [passed, failed, skipped] =
            ["passed", "failed", "skipped"].map(|it| lines.iter().filter(|line| line.result == it).count());
        if self.format == Lines::Text {
            writeln!(out, "{}: {passed} passed, {failed} failed, {skipped} skipped", counted(lines.len(), "scenario"))?;
        }
        Ok((failed > 0).into())
    }
}

impl<'a> Line<'a> {
    fn new(test: &'a suite::Test, report: &'a Report) -> Self {
        let (result, reason, line) = match &report.verdict {
            Verdict::Passed => ("passed", None, None),
            Verdict::Skipped { reason } => ("skipped", Some(reason.as_str()), None),
            Verdict::Failed { line, reason } => ("failed", Some(reason.as_str()), *line),
        };
        Self { name: &test.scenario.name, result, reason, file: &test.file.name, line, log: &report.log }
    }

    /// Nothing for a scenario that passed, unless it is traced.
    fn text(&self, source: &str, is_traced: bool) -> String {
        let color = match self.result {
            "passed" if !is_traced => return String::new(),
            "passed" => AnsiColor::Green,
            "skipped" => AnsiColor::Yellow,
            _ => AnsiColor::Red,
        };
        let style = color.on_default().bold();
        let heading = format!("{style}{}{style:#} {}", self.result, escape::line(self.name, 300));
        if self.result == "skipped" {
            return format!("{heading}: {}\n", escape::line(self.reason.unwrap_or_default(), 300));
        }
        let step = self.line.map(|line| {
            let step = source.lines().nth(line.saturating_sub(1)).unwrap_or_default();
            format!("{}:{line}: {}", self.file, escape::line(step.trim(), 300))
        });
        let body = self.log.iter().map(String::as_str).chain(step.as_deref()).chain(self.reason).flat_map(str::lines);
        body.fold(heading + "\n", |text, line| text + "  " + &escape::terminal(line) + "\n")
    }
}
