//! Keeps a small YAML file from taking much time or memory to load.

use std::{cell::Cell, fmt};

use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};

use crate::{Problem, limits};

pub(crate) fn check(file: &str, text: &str) -> Result<(), Problem> {
    within_nesting_limit(file, text)?;
    if text.contains('&') && text.contains('*') {
        let size = Cell::new(0);
        // Any other error is met again, and reported, when the file is loaded.
        let _ = serde_yaml::Deserializer::from_str(text).try_for_each(|document| Scale(&size).deserialize(document));
        if size.get() > limits::YAML_EXPANDED_BYTES {
            let message =
                format!("past the limit of {} MiB, with its aliases expanded", limits::YAML_EXPANDED_BYTES >> 20);
            return Err(Problem::new(file, None, message));
        }
    }
    Ok(())
}

/// The YAML scanner takes quadratic time over nested brackets, before its own limit applies.
fn within_nesting_limit(file: &str, text: &str) -> Result<(), Problem> {
    let mut depth = 0_usize;
    for (line, number) in text.lines().zip(1..) {
        for byte in line.bytes() {
            depth = (depth + usize::from(b"[{".contains(&byte))).saturating_sub(usize::from(b"]}".contains(&byte)));
            if depth > limits::YAML_NESTING {
                return Err(Problem::new(
                    file,
                    Some(number),
                    format!("past the limit of {} nested brackets", limits::YAML_NESTING),
                ));
            }
        }
    }
    Ok(())
}

/// Weighs a document without keeping it: an alias weighs as much as what it stands for.
#[derive(Clone, Copy)]
struct Scale<'a>(&'a Cell<usize>);

impl Scale<'_> {
    fn add<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        self.0.update(|size| size + bytes);
        if self.0.get() > limits::YAML_EXPANDED_BYTES { Err(E::custom("too large")) } else { Ok(()) }
    }
}

impl<'de> DeserializeSeed<'de> for Scale<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.add(size_of::<serde_yaml::Value>())?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Scale<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.add(text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while fields.next_entry_seed(self, self)?.is_some() {}
        Ok(())
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        tagged.variant_seed(self)?.1.newtype_variant_seed(self)
    }

    super::visit_scalars!(|scale: Self| scale.add(0));
    super::visit_scalars!(|scale: Self| scale.add(0); visit_none(), visit_i128(i128), visit_u128(u128));
}
