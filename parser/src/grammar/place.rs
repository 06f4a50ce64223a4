//! Zones: where things are, where they come from and where they go.

use super::{
    amount::{measure, ordinal},
    counter::some_counters,
    description::union,
    noun::{noun, player, simple_noun, whose},
    prelude::*,
};

pub fn owned_zone(i: Input) -> Parsed<Zone> {
    first_of! { i;
        ["graveyard(s)"] => Zone::Graveyard,
        ["hand(s)"] => Zone::Hand,
        ["library|libraries"] => Zone::Library,
    }
}

/// "your graveyard", "a graveyard", "exile": a zone, and its owner if one is named.
pub fn zone(i: Input) -> Parsed<(Zone, Option<Noun>)> {
    first_of! { i;
        ["exile"] => (Zone::Exile, None),
        ["the battlefield"] => (Zone::Battlefield, None),
        ["the command zone"] => (Zone::Command, None),
        [owner:whose zone:owned_zone] => (zone, Some(owner)),
        ["a|all|each|any" zone:owned_zone] => (zone, None),
        ["graveyards"] => (Zone::Graveyard, None),
    }
}

/// "your hand or graveyard", as the traits of a card that is there.
pub fn zones(i: Input) -> Parsed<Filter> {
    let within = |zone| Filter(vec![Trait::In(zone)]);
    let (rest, (mut filter, owner)) = first_of! { i;
        [owner:whose zones:series(&[Conjunction::Or, Conjunction::AndOr, Conjunction::And], owned_zone)] => {
            (union(zones.into_iter().map(within).collect()), Some(owner))
        },
        ["all opponents 's" zones:and_series(owned_zone)] => (union(zones.into_iter().map(within).collect()), Some(Noun::all([Trait::Opponent]))),
        [&"graveyards" zones:series(&[Conjunction::Or, Conjunction::And], owned_zone)] => (union(zones.into_iter().map(within).collect()), None),
        [(zone, owner):zone] => (within(zone), owner),
    }?;
    filter.0.extend(owner.map(Trait::Owner));
    filter.sort();
    Ok((rest, filter))
}

/// "your hand", "target player 's graveyard": all the cards there.
pub fn whole_zone(i: Input) -> Parsed<Noun> {
    first_of! { i; [!"exile|the" place:zones] => Noun::all([vec![Trait::Card], place.0].joined()) }
}

/// Whose zone a card goes to. It can only be its owner's (400.3), so the words add nothing.
fn owners(i: Input) -> Parsed<()> {
    first_of! { i;
        ["its|their|his|her owner(s) 's"] => (),
        ["your|their"] => (),
        ["that player 's"] => (),
    }
}

/// "to its owner's hand", "onto the battlefield tapped", "on the bottom of your library in a random order"
pub fn destination(i: Input) -> Parsed<Vec<Manner>> {
    fn of_library(i: Input) -> Parsed<()> {
        first_of! { i;
            ["of" _:owners "library|libraries"] => (),
            ["of that library"] => (),
        }
    }
    fn order(i: Input) -> Parsed<Option<Manner>> {
        first_of! { i;
            ["in a random order"] => Some(Manner::RandomOrder),
            ["in any order"] => Some(Manner::AnyOrder),
            [] => None,
        }
    }
    let library = |position, order: Option<Manner>| {
        [Manner::To(Zone::Library), Manner::At(position)].into_iter().chain(order).collect()
    };
    first_of! { i;
        ["to|onto the battlefield" manners:arrival] => [vec![Manner::To(Zone::Battlefield)], manners].joined(),
        ["into" _:owners "library" place:ordinal "from the top or on the bottom"] => library(Position::NthOrBottom(place), None),
        ["into" _:owners "library" place:ordinal "from the top"] => library(Position::Nth(place), None),
        ["to|into" _:owners zone:owned_zone {zone != Zone::Library}] => vec![Manner::To(zone)],
        ["into exile"] => vec![Manner::To(Zone::Exile)],
        ["on your|their choice of"? "on? the top or bottom" _:of_library] => library(Position::TopOrBottom, None),
        ["back? on top" _:of_library? order:order] => library(Position::Top, order),
        ["on the bottom" _:of_library? order:order] => library(Position::Bottom, order),
        ["back in any order"] => library(Position::Top, Some(Manner::AnyOrder)),
    }
}

