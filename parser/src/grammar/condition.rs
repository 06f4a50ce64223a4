//! Conditions: what follows "if", "unless" and "as long as".

use super::{
    amount::{amount, comparison, countable, counters, excess_recipient, how_many, number, ordinal, stat},
    description::description,
    description::{color, described, described_as, kind},
    history::{participle, past_counters, past_deed_of},
    keyword::keyword_name,
    mana::{mana_symbols, mana_type},
    modifier::object_predicate,
    noun::{object, paid_spell, player, simple_noun, subject, this, whose},
    prelude::*,
    time::period,
    vote::majority,
};

/// "you control an Island and it's your turn"
pub fn condition(i: Input) -> Parsed<Condition> {
    i.within("condition", |i| {
        let (i, first) = simple_condition(i)?;
        first_of! { i;
            ["and if?" second:simple_condition] => first.and(second),
            ["or if?" second:simple_condition] => Condition::Or(vec![first, second]),
            [] => first,
        }
    })
}

fn simple_condition(i: Input) -> Parsed<Condition> {
    let start = i;
    let paid = |name: &str| Condition::Is(Noun::This, Filter(vec![Trait::CastWith(name.into())]));
    let flips_won = |rest| start.amount(rest, Deferred::ThisWay(Verb::FlipCoin.into()));
    first_of! { i;
        ["there is|are|'s|was|were" condition:there_is] => condition,
        ["it 's|is" not:"not"? condition:time] => if not { condition.negated() } else { condition },
        ["it isn't" condition:time] => condition.negated(),
        [condition:majority] => condition,
        [condition:done] => condition,
        ["it devoured a" things:description] => Condition::Exists(Noun::one([things.filter.0, vec![start.quality(i, Deferred::Devoured)]].joined())),
        ["tribute wasn't paid"] => Condition::Did(Var::Linked(Link::Number)).negated(),
        ["you win the flip"] => Condition::Compare(flips_won(i), Comparison::AtLeast(Amount::ONE)),
        ["you lose the flip"] => Condition::Compare(flips_won(i), Comparison::Equal(Amount::ZERO)),
        ["this is the" place:ordinal "time this ability has resolved this turn"] => Condition::Compare(Amount::Resolutions, Comparison::Equal(i32::from(place).into())),
        ["it 's the" place:ordinal "time" &"," {i.context.text.contains("time this ability has resolved this turn")}] => {
            Condition::Compare(Amount::Resolutions, Comparison::Equal(i32::from(place).into()))
        },
        ["this ability has been activated" test:how_many "times this turn"] => Condition::Compare(Amount::Activations, test),
        ["mana from" source:object "was spent to cast" spell:paid_spell] => Condition::Is(spell, Filter(vec![Trait::PaidWithManaFrom(source)])),
        ["excess damage is|was dealt" _:excess_recipient? "this way"] => Condition::Compare(start.amount(i, Deferred::Excess), Comparison::AtLeast(Amount::ONE)),
        ["damage is prevented this way"] => Condition::Compare(start.amount(i, Deferred::ThisWay(Verb::Damage.into())), Comparison::AtLeast(Amount::ONE)),
        ["it wasn't the first land you played this turn"] => {
            let played = History { event: Event::new(Verb::PlayLand).by(Noun::You), within: Window::ThisTurn };
            Condition::Compare(Amount::Times(Box::new(played)), Comparison::AtLeast(2.into()))
        },
        [{i.foresees(phrase!("have total"))} things:described "have total" stat:stat test:comparison] => Condition::Compare(Amount::Of(stat, Noun::all(things.filter.0)), test),
        [who:whose "library has no cards in it"] => Condition::Exists(Noun::one([Trait::Card, Trait::In(Zone::Library), Trait::Owner(who)])).negated(),
        ["there is no monarch"] => Condition::Exists(Noun::one([Trait::Player, Trait::Designated(Designation::Monarch)])).negated(),
        ["the gift was promised"] => paid("gift"),
        ["the gift wasn't promised"] => paid("gift").negated(),
        ["evidence was collected"] => paid("additional"),
        ["a" _:kind "was beheld" {i.context.text.contains("you may behold")}] => paid("additional"),
        [spell:payer name:cost_name "cost was paid"] => Condition::Is(spell, Filter(vec![Trait::CastWith(name)])),
        [condition:past_counters] => condition,
        [condition:mana_spent] => condition,
        ["your opponents control" condition:controls(&Noun::all([Trait::Opponent]))] => condition,
        ["no" things:described condition:said_of(Noun::one(things.filter.0))] => condition.negated(),
        [{i.foresees(phrase!("half"))} value:amount "is less than or equal to half" whole:amount !", rounded"] => Condition::Compare(value.times(2.into()), Comparison::AtMost(whole)),
        [value:amount "is|was|are" test:comparison] => Condition::Compare(value, test),
        [subject:subject condition:said_of(subject)] => condition,
    }
}

