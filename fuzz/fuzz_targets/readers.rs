//! No file makes a reader panic, and every card that is read has a face. The format is told from the content.
#![no_main]

use cardc_corpus::Reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut reader = Reader::default();
    if reader.stream("-", bytes).is_ok() {
        assert!(reader.finish().cards().all(|card| !card.faces.is_empty()));
    }
});
