//! Pieces of several cells.

use super::{play, turn};

const RIGID: &str = "pieces: { crate: { rigid: true }, hero: { pushes: 2 } }";

fn after(steps: &str, grid: &str) -> super::Played {
    play(&format!("{RIGID}\nturn:\n  - {steps}"), grid, "S")
}

#[test]
fn touching_cells_are_one_piece_only_if_its_kind_is_rigid() {
    let (steps, grid) = ("{ set: { log: count(crate) } }", "c c . c / c . @ .");
    assert_eq!(turn(steps, grid).log(), 4);
    let game = after(steps, grid);
    assert_eq!(game.log(), 2);
    assert_eq!(game.piece(1)["shape"].to_string(), "[[1,0],[0,1]]");
    assert_eq!(
        after(
            "{ for: crate, set: { log: log * 10 + width + height } }",
            grid
        )
        .log(),
        42
    );
}

#[test]
fn it_is_pushed_whole_and_stopped_by_whatever_stops_a_part() {
    assert_eq!(play(RIGID, "@ c . / . c .", "R").grid(), ". @ c / . . c");
    assert_eq!(play(RIGID, "@ c . / . c #", "R").grid(), "@ c . / . c #");
    let open = format!("{RIGID}\ngrid: {{ edge: open }}");
    assert_eq!(play(&open, "@ c / . c", "R").grid(), "@ c / . c");
}

#[test]
fn each_piece_that_is_pushed_counts_once() {
    let variant = |pushes| {
        format!(
            "pieces: {{ crate: {{ rigid: true }}, token: {{ solid: true }}, hero: {{ pushes: {pushes} }} }}"
        )
    };
    let grid = "@ c t1 . / . c t2 .";
    assert_eq!(play(&variant(2), grid, "R").grid(), grid);
    assert_eq!(play(&variant(3), grid, "R").grid(), ". @ c t1 / . . c t2");
}

#[test]
fn it_keeps_its_shape_through_lifting_and_jumping() {
    let steps = "{ for: crate, do: [lift, { jump: \"cell(2, 1)\" }] }";
    assert_eq!(
        after(steps, "c c . @ / . . . .").grid(),
        ". . . @ / . . c c"
    );
    let off_the_edge = "{ for: crate, jump: \"cell(3, 1)\" }";
    assert_eq!(
        after(off_the_edge, "c c . @ / . . . .").grid(),
        "c c . @ / . . . ."
    );
    assert_eq!(after("{ for: crate, do: remove }", "c c @").grid(), ". . @");
}

#[test]
fn beams_and_walks_find_it_once_on_any_of_its_cells() {
    let beam = "{ for: hero, beam: west, pierce: true, hit: { set: { log: log + 1 } } }";
    assert_eq!(after(beam, "c . . / c c @").log(), 1);
    let walk = "{ for: hero, set: { log: count(crate along west) } }";
    assert_eq!(after(walk, "c . . / c c @").log(), 1);
}

#[test]
fn each_of_its_cells_sets_tiles_off() {
    let variant = format!(
        "{RIGID}\ntiles: {{ mark: {{ entering: {{ if: is(crate), set: {{ log: log + 1 }} }} }} }}"
    );
    assert_eq!(play(&variant, "@ c m / . c m", "R").log(), 2);
}

#[test]
fn its_starting_values_read_its_whole_shape() {
    let variant = "pieces: { crate: { rigid: true, facing: east if width > 1 else south, vars: { size: width * height } } }";
    let game = play(variant, "@ c c / . c .", "S");
    assert_eq!(game.piece(1)["facing"], "east");
    assert_eq!(game.piece(1)["vars"]["size"], 4);
}
