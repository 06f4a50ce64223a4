use std::io::Write;
use std::path::PathBuf;

use cardc_review::stored::Stored;
use cardc_review::{diff, folder};
use clap::{Args, ValueEnum, ValueHint};

use crate::failure::{Failure, Finding};
use crate::input::Reading;
use crate::output::Out;

/// Show what changed in meaning; exit with 1 if anything did
#[derive(Args)]
#[command(after_help = "\
Examples:
  cardc diff before.json after.json                      errata
  cardc diff compiled/ oracle --fail-on regression       a new compiler against stored output
  cardc diff old/ new/ --format markdown                 for a pull request")]
pub struct Diff {
    /// A SET, or a folder that `compile --out` wrote
    #[arg(value_hint = ValueHint::AnyPath)]
    old: PathBuf,

    /// Likewise
    #[arg(value_hint = ValueHint::AnyPath)]
    new: PathBuf,

    #[command(flatten)]
    reading: Reading,

    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// What gives the exit status 1
    #[arg(long, value_enum, default_value_t)]
    fail_on: FailOn,

    /// The entries in each section [default: 30 for text, and all that fit for Markdown]
    #[arg(long, value_name = "N")]
    top: Option<usize>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    /// At most 65,536 characters, as a pull-request comment may have
    Markdown,
    Json,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum FailOn {
    /// Any card that was added, removed or changed
    #[default]
    #[value(alias = "any")]
    Change,
    /// Only a card that lost its status
    Regression,
    Never,
}

impl Diff {
    pub fn run(self, out: &mut Out) -> Result<Finding, Failure> {
        if self.old.as_os_str() == "-" && self.new.as_os_str() == "-" {
            return Err(Failure::new("only one side can be standard input"));
        }
        let diff = diff::Diff::new(&self.side(&self.old)?, &self.side(&self.new)?);
        match self.format {
            Format::Text => out.styled(&diff.text(self.top.unwrap_or(30)))?,
            Format::Markdown => write!(out, "{}", diff.markdown(self.top.unwrap_or(usize::MAX)))?,
            Format::Json => out.json_line(&diff)?,
        }
        Ok(Finding::from(match self.fail_on {
            FailOn::Change => !diff.is_empty(),
            FailOn::Regression => diff.has_regression(),
            FailOn::Never => false,
        }))
    }

    fn side(&self, path: &PathBuf) -> Result<Vec<Stored>, Failure> {
        if folder::is_output(path) {
            return folder::read(path).map_err(|error| Failure::at(path, error));
        }
        Ok(self.reading.load(std::slice::from_ref(path), &[])?.compile(|compiled| compiled.stored()).collect())
    }
}
