//! What follows a noun and narrows it: "you control", "with flying", "that attacked this turn".

use super::{
    amount::{aspect, bound, comparison, counters, how_many, integer, number, stat},
    cleave::{bracketed, unless_cleaved},
    condition::player_predicate,
    description::{any_of, description, kind, listed_subtype, qualities, union},
    history::{participle, past_deed_of, undergone},
    keyword::keyword_name,
    name::card_name,
    noun::{noun, object, player, simple_noun, whose},
    place::zones,
    prelude::*,
    time::during,
};

/// Reads all the modifiers of a description, and adds each to the alternatives that it can be about.
pub fn modifiers<'a>(mut i: Input<'a>, alternatives: &mut [Filter]) -> Parsed<'a, Vec<Together>> {
    let mut together = Vec::new();
    while i.kind() == Kind::Word || i.sees(phrase!("[")) {
        let Some(last) = alternatives.last() else { break };
        if let Ok((rest, constraint)) = group_constraint(i, last, &mut together) {
            alternatives.iter_mut().for_each(|alternative| alternative.0.extend(constraint.clone()));
            i = rest;
            continue;
        }
        let is_player = |filter: &Filter| Sort::of_filter(filter) == Sort::PLAYER;
        let about_player = is_player(last);
        let Ok((rest, traits)) = (if about_player { of_player(i) } else { of_object(i, last) }) else { break };
        // "Artifact, enchantment, or creature with flying": only a creature is asked to fly.
        let is_about_creatures =
            traits.iter().any(is_about_creatures) && last.contains(&Trait::Type(CardType::Creature));
        let (count, last_is_card) = (alternatives.len(), last.contains(&Trait::Card));
        // "An Elf card or card with flying": the last would swallow the others, unless it alone is narrowed.
        let is_bare =
            alternatives[..count - 1].iter().any(|other| last.0.iter().all(|quality| other.contains(quality)));
        for (index, alternative) in alternatives.iter_mut().enumerate() {
            let is_other_type =
                alternative.0.iter().any(|quality| matches!(quality, Trait::Type(_) | Trait::Subtype(_)))
                    && !alternative.contains(&Trait::Type(CardType::Creature));
            let is_misfit = traits.iter().any(|quality| match quality {
                Trait::Of(_) => alternative.contains(&Trait::Spell),
                Trait::In(_) => last_is_card && !alternative.contains(&Trait::Card),
                _ => false,
            });
            let is_unsuited =
                is_player(alternative) != about_player || is_misfit || is_about_creatures && is_other_type;
            if index + 1 == count || !(is_unsuited || is_bare) {
                alternative.0.extend(traits.iter().cloned());
            }
        }
        i = rest;
    }
    Ok((i, together))
}

/// "A creature with the greatest power among creatures that player controls" is one of those.
fn among_its_rivals(mut traits: Vec<Trait>) -> Vec<Trait> {
    if let Some(Trait::Has(
        _,
        Comparison::Equal(Amount::Greatest(_, Noun::Select(rivals)) | Amount::Least(_, Noun::Select(rivals))),
    )) = traits.first()
    {
        let whose: Vec<_> =
            rivals.filter.0.iter().filter(|quality| matches!(quality, Trait::Controller(_))).cloned().collect();
        traits.extend(whose);
    }
    traits
}

fn is_about_creatures(quality: &Trait) -> bool {
    match quality {
        Trait::Keyword(_) | Trait::Has(Stat::Power | Stat::Toughness, _) => true,
        Trait::Not(filter) => filter.0.iter().all(is_about_creatures),
        Trait::Or(filters) => filters.iter().flat_map(|filter| &filter.0).all(is_about_creatures),
        _ => false,
    }
}

/// "with total power 6 or less", "with different names", "from a single graveyard"
fn group_constraint<'a>(i: Input<'a>, head: &Filter, together: &mut Vec<Together>) -> Parsed<'a, Vec<Trait>> {
    let (rest, (constraint, traits)) = first_of! { i;
        ["with total" stat:stat limit:comparison] => (Together::Total(stat, limit), vec![]),
        ["with different" aspect:aspect] => (Together::Differ(aspect), vec![]),
        ["that share a" aspect:aspect !"with"] => (Together::Share(aspect), vec![]),
        ["controlled by the same player"] => (Together::Share(Aspect::Controller), vec![]),
        ["controlled by different players"] => (Together::Differ(Aspect::Controller), vec![]),
        ["from a single graveyard" {head.contains(&Trait::Card)}] => (Together::Share(Aspect::Owner), vec![Trait::In(Zone::Graveyard)]),
    }?;
    together.push(constraint);
    Ok((rest, traits))
}

