//! Numbers, amounts and comparisons.

use super::{
    cost::any_amount_of,
    counter::counter_kind,
    description::{color, described},
    history::recalled,
    mana::mana_type,
    noun::{noun, object, paid_spell, player, possessive, whose},
    prelude::*,
    vote::votes,
};

/// "3", "three"
pub fn integer(i: Input) -> Parsed<i32> {
    match i.kind() {
        Kind::Digits(value) | Kind::Numeral(value) => Ok((i.skip(1), value)),
        _ => i.expecting("a number"),
    }
}

pub fn small_integer(i: Input) -> Parsed<u8> {
    first_of! { i; [value:integer {let Ok(value) = u8::try_from(value)}] => value }
}

/// "3", "three", "X"
pub fn number(i: Input) -> Parsed<Amount> {
    first_of! { i;
        [value:integer] => value.into(),
        ["x"] => Amount::X,
        [{i.context.definition.is_some()} "[n]"] => Amount::Unbound(Box::new(Reference::Hole)),
    }
}

/// "second"
pub fn ordinal(i: Input) -> Parsed<u8> {
    first_of! { i;
        ["first"] => 1, ["second"] => 2, ["third"] => 3, ["fourth"] => 4, ["fifth"] => 5, ["sixth"] => 6, ["seventh"] => 7,
    }
}

/// "+2", "-X"
pub fn signed(i: Input) -> Parsed<Amount> {
    first_of! { i;
        ["+" amount:number] => amount,
        ["-" amount:number] => amount.negated(),
    }
}

/// What stands before a unit: "a", "three", "twice that many".
pub fn count<'a>(i: Input<'a>) -> Parsed<'a, Amount> {
    let start = i;
    first_of! { i;
        ["a" !"number|amount of"] => Amount::ONE,
        [factor:multiplier amount:(|i: Input<'a>| i.nested(count))] => factor.times(amount),
        ["that amount of" &"damage|life"] => start.amount(i, Deferred::ThatMuch),
        ["that many|much" step:offset?] => plus(start.amount(i, Deferred::ThatMuch), step),
        ["half" amount:number half:rounding] => half(Box::new(amount)),
        [amount:number step:offset?] => plus(amount, step),
    }
}

/// "twice", "three times"
pub fn multiplier(i: Input) -> Parsed<Amount> {
    first_of! { i;
        ["twice|double"] => 2.into(),
        ["triple"] => 3.into(),
        [factor:integer "times"] => factor.into(),
    }
}

/// "plus 1", "minus one"
pub fn offset(i: Input) -> Parsed<Amount> {
    first_of! { i;
        ["plus" amount:number] => amount,
        ["minus" amount:number] => amount.negated(),
    }
}

pub fn plus(amount: Amount, step: Option<Amount>) -> Amount {
    step.into_iter().fold(amount, Amount::plus)
}

/// ", rounded up"
pub fn rounding(i: Input) -> Parsed<fn(Box<Amount>) -> Amount> {
    first_of! { i;
        [", rounded up"] => Amount::HalfUp as fn(_) -> _,
        [", rounded down"] => Amount::HalfDown as fn(_) -> _,
    }
}

/// Some units of something: "two cards", "that much life plus 1", "a number of counters equal to its power". The
/// amount is missing if an "equal to" must still follow: see [`measure`].
pub fn units<'a, T>(i: Input<'a>, unit: impl Fn(Input<'a>) -> Parsed<'a, T>) -> Parsed<'a, (Option<Amount>, T)> {
    first_of! { i;
        ["a additional" amount:number value:unit] => (Some(amount), value),
        ["half" amount:count value:unit half:rounding] => (Some(half(Box::new(amount))), value),
        [amount:count "additional|more"? value:unit step:further_units?] => (Some(plus(amount, step)), value),
        ["another" value:unit] => (Some(Amount::ONE), value),
        ["up to" most:count value:unit] => (Some(Amount::UpTo(Box::new(most))), value),
        ["a number|amount of"? value:unit equal:equal_to?] => (equal, value),
    }
}

