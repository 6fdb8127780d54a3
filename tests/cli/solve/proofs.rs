//! Small games whose best play can be worked out by hand, one for each way in which a proof could be false.

use serde_json::{Value, json};

use super::{solve, solve_and_replay};
use crate::support::Folder;

const ROW: &str = "grid: { width: 5, height: 1 }\n";
const FLOOR: &str = "tiles: { floor: { symbol: . } }\n";
const HERO: &str = "pieces: { p: { symbol: '@', seat: true, count: 1, place: 'cell(0, 0)', vars: { gold: 0 } } }\n";

fn with_rules(parts: &[&str]) -> Folder {
    let folder = Folder::new();
    folder.write("rules.yaml", parts.concat());
    folder
}

/// The answer for a rule set, whose moves are known to replay to its ending.
fn best(parts: &[&str], options: &[&str]) -> Value {
    solve_and_replay(
        &with_rules(parts),
        json!({ "rules": "rules.yaml" }),
        options,
    )
}

#[track_caller]
fn assert_proved(answer: &Value, key: &str, expected: Value) {
    assert_eq!(
        (&answer["status"], &answer["end"][key]),
        (&json!("optimal"), &expected),
        "{answer}"
    );
}

#[test]
fn a_score_from_inside_a_round_cannot_be_kept() {
    let rules = "
decision: { registers: 2 }
actions:
  A: { set: { gold: 5 if register == 1 else 0 } }
  B: { set: { gold: 2 if register == 2 and gold == 0 else 0 } }
turn: [{ for: p, do: play }]
round_end: [{ end: over }]
score: gold";
    assert_proved(&best(&[ROW, FLOOR, HERO, rules], &[]), "scores", json!([2]));
}

#[test]
fn moves_that_run_out_keep_the_score_from_before_round_start() {
    let rules = "
actions: { A: { set: { gold: 1 } }, B: { set: { gold: 3 } } }
round_start: [{ for: p, set: { gold: 9 } }]
turn: [{ for: p, do: play }]
score: gold";
    let answer = best(&[ROW, FLOOR, HERO, rules], &[]);
    assert_proved(&answer, "scores", json!([3]));
    assert_eq!(answer["end"]["outcome"], "unfinished");
}

#[test]
fn a_seat_with_no_legal_action_passes_as_it_may_in_written_moves() {
    let rules = "
actions: { R: { legal: round > 1, move: east } }
turn: [{ for: p, do: play }, { for: p, if: x == 1, end: win, winner: p }]";
    let answer = best(&[ROW, FLOOR, HERO, rules], &[]);
    assert_proved(&answer, "turns", json!(2));
    assert_eq!(answer["moves"], "-; R;");
}

#[test]
fn every_share_of_the_dealt_numbers_is_tried() {
    // This seed deals 1 and then 0. Only with the 1 in its second register is the hero ahead of the guard there.
    let rules = "
pieces:
  guard: { count: 1, place: 'cell(4, 0)' }
  p: { seat: true, count: 1, place: 'cell(0, 0)' }
vars: { ahead: 0, moved: false }
decision: { registers: 2, deal: { min: 0, max: 1 } }
actions: { A: {} }
turn:
  - { for: p, do: play }
  - set: { moved: false }
  - for: p or guard
    order: highest priority
    do: [{ if: is(p) and not moved, set: { ahead: register } }, { set: { moved: true } }]
round_end: [{ for: p, if: ahead == 2, end: win, winner: p }, { end: lost }]";
    let scenario = json!({ "rules": "rules.yaml", "seed": 2 });
    let answer = solve_and_replay(&with_rules(&[ROW, FLOOR, rules]), scenario, &[]);
    assert_proved(&answer, "winner", json!(0));
    assert_eq!(answer["moves"], json!([["A@0 A@1"]]));
}

