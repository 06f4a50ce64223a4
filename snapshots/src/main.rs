//! `refresh` rewrites the snapshots that come from the shared folder. `mutate` runs the mutation test on every card,
//! and `accept-mutants` lists its survivors as paraphrases.

use std::process::ExitCode;

use cardc_review::{diff::Diff, folder};
use cardc_snapshots::{Cards, Result, games, mutation, own};

fn main() -> Result<ExitCode> {
    let command = std::env::args().nth(1).unwrap_or_default();
    let pool = || Result::Ok(Cards::pool(&command)?.ok_or("the shared folder is needed")?);
    match command.as_str() {
        "refresh" => {
            let mut pool = pool()?;
            let (path, cards) = (own("pool"), pool.snapshot());
            if folder::is_output(&path) {
                print!("{}", Diff::new(&folder::read(&path)?, &cards).text(30));
            }
            folder::write(&path, cards)?;
            let games = games::play(&mut pool)?.unwrap_or_default();
            games::lost(&games).unwrap_or_default().iter().for_each(|game| println!("no longer passes: {game}"));
            println!("{} of {} games pass", games::pin(&games)?, games.len());
            Ok(ExitCode::SUCCESS)
        }
        "mutate" | "accept-mutants" => {
            let (mut trial, bundled) =
                (mutation::run(&pool()?, usize::MAX, 0), mutation::run(&Cards::bundled()?, usize::MAX, 0));
            trial.survivors.extend(bundled.survivors);
            let unexplained = trial.unexplained()?;
            unexplained.iter().for_each(|survivor| println!("{survivor}"));
            let (cards, mutants, survivors) =
                (trial.cards + bundled.cards, trial.mutants + bundled.mutants, trial.survivors.len());
            println!(
                "{cards} cards, {mutants} mutants, {survivors} survivors, {} not listed as paraphrases",
                unexplained.len()
            );
            if command == "accept-mutants" {
                mutation::accept(&trial.survivors)?;
            }
            Ok(if unexplained.is_empty() || command != "mutate" { ExitCode::SUCCESS } else { ExitCode::FAILURE })
        }
        _ => Err("usage: cardc-snapshots refresh | mutate | accept-mutants".into()),
    }
}