/// "plus 1", "plus 1 for each Elf you control"
fn further_units(i: Input) -> Parsed<Amount> {
    first_of! { i; [step:offset amount:measure(Some(step))] => amount }
}

fn equal_to(i: Input) -> Parsed<Amount> {
    first_of! { i; ["equal to" amount:amount] => amount }
}

/// What ends a phrase of [`units`]: "… equal to its power", "… for each Elf you control", or nothing.
pub fn measure(i: Input, so_far: Option<Amount>) -> Parsed<Amount> {
    let Some(amount) = so_far else { return equal_to(i) };
    first_of! { i; [times:for_each?] => times.into_iter().fold(amount, Amount::times) }
}

/// "two cards", "cards equal to its power", "1 life for each Elf you control"
pub fn measured<'a>(i: Input<'a>, unit: impl Fn(Input<'a>) -> Parsed<'a, ()>) -> Parsed<'a, Amount> {
    first_of! { i; [(so_far, ()):units(unit) amount:measure(so_far)] => amount }
}

/// "for each Elf you control and each Elf card in your graveyard"
pub fn for_each(i: Input) -> Parsed<Amount> {
    fn and_each(i: Input) -> Parsed<Amount> {
        first_of! { i; ["and for? each" amount:countable] => amount }
    }
    first_of! { i; ["for each" amount:countable more:and_each?] => plus(amount, more) }
}

/// "the number of Elves you control plus 1", "twice its power"
pub fn amount(i: Input) -> Parsed<Amount> {
    fn addend(i: Input) -> Parsed<Amount> {
        first_of! { i;
            ["plus" amount:term] => amount,
            ["minus" amount:term] => amount.negated(),
        }
    }
    i.nested(|i| first_of! { i; [first:term second:addend?] => plus(first, second) })
}

