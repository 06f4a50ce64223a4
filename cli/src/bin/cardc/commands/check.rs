use std::{collections::HashMap, io::Write, path::Path, sync::Arc};

use cardc::driver::Compiled;
use cardc_corpus::Problem;
use cardc_ir::{
    diagnostic::{Diagnostic, Severity, Status},
    printed::{Card, Origin},
};
use cardc_review::{escape, report::Coverage};
use clap::{Args, ValueEnum};

use super::compile::Line;
use crate::{
    failure::{Failure, Finding},
    input::Sets,
    output::{self, Out},
};

/// Say why each card that doesn't compile doesn't; exit with 1 if there is one
#[derive(Args)]
#[command(after_help = "\
Examples:
  cardc check my-set.mse-set
  cardc check cards/ --keywords keywords.yaml --format github")]
pub struct Check {
    #[command(flatten)]
    sets: Sets,

    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    #[default]
    Text,
    /// The line of `compile --format jsonl`, for each card that doesn't compile
    Jsonl,
    /// Annotations for GitHub Actions
    Github,
}

impl Check {
    pub fn run(self, out: &mut Out) -> Result<Finding, Failure> {
        let loaded = self.sets.load()?;
        let mut coverage = Coverage::new([], loaded.set.malformed.len());
        let mut files = Files::default();
        if self.format == Format::Github {
            for (level, problems) in [("error", &loaded.set.malformed), ("warning", &loaded.set.warnings)] {
                for Problem { origin, message, help } in problems {
                    annotate(out, level, Some(origin), "cardc", message, help.as_deref())?;
                }
            }
        }
        for compiled in loaded.compile(|compiled| compiled) {
            let Compiled { card, diagnostics, .. } = &compiled;
            coverage.add(compiled.status());
            if self.format == Format::Jsonl && compiled.status() != Status::Compiled {
                out.json_line(&Line::new(&compiled))?;
            }
            for diagnostic in diagnostics {
                let is_error = diagnostic.severity == Severity::Error;
                match self.format {
                    Format::Text if is_error => out.styled(&output::diagnostic(card, diagnostic))?,
                    Format::Text => {
                        output::warning(&format!("{}: {}", escape::name(&card.name), diagnostic.message), None)
                    }
                    Format::Github => {
                        let (level, place) =
                            (if is_error { "error" } else { "warning" }, files.place(card, diagnostic));
                        let message =
                            format!("{}\n‹{}›", diagnostic.message, escape::line(diagnostic.span.text(card), 300));
                        annotate(
                            out,
                            level,
                            place.as_ref(),
                            &escape::name(&card.name),
                            &message,
                            diagnostic.help.as_deref(),
                        )?;
                    }
                    Format::Jsonl => {}
                }
            }
        }
        if self.format == Format::Text {
            writeln!(out, "{coverage}")?;
        }
        Ok((coverage.compiled < coverage.cards).into())
    }
}

/// Writes one of GitHub's workflow commands, in which no text may end a property or start another command.
fn annotate(
    out: &mut Out,
    level: &str,
    place: Option<&Origin>,
    title: &str,
    message: &str,
    help: Option<&str>,
) -> std::io::Result<()> {
    let data = |text: &str| escape::terminal(text).replace('%', "%25").replace('\n', "%0A");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let file =
        place.map(|place| format!("file={},", property(place.file.trim_start_matches("./")))).unwrap_or_default();
    let line = place.and_then(|place| place.line).map(|line| format!("line={line},")).unwrap_or_default();
    let message = help.iter().fold(message.to_owned(), |message, help| format!("{message}\n{help}"));
    writeln!(out, "::{level} {file}{line}title={}::{}", property(title), data(&message))
}

/// The lines of the card files that are plain text.
#[derive(Default)]
struct Files(HashMap<Arc<str>, Vec<String>>);

impl Files {
    /// The line that holds the failing words, if they can be found just below the card's first; or else that.
    fn place(&mut self, card: &Card, diagnostic: &Diagnostic) -> Option<Origin> {
        let Origin { file, line } = card.origin.clone()?;
        let lines = self.0.entry(file.clone()).or_insert_with(|| {
            let path = Some(Path::new(&*file)).filter(|path| path.is_file());
            path.and_then(|path| cardc_corpus::read_text(path).ok())
                .unwrap_or_default()
                .lines()
                .map(str::to_owned)
                .collect()
        });
        let source = diagnostic.span.source(card);
        let start =
            source.get(..diagnostic.span.bytes.start).and_then(|before| before.rfind('\n')).map_or(0, |end| end + 1);
        let words = source[start..].lines().next().filter(|words| !words.trim().is_empty());
        let height = card.faces.iter().map(|face| 10 + face.oracle_text.lines().count()).sum();
        let found = line.zip(words).and_then(|(line, words)| {
            Some(line + lines.iter().skip(line.saturating_sub(1)).take(height).position(|text| text.contains(words))?)
        });
        Some(Origin { file, line: found.or(line) })
    }
}
