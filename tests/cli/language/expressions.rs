use super::{play, run};

/// The hero is at [1, 1], and faces east.
const GRID: &str = "g . # p2 . / . @ # . t7 / aD c . . p5";

/// Works each expression out with the hero as its subject, and compares it with a value as JSON writes it.
#[track_caller]
fn check_on(rules: &str, grid: &str, cases: &[(&str, &str)]) {
    let (mut vars, mut values) = (String::new(), String::new());
    for (index, (expression, value)) in cases.iter().enumerate() {
        let start = match *value {
            "true" => "false",
            "false" => "true",
            "no direction" => "north",
            _ if value.starts_with('[') || *value == "no cell" => "'cell(0, 0)'",
            _ if value.parse::<i32>().is_ok() => "-999",
            _ => "{ start: none, type: direction }",
        };
        vars += &format!("  v{index}: {start}\n");
        values += &format!("    v{index}: '{expression}'\n");
    }
    let game = play(
        &format!("{rules}\nvars:\n{vars}turn:\n- for: hero\n  set:\n{values}"),
        grid,
        "S",
    );
    for (index, (expression, value)) in cases.iter().enumerate() {
        let found = game.end()["state"]["vars"][format!("v{index}")]
            .to_string()
            .replace('"', "");
        assert_eq!(
            found,
            if value.starts_with("no ") {
                "null"
            } else {
                value
            },
            "{expression}"
        );
    }
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    check_on("", GRID, cases);
}

#[test]
fn arithmetic_rounds_down_and_saturates() {
    check(&[
        ("2 + 3 * 4 - 1", "13"),
        ("-7 / 2", "-4"),
        ("-7 / (health - 1)", "-4"),
        ("-7 % health", "2"),
        ("7 % -health", "-2"),
        ("health / 0 + health % log", "0"),
        ("unlimited + health", "2147483647"),
        ("-unlimited * health", "-2147483648"),
        ("abs(1 - health) + min(health, 9) * max(health, 10)", "32"),
        ("1 if health < 3 else 2 if health <= 3 else 3", "2"),
        ("health > 3 or health >= 3 and not health != 3", "true"),
        ("has_digit(135, health)", "true"),
        ("has_digit(135, 2)", "false"),
    ]);
}

#[test]
fn names_read_the_subject() {
    check(&[
        ("at", "[1,1]"),
        ("10 * token.x + crate.y", "42"),
        ("empty", "false"),
        ("(at + north).empty", "true"),
        ("forward", "east"),
        ("backward", "west"),
        ("left", "north"),
        ("right", "south"),
        ("crate.facing", "no direction"),
        ("seat", "0"),
        ("crate.seat", "-1"),
        ("token.number", "7"),
        ("nearest(arrow).dir", "south"),
        ("10 * grid.width + grid.height", "53"),
        ("100 * turn + 10 * round + register", "111"),
        ("at + southwest", "[0,2]"),
        ("ghost + west", "no cell"),
        ("cell(5, 0)", "no cell"),
        ("cell(x - 2, y).x", "0"),
        ("cell(x - 2, y).on(floor)", "false"),
        ("nearest(hero where health == 0).health", "0"),
        ("nearest(hero where health == 0).seat", "-1"),
    ]);
}

#[test]
fn questions_about_cells_and_sets() {
    check(&[
        ("on(floor)", "true"),
        ("(at + east).on(mark or wall)", "true"),
        ("with(hero)", "false"),
        ("at.with(hero)", "true"),
        ("(at + south).with(crate)", "true"),
        ("is(hero) and not crate.is(hero or ghost)", "true"),
        ("count(cell)", "15"),
        ("count(floor)", "10"),
        ("count(crate or ghost or token where y >= outer.y)", "2"),
        ("any(mark)", "false"),
        ("every(mark is false)", "true"),
        ("every(plate where x > 3 is number == 5)", "true"),
        ("every(plate is number == 5)", "false"),
        ("sum(number of plate)", "7"),
        ("min(number of plate)", "2"),
        ("max(-number of plate)", "-2"),
        ("max(x of mark)", "0"),
        ("sum(sum(number of plate) of token)", "7"),
        ("count(token where any(plate where number == 2))", "1"),
        ("random(plate where number > 2)", "[4,2]"),
        ("random(ghost where x > 0)", "no cell"),
    ]);
}

