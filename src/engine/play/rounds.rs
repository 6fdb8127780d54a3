//! The order of play: a round's start, its turns and its end.

use crate::diagnostic::Result;
use crate::engine::describe::emit;
use crate::engine::game::{Game, NO_SUBJECT, PhaseList};
use crate::engine::mechanics::{dealing::deal, turns};
use crate::engine::report::Change;
use crate::engine::state::{CONTINUE, Choice, Flow, Limit, Seat, Stage, State};
use crate::limits::MAX_IDLE_ROUNDS;

/// Removed pieces that may wait to be forgotten, beyond one for each living piece.
const SPARE_PIECES: usize = 64;

impl State {
    /// Runs `round_start` and deals. The stage must be [`Stage::BetweenRounds`].
    #[inline(always)]
    pub fn begin_round(&mut self, game: &Game) -> Result<()> {
        // Forgetting renumbers the pieces. No choice or running loop holds one between rounds.
        if self.field.pieces.len() > 2 * self.field.population + game.seats + SPARE_PIECES {
            forget_removed_pieces(self);
        }
        self.reset_budget();
        if game.code.decision.keeps_track {
            turns::begin_round(game, self);
        }
        self.clock.round = self.clock.round.saturating_add(1);
        self.clock.register = 0;
        self.clock.stage = Stage::Deciding;
        if run_phases(game, self, &game.code.round_start).is_continue() {
            self.scratch.phase = 0;
            if deal(game, self) {
                self.clock.idle_rounds = 0;
            } else {
                self.clock.idle_rounds += 1;
            }
            if self.clock.idle_rounds > MAX_IDLE_ROUNDS && game.seats > 0 {
                self.exceed(Limit::IdleRounds);
            }
        }
        self.check_limits(&game.rules)
    }

    /// Plays the next register. The stage must be [`Stage::Deciding`] or [`Stage::Playing`].
    #[inline(always)]
    pub fn play_turn(&mut self, game: &Game) -> Result<()> {
        self.reset_budget();
        self.clock.turn = self.clock.turn.saturating_add(1);
        self.clock.register += 1;
        self.clock.stage = Stage::Playing;
        // Nothing follows for a stop to skip, and the state records its cause.
        let _ = run_turn(game, self);
        self.scratch.phase = 0;
        self.check_limits(&game.rules)
    }

    /// Plays the turns that are left of the round, if any.
    pub fn finish_round(&mut self, game: &Game) -> Result<()> {
        while matches!(self.stage(), Stage::Deciding | Stage::Playing) {
            self.play_turn(game)?;
        }
        Ok(())
    }
}

#[cold]
fn forget_removed_pieces(state: &mut State) {
    state.field.forget_removed_pieces();
    state.find_seated_pieces();
}

#[inline(always)]
pub(super) fn run_phases(game: &Game, state: &mut State, phases: &PhaseList) -> Flow {
    for (phase, steps) in phases {
        state.scratch.phase = *phase;
        steps.run(game, state, NO_SUBJECT)?;
    }
    CONTINUE
}

#[inline(always)]
fn run_turn(game: &Game, state: &mut State) -> Flow {
    if !game.code.decision.is_simple && state.register() == 1 {
        reveal_programs(game, state)?;
    }
    run_phases(game, state, &game.code.turn)?;
    if state.register() == game.registers() {
        run_phases(game, state, &game.code.round_end)?;
        state.clock.stage = Stage::BetweenRounds;
    }
    CONTINUE
}

/// Traces the programs, and runs the answers that came with them.
#[inline(never)]
fn reveal_programs(game: &Game, state: &mut State) -> Flow {
    let questions = &game.code.decision.questions;
    // With one register and no question, the action's own event says it all.
    if state.scratch.tracing && (game.registers() > 1 || !questions.is_empty()) {
        for seat in 0..game.seats {
            emit(game, state, state.table.seats[seat].piece, |state| {
                let moves = state.spell_program(game, seat);
                has_program(game, state, seat).then_some(Change::Program { moves })
            });
        }
    }
    for index in 0..state.table.answers.len() {
        if let Some(answer) = state.table.answers[index] {
            let piece = state.table.seats[index / questions.len()].piece;
            let question = &questions[index % questions.len()];
            question.answers[usize::from(answer)].run(game, state, piece)?;
        }
    }
    CONTINUE
}

/// A seat that decides nothing may still have cards in its locked registers.
fn has_program(game: &Game, state: &State, seat: usize) -> bool {
    let Seat {
        decides, locked, ..
    } = state.table.seats[seat];
    let mut registers = state.program(game, seat).iter();
    decides || locked > 0 && registers.any(|&choice| choice != Choice::NOTHING)
}
