//! Clauses, and how far "may", "if", "unless" and a duration reach over them.

use super::{
    amount::for_each,
    change::new_size,
    condition::condition,
    cost::open_payment,
    cost::worded_cost,
    description::described,
    instruction::{impersonal_instruction, lasting_permission, verb_phrase},
    noun::{object, player, subject},
    prelude::*,
    process::may_repeat,
    statement::merged,
    time::{duration, next_moment},
};

/// What joins two predicates: ",", "and", ", and".
pub fn joint(i: Input) -> Parsed<()> {
    first_of! { i; [", and?"] => (), ["and"] => () }
}

/// What the clauses of a sentence share.
#[derive(Clone, Default)]
pub struct Scope {
    /// The last subject, which a verb with none of its own takes over.
    subject: Option<Noun>,
    /// After "may", a verb in its base form is still that subject's, and a new subject is outside.
    is_optional: bool,
    /// The subject takes verbs in their base form, as "they" and "those players" do.
    is_plural: bool,
    /// The sentence began with a duration.
    pub is_dated: bool,
}

/// "A, B, then C": groups of clauses, each with its own trailing "if" or "unless".
pub fn clauses(i: Input, mut scope: Scope) -> Parsed<Vec<Effect>> {
    let (mut i, mut effects) = group(i, &mut scope)?;
    while let Ok((rest, more)) = first_of! { i;
        [",? and? then" more:group(&mut scope)] => match postponed_body(i, &mut effects) {
            // "Exile it at end of combat, then return it": all of it waits.
            Some(body) => { body.effects.extend(more); Vec::new() }
            None => more,
        },
        [_:joint more:group(&mut scope)] => more,
    } {
        effects.extend(more);
        i = rest;
    }
    Ok((i, effects))
}

fn postponed_body<'e>(i: Input, effects: &'e mut [Effect]) -> Option<&'e mut Body> {
    let Some(Effect::If { condition: Condition::Unbound(phrase), then, .. }) = effects.last_mut() else { return None };
    let is_postponed = i.inspect(phrase, |phrase| matches!(phrase, Deferred::Postponed)) == Some(true);
    match &mut then[..] {
        [Effect::Later { body, .. }] if is_postponed => Some(body),
        _ => None,
    }
}

/// Clauses joined by "and", and what trails them.
fn group<'a>(i: Input<'a>, scope: &mut Scope) -> Parsed<'a, Vec<Effect>> {
    let (mut i, mut effects) = alternatives(i, scope)?;
    let (mut subjects, mut last_clause, mut is_list) = (1, 0, false);
    loop {
        let before = scope.subject.clone();
        if let (Some(rest), Some(Effect::Do(destruction))) =
            (i.after(phrase!("and it|they can't be regenerated")), effects.last_mut())
            && destruction.verb == Verb::Destroy
            && !rest.sees(phrase!("this"))
        {
            (i, **destruction) = (rest, destruction.clone().how(Manner::NoRegeneration));
        }
        if let (Some(rest), [Effect::Do(damage)]) =
            (i.after(phrase!("and the damage can't be prevented")), &mut effects[last_clause..])
            && damage.verb == Verb::Damage
        {
            (i, **damage) = (rest, damage.clone().how(Manner::Unpreventable));
        }
        let Ok((rest, more)) = (first_of! { i; [_:joint !"then" more:alternatives(scope)] => more }) else { break };
        let is_same_subject = before == scope.subject;
        subjects += usize::from(!is_same_subject);
        extend_duration(&mut effects, &more, is_same_subject);
        (last_clause, is_list) = (effects.len(), is_list || i.sees(phrase!(",")));
        effects.extend(more);
        i = rest;
    }
    // "Exile it and return it at the beginning of the next end step": only the last verb waits.
    if last_clause > 0 && !scope.is_optional && i.sees(phrase!("at")) {
        let is_undoing = matches!(&effects[last_clause..], [Effect::Do(event)] if matches!(event.verb, Verb::Move | Verb::Sacrifice));
        let (i, last) = if is_undoing { trailing(i, effects.split_off(last_clause))? } else { (i, Vec::new()) };
        return Ok((i, [merge_lasting(effects), last].joined()));
    }
    let effects = merge_lasting(effects);
    // "Destroy target creature and draw a card if it was black" may be about either.
    if last_clause > 0 && (is_list || effects.len() > 1) && i.sees(phrase!("if")) {
        return Ok((i, effects));
    }
    // What trails the last verb of a "may" is about the whole of it, and what trails two subjects could be about either.
    // A full stop inside quotes has ended the sentence.
    if scope.is_optional || subjects > 1 || i.sees(phrase!("if|unless")) && super::sentence::full_stop(i).is_ok() {
        Ok((i, effects))
    } else {
        trailing(i, effects)
    }
}

