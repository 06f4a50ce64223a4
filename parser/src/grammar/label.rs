//! Labels before a dash (207.2c, 207.2d).

use super::{amount::integer, prelude::*};
use crate::{input::Doubt, lexicon::Label};

/// The most words that a label is taken to have.
const LONGEST_LABEL: usize = 9;

/// The words before a dash with a space on each side, if no sentence or cost ends before it.
pub fn label(i: Input<'_>) -> Parsed<'_, &[crate::lexer::Token]> {
    let is_spaced = |token: &crate::lexer::Token| {
        let text = i.context.text;
        text[..token.start as usize].ends_with(' ') && text[token.end as usize..].starts_with(' ')
    };
    let words = i.tokens.iter().take(LONGEST_LABEL + 1).take_while(|token| {
        matches!(token.kind, Kind::Word | Kind::Numeral(_) | Kind::Digits(_) | Kind::Mark)
            && !token.is(":")
            && !token.is("\"")
    });
    match words.into_iter().position(|token| token.is("-") && is_spaced(token)) {
        Some(length @ 1..) if i.skip(length + 1).kind() != Kind::Newline => {
            Ok((i.skip(length + 1), &i.tokens[..length]))
        }
        _ => no_match(),
    }
}

/// An ability word or a flavour word. Neither has a rules meaning.
pub fn flavor_label(i: Input) -> Parsed<()> {
    // A known ability word needs no spaces around its dash, and may carry a number that its ability spells out.
    let known = i.context.lexicon.labels.matches(i.tokens).find(|(_, label)| **label == Label::AbilityWord);
    if let Some(Ok(read)) = known.map(|(length, _)| i.skip(length)).map(|i| first_of! { i; [_:integer? "-"] => () }) {
        return Ok(read);
    }
    let (rest, words) = label(i)?;
    let lexicon = i.context.lexicon;
    let has_number = words.iter().any(|token| matches!(token.kind, Kind::Digits(_)));
    let is_anchor = i
        .context
        .anchor_words
        .borrow()
        .iter()
        .any(|word| lexicon.words(word.as_str()).iter().eq(words.iter().map(|token| &token.word)));
    match lexicon.labels.get(words) {
        Some(Label::AbilityWord) => {}
        // A number after a label is a mechanic's argument, and a keyword there brings its rules.
        None if !has_number
            && !words.iter().any(|token| token.is("villainous"))
            && !is_anchor
            && lexicon.keywords.get(words).is_none() =>
        {
            i.context.doubts.borrow_mut().push((Doubt::Label, crate::input::bytes_of(words)));
        }
        _ => return no_match(),
    }
    Ok((rest, ()))
}
