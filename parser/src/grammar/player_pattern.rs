//! What a player does, as a pattern: "you cast a spell from exile".

use super::{
    amount::{number, ordinal},
    deed::deeds,
    description::described_as,
    description::{described, description},
    keyword::{keyword_name, player_action_pattern},
    modifier::{among, modifiers},
    noun::{noun, object, player, whose},
    pattern::{defender, narrowed, one_counter, origin, some_counters},
    place::zone,
    prelude::*,
    time::during,
};

/// A player's verb: "gain life", "draw your second card each turn", "attack with two or more creatures".
pub fn of_player<'a>(i: Input<'a>, who: &Noun) -> Parsed<'a, Vec<Event>> {
    let does = |verb| Event::new(verb).by(who.clone());
    let attackers =
        |quantity, filter: Filter| Noun::select(quantity, [filter.0, vec![Trait::Controller(who.clone())]].joined());
    let creatures = || Filter(vec![Trait::Type(CardType::Creature)]);
    let both = |verbs: [Verb; 2], what: Noun| {
        let what = i.noun(i, Deferred::Shared(what));
        verbs.map(|verb| does(verb).what(what.clone())).into()
    };
    let (i, event) = first_of! { i;
        ["@cast or @copy" spell:object] => return Ok((i, both([Verb::Cast, Verb::Copy], spell))),
        ["@create or @sacrifice" token:object] => return Ok((i, both([Verb::Create, Verb::Sacrifice], token))),
        ["@cast or @cycle" card:object] => return Ok((i, both([Verb::Cast, Verb::Action("cycling".into())], card))),
        ["@cycle or @discard" card:object] => does(Verb::Discard).what(card),
        ["@gain or @lose life"] => return Ok((i, vec![does(Verb::GainLife), does(Verb::LoseLife)])),
        ["@cast a spell other than your|their first spell each turn" &","] => does(Verb::Cast).what(Noun::one([Trait::Spell])).how(Manner::NotFirst),
        ["@cast" (place, spell):nth] => does(Verb::Cast).what(spell).how_all(place),
        [event:cast_or_activate] => event.by(who.clone()),
        ["@play" land:object event:played_from(does(playing(i, &land)).what(land))] => from_its_zone(event),
        ["@draw" (place, _):nth] => does(Verb::Draw).how_all(place),
        ["@draw" least:number "or more cards"] => does(Verb::Draw).amount(least),
        ["@mill" cards:object] => does(Verb::Mill).what(cards),
        ["@draw cards"] => does(Verb::Draw),
        ["@gain" amount:life] => Event { amount, ..does(Verb::GainLife) },
        ["@lose" amount:life] => Event { amount, ..does(Verb::LoseLife) },
        ["@attack with" things:described_as(true) {matches!(things.together[..], [Together::Total(_, Comparison::AtLeast(_))])}] => {
            let filter = Filter::new([things.filter.0, vec![Trait::Controller(who.clone())]].joined());
            let group = Selection { quantity: Quantity::AtLeast(Amount::ONE), filter, together: things.together, var: None };
            Event::new(Verb::Attack).by(Noun::Select(Box::new(group)))
        },
        ["@attack with" things:object {let Noun::Select(things) = things} {things.together.is_empty()}] => {
            let quantity = if things.quantity == Quantity::All { Quantity::AtLeast(Amount::ONE) } else { things.quantity };
            Event::new(Verb::Attack).by(attackers(quantity, things.filter))
        },
        ["@attack" defender:player "with" things:object {let Noun::Select(things) = things} {things.together.is_empty() && things.quantity != Quantity::All}] => {
            Event::new(Verb::Attack).by(attackers(things.quantity, things.filter)).to(defender)
        },
        ["@attack" defender:defender?] => Event { to: defender, ..Event::new(Verb::Attack).by(attackers(Quantity::AtLeast(Amount::ONE), creatures())) },
        ["@cycle" card:object] => does(Verb::Action("cycling".into())).what(card),
        ["@create" tokens:object] => does(Verb::Create).what(tokens),
        ["@put" kind:some_counters "on" holder:noun] => does(Verb::PutCounters(kind)).what(holder),
        ["@tap" source:object "for mana"] => does(Verb::Tap).what(source).how(Manner::ForMana),
        ["@search your|their library" !"for"] => {
            does(Verb::Search).to(if matches!(i.plain(who), Noun::Select(_)) { i.noun(i, Deferred::ThatPlayer) } else { who.clone() })
        },
        ["@search a library" !"for"] => does(Verb::Search),
        ["@search libraries"] => does(Verb::Search),
        ["@pay life"] => does(Verb::PayLife),
        ["give(s) a gift"] => does(Verb::Action("gift".into())),
        ["@complete a dungeon"] => does(Verb::Action("complete a dungeon".into())),
        ["@visit" attraction:object] => does(Verb::Action("visit".into())).what(attraction),
        ["@take the initiative"] => Event::new(Verb::Become(Designation::Initiative)).what(who.clone()),
        ["@solve" case:object] => Event::new(Verb::Become(Designation::Solved)).what(narrowed(i, &case, Trait::Controller(who.clone()))),
        ["@get one or more {e}"] => Event::new(Verb::PutCounters(Some("energy".into()))).what(who.clone()),
        ["@get" kind:some_counters] => Event::new(Verb::PutCounters(kind)).what(who.clone()),
        ["@put" kind:one_counter "on" holder:noun] => does(Verb::PutCounters(kind)).what(holder).how(Manner::Singly),
        ["waterbend(s)"] => does(Verb::Action("waterbend".into())),
        ["airbend(s)" &",|or"] => does(Verb::Action("airbend".into())),
        ["firebend(s)"] => does(Verb::Action("firebend".into())),
        ["@commit a crime"] => does(Verb::CommitCrime),
        ["@expend" mana:number] => does(Verb::Expend).amount(mana),
        ["@descend"] => {
            let card = Noun::one([Trait::PermanentType, Trait::Card]);
            Event::new(Verb::Move).what(card).to(who.clone()).how(Manner::To(Zone::Graveyard))
        },
        ["@unlock this door"] => does(Verb::Unlock).what(Noun::This),
        ["fully @unlock" room:object] => does(Verb::FullyUnlock).what(room),
        ["@roll one or more dice"] => does(Verb::Roll(None)),
        ["@win a coin flip"] => does(Verb::FlipCoin).how(Manner::Won),
        ["@lose a coin flip"] => does(Verb::FlipCoin).how(Manner::Lost),
        ["@gain control of" what:object] => does(Verb::GainControl).what(what),
        ["@become the target of" source:object] => Event::new(Verb::Target).by(source).what(who.clone()),
        ["@become the monarch"] => Event::new(Verb::Become(Designation::Monarch)).what(who.clone()),
        [event:player_action_pattern] => event.by(who.clone()),
        [events:deeds {let Ok([event]) = <[Event; 1]>::try_from(events)} {let Some(event) = as_pattern(event)}] => event.by(who.clone()),
    }?;
    Ok((i, vec![event]))
}

