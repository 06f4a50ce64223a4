//! Replacement and prevention effects (rules 614 and 615).

use super::{
    ability::{granted_abilities, with_x},
    amount::{amount, count, measured, multiplier, number, offset, rounding, where_x},
    change::exceptions,
    condition::condition,
    counter::counter_kind,
    instruction::{counter_of_choice, one_counter},
    noun::{noun, object, simple_noun, subject},
    pattern::{damage_kind, damage_roles, doing, events, would_events},
    place::arrival,
    prelude::*,
    sentence::{effects, sentence},
    token::tokens,
};

fn replace(event: Event, effects: Vec<Effect>) -> Static {
    Static::Replace { event: Box::new(event), effects }
}

fn enters(what: Noun) -> Event {
    Event::new(Verb::Move).what(what).how(Manner::To(Zone::Battlefield))
}

/// A whole static ability that replaces something. Sentences that follow belong to it.
pub fn replacement(i: Input) -> Parsed<Vec<Static>> {
    let copy = |of, except: Option<_>| Effect::Amend(Amendment::Copy { of, except: except.unwrap_or_default() });
    let may = |effects| vec![Effect::May { who: Noun::You, var: None, effects }];
    i.within("replacement", |i| first_of! { i;
        ["if" events:would_events "," effects:outcome(&events) more:further_sentences] => {
            events.into_iter().map(|event| replace(event, [effects.clone(), more.clone()].joined())).collect()
        },
        ["as" !"long|a" events:events "," {events.iter().all(|event| matches!(event.verb, Verb::Move | Verb::TurnFaceUp))} effects:amending] => {
            events.into_iter().map(|event| replace(event, effects.clone())).collect()
        },
        ["you may have" what:subject "enter" "the battlefield"? manners:arrival "as a copy of" of:object except:exceptions?] => {
            vec![replace(enters(what), may(manners.into_iter().map(amend).chain([copy(of, except)]).collect()))]
        },
        ["if" cause:doing "causes" ability:object "to trigger , that ability triggers a additional time"] => {
            cause.into_iter().map(|cause| once_more(Event::new(Verb::Trigger).what(ability.clone()).how(Manner::Upon(Box::new(cause))))).collect()
        },
        [{i.foresees(phrase!("cause abilities"))} cause:doing "don't|doesn't cause abilities to trigger"] => {
            cause.into_iter().map(|cause| Static::Cant(Box::new(Event::new(Verb::Trigger).how(Manner::Upon(Box::new(cause)))))).collect()
        },
        ["if" events:events ", put it onto the battlefield instead of putting it into your graveyard" {let [discard] = &events[..]} {discard.verb == Verb::Discard}] => {
            vec![replace(discard.clone(), vec![amend(Manner::To(Zone::Battlefield))])]
        },
        ["you may exert" what:subject "as it attacks" more:further_sentences] => {
            let exert = Event::new(Verb::Action("exert".into())).by(Noun::You).what(what.clone());
            vec![replace(Event::new(Verb::Attack).by(what), [may(vec![exert.into()]), more].joined())]
        },
        ["if" condition:condition "," effects:sentence "as" what:subject "enters"] => {
            vec![replace(enters(what), vec![Effect::If { condition, then: effects, otherwise: Vec::new() }])]
        },
        ["you may have" what:subject "enter" amendments:entry more:further_sentences] => vec![replace(enters(what), [may(amendments), more].joined())],
        ["if" ability:object "triggers ," _:simple_noun "triggers a additional time"] => vec![once_more(Event::new(Verb::Trigger).what(ability))],
    })
}

fn once_more(event: Event) -> Static {
    replace(event, vec![Effect::Amend(Amendment::Amount(Amount::Var(THE_EVENT).plus(Amount::ONE)))])
}

fn further_sentences(i: Input) -> Parsed<Vec<Effect>> {
    first_of! { i; ["." !"if" effects:effects] => effects, ["." &"if you|they|the|that|damage" effects:effects] => effects, [] => Vec::new() }
}

