//! What productions run over: a slice of tokens, and the context of the face that they are from.

use std::{
    cell::{Cell, RefCell},
    iter::Enumerate,
    slice::Iter,
};

use cardc_ir::{CardType, Frame, Reference, Source};
use nom::{IResult, Needed, error::ErrorKind};

use crate::{
    deferred::Deferred,
    lexer::{Kind, Token},
    lexicon::{Lexicon, Tense},
    word::{Phrase, Word},
};

/// How deep phrases may nest. The deepest printed card needs about a third of it.
pub const MAX_NESTING: u8 = 32;
/// How many nested phrases may be tried for each token, which keeps the time linear whatever the backtracking.
const FUEL_PER_TOKEN: u32 = 200;

const UNWATCHED: u32 = u32::MAX;
/// The offset of the end of the input.
const END: u32 = UNWATCHED - 1;

pub type Parsed<'a, T> = IResult<Input<'a>, T, NoMatch>;

/// A production doesn't fit. It carries nothing: the context knows how far parsing got.
#[derive(Debug)]
pub struct NoMatch;

pub fn no_match<'a, T>() -> Parsed<'a, T> {
    Err(nom::Err::Error(NoMatch))
}

#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub tokens: &'a [Token],
    pub context: &'a Context<'a>,
}

pub struct Context<'a> {
    pub text: &'a str,
    pub lexicon: &'a Lexicon,
    pub frame: &'a Frame,
    pub face: usize,
    /// The ways in which the text may name its own card in full.
    pub names: Vec<Vec<Word>>,
    /// Where the text is a definition, whose holes are words, the number of sources that earlier ones have.
    pub definition: Option<usize>,
    /// Inside quotes, where the card's name means the granter of the ability.
    pub quoted: Cell<bool>,
    pub enchants_player: Cell<bool>,
    /// Inside "as this enters", where "it enters tapped" amends the event.
    pub replacing: Cell<bool>,
    pub deferred: RefCell<Vec<(Deferred, std::ops::Range<usize>)>>,
    pub sources: RefCell<Vec<Source>>,
    pub kickers: RefCell<Vec<Vec<cardc_ir::ManaSymbol>>>,
    pub anchor_words: RefCell<Vec<cardc_ir::Name>>,
    /// Words that were accepted on trust, and want a warning.
    pub doubts: RefCell<Vec<(Doubt, std::ops::Range<usize>)>>,
    /// Present only in the second pass over an ability that failed.
    pub frontier: RefCell<Option<Frontier>>,
    /// Failures from this offset on are noted: nowhere, but in the second pass.
    watched: Cell<u32>,
    /// Where the last word of the furthest phrase that fitted starts. The frontier can't be before it.
    reached: Cell<u32>,
    construction: Cell<(&'static str, u32)>,
    depth: Cell<u8>,
    fuel: Cell<u32>,
    pub exhausted: Cell<bool>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    Label,
    CounterKind,
}

