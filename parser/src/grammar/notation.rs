//! The notation that productions are written in: ordered choice over sequences of phrases and nom parsers.

/// Tries each alternative in turn, and gives the value of the first whose items all fit.
///
/// | item | fits |
/// | --- | --- |
/// | `"draw a card"` | a [phrase](crate::word::Phrase) |
/// | `"then"?`, `seen:"then"?` | the phrase or nothing; `seen` says which |
/// | `&"card"`, `!"card"` | nothing, if the phrase comes next, or if it doesn't |
/// | `value:production`, `value:production(argument)` | the production |
/// | `value:production?` | the production or nothing, as an `Option` |
/// | `value:(many1(production))` | any nom parser |
/// | `{test}`, `{let Some(x) = test}` | nothing, if the test holds |
///
/// Within an alternative, the input's name stands for what is left after the items so far.
macro_rules! first_of {
    ($input:ident; $([$($item:tt)*] => $value:expr),+ $(,)?) => {{
        #[allow(unused_labels, unreachable_code, irrefutable_let_patterns, reason = "an alternative may always fit, or may return")]
        #[allow(clippy::diverging_sub_expression, clippy::let_unit_value)]
        let result = 'choice: {
            let _next = $input.bits();
            $('alternative: {
                if !may_open!(_next; $($item)*) { break 'alternative }
                sequence!($input 'alternative; $($item)*);
                let _value = $value;
                break 'choice Ok(($input, _value));
            })+
            $crate::input::no_match()
        };
        std::convert::identity(result)
    }};
}

/// Rules out an alternative that starts with a phrase, in one instruction, if the next word can't open that phrase.
macro_rules! may_open {
    ($next:ident; $words:literal ? $($rest:tt)*) => {
        true
    };
    ($next:ident; $(&)? $words:literal $($rest:tt)*) => {
        $next & const { phrase!($words).openers } != 0
    };
    ($next:ident; $($rest:tt)*) => {
        true
    };
}

macro_rules! sequence {
    ($i:ident $fail:lifetime;) => {};
    ($i:ident $fail:lifetime; ! $words:literal $($rest:tt)*) => {
        if $i.sees(phrase!($words)) { break $fail }
        sequence!($i $fail; $($rest)*);
    };
    ($i:ident $fail:lifetime; & $words:literal $($rest:tt)*) => {
        if $i.after(phrase!($words)).is_none() { break $fail }
        sequence!($i $fail; $($rest)*);
    };
    ($i:ident $fail:lifetime; { let $pattern:pat = $test:expr } $($rest:tt)*) => {
        let tested = $test;
        let $pattern = tested else { break $fail };
        sequence!($i $fail; $($rest)*);
    };
    ($i:ident $fail:lifetime; { $test:expr } $($rest:tt)*) => {
        let holds: bool = $test;
        if !holds { break $fail }
        sequence!($i $fail; $($rest)*);
    };
    ($i:ident $fail:lifetime; $seen:tt : $words:literal ? $($rest:tt)*) => {
        let ($i, $seen) = $i.after(phrase!($words)).map_or(($i, false), |rest| (rest, true));
        sequence!($i $fail; $($rest)*);
    };
    ($i:ident $fail:lifetime; $value:tt : $production:ident ($($argument:expr),*) ? $($rest:tt)*) => {
        let ($i, $value) = $production($i, $($argument),*).map_or(($i, None), |(rest, value)| (rest, Some(value)));
        sequence!($i $fail; $($rest)*);
    };
    ($i:ident $fail:lifetime; $value:tt : $production:ident ($($argument:expr),*) $($rest:tt)*) => {
        let Ok(($i, $value)) = $production($i, $($argument),*) else { break $fail };
        sequence!($i $fail; $($rest)*);
    };
    ($i:ident $fail:lifetime; $value:tt : $production:ident $($rest:tt)*) => {
        sequence!($i $fail; $value : $production() $($rest)*);
    };
    ($i:ident $fail:lifetime; $value:tt : ($parser:expr) $($rest:tt)*) => {
        let Ok(($i, $value)) = nom::Parser::parse(&mut $parser, $i) else { break $fail };
        sequence!($i $fail; $($rest)*);
    };
    ($i:ident $fail:lifetime; $words:literal ? $($rest:tt)*) => {
        let $i = $i.after(phrase!($words)).unwrap_or($i);
        sequence!($i $fail; $($rest)*);
    };
    ($i:ident $fail:lifetime; $words:literal $($rest:tt)*) => {
        let Some($i) = $i.after(phrase!($words)) else { break $fail };
        sequence!($i $fail; $($rest)*);
    };
}

/// A phrase as a nom parser.
macro_rules! words {
    ($words:literal) => {
        $crate::grammar::notation::words(phrase!($words))
    };
}

use crate::{
    input::{Input, Parsed, no_match},
    word::{Phrase, phrase},
};

pub fn words<'a>(phrase: &'static Phrase) -> impl Fn(Input<'a>) -> Parsed<'a, ()> + Copy {
    move |input| input.after(phrase).map_or_else(no_match, |rest| Ok((rest, ())))
}

/// Lists in a row as one list. Unlike `concat`, it moves their trees instead of cloning them.
pub trait Joined<T>: IntoIterator<Item = Vec<T>> + Sized {
    fn joined(self) -> Vec<T> {
        let whole = self.into_iter().reduce(|mut whole, mut more| {
            whole.append(&mut more);
            whole
        });
        whole.unwrap_or_default()
    }
}

impl<T, Lists: IntoIterator<Item = Vec<T>>> Joined<T> for Lists {}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Conjunction {
    And,
    Or,
    AndOr,
}

pub fn conjunction(i: Input) -> Parsed<Conjunction> {
    first_of! { i;
        ["and / or"] => Conjunction::AndOr,
        ["and"] => Conjunction::And,
        ["or"] => Conjunction::Or,
    }
}

/// "A", "A or B", "A, B, or C". A list of commas with no conjunction is no list, and ends after its first item.
pub fn series<'a, T>(
    i: Input<'a>,
    allowed: &[Conjunction],
    mut item: impl FnMut(Input<'a>) -> Parsed<'a, T>,
) -> Parsed<'a, Vec<T>> {
    let (after_first, first) = item(i)?;
    let (mut rest, mut items) = (after_first, vec![first]);
    loop {
        let after_comma = rest.after(phrase!(","));
        let next = after_comma.unwrap_or(rest);
        if let Ok((next, conjunction)) = conjunction(next) {
            if allowed.contains(&conjunction)
                && after_comma.is_some() == (items.len() > 1)
                && let Ok((next, last)) = item(next)
            {
                items.push(last);
                return Ok((next, items));
            }
        } else if let Some(Ok((next, middle))) = after_comma.map(&mut item) {
            items.push(middle);
            rest = next;
            continue;
        }
        items.truncate(1);
        return Ok((after_first, items));
    }
}

pub fn and_series<'a, T>(i: Input<'a>, item: impl FnMut(Input<'a>) -> Parsed<'a, T>) -> Parsed<'a, Vec<T>> {
    series(i, &[Conjunction::And], item)
}

pub fn or_series<'a, T>(i: Input<'a>, item: impl FnMut(Input<'a>) -> Parsed<'a, T>) -> Parsed<'a, Vec<T>> {
    series(i, &[Conjunction::Or, Conjunction::AndOr], item)
}
