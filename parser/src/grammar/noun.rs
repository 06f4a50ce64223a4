//! The noun phrase: determiners, targets, pronouns, players and possessives.

use super::{
    amount::{amount, count, integer, measure, number, units},
    description::{
        Description, any_of, card_type, described, described_as, description, kind, starts_predicate, subtype, union,
    },
    history::participle,
    modifier::{among, modifiers},
    name::{own_name, short_name},
    place::zones,
    prelude::*,
};
use crate::lexer::Token;

/// Any noun phrase where an object stands: "target creature and each opponent", "a creature or a land".
pub fn noun(i: Input) -> Parsed<Noun> {
    coordinated(i, false)
}

/// A noun phrase that names no player.
pub fn object(i: Input) -> Parsed<Noun> {
    first_of! { i; [noun:noun {i.sort(&noun).object}] => noun }
}

/// The subject of a clause, marked as such for binding.
pub fn subject(i: Input) -> Parsed<Noun> {
    let start = i;
    first_of! { i;
        ["you" !"and|or"] => Noun::You,
        [noun:coordinated(true) "each"?] => start.noun(i, Deferred::Subject(noun)),
    }
}

fn coordinated(i: Input, is_subject: bool) -> Parsed<Noun> {
    let (after_first, first) = simple_noun(i)?;
    if !after_first.sees(phrase!(",|and|or")) {
        return Ok((after_first, first));
    }
    let reuse = |at| if at_start(i, at) { Ok((after_first, first.clone())) } else { simple_noun(at) };
    let is_whole =
        |rest: Input| is_subject || !(starts_predicate(rest, Conjunction::And) || rest.tense() == Tense::Past);
    if let Ok((rest, parts)) = and_series(i, reuse)
        && parts.len() > 1
        && is_whole(rest)
    {
        return Ok((rest, Noun::And(placed_alike(i, parts))));
    }
    if let Ok((rest, parts)) = or_series(i, reuse)
        && parts.len() > 1
        && is_whole(rest)
    {
        // "A creature card and/or a land card" is up to one of each.
        let is_any_of_them =
            i.up_to(rest).windows(3).any(|words| words[0].is("/") && words[1].is("or") && words[2].is("a"));
        // "All lands or all creatures" is a choice, not a union.
        let is_choice = i.sees(phrase!("all|each"));
        if let Some(noun) = if is_choice {
            None
        } else if is_any_of_them {
            up_to_one_each(placed_alike(i, parts))
        } else {
            either(i, placed_alike(i, parts))
        } {
            return Ok((rest, noun));
        }
    }
    Ok((after_first, first))
}

fn at_start(start: Input, at: Input) -> bool {
    start.tokens.len() == at.tokens.len()
}

/// "Target creature card and target land card from your graveyard": where the last card is, the others are.
fn placed_alike(i: Input, mut parts: Vec<Noun>) -> Vec<Noun> {
    let is_place = |quality: &Trait| matches!(quality, Trait::In(_) | Trait::Is(_) | Trait::Owner(_));
    let mut place = Vec::new();
    let mut share = |filter: &mut Filter| {
        if !filter.contains(&Trait::Card) {
            place.clear();
        } else if filter.0.iter().any(is_place) {
            place = filter.0.iter().filter(|quality| is_place(quality)).cloned().collect();
        } else {
            filter.0.extend(place.iter().cloned());
            filter.sort();
        }
    };
    for part in parts.iter_mut().rev() {
        match part {
            Noun::Select(selection) => share(&mut selection.filter),
            Noun::This if i.sees(phrase!("this card")) => {
                let mut card = Filter(vec![Trait::Card]);
                share(&mut card);
                if card.0.len() > 1 {
                    *part = Noun::all([card.0, vec![Trait::Is(Noun::This)]].joined());
                }
            }
            part => i.edit_target(part, |target| share(&mut target.filter)),
        }
    }
    parts
}

