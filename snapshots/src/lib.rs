//! Internal to cardc, with no stable interface: the pinned output for every card, and the mutation test.

pub mod games;
pub mod mutation;

use std::path::{Path, PathBuf};

use cardc::driver::{Compiled, Driver};
use cardc_corpus::{Reader, Set, bundled::Folder};
use cardc_review::stored::{Stored, short_hash};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A path in this crate's folder.
pub fn own(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A path in the shared folder. If it is missing, this says that `what` is left out.
pub fn shared(path: &str, what: &str) -> Option<PathBuf> {
    let folder = std::env::var_os("CARDC_SHARED").map_or(PathBuf::from("../shared"), PathBuf::from);
    let path = own("..").join(folder).join(path);
    if !path.exists() {
        // Unlike `eprintln!`, this is not captured by the test harness.
        let note = format!("left out: {what}, since {} is missing (set CARDC_SHARED)\n", path.display());
        std::io::Write::write_all(&mut std::io::stderr(), note.as_bytes()).ok();
    }
    Some(path).filter(|path| path.exists())
}

/// Cards, and a driver that has learnt from them.
pub struct Cards {
    pub set: Set,
    pub driver: Driver,
}

impl Cards {
    pub fn new(reader: Reader) -> Result<Self> {
        let (set, mut driver) = (reader.finish(), Driver::new(&[])?);
        if let Some(problem) = set.malformed.first() {
            return Err(problem.clone().into());
        }
        driver.learn(set.cards());
        Ok(Self { set, driver })
    }

    pub fn bundled() -> Result<Self> {
        let mut reader = Reader::default();
        reader.bundled(Folder::Cards)?;
        reader.bundled(Folder::Debug)?;
        Self::new(reader)
    }

    /// The pool, unless the shared folder is missing.
    pub fn pool(what: &str) -> Result<Option<Self>> {
        let Some(path) = shared("oracle/cards.jsonl.gz", what) else { return Ok(None) };
        let mut reader = Reader::default();
        reader.path(&path)?;
        Self::new(reader).map(Some)
    }

    pub fn compile<T: Send>(&self, keep: impl Fn(Compiled) -> T + Sync) -> Vec<T> {
        self.driver.batches(&self.set, keep).flatten().collect()
    }

    /// Each card's name, status and IR, and a hash of its rules. None of its text.
    pub fn snapshot(&self) -> Vec<Stored> {
        self.compile(|compiled| {
            let stored = compiled.stored();
            let rules = if stored.rules.is_empty() { String::new() } else { short_hash(&stored.rules) + "\n" };
            Stored { rules, ..stored }
        })
    }
}
