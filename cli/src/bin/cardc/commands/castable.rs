use std::io::Write;

use cardc::driver::Compiled;
use cardc_ir::{
    Color, Layout, ManaType,
    diagnostic::{Field, Severity},
    printed::Face,
};
use cardc_review::{counted, escape};
use clap::Args;
use serde::Serialize;

use super::Lines;
use crate::{
    failure::{Failure, Finding},
    input::Sets,
    output::Out,
};

/// List what could be cast at instant speed with some open mana
#[derive(Args)]
#[command(after_help = "\
Examples:
  cardc castable oracle --set neo --mana WU,U,BR,C
  cardc castable oracle --mana any,any --format jsonl

X counts as 0, and Phyrexian mana may be paid with life. Only mana costs are judged: not cost reductions,
alternative costs or additional ones.")]
pub struct Castable {
    #[command(flatten)]
    sets: Sets,

    /// One entry for each source, with the mana that it can make: letters of WUBRGC, or `any` for all five colours
    #[arg(long, value_name = "SOURCES", value_parser = sources)]
    mana: Sources,

    /// Only the cards of this set; may be repeated
    #[arg(long, value_name = "CODE", value_delimiter = ',')]
    set: Vec<String>,

    #[arg(long, value_enum, default_value_t)]
    format: Lines,
}

#[derive(Clone)]
struct Sources(Vec<Vec<ManaType>>);

fn sources(text: &str) -> Result<Sources, String> {
    const MOST: usize = 200;
    let letter = |letter: char| match letter {
        'W' => Ok(ManaType::White),
        'U' => Ok(ManaType::Blue),
        'B' => Ok(ManaType::Black),
        'R' => Ok(ManaType::Red),
        'G' => Ok(ManaType::Green),
        'C' => Ok(ManaType::Colorless),
        _ => Err(format!("`{}` is no kind of mana; a source is letters of WUBRGC, or `any`", letter.escape_default())),
    };
    let source = |source: &str| match source {
        "ANY" => Ok(Color::ALL.map(ManaType::from).to_vec()),
        _ => source.chars().filter(|it| !"/{}".contains(*it)).map(letter).collect(),
    };
    let text = text.to_uppercase();
    let sources =
        text.split(',').map(str::trim).filter(|it| !it.is_empty()).map(source).collect::<Result<Vec<_>, _>>()?;
    if sources.len() > MOST { Err(format!("past the limit of {MOST} sources")) } else { Ok(Sources(sources)) }
}

/// A card, and the cheapest of its faces that can be cast.
#[derive(Serialize, PartialEq, Eq, PartialOrd, Ord)]
struct Spell {
    mana_value: u32,
    name: String,
    face: String,
    mana_cost: String,
    type_line: String,
}

impl Castable {
    pub fn run(self, out: &mut Out) -> Result<Finding, Failure> {
        let loaded = self.sets.load()?;
        let sets = self.set.iter().map(|code| loaded.set_code(code)).collect::<Result<Vec<_>, _>>()?;
        let cards = loaded.set.cards().filter(|card| sets.is_empty() || sets.iter().any(|set| card.sets.contains(set)));
        let quick = cards.filter(|card| card.faces.iter().any(has_instant_speed));
        let mut spells: Vec<_> = quick.filter_map(|card| self.cheapest(&loaded.driver.compile(card))).collect();
        spells.sort();
        if self.format == Lines::Jsonl {
            spells.iter().try_for_each(|spell| out.json_line(spell))?;
            return Ok(Finding::Nothing);
        }
        for group in spells.chunk_by(|left, right| left.mana_value == right.mana_value) {
            writeln!(out, "Mana value {}", group[0].mana_value)?;
            for Spell { name, face, mana_cost, type_line, .. } in group {
                let name = if face == name { escape::name(name) } else { escape::name(&format!("{face} (of {name})")) };
                writeln!(out, "  {:<16} {name:<36} {}", escape::line(mana_cost, 60), escape::line(type_line, 60))?;
            }
        }
        writeln!(out, "{}", counted(spells.len(), "card"))?;
        Ok(Finding::Nothing)
    }

    fn cheapest(&self, Compiled { card, ir, diagnostics, .. }: &Compiled) -> Option<Spell> {
        let in_hand =
            if matches!(ir.layout, Layout::Split | Layout::Modal | Layout::Adventure) { usize::MAX } else { 1 };
        let faces = card.faces.iter().zip(&ir.faces).enumerate().take(in_hand).filter(|(index, (face, ir))| {
            let errors = diagnostics.iter().filter(|it| it.severity == Severity::Error && it.span.face == *index);
            let has_cost =
                !ir.frame.mana_cost.is_empty() && errors.into_iter().all(|it| it.span.field != Field::ManaCost);
            // Aftermath's half is cast only from a graveyard (702.127a).
            has_cost
                && has_instant_speed(face)
                && !has_keyword(face, "aftermath")
                && cardc_runtime::can_pay(&ir.frame.mana_cost, &self.mana.0)
        });
        let spells = faces.map(|(_, (face, ir))| Spell {
            mana_value: ir.frame.mana_cost.iter().map(|symbol| symbol.value()).sum(),
            name: card.name.clone(),
            face: face.name.clone(),
            mana_cost: face.mana_cost.clone(),
            type_line: face.type_line.clone(),
        });
        spells.min()
    }
}

/// This reads the printed card and not its IR, so that cards which don't compile are judged too.
fn has_instant_speed(face: &Face) -> bool {
    face.type_line.split(|it: char| !it.is_alphabetic()).any(|word| word.eq_ignore_ascii_case("instant"))
        || has_keyword(face, "flash")
}

fn has_keyword(face: &Face, keyword: &str) -> bool {
    let lines = face.oracle_text.lines().filter_map(|line| line.split('(').next());
    // A sentence can list keywords too, but it ends with a full stop, and never starts with one of them.
    lines.map(str::trim).any(|line| {
        let mut items = line.trim_end_matches('.').split([',', ';']).map(str::trim);
        let listed = if line.ends_with(['.', '"']) { 1 } else { usize::MAX };
        items.by_ref().take(listed).any(|item| item.eq_ignore_ascii_case(keyword))
    })
}
