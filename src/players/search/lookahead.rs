//! The way to plan that suits any game: look some turns ahead, and try the best programs against the rivals' best.

use crate::diagnostic::Result;
use crate::engine::{Program, Rng, State};
use crate::players::view::View;
use crate::solver::{Beam, Budget, Explorer, Goal, Meter, Randomness, worth};

/// How far it looks: so many turns, or rounds, whichever is further.
const TURNS_AHEAD: usize = 12;
const ROUNDS_AHEAD: usize = 3;
/// Programs that are tried against what the rivals might do.
const CANDIDATES: usize = 24;
/// A search tries all of one position's moves at each depth, even past its steps. It is stopped outright at this
/// many times its steps, and [`SPARE_STEPS`] more.
const MOST_OVERRUN: u64 = 4;
const SPARE_STEPS: u64 = 1_000;

pub(super) struct Lookahead<'a> {
    pub view: &'a View<'a>,
    pub rng: &'a mut Rng,
    /// For the whole round.
    pub budget: Budget,
}

/// A program, and what the line that it begins is worth if the rivals keep out of its way.
struct Rated {
    program: Program,
    worth: i64,
}

impl Lookahead<'_> {
    pub fn plan(&mut self) -> Result<Option<Program>> {
        let (seat, steps) = (self.view.seat, self.budget.steps);
        if self.view.game.seats() == 1 {
            let best = self.best_programs(seat, steps, 1)?.pop();
            return Ok(best.map(|best| best.program));
        }
        let candidates = self.best_programs(seat, steps / 2, CANDIDATES)?;
        self.best_against_rivals(candidates, steps / 2)
    }

    /// At most `count` of a seat's programs, best first.
    fn best_programs(&mut self, seat: usize, steps: u64, count: usize) -> Result<Vec<Rated>> {
        let game = self.view.game;
        let state = self.imagine_alone(seat);
        let length = state.open_registers(seat).max(1);
        // Cards after this round's are only guesses.
        let depth = if self.view.has_deck() {
            length
        } else {
            TURNS_AHEAD.max(ROUNDS_AHEAD * game.registers())
        };
        let most_steps = steps
            .saturating_mul(MOST_OVERRUN)
            .saturating_add(SPARE_STEPS);
        let mut explorer = Explorer::new(Goal::for_bot(game, seat), state, most_steps)?;
        let mut beam = Beam::new(&mut explorer, Randomness::Unknown(Rng(self.rng.next())));
        beam.search(
            depth,
            Budget {
                steps,
                ..self.budget
            },
            &mut |_| {},
        )?;
        let mut rated = vec![];
        for candidate in beam.candidates(length, count) {
            let program = explorer.first_program(&candidate.line);
            rated.push(Rated {
                program,
                worth: candidate.worth,
            });
        }
        Ok(rated)
    }

    fn imagine_alone(&mut self, seat: usize) -> State {
        let mut state = self.view.imagine(self.rng);
        // Over a program of several turns, where the rivals stand now says little of where they will be.
        if self.view.game.registers() > 1 {
            state.lift_rivals(seat);
        }
        state
    }

    /// Plays each candidate against guesses at the rivals' programs, and takes the one that holds up best.
    fn best_against_rivals(
        &mut self,
        candidates: Vec<Rated>,
        steps: u64,
    ) -> Result<Option<Program>> {
        let View { game, seat, .. } = *self.view;
        let mut trial = self.view.imagine(self.rng);
        let is_deciding_rival = |&rival: &usize| rival != seat && trial.decides(rival);
        let rivals: Vec<usize> = (0..game.seats()).filter(is_deciding_rival).collect();
        let mut likely_programs = vec![];
        for &rival in &rivals {
            let share = steps / 2 / rivals.len() as u64;
            likely_programs.push(self.best_programs(rival, share, CANDIDATES)?);
        }

        let goal = Goal::for_bot(game, seat);
        let mut worth_after = |state: &State, program: &Program, meter: &mut Meter| {
            meter.copy(state, &mut trial);
            trial.submit(game, seat, program);
            meter.finish_round(game, &mut trial)?;
            worth(&goal, &mut trial, meter).map(i128::from)
        };
        let turns_a_sample = (candidates.len() * game.registers()).max(1) as u64;
        let most_samples = (steps / 2 / turns_a_sample).max(1);
        let (mut meter, mut samples) = (Meter::default(), 0);
        let mut totals = vec![0; candidates.len()];
        while samples < most_samples && meter.extra_steps() <= steps / 2 {
            meter.add_work(game.work_to_clone_a_state());
            let state = self.guess(&rivals, &likely_programs);
            for (total, candidate) in totals.iter_mut().zip(&candidates) {
                *total += worth_after(&state, &candidate.program, &mut meter)?;
            }
            samples += 1;
        }

        let alone = self.imagine_alone(seat);
        let mut best: Option<(i128, Program)> = None;
        for (total, candidate) in totals.into_iter().zip(candidates) {
            // What the rivals cost it in this round comes off what the plan promised.
            let undisturbed = worth_after(&alone, &candidate.program, &mut meter)?;
            let later_gain = i128::from(candidate.worth) - undisturbed;
            let expected = total + later_gain * i128::from(samples);
            if best.as_ref().is_none_or(|&(most, _)| expected > most) {
                best = Some((expected, candidate.program));
            }
        }
        Ok(best.map(|(_, program)| program))
    }

    /// An imagined state in which each rival has one of its likely programs.
    fn guess(&mut self, rivals: &[usize], likely_programs: &[Vec<Rated>]) -> State {
        let mut state = self.view.imagine(self.rng);
        for (&rival, likely) in rivals.iter().zip(likely_programs) {
            if !likely.is_empty() {
                let program = likely[self.rng.below(likely.len())].program.clone();
                let program = program.dealt(state.hand(rival));
                state.submit(self.view.game, rival, &program);
            }
        }
        state
    }
}
