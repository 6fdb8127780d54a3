//! The way to one level: changes are kept unless they take the fastest win further from a wanted length.

use super::changes::Changes;
use super::plan::{Generation, Level, SEED_OF_PROOFS};
use crate::board::Board;
use crate::diagnostic::Result;
use crate::engine::{Rng, Setup};
use crate::schedule::Scheduler;
use crate::solver::{Budget, Goal, Status, solve};

/// Most of the work goes on boards that cannot be won, so a proof gets only this many times the steps of the last one
/// that was kept, or the least if that is more.
const PROOF_GROWTH: u64 = 3;
const LEAST_PROOF_STEPS: u64 = 20_000;
const PROOF_MEGABYTES: usize = 256;
/// A climb ends after so many changes have been tried, or when it has spent the steps of so many of the model's proofs,
/// or the least if that is more.
const MOST_TRIES: u32 = 2_000;
const PROOFS_A_CLIMB: u64 = 30;
const LEAST_CLIMB_STEPS: u64 = 2_000_000;
/// It goes on until it has kept so many changes, even from a model of the right length.
const LEAST_CHANGES: u32 = 20;
/// Making a game of a board costs about as much as this many steps, and one more for each cell.
const STEPS_TO_BUILD: u64 = 300;

pub(super) struct Climber<'a> {
    generation: &'a Generation<'a>,
    model: &'a Board,
    changes: &'a Changes,
    scheduler: Scheduler<'a>,
    model_proof: Proof,
}

#[derive(Clone, Copy)]
struct Proof {
    /// Those of the fastest win, if one was proved.
    turns: Option<u32>,
    steps: u64,
}

impl Proof {
    /// What the proof for a slightly different board may take.
    fn steps_for_the_next(self) -> u64 {
        let like_this = self.turns.map_or(0, |_| PROOF_GROWTH * self.steps);
        like_this.max(LEAST_PROOF_STEPS)
    }
}

impl<'a> Climber<'a> {
    /// Solves the model, with at most a quarter of the steps.
    pub fn new(
        generation: &'a Generation,
        model: &'a Board,
        changes: &'a Changes,
        scheduler: Scheduler<'a>,
    ) -> Result<Self> {
        let steps = Budget::DEFAULT_STEPS.min(generation.steps / 4);
        let model_proof = prove(&generation.loaded.setup, model, None, steps)?;
        (scheduler.progress)(model_proof.steps);
        Ok(Self {
            generation,
            model,
            changes,
            scheduler,
            model_proof,
        })
    }

    pub fn model_steps(&self) -> u64 {
        self.model_proof.steps
    }

    pub fn steps_a_climb(&self) -> u64 {
        LEAST_CLIMB_STEPS.max(PROOFS_A_CLIMB * self.model_proof.steps_for_the_next())
    }

    /// The level that it comes to, if that has a wanted length, and the steps that it spent.
    pub fn climb(&self, mut rng: Rng, most_steps: u64) -> (Option<Level>, u64) {
        let wanted = &self.generation.turns;
        let (least, most) = (*wanted.start(), *wanted.end());
        let aim = least + rng.below((most - least) as usize + 1) as u32;
        // Any wanted length is better than any other, and a board with no proved win is worst.
        let miss = |turns: Option<u32>| match turns {
            Some(turns) => (!wanted.contains(&turns), turns.abs_diff(aim)),
            None => (true, u32::MAX),
        };
        let (mut board, mut kept) = (self.model.clone(), self.model_proof);
        let (mut steps, mut changes_kept) = (0, 0);
        for _ in 0..MOST_TRIES {
            let has_arrived = kept.turns == Some(aim) && changes_kept >= LEAST_CHANGES;
            if has_arrived || steps >= most_steps || self.scheduler.is_stopped() {
                break;
            }
            let changed = self.changes.make_one(&board, &mut rng);
            let allowed = kept.steps_for_the_next().min(most_steps - steps);
            let longest = kept.turns.map(|turns| turns.max(most));
            let setup = &self.generation.loaded.setup;
            // An error is a board that the rules refuse, or fail on.
            let tried =
                changed.and_then(|it| Some((prove(setup, &it, longest, allowed).ok()?, it)));
            let proof_steps = tried.as_ref().map_or(0, |(proof, _)| proof.steps);
            let cost = STEPS_TO_BUILD + board.area() as u64 + proof_steps;
            steps += cost;
            (self.scheduler.progress)(cost);
            if let Some((proof, changed)) = tried
                && miss(proof.turns) <= miss(kept.turns)
            {
                (board, kept) = (changed, proof);
                changes_kept += 1;
            }
        }
        let turns = kept.turns.filter(|turns| wanted.contains(turns));
        (turns.map(|turns| Level { board, turns }), steps)
    }
}

/// Looks for the fastest win of at most `longest` turns.
fn prove(setup: &Setup, board: &Board, longest: Option<u32>, steps: u64) -> Result<Proof> {
    let setup = Setup {
        board: Some(board.clone()),
        pieces: vec![],
        ..setup.clone()
    };
    let game = setup.build()?;
    let goal = Goal::for_moves(&game, 0, longest).quickest_win();
    let budget = Budget::new(steps, PROOF_MEGABYTES);
    let solution = solve(goal, game.start(SEED_OF_PROOFS)?, budget, &mut |_| {})?;
    let proved = solution.plan.filter(|_| solution.status == Status::Optimal);
    Ok(Proof {
        turns: proved.map(|plan| plan.turns),
        steps: solution.steps,
    })
}
