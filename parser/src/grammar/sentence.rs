//! Sentences, and how a later one reaches back to an earlier one.

use super::{
    ability::trigger_events,
    amount::{count, integer, where_x},
    clause::{Opening, Scope, clauses, merge_lasting, opening},
    cleave::cleavable_sentence,
    condition::condition,
    cost::open_payment,
    cost::worded_cost,
    description::card_type,
    keyword::keyword_name,
    label::flavor_label,
    mana::spending_restriction,
    mana_rider::mana_rider,
    modal::modes,
    modifier::among,
    noun::{object, player},
    pattern::events,
    place::{arrival, destination},
    prelude::*,
    process,
    replacement::temporary_replacement,
    rider::{rider, the_same},
    time::next_moment,
    vote::vote,
};

/// The end of a sentence. A quote may hold the full stop, and the last one of a paragraph may be missing.
pub fn full_stop(i: Input) -> Parsed<()> {
    let after_quoted_stop = || {
        let before = &i.context.text[..i.first().map_or(0, |token| token.start as usize)];
        before.trim_end().strip_suffix(['"', '”']).is_some_and(|quoted| quoted.ends_with('.'))
    };
    first_of! { i;
        ["."] => (),
        [{i.kind() == Kind::Newline || after_quoted_stop()}] => (),
    }
}

/// One sentence, without its full stop.
pub fn sentence(i: Input) -> Parsed<Vec<Effect>> {
    let start = i;
    i.within("effect", |i| {
        first_of! { i;
            [effects:plain_sentence(false) x:where_x? more:continuation(x.is_some())] => {
                let effects = [effects, more].joined();
                match x {
                    Some(x) => vec![start.govern(i, Deferred::Where(x), effects)],
                    None => effects,
                }
            },
        }
    })
}

/// "…, where X is its power, then draw a card"
fn continuation(i: Input, is_interrupted: bool) -> Parsed<Vec<Effect>> {
    first_of! { i;
        [{is_interrupted} ", and|then?" effects:clauses(Scope::default())] => effects,
        [] => Vec::new(),
    }
}

fn plain_sentence(i: Input, is_dated: bool) -> Parsed<Vec<Effect>> {
    let (start, mut scope) = (i, Scope::default());
    scope.is_dated = is_dated;
    i.nested(|i| first_of! { i;
        [&"if|the" replacement:temporary_replacement] => vec![replacement],
        ["if" condition:condition "," then:plain_sentence(is_dated)] => vec![Effect::If { condition, then, otherwise: Vec::new() }],
        ["for each color among" things:object ", add one mana of that color"] => {
            vec![Event::new(Verb::AddMana(Box::new(Mana::EachColorAmong(things)))).by(Noun::You).into()]
        },
        [vote:vote] => vec![vote],
        [players:in_turn payment:open_payment] => vec![payment.by(players).how(Manner::StartingWithYou).into()],
        ["unless" who:player cost:worded_cost "," effects:plain_sentence(is_dated)] => vec![start.govern(i, Deferred::Unless(who, cost), effects)],
        [later:delayed_trigger(is_dated)] => vec![later],
        [opening:opening effects:plain_sentence(is_dated || matches!(opening, Opening::Until(_))) {let Some(effects) = opened(opening, effects)}] => effects,
        [effects:clauses(scope)] => effects,
    })
}

fn in_turn(i: Input) -> Parsed<Noun> {
    first_of! { i;
        ["starting with you , each player"] => Noun::all([Trait::Player]),
        ["each player starting with you"] => Noun::all([Trait::Player]),
    }
}

fn opened(opening: Opening, mut effects: Vec<Effect>) -> Option<Vec<Effect>> {
    match opening {
        Opening::ForEach(of) => Some(vec![Effect::ForEach { of, effects }]),
        Opening::Times(times) => Some(vec![Effect::Repeat { times, effects }]),
        Opening::Until(duration) => date(&mut effects, &duration).then(|| merge_lasting(effects)),
    }
}

