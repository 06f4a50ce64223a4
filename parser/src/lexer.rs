//! Text to tokens. Whatever way a mark is typed, it becomes one token that still knows its place in the text.

use std::ops::Range;

use cardc_ir::{Color, ManaSymbol, ManaType};
use logos::Logos;

use crate::{
    lexicon::{Lexicon, Tense},
    word::Word,
};

#[derive(Debug, Clone, Copy)]
pub struct Token {
    pub word: Word,
    /// The base form, if the word is a form of a verb; otherwise the word.
    pub lemma: Word,
    /// The [bits](Word::bit) of both.
    pub bits: u64,
    pub kind: Kind,
    pub tense: Tense,
    pub start: u32,
    pub end: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    Mark,
    /// In digits.
    Digits(i32),
    /// In words.
    Numeral(i32),
    Mana(ManaSymbol),
    /// Any other symbol in braces.
    Symbol,
    Newline,
    Unreadable,
}

impl Token {
    pub fn bytes(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    #[inline(always)]
    pub fn is(&self, text: &str) -> bool {
        self.word == Word::new(text)
    }
}

#[derive(Logos, Clone, Copy)]
#[logos(skip r"[ \t\u{A0}\u{200B}\u{FEFF}]+")]
enum Lexeme {
    #[regex(r"[a-zA-Z\u{C0}-\u{24F}]+")]
    #[regex(r"(?i)[a-z]+['’]t")]
    Word,
    #[regex(r"(?i)['’]ve")]
    Have,
    #[regex(r"(?i)['’]re")]
    Are,
    #[regex(r"['’][sS]")]
    Possessive,
    #[regex(r"['’‘]")]
    Apostrophe,
    #[regex("[0-9]+")]
    Digits,
    #[regex(r"\{[0-9a-zA-Z/]{1,8}\}")]
    Symbol,
    #[regex(r"(?i)\[(n|cost|quality|permanent)\]")]
    Hole,
    #[regex(r"[-‐‑−–—]+")]
    Dash,
    #[regex(r#"["“”]"#)]
    Quote,
    #[regex(r"[•·●]")]
    Bullet,
    #[token("|")]
    Bar,
    #[regex(r"[.,:;+/*!?&~∞\[\]]")]
    Mark,
    #[regex(r"[\r\n]+")]
    Newline,
    #[token("(", reminder_text)]
    Reminder,
}

/// Reminder text has no rules meaning (207.2a). It runs to the matching bracket, within its paragraph.
fn reminder_text(lexer: &mut logos::Lexer<Lexeme>) -> bool {
    let mut depth = 1;
    let rest = lexer.remainder();
    let end = memchr::memchr3_iter(b'(', b')', b'\n', rest.as_bytes()).find(|&at| {
        let byte = rest.as_bytes()[at];
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0 || byte == b'\n'
    });
    lexer.bump(end.map_or(rest.len(), |end| end + usize::from(depth == 0)));
    depth == 0
}

/// The caller keeps the text under [`MAX_TEXT_BYTES`](crate::MAX_TEXT_BYTES), so that offsets fit.
pub fn lex(text: &str, lexicon: &Lexicon) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::with_capacity(text.len() / 3 + 1);
    for (lexeme, bytes) in Lexeme::lexer(text).spanned() {
        let slice = &text[bytes.clone()];
        let (start, end) = (bytes.start as u32, bytes.end as u32);
        let token = |spelling: &str, kind| {
            let word = Word::new(spelling);
            Token { word, lemma: word, bits: word.bit(), kind, tense: Tense::None, start, end }
        };
        let follows_s = || text[..bytes.start].ends_with(['s', 'S']);
        let next = match lexeme {
            Err(()) => token("", Kind::Unreadable),
            Ok(Lexeme::Word) => {
                let mut word = if slice.is_ascii() {
                    token(slice, Kind::Word)
                } else {
                    token(&slice.replace('’', "'"), Kind::Word)
                };
                if slice.len() > 4 && slice.as_bytes()[..3].eq_ignore_ascii_case(b"non") {
                    tokens.push(Token { end: start + 3, ..token("non", Kind::Word) });
                    word = Token { start: start + 3, ..token(&slice[3..], Kind::Word) };
                }
                lexicon.inflect(word)
            }
            Ok(Lexeme::Have) => lexicon.inflect(token("have", Kind::Word)),
            Ok(Lexeme::Are) => token("are", Kind::Word),
            Ok(Lexeme::Possessive) => token("'s", Kind::Mark),
            Ok(Lexeme::Apostrophe) if follows_s() => token("'s", Kind::Mark),
            Ok(Lexeme::Apostrophe) => token("'", Kind::Mark),
            Ok(Lexeme::Digits) => {
                token(slice, slice.parse::<u16>().map_or(Kind::Unreadable, |n| Kind::Digits(n.into())))
            }
            Ok(Lexeme::Symbol) => {
                token(slice, mana_symbol(&slice[1..slice.len() - 1]).map_or(Kind::Symbol, Kind::Mana))
            }
            Ok(Lexeme::Hole | Lexeme::Mark) => token(slice, Kind::Mark),
            Ok(Lexeme::Dash) if starts_line(&tokens) && text[bytes.end..].starts_with(' ') => token("•", Kind::Mark),
            Ok(Lexeme::Dash) => token("-", Kind::Mark),
            Ok(Lexeme::Quote) => token("\"", Kind::Mark),
            Ok(Lexeme::Bullet) => token("•", Kind::Mark),
            Ok(Lexeme::Bar) => token("¦", Kind::Mark),
            Ok(Lexeme::Newline) if starts_line(&tokens) => continue,
            Ok(Lexeme::Newline) => token("\n", Kind::Newline),
            Ok(Lexeme::Reminder) => continue,
        };
        if let Some((pronoun, start)) = older_pronoun(&tokens, &next) {
            tokens.truncate(tokens.len() - 2);
            tokens.push(Token { start, ..token(pronoun, Kind::Word) });
            continue;
        }
        // A comma that is printed inside a closing quote belongs to the sentence outside.
        let comma = tokens.pop_if(|last| next.is("\"") && last.is(",") && last.end == start);
        tokens.push(next);
        tokens.extend(comma);
    }
    tokens.pop_if(|last| last.kind == Kind::Newline);
    tokens
}

