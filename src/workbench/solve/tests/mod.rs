//! The solver's answers, held against brute force on generated rule sets.

mod brute_force;

use std::collections::BTreeMap;
use std::ops::Range;

use self::brute_force::{BruteForce, MOST_TURNS};
use super::BestPlay;
use crate::engine::Game;
use crate::rules::Aim;
use crate::solver::tests::{Generator, rule_sets_wanted};
use crate::solver::{Budget, Goal, Status};

/// Enough to prove whatever brute force gets to the end of.
const STEPS: u64 = 8 * MOST_TURNS;

/// How many cases came out each way.
type Tally = BTreeMap<String, usize>;

#[test]
fn the_solver_agrees_with_brute_force() {
    let tally = compare(0..200);
    for status in [
        Status::Optimal,
        Status::NoSolution,
        Status::BestAgainstDefault,
        Status::NoWinAgainstDefault,
    ] {
        let confirmed = tally.get(&label(status, true));
        assert!(
            confirmed >= Some(&5),
            "too few cases of {status:?}: {tally:#?}"
        );
    }
}

#[test]
#[ignore = "takes about a minute"]
fn the_solver_agrees_with_brute_force_on_thousands() {
    println!("{:#?}", compare(0..rule_sets_wanted()));
}

fn label(status: Status, is_complete: bool) -> String {
    let reach = if is_complete {
        "every line"
    } else {
        "the first rounds"
    };
    format!("{status:?}, with {reach} played by brute force")
}

fn compare(cases: Range<u64>) -> Tally {
    let mut tally = Tally::new();
    let mut faults = vec![];
    for case in cases {
        let mut generator = Generator::new(case);
        let rules = generator.rule_set();
        let game = Game::builder_from_text(&rules).build();
        let game = game.unwrap_or_else(|error| panic!("case {case}: {error}\n{rules}"));
        let seat = generator.below(game.seats());
        let max_turns = generator.one_in(8).then(|| generator.below(6) as u32);
        let truth = BruteForce::run(&game, case, seat, max_turns);

        // A budget that runs out at any point must not leave a false claim either.
        let starved = generator.below(60) as u64;
        let [_, status] = [starved, STEPS].map(|steps| {
            let goal = Goal::for_moves(&game, seat, max_turns);
            let answer = BestPlay::search(goal, case, Budget::new(steps, 64), &mut |_| {});
            let context = format!(
                "seed {case}, seat {seat}, {steps} steps, max_turns {max_turns:?}\n{rules}"
            );
            let answer = answer.unwrap_or_else(|error| panic!("{error}\n{context}"));
            if let Err(fault) = check(&game, seat, &answer, &truth, steps) {
                faults.push(format!(
                    "{fault}: brute force has {:?}\n{answer}{context}",
                    truth.best
                ));
            }
            answer.status
        });
        *tally.entry(label(status, truth.is_complete)).or_default() += 1;
    }
    let first = &faults[..faults.len().min(3)];
    assert!(
        faults.is_empty(),
        "{} wrong answers:\n{}",
        faults.len(),
        first.join("\n")
    );
    tally
}

fn check(
    game: &Game,
    seat: usize,
    answer: &BestPlay,
    truth: &BruteForce,
    steps: u64,
) -> Result<(), &'static str> {
    // The ending is the referee's, from the moves as they are printed.
    let value = match (&answer.line, game.rules.best.aim) {
        (None, _) => None,
        (Some(line), _) if line.ending.reason.is_some() => return Err("the moves are illegal"),
        (Some(line), Aim::MostScore) => Some(i64::from(line.ending.scores[seat])),
        (Some(line), Aim::FewestTurns) if line.ending.winner == Some(seat) => {
            Some(-i64::from(line.ending.turns))
        }
        (Some(_), Aim::FewestTurns) => return Err("the moves do not win"),
    };
    let is_exhaustive = answer.status.is_exhaustive();
    let is_unqualified = matches!(answer.status, Status::Optimal | Status::NoSolution);
    if is_exhaustive && value < truth.best {
        Err("a better line was missed")
    } else if truth.is_complete && value > truth.best {
        Err("the line does better than any that the rules allow")
    } else if truth.is_complete && steps == STEPS && !is_exhaustive {
        Err("a small game was not proved")
    } else if is_unqualified && game.seats() > 1 {
        Err("the claim leaves the rivals out")
    } else {
        Ok(())
    }
}