/// Gives a leading duration to all that has none, and says whether anything took it.
fn date(effects: &mut [Effect], duration: &Duration) -> bool {
    let mut is_used = false;
    for effect in effects {
        match effect {
            Effect::Apply { until: until @ Duration::Forever, .. } => *until = duration.clone(),
            Effect::Later { until: until @ Some(Duration::Forever), .. } => *until = Some(duration.clone()),
            Effect::If { then: inner, .. } | Effect::May { effects: inner, .. } => {
                is_used |= date(inner, duration);
                continue;
            }
            _ => continue,
        }
        is_used = true;
    }
    is_used
}

/// "at the beginning of the next end step, …", "when that creature dies this turn, …" (603.7)
fn delayed_trigger(i: Input, is_dated: bool) -> Parsed<Effect> {
    let triggers = |events: Vec<Event>| {
        events.into_iter().map(|event| Trigger::Event(Box::new(super::ability::once_for_all(event)))).collect()
    };
    let (i, (when, until)) = first_of! { i;
        [(moment, until):next_moment] => (triggers(vec![moment]), until),
        ["when you next" events:next_events "this turn"] => (triggers(events), Some(Duration::OnceThisTurn)),
        ["when|whenever" events:events "this turn"] => (triggers(events), Some(Duration::EndOfTurn)),
        ["when|whenever" events:events "this combat"] => (triggers(events), Some(Duration::EndOfCombat)),
        [{is_dated} when:trigger_events] => (when, Some(Duration::Forever)),
        ["when" events:events {events.iter().all(|event| event.origin() == Some(Zone::Battlefield))}] => (triggers(events), None),
    }?;
    first_of! { i; ["," effects:sentence] => Effect::Later { when, until, body: Box::new(effects.into()) } }
}

fn next_events(i: Input) -> Parsed<Vec<Event>> {
    super::pattern::infinitive(i, &Noun::You)
}

/// Sentences up to the end of the paragraph, or to one that is about the ability itself. The last full stop is left.
pub fn effects(i: Input) -> Parsed<Vec<Effect>> {
    more_effects(i, Vec::new())
}

/// The same, after sentences of an earlier paragraph.
pub fn more_effects(i: Input, mut effects: Vec<Effect>) -> Parsed<Vec<Effect>> {
    // An "instead" on a line of its own is about all that came before.
    let (mut last, own) = (0, effects.len());
    let (mut i, ()) = next_sentence(i, &mut effects, &mut last)?;
    while let Ok((next, ())) = full_stop(i)
        && next.kind() != Kind::Newline
        && let Ok((rest, ())) =
            process::repetition(next, &mut effects, own).or_else(|_| next_sentence(next, &mut effects, &mut last))
    {
        process::close(next.up_to(rest), &mut effects, own);
        last = last.min(effects.len().saturating_sub(1));
        i = rest;
    }
    while let Ok((rest, row)) = table_row(i) {
        effects.push(row);
        i = rest;
    }
    Ok((i, effects))
}