#[test]
fn a_lower_card_is_tried_too() {
    let rules = "
decision: { deck: { A: [1, 2, 3] }, hand: 3 }
actions: { A: {} }
turn: [{ for: p, if: priority == 2, end: win, winner: p }, { end: lost }]";
    let answer = best(&[ROW, FLOOR, HERO, rules], &[]);
    assert_proved(&answer, "turns", json!(1));
    assert_eq!(answer["moves"], "A@2");
}

#[test]
fn a_position_comes_back_with_other_numbers_to_be_dealt() {
    let rules = "
decision: { deal: { min: 1, max: 30 } }
actions: { A: {} }
turn: [{ for: p, if: priority == 7, end: win, winner: p }]";
    let answer = best(&[ROW, FLOOR, HERO, rules], &[]);
    assert_proved(&answer, "winner", json!(0));
    assert!(answer["end"]["turns"].as_u64() > Some(2), "{answer}");
}

const TAKE_AWAY: &str = "
pieces: { p: { seat: true, count: 2, place: none } }
params: { pile: 6 }
vars: { pile: params.pile }
decision: { if: seat == (round - 1) % 2 }
actions: { take: { choices: { one: 1, two: 2 }, set: { pile: pile - choice } } }
turn: [{ for: p where seat == (round - 1) % 2, do: [play, { if: pile <= 0, end: win, winner: p }] }]";

#[test]
fn nothing_is_proved_against_rivals_on_their_default() {
    // With best play the second seat wins from 6.
    let folder = with_rules(&[ROW, FLOOR, TAKE_AWAY]);
    let said = folder.run(&["solve", "rules.yaml"]).exits(0).out;
    assert!(
        said.starts_with("unproved: this does best if the rivals always play the default action;"),
        "{said}"
    );
    let answer = solve_and_replay(&folder, json!({ "rules": "rules.yaml" }), &[]);
    assert_eq!([&answer["optimal"], &answer["exhaustive"]], [false, true]);

    let said = folder
        .run(&["solve", "rules.yaml", "--seat", "1", "--set", "pile=1"])
        .exits(1)
        .out;
    assert!(
        said.starts_with("unproved: no line wins if the rivals always play the default action;"),
        "{said}"
    );
}

#[test]
fn like_pieces_are_told_apart_by_a_rivals_default_pick() {
    // The rival takes the stone with the lower id, which starts in the west. Two flips make the stones change places.
    let rules = "
pieces:
  p: { seat: true, count: 2, place: none }
  stone: { count: 2, place: 'cell(count(stone), 0)' }
decision: { if: seat == (0 if round < 4 else 1) }
actions:
  wait: { legal: round < 4 }
  flip: { pick: stone, legal: round < 3, jump: 'cell(1 - x, 0)' }
  take: { pick: stone, legal: round == 4, do: remove }
turn:
  - { for: p, do: play }
  - { if: round == 4 and any(stone where x == 0) and apart, end: win, winner: p }
  - { if: round == 4, end: lost }
  - { if: round == 2 and not any(stone where with(stone)), set: { apart: true } }
vars: { apart: false }";
    let answer = best(&[ROW, FLOOR, rules], &[]);
    assert_eq!(answer["end"]["winner"], 0, "{answer}");
}

#[test]
fn the_order_in_a_pile_of_solid_pieces_is_kept() {
    // Both crates end up on one cell. Once the bin is gone, a push moves the one that came last.
    let rules = "
tiles: { floor: { symbol: . }, bin: { symbol: U, shared: true } }
pieces:
  p: { seat: true, count: 1, place: 'cell(0, 0)', solid: true, pushes: 1 }
  red: { count: 1, place: 'cell(3, 0)', solid: true }
  blue: { count: 1, place: 'cell(4, 0)', solid: true }
setup: [{ paint: bin, at: 'cell(1, 0)' }]
actions:
  R: { for: red, jump: 'cell(1, 0)' }
  B: { for: blue, jump: 'cell(1, 0)' }
  P: { if: red.at == blue.at, do: [{ erase: bin, at: 'cell(1, 0)' }, { move: east }] }
turn: [{ for: p, do: play }, { if: red.x == 2, end: win, winner: p }]";
    let answer = best(&[ROW, rules], &[]);
    assert_proved(&answer, "turns", json!(3));
    assert_eq!(answer["moves"], "B R P");
}