#[derive(Debug, Clone, Copy)]
pub enum Expected {
    /// "a number"
    Kind(&'static str),
    /// One place of a phrase.
    Place(&'static Phrase, usize),
}

/// The furthest place at which a word was refused.
#[derive(Debug, Default)]
pub struct Frontier {
    pub offset: u32,
    pub expected: Vec<Expected>,
    /// What was being read there, and where that began.
    pub construction: (&'static str, u32),
}

impl<'a> Context<'a> {
    pub fn new(text: &'a str, lexicon: &'a Lexicon, frame: &'a Frame, names: Vec<Vec<Word>>) -> Self {
        Self {
            text,
            lexicon,
            frame,
            face: 0,
            names,
            definition: None,
            quoted: Cell::default(),
            replacing: Cell::default(),
            enchants_player: Cell::default(),
            deferred: RefCell::default(),
            sources: RefCell::default(),
            kickers: RefCell::default(),
            anchor_words: RefCell::default(),
            doubts: RefCell::default(),
            frontier: RefCell::default(),
            watched: Cell::new(UNWATCHED),
            reached: Cell::default(),
            construction: Cell::new(("ability", 0)),
            depth: Cell::default(),
            fuel: Cell::default(),
            exhausted: Cell::default(),
        }
    }

    pub fn is_spell(&self) -> bool {
        self.frame.types.types.iter().any(|kind| matches!(kind, CardType::Instant | CardType::Sorcery))
    }

    /// The text speaks of a soulbond pair (702.95b).
    pub fn is_paired(&self) -> bool {
        self.text.contains("is paired with another creature, ")
    }

    /// The input for a first attempt at these tokens.
    pub fn attempt(&'a self, tokens: &'a [Token]) -> Input<'a> {
        self.reached.set(0);
        self.input(tokens)
    }

    /// The input for another.
    pub fn input(&'a self, tokens: &'a [Token]) -> Input<'a> {
        self.fuel.set((tokens.len() as u32).saturating_mul(FUEL_PER_TOKEN));
        self.exhausted.set(false);
        Input { tokens, context: self }
    }

    /// Runs a production again, to learn where it fails. The first pass never pays for that.
    pub fn trace<T>(&self, tokens: &[Token], production: impl for<'i> FnOnce(Input<'i>) -> Parsed<'i, T>) -> Frontier {
        let reached = self.reached.replace(0);
        // No phrase is ruled out by its bits where failures are noted.
        let opened = |token: &Token| if token.start < reached { *token } else { Token { bits: u64::MAX, ..*token } };
        let tokens: Vec<_> = tokens.iter().map(opened).collect();
        let input = self.input(&tokens);
        self.construction.set(("ability", input.offset()));
        let start = Frontier { offset: input.offset(), expected: Vec::new(), construction: self.construction.get() };
        self.frontier.replace(Some(start));
        self.watched.set(reached.max(input.offset()));
        drop(production(input));
        self.watched.set(UNWATCHED);
        self.frontier.take().unwrap_or_default()
    }
}

impl<'a> Input<'a> {
    pub fn skip(self, count: usize) -> Self {
        Self { tokens: self.tokens.get(count..).unwrap_or_default(), ..self }
    }