/// "A card from exile" is no longer there once it has been played.
fn from_its_zone(mut event: Event) -> Event {
    let Some(Noun::Select(cards)) = &mut event.what else { return event };
    let zones: Vec<_> = cards.filter.0.extract_if(.., |quality| matches!(quality, Trait::In(_))).collect();
    event.how_all(
        zones.into_iter().filter_map(|zone| if let Trait::In(zone) = zone { Some(Manner::From(zone)) } else { None }),
    )
}

/// "life", "3 or more life"
fn life(i: Input) -> Parsed<Option<Amount>> {
    first_of! { i; ["life"] => None, [least:number "or more life"] => Some(least) }
}

/// An instruction as a pattern. "A card" is no amount there, and other amounts would be exact, which a pattern can't say.
fn as_pattern(mut event: Event) -> Option<Event> {
    // Only an untapped permanent can be tapped, and it no longer is when the pattern is tested.
    if let (Verb::Tap, Some(Noun::Select(tapped))) = (&event.verb, &mut event.what) {
        tapped.filter.0.retain(|quality| *quality != Trait::State(State::Tapped).negated());
    }
    match (&event.verb, &event.amount) {
        (_, None) => Some(event),
        (Verb::Draw, Some(Amount::Number(1))) => Some(Event { amount: None, ..event }),
        _ => None,
    }
}

