//! The `search` bot. It plans in imagined states, so it cannot use what its seat may not know.

mod caution;
mod race;

use std::collections::VecDeque;

use self::caution::{MOST_CHOICES_TRIED, hands_over_a_win};
use self::race::Race;
use super::player::Player;
use super::view::View;
use crate::diagnostic::Result;
use crate::engine::{Game, Program, Rng, State};
use crate::rules::Aim;
use crate::solver::{Beam, Budget, Candidate, Chart, Explorer, Sight, solve};

/// Alone in a game without chance, it may spend this many turns' budget on solving the game outright.
const TURNS_FOR_A_SOLUTION: u64 = 500;
/// In a race of programs, it may spend this many turns' budget in a game on charting the board.
const TURNS_FOR_A_CHART: u64 = 250;
/// Planning a race costs as the square of its seats.
const MOST_RACERS: usize = 8;
const SOLUTION_BYTES: usize = 256 << 20;
/// How far it looks: so many turns, or rounds, whichever is further.
const TURNS_AHEAD: usize = 12;
const ROUNDS_AHEAD: usize = 3;
/// Programs that are tried against what the rivals might do.
const CANDIDATES: usize = 24;

pub(super) struct SearchBot {
    /// Its budget for each turn that it plans.
    steps: u64,
    rng: Rng,
    /// Programs for the coming rounds of a game in which nothing can surprise it.
    plan: VecDeque<Program>,
    /// Whether solving this game has failed, so that it is not worth trying again.
    is_stumped: bool,
    chart: Option<Box<Chart>>,
}

impl SearchBot {
    pub const DEFAULT_STEPS: u64 = 4_000;

    pub fn new(steps: u64) -> Self {
        Self {
            steps,
            rng: Rng::default(),
            plan: VecDeque::new(),
            is_stumped: false,
            chart: None,
        }
    }

    fn follow_solution(&mut self, view: &View) -> Result<Option<Program>> {
        if self.plan.is_empty() && !self.is_stumped {
            let mut explorer = Explorer::new(view.game, view.seat, view.imagine(&mut self.rng))?;
            let budget = Budget {
                steps: self.steps.saturating_mul(TURNS_FOR_A_SOLUTION),
                bytes: SOLUTION_BYTES,
            };
            let solution = solve(&mut explorer, budget, &mut |_| {})?;
            self.is_stumped = !solution.is_whole;
            self.plan = solution
                .line
                .map(|(programs, _)| programs.into())
                .unwrap_or_default();
        }
        let mut program = self.plan.pop_front();
        // The plan was made with imagined numbers, which make no difference here.
        let choices = program.iter_mut().flat_map(|program| &mut program.choices);
        choices
            .zip(view.hand())
            .for_each(|(choice, dealt)| choice.number = dealt.number);
        Ok(program)
    }

    /// `None` unless the game is a race of programs, with the same actions throughout, and small enough to chart.
    fn plan_race(&mut self, view: &View) -> Result<Option<Program>> {
        let (game, decision) = (view.game, &view.game.rules.decision);
        let is_race = game.rules.best.aim == Aim::FewestTurns
            && (2..=MOST_RACERS).contains(&game.seats())
            && game.registers() > 1;
        let is_plain =
            decision.deck.is_empty() && decision.questions.is_empty() && !view.legal.is_empty();
        let Some(choices) = State::constant_choices(game).filter(|_| is_race && is_plain) else {
            return Ok(None);
        };
        let steps = self.steps.saturating_mul(TURNS_FOR_A_CHART);
        let chart = self.chart.get_or_insert_with(|| {
            Chart::new(view.seat, choices, view.imagine(&mut self.rng), steps).into()
        });
        if !chart.is_sound() {
            return Ok(None);
        }
        Race {
            view,
            chart,
            rng: &mut self.rng,
        }
        .plan(self.steps)
    }

    /// If a program of one action hands a rival the win, takes the first legal action that does not.
    fn avoid_blunder(&mut self, view: &View, program: &mut Program) -> Result<()> {
        let mut trial = program.clone();
        let mut others = 0..view.legal.len().min(MOST_CHOICES_TRIED);
        while hands_over_a_win(view.game, view.imagine(&mut self.rng), view.seat, &trial)? {
            let Some(other) = others.next() else {
                return Ok(());
            };
            trial.choices.clear();
            view.fill(&mut trial, |_| other);
        }
        *program = trial;
        Ok(())
    }

