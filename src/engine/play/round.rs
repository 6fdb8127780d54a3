//! The order of play: a round's start, its turns and its end.

use crate::diagnostic::Result;
use crate::engine::compile::Script;
use crate::engine::game::Game;
use crate::engine::report::event::Change;
use crate::engine::report::value::Value;
use crate::engine::state::budget::Budget;
use crate::engine::state::{PieceRef, Stage, State, Verdict};
use crate::limits::MAX_IDLE_ROUNDS;
use crate::rules::{Counter, LuaArgument};

/// Removed pieces that may wait to be forgotten, beyond one for each living piece.
const SPARE_PIECES: usize = 64;

impl State {
    /// False if the game must stop.
    #[inline(always)]
    pub(in crate::engine) fn run(&mut self, game: &Game, script: &Script) -> bool {
        script.iter().all(|(phase, steps)| {
            self.scratch.phase = *phase;
            steps(game, self, 0)
        })
    }

    /// Runs `round_start` and deals. The stage must be [`Stage::BetweenRounds`].
    #[inline]
    pub fn begin_round(&mut self, game: &Game) -> Result<()> {
        if self.field.pieces.len() > 2 * self.field.population + game.seats + SPARE_PIECES {
            self.forget_removed_pieces();
        }
        self.refuel();
        self.clock.round = self.clock.round.saturating_add(1);
        (self.clock.register, self.clock.stage) = (0, Stage::Deciding);
        if self.run(game, &game.code.round_start) {
            self.scratch.phase = 0;
            self.clock.idle_rounds = if self.deal(game) {
                0
            } else {
                self.clock.idle_rounds + 1
            };
            if self.clock.idle_rounds > MAX_IDLE_ROUNDS && game.seats > 0 {
                self.exceed(Budget::IdleRounds);
            }
        }
        self.unless_faulted(game)
    }

    #[cold]
    fn forget_removed_pieces(&mut self) {
        self.field.compact();
        self.find_seated_pieces();
    }

    pub(in crate::engine) fn find_seated_pieces(&mut self) {
        for (index, piece) in self.field.pieces.iter().enumerate() {
            if let Some(seat) = piece.seat() {
                self.table.seats[seat].piece = index as PieceRef;
            }
        }
    }

    /// Plays the next register. The stage must be [`Stage::Deciding`] or [`Stage::Playing`].
    #[inline]
    pub fn play_turn(&mut self, game: &Game) -> Result<()> {
        self.refuel();
        self.clock.turn = self.clock.turn.saturating_add(1);
        self.clock.register += 1;
        self.clock.stage = Stage::Playing;
        let running = (game.code.decision.is_plain || self.clock.register > 1 || self.reveal(game))
            && self.run(game, &game.code.turn);
        if running && self.register() == game.registers() && self.run(game, &game.code.round_end) {
            self.clock.stage = Stage::BetweenRounds;
        }
        self.scratch.phase = 0;
        self.unless_faulted(game)
    }

    /// Plays the turns that are left of the round, if any.
    pub fn finish_round(&mut self, game: &Game) -> Result<()> {
        while matches!(self.stage(), Stage::Deciding | Stage::Playing) {
            self.play_turn(game)?;
        }
        Ok(())
    }

    /// Traces the programs, and runs the answers that came with them.
    #[inline(never)]
    fn reveal(&mut self, game: &Game) -> bool {
        let questions = &game.code.decision.questions;
        if self.scratch.tracing && (game.registers() > 1 || !questions.is_empty()) {
            for seat in 0..game.seats {
                self.emit(game, self.table.seats[seat].piece, |state| {
                    Some(Change::Program {
                        moves: state.spell_program(game, seat),
                    })
                    .filter(|_| state.has_program(game, seat))
                });
            }
        }
        (0..self.table.answers.len()).all(|index| match self.table.answers[index] {
            Some(answer) => {
                let piece = self.table.seats[index / questions.len()].piece;
                questions[index % questions.len()].answers[usize::from(answer)](game, self, piece)
            }
            None => true,
        })
    }

