//! The word lists: verbs and their forms, numerals, subtypes, counters, labels, keywords and tokens.

use cardc_ir::{Name, Subtype, Types};
use rustc_hash::FxHashMap;

use crate::{
    lexer::{Kind, Token, lex},
    word::Word,
};

/// Which form of a verb a word is. "Put" and "cast" are both present and past.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tense {
    None,
    Base,
    /// "draws"
    Singular,
    /// The past, or the participle.
    Past,
    BaseOrPast,
    Gerund,
}

/// A subtype, and whether it is written in the singular or the plural. "Merfolk" is both.
#[derive(Debug, Clone, Copy)]
pub struct SubtypeForm {
    pub subtype: Subtype,
    pub number: Number,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Number {
    Singular,
    Plural,
    Either,
}

/// How a keyword is written after its first words.
#[derive(Debug, Clone)]
pub struct Template {
    pub name: Name,
    pub parts: Vec<Part>,
    /// An action that a permanent does, not a player: "this creature explores".
    pub by_permanent: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Word(Word),
    Amount,
    Cost,
    Quality,
    Permanent,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    AbilityWord,
    CarriesRules,
}

/// Entries of one or more words, found by their first.
#[derive(Debug, Clone)]
pub struct Index<T>(FxHashMap<Word, Vec<(Vec<Word>, T)>>);

impl<T> Default for Index<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

impl<T> Index<T> {
    /// Among entries with the same words, the latest comes first.
    pub fn insert(&mut self, words: Vec<Word>, value: T) {
        let Some(&first) = words.first() else { return };
        let entries = self.0.entry(first).or_default();
        entries.insert(entries.partition_point(|(other, _)| other.len() > words.len()), (words, value));
    }

    /// The entries that the tokens start with, the longest first, each with its number of words.
    pub fn matches<'a>(&'a self, tokens: &'a [Token]) -> impl Iterator<Item = (usize, &'a T)> {
        let first = tokens.first();
        let entries = first.and_then(|first| self.0.get(&first.word).or_else(|| self.0.get(&first.lemma)));
        entries.into_iter().flatten().filter_map(move |(words, value)| {
            let fits = words.len() <= tokens.len()
                && words.iter().zip(tokens).skip(1).all(|(&word, token)| word == token.word);
            fits.then_some((words.len(), value))
        })
    }

    /// The entry that is exactly these tokens.
    pub fn get<'a>(&'a self, tokens: &'a [Token]) -> Option<&'a T> {
        self.matches(tokens).find_map(|(length, value)| (length == tokens.len()).then_some(value))
    }
}

#[derive(Debug, Clone, Default)]
pub struct Lexicon {
    forms: FxHashMap<Word, (Word, Kind, Tense)>,
    pub subtypes: Index<SubtypeForm>,
    pub counters: Index<Name>,
    pub labels: Index<Label>,
    pub keywords: Index<Template>,
    pub actions: Index<Template>,
    pub tokens: Index<Name>,
    /// Those that have been read. Most cards share theirs with others.
    pub type_lines: FxHashMap<String, Types>,
}

fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.lines().filter(|line| !line.starts_with('#'))
}

impl Lexicon {
    /// The lists of the rules. Keywords and tokens come from definitions.
    pub fn new() -> Self {
        let mut lexicon = Self::default();
        let numerals = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
            sixteen seventeen eighteen nineteen twenty";
        for (numeral, value) in numerals.split(' ').zip(0..).chain([("thirty", 30), ("forty", 40), ("fifty", 50)]) {
            lexicon.forms.insert(Word::new(numeral), (Word::new(numeral), Kind::Numeral(value), Tense::None));
        }
        for line in entries(include_str!("../words/verbs.txt")) {
            let mut forms = line.split(' ');
            lexicon.add_verb(forms.next().unwrap_or_default(), &forms.collect::<Vec<_>>());
        }
        let plurals: FxHashMap<_, _> =
            entries(include_str!("../words/plurals.txt")).filter_map(|line| line.split_once(' ')).collect();
        for &subtype in Subtype::listed() {
            lexicon.add_subtype(subtype, plurals.get(subtype.name.as_str()).copied());
        }
        for counter in entries(include_str!("../words/counters.txt")).flat_map(|line| line.split(' ')) {
            lexicon.counters.insert(vec![Word::new(counter)], Name::new(counter));
        }
        for (list, label) in [
            (include_str!("../words/ability-words.txt"), Label::AbilityWord),
            (include_str!("../words/rule-labels.txt"), Label::CarriesRules),
        ] {
            entries(list).for_each(|text| lexicon.labels.insert(lexicon.words(text), label));
        }
        lexicon
    }