/// "its", "this spell 's": whose cost was paid.
fn payer(i: Input) -> Parsed<Noun> {
    let start = i;
    first_of! { i;
        ["its|their"] => start.noun(i, Deferred::ThisOne),
        ["his|her"] => Noun::This,
        [owner:this "'s"] => owner,
    }
}

fn cost_name(i: Input) -> Parsed<Name> {
    first_of! { i; ["additional"] => "additional".into(), [name:keyword_name] => name }
}

/// "you do", "that player doesn't", "you can't", "you draw a card this way"
fn done(i: Input) -> Parsed<Condition> {
    fn doer(i: Input) -> Parsed<bool> {
        first_of! { i; ["you"] => true, ["they"] => false, ["that|the player"] => false }
    }
    let start = i;
    let did = |rest| start.condition(rest, Deferred::Did);
    first_of! { i;
        [_:doer "do|does" &",|.|or"] => did(i),
        [_:doer "don't|doesn't|can't|didn't" &",|."] => did(i).negated(),
        ["you win" &","] => start.condition(i, Deferred::WonClash),
        ["you search(ed) your library this way"] => start.condition(i, Deferred::SearchedLibrary),
        ["no one does"] => start.condition(i, Deferred::AnyoneDid).negated(),
        ["a|any player does"] => start.condition(i, Deferred::AnyoneDid),
        [is_you:doer "don't|didn't|doesn't" condition:done_this_way(is_you, false) !"from"] => condition.negated(),
        [is_you:doer condition:done_this_way(is_you, true)] => condition,
    }
}

/// "discard a creature card this way", "put the card into your hand"
fn done_this_way(i: Input, is_you: bool, needs_this_way: bool) -> Parsed<Condition> {
    fn verb(i: Input) -> Parsed<Way> {
        first_of! { i;
            ["@discard"] => Verb::Discard.into(), ["@sacrifice"] => Verb::Sacrifice.into(), ["@draw"] => Verb::Draw.into(),
            ["@reveal"] => Verb::Reveal.into(), ["@mill"] => Verb::Mill.into(), ["@cast"] => Verb::Cast.into(),
            ["@create"] => Verb::Create.into(),
            ["@exile"] => Way::moved(Zone::Exile), ["@return"] => Verb::Move.into(),
        }
    }
    fn where_to(i: Input) -> Parsed<Zone> {
        first_of! { i; ["into your|their hand"] => Zone::Hand, ["onto the battlefield"] => Zone::Battlefield }
    }
    let start = i;
    let (i, (way, what)) = first_of! { i;
        [way:verb what:object?] => (way, what),
        ["@put" what:object zone:where_to] => (Way::moved(zone), Some(what)),
    }?;
    let is_definite = what.as_ref().is_some_and(|what| i.is_pronoun(what));
    first_of! { i;
        [this_way:"this way"? {this_way || (is_definite && !needs_this_way)}] => match what {
            Some(Noun::Select(mut things)) => {
                things.filter.0.push(start.quality(i, Deferred::OwnWay { way, is_you }));
                Condition::Exists(Noun::Select(things))
            }
            Some(what) => Condition::Is(what, Filter(vec![start.quality(i, Deferred::OwnWay { way, is_you })])),
            None => Condition::Exists(Noun::one([start.quality(i, Deferred::OwnWay { way, is_you })])),
        },
    }
}