/// "who controls an Island", "who doesn't"
fn of_player(i: Input) -> Parsed<Vec<Trait>> {
    let start = i;
    let such = |condition| vec![Trait::Such(Box::new(condition))];
    first_of! { i;
        ["who|that" !"searched their library this way" condition:player_predicate(&start.noun(i, Deferred::CandidatePlayer))] => such(condition),
        [&"dealt" history:undergone(&Noun::Candidate)] => such(history),
        ["with the most life or tied for most life"] => vec![Trait::Has(Stat::Life, Comparison::AtLeast(Amount::Greatest(Stat::Life, Noun::all([Trait::Player]))))],
        ["you attacked this turn"] => such(Condition::this_turn(Event::new(Verb::Attack).by(Noun::one([Trait::Controller(Noun::You)])).to(Noun::Candidate))),
        ["being attacked"] => such(Condition::Exists(Noun::one([Trait::Attacking(Noun::Candidate)]))),
        ["you are attacking"] => such(Condition::Exists(Noun::one([Trait::Controller(Noun::You), Trait::Attacking(Noun::Candidate)]))),
        ["who searched their library this way"] => vec![start.quality(i, Deferred::WhoSearched)],
        ["who does|do"] => vec![start.quality(i, Deferred::WhoDid)],
        ["who doesn't|don't|didn't|can't"] => vec![start.quality(i, Deferred::WhoDid).negated()],
        ["other than" other:simple_noun] => vec![Trait::Is(other).negated()],
    }
}

fn of_object<'a>(i: Input<'a>, head: &Filter) -> Parsed<'a, Vec<Trait>> {
    let start = i;
    let is_placed = head.0.iter().any(|quality| matches!(quality, Trait::In(_) | Trait::Is(_)));
    let is_card = head.contains(&Trait::Card) && !is_placed;
    let is_ability = head.0.iter().any(|quality| matches!(quality, Trait::Ability(_)));
    let is_spell = head.contains(&Trait::Spell);
    let linked = |link| Trait::Chosen(Var::Linked(link));
    first_of! { i;
        ["with the most votes or tied for most votes"] => vec![Trait::Is(Noun::Var(Var::Linked(Link::Object)))],
        ["with" &"the greatest|highest|least|lowest" traits:features] => among_its_rivals(traits),
        ["each"? "with" traits:features] => traits,
        [{is_spell} "cast from" zone:own_zone] => vec![Trait::CastFrom(zone)],
        [traits:bracketed(|i| of_object(i, head))] => vec![unless_cleaved(Filter::new(traits))],
        ["without" feature:feature] => vec![feature.negated()],
        // "An ability of a creature that isn't a mana ability" is about the ability.
        ["that" "each"? traits:relative_clause(head) {is_ability || is_spell || !traits.iter().any(is_of_the_stack)}] => traits,
        [{is_card} "from among" cards:among] => vec![Trait::Is(cards)],
        [{is_card} "in exile and in" owner:whose "graveyard" {head.contains(&Trait::Owner(owner))}] => vec![any_of([Trait::In(Zone::Exile), Trait::In(Zone::Graveyard)])],
        [{is_card} "from it"] => vec![Trait::Is(start.noun(i, Deferred::Group))],
        [{is_card} "from|in" place:zones] => place.0,
        ["on the battlefield" {!head.contains(&Trait::Card)}] => vec![],
        ["named" names:or_series(card_name)] => union(names.into_iter().map(|name| Filter(vec![Trait::Named(name)])).collect()).0,
        ["not named" name:card_name] => vec![Trait::Named(name).negated()],
        ["of" link:chosen_value] => vec![linked(link)],
        ["of the creature type of your choice"] => vec![start.quality(i, Deferred::ChoiceOf(Options::Subtype(Family::Creature)))],
        ["of the color of your choice"] => vec![start.quality(i, Deferred::ChoiceOf(Options::Color(Color::ALL.into())))],
        [{is_ability} "of|from" source:object] => vec![Trait::Of(source)],
        ["other than a" excluded:kind &"from"] => vec![Trait::Not(excluded)],
        ["other than" first:simple_noun "or" &"this|that" second:simple_noun] => vec![Trait::Is(first).negated(), Trait::Is(second).negated()],
        ["other than" other:simple_noun] => vec![Trait::Is(other).negated()],
        ["except for?" others:noun] => vec![Trait::Is(others).negated()],
        [relation:relation] => vec![relation],
        ["exiled with" source:object {source == Noun::This || i.is_pronoun(&source)}] => vec![Trait::Is(Noun::Var(Var::Linked(Link::Exiled)))],
        ["put onto the battlefield with" source:simple_noun {source == Noun::This}] => vec![start.quality(i, Deferred::MadeHere)],
        [{head.contains(&Trait::In(Zone::Exile))} "used to craft" crafted:pronoun_or_this] => vec![Trait::MaterialOf(crafted)],
        ["it devoured"] => vec![start.quality(i, Deferred::Devoured)],
        ["chosen this way"] => vec![Trait::Is(start.noun(i, Deferred::AllChosen))],
        ["not chosen this way"] => vec![Trait::Is(start.noun(i, Deferred::AllChosen)).negated()],
        ["not" way:participle "this way"] => vec![start.quality(i, Deferred::ThisWay(way)).negated()],
        ["you|they" way:participle "this way"] => vec![start.quality(i, Deferred::OwnWay { way, is_you: start.sees(phrase!("you")) })],
        [&"returned|put to|into your" way:participle "this way"] => vec![start.quality(i, Deferred::ThisWay(way)), Trait::Owner(Noun::You)],
        [way:participle "this way"] => vec![start.quality(i, Deferred::ThisWay(way))],
        [&"dealt" history:undergone(&Noun::Candidate)] => vec![happened(history)],
        [traits:possession(is_spell, is_ability)] => traits,
    }
}

