//! Sentences that only add to the one before them: "It can't be regenerated".

use super::{
    ability::granted_abilities,
    cost::mana_cost,
    description::{card_type, subtype},
    keyword::cost_is_mana_cost,
    mana::spending_restriction,
    permission::spending,
    place::{arrival, destination},
    prelude::*,
    sentence::{full_stop, sentence},
    time::duration,
};

/// A sentence that only adds to the one before it.
pub fn rider<'a>(i: Input<'a>, effects: &mut [Effect], last: usize) -> Parsed<'a, ()> {
    // After "If it's a creature, … If it's a land, …", an "otherwise" may be for one test or for both.
    let is_test = |effect: &Effect| matches!(effect, Effect::If { condition: Condition::Is(..), .. });
    let follows_two_tests = effects.len() > 1 && effects[effects.len() - 2..].iter().all(is_test);
    let previous = effects.get_mut(last..).unwrap_or_default();
    first_of! { i;
        ["otherwise ," {!follows_two_tests} effects:sentence {set_otherwise(i, previous, effects)}] => (),
        [_:the_same "can't be regenerated" !"this" {amend_events(previous, &|verb| *verb == Verb::Destroy, &[Manner::NoRegeneration])}] => (),
        ["the damage can't be prevented" {amend_events(previous, &|verb| *verb == Verb::Damage, &[Manner::Unpreventable])}] => (),
        [restriction:spending_restriction !", and" {amend_events(previous, &|verb| matches!(verb, Verb::AddMana(_)), &[restriction])}] => (),
        [until:kept_mana {amend_events(previous, &|verb| matches!(verb, Verb::AddMana(_)), &[Manner::Lasting(until)])}] => (),
        [_:the_same "@enter" "the battlefield"? manners:arrival {!manners.is_empty()} {amend_events(previous, &|verb| *verb == Verb::Create, &manners)}] => (),
        [_:the_same "@enter" manners:arrival {!manners.is_empty()} {amend_arrivals(previous, &manners)}] => (),
        ["if that spell is countered this way , exile it instead of putting it into its owner 's graveyard"
            {amend_events(previous, &|verb| *verb == Verb::Counter, &[Manner::To(Zone::Exile)])}] => (),
        [_:cost_is_mana_cost] => (),
        ["a|each spell cast this way costs" more:mana_cost "more to cast" {amend_events(previous, &|verb| matches!(verb, Verb::Cast | Verb::Play), &[Manner::AlsoPaying(more)])}] => (),
        [waiver:any_mana_sentence {amend_events(previous, &|verb| matches!(verb, Verb::Cast | Verb::Play), &[Manner::AsThough(waiver)])}] => (),
        ["if that spell is countered this way , put it" manners:destination "instead of into that player 's graveyard" {amend_events(previous, &|verb| *verb == Verb::Counter, &manners)}] => (),
        [_:exiled_after {amend_events(previous, &|verb| *verb == Verb::Cast, &[Manner::ExiledAfter])}] => (),
        [_:the_same {let is_plural = i.sees(phrase!("have"))} "has|have" abilities:granted_abilities {full_stop(i).is_ok()} {give_token(previous, &abilities, is_plural)}] => (),
        ["it|they|he|she 's|are|is still a?" _:subtype? _:card_type {keep_types(previous)}] => (),
    }
}

/// "it", "they", "those tokens", "a creature destroyed this way"
pub fn the_same(i: Input) -> Parsed<()> {
    first_of! { i;
        ["a? creature(s) destroyed this way"] => (),
        ["the|that|those token(s)"] => (),
        ["that|those creature(s)"] => (),
        ["it|they"] => (),
    }
}

/// "Until end of turn, you don't lose this mana as steps and phases end"
fn kept_mana(i: Input) -> Parsed<Duration> {
    first_of! { i; [until:duration ", you don't lose this mana as steps and phases end"] => until }
}

/// "Mana of any type can be spent to cast spells this way"
fn any_mana_sentence(i: Input) -> Parsed<Waiver> {
    first_of! { i;
        ["mana of any type can be spent to cast" "a? spell(s) this way"] => Waiver::AnyType,
        ["mana of any type can be spent to cast it|them"] => Waiver::AnyType,
        ["if you cast a spell this way ," "you may" waiver:spending "to cast it"] => waiver,
        ["if you cast a spell this way , mana of any type can be spent to cast it"] => Waiver::AnyType,
    }
}

/// "If that spell would be put into your graveyard, exile it instead"
pub fn exiled_after(i: Input) -> Parsed<()> {
    first_of! { i;
        ["if that spell would be put into a|your|their graveyard , exile it instead"] => (),
        ["if a spell cast this way would be put into a|your|their graveyard , exile it instead"] => (),
    }
}