fn term<'a>(i: Input<'a>) -> Parsed<'a, Amount> {
    let start = i;
    first_of! { i;
        [factor:multiplier amount:(|i: Input<'a>| i.nested(term))] => factor.times(amount),
        [amount:number] => amount,
        ["half" amount:amount half:rounding] => half(Box::new(amount)),
        ["the total? number of" amount:countable] => amount,
        ["the greatest|highest" stat:stat "among" group:noun] => Amount::Greatest(stat, group),
        ["the least|lowest" stat:stat "among" group:noun] => Amount::Least(stat, group),
        ["the highest life total among" group:noun] => Amount::Greatest(Stat::Life, group),
        ["the total" stat:stat "of" group:noun] => Amount::Of(stat, group),
        ["the" stat:stat "of" owner:object {!matches!(&owner, Noun::Select(several) if !several.filter.0.iter().any(|quality| matches!(quality, Trait::Unbound(_) | Trait::Is(_))))}] => Amount::Of(stat, owner),
        ["the amount of mana spent to cast" spell:paid_spell] => Amount::Of(Stat::ManaSpent, spell),
        ["the amount of" mana:mana_type "spent to cast" spell:paid_spell] => Amount::Of(Stat::ManaSpentOf(mana), spell),
        ["the total? amount of" amount:total] => amount,
        ["the" amount:total] => amount,
        ["the difference between" owner:possessive(Possession::Size) "power and its? toughness"] => {
            let [power, toughness] = [Stat::Power, Stat::Toughness].map(|stat| Amount::Of(stat, owner.clone()));
            let excess = |more: &Amount, less: &Amount| Amount::NotBelowZero(Box::new(more.clone().plus(less.clone().negated())));
            excess(&power, &toughness).plus(excess(&toughness, &power))
        },
        ["the difference" !"between"] => start.amount(i, Deferred::Difference),
        ["the lowest life total among" group:noun] => Amount::Least(Stat::Life, group),
        ["the chosen number"] => Amount::Var(Var::Linked(Link::Number)),
        ["the result"] => start.amount(i, Deferred::ThisWay(Verb::Roll(None).into())),
        ["that excess damage"] => start.amount(i, Deferred::Excess),
        ["that number|amount|damage"] => start.amount(i, Deferred::ThatMuch),
        // "Each opponent's life total" is several numbers, not their sum.
        [&"each|a|any"] => return no_match(),
        [owner:possessive(Possession::Size) "total"? stat:size_stat] => Amount::Of(stat, owner),
        [owner:possessive(Possession::Other) "total"? stat:stat] => Amount::Of(stat, owner),
        [owner:whose stat:player_stat] => Amount::Of(stat, owner),
    }
}

/// "life you gained this turn", "damage dealt this way"
fn total(i: Input) -> Parsed<Amount> {
    let start = i;
    let this_turn = |event| Amount::Total(Box::new(History { event, within: Window::ThisTurn }));
    let life = |verb: Verb, who| this_turn(Event::new(verb).by(who));
    first_of! { i;
        ["life you have? gained this turn"] => life(Verb::GainLife, Noun::You),
        ["life you have? lost this turn"] => life(Verb::LoseLife, Noun::You),
        ["life" who:player "has|have"? "lost this turn"] => life(Verb::LoseLife, who),
        ["life you gained" !"this"] => start.amount(i, Deferred::ThatMuch),
        ["life lost this way"] => start.amount(i, Deferred::ThisWay(Verb::LoseLife.into())),
        [payment:any_amount_of "paid this way"] => start.amount(i, Deferred::ThisWay(payment.into())),
        ["life paid this way"] => start.amount(i, Deferred::ThisWay(Verb::PayLife.into())),
        ["excess damage dealt" _:excess_recipient? "this way"] => start.amount(i, Deferred::Excess),
        ["damage dealt|prevented this way"] => start.amount(i, Deferred::ThisWay(Verb::Damage.into())),
        ["damage already? dealt to" victim:noun "this turn"] => this_turn(Event::new(Verb::Damage).to(victim)),
    }
}

/// "to that creature": damage whose excess is asked about has just the one recipient.
pub fn excess_recipient(i: Input) -> Parsed<()> {
    first_of! { i; ["to" recipient:object {i.is_pronoun(&recipient)}] => () }
}

fn size_stat(i: Input) -> Parsed<Stat> {
    first_of! { i; ["power"] => Stat::Power, ["base power" !"and|or"] => Stat::BasePower, ["toughness"] => Stat::Toughness }
}

/// "power", "mana value"
pub fn stat(i: Input) -> Parsed<Stat> {
    first_of! { i;
        [stat:size_stat] => stat,
        ["mana value(s)"] => Stat::ManaValue,
        ["converted mana cost(s)"] => Stat::ManaValue,
        ["loyalty" !"counter(s)"] => Stat::Counters("loyalty".into()),
    }
}

/// "life total", "devotion to red"
fn player_stat(i: Input) -> Parsed<Stat> {
    first_of! { i;
        ["life total"] => Stat::Life,
        ["starting life total"] => Stat::StartingLife,
        ["speed"] => Stat::Speed,
        ["devotion to" colors:and_series(color)] => Stat::Devotion(sorted(colors)),
    }
}

pub fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items.dedup();
    items
}

/// "card type", "colors"
pub fn aspect(i: Input) -> Parsed<Aspect> {
    first_of! { i;
        ["color(s)"] => Aspect::Color,
        ["card type(s)"] => Aspect::CardType,
        ["permanent type(s)"] => Aspect::PermanentType,
        ["creature type(s)"] => Aspect::CreatureType,
        ["basic land type(s)"] => Aspect::BasicLandType,
        ["name(s)"] => Aspect::Name,
        ["mana value(s)"] => Aspect::ManaValue,
        ["converted mana cost(s)"] => Aspect::ManaValue,
        ["power(s)"] => Aspect::Power,
        ["controller"] => Aspect::Controller,
        ["kind(s) of counter(s)"] => Aspect::CounterKind,
    }
}

