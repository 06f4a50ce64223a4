//! Words in square brackets, which count only if the spell's cleave cost wasn't paid (702.148a).

use super::{prelude::*, sentence::sentence};

fn cleaved() -> Condition {
    Condition::Is(Noun::This, Filter(vec![Trait::CastWith("cleave".into())]))
}

/// What `inner` reads, between brackets. On a card without cleave, brackets mean nothing.
pub fn bracketed<'a, T>(i: Input<'a>, inner: impl Fn(Input<'a>) -> Parsed<'a, T>) -> Parsed<'a, T> {
    let has_cleave = || i.context.text.lines().any(|line| line.trim_start().to_ascii_lowercase().starts_with("cleave"));
    let inner = |i: Input<'a>| i.nested(&inner);
    first_of! { i; ["[" {has_cleave()} read:inner "]"] => read }
}

/// A test that anything passes once its words are gone.
pub fn unless_cleaved(filter: Filter) -> Trait {
    Trait::Or(vec![filter, Filter(vec![Trait::Such(Box::new(cleaved()))])])
}

/// "[You lose the game.]"
pub fn cleavable_sentence(i: Input) -> Parsed<Vec<Effect>> {
    fn whole(i: Input) -> Parsed<Vec<Effect>> {
        first_of! { i; [effects:sentence "."] => effects }
    }
    first_of! { i; [then:bracketed(whole)] => vec![Effect::If { condition: cleaved().negated(), then, otherwise: Vec::new() }] }
}
