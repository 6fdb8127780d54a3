use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::*;
use crate::limits::MAX_ERRORS;
use crate::syntax::catalogue;
use crate::yaml::{Either, Never, OneOrMany, Placed, Text};

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct File {
    seed: u64,
    symbol: OneOrMany<Text>,
    pieces: Vec<Placed<Piece>>,
    vars: IndexMap<Text, Placed<Either<Never, Bounds>>>,
    raw: Option<Node>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Piece {
    kind: Text,
    facing: Facing,
    at: Option<Placed<[u16; 2]>>,
    #[serde(default)]
    solid: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Bounds {
    start: i32,
}

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Facing {
    North,
    South,
}

fn read(text: &str) -> (Documents, Option<File>, Vec<crate::diagnostic::Diagnostic>) {
    let (documents, node) = parse(text);
    let mut problems = vec![];
    let file = documents.read(&node, &mut problems);
    (documents, file, problems)
}

#[test]
fn values_come_with_their_places() {
    let (documents, file, problems) = read(
        "symbol: +1\npieces:\n  - { kind: a, facing: south, at: [3, 4], solid: True }\n  - { kind: b, facing: north, at: null }\n\
         vars: { x: 1, y: { start: -2 } }\nraw: { k: [null] }\nseed: 18446744073709551615",
    );
    let file = file.unwrap();
    let (first, place) = (&file.pieces[0], |place| documents.span(place).to_string());
    assert!(problems.is_empty() && first.solid && file.pieces[1].at.is_none());
    assert_eq!(
        (file.seed, file.symbol[0].as_str(), &first.facing),
        (u64::MAX, "+1", &Facing::South)
    );
    assert_eq!(
        first.at.map(|at| (at.value, place(at.place))),
        Some(([3, 4], "a:3:35".into()))
    );
    assert_eq!(
        [first.place, first.kind.place, file.vars["y"].place].map(place),
        ["a:3:5", "a:3:13", "a:5:18"]
    );
    assert!(matches!(&file.vars["x"].value, Either::Text(text) if text == "1"));
    assert!(matches!(
        file.vars["y"].value,
        Either::Map(Bounds { start: -2 })
    ));
    assert_eq!(json(&file.raw.unwrap()), json!({ "k": [null] }));
}

#[test]
fn an_unknown_key_is_read_as_the_one_it_resembles() {
    let (_, file, problems) = read("sede: 7\nbanana: 1");
    assert_eq!((file.unwrap().seed, problems.len()), (7, 2));
}

#[test]
fn independent_problems_are_all_reported() {
    let texts = [
        "seed:7",
        "- seed: 7",
        "seed: -1\nsymbol: ~\npieces: null\nvars: [a]",
        "seed: 1.5\nsymbol: [[a], { b: c }]\npieces: { kind: a }",
        "pieces:\n  - { at: [1, 2, 3], solid: yes }\n  - { kind: a, facing: nrth, at: [1, x] }\n  - b\n  - { facing: up }",
        "vars: { a: [1], b: {}, c: null, d: { strat: x } }",
    ];
    insta::assert_snapshot!(catalogue(&texts, |source| {
        let (_, file, problems) = read(&source.text);
        assert!(file.is_none());
        problems
    }));
}

#[test]
fn problems_are_limited() {
    assert_eq!(
        read(&format!("pieces: [{}]", "{ x: 1 },".repeat(10_000)))
            .2
            .len(),
        MAX_ERRORS
    );
}

#[test]
fn schemas_allow_what_reading_allows() {
    let schema = schemars::schema_for!(File).to_value();
    let (properties, scalar) = (
        &schema["properties"],
        json!({ "type": ["string", "number", "boolean"] }),
    );
    assert_eq!(
        properties["symbol"],
        json!({ "anyOf": [scalar, { "type": "array", "items": scalar }] })
    );
    assert_eq!(
        properties["vars"]["additionalProperties"],
        json!({ "anyOf": [scalar, { "$ref": "#/$defs/Bounds" }] })
    );
}
