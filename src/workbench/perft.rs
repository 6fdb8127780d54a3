//! `perft`: counts every line of play to a depth, to be held against the counts of another program.

use std::collections::HashSet;
use std::fmt;

use serde::Serialize;

use crate::diagnostic::{Error, Result};
use crate::engine::{Choice, Game, Program, State};
use crate::limits::FORMAT;
use crate::solver::Meter;
use crate::stack::with_room_to_play;

#[derive(Debug, Serialize)]
pub(crate) struct Counts {
    /// By length, from 1: the sequences of that many decisions.
    lines: Vec<u64>,
    /// By seat: the lines that end the game with it among the winners.
    wins: Vec<u64>,
    /// The lines that end the game with no winner.
    no_winner: u64,
    format: u32,
}

/// Counts from the set-up of a seed, which also settles all chance. It is an error to need more than `most_steps`.
pub(crate) fn count(game: &Game, seed: u64, depth: usize, most_steps: u64) -> Result<Counts> {
    game.check_seat(0)?;
    let counts = Counts {
        lines: vec![0; depth],
        wins: vec![0; game.seats()],
        no_winner: 0,
        format: FORMAT,
    };
    let mut counter = Counter {
        game,
        counts,
        meter: Meter::default(),
        most_steps,
        spare_states: vec![],
    };
    let mut start = game.start(seed)?;
    counter.meter.play_to_decision(game, &mut start, u32::MAX)?;
    counter.follow(&mut start, 0)?;
    Ok(counter.counts)
}

struct Counter<'a> {
    game: &'a Game,
    counts: Counts,
    meter: Meter,
    most_steps: u64,
    spare_states: Vec<State>,
}

impl Counter<'_> {
    fn require_steps(&self, steps: u64) -> Result<()> {
        let most = self.most_steps;
        if steps <= most.saturating_sub(self.meter.steps()) {
            return Ok(());
        }
        let message = format!("counting to this depth takes more than {most} steps");
        Err(Error::new(message).hint("lower `--depth`, or raise `--steps`"))
    }

    /// Counts what follows a line of this length. Its state is over, or waits for a decision.
    fn follow(&mut self, state: &mut State, length: usize) -> Result<()> {
        if let Some(verdict) = state.verdict() {
            if length > 0 {
                verdict
                    .winners
                    .iter()
                    .for_each(|seat| self.counts.wins[seat] += 1);
                self.counts.no_winner += u64::from(verdict.winners.is_empty());
            }
            return Ok(());
        }
        if length == self.counts.lines.len() {
            return Ok(());
        }
        let game = self.game;
        let mut decision = self.meter.run(state, |state| Decision::of(game, state))?;
        if decision.dials.is_empty() {
            return Ok(());
        }
        // Each line takes a step, so one round of programs can be too much before any is tried.
        self.require_steps(decision.least_lines(game))?;
        let mut child = self
            .spare_states
            .pop()
            .unwrap_or_else(|| game.blank_state());
        loop {
            self.require_steps(1)?;
            self.meter.copy(state, &mut child);
            if decision.submit(game, &mut child) {
                self.counts.lines[length] += 1;
                self.meter.finish_round(game, &mut child)?;
                self.meter.play_to_decision(game, &mut child, u32::MAX)?;
                with_room_to_play(|| self.follow(&mut child, length + 1))?;
            } else {
                self.meter.add_work(game.work_to_clone_a_state());
            }
            if !decision.advance() {
                self.spare_states.push(child);
                return Ok(());
            }
        }
    }
}

/// Every way in which the seats can decide one round, in turn, as on an odometer.
struct Decision {
    /// By seat: its cards, or else its legal actions.
    offers: Vec<Vec<Choice>>,
    dials: Vec<Dial>,
}

struct Dial {
    seat: usize,
    sets: Setting,
    value: usize,
    values: usize,
}

enum Setting {
    Register(usize),
    Question(usize),
}

impl Decision {
    fn of(game: &Game, state: &mut State) -> Result<Self> {
        let (mut offers, mut dials) = (vec![vec![]; game.seats()], vec![]);
        let has_deck = !game.rules.decision.deck.is_empty();
        for (seat, offer) in offers.iter_mut().enumerate() {
            if !state.decides(seat) {
                continue;
            }
            state.legal_choices(game, seat, offer)?;
            let dial = |sets, values| Dial {
                seat,
                sets,
                value: 0,
                values,
            };
            for register in (0..state.open_registers(seat)).filter(|_| !offer.is_empty()) {
                let spent = if has_deck { register } else { 0 };
                dials.push(dial(Setting::Register(register), offer.len() - spent));
            }
            for (question, _) in state.questions(game, seat) {
                dials.push(dial(
                    Setting::Question(question),
                    game.rules.decision.questions[question].answers.len(),
                ));
            }
        }
        Ok(Self { offers, dials })
    }

    /// It leaves out the lines that play two copies of a card.
    fn least_lines(&self, game: &Game) -> u64 {
        let has_deck = !game.rules.decision.deck.is_empty();
        let ways = |dial: &Dial| match dial.sets {
            Setting::Register(earlier) if has_deck => {
                let cards: HashSet<_> = self.offers[dial.seat].iter().collect();
                cards.len().saturating_sub(earlier).max(1)
            }
            _ => dial.values,
        };
        let ways = self.dials.iter().map(|dial| ways(dial) as u64);
        ways.fold(1, u64::saturating_mul)
    }

    /// False if the dials take a copy of a card in place of an earlier one, which makes no new line.
    fn submit(&self, game: &Game, state: &mut State) -> bool {
        let has_deck = !game.rules.decision.deck.is_empty();
        for dials in self.dials.chunk_by(|a, b| a.seat == b.seat) {
            let (seat, mut program) = (dials[0].seat, Program::default());
            let mut hand = if has_deck {
                self.offers[seat].clone()
            } else {
                vec![]
            };
            for dial in dials {
                match dial.sets {
                    Setting::Question(question) => program.answers.push((question, dial.value)),
                    Setting::Register(_)
                        if has_deck && hand[..dial.value].contains(&hand[dial.value]) =>
                    {
                        return false;
                    }
                    Setting::Register(_) if has_deck => {
                        program.choices.push(hand.remove(dial.value))
                    }
                    Setting::Register(register) => program
                        .choices
                        .push(self.offers[seat][dial.value].dealt(state.hand(seat), register)),
                }
            }
            state.submit(game, seat, &program);
        }
        true
    }

    /// False once every way has been had.
    fn advance(&mut self) -> bool {
        self.dials.iter_mut().rev().any(|dial| {
            dial.value = (dial.value + 1) % dial.values;
            dial.value != 0
        })
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "depth  lines")?;
        for (depth, lines) in (1..).zip(&self.lines) {
            writeln!(f, "{depth:>5}  {lines}")?;
        }
        writeln!(f, "\nlines that end the game")?;
        for (seat, wins) in self.wins.iter().enumerate() {
            writeln!(f, "  seat {seat} wins: {wins}")?;
        }
        writeln!(f, "  no winner: {}", self.no_winner)
    }
}