/// What is destroyed but exiled instead doesn't die (700.4).
pub fn died_this_way(start: Input, rest: Input) -> Vec<Trait> {
    vec![start.quality(rest, Deferred::ThisWay(Verb::Destroy.into())), Trait::In(Zone::Graveyard)]
}

/// What follows "it's": "your turn", "night".
fn time(i: Input) -> Parsed<Condition> {
    first_of! { i;
        ["the first combat phase of the turn"] => {
            let combats = History { event: Event::new(Verb::Begin(Period::Combat)), within: Window::ThisTurn };
            Condition::During { period: Period::Combat, of: None }.and(Condition::Compare(Amount::Times(Box::new(combats)), Comparison::Equal(Amount::ONE)))
        },
        ["day"] => Condition::Day,
        ["night"] => Condition::Night,
        ["neither day nor night"] => Condition::Day.negated().and(Condition::Night.negated()),
        [owner:whose period:period] => Condition::During { period, of: Some(owner) },
    }
}

/// "{R}{R} was spent to cast it", "at least three white mana was spent to cast this spell"
fn mana_spent(i: Input) -> Parsed<Condition> {
    let (i, tests) = first_of! { i;
        [symbols:(many1(mana_type))] => {
            symbols.chunk_by(PartialEq::eq).map(|same| (Stat::ManaSpentOf(same[0]), Comparison::AtLeast((same.len() as i32).into()))).collect()
        },
        [test:how_many color:color "mana"] => vec![(Stat::ManaSpentOf(color.into()), test)],
        [test:how_many "colored mana" {test == Comparison::Equal(Amount::ZERO)}] => vec![(Stat::ColorsSpent, test)],
        [test:how_many "colors of mana"] => vec![(Stat::ColorsSpent, test)],
        [test:how_many "mana"] => vec![(Stat::ManaSpent, test)],
    }?;
    let traits: Vec<_> = tests.into_iter().map(|(stat, test)| Trait::Has(stat, test)).collect();
    first_of! { i; ["was|were spent to cast" spell:paid_spell] => Condition::Is(spell, Filter::new(traits)) }
}

/// "seven or more cards in your graveyard", "no time counters on it", "a Lesson card and a land card in your graveyard"
fn there_is(i: Input) -> Parsed<Condition> {
    let start = i;
    first_of! { i;
        [test:how_many stat:counters "on" !"each" holder:object] => Condition::Compare(Amount::Of(stat, start.noun(i, Deferred::Subject(holder))), test),
        [test:how_many things:countable {is_about_all(start, i, &test)}] => counts(things, test),
    }
}

/// "Ten cards in a graveyard" are in the same one, which a count over all of them can't say.
fn is_about_all(start: Input, rest: Input, test: &Comparison) -> bool {
    let says = |phrase| (0..start.up_to(rest).len()).any(|at| start.skip(at).sees(phrase));
    let is_about_any = matches!(test, Comparison::AtLeast(Amount::Number(1)) | Comparison::Equal(Amount::Number(0)));
    !says(phrase!("in each")) && (is_about_any || !says(phrase!("in a")))
}

/// The canonical form of a comparison of a count.
fn counts(things: Amount, test: Comparison) -> Condition {
    let some =
        |quantity, things: Box<Selection>| Condition::Exists(Noun::Select(Box::new(Selection { quantity, ..*things })));
    match (things, test) {
        (Amount::Count(Noun::Select(things)), Comparison::AtLeast(Amount::Number(1))) => some(Quantity::One, things),
        (Amount::Count(Noun::Select(things)), Comparison::AtLeast(least)) => some(Quantity::AtLeast(least), things),
        (Amount::Count(Noun::Select(things)), Comparison::Equal(Amount::Number(0))) => {
            some(Quantity::One, things).negated()
        }
        (things, test) => Condition::Compare(things, test),
    }
}

