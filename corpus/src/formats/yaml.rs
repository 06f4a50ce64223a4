//! The project's own card format: a YAML list of cards with Scryfall's fields.

use serde::Deserialize;
use serde_yaml::Value;

use super::{
    Sink,
    entry::{Assembler, Entry},
};
use crate::Problem;

pub(crate) const NOT_CARDS: &str = "this file holds keywords or scenarios, not cards";

const QUOTE_IT: &str = "YAML needs quotes around a value that starts with `{`, `*` or `[`, holds `: `, or is a bare `~`: \
                        mana_cost: \"{1}{G}\". Text of several lines goes under `oracle_text: |`";

const FIELDS: [&str; 11] = [
    "name",
    "layout",
    "mana_cost",
    "type_line",
    "oracle_text",
    "power",
    "toughness",
    "loyalty",
    "defense",
    "color_indicator",
    "card_faces",
];

/// Fields that are no misspelling, however near they come to one of [`FIELDS`].
const OTHER_FIELDS: [&str; 5] = ["manaCost", "colorIndicator", "oracle_id", "frame", "games"];

pub(crate) fn read(text: &str, sink: &mut Sink<'_>) -> Result<(), Problem> {
    super::yaml_limits::check(&sink.file, text)?;
    let mut items = Vec::new();
    for document in serde_yaml::Deserializer::from_str(text) {
        let bad = |error: serde_yaml::Error| {
            sink.problem(error.location().map(|place| place.line()), format!("bad YAML: {error}")).with_help(QUOTE_IT)
        };
        let mut document = Value::deserialize(document).map_err(bad)?;
        document.apply_merge().map_err(bad)?;
        match document {
            Value::Sequence(more) => items.extend(more),
            Value::Mapping(_) if document.get("name").is_some() => items.push(document),
            Value::Null => {}
            _ => return Err(sink.problem(1, "expected a list of cards, each starting with `- name:`")),
        }
    }
    let is_other = |item: &Value| {
        let has = |key| item.get(key).is_some();
        has("script") || !has("name") && ["keyword", "action", "token", "ability_word"].into_iter().any(has)
    };
    if !items.is_empty() && items.iter().all(is_other) {
        return Err(sink.problem(None, NOT_CARDS));
    }

    let lines = Some(item_lines(text)).filter(|lines| lines.len() == items.len()).unwrap_or_default();
    read_items(&items, &lines, sink)
}

/// Reads the cards of a list, and knows their lines if there are any.
pub(crate) fn read_items(items: &[Value], lines: &[usize], sink: &mut Sink<'_>) -> Result<(), Problem> {
    let mut assembler = Assembler::default();
    for (index, item) in items.iter().enumerate() {
        let line = lines.get(index).copied();
        match entry(item) {
            Ok(entry) => assembler.add(entry, line, sink)?,
            Err((message, help)) => {
                let card = item["name"].as_str().map_or(format!("card {}", index + 1), |name| format!("\"{name}\""));
                sink.malformed(Problem { help, ..sink.problem(line, format!("{card} is malformed: {message}")) })?;
            }
        }
    }
    assembler.flush(sink)
}

fn entry(item: &Value) -> Result<Entry, (String, Option<String>)> {
    let faces = item["card_faces"].as_sequence().into_iter().flatten();
    for face in std::iter::once(item).chain(faces) {
        let fields = face.as_mapping().ok_or_else(|| ("expected fields such as `name`".to_owned(), None))?;
        for (key, value) in fields.iter().filter_map(|(key, value)| Some((key.as_str()?, value))) {
            // A field that is passed over by mistake would leave a card that compiles without its text.
            if let Some(meant) = misspelt(key).filter(|meant| !fields.contains_key(meant)) {
                return Err((format!("unknown field `{key}`"), Some(format!("did you mean `{meant}`?"))));
            }
            if FIELDS.contains(&key) && value.is_mapping() {
                return Err((format!("`{key}` is not a string"), Some(QUOTE_IT.to_owned())));
            }
        }
    }
    Entry::deserialize(item).map_err(|error| (error.to_string(), None))
}

fn misspelt(key: &str) -> Option<&'static str> {
    if FIELDS.contains(&key) || OTHER_FIELDS.contains(&key) || key.len() > 20 {
        return None;
    }
    match key.to_lowercase().replace([' ', '-'], "_").as_str() {
        "rules" | "rules_text" | "rule_text" | "rulestext" | "oracle" | "card_text" | "abilities" => {
            Some("oracle_text")
        }
        "cost" | "mana" | "casting_cost" => Some("mana_cost"),
        "faces" => Some("card_faces"),
        key => FIELDS.into_iter().find(|field| strsim::damerau_levenshtein(key, field) <= 1 + field.len() / 9),
    }
}

/// The line on which each item of the outermost list starts. serde_yaml keeps no positions for values.
fn item_lines(text: &str) -> Vec<usize> {
    let dashes = text.lines().zip(1..).filter_map(|(line, number)| {
        let item = line.trim_start();
        (item == "-" || item.starts_with("- ")).then_some((line.len() - item.len(), number))
    });
    let mut outermost = None;
    dashes.filter(|&(indent, _)| indent == *outermost.get_or_insert(indent)).map(|(_, number)| number).collect()
}
