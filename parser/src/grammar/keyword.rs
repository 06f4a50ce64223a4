//! Keyword abilities and keyword actions, read by the templates that their definitions give.

use super::{
    ability::proviso,
    amount::{comparison, count, stat, where_x},
    change::{size, your_choice},
    cost::{listed_cost, mana_cost},
    description::{adjective, card_type, described, kind},
    mana::mana_symbols,
    modifier::chosen_value,
    name::card_name,
    noun::object,
    prelude::*,
};
use crate::{
    lexicon::{Part, Template},
    substitute::substitute_x,
    word::Word,
};

/// "flying", "protection": a keyword as other cards ask for it.
pub fn keyword_name(i: Input) -> Parsed<Name> {
    match i.context.lexicon.keywords.matches(i.tokens).next() {
        Some((length, template)) => Ok((i.skip(length), template.name)),
        None => i.expecting("a keyword"),
    }
}

/// A keyword with its arguments. "Protection from red and from blue" is two (702.16g).
pub fn keyword(i: Input) -> Parsed<Vec<Keyword>> {
    let with_quality = |name: &str, quality| Keyword { quality: Some(quality), ..Keyword::new(name) };
    let is_priced_later = |name: Name| {
        let text = &i.context.text;
        text.contains(" cost is equal to") && text.contains(&format!("{name} cost is equal to"))
    };
    first_of! { i;
        ["protection" qualities:and_series(from_quality)] => qualities.joined().into_iter().map(|quality| with_quality("protection", quality)).collect(),
        ["hexproof" qualities:and_series(from_quality)] => qualities.joined().into_iter().map(|quality| with_quality("hexproof", quality)).collect(),
        ["prototype" cost:mana_cost "-" (power, toughness):size] => vec![Keyword { cost: Some(cost), size: vec![power, toughness], ..Keyword::new("prototype") }],
        ["kicker" first:mana_symbols "and / or" second:mana_symbols] => {
            i.context.kickers.replace(vec![first.clone(), second.clone()]);
            [first, second].map(|mana| Keyword { cost: Some(Cost::of(CostPart::Mana(mana))), ..Keyword::new("kicker") }).into()
        },
        ["partner with" name:card_name] => vec![with_quality("partner with", Filter(vec![Trait::Named(name)]))],
        ["partner -" group:partner_group] => vec![with_quality("partner", Filter(vec![Trait::Named(group.into())]))],
        ["craft with" count:materials kind:quality? cost:keyword_cost] => {
            vec![Keyword { amount: Some(count), cost: Some(cost), ..with_quality("craft", kind.unwrap_or_default()) }]
        },
        [keyword:templated {keyword.cost.is_some() || !is_priced_later(keyword.name)}] => vec![keyword],
        [name:keyword_name {is_priced_later(name)}] => {
            vec![Keyword { cost: Some(Cost::of(CostPart::ManaCostOf(Noun::This))), ..Keyword::new(name) }]
        },
        [{i.skip(1).sees(phrase!("offering"))} things:kind "offering"] => vec![with_quality("offering", things)],
        [quality:suffixed("walk")] => vec![with_quality("landwalk", quality)],
        [quality:suffixed("cycling") cost:keyword_cost] => vec![Keyword { cost: Some(cost), ..with_quality("typecycling", quality) }],
    }
}

/// "The flashback cost is equal to its mana cost": the sentence for which a granted keyword went without its cost.
pub fn cost_is_mana_cost(i: Input) -> Parsed<()> {
    fn card(i: Input) -> Parsed<()> {
        first_of! { i; ["its"] => (), ["that card 's"] => () }
    }
    first_of! { i; ["the|its" _:keyword_name "cost is equal to" _:card "mana cost"] => () }
}

