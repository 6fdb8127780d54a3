//! The work that play takes, for a search to count against its budget. The unit is the step of a turn's own limit.

use super::game::Game;
use super::state::State;
use crate::limits::MAX_TURN_STEPS;

/// Copying a piece or a changed cell, with packing it and putting it in a key, is about as much as so many steps.
const WORK_TO_COPY_A_THING: usize = 8;

impl State {
    /// Does one piece of work, such as a turn or a score, and tells how much it was.
    #[inline]
    pub fn with_work<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> (T, u64) {
        self.reset_budget();
        let result = run(self);
        (result, MAX_TURN_STEPS.abs_diff(self.scratch.steps_left))
    }

    /// For [`State::copy_from`], which touches only what differs from the board.
    #[inline]
    pub fn work_to_copy(&self) -> u64 {
        let (field, table) = (&self.field, &self.table);
        let things = field.size();
        let values = field.vars.len()
            + table.programs.len()
            + table.hands.len()
            + table.cards.len()
            + self.past.len();
        (WORK_TO_COPY_A_THING * things + values) as u64
    }
}

impl Game {
    /// For a new state, which has every cell.
    pub(crate) fn work_to_clone_a_state(&self) -> u64 {
        self.terrain.cells.len() as u64
    }

    /// The most that a turn can run outside its loops, which are all that [`State::with_work`] sees.
    #[inline]
    pub(crate) fn rules_size(&self) -> u64 {
        self.code.facts.size
    }
}
