//! A diagnostic, shown under the card's own words.

use cardc_ir::{
    diagnostic::{Diagnostic, Severity},
    printed::Card,
};
use miette::{LabeledSpan, MietteDiagnostic, NamedSource, Report};

/// Control characters become question marks, byte for byte, so that a card can't steer a terminal and spans still fit.
fn printable(text: &str) -> String {
    let safe = |letter: char| match letter {
        '\n' => "\n".to_owned(),
        '\r' | '\t' => " ".to_owned(),
        _ if letter.is_control() => "?".repeat(letter.len_utf8()),
        _ => letter.to_string(),
    };
    text.chars().map(safe).collect()
}

pub fn render(card: &Card, diagnostic: &Diagnostic) -> Report {
    let severity =
        if diagnostic.severity == Severity::Error { miette::Severity::Error } else { miette::Severity::Warning };
    let source = diagnostic.span.source(card);
    let mut report = MietteDiagnostic::new(printable(&diagnostic.message)).with_severity(severity);
    report.help = diagnostic.help.as_deref().map(printable);
    if !source.is_empty() && source.len() <= crate::MAX_TEXT_BYTES {
        report = report.with_label(LabeledSpan::underline(diagnostic.span.bytes.clone()));
    }
    let name = card.faces.get(diagnostic.span.face).map_or(&card.name, |face| &face.name);
    Report::new(report).with_source_code(NamedSource::new(printable(name), printable(source)))
}
