//! Boards from parts.

use gridrules::{Game, MemoryFiles};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::support::{Folder, assert_has};

const RALLY: &str = "rules: classic-rally\n";

/// The rows of a composed board, with `/` between them.
fn flat(folder: &Folder, board: &str) -> String {
    let text = folder.run(&["fmt", board, "--flat"]).exits(0).out;
    let is_row = |line: &&str| !line.is_empty() && !line.contains(':');
    let rows = text.lines().filter(is_row);
    let rows = rows.map(|row| Vec::from_iter(row.split_whitespace()).join(" "));
    Vec::from_iter(rows).join("/")
}

fn with_course(lists: &str) -> Folder {
    let folder = Folder::new();
    folder.write("a.board", format!("{RALLY}BR GR .\n. O LU2\n"));
    folder.write("course.board", format!("{RALLY}{lists}"));
    folder
}

#[test]
fn a_part_is_mirrored_first_and_then_turned() {
    for (manner, rows) in [
        ("", "BR GR ./. O LU2"),
        (", turned right", ". BD/O GR/LR2 ."),
        (", turned left", ". LL2/GR O/BU ."),
        (", turned back", "LD2 O ./. GR BL"),
        (", mirrored", ". GL BL/LU2 O ."),
        (", mirrored, turned right", "LR2 ./O GL/. BU"),
        (" Turned Right and mirrored // so", "LR2 ./O GL/. BU"),
    ] {
        let folder = with_course(&format!("parts:\n  a.board at [0,0]{manner}\n"));
        assert_eq!(flat(&folder, "course.board"), rows, "{manner}");
    }
}

#[test]
fn later_parts_replace_cells_and_place_adds_to_them() {
    let lists = "parts:\n  a.board at [0, 0]\n  a.board at [1, 1]\n\
        place:\n  flag 2 + repair at [0, 0]\n  D1 at [0, 2]\n\nR R R R R\n";
    let rows = "BR+R+F2 GR . R R/. BR GR . ./D1 . O LU2 .";
    assert_eq!(flat(&with_course(lists), "course.board"), rows);
}

#[test]
fn walls_and_pieces_go_with_their_part() {
    let folder = with_course("parts:\n  b.board at [1, 0], turned right\nplace:\n  F1 at [0, 0]\n");
    let part =
        "legend:\n  A = robot, archive = [1, 0]\n  Z = robot facing west + south wall\n\nA Z\n";
    folder.write("b.board", part);
    let state = &play(&folder, &json!({ "board": "course.board", "moves": [] }))[0]["state"];
    let piece = |seat: usize, key: &str| state["pieces"][seat][key].clone();
    assert_eq!(
        (piece(0, "at"), piece(0, "facing")),
        (json!([1, 0]), json!("east"))
    );
    assert_eq!(
        (piece(1, "at"), piece(1, "facing")),
        (json!([1, 1]), json!("north"))
    );
    assert_eq!(piece(0, "vars")["archive"], json!([1, 1]));
    let walls = json!([{ "at": [0, 1], "sides": ["east"] }, { "at": [1, 1], "sides": ["west"] }]);
    assert_eq!(state["walls"], walls);

    folder.write("b.board", part.replace("[1, 0]", "[0, 1]"));
    let err = folder.run(&["check", "course.board"]).exits(2).err;
    assert_has(
        &err,
        &["[0,1] is off this part", "b.board:2:24", "course.board:3:3"],
    );
}

#[test]
fn one_file_may_hold_floors_and_courses_and_is_formatted_as_it_stands() {
    let text = "rules: classic-rally\n\nname: Twice\nparts:\n  #once at [0, 0]\n  #once at [2, 0], mirrored\n\n\
        name: Once\nparts:\n  #floor at [0, 0]\nplace:\n  R at [1, 0]\n\nname: Floor\nGR .\n\n\
        parts:\n  #floor at [0, 0], turned left\n";
    let folder = Folder::new();
    folder.write("all.board", text.replace("  ", "\t ").replace('\n', "\r\n"));
    assert_eq!(flat(&folder, "all.board"), "GR R R GL/GR R/GR ././GR");
    assert_eq!(flat(&folder, "all.board#once"), "GR R");
    let neat = folder.run(&["fmt", "all.board", "--stdout"]).exits(0).out;
    assert_eq!(neat, text);
}

