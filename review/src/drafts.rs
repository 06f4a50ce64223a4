//! Draft definitions for unknown keywords, made from their reminder text.

use serde::Serialize;

#[derive(Debug, Clone, Serialize)]
pub struct Draft {
    /// An entry of a keyword file, on one line.
    pub definition: String,
    pub compiles: bool,
    /// Why it doesn't.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

impl Draft {
    pub fn verdict(&self) -> String {
        match &self.error {
            None => "this draft compiles".to_owned(),
            Some(error) => format!("this draft does not compile ({})", crate::escape::line(error, 160)),
        }
    }
}