fn amend(manner: Manner) -> Effect {
    Effect::Amend(Amendment::How(manner))
}

/// "enters tapped", "escapes with two +1/+1 counters on it": the amendments, in a replacement that is already open.
pub fn entry(i: Input) -> Parsed<Vec<Effect>> {
    fn abilities(i: Input) -> Parsed<Effect> {
        first_of! { i; ["and"? "with" abilities:granted_abilities] => Effect::Amend(Amendment::With(abilities.into_iter().map(Change::Gain).collect())) }
    }
    first_of! { i;
        ["the battlefield"? "with your choice of" kinds:or_series(one_counter) "on it"] => counter_of_choice(kinds, &|kind| amend(Manner::WithCounters(kind, Amount::ONE))),
        ["the battlefield"? manners:arrival abilities:abilities? {!manners.is_empty() || abilities.is_some()}] => {
            manners.into_iter().map(amend).chain(abilities).collect()
        },
    }
}

/// What a static ability says of how its subject enters (614.1c, 614.1d).
pub fn entering<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Vec<Static>> {
    first_of! { i;
        ["@enter" effects:entry] => vec![replace(enters(subject.clone()), effects)],
        ["escapes" effects:entry] => {
            let condition = Condition::Is(subject.clone(), super::modifier::escaped());
            vec![Static::While { condition, effects: vec![replace(enters(subject.clone()), effects)] }]
        },
    }
}

/// What happens in place of the events: "exile it instead", "it deals double that damage instead", "prevent that damage".
pub fn outcome<'a>(i: Input<'a>, events: &[Event]) -> Parsed<'a, Vec<Effect>> {
    let Some(event) = events.first() else { return no_match() };
    let cancel = || Effect::Amend(Amendment::Cancel);
    first_of! { i;
        [{event.verb == Verb::Damage} prevented:prevented more:and_then?] => [vec![prevented], more.unwrap_or_default()].joined(),
        [before:"instead"? amendment:amendment(event) after:"instead"? {before != after} x:where_x? {let Some(amendment) = with_x(Effect::Amend(amendment), x)}] => vec![amendment],
        ["that player skips that draw instead" {event.verb == Verb::Draw}] => vec![cancel()],
        [{event.verb == Verb::Create} before:"instead"? more:extra_tokens(event) after:"instead"? {before != after}] => more,
        ["you|they? skip(s) that draw instead" {event.verb == Verb::Draw}] => vec![cancel()],
        ["you may skip that draw instead" {event.verb == Verb::Draw}] => vec![Effect::May { who: Noun::You, var: None, effects: vec![cancel()] }],
        ["that player gains no life instead" {event.verb == Verb::GainLife}] => vec![cancel()],
        ["you may" effects:instead(event)] => vec![Effect::May { who: Noun::You, var: None, effects }],
        [effects:instead(event)] => effects,
    }
}

/// "those tokens plus a Food token are created": the event still happens, and the others are created with it.
fn extra_tokens<'a>(i: Input<'a>, event: &Event) -> Parsed<'a, Vec<Effect>> {
    first_of! { i;
        [{event.by == Some(Noun::You)} "those tokens plus" more:tokens(&Noun::You) "are created"] => more,
        [{event.by == Some(Noun::You)} "create those tokens plus" more:tokens(&Noun::You)] => more,
    }
}

fn and_then(i: Input) -> Parsed<Vec<Effect>> {
    first_of! { i; [",? and" effects:sentence] => effects }
}

