//! Best play within a budget, and what is known about it.

use super::beam::{Beam, Sight};
use super::exact::Exact;
use super::explorer::{Explorer, Line, Spot};
use crate::diagnostic::Result;
use crate::engine::Program;
use crate::rules::Aim;

/// The share of the steps, one part in so many, that is kept to find some good line if the proof does not fit.
const RESERVE: u64 = 8;
/// Memory that a step of a beam search may come to hold.
const BEAM_BYTES_A_STEP: usize = 64;
/// Depths of the beam searches, which are tried until one wins or none is left.
const DEPTHS: [usize; 3] = [64, 256, 1_024];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    /// Turns that may be played.
    pub steps: u64,
    pub bytes: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    pub steps: u64,
    pub positions: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// No line is better.
    Optimal,
    /// No line wins.
    NoSolution,
    /// The budget ran out before either could be proved.
    BudgetSpent,
    /// The search left some lines out, such as other ways to share the dealt numbers, so it proves nothing.
    Unproved,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::NoSolution => "no solution",
            Self::BudgetSpent => "budget spent",
            Self::Unproved => "unproved",
        }
    }
}

#[derive(Debug)]
pub(crate) struct Solution {
    pub status: Status,
    /// The seat's program for each round in which it decides, and the turns that the line takes.
    pub line: Option<(Vec<Program>, u32)>,
    /// Whether the line plays the game to its end.
    pub is_whole: bool,
    pub steps: u64,
}

/// How well a line does. Greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit {
    /// The score, or minus the turns taken to win.
    pub value: i64,
    pub has_ended: bool,
    has_won: bool,
    turns: std::cmp::Reverse<u32>,
}

impl Merit {
    /// `None` if the line has done nothing for the aim: a race that is not won.
    pub fn of(explorer: &Explorer, spot: &mut Spot) -> Result<Option<Self>> {
        let has_won = spot
            .state
            .verdict()
            .is_some_and(|verdict| verdict.winner == Some(explorer.seat));
        let value = match explorer.aim {
            Aim::FewestTurns if !has_won => return Ok(None),
            Aim::FewestTurns => -i64::from(spot.state.turn()),
            Aim::MostScore => spot.state.score(explorer.game, explorer.seat)?.into(),
        };
        Ok(Some(Self {
            value,
            has_ended: spot.is_over(),
            has_won,
            turns: std::cmp::Reverse(spot.state.turn()),
        }))
    }
}

/// Searches from the explorer's root, knowing the random numbers to come.
pub(crate) fn solve(
    explorer: &mut Explorer,
    budget: Budget,
    report: &mut dyn FnMut(Progress),
) -> Result<Solution> {
    let (mut best, mut is_complete) = (None, false);
    let is_provable = !explorer.has_cut;
    if is_provable || explorer.root.is_over() {
        (best, is_complete) = Exact::search(
            explorer,
            Budget {
                steps: budget.steps - budget.steps / RESERVE,
                ..budget
            },
            report,
        )?;
    }
    for depth in DEPTHS.into_iter().filter(|_| !is_complete) {
        let steps = (budget.steps / RESERVE / DEPTHS.len() as u64)
            .min((budget.bytes / BEAM_BYTES_A_STEP) as u64);
        let found: Option<(Merit, Line)> =
            Beam::search(explorer, Sight::Clear, depth.min(steps as usize), steps)?.best();
        if found.as_ref().map(|found| found.0) > best.as_ref().map(|best| best.0) {
            best = found;
        }
        report(Progress {
            steps: explorer.steps,
            positions: 0,
        });
        if best.as_ref().is_some_and(|(merit, _)| merit.has_won) {
            break;
        }
    }
    let status = match &best {
        _ if is_provable && !is_complete => Status::BudgetSpent,
        _ if explorer.has_cut => Status::Unproved,
        Some(_) => Status::Optimal,
        None => Status::NoSolution,
    };
    let (steps, is_whole) = (
        explorer.steps,
        best.as_ref().is_some_and(|(merit, _)| merit.has_ended),
    );
    let line = best.map(|(merit, line)| {
        explorer
            .programs(&line)
            .map(|programs| (programs, merit.turns.0))
    });
    Ok(Solution {
        status,
        line: line.transpose()?,
        is_whole,
        steps,
    })
}
