//! Counters (rule 122).

use super::{
    amount::{integer, measure, measured, units},
    prelude::*,
};
use crate::input::Doubt;

/// "+1/+1", "charge", "first strike": what stands before the word "counter".
pub fn counter_kind(i: Input) -> Parsed<Name> {
    fn step(i: Input) -> Parsed<String> {
        first_of! { i;
            ["+" size:integer] => format!("+{size}"),
            ["-" size:integer] => format!("-{size}"),
        }
    }
    let lexicon = i.context.lexicon;
    let is_next = |length: usize| i.skip(length).sees(phrase!("counter(s)"));
    if !(is_next(1) || is_next(2) || is_next(5)) {
        return no_match();
    }
    let listed = lexicon.counters.matches(i.tokens).map(|(length, &name)| (length, name));
    let keywords = lexicon.keywords.matches(i.tokens).map(|(length, keyword)| (length, keyword.name));
    if let Some((length, name)) = listed.chain(keywords).find(|&(length, _)| is_next(length)) {
        return Ok((i.skip(length), name));
    }
    first_of! { i;
        [power:step "/" toughness:step] => Name::new(&format!("{power}/{toughness}")),
        [{is_next(1)} kind:invented_kind] => kind,
    }
}

/// A kind that no list has. It is taken on trust only where a card names it twice, which a slip of the pen doesn't.
fn invented_kind(i: Input) -> Parsed<Name> {
    let Some(token) = i.first().filter(|token| token.kind == Kind::Word) else { return no_match() };
    let spelling = i.context.text[token.bytes()].to_lowercase();
    if crate::vocabulary::has(&spelling)
        || i.context.text.to_lowercase().matches(&format!(" {spelling} counter")).count() < 2
    {
        return i.expecting("a kind of counter");
    }
    i.context.doubts.borrow_mut().push((Doubt::CounterKind, token.bytes()));
    Ok((i.skip(1), Name::new(&spelling)))
}

/// "two +1/+1 counters", "a number of charge counters"
pub fn some_counters(i: Input) -> Parsed<(Option<Amount>, Name)> {
    fn kind(i: Input) -> Parsed<Name> {
        first_of! { i; [kind:counter_kind "counter(s)"] => kind }
    }
    units(i, kind)
}

/// "{E}{E}", "six {E}" (107.14)
pub fn energy(i: Input) -> Parsed<Amount> {
    first_of! { i;
        [symbols:(many1(words!("{e}"))) amount:measure(Some((symbols.len() as i32).into()))] => amount,
        [amount:measured(words!("{e}"))] => amount,
    }
}