    /// Runs the action that a piece's seat picked for this turn, if any. False if the game must stop.
    #[inline(always)]
    pub(in crate::engine) fn play(&mut self, game: &Game, piece: PieceRef) -> bool {
        let Some(choice) = self
            .current_choice(game, piece)
            .filter(|_| self.clock.stage == Stage::Playing)
        else {
            return true;
        };
        let Some(action) = game.code.actions.get(choice.action()) else {
            return true;
        };
        self.emit(game, piece, move |state| {
            Some(Change::Play {
                action: state.spell(game, choice),
            })
        });
        self.scratch.picked = choice.target;
        self.spend(action.cost) && (action.steps)(game, self, piece)
    }

    #[inline(always)]
    pub(in crate::engine) fn current_choice(
        &self,
        game: &Game,
        piece: PieceRef,
    ) -> Option<crate::engine::Choice> {
        let index =
            self.field.piece(piece).seat()? * game.registers() + self.register().saturating_sub(1);
        self.table.programs.get(index).copied()
    }

    /// Always false, since the game must stop.
    pub(in crate::engine) fn end(&mut self, game: &Game, outcome: usize, winner: PieceRef) -> bool {
        let seat = self.field.piece(winner).seat();
        (self.clock.stage, self.clock.verdict) = (
            Stage::Over,
            Some(Verdict {
                outcome,
                winner: seat,
            }),
        );
        let winner = if seat.is_some() { winner } else { 0 };
        self.emit(game, winner, |_| {
            Some(Change::End {
                outcome: game.rules.outcomes[outcome].clone(),
            })
        });
        false
    }

    /// Counters start from 1, and until a round's first turn begins they already count that turn.
    #[inline]
    pub(in crate::engine) fn counter(&self, counter: Counter) -> i32 {
        let count = match counter {
            Counter::Turn => self
                .clock
                .turn
                .saturating_add((self.clock.register == 0).into()),
            Counter::Round => self.clock.round,
            Counter::Register => self.clock.register,
        };
        count.clamp(1, i32::MAX as u32) as i32
    }

    #[inline]
    fn judge(
        &mut self,
        game: &Game,
        seat: usize,
        measure: &crate::engine::compile::Code,
    ) -> Result<i32> {
        self.refuel();
        let value = measure(game, self, self.table.seats[seat].piece);
        self.unless_faulted(game).map(|()| value)
    }

    #[inline]
    pub fn score(&mut self, game: &Game, seat: usize) -> Result<i32> {
        game.code
            .score
            .as_ref()
            .map_or(Ok(0), |score| self.judge(game, seat, score))
    }

    pub fn scores(&mut self, game: &Game) -> Result<Vec<i32>> {
        (0..game.seats).map(|seat| self.score(game, seat)).collect()
    }

    /// The rule set's `best.bound`, if it has one.
    pub fn bound(&mut self, game: &Game, seat: usize) -> Result<Option<i32>> {
        game.code
            .bound
            .as_ref()
            .map(|bound| self.judge(game, seat, bound))
            .transpose()
    }

    /// The rule set's `best.estimate`, if it has one.
    pub fn estimate(&mut self, game: &Game, seat: usize) -> Result<Option<i32>> {
        game.code
            .estimate
            .as_ref()
            .map(|estimate| self.judge(game, seat, estimate))
            .transpose()
    }

    /// The values of the rule set's `lua.arguments`, with `None` for `board`.
    pub fn lua_arguments(&mut self, game: &Game, seat: usize) -> Result<Vec<Option<Value>>> {
        let written = game.rules.lua.iter().flat_map(|lua| &lua.arguments);
        let value = |(argument, code): (&LuaArgument, &Option<_>)| match (argument, code) {
            (LuaArgument::Value(_, holds), Some(code)) => Ok(Some(Value::decode(
                &game.terrain,
                *holds,
                self.judge(game, seat, code)?,
            ))),
            _ => Ok(None),
        };
        written.zip(&game.code.lua_arguments).map(value).collect()
    }

    /// By site: whether this state has reached it, in any game that it has played. Empty unless coverage is measured.
    pub fn reached(&self) -> &[bool] {
        &self.scratch.reached
    }
}
