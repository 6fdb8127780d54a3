//! A seat's program while it is being chosen, an index at a time.

use std::ops::Deref;

use super::actions::{ActionSpace, Move};
use crate::diagnostic::Result;
use crate::engine::{Game, Program, State};
use crate::players::GameLoop;

#[derive(Clone, Default)]
pub(super) struct Draft {
    pub program: Program,
    /// What was chosen, in order.
    pub indexes: Vec<usize>,
    pub is_whole: bool,
    /// What may come next, each with its index. It is empty until it is asked for.
    moves: Vec<(usize, Move)>,
}

impl Draft {
    pub fn has_begun(&self) -> bool {
        !self.indexes.is_empty()
    }

    pub fn clear(&mut self) {
        self.program.clear();
        self.indexes.clear();
        self.moves.clear();
        self.is_whole = false;
    }

    /// For a seat that decides, and whose program is not whole.
    pub fn next_moves(
        &mut self,
        actions: &ActionSpace,
        game_loop: &mut GameLoop<impl Deref<Target = Game>>,
        seat: usize,
    ) -> Result<&[(usize, Move)]> {
        if self.moves.is_empty() {
            actions.next_moves(&game_loop.offer(seat)?, &self.program, &mut self.moves);
        }
        Ok(&self.moves)
    }

    /// Among [`Draft::next_moves`], the index of the rule set's default action, or else the first.
    #[cfg(feature = "cli")]
    pub fn default_index(&self, game: &Game) -> usize {
        let default = game.rules.decision.default_action;
        let is_default = |(_, offered): &&(usize, Move)| matches!(offered, Move::Choose(choice) if Some(choice.action()) == default);
        let found = self.moves.iter().find(is_default);
        found.unwrap_or(&self.moves[0]).0
    }

    /// Chooses one of [`Draft::next_moves`], by its place among them.
    pub fn take_move(&mut self, place: usize, game: &Game, state: &State, seat: usize) {
        let (index, chosen) = self.moves[place];
        self.moves.clear();
        self.indexes.push(index);
        let program = &mut self.program;
        match chosen {
            Move::Choose(choice) => program.choices.push(choice),
            Move::Answer(question, answer) => program.answers.push((question, answer)),
            Move::Pass => {}
        }
        // Answers come last, so a seat that gives one has filled what registers it can.
        let is_choosing =
            matches!(chosen, Move::Choose(_)) && program.choices.len() < state.open_registers(seat);
        let is_answering = program.answers.len() < state.questions(game, seat).count();
        self.is_whole = !is_choosing && !is_answering;
    }
}
