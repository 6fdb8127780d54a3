//! Seats that are no pieces, taking turns, sides, teams, and legality by a move's result.

use crate::support::{Folder, Run, assert_has};

const TABLE: &str = r#"
grid: { width: 4, height: 1 }
seats: { count: 3, vars: { log: 0 } }
tiles: { floor: { symbol: "." } }
pieces: { stone: { symbol: "?", sides: [A, B, C] } }
decision: { turns: true }
actions:
  - wait: { set: { log: log * 10 + round } }
  - put: { pick: cell where empty, spawn: stone, at: at }
  - more: again
  - back: { next: rival.rival }
  - leave: remove
turn: [play]
score: log
"#;

fn run(variant: &str, more: &[&str]) -> Run {
    let folder = Folder::new();
    folder
        .write("table.yaml", TABLE)
        .write("game.yaml", format!("extends: table.yaml\n{variant}\n"));
    folder.run(&[&more[..1], &["game.yaml"], &more[1..]].concat())
}

#[track_caller]
fn result(variant: &str, moves: &str) -> String {
    let run = run(variant, &["run", "--moves", moves]).exits(0);
    run.out.lines().last().unwrap().to_owned()
}

#[test]
fn the_turn_goes_round_the_seats_that_are_left() {
    assert_has(&result("", "wait wait wait wait"), &["scores 14 2 3"]);
    assert_has(
        &result("", "wait leave wait wait wait wait"),
        &["scores 146 0 35"],
    );
    assert_has(
        &result("decision: { turns: { first: 2 } }", "wait wait"),
        &["scores 2 0 1"],
    );
}

#[test]
fn turns_is_a_flag_in_either_case() {
    let variant = "decision: { turns: True }";
    assert_has(&result(variant, "wait wait wait wait"), &["scores 14 2 3"]);
}

#[test]
fn a_reserved_outcome_is_refused_however_it_is_written() {
    for end in ["turn limit", "' turn limit'", ">\n    turn limit"] {
        let refused = run(&format!("round_end:\n  end: {end}"), &["check"]);
        assert_has(&refused.exits(2).err, &["`turn limit` is reserved"]);
    }
}

#[test]
fn a_seat_can_move_again_or_name_the_next() {
    assert_has(&result("", "more wait wait"), &["scores 2 3 0"]);
    assert_has(&result("", "back wait wait"), &["scores 3 0 2"]);
}

#[test]
fn moves_may_also_be_written_round_by_round() {
    assert_has(&result("", "wait; - | wait | -; wait"), &["scores 1 2 3"]);
}

#[test]
fn a_seat_that_fails_the_decisions_test_is_passed_over() {
    let variant = "decision: { if: not stuck }\nactions: { wait: { legal: seat != 1 }, put: null, more: null, back: null, leave: null }";
    assert_has(&result(variant, "wait wait wait"), &["scores 14 0 3"]);
}