#[test]
fn a_header_may_follow_the_lists_and_a_comment_mark_may_be_placed() {
    let folder = Folder::new();
    folder.write("my room.txt", "@$.\n");
    let lists = "parts:\n- my room.txt at [1, 0]\nplace:\n  # a wall\n  # at [0, 0]\n";
    folder.write("a.board", format!("{lists}\nrules: sokoban\nname: Late\n"));
    assert_eq!(flat(&folder, "a.board#late"), "#@$.");
}

#[test]
fn notes_that_start_like_a_list_stay_notes() {
    for notes in [
        "parts: three\nplace: the yard\n",
        "place: meet at [1, 0]\n",
        "parts:\n  some belts\n\nplace:\n",
        "use: sparingly\nThe flag stands at [1, 0]\n\n",
    ] {
        let folder = with_course(&format!("{notes}D1 F1 .\n"));
        assert_eq!(flat(&folder, "course.board"), "D1 F1 .", "{notes}");
    }
}

#[test]
fn check_warns_of_a_list_that_passes_for_a_note() {
    for (notes, is_doubtful) in [
        ("place: flag 2 at [2, 0]\n", true),
        ("Place:\n  flag 2 at [2, 0]\n\n", true),
        ("places:\n  flag 2 at [2, 0]\n\n", true),
        ("place:\n  flag 2 at [2, 0]\n\n", false),
        ("place: the yard\n", false),
        ("// place: meet at [2, 0]\n", false),
    ] {
        let folder = with_course(&format!("set: robots = 1\n{notes}D1 F1 .\n"));
        let said = folder.run(&["check", "course.board"]).exits(0).err;
        let has_warned = said.contains("read as a note") && said.contains("course.board:3:1");
        assert_eq!(has_warned, is_doubtful, "{notes}{said}");
    }
}

#[test]
fn mistakes_in_the_lists_have_their_place() {
    let first = "parts:\n  a.board at [0, 0]\n";
    for (more, message, place) in [
        (
            "  b.board at [0, 2]",
            "neither a built-in board nor a file",
            "4:3",
        ),
        ("  a.board#2 at [0, 2]", "has no board `#2`", "4:3"),
        ("  a.board [0, 2]", "cannot read this line", "4:3"),
        ("  a.board at [0, -2]", "from 0 to 499", "4:18"),
        ("  a.board at [498, 0]", "501 by 2", "4:3"),
        ("  a.board at [0, 2], turned up", "`turned right`", "4:29"),
        (
            "  a.board at [0, 2], mirored",
            "did you mean `mirrored`?",
            "4:22",
        ),
        ("  ./course.board at [0, 2]", "a part of itself", "4:3"),
        (
            "place:\n  flag 1 at [3, 0]",
            "[3,0] is off the board",
            "5:13",
        ),
        ("place:\n  flga 1 at [0, 0]", "did you mean `flag`?", "5:3"),
        ("place:\n  belt west at [0, 0]", "two `belt` tiles", "5:3"),
        ("place:\nflag 1 at (0, 0)", "cannot read this line", "5:1"),
        ("places:\n  flag 1 at [0, 0]", "under neither", "5:3"),
    ] {
        let folder = with_course(&format!("{first}{more}\n"));
        let err = folder.run(&["check", "course.board"]).exits(2).err;
        assert_has(&err, &[message]);
        assert_has(&err, &[&format!("--> course.board:{place}")]);
    }
    let err = with_course("parts:\n  a.board\n")
        .run(&["check", "course.board"])
        .exits(2)
        .err;
    assert_has(&err, &["no part can be read", "course.board:2:1"]);
}

