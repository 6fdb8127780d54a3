//! A seat's program while it is being chosen, an index at a time.

use std::ops::Deref;

use super::actions::{ActionSpace, IndexedMove, Move};
use crate::diagnostic::Result;
use crate::engine::{Game, Program, State};
use crate::players::GameLoop;

#[derive(Clone, Default)]
pub(super) struct Draft {
    pub program: Program,
    /// What was chosen, in order.
    pub indexes: Vec<usize>,
    pub is_whole: bool,
    /// What may come next. It is empty until it is asked for.
    moves: Vec<IndexedMove>,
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
    #[inline]
    pub fn next_moves<'a>(
        &'a mut self,
        actions: &'a ActionSpace,
        game_loop: &mut GameLoop<impl Deref<Target = Game>>,
        seat: usize,
    ) -> Result<&'a [IndexedMove]> {
        let fills_a_register = self.program.choices.len() < game_loop.state.open_registers(seat);
        if fills_a_register && !actions.constant_moves.is_empty() {
            return Ok(&actions.constant_moves);
        }
        if self.moves.is_empty() {
            self.list_moves(actions, game_loop, seat)?;
        }
        Ok(&self.moves)
    }

    #[inline(never)]
    fn list_moves(
        &mut self,
        actions: &ActionSpace,
        game_loop: &mut GameLoop<impl Deref<Target = Game>>,
        seat: usize,
    ) -> Result<()> {
        actions.next_moves(&game_loop.offer(seat)?, &self.program, &mut self.moves);
        Ok(())
    }

    /// Chooses one of [`Draft::next_moves`].
    #[inline]
    pub fn take_move(
        &mut self,
        (index, chosen): IndexedMove,
        game: &Game,
        state: &State,
        seat: usize,
    ) {
        self.moves.clear();
        self.indexes.push(index);
        let program = &mut self.program;
        match chosen {
            Move::Choose(choice) => {
                let register = program.choices.len();
                program
                    .choices
                    .push(choice.dealt(state.hand(seat), register));
            }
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
