//! How a command ends.

use std::io;

use cardc_corpus::Problem;

use crate::output;

/// Whether a command that did its job found what it exists to flag.
#[derive(Debug, Clone, Copy)]
pub enum Finding {
    Nothing,
    Found,
}

impl From<bool> for Finding {
    fn from(found: bool) -> Self {
        if found { Self::Found } else { Self::Nothing }
    }
}

/// Why a job could not be done.
#[derive(Debug)]
pub enum Failure {
    Plain {
        message: String,
        help: Option<String>,
    },
    /// One that points into a file.
    Annotated(miette::Report),
}

impl Failure {
    pub fn new(message: impl ToString) -> Self {
        Self::Plain { message: message.to_string(), help: None }
    }

    pub fn with_help(message: impl ToString, help: impl ToString) -> Self {
        Self::Plain { message: message.to_string(), help: Some(help.to_string()) }
    }

    pub fn at(path: &std::path::Path, error: impl std::fmt::Display) -> Self {
        Self::new(format!("{}: {error}", path.display()))
    }

    pub fn print(&self) {
        match self {
            Self::Plain { message, help } => output::error(message, help.as_deref()),
            Self::Annotated(report) => output::aside(&output::annotated(report)),
        }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Plain { message: problem.to_string(), help: problem.help }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::new(error)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::new(error)
    }
}