#[test]
fn seats_are_no_pieces_in_a_position() {
    let records = run(
        "",
        &["run", "--moves", "wait put[1,0]", "--format", "jsonl"],
    )
    .exits(0)
    .records();
    let state = &records.last().unwrap()["state"];
    assert_eq!(state["board"].to_string(), r#"[[".","B",".","."]]"#);
    assert_eq!(state["pieces"].as_array().unwrap().len(), 1);
    assert_eq!(
        state["seats"][0].to_string(),
        r#"{"seat":0,"vars":{"log":1}}"#
    );
}

#[test]
fn a_piece_can_change_hands_or_be_nobodys() {
    let variant = "actions: { give: { pick: stone, set: { owner: rival } }, drop: { pick: stone, set: { owner: none } } }";
    let run = run(
        variant,
        &["run", "--moves", "put[0,0] put[1,0] give[1,0] drop[0,0]"],
    )
    .exits(0);
    assert_has(&run.out, &["owner 1 -> 0", "owner 0 -> -1", "? A . ."]);
}

#[test]
fn a_team_wins_together() {
    let variant = "actions: { claim: { end: win, winner: seat where seat % 2 == mover.seat % 2 } }";
    assert_has(&result(variant, "claim"), &["winners seats 0 2"]);
    let counts = run(variant, &["perft", "--depth", "1", "--format", "json"])
        .exits(0)
        .records();
    assert_eq!(counts[0]["wins"].to_string(), "[1,0,1]");
    let end = run(variant, &["run", "--moves", "claim", "--format", "jsonl"])
        .records()
        .pop()
        .unwrap();
    assert_eq!((&end["winner"], &end["allies"][0]), (&0.into(), &2.into()));
}

#[test]
fn a_move_that_is_only_tried_leaves_nothing_behind() {
    let variant = "actions: { put: { leaves: not any(stone beside at) } }";
    let counts = run(variant, &["perft", "--depth", "1", "--format", "json"])
        .exits(0)
        .records();
    assert_eq!(counts[0]["lines"][0], 8);
    let moves = ["run", "--moves", "put[0,0] put[2,0]"];
    assert_eq!(run(variant, &moves).out, run("", &moves).out);
    let refused = run(variant, &["run", "--moves", "put[0,0] put[1,0]"]).exits(1);
    assert_has(
        &refused.err,
        &["forbid `put[1,0]`", "would not leave this true"],
    );
}

#[test]
fn a_position_repeats_only_with_the_same_seat_to_move() {
    let variant = "round_start: { if: repeats() >= 2, end: draw }";
    assert_has(&result(variant, "9wait"), &["draw after 6 turns"]);
    assert_has(&result(variant, "more more"), &["draw after 2 turns"]);
    let recent = "round_start: { if: repeats(2) >= 1, end: draw }";
    assert_has(&result(recent, "9wait"), &["unfinished after 9 turns"]);
}

#[test]
fn mistakes_have_a_place_and_a_cure() {
    let cases = [
        (
            "actions: { wait: { legal: not can(put) }, put: { legal: not can(wait) } }",
            "depends on itself",
        ),
        (
            "actions: { wait: { legal: not stuck } }",
            "depends on itself",
        ),
        (
            "actions: { wait: { legal: can(putt) } }",
            "did you mean `put`?",
        ),
        ("decision: { turns: false }", "needs seats that take turns"),
        ("decision: { turns: { first: 3 } }", "must be from 0 to 2"),
        (
            "seats: { count: 4 }",
            "has 3 sides, but the game has 4 seats",
        ),
        ("actions: { hop: { move: east } }", "this is a seat"),
        (
            "actions: { hop: { to: cell, note: hops } }",
            "`to` needs a `pick`",
        ),
        (
            "actions: { give: { pick: stone, set: { owner: 1 } } }",
            "this must be a seat",
        ),
        (
            "actions: { claim: { end: win, winner: stone where x > 0 } }",
            "must be seats",
        ),
        ("grid: { neighbours: 6 }", "`4`, `8` or `hex`"),
        ("pieces: { pawn: { seat: true } }", "no piece is a seat"),
        ("score: count(stone while empty)", "does not belong here"),
    ];
    for (variant, message) in cases {
        let run = run(variant, &["run", "--moves", "wait"]).exits(2);
        assert!(
            run.err.contains(message) && run.err.contains(".yaml:"),
            "{variant}\n{}",
            run.err
        );
    }
}

#[test]
fn a_question_has_no_else() {
    let question = "{ if: log > 0, choices: [A: 1], else: { note: unasked } }";
    let refused = run(
        &format!("decision: {{ ask: {{ q: {question} }} }}"),
        &["check"],
    );
    assert_has(&refused.exits(2).err, &["a question has no `else`"]);
}

#[test]
fn an_expression_names_the_limit_that_it_passes() {
    let flood = "{ leaves: any(stone), repeat: 20000, spawn: stone, at: 'cell(0, 0)' }";
    let refused = run(
        &format!("actions: {{ flood: {flood} }}"),
        &["eval", "can(flood)"],
    );
    assert_has(
        &refused.exits(2).err,
        &["this makes more than the limit of 10000 pieces"],
    );
}
