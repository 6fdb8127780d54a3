//! Types that read a value by its place or its shape.

use std::any::TypeId;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::node::{Node, Place, Placed, Shape};
use super::read::{Outline, PEEK, REFUSE};

/// A single value, a list or a map, whichever was written.
#[derive(Clone, Debug)]
pub(crate) enum Either<L, M> {
    Text(String),
    List(L),
    Map(M),
}

/// Stands in an [`Either`] for a shape that is not allowed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Never {}

/// A list, or one item that is not a list.
#[derive(Clone, Debug)]
pub(crate) struct OneOrMany<T>(pub Vec<T>);

impl<T> Default for OneOrMany<T> {
    fn default() -> Self {
        Self(vec![])
    }
}

impl<T> Deref for OneOrMany<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

pub(super) fn is_same_type<A: 'static, B: 'static>() -> bool {
    TypeId::of::<A>() == TypeId::of::<B>()
}

/// A type that looks at a node's place and outline before it takes the node from `rest`.
trait Peeking<'de>: Sized {
    fn read<A: SeqAccess<'de>>(
        place: Place,
        outline: Outline,
        rest: &mut A,
    ) -> Result<Self, A::Error>;
}

struct Peek<T>(PhantomData<T>);

impl<'de, T: Peeking<'de>> Visitor<'de> for Peek<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value in a YAML file")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<T, A::Error> {
        let place = Place {
            document: take(&mut parts)?,
            ordinal: take(&mut parts)?,
        };
        T::read(place, take(&mut parts)?, &mut parts)
    }
}

fn take<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(parts: &mut A) -> Result<T, A::Error> {
    parts
        .next_element()?
        .ok_or_else(|| de::Error::custom("expected a value"))
}

fn peek<'de, T: Peeking<'de>, D: Deserializer<'de>>(node: D) -> Result<T, D::Error> {
    node.deserialize_newtype_struct(PEEK, Peek(PhantomData))
}

/// Reports that a node is not what this text describes.
struct Refuse(&'static str);

impl<'de> DeserializeSeed<'de> for Refuse {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, node: D) -> Result<(), D::Error> {
        node.deserialize_newtype_struct(REFUSE, self)
    }
}

impl Visitor<'_> for Refuse {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }
}

impl<'de, T: Deserialize<'de>> Peeking<'de> for Placed<T> {
    fn read<A: SeqAccess<'de>>(place: Place, _: Outline, rest: &mut A) -> Result<Self, A::Error> {
        Ok(Self {
            value: take(rest)?,
            place,
        })
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Placed<T> {
    fn deserialize<D: Deserializer<'de>>(node: D) -> Result<Self, D::Error> {
        peek(node)
    }
}

impl<'de, L: Deserialize<'de> + 'static, M: Deserialize<'de> + 'static> Peeking<'de>
    for Either<L, M>
{
    fn read<A: SeqAccess<'de>>(_: Place, outline: Outline, rest: &mut A) -> Result<Self, A::Error> {
        let allows_list = !is_same_type::<L, Never>();
        let allows_map = !is_same_type::<M, Never>();
        let expected = match (outline, allows_list, allows_map) {
            (Outline::Text, ..) => return take(rest).map(Self::Text),
            (Outline::List, true, _) => return take(rest).map(Self::List),
            (Outline::Map, _, true) => return take(rest).map(Self::Map),
            (_, true, true) => "a single value, a list or a map",
            (_, true, false) => "a single value or a list",
            (_, false, true) => "a single value or a map",
            (_, false, false) => "a single value",
        };
        rest.next_element_seed(Refuse(expected))?;
        Ok(Self::Text(String::new()))
    }
}

impl<'de, L: Deserialize<'de> + 'static, M: Deserialize<'de> + 'static> Deserialize<'de>
    for Either<L, M>
{
    fn deserialize<D: Deserializer<'de>>(node: D) -> Result<Self, D::Error> {
        peek(node)
    }
}

impl<'de> Deserialize<'de> for Never {
    fn deserialize<D: Deserializer<'de>>(_: D) -> Result<Self, D::Error> {
        Err(de::Error::custom("no value is allowed here"))
    }
}

impl<'de, T: Deserialize<'de>> Peeking<'de> for OneOrMany<T> {
    fn read<A: SeqAccess<'de>>(_: Place, outline: Outline, rest: &mut A) -> Result<Self, A::Error> {
        Ok(Self(match outline {
            Outline::List => take(rest)?,
            Outline::Text | Outline::Map => vec![take(rest)?],
            Outline::Null => rest
                .next_element_seed(Refuse("a value or a list"))
                .map(|_| vec![])?,
        }))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for OneOrMany<T> {
    fn deserialize<D: Deserializer<'de>>(node: D) -> Result<Self, D::Error> {
        peek(node)
    }
}

/// A map's entries, in order.
struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Shape;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Shape, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose())
            .collect::<Result<_, _>>()
            .map(Shape::Map)
    }
}

impl<'de> DeserializeSeed<'de> for Entries {
    type Value = Shape;

    fn deserialize<D: Deserializer<'de>>(self, node: D) -> Result<Shape, D::Error> {
        node.deserialize_map(self)
    }
}

impl<'de> Peeking<'de> for Node {
    fn read<A: SeqAccess<'de>>(
        place: Place,
        outline: Outline,
        rest: &mut A,
    ) -> Result<Self, A::Error> {
        let shape = match outline {
            Outline::Null => Shape::Null,
            Outline::Text => Shape::Text(take(rest)?),
            Outline::List => Shape::List(take(rest)?),
            Outline::Map => rest.next_element_seed(Entries)?.unwrap_or(Shape::Null),
        };
        Ok(Self { place, shape })
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(node: D) -> Result<Self, D::Error> {
        peek(node)
    }
}
