//! Creating tokens and emblems.

use super::{
    ability::granted_abilities,
    amount::{measure, units},
    change::{canonical, colors, exceptions, size, types},
    name::{capitalised, named},
    noun::{player, simple_noun},
    place::arrival,
    prelude::*,
};

/// What follows "create": "two 1/1 white Soldier creature tokens with lifelink and a Treasure token".
pub fn tokens<'a>(i: Input<'a>, who: &Noun) -> Parsed<'a, Vec<Effect>> {
    made(i, who, entrance)
}

/// What followed "put" in older wordings: "a 1/1 white Soldier creature token onto the battlefield tapped".
pub fn put_tokens<'a>(i: Input<'a>, who: &Noun) -> Parsed<'a, Vec<Effect>> {
    made(i, who, |i| first_of! { i; ["onto the battlefield" manners:arrival] => manners })
}

fn made<'a>(i: Input<'a>, who: &Noun, how: fn(Input<'a>) -> Parsed<'a, Vec<Manner>>) -> Parsed<'a, Vec<Effect>> {
    let (i, mut makings) = and_series(i, |i| {
        let (i, (so_far, (manners, mut blueprint))) = first_of! { i;
            [tokens:units(token)] => tokens,
            [name:capitalised ", a" (manners, blueprint):token {let Blueprint::Token(token) = blueprint}] => {
                (Some(Amount::ONE), (manners, Blueprint::Token(Token { name: Some(name), ..token })))
            },
        }?;
        let (i, (amount, more)) =
            first_of! { i; [early:how amount:measure(so_far) late:entrance] => (amount, [early, late].joined()) }?;
        let i = match (&mut blueprint, exceptions(i)) {
            (Blueprint::Copy { except, .. }, Ok((rest, more))) => {
                except.extend(more);
                rest
            }
            _ => i,
        };
        let event = Event::new(Verb::Create).by(who.clone()).amount(amount).how_all(manners).how_all(more);
        Ok((i, Effect::Make { event: Box::new(event), blueprint: Box::new(blueprint) }))
    })?;
    for making in makings.iter_mut().skip(1) {
        if let Effect::Make { event, .. } = making {
            **event = event.clone().how(Manner::Together);
        }
    }
    Ok((i, makings))
}

/// "that's tapped and attacking", "attached to it"
fn entrance(i: Input) -> Parsed<Vec<Manner>> {
    first_of! { i;
        ["and"? "that 's|are tapped and attacking" &"that|defending" defender:player !"or"] => vec![Manner::Tapped, Manner::AttackingAs(defender)],
        ["and"? "that 's|are tapped and attacking"] => vec![Manner::Tapped, Manner::Attacking],
        ["that 's|are attacking" &"that|defending" defender:player !"or"] => vec![Manner::AttackingAs(defender)],
        ["that 's|are attacking"] => vec![Manner::Attacking],
        ["attached to" host:simple_noun] => vec![Manner::AttachedTo(host)],
        [] => Vec::new(),
    }
}

/// "tapped 2/2 black Zombie creature token", "token that's a copy of it"
fn token(i: Input) -> Parsed<(Vec<Manner>, Blueprint<Ability>)> {
    let (i, manners) = first_of! { i;
        ["tapped and attacking"] => vec![Manner::Tapped, Manner::Attacking],
        ["tapped"] => vec![Manner::Tapped],
        [] => Vec::new(),
    }?;
    first_of! { i;
        ["token(s) that 's|are a? copy|copies of" of:simple_noun] => (manners, Blueprint::Copy { of, except: Vec::new() }),
        [name:predefined "token(s)"] => (manners, Blueprint::Predefined(name)),
        [token:described_token] => (manners, Blueprint::Token(token)),
    }
}

fn predefined(i: Input) -> Parsed<Name> {
    match i.context.lexicon.tokens.matches(i.tokens).next() {
        Some((length, &name)) => Ok((i.skip(length), name)),
        None => no_match(),
    }
}

fn described_token(i: Input) -> Parsed<Token<Ability>> {
    fn abilities(i: Input) -> Parsed<Vec<Ability>> {
        first_of! { i; ["with" abilities:granted_abilities] => abilities }
    }
    fn trailing_colors(i: Input) -> Parsed<Vec<Color>> {
        first_of! { i; ["that 's|are" colors:colors] => colors }
    }
    first_of! { i;
        [legendary:"legendary"? size:size? colors:colors? types:types {!types.types.is_empty()} "token(s)" early:named? abilities:abilities? late:named? trailing:trailing_colors?
            {colors.is_some() != trailing.is_some()}
            {size.is_some() || abilities.is_some() || i.sees(phrase!(". it|they has|have \"")) || !types.types.contains(&CardType::Creature)}] => {
            let supertypes = types.supertypes.iter().copied().chain(legendary.then_some(Supertype::Legendary)).collect();
            let (power, toughness) = size.unzip();
            let (colors, abilities) = (colors.or(trailing).unwrap_or_default(), abilities.unwrap_or_default());
            Token { name: early.or(late), colors, types: canonical(Types { supertypes, ..types }), power, toughness, abilities }
        },
    }
}

/// What follows "get": "an emblem with "…"" (114.2)
pub fn emblem<'a>(i: Input<'a>, who: &Noun) -> Parsed<'a, Effect> {
    first_of! { i;
        ["a emblem with" abilities:granted_abilities] => {
            Effect::Make { event: Box::new(Event::new(Verb::Create).by(who.clone())), blueprint: Box::new(Blueprint::Emblem(abilities)) }
        },
    }
}
