//! `check --solvable`: whether boards can be won from each of their starts, as text and as JSON.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::diagnostic::Diagnostic;
use crate::load::Loaded;
use crate::solver::{Budget, Progress, Seeds, StartVerdict, try_every_start};

/// What the solver made of each start of each board.
#[derive(Default, Serialize)]
pub(crate) struct Starts(Vec<Start>);

struct Start {
    board: String,
    verdict: StartVerdict,
}

impl Starts {
    /// Tries a game's starts, each with the whole budget. It returns the errors that stopped it.
    pub fn add(
        &mut self,
        loaded: &Loaded,
        seeds: Seeds,
        budget: Budget,
        report: &mut dyn FnMut(Progress),
    ) -> Vec<Diagnostic> {
        let board = match &loaded.setup.board {
            Some(board) => board.span.clone().in_file().to_string(),
            None => loaded.game.rules.name.clone(),
        };
        let Loaded { setup, game, .. } = loaded;
        let verdicts = match try_every_start(setup, game, seeds, budget, report) {
            Ok(verdicts) => verdicts,
            Err(error) => return error.diagnostics,
        };
        for verdict in verdicts {
            let board = board.clone();
            self.0.push(Start { board, verdict });
        }
        vec![]
    }

    /// What was shown of each start, in words and without the board's place.
    pub fn findings(&self) -> Vec<String> {
        self.0.iter().map(|it| it.verdict.to_string()).collect()
    }

    /// Whether a longer search could change none of the findings.
    pub fn are_proved(&self) -> bool {
        self.0.iter().all(|it| it.verdict.status.is_exhaustive())
    }

    pub fn all_win(&self) -> bool {
        self.0.iter().all(|start| start.verdict.turns.is_some())
    }
}

impl fmt::Display for Starts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|start| writeln!(f, "{start}"))
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.board, self.verdict)
    }
}

impl fmt::Display for StartVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = self;
        if let Some(at) = verdict.at {
            write!(f, "from {at}, ")?;
        }
        if let Some(seed) = verdict.seed {
            write!(f, "with seed {seed}, ")?;
        }
        if verdict.has_rivals {
            write!(f, "if the rivals always play the default action, ")?;
        }
        match (verdict.turns, verdict.status.is_exhaustive()) {
            (Some(turns), true) => write!(f, "the fewest turns to win are {turns}"),
            (Some(turns), false) => {
                write!(f, "it can be won in {turns} turns, and perhaps in fewer")
            }
            (None, true) => write!(f, "it cannot be won"),
            (None, false) => write!(f, "no win was found ({})", verdict.status.name()),
        }
    }
}

impl Serialize for Start {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { board, verdict } = self;
        let start = json!({
            "board": board,
            "at": verdict.at,
            "status": verdict.status.name(),
            "turns": verdict.turns,
            "seed": verdict.seed,
        });
        start.serialize(serializer)
    }
}
