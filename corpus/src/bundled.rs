//! The original cards and scenarios that are embedded in the program.

use include_dir::{Dir, include_dir};

static BUNDLED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/bundled");

/// A folder of `bundled/`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Folder {
    Cards,
    Debug,
    Scenarios,
}

impl Folder {
    /// The path and the text of each YAML file, sorted by path.
    pub fn files(self) -> Vec<(String, &'static str)> {
        let folder = match self {
            Self::Cards => "cards",
            Self::Debug => "debug",
            Self::Scenarios => "scenarios",
        };
        let folders = BUNDLED.get_dir(folder).into_iter().flat_map(|folder| folder.dirs().chain([folder]));
        let files = folders.flat_map(Dir::files);
        let mut files: Vec<_> = files
            .filter(|file| file.path().extension().is_some_and(|extension| extension == "yaml"))
            .filter_map(|file| Some((format!("bundled/{}", file.path().display()), file.contents_utf8()?)))
            .collect();
        files.sort();
        files
    }
}
