use std::{collections::BTreeMap, io::Write, path::PathBuf};

use cardc::driver::Driver;
use cardc_corpus::SetKeyword;
use cardc_ir::{
    diagnostic::{Code, Diagnostic, Severity},
    printed::Card,
};
use cardc_parser::KeywordFile;
use cardc_review::{
    counted,
    drafts::{self, Draft, Use},
    escape,
    report::{Blocker, Focus, Outcome, Report},
};
use clap::{Args, ValueHint};
use rayon::prelude::*;

use super::report::outcomes;
use crate::{
    failure::{Failure, Finding},
    input::{Loaded, Sets},
    output::{self, Out},
};

/// Draft a keyword file for a set's own keywords, from their reminder text
#[derive(Args)]
#[command(after_help = "\
Example:
  cardc keywords my-set.mse-set --out keywords.yaml
  cardc check my-set.mse-set --keywords keywords.yaml

A draft that doesn't compile is written as a comment, so the file can be used at once.")]
pub struct Keywords {
    #[command(flatten)]
    sets: Sets,

    /// Write to this file, which must not exist yet [default: standard output]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    out: Option<PathBuf>,
}

/// Each draft costs a reading of the prelude, and a real set has a dozen.
const MOST_DRAFTS: usize = 200;

impl Keywords {
    pub fn run(self, out: &mut Out) -> Result<Finding, Failure> {
        let loaded = self.sets.load()?;
        let outcomes = outcomes(&loaded, |_| true, false);
        let mut unknown = Report::new(&outcomes, 0, &Focus::default()).unknown_keywords;
        add_drafts(unknown.iter_mut().collect(), &outcomes, &loaded);

        let from_blocks = loaded.set.keywords.iter().take(MOST_DRAFTS);
        let from_blocks = from_blocks.filter(|block| unknown.iter().all(|it| name(&it.phrase) != name(&block.pattern)));
        let from_blocks = from_blocks.map(|block| {
            let draft =
                Draft::best(block_candidates(block), |definition| load(&loaded.keyword_files, definition).map(drop));
            (block.pattern.clone(), "from the set's own keywords".to_owned(), draft)
        });
        let from_cards = unknown
            .iter()
            .map(|it| (it.phrase.clone(), format!("on {}", counted(it.touches, "card")), it.draft.clone()));

        let mut file = "# Drafts, made from reminder text. Check that each says what the keyword means.\n".to_owned();
        let (mut accepted, mut working, mut all) = (String::new(), 0, 0);
        for (pattern, source, draft) in from_cards.chain(from_blocks) {
            all += 1;
            file += &format!("\n# {}, {source}: ", escape::line(&pattern, 200));
            let Some(mut draft) = draft else {
                let blank = drafts::candidates(&pattern, "").swap_remove(0);
                file += &format!("it has no reminder text to draft from\n# {}\n", escape::line(&blank, 400));
                continue;
            };
            // Two drafts that each compile may still clash.
            if draft.compiles {
                draft.error = load(&loaded.keyword_files, &format!("{accepted}{}\n", draft.definition)).err();
            }
            let definition = escape::terminal(&draft.definition);
            file += &format!("{}\n{}{definition}\n", draft.verdict(), if draft.error.is_some() { "# " } else { "" });
            if draft.error.is_none() {
                accepted += &format!("{definition}\n");
                working += 1;
            }
        }
        match &self.out {
            None => write!(out, "{file}")?,
            Some(path) => {
                let mut whole = output::beside(path)?;
                whole.write_all(file.as_bytes())?;
                whole.persist_noclobber(path).map_err(|error| Failure::at(path, error.error))?;
            }
        }
        out.flush()?;
        output::aside(&format!("{}, {working} with a draft that compiles\n", counted(all, "keyword")));
        Ok(Finding::Nothing)
    }
}

/// A keyword without its holes.
fn name(pattern: &str) -> String {
    pattern.split('[').next().unwrap_or_default().trim_matches([' ', '—', '-']).to_lowercase()
}

