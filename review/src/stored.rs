//! A card's output as plain text: what `compile --out` writes, and all that a diff knows of a card.

use std::fmt;

use cardc_ir::{CardIr, diagnostic::Status, printed::Card, rules::CardRules, text::to_text};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stored {
    pub name: String,
    pub status: Status,
    /// The text forms, every line ending with a line feed.
    pub ir: String,
    pub rules: String,
    /// For an unparsed card, whose IR doesn't hold all that it says: a hash of its text.
    pub unread: String,
}

const STATUSES: [(Status, &str); 3] =
    [(Status::Compiled, "compiled"), (Status::Parsed, "parsed"), (Status::Unparsed, "unparsed")];

pub fn status_name(status: Status) -> &'static str {
    STATUSES.iter().find(|(it, _)| *it == status).map_or("unparsed", |(_, name)| name)
}

pub fn status_named(name: &str) -> Option<Status> {
    STATUSES.iter().find(|(_, it)| *it == name).map(|&(status, _)| status)
}

/// Eight hexadecimal digits that are the same on every platform and in every release (FNV-1a).
pub fn short_hash(text: &str) -> String {
    let hash = text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
}

impl Stored {
    pub fn new(card: &Card, status: Status, ir: &CardIr, rules: Option<&CardRules>) -> Self {
        let words = || card.faces.iter().flat_map(|face| face.oracle_text.split_whitespace()).collect::<Vec<_>>();
        Self {
            name: card.name.clone(),
            status,
            ir: to_text(ir),
            rules: rules.map(to_text).unwrap_or_default(),
            unread: if status == Status::Unparsed { short_hash(&words().join(" ")) } else { String::new() },
        }
    }

    /// Reads what [`Display`](fmt::Display) wrote, for any number of cards. An error is a line number.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, usize> {
        let mut cards: Vec<Self> = Vec::new();
        let mut section = "";
        for (line, number) in text.lines().zip(1_usize..).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
        {
            if !line.starts_with(' ') {
                let (status, name) = line.split_once(' ').ok_or(number)?;
                let (status, name) = status_named(status).zip(serde_json::from_str(name).ok()).ok_or(number)?;
                cards.push(Self { name, status, ir: String::new(), rules: String::new(), unread: String::new() });
                continue;
            }
            let card = cards.last_mut().ok_or(number)?;
            match (line.strip_prefix("    "), section) {
                (Some(line), "ir") => card.ir.extend([line, "\n"]),
                (Some(line), "rules") => card.rules.extend([line, "\n"]),
                // A later release may add sections.
                (Some(_), _) => {}
                (None, _) => section = line.trim(),
            }
            if let Some(hash) = line.strip_prefix("  unread ") {
                hash.clone_into(&mut card.unread);
            }
        }
        Ok(cards)
    }
}

impl fmt::Display for Stored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", status_name(self.status), serde_json::Value::from(self.name.as_str()))?;
        if !self.unread.is_empty() {
            writeln!(f, "  unread {}", self.unread)?;
        }
        for (section, text) in [("ir", &self.ir), ("rules", &self.rules)].into_iter().filter(|(_, it)| !it.is_empty()) {
            writeln!(f, "  {section}")?;
            text.lines().try_for_each(|line| writeln!(f, "    {line}"))?;
        }
        Ok(())
    }
}
