//! The line of a step in its file.
//!
//! serde_yaml gives a position only to an error. So the file is read again, down to the step, where an error is raised.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// The line of a scenario's step or, without one, of the scenario.
pub fn line(file: &str, scenario: usize, step: Option<usize>) -> Option<usize> {
    let mut path = vec![Turn::Item(scenario)];
    path.extend(step.into_iter().flat_map(|step| [Turn::Key("script"), Turn::Item(step)]));
    let error = Descent(&path).deserialize(serde_yaml::Deserializer::from_str(file)).err()?;
    error.location().map(|location| location.line())
}

enum Turn {
    Item(usize),
    Key(&'static str),
}

struct Descent<'a>(&'a [Turn]);

impl<'de> DeserializeSeed<'de> for Descent<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Descent<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the way to a step")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let [Turn::Item(index), rest @ ..] = self.0 else { return Err(serde::de::Error::custom("here")) };
        for _ in 0..*index {
            items.next_element::<IgnoredAny>()?;
        }
        items.next_element_seed(Descent(rest)).map(drop)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let [Turn::Key(wanted), rest @ ..] = self.0 else { return Err(serde::de::Error::custom("here")) };
        while entries.next_key::<String>()?.is_some_and(|key| key != *wanted) {
            entries.next_value::<IgnoredAny>()?;
        }
        entries.next_value_seed(Descent(rest))
    }
}
