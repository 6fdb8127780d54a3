//! What a search may spend, and the count of what it has spent. Neither depends on the clock.

use crate::diagnostic::Result;
use crate::engine::{Choice, Game, Stage, State};

/// The engine's work that one step pays for, with the turn. The built-in games stay below it on their own boards.
const WORK_OF_A_USUAL_TURN: u64 = 4_096;
/// Beyond that, so much work is one step more. It takes about as long as a light turn.
const WORK_A_STEP: u64 = 512;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// See [`Meter`].
    pub steps: u64,
    pub bytes: usize,
}

impl Budget {
    #[cfg(feature = "tools")]
    pub const DEFAULT_STEPS: u64 = 30_000_000;
    #[cfg(feature = "tools")]
    pub const DEFAULT_MEGABYTES: usize = 1_024;

    pub fn new(steps: u64, megabytes: usize) -> Self {
        let bytes = megabytes.saturating_mul(1 << 20);
        Self { steps, bytes }
    }
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) struct Progress {
    pub steps: u64,
    pub positions: usize,
}

/// Counts steps: one for each turn tried, and more for a turn that is heavy.
///
/// A turn's weight is all the work since the turn before: its rules and routes, finding the legal actions, rating
/// positions and copying them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Meter {
    turns: u64,
    extra_steps: u64,
    work_since_last_turn: u64,
}

impl Meter {
    /// The steps that this much work costs, beyond the one for its turn.
    #[inline]
    pub fn extra_steps_for(work: u64) -> u64 {
        work.saturating_sub(WORK_OF_A_USUAL_TURN) / WORK_A_STEP
    }

    #[inline]
    pub fn steps(&self) -> u64 {
        self.turns + self.extra_steps()
    }

    /// The steps that heavy turns have added. A loop that plays a set number of turns needs to watch only these.
    #[inline]
    pub fn extra_steps(&self) -> u64 {
        self.extra_steps + Self::extra_steps_for(self.work_since_last_turn)
    }

    #[inline]
    pub fn add_work(&mut self, work: u64) {
        self.work_since_last_turn += work;
    }

    /// Runs rules on a state, and counts their work.
    #[inline]
    pub fn run<T>(&mut self, state: &mut State, rules: impl FnOnce(&mut State) -> T) -> T {
        let (result, work) = state.with_work(rules);
        self.add_work(work);
        result
    }

    #[inline]
    pub fn play_turn(&mut self, game: &Game, state: &mut State) -> Result<()> {
        self.run(state, |state| state.play_turn(game))?;
        self.turns += 1;
        // The engine counts work in loops. What runs once in a turn is bounded by the size of the rules.
        self.extra_steps = self.extra_steps() + Self::extra_steps_for(game.rules_size());
        self.work_since_last_turn = 0;
        Ok(())
    }

    #[inline]
    pub fn begin_round(&mut self, game: &Game, state: &mut State) -> Result<()> {
        self.run(state, |state| state.begin_round(game))
    }

    /// Plays the turns that are left of the round, if any.
    pub fn finish_round(&mut self, game: &Game, state: &mut State) -> Result<()> {
        while matches!(state.stage(), Stage::Deciding | Stage::Playing) {
            self.play_turn(game, state)?;
        }
        Ok(())
    }

    /// Plays on until a seat has to decide, the game is over, or it has come to `last_turn`.
    pub fn play_to_decision(
        &mut self,
        game: &Game,
        state: &mut State,
        last_turn: u32,
    ) -> Result<()> {
        while state.turn() < last_turn && !state.anyone_decides() {
            match state.stage() {
                Stage::Over => break,
                Stage::BetweenRounds => self.begin_round(game, state)?,
                Stage::Deciding | Stage::Playing => self.play_turn(game, state)?,
            }
        }
        Ok(())
    }

    /// Where seats take turns, plays the mover's action, and then as [`Meter::play_to_decision`] does.
    #[inline]
    pub fn play_move(
        &mut self,
        game: &Game,
        state: &mut State,
        choice: Choice,
        last_turn: u32,
    ) -> Result<()> {
        state.set_register(game, state.mover(), 0, choice);
        self.play_turn(game, state)?;
        self.play_to_decision(game, state, last_turn)
    }

    #[inline]
    pub fn copy(&mut self, from: &State, to: &mut State) {
        self.add_work(from.work_to_copy());
        to.copy_from(from);
    }
}