fn up_to_one_each(parts: Vec<Noun>) -> Option<Noun> {
    let optional = parts.into_iter().map(|part| match part {
        Noun::Select(one) if one.quantity == Quantity::One && one.filter.contains(&Trait::Card) => {
            Some(Noun::select(Quantity::UpTo(Amount::ONE), one.filter.0))
        }
        _ => None,
    });
    optional.collect::<Option<_>>().map(Noun::And)
}

/// "This creature or another Ally" is one selection, which either of them fits.
fn either(i: Input, parts: Vec<Noun>) -> Option<Noun> {
    let mut quantity = Quantity::One;
    let alternatives = parts.into_iter().map(|part| match part {
        Noun::Select(selection) if selection.together.is_empty() => {
            let is_one = selection.quantity == Quantity::One;
            let is_any = matches!(selection.quantity, Quantity::All | Quantity::AtLeast(Amount::Number(1)));
            if is_any {
                quantity = selection.quantity;
            }
            (is_one || is_any).then_some(selection.filter)
        }
        part if i.is_deferred(&part, |phrase| matches!(phrase, Deferred::Target(_))) => None,
        Noun::Select(_) | Noun::Top { .. } => None,
        part => Some(Filter(vec![Trait::Is(part)])),
    });
    let filter = union(alternatives.collect::<Option<_>>()?);
    // In "a creature spell or a spell …", the second would swallow the first.
    let swallows = |quality: &Trait| matches!(quality, Trait::Or(parts) if parts.iter().any(|part| part.0.is_empty()));
    (!filter.0.iter().any(swallows)).then(|| Noun::select(quantity, filter.0))
}

/// What mana was spent to cast. "It" is the spell that triggered the ability, if there is one.
pub fn paid_spell(i: Input) -> Parsed<Noun> {
    let start = i;
    first_of! { i; ["it"] => start.noun(i, Deferred::PaidSpell), [spell:object] => spell }
}

/// A noun phrase with no conjunction of its own: "target creature 's controller".
pub fn simple_noun(i: Input) -> Parsed<Noun> {
    let start = i;
    let (i, noun) = i.nested(|i| {
        first_of! { i;
            ["its"] => start.noun(i, Deferred::Its(Possession::Player)),
            ["their" &"controller(s)|owner(s)"] => start.noun(i, Deferred::They),
        ["his|her" &"controller|owner"] => Noun::This,
            [noun:determined {!is_one_from_each(start, i, &noun)}] => noun,
        }
    })?;
    let is_possessive = start
        .after(phrase!("its|their|his|her"))
        .is_some_and(|rest| at_start(rest, i) && (!start.sees(phrase!("her")) || i.sees(phrase!("controller|owner"))));
    let owned = if is_possessive { Some(i) } else { i.after(phrase!("'s")) };
    match owned.map(|i| first_of! { i; ["controller(s)"] => Noun::controller as fn(_) -> _, ["owner(s)"] => Noun::owner as fn(_) -> _ }) {
        Some(Ok((rest, relation))) => Ok((rest, relation(noun))),
        _ if is_possessive => no_match(),
        _ => Ok((i, noun)),
    }
}

/// "A card from each graveyard" is a choice for each graveyard, which one selection can't say.
fn is_one_from_each(start: Input, rest: Input, noun: &Noun) -> bool {
    let says_each = |words: &[Token]| {
        words[0].is("each") && ["graveyard", "player", "opponent", "other"].iter().any(|word| words[1].is(word))
    };
    let is_particular = || match noun {
        Noun::Select(selection) => selection.quantity != Quantity::All && Sort::of_filter(&selection.filter).object,
        noun => start.is_deferred(
            noun,
            |phrase| matches!(phrase, Deferred::Target(target) if Sort::of_filter(&target.filter).object),
        ),
    };
    start.up_to(rest).windows(2).any(says_each) && is_particular()
}

/// A noun phrase that names only players.
pub fn player(i: Input) -> Parsed<Noun> {
    let start = i;
    first_of! { i;
        ["you"] => Noun::You,
        ["they"] => start.noun(i, Deferred::ThatPlayer),
        [{may_be_player(i)} who:simple_noun {i.sort(&who) == Sort::PLAYER}] => who,
    }
}