/// Instructions with an "instead". Moving the very object that was about to move only changes where it goes.
fn instead<'a>(i: Input<'a>, event: &Event) -> Parsed<'a, Vec<Effect>> {
    let (i, mut effects) = first_of! { i;
        ["instead" effects:sentence] => effects,
        [effects:sentence "instead" _:elsewhere? more:and_then?] => [effects, more.unwrap_or_default()].joined(),
    }?;
    let is_same =
        |what: &Noun| i.is_pronoun(what) || event.what.as_ref().is_some_and(|moving| i.plain(moving) == *what);
    let is_conditional = |effect: &Effect| matches!(effect, Effect::If { condition: Condition::Unbound(phrase), .. } if i.inspect(phrase, |phrase| matches!(phrase, Deferred::Trailing(_))) == Some(true));
    let redirected = effects.iter().position(|effect| {
        matches!(effect, Effect::Do(own) if event.verb == Verb::Move && own.verb == Verb::Move && own.what.as_ref().is_some_and(is_same))
    });
    // "Instead that source deals that much damage to you and …" lets the damage be, and adds to it.
    if let (Verb::Damage, [Effect::Do(same), Effect::Do(more), ..]) = (&event.verb, &mut effects[..])
        && same.verb == Verb::Damage
        && same.to.as_ref().is_some_and(|to| {
            i.is_deferred(to, |phrase| matches!(phrase, Deferred::Shared(to) if Some(to) == event.to.as_ref()))
        })
        && same.by.as_ref().is_some_and(|by| i.is_pronoun(by))
        && matches!(&same.amount, Some(Amount::Unbound(amount)) if i.inspect(amount, |phrase| matches!(phrase, Deferred::ThatMuch)) == Some(true))
    {
        more.how.retain(|manner| *manner != Manner::Together);
        return Ok((i, effects.split_off(1)));
    }
    match redirected.map(|at| (at, effects.remove(at))) {
        Some((at, Effect::Do(own))) => drop(effects.splice(at..at, own.how.into_iter().map(amend))),
        // A "may" or an "if" inside would cancel the event even when nothing is done in its place.
        _ if matches!(effects.first(), Some(Effect::May { .. })) || effects.first().is_some_and(is_conditional) => {
            return no_match();
        }
        _ => effects.insert(0, Effect::Amend(Amendment::Cancel)),
    }
    Ok((i, effects))
}

/// "of putting it anywhere else": what is replaced has been said already.
fn elsewhere(i: Input) -> Parsed<()> {
    first_of! { i; ["of putting it anywhere else"] => (), ["of putting it into your graveyard"] => () }
}

/// "prevent that damage", "prevent 1 of that damage"
fn prevented(i: Input) -> Parsed<Effect> {
    let prevent = |amount| Effect::Amend(Amendment::Prevent { amount, var: None });
    first_of! { i;
        ["prevent that damage"] => prevent(Amount::All),
        ["prevent half that damage" half:rounding] => prevent(half(Box::new(Amount::Var(THE_EVENT)))),
        ["prevent all but" left:number "of that damage"] => prevent(Amount::Var(THE_EVENT).plus(left.negated())),
        ["prevent" amount:number "of that damage"] => prevent(amount),
    }
}

/// The same event with another amount or recipient.
fn amendment<'a>(i: Input<'a>, event: &Event) -> Parsed<'a, Amendment<Ability>> {
    let that = || Amount::Var(THE_EVENT);
    let pronoun =
        |i: Input<'a>| first_of! { i; [noun:noun {i.is_pronoun(&noun) || Some(&noun) == event.to.as_ref()}] => () };
    let same_recipient = |i: Input<'a>| first_of! { i; ["to" _:pronoun] => () };
    let is_yours = event.by == Some(Noun::You);
    let same_doer = |i: Input<'a>| first_of! { i; ["it"] => (), [{is_yours} "you"?] => (), [{!is_yours} "they"] => (), [{event.by.is_none()}] => () };
    let more_damage = |i: Input<'a>| {
        first_of! { i;
            [factor:multiplier "that damage"] => factor.times(that()),
            [factor:multiplier "that much damage"] => factor.times(that()),
            [amount:number "damage" &"to that|it|instead|you"] => amount,
        ["that much damage plus" "a amount of damage equal to"? extra:amount] => that().plus(extra),
            ["that much damage" step:offset] => that().plus(step),
        }
    };
    match event.verb {
        Verb::Damage => first_of! { i;
            [_:pronoun "deals" amount:more_damage _:same_recipient?] => Amendment::Amount(amount),
            [_:pronoun "deals that damage to" other:noun] => Amendment::Redirect(other),
            ["that damage is dealt to" other:noun] => Amendment::Redirect(other),
        },
        Verb::PutCounters(kind) => first_of! { i;
            [amount:count "of each of those kinds of"? same:counter_kind? {same == kind} "counters are put on" _:pronoun] => Amendment::Amount(amount),
            [_:same_doer "put(s)" amount:count "of each of? those kinds of"? "of those"? same:counter_kind? {same.is_none() || same == kind} "counters on" _:pronoun] => Amendment::Amount(amount),
        },
        Verb::GainLife => {
            first_of! { i; [_:same_doer "@gain" amount:measured(words!("life"))] => Amendment::Amount(amount) }
        }
        Verb::LoseLife => {
            first_of! { i; [_:same_doer "@lose" amount:measured(words!("life"))] => Amendment::Amount(amount) }
        }
        Verb::Create => first_of! { i;
            [amount:count "of those tokens are created"] => Amendment::Amount(amount),
            [_:same_doer "create(s)" amount:count "of those tokens"] => Amendment::Amount(amount),
        },
        _ => no_match(),
    }
}

