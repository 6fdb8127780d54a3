//! Best play by trying every program in every round. It shares nothing with the solver: it has no keys, no bounds
//! and no packed states, and it learns what is legal by offering the rules every program that could be written.

use crate::engine::{Choice, Game, Program, Stage, State};
use crate::players::View;
use crate::rules::Aim;

/// It stops before a round once it has played this many turns.
pub(super) const MOST_TURNS: u64 = 3_000;
const MOST_ROUNDS: usize = 30;

pub(super) struct BruteForce<'a> {
    game: &'a Game,
    seat: usize,
    max_turns: Option<u32>,
    pub turns_played: u64,
    /// The best score, or minus the fewest turns to win.
    pub best: Option<i64>,
    /// Whether every line was played to the game's end.
    pub is_complete: bool,
}

impl<'a> BruteForce<'a> {
    pub fn run(game: &'a Game, seed: u64, seat: usize, max_turns: Option<u32>) -> Self {
        let mut search = Self {
            game,
            seat,
            max_turns,
            turns_played: 0,
            best: None,
            is_complete: false,
        };
        let mut states = vec![game.start(seed).unwrap()];
        for _ in 0..MOST_ROUNDS {
            let mut next_states = vec![];
            for state in states {
                if search.turns_played > MOST_TURNS {
                    return search;
                }
                search.play_round(state, &mut next_states);
            }
            states = next_states;
        }
        search.is_complete = states.is_empty();
        search
    }

    fn has_ended(&self, state: &State) -> bool {
        state.stage() == Stage::Over || self.max_turns.is_some_and(|limit| state.turn() >= limit)
    }

    /// Notes the result of moves that end in this state.
    fn note(&mut self, state: &mut State) {
        let winner = state.verdict().and_then(|verdict| verdict.winner());
        let value = match self.game.rules.best.aim {
            Aim::MostScore => Some(state.score(self.game, self.seat).unwrap().into()),
            Aim::FewestTurns => (winner == Some(self.seat)).then(|| -i64::from(state.turn())),
        };
        self.best = self.best.max(value);
    }

    fn play_round(&mut self, mut before: State, next_states: &mut Vec<State>) {
        let game = self.game;
        if self.has_ended(&before) {
            return self.note(&mut before);
        }
        let mut begun = before.clone();
        begun.begin_round(game).unwrap();
        let mut decided = vec![begun];
        if decided[0].anyone_decides() {
            // The moves may run out here.
            self.note(&mut before);
            for seat in 0..game.seats() {
                decided = decided
                    .into_iter()
                    .flat_map(|state| self.decide(state, seat))
                    .collect();
            }
        }
        for mut state in decided {
            while !self.has_ended(&state) && state.stage() != Stage::BetweenRounds {
                state.play_turn(game).unwrap();
                self.turns_played += 1;
            }
            if self.has_ended(&state) {
                self.note(&mut state);
            } else {
                next_states.push(state);
            }
        }
    }

    /// The state with each program that the seat may submit.
    fn decide(&self, mut state: State, seat: usize) -> Vec<State> {
        let game = self.game;
        if !state.decides(seat) {
            return vec![state];
        }
        let mut legal = vec![];
        state.legal_choices(game, seat, &mut legal).unwrap();
        let mut programs = vec![Program::default()];
        if seat == self.seat {
            programs = every_program(game, &state, seat, &legal);
            programs.retain(|program| state.refusal(game, seat, program).unwrap().is_none());
        } else {
            View::new(game, &mut state, seat, &legal).fill_with_default(&mut programs[0]);
        }
        let with_program = |program: &Program| {
            let mut state = state.clone();
            state.submit(game, seat, program);
            state
        };
        programs.iter().map(with_program).collect()
    }
}

/// The empty program, and every action with every number held in every register; each with all answers.
fn every_program(game: &Game, state: &State, seat: usize, legal: &[Choice]) -> Vec<Program> {
    let mut choices = legal.to_vec();
    for held in state.hand(seat) {
        choices.extend(legal.iter().map(|choice| choice.with_number(held.number)));
    }
    choices.sort_unstable();
    choices.dedup();
    let mut programs = vec![Program::default()];
    for _ in 0..state.open_registers(seat) {
        programs = each_with(&programs, &choices, |program, choice| {
            program.choices.push(choice)
        });
    }
    if state.open_registers(seat) > 0 {
        programs.push(Program::default());
    }
    for (question, _) in state.questions(game, seat) {
        let answers: Vec<usize> =
            (0..game.rules.decision.questions[question].answers.len()).collect();
        programs = each_with(&programs, &answers, |program, answer| {
            program.answers.push((question, answer))
        });
    }
    programs
}

fn each_with<T: Copy>(
    programs: &[Program],
    items: &[T],
    add: impl Fn(&mut Program, T),
) -> Vec<Program> {
    let mut longer = vec![];
    for program in programs {
        for &item in items {
            let mut program = program.clone();
            add(&mut program, item);
            longer.push(program);
        }
    }
    longer
}
