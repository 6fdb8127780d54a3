//! The JSON Schemas of the types that read a value by its place or its shape.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::node::{Node, Placed};
use super::shapes::{Either, Never, OneOrMany, is_same_type};

/// Gives a type a schema that is written out wherever the type is used.
macro_rules! inline_schema {
    ($name:ident $(<$($parameter:ident),+>)?, $schema:expr) => {
        impl$(<$($parameter: JsonSchema + 'static),+>)? JsonSchema for $name$(<$($parameter),+>)? {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                [stringify!($name) $($(, &$parameter::schema_name())+)?].join("_").into()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                let schema: fn(&mut SchemaGenerator) -> Schema = $schema;
                schema(generator)
            }
        }
    };
}

fn any_scalar() -> Schema {
    json_schema!({ "type": ["string", "number", "boolean"] })
}

inline_schema!(Node, |_| json_schema!({}));
inline_schema!(Never, |_| false.into());
inline_schema!(Placed<T>, |generator| if is_same_type::<T, String>() {
    any_scalar()
} else {
    generator.subschema_for::<T>()
});
inline_schema!(OneOrMany<T>, |generator| {
    json_schema!({ "anyOf": [generator.subschema_for::<T>(), generator.subschema_for::<Vec<T>>()] })
});
inline_schema!(Either<L, M>, |generator| {
    let mut shapes = vec![any_scalar(), generator.subschema_for::<L>(), generator.subschema_for::<M>()];
    shapes.retain(|shape| shape.as_bool() != Some(false));
    json_schema!({ "anyOf": shapes })
});