/// The effects that a sentence holds, through "if", "may" and the like.
fn innermost(effects: &mut [Effect], edit: &mut dyn FnMut(&mut Effect) -> bool) -> bool {
    let edited = effects.iter_mut().map(|effect| match effect {
        Effect::If { then, otherwise, .. } => innermost(then, edit) | innermost(otherwise, edit),
        Effect::May { effects, .. } | Effect::ForEach { effects, .. } | Effect::Repeat { effects, .. } => {
            innermost(effects, edit)
        }
        Effect::Later { body, .. } => innermost(&mut body.effects, edit),
        effect => edit(effect),
    });
    edited.fold(false, std::ops::BitOr::bitor)
}

fn amend_events(effects: &mut [Effect], verb: &dyn Fn(&Verb) -> bool, manners: &[Manner]) -> bool {
    let amend =
        |event: &mut Event| verb(&event.verb).then(|| *event = event.clone().how_all(manners.to_vec())).is_some();
    innermost(effects, &mut |effect| match effect {
        Effect::Do(event) | Effect::Make { event, .. } => amend(event),
        Effect::Apply { effects, .. } => effects
            .iter_mut()
            .any(|statement| if let Static::Permit { event, .. } = statement { amend(event) } else { false }),
        _ => false,
    })
}

/// "It enters tapped and attacking", after a card is put onto the battlefield.
fn amend_arrivals(effects: &mut [Effect], manners: &[Manner]) -> bool {
    innermost(effects, &mut |effect| match effect {
        Effect::Do(event) if event.destination() == Some(Zone::Battlefield) => {
            **event = event.clone().how_all(manners.to_vec());
            true
        }
        _ => false,
    })
}

fn give_token(effects: &mut [Effect], abilities: &[Ability], is_for_all: bool) -> bool {
    let makings = effects.iter().rev().take_while(|effect| is_for_all && matches!(effect, Effect::Make { .. })).count();
    let first = effects.len().saturating_sub(makings.max(1));
    innermost(&mut effects[first..], &mut |effect| {
        let Effect::Make { blueprint, .. } = effect else { return false };
        match &mut **blueprint {
            Blueprint::Token(token) => token.abilities.extend(abilities.iter().cloned()),
            Blueprint::Copy { except, .. } => except.extend(abilities.iter().cloned().map(Change::Gain)),
            _ => return false,
        }
        true
    })
}

/// "It's still a land" (205.1b)
fn keep_types(effects: &mut [Effect]) -> bool {
    innermost(effects, &mut |effect| {
        if let Effect::Apply { effects, .. } = effect { still_of_its_types(effects) } else { false }
    })
}

pub fn still_of_its_types(statements: &mut [Static]) -> bool {
    let mut found = false;
    for statement in statements {
        match statement {
            Static::While { effects, .. } => found |= still_of_its_types(effects),
            Static::Change { changes, .. } => {
                for change in changes.iter_mut() {
                    if let Change::SetTypes(types) | Change::AddTypes(types) = change {
                        *change = Change::AddTypes(std::mem::take(types));
                        found = true;
                    }
                }
                changes.retain(|change| !matches!(change, Change::RemoveAllSubtypes(_)));
            }
            _ => {}
        }
    }
    found
}

fn set_otherwise(i: Input, previous: &mut [Effect], effects: Vec<Effect>) -> bool {
    // After "you may … if …", it could be about the "may" as well as the "if".
    let is_plain = |condition: &Condition, then: &[Effect]| match condition {
        Condition::Unbound(phrase) if matches!(then, [Effect::May { .. }]) => {
            i.inspect(phrase, |phrase| matches!(phrase, Deferred::Did)) == Some(true)
        }
        Condition::Unbound(phrase) => {
            i.inspect(phrase, |phrase| matches!(phrase, Deferred::Did | Deferred::WonClash | Deferred::Trailing(_)))
                == Some(true)
        }
        // "If it's a land, you may put it there. Otherwise, put it elsewhere" may be for a land that is declined, too.
        _ => !(matches!(then, [Effect::May { .. }]) && moves_first(then) && moves_first(&effects)),
    };
    match previous.last_mut() {
        Some(Effect::If { condition, then, otherwise }) if otherwise.is_empty() && is_plain(condition, then) => {
            *otherwise = effects
        }
        _ => return false,
    }
    true
}

fn moves_first(effects: &[Effect]) -> bool {
    match effects.first() {
        Some(Effect::May { effects, .. }) => moves_first(effects),
        Some(Effect::Do(event)) => event.verb == Verb::Move && matches!(event.what, Some(Noun::Unbound(_))),
        _ => false,
    }
}
