//! Names of cards: the card's own, and those of others.

use super::prelude::*;

/// The card's whole name, or a stand-in for it (201.5).
pub fn own_name(i: Input) -> Parsed<()> {
    let fits = |name: &&Vec<_>| {
        name.len() <= i.tokens.len() && name.iter().zip(i.tokens).all(|(&word, token)| word == token.word)
    };
    match i.context.names.iter().find(fits) {
        Some(name) => Ok((i.skip(name.len()), ())),
        None => words!("~|cardname")(i),
    }
}

/// The first words of a legend's name: "Daxos" for "Daxos of Meletis" (201.5c).
pub fn short_name(i: Input) -> Parsed<()> {
    let context = i.context;
    let Some(name) = context.names.last().filter(|_| context.frame.types.supertypes.contains(&Supertype::Legendary))
    else {
        return no_match();
    };
    let shared = name.iter().zip(i.tokens).take_while(|&(&word, token)| word == token.word).count();
    let can_end = |length: &usize| {
        let last = i.skip(length - 1);
        last.kind() != Kind::Mark && !last.sees(phrase!("the|of|and|a|to|in"))
    };
    (1..=shared).rev().find(can_end).map_or_else(no_match, |length| Ok((i.skip(length), ())))
}

/// What follows "named". Only capitals can tell where another card's name ends.
pub fn card_name(i: Input) -> Parsed<Name> {
    let own = own_name(i).map(|(rest, ())| (rest, i.context.frame.name));
    match (own, capitalised(i)) {
        (Ok(own), Ok(other)) if other.0.tokens.len() < own.0.tokens.len() => Ok(other),
        (own, other) => own.or(other),
    }
}

/// "Sword of Kaldra", "Nissa, Genesis Mage"
pub fn capitalised(i: Input) -> Parsed<Name> {
    let is_capital =
        |at: Input| at.first().is_some_and(|token| at.context.text[token.bytes()].starts_with(char::is_uppercase));
    if !is_capital(i) || !i.context.text.contains(char::is_lowercase) {
        return i.expecting("a name");
    }
    let mut rest = i.skip(1);
    loop {
        rest = rest.after(phrase!("'s")).unwrap_or(rest);
        match rest.after(phrase!(",|-? of|to|in|from? the?")).filter(|&next| is_capital(next)) {
            Some(next) => rest = next.skip(1),
            None => return Ok((rest, crate::frame::tidy_name(&i.context.text[i.bytes_up_to(rest)]))),
        }
    }
}

/// "named Mowu"
pub fn named(i: Input) -> Parsed<Name> {
    first_of! { i; ["named" name:card_name] => name }
}
