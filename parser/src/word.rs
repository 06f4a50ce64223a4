//! Words as integers, and the fixed phrases that productions are made of.

use crate::lexer::Token;

/// A word or a mark in lower case, packed into an integer so that a match is one comparison and needs no table.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Word(u64);

impl Word {
    pub const NONE: Self = Self(0);

    pub const fn new(text: &str) -> Self {
        let (mut word, mut at) = (Self::NONE, 0);
        while at < text.len() {
            word = word.push(text.as_bytes()[at]);
            at += 1;
        }
        word
    }

    /// Eight bytes are kept exactly. Earlier ones are mixed into all but the last byte, as a checksum would be, which
    /// leaves two long words a chance of 1 in 2^56 to be taken for each other.
    pub const fn push(self, byte: u8) -> Self {
        Self((self.0 ^ (self.0 >> 56).wrapping_mul(MIX)) << 8 | byte.to_ascii_lowercase() as u64)
    }

    pub const fn last_byte(self) -> u8 {
        self.0 as u8
    }

    /// One of 64 bits, so that a set of words can be tested for at once. A hit must still be confirmed.
    pub const fn bit(self) -> u64 {
        1 << ((self.0 ^ self.0 >> 29).wrapping_mul(MIX) >> 58)
    }
}

const MIX: u64 = 0x9E37_79B9_7F4A_7C15;

/// One way to fill one place of a phrase.
#[derive(Debug, Clone, Copy)]
pub struct Slot {
    pub word: Word,
    /// It is a verb's base form, and any form of that verb will do.
    pub any_form: bool,
    /// The next slot is another way to fill the same place.
    pub or_next: bool,
    /// The place may stay empty. Set on its last slot.
    pub optional: bool,
}

/// Words in a row, in this notation: `card(s)` is either form, `a|the` either word, `the?` may be absent, and `@draw`
/// is any form of the verb. Marks stand apart, as the lexer cuts them: `owner 's hand , then`.
#[derive(Debug, Clone, Copy)]
pub struct Phrase {
    /// The bits of the words that it can start with.
    pub openers: u64,
    pub notation: &'static str,
    pub slots: &'static [Slot],
}

/// Where a phrase stopped fitting: at which token, and at which of its own places.
pub struct Miss {
    pub at: usize,
    pub place: usize,
}

impl Phrase {
    /// How many of the tokens it takes.
    pub fn fit(&self, tokens: &[Token]) -> Result<usize, Miss> {
        let (mut at, mut place, mut filled) = (0, 0, false);
        for slot in self.slots {
            filled |=
                tokens.get(at).is_some_and(|token| slot.word == if slot.any_form { token.lemma } else { token.word });
            if slot.or_next {
                continue;
            }
            if !filled && !slot.optional {
                return Err(Miss { at, place });
            }
            (at, place, filled) = (at + usize::from(filled), place + 1, false);
        }
        Ok(at)
    }
}

/// Compiles a [`Phrase`] from its notation, at compile time.
macro_rules! phrase {
    ($notation:literal) => {{
        const SLOTS: [$crate::word::Slot; $crate::word::slot_count($notation)] = $crate::word::slots($notation);
        &$crate::word::Phrase { openers: const { $crate::word::openers(&SLOTS) }, notation: $notation, slots: &SLOTS }
    }};
}
pub(crate) use phrase;

pub const fn openers(slots: &[Slot]) -> u64 {
    let (mut bits, mut at) = (0, 0);
    while at < slots.len() {
        bits |= slots[at].word.bit();
        if !slots[at].or_next && !slots[at].optional {
            return bits;
        }
        at += 1;
    }
    // Every place may stay empty.
    u64::MAX
}

pub const fn slot_count(notation: &str) -> usize {
    let (mut count, mut at) = (1, 0);
    while at < notation.len() {
        count += matches!(notation.as_bytes()[at], b' ' | b'|' | b'(') as usize;
        at += 1;
    }
    count
}

pub const fn slots<const COUNT: usize>(notation: &str) -> [Slot; COUNT] {
    let mut slots = [Slot { word: Word::NONE, any_form: false, or_next: false, optional: false }; COUNT];
    let (mut index, mut at) = (0, 0);
    while at < notation.len() {
        match notation.as_bytes()[at] {
            b' ' => index += 1,
            separator @ (b'|' | b'(') => {
                if separator == b'(' {
                    slots[index + 1].word = slots[index].word;
                }
                slots[index].or_next = true;
                index += 1;
            }
            b')' => {}
            b'?' => slots[index].optional = true,
            b'@' => slots[index].any_form = true,
            byte => slots[index].word = slots[index].word.push(byte),
        }
        at += 1;
    }
    slots
}
