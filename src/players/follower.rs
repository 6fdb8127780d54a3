//! Plays a solver's line out, to learn its moves as text and how it ends.

use super::player::Player;
use super::referee::{Outcome, Referee};
use super::view::View;
use crate::diagnostic::Result;
use crate::engine::{Game, Program};
use crate::trace::Ending;

/// Plays the programs that it is given, and after them the default action.
struct Follower(std::vec::IntoIter<Program>);

impl Player for Follower {
    fn decide(&mut self, view: &mut View, program: &mut Program) -> Result<()> {
        // The referee does not ask a seat that has nothing to choose.
        match self.0.find(|next| *next != Program::default()) {
            Some(next) => *program = next,
            None => view.fill_with_default(program),
        }
        Ok(())
    }
}

/// Every seat's moves for each round, and the ending that they replay to.
pub(crate) fn play_line(
    game: &Game,
    seed: u64,
    seat: usize,
    (programs, turns): (Vec<Program>, u32),
) -> Result<(Vec<Vec<String>>, Ending)> {
    let mut lines = vec![vec![]; game.seats()];
    lines[seat] = programs;
    let bots = lines
        .into_iter()
        .map(|line| Box::new(Follower(line.into_iter())) as Box<dyn Player>)
        .collect();
    let whole_rounds = turns.next_multiple_of(game.registers() as u32);
    let mut referee = Referee::new(game, bots, Some(whole_rounds));
    let recording = referee.record_moves(seed, None)?;
    let outcome = match recording.outcome {
        Outcome::TurnLimit => Outcome::Unfinished,
        outcome => outcome,
    };
    Ok((recording.moves, outcome.ending(game, &mut referee.state)?))
}
