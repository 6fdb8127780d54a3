//! How good a line has turned out, and how promising a position looks.

use std::cmp::Reverse;

use super::budget::Meter;
use super::explorer::Goal;
use super::node::Node;
use crate::diagnostic::Result;
use crate::engine::State;
use crate::rules::Aim;

/// What winning adds to a position's worth, and losing takes from it. No estimate comes near it.
pub(super) const WORTH_OF_A_WIN: i64 = 1 << 36;

/// How well a line does by the aim. Greater is better, and the later fields only break ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    /// The score, or minus the turns taken to win.
    pub value: i64,
    pub has_ended: bool,
    pub has_won: bool,
    pub turns: Reverse<u32>,
}

impl Merit {
    /// The best result that the move to this node can replay to. `None` if it has none: the race is not won, or the
    /// round is not over.
    #[inline]
    pub fn of(goal: &Goal, node: &mut Node, meter: &mut Meter) -> Result<Option<Self>> {
        let by_stopping = node.stop.map(|stop| Self {
            value: stop.score.into(),
            has_ended: false,
            has_won: false,
            turns: Reverse(stop.turn),
        });
        if !node.is_over() {
            return Ok(by_stopping);
        }
        let state = &mut node.state;
        let has_won = state.has_won(goal.seat);
        let value = match goal.aim {
            Aim::FewestTurns if has_won => -i64::from(state.turn()),
            Aim::FewestTurns => return Ok(None),
            Aim::MostScore => goal.score(state, meter)?.into(),
        };
        let by_ending = Self {
            value,
            has_ended: true,
            has_won,
            turns: Reverse(state.turn()),
        };
        Ok(by_stopping.max(Some(by_ending)))
    }
}

/// How promising a position is for the seat: the rule set's estimate, or failing that its bound and score.
pub(crate) fn worth(goal: &Goal, state: &mut State, meter: &mut Meter) -> Result<i64> {
    let Goal {
        game, seat, aim, ..
    } = *goal;
    let estimate = match meter.run(state, |state| state.estimate(game, seat))? {
        Some(estimate) => i64::from(estimate),
        None => {
            let score = i64::from(goal.score(state, meter)?);
            let bound = goal.bound(state, meter)?.unwrap_or(0);
            match aim {
                Aim::FewestTurns => score - bound,
                Aim::MostScore => score + bound,
            }
        }
    };
    let Some(verdict) = state.verdict() else {
        return Ok(estimate);
    };
    // A game for score that is bound to run out is not lost when it does.
    let counts_only_score = aim == Aim::MostScore && game.has_deadline();
    Ok(match verdict.winner() {
        Some(_) if verdict.winners.has(seat) => estimate + WORTH_OF_A_WIN,
        None if counts_only_score => estimate,
        Some(_) | None => estimate - WORTH_OF_A_WIN,
    })
}
