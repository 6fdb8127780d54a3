//! How far a game has got.

use crate::rules::Counter;

/// What a state is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    /// For `begin_round`.
    #[default]
    BetweenRounds,
    /// For each deciding seat's `submit`, and then `play_turn`.
    Deciding,
    /// For `play_turn`.
    Playing,
    Over,
}

/// How the rules ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    /// Index among the rule set's outcomes.
    pub outcome: usize,
    pub winner: Option<usize>,
}

/// Turns, rounds and registers begun so far.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::engine) struct Clock {
    pub turn: u32,
    pub round: u32,
    pub register: u32,
    /// Rounds in a row in which no seat had anything to decide.
    pub idle_rounds: u32,
    pub stage: Stage,
    pub verdict: Option<Verdict>,
    /// What the rules count as played before this game began.
    pub rounds_before: u32,
    pub turns_before: u32,
}

impl Clock {
    /// For a game that has not begun.
    pub fn after(rounds_before: u32, registers: usize) -> Self {
        Self {
            rounds_before,
            turns_before: rounds_before.saturating_mul(registers as u32),
            ..Self::default()
        }
    }

    /// A counter as rules read it. Counters start from 1, and until a round's first turn begins they already count
    /// that turn.
    #[inline]
    pub fn counter(&self, counter: Counter) -> i32 {
        let (count, before) = match counter {
            Counter::Turn => (
                self.turn.saturating_add((self.register == 0).into()),
                self.turns_before,
            ),
            Counter::Round => (self.round, self.rounds_before),
            Counter::Register => (self.register, 0),
        };
        i32::try_from(count.max(1).saturating_add(before)).unwrap_or(i32::MAX)
    }
}
