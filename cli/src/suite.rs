//! Scenarios, joined to the cards that they name. Like the driver, it has no stable interface.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
    sync::{Arc, OnceLock},
};

use cardc_corpus::{Problem, Reader, Set};
use cardc_ir::printed::Card;
use cardc_play::scenario::{self, Catalog, Listing, Report, Scenario};
use rayon::prelude::*;

use crate::driver::Driver;

/// A file of scenarios.
pub struct File {
    pub name: String,
    pub text: String,
}

pub struct Test {
    pub file: Arc<File>,
    pub scenario: Scenario,
    own_cards: Set,
}

#[derive(Default)]
pub struct Suite {
    pub tests: Vec<Test>,
}

impl Suite {
    /// Adds a file, or the scenario files in and below a folder.
    pub fn add_path(&mut self, path: &Path) -> Result<(), Problem> {
        let read = |path: &Path| Ok(File { name: path.display().to_string(), text: cardc_corpus::read_text(path)? });
        if !path.is_dir() {
            return self.add(read(path)?);
        }
        let is_yaml = |path: &Path| {
            path.extension().is_some_and(|it| it.eq_ignore_ascii_case("yaml") || it.eq_ignore_ascii_case("yml"))
        };
        let files = cardc_corpus::files_under(path, is_yaml)?
            .iter()
            .map(|path| read(path))
            .collect::<Result<Vec<_>, Problem>>()?;
        // A set's cards and keywords are often kept beside its scenarios.
        let has_key =
            |file: &File, key| file.text.contains(&format!("{key}:")) || file.text.contains(&format!("{key}\":"));
        let files: Vec<_> =
            files.into_iter().filter(|file| has_key(file, "script") || has_key(file, "players")).collect();
        if files.is_empty() {
            return Err(Problem::new(&path.display().to_string(), None, "this folder has no scenarios"));
        }
        files.into_iter().try_for_each(|file| self.add(file))
    }

    pub fn add_bundled(&mut self) -> Result<(), Problem> {
        let files = cardc_corpus::bundled::Folder::Scenarios.files();
        files.into_iter().try_for_each(|(name, text)| self.add(File { name, text: text.to_owned() }))
    }

    fn add(&mut self, file: File) -> Result<(), Problem> {
        let file = Arc::new(file);
        for scenario in
            scenario::read(&file.text).map_err(|error| Problem::new(&file.name, error.line, error.message))?
        {
            let own_cards = Reader::yaml_values(&scenario.cards).map_err(|problem| {
                let message = format!("in the cards of \"{}\": {}", scenario.name, problem.message);
                Problem { help: problem.help, ..Problem::new(&file.name, None, message) }
            })?;
            self.tests.push(Test { file: file.clone(), scenario, own_cards });
        }
        Ok(())
    }

    /// Runs every test on all threads, and calls `done` after each. Only the cards that they name are compiled.
    pub fn run(&self, set: &Set, driver: &mut Driver, trace: bool, done: impl Fn() + Sync) -> Vec<Report> {
        let mut seen = HashSet::new();
        driver.learn(
            self.tests.iter().flat_map(|test| test.own_cards.cards()).filter(|card| seen.insert(card.faces.clone())),
        );
        let shelf = Shelf::new(set, driver, None);
        let run = |test: &Test| test.scenario.run(&Shelf::new(&test.own_cards, driver, Some(&shelf)), trace);
        self.tests.par_iter().map(run).inspect(|_| done()).collect()
    }
}

/// Finds the cards of a set by name, and compiles each when it is first asked for.
pub struct Shelf<'a> {
    set: &'a Set,
    driver: &'a Driver,
    by_name: HashMap<String, usize>,
    compiled: Vec<OnceLock<Option<cardc_runtime::Card>>>,
    behind: Option<&'a Shelf<'a>>,
}

impl<'a> Shelf<'a> {
    pub fn new(set: &'a Set, driver: &'a Driver, behind: Option<&'a Self>) -> Self {
        let compiled = (0..set.len()).map(|_| OnceLock::new()).collect();
        Self { set, driver, by_name: by_name(set.cards()), compiled, behind }
    }
}

impl Catalog for Shelf<'_> {
    fn find(&self, name: &str) -> Option<Listing> {
        let Some(&index) = self.by_name.get(&plain(name)) else { return self.behind?.find(name) };
        let card = self.compiled[index].get_or_init(|| self.driver.compile(self.set.card(index)?).playable());
        Some(card.clone().map_or(Listing::Refused, Listing::Compiled))
    }
}

/// A name, without the differences that typing makes.
pub fn plain(name: &str) -> String {
    name.trim().to_lowercase().replace('’', "'")
}

/// The place of the first card of each [`plain`] name. A card's own name wins over another card's face.
pub(crate) fn by_name(cards: impl Iterator<Item = impl std::borrow::Borrow<Card>>) -> HashMap<String, usize> {
    let (mut own, mut faces) = (HashMap::new(), Vec::new());
    for (index, card) in cards.enumerate() {
        let card = card.borrow();
        own.entry(plain(&card.name)).or_insert(index);
        faces.extend(card.faces.iter().filter(|face| face.name != card.name).map(|face| (plain(&face.name), index)));
    }
    for (name, index) in faces {
        own.entry(name).or_insert(index);
    }
    own
}
