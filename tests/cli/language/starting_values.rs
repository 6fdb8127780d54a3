//! Starting values are worked out by what they read, and new pieces start where the manual says.

use serde_json::json;

use super::{folder, play, run};
use crate::support::assert_has;

#[test]
fn a_starting_value_may_read_those_below_it() {
    let variant = "
params: { a: params.b + params.c, b: params.c * 2, c: 5 }
vars: { first: last + 1, last: params.a }
pieces: { hero: { vars: { far: self.farther - first, near: far + 1, farther: x + 100 } } }";
    let played = play(variant, ". . @", "S");
    let vars = json!({ "first": 16, "last": 15, "log": 0 });
    assert_eq!(played.end()["state"]["vars"], vars);
    let vars = json!({ "far": 86, "farther": 102, "health": 3, "near": 87 });
    assert_eq!(played.piece(0)["vars"], vars);
}

#[test]
fn a_circle_of_starting_values_is_an_error() {
    for variant in [
        "params: { a: params.b, b: params.a + 1 }",
        "vars: { a: b, b: a + 1 }",
        "pieces: { hero: { vars: { a: b, b: self.a + 1 } } }",
    ] {
        let error = run(variant, "@", "S").exits(2).err;
        assert_has(&error, &["`a` starts from itself: a -> b -> a"]);
        assert_eq!(error.matches("error: ").count(), 1, "{error}");
    }
}

#[test]
fn a_built_in_name_comes_before_a_variable_below() {
    let variant = "pieces: { hero: { vars: { column: x, x: x + 7, moved: x } } }";
    let vars = json!({ "column": 2, "health": 3, "moved": 9, "x": 9 });
    assert_eq!(play(variant, ". . @", "S").piece(0)["vars"], vars);
    let said = folder(variant, "@").run(&["check", "game.yaml"]).err;
    assert_eq!(said.matches("is not the variable `x`").count(), 1, "{said}");
}

#[test]
fn a_facing_and_the_variables_may_read_each_other() {
    let variant = "
pieces:
  hero:
    facing: way
    vars:
      behind: backward
      way: toward(cell(0, 0))";
    let played = play(variant, ". . @", "S");
    assert_eq!(played.piece(0)["facing"], "west");
    assert_eq!(played.piece(0)["vars"]["behind"], "east");
}

#[test]
fn a_drawn_number_is_clamped_to_its_bounds() {
    let variant = "pieces: { token: { vars: { number: { start: 1, max: 5 } } } }";
    assert_eq!(play(variant, "@ t7", "S").grid(), "@ t5");
}

#[test]
fn a_kind_whose_place_is_none_is_spawned_off_the_board() {
    let ghosts = |place: &str, step: &str| {
        let variant = format!("pieces: {{ ghost: {{ place: {place} }} }}\nturn: [{step}]");
        let played = play(&variant, "@", "S");
        let pieces = played.end()["state"]["pieces"].as_array().unwrap();
        let cells: Vec<_> = pieces[1..].iter().map(|it| it["at"].clone()).collect();
        json!(cells)
    };
    assert_eq!(ghosts("none", "{ spawn: ghost }"), json!([null]));
    assert_eq!(
        ghosts("none", "{ spawn: ghost, at: hero }"),
        json!([[0, 0]])
    );
    assert_eq!(ghosts("none", "{ spawn: ghost, at: none }"), json!([]));
    assert_eq!(ghosts("random(mark)", "{ spawn: ghost }"), json!([]));
}

#[test]
fn a_number_goes_only_into_a_variable_that_holds_one() {
    let drawn = "pieces: { token: { vars: { number: north } } }";
    assert_has(&run(drawn, "@ t9", "S").exits(2).err, &["must be a number"]);
    let spawned = "
pieces: { ghost: { vars: { number: { start: none, type: cell } } } }
setup: [{ spawn: ghost, number: 9999999 }, { for: ghost, jump: number }]";
    assert_has(&run(spawned, "@ .", "S").exits(2).err, &["must be a cell"]);
}
