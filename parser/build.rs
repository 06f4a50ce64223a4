//! Collects the words of the grammar's phrases, so that the vocabulary is never a second list to keep up.

use std::{collections::BTreeSet, env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/grammar");
    let mut words = BTreeSet::new();
    for file in fs::read_dir("src/grammar")? {
        let source = fs::read_to_string(file?.path())?.replace("\\\"", "").replace("\\n", "");
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        for phrase in code.flat_map(|line| line.split('"').skip(1).step_by(2)) {
            for word in phrase.split([' ', '|', '@', '?']).filter(|word| word.starts_with(char::is_lowercase)) {
                words.insert(word.split('(').next().unwrap_or(word).to_owned());
                words.insert(word.replace(['(', ')'], ""));
            }
        }
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("vocabulary.rs"), format!("{:?}", Vec::from_iter(words)))?;
    Ok(())
}
