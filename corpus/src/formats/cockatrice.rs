//! Cockatrice's card database, versions 3 and 4.

use cardc_ir::printed::{Card, Face};
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;

use super::Sink;
use crate::{
    Problem, faces,
    input::{self, Stream},
    limits,
    set::Identity,
};

/// A `<card>`, as the texts of the elements in it. `<prop>` is looked through, so both versions read alike.
#[derive(Default)]
struct Element {
    line: usize,
    fields: Vec<(String, String)>,
    /// The elements that are open, not counting `<prop>`.
    open: Vec<String>,
    fault: Option<String>,
}

/// The field under which a `<related attach="transform">` is kept.
const OTHER_FACE: &str = "other face";

impl Element {
    fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.fields.iter().filter(move |(field, _)| field == name).map(|(_, text)| text.trim())
    }

    fn get<'a>(&'a self, name: &'a str) -> &'a str {
        self.all(name).next().unwrap_or_default()
    }

    fn start(&mut self, tag: &BytesStart<'_>, name: String) {
        if self.open.is_empty() {
            let attach = tag.try_get_attribute("attach").ok().flatten();
            let is_face = name == "related" && attach.is_some_and(|attach| &*attach.value == "transform");
            self.fields.push((if is_face { OTHER_FACE.to_owned() } else { name.clone() }, String::new()));
        }
        self.open.push(name);
    }

    fn end(&mut self, name: &str) {
        if self.open.pop().as_deref() != Some(name) {
            self.fault.get_or_insert_with(|| format!("`</{name}>` closes another element"));
        }
    }

    fn text(&mut self, text: &str) {
        if let Some((_, field)) = self.fields.last_mut().filter(|_| !self.open.is_empty()) {
            field.push_str(text);
        }
    }
}

/// One side of a card, or the whole of a card with one side.
struct Side {
    line: usize,
    card: Card,
    is_back: bool,
    other: String,
}

pub(crate) fn read(stream: Stream<'_>, sink: &mut Sink<'_>) -> Result<(), Problem> {
    let position = stream.position.clone();
    let mut xml = quick_xml::Reader::from_reader(stream);
    let config = xml.config_mut();
    // Ends are matched here, card by card, so that one bad card doesn't take the rest with it.
    (config.check_end_names, config.allow_unmatched_ends) = (false, true);
    (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);

    let (mut buffer, mut linked, mut card) = (Vec::new(), Vec::new(), None::<Element>);
    let (mut has_started, mut has_ended) = (false, false);
    loop {
        buffer.clear();
        let event = xml.read_event_into(&mut buffer);
        let event = event.map_err(|error| {
            let cause = std::error::Error::source(&error).map_or(error.to_string(), ToString::to_string);
            sink.problem(position.line(), format!("bad XML: {cause}"))
        })?;
        let name = match &event {
            Event::Start(tag) => tag.local_name().as_ref().to_owned(),
            Event::End(tag) => tag.local_name().as_ref().to_owned(),
            _ => String::new(),
        };
        match (event, name.as_str(), &mut card) {
            (Event::Start(_), "cockatrice_carddatabase", _) => has_started = true,
            (Event::Start(_), _, _) | (Event::Eof, _, _) if !has_started => {
                return Err(sink
                    .problem(position.line(), "not a Cockatrice card database: expected `<cockatrice_carddatabase>`"));
            }
            (Event::End(_), "cockatrice_carddatabase", _) => has_ended = true,
            (Event::Eof, _, _) if has_ended => return join(linked, sink),
            (Event::Eof, _, _) => return Err(sink.problem(position.line(), "bad XML: the file is cut short")),
            (event @ (Event::Start(_) | Event::End(_)), "card" | "cards", _) => {
                position.passed_card();
                if let Some(element) = card.take() {
                    add(element, &mut linked, sink)?;
                }
                if matches!(event, Event::Start(_)) && name == "card" {
                    card = Some(Element { line: position.line(), ..Element::default() });
                }
            }
            (_, "prop", _) | (_, _, None) => {}
            (Event::Start(tag), _, Some(card)) => card.start(&tag, name),
            (Event::End(_), _, Some(card)) => card.end(&name),
            (Event::Text(text), _, Some(card)) => card.text(&text),
            (Event::CData(text), _, Some(card)) => card.text(&text),
            (Event::GeneralRef(entity), _, Some(card)) => {
                card.text(&html_escape::decode_html_entities(&format!("&{};", &*entity)));
            }
            (Event::Empty(_) | Event::Comment(_) | Event::Decl(_) | Event::PI(_) | Event::DocType(_), _, _) => {}
        }
    }
}

