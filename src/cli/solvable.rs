//! `gridrules check --solvable`.

use serde_json::{Value, json};

use super::solve::Limits;
use crate::diagnostic::Diagnostic;
use crate::load::Loaded;
use crate::solver::{StartVerdict, Status, try_every_start};

/// What the solver made of each start of each board.
#[derive(Default)]
pub(super) struct Starts(Vec<(String, StartVerdict)>);

impl Starts {
    /// Tries a game's starts. It returns the errors that stopped it.
    pub fn add(&mut self, loaded: &Loaded, limits: &Limits) -> Vec<Diagnostic> {
        let board = match &loaded.setup.board {
            Some(board) => board.span.clone().in_file().to_string(),
            None => loaded.game.rules.name.clone(),
        };
        match try_every_start(&loaded.setup, &loaded.game, loaded.seed, |explorer| {
            limits.solve(explorer)
        }) {
            Ok(verdicts) => self
                .0
                .extend(verdicts.into_iter().map(|verdict| (board.clone(), verdict))),
            Err(error) => return error.diagnostics,
        }
        vec![]
    }

    pub fn all_win(&self) -> bool {
        self.0.iter().all(|(_, verdict)| verdict.turns.is_some())
    }

    pub fn to_json(&self) -> Value {
        let start = |(board, it): &(String, StartVerdict)| json!({ "board": board, "at": it.at, "status": it.status.name(), "turns": it.turns });
        self.0.iter().map(start).collect()
    }
}

impl std::fmt::Display for Starts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.iter().try_for_each(|(board, verdict)| {
            let from = verdict
                .at
                .map_or(String::new(), |at| format!("from {at}, "));
            match (verdict.turns, verdict.status) {
                (Some(turns), Status::Optimal) => {
                    writeln!(f, "{board}: {from}the fewest turns to win are {turns}")
                }
                (Some(turns), _) => writeln!(
                    f,
                    "{board}: {from}it can be won in {turns} turns, and perhaps in fewer"
                ),
                (None, Status::NoSolution) => writeln!(f, "{board}: {from}it cannot be won"),
                (None, status) => {
                    writeln!(f, "{board}: {from}no win was found ({})", status.name())
                }
            }
        })
    }
}
