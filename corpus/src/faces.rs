//! What several formats leave unsaid about a card's faces.

use cardc_ir::printed::{Card, Face};

pub(crate) fn has_type(face: &Face, word: &str) -> bool {
    has_any_type(face, &[word])
}

fn has_any_type(face: &Face, words: &[&str]) -> bool {
    let mut own = face.type_line.split(|letter: char| !letter.is_alphabetic());
    own.any(|own| words.iter().any(|word| own.eq_ignore_ascii_case(word)))
}

pub(crate) fn is_token(face: &Face) -> bool {
    has_any_type(face, &["token", "emblem"])
}

/// The half that is set into the text box of an adventurer or an omen card.
pub(crate) fn is_inset(face: &Face) -> bool {
    has_any_type(face, &["adventure", "omen"])
}

/// `Some` unless the text is blank.
pub(crate) fn filled(text: &str) -> Option<String> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(str::to_owned)
}

/// A type line from the words before its dash and those after.
pub(crate) fn type_line(types: &str, subtypes: &str) -> String {
    let tidy = |words: &str| words.split_whitespace().collect::<Vec<_>>().join(" ");
    if subtypes.trim().is_empty() { tidy(types) } else { format!("{} — {}", tidy(types), tidy(subtypes)) }
}

/// Sets power and toughness from `3/2`. Anything else goes into both, for the parser to refuse.
pub(crate) fn set_size(face: &mut Face, size: &str) {
    let (power, toughness) = size.split_once('/').unwrap_or((size, size));
    (face.power, face.toughness) = (filled(power), filled(toughness));
}

/// Editors have one box for loyalty and defense, and spreadsheets often use the one for toughness.
pub(crate) fn settle_corner(face: &mut Face) {
    let mut corner = || if face.power.is_none() { face.toughness.take() } else { None };
    let types = face.type_line.to_lowercase();
    if types.contains("battle") && face.defense.is_none() {
        face.defense = face.loyalty.take().or_else(corner);
    } else if types.contains("planeswalker") && face.loyalty.is_none() {
        face.loyalty = corner();
    }
}

/// Takes a file's colours for a colour indicator, where the face has no cost that could give them (rule 204).
/// Editors also colour the frames of lands, which are colourless all the same.
pub(crate) fn infer_indicator(face: &mut Face, colors: &str) {
    let is_free = matches!(face.mana_cost.as_str(), "" | "0" | "{0}");
    if face.color_indicator.is_empty() && is_free && (!has_type(face, "land") || has_type(face, "creature")) {
        face.color_indicator = color_letters(colors);
    }
}

/// `WU`, from `UW`, `U, W` or `blue, white, horizontal`.
pub(crate) fn color_letters(colors: &str) -> String {
    let colors = colors.to_lowercase();
    let words: Vec<_> = colors.split(|letter: char| !letter.is_alphabetic()).collect();
    let is_named = |letter: char, name: &str| {
        words.iter().any(|&word| word == name || word.contains(letter) && word.chars().all(|it| "wubrg".contains(it)))
    };
    let all = [('w', "white"), ('u', "blue"), ('b', "black"), ('r', "red"), ('g', "green")];
    all.into_iter().filter(|&(letter, name)| is_named(letter, name)).map(|(it, _)| it.to_ascii_uppercase()).collect()
}

/// A card of these faces. `hint` is whatever the file says of the frame: a layout, or the name of a style.
pub(crate) fn joined(faces: Vec<Face>, hint: &str) -> Card {
    let name = faces.iter().map(|face| face.name.as_str()).collect::<Vec<_>>().join(" // ");
    let layout = match faces.as_slice() {
        [front, back, ..] => layout_of(front, back, &hint.to_lowercase()),
        _ => "",
    };
    Card { name, layout: layout.to_owned(), faces, ..Card::default() }
}