#[test]
fn an_error_points_into_the_part_and_at_each_line_that_placed_it() {
    let folder =
        with_course("parts:\n  a.board at [0, 0]\n  in/pair.board at [0, 2], turned left\n");
    folder.write(
        "in/pair.board",
        "parts:\n  ../a.board at [0, 0]\n  b.board at [3, 0], mirrored\n",
    );
    // The first is met in reading, and the second only in the whole.
    for (cell, message) in [("Q", "unknown symbol"), ("O+D1", "clear of pits")] {
        folder.write("in/b.board", format!("F1 . .\n. . {cell}\n"));
        let err = folder.run(&["check", "course.board"]).exits(2).err;
        let places = [
            message,
            "in/b.board:2:5",
            "placed here",
            "in/pair.board:3:3",
            "course.board:4:3",
        ];
        assert_has(&err, &places);
    }
}

#[test]
fn nesting_has_limits_and_no_exponential_cost() {
    let chain = |levels: usize, copies: usize| {
        let folder = Folder::new();
        folder.write("0.board", "D1 F1\n");
        for level in 1..=levels {
            let part = format!("  {}.board at [0, 0]\n", level - 1);
            folder.write(
                &format!("{level}.board"),
                format!("{RALLY}parts:\n{}", part.repeat(copies)),
            );
        }
        folder
    };
    chain(16, 50).run(&["check", "16.board"]).exits(0);
    let deep = chain(17, 50);
    // Naming the inner parts first does not get round the limit.
    deep.write(
        "top.board",
        format!("{RALLY}parts:\n  15.board at [0, 0]\n  16.board at [0, 0]\n"),
    );
    for board in ["17.board", "top.board"] {
        assert_has(&deep.run(&["check", board]).exits(2).err, &["limit of 16"]);
    }
    let folder = with_course(&format!(
        "parts:\n{}",
        "  large.board at [0, 0]\n".repeat(40)
    ));
    folder.write("large.board", "parts:\n  a.board at [497, 498]\n");
    assert_has(
        &folder.run(&["check", "course.board"]).exits(2).err,
        &["limit of 8000000"],
    );
}

#[test]
fn a_floor_is_checked_and_shown_by_itself_but_not_played() {
    let folder =
        with_course("parts:\n  a.board at [0, 0]\n  bay.board at [0, 2]\nplace:\n  F1 at [2, 0]\n");
    folder.write("bay.board", format!("{RALLY}D1 D2 .\n"));
    assert_has(
        &folder.run(&["check", "a.board"]).exits(0).err,
        &["warning", "`use: part`"],
    );
    assert_has(&folder.run(&["show", "a.board"]).exits(0).out, &["B→  GR"]);
    folder.run(&["run", "a.board"]).exits(2);

    // With docks it may be a course that lacks its flags, unless it is laid as a part or says that it is one.
    folder.run(&["check", "bay.board"]).exits(2);
    folder.run(&["check", ".", "--deny-warnings"]).exits(0);
    folder.write("bay.board", format!("{RALLY}use: part\nD5 D6 .\n"));
    folder
        .run(&["check", "bay.board", "--deny-warnings"])
        .exits(0);
    folder.write("bay.board", format!("{RALLY}use: part\nD5 LU4 .\n"));
    assert_has(
        &folder.run(&["check", "bay.board"]).exits(2).err,
        &["at most 3 beams"],
    );
}

#[test]
fn parts_are_found_from_memory_from_a_scenario_and_among_the_built_ins() {
    let lists =
        "parts:\n  a.board at [0, 0]\n  classic-floors#docks at [0, 2]\nplace:\n  F1 at [2, 0]\n";
    let files = MemoryFiles::new();
    files.insert("in/a.board", "BR GR .\n");
    files.insert("in/course.board", format!("{RALLY}{lists}"));
    files.insert(
        "in/game.yaml",
        json!({ "rules": "classic-rally", "grid": lists }).to_string(),
    );
    for target in ["in/course.board", "in/game.yaml"] {
        let game = Game::load_from(files.clone(), target).unwrap();
        assert_eq!((game.size(), game.seats()), ((8, 4), 8));
    }
}

