//! Tokens lie in the text, on the boundaries of characters.
#![no_main]

use std::sync::LazyLock;

use cardc_parser::Language;

static LANGUAGE: LazyLock<Language> = LazyLock::new(|| Language::new(&[]).expect("the prelude loads"));

libfuzzer_sys::fuzz_target!(|text: &str| {
    let spans = LANGUAGE.token_spans(text);
    assert!(spans.iter().all(|span| text.get(span.clone()).is_some()));
});