fn is_of_the_stack(quality: &Trait) -> bool {
    match quality {
        Trait::Not(filter) => filter.0.iter().any(is_of_the_stack),
        _ => matches!(quality, Trait::Ability(_) | Trait::Targeting(_) | Trait::TargetingOnly(_)),
    }
}

fn happened(history: Condition) -> Trait {
    Trait::Such(Box::new(history))
}

/// "them", "the milled cards", "cards exiled with this artifact"
pub fn among(i: Input) -> Parsed<Noun> {
    let start = i;
    first_of! { i;
        ["them"] => start.noun(i, Deferred::Group),
        ["those cards" !"revealed|exiled|milled"] => start.noun(i, Deferred::Group),
        [cards:object] => cards,
    }
}

/// "the chosen color", "that type"
pub fn chosen_value(i: Input) -> Parsed<Link> {
    fn kind(i: Input) -> Parsed<Link> {
        first_of! { i;
            ["color"] => Link::Color,
            ["creature|card|land? type"] => Link::Type,
            ["name"] => Link::Name,
        }
    }
    first_of! { i;
        ["the last? chosen" link:kind] => link,
        ["that" link:kind] => link,
    }
}

/// "you control", "an opponent owns", "your opponents cast"
fn possession(i: Input, is_spell: bool, is_ability: bool) -> Parsed<Vec<Trait>> {
    let (i, who) = player(i)?;
    first_of! { i;
        ["both? own and control"] => vec![Trait::Controller(who.clone()), Trait::Owner(who)],
        ["control but don't own"] => vec![Trait::Controller(who.clone()), Trait::Owner(who).negated()],
        ["own but don't control"] => vec![Trait::Owner(who.clone()), Trait::Controller(who).negated()],
        [{is_ability} "activate(s)"] => vec![Trait::Controller(who)],
        ["control(s)|controlled"] => vec![Trait::Controller(who)],
        ["own(s)"] => vec![Trait::Owner(who)],
        ["don't|doesn't control"] => vec![Trait::Controller(who).negated()],
        ["don't|doesn't own"] => vec![Trait::Owner(who).negated()],
        [{is_spell} "cast(s) from anywhere other than your|their hand"] => vec![Trait::CastBy(who), Trait::CastFrom(Zone::Hand).negated()],
        [{is_spell} "cast(s)" period:during &"cost|have"] => vec![Trait::CastBy(who), Trait::Such(Box::new(period))],
        [{is_spell} "cast(s) from graveyards or from? exile"] => vec![Trait::CastBy(who), any_of([Zone::Graveyard, Zone::Exile].map(Trait::CastFrom))],
        [{is_spell && who == Noun::You} "cast from your graveyard or from? exile"] => {
            let places = [vec![Trait::Owner(who), Trait::CastFrom(Zone::Graveyard)], vec![Trait::CastFrom(Zone::Exile)]];
            vec![Trait::CastBy(Noun::You), Trait::Or(places.map(Filter::new).into())]
        },
        [{is_spell && who == Noun::You} "cast from your graveyard"] => vec![Trait::CastBy(Noun::You), Trait::Owner(who), Trait::CastFrom(Zone::Graveyard)],
        [{is_spell} "cast(s) from" zone:own_zone] => vec![Trait::CastBy(who), Trait::CastFrom(zone)],
        [{is_spell} "cast(s)" !"this|each|before|from|during"] => vec![Trait::CastBy(who)],
    }
}