    pub fn words(&self, text: &str) -> Vec<Word> {
        lex(text, self).iter().map(|token| token.word).collect()
    }

    pub fn add_verb(&mut self, base: &str, irregular: &[&str]) {
        let lemma = Word::new(base);
        if self.forms.contains_key(&lemma) {
            return;
        }
        let mut add = |form: &str, tense| self.forms.insert(Word::new(form), (lemma, Kind::Word, tense));
        let stem = base.strip_suffix('e').unwrap_or(base);
        let singular = match base {
            "have" => "has".to_owned(),
            "do" => "does".to_owned(),
            _ => with_s(base),
        };
        let past = singular.strip_suffix("ies").map_or_else(|| format!("{stem}ed"), |stem| format!("{stem}ied"));
        add(&singular, Tense::Singular);
        let doubled = irregular.first().and_then(|past| past.strip_suffix("ed")).filter(|past| past.len() > base.len());
        add(&format!("{}ing", if base == "die" { "dy" } else { doubled.unwrap_or(stem) }), Tense::Gerund);
        for form in irregular.iter().copied().chain(irregular.is_empty().then_some(past.as_str())) {
            add(form, Tense::Past);
        }
        add(base, if irregular.contains(&base) { Tense::BaseOrPast } else { Tense::Base });
    }

    pub fn add_subtype(&mut self, subtype: Subtype, irregular_plural: Option<&str>) {
        let name = subtype.name.as_str();
        let mut add = |form: &str, number| {
            let words = self.words(form);
            self.subtypes.insert(words, SubtypeForm { subtype, number });
        };
        add(&with_s(name), Number::Plural);
        add(name, Number::Singular);
        if let Some(plural) = irregular_plural {
            add(plural, if plural == name { Number::Either } else { Number::Plural });
        }
    }

    /// Whether some list has the word that the tokens start with.
    pub fn knows(&self, tokens: &[Token]) -> bool {
        tokens.first().is_some_and(|first| self.forms.contains_key(&first.word))
            || self.subtypes.matches(tokens).next().is_some()
            || self.counters.matches(tokens).next().is_some()
            || self.keywords.matches(tokens).next().is_some()
    }

    pub fn nearest_keyword(&self, name: &str) -> Option<Name> {
        let names = self.keywords.0.values().flatten().map(|(_, template)| template.name);
        names
            .filter(|own| own.as_str().len().abs_diff(name.len()) * 4 <= name.len())
            .map(|own| (strsim::osa_distance(name, own.as_str()), own))
            .filter(|&(distance, _)| distance * 4 <= name.len())
            .min()
            .map(|(_, own)| own)
    }

    /// Fills in what the lists know of a word.
    pub fn inflect(&self, token: Token) -> Token {
        if token.is("an") {
            return Token { word: Word::new("a"), bits: Word::new("a").bit(), ..token };
        }
        self.forms.get(&token.word).map_or(token, |&(lemma, kind, tense)| Token {
            lemma,
            bits: token.bits | lemma.bit(),
            kind,
            tense,
            ..token
        })
    }
}

/// The regular plural of a noun, or third person of a verb.
fn with_s(word: &str) -> String {
    match word.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o']) => format!("{stem}ies"),
        _ if word.ends_with(['s', 'x']) || word.ends_with("ch") || word.ends_with("sh") => format!("{word}es"),
        _ => format!("{word}s"),
    }
}
