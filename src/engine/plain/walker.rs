//! What a walk over steps and expressions has at hand.

use crate::engine::game::Game;
use crate::engine::state::State;
use crate::rules::Binder;

pub struct Walker<'a> {
    pub game: &'a Game,
    pub state: &'a mut State,
    /// Outermost first.
    pub subjects: Vec<(Binder, i32)>,
}

impl<'a> Walker<'a> {
    /// `given` is the piece that the engine passes in, or 0.
    pub fn new(game: &'a Game, state: &'a mut State, given: i32) -> Self {
        Self {
            game,
            state,
            subjects: vec![(Binder::GIVEN, given)],
        }
    }

    pub fn with_subject<T>(
        &mut self,
        binder: Binder,
        subject: i32,
        walk: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.subjects.push((binder, subject));
        let result = walk(self);
        self.subjects.pop();
        result
    }
}
