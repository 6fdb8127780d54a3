//! Sets of directions, walks from a cell, and grids with other neighbours.

use super::{folder, turn};

/// The value of an expression with the hero as its subject, or a set's members.
#[track_caller]
fn eval(variant: &str, grid: &str, expression: &str) -> String {
    let args = [
        "eval",
        "game.yaml",
        "--board",
        "game.board",
        "--piece",
        "hero",
        expression,
    ];
    let run = folder(variant, grid).run(&args).exits(0);
    run.out.lines().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_line_stops_before_or_on_the_cell_that_ends_it() {
    let cases = [
        ("cell along east", "[1,0] [2,0] [3,0] [4,0]"),
        ("cell along east while on(mark)", "[1,0] [2,0]"),
        ("cell along east until not on(mark)", "[1,0] [2,0] [3,0]"),
        ("mark along east", "[1,0] [2,0] [4,0]"),
        ("cell along west from cell(2, 0)", "[0,0] [1,0]"),
        ("crate along orthogonal until not empty", "crate#1 at [3,0]"),
        ("cell along east where x > 3", "[4,0]"),
        ("count(cell along none)", "0"),
    ];
    for (set, members) in cases {
        assert_eq!(eval("", "@ m m c m", set), members, "{set}");
    }
}

#[test]
fn a_line_round_a_board_that_wraps_has_each_cell_once() {
    let wrap = "grid: { edge: wrap }";
    assert_eq!(eval(wrap, ". @ . .", "count(cell along east or west)"), "3");
    assert_eq!(eval(wrap, "@ .", "count(cell beside at)"), "1");
}

#[test]
fn neighbours_decide_what_is_beside_and_linked() {
    let grid = "m . m / . @ . / m . m";
    for (neighbours, beside, marks, distance) in [
        (4.to_string(), 4, 0, 2),
        (8.to_string(), 8, 4, 1),
        ("hex".to_owned(), 6, 2, 2),
    ] {
        let value = |it| eval(&format!("grid: {{ neighbours: {neighbours} }}"), grid, it);
        assert_eq!(value("count(cell beside at)"), beside.to_string());
        assert_eq!(value("count(direction)"), beside.to_string());
        assert_eq!(
            value("count(mark linked to at until empty)"),
            marks.to_string()
        );
        assert_eq!(value("distance(cell(2, 2))"), distance.to_string());
    }
    let hex = |it| eval("grid: { neighbours: hex }", grid, it);
    assert_eq!(
        [hex("near(cell(2, 0))"), hex("near(cell(0, 0))")],
        ["true", "false"]
    );
    assert_eq!(hex("toward(cell(2, 2))"), "east");
}

#[test]
fn thin_walls_stop_a_walk() {
    assert_eq!(eval("", "@ m | m", "count(cell along east)"), "1");
    assert_eq!(eval("", "@ m | m", "count(cell linked to at)"), "2");
}

#[test]
fn a_direction_in_a_set_leaves_the_subject_as_it_was() {
    let steps = "{ for: hero, do: { for: east or south, move: direction } }";
    assert_eq!(turn(steps, "@ . / . .").grid(), ". . / . @");
    let grid = ". m . / . @ c";
    assert_eq!(
        eval("", grid, "direction where (at + direction).empty"),
        "north west"
    );
    assert_eq!(
        eval("", grid, "count(diagonal where at + direction != none)"),
        "2"
    );
}

#[test]
fn directions_can_be_multiplied_and_reversed() {
    let value = |it| eval("", ". . @ . .", it);
    assert_eq!(value("at + 2 * east"), "[4,0]");
    assert_eq!(value("at - 2 * east"), "[0,0]");
    assert_eq!(value("at + -1 * east"), "[1,0]");
    assert_eq!(value("at + unlimited * east"), "none");
    assert_eq!(value("-northeast"), "southwest");
}

#[test]
fn the_words_of_walks_are_still_free_as_names() {
    let variant =
        "vars: { along: 1, beside: 2, until: 3, to: 4, direction: 5, mover: 6, piece: 7 }";
    let sum = "along + beside + until + to + direction + mover + piece";
    assert_eq!(eval(variant, "@", sum), "28");
}

#[test]
fn a_symbol_can_carry_any_number_or_a_letter() {
    let variant = "tiles: { plate: { symbol: \"{value}\" }, arrow: { symbol: \"_{letter}\" } }";
    assert_eq!(
        eval(variant, "@ 1024 10 _c", "sum(number of plate or arrow)"),
        "1037"
    );
}