/// "attached to a creature", "blocking it", "attacking you"
pub fn relation(i: Input) -> Parsed<Trait> {
    first_of! { i;
        ["attached to" host:simple_noun] => Trait::AttachedTo(host),
        ["blocking or blocked by" other:simple_noun] => any_of([Trait::Blocking(other.clone()), Trait::BlockedBy(other)]),
        [blocker:pronoun_or_this "'s|is blocking"] => Trait::BlockedBy(blocker),
        ["blocking" attacker:simple_noun] => Trait::Blocking(attacker),
        ["blocked by" blocker:simple_noun] => Trait::BlockedBy(blocker),
        ["attacking" {let start = i} "them"] => Trait::Attacking(start.noun(i, Deferred::ThatPlayer)),
        ["attacking" defender:noun {i.sort(&defender).player}] => Trait::Attacking(defender),
        ["enchanted|equipped by" least:number "or more" attachments:description] => {
            let attached = Noun::all([attachments.filter.0, vec![Trait::AttachedTo(Noun::Candidate)]].joined());
            Trait::Such(Box::new(Condition::Compare(Amount::Count(attached), Comparison::AtLeast(least))))
        },
        ["enchanted|equipped by" attachment:simple_noun] => Trait::Carrying(attachment),
    }
}

fn pronoun_or_this(i: Input) -> Parsed<Noun> {
    first_of! { i; [&"it|this" noun:simple_noun] => noun }
}

/// "flying and power 2 or less", "deathtouch, hexproof, or reach"
pub fn features(i: Input) -> Parsed<Vec<Trait>> {
    first_of! { i;
        [alternatives:or_series(feature) {alternatives.len() > 1}] => vec![any_of(alternatives)],
        [all:and_series(feature)] => all,
    }
}