fn add(element: Element, linked: &mut Vec<Side>, sink: &mut Sink<'_>) -> Result<(), Problem> {
    let (line, name) = (element.line, element.get("name"));
    if let Some(fault) = element.fault.clone().or_else(|| Some(format!("`<{}>` is never closed", element.open.last()?)))
    {
        return sink.malformed(sink.problem(line, format!("\"{name}\" is malformed: {fault}")));
    }
    if name.is_empty() {
        return sink.malformed(sink.problem(line, "a card has no `<name>`"));
    }
    let card = card(&element);
    if matches!(element.get("token"), "1" | "true") || card.faces.first().is_some_and(faces::is_token) {
        sink.leave_out();
        return Ok(());
    }
    let other = element.get(OTHER_FACE).to_owned();
    if other.is_empty() || card.faces.len() > 1 {
        return sink.card(card, Some(line), Identity::Name);
    }
    if linked.len() >= limits::CARDS {
        return Err(sink.problem(line, format!("past the limit of {} cards", limits::CARDS)));
    }
    linked.push(Side { line, card, is_back: element.get("side") == "back", other });
    Ok(())
}

fn card(element: &Element) -> Card {
    let mut whole = Face {
        name: element.get("name").to_owned(),
        mana_cost: element.get("manacost").to_owned(),
        type_line: element.get("type").replace(" --- ", " — "),
        oracle_text: rules_text(element.get("text")),
        loyalty: faces::filled(element.get("loyalty")),
        defense: faces::filled(element.get("defense")),
        ..Face::default()
    };
    let sizes: Vec<_> = element.get("pt").split(" // ").collect();
    faces::set_size(&mut whole, sizes.first().copied().unwrap_or_default());
    let mut halves = faces::halves(whole);
    if let [face] = halves.as_mut_slice() {
        faces::infer_indicator(face, &element.all("colors").chain(element.all("color")).collect::<Vec<_>>().join(" "));
    }
    for (index, face) in halves.iter_mut().enumerate() {
        if let Some(size) = sizes.get(index).filter(|_| sizes.len() > 1) {
            faces::set_size(face, size);
        }
        faces::settle_corner(face);
        faces::number_chapters(face);
    }
    let mut card = faces::joined(halves, element.get("layout"));
    if card.faces.len() == 1 && !element.get(OTHER_FACE).is_empty() {
        // Only a hint, until the sides are joined.
        card.layout = element.get("layout").to_owned();
    }
    card.sets = element.all("set").filter(|set| !set.is_empty()).map(str::to_lowercase).collect();
    card.sets.dedup();
    let legal = element.fields.iter().filter(|(_, legality)| matches!(legality.trim(), "legal" | "restricted"));
    card.legal_in = legal.filter_map(|(field, _)| Some(field.strip_prefix("format-")?.to_owned())).collect();
    card
}

/// The text without its styling, and without the last lines, which name the other side.
fn rules_text(text: &str) -> String {
    let text = ["[b]", "[/b]", "[i]", "[/i]"]
        .iter()
        .fold(input::unix_lines(text.to_owned()), |text, tag| text.replace(tag, ""));
    let names_a_side = |note: &str| {
        ["(Back):", "(Front):"].iter().any(|it| note.trim().starts_with(it)) && !note.trim().contains('\n')
    };
    text.rsplit_once("---")
        .filter(|(_, note)| names_a_side(note))
        .map_or(text.as_str(), |(text, _)| text)
        .trim()
        .to_owned()
}

/// Joins each front to the back that it names. A side whose partner is missing stays a card of its own.
fn join(sides: Vec<Side>, sink: &mut Sink<'_>) -> Result<(), Problem> {
    let backs = sides.iter().filter(|side| side.is_back).rev();
    let backs: FxHashMap<&str, &Side> = backs.map(|side| (side.card.name.as_str(), side)).collect();
    let fronts = sides.iter().filter(|side| !side.is_back);
    let fronts: FxHashMap<&str, &Side> = fronts.map(|side| (side.other.as_str(), side)).collect();
    for Side { line, card, is_back, other } in &sides {
        let card = match backs.get(other.as_str()) {
            _ if *is_back && fronts.contains_key(card.name.as_str()) => continue,
            Some(back) if !is_back => {
                let both =
                    faces::joined([card.faces.as_slice(), &back.card.faces].concat(), &format!("dfc {}", card.layout));
                Card { sets: card.sets.clone(), legal_in: card.legal_in.clone(), ..both }
            }
            _ => Card { layout: String::new(), ..card.clone() },
        };
        sink.card(card, Some(*line), Identity::Name)?;
    }
    Ok(())
}
