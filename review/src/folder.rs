//! The folder that `compile --out` writes: sorted cards in many small files, and a manifest that lists those files.
//!
//! New output is written in full to a hidden staging folder, its manifest last. From that moment it is the output:
//! a reader looks in the staging folder first, and the next writer finishes moving it. So an interruption leaves the
//! old cards or the new ones, never a mixture.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::Path,
};

use crate::stored::Stored;

/// Raised only for a change that an earlier release would misread.
pub const FORMAT: u32 = 1;

const MANIFEST: &str = "cardc.manifest";
const STAGING: &str = ".cardc-staging";
/// How every file of ours starts, up to the number of its format.
const HEADER: &str = "# cardc output, format ";

/// Whether `compile --out` wrote this folder.
pub fn is_output(folder: &Path) -> bool {
    folder.join(MANIFEST).is_file() || folder.join(STAGING).join(MANIFEST).is_file()
}

/// The file for a card: the first two letters of its name, so that a card never moves when others come and go.
pub fn file_name(card: &str) -> String {
    let letters = card.chars().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase());
    format!("{}.txt", letters.chain(std::iter::repeat('_')).take(2).collect::<String>())
}

pub fn write(folder: &Path, mut cards: Vec<Stored>) -> io::Result<()> {
    cards.sort();
    let header = format!("{HEADER}{FORMAT}\n");
    let mut files = BTreeMap::new();
    for card in cards {
        *files.entry(file_name(&card.name)).or_insert_with(|| header.clone()) += &format!("\n{card}");
    }

    fs::create_dir_all(folder)?;
    let _lock = lock(folder);
    finish_moving(folder)?;
    let mut targets = files.keys().map(String::as_str).chain([MANIFEST]).map(|name| folder.join(name));
    if let Some(path) = targets.find(|path| path.symlink_metadata().is_ok() && !is_ours(path)) {
        let message = format!("{} is in the way, and cardc did not write it", path.display());
        return Err(io::Error::new(ErrorKind::AlreadyExists, message));
    }
    if is_output(folder) {
        listed(folder)?;
    }

    let staging = folder.join(STAGING);
    fs::create_dir(&staging)?;
    let manifest = files.keys().fold(header, |manifest, name| manifest + name + "\n");
    let staged = (files.iter().try_for_each(|(name, text)| fs::write(staging.join(name), text)))
        .and_then(|()| fs::write(staging.join("unfinished"), manifest))
        .and_then(|()| fs::rename(staging.join("unfinished"), staging.join(MANIFEST)));
    staged.and(finish_moving(folder))
}

pub fn read(folder: &Path) -> io::Result<Vec<Stored>> {
    let _lock = lock(folder);
    let staging = folder.join(STAGING);
    let is_staged = staging.join(MANIFEST).is_file();
    let mut cards = Vec::new();
    for name in listed(if is_staged { &staging } else { folder })? {
        let path = Some(staging.join(&name)).filter(|path| is_staged && path.exists()).unwrap_or(folder.join(&name));
        let text = fs::read_to_string(path).map_err(|error| io::Error::other(format!("{name}: {error}")))?;
        let bad = |line| io::Error::other(format!("{name}:{line}: not a line that `compile --out` writes"));
        cards.extend(Stored::parse_all(&text).map_err(bad)?);
    }
    Ok(cards)
}

/// Keeps other runs out of the folder, on the systems that can lock one.
fn lock(folder: &Path) -> Option<File> {
    File::open(folder).ok().filter(|folder| folder.lock().is_ok())
}

/// Moves staged output into place if it is whole, and removes the staging folder. It can be run again at any point.
fn finish_moving(folder: &Path) -> io::Result<()> {
    let staging = folder.join(STAGING);
    if staging.join(MANIFEST).is_file() {
        let names = listed(&staging)?;
        for name in names.iter().filter(|name| staging.join(name).exists()) {
            fs::rename(staging.join(name), folder.join(name))?;
        }
        let earlier = if folder.join(MANIFEST).is_file() { listed(folder)? } else { Vec::new() };
        for stale in earlier.iter().filter(|name| !names.contains(name) && is_ours(&folder.join(name))) {
            fs::remove_file(folder.join(stale))?;
        }
        fs::rename(staging.join(MANIFEST), folder.join(MANIFEST))?;
    }
    if staging.exists() { fs::remove_dir_all(staging) } else { Ok(()) }
}