    pub fn first(self) -> Option<&'a Token> {
        self.tokens.first()
    }

    /// The [bits](Word::bit) of the next word. At the end, every phrase is tried, so as to be noted.
    pub fn bits(self) -> u64 {
        self.first().map_or(u64::MAX, |token| token.bits)
    }

    pub fn kind(self) -> Kind {
        self.first().map_or(Kind::Newline, |token| token.kind)
    }

    pub fn tense(self) -> Tense {
        self.first().map_or(Tense::None, |token| token.tense)
    }

    pub fn offset(self) -> u32 {
        self.first().map_or(END, |token| token.start)
    }

    /// The tokens from here to a later input.
    pub fn up_to(self, rest: Self) -> &'a [Token] {
        &self.tokens[..self.tokens.len().saturating_sub(rest.tokens.len())]
    }

    pub fn bytes_up_to(self, rest: Self) -> std::ops::Range<usize> {
        bytes_of(self.up_to(rest))
    }

    /// What follows the phrase, if it comes next.
    #[inline]
    pub fn after(self, phrase: &'static Phrase) -> Option<Self> {
        // Most attempts end at the first word.
        if self.bits() & phrase.openers == 0 { None } else { self.match_slots(phrase) }
    }

    /// Whether the phrase comes next. Merely looking is no attempt to read it, and leaves the frontier alone.
    #[inline]
    pub fn sees(self, phrase: &'static Phrase) -> bool {
        self.bits() & phrase.openers != 0 && phrase.fit(self.tokens).is_ok()
    }

    /// Whether the phrase comes anywhere in the rest of the line. It spares a production whose telling word is its last.
    /// The second pass spares nothing, since that word may be the very one that is mistyped.
    pub fn foresees(self, phrase: &'static Phrase) -> bool {
        if self.context.watched.get() != UNWATCHED {
            return true;
        }
        let line = self.tokens.iter().take_while(|token| token.kind != Kind::Newline);
        line.enumerate().any(|(at, token)| token.bits & phrase.openers != 0 && self.skip(at).sees(phrase))
    }

    /// Whether the last word from here to a later input ends as a plural does.
    pub fn ends_in_s(self, rest: Self) -> bool {
        self.up_to(rest).last().is_some_and(|last| last.word.last_byte() == b's')
    }

    /// The tokens up to the end of the line.
    pub fn line(self) -> &'a [Token] {
        &self.tokens[..self.tokens.iter().position(|token| token.kind == Kind::Newline).unwrap_or(self.tokens.len())]
    }

    fn match_slots(self, phrase: &'static Phrase) -> Option<Self> {
        let length = phrase
            .fit(self.tokens)
            .map_err(|miss| self.skip(miss.at).note(Expected::Place(phrase, miss.place)))
            .ok()?;
        if let Some(last) = self.tokens[..length].last() {
            self.context.reached.update(|reached| reached.max(last.start));
        }
        Some(self.skip(length))
    }

    /// Notes what would have fitted here.
    #[inline]
    fn note(self, what: Expected) {
        if self.offset() >= self.context.watched.get() {
            self.extend_frontier(what);
        }
    }

    #[cold]
    fn extend_frontier(self, what: Expected) {
        let mut frontier = self.context.frontier.borrow_mut();
        let Some(frontier) = frontier.as_mut().filter(|frontier| self.offset() >= frontier.offset) else { return };
        if self.offset() > frontier.offset {
            frontier.offset = self.offset();
            self.context.watched.set(self.offset());
            frontier.construction = self.context.construction.get();
            frontier.expected.clear();
        }
        // Of two readings from one place that get equally far, the later is the more general.
        if frontier.construction.0 == "ability" || frontier.construction.1 == self.context.construction.get().1 {
            frontier.construction = self.context.construction.get();
        }
        frontier.expected.push(what);
    }

    pub fn expecting<T>(self, what: &'static str) -> Parsed<'a, T> {
        self.note(Expected::Kind(what));
        no_match()
    }

    /// Runs a production that may recurse, within the limits on depth and work.
    pub fn nested<T>(self, production: impl FnOnce(Self) -> Parsed<'a, T>) -> Parsed<'a, T> {
        let Context { depth, fuel, exhausted, .. } = self.context;
        if depth.get() >= MAX_NESTING || fuel.get() == 0 {
            // Emptying the tank fails every other reading too, so no limit can change what a card means.
            exhausted.set(true);
            fuel.set(0);
            return no_match();
        }
        fuel.set(fuel.get() - 1);
        depth.set(depth.get() + 1);
        let result = production(self);
        depth.set(depth.get() - 1);
        result
    }

    /// Runs a production as a construction of this name, which is what a failure inside it is reported under.
    pub fn within<T>(self, name: &'static str, production: impl FnOnce(Self) -> Parsed<'a, T>) -> Parsed<'a, T> {
        let outer = self.context.construction.replace((name, self.offset()));
        let result = self.nested(production);
        self.context.construction.set(outer);
        result
    }

    /// Leaves the phrase from here to `rest` for binding.
    pub fn defer(self, rest: Self, phrase: Deferred) -> Box<Reference> {
        let mut table = self.context.deferred.borrow_mut();
        let bytes = if self.tokens.len() > rest.tokens.len() {
            self.bytes_up_to(rest)
        } else {
            bytes_of(&self.tokens[..self.tokens.len().min(1)])
        };
        table.push((phrase, bytes));
        Box::new(Reference::Phrase(table.len() as u32 - 1))
    }
}

pub fn bytes_of(tokens: &[Token]) -> std::ops::Range<usize> {
    let start = tokens.iter().take(2).map(|token| token.start).min().unwrap_or(0);
    let end = tokens.iter().rev().take(2).map(|token| token.end).max().unwrap_or(0);
    start as usize..end as usize
}

impl<'a> nom::error::ParseError<Input<'a>> for NoMatch {
    fn from_error_kind(_: Input<'a>, _: ErrorKind) -> Self {
        Self
    }

    fn append(_: Input<'a>, _: ErrorKind, other: Self) -> Self {
        other
    }
}

impl<'a> nom::Input for Input<'a> {
    type Item = &'a Token;
    type Iter = Iter<'a, Token>;
    type IterIndices = Enumerate<Iter<'a, Token>>;

    fn input_len(&self) -> usize {
        self.tokens.len()
    }

    fn take(&self, count: usize) -> Self {
        Self { tokens: self.up_to(self.skip(count)), ..*self }
    }

    fn take_from(&self, count: usize) -> Self {
        self.skip(count)
    }

    fn take_split(&self, count: usize) -> (Self, Self) {
        (self.skip(count), self.take(count))
    }

    fn position<P: Fn(Self::Item) -> bool>(&self, predicate: P) -> Option<usize> {
        self.tokens.iter().position(predicate)
    }

    fn iter_elements(&self) -> Self::Iter {
        self.tokens.iter()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.tokens.iter().enumerate()
    }

    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        if count <= self.tokens.len() { Ok(count) } else { Err(Needed::new(count - self.tokens.len())) }
    }
}
