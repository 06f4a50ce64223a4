//! Costs.

use super::{
    amount::{amount, for_each, measured, number, rounding, signed},
    counter::energy,
    deed::{deeds, permanent_deeds},
    mana::{mana_symbols, unbraced_mana},
    noun::{possessive, simple_noun},
    prelude::*,
};

/// What stands before the colon: "{1}{G}, {T}, Sacrifice a creature", "+1".
pub fn activation_cost(i: Input) -> Parsed<Cost> {
    i.within("cost", |i| {
        first_of! { i;
            ["["? change:signed "]"?] => Cost::of(CostPart::Loyalty(change)),
            ["["? "0" "]"?] => Cost::of(CostPart::Loyalty(Amount::ZERO)),
            // "2:" on a planeswalker lacks its sign, and is no cost in mana.
        [{!(matches!(i.kind(), Kind::Digits(_)) && i.context.frame.loyalty.is_some())} cost:listed_cost] => cost,
        }
    })
}

/// "{2}, Discard a card"
pub fn listed_cost(i: Input) -> Parsed<Cost> {
    first_of! { i; [parts:(nom::multi::separated_list1(words!(","), cost_item))] => Cost(parts.joined()) }
}

fn cost_item(i: Input) -> Parsed<Vec<CostPart>> {
    first_of! { i;
        ["{t}|t"] => vec![CostPart::Tap],
        ["{q}"] => vec![CostPart::Untap],
        [cost:mana_cost] => cost.0,
        [cost:worded_cost] => cost.0,
    }
}

/// "{2}{G}", "{G} or {W}", or a definition's hole.
pub fn mana_cost(i: Input) -> Parsed<Cost> {
    first_of! { i;
        [choices:series(&[Conjunction::Or], mana_symbols)] => either(choices.into_iter().map(|mana| Cost::of(CostPart::Mana(mana))).collect()),
        [mana:unbraced_mana !"life|{e}|or|/"] => Cost::of(CostPart::Mana(mana)),
        [{i.context.definition.is_some()} "[cost]"] => Cost::of(CostPart::Unbound(Box::new(Reference::Hole))),
    }
}

fn either(mut choices: Vec<Cost>) -> Cost {
    if choices.len() == 1 { choices.swap_remove(0) } else { Cost::of(CostPart::Either(choices)) }
}

/// "sacrifice a creature or pay {3}", "pay 1 life and exile a blue card from your hand", in any form of the verbs.
pub fn worded_cost(i: Input) -> Parsed<Cost> {
    fn step(i: Input) -> Parsed<Vec<CostPart>> {
        first_of! { i;
            ["@pay" cost:payment] => cost.0,
            ["waterbend" mana:mana_symbols] => vec![CostPart::Waterbend(mana)],
            ["@have" source:simple_noun {source == Noun::This} events:permanent_deeds(&source)] => events.into_iter().map(|event| CostPart::Do(Box::new(event))).collect(),
            [events:deeds] => events.into_iter().map(|event| CostPart::Do(Box::new(event))).collect(),
        }
    }
    fn steps(i: Input) -> Parsed<Cost> {
        first_of! { i; [steps:and_series(step)] => Cost(steps.joined()) }
    }
    first_of! { i; [choices:series(&[Conjunction::Or], steps)] => either(choices) }
}

/// What follows "pay": "{2} and 3 life", "{1} for each card in your hand", "its mana cost".
pub fn payment(i: Input) -> Parsed<Cost> {
    fn part(i: Input) -> Parsed<Cost> {
        let life = |amount| Cost::from(Event::new(Verb::PayLife).amount(amount));
        first_of! { i;
            ["a additional"? cost:mana_cost times:for_each?] => scaled(cost, times),
            [amount:energy] => Event::new(Verb::RemoveCounters(Some("energy".into()))).what(Noun::You).amount(amount).into(),
            ["mana equal to" times:amount] => scaled(Cost::of(CostPart::Mana(vec![ManaSymbol::Generic(1)])), Some(times)),
            ["any amount of life"] => life(Amount::Any),
            ["half your life" half:rounding] => life(half(Box::new(Amount::Of(Stat::Life, Noun::You)))),
            [amount:measured(words!("life"))] => life(amount),
            [owner:possessive(Possession::Other) "mana cost"] => Cost::of(CostPart::ManaCostOf(owner)),
        }
    }
    first_of! { i;
        [first:part "plus" second:part] => Cost([first.0, second.0].joined()),
        [first:part "or" second:part] => either(vec![first, second]),
        [parts:and_series(part)] => Cost(parts.into_iter().flat_map(|part| part.0).collect()),
    }
}

/// "may pay any amount of mana". To decline is to pay none, so the "may" is a part of it.
pub fn open_payment(i: Input) -> Parsed<Event> {
    first_of! { i; ["may pay any amount of" payment:any_amount_of] => Event::new(payment) }
}

/// "mana", "{E}"
pub fn any_amount_of(i: Input) -> Parsed<Verb> {
    let pay = |unit| Verb::Pay(scaled(unit, Some(Amount::Any)));
    first_of! { i;
        ["mana"] => pay(Cost::of(CostPart::Mana(vec![ManaSymbol::Generic(1)]))),
        ["{e}"] => pay(Event::new(Verb::RemoveCounters(Some("energy".into()))).what(Noun::You).amount(1).into()),
    }
}

pub fn scaled(cost: Cost, times: Option<Amount>) -> Cost {
    match times {
        Some(times) => Cost::of(CostPart::Times(times, cost)),
        None => cost,
    }
}

/// What follows "costs": "{1} less to cast for each Elf you control".
pub fn adjustment(i: Input) -> Parsed<Adjustment> {
    fn direction(i: Input) -> Parsed<fn(Cost) -> Adjustment> {
        first_of! { i; ["less"] => Adjustment::Less as fn(_) -> _, ["more"] => Adjustment::More as fn(_) -> _ }
    }
    first_of! { i;
        [cost:mana_cost adjust:direction "to cast|activate" times:for_each?] => adjust(scaled(cost, times)),
        ["a additional" life:number "life to cast|activate"] => Adjustment::More(Event::new(Verb::PayLife).amount(life).into()),
    }
}
