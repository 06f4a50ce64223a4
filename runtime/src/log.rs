//! What a game tells the person who is debugging a card. Nothing is written, or formatted, unless it is asked for.

use std::fmt;

use cardc_ir::rules::{Provenance, Shared};

use crate::Game;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Recording {
    #[default]
    Off,
    Notices,
    /// Notices too.
    Trace,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LogEntry {
    /// A real event was stopped.
    Notice { event: String, rule: Provenance },
    /// A line of the trace, with the ability that it is about.
    Trace { line: String, rule: Option<Provenance> },
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Log {
    recording: Recording,
    entries: Vec<LogEntry>,
    used: Option<Vec<Provenance>>,
}

impl Game {
    pub fn set_recording(&mut self, recording: Recording) {
        self.log.recording = recording;
    }

    pub fn take_log(&mut self) -> Vec<LogEntry> {
        std::mem::take(&mut self.log.entries)
    }

    /// Whether to keep the abilities that resolve or apply, for [`Game::take_used`].
    pub fn set_coverage(&mut self, is_on: bool) {
        self.log.used = is_on.then(Vec::new);
    }

    pub fn take_used(&mut self) -> Vec<Provenance> {
        self.log.used.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub(crate) fn is_tracing(&self) -> bool {
        self.log.recording == Recording::Trace
    }

    pub(crate) fn is_covering(&self) -> bool {
        self.log.used.is_some()
    }

    pub(crate) fn trace(&mut self, rule: Option<&Provenance>, line: impl FnOnce(&Self) -> String) {
        if self.is_tracing() {
            let line = line(self);
            self.log.entries.push(LogEntry::Trace { line, rule: rule.cloned() });
        }
    }

    pub(crate) fn notice(&mut self, rule: Provenance, event: impl FnOnce(&Self) -> String) {
        if self.log.recording >= Recording::Notices {
            let event = event(self);
            self.log.entries.push(LogEntry::Notice { event, rule });
        }
    }

    /// Counts the abilities of an object that have such a rule as having applied.
    pub(crate) fn note_uses(&mut self, id: crate::ObjectId, is_such: impl Fn(&cardc_ir::rules::Rule) -> bool) {
        if self.is_covering() {
            let text = self[id].now.text.clone();
            text.abilities
                .iter()
                .filter(|held| held.ability.rules.iter().any(&is_such))
                .for_each(|held| self.note_use(&held.ability));
        }
    }

    pub(crate) fn note_use(&mut self, ability: &Shared) {
        let provenance = &ability.provenance;
        if let Some(used) = &mut self.log.used
            && !used.iter().any(|known| known.card == provenance.card && known.text == provenance.text)
        {
            used.push(provenance.clone());
        }
    }
}

impl fmt::Display for LogEntry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Notice { event, rule } => write!(formatter, "stopped: {event} ({}: \"{}\")", rule.card, rule.text),
            Self::Trace { line, rule: Some(rule) } => write!(formatter, "{line} ({}: \"{}\")", rule.card, rule.text),
            Self::Trace { line, rule: None } => line.fmt(formatter),
        }
    }
}