fn layout_of(front: &Face, back: &Face, hint: &str) -> &'static str {
    let hinted = |words: &[&str]| words.iter().any(|word| hint.contains(word));
    let is_half = |face| has_any_type(face, &["instant", "sorcery", "room"]);
    let text = front.oracle_text.to_lowercase();
    let turns_over = ["transform", "convert", "daybound", "disturb", "craft"].iter().any(|word| text.contains(word));
    if is_inset(back) || hinted(&["adventure"]) {
        "adventure"
    } else if hinted(&["prepar"]) || is_half(back) && !is_half(front) && text.contains("prepared") {
        "prepare"
    } else if hinted(&["flip"]) {
        "flip"
    } else if hinted(&["modal", "mdfc"]) {
        "modal_dfc"
    } else if hinted(&["split", "aftermath"])
        || is_half(front) && is_half(back) && !hinted(&["transform", "dfc", "double"])
    {
        "split"
    } else if !back.mana_cost.is_empty() || has_type(back, "land") && !turns_over && !has_type(front, "battle") {
        // Files link modal cards as they do transforming ones, but only a modal back can be cast or played.
        "modal_dfc"
    } else {
        "transform"
    }
}

/// The halves of a card that a file gives as one face: texts parted by a line of `---` or `//`, the rest by ` // `.
pub(crate) fn halves(whole: Face) -> Vec<Face> {
    let names: Vec<_> = whole.name.split(" // ").collect();
    let lines: Vec<_> = whole.oracle_text.lines().collect();
    let texts: Vec<_> = lines.split(|line| matches!(line.trim(), "---" | "//")).map(|text| text.join("\n")).collect();
    let is_joined = texts.len() == names.len() || texts.len() == 1 && whole.oracle_text.is_empty();
    if names.len() < 2 || !is_joined {
        return vec![whole];
    }
    let half = |(index, name): (usize, &&str)| {
        // A value that is not parted is the same on both halves, or belongs to the only one that can have it.
        let part = |value: &str| value.split("//").nth(index).unwrap_or(value).trim().to_owned();
        let mut face = Face {
            name: name.trim().to_owned(),
            mana_cost: part(&whole.mana_cost),
            type_line: part(&whole.type_line),
            oracle_text: texts.get(index).map_or("", |text| text.trim()).to_owned(),
            ..Face::default()
        };
        if !has_any_type(&face, &["instant", "sorcery"]) {
            let part = |value: &Option<String>| filled(&part(value.as_deref()?));
            (face.power, face.toughness) = (part(&whole.power), part(&whole.toughness));
            (face.loyalty, face.defense) = (part(&whole.loyalty), part(&whole.defense));
        }
        face
    };
    let mut faces: Vec<_> = names.iter().enumerate().map(half).collect();
    if let [first, second] = faces.as_mut_slice() {
        put_inset_last(first, second);
        // The one cost of a land with an Adventure is the Adventure's.
        if has_type(first, "land") && !whole.mana_cost.contains("//") {
            first.mana_cost.clear();
        }
    }
    faces
}

/// Cockatrice puts an Adventure's text and types first but its name last, unless the texts show otherwise.
fn put_inset_last(first: &mut Face, second: &mut Face) {
    if !is_inset(first) || is_inset(second) {
        return;
    }
    let names_itself = |face: &Face| face.oracle_text.contains(&face.name);
    if !names_itself(first) && !names_itself(second) {
        std::mem::swap(&mut first.name, &mut second.name);
    }
    std::mem::swap(first, second);
}

/// Numbers the chapters of a Saga that a file gives one to a line, without their numerals.
pub(crate) fn number_chapters(face: &mut Face) {
    const NUMERALS: [&str; 6] = ["I", "II", "III", "IV", "V", "VI"];
    let is_chapter = |line: &&str| !line.trim().is_empty() && !line.starts_with('(');
    let has_numeral =
        |line: &str| line.split([' ', ',', ':', '.', '-', '—']).next().is_some_and(|it| NUMERALS.contains(&it));
    let chapters: Vec<_> = face.oracle_text.lines().filter(is_chapter).collect();
    if has_type(face, "saga")
        && (2..=NUMERALS.len()).contains(&chapters.len())
        && !chapters.iter().any(|it| has_numeral(it))
    {
        let numbered = NUMERALS.iter().zip(chapters).map(|(numeral, text)| format!("{numeral} — {text}"));
        face.oracle_text = numbered.collect::<Vec<_>>().join("\n");
    }
}
