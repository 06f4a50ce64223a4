//! Results to standard output; warnings and progress to standard error.

use std::{
    io::{self, BufWriter, ErrorKind, Stdout, Write},
    path::Path,
};

use anstream::ColorChoice;
use cardc_ir::{diagnostic::Diagnostic, printed::Card};
use cardc_review::escape;
use clap::builder::styling::AnsiColor;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use miette::{GraphicalReportHandler, GraphicalTheme};
use serde::Serialize;

use crate::failure::Failure;

/// Standard output. When its reader has gone, as `head` does, the job still ends with its own exit status.
pub struct Out {
    stdout: BufWriter<Stdout>,
    has_colors: bool,
}

impl Out {
    pub fn new() -> Self {
        let has_colors = anstream::AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        Self { stdout: BufWriter::with_capacity(1 << 16, io::stdout()), has_colors }
    }

    /// Writes text whose colours are kept only where they are wanted.
    pub fn styled(&mut self, text: &str) -> io::Result<()> {
        if self.has_colors { write!(self, "{text}") } else { write!(self, "{}", anstream::adapter::strip_str(text)) }
    }

    pub fn json_line(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        serde_json::to_writer(&mut *self, value)?;
        Ok(writeln!(self)?)
    }
}

fn unless_closed<T>(result: io::Result<T>, otherwise: T) -> io::Result<T> {
    result.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(otherwise) } else { Err(error) })
}

impl Write for Out {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.stdout.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.stdout.flush(), ())
    }
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
pub fn aside(styled: &str) {
    let _ = anstream::stderr().write_all(styled.as_bytes());
}

fn labelled(color: AnsiColor, label: &str, message: &str, help: Option<&str>) -> String {
    let style = color.on_default().bold();
    let help = help.map(|help| format!("  help: {}\n", escape::line(help, 600))).unwrap_or_default();
    format!("{style}{label}:{style:#} {}\n{help}", escape::line(message, 1200))
}

pub fn error(message: &str, help: Option<&str>) {
    aside(&labelled(AnsiColor::Red, "error", message, help));
}

pub fn warning(message: &str, help: Option<&str>) {
    aside(&labelled(AnsiColor::Yellow, "warning", message, help));
}

fn rendered(report: &miette::Report, theme: GraphicalTheme) -> String {
    let mut text = String::new();
    let handler = GraphicalReportHandler::new_themed(theme).with_width(110).with_links(false);
    // miette pads with a width that `format!` caps, so it can't point into a line that is very long.
    let is_near = |label: miette::LabeledSpan| {
        let line = report.source_code().and_then(|source| source.read_span(label.inner(), 0, 0).ok());
        line.is_some_and(|line| line.column() + label.len() < 8_000)
    };
    if !report.labels().into_iter().flatten().all(is_near) || handler.render_report(&mut text, report.as_ref()).is_err()
    {
        return format!("{}\n", escape::line(&report.to_string(), 400));
    }
    text
}

/// An error in a user's file. It has no colours, since they could not be told from escapes in that file.
pub fn annotated(report: &miette::Report) -> String {
    escape::terminal(&rendered(report, GraphicalTheme::unicode_nocolor())).into_owned()
}

/// A diagnostic, with the card's words underlined.
pub fn diagnostic(card: &Card, diagnostic: &Diagnostic) -> String {
    let safe = |text: &mut String| *text = escape::terminal(text).into_owned();
    let (mut card, mut diagnostic) = (card.clone(), diagnostic.clone());
    let place = card.origin.as_ref().map(|origin| format!(" ({})", escape::line(&origin.to_string(), 400)));
    for face in &mut card.faces {
        face.name = escape::name(&face.name) + place.as_deref().unwrap_or_default();
        [&mut face.mana_cost, &mut face.type_line, &mut face.oracle_text].into_iter().for_each(safe);
        [&mut face.power, &mut face.toughness, &mut face.loyalty, &mut face.defense]
            .into_iter()
            .flatten()
            .for_each(safe);
    }
    std::iter::once(&mut diagnostic.message).chain(&mut diagnostic.help).for_each(safe);
    rendered(&cardc_parser::render(&card, &diagnostic), GraphicalTheme::unicode()) + "\n"
}

/// A bar that shows only on a terminal, and leaves nothing behind. `amount` is `{pos}/{len}`, or `{bytes}`.
pub fn progress(verb: &'static str, length: Option<u64>, amount: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{verb} {{wide_bar}} {amount}"));
    let bar = length.map_or_else(ProgressBar::no_length, ProgressBar::new);
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())).with_finish(ProgressFinish::AndClear)
}

/// A new file beside `path`, to be moved there once it is whole.
pub fn beside(path: &Path) -> Result<tempfile::NamedTempFile, Failure> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let create = |path: &Path| std::fs::File::create_new(path);
    tempfile::Builder::new().prefix(".cardc-").make_in(folder, create).map_err(|error| Failure::at(path, error))
}