/// "+1/+1 counters", or "counters" of any kind.
pub fn counters(i: Input) -> Parsed<Stat> {
    first_of! { i; [kind:counter_kind? "counter(s)"] => kind.map_or(Stat::AllCounters, Stat::Counters) }
}

/// What follows "the number of" or "for each".
pub fn countable(i: Input) -> Parsed<Amount> {
    let start = i;
    i.nested(|i| first_of! { i;
        [stat:counters "on|among" holder:object] => Amount::Of(stat, holder),
        [stat:counters holder:player "has|have"] => Amount::Of(stat, holder),
        ["times you descended this turn"] => {
            let descent = Event::new(Verb::Move).what(Noun::one([Trait::PermanentType, Trait::Card])).to(Noun::You).how(Manner::To(Zone::Graveyard));
            Amount::Times(Box::new(History { event: descent, within: Window::ThisTurn }))
        },
        ["1 damage prevented this way"] => start.amount(i, Deferred::ThisWay(Verb::Damage.into())),
        [kind:counter_kind? "counter(s) removed this way"] => start.amount(i, Deferred::ThisWay(Verb::RemoveCounters(kind).into())),
        [color:color "mana symbol(s) in" owners:mana_costs] => Amount::Of(Stat::Symbols(color), owners),
        [payment:any_amount_of "paid this way"] => start.amount(i, Deferred::ThisWay(payment.into())),
        ["color(s) of mana spent to cast" spell:paid_spell] => Amount::Of(Stat::ColorsSpent, spell),
        ["different"? aspect:aspect "among" group:object] => Amount::Distinct(aspect, group),
        ["differently named" group:object] => Amount::Distinct(Aspect::Name, group),
        ["of" owner:possessive(Possession::Other) "colors"] => Amount::Of(Stat::Colors, owner),
        ["time(s)" spell:object {spell == Noun::This} "was kicked"] => Amount::TimesPaid("kicker".into()),
        ["time(s) it was kicked"] => start.amount(i, Deferred::TimesKicked),
        ["creature(s) in" who:whose "party"] => Amount::Of(Stat::Party, who),
        ["target beyond the first"] => Amount::Of(Stat::Targets, Noun::This).plus((-1).into()),
        ["time you have cast your|a commander from the command zone this game"] => {
            let commander = Noun::one([Trait::Spell, Trait::Designated(Designation::Commander)]);
            let event = Event::new(Verb::Cast).by(Noun::You).what(commander).how(Manner::From(Zone::Command));
            Amount::Times(Box::new(History { event, within: Window::ThisGame }))
        },
        [amount:votes] => amount,
        ["mana spent to cast" spell:paid_spell] => Amount::Of(Stat::ManaSpent, spell),
        ["time(s)" holder:object "has mutated"] => Amount::Times(Box::new(History { event: Event::new(Verb::Action("mutate".into())).what(holder), within: Window::ThisGame })),
        [stat:counters holder:object "has|had on it"] => Amount::Of(stat, holder),
        ["times this ability has resolved this turn"] => Amount::Resolutions,
        ["1" amount:total] => amount,
        ["opponent(s) you have"] => Amount::Count(Noun::all([Trait::Opponent])),
        ["of" group:object] => Amount::Count(group),
        [things:described amount:counted(Noun::all(things.filter.0))] => amount,
    })
}

/// "its mana cost", "the mana costs of permanents you control"
fn mana_costs(i: Input) -> Parsed<Noun> {
    first_of! { i;
        ["the mana cost(s) of" owners:object] => owners,
        [owners:possessive(Possession::Other) "mana cost(s)"] => owners,
    }
}

/// What may follow a description that is counted: "… that died this turn", "… beyond the first".
fn counted(i: Input, things: Noun) -> Parsed<Amount> {
    first_of! { i;
        [history:recalled(&things) "other than the first"] => Amount::NotBelowZero(Box::new(Amount::Times(Box::new(history)).plus((-1).into()))),
        ["you attacked with this turn"] => {
            let event = Event::new(Verb::Attack).by(super::pattern::narrowed(i, &things, Trait::Controller(Noun::You)));
            Amount::Doers(Box::new(History { event, within: Window::ThisTurn }))
        },
        [history:recalled(&things)] => Amount::Times(Box::new(history)),
        ["beyond the first"] => Amount::NotBelowZero(Box::new(Amount::Count(things).plus((-1).into()))),
        [{!may_have_left(&things)}] => Amount::Count(things),
        [{let Some(history) = own_deed(things)}] => Amount::Doers(Box::new(history)),
    }
}

