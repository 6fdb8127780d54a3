//! JSON Schemas for editors, made from the types that read the files.

mod validators;

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use self::validators::for_validators;
use crate::load::ScenarioFile;
use crate::rules::{ListEdit, RuleFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Schema {
    Rules,
    Scenario,
}

impl Schema {
    pub fn to_json(self) -> String {
        // Draft 7 is the one that editors' YAML plug-ins all read.
        let mut generator = SchemaSettings::draft07().into_generator();
        let (mut schema, title) = match self {
            Self::Scenario => (
                generator.into_root_schema_for::<ScenarioFile>().to_value(),
                "gridrules scenario",
            ),
            Self::Rules => {
                generator.subschema_for::<ListEdit>();
                let of_a_base = generator.into_root_schema_for::<RuleFile>().to_value();
                (for_variants_too(of_a_base), "gridrules rule set")
            }
        };
        let definitions = schema["definitions"].clone();
        for_validators(&mut schema, &definitions);
        schema["title"] = title.into();
        format!("{schema:#}\n")
    }

    /// Where it is kept, from the folder of a file that uses it.
    pub(super) fn path(self) -> &'static str {
        match self {
            Self::Rules => ".gridrules/rules.schema.json",
            Self::Scenario => ".gridrules/scenario.schema.json",
        }
    }
}

fn definition(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

/// A map with just this key.
fn only_key(key: &str, description: &str) -> Value {
    json!({
        "type": "object",
        "properties": { key: { "description": description } },
        "required": [key],
        "additionalProperties": false,
    })
}

/// Adds what only a variant can write. See `rules::merge`.
fn for_variants_too(mut schema: Value) -> Value {
    // An edit is not merged with anything, so it is kept out of the loosening.
    let mut edit = schema["definitions"]["ListEdit"].take();
    if let Some(edits) = edit["properties"].as_object_mut() {
        for (key, edit) in edits {
            match key.as_str() {
                "first" | "last" => edit["allOf"] = json!([definition("Steps")]),
                _ => edit["additionalProperties"] = definition("Steps"),
            }
        }
    }
    loosen(&mut schema);
    let step_keys = &mut schema["definitions"]["StepSpec"]["properties"];
    for (key, edit) in edit["properties"].as_object().into_iter().flatten() {
        step_keys[key] = edit.clone();
    }
    let tests = [
        ("StepSpec", "if"),
        ("StepSpec", "legal"),
        ("DecisionSpec", "if"),
        ("TileSpec", "blocks"),
        ("PieceSpec", "pushable"),
    ];
    for (owner, key) in tests {
        let test = &mut schema["definitions"][owner]["properties"][key];
        also_allow(test, definition("AddedTest"));
    }
    schema["definitions"]["AddedTest"] = only_key(
        "and",
        "In a variant: a test that must hold as well as the inherited one.",
    );
    if let Some(definitions) = schema["definitions"].as_object_mut() {
        definitions.shift_remove("ListEdit");
    }
    schema["definitions"]["Replacement"] = only_key(
        "replace",
        "In a variant: takes the place of what is inherited, instead of merging with it.",
    );
    schema
}

/// In every map, lets any key be left to the base, deleted with `null`, or replaced.
fn loosen(schema: &mut Value) {
    let keywords = match schema {
        Value::Array(schemas) => return schemas.iter_mut().for_each(loosen),
        Value::Object(keywords) => keywords,
        _ => return,
    };
    keywords.shift_remove("required");
    for (keyword, inner) in keywords {
        match (keyword.as_str(), inner) {
            ("definitions", Value::Object(schemas)) => schemas.values_mut().for_each(loosen),
            ("properties", Value::Object(schemas)) => schemas.values_mut().for_each(loosen_entry),
            ("additionalProperties", inner @ Value::Object(_)) => loosen_entry(inner),
            ("anyOf" | "allOf" | "oneOf" | "items", inner) => loosen(inner),
            _ => {}
        }
    }
}

fn loosen_entry(schema: &mut Value) {
    loosen(schema);
    also_allow(schema, json!({ "type": "null" }));
    also_allow(schema, definition("Replacement"));
}

/// The description stays outermost, where editors look for it.
fn also_allow(schema: &mut Value, other: Value) {
    let description = schema
        .as_object_mut()
        .and_then(|keywords| keywords.shift_remove("description"));
    let mut choices = match schema.get_mut("anyOf") {
        Some(Value::Array(choices)) => std::mem::take(choices),
        _ => vec![schema.take()],
    };
    if !choices.contains(&other) {
        choices.push(other);
    }
    *schema = description.map_or(
        json!({}),
        |description| json!({ "description": description }),
    );
    schema["anyOf"] = choices.into();
}
