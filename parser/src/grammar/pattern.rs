//! Events as patterns: what triggers, replacements, prohibitions and history are about.

use super::{
    amount::{integer, number, ordinal},
    condition::condition,
    counter::counter_kind,
    description::designation,
    keyword::permanent_action_pattern,
    noun::{noun, object, player, simple_noun, subject, whose},
    place::{owned_zone, zone},
    player_pattern::of_player,
    prelude::*,
    time::during,
};

/// "this creature enters or attacks", "you cast a spell": any one of the events will do.
pub fn events(i: Input) -> Parsed<Vec<Event>> {
    fn clause(i: Input) -> Parsed<Vec<Event>> {
        first_of! { i;
            [events:impersonal] => events,
            // "Whenever all your creatures attack" asks about the others too.
            [!"all" subject:subject events:present(&subject) {let Some(events) = together(i, &subject, events)}] => events,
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
        [kind:damage_kind "would be dealt" event:damage_roles(kind) events:adverbials(vec![event])] => events,
        [kind:some_counters "would be put on" holder:noun] => vec![Event::new(Verb::PutCounters(kind)).what(holder)],
        ["a effect would put" kind:some_counters "on" holder:noun] => {
            vec![Event::new(Verb::PutCounters(kind)).what(holder).how(Manner::CausedBy(Noun::one([Trait::Source])))]
        },
        ["a effect would create" tokens:object owner:under_control?] => vec![Event { by: owner, ..Event::new(Verb::Create).what(tokens) }],
        [{i.foresees(phrase!("created"))} tokens:object "would be created" owner:under_control?] => vec![Event { by: owner, ..Event::new(Verb::Create).what(tokens) }],
        [{i.foresees(phrase!("wasn't cast"))} subject:subject "would" events:infinitive(&subject) "and it wasn't cast" {matches!(&events[..], [event] if event.destination() == Some(Zone::Battlefield))}] => {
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
    first_of! { i; [events:or_series(one)] => with_shared_origin(events.joined()) }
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
pub fn some_counters(i: Input) -> Parsed<Option<Name>> {
    first_of! { i; ["one or more"? kind:counter_kind? "counters"] => kind }
}

/// "a time counter"
pub fn one_counter(i: Input) -> Parsed<Option<Name>> {
    first_of! { i; ["a" kind:counter_kind? "counter"] => kind }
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
pub fn narrowed(i: Input, subject: &Noun, quality: Trait) -> Noun {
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
pub fn active<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Event>> {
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
        ["@leave the battlefield without dying"] => leaves(None).how(Manner::NotTo(Zone::Graveyard)),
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
pub fn defender(i: Input) -> Parsed<Noun> {
    first_of! { i; [!"each" defender:noun] => defender }
}

/// "from your graveyard", "from anywhere other than your hand"
pub fn origin(i: Input) -> Parsed<Manner> {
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
        ["crewed"] => own(Verb::Action("become crewed".into())),
        ["level" level:integer] => own(Verb::GainLevel).amount(level),
        [designation:designation] => own(Verb::Become(designation)),
    }
}

/// A participle, with the subject as what undergoes it: "put into a graveyard", "dealt damage", "countered".
pub fn passive<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Event>> {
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
        ["activated" {*subject != Noun::Candidate}] => own(Verb::Activate),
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
