use std::io::Write;

use cardc::driver::Compiled;
use cardc_ir::{diagnostic::Status, printed::Card, text::to_text};
use cardc_review::{
    report::{self, Focus, Outcome},
    stored::status_named,
};
use clap::{
    Args, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};

use super::keywords;
use crate::{
    failure::{Failure, Finding},
    input::{Loaded, Sets},
    output::{self, Out},
};

/// Show coverage, and rank what blocks the other cards
#[derive(Args)]
#[command(after_help = "\
Examples:
  cardc report oracle --set neo --top 50
  cardc report oracle --phrase 'for each'
  cardc report cards/ --format html > report.html
  cardc report cards/ --fail-under 90")]
pub struct Report {
    #[command(flatten)]
    sets: Sets,

    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Exit with 1 if a smaller share of the cards compiles
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    fail_under: Option<f64>,

    /// Only the cards of this set; may be repeated
    #[arg(long, value_name = "CODE", value_delimiter = ',')]
    set: Vec<String>,

    /// Only the cards that are legal in this format
    #[arg(long, value_name = "FORMAT")]
    legal: Option<String>,

    /// List only the cards with this status, and their causes
    #[arg(long, value_parser = PossibleValuesParser::new(["compiled", "parsed", "unparsed"]).try_map(|name| status_named(&name).ok_or("no such status")))]
    status: Option<Status>,

    /// List only the causes whose phrase holds this text, or whose construction it is, and their cards
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    phrase: Option<String>,

    /// The rows in each table of text and Markdown
    #[arg(long, value_name = "N", default_value_t = 20)]
    top: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    #[default]
    Text,
    Markdown,
    /// One page that needs no network
    Html,
    Json,
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse().ok().filter(|number| (0.0..=100.0).contains(number));
    number.ok_or("expected a number from 0 to 100")
}

impl Report {
    pub fn run(self, out: &mut Out) -> Result<Finding, Failure> {
        let loaded = self.sets.load()?;
        let sets = self.set.iter().map(|code| loaded.set_code(code)).collect::<Result<Vec<_>, _>>()?;
        let legal = self.legal.as_deref().map(str::to_lowercase);
        let is_wanted = |card: &Card| {
            (sets.is_empty() || sets.iter().any(|set| card.sets.contains(set)))
                && legal.as_ref().is_none_or(|format| card.legal_in.contains(format))
        };
        let outcomes = outcomes(&loaded, is_wanted, self.format == Format::Html);
        let unreadable = if sets.is_empty() && legal.is_none() { loaded.set.malformed.len() } else { 0 };
        let focus = Focus { status: self.status, phrase: self.phrase.as_deref().map(str::to_lowercase) };
        let mut report = report::Report::new(&outcomes, unreadable, &focus);

        let shown = if matches!(self.format, Format::Text | Format::Markdown) { self.top } else { usize::MAX };
        keywords::add_drafts(report.unknown_keywords.iter_mut().take(shown).collect(), &outcomes, &loaded);
        match self.format {
            Format::Text => out.styled(&report.text(self.top))?,
            Format::Markdown => write!(out, "{}", report.markdown(self.top))?,
            Format::Html => write!(out, "{}", report.html())?,
            Format::Json => out.json_line(&report)?,
        }
        let missed = self.fail_under.filter(|&percent| report.coverage.is_under(percent));
        if let Some(percent) = missed {
            out.flush()?;
            output::error(
                &format!("{:.1}% of the cards compile, which is under {percent}%", report.coverage.percent),
                None,
            );
        }
        Ok(missed.is_some().into())
    }
}

pub fn outcomes(loaded: &Loaded, is_wanted: impl Fn(&Card) -> bool + Sync, with_ir: bool) -> Vec<Outcome> {
    let outcomes = loaded.compile(|Compiled { card, ir, diagnostics, .. }| {
        is_wanted(&card).then(|| Outcome { card, diagnostics, ir: if with_ir { to_text(&ir) } else { String::new() } })
    });
    let mut outcomes: Vec<_> = outcomes.flatten().collect();
    cardc_review::mechanics::recognize(&mut outcomes);
    outcomes
}