/// Reads a sentence into the effects. `last` is where the sentence before it starts.
fn next_sentence<'a>(i: Input<'a>, effects: &mut Vec<Effect>, last: &mut usize) -> Parsed<'a, ()> {
    let start = i;
    // A trigger that is set up in the middle of an ability takes the sentences that are about it.
    if let Some(body) = open_trigger(effects).filter(|_| !starts_paragraph(i)) {
        if !goes_on_with(i, body) {
            return no_match();
        }
        let mut inner_last = body.effects.len().saturating_sub(1);
        return i.nested(|i| next_sentence(i, &mut body.effects, &mut inner_last));
    }
    if i.sees(phrase!("it|they|that|those"))
        && let Some(body) = postponed_arrival(effects)
    {
        let mut inner_last = body.effects.len().saturating_sub(1);
        return i.nested(|i| next_sentence(i, &mut body.effects, &mut inner_last));
    }
    // What is done with the damage that a shield prevents is done as it is prevented (615.5).
    if let Some(Effect::Apply { effects: statements, .. }) = effects.last_mut()
        && let [Static::Replace { effects: inner, .. }] = &mut statements[..]
        && let Ok((rest, more)) = sentence(i)
        && i.up_to(rest).windows(3).any(|words| words[0].is("prevented") && words[1].is("this") && words[2].is("way"))
    {
        // One delayed trigger would need the total of all that the shield prevents.
        if i.up_to(rest).iter().any(|token| token.is("beginning")) {
            return no_match();
        }
        inner.extend(more);
        return Ok((rest, ()));
    }
    // "If you do, put a counter on it. If it's a Unicorn, put two on it instead" still needs the "if you do".
    if let [Effect::If { condition: Condition::Unbound(phrase), then, .. }] = &mut effects[*last..]
        && i.inspect(phrase, |phrase| matches!(phrase, Deferred::Did | Deferred::WonClash)) == Some(true)
        && instead(i).is_ok()
    {
        return i.nested(|i| next_sentence(i, then, &mut 0));
    }
    // After "sacrifice it and attach this to a creature", both are asked about, and a condition can name only one.
    if i.sees(phrase!("if|when you do")) && are_two_deeds(i, &effects[(*last).min(effects.len())..]) {
        return i.expecting("one instruction before it");
    }
    // After "Spend this mana only to …", it could be the spending that is meant.
    let restricts_mana = |event: &Event| event.how.iter().any(|manner| matches!(manner, Manner::SpendOn(_)));
    if i.sees(phrase!("if|when you do")) && matches!(effects.last(), Some(Effect::Do(event)) if restricts_mana(event)) {
        return no_match();
    }
    if let Ok(read) = rider(i, effects, *last) {
        return Ok(read);
    }
    let (i, new) = first_of! { i;
        // Its "if" is an intervening one (603.4).
        ["when" done:reflexive_condition ", if" test:condition "," body:reflexive_body {body.modes.is_none()}] => {
            let provided = |condition, then| vec![Effect::If { condition, then, otherwise: Vec::new() }];
            let body = Body::from(provided(test.clone(), body.effects));
            provided(done, provided(test, vec![Effect::Reflexive(Box::new(body))]))
        },
        ["when" done:reflexive_condition "," body:reflexive_body] => vec![Effect::If { condition: done, then: vec![Effect::Reflexive(Box::new(body))], otherwise: Vec::new() }],
        [{let [Effect::Make { event, blueprint }] = &effects[*last..]} (condition, amount, x):more_of_those] => {
            let more = vec![Effect::Make { event: Box::new(event.clone().amount(amount)), blueprint: blueprint.clone() }];
            let then = x.into_iter().fold(more, |more, x| vec![start.govern(i, Deferred::Where(x), more)]);
            vec![Effect::If { condition: start.condition(i, Deferred::Instead(condition)), then, otherwise: effects.split_off(*last) }]
        },
        ["if" condition:condition "," _:the_same "@enter" manners:arrival &"." {let Some(other) = arriving(&effects[*last..], manners)}] => {
            vec![Effect::If { condition: start.condition(i, Deferred::Instead(condition)), then: vec![other], otherwise: effects.split_off(*last) }]
        },
        [{i.foresees(phrase!("piles"))} new:piles] => new,
        [{matches!(effects.last(), Some(Effect::Do(event)) if matches!(event.verb, Verb::AddMana(_)))} new:mana_rider(effects)] => vec![new],
        ["the same is true for" keywords:and_series(keyword_name) &"."] => vec![start.govern(i, Deferred::SameFor(keywords), effects.split_off(*last))],
        [new:cleavable_sentence] => new,
        [{!effects.is_empty()} (condition, then):instead {let Some(from) = replaced_from(i, effects.split_at(*last), &then)}] => {
            let otherwise = effects.split_off(*last + from);
            // "… gets -4/-4 instead" lasts as long as what it replaces.
            let mut then = then;
            if let [Effect::Apply { until, .. }] = &otherwise[..] {
                date(&mut then, until);
            }
            vec![Effect::If { condition: start.condition(i, Deferred::Instead(condition)), then, otherwise }]
        },
        ["then"? new:sentence] => new,
    }?;
    // "If …, choose a color. Your creatures also gain …" may still be under the "if".
    let is_test = |effect: Option<&Effect>| matches!(effect, Some(Effect::If { condition, .. }) if !matches!(condition, Condition::Unbound(_)));
    if is_test(effects.last())
        && !matches!(new.first(), Some(Effect::If { .. }))
        && start.up_to(i).iter().any(|token| token.is("also"))
    {
        return no_match();
    }
    *last = effects.len();
    effects.extend(new);
    Ok((i, ()))
}

