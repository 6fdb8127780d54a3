//! A program for a crowded race. It is built a register at a time, against many guesses at the rivals' programs at once.

use std::cmp::Reverse;

use crate::diagnostic::Result;
use crate::engine::{Choice, Program, Rng, Stage, State};
use crate::players::view::View;
use crate::solver::{DistanceTable, Meter};

/// Partial programs that go on to the next register, and whole ones that go on to the trials.
const PARTIALS: usize = 12;
const FINALISTS: usize = 24;
/// Each partial program keeps a state for each guess, so a large budget must not buy many.
const MOST_GUESSES: u64 = 256;
/// A guess has a rival overlook each action one time in so many, since not all rivals play perfectly.
const OVERSIGHT: usize = 6;
/// A win is worth this, and a lead of [`FAIR_LEAD`] turns half as much.
const WIN: i64 = 1 << 20;
const FAIR_LEAD: i64 = 4;
/// Turns from the finish at which the way that is left costs a quarter of a win, and no more.
const FAR: i64 = 256;

pub(super) struct Race<'a> {
    view: &'a View<'a>,
    distances: &'a mut DistanceTable,
    rng: &'a mut Rng,
    /// For each register.
    steps: u64,
    meter: Meter,
}

/// The start of a program.
#[derive(Clone)]
struct Partial {
    choices: Vec<Choice>,
    /// Those not yet used, lowest first.
    numbers: Vec<i32>,
    /// Where it has led under each guess.
    states: Vec<State>,
}

/// One more register for a partial program.
struct Extension<'a> {
    partial: &'a Partial,
    choice: Choice,
    /// Which of the partial program's numbers it uses.
    number_index: usize,
    /// Summed over the guesses.
    worth: i64,
}

impl<'a> Race<'a> {
    pub fn new(
        view: &'a View<'a>,
        distances: &'a mut DistanceTable,
        rng: &'a mut Rng,
        steps: u64,
    ) -> Self {
        Self {
            view,
            distances,
            rng,
            steps,
            meter: Meter::default(),
        }
    }

    /// Building takes the steps for each register, and the trials two thirds as many. `None` if it has to give up.
    pub fn plan(&mut self) -> Result<Option<Program>> {
        let registers = self.view.open_registers();
        let mut numbers = self.view.numbers();
        numbers.resize(registers, 0);
        numbers.sort_unstable();
        // Under each guess, a partial program tries every action with two numbers, and its state is cloned.
        let steps_to_clone = Meter::extra_steps_for(self.view.game.work_to_clone_a_state());
        let steps_a_guess = PARTIALS as u64 * (2 * self.view.legal.len() as u64 + steps_to_clone);
        let guesses = (self.steps / steps_a_guess).clamp(1, MOST_GUESSES);
        let mut states = vec![];
        for _ in 0..guesses {
            if self.must_give_up() {
                return Ok(None);
            }
            states.push(self.guess());
        }
        let mut partials = vec![Partial {
            choices: vec![],
            numbers,
            states,
        }];
        for register in 1..=registers {
            let count = if register == registers {
                FINALISTS
            } else {
                PARTIALS
            };
            partials = self.extend(&partials, count)?;
            if self.must_give_up() {
                return Ok(None);
            }
        }
        let best = self.best_in_trials(partials)?;
        if self.distances.has_given_up() {
            return Ok(None);
        }
        Ok(best.map(|best| Program {
            choices: best.choices,
            answers: vec![],
        }))
    }

    /// The number of turns that it plays is set beforehand, so only heavy turns can take it past its budget.
    fn must_give_up(&self) -> bool {
        let most_extra_steps = self.steps.saturating_mul(self.view.game.registers() as u64);
        self.distances.has_given_up() || self.meter.extra_steps() > most_extra_steps
    }

    /// The best `count` partial programs that are one register longer.
    fn extend(&mut self, partials: &[Partial], count: usize) -> Result<Vec<Partial>> {
        let mut trial = partials[0].states[0].clone();
        let mut extensions = vec![];
        for partial in partials {
            for &action in self.view.legal {
                if self.must_give_up() {
                    return Ok(vec![]);
                }
                extensions.push(self.with_best_number(partial, action, &mut trial)?);
            }
        }
        extensions.sort_by_key(|extension| Reverse(extension.worth));
        let mut longer = vec![];
        for extension in extensions.into_iter().take(count) {
            let mut partial = extension.partial.clone();
            partial.choices.push(extension.choice);
            partial.numbers.remove(extension.number_index);
            for state in &mut partial.states {
                self.meter.add_work(self.view.game.work_to_clone_a_state());
                self.play(state, extension.choice)?;
            }
            longer.push(partial);
        }
        Ok(longer)
    }

