//! The shared scenarios that pass. Their names are pinned, so that none can stop passing unnoticed.

use std::collections::BTreeSet;

use cardc::suite::Suite;
use cardc_play::scenario::Verdict;

use crate::{Cards, Result, own, shared};

const PINNED: &str = "passing-games.txt";

/// Each shared scenario's name and verdict, unless the shared folder is missing.
pub fn play(pool: &mut Cards) -> Result<Option<Vec<(String, Verdict)>>> {
    let Some(folder) = shared("scenarios", "the shared scenarios") else { return Ok(None) };
    let mut suite = Suite::default();
    suite.add_path(&folder)?;
    let reports = suite.run(&pool.set, &mut pool.driver, false, || ());
    Ok(Some(suite.tests.into_iter().zip(reports).map(|(test, report)| (test.scenario.name, report.verdict)).collect()))
}

fn passing(games: &[(String, Verdict)]) -> BTreeSet<&str> {
    games.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Passed)).map(|(name, _)| name.as_str()).collect()
}

/// A line for each pinned game that no longer passes, with the reason.
pub fn lost(games: &[(String, Verdict)]) -> Result<Vec<String>> {
    let (pinned, passing) = (std::fs::read_to_string(own(PINNED))?, passing(games));
    let reason = |name: &str| match games.iter().find(|game| game.0 == name) {
        Some((_, Verdict::Failed { reason, .. } | Verdict::Skipped { reason })) => reason.as_str(),
        _ => "it is gone",
    };
    Ok(pinned.lines().filter(|name| !passing.contains(name)).map(|name| format!("{name}: {}", reason(name))).collect())
}

/// Pins the games that pass, and returns how many they are.
pub fn pin(games: &[(String, Verdict)]) -> Result<usize> {
    let passing = passing(games);
    std::fs::write(own(PINNED), passing.iter().flat_map(|name| [name, "\n"]).collect::<String>())?;
    Ok(passing.len())
}