/// A cheap test that spares most words after a noun the whole noun phrase.
fn may_be_player(i: Input) -> bool {
    i.sees(phrase!("his|her|a|your|target|that|each|its|their|defending|the|enchanted|he|players|opponents|another|any|one|those|this|other|equipped"))
}

/// A player as an owner: "your", "their", "target opponent 's".
pub fn whose(i: Input) -> Parsed<Noun> {
    let start = i;
    first_of! { i;
        [{i.foresees(phrase!("'s"))} who:player "'s"] => who,
        ["your"] => Noun::You,
        ["their"] => start.noun(i, Deferred::ThatPlayer),
    }
}

/// An object as an owner: "its", "that creature 's".
pub fn possessive(i: Input, of: Possession) -> Parsed<Noun> {
    let start = i;
    first_of! { i;
        ["its"] => start.noun(i, Deferred::Its(of)),
        ["his|her"] => Noun::This,
        ["their"] => start.noun(i, Deferred::They),
        [{i.foresees(phrase!("'s"))} owner:simple_noun "'s" {i.sort(&owner).object}] => owner,
    }
}

/// "this creature", or the card's name.
pub fn this(i: Input) -> Parsed<Noun> {
    let named = if i.context.quoted.get() { Noun::Granter } else { Noun::This };
    first_of! { i;
        [_:own_name] => named,
        ["this permanent|card|spell|token|emblem"] => Noun::This,
        ["this" _:card_type] => Noun::This,
        ["this" _:subtype] => Noun::This,
        ["this" {i.tense() == Tense::Singular || i.sees(phrase!("'s|is|can't|,|.|:"))}] => Noun::This,
    }
}

fn selection(quantity: Quantity, things: Description) -> Selection {
    let quantity = if quantity == Quantity::Exactly(Amount::ONE) { Quantity::One } else { quantity };
    // "Two cards from an opponent's graveyard" are from one graveyard.
    let is_one_players =
        |quality: &Trait| matches!(quality, Trait::Owner(Noun::Select(owner)) if owner.quantity == Quantity::One);
    let is_several = !crate::deferred::is_single(&quantity)
        && quantity != Quantity::All
        && quantity != Quantity::AtLeast(Amount::ONE);
    let mut together = things.together;
    if is_several && things.filter.contains(&Trait::In(Zone::Graveyard)) && things.filter.0.iter().any(is_one_players) {
        together.push(Together::Share(Aspect::Owner));
    }
    Selection { quantity, filter: things.filter, together, var: None }
}

fn select(quantity: Quantity, things: Description) -> Noun {
    Noun::Select(Box::new(selection(quantity, things)))
}

