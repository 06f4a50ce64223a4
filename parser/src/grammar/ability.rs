//! Abilities: a paragraph, or what stands in quotes.

use std::ops::Range;

use cardc_ir::diagnostic::{Field, Span};

use super::{
    amount::{small_integer, where_x},
    companion::companion,
    condition::condition,
    cost::{activation_cost, adjustment},
    description::card_type,
    keyword::{cost_is_mana_cost, keyword, keyword_line},
    label::flavor_label,
    modal::modes,
    noun::object,
    pattern::events,
    permission::later_terms,
    prelude::*,
    rider::still_of_its_types,
    sentence::{effects, full_stop},
    statement::static_sentence,
    time::{during, recurring_moment},
};
use crate::substitute::substitute_x;

/// Gives an ability its place in the source map.
pub fn placed(i: Input, bytes: Range<usize>, form: Form) -> Ability {
    let mut sources = i.context.sources.borrow_mut();
    let id = match i.context.definition {
        Some(earlier) => AbilityId::Defined((earlier + sources.len()) as u16),
        None => AbilityId::Printed(sources.len() as u16),
    };
    let text = i.context.text.get(bytes.clone()).unwrap_or_default().into();
    sources.push(Source { span: Span { face: i.context.face, field: Field::OracleText, bytes }, text });
    Ability { id, form }
}

/// The end of a paragraph.
pub fn end(i: Input) -> Parsed<()> {
    first_of! { i; [_:full_stop {i.kind() == Kind::Newline || i.expecting::<()>("the end of the ability").is_ok()}] => () }
}

/// A paragraph that is no instruction of a spell, to its end.
pub fn abilities(i: Input) -> Parsed<Vec<Ability>> {
    let start = i;
    first_of! { i;
        [keywords:keywords _:end] => keywords,
        [form:labelled _:end] => vec![placed(i, start.bytes_up_to(i), form)],
        [_:flavor_label keywords:keywords _:end] => keywords,
        [_:flavor_label? form:form] => vec![placed(i, start.bytes_up_to(i), form)],
    }
}

fn keywords(i: Input) -> Parsed<Vec<Ability>> {
    let (i, keywords) = i.within("keyword", keyword_line)?;
    Ok((i, keywords.into_iter().map(|(keyword, bytes)| placed(i, bytes, Form::Keyword(Box::new(keyword)))).collect()))
}

fn has_colon(i: Input) -> bool {
    i.line().iter().take_while(|token| !token.is("\"")).any(|token| token.is(":"))
}

fn form(i: Input) -> Parsed<Form> {
    first_of! { i;
        [&"when|whenever|at" ability:triggered _:end] => Form::Triggered(Box::new(ability)),
        [{has_colon(i)} ability:activated _:end] => Form::Activated(Box::new(ability)),
        [statements:statements _:end] => Form::Static(statements),
    }
}

/// An ability after a keyword that limits it, or says when it triggers (702.57, 702.142, 702.159, 702.177).
fn labelled(i: Input) -> Parsed<Form> {
    let limited = |name: &str, ability: Activated, provisos: Vec<Proviso>| {
        Form::Activated(Box::new(Activated {
            label: Some(name.into()),
            provisos: [provisos, ability.provisos].joined(),
            ..ability
        }))
    };
    let attacked = || Condition::this_turn(Event::new(Verb::Attack).by(Noun::This));
    let upkeep = || Condition::During { period: Period::Upkeep, of: Some(Noun::You) };
    first_of! { i;
        ["boast -" ability:activated] => limited("boast", ability, vec![Proviso::OnlyIf(attacked()), Proviso::TimesEachTurn(1)]),
        ["exhaust -" ability:activated] => limited("exhaust", ability, vec![Proviso::OnlyOnce]),
        ["forecast -" ability:activated] => limited("forecast", ability, vec![Proviso::OnlyIf(upkeep()), Proviso::TimesEachTurn(1)]),
        ["visit -" (body, provisos):body] => {
            let visit = Event::new(Verb::Action("visit".into())).what(Noun::This);
            Form::Triggered(Box::new(Triggered { when: vec![Trigger::Event(Box::new(visit))], only_if: None, provisos, body }))
        },
        [keyword:companion] => Form::Keyword(Box::new(keyword)),
    }
}

/// "{T}: Draw a card. Activate only as a sorcery"
fn activated(i: Input) -> Parsed<Activated> {
    first_of! { i; [cost:activation_cost ":" (body, provisos):body] => Activated { label: None, cost, provisos, body } }
}

