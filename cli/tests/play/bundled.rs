//! The bundled set shows every keyword, and its scenarios show it working.

use std::collections::BTreeSet;

use cardc_corpus::bundled::Folder;
use cardc_ir::{Ability, Event, Form, Verb, Visitor, Walk};
use cardc_play::scenario::{self, Verdict};

use crate::{BUNDLED, DRIVER, SHELF, card};

#[test]
fn every_card_compiles() {
    let refused: Vec<_> =
        BUNDLED.iter().filter(|compiled| compiled.rules.is_none()).map(|compiled| &compiled.card.name).collect();
    assert_eq!(refused, Vec::<&String>::new());
}

#[test]
fn every_scenario_passes() {
    let mut faults = Vec::new();
    let files = Folder::Scenarios.files();
    assert!(!files.is_empty());
    for (file, text) in files {
        for scenario in scenario::read(text).unwrap() {
            let own = cardc_corpus::Reader::yaml_values(&scenario.cards).unwrap();
            let own: Vec<_> = own.cards().map(|card| DRIVER.compile(card.clone())).collect();
            let mut shelf = SHELF.clone();
            shelf.0.extend(crate::Shelf::of(&own).0);
            match scenario.run(&shelf, false).verdict {
                Verdict::Passed => {}
                verdict => faults.push(format!("{file}: {}: {verdict:?}", scenario.name)),
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The keywords and the keyword actions that a tree names.
#[derive(Default)]
struct Vocabulary(BTreeSet<&'static str>);

impl Visitor for Vocabulary {
    fn ability(&mut self, ability: &mut Ability) {
        if let Form::Keyword(keyword) = &ability.form {
            self.0.insert(keyword.name.as_str());
        }
        ability.walk_children(self);
    }

    fn event(&mut self, event: &mut Event) {
        if let Verb::Action(name) = event.verb {
            self.0.insert(name.as_str());
        }
        event.walk_children(self);
    }
}

#[test]
fn every_keyword_that_is_lowered_is_on_a_card() {
    let mut bundled = Vocabulary::default();
    BUNDLED.iter().for_each(|compiled| compiled.ir.clone().walk(&mut bundled));

    let declarations =
        [include_str!("../../../parser/prelude/keywords.yaml"), include_str!("../../../parser/prelude/actions.yaml")];
    let entries =
        declarations.into_iter().flat_map(|file| serde_yaml::from_str::<Vec<serde_yaml::Value>>(file).unwrap());
    let mut lowered = Vocabulary::default();
    for entry in entries {
        let text = match (entry["keyword"].as_str(), entry["action"].as_str()) {
            (Some(keyword), _) => keyword.to_owned(),
            (_, action) => format!("{{T}}: {}.", action.unwrap()),
        };
        let holes = [("[N]", "2"), ("[cost]", "{1}"), ("[quality]", "artifacts"), ("[permanent]", "target creature")];
        let text = holes.into_iter().fold(text, |text, (hole, filling)| text.replace(hole, filling));
        let mut sample = DRIVER.compile(card("Sample", "Artifact Creature", &text));
        if sample.rules.is_some() {
            sample.ir.walk(&mut lowered);
        }
    }
    assert!(lowered.0.len() > 150, "only {} samples compiled", lowered.0.len());
    assert_eq!(lowered.0.difference(&bundled.0).collect::<Vec<_>>(), Vec::<&&str>::new());
}