/// "Gets +1/+1 and gains flying until end of turn": a final duration covers what came before it with none. Across
/// subjects it covers only boosts and grants, which cards don't make for good.
fn extend_duration(earlier: &mut [Effect], later: &[Effect], is_same_subject: bool) {
    // "Gains your choice of …" is a choice and then a branch for each.
    let first = match later {
        [Effect::Choose(_), Effect::If { then, .. }, ..] => then.first(),
        _ => later.first(),
    };
    let Some(Effect::Apply { until: duration, .. }) = first else { return };
    let is_fleeting = |statement: &Static| matches!(statement, Static::Change { changes, .. } if changes.iter().all(|change| matches!(change, Change::Boost(..) | Change::Gain(_))));
    for effect in earlier.iter_mut().rev() {
        match effect {
            Effect::Apply { until: until @ Duration::Forever, effects }
                if is_same_subject || effects.iter().all(is_fleeting) =>
            {
                *until = duration.clone()
            }
            _ => break,
        }
    }
}

pub fn merge_lasting(effects: Vec<Effect>) -> Vec<Effect> {
    let mut joined: Vec<Effect> = Vec::new();
    for effect in effects {
        match (joined.last_mut(), effect) {
            (Some(Effect::Apply { until, effects }), Effect::Apply { until: same, effects: more })
                if *until == same =>
            {
                *effects = merged([std::mem::take(effects), more].joined());
            }
            (_, effect) => joined.push(effect),
        }
    }
    joined
}

/// "… unless its controller pays {3}", "… if it's white", "… at the beginning of the next end step"
fn trailing(i: Input, effects: Vec<Effect>) -> Parsed<Vec<Effect>> {
    let start = i;
    let provided = |rest, condition, effects| vec![start.govern(rest, Deferred::Trailing(condition), effects)];
    first_of! { i;
        ["unless" who:player cost:worded_cost] => vec![start.govern(i, Deferred::Unless(who, cost), effects)],
        ["unless" condition:condition] => provided(i, condition.negated(), effects),
        ["if" !"able" condition:condition] => provided(i, condition, effects),
        [(moment, until):next_moment effects:postponed(effects.clone())] => {
            let later = Effect::Later { when: vec![Trigger::Event(Box::new(moment))], until, body: Box::new(effects.into()) };
            vec![start.govern(i, Deferred::Postponed, vec![later])]
        },
        [] => effects,
    }
}

/// What follows the moment of a delayed trigger is still part of it: "at the beginning of the next end step unless …".
fn postponed(i: Input, effects: Vec<Effect>) -> Parsed<Vec<Effect>> {
    i.nested(|i| trailing(i, effects))
}

/// "draw a card or gain 2 life": the subject chooses.
fn alternatives<'a>(i: Input<'a>, scope: &mut Scope) -> Parsed<'a, Vec<Effect>> {
    let (i, first) = clause(i, scope)?;
    let who = scope.subject.clone().unwrap_or(Noun::You);
    first_of! { i;
        ["or" {let Some(who) = i.as_player(&who)} second:verb_phrase(&who) {!matches!(first[..], [Effect::May { .. }])}] => {
            vec![Effect::Either { who, is_villainous: false, branches: vec![first, second] }]
        },
        [] => first,
    }
}

