//! Why a text was refused: the words, what was expected there, and the cause that the report groups cards by.

use std::ops::Range;

use cardc_ir::{
    Ability, AbilityId, Effect,
    diagnostic::{Cause, Code, Diagnostic, Field, Span},
};
use rustc_hash::FxHashSet;

use crate::{
    bind::Unbound,
    grammar::{self, layout::paragraph},
    input::{Context, Doubt, Expected, Frontier, MAX_NESTING, bytes_of},
    lexer::{Kind, Token},
    lexicon::Label,
    vocabulary,
};

/// How many alternatives a message lists.
const MOST_EXPECTED: usize = 8;
/// How many failing sentences of one paragraph are reported.
const MOST_SENTENCES: usize = 8;

pub struct Refusals<'a> {
    pub context: &'a Context<'a>,
    pub diagnostics: &'a mut Vec<Diagnostic>,
    pub mechanics: &'a [String],
    /// A refused paragraph is read again, to say where it fails and why.
    pub explains: bool,
}

impl<'a> Refusals<'a> {
    fn span(&self, bytes: Range<usize>) -> Span {
        Span { face: self.context.face, field: Field::OracleText, bytes }
    }

    fn error(
        &mut self,
        code: Code,
        message: String,
        bytes: Range<usize>,
        construction: &'static str,
        phrase: String,
    ) -> &mut Diagnostic {
        let error = Diagnostic::error(code, message, self.span(bytes), Cause { construction, phrase });
        self.diagnostics.push_mut(error)
    }

    /// Reports what a paragraph that was read took on trust.
    pub fn doubts(&mut self) {
        let mut doubts = self.context.doubts.take();
        doubts.sort_by_key(|(_, bytes)| bytes.start);
        doubts.dedup();
        for (doubt, bytes) in doubts {
            let words = &self.context.text[bytes.clone()];
            let message = match doubt {
                Doubt::Label if self.mechanics.contains(&words.to_lowercase()) => {
                    self.unknown_keyword(bytes, words.to_lowercase());
                    continue;
                }
                Doubt::Label => format!("`{words}` is no known ability word, and is taken as flavour"),
                Doubt::CounterKind => format!("`{words}` is taken as a new kind of counter"),
            };
            let code = if doubt == Doubt::Label { Code::FlavorLabel } else { Code::NewCounter };
            self.diagnostics.push(Diagnostic::warning(code, message, self.span(bytes)));
        }
    }

    pub fn unbound(&mut self, ability: &Ability, unbound: &Unbound) {
        let (AbilityId::Printed(index) | AbilityId::Defined(index)) = ability.id;
        let index = usize::from(index).saturating_sub(self.context.definition.unwrap_or(0));
        let whole = self.context.sources.borrow().get(index).map_or(0..0, |source| source.span.bytes.clone());
        self.unbound_in(whole, unbound);
    }

    pub fn unbound_in(&mut self, whole: Range<usize>, unbound: &Unbound) {
        let phrase = unbound.bytes.clone().map_or_else(
            || unbound.problem.to_owned(),
            |bytes| {
                // What it takes to bind a pronoun depends on the words before it.
                let clause = self.context.text[..bytes.start].rsplit(['.', ',', ':', '\n']).next().unwrap_or_default();
                self.abstracted(
                    &crate::lexer::lex(self.context.text, self.context.lexicon)
                        .into_iter()
                        .filter(|token| (bytes.start - clause.len()..bytes.end).contains(&(token.start as usize)))
                        .collect::<Vec<_>>(),
                )
            },
        );
        self.error(
            Code::Unbound,
            unbound.problem.to_owned(),
            unbound.bytes.clone().unwrap_or(whole),
            "reference",
            phrase,
        );
    }

    /// Reports each sentence of a paragraph that can't be read.
    pub fn paragraph(&mut self, tokens: &'a [Token], instructions: &[Effect]) {
        let context = self.context;
        if !self.explains {
            self.error(Code::UnknownPhrase, "can't read this".to_owned(), bytes_of(tokens), "ability", String::new());
        } else if context.exhausted.get() {
            let message =
                format!("the text nests more than {MAX_NESTING} phrases deep, or can be read in too many ways");
            self.error(Code::Limit, message, bytes_of(tokens), "limit", "nesting".to_owned());
        } else if let Some((keyword, heading)) = self.keyword_in(tokens) {
            self.unknown_keyword(bytes_of(keyword), heading);
        } else {
            let frontier = context.trace(tokens, |i| paragraph(i, instructions));
            let mut rest = self.sentence(tokens, &frontier);
            for _ in 1..MOST_SENTENCES {
                while let Ok((after, ())) = grammar::sentence::any_sentence(context.attempt(rest)) {
                    rest = after.tokens;
                }
                if rest.is_empty() {
                    break;
                }
                rest = self.sentence(rest, &context.trace(rest, grammar::sentence::any_sentence));
            }
        }
        context.doubts.take();
    }

