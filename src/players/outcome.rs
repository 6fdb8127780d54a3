//! Why play stopped.

use crate::diagnostic::{Diagnostic, Result};
use crate::engine::{Game, Seats, State, Verdict};
use crate::rules::Halt;
use crate::trace::Ending;

#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    Ruled(Verdict),
    /// The script ran out, and there are no bots.
    Unfinished,
    /// The diagnostic says which move, and why.
    IllegalMove(Box<Diagnostic>),
    TurnLimit,
    /// Seats had to decide, and none of them could.
    NoLegalMove,
}

impl Outcome {
    /// The rules' verdict, or else what stopped the game without one.
    #[inline]
    pub fn verdict(&self) -> Result<Verdict, Halt> {
        match self {
            Self::Ruled(verdict) => Ok(*verdict),
            Self::Unfinished => Err(Halt::Unfinished),
            Self::IllegalMove(_) => Err(Halt::IllegalMove),
            Self::TurnLimit => Err(Halt::TurnLimit),
            Self::NoLegalMove => Err(Halt::NoLegalMove),
        }
    }

    pub fn name<'a>(&self, game: &'a Game) -> &'a str {
        match self.verdict() {
            Ok(verdict) => &game.rules.outcomes[verdict.outcome],
            Err(halt) => halt.name(),
        }
    }

    pub fn winner(&self) -> Option<usize> {
        self.winners().iter().next()
    }

    #[inline]
    pub fn winners(&self) -> Seats {
        self.verdict()
            .map_or(Seats::default(), |verdict| verdict.winners)
    }

    pub fn ending(&self, game: &Game, state: &mut State) -> Result<Ending> {
        let scores = state.scores(game)?;
        Ok(self.with_scores(game, state, scores))
    }

    pub fn with_scores(&self, game: &Game, state: &State, scores: Vec<i32>) -> Ending {
        Ending {
            outcome: self.name(game).to_owned(),
            winner: self.winner(),
            allies: self.winners().iter().skip(1).collect(),
            turns: state.turn(),
            scores,
            reason: match self {
                Self::IllegalMove(why) => Some(why.message.clone()),
                _ => None,
            },
        }
    }
}
