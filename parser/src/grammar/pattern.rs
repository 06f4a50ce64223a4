//! Events as patterns: what triggers, replacements, prohibitions and history are about.

use super::{
    amount::{integer, number, ordinal},
    condition::condition,
    counter::counter_kind,
    deed::deeds,
    description::{described, description, designation},
    keyword::{keyword_name, permanent_action_pattern, player_action_pattern},
    modifier::{among, modifiers},
    noun::{noun, object, player, simple_noun, subject, whose},
    place::{owned_zone, zone},
    prelude::*,
    time::during,
};

/// "this creature enters or attacks", "you cast a spell": any one of the events will do.
pub fn events(i: Input) -> Parsed<Vec<Event>> {
    fn clause(i: Input) -> Parsed<Vec<Event>> {
        first_of! { i;
            [events:impersonal] => events,
            [subject:subject events:present(&subject) {let Some(events) = together(i, &subject, events)}] => events,
        }
    }
    first_of! { i; [clauses:or_series(clause)] => clauses.joined() }
}

/// "This creature and at least two others attack" is the first attacking while the others do. Kinds that "and" joins
/// are just a wider kind.
fn together(i: Input, subject: &Noun, events: Vec<Event>) -> Option<Vec<Event>> {
    let Noun::And(parts) = i.plain(subject) else { return Some(events) };
    if parts.iter().all(|part| matches!(part, Noun::Select(kind) if kind.quantity == Quantity::All)) {
        return Some(events);
    }
    let (Ok([first, Noun::Select(mut others)]), Ok([event])) =
        (<[Noun; 2]>::try_from(parts), <[Event; 1]>::try_from(events))
    else {
        return None;
    };
    others.filter.0.push(Trait::State(State::Attacker));
    let is_attack = event.verb == Verb::Attack && event.to.is_none() && !matches!(first, Noun::Select(_));
    is_attack.then(|| {
        vec![event.by(i.noun(i, Deferred::Subject(first))).how(Manner::While(Condition::Exists(Noun::Select(others))))]
    })
}

fn present<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Event>> {
    let one = |i: Input<'a>| {
        first_of! { i;
            ["is|are|'s" events:passive(subject)] => events,
            [{!matches!(i.tense(), Tense::Past | Tense::Gerund)} events:active(subject)] => events,
        }
    };
    first_of! { i; [events:or_series(one) events:adverbials(with_shared_origin(events.joined()))] => events }
}

/// "Play a land or cast a spell from exile": the land is from there too.
fn with_shared_origin(mut events: Vec<Event>) -> Vec<Event> {
    if let [land, spell] = &mut events[..]
        && (&land.verb, &spell.verb) == (&Verb::PlayLand, &Verb::Cast)
        && land.how.is_empty()
    {
        land.how
            .extend(spell.how.iter().filter(|manner| matches!(manner, Manner::From(_) | Manner::NotFrom(_))).cloned());
    }
    events
}

/// "a source would deal damage to you", "this creature would be destroyed"
pub fn would_events(i: Input) -> Parsed<Vec<Event>> {
    if !i.foresees(phrase!("would")) {
        return no_match();
    }
    first_of! { i;
        [kind:damage_kind "would be dealt" event:damage_roles(kind)] => vec![event],
        [kind:some_counters "would be put on" holder:noun] => vec![Event::new(Verb::PutCounters(kind)).what(holder)],
        ["a effect would put" kind:some_counters "on" holder:noun] => {
            vec![Event::new(Verb::PutCounters(kind)).what(holder).how(Manner::CausedBy(Noun::one([Trait::Source])))]
        },
        ["a effect would create" tokens:object owner:under_control?] => vec![Event { by: owner, ..Event::new(Verb::Create).what(tokens) }],
        [tokens:object "would be created" owner:under_control?] => vec![Event { by: owner, ..Event::new(Verb::Create).what(tokens) }],
        [subject:subject "would" events:infinitive(&subject) "and it wasn't cast" {matches!(&events[..], [event] if event.destination() == Some(Zone::Battlefield))}] => {
            events.into_iter().map(|event| event.what(narrowed(i, &subject, Trait::Cast.negated()))).collect()
        },
        [subject:subject "would" events:infinitive(&subject) events:adverbials(events)] => events,
    }
}

