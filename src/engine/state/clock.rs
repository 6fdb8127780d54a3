//! How far a game has got.

use crate::limits::MAX_SEATS;
use crate::rules::{Counter, each_kind};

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
    pub winners: Seats,
}

impl Verdict {
    /// The winning seat, or the lowest of several.
    pub fn winner(self) -> Option<usize> {
        self.winners.iter().next()
    }
}

/// A set of seats: a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seats(u128);

const _: () = assert!(MAX_SEATS <= u128::BITS as usize);

impl Seats {
    pub fn add(&mut self, seat: usize) {
        self.0 |= 1 << seat;
    }

    #[inline]
    pub fn has(self, seat: usize) -> bool {
        self.0 >> seat & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let (low, high) = (self.0 as u64, (self.0 >> 64) as u64);
        each_kind(low)
            .chain(each_kind(high).map(|seat| seat + 64))
            .map(usize::from)
    }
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
    /// Where seats take turns: whose turn it is, and who is to follow out of order.
    pub mover: u8,
    pub next: Option<u8>,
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
