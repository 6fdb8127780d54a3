//! One play of a game. Nothing in a turn allocates once the lists here have grown to size.

pub(super) mod budget;
mod field;
mod pieces;
mod scratch;

pub(super) use field::{Field, Mark};
pub(super) use pieces::{Piece, PieceRef};
pub(super) use scratch::{Motion, Scratch};

use super::play::choices::Choice;
use super::random::Rng;

/// What a state is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    /// For [`State::begin_round`].
    #[default]
    BetweenRounds,
    /// For each deciding seat's [`State::submit`], and then [`State::play_turn`].
    Deciding,
    /// For [`State::play_turn`].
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
pub(super) struct Clock {
    pub turn: u32,
    pub round: u32,
    pub register: u32,
    pub idle_rounds: u32,
    pub stage: Stage,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seat {
    pub piece: PieceRef,
    pub decides: bool,
    /// The registers that it fills this round, from the first.
    pub open: u8,
    /// The registers, from the last, that keep their cards.
    pub locked: u8,
    /// A bit for each locked register whose card was drawn for it this round.
    pub drawn: u128,
    /// Its stretch of [`Table::hands`].
    pub hand: (u16, u16),
}

/// What the seats hold and have decided.
#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    pub seats: Vec<Seat>,
    pub hands: Vec<Choice>,
    /// Seat by seat, a choice for each register.
    pub programs: Vec<Choice>,
    /// Seat by seat, an answer to each question that it is asked.
    pub answers: Vec<Option<u16>>,
}

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub(super) field: Field,
    pub(super) table: Table,
    pub(super) clock: Clock,
    /// The rule set's streams, then those for dealing.
    pub(super) streams: Vec<Rng>,
    pub(super) scratch: Scratch,
}

impl State {
    /// Becomes a copy of another state of the same game, at a cost that does not grow with the board.
    pub fn copy_from(&mut self, other: &Self) {
        self.field.copy_from(&other.field);
        self.table.seats.clone_from(&other.table.seats);
        self.table.hands.clone_from(&other.table.hands);
        self.table.programs.clone_from(&other.table.programs);
        self.table.answers.clone_from(&other.table.answers);
        self.streams.clone_from(&other.streams);
        self.clock = other.clock;
    }

    pub fn stage(&self) -> Stage {
        self.clock.stage
    }

    /// Turns played.
    pub fn turn(&self) -> u32 {
        self.clock.turn
    }

    /// Rounds begun.
    pub fn round(&self) -> u32 {
        self.clock.round
    }

    /// Turns played in this round.
    pub fn register(&self) -> usize {
        self.clock.register as usize
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.clock.verdict
    }
}