/// "from red", "from Demons", "from each color"
pub fn from_quality(i: Input) -> Parsed<Vec<Filter>> {
    let start = i;
    let one = |quality| vec![Filter(vec![quality])];
    first_of! { i;
        ["from everything"] => vec![Filter::default()],
        ["from each|all color(s)"] => Color::ALL.map(|color| Filter(vec![Trait::Color(color)])).into(),
        ["from" link:chosen_value] => one(Trait::Chosen(Var::Linked(link))),
        ["from" (_, options):your_choice] => one(start.quality(i, Deferred::ChoiceOf(options))),
        ["from" things:described] => vec![things.filter],
        ["from" adjective:adjective] => one(adjective),
        ["from" stat:stat test:comparison] => one(Trait::Has(stat, test)),
    }
}

/// "islandwalk", "basic landcycling": a type that is written in one word with its keyword.
fn suffixed<'a>(i: Input<'a>, suffix: &str) -> Parsed<'a, Filter> {
    fn qualifier(i: Input) -> Parsed<Trait> {
        first_of! { i; [adjective:adjective] => adjective, [kind:card_type] => Trait::Type(kind) }
    }
    let stem_of = |token: &crate::lexer::Token| {
        let spelling =
            i.context.text.get(token.bytes()).filter(|_| suffix.as_bytes().last() == Some(&token.word.last_byte()))?;
        let (stem, end) = spelling.split_at_checked(spelling.len().checked_sub(suffix.len())?)?;
        end.eq_ignore_ascii_case(suffix).then_some(stem)
    };
    let has_stem = i.tokens.iter().take(4).any(|token| stem_of(token).is_some());
    let (i, (qualifier, token, stem)) = first_of! { i;
        [{has_stem} qualifier:qualifier? {let Some(token) = i.first()} {let Some(stem) = stem_of(token)}] => (qualifier, token, stem),
    }?;
    let stem = [crate::lexer::Token { word: Word::new(stem), ..*token }];
    let quality = match i.context.lexicon.subtypes.get(&stem) {
        Some(form) => Trait::Subtype(form.subtype),
        None if stem[0].is("land") && qualifier.is_some() => Trait::Type(CardType::Land),
        None => return no_match(),
    };
    Ok((i.skip(1), Filter::new(qualifier.into_iter().chain([quality]).collect::<Vec<_>>())))
}

/// What fills the holes of a template.
#[derive(Default)]
struct Arguments {
    amount: Option<Amount>,
    cost: Option<Cost>,
    quality: Option<Filter>,
    permanent: Option<Noun>,
}

fn arguments<'a>(mut i: Input<'a>, template: &Template) -> Parsed<'a, Arguments> {
    let mut found = Arguments::default();
    for part in &template.parts {
        (i, ()) = match part {
            Part::Word(word) if i.first().is_some_and(|token| token.word == *word) => (i.skip(1), ()),
            Part::Word(_) => return no_match(),
            Part::Amount => first_of! { i; [!"a" amount:count] => found.amount = Some(amount) }?,
            Part::Cost => first_of! { i; [cost:keyword_cost] => found.cost = Some(cost) }?,
            Part::Quality => first_of! { i; [quality:quality] => found.quality = Some(quality) }?,
            Part::Permanent => first_of! { i; [what:object] => found.permanent = Some(what) }?,
        };
    }
    Ok((i, found))
}

