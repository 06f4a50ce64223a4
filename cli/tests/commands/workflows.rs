//! The shell steps of the GitHub workflows, run on a temporary git repository.
#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;

use serde_yaml::Value;

use crate::{CARDC, Desk, Run, instants, workspace};

/// Stands in for `cargo install`, by linking the program under test into `--root`.
const CARGO: &str = r#"#!/bin/bash
root="$RUNNER_TEMP/cargo"
while [ $# -gt 0 ]; do if [ "$1" = --root ]; then root=$2; fi; shift; done
mkdir -p "$root/bin" && ln -s "$PROGRAM" "$root/bin/cardc"
"#;

struct Repository(Desk);

impl Repository {
    fn new() -> Self {
        let desk = Desk::with(&[("temp/cargo/bin/cargo", CARGO), ("repository/README.md", "")]);
        std::fs::set_permissions(desk.path("temp/cargo/bin/cargo"), std::fs::Permissions::from_mode(0o755)).unwrap();
        let repository = Self(desk);
        repository.git("init -q");
        repository
    }

    fn git(&self, arguments: &str) -> String {
        let settings = "-C repository -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false";
        Run::of(self.0.command("git").args(settings.split(' ')).args(arguments.split(' ')), "").exits(0).out
    }

    fn commit(&self, files: &[(&str, &str)]) {
        files.iter().for_each(|(name, text)| self.0.write(&format!("repository/{name}"), text));
        self.git("add -A");
        self.git("commit -q --allow-empty -m change");
    }

    /// Runs the job `cards` as for a pull request of the last commit, and returns its last step and its summary.
    fn job(&self, workflow: &str) -> (Run, String) {
        let workflow: Value =
            serde_yaml::from_str(&std::fs::read_to_string(workspace().join(workflow)).unwrap()).unwrap();
        let settings = workflow["env"].as_mapping().cloned().unwrap_or_default();
        let path = format!("{}:{}", self.0.path("temp/cargo/bin").display(), std::env::var("PATH").unwrap());
        let mut last = None;
        for script in
            workflow["jobs"]["cards"]["steps"].as_sequence().unwrap().iter().filter_map(|step| step["run"].as_str())
        {
            last.take().map(|run: Run| run.exits(0));
            let mut bash = self.0.command("bash");
            bash.args(["-e", "-c", script]).current_dir(self.0.path("repository"));
            bash.envs(settings.iter().map(|(name, value)| (name.as_str().unwrap(), value.as_str().unwrap())));
            bash.env("PATH", &path).env("PROGRAM", CARDC).env("BASE", self.git("rev-parse HEAD~").trim());
            bash.env("RUNNER_TEMP", self.0.path("temp")).env("GITHUB_STEP_SUMMARY", self.0.path("summary.md"));
            last = Some(Run::of(bash.env("CARDC_SCRYFALL_URL", "unused"), ""));
        }
        (last.unwrap(), self.0.read("summary.md"))
    }
}

const RECIPE: &str = "docs/recipes/cards.yml";

#[test]
fn the_recipe_fails_on_a_regression_and_still_writes_its_summary() {
    let repository = Repository::new();
    repository.commit(&[("cards/set.yaml", &instants(&[("Peek", "Draw a card.")]))]);
    repository.commit(&[("cards/set.yaml", &instants(&[("Peek", "Draw a crad.")]))]);
    let (run, summary) = repository.job(RECIPE);
    assert!(run.exits(1).out.contains("::error file=cards/set.yaml,line=4,"));
    assert!(summary.contains("### Regressions: 1 card") && summary.contains("## Card coverage"), "{summary}");
}

#[test]
fn the_recipe_passes_the_first_cards_of_a_repository() {
    let repository = Repository::new();
    repository.commit(&[]);
    let cards = instants(&[("Peek", "Muse."), ("Draft", "Blorf.")]);
    repository.commit(&[("cards/set.yaml", &cards), ("keywords.yaml", "- {action: muse, means: Draw a card.}")]);
    let (run, summary) = repository.job(RECIPE);
    run.exits(0);
    assert!(summary.contains("### Added: 2 cards") && summary.contains("1 compiled"), "{summary}");
}

#[test]
fn the_projects_workflow_compares_two_builds() {
    let repository = Repository::new();
    repository.0.write("cache/oracle.jsonl.gz", r#"{"name": "Quiet Field", "type_line": "Land"}"#);
    repository.commit(&[]);
    repository.commit(&[]);
    let (run, summary) = repository.job(".github/workflows/ci.yml");
    run.exits(0);
    assert!(
        summary.contains("No change in meaning among 1 card.") && summary.contains("## Card coverage"),
        "{summary}"
    );
}