/// A predicate, and its subject. Said of "an opponent" it must hold for one of them, and of "each opponent" for all.
pub fn said_of(i: Input, subject: Noun) -> Parsed<Condition> {
    let start = i;
    let plain = i.plain(&subject);
    let is_player = i.sort(&subject) == Sort::PLAYER;
    // "A Pirate and a Vehicle attacked" says it of each.
    if let Noun::And(parts) = &plain
        && parts.iter().any(|part| matches!(part, Noun::Select(_)))
    {
        let (rests, conditions): (Vec<_>, _) =
            parts.iter().map(|part| said_of(i, part.clone())).collect::<Result<_, _>>()?;
        return rests.first().map_or_else(no_match, |&rest| Ok((rest, Condition::And(conditions))));
    }
    let Noun::Select(mut selection) = plain.clone() else {
        return first_of! { i;
            [{let Some(who) = i.as_player(&subject)} condition:player_predicate(&who)] => condition,
            [{!is_player} condition:object_predicates(&subject)] => condition,
        };
    };
    let is_universal = selection.quantity == Quantity::All;
    let (i, traits) = first_of! { i;
        [{!is_universal && !is_player} condition:past_deed_of(&plain) {!matches!(condition, Condition::Compare(Amount::Total(_), _))}] => return Ok((i, condition)),
        [{is_player} condition:player_predicate(&start.noun(i, Deferred::CandidatePlayer))] => vec![Trait::Such(Box::new(condition))],
        ["is|are|was|were" way:participle "this way"] => vec![start.quality(i, Deferred::ThisWay(way))],
        [{!is_player} "dies|die this way"] => died_this_way(start, i),
        [{!is_player} filter:object_predicate] => filter.0,
    }?;
    if is_universal {
        selection.quantity = Quantity::One;
        selection.filter.0.push(Trait::Not(Filter::new(traits)));
    } else {
        selection.filter.0.extend(traits);
    }
    selection.filter.sort();
    let exists = Condition::Exists(Noun::Select(selection));
    Ok((i, if is_universal { exists.negated() } else { exists }))
}

/// "is tapped", "attacked this turn", "was kicked twice"
fn object_predicates<'a>(i: Input<'a>, subject: &Noun) -> Parsed<'a, Condition> {
    let start = i;
    let is = |filter| Condition::Is(subject.clone(), filter);
    let one = |i: Input<'a>| {
        first_of! { i;
            [condition:past_deed_of(subject)] => condition,
            ["is|was|'s" way:participle "this way"] => is(Filter(vec![start.quality(i, Deferred::ThisWay(way))])),
            ["dies this way"] => is(Filter(died_this_way(start, i))),
            ["was kicked with its" mana:mana_symbols "kicker" {let Some(name) = kicker_name(i, &mana)}] => is(Filter(vec![Trait::CastWith(name)])),
        [filter:object_predicate] => is(filter),
        }
    };
    first_of! { i;
        [first:one "and" second:one] => first.and(second),
        [first:one "or" second:one] => Condition::Or(vec![first, second]),
        [only:one] => only,
    }
}

/// A card's two kickers are known by their printed order (702.33f).
fn kicker_name(i: Input, mana: &[ManaSymbol]) -> Option<Name> {
    let place = i.context.kickers.borrow().iter().position(|cost| cost == mana)?;
    Some(Name::new(&format!("kicker {}", place + 1)))
}