/// "Whenever this creature attacks, if you control a Forest, draw a card"
fn triggered(i: Input) -> Parsed<Triggered> {
    fn intervening(i: Input) -> Parsed<Condition> {
        first_of! { i; ["if" condition:condition ","] => condition }
    }
    first_of! { i; [when:trigger_events "," only_if:intervening? (body, provisos):body] => Triggered { when, only_if, provisos, body } }
}

/// "when this creature enters and at the beginning of your upkeep"
pub fn trigger_events(i: Input) -> Parsed<Vec<Trigger>> {
    fn trigger(i: Input) -> Parsed<Vec<Trigger>> {
        let on = |event| Trigger::Event(Box::new(event));
        first_of! { i;
            [moment:recurring_moment] => vec![on(moment)],
            ["when|whenever" events:events] => events.into_iter().map(once_for_all).map(on).collect(),
            ["when|whenever" state:condition {is_state(&state)}] => vec![Trigger::State(state)],
        }
    }
    i.within(
        "trigger",
        |i| first_of! { i; [triggers:series(&[Conjunction::And, Conjunction::Or], trigger)] => triggers.joined() },
    )
}

/// "Whenever you discard cards" and "whenever it deals damage to your opponents" trigger once for them all.
pub fn once_for_all(mut event: Event) -> Event {
    for role in [&mut event.what, &mut event.to].into_iter().flatten() {
        if let Noun::Select(things) = role
            && things.quantity == Quantity::All
            && !things.filter.contains(&Trait::Designated(Designation::Commander))
        {
            things.quantity = Quantity::AtLeast(Amount::ONE);
        }
    }
    event
}

/// A state that can last, as opposed to something that was done (603.8).
fn is_state(condition: &Condition) -> bool {
    match condition {
        Condition::Not(inner) => is_state(inner),
        Condition::Exists(Noun::Select(things)) => {
            !things.filter.0.iter().any(|quality| matches!(quality, Trait::Unbound(_)))
                || things.filter.contains(&Trait::Controller(Noun::You))
        }
        Condition::Is(_, filter) => {
            filter.0.iter().all(|quality| matches!(quality, Trait::Has(..) | Trait::Keyword(_)))
        }
        Condition::Compare(..) => true,
        _ => false,
    }
}

/// What an ability does, and the sentences about the ability itself that follow.
pub fn body(i: Input) -> Parsed<(Body, Vec<Proviso>)> {
    fn further(i: Input) -> Parsed<Vec<Proviso>> {
        first_of! { i; [_:full_stop provisos:proviso] => provisos }
    }
    first_of! { i;
        [modes:modes] => (Body { modes: Some(modes), ..Body::default() }, Vec::new()),
        [effects:effects provisos:(many0(further))] => (effects.into(), provisos.joined()),
    }
}

/// "Activate only as a sorcery and only once each turn", "This ability triggers only once each turn"
pub fn proviso(i: Input) -> Parsed<Vec<Proviso>> {
    fn limit(i: Input) -> Parsed<Proviso> {
        first_of! { i;
            ["only as a sorcery"] => Proviso::SorcerySpeed,
            ["only any time you could cast a sorcery"] => Proviso::SorcerySpeed,
            ["only as a instant"] => Proviso::InstantSpeed,
            ["only once each turn"] => Proviso::TimesEachTurn(1),
            ["only once"] => Proviso::OnlyOnce,
            ["only twice each turn"] => Proviso::TimesEachTurn(2),
            ["no more than twice each turn"] => Proviso::TimesEachTurn(2),
            ["no more than" most:small_integer "times each turn"] => Proviso::TimesEachTurn(most),
            ["only if" condition:condition] => Proviso::OnlyIf(condition),
            ["only" period:during] => Proviso::OnlyIf(period),
        }
    }
    fn but(i: Input) -> Parsed<Vec<Proviso>> {
        first_of! { i; ["but" limits:and_series(limit)] => limits, [] => Vec::new() }
    }
    fn provided(i: Input) -> Parsed<Condition> {
        first_of! { i; ["if" condition:condition] => condition, [period:during] => period }
    }
    i.within("restriction", |i| first_of! { i;
        ["activate" "this ability"? limits:and_series(limit)] => limits,
        ["this ability triggers only once each turn"] => vec![Proviso::TimesEachTurn(1)],
        ["this ability triggers only twice each turn"] => vec![Proviso::TimesEachTurn(2)],
        ["this ability triggers only once"] => vec![Proviso::OnlyOnce],
        ["do this only once each turn"] => vec![Proviso::DoneOnceEachTurn],
        ["any player may activate this ability" limits:but] => [vec![Proviso::AnyPlayer], limits].joined(),
        ["only your opponents may activate this ability" limits:but] => [vec![Proviso::OpponentsOnly], limits].joined(),
        ["x can't be 0"] => vec![Proviso::X(Comparison::AtLeast(Amount::ONE))],
        ["this ability costs" by:adjustment only_if:provided? x:where_x? {let Some(by) = with_x(by, x)}] => vec![Proviso::Costs { by, only_if }],
    })
}