/// A subject and a verb, or a verb alone.
fn clause<'a>(i: Input<'a>, scope: &mut Scope) -> Parsed<'a, Vec<Effect>> {
    i.within("effect", |i| {
        let is_command = !matches!(i.tense(), Tense::Singular) && !i.sees(phrase!("may|can't|can|is|are|doesn't|don't|must"));
        let carried = scope.subject.clone().filter(|subject| {
            !is_command || scope.is_optional || i.sort(subject).object || scope.is_plural
        });
        let mut is_plural = scope.is_plural;
        let (rest, (subject, effects)) = first_of! { i;
            [{let Some(subject) = carried} effects:predicate(&subject, scope)] => (Some(subject), effects),
            [{is_command && (!scope.is_optional || scope.subject == Some(Noun::You))} effects:predicate(&Noun::You, scope)] => (Some(Noun::You), effects),
            [{!scope.is_optional} subject:subject {let verb = i.tense()} effects:predicate(&subject, scope)] => {
                is_plural = matches!(verb, Tense::Base | Tense::BaseOrPast) || i.is_deferred(&subject, |phrase| matches!(phrase, Deferred::They));
                (Some(subject), effects)
            },
            [{!scope.is_optional || scope.subject == Some(Noun::You)} effects:impersonal_instruction] => (scope.subject.clone(), effects),
        }?;
        (scope.subject, scope.is_plural) = (subject, is_plural);
        Ok((rest, effects))
    })
}

fn predicate<'a>(i: Input<'a>, who: &Noun, scope: &Scope) -> Parsed<'a, Vec<Effect>> {
    let optional = |who: &Noun| Scope { subject: Some(who.clone()), is_optional: true, ..scope.clone() };

    first_of! { i;
        ["may" effects:lasting_permission(who, scope.is_dated)] => effects,
        [{*who == Noun::You} payment:open_payment] => vec![payment.by(Noun::You).into()],
        [_:may_repeat {let Some(who) = i.as_player(who)}] => vec![Effect::May { who, var: None, effects: vec![Effect::Again] }],
        ["may" {let Some(who) = i.as_player(who)} effects:clauses(optional(&who))] => option(i, who, effects),
        [{scope.is_optional} "have" size:new_size until:duration] => vec![Effect::Apply { until, effects: vec![size] }],
        [{scope.is_optional} "have" other:subject effects:caused(&other, scope.clone())] => effects,
        // Nobody has to activate mana abilities, so a payment that is ordered can still be left unmade (118.3c).
        [{!scope.is_optional} &"pay" effects:verb_phrase(who) &". if you don't"] => vec![Effect::May { who: who.clone(), var: None, effects }],
        ["then|also"? effects:verb_phrase(who)] => effects,
    }
}

/// "You may put one into your hand and the rest into your graveyard": the rest go there anyway.
fn option(i: Input, who: Noun, mut effects: Vec<Effect>) -> Vec<Effect> {
    let is_rest = |what: &Noun| i.is_deferred(what, |phrase| matches!(phrase, Deferred::Rest));
    let ends_in_the_rest = matches!(&effects[..], [_, Effect::Do(last)] if last.what.as_ref().is_some_and(is_rest));
    let rest = effects.split_off(effects.len() - usize::from(ends_in_the_rest));
    [vec![Effect::May { who, var: None, effects }], rest].joined()
}

/// What follows "have" and its object: "[have target creature] get -1/-1 and lose flying".
fn caused<'a>(i: Input<'a>, subject: &Noun, scope: Scope) -> Parsed<'a, Vec<Effect>> {
    group(i, &mut Scope { subject: Some(subject.clone()), is_optional: true, ..scope })
}

/// "for each creature you control, …", "until end of turn, …"
pub fn opening(i: Input) -> Parsed<Opening> {
    first_of! { i;
        [until:duration ","] => Opening::Until(until),
        ["for each" "of"? things:each ","] => Opening::ForEach(things),
        [times:for_each ","] => Opening::Times(times),
    }
}

pub enum Opening {
    Until(Duration),
    ForEach(Noun),
    Times(Amount),
}

fn each(i: Input) -> Parsed<Noun> {
    first_of! { i;
        [things:described &","] => Noun::all(things.filter.0),
        [&"those|them" things:object] => things,
    }
}
