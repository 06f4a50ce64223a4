//! The cards that were read, with reprints merged.

use std::hash::{BuildHasher, Hash};

use cardc_ir::printed::{Card, Origin};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{Problem, limits};

/// Cards in the order of their files, and everything that the readers had to say.
#[derive(Debug, Default)]
pub struct Set {
    cards: Vec<Packed>,
    /// The entries that are not cards: tokens, emblems, art cards and empty slots.
    pub left_out: usize,
    /// One for each entry that could not be read.
    pub malformed: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// The keywords that the files themselves describe.
    pub keywords: Vec<SetKeyword>,
}

/// A keyword block of a Magic Set Editor file.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SetKeyword {
    /// How it is written, with holes as in a keyword file: `Counterfall [N]`.
    pub pattern: String,
    /// With the same holes. It may be empty.
    pub reminder: String,
    /// The editor's word for its kind: `pseudo` is an ability word, and `action` a keyword action.
    pub mode: String,
}

/// A card in one allocation, which takes a third of the memory of its dozen strings.
#[derive(Debug)]
struct Packed {
    bytes: Box<[u8]>,
    origin: Option<Origin>,
}

impl Packed {
    // Neither direction can fail: a card is only strings and lists, and nothing else writes these bytes.
    fn new(card: Card) -> Self {
        let bytes = postcard::to_extend(&card, Vec::with_capacity(1024)).unwrap_or_default();
        Self { bytes: bytes.as_slice().into(), origin: card.origin }
    }

    fn card(&self) -> Card {
        Card { origin: self.origin.clone(), ..postcard::from_bytes(&self.bytes).unwrap_or_default() }
    }
}

impl Set {
    pub fn len(&self) -> usize {
        self.cards.len()
    }

    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }

    pub fn card(&self, index: usize) -> Option<Card> {
        self.cards.get(index).map(Packed::card)
    }

    pub fn cards(&self) -> impl ExactSizeIterator<Item = Card> + '_ {
        self.cards.iter().map(Packed::card)
    }
}

/// What, besides being equal, makes two entries of one name the same card.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Identity<'a> {
    /// Nothing.
    Text,
    /// Standing in one file, whose format lists a name once for each printing.
    Name,
    /// Scryfall's `oracle_id`.
    OracleId(&'a str),
    /// Not even that: every entry is a slot of its own in a designer's set.
    Slot,
}

/// A [`Set`] that is still being read. Its indexes are keyed by hashes, and a hit is checked against the card.
#[derive(Debug, Default)]
pub(crate) struct Merger {
    pub set: Set,
    by_name: FxHashMap<u64, usize>,
    by_text: FxHashMap<u64, usize>,
    by_identity: FxHashMap<u64, usize>,
    bytes: usize,
    repeated_names: usize,
}

fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

impl Merger {
    pub fn add(&mut self, mut card: Card, origin: Origin, identity: Identity<'_>) -> Result<(), Problem> {
        let by_text = hash((&card.name, &card.faces));
        let by_identity = match identity {
            Identity::Name => Some(hash((&card.name, &origin.file))),
            Identity::OracleId(id) => Some(hash((&card.name, id, &origin.file))),
            Identity::Text | Identity::Slot => None,
        };
        let warning = |message| Problem { origin: origin.clone(), message, help: None };

        let equal = self.find(self.by_text.get(&by_text), &card).filter(|(_, earlier)| earlier.faces == card.faces);
        let repeated = equal.is_some();
        let in_another_slot = |earlier: &Card| {
            matches!(identity, Identity::Slot) && earlier.origin.as_ref().is_some_and(|it| it.file == origin.file)
        };
        if let Some((index, earlier)) = equal.filter(|(_, earlier)| !in_another_slot(earlier)) {
            self.reprint(index, earlier, card);
            return Ok(());
        }
        if let Some((index, earlier)) = self.find(by_identity.and_then(|key| self.by_identity.get(&key)), &card) {
            // Later printings with this text are then merged without another warning.
            if self.by_text.insert(by_text, index).is_none() {
                let (name, first) = (&card.name, place(&earlier));
                self.warn(warning(format!("this \"{name}\" differs from the one at {first}, which is kept")));
            }
            self.reprint(index, earlier, card);
            return Ok(());
        }
        let is_named = card.name.chars().any(char::is_alphanumeric);
        if let Some((_, earlier)) =
            self.find(self.by_name.get(&hash(&card.name)), &card).filter(|_| is_named && !repeated)
        {
            let (name, first) = (&card.name, place(&earlier));
            self.warn(warning(format!("a different card at {first} is also named \"{name}\"; both are kept")));
        }

        let index = self.set.cards.len();
        self.by_name.entry(hash(&card.name)).or_insert(index);
        self.by_text.entry(by_text).or_insert(index);
        self.by_identity.extend(by_identity.map(|key| (key, index)));
        card.origin = Some(origin.clone());
        let packed = Packed::new(card);
        self.bytes += packed.bytes.len();
        self.set.cards.push(packed);
        if index >= limits::CARDS || self.bytes > limits::CARD_BYTES {
            let (cards, size) = (limits::CARDS, limits::CARD_BYTES >> 20);
            return Err(warning(format!("past the limit of {cards} distinct cards, or of {size} MiB for them all")));
        }
        Ok(())
    }

    /// A huge file in which every name is repeated would take more memory for its warnings than it can spare.
    fn warn(&mut self, mut warning: Problem) {
        if self.repeated_names == limits::NAME_WARNINGS {
            "more names are repeated from here on, and get no warning".clone_into(&mut warning.message);
        }
        if self.repeated_names <= limits::NAME_WARNINGS {
            self.set.warnings.push(warning);
        }
        self.repeated_names += 1;
    }

    fn find(&self, index: Option<&usize>, card: &Card) -> Option<(usize, Card)> {
        let &index = index?;
        self.set.card(index).filter(|earlier| earlier.name == card.name).map(|earlier| (index, earlier))
    }

    fn reprint(&mut self, index: usize, mut earlier: Card, later: Card) {
        /// More than there are sets; it keeps the work for each reprint bounded.
        const MOST_TAGS: usize = 2_000;
        for (known, more) in [(&mut earlier.sets, later.sets), (&mut earlier.legal_in, later.legal_in)] {
            for tag in more {
                if known.len() < MOST_TAGS && !known.contains(&tag) {
                    known.push(tag);
                }
            }
        }
        self.set.cards[index] = Packed::new(earlier);
    }
}

fn place(card: &Card) -> String {
    card.origin.as_ref().map(Origin::to_string).unwrap_or_default()
}
