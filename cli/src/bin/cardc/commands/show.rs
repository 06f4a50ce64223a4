use std::path::PathBuf;

use cardc::driver::{Compiled, Driver};
use cardc_corpus::{Set, bundled::Folder};
use cardc_ir::{
    diagnostic::Severity,
    printed::{Card, Face},
    text::to_text,
};
use cardc_review::{escape, stored::status_name};
use clap::{Args, ValueHint, builder::styling::Style};

use super::{Lines, compile::Line};
use crate::{
    failure::{Failure, Finding},
    input::{Loaded, Reading},
    output::{self, Out},
};

/// Show one card's text, IR and rules
#[derive(Args)]
#[command(after_help = "\
Examples:
  cardc show 'Lightning Bolt' --cards oracle
  cardc show --text 'When ~ dies, draw a card.' --type 'Creature — Wizard'")]
pub struct Show {
    /// The name of a card, or of one of its faces
    #[arg(required_unless_present = "text", conflicts_with_all = ["text", "type_line", "cost"])]
    name: Option<String>,

    /// Where to look for the card [default: the bundled set]
    #[arg(long, value_name = "SET", value_hint = ValueHint::AnyPath)]
    cards: Vec<PathBuf>,

    /// Rules text to compile instead, with `~` for the card and `\n` between abilities
    #[arg(long, allow_hyphen_values = true)]
    text: Option<String>,

    /// The type line for --text [default: the first that fits it]
    #[arg(long = "type", value_name = "TYPE_LINE")]
    type_line: Option<String>,

    /// The mana cost for --text
    #[arg(long)]
    cost: Option<String>,

    #[command(flatten)]
    reading: Reading,

    #[arg(long, value_enum, default_value_t)]
    format: Lines,
}

impl Show {
    pub fn run(self, out: &mut Out) -> Result<Finding, Failure> {
        let bundled = if self.text.is_some() { &[][..] } else { &[Folder::Cards, Folder::Debug] };
        let Loaded { set, mut driver, .. } = self.reading.load(&self.cards, bundled)?;
        let shown = match &self.name {
            Some(name) => named(&set, name)?.into_iter().map(|card| driver.compile(card)).collect(),
            None => Vec::from_iter(self.compile_text(&mut driver)),
        };
        for compiled in &shown {
            match self.format {
                Lines::Text => out.styled(&text(compiled))?,
                Lines::Jsonl => out.json_line(&Line::new(compiled))?,
            }
        }
        Ok(Finding::Nothing)
    }

    fn compile_text(&self, driver: &mut Driver) -> Option<Compiled> {
        let text = self.text.as_deref()?.replace("\\n", "\n").replace("\r\n", "\n");
        let lower = text.to_lowercase();
        let usual: &[&str] = match () {
            () if lower.contains("enchanted ") || lower.starts_with("enchant ") => &["Enchantment — Aura"],
            () if lower.contains("equipped ") || lower.starts_with("equip ") => &["Artifact — Equipment"],
            () if lower.starts_with(['+', '-', '−', '[']) => &["Planeswalker"],
            () if lower.starts_with("i ") || lower.starts_with("i,") => &["Enchantment — Saga"],
            () => &["Creature", "Sorcery"],
        };
        let type_lines = self.type_line.as_deref().map_or(usual.to_vec(), |type_line| vec![type_line]);
        let cards: Vec<_> =
            type_lines.iter().map(|it| example(it, self.cost.as_deref().unwrap_or_default(), &text)).collect();
        driver.learn(cards.iter().take(1).cloned());
        // Of two readings that both fail, the one that got further has the more useful error.
        cards.into_iter().rev().map(|card| driver.compile(card)).max_by_key(|compiled| {
            let errors = compiled.diagnostics.iter().filter(|it| it.severity == Severity::Error);
            (compiled.status(), errors.map(|error| error.span.bytes.start).min())
        })
    }
}

/// A card around some text, with whatever numbers its type needs.
pub fn example(type_line: &str, mana_cost: &str, text: &str) -> Card {
    let number = |types: &[&str]| types.iter().any(|it| type_line.to_lowercase().contains(it)).then(|| "3".to_owned());
    let face = Face {
        name: "Example".to_owned(),
        mana_cost: mana_cost.to_owned(),
        type_line: type_line.to_owned(),
        oracle_text: text.to_owned(),
        power: number(&["creature", "vehicle"]),
        toughness: number(&["creature", "vehicle"]),
        loyalty: number(&["planeswalker"]),
        defense: number(&["battle"]),
        color_indicator: String::new(),
    };
    Card { name: face.name.clone(), faces: vec![face], ..Card::default() }
}

/// The cards with this name; a card's own name wins over another's face.
fn named(set: &Set, name: &str) -> Result<Vec<Card>, Failure> {
    let plain = |name: &str| name.trim().to_lowercase().replace('’', "'");
    let wanted = plain(name);
    let has_face = |card: &Card| card.faces.iter().any(|face| plain(&face.name) == wanted);
    let (own, faces): (Vec<_>, Vec<_>) = set
        .cards()
        .filter(|card| plain(&card.name) == wanted || has_face(card))
        .partition(|card| plain(&card.name) == wanted);
    if let Some(cards) = [own, faces].into_iter().find(|cards| !cards.is_empty()) {
        return Ok(cards);
    }
    let likeness = |name: &str| if name.contains(&wanted) { 0.9 } else { strsim::jaro_winkler(name, &wanted) };
    let names =
        set.cards().map(|card| (likeness(&plain(&card.name)), card.name)).filter(|(likeness, _)| *likeness > 0.85);
    let help = match names.max_by(|left, right| left.0.total_cmp(&right.0)) {
        Some((_, near)) => format!("did you mean \"{near}\"?"),
        None => "`--cards SET` says where to look".to_owned(),
    };
    Err(Failure::with_help(format!("no card is named \"{name}\""), help))
}

fn text(compiled: &Compiled) -> String {
    let Compiled { card, ir, rules, diagnostics } = compiled;
    let bold = Style::new().bold();
    let indented = |text: &str| escape::terminal(text).lines().map(|line| format!("  {line}\n")).collect::<String>();
    let mut text = String::new();
    for face in &card.faces {
        let size =
            face.power.as_ref().zip(face.toughness.as_ref()).map(|(power, toughness)| format!("{power}/{toughness}"));
        let corner = size.or(face.loyalty.clone()).or(face.defense.clone()).unwrap_or_default();
        let frame = [&face.mana_cost, &face.type_line, &corner].into_iter().filter(|part| !part.is_empty());
        let frame = frame.map(|part| format!("  {}", escape::line(part, 200))).collect::<String>();
        text += &format!("{bold}{}{bold:#}{frame}\n{}", escape::name(&face.name), indented(&face.oracle_text));
    }
    text += &format!("\n{bold}IR{bold:#}\n{}", indented(&to_text(ir)));
    text.extend(rules.iter().map(|rules| format!("\n{bold}rules{bold:#}\n{}", indented(&to_text(rules)))));
    text += "\n";
    text.extend(diagnostics.iter().map(|diagnostic| output::diagnostic(card, diagnostic)));
    text + &format!("{bold}status{bold:#}: {}\n", status_name(compiled.status()))
}
