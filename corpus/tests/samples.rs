//! Real files of every format, from the shared folder.

use std::path::{Path, PathBuf};

use cardc_corpus::Reader;

#[test]
fn every_sample_gives_its_stated_count() {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let shared = workspace.join(std::env::var_os("CARDC_SHARED").map_or(PathBuf::from("../shared"), PathBuf::from));
    let Ok(readme) = std::fs::read_to_string(shared.join("samples/README.md")) else {
        eprintln!("left out: the samples, since {} is missing (set CARDC_SHARED)", shared.display());
        return;
    };
    let rows: Vec<Vec<_>> = readme
        .lines()
        .filter(|line| line.starts_with("| `"))
        .map(|line| line.split('|').map(str::trim).collect())
        .collect();
    assert!(!rows.is_empty());
    for row in rows {
        let mut reader = Reader::default();
        reader.path(&shared.join("samples").join(row[1].trim_matches('`'))).unwrap();
        let set = reader.finish();
        let two_faced = set.cards().filter(|card| card.faces.len() > 1).count();
        assert_eq!(
            (set.len().to_string(), two_faced.to_string()),
            (row[4].to_owned(), row[5].to_owned()),
            "{}",
            row[1]
        );
        assert_eq!(set.malformed, [], "{}", row[1]);
    }
}
