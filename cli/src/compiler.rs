//! From files to compiled cards.

use std::path::Path;

use cardc_corpus::{Problem, Reader, bundled::Folder};
use cardc_parser::KeywordFile;

use crate::{Card, CardSet, Error, driver::Driver};

/// Compiles sets of cards, on rayon's threads. What it learns from one set doesn't carry over to the next.
#[derive(Default)]
pub struct Compiler {
    keyword_files: Vec<KeywordFile>,
}

impl Compiler {
    /// A compiler that knows the keywords of the rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a set's own keywords, from the text of a keyword file. `name` stands in errors, which come on compiling.
    #[must_use]
    pub fn with_keywords(mut self, name: &str, text: &str) -> Self {
        self.keyword_files.push(KeywordFile { name: name.to_owned(), text: text.to_owned() });
        self
    }

    /// Compiles a card file in any format that the command line reads, or a folder of them.
    pub fn compile_path(&self, path: impl AsRef<Path>) -> Result<CardSet, Error> {
        self.compile(|reader| reader.path(path.as_ref()))
    }

    /// Compiles the contents of a card file.
    pub fn compile_text(&self, text: &str) -> Result<CardSet, Error> {
        self.compile(|reader| reader.stream("<text>", text.as_bytes()))
    }

    /// Compiles the original cards that come with cardc.
    pub fn compile_bundled(&self) -> Result<CardSet, Error> {
        self.compile(|reader| reader.bundled(Folder::Cards))
    }

    fn compile(&self, read: impl FnOnce(&mut Reader) -> Result<(), Problem>) -> Result<CardSet, Error> {
        let mut driver = Driver::new(&self.keyword_files).map_err(Error::new)?;
        let mut reader = Reader::default();
        read(&mut reader).map_err(Error::new)?;
        let set = reader.finish();
        driver.learn(set.cards());
        let cards = driver.batches(&set, Card::new).flatten().collect();
        Ok(CardSet::new(cards, set.malformed.iter().chain(&set.warnings).map(Problem::to_string).collect()))
    }
}
