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
        let questions = &view.game.rules.decision.questions;
        if !questions.is_empty() {
            program.answers.extend(view.questions().map(|asked| (asked, self.0.below(questions[asked].answers.len()))));
        }
        Ok(())
    }
}