    /// Tries an action with the lowest number and the highest. If that makes no difference, the highest is kept for later.
    fn with_best_number<'p>(
        &mut self,
        partial: &'p Partial,
        action: Choice,
        trial: &mut State,
    ) -> Result<Extension<'p>> {
        let mut rate = |number_index: usize| {
            let choice = action.with_number(partial.numbers[number_index]);
            let mut worth = 0;
            for state in &partial.states {
                self.meter.copy(state, trial);
                self.play(trial, choice)?;
                worth += self.worth(trial);
            }
            Result::<_>::Ok(Extension {
                partial,
                choice,
                number_index,
                worth,
            })
        };
        let with_lowest = rate(0)?;
        let last = partial.numbers.len() - 1;
        if partial.numbers[last] == partial.numbers[0] {
            return Ok(with_lowest);
        }
        let with_highest = rate(last)?;
        Ok(if with_highest.worth > with_lowest.worth {
            with_highest
        } else {
            with_lowest
        })
    }

    /// The program that does best under fresh guesses. Each trial goes on for a round more, to show what damage costs.
    fn best_in_trials(&mut self, finalists: Vec<Partial>) -> Result<Option<Partial>> {
        let game = self.view.game;
        let mut trial = finalists[0].states[0].clone();
        let mut totals = vec![0; finalists.len()];
        for _ in 0..self.steps.div_ceil(3 * FINALISTS as u64) {
            if self.must_give_up() {
                break;
            }
            let guess = self.guess();
            // All finalists meet the same next round, so that luck does not tell them apart.
            let next_round_seed = self.rng.next();
            for (total, finalist) in totals.iter_mut().zip(&finalists) {
                self.meter.copy(&guess, &mut trial);
                for &choice in &finalist.choices {
                    self.play(&mut trial, choice)?;
                }
                if trial.stage() == Stage::BetweenRounds {
                    self.meter.begin_round(game, &mut trial)?;
                }
                for seat in 0..game.seats() {
                    self.submit_quick_program(
                        &mut trial,
                        seat,
                        Rng::stream(next_round_seed, seat as u64),
                    );
                }
                self.meter.finish_round(game, &mut trial)?;
                *total += self.worth(&trial);
            }
        }
        // Of equals, this takes the first.
        let best = totals
            .into_iter()
            .zip(finalists)
            .min_by_key(|&(total, _)| Reverse(total));
        Ok(best.map(|(_, finalist)| finalist))
    }

    /// An imagined state in which the rivals have their programs.
    fn guess(&mut self) -> State {
        let View { game, seat, .. } = *self.view;
        self.meter.add_work(game.work_to_clone_a_state());
        let mut state = self.view.imagine(self.rng);
        for rival in (0..game.seats()).filter(|&rival| rival != seat) {
            let rng = Rng(self.rng.next());
            self.submit_quick_program(&mut state, rival, rng);
        }
        state
    }

    /// Gives a seat a program that would be among the quickest if it were alone.
    fn submit_quick_program(&mut self, state: &mut State, seat: usize, mut rng: Rng) {
        let game = self.view.game;
        let mut position = self.distances.locate(game, state, seat);
        let (is_rival, oversight_seed) = (seat != self.view.seat, rng.next());
        let is_overlooked = |choice: Choice| {
            is_rival && Rng::stream(oversight_seed, choice.action() as u64).below(OVERSIGHT) == 0
        };
        for register in 0..state.open_registers(seat) {
            let rank = |&(choice, next): &_| {
                let tie_break = rng.next();
                (
                    is_overlooked(choice),
                    self.distances.turns_to_win(next),
                    tie_break,
                )
            };
            let Some((choice, next)) = self.distances.successors(position).min_by_key(rank) else {
                break;
            };
            let choice = choice.dealt(state.hand(seat), register);
            state.set_register(game, seat, register, choice);
            position = next;
        }
    }

    fn play(&mut self, state: &mut State, choice: Choice) -> Result<()> {
        if state.stage() == Stage::Over {
            return Ok(());
        }
        let View { game, seat, .. } = *self.view;
        state.set_register(game, seat, state.register(), choice);
        self.meter.play_turn(game, state)
    }

    /// The seat's lead over its nearest rival, with each further turn worth less. A quicker win is a little better.
    fn worth(&mut self, state: &State) -> i64 {
        let View { game, seat, .. } = *self.view;
        if let Some(verdict) = state.verdict() {
            let turns_taken = i64::from(state.turn().saturating_sub(self.view.turn()));
            return if verdict.winners.has(seat) {
                WIN - turns_taken
            } else {
                -WIN
            };
        }
        let mut turns_to_win = |seat| {
            self.meter.add_work(state.work_to_copy());
            let position = self.distances.locate(game, state, seat);
            i64::from(self.distances.turns_to_win(position))
        };
        let own = turns_to_win(seat);
        let rivals = (0..game.seats()).filter(|&rival| rival != seat);
        let lead = rivals.map(turns_to_win).min().unwrap_or(own) - own;
        let for_the_lead = WIN * lead / (FAIR_LEAD + lead.abs());
        // Its own way counts apart as well, or it would dawdle once the rivals were far behind or out of the running.
        let for_the_way_left = own.min(FAR) * (WIN / 4 / FAR);
        for_the_lead - for_the_way_left
    }
}
