//! What mana does when it is spent (106.6).

use super::{instruction::verb_phrase, mana::spending_restriction, noun::object, prelude::*, sentence::sentence};

/// The sentence after an instruction to add mana, which is the last of the effects.
pub fn mana_rider<'a>(i: Input<'a>, effects: &mut [Effect]) -> Parsed<'a, Effect> {
    let rider = |cast, at_once, effects: Vec<Effect>| Effect::WhenSpent {
        when: vec![Trigger::Event(Box::new(cast))],
        at_once,
        body: Box::new(effects.into()),
    };
    first_of! { i;
        ["when" cast:spending "," effects:sentence] => rider(cast, false, effects),
        ["if" cast:spending "," effects:effect_on_spell] => rider(cast, true, effects),
        [restriction:spending_restriction ", and" on_spell:effect_on_spell {let Some(Effect::Do(addition)) = effects.last_mut()}] => {
            **addition = addition.clone().how(restriction);
            rider(Event::new(Verb::Cast).what(Noun::one([Trait::Spell])), true, on_spell)
        },
    }
}

/// "that mana is spent on a creature spell"
fn spending(i: Input) -> Parsed<Event> {
    first_of! { i;
        ["that|this mana is spent on" spell:object] => Event::new(Verb::Cast).what(spell),
        ["that|this mana is spent to cast" spell:object] => Event::new(Verb::Cast).what(spell),
        ["you spend this mana to cast" spell:object] => Event::new(Verb::Cast).by(Noun::You).what(spell),
    }
}

/// "it gains haste", "that creature enters with an additional +1/+1 counter on it"
fn effect_on_spell(i: Input) -> Parsed<Vec<Effect>> {
    let start = i;
    let the_spell = |rest| start.noun(rest, Deferred::That { kind: Filter(vec![Trait::Spell]), plural: false });
    let (i, spell) = first_of! { i; ["it"] => the_spell(i), ["that spell|creature"] => the_spell(i) }?;
    first_of! { i;
        [effects:verb_phrase(&spell) {effects.iter().all(|effect| matches!(effect, Effect::Apply { .. }))}] => effects,
    }
}
