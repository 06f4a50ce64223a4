//! What a player may do that the base rules would not let them, and rules about casting a spell.

use super::{
    amount::{count, for_each},
    condition::condition,
    cost::{mana_cost, scaled, worded_cost},
    description::described,
    noun::{object, simple_noun, this},
    place::arrival,
    player_pattern::{played_from, playing},
    prelude::*,
    rider::exiled_after,
    time::during,
};

/// What follows "may", where it grants something lasting.
pub fn permission<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Static>> {
    let Some(who) = i.as_player(subject) else { return no_match() };
    let set = |of, parameter| vec![Static::Set { of, parameter }];
    let as_though = |event: Event, waiver| vec![Static::AsThough { event: Box::new(event.by(who.clone())), waiver }];
    let cast = |spells| Event::new(Verb::Cast).what(spells);
    first_of! { i;
        ["play" extra:extra_lands "on|during each of your|their turns"?] => set(who, Parameter::ExtraLandPlays(extra)),
        ["look at the top card of your library any time"] => set(who, Parameter::SeesTopCard),
        [{who == Noun::You} "look at" hidden:object "any time" {matches!(&hidden, Noun::Select(all) if all.filter.contains(&Trait::State(State::FaceDown)))}] => set(hidden, Parameter::Seen),
        [{who == Noun::You} "look at and" events:play {let [Event { what: Some(cards), .. }] = &events[..]} {i.is_pronoun(cards)}] => {
            [permit(events[0].clone().by(who)), set(cards.clone(), Parameter::Seen)].joined()
        },
        [{who == Noun::You} "choose not to untap" what:this "during your untap step"] => set(what, Parameter::MayStayTapped),
        [{who == Noun::You} "have" what:this "assign its|his|her combat damage as though it|he|she weren't blocked"] => set(what, Parameter::MayAssignAsUnblocked),
        [waiver:spending "to cast" spells:object] => as_though(cast(spells), waiver),
        [waiver:spending "to activate" abilities:object] => as_though(Event::new(Verb::Activate).what(abilities), waiver),
        ["cast" spells:this _:as_though_flash "if you pay" mana:mana_cost "more to cast it"] => {
            permit(cast(spells).by(who).how_all([Manner::AsThough(Waiver::Flash), Manner::AlsoPaying(mana)]))
        },
        ["cast" spells:this _:as_though_flash also:term {matches!(also, Manner::AlsoPaying(_))}] => {
            permit(cast(spells).by(who).how_all([Manner::AsThough(Waiver::Flash), also]))
        },
        ["cast" spells:object _:as_though_flash] => as_though(cast(spells), Waiver::Flash),
        [cost:worded_cost "rather than pay" spells:mana_cost_of] => vec![Static::AlternativeCost { event: Box::new(cast(spells).by(who)), cost }],
        [events:and_series(play)] => events.into_iter().flatten().flat_map(|event| granted(i, event.by(who.clone()))).collect(),
    }
}

fn permit(event: Event) -> Vec<Static> {
    vec![Static::Permit { event: Box::new(event), once_each_turn: false }]
}

/// A cast from the hand, or from no zone in particular, needs no permission: it is only its cost or its timing that is granted.
pub fn granted(i: Input, mut event: Event) -> Vec<Static> {
    let is_particular = event.what.as_ref().is_some_and(|what| match what {
        Noun::Select(cards) => cards.filter.0.iter().any(|quality| match quality {
            Trait::In(zone) => *zone != Zone::Hand,
            _ => matches!(quality, Trait::Is(_) | Trait::Unbound(_)),
        }),
        what => i.plain(what) != Noun::This,
    });
    let is_ordinary =
        event.verb == Verb::Cast && !is_particular && event.origin().is_none_or(|zone| zone == Zone::Hand);
    if is_ordinary && event.how == [Manner::AsThough(Waiver::Flash)] {
        return vec![Static::AsThough { event: Box::new(Event { how: Vec::new(), ..event }), waiver: Waiver::Flash }];
    }
    match event
        .how
        .iter()
        .position(|manner| matches!(manner, Manner::Paying(_)))
        .filter(|_| is_ordinary)
        .map(|at| event.how.remove(at))
    {
        Some(Manner::Paying(cost)) => vec![Static::AlternativeCost { event: Box::new(event), cost }],
        _ => permit(event),
    }
}

fn as_though_flash(i: Input) -> Parsed<()> {
    words!("as though it|they had flash")(i)
}

/// "an additional land", "any number of lands"
fn extra_lands(i: Input) -> Parsed<Amount> {
    first_of! { i;
        ["up to"? extra:count "additional land(s)"] => extra,
        ["any number of lands"] => Amount::Any,
    }
}

/// "spend mana as though it were mana of any color"
pub fn spending(i: Input) -> Parsed<Waiver> {
    first_of! { i;
        ["spend mana as though it were mana of any color"] => Waiver::AnyColor,
        ["spend mana as though it were mana of any type"] => Waiver::AnyType,
        ["spend mana of any type"] => Waiver::AnyType,
    }
}

/// "this spell 's mana cost", "the mana cost for spells you cast"
fn mana_cost_of(i: Input) -> Parsed<Noun> {
    first_of! { i;
        [spell:this "'s mana cost"] => spell,
        ["the mana cost for" spells:described "you cast"?] => Noun::all(spells.filter.0.into_iter().map(as_proposed).collect::<Vec<_>>()),
    }
}

