//! A budget bounds the work of a search, whatever a turn costs. Where work goes uncounted, these tests run for hours.

use serde_json::json;

use super::{solve, solve_and_replay};
use crate::support::Folder;

/// A walk of 30 cells, with a loop of `params.load` steps in each turn.
const WALK: &str = "
params: { load: 0, seats: 1, registers: 1 }
grid: { width: 31, height: 31 }
tiles: { floor: { symbol: . } }
pieces: { p: { seat: true, count: params.seats, place: 'cell(0, count(p))' } }
vars: { busy: 0 }
decision: { registers: params.registers }
actions: { step: { choices: { L: west, R: east, U: north, D: south }, move: choice } }
turn:
  - { repeat: params.load, set: { busy: 0 } }
  - { for: p, do: [play, { if: x == 30, end: win, winner: p }] }
best: { estimate: x }
";

#[test]
fn a_heavy_turn_costs_more_steps() {
    let folder = Folder::new();
    folder.write("walk.yaml", WALK);
    let walk = |load: u32| json!({ "rules": "walk.yaml", "set": { "load": load } });
    let light = solve(&folder, &walk(0), &["--steps", "5000"], 0);
    assert_eq!(light["status"], "optimal");
    let heavy = solve(&folder, &walk(100_000), &["--steps", "5000"], 1);
    assert_eq!(heavy["status"], "budget spent");
}

#[test]
fn the_search_bot_keeps_to_its_budget_when_turns_are_heavy() {
    let folder = Folder::new();
    folder.write("walk.yaml", WALK);
    for (seats, registers) in [(1, 1), (2, 1), (2, 3)] {
        let scenario = json!({ "rules": "walk.yaml", "set": { "load": 300_000, "seats": seats, "registers": registers } });
        folder.write("game.yaml", scenario.to_string());
        let run = folder
            .run(&[
                "run",
                "game.yaml",
                "--bot",
                "search:200",
                "--max-turns",
                "1",
            ])
            .exits(0);
        assert!(run.out.contains("p#0 plays R"), "{}", run.out);
    }
}

#[test]
fn one_position_with_more_moves_than_the_budget_does_not_overrun_it() {
    let questions: Vec<String> = (0..24)
        .map(|index| format!("q{index}: {{ choices: {{ low: 0, high: 1 }}, do: {{}} }}"))
        .collect();
    let rules = format!(
        "grid: {{ width: 300, height: 300 }}
tiles: {{ floor: {{ symbol: . }} }}
pieces: {{ p: {{ seat: true, count: 1, place: none }} }}
decision: {{ ask: {{ {} }} }}
actions: {{ point: {{ pick: cell }} }}
turn: [{{ for: p, do: play }}]",
        questions.join(", ")
    );
    let folder = Folder::new();
    folder.write("wide.yaml", rules);
    let answer = solve(
        &folder,
        &json!({ "rules": "wide.yaml" }),
        &["--steps", "20000"],
        1,
    );
    assert_eq!(answer["status"], "budget spent");
    assert!(answer["steps"].as_u64() < Some(22_000), "{answer}");
}

#[test]
fn a_search_that_can_prove_nothing_spends_its_budget_on_looking() {
    let scenario = json!({ "rules": "cogo-rally", "set": { "robots": 2 } });
    let answer = solve_and_replay(&Folder::new(), scenario, &["--steps", "60000"]);
    assert_eq!(
        [&answer["status"], &answer["end"]["outcome"]],
        ["unproved", "win"]
    );
    assert!(answer["steps"].as_u64() > Some(50_000), "{answer}");
}
