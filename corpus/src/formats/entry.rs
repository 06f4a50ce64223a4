//! One card as Scryfall, MTGJSON and our YAML write it. They differ only in the names of fields, and in that MTGJSON
//! has an entry for each face.

use std::{borrow::Cow, collections::BTreeMap, fmt};

use cardc_ir::printed::{Card, Face};
use serde::{
    Deserialize,
    de::{self, Deserializer, MapAccess, SeqAccess, Visitor},
};

use super::Sink;
use crate::{Problem, faces, input, set::Identity};

const NOT_CARDS: [&str; 5] = ["token", "double_faced_token", "emblem", "art_series", "front_card"];

#[derive(Debug, Default, Deserialize)]
#[serde(default, expecting = "a card, with `name`, `type_line` and `oracle_text`")]
pub(super) struct Entry {
    name: Option<Scalar>,
    layout: Option<String>,
    #[serde(alias = "manaCost")]
    mana_cost: Option<Scalar>,
    type_line: Option<String>,
    oracle_text: Option<String>,
    power: Option<Scalar>,
    toughness: Option<Scalar>,
    loyalty: Option<Scalar>,
    defense: Option<Scalar>,
    colors: Words,
    #[serde(alias = "colorIndicator")]
    color_indicator: Words,
    card_faces: Option<Vec<Entry>>,
    oracle_id: Option<String>,
    #[serde(alias = "setCode")]
    set: Option<Scalar>,
    legalities: Words,

    // MTGJSON alone.
    #[serde(rename = "faceName")]
    face_name: Option<String>,
    side: Option<String>,
    r#type: Option<String>,
    text: Option<String>,
    printings: Words,
}

impl Entry {
    fn face(&mut self) -> Face {
        let text = |value: &mut Option<Scalar>| faces::filled(&value.take()?.0);
        let name = text(&mut self.name);
        let mut face = Face {
            name: self.face_name.take().or(name).unwrap_or_default(),
            mana_cost: text(&mut self.mana_cost).unwrap_or_default(),
            type_line: self.type_line.take().or(self.r#type.take()).unwrap_or_default(),
            oracle_text: input::unix_lines(self.oracle_text.take().or(self.text.take()).unwrap_or_default()),
            power: text(&mut self.power),
            toughness: text(&mut self.toughness),
            loyalty: text(&mut self.loyalty),
            defense: text(&mut self.defense),
            color_indicator: String::new(),
        };
        face.oracle_text.truncate(face.oracle_text.trim_end().len());
        if !self.color_indicator.0.is_empty() {
            face.color_indicator = faces::color_letters(&self.color_indicator.0.join(" "));
        } else if !self.colors.0.is_empty() && self.layout.as_deref() != Some("flip") {
            faces::infer_indicator(&mut face, &self.colors.0.join(" "));
        }
        face
    }

    fn card(&mut self) -> Result<Card, String> {
        let name = self.name.as_ref().and_then(|name| faces::filled(&name.0));
        let mut card = match self.card_faces.take().filter(|faces| !faces.is_empty()) {
            Some(mut entries) => faces::joined(entries.iter_mut().map(Self::face).collect(), ""),
            None => faces::joined(vec![self.face()], ""),
        };
        if card.faces.iter().any(|face| face.name.is_empty()) {
            return Err(
                name.map_or("a card has no `name`".into(), |name| format!("a face of \"{name}\" has no `name`"))
            );
        }
        card.name = name.unwrap_or(card.name);
        card.layout = self.layout.take().map_or(card.layout, |layout| layout.trim().to_lowercase());
        card.sets = std::mem::take(&mut self.printings.0);
        card.sets.extend(self.set.take().map(|set| set.0).filter(|set| !card.sets.contains(set)));
        card.sets.iter_mut().for_each(|set| set.make_ascii_lowercase());
        card.legal_in = std::mem::take(&mut self.legalities.0);
        Ok(card)
    }
}

/// Turns entries into cards, and holds MTGJSON's faces until all of a card's have come.
#[derive(Default)]
pub(super) struct Assembler {
    waiting: BTreeMap<String, Sides>,
}

struct Sides {
    card: Card,
    line: Option<usize>,
    faces: BTreeMap<String, Face>,
}

impl Assembler {
    pub fn add(&mut self, mut entry: Entry, line: Option<usize>, sink: &mut Sink<'_>) -> Result<(), Problem> {
        if entry.layout.as_deref().is_some_and(|layout| NOT_CARDS.contains(&layout)) {
            sink.leave_out();
            return Ok(());
        }
        let is_mtgjson = entry.r#type.is_some() && (entry.layout.is_some() || !entry.printings.0.is_empty());
        let side = entry.side.take().filter(|_| entry.face_name.is_some());
        let mut card = match entry.card() {
            Ok(card) => card,
            Err(message) => return sink.malformed(sink.problem(line, message)),
        };
        if card.faces.first().is_some_and(faces::is_token) {
            sink.leave_out();
            return Ok(());
        }
        match side {
            // The parts of a meld are cards of their own, though MTGJSON names them as if they were faces.
            Some(_) if card.layout == "meld" => {
                card.name = card.faces.first().map(|face| face.name.clone()).unwrap_or(card.name);
                sink.card(card, line, Identity::Name)
            }
            Some(side) => {
                let face = card.faces.pop().unwrap_or_default();
                let sides = self.waiting.entry(card.name.clone());
                sides.or_insert(Sides { card, line, faces: BTreeMap::new() }).faces.entry(side).or_insert(face);
                Ok(())
            }
            None if is_mtgjson => sink.card(plain(card), line, Identity::Name),
            None => sink.card(plain(card), line, entry.oracle_id.as_deref().map_or(Identity::Text, Identity::OracleId)),
        }
    }

