//! Cards as a file gives them: strings that nothing has understood yet.

/// One card, with its faces joined and its reprints merged.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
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
    pub origin: Option<Origin>,
}

/// One face or half of a card.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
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