/// "controls an Island", "has 10 or less life", "attacked this turn"
pub fn player_predicate<'a>(i: Input<'a>, who: &Noun) -> Parsed<'a, Condition> {
    let is = |designation| Condition::Is(who.clone(), Filter(vec![Trait::Designated(designation)]));
    let cast = |spell| Condition::Is(spell, Filter(vec![Trait::CastBy(Noun::You)]));
    let cast_from_hand =
        |spell| Condition::Is(spell, Filter::new([Trait::CastBy(Noun::You), Trait::CastFrom(Zone::Hand)]));
    let cast_this = |i: Input<'a>| {
        first_of! { i;
            [spell:simple_noun {!matches!(spell, Noun::Select(_)) && *who == Noun::You}] => spell,
        }
    };
    let one = |i: Input<'a>| {
        first_of! { i;
            // It has left by now, and is asked as it last was.
            ["controlled" thing:simple_noun {i.is_pronoun(&thing)}] => Condition::Is(thing, Filter(vec![Trait::Controller(who.clone())])),
            ["control(s)" condition:controls(who)] => condition,
            ["don't|doesn't control" condition:controls(who)] => condition.negated(),
            ["cast" spell:cast_this "from your hand"] => cast_from_hand(spell),
            ["didn't cast" spell:cast_this "from your hand"] => cast_from_hand(spell).negated(),
            // No step ends while a spell is on the stack, so it resolves in the phase in which it was cast.
            ["cast" spell:cast_this "during your main phase" {spell == Noun::This && i.context.is_spell()}] => {
                cast(spell).and(Condition::During { period: Period::Main, of: Some(Noun::You) })
            },
            ["cast" spell:cast_this] => cast(spell),
            [condition:past_deed_of(who)] => condition,
            ["own(s)" test:how_many things:described] => counts(Amount::Count(Noun::all([things.filter.0, vec![Trait::Owner(who.clone())]].joined())), test),
            ["cast no spells" "this turn"] => Condition::this_turn(Event::new(Verb::Cast).by(who.clone())).negated(),
            ["is|are|'s the monarch"] => is(Designation::Monarch),
            ["is|are not the monarch"] => is(Designation::Monarch).negated(),
            ["is|are poisoned"] => Condition::Compare(Amount::Of(Stat::Counters("poison".into()), who.clone()), Comparison::AtLeast(Amount::ONE)),
            ["has|have the city 's blessing"] => is(Designation::CitysBlessing),
            ["has|have the initiative"] => is(Designation::Initiative),
            ["doesn't|don't have max speed"] => Condition::Compare(Amount::Of(Stat::Speed, who.clone()), Comparison::Below(4.into())),
            ["has|have max speed"] => Condition::Compare(Amount::Of(Stat::Speed, who.clone()), Comparison::AtLeast(4.into())),
            ["has|have completed a dungeon"] => Condition::Compare(Amount::Of(Stat::CompletedDungeons, who.clone()), Comparison::AtLeast(Amount::ONE)),
            ["has|have|had" condition:has(who)] => condition,
        }
    };
    first_of! { i;
        [first:one second:(nom::combinator::opt(nom::sequence::pair(conjunction, one)))] => match second {
            Some((Conjunction::And, second)) => first.and(second),
            Some((_, second)) => Condition::Or(vec![first, second]),
            None => first,
        },
    }
}

/// What follows "control": "two or more Elves", "an artifact and an enchantment", "more lands than you".
fn controls<'a>(i: Input<'a>, who: &Noun) -> Parsed<'a, Condition> {
    let count = |things: &Filter, of: &Noun| {
        {
            // What is controlled is a permanent, even where it is called a card, as a commander is.
            let traits = things.0.iter().filter(|quality| **quality != Trait::Card).cloned();
            Amount::Count(Noun::all(traits.chain([Trait::Controller(of.clone())]).collect::<Vec<_>>()))
        }
    };
    let one = |i: Input<'a>| {
        first_of! { i;
            ["the" things:kind "with the greatest" own:stat "or tied for the? greatest" same:stat {same == own}] => {
                let is_greatest = Trait::Has(own, Comparison::AtLeast(Amount::Greatest(same, Noun::all(things.0.clone()))));
                counts(count(&Filter([things.0, vec![is_greatest]].joined()), who), Comparison::AtLeast(Amount::ONE))
            },
            [more:comparative things:described "than" other:rival(who)] => compared(more, count(&things.filter, who), other, &|of| count(&things.filter, of)),
            [test:how_many things:described] => counts(count(&things.filter, who), test),
            [test:how_many things:described_as(true) {let &[Together::Differ(aspect)] = &things.together[..]} {let Amount::Count(things) = count(&things.filter, who)}] => {
                Condition::Compare(Amount::Distinct(aspect, things), test)
            },
            [least:number "or more" things:described_as(true) {matches!(things.together[..], [Together::Share(_)])} {let Amount::Count(Noun::Select(all)) = count(&things.filter, who)}] => {
                Condition::Exists(Noun::Select(Box::new(Selection { quantity: Quantity::AtLeast(least), together: things.together, ..*all })))
            },
            [!"each|all|every" thing:simple_noun {i.sort(&thing).object}] => match thing {
                Noun::Select(things) if things.together.is_empty() && matches!(things.quantity, Quantity::One | Quantity::All) => {
                    counts(count(&things.filter, who), Comparison::AtLeast(Amount::ONE))
                }
                Noun::Select(_) => return no_match(),
                thing => Condition::Is(thing, Filter::new([Trait::Permanent, Trait::Controller(who.clone())])),
            },
        }
    };
    first_of! { i;
        [all:and_series(one) {all.len() > 1}] => Condition::And(all),
        [any:or_series(one)] => <[_; 1]>::try_from(any).map_or_else(Condition::Or, |[only]| only),
    }
}