/// While a spell is being cast, its caster is its controller.
fn as_proposed(quality: Trait) -> Trait {
    if let Trait::CastBy(who) = quality { Trait::Controller(who) } else { quality }
}

/// "cast that card without paying its mana cost", "play lands and cast spells from your graveyard"
pub fn play(i: Input) -> Parsed<Vec<Event>> {
    fn verb(i: Input) -> Parsed<Event> {
        first_of! { i;
            ["cast" what:object] => Event::new(Verb::Cast).what(what),
            ["play" what:object] => Event::new(playing(i, &what)).what(what),
        }
    }
    let (i, mut events) = and_series(i, verb)?;
    let mut rest = i;
    for event in &mut events {
        (rest, *event) =
            first_of! { i; [event:played_from(event.clone()) terms:(many0(term))] => event.how_all(terms) }?;
    }
    Ok((rest, events))
}

/// The terms of a cast: "without paying its mana cost", "by discarding a card in addition to paying its other costs".
pub fn term(i: Input) -> Parsed<Manner> {
    first_of! { i;
        ["without paying its|their mana cost(s)"] => Manner::Paying(Cost::default()),
        ["by" cost:worded_cost "in addition to paying? its|their other costs"] => Manner::AlsoPaying(cost),
        ["by" cost:worded_cost "rather than paying its|their mana cost(s)"] => Manner::Paying(cost),
        ["transformed"] => Manner::Transformed,
        [_:as_though_flash] => Manner::AsThough(Waiver::Flash),
        [waiver:any_mana] => Manner::AsThough(waiver),
    }
}

/// ", and you may spend mana as though it were mana of any color to cast that spell"
pub fn any_mana(i: Input) -> Parsed<Waiver> {
    fn the_spell(i: Input) -> Parsed<()> {
        first_of! { i; ["to cast it|them"] => (), ["to cast that|those spell(s)"] => (), ["to cast a? spell(s) this way"] => () }
    }
    first_of! { i;
        [",? and you may" waiver:spending _:the_spell] => waiver,
        [",? and mana of any type can be spent" _:the_spell] => Waiver::AnyType,
    }
}

/// A sentence that adds terms to a permission to cast: "If you cast a spell this way, it enters tapped".
pub fn later_terms(i: Input) -> Parsed<Vec<Manner>> {
    fn terms(i: Input) -> Parsed<Vec<Manner>> {
        first_of! { i;
            [cost:worded_cost "rather than pay its mana cost"] => vec![Manner::Paying(cost)],
            ["you may cast it" _:as_though_flash] => vec![Manner::AsThough(Waiver::Flash)],
            ["you may" waiver:spending "to cast it"] => vec![Manner::AsThough(waiver)],
            [manners:entry] => manners,
        }
    }
    fn entry(i: Input) -> Parsed<Vec<Manner>> {
        let is_term = |manner: &Manner| matches!(manner, Manner::Tapped | Manner::WithCounters(..));
        first_of! { i; [spell:simple_noun {spell == Noun::This || i.is_pronoun(&spell)} "enters" manners:arrival {!manners.is_empty() && manners.iter().all(is_term)}] => manners }
    }
    first_of! { i;
        ["if you cast a spell this way ," terms:terms] => terms,
        ["if you do ," manners:entry] => manners,
        [_:exiled_after] => vec![Manner::ExiledAfter],
    }
}

/// Sentences about casting this spell, and permissions that don't start with their subject.
pub fn casting_rule(i: Input) -> Parsed<Vec<Static>> {
    fn limit(i: Input) -> Parsed<Condition> {
        first_of! { i; ["only if" condition:condition] => condition, ["only" period:during] => period }
    }
    let cast_this = || Box::new(Event::new(Verb::Cast).what(Noun::This));
    let once = |statements: Vec<Static>| match <[_; 1]>::try_from(statements) {
        Ok([Static::Permit { event, .. }]) => Some(Static::Permit { event, once_each_turn: true }),
        // Only a permission counts its uses.
        Ok([Static::AlternativeCost { mut event, cost }]) if event.origin() == Some(Zone::Hand) => {
            event.what = event.what.map(|spell| super::pattern::narrowed(i, &spell, Trait::Owner(Noun::You)));
            Some(Static::Permit { event: Box::new(event.how(Manner::Paying(cost))), once_each_turn: true })
        }
        _ => None,
    };
    first_of! { i;
        ["as a additional cost to cast" _:this "," optional:"you may"? cost:worded_cost times:for_each?] => {
            vec![Static::AdditionalCost { cost: scaled(cost, times), optional }]
        },
        ["cast" _:this limits:and_series(limit)] => {
            let allowed = <[_; 1]>::try_from(limits).map_or_else(Condition::And, |[only]| only);
            vec![Static::While { condition: allowed.negated(), effects: vec![Static::Cant(cast_this())] }]
        },
        ["once during each of your turns , you may" granted:permission(&Noun::You) {let Some(permit) = once(granted)}] => {
            vec![Static::While { condition: Condition::During { period: Period::Turn, of: Some(Noun::You) }, effects: vec![permit] }]
        },
        ["once each turn , you may" granted:permission(&Noun::You) {let Some(permit) = once(granted)}] => vec![permit],
        ["if" card:simple_noun {card == Noun::This} "is in your opening hand , you may begin the game with it on the battlefield"] => {
            vec![Static::Set { of: card, parameter: Parameter::StartsOnBattlefield }]
        },
    }
}
