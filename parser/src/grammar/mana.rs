//! Mana symbols, and adding mana.

use super::{
    amount::{amount, count, measure, sorted},
    modifier::chosen_value,
    noun::{object, possessive},
    player_pattern::cast_or_activate,
    prelude::*,
};

/// "{2}{G}{G}"
pub fn mana_symbols(i: Input) -> Parsed<Vec<ManaSymbol>> {
    let symbols =
        i.tokens.iter().map_while(|token| if let Kind::Mana(symbol) = token.kind { Some(symbol) } else { None });
    let mut symbols: Vec<_> = symbols.collect();
    symbols.sort();
    if symbols.is_empty() { i.expecting("a mana symbol") } else { Ok((i.skip(symbols.len()), symbols)) }
}

/// "{G}"
pub fn mana_type(i: Input) -> Parsed<ManaType> {
    match i.kind() {
        Kind::Mana(ManaSymbol::Mana(mana)) => Ok((i.skip(1), mana)),
        _ => i.expecting("a mana symbol"),
    }
}

fn mana_types(i: Input) -> Parsed<Vec<ManaType>> {
    let (rest, mut types) = first_of! { i; [types:(many1(mana_type))] => types }?;
    types.sort();
    Ok((rest, types))
}

/// What follows "add": "{G}{G}", "{W} or {U}", "two mana of any one color".
pub fn added_mana(i: Input) -> Parsed<Event> {
    let (i, first) = one_addition(i)?;
    first_of! { i;
        ["or" second:one_addition {first.amount == second.amount} {let (Verb::AddMana(one), Verb::AddMana(other)) = (&first.verb, second.verb)}
            {![&**one, &*other].iter().any(|mana| matches!(mana, Mana::Combination(_)))}] => {
            Event { verb: Verb::AddMana(Box::new(Mana::Either(vec![(**one).clone(), *other]))), ..first }
        },
        [] => first,
    }
}

fn one_addition(i: Input) -> Parsed<Event> {
    let (i, (mana, so_far)) = first_of! { i;
        ["two mana of different colors"] => {
            let pairs = Color::ALL.into_iter().flat_map(|first| Color::ALL.into_iter().filter(move |&second| first < second).map(move |second| vec![first.into(), second.into()]));
            (Mana::OneOf(pairs.collect()), Some(Amount::ONE))
        },
        ["a additional"? choices:or_series(mana_types)] => match <[_; 1]>::try_from(sorted(choices)) {
            Ok([only]) => (Mana::Fixed(only), Some(Amount::ONE)),
            Err(choices) => (Mana::OneOf(choices), Some(Amount::ONE)),
        },
        ["a amount of" mana:mana_type "equal to" amount:amount] => (Mana::Fixed(vec![mana]), Some(amount)),
        ["a amount of mana" mana:mana_kind(false)] => (mana, None),
        ["a additional"? amount:count mana:mana_type] => (Mana::Fixed(vec![mana]), Some(amount)),
        ["a additional"? amount:count "additional"? "mana" mana:mana_kind(amount == Amount::ONE)] => (mana, Some(amount)),
    }?;
    let is_one = so_far == Some(Amount::ONE);
    first_of! { i;
        ["to your|their mana pool"? amount:measure(so_far)] => {
            // "{B} or {G} for each …" is a choice for each.
            let mana = match mana {
                Mana::OneOf(choices) if is_one && amount != Amount::ONE && choices.iter().all(|choice| choice.len() == 1) => Mana::Combination(choices.concat()),
                mana => mana,
            };
            Event { amount: Some(amount).filter(|amount| *amount != Amount::ONE), ..Event::new(Verb::AddMana(Box::new(mana))) }
        },
    }
}

/// "of any color", "in any combination of {R} and/or {G}"
fn mana_kind(i: Input, is_one: bool) -> Parsed<Mana> {
    let colors = || Color::ALL.map(ManaType::from);
    first_of! { i;
        ["of any color in your commander 's color identity"] => Mana::CommanderIdentity,
        ["of any color that?" lands:object "could produce"] => Mana::ColorProducibleBy(lands),
        ["of any type that?" lands:object "could produce"] => Mana::TypeProducibleBy(lands),
        ["of any type that land|permanent produced"] => Mana::Produced(THE_EVENT),
        ["of any color among" things:object] => Mana::ColorAmong(things),
        ["of any of" owner:possessive(Possession::Other) "colors"] => Mana::ColorAmong(owner),
        ["of any" one:"one"? "color" {one || is_one}] => Mana::OneOf(colors().map(|mana| vec![mana]).into()),
        ["of" link:chosen_value {link == Link::Color}] => Mana::Chosen(Var::Linked(link)),
        ["in any combination of colors"] => Mana::Combination(colors().into()),
        ["in any combination of" types:or_series(mana_type)] => Mana::Combination(sorted(types)),
    }
}

/// "Spend this mana only to cast creature spells or activate abilities of creatures"
pub fn spending_restriction(i: Input) -> Parsed<Manner> {
    fn purpose(i: Input) -> Parsed<Event> {
        first_of! { i; ["to"? event:cast_or_activate] => event }
    }
    first_of! { i;
        ["this mana can't be spent" uses:or_series(purpose)] => Manner::NotSpentOn(uses),
        ["spend this mana only" &"to" uses:series(&[Conjunction::Or, Conjunction::And], purpose)] => Manner::SpendOn(uses),
    }
}

/// "2UU": a cost as designers type it, in capitals and with no spaces.
pub fn unbraced_mana(i: Input) -> Parsed<Vec<ManaSymbol>> {
    let Some(first) = i.first().filter(|first| matches!(first.kind, Kind::Digits(_) | Kind::Word)) else {
        return no_match();
    };
    let text = &i.context.text[first.start as usize..];
    let typed = text.split(|letter: char| !(letter.is_alphanumeric() || letter == '/')).next().unwrap_or_default();
    let is_mana = typed.bytes().all(|byte| byte.is_ascii_digit() || b"WUBRGCX/".contains(&byte));
    let Some(mana) = is_mana.then(|| crate::frame::mana_cost(typed, i.context.lexicon)).flatten() else {
        return no_match();
    };
    let length = i.tokens.iter().take_while(|token| (token.start - first.start) < typed.len() as u32).count();
    Ok((i.skip(length), mana))
}