/// What follows "has": "10 or less life", "no cards in hand", "more life than you".
fn has<'a>(i: Input<'a>, who: &Noun) -> Parsed<'a, Condition> {
    let of = |measure: &Measure, who: &Noun| match measure {
        Measure::Stat(stat) => Amount::Of(stat.clone(), who.clone()),
        Measure::Cards(filter) => {
            Amount::Count(Noun::all([filter.0.clone(), vec![Trait::Owner(who.clone())]].joined()))
        }
    };
    first_of! { i;
        [more:comparative what:measure "than" other:rival(who)] => compared(more, of(&what, who), other, &|who| of(&what, who)),
        ["at least" margin:number "life more than your starting life total"] => {
            Condition::Compare(Amount::Of(Stat::Life, who.clone()), Comparison::AtLeast(Amount::Of(Stat::StartingLife, Noun::You).plus(margin)))
        },
        ["the most life or are tied for most life"] => {
            Condition::Compare(Amount::Of(Stat::Life, who.clone()), Comparison::AtLeast(Amount::Greatest(Stat::Life, Noun::all([Trait::Player]))))
        },
        [test:how_many what:measure] => counts(of(&what, who), test),
        [test:how_many "opponents"] => counts(Amount::Count(Noun::all([Trait::Opponent])), test),
        [test:how_many "creatures in your party"] => Condition::Compare(Amount::Of(Stat::Party, who.clone()), test),
        ["a full party"] => Condition::Compare(Amount::Of(Stat::Party, who.clone()), Comparison::AtLeast(4.into())),
    }
}

/// Something that a player has a number of.
enum Measure {
    Stat(Stat),
    Cards(Filter),
}

fn measure(i: Input) -> Parsed<Measure> {
    let cards = |things: Filter, zone| Measure::Cards(Filter::new([things.0, vec![Trait::In(zone)]].joined()));
    first_of! { i;
        ["life"] => Measure::Stat(Stat::Life),
        [stat:counters] => Measure::Stat(stat),
        [things:kind "in your|their? hand"] => cards(things, Zone::Hand),
        [things:kind "in your|their graveyard"] => cards(things, Zone::Graveyard),
        [things:kind "in your|their library"] => cards(things, Zone::Library),
    }
}

fn comparative(i: Input) -> Parsed<fn(Amount) -> Comparison> {
    first_of! { i; ["more"] => Comparison::Above as fn(_) -> _, ["fewer|less"] => Comparison::Below as fn(_) -> _ }
}

/// Whom a player is compared with: "you do", "each opponent".
fn rival<'a>(i: Input<'a>, who: &Noun) -> Parsed<'a, Noun> {
    // Both can't be the candidate of a selection at once.
    first_of! { i; [other:player "do|does"? {!i.is_deferred(who, |phrase| matches!(phrase, Deferred::CandidatePlayer)) || !matches!(other, Noun::Select(_))}] => other }
}

/// "More than an opponent" holds if there is such an opponent, and "more than each opponent" if there is no other.
fn compared(more: fn(Amount) -> Comparison, own: Amount, other: Noun, measure: &dyn Fn(&Noun) -> Amount) -> Condition {
    let Noun::Select(mut rivals) = other else { return Condition::Compare(own, more(measure(&other))) };
    let is_universal = std::mem::replace(&mut rivals.quantity, Quantity::One) == Quantity::All;
    let beaten = Condition::Compare(own, more(measure(&Noun::Candidate)));
    rivals.filter.0.push(Trait::Such(Box::new(if is_universal { beaten.negated() } else { beaten })));
    let exists = Condition::Exists(Noun::Select(rivals));
    if is_universal { exists.negated() } else { exists }
}
