//! Events in the past: "entered this turn", "destroyed this way".

use super::{
    noun::{noun, object, player, simple_noun},
    pattern::{active, narrowed, one_counter, origin, passive, some_counters},
    prelude::*,
};

/// "entered this turn", "has cast a spell this turn", "was dealt damage this turn"
pub fn past_deed_of<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Condition> {
    let is_past = |i: Input| matches!(i.tense(), Tense::Past | Tense::BaseOrPast);
    first_of! { i;
        ["was|were" condition:undergone(subject)] => condition,
        ["has|have|'s been" condition:undergone(subject)] => condition,
        ["wasn't|weren't" condition:undergone(subject)] => condition.negated(),
        ["didn't|haven't|hasn't" events:or_series(|i| active(i, subject)) condition:dated(events.joined())] => condition.negated(),
        ["has|have"? "gained and lost life this turn"] => {
            Condition::And([Verb::GainLife, Verb::LoseLife].map(|verb| Condition::this_turn(Event::new(verb).by(subject.clone()))).into())
        },
        ["has|have"? "cast both" first:simple_noun "and" second:simple_noun "this turn"] => {
            let [first, second] = [first, second].map(|spell| Condition::this_turn(Event::new(Verb::Cast).by(subject.clone()).what(spell)));
            first.and(second)
        },
        [{let Some(who) = i.as_player(subject)} "had" things:object "enter the battlefield under your|their control" condition:dated(vec![arrived(i, &things, who)])] => condition,
        ["has|have been attacked this step"] => Condition::Happened(Box::new(History { event: Event::new(Verb::Attack).to(subject.clone()), within: Window::ThisCombat })),
        ["has|have|'s"? {is_past(i)} events:or_series(|i| active(i, subject)) condition:dated(events.joined())] => condition,
    }
}

fn arrived(i: Input, things: &Noun, under: Noun) -> Event {
    Event::new(Verb::Move).what(narrowed(i, things, Trait::Controller(under))).how(Manner::To(Zone::Battlefield))
}

/// "dealt damage by this creature this turn"
pub fn undergone<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Condition> {
    first_of! { i; [events:passive(subject) condition:dated(events)] => condition }
}

fn window(i: Input) -> Parsed<Window> {
    first_of! { i; ["this turn"] => Window::ThisTurn, ["last turn"] => Window::LastTurn, ["this combat"] => Window::ThisCombat }
}

fn dated(i: Input, events: Vec<Event>) -> Parsed<Condition> {
    let (i, within) = window(i)?;
    let happened = events.into_iter().map(|event| happened(History { event, within }));
    Ok((
        i,
        match <[_; 1]>::try_from(happened.collect::<Vec<_>>()) {
            Ok([only]) => only,
            Err(several) => Condition::Or(several),
        },
    ))
}

/// Over a whole turn, "3 or more life" and "two or more spells" are totals, not the size of one event.
fn happened(mut history: History) -> Condition {
    // "A spell named A and a spell named B" are two events.
    if let Some(Noun::And(parts)) = &history.event.what
        && parts.iter().all(|part| matches!(part, Noun::Select(one) if one.quantity == Quantity::One))
    {
        let each = |part: &Noun| happened(History { event: history.event.clone().what(part.clone()), ..history });
        return Condition::And(parts.iter().map(each).collect());
    }
    if let Some(least) = history.event.amount.take() {
        return Condition::Compare(Amount::Total(Box::new(history)), Comparison::AtLeast(least));
    }
    let event = &mut history.event;
    // "Two or more creatures" are different ones, however often each did it.
    let is_several = |role: &Option<Noun>| matches!(role, Some(Noun::Select(some)) if matches!(&some.quantity, Quantity::AtLeast(least) if *least != Amount::ONE));
    let has_total = matches!(&event.by, Some(Noun::Select(group)) if !group.together.is_empty());
    if matches!(event.verb, Verb::Damage | Verb::Attack | Verb::Block) && is_several(&event.by) || has_total {
        return Condition::Happened(Box::new(history));
    }
    let least = [&mut event.what, &mut event.by, &mut event.to].into_iter().flatten().find_map(|role| match role {
        Noun::Select(selection) => match std::mem::replace(&mut selection.quantity, Quantity::One) {
            Quantity::AtLeast(least) | Quantity::Exactly(least) if least != Amount::ONE => Some(least),
            _ => None,
        },
        _ => None,
    });
    match least {
        Some(least) => Condition::Compare(Amount::Times(Box::new(history)), Comparison::AtLeast(least)),
        None => Condition::Happened(Box::new(history)),
    }
}

