//! The `random` bot: uniform over the legal actions and the answers to each question.

use super::player::Player;
use super::view::View;
use crate::diagnostic::Result;
use crate::engine::{Program, Rng};

#[derive(Default)]
pub(super) struct RandomBot(Rng);

impl Player for RandomBot {
    fn begin(&mut self, seed: u32) -> Result<()> {
        self.0 = Rng(seed.into());
        Ok(())
    }

    fn decide(&mut self, view: &mut View, program: &mut Program) -> Result<()> {
        view.fill(program, |choices| self.0.below(choices.len()));
        if !view.game.rules.decision.questions.is_empty() {
            self.answer(view, program);
        }
        Ok(())
    }
}

impl RandomBot {
    #[inline(never)]
    fn answer(&mut self, view: &View, program: &mut Program) {
        let questions = &view.game.rules.decision.questions;
        program.answers.extend(
            view.questions()
                .map(|asked| (asked, self.0.below(questions[asked].answers.len()))),
        );
    }
}
