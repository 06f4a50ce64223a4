//! Magic Set Editor 2: a zip or a folder whose member `set` is lines of `key: value`, nested by tabs.

use std::{
    io::Cursor,
    path::{Component, Path},
};

use cardc_ir::printed::{Face, braced};
use rustc_hash::FxHashMap;

use super::{
    Sink,
    mse_markup::{plain, plain_with},
};
use crate::{Problem, SetKeyword, faces, input, limits, set::Identity};

pub(crate) fn is_folder(path: &Path) -> bool {
    path.join("set").is_file()
}

pub(crate) fn read_folder(folder: &Path, sink: &mut Sink<'_>) -> Result<(), Problem> {
    let file = sink.file.clone();
    read_members(sink, |name| {
        if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(Problem::new(&file, None, format!("`{name}` is outside the set")));
        }
        input::read_text(&folder.join(name))
    })
}

pub(crate) fn read_zip(bytes: Vec<u8>, sink: &mut Sink<'_>) -> Result<(), Problem> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| sink.problem(None, error))?;
    if zip.index_for_name("set").is_none() {
        let problem = sink.problem(None, "this zip is not a Magic Set Editor set: it has no member `set`");
        return Err(problem.with_help("save a spreadsheet as CSV, and unpack any other zip"));
    }
    let file = sink.file.clone();
    read_members(sink, |name| {
        let member = zip.by_name(name).map_err(|error| Problem::new(&file, None, format!("`{name}`: {error}")))?;
        input::whole_text(&file, input::decoded(Box::new(member)))
    })
}

/// Reads the member `set` by itself.
pub(crate) fn read_text(text: &str, sink: &mut Sink<'_>) -> Result<(), Problem> {
    let file = sink.file.clone();
    read_members(sink, |name| match name {
        "set" => Ok(text.to_owned()),
        _ => Err(Problem::new(&file, None, format!("it includes `{name}`; give the whole set, not this member"))),
    })
}

fn read_members(sink: &mut Sink<'_>, mut member: impl FnMut(&str) -> Result<String, Problem>) -> Result<(), Problem> {
    let mut text = String::new();
    include("set", 0, &mut member, &mut text, sink)?;
    let blocks = blocks(&text);
    if blocks.is_empty() {
        return Err(sink.problem(None, "this Magic Set Editor set is empty: its member `set` has no fields"));
    }
    let code = blocks.iter().find(|block| block.key == "set info").map(|info| info.text("set code").to_lowercase());
    for block in &blocks {
        match block.key.as_str() {
            "card" => card(block, code.as_deref().unwrap_or_default(), sink)?,
            "keyword" => sink.set().keywords.push(keyword(block)),
            _ => {}
        }
    }
    Ok(())
}

/// Appends a member to `text`, with the members that it includes in their places.
fn include(
    name: &str,
    depth: usize,
    member: &mut impl FnMut(&str) -> Result<String, Problem>,
    text: &mut String,
    sink: &Sink<'_>,
) -> Result<(), Problem> {
    const DEEPEST: usize = 4;
    for line in member(name)?.lines() {
        text.extend([line, "\n"]);
        if depth > DEEPEST || text.len() as u64 > limits::WHOLE_BYTES {
            let size = limits::WHOLE_BYTES >> 20;
            return Err(sink.problem(None, format!("past the limit of {size} MiB, or of {DEEPEST} nested includes")));
        }
        if let Some(name) = line.strip_prefix("include file:").or(line.strip_prefix("include_file:")) {
            include(name.trim(), depth + 1, member, text, sink)?;
        }
    }
    Ok(())
}

/// A key at the top of the file, and the fields one level below it. Deeper lines are those fields' text.
struct Block {
    key: String,
    line: usize,
    fields: FxHashMap<String, String>,
}

impl Block {
    fn raw(&self, key: &str) -> &str {
        self.fields.get(key).map_or("", String::as_str)
    }

    fn text(&self, key: &str) -> String {
        plain(self.raw(key))
    }
}

fn blocks(text: &str) -> Vec<Block> {
    let key_of = |key: &str| key.trim().replace(|letter: char| letter == '_' || letter.is_whitespace(), " ");
    let mut blocks: Vec<Block> = Vec::new();
    let mut field = String::new();
    for (line, number) in text.lines().zip(1..) {
        if let Some(more) = line.strip_prefix("\t\t") {
            if let Some(value) = blocks.last_mut().and_then(|block| block.fields.get_mut(&field)) {
                value.extend(["\n", more]);
            }
        } else if let Some((key, value)) = line.split_once(':').filter(|_| !line.trim_start().starts_with('#')) {
            match blocks.last_mut() {
                Some(block) if line.starts_with('\t') => {
                    field = key_of(key);
                    block.fields.insert(field.clone(), value.trim_start().to_owned());
                }
                _ => blocks.push(Block { key: key_of(key), line: number, fields: FxHashMap::default() }),
            }
        }
    }
    blocks
}