/// What something has: "flying", "power 3 or less", "a +1/+1 counter on it", "the same name as that card".
fn feature(i: Input) -> Parsed<Trait> {
    let start = i;
    let both = |test: Comparison| [Stat::Power, Stat::Toughness].map(|stat| Trait::Has(stat, test.clone()));
    let its = |stat, rest| Amount::Of(stat, start.noun(rest, Deferred::Its(Possession::Given)));
    first_of! { i;
        ["power or toughness" test:comparison] => any_of(both(test)),
        ["toughness greater than its power"] => own_comparison(Stat::Toughness, Stat::Power),
        ["power greater than its toughness"] => own_comparison(Stat::Power, Stat::Toughness),
        ["power greater than its base power"] => own_comparison(Stat::Power, Stat::BasePower),
        ["total power and toughness" test:comparison] => {
            let total = Amount::Of(Stat::Power, Noun::Candidate).plus(Amount::Of(Stat::Toughness, Noun::Candidate));
            Trait::Such(Box::new(Condition::Compare(total, test)))
        },
        [stat:stat values:or_series(integer) {values.len() > 1}] => {
            any_of(values.into_iter().map(|value| Trait::Has(stat.clone(), Comparison::Equal(value.into()))))
        },
        [stat:stat test:comparison] => Trait::Has(stat, test),
        ["a? even" stat:stat] => Trait::Has(stat, Comparison::Even),
        ["a? odd" stat:stat] => Trait::Has(stat, Comparison::Odd),
        ["lesser" stat:stat !"than"] => Trait::Has(stat.clone(), Comparison::Below(its(stat, i))),
        ["greater" stat:stat !"than"] => Trait::Has(stat.clone(), Comparison::Above(its(stat, i))),
        ["equal or lesser" stat:stat] => Trait::Has(stat.clone(), Comparison::AtMost(its(stat, i))),
        ["greater" stat:stat "than" other:simple_noun] => Trait::Has(stat.clone(), Comparison::Above(Amount::Of(stat, other))),
        ["the greatest|highest" stat:stat "among" group:object] => Trait::Has(stat.clone(), Comparison::Equal(Amount::Greatest(stat, group))),
        ["the least|lowest" stat:stat "among" group:object] => Trait::Has(stat.clone(), Comparison::Equal(Amount::Least(stat, group))),
        // A permanent that has become a card may have another name by now.
        ["the same name as" &"that card" card:simple_noun] => Trait::Shares(Aspect::Name, Noun::all([Trait::Card, Trait::Is(card)])),
        ["the same" aspect:aspect "as" !"another" other:simple_noun] => Trait::Shares(aspect, other),
        [link:chosen_value {link == Link::Name}] => Trait::Chosen(Var::Linked(link)),
        [test:how_many? stat:counters "on it|them|him|her"] => Trait::Has(stat, test.unwrap_or(Comparison::AtLeast(Amount::ONE))),
        ["a single target"] => Trait::Has(Stat::Targets, Comparison::Equal(Amount::ONE)),
        ["{x} in its|their mana cost(s)"] => Trait::State(State::CostsX),
        ["a basic land type"] => any_of(["Plains", "Island", "Swamp", "Mountain", "Forest"].map(|name| listed_subtype(name, Family::Land))),
        ["no abilities"] => Trait::State(State::Vanilla),
        ["a adventure"] => Trait::State(State::Adventurer),
        ["a" attachment:description "attached to it"] => Trait::Carrying(Noun::one(attachment.filter.0)),
        ["a"? name:keyword_name "ability|abilities"] => Trait::Keyword(name),
        [name:keyword_name !"counter(s)"] => Trait::Keyword(name),
    }
}

fn own_comparison(greater: Stat, lesser: Stat) -> Trait {
    let own = |stat| Amount::Of(stat, Noun::Candidate);
    Trait::Such(Box::new(Condition::Compare(own(greater), Comparison::Above(own(lesser)))))
}

/// What follows "that": "'s attacking", "shares a color with it", "was dealt damage this turn".
fn relative_clause<'a>(i: Input<'a>, head: &Filter) -> Parsed<'a, Vec<Trait>> {
    let start = i;
    first_of! { i;
        ["was|were put there from anywhere this turn" ] => {
            vec![happened(Condition::this_turn(Event::new(Verb::Move).what(Noun::Candidate).how(Manner::To(Zone::Graveyard))))]
        },
        ["was|were put there from the battlefield this turn"] => {
            let event = Event::new(Verb::Move).what(Noun::Candidate).how(Manner::From(Zone::Battlefield)).how(Manner::To(Zone::Graveyard));
            vec![Trait::Such(Box::new(Condition::this_turn(event)))]
        },
        [&"was|were put into a|your|their? graveyard(s)" {head.contains(&Trait::Card)} history:past_deed_of(&Noun::Candidate)] => vec![Trait::In(Zone::Graveyard), happened(history)],
        ["was|were attached to it"] => vec![Trait::AttachedTo(start.noun(i, Deferred::Its(Possession::Former)))],
        // What has left is counted in the history, not found where it was.
        [!"died|left" !"entered the battlefield under" !"was|were put into" history:past_deed_of(&Noun::Candidate)] => vec![happened(history)],
        ["wasn't|weren't" way:participle "this way"] => vec![start.quality(i, Deferred::ThisWay(way)).negated()],
        ["was|were" way:participle "this way"] => vec![start.quality(i, Deferred::ThisWay(way))],
        ["died this way"] => super::condition::died_this_way(start, i),
        [filter:object_predicate] => filter.0,
    }
}

