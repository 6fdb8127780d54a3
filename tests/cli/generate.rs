//! `gridrules generate`.

use serde_json::{Value, json};

use crate::support::{Folder, Run, assert_has, repository};

const ROOM: &str = "rules: sokoban\n#######\n#     #\n# @$  #\n#    .#\n#######\n";

fn run(folder: &Folder, args: &str) -> Run {
    folder.run(&args.split(' ').collect::<Vec<_>>())
}

fn with_room() -> Folder {
    let folder = Folder::new();
    folder.write("room.board", ROOM);
    folder
}

/// The rows of each level in a file of `ROOM`'s kind.
fn levels(text: &str) -> Vec<Vec<&str>> {
    let levels = text.split("\nname:").skip(1);
    levels.map(|it| it.lines().skip(2).collect()).collect()
}

/// Generates levels, and holds each to `solve`.
fn assert_confirmed(folder: &Folder, target: &str, count: usize, [least, most]: [u64; 2]) {
    let options = format!("--count {count} --turns {least}..{most} --format json");
    let made = run(
        folder,
        &format!("generate {target} {options} -o new/all.board"),
    );
    let turns = made.exits(0).records()[0]["turns"].clone();
    assert_eq!(turns.as_array().unwrap().len(), count);
    for (turns, number) in turns.as_array().unwrap().iter().zip(1..) {
        let solved = run(
            folder,
            &format!("solve new/all.board#{number} --format json"),
        );
        let best: Value = solved.exits(0).records().remove(0);
        assert_eq!(
            [
                &best["optimal"],
                &best["end"]["outcome"],
                &best["end"]["turns"]
            ],
            [&json!(true), &json!("win"), turns]
        );
        assert!((least..=most).contains(&turns.as_u64().unwrap()));
    }
    run(folder, "check new --deny-warnings").exits(0);
}

#[test]
fn solve_confirms_ten_levels_of_sokoban() {
    assert_confirmed(&Folder::new(), "sokoban", 10, [15, 40]);
}

#[test]
fn solve_confirms_ten_levels_of_a_maze_whose_rules_are_in_another_folder() {
    let folder = Folder::new();
    for name in ["theseus.yaml", "maze.board"] {
        let text = std::fs::read(repository("examples/theseus").join(name)).unwrap();
        folder.write(&format!("my maze/{name}"), text);
    }
    folder.write("game.yaml", "rules: my maze/theseus.yaml\n");
    assert_confirmed(&folder, "game.yaml", 10, [15, 40]);
}

#[test]
fn parameters_and_a_scenarios_pieces_go_into_the_file() {
    let folder = Folder::new();
    let scenario = "
rules: cogo-rally
set: { lives: 2, registers: 1 }
grid: |
  0 0 W 1
  S CR 0 0
pieces: [{ kind: robot, at: [0, 0], facing: south }]";
    folder.write("race.yaml", scenario);
    assert_confirmed(&folder, "race.yaml --set lives=1", 3, [3, 5]);
    let text = folder.read("new/all.board");
    assert_has(&text, &["set: lives = 1\nset: registers = 1\n", "robot"]);
}

#[test]
fn a_rigid_piece_keeps_its_shape() {
    let rules = "seats: 1
tiles: { road: { symbol: . } }
pieces: { car: { symbol: '{letter}', solid: true, rigid: true } }
actions: { wait: {} }
turn: [play, { end: win, winner: mover }]
decision: { turns: { first: 0 } }
";
    let folder = Folder::new();
    folder.write("cars.yaml", rules);
    folder.write("a.board", "rules: cars.yaml\nA A . .\n. . . .\n. . A A\n");
    run(&folder, "generate a.board --count 3 --turns 1 -o new.board").exits(0);
    for rows in levels(&folder.read("new.board")) {
        let rows: Vec<String> = rows.iter().map(|row| row.replace(' ', "")).collect();
        let runs = rows.iter().flat_map(|row| row.split('.'));
        let cars: Vec<&str> = runs.filter(|it| !it.is_empty()).collect();
        assert_eq!(cars, ["AA", "AA"], "{rows:?}");
    }
}