/// What each of them did, if their description says nothing else but their type.
fn own_deed(things: Noun) -> Option<History> {
    let Noun::Select(things) = things else { return None };
    let [kind @ Trait::Type(_), Trait::Such(deed)] = &things.filter.0[..] else { return None };
    let Condition::Happened(history) = &**deed else { return None };
    let (mut history, event) = ((**history).clone(), &history.event);
    let doer = if event.by.is_some() { &mut history.event.by } else { &mut history.event.to };
    let is_deed = matches!(event.verb, Verb::Attack | Verb::Block | Verb::Action(_));
    (doer.replace(Noun::all([kind.clone()])) == Some(Noun::Candidate) && is_deed).then_some(history)
}

/// "Each creature that attacked this turn" counts those that have died since, which no selection finds.
fn may_have_left(things: &Noun) -> bool {
    let is_deed =
        |condition: &Condition| matches!(condition, Condition::Happened(history) if history.event.verb != Verb::Move);
    let has_acted = |quality: &Trait| matches!(quality, Trait::Such(condition) if is_deed(condition));
    matches!(things, Noun::Select(things) if !Sort::of_filter(&things.filter).player && things.filter.0.iter().any(has_acted))
}

/// "3 or less", "greater than its power", "exactly 2"
pub fn comparison(i: Input) -> Parsed<Comparison> {
    first_of! { i;
        ["less|fewer than or equal to" limit:amount] => Comparison::AtMost(limit),
        ["greater|more than or equal to" limit:amount] => Comparison::AtLeast(limit),
        ["equal to or less than" limit:amount] => Comparison::AtMost(limit),
        ["equal to or greater than" limit:amount] => Comparison::AtLeast(limit),
        ["less|fewer than" limit:amount] => Comparison::Below(limit),
        ["greater|more than" limit:amount] => Comparison::Above(limit),
        ["equal to" value:amount] => Comparison::Equal(value),
        ["even"] => Comparison::Even,
        ["odd"] => Comparison::Odd,
        [bound:bound] => bound,
        [value:number] => Comparison::Equal(value),
    }
}

/// How many there must be, before a noun: "three or more", "no more than one", "exactly two".
pub fn bound(i: Input) -> Parsed<Comparison> {
    first_of! { i;
        [limit:number "or more|greater|higher"] => Comparison::AtLeast(limit),
        [limit:number "or less|fewer"] => Comparison::AtMost(limit),
        ["at least" limit:number] => Comparison::AtLeast(limit),
        ["no more than" limit:number] => Comparison::AtMost(limit),
        ["more than" limit:number] => Comparison::Above(limit),
        ["fewer|less than" limit:number] => Comparison::Below(limit),
        ["exactly" value:number] => Comparison::Equal(value),
    }
}

/// How many someone has: a [`bound`], "no", "a", or "three", which means at least so many.
pub fn how_many(i: Input) -> Parsed<Comparison> {
    first_of! { i;
        [bound:bound] => bound,
        ["no"] => Comparison::Equal(Amount::ZERO),
        ["a even number of"] => Comparison::Even,
        ["a odd number of"] => Comparison::Odd,
        ["a|any"] => Comparison::AtLeast(Amount::ONE),
        [least:number] => Comparison::AtLeast(least),
    }
}

/// ", where X is the number of Elves you control"
pub fn where_x(i: Input) -> Parsed<Amount> {
    first_of! { i; [", where x is" value:amount_of_x] => value }
}

fn amount_of_x(i: Input) -> Parsed<Amount> {
    i.within("amount", amount)
}
