//! From paths and streams to the reader of their format.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use crate::{
    Columns, Problem, Set, bundled,
    formats::{self, Format, Sink, mse},
    input::{self, Bytes, Stream},
    set::Merger,
};

/// Reads any number of card files into one [`Set`].
#[derive(Debug, Default)]
pub struct Reader {
    merger: Merger,
    columns: Columns,
}

impl Reader {
    pub fn new(columns: Columns) -> Self {
        Self { merger: Merger::default(), columns }
    }

    /// Reads a card file, or every card file in and below a folder.
    pub fn path(&mut self, path: &Path) -> Result<(), Problem> {
        let name = path.display().to_string();
        if !path.is_dir() || mse::is_folder(path) {
            return self.file(path);
        }
        let files =
            files_under(path, |path| Format::of_name(&path.to_string_lossy()).is_some() || mse::is_folder(path))?;
        let mut has_cards = false;
        for file in files {
            match self.file(&file) {
                // A set's keywords and scenarios are often kept beside its cards.
                Err(problem) if problem.message == formats::yaml::NOT_CARDS => {}
                result => has_cards = result.map(|()| true)?,
            }
        }
        if has_cards { Ok(()) } else { Err(Problem::new(&name, None, "this folder has no card files")) }
    }

    fn file(&mut self, path: &Path) -> Result<(), Problem> {
        let name = path.display().to_string();
        if path.is_dir() {
            let mut sink = Sink::new(&name, &mut self.merger);
            mse::read_folder(path, &mut sink)?;
            return sink.finish();
        }
        self.stream(&name, File::open(path).map_err(|error| Problem::new(&name, None, error))?)
    }

    /// Reads cards in any format, gzipped or not. `name` stands in messages, and its extension helps to tell the format.
    pub fn stream(&mut self, name: &str, bytes: impl Read) -> Result<(), Problem> {
        let failed = |error| Problem::new(name, None, error);
        let mut sink = Sink::new(name, &mut self.merger);
        let (magic, bytes) = input::gunzipped(Box::new(bytes)).and_then(|it| input::peek(it, 4)).map_err(failed)?;
        if magic == b"PK\x03\x04" {
            mse::read_zip(input::whole_bytes(name, bytes)?, &mut sink)?;
        } else {
            let (head, text) = input::peek(input::decoded(bytes), 1 << 18).map_err(failed)?;
            let format = Format::of(name, &String::from_utf8_lossy(&head))?;
            read(format, text, &self.columns, &mut sink)?;
        }
        sink.finish()
    }

    pub fn bundled(&mut self, folder: bundled::Folder) -> Result<(), Problem> {
        folder.files().into_iter().try_for_each(|(name, text)| self.stream(&name, text.as_bytes()))
    }

    /// The cards that stand in some other YAML file, such as a scenario's own. Here a malformed one is an error.
    pub fn yaml_values(cards: &[serde_yaml::Value]) -> Result<Set, Problem> {
        let mut merger = Merger::default();
        let mut sink = Sink::new("", &mut merger);
        formats::yaml::read_items(cards, &[], &mut sink)?;
        sink.finish()?;
        merger.set.malformed.pop().map_or(Ok(merger.set), Err)
    }

    pub fn finish(self) -> Set {
        self.merger.set
    }
}

fn read(format: Format, text: Bytes<'_>, columns: &Columns, sink: &mut Sink<'_>) -> Result<(), Problem> {
    match format {
        Format::JsonLines => formats::json::read_lines(Stream::new(text), sink),
        Format::Json => formats::json::read_documents(Stream::new(text), sink),
        Format::Cockatrice => formats::cockatrice::read(Stream::new(text), sink),
        Format::Yaml => formats::yaml::read(&input::whole_text(&sink.file, text)?, sink),
        Format::Sheet => formats::sheet::read(&input::whole_text(&sink.file, text)?, columns, sink),
        Format::Mse => mse::read_text(&input::whole_text(&sink.file, text)?, sink),
    }
}

/// The paths in and below a folder that are `wanted`, sorted. Hidden ones are passed over, and a wanted folder is not entered.
pub fn files_under(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>, Problem> {
    let is_hidden = |name: &str| name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX";
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    let mut walk = walk.filter_entry(|entry| !is_hidden(&entry.file_name().to_string_lossy()));
    let mut files = Vec::new();
    while let Some(entry) = walk.next() {
        let entry = entry.map_err(|error| Problem::new(&folder.display().to_string(), None, error))?;
        if wanted(entry.path()) {
            if entry.file_type().is_dir() {
                walk.skip_current_dir();
            }
            files.push(entry.into_path());
        }
    }
    Ok(files)
}