fn determined(i: Input) -> Parsed<Noun> {
    let start = i;
    let opponents = |quantity| Noun::select(quantity, [Trait::Opponent]);
    first_of! { i;
        [this:this] => this,
        ["you"] => Noun::You,
        ["it"] => start.noun(i, Deferred::It),
        ["they|them"] => start.noun(i, Deferred::They),
        ["he|she|him|her|himself|herself"] => Noun::This,
        [&"that|those" noun:demonstrative] => noun,
        ["the" noun:definite] => noun,
        ["enchanted|equipped|fortified" _:host_kind] => Noun::Host,
        ["defending player"] => Noun::DefendingPlayer,
        ["attacking player"] => Noun::ActivePlayer,
        ["each of"? "your opponents"] => opponents(Quantity::All),
        ["one of your opponents"] => opponents(Quantity::One),
        ["one or more of your opponents"] => opponents(Quantity::AtLeast(Amount::ONE)),
        ["your commander"] => Noun::all([Trait::Designated(Designation::Commander), Trait::Owner(Noun::You), Trait::Card]),
        ["your ring - bearer"] => Noun::all([Trait::Designated(Designation::RingBearer), Trait::Controller(Noun::You)]),
        [{i.context.definition.is_some()} "[permanent]"] => Noun::Unbound(Box::new(Reference::Hole)),
        [{i.foresees(phrase!("target(s)"))} target:target] => start.noun(i, Deferred::Target(target)),
        ["both creatures" {i.context.is_paired()}] => Noun::And(vec![Noun::This, Noun::Partner]),
        ["each of those creatures" {i.context.is_paired()}] => Noun::And(vec![Noun::This, Noun::Partner]),
        [{i.foresees(phrase!("from the top"))} cards:units_from_top] => cards,
        ["each|all|both of" group:simple_noun] => group,
        ["each|every" things:described] => select(Quantity::All, things),
        ["all the?" things:described] => select(Quantity::All, things),
        ["another" things:description] => select(Quantity::One, other(start, things)),
        ["a number of" things:described "equal to" count:amount] => select(Quantity::Exactly(count), things),
        ["a|any" things:description {things.number != Number::Plural} noun:indefinite(start, things)] => noun,
        // "Three Dog"
        [{matches!(i.kind(), Kind::Numeral(_))} _:short_name {start.up_to(i).len() > 1}] => Noun::This,
        [quantity:quantity noun:quantified(quantity)] => noun,
        // A legend's short name may be a subtype that is its own plural.
        [_:short_name {described(start).is_ok_and(|(rest, things)| at_start(rest, i) && things.number == Number::Either)}] => Noun::This,
        [things:described {things.number != Number::Singular}] => select(Quantity::All, things),
        [_:short_name] => if i.context.quoted.get() { Noun::Granter } else { Noun::This },
    }
}

/// "that many cards from the top of your library"
fn units_from_top(i: Input) -> Parsed<Noun> {
    first_of! { i;
        [(so_far, ()):units(words!("card(s)")) "from the top of" owner:whose "library" !"until" count:measure(so_far)] => Noun::Top { of: Box::new(owner), count: Box::new(count) },
    }
}

fn other(at: Input, mut things: Description) -> Description {
    things.filter.0.push(at.quality(at.skip(1), Deferred::Other));
    things
}

/// What may follow "a source": "of your choice".
fn indefinite<'a>(i: Input<'a>, start: Input<'a>, things: Description) -> Parsed<'a, Noun> {
    let mut alternatives = [things.filter.clone()];
    first_of! { i;
        ["of your choice" _:modifiers(&mut alternatives)] => {
            let [filter] = alternatives;
            start.noun(i, Deferred::OfYourChoice(selection(Quantity::One, Description { filter, ..things })))
        },
        [] => select(Quantity::One, things),
    }
}

/// "creature", after "enchanted". Any kind will do: there is only one host (303.4m).
fn host_kind(i: Input) -> Parsed<()> {
    let is_singular = i.sees(phrase!("plains")) || !i.ends_in_s(i.skip(1));
    first_of! { i;
        ["permanent|player|opponent"] => (),
        [{is_singular} _:card_type "card"?] => (),
        [{is_singular} _:subtype] => (),
    }
}

/// "two", "up to three", "any number of", "one or more"
pub fn quantity(i: Input) -> Parsed<Quantity> {
    first_of! { i;
        ["up to" most:count] => Quantity::UpTo(most),
        ["any number" &"of"] => Quantity::AtLeast(Amount::ZERO),
        ["at least" least:number] => Quantity::AtLeast(least),
        [least:number "or more"] => Quantity::AtLeast(least),
        [choices:or_series(integer) {choices.len() > 1 && choices.is_sorted_by(|low, high| low + 1 == *high)}
            {let (Ok(least), Ok(most)) = (u8::try_from(choices[0]), u8::try_from(choices[choices.len() - 1]))}] => Quantity::Between(least, most),
        [!"a" exactly:count] => Quantity::Exactly(exactly),
    }
}

