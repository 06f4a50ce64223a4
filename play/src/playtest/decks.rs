//! Deck lists, and decks drawn from a set.

use cardc_ir::{CardType, Supertype};
use cardc_runtime::Card;
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;

use crate::{ReadError, lands};

/// Above any format's deck, and low enough that a slip of the finger doesn't exhaust the memory.
const MAX_DECK: usize = 1000;
/// Rule 702.124g.
const MAX_COMMANDERS: usize = 2;
const DRAWN_SPELLS: usize = 24;
const DRAWN_LANDS: usize = 16;
/// One game in this many with drawn decks has commanders.
const COMMANDER_GAMES: usize = 8;

#[derive(Debug, Clone, Default)]
pub struct Deck {
    pub library: Vec<Card>,
    pub commanders: Vec<Card>,
    pub companion: Option<Card>,
}

/// A deck list: for each of its lines, a count and a name.
#[derive(Debug, Default)]
pub struct DeckList {
    pub library: Vec<(usize, String)>,
    pub commanders: Vec<String>,
    pub companion: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Main,
    Commanders,
    Companion,
    Ignored,
}

pub enum Decks {
    /// Each game has two new decks of these cards, with lands that pay for anything.
    Drawn(Vec<Card>),
    /// The decks take turns at going first.
    Given(Vec<Deck>),
}

pub(super) enum Dealer {
    Drawn { shuffled: Vec<Card>, land: Card },
    Given(Vec<Deck>),
}

impl Decks {
    pub(super) fn seats(&self) -> usize {
        match self {
            Self::Drawn(_) => 2,
            Self::Given(decks) => decks.len(),
        }
    }

    pub(super) fn cards(&self) -> Vec<&Card> {
        match self {
            Self::Drawn(cards) => cards.iter().collect(),
            Self::Given(decks) => decks
                .iter()
                .flat_map(|deck| deck.library.iter().chain(&deck.commanders).chain(&deck.companion))
                .collect(),
        }
    }

    pub(super) fn dealer(&self, seed: u64) -> Dealer {
        match self {
            Self::Drawn(cards) => {
                let mut shuffled = cards.clone();
                shuffled.shuffle(&mut Pcg64Mcg::seed_from_u64(seed));
                Dealer::Drawn { shuffled, land: lands::prism() }
            }
            Self::Given(decks) => Dealer::Given(decks.clone()),
        }
    }
}

impl Dealer {
    /// For each seat in turn order: the number of its deck, and the cards.
    pub(super) fn deal(&self, game: u64, random: &mut Pcg64Mcg) -> Vec<(usize, Deck)> {
        let game = usize::try_from(game).unwrap_or_default();
        match self {
            Self::Given(decks) => {
                let order = (0..decks.len()).map(|seat| (seat + game % decks.len()) % decks.len());
                order.map(|deck| (deck, decks[deck].clone())).collect()
            }
            Self::Drawn { shuffled, land } => {
                // Half of each deck walks through the set, so that every card has its turn; the rest is company at random.
                let walked = DRAWN_SPELLS / 2;
                let mut deck = |seat: usize| {
                    let start = game.wrapping_mul(2).wrapping_add(seat).wrapping_mul(walked);
                    let places = (0..DRAWN_SPELLS)
                        .map(|n| if n < walked { start.wrapping_add(n) } else { random.random::<u32>() as usize });
                    let spells = places.filter_map(|place| shuffled.get(place.checked_rem(shuffled.len())?));
                    let mut library: Vec<_> = spells.chain(std::iter::repeat_n(land, DRAWN_LANDS)).cloned().collect();
                    let commander =
                        library.iter().position(is_legendary_creature).filter(|_| game % COMMANDER_GAMES == 0);
                    let commanders = commander.map(|place| library.remove(place)).into_iter().collect();
                    (seat, Deck { library, commanders, companion: None })
                };
                vec![deck(0), deck(1)]
            }
        }
    }
}

fn is_legendary_creature(card: &Card) -> bool {
    let types = card.rules().faces.first().map(|front| &front.frame.types);
    types.is_some_and(|types| {
        types.supertypes.contains(&Supertype::Legendary) && types.types.contains(&CardType::Creature)
    })
}

/// Reads a list as Arena and MTGO export it: `4 Card Name` a line, perhaps with `(SET) 123` after it.
///
/// A sideboard follows a heading or, in a list with no headings, a blank line. The commanders and the companion
/// follow a heading, up to the next heading or blank line.
pub fn read_deck(text: &str) -> Result<DeckList, ReadError> {
    let lines = || text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    let blocks = lines()
        .collect::<Vec<_>>()
        .split(|(line, _)| line.is_empty())
        .filter(|block| block.iter().any(|(line, _)| is_entry(line)))
        .count();
    let blank_ends_deck = blocks == 2 && !lines().any(|(line, _)| heading(line).is_some() || is_comment(line));
    let (mut deck, mut section) = (DeckList::default(), Section::Main);
    for (line, number) in lines() {
        let error = |message: String| ReadError { line: Some(number), message };
        if let Some(next) = heading(line) {
            section = next;
        } else if line.is_empty() {
            section = match section {
                Section::Main if blank_ends_deck && !deck.library.is_empty() => Section::Ignored,
                Section::Commanders if !deck.commanders.is_empty() => Section::Main,
                Section::Companion if deck.companion.is_some() => Section::Main,
                _ => section,
            };
        } else if section != Section::Ignored && !is_comment(line) && !line.starts_with("SB:") {
            let entry = entry(line)
                .ok_or_else(|| error(format!("expected a count and a name, as in `4 Mountain`, but found `{line}`")))?;
            deck.add(section, entry).map_err(error)?;
        }
    }
    if deck.library.is_empty() {
        Err(ReadError { line: None, message: "the list has no cards".to_owned() })
    } else {
        Ok(deck)
    }
}