    /// A seat's best programs if the others kept out of its way, each with what it is then worth.
    fn plan_alone(
        &mut self,
        game: &Game,
        seat: usize,
        state: &State,
        steps: u64,
        count: usize,
    ) -> Result<Vec<(Program, i64)>> {
        let (mut state, registers) = (state.clone(), game.registers());
        // Over a program of several turns, where the rivals stand now says little of where they will be.
        if registers > 1 {
            state.lift_rivals(seat);
        }
        let length = state.open_registers(seat).max(1);
        let mut explorer = Explorer::new(game, seat, state)?;
        // Cards after this round's are only guesses.
        let depth = if game.rules.decision.deck.is_empty() {
            TURNS_AHEAD.max(ROUNDS_AHEAD * registers)
        } else {
            length
        };
        let beam = Beam::search(
            &mut explorer,
            Sight::Blind(Rng(self.rng.next())),
            depth,
            steps,
        )?;
        let candidates = beam.candidates(length, count);
        let program =
            |Candidate { line, worth }| Ok((explorer.programs(&line)?.swap_remove(0), worth));
        candidates.into_iter().map(program).collect()
    }

    /// Plays each candidate against guesses at the rivals' programs, and takes the one that holds up best.
    fn outguess(
        &mut self,
        view: &View,
        candidates: Vec<(Program, i64)>,
        steps: u64,
    ) -> Result<Option<Program>> {
        let (game, seat) = (view.game, view.seat);
        let judge = Explorer::new(game, seat, view.imagine(&mut self.rng))?;
        let rivals: Vec<usize> = (0..game.seats())
            .filter(|&rival| rival != seat && judge.root.state.decides(rival))
            .collect();
        let mut guesses = vec![];
        for &rival in &rivals {
            let imagined = view.imagine(&mut self.rng);
            guesses.push(self.plan_alone(
                game,
                rival,
                &imagined,
                steps / 2 / rivals.len() as u64,
                CANDIDATES,
            )?);
        }
        let mut trial = judge.root.clone();
        let mut worth_after = |state: &State, program: &Program| {
            trial.state.copy_from(state);
            trial.state.submit(game, seat, program);
            trial.state.finish_round(game)?;
            judge.worth(&mut trial)
        };

        let samples = (steps / 2 / (candidates.len() * game.registers()).max(1) as u64).max(1);
        let mut totals = vec![0; candidates.len()];
        for _ in 0..samples {
            let mut state = view.imagine(&mut self.rng);
            for (&rival, programs) in rivals
                .iter()
                .zip(guesses.iter().filter(|programs| !programs.is_empty()))
            {
                let mut program = programs[self.rng.below(programs.len())].0.clone();
                if game.deal().is_some() {
                    program
                        .choices
                        .iter_mut()
                        .zip(state.hand(rival))
                        .for_each(|(choice, dealt)| choice.number = dealt.number);
                }
                state.submit(game, rival, &program);
            }
            for (total, (program, _)) in totals.iter_mut().zip(&candidates) {
                *total += i128::from(worth_after(&state, program)?);
            }
        }
        let mut alone = view.imagine(&mut self.rng);
        if game.registers() > 1 {
            alone.lift_rivals(seat);
        }
        let mut best = None;
        for (total, (program, worth)) in totals.into_iter().zip(candidates) {
            // What the rivals cost it in this round comes off what the plan promised.
            let expected =
                i128::from(worth - worth_after(&alone, &program)?) * i128::from(samples) + total;
            if best.as_ref().is_none_or(|&(most, _)| expected > most) {
                best = Some((expected, program));
            }
        }
        Ok(best.map(|(_, program)| program))
    }
}

impl Player for SearchBot {
    fn begin(&mut self, seed: u32) -> Result<()> {
        *self = Self {
            rng: Rng(seed.into()),
            ..Self::new(self.steps)
        };
        Ok(())
    }

    fn decide(&mut self, view: &mut View, program: &mut Program) -> Result<()> {
        let game = view.game;
        let is_certain = game.seats() == 1 && !game.has_chance() && !game.deals_matter();
        let mut chosen = if is_certain {
            self.follow_solution(view)?
        } else {
            self.plan_race(view)?
        };
        if chosen.is_none() {
            let (steps, state) = (
                self.steps.saturating_mul(game.registers() as u64),
                view.imagine(&mut self.rng),
            );
            chosen = match game.seats() {
                1 => self
                    .plan_alone(game, view.seat, &state, steps, 1)?
                    .pop()
                    .map(|(program, _)| program),
                _ => {
                    let candidates =
                        self.plan_alone(game, view.seat, &state, steps / 2, CANDIDATES)?;
                    self.outguess(view, candidates, steps / 2)?
                }
            };
        }
        // A plan made with the rivals lifted may rest on a choice that they in fact rule out.
        match chosen {
            Some(chosen) if view.allows(&chosen)? => *program = chosen,
            _ => view.fill_with_default(program),
        }
        if game.seats() > 1 && game.registers() == 1 {
            self.avoid_blunder(view, program)?;
        }
        Ok(())
    }
}