fn card(block: &Block, code: &str, sink: &mut Sink<'_>) -> Result<(), Problem> {
    let mut sides = vec![face(block, "")];
    if !block.text("name 2").is_empty() || !block.text("super type 2").is_empty() {
        sides.push(face(block, " 2"));
    }
    let has_content = |face: &Face| !face.oracle_text.is_empty() || !block.text("super type").is_empty();
    if !sides.first().is_some_and(|front| has_content(front) && !faces::is_token(front)) {
        sink.leave_out();
        return Ok(());
    }
    add_levels(block, &mut sides);
    let mut card = faces::joined(sides, block.raw("stylesheet"));
    if let ("flip", [_, flipped]) = (card.layout.as_str(), card.faces.as_mut_slice()) {
        flipped.color_indicator.clear();
    }
    card.sets.extend(faces::filled(code));
    sink.card(card, Some(block.line), Identity::Slot)
}

fn face(block: &Block, suffix: &str) -> Face {
    let text = |key: &str| block.text(&format!("{key}{suffix}"));
    let cost = text("casting cost");
    let mut face = Face {
        name: text("name"),
        mana_cost: braced(&cost).unwrap_or(cost),
        type_line: faces::type_line(&text("super type"), &text("sub type")),
        oracle_text: text("rule text"),
        power: faces::filled(&text("power")),
        toughness: faces::filled(&text("toughness")),
        loyalty: faces::filled(&text("loyalty")),
        ..Face::default()
    };
    if face.oracle_text.is_empty() {
        face.oracle_text = text("special text");
    }
    faces::settle_corner(&mut face);
    faces::infer_indicator(&mut face, &faces::filled(&text("indicator")).unwrap_or_else(|| text("card color")));
    face
}

/// Planeswalkers, Sagas and levelers keep their abilities, or the costs of them, in numbered fields.
fn add_levels(block: &Block, sides: &mut [Face]) {
    // A second face goes on from the fifth of the numbered fields.
    let ranges = if sides.len() == 1 { [1..=9, 10..=10] } else { [1..=4, 5..=9] };
    for (face, numbers) in sides.iter_mut().zip(ranges) {
        let levels: Vec<_> = numbers.clone().map(|number| block.text(&format!("level {number} text"))).collect();
        let has_levels = levels.iter().any(|level| !level.is_empty());
        if faces::has_type(face, "planeswalker") {
            let lines = if has_levels { levels } else { face.oracle_text.lines().map(str::to_owned).collect() };
            let costs = numbers.map(|number| block.text(&format!("loyalty cost {number}")));
            let abilities = lines.iter().zip(costs.chain(std::iter::repeat(String::new())));
            let abilities = abilities.filter(|(line, _)| !line.is_empty()).map(|(line, cost)| {
                let is_bare = !cost.is_empty() && !line.starts_with(&format!("{cost}:"));
                if is_bare { format!("{cost}: {line}") } else { line.clone() }
            });
            face.oracle_text = abilities.collect::<Vec<_>>().join("\n");
        } else if has_levels {
            let has_numerals = face.oracle_text.lines().any(|line| line.starts_with("I ") || line.starts_with("I,"));
            let is_repeated = levels.iter().all(|level| face.oracle_text.contains(level.as_str()));
            if faces::has_type(face, "saga") && !has_numerals {
                face.oracle_text = levels.iter().map(|level| level.replace('\n', " ")).collect::<Vec<_>>().join("\n");
                faces::number_chapters(face);
            } else if !is_repeated && !faces::has_type(face, "saga") {
                // How the levels relate is the frame's secret, so they are labelled in a way that the parser refuses.
                for (number, level) in numbers.zip(&levels).filter(|(_, level)| !level.is_empty()) {
                    face.oracle_text += &format!("\n[level {number}] {level}");
                }
            }
        }
    }
}

fn keyword(block: &Block) -> SetKeyword {
    let hole = |kind: &str| match kind {
        "number" | "a" | "number word" => "[N]".to_owned(),
        "cost" | "mana" => "[cost]".to_owned(),
        _ => "[quality]".to_owned(),
    };
    let pattern = faces::filled(&plain_with(block.raw("match"), hole)).unwrap_or_else(|| block.text("keyword"));
    let holes: Vec<_> = pattern.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0)).collect();
    // A script in braces, such as `{param1}` or `{english_number(param1)}`, stands for the parameter that it names.
    let mut reminder = String::new();
    for piece in block.text("reminder").split_inclusive('}') {
        let (words, script) = piece.split_at(piece.rfind('{').unwrap_or(piece.len()));
        let hole = holes.iter().zip(1..).find(|(_, number)| script.contains(&format!("param{number}")));
        reminder.extend([words.to_owned(), hole.map_or(script.to_owned(), |(hole, _)| format!("[{hole}]"))]);
    }
    SetKeyword { pattern, reminder, mode: block.text("mode") }
}