impl DeckList {
    fn add(&mut self, section: Section, (count, name): (usize, String)) -> Result<(), String> {
        if section == Section::Main {
            self.library.push((count, name));
            let size = self.library.iter().fold(0, |size: usize, (count, _)| size.saturating_add(*count));
            return if size > MAX_DECK { Err(format!("a deck holds at most {MAX_DECK} cards")) } else { Ok(()) };
        }
        if section == Section::Companion {
            let is_only = count == 1 && self.companion.replace(name).is_none();
            return is_only.then_some(()).ok_or_else(|| {
                "a deck has one companion; put `Deck` or a blank line before the other cards".to_owned()
            });
        }
        if count != 1 || self.commanders.len() == MAX_COMMANDERS || self.commanders.contains(&name) {
            return Err(
                "a deck has one commander, or two different ones; put `Deck` or a blank line before the other cards"
                    .to_owned(),
            );
        }
        self.commanders.push(name);
        Ok(())
    }
}

fn heading(line: &str) -> Option<Section> {
    match line.trim_matches([':', '/', ' ']).to_lowercase().as_str() {
        "deck" | "main" | "maindeck" | "main deck" => Some(Section::Main),
        "commander" | "commanders" => Some(Section::Commanders),
        "companion" => Some(Section::Companion),
        "about" | "maybeboard" | "sideboard" => Some(Section::Ignored),
        _ => None,
    }
}

fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//")
}

fn is_entry(line: &str) -> bool {
    entry(line).is_some()
}

fn entry(line: &str) -> Option<(usize, String)> {
    let (count, name) = line.split_once(char::is_whitespace)?;
    let is_printing = |rest: &str| {
        rest.split_once(')')
            .is_some_and(|(set, _)| set.len() <= 6 && set.chars().all(|letter| letter.is_ascii_alphanumeric()))
    };
    let name = name.rsplit_once(" (").filter(|(_, rest)| is_printing(rest)).map_or(name, |(name, _)| name);
    // Arena joins the halves of a split card with three slashes, and MTGO with one.
    let halves: Vec<_> = name.split('/').map(str::trim).filter(|half| !half.is_empty()).collect();
    Some((count.trim_end_matches(['x', 'X']).parse().ok()?, halves.join(" // ").replace('’', "'")))
}

#[cfg(test)]
mod tests {
    use super::read_deck;

    fn deck(text: &str) -> Vec<String> {
        read_deck(text).unwrap().library.into_iter().map(|(count, name)| format!("{count} {name}")).collect()
    }

    #[test]
    fn reads_an_arena_export_without_its_sideboard() {
        let text =
            "About\nName Burn\n\nDeck\n4 Ember Tithe (ABC) 12\n2 Ebb /// Flow (ABC) 7\n\nSideboard\n1 Other (ABC) 1\n";
        assert_eq!(deck(text), ["4 Ember Tithe", "2 Ebb // Flow"]);
    }

    #[test]
    fn a_blank_line_starts_the_sideboard_of_an_mtgo_export() {
        assert_eq!(deck("\u{feff}4x Ember Tithe\r\n2 Ebb/Flow\r\n\r\n3 Other\r\n"), ["4 Ember Tithe", "2 Ebb // Flow"]);
    }

    #[test]
    fn blank_lines_between_commented_groups_end_nothing() {
        assert_eq!(deck("# Spells\n4 Ember Tithe\n\n# Lands\n20 Mountain\n"), ["4 Ember Tithe", "20 Mountain"]);
    }

    #[test]
    fn a_heading_or_a_blank_line_ends_the_commanders() {
        for text in ["Commander\n1 Ysolde\nDeck\n9 Forest\n", "// COMMANDER\n1 Ysolde (ABC) 3\n\n9 Forest\n"] {
            assert_eq!(read_deck(text).unwrap().commanders, ["Ysolde"]);
            assert_eq!(deck(text), ["9 Forest"]);
        }
        assert_eq!(read_deck("Commander\n1 Ysolde\n9 Forest\n").unwrap_err().line, Some(3));
    }

    #[test]
    fn a_companion_is_no_part_of_the_library() {
        let text = "Companion\n1 Pell (ABC) 3\n\nDeck\n9 Forest\n\nSideboard\n1 Pell (ABC) 3\n";
        assert_eq!(read_deck(text).unwrap().companion.as_deref(), Some("Pell"));
        assert_eq!(deck(text), ["9 Forest"]);
        assert_eq!(read_deck("Companion\n1 Pell\n1 Forest\n").unwrap_err().line, Some(3));
    }

    #[test]
    fn a_bad_line_and_a_huge_deck_are_refused_with_their_line() {
        assert_eq!(read_deck("4 Ember Tithe\nMountain\n").unwrap_err().line, Some(2));
        assert!(read_deck("99999999999 Mountain").unwrap_err().message.contains("at most"));
        assert!(read_deck("\n").is_err());
    }
}