/// "into its owner's library", after "shuffle".
pub fn into_library(i: Input) -> Parsed<Vec<Manner>> {
    first_of! { i; ["into" _:owners "library|libraries"] => vec![Manner::To(Zone::Library), Manner::At(Position::Shuffled)] }
}

/// How something enters: "tapped and attacking under your control with a +1/+1 counter on it".
pub fn arrival(i: Input) -> Parsed<Vec<Manner>> {
    fn manner(i: Input) -> Parsed<Vec<Manner>> {
        first_of! { i;
            ["tapped"] => vec![Manner::Tapped],
            ["untapped"] => vec![Manner::Untapped],
            ["prepared"] => vec![Manner::Prepared],
            ["attacking" &"that|defending" defender:player !"or"] => vec![Manner::AttackingAs(defender)],
            ["attacking"] => vec![Manner::Attacking],
            ["transformed|converted"] => vec![Manner::Transformed],
            ["face down"] => vec![Manner::FaceDown],
            ["under" controller:whose "control"] => vec![Manner::ControlledBy(controller)],
            ["under the control of" controller:player] => vec![Manner::ControlledBy(controller)],
            ["attached to" host:simple_noun] => vec![Manner::AttachedTo(host)],
            [counters:with_counters] => counters,
        }
    }
    fn further(i: Input) -> Parsed<Vec<Manner>> {
        first_of! { i; ["and"? manners:manner] => manners }
    }
    first_of! { i;
        [first:manner rest:(many0(further))] => [first, rest.joined()].joined(),
        [] => Vec::new(),
    }
}

/// "with two +1/+1 counters and a flying counter on it"
pub fn with_counters(i: Input) -> Parsed<Vec<Manner>> {
    let (i, mut counters) =
        first_of! { i; ["with" counters:and_series(some_counters) "on" "each of"? "it|them|him|her"] => counters }?;
    let Some(last) = counters.pop() else { return no_match() };
    let is_only = counters.is_empty();
    let (i, amount) =
        if is_only || last.0.is_none() { measure(i, last.0)? } else { (i, last.0.unwrap_or(Amount::ONE)) };
    counters.push((Some(amount), last.1));
    let manners = counters.into_iter().map(|(amount, kind)| Some(Manner::WithCounters(kind, amount?)));
    manners.collect::<Option<_>>().map_or_else(no_match, |manners| Ok((i, manners)))
}

/// What is moved: "target creature", "this card from your graveyard", "the cards in your hand".
pub fn moved(i: Input) -> Parsed<Event> {
    let event = Event::new(Verb::Move);
    let is_definite = |what: &Noun| {
        !matches!(what, Noun::Select(_)) && !i.is_deferred(what, |phrase| matches!(phrase, Deferred::Target(_)))
    };
    let (i, what) = first_of! { i;
        [cards:whole_zone] => cards,
        ["the cards in" cards:whole_zone] => cards,
        [what:noun {i.sort(&what).object} more:and_a_zone?] => more.into_iter().fold(what, |what, cards| Noun::And(vec![what, cards])),
    }?;
    first_of! { i;
        [{is_definite(&what)} "from" zone:source_zone] => event.what(what).how(Manner::From(zone)),
        [] => event.what(what),
    }
}

/// "and their graveyard"
fn and_a_zone(i: Input) -> Parsed<Noun> {
    first_of! { i; ["and" cards:whole_zone &".|,|into"] => cards }
}

/// Where a card that is already known must be. It can only be in its owner's zone.
pub fn source_zone(i: Input) -> Parsed<Zone> {
    first_of! { i;
        [_:owners zone:owned_zone] => zone,
        ["exile"] => Zone::Exile,
        ["the command zone"] => Zone::Command,
    }
}