    /// Ends a list of entries, and with it every card whose faces were waiting.
    pub fn flush(&mut self, sink: &mut Sink<'_>) -> Result<(), Problem> {
        for Sides { card, line, faces } in std::mem::take(&mut self.waiting).into_values() {
            let card = plain(Card { faces: faces.into_values().collect(), ..card });
            if card.faces.len() < card.name.split(" // ").count() {
                sink.malformed(sink.problem(line, format!("a face of \"{}\" is missing", card.name)))?;
            } else {
                sink.card(card, line, Identity::Name)?;
            }
        }
        Ok(())
    }
}

/// The card without what is only a matter of printing.
fn plain(mut card: Card) -> Card {
    match card.layout.as_str() {
        // One card, printed on both sides.
        "reversible_card" => {
            let mut faces: Vec<Face> = Vec::new();
            for face in card.faces.into_iter().take(crate::limits::FACES) {
                if faces.iter().all(|earlier| earlier.name != face.name) {
                    faces.push(face);
                }
            }
            return Card { sets: card.sets, legal_in: card.legal_in, ..faces::joined(faces, "") };
        }
        "aftermath" => card.layout = "split".to_owned(),
        _ => {}
    }
    card
}

/// A string that people also write as a number: `power: 2`.
#[derive(Debug)]
struct Scalar(String);

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ScalarVisitor).map(Self)
    }
}

struct ScalarVisitor;

impl Visitor<'_> for ScalarVisitor {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<String, E> {
        Ok(text.to_owned())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<String, E> {
        Ok(number.to_string())
    }
}

/// A list of words, one word, or the formats that a map of legalities allows.
#[derive(Debug, Default)]
struct Words(Vec<String>);

#[derive(Deserialize)]
struct Word<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(WordsVisitor).map(Self)
    }
}

struct WordsVisitor;

impl<'de> Visitor<'de> for WordsVisitor {
    type Value = Vec<String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of strings")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Vec<String>, E> {
        Ok(Vec::new())
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<Vec<String>, E> {
        Ok(vec![word.to_owned()])
    }

    fn visit_seq<A: SeqAccess<'de>>(self, words: A) -> Result<Vec<String>, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(words))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut legalities: A) -> Result<Vec<String>, A::Error> {
        let mut formats = Vec::new();
        while let Some((Word(format), legality)) = legalities.next_entry::<Word<'_>, Option<Word<'_>>>()? {
            if legality
                .is_some_and(|Word(it)| it.eq_ignore_ascii_case("legal") || it.eq_ignore_ascii_case("restricted"))
            {
                formats.push(format.into_owned());
            }
        }
        Ok(formats)
    }
}