    /// Reports the first failure in a keyword action's instructions.
    pub fn instructions(&mut self, tokens: &'a [Token]) {
        self.context.attempt(tokens);
        let frontier = self.context.trace(tokens, |i| grammar::ability::end(grammar::sentence::effects(i)?.0));
        if tokens.is_empty() {
            self.error(Code::UnknownPhrase, "expected an instruction".to_owned(), 0..0, "effect", String::new());
        } else {
            self.sentence(tokens, &frontier);
        }
    }

    /// Reports the sentence that the frontier is in, and gives the tokens after it.
    fn sentence(&mut self, tokens: &'a [Token], frontier: &Frontier) -> &'a [Token] {
        let index_of = |offset| tokens.iter().position(|token| token.start >= offset).unwrap_or(tokens.len());
        let (construction, start) = frontier.construction;
        let (start, at) = (index_of(start), index_of(frontier.offset).min(tokens.len().saturating_sub(1)));
        let is_stop = |token: &Token| token.is(".") || token.kind == Kind::Newline;
        let ends_part = |token: &Token| match construction {
            "trigger" | "condition" => token.is(","),
            "cost" => token.is(":"),
            _ => false,
        };
        let end_from = |test: &dyn Fn(&Token) -> bool| {
            tokens[at..].iter().position(test).map_or(tokens.len(), |length| at + length)
        };
        let (end, sentence_end) =
            (end_from(&|token| is_stop(token) || ends_part(token)).max(at + 1), end_from(&is_stop));

        let first = tokens[at];
        let word = self.context.text[first.bytes()].to_lowercase();
        let is_unknown = first.kind == Kind::Unreadable
            || (first.kind == Kind::Word && !self.context.lexicon.knows(&tokens[at..]) && !vocabulary::has(&word));
        let (code, bytes, found) = match is_unknown {
            true => (Code::UnknownWord, first.bytes(), format!("unknown word `{word}`")),
            false => {
                (Code::UnknownPhrase, bytes_of(&tokens[at..end]), format!("can't read this {construction} from here"))
            }
        };
        let expected = spelled(&frontier.expected);
        let help = is_unknown
            .then(|| vocabulary::nearest(&word, expected.clone()))
            .flatten()
            .map(|meant| format!("did you mean `{meant}`?"));
        let phrase = self.abstracted(&tokens[start.min(at)..end]);
        self.error(code, found + &expectation(expected), bytes, construction, phrase).help = help;

        let rest = tokens.get(sentence_end + 1..).unwrap_or_default();
        let skipped = rest.iter().take_while(|token| token.is("\"") || token.kind == Kind::Newline).count();
        &rest[skipped..]
    }

    /// A line that looks like a keyword with no definition: its words, and its heading in a keyword file.
    fn keyword_in(&self, tokens: &'a [Token]) -> Option<(&'a [Token], String)> {
        let context = self.context;
        let lowered = |tokens: &[Token]| context.text[bytes_of(tokens)].to_lowercase();
        if let Ok((_, words)) = grammar::label(context.input(tokens)) {
            let name: Vec<_> = words.iter().take_while(|token| token.kind == Kind::Word).copied().collect();
            let is_read =
                ["boast", "exhaust", "forecast", "max speed", "solved", "to solve"].contains(&lowered(words).as_str());
            return match context.lexicon.labels.get(words) {
                Some(Label::CarriesRules) if !is_read => Some((words, lowered(words))),
                None if name.len() < words.len()
                    && matches!(words[name.len()].kind, Kind::Digits(_))
                    && !name.is_empty() =>
                {
                    Some((words, lowered(&name) + " [N]"))
                }
                _ => None,
            };
        }
        let is_sentence =
            tokens.last().is_some_and(|last| last.is(".")) && self.reminder(bytes_of(tokens).end).is_none();
        let mut items = tokens
            .split(|token| token.is(",") || token.is(";"))
            .filter(|_| !is_sentence && !tokens.iter().any(|token| token.is("with") || token.is("you")));
        let unknown = items.find(|item| context.lexicon.keywords.matches(item).next().is_none())?;
        let length = unknown.iter().take_while(|token| token.kind == Kind::Word && !token.is("x")).count();
        let (name, argument) = unknown.split_at(length);
        let hole = match argument {
            [] => "",
            [only] if matches!(only.kind, Kind::Digits(_)) || only.is("x") => " [N]",
            [only, stop] if matches!(only.kind, Kind::Digits(_)) && stop.is(".") => " [N]",
            [first, ..] if context.text[first.bytes()].starts_with('—') && length == 1 => " [cost]",
            _ if argument.iter().all(|token| matches!(token.kind, Kind::Mana(_))) => " [cost]",
            _ => return None,
        };
        let is_new = name.iter().any(|token| {
            !context.lexicon.knows(std::slice::from_ref(token))
                && !vocabulary::has(&lowered(std::slice::from_ref(token)))
        });
        ((1..=3).contains(&length) && (is_new || self.reminder(bytes_of(unknown).end).is_some()))
            .then(|| (unknown, lowered(name) + hole))
    }

    fn unknown_keyword(&mut self, bytes: Range<usize>, heading: String) {
        let line_end =
            self.context.text[bytes.end..].find('\n').map_or(self.context.text.len(), |length| bytes.end + length);
        let reminder = self.context.text[bytes.end..line_end]
            .find('(')
            .and_then(|length| self.reminder(bytes.end + length))
            .map(str::to_owned);
        let name = heading.split(" [").next().unwrap_or_default().to_owned();
        let meant = self.context.lexicon.nearest_keyword(&name).filter(|_| reminder.is_none());
        let error = self.error(
            Code::UnknownKeyword,
            format!("the keyword `{name}` has no definition"),
            bytes,
            "keyword",
            heading,
        );
        error.help = Some(
            meant.map_or_else(|| "define it in a keyword file".to_owned(), |meant| format!("did you mean `{meant}`?")),
        );
        error.reminder = reminder;
    }

    /// The reminder text that comes next.
    fn reminder(&self, offset: usize) -> Option<&'a str> {
        let rest = self.context.text.get(offset..)?.trim_start_matches(' ').strip_prefix('(')?;
        Some(rest.lines().next()?.rsplit_once(')')?.0)
    }

