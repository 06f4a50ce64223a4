//! A companion's condition on a deck (702.139).

use super::{condition::said_of, description::described, prelude::*};

/// "Companion — Each permanent card in your starting deck has mana value 2 or less"
pub fn companion(i: Input) -> Parsed<Keyword> {
    first_of! { i;
        ["companion -" forbidden:forbidden_card] => {
            let card = Noun::one([forbidden, vec![Trait::State(State::StartingDeck)]].joined());
            Keyword { provisos: vec![Proviso::OnlyIf(Condition::Exists(card).negated())], ..Keyword::new("companion") }
        },
    }
}

/// The kind of card that the sentence keeps out of the deck.
fn forbidden_card(i: Input) -> Parsed<Vec<Trait>> {
    fn cards(i: Input) -> Parsed<Filter> {
        first_of! { i; [cards:described {cards.filter.contains(&Trait::Card)}] => cards.filter }
    }
    fn demand(i: Input) -> Parsed<Filter> {
        first_of! { i; [said:said_of(Noun::Candidate) {let Condition::Is(Noun::Candidate, demand) = said}] => demand }
    }
    first_of! { i;
        ["each" cards:cards "in your starting deck" demand:demand] => [cards.0, vec![Trait::Not(demand)]].joined(),
        ["no" cards:cards "in your starting deck" demand:demand] => [cards.0, demand.0].joined(),
        ["your starting deck contains only" kinds:and_series(cards)] => kinds.into_iter().map(Trait::Not).chain([Trait::Card]).collect(),
    }
}
