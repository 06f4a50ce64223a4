//! "Repeat this process". The process is all that the paragraph has said so far.

use super::{amount::number, prelude::*};
use crate::lexer::Token;

/// "may repeat this process any number of times"
pub fn may_repeat(i: Input) -> Parsed<()> {
    first_of! { i;
        ["may repeat this process any number of times" &"."] => (),
        ["may repeat this process as many times as you|they choose" &"."] => (),
    }
}

/// "Repeat this process two more times". The process starts at `first`.
pub fn repetition<'a>(i: Input<'a>, effects: &mut Vec<Effect>, first: usize) -> Parsed<'a, ()> {
    let (i, times) = first_of! { i;
        ["then"? "repeat this process once" &"."] => 2.into(),
        ["then"? "repeat this process" more:number "more times" &"."] => more.plus(Amount::ONE),
    }?;
    // Binding would make one event of a single instruction that is repeated.
    if effects.len() < first + 2 {
        return no_match();
    }
    let process = effects.split_off(first);
    effects.push(Effect::Repeat { times, effects: process });
    Ok((i, ()))
}

/// Makes a loop of the process, if the sentence that was just read may call for it again. Binding refuses any other such call.
pub fn close(sentence: &[Token], effects: &mut Vec<Effect>, first: usize) {
    // In "unless you pay {3} and repeat this process", repeating goes with paying.
    if effects.last().is_some_and(may_end_in_again) && !sentence.iter().any(|token| token.is("unless")) {
        let process = effects.split_off(first.min(effects.len()));
        effects.push(Effect::Loop(process));
    }
}

fn may_end_in_again(effect: &Effect) -> bool {
    match effect {
        Effect::If { then: branch, .. } | Effect::May { effects: branch, .. } => {
            branch.last().is_some_and(|last| *last == Effect::Again || may_end_in_again(last))
        }
        _ => false,
    }
}
