//! Lands that every game can have, whatever set it is played with.

use std::sync::Arc;

use cardc_ir::{
    CardType, Cost, CostPart, Event, Family, Frame, Layout, Mana, ManaType, Name, Noun, Subtype, Supertype, Types,
    Verb, Zone,
    rules::{
        AbilityRules, Activation, ActivationKind, Agenda, CardRules, FaceRules, Op, Program, Provenance, Rule, Shared,
    },
};
use cardc_runtime::Card;

const BASIC_TYPES: [&str; 5] = ["Plains", "Island", "Swamp", "Mountain", "Forest"];

/// One of the five basic lands, whose type is all that it needs (305.6).
pub fn basic_land(name: &str) -> Option<Card> {
    BASIC_TYPES.contains(&name).then(|| land(name, vec![Supertype::Basic], &[name], Vec::new()))
}

/// A land that pays for any symbol, so that a deck of any cards can cast them.
pub(crate) fn prism() -> Card {
    const NAME: &str = "Playtest Prism";
    let add = Event::new(Verb::AddMana(Box::new(Mana::Fixed(vec![ManaType::Colorless])))).by(Noun::You);
    let activation = Activation {
        kind: ActivationKind::Mana,
        cost: Cost::of(CostPart::Tap),
        provisos: Vec::new(),
        program: Arc::new(Program { ops: vec![Op::Do(Box::new(add))], ..Program::default() }),
    };
    let colorless = AbilityRules {
        provenance: Provenance { card: Name::new(NAME), text: "{T}: Add {C}.".into() },
        keyword: None,
        rules: vec![Rule {
            zones: vec![Zone::Battlefield],
            condition: None,
            agenda: Agenda::Activate(Arc::new(activation)),
        }],
    };
    land(NAME, vec![Supertype::Basic, Supertype::Snow], &BASIC_TYPES, vec![Arc::new(colorless)])
}

fn land(name: &str, supertypes: Vec<Supertype>, subtypes: &[&str], abilities: Vec<Shared>) -> Card {
    let subtypes = subtypes.iter().map(|&name| Subtype { name: Name::new(name), family: Family::Land }).collect();
    let types = Types { supertypes, types: vec![CardType::Land], subtypes };
    let frame = Frame { name: Name::new(name), types, ..Frame::default() };
    Card::new(Arc::new(CardRules { layout: Layout::Single, faces: vec![FaceRules { frame, abilities }] }))
}