/// What follows a quantity: "artifacts you control", "of them", or nothing where cards are being looked at.
fn quantified(i: Input, quantity: Quantity) -> Parsed<Noun> {
    let start = i;
    let part_of = |group, quantity| {
        select(
            quantity,
            Description { filter: Filter(vec![Trait::Is(group)]), number: Number::Either, together: Vec::new() },
        )
    };
    let is_any_number = quantity == Quantity::AtLeast(Amount::ZERO);
    first_of! { i;
        [{is_any_number} "of" things:described_as(true)] => select(quantity, things),
        ["of" group:among] => part_of(group, quantity),
        [{!is_any_number} things:described_as(false)] => select(quantity, things),
        [{quantity == Quantity::Exactly(Amount::ONE)} &"into|on|onto|back"] => part_of(start.noun(i, Deferred::Group), quantity),
    }
}

/// "target creature", "up to two other target artifacts", "any target" (115.4)
fn target(i: Input) -> Parsed<Selection> {
    let start = i;
    let anything = || {
        let kinds = [CardType::Creature, CardType::Planeswalker, CardType::Battle].map(Trait::Type);
        let filter = Filter(vec![any_of(kinds.into_iter().chain([Trait::Player]))]);
        Description { filter, number: Number::Either, together: Vec::new() }
    };
    let (i, (quantity, is_other)) = first_of! { i;
        ["any" is_other:"other"? &"target"] => (Quantity::One, is_other),
        ["another|other"] => (Quantity::One, true),
        ["a second|third"] => (Quantity::One, true),
        [quantity:quantity "of"? is_other:"other"?] => (quantity, is_other),
        [] => (Quantity::One, false),
    }?;
    let is_bare = !at_start(start, i);
    let (i, things) = first_of! { i;
        [!"any" "target" things:described_as(false) {!start.sees(phrase!("any target"))}] => things,
        [{is_bare} "target(s)"] => anything(),
    }?;
    Ok((i, selection(quantity, if is_other { other(start, things) } else { things })))
}

/// "that creature", "those cards", "that player or planeswalker"
fn demonstrative(i: Input) -> Parsed<Noun> {
    let start = i;
    let either = |rest| {
        let kind = Filter(vec![any_of([Trait::Player, Trait::Permanent])]);
        start.noun(rest, Deferred::That { kind, plural: false })
    };
    first_of! { i;
        ["that player|opponent or that planeswalker|permanent" &"'s controller"] => either(i),
        ["that creature 's or planeswalker" &"'s"] => either(i),
        ["that|those opponent(s)" !"or planeswalker|permanent"] => start.noun(i, Deferred::ThatOpponent),
        ["that player" !"or planeswalker|permanent"] => start.noun(i, Deferred::ThatOnePlayer),
        ["those players"] => start.noun(i, Deferred::ThatPlayer),
        ["that attacking player"] => Noun::ActivePlayer,
        ["that copy"] => outcome(start, i, Verb::Copy.into()),
        ["that|those" way:participle _:kind] => outcome(start, i, way),
        ["that" kind:kind] => start.noun(i, Deferred::That { kind, plural: false }),
        ["those" kind:kind] => start.noun(i, Deferred::That { kind, plural: true }),
    }
}

/// What narrows "the player".
fn described_player(i: Input) -> Parsed<Vec<Trait>> {
    let mut players = [Filter(vec![Trait::Player])];
    let (rest, _) = modifiers(i, &mut players)?;
    let [players] = players;
    Ok((rest, players.0))
}

