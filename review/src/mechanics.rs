//! Finds a set's own keyword actions and tokens. The parser sees only an unknown word in each sentence that has one;
//! reminder text anywhere in the set shows that it is a mechanic, which a report then lists once.

use std::collections::HashMap;

use cardc_ir::{
    diagnostic::{Cause, Code, Diagnostic},
    printed::Card,
};

use crate::report::Outcome;

/// Turns the errors on such words into unknown keywords, in the construction `action` or `token`.
pub fn recognize(outcomes: &mut [Outcome]) {
    let mut mechanics = HashMap::new();
    for Outcome { card, diagnostics, .. } in outcomes.iter_mut() {
        for error in diagnostics.iter_mut().filter(|it| it.code == Code::UnknownWord) {
            if let Some((cause, reminder)) = explained(card, error) {
                mechanics.entry(error.span.text(card).to_lowercase()).or_insert(cause);
                error.reminder = Some(reminder);
            }
        }
    }
    for Outcome { card, diagnostics, .. } in outcomes {
        for error in diagnostics.iter_mut().filter(|it| it.code == Code::UnknownWord) {
            let word = error.span.text(card).to_lowercase();
            let forms = [Some(word.as_str()), word.strip_suffix('s'), word.strip_suffix("es")];
            if let Some(cause) = forms.into_iter().find_map(|form| mechanics.get(form?)) {
                (error.code, error.cause, error.help) = (Code::UnknownKeyword, Some(cause.clone()), None);
                error.message = format!("the {} `{}` has no definition", cause.construction, cause.phrase);
            }
        }
    }
}

/// The mechanic that an unknown word is, and its reminder text, if its line shows both.
fn explained(card: &Card, error: &Diagnostic) -> Option<(Cause, String)> {
    let (source, word) = (error.span.source(card), error.span.text(card));
    let before = source.get(..error.span.bytes.start)?.rsplit('\n').next()?.trim_end();
    let after = source.get(error.span.bytes.end..)?.split('\n').next()?;
    let reminder = after.split_once('(')?.1.split(')').next()?;
    if after.starts_with(" token") && word.starts_with(char::is_uppercase) && reminder.contains(['"', '“']) {
        return Some((Cause { construction: "token", phrase: word.to_owned() }, reminder.to_owned()));
    }
    // An action is a whole instruction: the word, perhaps a number, and the end of the sentence.
    let argument = after.split(['.', '(']).next()?.trim();
    let is_number = argument == "X" || argument.parse::<u32>().is_ok();
    let starts = before.is_empty() || before.ends_with(['.', ',', ':', '—', '•']) || before.ends_with("then");
    let word = word.to_lowercase();
    let phrase = if is_number { format!("{word} [N]") } else { word.clone() };
    let explanation = reminder.find(&format!("To {word}")).map_or(reminder, |start| &reminder[start..]);
    (starts && (is_number || argument.is_empty()))
        .then(|| (Cause { construction: "action", phrase }, explanation.to_owned()))
}