#[test]
fn a_scenarios_turn_limit_holds() {
    let rules = "
actions: { R: { move: east } }
turn: [{ for: p, do: play }, { for: p, if: x == 3, end: win, winner: p }]";
    let folder = with_rules(&[ROW, FLOOR, HERO, rules]);
    let within = |turns: u32| json!({ "rules": "rules.yaml", "max_turns": turns });
    assert_eq!(solve(&folder, &within(2), &[], 1)["status"], "no solution");
    assert_proved(
        &solve_and_replay(&folder, within(3), &[]),
        "winner",
        json!(0),
    );
}

#[test]
fn a_bound_that_a_line_breaks_is_dropped() {
    let rules = "
actions: { cash: { do: [{ set: { gold: gold + 3 } }, { end: done }] }, save: { set: { gold: 'min(gold + 1, 4)' } } }
turn: [{ for: p, do: play }]
score: gold
best: { bound: 2 }";
    assert_proved(&best(&[ROW, FLOOR, HERO, rules], &[]), "scores", json!([7]));
}

#[test]
fn check_solvable_names_the_seed_that_its_verdict_rests_on() {
    let rules = "
actions: { roll: { if: 'random(1, 1000) == 1', end: win, winner: p, else: { end: lost } } }
turn: [{ for: p, do: play }]";
    let folder = with_rules(&[ROW, FLOOR, HERO, rules]);
    let said = folder
        .run(&["check", "rules.yaml", "--solvable"])
        .exits(1)
        .out;
    assert!(
        said.contains("from [0,0], with seed 0, it cannot be won\n"),
        "{said}"
    );
}

#[test]
fn check_solvable_leaves_each_seat_its_own_number() {
    // Seat 1 must reach column 2, and can only go east from column 3.
    let rules = "
pieces: { p: { seat: true, count: 2, place: 'cell(3 * count(p), 0)' } }
actions: { R: { move: east } }
turn:
  - { for: p, do: play }
  - { for: p, if: x == 4 - 2 * seat, end: win, winner: self }";
    let run = with_rules(&[ROW, FLOOR, rules]).run(&["check", "rules.yaml", "--solvable"]);
    let said = run.exits(1).out;
    let verdict = "if the rivals always play the default action";
    for finding in [
        format!("from [0,0], {verdict}, the fewest turns to win are 4\n"),
        format!("from [3,0], {verdict}, it cannot be won\n"),
    ] {
        assert!(said.contains(&finding), "{said}");
    }
}

#[test]
fn check_solvable_does_not_set_a_piece_up_twice() {
    let rules = "
pieces: { p: { seat: true, count: 2, place: 'cell(3 * count(p), 0)', facing: north } }
setup: { for: p, face: right }
actions: { F: { move: facing } }
turn: [{ for: p, do: play }, { for: p, if: x == 1 or x == 4, end: win, winner: p }]";
    let run = with_rules(&[ROW, FLOOR, rules]).run(&["check", "rules.yaml", "--solvable"]);
    let said = run.exits(0).out;
    let finding = "from [3,0], the fewest turns to win are 1\n";
    assert!(said.contains(finding), "{said}");
}

#[test]
fn a_draw_says_when_it_took_a_stuck_mover_for_the_end() {
    let rules = |legal: &str| {
        format!(
            "seats: 2
decision: {{ turns: true }}
actions: {{ A: {{ legal: {legal} }} }}
turn: [play, {{ if: turn == 3, end: draw }}, {{ if: turn == 4, end: win, winner: mover }}]"
        )
    };
    for (legal, is_stuck) in [("turn != 1", true), ("turn != 9", false)] {
        let answer = best(&[ROW, FLOOR, &rules(legal)], &[]);
        let meaning = answer["meaning"].as_str().unwrap();
        assert_eq!(answer["value"], "draw");
        assert_eq!(meaning.contains("no legal move"), is_stuck, "{meaning}");
    }
}
