//! The rule language, held to the values that `docs/rules.md` promises.

mod bodies;
mod combinations;
mod decisions;
mod expressions;
mod needs;
mod ordering;
mod own_decks;
mod picking;
mod random;
mod recipes;
mod starting_values;
mod steps;
mod subjects;
mod tried_moves;
mod turns;
mod variants;
mod walks;

use serde_json::Value;

use crate::support::{Folder, Run};

/// A little of everything, and no rule but that the hero acts.
const SANDBOX: &str = r##"
tiles:
  floor: { symbol: "." }
  wall: { symbol: "#", blocks: true }
  mark: { symbol: m }
  arrow: { symbol: "a{dir}" }
  plate: { symbol: "p{number}" }
pieces:
  hero: { symbol: "@", seat: true, solid: true, pushes: 1, facing: east, vars: { health: { start: 3, min: 0, max: 5 } } }
  crate: { symbol: c, solid: true }
  ghost: { symbol: g }
  token: { symbol: "t{number}" }
vars: { log: 0 }
actions:
  step: { choices: { U: north, D: south, L: west, R: east, S: none }, move: choice }
turn: [act]
phases:
  act: { for: hero, do: play }
score: log
"##;

/// A folder whose `game.yaml` is a variant of the sandbox, and whose `game.board` has rows parted by ` / `.
fn folder(variant: &str, grid: &str) -> Folder {
    let folder = Folder::new();
    folder
        .write("sandbox.yaml", SANDBOX)
        .write("game.yaml", format!("extends: sandbox.yaml\n{variant}\n"));
    folder.write("game.board", grid.replace(" / ", "\n"));
    folder
}

fn run(variant: &str, grid: &str, moves: &str) -> Run {
    folder(variant, grid).run(&[
        "run",
        "game.yaml",
        "--board",
        "game.board",
        "--moves",
        moves,
        "--format",
        "jsonl",
    ])
}

/// A game that was played without an error.
struct Played(Vec<Value>);

#[track_caller]
fn play(variant: &str, grid: &str, moves: &str) -> Played {
    Played(run(variant, grid, moves).exits(0).records())
}

/// One turn of these steps alone.
#[track_caller]
fn turn(steps: &str, grid: &str) -> Played {
    play(&format!("turn:\n  - {steps}"), grid, "S")
}

impl Played {
    fn end(&self) -> &Value {
        self.0.last().unwrap()
    }

    fn grid(&self) -> String {
        let rows: Vec<Vec<String>> =
            serde_json::from_value(self.end()["state"]["board"].clone()).unwrap();
        rows.iter()
            .map(|row| row.join(" "))
            .collect::<Vec<_>>()
            .join(" / ")
    }

    fn log(&self) -> i64 {
        self.end()["state"]["vars"]["log"].as_i64().unwrap()
    }

    fn piece(&self, index: usize) -> &Value {
        &self.end()["state"]["pieces"][index]
    }

    /// One field of each event of this type, parted by commas.
    fn events(&self, event: &str, field: &str) -> String {
        let events = self
            .0
            .iter()
            .filter_map(|record| record["events"].as_array())
            .flatten();
        let fields = events
            .filter(|it| it["event"] == event)
            .map(|it| it[field].as_str().unwrap());
        fields.collect::<Vec<_>>().join(", ")
    }
}