/// What makes a count one of events, not of what is there now: "[creature] that died this turn", "[spell] you've cast
/// this turn".
pub fn recalled<'a>(i: Input<'a>, things: &Noun) -> Parsed<'a, History> {
    fn deed(i: Input) -> Parsed<Verb> {
        first_of! { i;
            ["played"] => Verb::PlayLand, ["created"] => Verb::Create, ["cast"] => Verb::Cast, ["drawn|drew"] => Verb::Draw, ["discarded"] => Verb::Discard, ["sacrificed"] => Verb::Sacrifice,
        }
    }
    first_of! { i;
        ["that" &"died|entered|left" events:active(things) {let Ok([event]) = <[Event; 1]>::try_from(events)} within:window] => History { event, within },
        ["that was|were"? &"put" events:passive(things) {let Ok([event]) = <[Event; 1]>::try_from(events)} within:window] => History { event, within },
        [who:player "had enter the battlefield under your|their control" within:window] => History { event: arrived(i, things, who), within },
        ["you have cast before it this turn"] => {
            History { event: Event::new(Verb::Cast).by(Noun::You).what(things.clone()).how(Manner::Earlier), within: Window::ThisTurn }
        },
        ["you have cast" early:origin? "this turn" late:origin? {early.is_some() != late.is_some()}] => {
            History { event: Event::new(Verb::Cast).by(Noun::You).what(things.clone()).how_all(early.or(late)), within: Window::ThisTurn }
        },
        [who:player? "has|have"? verb:deed within:window] => History { event: Event { by: who, ..Event::new(verb).what(things.clone()) }, within },
    }
}

/// "destroyed", "put into a graveyard": what was done "this way".
pub fn participle(i: Input) -> Parsed<Way> {
    first_of! { i;
        ["exiled"] => Way::moved(Zone::Exile),
        ["sacrificed"] => Verb::Sacrifice.into(),
        ["destroyed"] => Verb::Destroy.into(),
        ["discarded"] => Verb::Discard.into(),
        ["revealed"] => Verb::Reveal.into(),
        ["milled"] => Verb::Mill.into(),
        ["drawn"] => Verb::Draw.into(),
        ["dealt damage"] => Verb::Damage.into(),
        ["tapped"] => Verb::Tap.into(),
        ["untapped"] => Verb::Untap.into(),
        ["created"] => Verb::Create.into(),
        ["countered"] => Verb::Counter.into(),
        ["cast"] => Verb::Cast.into(),
        ["returned to" "your|its|their" "owner(s) 's"? "hand(s)"] => Way::moved(Zone::Hand),
        ["returned|put to|onto the battlefield"] => Way::moved(Zone::Battlefield),
        ["returned"] => Verb::Move.into(),
        ["put there"] => Way::moved(Zone::Graveyard),
        ["blighted"] => Verb::Action("blight".into()).into(),
        ["amassed"] => Verb::Action("amass".into()).into(),
        ["put into a|your|their graveyard"] => Way::moved(Zone::Graveyard),
        ["put into your|their hand"] => Way::moved(Zone::Hand),
    }
}

/// "a +1/+1 counter was put on this creature this turn"
pub fn past_counters(i: Input) -> Parsed<Condition> {
    fn counters(i: Input) -> Parsed<Option<Name>> {
        first_of! { i; [kind:one_counter "was"] => kind, [kind:some_counters "were"] => kind }
    }
    first_of! { i; [kind:counters "put on" holder:noun condition:dated(vec![Event::new(Verb::PutCounters(kind)).what(holder)])] => condition }
}
