//! The program, run as a user or a script runs it.
#![cfg(test)]

mod cards;
mod fetch;
mod games;
mod reviews;
mod workflows;

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde_json::Value;

const CARDC: &str = env!("CARGO_BIN_EXE_cardc");

/// A temporary folder that commands run in, with a cache of its own.
struct Desk(tempfile::TempDir);

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("CARDC_CACHE_DIR", self.path("cache")).env("NO_PROXY", "*");
        command.env_remove("CLICOLOR_FORCE").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs cardc with these arguments, which are parted by spaces.
    fn run(&self, arguments: &str) -> Run {
        Run::of(self.command(CARDC).args(arguments.split(' ')), "")
    }
}

impl Run {
    fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

/// One field of each of some JSON objects.
fn each<'a>(values: impl IntoIterator<Item = &'a Value>, field: &str) -> Vec<&'a str> {
    values.into_iter().map(|value| value[field].as_str().unwrap()).collect()
}

/// A YAML set of instants, from names and texts.
fn instants(cards: &[(&str, &str)]) -> String {
    let card = |(name, text): &(&str, &str)| {
        format!("- name: {name}\n  mana_cost: '{{U}}'\n  type_line: Instant\n  oracle_text: {}\n", Value::from(*text))
    };
    cards.iter().map(card).collect()
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}
