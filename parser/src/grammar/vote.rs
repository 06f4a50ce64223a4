//! Voting (701.38).

use super::{name::capitalised, noun::object, prelude::*};

/// "starting with you, each player votes for time or money", "each player secretly votes for a creature, then …"
pub fn vote(i: Input) -> Parsed<Effect> {
    let vote = |what, in_secret| Effect::Vote(Box::new(Vote { what, in_secret, var: None }));
    first_of! { i;
        ["starting with you , each player votes for" what:ballot] => vote(what, false),
        ["each player secretly votes for" what:ballot ", then those votes are revealed"] => vote(what, true),
    }
}

fn ballot(i: Input) -> Parsed<Options> {
    first_of! { i;
        [&"a" among:object] => Options::Among(among),
        [words:or_series(new_option) {words.len() > 1}] => {
            i.context.anchor_words.replace(words.clone());
            Options::Word(words)
        },
    }
}

/// "time", "Redhorn Pass"
fn spelling(i: Input) -> Parsed<Name> {
    first_of! { i;
        [name:capitalised] => Name::new(&name.as_str().to_lowercase()),
        [{let Some(word) = i.first().filter(|token| token.kind == Kind::Word)}] => return Ok((i.skip(1), Name::new(&i.context.text[word.bytes()].to_lowercase()))),
    }
}

/// A word with no meaning of its own, which the text goes on to use.
fn new_option(i: Input) -> Parsed<Name> {
    first_of! { i; [word:spelling {i.context.text.to_lowercase().matches(word.as_str()).count() > 1}] => word }
}

fn option(i: Input) -> Parsed<Name> {
    first_of! { i; [{!i.context.anchor_words.borrow().is_empty()} word:spelling {i.context.anchor_words.borrow().contains(&word)}] => word }
}

fn votes_for(word: Name) -> Amount {
    Amount::Votes(Var::Linked(Link::Word), word)
}

/// "time vote", after "for each".
pub fn votes(i: Input) -> Parsed<Amount> {
    first_of! { i; [word:option "vote(s)"] => votes_for(word) }
}

/// "money gets more votes or the vote is tied"
pub fn majority(i: Input) -> Parsed<Condition> {
    let rival = |word| match i.context.anchor_words.borrow()[..] {
        [first, second] => Some(if first == word { second } else { first }),
        _ => None,
    };
    first_of! { i;
        [word:option "gets more votes" or_tied:"or the vote is tied"? {let Some(rival) = rival(word)}] => {
            Condition::Compare(votes_for(word), if or_tied { Comparison::AtLeast(votes_for(rival)) } else { Comparison::Above(votes_for(rival)) })
        },
    }
}