/// What follows "the": "top two cards of your library", "sacrificed creature", "rest".
fn definite(i: Input) -> Parsed<Noun> {
    let start = i;
    let top = |of, count| Noun::Top { of: Box::new(of), count: Box::new(count) };
    first_of! { i;
        ["top card of" owner:whose "library|libraries"] => top(owner, Amount::ONE),
        ["top" count:count "cards of" owner:whose "library|libraries"] => top(owner, count),
        ["rest of the|those revealed|exiled? cards"] => start.noun(i, Deferred::Rest),
        ["rest"] => start.noun(i, Deferred::Rest),
        ["other(s) card(s)?" &"into|on|onto|.|,|and"] => start.noun(i, Deferred::Rest),
        ["copy|copies"] => outcome(start, i, Verb::Copy.into()),
        ["chosen player|opponent"] => Noun::Var(Var::Linked(Link::Player)),
        ["chosen" _:kind !"they control"] => start.noun(i, if start.ends_in_s(i) { Deferred::AllChosen } else { Deferred::ChosenObjects }),
        ["attacking player"] => Noun::ActivePlayer,
        ["creature it haunts"] => Noun::Var(Var::Linked(Link::Haunted)),
        ["creature" _:this "haunts"] => Noun::Var(Var::Linked(Link::Haunted)),
        ["army you amassed"] => outcome(start, i, Verb::Action("amass".into()).into()),
        ["active player"] => Noun::ActivePlayer,
        ["defending player"] => Noun::DefendingPlayer,
        ["monarch"] => Noun::all([Trait::Player, Trait::Designated(Designation::Monarch)]),
        ["player" &"with the most life or" things:described_player] => Noun::one(things),
        ["player or planeswalker" attacker:attacker "'s|is attacking"] => {
            let is_attacked = Condition::Is(attacker, Filter(vec![Trait::Attacking(Noun::Candidate)]));
            Noun::all([any_of([Trait::Player, Trait::Type(CardType::Planeswalker)]), Trait::Such(Box::new(is_attacked))])
        },
        ["cards from|in" place:zones] => Noun::all([vec![Trait::Card], place.0].joined()),
        ["player" !"who|with|to|or"] => start.noun(i, Deferred::ThatPlayer),
        ["controller of" object:simple_noun] => object.controller(),
        ["owner of" object:simple_noun] => object.owner(),
        [&"exiled" things:description {things.filter.0.iter().any(|quality| matches!(quality, Trait::MaterialOf(_)))}] => select(Quantity::All, things),
        [way:participle kind:kind {let whole = outcome(start, i, way)} {let is_plural = start.ends_in_s(i)} left:left_over?] => {
            // "The exiled creature cards" may be only some of them.
            let is_narrower = is_plural && kind.contains(&Trait::Card) && kind.0.len() > 1;
            let narrowing = [if is_narrower { kind.0 } else { Vec::new() }, left.unwrap_or_default()].joined();
            if narrowing.is_empty() { whole } else { Noun::all([vec![Trait::Is(whole)], narrowing].joined()) }
        },
        ["other" kind:kind !"exiled"] => start.noun(i, Deferred::That { kind, plural: start.ends_in_s(i) }),
        [things:description {things.filter.0.iter().any(|quality| matches!(quality, Trait::Unbound(_) | Trait::Is(_)))}] => select(Quantity::All, things),
        [things:description {things.filter.0.iter().any(|quality| matches!(quality, Trait::Controller(_)) || matches!(quality, Trait::Not(other) if matches!(other.0[..], [Trait::Controller(_)])))}] => start.noun(i, Deferred::TheTarget(things.filter)),
        [kind:kind] => start.noun(i, Deferred::That { kind, plural: start.ends_in_s(i) }),
    }
}

/// "that weren't cast this way"
fn left_over(i: Input) -> Parsed<Vec<Trait>> {
    fn not(i: Input) -> Parsed<()> {
        first_of! { i; ["not"] => (), ["that weren't"] => () }
    }
    let start = i;
    first_of! { i; [_:not way:participle "this way"] => vec![start.quality(i, Deferred::ThisWay(way)).negated()] }
}

fn outcome(start: Input, rest: Input, way: Way) -> Noun {
    start.noun(rest, Deferred::Outcome { way, is_plural: start.ends_in_s(rest) })
}

/// Here "it" is rather the creature that was said to attack than the one that the sentence is about.
fn attacker(i: Input) -> Parsed<Noun> {
    let start = i;
    first_of! { i; ["it"] => start.noun(i, Deferred::Its(Possession::Player)), [noun:simple_noun] => noun }
}
