//! Modes (rule 700.2).

use super::{
    amount::small_integer,
    condition::condition,
    label::flavor_label,
    mana::mana_symbols,
    prelude::*,
    sentence::{effects, full_stop},
};

/// "choose one —", and its bulleted lines. The last full stop is left.
pub fn modes(i: Input) -> Parsed<Modes<Body>> {
    let (i, (choose, reuse, instead)) = first_of! { i;
        ["choose" choose:mode_count reuse:reuse "-"] => (choose, reuse, None),
        ["choose" choose:mode_count ". you may choose the same mode more than once .?"] => (choose, ModeReuse::Repeatable, None),
        // Older cards say "you may choose both" with no "instead".
        ["choose" choose:mode_count ". if" condition:condition "as you cast this spell"? "," {let is_both = i.sees(phrase!("you may choose both"))} instead:other_count(choose) said:"instead"? {said || is_both} ".?"] => {
            (choose, ModeReuse::Distinct, Some(ConditionalCount { condition, choose: instead }))
        },
    }?;
    let (i, modes) = lines(
        i,
        |i| first_of! { i; ["•" _:flavor_label? effects:effects] => Mode { cost: None, body: effects.into() } },
    )?;
    let fitted =
        |count: ModeCount| ModeCount { max: if count.max == u8::MAX { modes.len() as u8 } else { count.max }, ..count };
    let instead = instead.map(|instead| ConditionalCount { choose: fitted(instead.choose), ..instead });
    Ok((i, Modes { choose: fitted(choose), instead, reuse, modes }))
}

/// The lines of a spree or tiered spell, each with its own cost (702.172, 702.183).
pub fn priced_modes(i: Input, is_spree: bool) -> Parsed<Modes<Body>> {
    let mode = |mana, effects: Vec<Effect>| Mode { cost: Some(Cost::of(CostPart::Mana(mana))), body: effects.into() };
    let (i, modes) = lines(i, |i| {
        first_of! { i;
            [{is_spree} "+" mana:mana_symbols "-" effects:effects] => mode(mana, effects),
            [{!is_spree} "•" _:flavor_label mana:mana_symbols "-" effects:effects] => mode(mana, effects),
        }
    })?;
    let choose = ModeCount { min: 1, max: if is_spree { modes.len() as u8 } else { 1 } };
    Ok((i, Modes { choose, instead: None, reuse: ModeReuse::Distinct, modes }))
}

fn lines<'a>(i: Input<'a>, mode: impl Fn(Input<'a>) -> Parsed<'a, Mode<Body>>) -> Parsed<'a, Vec<Mode<Body>>> {
    let line = |i: Input<'a>| first_of! { i; [_:full_stop "\n" mode:mode] => mode };
    first_of! { i; [modes:(many1(line)) {(2..usize::from(u8::MAX)).contains(&modes.len())}] => modes }
}

fn mode_count(i: Input) -> Parsed<ModeCount> {
    first_of! { i;
        ["one or both"] => ModeCount { min: 1, max: 2 },
        ["one or more"] => ModeCount { min: 1, max: u8::MAX },
        ["any number"] => ModeCount { min: 0, max: u8::MAX },
        ["both"] => ModeCount { min: 2, max: 2 },
        ["up to" max:small_integer] => ModeCount { min: 0, max },
        [count:small_integer] => ModeCount { min: count, max: count },
    }
}

/// "choose both", or "you may choose both", which leaves the usual count open too.
fn other_count(i: Input, usual: ModeCount) -> Parsed<ModeCount> {
    first_of! { i;
        ["you may choose" count:mode_count] => ModeCount { min: usual.min.min(count.min), ..count },
        ["choose" count:mode_count] => count,
    }
}

fn reuse(i: Input) -> Parsed<ModeReuse> {
    first_of! { i;
        ["that hasn't been chosen this turn"] => ModeReuse::OncePerTurn,
        ["that hasn't been chosen"] => ModeReuse::OnceEver,
        ["at random"] => ModeReuse::Random,
        [] => ModeReuse::Distinct,
    }
}
