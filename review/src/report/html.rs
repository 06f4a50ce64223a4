//! A report as one self-contained page. Coverage and causes are written here; `page.js` lists the cards from data,
//! a page at a time, so that a whole pool opens at once.

use cardc_ir::diagnostic::{Field, Severity};
use serde::Serialize;

use super::{Blocker, Coverage, Outcome, Report};
use crate::{
    escape::{html, name},
    stored::status_name,
};

/// The causes that the page ranks. The others can be searched for among the cards.
const RANKED: usize = 200;

/// What `page.js` knows of a card.
#[derive(Serialize)]
struct Listing<'a> {
    name: String,
    status: &'static str,
    sets: Vec<&'a str>,
    /// Pieces of the card as printed. Every second one is failing words.
    text: Vec<String>,
    errors: Vec<String>,
    causes: Vec<String>,
    ir: &'a str,
}

impl Report<'_> {
    pub fn html(&self) -> String {
        let mut sections = String::new();
        for (noun, groups) in self.groups() {
            let rows: String = groups.iter().map(|(name, coverage)| chart_row(name, coverage)).collect();
            sections += &format!(
                "<section><h2 id=\"by-{noun}\">Coverage by {noun}</h2>\
                 <ul class=\"chart\" tabindex=\"0\" aria-labelledby=\"by-{noun}\">{rows}</ul></section>\n"
            );
        }
        for (title, noun, blockers) in self.rankings() {
            let rows: String = blockers.iter().take(RANKED).map(blocker_row).collect();
            let note = if blockers.len() > RANKED {
                format!("<p>The first {RANKED} of {}.</p>", blockers.len())
            } else {
                String::new()
            };
            sections += &format!(
                "<section><h2>{title}</h2><div class=\"ranking\"><table><thead><tr><th>Alone blocks<th>Touches<th>{noun}</thead>\
                 <tbody>{rows}</tbody></table></div>{note}</section>\n"
            );
        }
        let cards: Vec<_> = self.listed.iter().map(|outcome| Listing::new(outcome)).collect();
        // With no `<` in it, nothing in the data can end its element.
        let cards = serde_json::to_string(&cards).unwrap_or_default().replace('<', "\\u003c");
        format!(
            include_str!("page.html"),
            style = include_str!("page.css"),
            script = include_str!("page.js"),
            summary = self.coverage,
            bar = bar(&self.coverage),
            sections = sections,
            cards = cards,
        )
    }
}

fn bar(Coverage { compiled, parsed, unparsed, unreadable, .. }: &Coverage) -> String {
    let parts = [("compiled", *compiled), ("parsed", *parsed), ("unparsed", unparsed + unreadable)];
    let label = parts.map(|(status, count)| format!("{count} {status}")).join(", ");
    let parts =
        parts.map(|(status, count)| format!("<span class=\"{status}\" style=\"flex:{count}\"></span>")).concat();
    format!("<span class=\"bar\" role=\"img\" aria-label=\"{label}\" title=\"{label}\">{parts}</span>")
}

fn chart_row(name: &str, coverage: &Coverage) -> String {
    format!(
        "<li><span>{}</span>{}<span>{:.0}% of {}</span></li>",
        html(name),
        bar(coverage),
        coverage.percent.floor(),
        coverage.cards
    )
}

fn blocker_row(blocker: &Blocker) -> String {
    let cause = format!("{}: {}", blocker.construction, blocker.phrase);
    let mut cell = format!("<button class=\"cause\">{}</button>", html(&cause));
    for example in blocker.examples.iter().take(1) {
        let [before, text, after] = example.shortened().map(|part| html(&part).into_owned());
        cell += &format!("<p>{}: {before}<mark>{text}</mark>{after}</p>", html(&name(&example.name)));
    }
    for note in blocker.suggestion().into_iter().chain(blocker.reminder.as_deref()) {
        cell += &format!("<p><em>{}</em></p>", html(note));
    }
    if let Some(draft) = &blocker.draft {
        cell += &format!("<p>{}:</p><pre>{}</pre>", html(&draft.verdict()), html(&draft.definition));
    }
    format!("<tr><td>{}<td>{}<td>{cell}</tr>", blocker.alone_blocks, blocker.touches)
}

impl<'a> Listing<'a> {
    fn new(outcome: &'a Outcome) -> Self {
        let errors = outcome.diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error);
        Self {
            name: name(&outcome.card.name),
            status: status_name(outcome.status()),
            sets: super::sets(&outcome.card).collect(),
            text: pieces(outcome),
            errors: errors
                .map(|it| it.help.iter().fold(it.message.clone(), |message, help| format!("{message} ({help})")))
                .collect(),
            causes: outcome.causes().keys().map(|cause| format!("{}: {}", cause.construction, cause.phrase)).collect(),
            ir: &outcome.ir,
        }
    }
}

fn pieces(Outcome { card, diagnostics, .. }: &Outcome) -> Vec<String> {
    let (mut pieces, mut plain) = (Vec::new(), String::new());
    for (index, face) in card.faces.iter().enumerate() {
        let fields = [
            (Field::ManaCost, Some(&face.mana_cost), " "),
            (Field::TypeLine, Some(&face.type_line), " "),
            (Field::Power, face.power.as_ref(), "/"),
            (Field::Toughness, face.toughness.as_ref(), " "),
            (Field::Loyalty, face.loyalty.as_ref(), " "),
            (Field::Defense, face.defense.as_ref(), " "),
            (Field::OracleText, Some(&face.oracle_text), "\n"),
        ];
        for (field, text, separator) in fields {
            plain.extend((field == Field::OracleText).then_some('\n'));
            let Some(text) = text.filter(|text| !text.is_empty()) else { continue };
            let here = diagnostics
                .iter()
                .filter(|it| it.severity == Severity::Error && (it.span.face, it.span.field) == (index, field));
            let mut spans: Vec<_> = here.map(|error| (error.span.bytes.start, error.span.bytes.end)).collect();
            spans.sort_unstable();
            let mut done = 0;
            for (start, end) in spans {
                if let (Some(before), Some(failing)) = (text.get(done..start), text.get(start..end)) {
                    pieces.extend([std::mem::take(&mut plain) + before, failing.to_owned()]);
                    done = end;
                }
            }
            plain.extend([&text[done..], separator]);
        }
    }
    pieces.push(plain.trim_end().to_owned());
    pieces
}
