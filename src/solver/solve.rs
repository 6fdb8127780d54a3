//! Best play within a budget, and what is known about it.

use super::beam::{Beam, Randomness};
use super::budget::{Budget, Progress};
use super::exact::{Exact, Finding};
use super::explorer::{Explorer, Goal};
use super::merit::Merit;
use super::moves::{Breadth, Line};
use crate::diagnostic::Result;
use crate::engine::{Program, State};
use crate::rules::Aim;

/// One part in so many of the steps is kept, to find some good line if the proof does not fit.
const RESERVE: u64 = 8;
/// The same where deals matter. Each use of the numbers or cards is a line of its own, so proofs seldom fit.
const RESERVE_WITH_DEALS: u64 = 2;
/// Memory that a step of a beam search may come to hold.
const BEAM_BYTES_A_STEP: usize = 64;
/// Depths of the first, narrow beam searches, which are tried until one wins or none is left.
const DEPTHS: [usize; 3] = [64, 256, 1_024];

/// What a search has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// No line is better.
    Optimal,
    /// No line wins.
    NoSolution,
    /// No line does better against rivals that play the default action. Real rivals may play otherwise.
    BestAgainstDefault,
    /// No line wins against rivals that play the default action.
    NoWinAgainstDefault,
    /// The budget ran out before any of those was shown.
    BudgetSpent,
    /// So it did, in a game where each use of the numbers or cards dealt has to be tried.
    DealsLeftUntried,
    /// Some lines went on for too long, and were given up.
    LinesGivenUp,
}

impl Status {
    /// The name that users and their programs see.
    #[cfg(feature = "tools")]
    pub fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::NoSolution => "no solution",
            Self::BudgetSpent => "budget spent",
            Self::BestAgainstDefault
            | Self::NoWinAgainstDefault
            | Self::DealsLeftUntried
            | Self::LinesGivenUp => "unproved",
        }
    }

    /// Whether every line of the seat's that could be better was tried.
    #[cfg(feature = "tools")]
    pub fn is_exhaustive(self) -> bool {
        match self {
            Self::Optimal
            | Self::NoSolution
            | Self::BestAgainstDefault
            | Self::NoWinAgainstDefault => true,
            Self::BudgetSpent | Self::DealsLeftUntried | Self::LinesGivenUp => false,
        }
    }
}

#[derive(Debug)]
#[cfg_attr(not(feature = "tools"), expect(dead_code))]
pub(crate) struct Solution {
    pub status: Status,
    /// The best line found.
    pub plan: Option<Plan>,
    pub steps: u64,
}

#[derive(Debug)]
#[cfg_attr(not(feature = "tools"), expect(dead_code))]
pub(crate) struct Plan {
    /// The seat's program for each round in which it decides.
    pub programs: Vec<Program>,
    /// The turn after which the game ends, or the moves stop.
    pub turns: u32,
    pub ends_the_game: bool,
}

/// Searches from a state, knowing the random numbers to come.
pub(crate) fn solve(
    goal: Goal,
    state: State,
    budget: Budget,
    report: &mut dyn FnMut(Progress),
) -> Result<Solution> {
    let game = goal.game;
    let mut explorer = Explorer::new(goal, state, budget.steps)?;
    let reserve = if game.deals_matter() {
        RESERVE_WITH_DEALS
    } else {
        RESERVE
    };
    explorer.breadth = Breadth::EveryMove;
    explorer.most_steps = budget.steps - budget.steps / reserve;
    let Finding {
        mut best,
        is_complete,
    } = Exact::search(&mut explorer, budget.bytes, report)?;

    let has_rivals = game.seats() > 1;
    let status = match best {
        _ if !is_complete && game.deals_matter() => Status::DealsLeftUntried,
        _ if !is_complete => Status::BudgetSpent,
        _ if explorer.has_given_up => Status::LinesGivenUp,
        Some(_) if has_rivals => Status::BestAgainstDefault,
        None if has_rivals => Status::NoWinAgainstDefault,
        Some(_) => Status::Optimal,
        None => Status::NoSolution,
    };
    if !is_complete {
        explorer.most_steps = budget.steps;
        let mut fallback = Fallback {
            explorer: &mut explorer,
            budget,
            report,
            best: &mut best,
        };
        fallback.run()?;
    }

    let steps = explorer.meter.steps();
    let plan = match best {
        Some((merit, line)) => Some(Plan {
            programs: explorer.programs(&line)?,
            turns: merit.turns.0,
            ends_the_game: merit.has_ended,
        }),
        None => None,
    };
    Ok(Solution {
        status,
        plan,
        steps,
    })
}

/// Spends what a proof has left of the budget on looking for a better line.
struct Fallback<'a, 'b> {
    explorer: &'a mut Explorer<'b>,
    budget: Budget,
    report: &'a mut dyn FnMut(Progress),
    best: &'a mut Option<(Merit, Line)>,
}

impl Fallback<'_, '_> {
    /// Narrow searches find out how long the game is. The rest of the steps then go on one that is as wide as can be.
    fn run(&mut self) -> Result<()> {
        let narrow_steps = self.budget.steps / RESERVE / DEPTHS.len() as u64;
        let mut depth_needed = 0;
        for depth in DEPTHS {
            depth_needed = self.search(Breadth::LikelyMoves, depth, narrow_steps)?;
            let has_won = self.best.as_ref().is_some_and(|(merit, _)| merit.has_won);
            if has_won {
                break;
            }
        }
        if let Some((_, line)) = self.best.as_ref() {
            depth_needed = match self.explorer.goal.aim {
                Aim::FewestTurns => line.len(),
                Aim::MostScore => line.len().max(depth_needed),
            };
        }
        if self.explorer.goal.game.deals_matter() {
            self.search(Breadth::EveryMove, depth_needed, self.steps_left() / 2)?;
        }
        self.search(Breadth::LikelyMoves, depth_needed, self.steps_left())?;
        Ok(())
    }

    fn steps_left(&self) -> u64 {
        self.budget
            .steps
            .saturating_sub(self.explorer.meter.steps())
    }

    /// Returns the depth that it reached.
    fn search(&mut self, breadth: Breadth, depth: usize, steps: u64) -> Result<usize> {
        let steps_that_fit = (self.budget.bytes / BEAM_BYTES_A_STEP) as u64;
        let steps = steps.min(steps_that_fit).min(self.steps_left());
        let depth = steps.min(depth as u64) as usize;
        self.explorer.breadth = breadth;
        let mut beam = Beam::new(self.explorer, Randomness::Known);
        beam.search(
            depth,
            Budget {
                steps,
                ..self.budget
            },
            self.report,
        )?;
        let merit = |found: &Option<(Merit, Line)>| found.as_ref().map(|(merit, _)| *merit);
        let found = beam.best();
        if merit(&found) > merit(self.best) {
            *self.best = found;
        }
        Ok(beam.depth())
    }
}
