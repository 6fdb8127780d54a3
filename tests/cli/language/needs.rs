//! A board that fails `needs` is shown at the cell at fault.

use super::run;
use crate::support::assert_has;

const GRID: &str = "@ . m . / c p1 . m / . c p5 #";

#[test]
fn the_error_points_at_the_member_at_fault() {
    for (test, place, cell) in [
        ("every(plate is number < 3)", "3:5", "[2,2]"),
        ("not any(crate where x > 0)", "3:3", "[1,2]"),
        ("not any(wall)", "3:8", "[3,2]"),
        ("count(mark) <= 1", "2:8", "[3,1]"),
        ("count(mark) < 1", "1:5", "[2,0]"),
        ("count(crate) == 1", "3:3", "[1,2]"),
        ("count(wall) >= count(crate)", "3:3", "[1,2]"),
        ("not count(plate) > 1", "3:5", "[2,2]"),
        ("max(number of plate) <= 4", "3:5", "[2,2]"),
        (
            "any(hero) and not any(mark) and not any(wall)",
            "1:5",
            "[2,0]",
        ),
        ("any(ghost) or not any(wall)", "3:8", "[3,2]"),
        ("not any(wall) if any(hero) else true", "3:8", "[3,2]"),
        // Bare ground is not looked up in the text.
        ("every(cell where y == 2 is not on(floor))", "1:1", "[0,2]"),
    ] {
        let error = run(&format!("needs:\n  order: {test}"), GRID, "S")
            .exits(2)
            .err;
        let expected = ["needs order", &format!("game.board:{place}\n"), cell];
        assert_has(&error, &expected);
    }
}

#[test]
fn no_cell_is_blamed_for_what_is_missing() {
    for test in ["any(ghost)", "count(mark) == 3", "count(mark) > 2"] {
        let error = run(&format!("needs:\n  more: {test}"), GRID, "S")
            .exits(2)
            .err;
        assert_has(&error, &["needs more", "game.board:1:1\n"]);
        assert!(!error.contains("look at the cell"), "{error}");
    }
}
