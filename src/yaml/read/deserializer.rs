//! What each kind of Rust value accepts.

use serde::de::{
    DeserializeSeed, Deserializer, Expected, IntoDeserializer, MapAccess, SeqAccess, Visitor,
};

use super::{Fields, PEEK, REFUSE, Reader, RequiredKey, Stop, View};
use crate::diagnostic::closest;

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $type:ty),+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
            visitor.$visit(self.whole_number(<$type>::MIN, <$type>::MAX))
        }
    )+};
}

macro_rules! same_as {
    ($other:ident: $($method:ident)+) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
            self.$other(visitor)
        }
    )+};
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Stop;

    whole_numbers!(deserialize_i8 visit_i8 i8, deserialize_i16 visit_i16 i16, deserialize_i32 visit_i32 i32);
    whole_numbers!(deserialize_u8 visit_u8 u8, deserialize_u16 visit_u16 u16, deserialize_u32 visit_u32 u32);
    whole_numbers!(deserialize_i64 visit_i64 i64, deserialize_u64 visit_u64 u64);
    same_as!(deserialize_str: deserialize_string deserialize_char deserialize_identifier);
    same_as!(deserialize_f64: deserialize_f32);
    serde::forward_to_deserialize_any!(bytes byte_buf unit unit_struct ignored_any);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        match self.view {
            View::Null | View::StandIn => visitor.visit_unit(),
            View::Text(text) => visitor.visit_str(text),
            View::List(_) => self.deserialize_seq(visitor),
            View::Map(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let says = |word| matches!(self.view, View::Text(text) if text.eq_ignore_ascii_case(word));
        if !says("true") && !says("false") {
            self.refuse("`true` or `false`", None);
        }
        visitor.visit_bool(says("true"))
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        visitor.visit_f64(self.parsed().unwrap_or_else(|| {
            self.refuse("a number", None);
            0.0
        }))
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        if let View::Text(text) = self.view {
            return visitor.visit_str(text);
        }
        self.refuse(
            "a single value",
            Some("write just one; if a colon or brackets are part of it, put it in quotes"),
        );
        visitor.visit_str("").map_err(|_: Stop| Stop::Reported)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        match self.view {
            View::Null | View::StandIn => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        match name {
            PEEK => visitor.visit_seq(Peeked {
                reader: self,
                taken: 0,
            }),
            REFUSE => {
                self.refuse(&(&visitor as &dyn Expected).to_string(), None);
                visitor.visit_unit()
            }
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let items = if let View::List(items) = self.view {
            items
        } else {
            self.refuse(
                "a list",
                Some("put `[ ]` round the items, or give each a line that starts with `- `"),
            );
            &[]
        };
        visitor.visit_seq(Items(
            items.iter().map(|item| Reader::new(self.pass, item, None)),
        ))
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        if matches!(self.view, View::List(items) if items.len() == length) {
            return self.deserialize_seq(visitor);
        }
        let example: Vec<String> = (1..=length).map(|number| number.to_string()).collect();
        self.refuse(
            &format!("a list of {length}"),
            Some(&format!("write it like `[{}]`", example.join(", "))),
        );
        visitor.visit_seq(Items(std::iter::repeat_n(self.stand_in(), length)))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Stop> {
        let entries = self
            .entries(|| "write `name: value` for each entry".to_owned())
            .unwrap_or_default();
        let entries = entries.iter().map(|(key, node)| {
            (
                self.text(key, key.place),
                Reader::new(self.pass, node, Some(key)),
            )
        });
        visitor.visit_map(Entries {
            entries,
            value: self,
        })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: Fields,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        let written =
            self.entries(|| format!("write `key: value` with the keys `{}`", fields.join("`, `")));
        let mut entries = self.known_entries(written.unwrap_or_default(), fields);
        let owner = (name, fields);
        for &RequiredKey {
            owner: its_owner,
            key,
        } in self.pass.required.borrow().iter()
        {
            let is_missing = its_owner == owner && entries.iter().all(|&(field, _)| field != key);
            if !is_missing {
                continue;
            }
            // What is no map at all has been reported already.
            if written.is_some() {
                self.report_missing_key(key);
            }
            entries.push((key, self.stand_in()));
        }
        let with_key =
            |(field, value): (&'static str, Self)| (self.text(field, value.place), value);
        let entries = entries.into_iter().map(with_key);
        let result = visitor.visit_map(Entries {
            entries,
            value: self,
        });
        if let Err(Stop::Missing(key)) = result {
            let found_out = RequiredKey { owner, key };
            let mut required = self.pass.required.borrow_mut();
            if !required.contains(&found_out) {
                required.push(found_out);
                return Err(Stop::Again);
            }
        }
        result
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        choices: Fields,
        visitor: V,
    ) -> Result<V::Value, Stop> {
        let written = match self.view {
            View::Text(text) => text,
            _ => "",
        };
        let mut choice = choices.iter().find(|choice| **choice == written);
        if choice.is_none() {
            let meant = closest(written, choices.iter().copied());
            let cure = meant.map(|meant| format!("did you mean `{meant}`?"));
            self.refuse(
                &format!("one of `{}`", choices.join("`, `")),
                cure.as_deref(),
            );
            choice = choices.first();
        }
        visitor.visit_enum(choice.ok_or(Stop::Reported)?.into_deserializer())
    }
}

impl Reader<'_> {
    fn report_missing_key(self, key: &str) {
        let from = self
            .key
            .map(|owner| format!(" from `{owner}`"))
            .unwrap_or_default();
        let message = || format!("the key `{key}` is missing{from}");
        self.fail(message, |problem| problem.hint(format!("add `{key}: ...`")));
    }

    fn give<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Stop> {
        seed.deserialize(self)
            .map_err(|stop| self.report_here(stop))
    }
}

struct Items<I>(I);

impl<'de, 'a, I: ExactSizeIterator<Item = Reader<'a>>> SeqAccess<'de> for Items<I> {
    type Error = Stop;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stop> {
        self.0.next().map(|item| item.give(seed)).transpose()
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.0.len())
    }
}

struct Entries<'a, I> {
    entries: I,
    /// The value of the key last given.
    value: Reader<'a>,
}

impl<'de, 'a, I: Iterator<Item = (Reader<'a>, Reader<'a>)>> MapAccess<'de> for Entries<'a, I> {
    type Error = Stop;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stop> {
        let Some((key, value)) = self.entries.next() else {
            return Ok(None);
        };
        self.value = value;
        key.give(seed).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Stop> {
        self.value.give(seed)
    }
}

/// The answer to [`PEEK`].
struct Peeked<'a> {
    reader: Reader<'a>,
    taken: u8,
}

impl<'de> SeqAccess<'de> for Peeked<'_> {
    type Error = Stop;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Stop> {
        let outline = match self.reader.view {
            View::Null | View::StandIn => "Null",
            View::Text(_) => "Text",
            View::List(_) => "List",
            View::Map(_) => "Map",
        };
        self.taken += 1;
        let part = match self.taken {
            1 => seed.deserialize(self.reader.place.document.into_deserializer()),
            2 => seed.deserialize(self.reader.place.ordinal.into_deserializer()),
            3 => seed.deserialize(outline.into_deserializer()),
            _ => self.reader.give(seed),
        };
        part.map(Some)
    }
}
