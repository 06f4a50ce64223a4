//! A report as text and as Markdown.

use std::{collections::BTreeMap, fmt};

use anstyle::{AnsiColor, Style};

use super::{Blocker, Coverage, Report};
use crate::{counted, escape};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const FAILING: Style = AnsiColor::Red.on_default().underline();

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cards, compiled, parsed, unparsed, unreadable, percent } = *self;
        write!(
            f,
            "{}: {compiled} compiled ({percent:.1}%), {parsed} parsed, {unparsed} unparsed",
            counted(cards, "card")
        )?;
        if unreadable > 0 { write!(f, ", {unreadable} unreadable") } else { Ok(()) }
    }
}

/// The groups with the most cards first.
pub(super) fn largest<'a>(groups: &'a BTreeMap<&str, Coverage>) -> Vec<(&'a str, &'a Coverage)> {
    let mut groups: Vec<_> = groups.iter().map(|(name, coverage)| (*name, coverage)).collect();
    groups.sort_by_key(|(_, coverage)| std::cmp::Reverse(coverage.cards));
    groups
}

pub(super) fn left_out(count: usize, top: usize, noun: &str) -> Option<String> {
    let more = counted(count.saturating_sub(top), &format!("more {noun}"));
    (count > top).then(|| format!("… and {more}; `--top N` shows more, and `--format json` all."))
}

impl Blocker {
    /// A hint that is worth a line of its own in a ranking.
    pub(super) fn suggestion(&self) -> Option<&str> {
        self.help.as_deref().filter(|help| help.to_lowercase().starts_with("did you mean"))
    }
}

impl Report<'_> {
    pub(super) fn groups(&self) -> impl Iterator<Item = (&'static str, Vec<(&str, &Coverage)>)> {
        [("format", largest(&self.by_format)), ("set", largest(&self.by_set))]
            .into_iter()
            .filter(|(_, it)| !it.is_empty())
    }

    pub(super) fn rankings(&self) -> impl Iterator<Item = (&'static str, &'static str, &[Blocker])> {
        let rankings =
            [("What blocks the rest", "cause", &self.causes), ("Unknown keywords", "keyword", &self.unknown_keywords)];
        rankings.into_iter().filter(|(_, _, it)| !it.is_empty()).map(|(title, noun, it)| (title, noun, it.as_slice()))
    }

    /// Text with terminal colours, and at most `top` rows in each table.
    pub fn text(&self, top: usize) -> String {
        let mut text = format!("{BOLD}{}{BOLD:#}\n", self.coverage);
        for (noun, groups) in self.groups() {
            text += &format!("\n{BOLD}By {noun}{BOLD:#}\n");
            let cell = |(name, it): &(&str, &Coverage)| {
                format!("  {:<10} {:>5.1}% of {:<6}", escape::line(name, 20), it.percent, it.cards)
            };
            for row in groups[..top.min(groups.len())].chunks(4) {
                text.extend([row.iter().map(cell).collect::<String>().trim_end(), "\n"]);
            }
            text.extend(left_out(groups.len(), top, noun).map(|note| format!("  {note}\n")));
        }
        for (title, noun, blockers) in self.rankings() {
            text += &format!("\n{BOLD}{title}{BOLD:#}\n  alone touches  {noun}\n");
            text.extend(blockers.iter().take(top).map(blocker_text));
            text.extend(left_out(blockers.len(), top, noun).map(|note| format!("  {note}\n")));
        }
        text
    }

    pub fn markdown(&self, top: usize) -> String {
        let mut text = format!("## Card coverage\n\n{}\n", self.coverage);
        for (title, noun, blockers) in self.rankings() {
            text += &format!(
                "\n### {title}\n\n| alone blocks | touches | in | {noun} | example |\n| ---: | ---: | --- | --- | --- |\n"
            );
            text.extend(blockers.iter().take(top).map(blocker_row));
            text.extend(left_out(blockers.len(), top, noun).map(|note| format!("\n{note}\n")));
        }
        let drafts = self.unknown_keywords.iter().take(top).filter_map(|blocker| blocker.draft.as_ref());
        let drafts: String = drafts.map(|draft| format!("# {}\n{}\n", draft.verdict(), draft.definition)).collect();
        if !drafts.is_empty() {
            text +=
                &format!("\nDraft definitions, for a `--keywords` file:\n\n{}", escape::code_block("yaml", &drafts));
        }
        for (noun, groups) in self.groups() {
            text += &format!(
                "\n### By {noun}\n\n| {noun} | cards | compiled | parsed | unparsed |\n| --- | ---: | ---: | ---: | ---: |\n"
            );
            for (name, Coverage { cards, compiled, parsed, unparsed, percent, .. }) in groups.iter().take(top) {
                text += &format!(
                    "| {} | {cards} | {compiled} ({percent:.1}%) | {parsed} | {unparsed} |\n",
                    escape::markdown(name)
                );
            }
            text.extend(left_out(groups.len(), top, noun).map(|note| format!("\n{note}\n")));
        }
        text
    }
}

fn blocker_text(blocker: &Blocker) -> String {
    let Blocker { alone_blocks, touches, construction, .. } = blocker;
    let mut lines = vec![format!(
        "  {alone_blocks:>5} {touches:>7}  {construction}: {BOLD}{}{BOLD:#}",
        escape::line(&blocker.phrase, 200)
    )];
    for example in blocker.examples.iter().take(2) {
        let [before, text, after] = example.shortened();
        lines.push(format!("{DIM}{}:{DIM:#} {before}{FAILING}‹{text}›{FAILING:#}{after}", escape::name(&example.name)));
    }
    lines.extend(blocker.suggestion().map(|help| escape::line(help, 200)));
    lines.extend(blocker.reminder.iter().map(|reminder| format!("reminder: {}", escape::line(reminder, 400))));
    lines.extend(
        blocker
            .draft
            .iter()
            .flat_map(|draft| [format!("{}:", draft.verdict()), escape::terminal(&draft.definition).into()]),
    );
    lines.join("\n                   ") + "\n"
}

fn blocker_row(blocker: &Blocker) -> String {
    let notes = blocker.suggestion().into_iter().chain(blocker.reminder.as_deref());
    let phrase =
        notes.fold(escape::markdown(&blocker.phrase), |text, note| format!("{text} ({})", escape::markdown(note)));
    let example = blocker.examples.first().map_or(String::new(), |example| {
        let [before, text, after] = example.shortened().map(|part| escape::markdown(&part));
        format!("{}: {before}‹{text}›{after}", escape::markdown(&escape::name(&example.name)))
    });
    format!("| {} | {} | {} | {phrase} | {example} |\n", blocker.alone_blocks, blocker.touches, blocker.construction)
}
