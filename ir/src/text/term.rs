//! The serializer: any node to a tree of terms.

use std::borrow::Cow;

use serde::{
    Serialize,
    ser::{self, Error as _},
};
use serde_json::Error;

pub(super) type Word = Cow<'static, str>;

#[derive(Debug, Default)]
pub(super) struct Term {
    /// The field that holds it, or nothing.
    pub key: Word,
    pub head: Word,
    pub shape: Shape,
    pub items: Vec<Term>,
    /// Whether there are [`Shape::Lines`] anywhere in it.
    pub is_tall: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Shape {
    #[default]
    Node,
    List,
    /// A list whose items each get a line.
    Lines,
}

impl Term {
    pub fn atom(head: impl Into<Word>) -> Self {
        Self { head: head.into(), ..Self::default() }
    }

    pub fn node(head: impl Into<Word>, items: Vec<Self>) -> Self {
        Self { is_tall: items.iter().any(|item| item.is_tall), items, ..Self::atom(head) }
    }
}

pub(super) struct Builder;

/// A list, a struct or a variant that is being built.
pub(super) struct Compound {
    head: &'static str,
    items: Vec<Term>,
    key: Word,
}

fn compound(head: &'static str) -> Result<Compound, Error> {
    Ok(Compound { head, items: Vec::new(), key: "".into() })
}

macro_rules! atoms {
    ($($method:ident: $kind:ty),*) => {
        $(fn $method(self, value: $kind) -> Result<Term, Error> {
            Ok(Term::atom(value.to_string()))
        })*
    };
}

impl ser::Serializer for Builder {
    type Ok = Term;
    type Error = Error;
    type SerializeSeq = Compound;
    type SerializeTuple = Compound;
    type SerializeTupleStruct = Compound;
    type SerializeTupleVariant = Compound;
    type SerializeMap = Compound;
    type SerializeStruct = Compound;
    type SerializeStructVariant = Compound;

    atoms!(serialize_bool: bool, serialize_char: char, serialize_f32: f32, serialize_f64: f64);
    atoms!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    atoms!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);

    fn serialize_str(self, text: &str) -> Result<Term, Error> {
        Ok(Term::atom(super::quoted(text)))
    }

    fn serialize_bytes(self, _: &[u8]) -> Result<Term, Error> {
        Err(Error::custom("bytes have no text form"))
    }

    fn serialize_none(self) -> Result<Term, Error> {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<Term, Error> {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result<Term, Error> {
        Ok(Term::atom("_"))
    }

    fn serialize_unit_struct(self, _: &'static str) -> Result<Term, Error> {
        self.serialize_unit()
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, variant: &'static str) -> Result<Term, Error> {
        Ok(Term::atom(variant))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &'static str, value: &T) -> Result<Term, Error> {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        kind: &'static str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Result<Term, Error> {
        Ok(Term::variant(kind, variant, value.serialize(self)?))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Compound, Error> {
        compound("")
    }

    fn serialize_tuple(self, _: usize) -> Result<Compound, Error> {
        compound("")
    }

    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Result<Compound, Error> {
        compound("")
    }

    fn serialize_tuple_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Compound, Error> {
        compound(variant)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Compound, Error> {
        compound("")
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Compound, Error> {
        compound("")
    }

    fn serialize_struct_variant(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        _: usize,
    ) -> Result<Compound, Error> {
        compound(variant)
    }
}

impl Compound {
    fn list(self) -> Term {
        Term { shape: Shape::List, ..self.tuple() }
    }

    fn tuple(self) -> Term {
        Term::node(self.head, self.items)
    }

    fn record(self) -> Term {
        let record = Term::record(self.items);
        if self.head.is_empty() { record } else { Term::variant("", self.head, record) }
    }
}

/// Implements one of serde's traits for compounds, which differ only in their names.
macro_rules! compounds {
    ($($name:ident: $method:ident($($key:ident)?) => $end:ident;)*) => {
        $(impl ser::$name for Compound {
            type Ok = Term;
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, $($key: &'static str,)? value: &T) -> Result<(), Error> {
                self.items.push(value.serialize(Builder)?$(.keyed($key.into()))?);
                Ok(())
            }

            fn end(self) -> Result<Term, Error> {
                Ok(self.$end())
            }
        })*
    };
}

compounds! {
    SerializeSeq: serialize_element() => list;
    SerializeTuple: serialize_element() => tuple;
    SerializeTupleStruct: serialize_field() => tuple;
    SerializeTupleVariant: serialize_field() => tuple;
    SerializeStruct: serialize_field(key) => record;
    SerializeStructVariant: serialize_field(key) => record;
}

/// A struct with a flattened field comes as a map.
impl ser::SerializeMap for Compound {
    type Ok = Term;
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Error> {
        self.key = key.serialize(Builder)?.head;
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        self.items.push(value.serialize(Builder)?.keyed(std::mem::take(&mut self.key)));
        Ok(())
    }

    fn end(self) -> Result<Term, Error> {
        Ok(self.record())
    }
}