/// The sentence before in another manner, if all it does is make tokens or put targets onto the battlefield.
fn arriving(sentence: &[Effect], manners: Vec<Manner>) -> Option<Effect> {
    let [mut other] = <&[Effect; 1]>::try_from(sentence).ok().filter(|_| !manners.is_empty())?.clone();
    let (Effect::Do(event) | Effect::Make { event, .. }) = &mut other else { return None };
    let is_arrival = event.verb == Verb::Create
        || event.destination() == Some(Zone::Battlefield) && matches!(event.what, Some(Noun::Unbound(_)));
    **event = event.clone().how_all(manners);
    is_arrival.then_some(other)
}

/// Whether the sentence before is a sacrifice or a discard, "and" something else.
fn are_two_deeds(i: Input, sentence: &[Effect]) -> bool {
    let before = &i.context.text[..i.first().map_or(0, |token| token.start as usize)];
    matches!(sentence, [Effect::Do(first), Effect::Do(_)] if matches!(first.verb, Verb::Sacrifice | Verb::Discard))
        && !before.trim_end_matches(['.', ' ']).rsplit('.').next().is_some_and(|words| words.contains(" then "))
}

/// Whether the next sentence is plainly about what a delayed trigger does.
fn goes_on_with(i: Input, trigger: &Body) -> bool {
    match trigger.effects.last() {
        Some(Effect::Make { .. })
            if i.sees(phrase!("sacrifice|exile them|those")) || i.sees(phrase!("sacrifice|exile that token")) =>
        {
            true
        }
        Some(Effect::Do(exile))
            if matches!(exile.what, Some(Noun::Top { .. })) && i.sees(phrase!("you may play it|that")) =>
        {
            true
        }
        _ => i.sees(phrase!("if|it|they|then|otherwise|that")) || i.sees(phrase!("you may choose new")),
    }
}

/// The delayed trigger that the effects end with.
fn open_trigger(effects: &mut [Effect]) -> Option<&mut Body> {
    match effects.last_mut()? {
        Effect::Later { body, .. } | Effect::WhenSpent { body, at_once: false, .. } => Some(body),
        Effect::If { condition: Condition::Unbound(_), .. } => None,
        Effect::If { then, otherwise, .. } if otherwise.is_empty() => open_trigger(then),
        _ => None,
    }
}

/// "Return it to the battlefield at the beginning of the next end step": what is said of it next is about the permanent.
fn postponed_arrival(effects: &mut [Effect]) -> Option<&mut Body> {
    let arrives =
        |effect: &Effect| matches!(effect, Effect::Do(event) if event.destination() == Some(Zone::Battlefield));
    match effects.last_mut()? {
        Effect::Later { body, .. } => body.effects.iter().any(arrives).then_some(body),
        Effect::If { then, otherwise, .. } if otherwise.is_empty() => postponed_arrival(then),
        _ => None,
    }
}