#[test]
fn a_mirror_image_is_checked_and_a_variant_may_take_one_out() {
    let folder = Folder::new();
    let check = |tiles: &str| {
        folder.write(
            "v.yaml",
            format!("extends: classic-rally\ntiles: {{ {tiles} }}\n"),
        );
        folder.run(&["check", "v.yaml"])
    };
    assert_has(
        &check("repair: { mirror: pti }").exits(2).err,
        &["did you mean `pit`?"],
    );
    assert_has(
        &check("repair: { mirror: gear_left }").exits(2).err,
        &["another kind already"],
    );
    assert_has(
        &check("repair: { mirror: belt }").exits(2).err,
        &["do not carry the same"],
    );
    check("gear_left: { symbol: [GL, 'GL{number}'] }").exits(0);
}

/// The records of a game of classic rally.
fn play(folder: &Folder, scenario: &Value) -> Vec<Value> {
    let mut scenario = scenario.clone();
    scenario["rules"] = json!("classic-rally");
    folder.write("game.yaml", scenario.to_string());
    let arguments = ["run", "game.yaml", "--format", "jsonl", "--states"];
    folder.run(&arguments).exits(0).records()
}

const WIDTH: usize = 5;
const HEIGHT: usize = 4;
const FACINGS: [&str; 4] = ["north", "east", "south", "west"];
/// No pushers, since they act in reading order.
const CELLS: [&str; 16] = [
    ".", "N", "W", "BU", "BR", "BD", "BL", "EU", "ER", "ED", "EL", "GR", "GL", "R", "LR1", "LU1",
];

/// A robot's record, as it is on the board that is mirrored or not and then turned right.
fn turned(piece: &Value, is_mirrored: bool) -> Value {
    let cell = |at: &Value| match serde_json::from_value::<[usize; 2]>(at.clone()) {
        Ok([x, y]) if is_mirrored => json!([HEIGHT - 1 - y, WIDTH - 1 - x]),
        Ok([x, y]) => json!([HEIGHT - 1 - y, x]),
        Err(_) => Value::Null,
    };
    let facing = FACINGS
        .iter()
        .position(|it| piece["facing"] == *it)
        .unwrap();
    let facing = if is_mirrored { 4 - facing } else { facing };
    let mut turned = piece.clone();
    turned["at"] = cell(&piece["at"]);
    turned["vars"]["archive"] = cell(&piece["vars"]["archive"]);
    turned["facing"] = json!(FACINGS[(facing + 1) % 4]);
    turned
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_on_a_turned_board_is_the_turned_game(
        mut cells in prop::collection::vec(select(&CELLS[..]), WIDTH * HEIGHT),
        actions in prop::collection::vec(select(&["F1", "F2", "B", "L", "R", "U"][..]), 5),
        is_mirrored: bool,
    ) {
        (cells[3], cells[7]) = ("F1", "S");
        let rows = Vec::from_iter(cells.chunks(WIDTH).map(|row| row.join(" ")));
        let legend = "legend:\n  N = north wall\n  W = west wall\n  S = robot\n";
        let folder = Folder::new();
        folder.write("a.board", format!("{legend}\n{}\n", rows.join("\n")));
        let program = |is_mirrored: bool| {
            let card = |(register, &action): (usize, &&str)| {
                let (action, lowest, step) = match (action, is_mirrored) {
                    ("L", false) | ("R", true) => ("L", 70, 20),
                    ("R", false) | ("L", true) => ("R", 80, 20),
                    ("U", _) => (action, 10, 10),
                    ("B", _) => (action, 430, 10),
                    ("F1", _) => (action, 490, 10),
                    _ => (action, 670, 10),
                };
                format!("{action}@{}", lowest + step * register)
            };
            Vec::from_iter(actions.iter().enumerate().map(card)).join(" ")
        };
        let manner = if is_mirrored { "mirrored, turned right" } else { "turned right" };
        let grid = format!("parts:\n  a.board at [0, 0], {manner}\n");
        let before = play(&folder, &json!({ "board": "a.board", "moves": program(false) }));
        let after = play(&folder, &json!({ "grid": grid, "moves": program(is_mirrored) }));
        prop_assert_eq!(before.len(), after.len());
        for (before, after) in before.iter().zip(&after) {
            let robot = |record: &Value| record["state"]["pieces"][0].clone();
            prop_assert_eq!(turned(&robot(before), is_mirrored), robot(after));
            prop_assert_eq!(&before["outcome"], &after["outcome"]);
        }
    }
}
