//! Rewrites a schema, without changing what it accepts, so that strict validators load it and editors blame the right key.
//!
//! Given `anyOf`, an editor reports the choice that fits best. For a map whose only key is misspelt, all fit equally
//! badly, and it may say "expected a string". So the value's shape picks the choices first, with `if` and `then`.

use serde_json::{Value, json};

/// Keywords that describe a value, and test nothing.
const ANNOTATIONS: [&str; 2] = ["description", "default"];

pub(super) fn for_validators(schema: &mut Value, definitions: &Value) {
    let Some(keywords) = schema.as_object_mut() else {
        return;
    };
    // Formats such as `uint32` are unknown to JSON Schema.
    keywords.shift_remove("format");
    if is_union(schema) {
        *schema = by_shape(schema, definitions);
    }
    let keywords = schema.as_object_mut().into_iter().flatten();
    for (keyword, inner) in keywords {
        let subschemas: Vec<&mut Value> = match (keyword.as_str(), inner) {
            ("definitions" | "properties", Value::Object(named)) => named.values_mut().collect(),
            ("anyOf" | "allOf" | "oneOf" | "items", Value::Array(list)) => {
                list.iter_mut().collect()
            }
            ("additionalProperties" | "items", one) => vec![one],
            _ => vec![],
        };
        for subschema in subschemas {
            for_validators(subschema, definitions);
        }
    }
}

/// Strict validators allow a list of types only if it is one type and `null`.
fn has_several_types(schema: &Value) -> bool {
    let types = schema["type"].as_array().into_iter().flatten();
    types.filter(|it| *it != "null").count() > 1
}

fn is_union(schema: &Value) -> bool {
    schema["anyOf"].is_array() || has_several_types(schema)
}

/// What a reference leads to. Anything else is its own target.
fn target<'a>(schema: &'a Value, definitions: &'a Value) -> &'a Value {
    let reference = schema["$ref"]
        .as_str()
        .or(schema["allOf"][0]["$ref"].as_str());
    let name = reference.and_then(|it| it.strip_prefix("#/definitions/"));
    name.map_or(schema, |name| &definitions[name])
}

/// Adds the choices of a union, and of the unions among them.
fn gather_choices(schema: &Value, definitions: &Value, choices: &mut Vec<Value>) {
    let target = target(schema, definitions);
    let inner: Vec<Value> = if let Some(any_of) = target["anyOf"].as_array() {
        any_of.clone()
    } else if let Some(types) = target["type"].as_array() {
        types.iter().map(|it| with_one_type(target, it)).collect()
    } else {
        if !choices.contains(schema) {
            choices.push(schema.clone());
        }
        return;
    };
    for choice in &inner {
        gather_choices(choice, definitions, choices);
    }
}

/// The part of a schema with several types that is about one of them.
fn with_one_type(schema: &Value, name: &Value) -> Value {
    let mut part = json!({});
    if name != "null" {
        let keywords = schema.as_object().into_iter().flatten();
        for (keyword, value) in keywords.filter(|(it, _)| !ANNOTATIONS.contains(&it.as_str())) {
            part[keyword] = value.clone();
        }
    }
    part["type"] = name.clone();
    part
}

fn by_shape(union: &Value, definitions: &Value) -> Value {
    let mut choices = Vec::new();
    gather_choices(union, definitions, &mut choices);
    let mut with_parts = Vec::new();
    for shape in ["array", "object"] {
        let has_shape = |it: &mut Value| target(it, definitions)["type"] == shape;
        let mut of_shape: Vec<Value> = choices.extract_if(.., has_shape).collect();
        if !of_shape.is_empty() {
            // A choice that names no type may allow this shape too.
            let is_untyped = |it: &&Value| target(it, definitions)["type"].is_null();
            of_shape.extend(choices.iter().filter(is_untyped).cloned());
            of_shape
                .iter_mut()
                .for_each(|it| for_validators(it, definitions));
            with_parts.push((shape, of_shape));
        }
    }
    // These never match, but a value of the wrong shape is then told all that it could have been.
    choices.extend(with_parts.iter().map(|(shape, _)| json!({ "type": shape })));
    choices
        .iter_mut()
        .for_each(|it| for_validators(it, definitions));

    let mut schema = json!({ "anyOf": choices });
    for (shape, of_shape) in with_parts {
        schema = json!({ "if": { "type": shape }, "then": { "anyOf": of_shape }, "else": schema });
    }
    for annotation in ANNOTATIONS {
        if let Some(value) = union.get(annotation) {
            schema[annotation] = value.clone();
        }
    }
    schema
}