/// "an artifact or creature entering", "a creature dying or attacking"
pub fn doing(i: Input) -> Parsed<Vec<Event>> {
    fn verb<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Event>> {
        first_of! { i; [{i.tense() == Tense::Gerund} events:of_object(subject)] => events }
    }
    first_of! { i; [things:object events:or_series(|i| verb(i, &things))] => events.joined() }
}

/// What follows "would" or "can't": "attack or block", "be sacrificed".
pub fn infinitive<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Event>> {
    let one = |i: Input<'a>| {
        first_of! { i;
            ["be" events:or_series(|i| passive(i, subject))] => events.joined(),
            [{!matches!(i.tense(), Tense::Singular | Tense::Past | Tense::Gerund)} events:active(subject)] => events,
        }
    };
    first_of! { i; [events:or_series(one)] => events.joined() }
}

/// "entered this turn", "has cast a spell this turn", "was dealt damage this turn"
pub fn past_deed_of<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Condition> {
    let is_past = |i: Input| matches!(i.tense(), Tense::Past | Tense::BaseOrPast);
    first_of! { i;
        ["was|were" condition:undergone(subject)] => condition,
        ["has|have|'s been" condition:undergone(subject)] => condition,
        ["wasn't|weren't" condition:undergone(subject)] => condition.negated(),
        ["didn't|haven't|hasn't" events:or_series(|i| active(i, subject)) condition:dated(events.joined())] => condition.negated(),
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
    if let Some(least) = history.event.amount.take() {
        return Condition::Compare(Amount::Total(Box::new(history)), Comparison::AtLeast(least));
    }
    let event = &mut history.event;
    // "Two or more creatures" are different ones, however often each did it.
    let is_several = |role: &Option<Noun>| matches!(role, Some(Noun::Select(some)) if matches!(&some.quantity, Quantity::AtLeast(least) if *least != Amount::ONE));
    if matches!(event.verb, Verb::Damage | Verb::Attack | Verb::Block) && is_several(&event.by) {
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
        ["amassed"] => Verb::Action("amass".into()).into(),
        ["put into a|your|their graveyard"] => Way::moved(Zone::Graveyard),
        ["put into your|their hand"] => Way::moved(Zone::Hand),
    }
}

/// "during your turn", "for the first time each turn", "while you control a Dragon"
fn adverbials(i: Input, mut events: Vec<Event>) -> Parsed<Vec<Event>> {
    fn adverbial(i: Input) -> Parsed<Manner> {
        first_of! { i;
            ["for the" place:ordinal "time each turn"] => Manner::Nth(place),
            ["for the" place:ordinal "time" &"during each of"] => Manner::Nth(place),
            [period:during] => Manner::While(period),
            ["while saddled"] => Manner::While(Condition::Is(Noun::This, Filter(vec![Trait::Designated(Designation::Saddled)]))),
            ["while" condition:condition] => Manner::While(condition),
            ["except the first one you|they draw in each of your|their draw steps"] => Manner::NotTurnBased,
        }
    }
    // After "enters or attacks", a "while" may be about the attack alone.
    let is_combat = |event: &Event| matches!(event.verb, Verb::Attack | Verb::Block);
    let is_unclear = events.len() > 1
        && i.sees(phrase!("while"))
        && !events.iter().all(is_combat)
        && !events.iter().all(|event| event.verb == Verb::Move);
    let is_by_this = |event: &Event| event.by.as_ref().is_some_and(|by| i.plain(by) == Noun::This || i.is_pronoun(by));
    if is_unclear || i.sees(phrase!("while saddled")) && !events.iter().all(is_by_this) {
        return no_match();
    }
    let (i, manners) = first_of! { i; [manners:(many0(adverbial))] => manners }?;
    if events.len() > 1 && manners.iter().any(|manner| matches!(manner, Manner::Nth(_))) {
        return no_match();
    }
    events = events.into_iter().map(|event| event.how_all(manners.clone())).collect();
    Ok((i, events))
}

/// Events whose subject is no object or player: "one or more +1/+1 counters are put on this creature".
fn impersonal(i: Input) -> Parsed<Vec<Event>> {
    let (i, events) = first_of! { i;
        [!"a" kind:some_counters "are put on" holder:noun] => vec![Event::new(Verb::PutCounters(kind)).what(holder)],
        [kind:some_counters "are removed from" holder:noun] => vec![Event::new(Verb::RemoveCounters(kind)).what(holder)],
        [kind:one_counter "is put on" holder:noun] => vec![Event::new(Verb::PutCounters(kind)).what(holder).how(Manner::Singly)],
        [kind:one_counter "is removed from" holder:subject] => vec![Event::new(Verb::RemoveCounters(kind)).what(holder).how(Manner::Singly)],
        ["the last" kind:counter_kind "counter is removed from" holder:simple_noun] => {
            let none_left = Trait::Has(Stat::Counters(kind), Comparison::Equal(Amount::ZERO));
            let is_last = Manner::While(Condition::Is(holder.clone(), Filter(vec![none_left])));
            vec![Event::new(Verb::RemoveCounters(Some(kind))).what(holder).how(is_last)]
        },
        [kind:damage_kind "is dealt" event:damage_roles(kind)] => vec![event],
        ["day becomes night or night becomes day"] => vec![Event::new(Verb::BecomeNight), Event::new(Verb::BecomeDay)],
        ["the ring tempts you"] => vec![Event::new(Verb::Action("the ring tempts you".into())).by(Noun::You)],
    }?;
    adverbials(i, events)
}

/// "one or more +1/+1 counters"
fn some_counters(i: Input) -> Parsed<Option<Name>> {
    first_of! { i; ["one or more"? kind:counter_kind? "counters"] => kind }
}

/// "a time counter"
fn one_counter(i: Input) -> Parsed<Option<Name>> {
    first_of! { i; ["a" kind:counter_kind? "counter"] => kind }
}

/// "a +1/+1 counter was put on this creature this turn"
pub fn past_counters(i: Input) -> Parsed<Condition> {
    fn counters(i: Input) -> Parsed<Option<Name>> {
        first_of! { i; [kind:one_counter "was"] => kind, [kind:some_counters "were"] => kind }
    }
    first_of! { i; [kind:counters "put on" holder:noun condition:dated(vec![Event::new(Verb::PutCounters(kind)).what(holder)])] => condition }
}

/// "damage", "combat damage", "3 or more damage"
pub fn damage_kind(i: Input) -> Parsed<Event> {
    fn least(i: Input) -> Parsed<Amount> {
        first_of! { i; [least:number "or more"] => least }
    }
    fn manner(i: Input) -> Parsed<Manner> {
        first_of! { i; ["combat"] => Manner::Combat, ["non combat"] => Manner::Noncombat }
    }
    first_of! { i; [amount:least? excess:"excess"? manner:manner? "damage"] => Event { amount, ..Event::new(Verb::Damage).how_all(manner).how_all(excess.then_some(Manner::Excess)) } }
}

/// "to you by creatures", "by a red source"
pub fn damage_roles(i: Input, event: Event) -> Parsed<Event> {
    first_of! { i;
        [{event.to.is_none()} "to" victim:noun event:damage_roles(event.clone().to(victim))] => event,
        [{event.by.is_none()} "by" source:object event:damage_roles(event.clone().by(source))] => event,
        [] => event,
    }
}

fn under_control(i: Input) -> Parsed<Noun> {
    first_of! { i; ["under" controller:whose "control"] => controller }
}

/// Narrows a subject by one more trait: "a land enters under your control".
fn narrowed(i: Input, subject: &Noun, quality: Trait) -> Noun {
    let mut selection = match i.plain(subject) {
        Noun::Select(selection) => selection,
        other => return Noun::one([Trait::Is(other), quality]),
    };
    // "This or another artifact enters under your control": this is yours anyway.
    let is_this = |alternative: &Filter| alternative.0 == [Trait::Is(Noun::This)];
    match &mut selection.filter.0[..] {
        [Trait::Or(alternatives)] if quality == Trait::Controller(Noun::You) && alternatives.iter().any(is_this) => {
            alternatives.iter_mut().filter(|other| !is_this(other)).for_each(|other| other.0.push(quality.clone()));
        }
        _ => selection.filter.0.push(quality),
    }
    selection.filter.sort();
    match subject {
        Noun::Unbound(_) => i.noun(i, Deferred::Subject(Noun::Select(selection))),
        _ => Noun::Select(selection),
    }
}

/// "A face-down permanent is turned face up": the event itself ends the state, and only such a thing can undergo it.
fn no_longer(i: Input, subject: &Noun, state: &Trait) -> Noun {
    match i.plain(subject) {
        Noun::Select(mut selection) if selection.filter.contains(state) => {
            selection.filter.0.retain(|quality| quality != state);
            i.noun(i, Deferred::Subject(Noun::Select(selection)))
        }
        _ => subject.clone(),
    }
}

/// A verb in any form, with the subject as its doer.
fn active<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Event>> {
    first_of! { i;
        [{i.sort(subject).object} events:of_object(subject)] => events,
        [{let Some(who) = i.as_player(subject)} events:of_player(&who)] => events,
    }
}

fn of_object<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Event>> {
    let by = |verb| Event::new(verb).by(subject.clone());
    let own = |verb| Event::new(verb).what(subject.clone());
    let moves = |owner: Option<Noun>| {
        Event::new(Verb::Move)
            .what(owner.map_or_else(|| subject.clone(), |owner| narrowed(i, subject, Trait::Controller(owner))))
    };
    let leaves = |owner| moves(owner).how(Manner::From(Zone::Battlefield));
    let (i, event) = first_of! { i;
        ["@enter" "the battlefield"? "untapped"] => {
            let (untapped, enters) = (Trait::State(State::Tapped).negated(), own(Verb::Move).how(Manner::To(Zone::Battlefield)));
            match i.plain(subject) {
                Noun::This => enters.how(Manner::While(Condition::Is(Noun::This, Filter(vec![untapped])))),
                _ => enters.what(narrowed(i, subject, untapped)),
            }
        },
        ["@enter" "the battlefield"? owner:under_control? tapped:"tapped"? origin:origin?] => {
            moves(owner).how(Manner::To(Zone::Battlefield)).how_all(origin).how_all(tapped.then_some(Manner::Tapped))
        },
        ["@die" owner:under_control?] => leaves(owner).how(Manner::To(Zone::Graveyard)),
        ["@leave the battlefield" owner:under_control?] => leaves(owner),
        ["@leave" (zone, owner):zone] => {
            Event::new(Verb::Move).what(owner.map_or_else(|| subject.clone(), |owner| narrowed(i, subject, Trait::Owner(owner)))).how(Manner::From(zone))
        },
        ["@attack and isn't|aren't blocked"] => by(Verb::GoUnblocked),
        ["@attack or @block alone"] => return Ok((i, [Verb::Attack, Verb::Block].map(|verb| by(verb).how(Manner::Alone)).into())),
        ["@attack" defender:defender? alone:"alone"?] => Event { to: defender, ..by(Verb::Attack).how_all(alone.then_some(Manner::Alone)) },
        ["@block or @become blocked by" other:object] => return Ok((i, either_way(i, subject, other))),
        ["@block or be blocked by" other:object] => return Ok((i, either_way(i, subject, other))),
        ["@block alone"] => by(Verb::Block).how(Manner::Alone),
        ["@block" attacker:object?] => Event { what: attacker, ..by(Verb::Block) },
        ["@deal" kind:damage_kind event:damage_roles(kind.by(subject.clone()))] => event,
        ["@become" event:becoming(subject)] => event,
        ["@transform" into:transformed_into?] => own(Verb::Transform).how_all(into),
        ["@phase out"] => own(Verb::PhaseOut),
        ["@untap"] => own(Verb::Untap),
        ["@fight"] => by(Verb::Fight),
        [name:tapping_for what:simple_noun] => Event::new(Verb::Action(name.into())).what(what).to(subject.clone()),
        ["trains"] => own(Verb::Action("train".into())),
        ["evolves"] => own(Verb::Action("evolve".into())),
        ["@mutate"] => own(Verb::Action("mutate".into())),
        ["@exploit" victim:object] => by(Verb::Action("exploit".into())).what(victim),
        ["@cause" who:player "to" events:of_player(&who)] => {
            return Ok((i, events.into_iter().map(|event| event.how(Manner::CausedBy(subject.clone()))).collect()));
        },
        [event:permanent_action_pattern] => event.what(subject.clone()),
    }?;
    Ok((i, vec![event]))
}

/// "into Ulrich": the face that has the ability is up afterwards, or it could not trigger.
fn transformed_into(i: Input) -> Parsed<Manner> {
    first_of! { i; ["into" face:simple_noun {face == Noun::This}] => Manner::While(Condition::Is(Noun::This, Filter(vec![Trait::Named(i.context.frame.name)]))) }
}

/// The keywords that a creature is tapped for.
fn tapping_for(i: Input<'_>) -> Parsed<'_, &'static str> {
    first_of! { i; ["@crew"] => "crew", ["@saddle"] => "saddle" }
}

fn either_way(i: Input, subject: &Noun, other: Noun) -> Vec<Event> {
    let other = i.noun(i, Deferred::Shared(other));
    vec![
        Event::new(Verb::Block).by(subject.clone()).what(other.clone()),
        Event::new(Verb::Block).by(other).what(subject.clone()),
    ]
}

/// "you or a planeswalker you control"
fn defender(i: Input) -> Parsed<Noun> {
    first_of! { i; [!"each" defender:noun] => defender }
}

/// "from your graveyard", "from anywhere other than your hand"
fn origin(i: Input) -> Parsed<Manner> {
    first_of! { i;
        ["from anywhere other than" zone:own_zone] => Manner::NotFrom(zone),
        ["from" zone:own_zone] => Manner::From(zone),
    }
}

/// A zone whose owner goes without saying.
fn own_zone(i: Input) -> Parsed<Zone> {
    first_of! { i;
        ["your|their hand(s)"] => Zone::Hand,
        [(zone, owner):zone {owner.is_none()}] => zone,
    }
}

/// What follows "becomes": "tapped", "the target of a spell".
fn becoming<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Event> {
    let own = |verb| Event::new(verb).what(subject.clone());
    first_of! { i;
        ["blocked by" blocker:object] => own(Verb::Block).by(blocker),
        ["blocked"] => own(Verb::Block),
        ["tapped"] => Event::new(Verb::Tap).what(no_longer(i, subject, &Trait::State(State::Tapped).negated())),
        ["untapped"] => Event::new(Verb::Untap).what(no_longer(i, subject, &Trait::State(State::Tapped))),
        ["the|a target of" source:object] => own(Verb::Target).by(source),
        ["attached to" host:noun] => own(Verb::Attach).to(host),
        ["unattached from" host:noun] => own(Verb::Unattach).to(host),
        ["crewed"] => own(Verb::Action("crew".into())),
        ["level" level:integer] => own(Verb::GainLevel).amount(level),
        [designation:designation] => own(Verb::Become(designation)),
    }
}

/// A participle, with the subject as what undergoes it: "put into a graveyard", "dealt damage", "countered".
fn passive<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Event>> {
    let own = |verb| Event::new(verb).what(subject.clone());
    let (i, event) = first_of! { i;
        ["put into" (zone, owner):zone event:coming_from(Event { to: owner, ..own(Verb::Move).how(Manner::To(zone)) })] => event,
        ["returned to" (zone, owner):zone] => Event { to: owner, ..own(Verb::Move).how(Manner::To(zone)) },
        ["exiled" event:coming_from(own(Verb::Move).how(Manner::To(Zone::Exile)))] => event,
        ["dealt" kind:damage_kind event:damage_roles(kind.to(subject.clone()))] => event,
        ["blocked except by" allowed:object {let Some(others) = all_but(&allowed)}] => own(Verb::Block).by(others),
        ["blocked by" !"more" blocker:object] => own(Verb::Block).by(blocker),
        ["blocked"] => own(Verb::Block),
        ["attacked"] => Event::new(Verb::Attack).to(subject.clone()),
        ["the target(s) of" source:object] => own(Verb::Target).by(source),
        ["enchanted by" auras:object] => Event::new(Verb::Attach).what(auras).to(subject.clone()),
        ["turned face up"] => Event::new(Verb::TurnFaceUp).what(no_longer(i, subject, &Trait::State(State::FaceDown))),
        ["tapped for mana"] => own(Verb::Tap).how(Manner::ForMana),
        ["sacrificed"] => own(Verb::Sacrifice),
        ["destroyed"] => own(Verb::Destroy),
        ["discarded"] => own(Verb::Discard),
        ["milled"] => own(Verb::Mill),
        ["countered"] => own(Verb::Counter),
        ["copied"] => own(Verb::Copy),
        ["regenerated"] => own(Verb::Regenerate),
        ["cast"] => own(Verb::Cast),
        ["warped"] => Event::new(Verb::Cast).what(narrowed(i, subject, Trait::CastWith("warp".into()))),
        ["activated unless they are mana abilities" {let Noun::Select(abilities) = i.plain(subject)}] => {
            Event::new(Verb::Activate).what(Noun::all([abilities.filter.0, vec![Trait::Ability(AbilityKind::Mana).negated()]].joined()))
        },
        ["activated"] => own(Verb::Activate),
        ["played"] => own(Verb::PlayLand),
    }?;
    Ok((i, vec![event]))
}

/// All creatures but those that "except by" allows.
pub fn all_but(allowed: &Noun) -> Option<Noun> {
    let Noun::Select(allowed) = allowed else { return None };
    let mut others = allowed.filter.clone();
    others.0.retain(|quality| *quality != Trait::Type(CardType::Creature));
    (allowed.quantity == Quantity::All).then(|| Noun::all([Trait::Type(CardType::Creature), Trait::Not(others)]))
}

fn coming_from(i: Input, event: Event) -> Parsed<Event> {
    first_of! { i;
        [origin:origin] => event.how(origin),
        ["from anywhere"] => event,
        ["from" owner:whose zone:owned_zone {event.to.as_ref().is_none_or(|to| *to == owner)}] => event.to(owner).how(Manner::From(zone)),
        [] => event,
    }
}

/// A player's verb: "gain life", "draw your second card each turn", "attack with two or more creatures".
fn of_player<'a>(i: Input<'a>, who: &Noun) -> Parsed<'a, Vec<Event>> {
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
        ["@cast" (place, spell):nth] => does(Verb::Cast).what(spell).how_all(place),
        [event:cast_or_activate] => event.by(who.clone()),
        ["@play" land:object event:played_from(does(playing(i, &land)).what(land))] => from_its_zone(event),
        ["@draw" (place, _):nth] => does(Verb::Draw).how_all(place),
        ["@draw" least:number "or more cards"] => does(Verb::Draw).amount(least),
        ["@mill" cards:object] => does(Verb::Mill).what(cards),
        ["@draw cards"] => does(Verb::Draw),
        ["@gain" amount:life] => Event { amount, ..does(Verb::GainLife) },
        ["@lose" amount:life] => Event { amount, ..does(Verb::LoseLife) },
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
        ["@search your|their|a library" !"for"] => does(Verb::Search),
        ["@search libraries"] => does(Verb::Search),
        ["@pay life"] => does(Verb::PayLife),
        ["give(s) a gift"] => does(Verb::Action("gift".into())),
        ["@complete a dungeon"] => does(Verb::Action("complete a dungeon".into())),
        ["@take the initiative"] => Event::new(Verb::Become(Designation::Initiative)).what(who.clone()),
        ["@solve" case:object] => Event::new(Verb::Become(Designation::Solved)).what(narrowed(i, &case, Trait::Controller(who.clone()))),
        ["@get one or more {e}"] => Event::new(Verb::PutCounters(Some("energy".into()))).what(who.clone()),
        ["@get" kind:some_counters] => Event::new(Verb::PutCounters(kind)).what(who.clone()),
        ["@put" kind:one_counter "on" holder:noun] => does(Verb::PutCounters(kind)).what(holder).how(Manner::Singly),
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