/// "prevent all combat damage that would be dealt to you", as a static ability.
pub fn prevention(i: Input) -> Parsed<Vec<Static>> {
    first_of! { i; [(statements, this_turn):shield {!this_turn}] => statements }
}

/// A prevention or redirection effect, and whether it says "this turn", which may stand between its roles.
pub fn shield(i: Input) -> Parsed<(Vec<Static>, bool)> {
    let all = || Amendment::Prevent { amount: Amount::All, var: None };
    let (i, (amendment, (events, this_turn))) = first_of! { i;
        ["prevent all" kind:damage_kind damage:coming_damage(kind)] => (all(), damage),
        ["prevent the next" amount:number kind:damage_kind !"that would be dealt to each" !"that would be dealt this turn to each" damage:coming_damage(kind)] => (Amendment::Shield { amount, var: None }, damage),
        ["the next" amount:number kind:damage_kind damage:coming_damage(kind) "is dealt to" to:noun "instead"] => (Amendment::Divert { amount, to }, damage),
        ["all" kind:damage_kind damage:coming_damage(kind) "is dealt to" other:noun "instead"] => (Amendment::Redirect(other), damage),
    }?;
    let statements = events.into_iter().map(|event| replace(event, vec![Effect::Amend(amendment.clone())]));
    Ok((i, (statements.collect(), this_turn)))
}

/// "that would be dealt to you this turn by creatures", "target creature would deal this turn"
fn coming_damage(i: Input, kind: Event) -> Parsed<(Vec<Event>, bool)> {
    let start = i;
    first_of! { i;
        ["that would be dealt to and dealt by" both:noun this_turn:"this turn"?] => {
            let both = start.noun(i, Deferred::Shared(both));
            (vec![kind.clone().to(both.clone()), kind.by(both)], this_turn)
        },
        ["that would be dealt" event:damage_roles(kind.clone()) this_turn:"this turn"? event:damage_roles(event)] => (vec![event], this_turn),
        ["that"? source:object "would deal" event:damage_roles(kind.by(source)) this_turn:"this turn"? event:damage_roles(event)] => (vec![event], this_turn),
    }
}

/// A replacement that a spell or an ability sets up: "if that creature would die this turn, exile it instead".
pub fn temporary_replacement(i: Input) -> Parsed<Effect> {
    let (i, (until, events)) = first_of! { i;
        ["the next time" events:would_events "this turn ,"] => (Duration::OnceThisTurn, events),
        ["if" events:would_events "this turn ,"] => (Duration::EndOfTurn, events),
        ["if" events:would_events ","] => (Duration::Forever, events),
    }?;
    first_of! { i;
        [effects:outcome(&events)] => Effect::Apply { until, effects: events.into_iter().map(|event| replace(event, effects.clone())).collect() },
    }
}

fn amending(i: Input) -> Parsed<Vec<Effect>> {
    let outer = i.context.replacing.replace(true);
    let result = effects(i);
    i.context.replacing.set(outer);
    result
}
