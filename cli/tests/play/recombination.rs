//! New cards are mostly new combinations. The triggers, costs, conditions and effects of compiled cards are dealt out
//! again, and what they make must compile and play.

use std::collections::BTreeSet;

use cardc::driver::Compiled;
use cardc_corpus::{Columns, Reader};
use cardc_play::playtest::{Decks, Playtest};

use crate::{BUNDLED, DRIVER, card, playable};

/// Phrases that mean the same on any creature, since they refer to nothing outside themselves.
#[derive(Default)]
struct Parts {
    triggers: BTreeSet<String>,
    costs: BTreeSet<String>,
    conditions: BTreeSet<String>,
    effects: BTreeSet<String>,
}

fn compiles(text: &str) -> bool {
    DRIVER.compile(card("Chimera", "Creature — Chimera", text)).rules.is_some()
}

impl Parts {
    fn of<'a>(cards: impl Iterator<Item = &'a Compiled>) -> Self {
        let mut parts = Self::default();
        let faces = cards.filter(|compiled| compiled.rules.is_some()).flat_map(|compiled| &compiled.card.faces);
        for face in faces {
            let is_spell = face.type_line.contains("Instant") || face.type_line.contains("Sorcery");
            let lines = face.oracle_text.lines().filter(|line| !line.contains(['(', '"', '—', 'X']));
            lines.for_each(|line| parts.take_apart(line, is_spell));
        }

        // A phrase that leans on the rest of its card, such as "that player", doesn't compile in a neutral frame.
        parts.triggers.retain(|trigger| compiles(&format!("{trigger}, draw a card.")));
        parts.costs.retain(|cost| compiles(&format!("{cost}: Draw a card.")));
        parts
            .conditions
            .retain(|condition| compiles(&format!("At the beginning of your upkeep, if {condition}, draw a card.")));
        parts.effects.retain(|effect| {
            compiles(&format!("{{1}}: {effect}")) && compiles(&format!("At the beginning of your upkeep, {effect}"))
        });
        // Nor may its own pronouns become unclear once something has been named before it.
        let crowded = "Whenever a Dragon you control attacks, if an opponent has more life than you";
        parts.effects.retain(|effect| compiles(&format!("{crowded}, {effect}")));
        parts
    }

    fn take_apart(&mut self, line: &str, is_spell: bool) {
        let mut effect = line;
        if let Some((cost, rest)) = line.split_once(": ") {
            self.costs.insert(cost.to_owned());
            effect = rest;
        } else if let Some((trigger, rest)) =
            line.split_once(", ").filter(|_| line.starts_with("When") || line.starts_with("At "))
        {
            self.triggers.insert(trigger.to_owned());
            effect = rest;
            if let Some((condition, rest)) = rest.strip_prefix("if ").and_then(|rest| rest.split_once(", ")) {
                self.conditions.insert(condition.to_owned());
                effect = rest;
            }
        }
        let is_static = effect == line && !is_spell;
        let is_about_its_ability =
            ["Activate ", "This ability", "Do this only"].iter().any(|words| effect.contains(words));
        if !is_static && !is_about_its_ability {
            self.effects.insert(effect.to_owned());
        }
    }

    /// The nth card. The strides are primes, so that each part meets many others.
    fn chimera(&self, n: usize) -> String {
        let pick =
            |parts: &BTreeSet<String>, stride: usize| parts.iter().nth(n * stride % parts.len()).unwrap().clone();
        let (trigger, cost, condition) =
            (pick(&self.triggers, 7919), pick(&self.costs, 6007), pick(&self.conditions, 4001));
        let effect = pick(&self.effects, 3001);
        match n % 4 {
            0 => format!("{trigger}, {effect}"),
            1 => format!("{trigger}, if {condition}, {effect}"),
            2 => format!("{cost}: {effect}"),
            _ => format!("{cost}: {effect} Activate only if {condition}."),
        }
    }

    #[track_caller]
    fn assert_recombine(&self, count: usize, games: u64) {
        let chimeras =
            (0..count).map(|n| DRIVER.compile(card(&format!("Chimera {n}"), "Creature — Chimera", &self.chimera(n))));
        let (compiled, refused): (Vec<_>, Vec<_>) = chimeras.partition(|chimera| chimera.rules.is_some());
        // "Another" means other than whatever came before, which a new card may leave unclear.
        let is_unclear =
            |chimera: &&Compiled| chimera.diagnostics.iter().all(|problem| problem.message.contains("is other than"));
        assert!(refused.iter().filter(is_unclear).count() * 100 <= count);
        let refused = refused.iter().filter(|chimera| !is_unclear(chimera));
        let refused: Vec<_> = refused.map(|chimera| &chimera.card.faces[0].oracle_text).collect();
        assert!(refused.is_empty(), "{} of {count} are refused: {refused:#?}", refused.len());
        let playtest =
            Playtest { decks: Decks::Drawn(compiled.iter().filter_map(playable).collect()), seed: 1, checks: true };
        assert_eq!(playtest.run(games, &|| {}).violations, []);
    }
}

#[test]
fn the_parts_of_the_bundled_cards_recombine() {
    Parts::of(BUNDLED.iter()).assert_recombine(200, 8);
}

#[test]
fn the_parts_of_the_pool_recombine() {
    let shared = std::env::var_os("CARDC_SHARED")
        .map_or(concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared").into(), std::path::PathBuf::from);
    let pool = shared.join("oracle/cards.jsonl.gz");
    if !pool.exists() {
        return eprintln!("left out: recombining the pool, since {} is missing", pool.display());
    }
    let mut reader = Reader::new(Columns::default());
    reader.path(&pool).unwrap();
    let sample: Vec<_> = reader.finish().cards().step_by(10).map(|card| DRIVER.compile(card)).collect();
    Parts::of(sample.iter()).assert_recombine(1000, 8);
}
