//! A diff for people: coloured text, and Markdown that fits a pull-request comment.

use anstyle::{AnsiColor, Style};

use super::{Change, Changed, Diff, Edit, Group, Listed};
use crate::{counted, escape, stored::status_name};

/// The most that GitHub takes in a comment. It counts characters; bytes are never fewer.
pub const MARKDOWN_LIMIT: usize = 65_536;

/// The lines, and the width, at which an ability is cut off.
const ABILITY: (usize, usize) = (16, 240);

struct Section<'a> {
    title: &'static str,
    color: AnsiColor,
    cards: usize,
    entries: Vec<Entry<'a>>,
}

enum Entry<'a> {
    Card { name: &'a str, note: String, ability: &'a str },
    Edit(&'a Group),
}

impl Diff {
    fn sections(&self) -> Vec<Section<'_>> {
        fn listed(cards: &[Listed]) -> Vec<Entry<'_>> {
            cards
                .iter()
                .map(|card| Entry::Card { name: &card.name, note: status_name(card.status).into(), ability: "" })
                .collect()
        }
        fn moved(card: &Changed) -> Entry<'_> {
            let note = format!("{} → {}", status_name(card.old_status), status_name(card.new_status));
            let lost = card.edits.first().filter(|_| card.change == Change::Regression);
            Entry::Card { name: &card.name, note, ability: lost.map_or("", |edit| &edit.ability) }
        }
        let of_cards = |title, color, entries: Vec<_>| Section { title, color, cards: entries.len(), entries };
        let (cards, entries) = (self.with(Change::Meaning).count(), self.edits.iter().map(Entry::Edit).collect());
        let mut sections = vec![
            of_cards("Regressions", AnsiColor::Red, self.with(Change::Regression).map(moved).collect()),
            Section { title: "Changed in meaning", color: AnsiColor::Yellow, cards, entries },
            of_cards("Removed", AnsiColor::Red, listed(&self.removed)),
            of_cards("Newly compiled or parsed", AnsiColor::Green, self.with(Change::Improvement).map(moved).collect()),
            of_cards("Added", AnsiColor::Green, listed(&self.added)),
            of_cards("Reworded, but not understood, so not compared", AnsiColor::Cyan, listed(&self.unverified)),
        ];
        sections.retain(|section| section.cards > 0);
        sections
    }

    fn summary(&self) -> String {
        let count = |change| self.with(change).count();
        if self.is_empty() {
            return format!("No change in meaning among {}.", counted(self.unchanged + self.unverified.len(), "card"));
        }
        format!(
            "{}, {} changed in meaning, {} improved, {} added, {} removed, {} unchanged.",
            counted(count(Change::Regression), "regression"),
            count(Change::Meaning),
            count(Change::Improvement),
            self.added.len(),
            self.removed.len(),
            self.unchanged
        )
    }

    /// Text with terminal colours, and at most `top` entries in each section.
    pub fn text(&self, top: usize) -> String {
        let bold = Style::new().bold();
        let mut text = String::new();
        for section in self.sections() {
            let style = section.color.on_default().bold();
            text += &format!("{style}{}{style:#}: {}\n", section.title, counted(section.cards, "card"));
            for entry in section.entries.iter().take(top) {
                let ability = match entry {
                    Entry::Card { name, note, ability } => {
                        text += &format!("  {} ({note})\n", escape::name(name));
                        *ability
                    }
                    Entry::Edit(group) => {
                        let (cards, edit) = (counted(group.count, "card"), escape::line(&describe(&group.edit), 240));
                        text += &format!("  {bold}{cards}: {edit}{bold:#}\n    {}\n", examples(group));
                        &group.ability
                    }
                };
                for line in ability_lines(ability) {
                    let color =
                        [('-', AnsiColor::Red), ('+', AnsiColor::Green)].into_iter().find(|it| line.starts_with(it.0));
                    let style = color.map_or(Style::new(), |(_, color)| color.on_default());
                    text += &format!("      {style}{line}{style:#}\n");
                }
            }
            text += &section.left_out(top).map_or("\n".to_owned(), |note| format!("  {note}\n\n"));
        }
        text + &self.summary() + "\n"
    }

    /// Markdown within [`MARKDOWN_LIMIT`], with at most `top` entries in each section.
    pub fn markdown(&self, top: usize) -> String {
        /// Enough for a section's heading, and its note of what is left out.
        const FRAME: usize = 250;
        let mut text = format!("## Card changes\n\n{}\n", self.summary());
        let sections = self.sections();
        for (index, section) in sections.iter().enumerate() {
            // Each section may take half of what is left, and the last all of it.
            let later = sections.len() - index - 1;
            let room = MARKDOWN_LIMIT.saturating_sub(text.len() + FRAME * (later + 1));
            let end = text.len() + if later == 0 { room } else { room / 2 };
            text += &format!("\n### {}: {}\n\n", section.title, counted(section.cards, "card"));
            let mut shown = 0;
            for entry in section.entries.iter().take(top).map(Entry::markdown) {
                if text.len() + entry.len() > end {
                    break;
                }
                text += &entry;
                shown += 1;
            }
            text.extend(section.left_out(shown).map(|note| format!("\n{note}\n")));
        }
        text
    }
}

impl Section<'_> {
    fn left_out(&self, shown: usize) -> Option<String> {
        let noun = if matches!(self.entries.get(shown)?, Entry::Edit(_)) { "more edit" } else { "more card" };
        let count = self.entries.len() - shown;
        let verb = if count == 1 { "is" } else { "are" };
        Some(format!("… {} {verb} left out; `--format json` has everything.", counted(count, noun)))
    }
}

impl Entry<'_> {
    fn markdown(&self) -> String {
        let (line, ability) = match self {
            Self::Card { name, note, ability } => {
                (format!("{} ({note})", escape::markdown(&escape::name(name))), *ability)
            }
            Self::Edit(group) => {
                let (edit, examples) = (escape::markdown(&describe(&group.edit)), escape::markdown(&examples(group)));
                (format!("**{}**: {edit}. On {examples}", counted(group.count, "card")), group.ability.as_str())
            }
        };
        let block = if ability.is_empty() {
            String::new()
        } else {
            escape::code_block("diff", &ability_lines(ability).join("\n"))
        };
        block.lines().fold(format!("- {line}\n"), |text, line| text + "  " + line + "\n")
    }
}

fn describe(Edit { stage, within, old, new }: &Edit) -> String {
    let place = if *stage == "rules" { format!("in {within} (rules)") } else { format!("in {within}") };
    match (old.is_empty(), new.is_empty()) {
        (true, _) => format!("{place}, added {new}"),
        (_, true) => format!("{place}, removed {old}"),
        _ => format!("{place}, {old} → {new}"),
    }
}

fn examples(group: &Group) -> String {
    let names = group.examples.iter().map(|name| escape::name(name)).collect::<Vec<_>>().join("; ");
    if group.count > group.examples.len() { format!("{names}; …") } else { names }
}

/// The lines of an ability, from just above its first change.
fn ability_lines(ability: &str) -> Vec<String> {
    let (height, width) = ABILITY;
    let count = ability.lines().count();
    let first = ability.lines().position(|line| !line.starts_with(' ')).unwrap_or_default();
    let start = first.saturating_sub(2).min(count.saturating_sub(height));
    let lines = ability.lines().skip(start).take(height).map(|line| escape::line(line, width));
    let gap = |is_cut: bool| is_cut.then(|| "  …".to_owned());
    gap(start > 0).into_iter().chain(lines).chain(gap(start + height < count)).collect()
}
