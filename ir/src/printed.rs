//! Cards as a file gives them: strings that nothing has understood yet.

use serde::{Deserialize, Serialize};

/// One card, with its faces joined and its reprints merged.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    /// The whole name: `Fire // Ice`.
    pub name: String,
    /// Scryfall's word for the frame. Empty means `normal`.
    pub layout: String,
    /// At least one, the front first.
    pub faces: Vec<Face>,
    /// The codes of the sets that print it, in lower case.
    pub sets: Vec<String>,
    /// The formats in which it is legal.
    pub legal_in: Vec<String>,
    #[serde(skip)]
    pub origin: Option<Origin>,
}

/// One face or half of a card.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Face {
    pub name: String,
    /// As typed: `{2}{U}{U}` or `2UU`. Empty is no cost, which is not `{0}`.
    pub mana_cost: String,
    pub type_line: String,
    pub oracle_text: String,
    pub power: Option<String>,
    pub toughness: Option<String>,
    pub loyalty: Option<String>,
    pub defense: Option<String>,
    /// Letters of `WUBRG`: the colours that the mana cost doesn't give (rule 204).
    pub color_indicator: String,
}

/// Where a card stands in its file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Origin {
    pub file: std::sync::Arc<str>,
    /// From 1.
    pub line: Option<usize>,
}

impl std::fmt::Display for Origin {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.file)?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

/// Puts the braces into a run of symbols typed without them: `2uu` is `{2}{U}{U}`, and `12/GB` is `{1}{2/G}{B}`.
/// `None` if the text is anything else.
pub fn braced(symbols: &str) -> Option<String> {
    let symbols: String = symbols.split_whitespace().collect::<String>().to_ascii_uppercase();
    if !symbols.chars().all(|symbol| symbol.is_ascii_digit() || "WUBRGCSXYZTQEHP/".contains(symbol)) {
        return None;
    }
    let mut rest = symbols.as_str();
    let mut braced = String::new();
    while !rest.is_empty() {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        // A slash binds one character on each side, so it takes the last digit of a number.
        let mut length = if rest[digits..].starts_with('/') { digits.saturating_sub(1) } else { digits }.max(1);
        while rest.get(length..)?.starts_with('/') {
            length += 2;
        }
        let (symbol, after) = rest.split_at_checked(length)?;
        if symbol.split('/').any(str::is_empty) {
            return None;
        }
        // Magic Set Editor writes Phyrexian mana as `H/G`.
        braced += &symbol.strip_prefix("H/").map_or_else(|| format!("{{{symbol}}}"), |color| format!("{{{color}/P}}"));
        rest = after;
    }
    Some(braced)
}

#[cfg(test)]
mod tests {
    use super::braced;

    #[test]
    fn a_slash_binds_one_symbol_on_each_side() {
        for (typed, clean) in [
            ("2uu", "{2}{U}{U}"),
            ("X1", "{X}{1}"),
            ("10", "{10}"),
            ("1B/RB/R", "{1}{B/R}{B/R}"),
            ("2U/B", "{2}{U/B}"),
            ("2/BG", "{2/B}{G}"),
            ("12/GB", "{1}{2/G}{B}"),
            ("3H/G", "{3}{G/P}"),
            ("G/U/P", "{G/U/P}"),
            ("", ""),
        ] {
            assert_eq!(braced(typed).as_deref(), Some(clean), "{typed}");
        }
    }

    #[test]
    fn other_text_is_not_a_cost() {
        for typed in ["{2}{U}", "or less", "2/", "/G", "W//U", "é"] {
            assert_eq!(braced(typed), None, "{typed}");
        }
    }
}