fn starts_paragraph(i: Input) -> bool {
    let before = &i.context.text[..i.first().map_or(0, |token| token.start as usize)];
    !before.rsplit('\n').next().is_some_and(|line| line.contains('.'))
}

/// "you do", "you discard a nonland card this way"
fn reflexive_condition(i: Input) -> Parsed<Condition> {
    let (rest, condition) = condition(i)?;
    let is_about_before = matches!(i.up_to(rest), [.., last] if last.is("do") || last.is("does") || last.is("way"));
    if is_about_before { Ok((rest, condition)) } else { no_match() }
}

fn reflexive_body(i: Input) -> Parsed<Body> {
    i.nested(|i| {
        first_of! { i;
            [modes:modes] => Body { modes: Some(modes), ..Body::default() },
            [effects:effects] => effects.into(),
        }
    })
}

/// "If it was kicked, it deals 4 damage instead": what replaces the sentence before, and when.
fn instead(i: Input) -> Parsed<(Condition, Vec<Effect>)> {
    if !i.foresees(phrase!("instead")) {
        return no_match();
    }
    let start = i;
    let with_x = |rest, x, effects| match x {
        Some(x) => vec![start.govern(rest, Deferred::Where(x), effects)],
        None => effects,
    };
    first_of! { i;
        ["if" condition:condition ", instead" effects:sentence] => (condition, effects),
        ["if" condition:condition "," effects:sentence "instead and" &"you" more:sentence] => (condition, [effects, more].joined()),
        ["if" condition:condition "," effects:sentence "instead" x:where_x?] => (condition, with_x(i, x, effects)),
        [!"if" effects:sentence "instead if" condition:condition] => (condition, effects),
    }
}

/// "If this spell was kicked, create five of those tokens instead"
fn more_of_those(i: Input) -> Parsed<(Condition, Amount, Option<Amount>)> {
    first_of! { i;
        ["if" condition:condition "," before:"instead"? "create" amount:count "of those tokens" after:"instead"? {before != after} x:where_x?] => (condition, amount, x),
    }
}

/// "An opponent separates those cards into two piles. Put one pile into your hand and the other into your graveyard" (700.3)
fn piles(i: Input) -> Parsed<Vec<Effect>> {
    let start = i;
    let (i, (divider, cards, chooser, first, second)) = first_of! { i;
        [divider:player "separates" cards:among "into two piles . put one pile" first:destination "and the other" second:destination] => (divider, cards, Noun::You, first, second),
        ["separate" cards:among "into two piles ." chooser:player "chooses one of those piles . put that pile" first:destination "and the other" second:destination] => (Noun::You, cards, chooser, first, second),
    }?;
    let pile = Noun::select(Quantity::AtLeast(Amount::ZERO), [Trait::Is(cards)]);
    let divide =
        Effect::Choose(Box::new(Choice { who: divider, what: Options::Among(pile), at_random: false, var: None }));
    let put = |pile, manners: &[Manner]| {
        Event::new(Verb::Move).by(Noun::You).what(start.noun(i, pile)).how_all(manners.to_vec()).into()
    };
    let branches = vec![
        vec![put(Deferred::ChosenObjects, &first), put(Deferred::Rest, &second)],
        vec![put(Deferred::Rest, &first), put(Deferred::ChosenObjects, &second)],
    ];
    Ok((i, vec![divide, Effect::Either { who: chooser, is_villainous: false, branches }]))
}

