//! The `search` bot, which picks a way to plan that suits the game.

use std::collections::VecDeque;

use super::blunders::avoid_blunder;
use super::lookahead::Lookahead;
use super::race::Race;
use super::risks::avoid_risk;
use super::turns::best_move;
use crate::diagnostic::Result;
use crate::engine::{Choice, Program, Rng, State};
use crate::players::player::Player;
use crate::players::view::View;
use crate::rules::Aim;
use crate::solver::{Budget, DistanceTable, Goal, is_a_contest, solve};

/// Alone in a game without chance, it may spend this many turns' budget on solving the game outright.
const TURNS_FOR_A_SOLUTION: u64 = 500;
/// In a race of programs, it may spend this many turns' budget in a game on its table of distances.
const TURNS_FOR_A_TABLE: u64 = 250;
/// Planning a race costs as the square of its seats.
const MOST_RACERS: usize = 8;
/// For any one search.
const MEGABYTES: usize = 256;

pub(crate) struct SearchBot {
    /// Its budget for each turn that it plans.
    steps: u64,
    rng: Rng,
    /// Programs for the coming rounds of a game in which nothing can surprise it.
    plan: VecDeque<Program>,
    /// Whether solving this game has failed, so that it is not worth trying again.
    cannot_solve: bool,
    distances: Option<Box<DistanceTable>>,
}

impl SearchBot {
    pub const DEFAULT_STEPS: u64 = 4_000;

    pub fn new(steps: u64) -> Self {
        Self {
            steps,
            rng: Rng::default(),
            plan: VecDeque::new(),
            cannot_solve: false,
            distances: None,
        }
    }

    fn budget_for(&self, turns: u64) -> Budget {
        Budget::new(self.steps.saturating_mul(turns), MEGABYTES)
    }

    /// `None` if it has no solution to follow.
    fn follow_solution(&mut self, view: &View) -> Result<Option<Program>> {
        if self.plan.is_empty() && !self.cannot_solve {
            let goal = Goal::for_bot(view.game, view.seat);
            let state = view.imagine(&mut self.rng);
            let budget = self.budget_for(TURNS_FOR_A_SOLUTION);
            let plan = solve(goal, state, budget, &mut |_| {})?.plan;
            self.cannot_solve = !plan.as_ref().is_some_and(|plan| plan.ends_the_game);
            self.plan
                .extend(plan.into_iter().flat_map(|plan| plan.programs));
        }
        // The plan was made with imagined numbers, which make no difference here.
        let program = self.plan.pop_front();
        Ok(program.map(|program| program.dealt(view.hand())))
    }

    /// `None` unless the game is a race between a few rivals, and small enough for a table.
    fn plan_race(&mut self, view: &View) -> Result<Option<Program>> {
        let choices = match choices_of_a_race(view) {
            Some(choices) if (2..=MOST_RACERS).contains(&view.game.seats()) => choices,
            _ => return Ok(None),
        };
        let table_steps = self.budget_for(TURNS_FOR_A_TABLE).steps;
        let distances = self.distances.get_or_insert_with(|| {
            let reference = view.imagine(&mut self.rng);
            Box::new(DistanceTable::new(
                view.seat,
                choices,
                reference,
                table_steps,
            ))
        });
        Race::new(view, distances, &mut self.rng, self.steps).plan()
    }
}

/// What a register may hold, if the game is a race of programs with the same actions throughout.
pub(super) fn choices_of_a_race<'a>(view: &View<'a>) -> Option<&'a [Choice]> {
    let game = view.game;
    let is_race = game.rules.best.aim == Aim::FewestTurns
        && game.registers() > 1
        && game.lets_seats_stand_alone();
    let is_only_programs = game.rules.decision.questions.is_empty() && !view.legal.is_empty();
    State::constant_choices(game).filter(|_| is_race && is_only_programs)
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
        if is_a_contest(game) {
            program
                .choices
                .push(best_move(view, &mut self.rng, self.steps)?);
            return Ok(());
        }
        let is_certain = game.seats() == 1
            && !game.hides_anything()
            && !game.has_chance()
            && !game.deals_matter();
        let mut chosen = if is_certain {
            self.follow_solution(view)?
        } else {
            self.plan_race(view)?
        };
        if chosen.is_none() {
            let budget = self.budget_for(game.registers() as u64);
            let rng = &mut self.rng;
            chosen = Lookahead { view, rng, budget }.plan()?;
        }
        // A plan made with the rivals lifted may rest on a choice that they in fact rule out.
        match chosen {
            Some(chosen) if view.allows(&chosen)? => *program = chosen,
            _ => view.fill_with_default(program),
        }
        if game.hides_anything() && game.has_plain_moves() {
            avoid_risk(view, &mut self.rng, self.steps, program)?;
        } else if game.seats() > 1 && game.registers() == 1 {
            avoid_blunder(view, &mut self.rng, self.steps, program)?;
        }
        Ok(())
    }
}
