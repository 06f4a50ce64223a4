use std::{io::Write, path::PathBuf};

use cardc::driver::Compiled;
use cardc_ir::{
    CardIr,
    diagnostic::{Code, Severity, Status},
    rules::CardRules,
};
use cardc_review::{folder, report::Coverage};
use clap::{Args, ValueHint};
use schemars::{JsonSchema, generate::SchemaSettings};
use serde::Serialize;

use super::Lines;
use crate::{
    failure::{Failure, Finding},
    input::Sets,
    output::Out,
};

/// Compile cards, and print a summary
#[derive(Args)]
#[command(after_help = "\
Examples:
  cardc compile cards.yaml --keywords keywords.yaml
  cardc compile oracle --out compiled/
  cardc compile AtomicCards.json.gz --format jsonl")]
pub struct Compile {
    #[command(flatten)]
    sets: Sets,

    /// Write IR and rules to this folder as sorted text files, in place of those that were written there before
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    out: Option<PathBuf>,

    #[arg(long, value_enum, default_value_t)]
    format: Lines,
}

impl Compile {
    pub fn run(self, out: &mut Out) -> Result<Finding, Failure> {
        let mut loaded = self.sets.load()?;
        if self.format == Lines::Text {
            loaded.driver.skip_explanations();
        }
        let mut coverage = Coverage::new([], loaded.set.malformed.len());
        let mut cards = Vec::new();
        for (status, line, card) in loaded.compile(|compiled| {
            let line = (self.format == Lines::Jsonl).then(|| serde_json::to_string(&Line::new(&compiled)));
            (compiled.status(), line, self.out.is_some().then(|| compiled.stored()))
        }) {
            coverage.add(status);
            cards.extend(card);
            if let Some(line) = line {
                writeln!(out, "{}", line?)?;
            }
        }
        if let Some(path) = &self.out {
            folder::write(path, cards).map_err(|error| Failure::at(path, error))?;
        }
        if self.format == Lines::Text {
            writeln!(out, "{coverage}")?;
            if coverage.parsed + coverage.unparsed > 0 {
                writeln!(out, "`cardc check` says why for each card, and `cardc report` ranks the causes.")?;
            }
        }
        Ok(Finding::Nothing)
    }
}

/// One card.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "A line of `cardc compile --format jsonl`")]
pub struct Line<'a> {
    /// The whole name, with every face's.
    name: &'a str,
    status: Status,
    /// What was understood of the card.
    ir: &'a CardIr,
    /// Null unless the status is `compiled`.
    rules: Option<&'a CardRules>,
    diagnostics: Vec<LineDiagnostic<'a>>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Diagnostic")]
struct LineDiagnostic<'a> {
    severity: Severity,
    code: Code,
    message: &'a str,
    /// The words that it points at, as typed.
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<&'a str>,
}

impl<'a> Line<'a> {
    pub fn new(compiled: &'a Compiled) -> Self {
        let Compiled { card, ir, rules, diagnostics } = compiled;
        let diagnostics = diagnostics.iter().map(|it| LineDiagnostic {
            severity: it.severity,
            code: it.code,
            message: &it.message,
            text: it.span.text(card),
            help: it.help.as_deref(),
        });
        Self {
            name: &card.name,
            status: compiled.status(),
            ir,
            rules: rules.as_ref(),
            diagnostics: diagnostics.collect(),
        }
    }
}

pub fn schema(out: &mut Out) -> Result<Finding, Failure> {
    let schema = SchemaSettings::draft2020_12().for_serialize().into_generator().into_root_schema_for::<Line<'_>>();
    writeln!(out, "{:#}", schema.as_value())?;
    Ok(Finding::Nothing)
}
