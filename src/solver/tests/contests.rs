//! What a contest is proved to be worth, beside plain minimax over every line.

use super::Generator;
use crate::Play;
use crate::engine::Game;
use crate::solver::budget::Budget;
use crate::solver::contest::{Contest, Worth};
use crate::solver::explorer::Goal;

const NUMBERS: [&str; 6] = ["x", "y", "turn", "mover.seat", "count(stone)", "x * memo"];

/// Seats fill six cells. What they may do, and who wins, hang on the order of their moves.
fn rule_set(generator: &mut Generator) -> String {
    let seats = 2 + generator.below(2);
    let [allowed, added, wins, loses, draws] = [(); 5].map(|()| {
        let number = NUMBERS[generator.below(NUMBERS.len())];
        format!("(memo + {number} + {})", generator.below(5))
    });
    format!(
        "format: 1
name: fill
grid: {{ width: 3, height: 2 }}
seats: {seats}
tiles: {{ floor: {{ symbol: '.' }} }}
pieces: {{ stone: {{ symbol: X }} }}
vars: {{ memo: 0 }}
decision: {{ turns: true }}
actions:
  put:
    pick: cell where empty and {allowed} % 4 != 0
    do:
      - {{ spawn: stone, at: at }}
      - set: {{ memo: {added} % 5 }}
      - {{ if: turn > 3 and {wins} % 5 == 0, end: win, winner: mover }}
      - {{ if: turn > 2 and {loses} % 5 == 0, end: win, winner: rival }}
      - {{ if: turn > 4 and {draws} % 3 == 0, end: draw }}
turn: [play]
"
    )
}

fn minimax(play: &mut Play, seat: usize) -> Worth {
    if let Some(ending) = play.ending() {
        return match ending.winner {
            Some(winner) if winner == seat => Worth::Win,
            Some(_) => Worth::Loss,
            None => Worth::Draw,
        };
    }
    let (mover, mut mask) = (play.seat_to_act().unwrap().unwrap(), vec![]);
    play.legal_mask(mover, &mut mask).unwrap();
    // The last action is the pass.
    let moves = (0..mask.len() - 1).filter(|&index| mask[index]);
    let worths = moves.map(|index| {
        let mut next = play.clone();
        next.act(mover, index).unwrap();
        minimax(&mut next, seat)
    });
    let best = match mover == seat {
        true => worths.max(),
        false => worths.min(),
    };
    best.unwrap_or(Worth::Draw)
}

#[test]
fn a_contest_is_worth_what_minimax_says() {
    let mut found = [0; 3];
    for case in 0..200 {
        let mut generator = Generator::new(case);
        let rules = rule_set(&mut generator);
        let game = Game::builder_from_text(&rules).build().unwrap();
        let seat = generator.below(game.seats());
        let (goal, start) = (Goal::for_moves(&game, seat, None), game.start(0).unwrap());
        let budget = Budget {
            steps: u64::MAX,
            bytes: usize::MAX,
        };
        let mut report = |_| {};
        let mut contest = Contest::new(goal, start, budget, &mut report).unwrap();
        let worth = minimax(&mut Play::new(&game, 0).unwrap(), seat);
        assert_eq!(
            contest.worth().unwrap(),
            Some(worth),
            "seat {seat} in\n{rules}"
        );
        found[worth as usize] += 1;
    }
    assert!(found.iter().all(|&count| count >= 10), "{found:?}");
}
