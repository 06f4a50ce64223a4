//! The start of a scenario: finding its cards, and putting them in their zones.

use cardc_ir::{Layout, Name, Zone};
use cardc_runtime::{Arrival, Card};

use super::{
    Catalog, Halt, Listing,
    format::{Attempt, Check, Command, Counters, Entry, Holdings, Label, Reply, Script, Seat},
    table::Table,
};
use crate::basic_land;

/// Well above any real zone, and low enough that a slip of the finger doesn't exhaust the memory.
const MAX_COPIES: usize = 1000;
const DEFAULT_LIBRARY: (usize, &str) = (60, "Mountain");

pub fn find(catalog: &dyn Catalog, name: &str) -> Option<Listing> {
    catalog.find(name).or_else(|| basic_land(name).map(Listing::Compiled))
}

pub fn compiled(catalog: &dyn Catalog, name: &str) -> Result<Card, Halt> {
    match find(catalog, name) {
        Some(Listing::Compiled(card)) => Ok(card),
        Some(Listing::Refused) => Err(Halt::Skip(format!("{name} is not compiled"))),
        None => Err(Halt::Skip(format!("{name} is missing"))),
    }
}

pub fn face_named(card: &Card, name: &str) -> Option<usize> {
    card.rules().faces.iter().position(|face| face.frame.name == name)
}

/// "3 Swamp".
fn counted(text: &str) -> Option<(usize, &str)> {
    let (count, name) = text.split_once(' ')?;
    Some((count.parse().ok()?, name.trim_start()))
}

/// Where a card starts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    In(Zone),
    Commander,
    Companion,
    AttractionDeck,
}

/// An entry, with its card found.
struct Stock<'a> {
    seat: Seat,
    start: Start,
    card: Card,
    face: usize,
    count: usize,
    entry: Option<&'a Entry>,
}

fn lists(holdings: &Holdings) -> [(Start, &[Entry]); 8] {
    [
        (Start::Commander, &holdings.commanders),
        (Start::Companion, holdings.companion.as_slice()),
        (Start::AttractionDeck, &holdings.attractions),
        (Start::In(Zone::Hand), &holdings.hand),
        (Start::In(Zone::Graveyard), &holdings.graveyard),
        (Start::In(Zone::Exile), &holdings.exile),
        (Start::In(Zone::Library), holdings.library.as_deref().unwrap_or_default()),
        (Start::In(Zone::Battlefield), &holdings.battlefield),
    ]
}

fn entries(script: &Script) -> impl Iterator<Item = (Seat, Start, &Entry)> {
    let players = script.players.iter().filter_map(|(seat, holdings)| Some((*seat, holdings.as_ref()?)));
    players.flat_map(|(seat, holdings)| {
        lists(holdings)
            .into_iter()
            .flat_map(move |(start, entries)| entries.iter().map(move |entry| (seat, start, entry)))
    })
}

fn stock<'a>(catalog: &dyn Catalog, (seat, start, entry): (Seat, Start, &'a Entry)) -> Result<Stock<'a>, Halt> {
    let (count, name) = match counted(&entry.card) {
        Some((count, name)) if catalog.find(&entry.card).is_none() => (count, name),
        _ => (1, entry.card.as_str()),
    };
    let card = compiled(catalog, name)?;
    let face = face_named(&card, name).unwrap_or_default();
    Ok(Stock { seat, start, card, face, count: count.saturating_mul(entry.count.unwrap_or(1)), entry: Some(entry) })
}

fn named_counters(counters: &Counters) -> Vec<(Name, i32)> {
    counters.iter().map(|(kind, count)| (Name::new(&kind.to_lowercase()), *count)).collect()
}

