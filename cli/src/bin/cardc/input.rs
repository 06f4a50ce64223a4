//! The options that say which cards a command works on, and how they are read.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use cardc::driver::{Compiled, Driver};
use cardc_corpus::{Columns, Reader, Set, bundled::Folder};
use cardc_parser::KeywordFile;
use cardc_review::counted;
use clap::{Args, ValueHint};

use crate::{commands::fetch, failure::Failure, output};

#[derive(Args)]
pub struct Sets {
    /// Card files, folders of them, `-` or `oracle` [default: the bundled set]
    #[arg(value_name = "SET", value_hint = ValueHint::AnyPath)]
    sets: Vec<PathBuf>,

    #[command(flatten)]
    pub reading: Reading,
}

impl Sets {
    pub fn load(&self) -> Result<Loaded, Failure> {
        self.reading.load(&self.sets, &[Folder::Cards])
    }
}

#[derive(Args)]
pub struct Reading {
    /// A file that defines a set's own keywords; may be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    keywords: Vec<PathBuf>,

    /// The column of a spreadsheet that holds a field, such as `oracle_text=Wording`; may be repeated
    #[arg(long, value_name = "FIELD=HEADER")]
    column: Vec<String>,
}

/// Cards, and a driver that has learnt from them.
pub struct Loaded {
    pub set: Set,
    pub driver: Driver,
    pub keyword_files: Vec<KeywordFile>,
}

impl Reading {
    /// Reads the sets, or with none, these folders of the bundled cards. What the readers say goes to standard error.
    pub fn load(&self, sets: &[PathBuf], bundled: &[Folder]) -> Result<Loaded, Failure> {
        let mut keyword_files = Vec::new();
        for path in &self.keywords {
            keyword_files.push(KeywordFile { name: path.display().to_string(), text: cardc_corpus::read_text(path)? });
        }
        let mut driver = Driver::new(&keyword_files).map_err(|error| Failure::Annotated(error.into()))?;

        let mut reader = Reader::new(self.columns()?);
        sets.iter().try_for_each(|set| read(&mut reader, set))?;
        bundled.iter().filter(|_| sets.is_empty()).try_for_each(|&folder| reader.bundled(folder))?;
        let set = reader.finish();
        for problem in &set.malformed {
            output::error(&problem.to_string(), problem.help.as_deref());
        }
        const WARNINGS: usize = 50;
        for problem in set.warnings.iter().take(WARNINGS) {
            output::warning(&problem.to_string(), problem.help.as_deref());
        }
        if set.warnings.len() > WARNINGS {
            output::warning(&format!("and {}", counted(set.warnings.len() - WARNINGS, "more warning")), None);
        }
        if set.left_out > 0 {
            output::aside(&format!(
                "note: left out {} (tokens, emblems, art cards, empty slots)\n",
                counted(set.left_out, "non-card")
            ));
        }
        driver.learn(set.cards());
        Ok(Loaded { set, driver, keyword_files })
    }

    fn columns(&self) -> Result<Columns, Failure> {
        let mut columns = Columns::default();
        for mapping in &self.column {
            let pair = mapping.split_once('=').ok_or_else(|| "expected FIELD=HEADER".to_owned());
            let mapped = pair.and_then(|(field, header)| columns.map(field, header));
            mapped.map_err(|error| Failure::new(format!("--column {mapping}: {error}")))?;
        }
        Ok(columns)
    }
}

fn read(reader: &mut Reader, set: &Path) -> Result<(), Failure> {
    if set == "-" {
        return Ok(reader.stream("<stdin>", std::io::stdin().lock())?);
    }
    if set == "oracle" && !set.is_file() {
        match fetch::cached_file().ok().filter(|path| path.is_file()) {
            Some(path) => return read(reader, &path),
            None if set.is_dir() => {}
            None => return Err(Failure::with_help("`oracle` has not been downloaded", "run `cardc fetch` first")),
        }
    }
    if cardc_review::folder::is_output(set) {
        return Err(Failure::at(set, "this folder holds compiled output, which only `cardc diff` reads"));
    }
    if set.is_dir() {
        return Ok(reader.path(set)?);
    }
    let file = File::open(set).map_err(|error| Failure::at(set, error))?;
    let progress = output::progress("reading", file.metadata().ok().map(|file| file.len()), "{bytes}");
    Ok(reader.stream(&set.display().to_string(), progress.wrap_read(file))?)
}

impl Loaded {
    /// What `keep` makes of each compiled card, in the order of the set. Only one batch is in memory at a time.
    pub fn compile<'a, T: Send + 'a>(
        &'a self,
        keep: impl Fn(Compiled) -> T + Sync + 'a,
    ) -> impl Iterator<Item = T> + 'a {
        let progress = output::progress("compiling", Some(self.set.len() as u64), "{pos}/{len}");
        self.driver.batches(&self.set, keep).inspect(move |batch| progress.inc(batch.len() as u64)).flatten()
    }

    /// Fails unless some card is of the set with this code. Returns the code as cards have it.
    pub fn set_code(&self, code: &str) -> Result<String, Failure> {
        let wanted = code.trim().to_lowercase();
        let is_known = self.set.cards().any(|card| card.sets.contains(&wanted));
        if is_known { Ok(wanted) } else { Err(Failure::new(format!("none of the cards is of the set `{code}`"))) }
    }
}
