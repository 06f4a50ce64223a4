use std::{
    collections::{BTreeSet, HashMap},
    io::Write,
    path::PathBuf,
};

use cardc::driver::Compiled;
use cardc_ir::{diagnostic::Code, printed::Card};
use cardc_review::{diff, folder, stored::Stored};
use clap::{Args, ValueEnum, ValueHint};
use rayon::prelude::*;

use crate::{
    failure::{Failure, Finding},
    input::{Loaded, Reading},
    output::Out,
};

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
        let diff = self.compare()?;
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

    fn compare(&self) -> Result<diff::Diff, Failure> {
        let (old, new) = (self.side(&self.old)?, self.side(&self.new)?);
        if let (Side::Set(old), Side::Set(new)) = (&old, &new)
            && let Some(diff) = errata(old, new)
        {
            return Ok(diff);
        }
        Ok(diff::Diff::new(&old.stored(), &new.stored()))
    }

    fn side(&self, path: &PathBuf) -> Result<Side, Failure> {
        if folder::is_output(path) {
            return folder::read(path).map(Side::Output).map_err(|error| Failure::at(path, error));
        }
        Ok(Side::Set(self.reading.load(std::slice::from_ref(path), &[])?.into()))
    }
}

enum Side {
    Output(Vec<Stored>),
    Set(Box<Loaded>),
}

impl Side {
    fn stored(self) -> Vec<Stored> {
        match self {
            Self::Output(cards) => cards,
            Self::Set(loaded) => loaded.compile(|compiled| compiled.stored()).collect(),
        }
    }
}

/// Compares two sets by compiling only the cards that are printed differently. The rest can differ too, if those
/// cards teach the parser other subtypes or labels; then this gives up.
fn errata(old: &Loaded, new: &Loaded) -> Option<diff::Diff> {
    let printed = |card: Card| (card.name, card.layout, card.faces);
    let only_in = |own: &Loaded, other: &Loaded| {
        let mut others = HashMap::<_, usize>::new();
        other.set.cards().for_each(|card| *others.entry(printed(card)).or_default() += 1);
        let mut has_twin = |card: &Card| {
            others.get_mut(&printed(card.clone())).filter(|left| **left > 0).map(|left| *left -= 1).is_some()
        };
        let cards: Vec<_> = own.set.cards().filter(|card| !has_twin(card)).collect();
        let (cards, lessons): (Vec<_>, Vec<_>) =
            cards.into_par_iter().map(|card| own.driver.compile(card)).map(|it| (it.stored(), lessons(&it))).unzip();
        (cards, lessons.into_iter().flatten().collect::<BTreeSet<_>>())
    };
    let ((before, old_lessons), (after, new_lessons)) = rayon::join(|| only_in(old, new), || only_in(new, old));
    (old_lessons == new_lessons).then(|| {
        let mut diff = diff::Diff::new(&before, &after);
        diff.unchanged += new.set.len() - after.len();
        diff
    })
}

fn lessons(Compiled { card, diagnostics, .. }: &Compiled) -> Vec<(Code, String)> {
    let learnt =
        diagnostics.iter().filter(|it| matches!(it.code, Code::NewSubtype | Code::FlavorLabel | Code::UnknownKeyword));
    learnt.map(|it| (it.code, it.span.text(card).to_owned())).collect()
}