/// "His or her" is "their": the word for it, and where it starts.
fn older_pronoun(tokens: &[Token], next: &Token) -> Option<(&'static str, u32)> {
    let [.., first, or] = tokens else { return None };
    let forms = [("his", "her", "their"), ("he", "she", "they"), ("him", "her", "them")];
    or.is("or")
        .then_some(forms)?
        .into_iter()
        .find(|(masculine, feminine, _)| first.is(masculine) && next.is(feminine))
        .map(|(_, _, pronoun)| (pronoun, first.start))
}

fn starts_line(tokens: &[Token]) -> bool {
    tokens.last().is_none_or(|last| last.kind == Kind::Newline)
}

/// What stands between the braces of a mana symbol, with or without slashes: `2`, `w/u`, `WB`, `G/P`.
pub fn mana_symbol(inside: &str) -> Option<ManaSymbol> {
    if let Ok(count) = inside.parse() {
        return Some(ManaSymbol::Generic(count));
    }
    let mut letters = inside.bytes().filter(|&byte| byte != b'/').map(|byte| byte.to_ascii_uppercase());
    let mana = |letter| if letter == b'C' { Some(ManaType::Colorless) } else { color(letter).map(ManaType::from) };
    Some(
        match [letters.next()?, letters.next().unwrap_or(0), letters.next().unwrap_or(0), letters.next().unwrap_or(0)] {
            [b'X', 0, ..] => ManaSymbol::X,
            [b'S', 0, ..] => ManaSymbol::Snow,
            [letter, 0, ..] => ManaSymbol::Mana(mana(letter)?),
            [b'2', letter, 0, _] => ManaSymbol::TwoOr(color(letter)?),
            [letter, b'P', 0, _] => ManaSymbol::Phyrexian(color(letter)?),
            [first, second, 0, _] if first != second => {
                let (first, second) = (mana(first)?, mana(second)?);
                ManaSymbol::Hybrid(first.min(second), first.max(second))
            }
            [first, second, b'P', 0] => {
                let (first, second) = (color(first)?, color(second)?);
                ManaSymbol::HybridPhyrexian(first.min(second), first.max(second))
            }
            _ => return None,
        },
    )
}

pub fn color(letter: u8) -> Option<Color> {
    b"WUBRG".iter().zip(Color::ALL).find_map(|(&own, color)| (own == letter).then_some(color))
}
