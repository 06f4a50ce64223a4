//! What a reader has to say about a file.

use cardc_ir::printed::Origin;

/// Something wrong with a file, or with one card of it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{origin}: {message}")]
pub struct Problem {
    pub origin: Origin,
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
}

impl Problem {
    pub fn new(file: &str, line: Option<usize>, message: impl ToString) -> Self {
        Self { origin: Origin { file: file.into(), line }, message: message.to_string(), help: None }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}
