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

    fn dice(&mut self) -> Option<&mut Rng> {
        Some(&mut self.0)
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

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use crate::engine::{Game, Rng};
    use crate::players::GameLoop;

    #[test]
    fn a_drawn_move_is_as_likely_as_any_other() {
        const DRAWS_FOR_EACH: usize = 400;
        // Go has a pass beside its cells, and by then cells that only `leaves` forbids.
        for (rules, rounds) in [("tic-tac-toe", 5), ("draughts", 6), ("go", 85)] {
            let (game, rng) = (Game::load(rules).unwrap(), &mut Rng(3));
            let mut game_loop = GameLoop::new(&game);
            game_loop.restart(0).unwrap();
            game_loop.step().unwrap();
            for _ in 0..rounds {
                assert!(
                    game_loop
                        .submit_at_random(game_loop.state.mover(), rng)
                        .unwrap()
                );
                (0..2).for_each(|_| game_loop.step().unwrap());
            }
            let seat = game_loop.state.mover();
            let legal = game_loop.offer(seat).unwrap().legal.to_vec();
            let mut counts: HashMap<_, usize> = legal.iter().map(|&it| (it, 0)).collect();
            for _ in 0..DRAWS_FOR_EACH * legal.len() {
                game_loop.submit_at_random(seat, rng).unwrap();
                *counts
                    .get_mut(&game_loop.state.program(&game, seat)[0])
                    .unwrap() += 1;
            }
            // Four standard deviations.
            let is_even = counts
                .values()
                .all(|count| count.abs_diff(DRAWS_FOR_EACH) < 80);
            assert!(is_even && legal.len() > 1, "{rules}: {counts:?}");
        }
    }
}