/// Of the templates that start with the next words, the one that reads furthest.
fn best<'a>(i: Input<'a>, templates: impl Iterator<Item = (usize, &'a Template)>) -> Parsed<'a, (Name, Arguments)> {
    let readings = templates.filter_map(|(length, template)| {
        arguments(i.skip(length), template).ok().map(|(rest, arguments)| (rest, (template.name, arguments)))
    });
    readings.min_by_key(|(rest, _)| rest.tokens.len()).map_or_else(no_match, Ok)
}

fn templated(i: Input) -> Parsed<Keyword> {
    let (rest, (name, Arguments { amount, cost, quality, .. })) =
        best(i, i.context.lexicon.keywords.matches(i.tokens))?;
    Ok((rest, Keyword { amount, cost, quality, ..Keyword::new(name) }))
}

/// "{2}", or any cost after a dash: "—Discard a card".
fn keyword_cost(i: Input) -> Parsed<Cost> {
    first_of! { i;
        ["-" cost:listed_cost] => cost,
        [cost:mana_cost] => cost,
    }
}

/// "creature you control", "artifacts", "a Goblin"
fn quality(i: Input) -> Parsed<Filter> {
    first_of! { i;
        [{i.context.definition.is_some()} "[quality]"] => Filter(vec![Trait::Unbound(Box::new(Reference::Hole))]),
        ["a"? things:described] => things.filter,
    }
}

/// A paragraph of keywords: "Flying, ward {2}", "Equip {2}. Activate only once each turn".
pub fn keyword_line(i: Input) -> Parsed<Vec<(Keyword, std::ops::Range<usize>)>> {
    fn placed(i: Input) -> Parsed<Vec<(Keyword, std::ops::Range<usize>)>> {
        let start = i;
        let (i, (mut keywords, x)) = first_of! { i; [keywords:keyword x:where_x?] => (keywords, x) }?;
        if x.is_some_and(|x| substitute_x(&mut keywords, &x) == 0) {
            return no_match();
        }
        Ok((i, keywords.into_iter().map(|keyword| (keyword, start.bytes_up_to(i))).collect()))
    }
    fn further(i: Input) -> Parsed<Vec<Proviso>> {
        first_of! { i; ["." provisos:proviso] => provisos }
    }
    let (i, (mut keywords, provisos)) = first_of! { i;
        [keywords:(nom::multi::separated_list1(words!(",|;"), placed)) provisos:(many0(further))] => (keywords.joined(), provisos.joined()),
    }?;
    if let Some((last, _)) = keywords.last_mut() {
        last.provisos = provisos;
    }
    Ok((i, keywords))
}

fn action(i: Input, by_permanent: bool) -> Parsed<Event> {
    let templates =
        i.context.lexicon.actions.matches(i.tokens).filter(|(_, template)| template.by_permanent == by_permanent);
    let (rest, (name, Arguments { amount, quality, permanent, .. })) = best(i, templates)?;
    Ok((
        rest,
        Event { amount, what: permanent, ..Event::new(Verb::Action(name)).how_all(quality.map(Manner::Quality)) },
    ))
}

/// "scry 2", "investigate", "goad target creature"
pub fn player_action(i: Input) -> Parsed<Event> {
    first_of! { i;
        ["@clash with a opponent"] => Event::new(Verb::Action("clash".into())),
        ["@open" !"a" count:count "attractions"] => Event::new(Verb::Action("open an attraction".into())).amount(count),
        [event:action(false)] => event,
    }
}

/// "explores", "connives 2"
pub fn permanent_action(i: Input) -> Parsed<Event> {
    action(i, true)
}

/// "[whenever you] scry": as a pattern, an action needs no amount.
fn action_pattern(i: Input, by_permanent: bool) -> Parsed<Event> {
    let mut templates = i.context.lexicon.actions.matches(i.tokens);
    match templates
        .find(|(_, template)| template.by_permanent == by_permanent && !template.parts.contains(&Part::Permanent))
    {
        Some((length, template)) => Ok((i.skip(length), Event::new(Verb::Action(template.name)))),
        None => no_match(),
    }
}

pub fn player_action_pattern(i: Input) -> Parsed<Event> {
    action_pattern(i, false)
}

pub fn permanent_action_pattern(i: Input) -> Parsed<Event> {
    action_pattern(i, true)
}

/// How many materials a craft ability takes: "two", "four or more".
fn materials(i: Input) -> Parsed<Amount> {
    first_of! { i;
        [least:count "or more"] => Amount::Sum(vec![least, Amount::Any]),
        [!"a" count:count] => count,
    }
}

/// Rule 702.124i.
fn partner_group(i: Input<'_>) -> Parsed<'_, &'static str> {
    first_of! { i;
        ["character select"] => "Character select",
        ["father & son"] => "Father & son",
        ["friends forever"] => "Friends forever",
        ["survivors"] => "Survivors",
    }
}