impl Table<'_> {
    /// Fills the zones. The permanents arrive last, so that they find the other cards in place.
    pub(super) fn set_up(&mut self) -> Result<(), Halt> {
        let (script, catalog) = (self.script, self.answers.catalog);
        let mut stocks = entries(script).map(|entry| stock(catalog, entry)).collect::<Result<Vec<_>, _>>()?;
        check_names(script, catalog, &stocks)?;
        for seat in self.game.players().map(Seat::of).collect::<Vec<_>>() {
            let holdings = script.players.get(&seat).and_then(Option::as_ref);
            if let Some(life) = holdings.and_then(|holdings| holdings.life) {
                self.game.set_life(seat.id(), life);
            }
            for (kind, count) in holdings.map(|holdings| named_counters(&holdings.counters)).unwrap_or_default() {
                self.game.set_player_counters(seat.id(), kind, count);
            }
            if holdings.is_none_or(|holdings| holdings.library.is_none()) {
                let (count, card) = (DEFAULT_LIBRARY.0, compiled(catalog, DEFAULT_LIBRARY.1)?);
                stocks.push(Stock { seat, start: Start::In(Zone::Library), card, face: 0, count, entry: None });
            }
        }
        stocks.sort_by_key(|stock| stock.start == Start::In(Zone::Battlefield));
        stocks.iter().try_for_each(|stock| self.place_stock(stock))
    }

    fn place_stock(&mut self, Stock { seat, start, card, face, count, entry }: &Stock<'_>) -> Result<(), Halt> {
        if *count > MAX_COPIES {
            return Err(Halt::Fail(format!(
                "an entry holds at most {MAX_COPIES} cards, not {count} of {}",
                card.name()
            )));
        }
        let has_back =
            matches!(card.rules().layout, Layout::Transforming | Layout::Modal | Layout::Flip | Layout::Meld);
        if *face > 0 && has_back && matches!(start, Start::In(Zone::Hand | Zone::Library)) {
            let back = entry.map_or("", |entry| &entry.card);
            return Err(Halt::Fail(format!(
                "{back} is a back face: in a hand or a library, list its front, {}",
                card.name()
            )));
        }
        let arrival = entry.map_or_else(Arrival::default, |entry| Arrival {
            face: *face,
            tapped: entry.tapped,
            counters: named_counters(&entry.counters),
            damage: entry.damage,
        });
        if *start != Start::In(Zone::Battlefield) && (arrival.damage != 0 || !arrival.counters.is_empty()) {
            return Err(Halt::Fail(format!(
                "only a permanent starts with counters or damage, and {} is none",
                card.name()
            )));
        }
        let lights = entry.and_then(|entry| entry.lights.clone());
        if (lights.is_some() || *start == Start::AttractionDeck) && !card.is_attraction() {
            return Err(Halt::Fail(format!("{} is no Attraction", card.name())));
        }
        lights.into_iter().for_each(|lights| self.game.set_lights(seat.id(), card.name(), lights));
        for _ in 0..*count {
            match start {
                Start::In(Zone::Battlefield) => {
                    self.drive(|game, answers| game.add_permanent(seat.id(), card, &arrival, answers))?
                }
                Start::In(zone) => _ = self.game.add_card(seat.id(), card, *zone),
                Start::Companion => self.game.add_companion(seat.id(), card),
                Start::AttractionDeck => self.game.add_attraction(seat.id(), card),
                Start::Commander if self.game.add_commander(seat.id(), card) => {}
                Start::Commander => {
                    return Err(Halt::Fail(format!("{} is listed twice as {seat}'s commander", card.name())));
                }
            }
        }
        Ok(())
    }
}

/// A name in a step is a player's, a token's or a card's. A card that can't be played skips the scenario, which would
/// otherwise pass by finding none of it.
fn check_names(script: &Script, catalog: &dyn Catalog, stocks: &[Stock<'_>]) -> Result<(), Halt> {
    for Label { name, .. } in labels(script) {
        let is_no_card = name.is_empty() || name == "none" || name.ends_with(" Token") || Seat::named(name).is_some();
        if !is_no_card && let Err(halt) = compiled(catalog, name) {
            let quoted = format!("{name:?}");
            let names_a_token = stocks.iter().any(|stock| format!("{:?}", stock.card.rules()).contains(&quoted));
            if !names_a_token {
                return Err(halt);
            }
        }
    }
    Ok(())
}

fn labels(script: &Script) -> Vec<&Label> {
    fn of_attempt(attempt: &Attempt) -> &Label {
        let (Attempt::Cast { card, .. } | Attempt::Play(card) | Attempt::Activate { source: card, .. }) = attempt;
        card
    }

    let mut labels = Vec::new();
    for step in &script.script {
        match &step.command {
            Command::Act(attempt, announcement) => {
                labels.push(of_attempt(attempt));
                labels.extend(announcement.targets.iter().flatten());
            }
            Command::Attack(pairings) | Command::Block(pairings) => {
                labels.extend(
                    pairings.iter().flat_map(|pairing| [Some(&pairing.card), pairing.against.as_ref()]).flatten(),
                );
            }
            Command::Expect(expectations) => {
                labels.extend(expectations.iter().flat_map(|expectation| &expectation.0).filter_map(
                    |check| match check {
                        Check::Census(census) => census.card.as_ref(),
                        Check::Permanent(card, _) => Some(card),
                        Check::Ability { attempt, .. } => Some(of_attempt(attempt)),
                        Check::Life(..) | Check::PlayerCounters(..) | Check::Winner(_) => None,
                    },
                ));
            }
            Command::At(_) | Command::Resolve(_) | Command::Choose(_) => {}
        }
    }
    labels
}

pub fn all_names(script: &Script) -> Vec<String> {
    let listed = entries(script)
        .flat_map(|(_, _, entry)| [Some(entry.card.as_str()), counted(&entry.card).map(|(_, name)| name)]);
    let replies = script.script.iter().flat_map(|step| match &step.command {
        Command::Choose(replies) => replies.as_slice(),
        _ => &[],
    });
    let answered = replies.filter_map(|reply| if let Reply::Name(label) = reply { Some(label) } else { None });
    let in_steps = labels(script).into_iter().chain(answered).map(|label| label.name.as_str());
    let mut names: Vec<_> = listed.flatten().chain(in_steps).chain([DEFAULT_LIBRARY.1]).map(str::to_owned).collect();
    names.sort();
    names.dedup();
    names
}
