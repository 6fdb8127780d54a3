//! The manual names everything that the language has.

use super::calls::FUNCTIONS;
use super::names::{OF_CELL, OF_PIECE, OF_TILE, OTHERS};
use crate::rules::schema::{ListEdit, RuleFile};

/// Everything that the manual sets as code, outside its blocks.
fn code_in_the_manual() -> Vec<&'static str> {
    let prose = include_str!("../../../docs/rules.md")
        .split("```")
        .step_by(2);
    prose
        .flat_map(|text| text.split('`').skip(1).step_by(2))
        .collect()
}

fn collect_keys<'a>(schema: &'a serde_json::Value, keys: &mut Vec<&'a str>) {
    if let Some(map) = schema.as_object() {
        keys.extend(
            schema["properties"]
                .as_object()
                .into_iter()
                .flat_map(|it| it.keys())
                .map(String::as_str),
        );
        map.values().for_each(|inner| collect_keys(inner, keys));
    }
    schema
        .as_array()
        .into_iter()
        .flatten()
        .for_each(|inner| collect_keys(inner, keys));
}

#[test]
fn every_key_and_name_is_in_the_manual() {
    let schemas = [
        schemars::schema_for!(RuleFile),
        schemars::schema_for!(ListEdit),
    ];
    let mut words = [&OF_CELL[..], &OF_PIECE, &OF_TILE, &OTHERS].concat();
    schemas
        .iter()
        .for_each(|schema| collect_keys(schema.as_value(), &mut words));
    assert!(words.contains(&"contest") && words.contains(&"instead_of"));
    let code = code_in_the_manual();
    words.retain(|word| {
        !code
            .iter()
            .any(|code| code == word || code.contains(&format!("{word}:")))
    });
    assert_eq!(words, [""; 0]);
}

#[test]
fn every_function_is_in_the_manual() {
    let code = code_in_the_manual();
    for (name, _) in FUNCTIONS {
        assert!(
            code.iter()
                .any(|code| code.starts_with(&format!("{name}("))),
            "{name}"
        );
    }
}