/// Where the effects that an "instead" replaces begin. One instruction in place of a sentence of several replaces only
/// the last, if it says where the same card goes. If it echoes another of them, it isn't clear what is left.
fn replaced_from(i: Input, (earlier, old): (&[Effect], &[Effect]), new: &[Effect]) -> Option<usize> {
    let verb = |effect: &Effect| match effect {
        Effect::Do(event) | Effect::Make { event, .. } => Some(std::mem::discriminant(&event.verb)),
        _ => None,
    };
    let echoes = |effects: &[Effect], new: &Effect| effects.iter().any(|effect| verb(effect) == verb(new));
    let changed = |statements: &[Static]| -> std::collections::HashSet<_> {
        let changes = statements
            .iter()
            .flat_map(|statement| if let Static::Change { changes, .. } = statement { &changes[..] } else { &[] });
        changes.map(std::mem::discriminant).collect()
    };
    match (old, new) {
        // "Put one into your hand and the rest on the bottom. … put each of them into your hand instead"
        ([Effect::Do(first), Effect::Do(last)], [Effect::Do(only)])
            if [first, last, only].iter().all(|event| event.verb == Verb::Move)
                && first.destination() == only.destination() =>
        {
            Some(0)
        }
        ([_, .., Effect::Do(last)], [Effect::Do(only)])
            if last.verb == Verb::Move
                && only.verb == Verb::Move
                && only.what.as_ref().is_some_and(|what| i.is_pronoun(what)) =>
        {
            Some(old.len() - 1)
        }
        // It isn't clear whether the choice is replaced too, or only what follows from it.
        ([Effect::May { .. }], [first, ..]) if !matches!(first, Effect::May { .. }) => None,
        ([Effect::May { effects: old, .. }], [Effect::May { effects: new, .. }]) if new.len() < old.len() => None,
        ([Effect::Apply { effects: old, .. }], [Effect::Apply { effects: new, .. }]) => {
            changed(old).is_subset(&changed(new)).then_some(0)
        }
        (_, [first, ..]) if verb(first).is_some() && !echoes(old, first) && echoes(earlier, first) => None,
        ([_, _, ..], _) if new.len() < old.len() => None,
        _ => Some(0),
    }
}

/// "1—9 | Draw a card.": a row of the table of a die roll (706.3).
fn table_row(i: Input) -> Parsed<Effect> {
    fn range(i: Input) -> Parsed<Vec<Comparison>> {
        first_of! { i;
            [low:integer "-" high:integer] => vec![Comparison::AtLeast(low.into()), Comparison::AtMost(high.into())],
            [low:integer "+"] => vec![Comparison::AtLeast(low.into())],
            [high:integer "or less"] => vec![Comparison::AtMost(high.into())],
            [only:integer] => vec![Comparison::Equal(only.into())],
        }
    }
    let start = i;
    first_of! { i;
        [_:full_stop "\n" tests:range "¦" _:flavor_label? then:row_effects] => {
            let result = || start.amount(i, Deferred::ThisWay(Verb::Roll(None).into()));
            let tests = tests.into_iter().map(|test| Condition::Compare(result(), test));
            Effect::If { condition: Condition::And(tests.collect()), then, otherwise: Vec::new() }
        },
    }
}

fn row_effects(mut i: Input) -> Parsed<Vec<Effect>> {
    let line = i.tokens.iter().position(|token| token.kind == Kind::Newline).unwrap_or(i.tokens.len());
    let (rest, effects) = effects(nom::Input::take(&i, line))?;
    i = i.skip(line - rest.tokens.len());
    Ok((i, effects))
}

/// Any one sentence, whatever came before it. It only serves to find the further failures of a paragraph that is refused.
pub fn any_sentence(i: Input) -> Parsed<()> {
    fn dependent(i: Input) -> Parsed<()> {
        first_of! { i;
            [_:instead] => (),
            ["otherwise ," _:sentence] => (),
            ["when" _:reflexive_condition "," _:sentence] => (),
            [_:the_same "can't be regenerated"] => (),
            [_:spending_restriction] => (),
            ["it|they 's|are still a?" _:card_type] => (),
            [_:(super::ability::proviso)] => (),
        }
    }
    fn stop(i: Input) -> Parsed<()> {
        first_of! { i; [_:full_stop "\""? "\n"?] => () }
    }
    first_of! { i;
        [{!i.tokens.is_empty()} _:dependent _:stop] => (),
        ["•"? _:flavor_label? "then"? _:sentence _:stop] => (),
    }
}
