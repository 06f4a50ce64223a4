//! Scryfall's arrays, lists and JSON Lines, and MTGJSON's sets, `AllPrintings` and `AtomicCards`, all streamed.

use std::{fmt, io::BufRead};

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{Sink, entry::Assembler};
use crate::{
    Problem,
    input::{self, Position, Stream},
};

/// Whether a line is one whole card.
pub(super) fn is_card(line: &str) -> bool {
    let object = serde_json::from_str::<serde_json::Map<_, _>>(line);
    object.is_ok_and(|object| object.contains_key("name") && !object.contains_key("cards"))
}

pub(crate) fn read_lines(mut stream: Stream<'_>, sink: &mut Sink<'_>) -> Result<(), Problem> {
    let mut assembler = Assembler::default();
    let mut bytes = Vec::new();
    loop {
        let line = stream.position.line();
        bytes.clear();
        if stream.read_until(b'\n', &mut bytes).map_err(|error| sink.problem(line, error))? == 0 {
            return assembler.flush(sink);
        }
        match str::from_utf8(bytes.trim_ascii()) {
            Ok("") => continue,
            Ok(text) => entry(text, line, &mut assembler, sink)?,
            Err(_) => sink.malformed(sink.problem(line, "the text is not UTF-8").with_help(input::SAVE_AS_UTF8))?,
        }
        stream.position.passed_card();
    }
}

fn entry(text: &str, line: usize, assembler: &mut Assembler, sink: &mut Sink<'_>) -> Result<(), Problem> {
    // serde would also read a struct from a list of its fields.
    if !text.starts_with('{') {
        return sink.malformed(sink.problem(line, "expected a card, which is a JSON object"));
    }
    match serde_json::from_str(text) {
        Ok(entry) => assembler.add(entry, Some(line), sink),
        Err(error) => {
            let whole = serde_json::from_str::<serde_json::Value>(text).unwrap_or_default();
            let card = whole["name"].as_str().map_or("a card".to_owned(), |name| format!("\"{name}\""));
            let message = format!("{card} is malformed: {}", without_place(&error));
            sink.malformed(sink.problem(line + error.line().saturating_sub(1), message))
        }
    }
}

fn without_place(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message).to_owned()
}

/// Reads one JSON document, or several in a row, as the pages of a search are when they are saved to one file.
pub(crate) fn read_documents(mut stream: Stream<'_>, sink: &mut Sink<'_>) -> Result<(), Problem> {
    let position = stream.position.clone();
    let mut walk = Walk { sink, position: &position, assembler: Assembler::default(), lists: 0, stopped_by: None };
    while skip_space(&mut stream).map_err(|error| walk.sink.problem(position.line(), error))? {
        let mut json = serde_json::Deserializer::from_reader(&mut stream);
        if let Err(error) = (Node { walk: &mut walk, place: Place::Top }).deserialize(&mut json) {
            let what = if error.is_io() { "" } else { "bad JSON: " };
            let problem = walk.sink.problem(position.line(), format!("{what}{}", without_place(&error)));
            return Err(walk.stopped_by.unwrap_or(problem));
        }
    }
    walk.assembler.flush(walk.sink)
}

/// Whether anything follows.
fn skip_space(stream: &mut Stream<'_>) -> std::io::Result<bool> {
    loop {
        let buffer = stream.fill_buf()?;
        match buffer.len() - buffer.trim_ascii_start().len() {
            0 => return Ok(!buffer.is_empty()),
            space => stream.consume(space),
        }
    }
}

struct Walk<'a, 'b> {
    sink: &'a mut Sink<'b>,
    position: &'a Position,
    assembler: Assembler,
    /// How many lists of cards were met.
    lists: usize,
    /// Our own reason to stop, which serde's errors can't carry.
    stopped_by: Option<Problem>,
}

impl Walk<'_, '_> {
    fn entry<E: de::Error>(&mut self, text: &str, line: usize) -> Result<(), E> {
        self.position.passed_card();
        let result = entry(text, line, &mut self.assembler, self.sink);
        self.carry(result)
    }

    fn carry<E: de::Error>(&mut self, result: Result<(), Problem>) -> Result<(), E> {
        self.stopped_by = result.err();
        self.stopped_by.as_ref().map_or(Ok(()), |problem| Err(E::custom(problem)))
    }
}

/// Where a value stands in its document. Wherever an array is walked, it is a list of cards.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Top,
    /// The value of `data`: a list, a set, or a map from set codes to sets or from names to faces.
    Data,
    /// A value of such a map.
    Member,
    Tokens,
}

struct Node<'a, 'b, 'c> {
    walk: &'a mut Walk<'b, 'c>,
    place: Place,
}

impl<'de> DeserializeSeed<'de> for Node<'_, '_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

/// The fields of MTGJSON's sets that hold lists, but not of cards.
const OTHER_LISTS: [&str; 4] = ["sealedProduct", "decks", "languages", "booster"];

impl Node<'_, '_, '_> {
    fn scalar<E: de::Error>(self) -> Result<(), E> {
        if self.place == Place::Top { Err(E::custom("expected a list of cards")) } else { Ok(()) }
    }
}

impl<'de> Visitor<'de> for Node<'_, '_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("cards from Scryfall or MTGJSON")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let Self { walk, place } = self;
        walk.lists += 1;
        while let Some(raw) = entries.next_element::<Box<RawValue>>()? {
            if place == Place::Tokens {
                walk.position.passed_card();
                walk.sink.leave_out();
            } else {
                walk.entry(raw.get(), walk.position.line().saturating_sub(input::line_ends(raw.get().as_bytes())))?;
            }
        }
        let result = walk.assembler.flush(walk.sink);
        walk.carry(result)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        let Self { walk, place } = self;
        let (line, lists) = (walk.position.line(), walk.lists);
        let mut rest = serde_json::Map::new();
        while let Some(key) = fields.next_key::<String>()? {
            let inner = match (place, key.as_str()) {
                (Place::Top, "data") => Place::Data,
                (_, "cards") => Place::Member,
                (_, "tokens") => Place::Tokens,
                (Place::Data, key) if !OTHER_LISTS.contains(&key) => Place::Member,
                (Place::Top, _) => {
                    rest.insert(key, fields.next_value()?);
                    continue;
                }
                _ => {
                    fields.next_value::<IgnoredAny>()?;
                    continue;
                }
            };
            fields.next_value_seed(Node { walk, place: inner })?;
        }
        if rest.get("has_more") == Some(&true.into()) {
            let warning = walk.sink.problem(None, "this is one page of a longer list; the rest is at its `next_page`");
            walk.sink.set().warnings.push(warning);
        }
        if place == Place::Top && walk.lists == lists {
            // An object with no list in it is a single card.
            walk.entry(&serde_json::Value::Object(rest).to_string(), line)?;
        }
        Ok(())
    }

    fn visit_str<E: de::Error>(self, _: &str) -> Result<(), E> {
        self.scalar()
    }

    super::visit_scalars!(Self::scalar);
}
