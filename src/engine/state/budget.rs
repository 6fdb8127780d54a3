//! The limits that stop rules from running for ever, and how a step says that play must stop.

use std::ops::ControlFlow;

use crate::diagnostic::Error;
use crate::limits::{
    MAX_IDLE_ROUNDS, MAX_PIECES, MAX_TRIGGER_DEPTH, MAX_TURN_EVENTS, MAX_TURN_STEPS,
};
use crate::rules::RuleSet;

/// The result of a step: whether the steps after it may run. `?` passes a stop on.
///
/// It does not say whether the step changed anything. A move that is blocked continues.
pub type Flow = ControlFlow<Stopped>;

/// The game has ended, or a limit was passed. The state records which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

pub const CONTINUE: Flow = Flow::Continue(());
pub const STOP: Flow = Flow::Break(Stopped);

#[derive(Clone, Copy, Debug)]
pub enum Limit {
    Steps,
    Triggers,
    Events,
    Pieces,
    IdleRounds,
}

/// A limit that was passed, and the phase that passed it.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    pub limit: Limit,
    pub phase: usize,
}

impl Fault {
    /// What the rules did, as the rest of a sentence, and a hint.
    fn words(self) -> (String, &'static str) {
        match self.limit {
            Limit::Steps => (
                format!("takes more than the limit of {MAX_TURN_STEPS} steps"),
                "look for a `repeat` or a move that never ends, or for sets inside sets",
            ),
            Limit::Triggers => (
                format!(
                    "sets off tiles that set each other off past the depth limit of {MAX_TRIGGER_DEPTH}"
                ),
                "look for `entering` steps that send a piece round in a circle",
            ),
            Limit::Events => (
                format!("makes more than the limit of {MAX_TURN_EVENTS} events"),
                "look for a loop that never ends",
            ),
            Limit::Pieces => (
                format!("makes more than the limit of {MAX_PIECES} pieces"),
                "spawn fewer",
            ),
            Limit::IdleRounds => (
                format!(
                    "leaves no seat anything to decide for the limit of {MAX_IDLE_ROUNDS} rounds"
                ),
                "add a step with `end`, for when nobody can act",
            ),
        }
    }

    /// For an expression that is no part of the rules.
    #[cfg(feature = "tools")]
    pub fn of_expression(self, expression: crate::diagnostic::Span) -> Error {
        let (what, hint) = self.words();
        let error = crate::diagnostic::Diagnostic::at(expression, format!("this {what}"));
        error.hint(hint).into()
    }

    pub fn explain(self, rules: &RuleSet, turn: u32) -> Error {
        let (what, hint) = self.words();
        let name = &rules.phases[self.phase];
        // Phase 0 stands for all that runs outside the lists of phases.
        let message = match (self.phase, turn) {
            (0, 0) => format!("before the first turn, the rule set {what}"),
            (0, turn) => format!("after turn {turn}, the rule set {what}"),
            (_, turn) => format!("in turn {}, the phase `{}` {what}", turn.max(1), name.value),
        };
        rules.documents.error(name.place, message).hint(hint).into()
    }
}