/// Gives each of these unknown keywords its best draft.
pub fn add_drafts(keywords: Vec<&mut Blocker>, outcomes: &[Outcome], loaded: &Loaded) {
    let mut sightings: BTreeMap<&str, Vec<(&Card, &Diagnostic)>> = BTreeMap::new();
    for Outcome { card, diagnostics, .. } in outcomes {
        for error in diagnostics.iter().filter(|it| it.code == Code::UnknownKeyword) {
            error.cause.iter().for_each(|cause| sightings.entry(&cause.phrase).or_default().push((card, error)));
        }
    }
    keywords.into_par_iter().take(MOST_DRAFTS).for_each(|keyword| {
        let sightings = sightings.get(keyword.phrase.as_str()).map_or(&[][..], Vec::as_slice);
        let blocks = loaded.set.keywords.iter().filter(|block| name(&block.pattern) == name(&keyword.phrase));
        let candidates = blocks.take(1).flat_map(block_candidates).chain(card_candidates(keyword, sightings)).collect();
        keyword.draft = Draft::best(candidates, |definition| works(definition, sightings, &loaded.keyword_files));
    });
}

fn card_candidates(keyword: &Blocker, sightings: &[(&Card, &Diagnostic)]) -> Vec<String> {
    let mut uses = sightings.iter().filter_map(|(card, error)| {
        let from_keyword = error.span.source(card).get(error.span.bytes.start..)?;
        let typed = from_keyword.split(['.', '(']).next().filter(|_| keyword.construction == "action");
        Some(Use {
            card: &card.name,
            typed: typed.unwrap_or(error.span.text(card)),
            reminder: error.reminder.as_deref()?,
        })
    });
    if keyword.construction == "token" {
        return Vec::from_iter(uses.find_map(|it| drafts::token(&keyword.phrase, it.reminder)));
    }
    let template = drafts::template(&keyword.phrase, &uses.collect::<Vec<_>>());
    let mut candidates = template.map(|template| drafts::candidates(&keyword.phrase, &template)).unwrap_or_default();
    candidates.retain(|candidate| keyword.construction != "action" || candidate.starts_with("- {action"));
    candidates
}

fn block_candidates(block: &SetKeyword) -> Vec<String> {
    match (block.mode.as_str(), block.reminder.is_empty()) {
        ("pseudo", _) => vec![drafts::ability_word(&name(&block.pattern))],
        (_, true) => Vec::new(),
        (mode, false) => {
            let mut candidates = drafts::candidates(&block.pattern, &block.reminder);
            candidates.sort_by_key(|candidate| candidate.starts_with("- {action") != (mode == "action"));
            candidates
        }
    }
}

fn load(files: &[KeywordFile], definitions: &str) -> Result<Driver, String> {
    let copy = |file: &KeywordFile| KeywordFile { name: file.name.clone(), text: file.text.clone() };
    let draft = KeywordFile { name: "draft".to_owned(), text: definitions.to_owned() };
    let driver = Driver::new(&files.iter().map(copy).chain([draft]).collect::<Vec<_>>())
        .map_err(|error| reason(&error.to_string()))?;
    definitions.lines().try_for_each(drafts::uses_its_holes).map(|()| driver)
}

/// Whether a definition loads, and leaves no error on the keyword of one of the first cards that have it.
fn works(definition: &str, sightings: &[(&Card, &Diagnostic)], files: &[KeywordFile]) -> Result<(), String> {
    let mut driver = load(files, definition)?;
    let sightings = &sightings[..sightings.len().min(5)];
    driver.learn(sightings.iter().map(|(card, _)| (*card).clone()));
    let errors = sightings.iter().map(|(card, Diagnostic { span: keyword, .. })| {
        driver.compile((*card).clone()).diagnostics.into_iter().find(|Diagnostic { severity, span, .. }| {
            let overlaps = span.bytes.start < keyword.bytes.end && keyword.bytes.start < span.bytes.end;
            *severity == Severity::Error && (span.face, span.field) == (keyword.face, keyword.field) && overlaps
        })
    });
    let errors: Option<Vec<_>> = errors.collect();
    errors.and_then(|errors| errors.into_iter().next()).map_or(Ok(()), |error| Err(error.message))
}

/// The heart of a definition's error, without its place and its list of what was expected.
fn reason(error: &str) -> String {
    let error =
        error.split_once("`: ").filter(|(place, _)| place.contains("in the definition of")).map_or(error, |it| it.1);
    error.split(": expected").next().unwrap_or(error).trim_start_matches("draft:1: ").to_owned()
}
