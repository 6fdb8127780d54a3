//! A move where seats take turns: by proof if the rest of the game is small, and otherwise by a tree of playouts.

use super::tree::Tree;
use crate::diagnostic::Result;
use crate::engine::{Choice, Rng, State};
use crate::players::view::View;
use crate::solver::{Budget, Contest, Goal, Meter, Worth};

/// Turns' worth of the bot's budget that a move gets for playouts, and for a proof.
const TURNS_FOR_PLAYOUTS: u64 = 3;
const TURNS_FOR_A_PROOF: u64 = 16;
const MEGABYTES: usize = 256;
/// A proof is tried if the game seems to have at most so many lines for each step that it may take.
const LINES_A_STEP: u64 = 32;
/// Random games by which that is judged.
const PROBES: u64 = 4;

pub(super) fn best_move(view: &View, rng: &mut Rng, steps: u64) -> Result<Choice> {
    let (game, mut moves) = (view.game, view.legal.to_vec());
    if moves.len() > 1 && !game.has_chance() && !game.hides_anything() {
        let (root, budget) = (
            view.imagine(rng),
            Budget::new(steps.saturating_mul(TURNS_FOR_A_PROOF), MEGABYTES),
        );
        if seems_small(view, &root, rng, budget.steps.saturating_mul(LINES_A_STEP))? {
            let mut report = |_| {};
            let mut contest =
                Contest::new(Goal::for_bot(game, view.seat), root, budget, &mut report)?;
            if let Some(worth @ (Worth::Draw | Worth::Win)) = contest.worth()? {
                let kept = contest.moves_that_keep(worth, &moves)?;
                moves = if kept.is_empty() { moves } else { kept };
            }
        }
    }
    match moves[..] {
        [only] => Ok(only),
        _ => Tree::new(view, moves, rng).best_move(steps.saturating_mul(TURNS_FOR_PLAYOUTS)),
    }
}

/// Knuth's estimate: the product of the numbers of moves along a random game is, on average, the number of games.
fn seems_small(view: &View, root: &State, rng: &mut Rng, most_lines: u64) -> Result<bool> {
    const LONGEST_PROBE: u32 = 200;
    let (game, last_turn) = (view.game, root.turn().saturating_add(LONGEST_PROBE));
    let (mut state, mut moves, mut meter) = (root.clone(), vec![], Meter::default());
    let mut lines_left = most_lines.saturating_mul(PROBES);
    for _ in 0..PROBES {
        state.copy_from(root);
        let mut lines = 1_u64;
        while state.anyone_decides() {
            state.legal_choices(game, state.mover(), &mut moves)?;
            lines = lines.saturating_mul(moves.len() as u64);
            if lines > lines_left {
                return Ok(false);
            }
            let Some(choice) = rng.draw(&mut moves) else {
                break;
            };
            meter.play_move(game, &mut state, choice, last_turn)?;
        }
        lines_left -= lines;
    }
    Ok(true)
}
