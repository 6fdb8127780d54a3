//! The budgets that stop rules from running for ever.

use crate::diagnostic::{Error, Result};
use crate::engine::game::Game;
use crate::engine::state::State;
use crate::limits::{
    MAX_IDLE_ROUNDS, MAX_PIECES, MAX_TRIGGER_DEPTH, MAX_TURN_EVENTS, MAX_TURN_STEPS,
};

#[derive(Clone, Copy, Debug)]
pub(in crate::engine) enum Budget {
    Steps,
    Triggers,
    Events,
    Pieces,
    IdleRounds,
}

/// A budget that ran out, and the phase that spent it.
#[derive(Clone, Copy, Debug)]
pub(in crate::engine) struct Fault {
    budget: Budget,
    phase: usize,
}

impl State {
    /// Gives the coming turn, or any other piece of work, a full budget.
    #[inline]
    pub(in crate::engine) fn refuel(&mut self) {
        self.scratch.fuel = MAX_TURN_STEPS;
    }

    /// False if the work must stop.
    #[inline(always)]
    pub(in crate::engine) fn spend(&mut self, steps: i64) -> bool {
        self.scratch.fuel -= steps;
        self.scratch.fuel >= 0 || self.exceed(Budget::Steps)
    }

    /// Records the first fault, and starves whatever is still running. Always false.
    #[cold]
    pub(in crate::engine) fn exceed(&mut self, budget: Budget) -> bool {
        self.scratch.fuel = -1;
        self.scratch.fault.get_or_insert(Fault {
            budget,
            phase: self.scratch.phase,
        });
        false
    }

    #[inline]
    pub(in crate::engine) fn unless_faulted(&mut self, game: &Game) -> Result<()> {
        if self.scratch.fault.is_none() {
            Ok(())
        } else {
            Err(self.explain_fault(game))
        }
    }

    #[cold]
    fn explain_fault(&mut self, game: &Game) -> Error {
        let Fault { budget, phase } = self.scratch.fault.take().expect("the caller saw a fault");
        self.scratch.stack.clear();
        let (what, hint) = match budget {
            Budget::Steps => (
                format!("takes more than the limit of {MAX_TURN_STEPS} steps"),
                "look for a `repeat` or a move that never ends, or for sets inside sets",
            ),
            Budget::Triggers => (
                format!(
                    "sets off tiles that set each other off past the depth limit of {MAX_TRIGGER_DEPTH}"
                ),
                "look for `entering` steps that send a piece round in a circle",
            ),
            Budget::Events => (
                format!("makes more than the limit of {MAX_TURN_EVENTS} events"),
                "look for a loop that never ends",
            ),
            Budget::Pieces => (
                format!("makes more than the limit of {MAX_PIECES} pieces"),
                "spawn fewer",
            ),
            Budget::IdleRounds => (
                format!(
                    "leaves no seat anything to decide for the limit of {MAX_IDLE_ROUNDS} rounds"
                ),
                "add a step with `end`, for when nobody can act",
            ),
        };
        let name = &game.rules.phases[phase];
        let message = match (phase, self.clock.turn) {
            (0, 0) => format!("before the first turn, the rule set {what}"),
            (0, turn) => format!("after turn {turn}, the rule set {what}"),
            (_, turn) => format!("in turn {}, the phase `{}` {what}", turn.max(1), name.value),
        };
        game.rules
            .documents
            .error(name.place, message)
            .hint(hint)
            .into()
    }
}