#[test]
fn directions_and_routes() {
    check(&[
        ("toward(ghost)", "northwest"),
        ("toward(hero)", "no direction"),
        ("crate.toward(hero)", "north"),
        ("distance(token)", "3"),
        ("distance(token avoiding wall)", "5"),
        ("toward(token avoiding wall)", "south"),
        ("toward(ghost avoiding wall)", "north"),
        ("distance(cell(3, 1) avoiding wall or floor)", "2147483647"),
        ("near(ghost)", "true"),
        ("near(token, 2)", "false"),
        ("near(token, health)", "true"),
        ("can_move(east) or can_move(south)", "false"),
        ("can_move(northwest) and can_move(none)", "true"),
        ("rotate(northeast, health)", "northwest"),
        ("rotate(facing, -1)", "north"),
        ("angle(facing, north)", "-1"),
        ("angle(facing, south)", "1"),
        ("angle(facing, west)", "2"),
        ("nearest(plate)", "[3,0]"),
        ("nearest(plate avoiding wall)", "[4,2]"),
        ("nearest(plate from token)", "[4,2]"),
        ("nearest(cell where empty)", "[1,0]"),
        ("nearest(ghost or crate avoiding wall)", "[1,2]"),
    ]);
}

#[test]
fn routes_are_right_for_more_sets_of_tiles_than_are_remembered() {
    let mut cases = vec![];
    for (first, length) in [("floor or wall", "2147483647"), ("wall", "4")] {
        for others in ["", "mark", "arrow", "plate", "mark arrow", "mark plate"] {
            let tiles = Vec::from_iter([first].into_iter().chain(others.split_whitespace()));
            cases.push((
                format!("distance(token avoiding {})", tiles.join(" or ")),
                length,
            ));
        }
    }
    let cases = Vec::from_iter(cases.iter().map(|(route, length)| (&**route, *length)));
    check_on("", "@ # t1 / . . .", &cases);
}

#[test]
fn routes_go_round_thin_walls_and_neighbours_do_not() {
    let cases = [
        ("distance(ghost)", "1"),
        ("distance(ghost avoiding wall)", "3"),
        ("at + east", "[1,0]"),
    ];
    check_on("", "@ | g . / .   . .", &cases);
}

#[test]
fn a_wrapping_board_takes_the_shorter_way() {
    let cases = [
        ("toward(ghost)", "west"),
        ("distance(ghost)", "1"),
        ("toward(crate)", "east"),
        ("at + west", "[3,0]"),
    ];
    check_on("grid: { edge: wrap }", "@ . c g", &cases);
}

#[test]
fn the_authors_names_shadow_built_in_ones() {
    let rules =
        "params: { reach: count(plate) + 1 }\nterms: { left: x + params.reach, distance: 9 }";
    check_on(
        rules,
        GRID,
        &[
            ("left", "4"),
            ("token.left", "7"),
            ("distance + distance(ghost)", "11"),
        ],
    );
}

#[test]
fn a_wrong_type_is_an_error_with_its_cure() {
    let run = run("turn: { for: ghost, move: hero }", GRID, "S").exits(2);
    assert!(
        run.err.contains("game.yaml:2:27") && run.err.contains("`toward(hero)`"),
        "{}",
        run.err
    );
}

#[test]
fn habits_from_other_languages_get_their_cures() {
    for (variant, cure) in [
        ("turn: { for: ghost, remove: self }", "write `do: remove`"),
        ("turn: { for: hero, play: true }", "write `do: play`"),
        ("turn: { for: mark, do: remove }", "`erase: TILE`"),
        ("turn: { for: mark, move: east }", "where at == outer.at"),
        (
            "turn: { for: hero, jump: at + forward * 2 }",
            "`at + 2 * forward`",
        ),
        (
            "turn: { for: hero, if: empty(at + east), end: free }",
            "`(...).empty`",
        ),
        ("turn: { for: hero, set: { log: id } }", "`self != outer`"),
        (
            "pieces: { hero: { place: 'cell(seat, 0)' } }",
            "`count(KIND)` is how many",
        ),
        ("vars: { log: count(ghost) }", "`set` it under `setup`"),
    ] {
        let err = run(variant, GRID, "S").exits(2).err;
        assert!(
            err.contains(cure) && err.matches("error: ").count() == 1,
            "{err}"
        );
    }
}
