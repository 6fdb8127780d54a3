//! New levels, made by changing a board a little at a time and solving it after each change.

mod changes;
mod climb;
mod file;
mod keep;
mod plan;

use std::collections::HashSet;

use changes::Changes;
use climb::Climber;
pub(crate) use file::LevelFile;
pub(crate) use plan::Generation;
use plan::Level;

use crate::board::{Board, Orientation, write_board};
use crate::diagnostic::{Error, Result};
use crate::engine::Rng;
use crate::schedule::Scheduler;

/// Climbs that run side by side. It is not the number of threads, so that no result depends on that.
const MOST_CLIMBS_AT_ONCE: u64 = 16;

impl Generation<'_> {
    pub const DEFAULT_STEPS_A_LEVEL: u64 = 10_000_000;

    /// Gives fewer levels than were asked for if the steps run out, or it is stopped. The scheduler is told of the steps
    /// spent, and `found` of the number of levels so far.
    pub fn run(&self, scheduler: Scheduler, found: &dyn Fn(usize)) -> Result<Vec<Level>> {
        let model = self.model()?;
        let changes = Changes::new(&self.loaded.game.rules, &model, self.keep)?;
        let climber = Climber::new(self, &model, &changes, scheduler)?;
        let mut known = HashSet::from([self.shape_of(&model)]);
        let mut steps_left = self.steps.saturating_sub(climber.model_steps());
        let (mut levels, mut climbs) = (vec![], 0);
        let silent = Scheduler {
            progress: &|_| {},
            ..scheduler
        };
        while levels.len() < self.count && steps_left > 0 && !scheduler.is_stopped() {
            let steps_each = climber.steps_a_climb().min(steps_left);
            let missing = (self.count - levels.len()) as u64;
            let at_once = (steps_left / steps_each)
                .min(missing)
                .min(MOST_CLIMBS_AT_ONCE);
            let climb = |number| climber.climb(Rng::stream(self.loaded.seed, number), steps_each);
            for (level, steps) in silent.map(climbs..climbs + at_once, climb) {
                steps_left = steps_left.saturating_sub(steps);
                levels.extend(level.filter(|level| known.insert(self.shape_of(&level.board))));
            }
            climbs += at_once;
            found(levels.len());
        }
        levels.sort_by_key(|level| level.turns);
        Ok(levels)
    }

    /// The board to change, with a scenario's pieces on it.
    fn model(&self) -> Result<Board> {
        let game = &self.loaded.game;
        if game.seats() != 1 {
            let seats = game.seats();
            let message =
                format!("a fastest win can be proved for one seat, but this game has {seats}");
            let hint =
                "leave one seat on the board, or `--set` the parameter that counts them to 1";
            return Err(Error::new(message).hint(hint));
        }
        let late = &self.loaded.setup.late;
        if late.rounds_before > 0 || !late.vars.is_empty() {
            let error = Error::new("a board file cannot hold a late start");
            return Err(error.hint("take `vars` and `rounds_before` out of the scenario"));
        }
        let mut model = game.board.clone();
        if model.pieces.iter().any(|piece| piece.at.is_none()) {
            let error = Error::new("a board file cannot hold a piece that is off the board");
            return Err(error.hint("give each of the scenario's pieces a cell"));
        }
        model.written_cells.clear();
        model.sort_into_reading_order();
        Ok(model)
    }

    /// A text that two boards share if one is the other, turned or mirrored.
    fn shape_of(&self, board: &Board) -> Option<String> {
        let alphabet = &self.loaded.game.rules.alphabet;
        let text = |way| write_board(&board.oriented(way, alphabet), alphabet);
        Orientation::all().map(text).min()
    }
}
