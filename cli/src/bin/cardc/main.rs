//! The command line: one module a command, over the library's driver.

mod commands;
mod failure;
mod input;
mod output;

use std::{io::Write, num::NonZeroUsize, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};
use commands::{castable, check, compile, diff, fetch, keywords, playtest, report, show, test};
use failure::{Failure, Finding};
use output::Out;

// Trees and games are many small allocations, which cost a fifth of the time with the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Compiles Magic: The Gathering cards from their English text to rules that a runtime plays.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    /// The number of threads [default: one for each core]. The output doesn't depend on it
    #[arg(long, short, global = true, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  cardc compile                               compile the bundled set
  cardc check my-set.mse-set                  see what is wrong with each card of yours
  cardc show --text 'Draw two cards.'         see the IR and rules of some text
  cardc fetch && cardc report oracle          see what blocks the official cards

A SET is a card file (Scryfall, MTGJSON, Cockatrice, Magic Set Editor, CSV, TSV or YAML; gzipped or not),
a folder of them, `-` for standard input, or `oracle` after `cardc fetch`. With none, it is the bundled set.

Exit status: 0 if nothing was found, 1 if the command found what it looks for, 2 if it could not do its job.";

#[derive(Subcommand)]
enum Command {
    Compile(compile::Compile),
    Check(check::Check),
    Show(show::Show),
    Report(report::Report),
    Diff(diff::Diff),
    Test(test::Test),
    Castable(castable::Castable),
    Playtest(playtest::Playtest),
    Keywords(keywords::Keywords),
    Fetch(fetch::Fetch),
    /// Print the JSON Schema of a line of `compile --format jsonl`, with the IR and the rules
    #[command(after_help = "Example:\n  cardc schema > card.schema.json")]
    Schema,
    /// Print a script that completes cardc's commands in a shell
    #[command(after_help = "Example:\n  cardc completions bash > ~/.local/share/bash-completion/completions/cardc")]
    Completions {
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn run(self, out: &mut Out) -> Result<Finding, Failure> {
        match self {
            Self::Compile(command) => command.run(out),
            Self::Check(command) => command.run(out),
            Self::Show(command) => command.run(out),
            Self::Report(command) => command.run(out),
            Self::Diff(command) => command.run(out),
            Self::Test(command) => command.run(out),
            Self::Castable(command) => command.run(out),
            Self::Playtest(command) => command.run(out),
            Self::Keywords(command) => command.run(out),
            Self::Fetch(command) => command.run(out),
            Self::Schema => compile::schema(out),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "cardc", &mut script);
                out.write_all(&script)?;
                Ok(Finding::Nothing)
            }
        }
    }
}

fn run(Cli { jobs, command }: Cli) -> Result<Finding, Failure> {
    /// The same on every platform, so that the limits on nesting hold on all of them.
    const STACK_BYTES: usize = 32 << 20;
    const MOST_THREADS: usize = 256;
    let threads = jobs.map_or(0, NonZeroUsize::get).min(MOST_THREADS);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
    pool.map_err(Failure::new)?.install(|| {
        let mut out = Out::new();
        let finding = command.run(&mut out);
        out.flush()?;
        finding
    })
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(Finding::Nothing) => ExitCode::SUCCESS,
        Ok(Finding::Found) => ExitCode::from(1),
        Err(failure) => {
            failure.print();
            ExitCode::from(2)
        }
    }
}