    /// The words, with names, numbers, mana and subtypes made alike.
    fn abstracted(&self, mut tokens: &[Token]) -> String {
        let mut phrase = String::new();
        let mut previous = "";
        while let Some(token) = tokens.first() {
            let input = self.context.input(tokens);
            let (length, piece) = match (grammar::own_name(input), token.kind) {
                (Some(length), _) => (length, "~"),
                (_, Kind::Digits(_) | Kind::Numeral(2..)) => (1, "N"),
                (_, Kind::Mana(_)) => (1, "{M}"),
                (_, Kind::Newline) => (1, "/"),
                _ => match self.context.lexicon.subtypes.matches(tokens).next() {
                    Some((length, _)) => (length, "TYPE"),
                    None => (1, &self.context.text[token.bytes()]),
                },
            };
            if piece != "{M}" || previous != piece {
                if !phrase.is_empty() && self.context.text[..token.start as usize].ends_with(' ') {
                    phrase.push(' ');
                }
                phrase += &if matches!(piece, "N" | "{M}" | "TYPE") { piece.to_owned() } else { piece.to_lowercase() };
            }
            (previous, tokens) = (piece, &tokens[length..]);
        }
        phrase
    }
}

/// What was expected, as words to show: `card(s)` is "card", and `a|the` two words. Kinds of phrases come first.
fn spelled(expected: &[Expected]) -> impl Iterator<Item = &'static str> + Clone {
    let kinds = expected.iter().filter_map(|what| if let Expected::Kind(kind) = what { Some(*kind) } else { None });
    // Backtracking tries the same phrase many times.
    let mut seen = FxHashSet::default();
    let places = expected.iter().filter_map(move |what| match what {
        Expected::Place(phrase, place) if seen.insert((phrase.notation.as_ptr(), place)) => {
            phrase.notation.split(' ').nth(*place)
        }
        _ => None,
    });
    let words =
        places.flat_map(|place| place.split('|')).filter_map(|word| word.trim_matches(['@', '?']).split('(').next());
    kinds.chain(words).filter(|word| !["\n", "¦", "[n]"].contains(word))
}

fn expectation(expected: impl Iterator<Item = &'static str>) -> String {
    let (mut shown, mut more) = (Vec::new(), "");
    for word in expected {
        if shown.contains(&word) {
            continue;
        }
        if shown.len() == MOST_EXPECTED {
            more = ", among others";
            break;
        }
        shown.push(word);
    }
    let quoted: Vec<_> =
        shown.into_iter().map(|word| if word.contains(' ') { word.to_owned() } else { format!("`{word}`") }).collect();
    if quoted.is_empty() { String::new() } else { format!(": expected {}{more}", quoted.join(", ")) }
}