fn listed(folder: &Path) -> io::Result<Vec<String>> {
    let manifest = fs::read_to_string(folder.join(MANIFEST))?;
    let mut lines = manifest.lines();
    let format = lines.next().and_then(|line| line.strip_prefix(HEADER)?.parse::<u32>().ok());
    let names: Vec<_> = lines.filter(|line| !line.is_empty()).map(str::to_owned).collect();
    let is_plain = |name: &String| {
        name.strip_suffix(".txt").is_some_and(|it| it.chars().all(|it| it.is_ascii_alphanumeric() || it == '_'))
    };
    match format {
        Some(format) if format > FORMAT => Err(io::Error::other(format!(
            "written in format {format} by a later cardc; this one knows formats up to {FORMAT}"
        ))),
        Some(_) if names.iter().all(is_plain) => Ok(names),
        _ => Err(io::Error::other(format!("{MANIFEST} is damaged"))),
    }
}

fn is_ours(path: &Path) -> bool {
    let mut start = [0; HEADER.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == HEADER.as_bytes()
}

#[cfg(test)]
mod tests {
    use cardc_ir::diagnostic::Status;

    use super::*;

    fn cards(names: &[&str]) -> Vec<Stored> {
        let card = |name: &&str| Stored {
            name: (*name).to_owned(),
            status: Status::Unparsed,
            ir: "face(A)\n  keyword(flying)\n".into(),
            rules: String::new(),
            unread: "0000abcd".into(),
        };
        names.iter().map(card).collect()
    }

    fn files(folder: &Path) -> Vec<String> {
        let mut names: Vec<_> =
            fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn output_replaces_the_earlier_output_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        write(folder, cards(&["Moth", "Owl", "Newt"])).unwrap();
        fs::write(folder.join("ow.txt"), "now mine").unwrap();
        fs::copy(folder.join("mo.txt"), folder.join("copy.txt")).unwrap();
        write(folder, cards(&["../\n\"", "Newt"])).unwrap();
        assert_eq!(files(folder), ["__.txt", "cardc.manifest", "copy.txt", "ne.txt", "ow.txt"]);
        assert_eq!(read(folder).unwrap(), cards(&["../\n\"", "Newt"]));

        assert_eq!(write(folder, cards(&["Owl"])).unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(fs::read_to_string(folder.join("ow.txt")).unwrap(), "now mine");
    }

    #[test]
    fn an_interruption_leaves_the_old_cards_or_the_new() {
        let folder = tempfile::tempdir().unwrap();
        let (folder, staging) = (folder.path(), folder.path().join(STAGING));
        write(folder, cards(&["Moth", "Owl"])).unwrap();
        write(&staging, cards(&["Mole", "Newt"])).unwrap();

        fs::rename(staging.join(MANIFEST), staging.join("unfinished")).unwrap();
        assert_eq!(read(folder).unwrap(), cards(&["Moth", "Owl"]));

        fs::rename(staging.join("unfinished"), staging.join(MANIFEST)).unwrap();
        fs::rename(staging.join("ne.txt"), folder.join("ne.txt")).unwrap();
        assert_eq!(read(folder).unwrap(), cards(&["Mole", "Newt"]));

        write(folder, cards(&["Yak"])).unwrap();
        assert_eq!(files(folder), ["cardc.manifest", "ya.txt"]);
    }

    #[test]
    fn a_later_format_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(MANIFEST), "# cardc output, format 2\n").unwrap();
        assert!(read(folder.path()).unwrap_err().to_string().contains("later cardc"));
        assert!(write(folder.path(), cards(&["Yak"])).is_err());
    }
}