pub fn with_x<T: Walk>(mut tree: T, x: Option<Amount>) -> Option<T> {
    x.is_none_or(|x| substitute_x(&mut tree, &x) > 0).then_some(tree)
}

/// The sentences of a static ability.
fn statements(i: Input) -> Parsed<Vec<Static>> {
    let (mut i, mut statements) = static_sentence(i)?;
    while let Ok((rest, ())) = first_of! { i;
        [_:full_stop "it|they 's|are still a?" _:card_type {still_of_its_types(&mut statements)}] => (),
        [_:full_stop _:cost_is_mana_cost] => (),
        [_:full_stop "the same is true for" others:object {let [Static::Change { changes, .. }] = &statements[..]} {let changes = changes.clone()}] => {
            statements.push(Static::Change { what: others, changes });
        },
        [_:full_stop "otherwise ," {let [Static::While { condition, .. }] = &statements[..]} {let unless = condition.clone().negated()} more:static_sentence] => {
            statements.push(Static::While { condition: unless, effects: more });
        },
        [_:full_stop terms:later_terms {on_terms(&mut statements, terms)}] => (),
        [_:full_stop "this effect can't reduce the mana in that|a cost to less than one mana" {down_to_one(&mut statements)}] => (),
        [_:full_stop {i.kind() != Kind::Newline && !leans_on(i, &statements)} more:static_sentence] => statements.extend(more),
    } {
        i = rest;
    }
    Ok((i, statements))
}

/// "You may cast this card from your graveyard. It enters tapped" is about that cast, and "As long as …, … It has flying"
/// may be about that condition. Neither sentence can stand by itself.
fn leans_on(i: Input, earlier: &[Static]) -> bool {
    i.sees(phrase!("it|they|that|those|its|their"))
        && earlier
            .iter()
            .any(|statement| !matches!(statement, Static::Change { .. } | Static::Replace { .. } | Static::Cant(_)))
}

fn on_terms(statements: &mut [Static], terms: Vec<Manner>) -> bool {
    match statements.last_mut() {
        Some(Static::While { effects, .. }) => on_terms(effects, terms),
        Some(Static::Permit { event, .. }) if event.verb == Verb::Cast => {
            **event = event.clone().how_all(terms);
            true
        }
        _ => false,
    }
}

fn down_to_one(statements: &mut [Static]) -> bool {
    let [Static::AdjustCost { by, .. }] = statements else { return false };
    let Adjustment::Less(cost) = by else { return false };
    *by = Adjustment::LessDownToOne(std::mem::take(cost));
    true
}

/// What follows "has" or "with": "flying and "When this creature dies, draw a card."".
pub fn granted_abilities(i: Input) -> Parsed<Vec<Ability>> {
    fn granted(i: Input) -> Parsed<Vec<Ability>> {
        let start = i;
        first_of! { i;
            [abilities:quoted] => abilities,
            [keywords:keyword !"counter(s)"] => keywords.into_iter().map(|keyword| placed(i, start.bytes_up_to(i), Form::Keyword(Box::new(keyword)))).collect(),
        }
    }
    first_of! { i; [abilities:and_series(granted)] => abilities.joined() }
}

/// An ability in quotes; inside those, in single quotes.
fn quoted(i: Input) -> Parsed<Vec<Ability>> {
    let Some(opening) = i.first().filter(|token| token.is("\"") || token.is("'")) else { return no_match() };
    let inside = i.skip(1);
    let line = inside.tokens.iter().take_while(|token| token.kind != Kind::Newline);
    let Some(length) = line.into_iter().position(|token| token.word == opening.word) else {
        return inside.expecting("a closing quote");
    };
    let outer = (i.context.quoted.replace(true), i.context.replacing.replace(false));
    let result = nom::Input::take(&inside, length).within("ability", abilities);
    i.context.quoted.set(outer.0);
    i.context.replacing.set(outer.1);
    result.map(|(_, abilities)| (inside.skip(length + 1), abilities))
}