/// "your second spell each turn", "your first spell during each opponent's turn"
fn nth(i: Input) -> Parsed<(Vec<Manner>, Noun)> {
    let (i, (place, what)) = first_of! { i; ["your|their" place:ordinal things:description] => (Manner::Nth(place), Noun::one(things.filter.0)) }?;
    first_of! { i;
        ["each|this turn"] => (vec![place], what),
        ["in a turn"] => (vec![place], what),
        [period:during] => (vec![place, Manner::While(period)], what),
    }
}

/// Whether "play" means a land only, or a card of any kind.
pub fn playing(i: Input, what: &Noun) -> Verb {
    let is_land = matches!(i.plain(what), Noun::Select(lands) if lands.filter.contains(&Trait::Type(CardType::Land)));
    if is_land { Verb::PlayLand } else { Verb::Play }
}

/// "cast a creature spell from your hand", "activate an ability of an artifact"
pub fn cast_or_activate(i: Input) -> Parsed<Event> {
    first_of! { i;
        ["@cast" spell:object event:played_from(Event::new(Verb::Cast).what(spell))] => event,
        ["@activate" ability:object] => Event::new(Verb::Activate).what(ability),
    }
}

pub fn ability_keyword(i: Input) -> Parsed<Name> {
    first_of! { i; ["exhaust"] => "exhaust".into(), ["boast"] => "boast".into(), [name:keyword_name] => name }
}

/// "from your graveyard", "from the top of your library", or nothing.
pub fn played_from(i: Input, mut event: Event) -> Parsed<Event> {
    let (i, (manner, quality)) = first_of! { i;
        ["from the top of" owner:whose "library"] => {
            (Manner::From(Zone::Library), Some(Trait::Is(Noun::Top { of: Box::new(owner), count: Box::new(Amount::ONE) })))
        },
        ["from among" cards:among {!matches!(cards, Noun::Select(_))} {let Some(Noun::Select(spells)) = &mut event.what}] => {
            spells.filter.0.push(Trait::Is(cards));
            return Ok((i, event));
        },
        ["from among" cards:described {let Some(zone) = zone_of(&cards.filter)}] => (Manner::From(zone), Some(Trait::Is(Noun::all(cards.filter.0)))),
        [origin:origin] => (origin, None),
        ["from" !"each" (zone, owner):zone] => (Manner::From(zone), owner.map(Trait::Owner)),
        [] => return Ok((i, event)),
    }?;
    match (&mut event.what, quality) {
        (Some(Noun::Select(selection)), Some(quality)) => {
            selection.filter.0.push(quality);
            selection.filter.sort();
        }
        (_, None | Some(Trait::Owner(Noun::You))) => {}
        _ => return no_match(),
    }
    // "a spell from your hand with mana value 3 or less"
    let i = match &mut event.what {
        Some(Noun::Select(selection)) if i.sees(phrase!("with")) => {
            modifiers(i, std::slice::from_mut(&mut selection.filter))
                .and_then(|(rest, together)| if together.is_empty() { Ok((rest, ())) } else { no_match() })?
                .0
        }
        _ => i,
    };
    Ok((i, event.how(manner)))
}

fn zone_of(cards: &Filter) -> Option<Zone> {
    cards.0.iter().find_map(|quality| match quality {
        Trait::In(zone) => Some(*zone),
        Trait::Is(Noun::Var(Var::Linked(Link::Exiled))) => Some(Zone::Exile),
        _ => None,
    })
}