#[test]
fn the_seed_decides_the_levels_and_the_threads_do_not() {
    let folder = with_room();
    let made = |options: &str| {
        let command = "generate room.board --count 4 --turns 5..9 -o new.board";
        run(&folder, &format!("{command} {options}")).exits(0);
        folder.read("new.board")
    };
    assert_eq!(made("--threads 1"), made("--threads 5"));
    assert_ne!(made("--seed 0"), made("--seed 1"));
}

#[test]
fn turned_and_mirrored_boards_count_as_one_and_what_was_found_is_kept() {
    let folder = Folder::new();
    folder.write("line.board", "rules: sokoban\n######\n#@$ .#\n######\n");
    let command = "generate line.board --count 2 --turns 2 --keep wall -o new.board";
    let made = run(&folder, &format!("{command} --steps 300000")).exits(1);
    assert_has(&made.err, &["budget", "ran out with 1 of 2 found"]);
    // Four cells hold four wins in two turns: the model, this one, and their mirror images.
    let text = folder.read("new.board");
    let one_way = |rows: &Vec<&str>| rows[1].to_owned().max(rows[1].chars().rev().collect());
    let lines: Vec<String> = levels(&text).iter().map(one_way).collect();
    assert_eq!(lines, ["#@ $.#"]);
}

#[test]
fn with_no_level_found_no_file_is_written() {
    let folder = with_room();
    let command = "generate room.board --turns 900..999 --steps 50000 -o new.board";
    assert_has(&run(&folder, command).exits(1).err, &["0 of 10"]);
    assert!(!folder.path("new.board").exists());
}

#[test]
fn the_frame_and_what_the_author_names_stay() {
    let folder = with_room();
    let keep = "--keep goal --keep [1,1]..[5,1] --keep [2,2]";
    let command = format!("generate room.board --count 4 --turns 3..12 {keep} -o new.board");
    run(&folder, &command).exits(0);
    for rows in levels(&folder.read("new.board")) {
        assert_eq!(
            [rows[0], rows[1], rows[4]],
            ["#######", "#     #", "#######"]
        );
        assert_eq!([&rows[2][2..3], &rows[3][5..]], ["@", ".#"]);
        assert_eq!(rows.concat().matches('$').count(), 1);
    }
}

#[test]
fn it_replaces_only_an_unedited_file_of_its_own_that_it_did_not_read() {
    let folder = with_room();
    let make = |from: &str, to: &str| {
        run(
            &folder,
            &format!("generate {from} --count 1 --turns 4..9 -o {to}"),
        )
    };
    let assert_refused = |from: &str, to: &str, why: &str| {
        let before = folder.read(to);
        assert_has(&make(from, to).exits(2).err, &[why]);
        assert_eq!(folder.read(to), before);
    };
    make("room.board", "new.board").exits(0);
    make("room.board", "new.board").exits(0);
    assert_refused("new.board", "./new.board", "made from");
    assert_refused("sokoban --board new.board#1", "new.board", "made from");
    assert_refused("sokoban", "room.board", "not as `generate` wrote it");
    let edited = folder.read("new.board").replace("Level 1", "Mine");
    folder.write("new.board", edited);
    assert_refused("room.board", "new.board", "not as `generate` wrote it");
}

#[test]
fn bad_requests_say_what_to_change() {
    let folder = with_room();
    folder.write("late.yaml", "rules: sokoban\nrounds_before: 3\n");
    for (args, message) in [
        ("late.yaml --turns 5 -o a.board", "a late start"),
        ("room.board --turns 9..5 -o a.board", "the lesser first"),
        ("room.board --turns 0..5 -o a.board", "from 1 to"),
        ("room.board --turns 5 -o a.yaml", "ends in `.board`"),
        ("room.board --turns 5 -o .", "is not a file"),
        ("room.board --turns 5 -o a.board --keep gaol", "`goal`"),
        ("room.board --turns 5 -o a.board --keep walls", "`wall`"),
        ("room.board --turns 5 -o a.board --keep [7,0]", "[6,4]"),
        (
            "room.board --turns 5 -o a.board --keep [0,0]..[6,4]",
            "nothing on this board may change",
        ),
        (
            "robots --turns 5 -o a.board",
            "nothing on this board may change",
        ),
        ("cogo-rally --turns 5 -o a.board", "this game has 4"),
    ] {
        let refused = run(&folder, &format!("generate {args}")).exits(2);
        assert_has(&refused.err, &[message]);
    }
    assert!(!folder.path("a.board").exists());
}
