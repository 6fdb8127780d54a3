//! Late starts, and what `expect:` can say of boards and offers.

use crate::support::{Folder, Run, assert_has};

fn run(scenario: &str) -> Run {
    Folder::new()
        .write("a.yaml", scenario)
        .run(&["run", "a.yaml"])
}

#[test]
fn a_game_can_start_late() {
    let rally = |before| {
        format!("rules: cogo-rally\nset: {{ robots: 1 }}\nrounds_before: {before}\nmoves: 5S")
    };
    assert_has(
        &run(&rally(98)).out,
        &["round 1, turn 1", "result: unfinished after 5 turns"],
    );
    assert_has(&run(&rally(99)).out, &["result: round limit after 5 turns"]);

    let out = run("rules: bsd-robots\nvars: { level: 3 }\nmoves: []")
        .exits(0)
        .out;
    assert!(
        out.contains("robot#30 ") && !out.contains("robot#31 "),
        "{out}"
    );
    assert_has(
        &run("rules: bsd-robots\nvars: { levl: 3 }").exits(2).err,
        &["a.yaml:2:9", "did you mean `level`?"],
    );
}

#[test]
fn a_board_is_expected_as_a_designer_or_a_trace_draws_it() {
    let robots = |rows: &str| {
        format!(
            "rules: robots\ngrid: |\n  @ . . X\n  . . . .\nmoves: S\nexpect:\n  after:\n    1:\n      board: |\n        {}\n",
            rows.replace('/', "\n        ")
        )
    };
    run(&robots("@ . X ./. . . .")).exits(0);
    run(&robots("@,.,x,./.,.,.,.")).exits(0);
    assert_has(
        &run(&robots("@ . X ./. # . .")).exits(1).err,
        &[
            "after turn 1, but [1,1] shows `.`, not `#`",
            "a.yaml:11:11",
            "the board is:",
        ],
    );
    assert_has(
        &run(&robots("@ X . ./. . . .")).exits(1).err,
        &["[1,0] has no such `robot`"],
    );
    assert_has(
        &run(&robots("@ . . ./. . . .")).exits(1).err,
        &["[2,0] shows `X`, not `.`"],
    );
    assert_has(&run(&robots("@ . X .")).exits(1).err, &["it is 4 by 2"]);

    let rally = |row: &str| {
        format!(
            "rules: cogo-rally\ngrid: S 0 1\nset: {{ registers: 1 }}\nmoves: R\nexpect: {{ after: {{ end: {{ board: '{row}' }} }} }}"
        )
    };
    run(&rally(">0 0 1")).exits(0);
    run(&rally("^0 0 1")).exits(1);
}

#[test]
fn a_rigid_piece_is_expected_on_each_of_its_cells() {
    let cars = |row: &str| {
        format!(
            "rules: sliding-cars\ngrid: A A . .\nmoves: ';'\nexpect: {{ after: {{ start: {{ board: '{row}' }} }} }}"
        )
    };
    run(&cars("A,A,.,.")).exits(0);
    assert_has(&run(&cars("A A A .")).exits(1).err, &["[2,0] has no such"]);
}

#[test]
fn what_is_offered_can_be_expected() {
    let sokoban = |offers: &str| {
        format!(
            "rules: sokoban\ngrid: |\n  #####\n  #@ $.\n  #####\nmoves: R\nexpect: {{ offers: {offers} }}"
        )
    };
    run(&sokoban(
        "{ 1: { 0: { legal: r, registers: 1 } }, 2: { 0: { legal: [R, L] } } }",
    ))
    .exits(0);
    assert_has(
        &run(&sokoban("{ 2: { 0: { legal: R } } }")).exits(1).err,
        &["`legal` of seat 0 in round 2 to be `R`, but found `L R`"],
    );
    assert_has(
        &run(&sokoban("{ 3: { 0: { legal: R } } }")).exits(1).err,
        &["the game stopped before it"],
    );
    assert_has(
        &run(&sokoban("{ 1: { 1: none } }")).exits(1).err,
        &["no such seat"],
    );
    assert_has(
        &run(&sokoban("{ 1: { 0: none } }")).exits(1).err,
        &["that it decides"],
    );
    for slip in [
        "{ 0: { 0: none } }",
        "{ 1: { a: none } }",
        "{ 1: { 0: {} } }",
        "{ 1: { 0: { hnad: 3 } } }",
    ] {
        assert_has(&run(&sokoban(slip)).exits(2).err, &["a.yaml:7:"]);
    }

    let hurt = "rules: classic-rally\npieces: [{ kind: robot, at: [0, 0], vars: { damage: 6 } }]\ngrid: D1 F1\nmoves: []\nexpect:\n";
    run(&format!(
        "{hurt}  offers: {{ 1: {{ 0: {{ cards: 3, registers: 3, questions: power_down }} }} }}"
    ))
    .exits(0);
    assert_has(
        &run(&format!(
            "{hurt}  offers: {{ 1: {{ 0: {{ locked: [] }} }} }}"
        ))
        .exits(1)
        .err,
        &["`locked` of seat 0 in round 1 to be nothing"],
    );
    assert_has(
        &run(&format!("{hurt}  deck: U@10")).exits(1).err,
        &["the deck to be `U@10`"],
    );
}

#[test]
fn a_refused_move_says_which_test_failed_and_on_what() {
    let folder = Folder::new();
    folder.write(
        "fuel.yaml",
        "grid: { width: 4, height: 1 }
tiles: { floor: { symbol: . } }
pieces:
  car: { seat: true, count: 1, place: 'cell(0, 0)', vars: { fuel: 1 } }
  cone: { count: 1, place: 'cell(3, 0)' }
terms: { has_fuel: fuel >= 1 + x }
actions:
  R: { legal: can_move(east) and has_fuel, move: east }
  take: { pick: cone, legal: distance(outer) <= 1, do: remove }
turn: [{ for: car, do: play }]
",
    );
    let run = folder.run(&["run", "fuel.yaml", "--moves", "R R"]).exits(1);
    assert_has(
        &run.err,
        &[
            "the test `fuel >= 1 + x` fails: `fuel` is 1, `x` is 1",
            "fuel.yaml:6:20",
        ],
    );
    assert!(
        run.out.ends_with("the rules forbid `R` here\n"),
        "the trace is as it was"
    );
    let run = folder
        .run(&["run", "fuel.yaml", "--moves", "take:cone"])
        .exits(1);
    assert_has(&run.err, &["`distance(outer)` is 3"]);
}

#[test]
fn solve_saves_its_line_as_a_scenario() {
    let folder = Folder::new();
    folder
        .run(&["solve", "robots-example", "--save", "best.yaml"])
        .exits(0);
    assert_has(
        &folder.run(&["run", "best.yaml"]).exits(0).out,
        &["result: win", "score 12"],
    );
}
