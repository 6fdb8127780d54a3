//! The result of a game.

use serde::{Deserialize, Serialize};

/// How a game finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ending {
    /// One of the rule set's outcomes; or `unfinished`, `illegal move`, `turn limit` or `no legal move`.
    pub outcome: String,
    /// The seat that won, if any did. Of several, it is the lowest.
    pub winner: Option<usize>,
    /// The other seats that won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub allies: Vec<usize>,
    /// The number of turns played.
    pub turns: u32,
    /// Each seat's score.
    pub scores: Vec<i32>,
    /// Why a move was illegal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl Ending {
    /// Every seat that won.
    pub fn winners(&self) -> impl Iterator<Item = usize> {
        self.winner.iter().chain(&self.allies).copied()
    }
}