/// What is said of an object, after "that" or in a condition: "is tapped", "has flying", "targets a creature".
pub fn object_predicate(i: Input) -> Parsed<Filter> {
    let not = |filter| Filter(vec![Trait::Not(filter)]);
    let one = |quality| Filter(vec![quality]);
    first_of! { i;
        ["'s|is|are|was|were not" filter:complement] => not(filter),
        ["'s|is|are|was|were" filter:complement] => filter,
        ["isn't|aren't|wasn't|weren't" filter:complement] => not(filter),
        ["remain(s) on the battlefield"] => one(Trait::Permanent),
        ["remain(s) exiled"] => one(Trait::In(Zone::Exile)),
        ["remain(s)" filter:complement] => filter,
        ["@have" traits:features] => Filter::new(traits),
        ["doesn't|don't|didn't have" traits:features] => not(Filter::new(traits)),
        ["@share a" aspect:aspect "with" !"another|each" other:noun] => one(Trait::Shares(aspect, in_sight(other))),
        ["doesn't|don't share a" aspect:aspect "with" !"another|each" other:noun] => not(one(Trait::Shares(aspect, in_sight(other)))),
        ["@target only" target:only_target] => one(Trait::TargetingOnly(target)),
        ["@target" target:noun] => one(Trait::Targeting(target)),
        ["escaped"] => escaped(),
    }
}

/// A commander in a hand or a library has nothing to share (400.2).
fn in_sight(noun: Noun) -> Noun {
    match noun {
        Noun::Select(cards)
            if cards.filter.contains(&Trait::Designated(Designation::Commander))
                && cards.filter.contains(&Trait::Card) =>
        {
            Noun::select(
                cards.quantity,
                [cards.filter.0, [Zone::Hand, Zone::Library].map(|zone| Trait::In(zone).negated()).into()].joined(),
            )
        }
        noun => noun,
    }
}

/// "a single creature", "this creature"
fn only_target(i: Input) -> Parsed<Noun> {
    first_of! { i;
        ["a single" things:description] => Noun::one(things.filter.0),
        [target:noun] => target,
    }
}

/// What follows "is": "a Zombie or a Vampire", "attacking", "in your graveyard", "cast from exile".
fn complement(i: Input) -> Parsed<Filter> {
    fn indefinite(i: Input) -> Parsed<Filter> {
        first_of! { i; ["a" things:description] => things.filter }
    }
    let one = |quality| Filter(vec![quality]);
    first_of! { i;
        [alternatives:or_series(indefinite)] => union(alternatives),
        ["still"? "on the battlefield"] => one(Trait::Permanent),
        ["cast for its" name:keyword_name "cost"] => one(Trait::CastWith(name)),
        ["cast using" name:keyword_name] => one(Trait::CastWith(name)),
        ["on the stack"] => one(Trait::In(Zone::Stack)),
        ["still"? "exiled" !"with|this"] => one(Trait::In(Zone::Exile)),
        ["in" place:zones "or on the battlefield"] => union(vec![place, one(Trait::Permanent)]),
        ["in" place:zones] => place,
        ["cast from anywhere other than your|their hand"] => Filter::new([Trait::Cast, Trait::CastFrom(Zone::Hand).negated()]),
        ["cast from your graveyard"] => Filter::new([Trait::Owner(Noun::You), Trait::CastFrom(Zone::Graveyard)]),
        ["cast from" zone:own_zone] => one(Trait::CastFrom(zone)),
        ["cast"] => one(Trait::Cast),
        ["of"? link:chosen_value] => one(Trait::Chosen(Var::Linked(link))),
        ["one or more colors"] => one(Trait::Colorless.negated()),
        [test:bound "colors"] => one(Trait::Has(Stat::Colors, test)),
        ["paired with another|a creature"] => one(Trait::Designated(Designation::Paired)),
        ["your ring - bearer"] => Filter::new([Trait::Designated(Designation::RingBearer), Trait::Controller(Noun::You)]),
        ["attacking alone"] => {
            let attackers = Amount::Count(Noun::all([Trait::State(State::Attacker)]));
            let alone = Condition::Compare(attackers, Comparison::Equal(Amount::ONE));
            Filter::new([Trait::State(State::Attacker), Trait::Such(Box::new(alone))])
        },
        [relation:relation] => one(relation),
        [filter:qualities] => filter,
    }
}

/// "your hand", "a graveyard", "exile": where a spell was cast from. Nearly always, its caster owns that zone.
pub fn own_zone(i: Input) -> Parsed<Zone> {
    first_of! { i;
        ["your|their hand"] => Zone::Hand,
        ["a? graveyard(s)"] => Zone::Graveyard,
        ["exile"] => Zone::Exile,
    }
}

/// A copy of a spell was not cast, and so did not escape (702.138b).
pub fn escaped() -> Filter {
    Filter::new([Trait::Cast, Trait::CastWith("escape".into())])
}
