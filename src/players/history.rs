//! What a game's seats have decided, from which any earlier round can be reached again.

use crate::diagnostic::Result;
use crate::engine::{Choice, Game, Program, State};

/// A stretch shorter than this is played again rather than kept.
const LEAST_GAP: usize = 4;

/// Playing forward only appends a few numbers. Going back plays the game again, and saves states at
/// halving distances, so that a run of undos costs a few rounds each and holds few states.
#[derive(Clone, Default)]
pub(super) struct History {
    /// Round by round and seat by seat, every register.
    choices: Vec<Choice>,
    /// Round by round and seat by seat, the answer to each question that was asked.
    answers: Vec<usize>,
    /// For each round, where its answers start.
    rounds: Vec<usize>,
    /// States between two rounds, the earliest first.
    saved_states: Vec<State>,
}

impl History {
    pub fn clear(&mut self) {
        self.keep_rounds(0, 0);
        self.saved_states.clear();
    }

    /// Call it when a round's programs are in, even if nobody decided.
    pub fn push(&mut self, game: &Game, state: &State) {
        self.rounds.push(self.answers.len());
        for seat in 0..game.seats() {
            self.choices.extend_from_slice(state.program(game, seat));
            let answers = state.questions(game, seat).map(|(_, answer)| answer);
            self.answers.extend(answers);
        }
    }

    /// Forgets all but the first `rounds`, and brings `state` to where those led.
    pub fn rewind(
        &mut self,
        game: &Game,
        seed: u64,
        rounds: usize,
        state: &mut State,
    ) -> Result<()> {
        self.keep_rounds(rounds, game.seats() * game.registers());
        self.saved_states
            .retain(|kept| kept.round() as usize <= rounds);
        match self.saved_states.last() {
            Some(saved) => state.copy_from(saved),
            None => state.restart(game, seed)?,
        }
        let first = state.round() as usize;
        let mut last_kept = first;
        for round in first..rounds {
            if round - last_kept >= LEAST_GAP.max(rounds - round) {
                self.saved_states.push(state.clone());
                last_kept = round;
            }
            self.decide_again(game, round, state)?;
            state.finish_round(game)?;
        }
        Ok(())
    }

    /// For each round with a decision, each seat's program as moves write it.
    pub fn spell(&self, game: &Game, seed: u64) -> Result<Vec<Vec<String>>> {
        let (mut state, mut moves) = (game.start(seed)?, vec![]);
        for round in 0..self.rounds.len() {
            state.finish_round(game)?;
            self.decide_again(game, round, &mut state)?;
            if state.anyone_decides() {
                moves.push(state.spell_round(game));
            }
        }
        Ok(moves)
    }

    fn keep_rounds(&mut self, rounds: usize, choices_in_a_round: usize) {
        self.choices.truncate(rounds * choices_in_a_round);
        if let Some(&first_answer) = self.rounds.get(rounds) {
            self.answers.truncate(first_answer);
        }
        self.rounds.truncate(rounds);
    }

    /// Begins a round, and puts its programs in.
    fn decide_again(&self, game: &Game, round: usize, state: &mut State) -> Result<()> {
        state.begin_round(game)?;
        let programs = self
            .choices
            .chunks(game.registers())
            .skip(round * game.seats());
        let mut answers = self.answers[self.rounds[round]..].iter().copied();
        for (seat, choices) in (0..game.seats()).zip(programs) {
            let questions = state.questions(game, seat).map(|(question, _)| question);
            let program = Program {
                choices: choices.to_vec(),
                answers: questions.zip(&mut answers).collect(),
            };
            state.submit(game, seat, &program);
        }
        Ok(())
    }
}
