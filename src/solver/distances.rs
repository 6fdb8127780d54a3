//! The fewest turns in which a seat could win from each position, if it had the board to itself.
//!
//! The table only guides play. It takes every turn for the last of a round, so that a position is listed once and
//! not once for each register.

use hashbrown::HashMap;

use super::budget::Meter;
use crate::diagnostic::Result;
use crate::engine::{Choice, Game, Stage, State};

/// The turns from a position in which no win is left.
const HOPELESS: u16 = u16::MAX;
/// A crowded position takes more room to keep, so each so many bytes of it cost a step.
const KEY_BYTES_A_STEP: usize = 96;
const WON: PositionId = PositionId(0);
const LOST: PositionId = PositionId(1);

/// A position in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PositionId(u32);

/// How far a table had come at some time.
#[derive(Clone, Copy)]
pub(crate) struct TableMark {
    positions: usize,
    position_steps: u64,
    meter: Meter,
    has_given_up: bool,
}

pub(crate) struct DistanceTable {
    /// The seat that stands in for all of its kind, so that they share positions.
    seat: usize,
    choices: Vec<Choice>,
    /// A state of the game, from which every position takes the other seats' variables and the clock.
    reference: State,
    /// By key.
    positions: HashMap<Vec<u8>, PositionId>,
    /// By position.
    turns: Vec<u16>,
    /// By position, then by choice: where it leads.
    successors: Vec<PositionId>,
    /// It gives up once the steps for its positions and the meter's extra steps pass this.
    most_steps: u64,
    position_steps: u64,
    meter: Meter,
    has_given_up: bool,
    /// Working space.
    alone: State,
    key: Vec<u8>,
}

impl DistanceTable {
    /// `choices` are legal in every position.
    pub fn new(seat: usize, choices: &[Choice], reference: State, most_steps: u64) -> Self {
        let stay_at = |end| std::iter::repeat_n(end, choices.len());
        Self {
            seat,
            choices: choices.to_vec(),
            alone: reference.clone(),
            reference,
            positions: HashMap::new(),
            turns: vec![0, HOPELESS],
            successors: stay_at(WON).chain(stay_at(LOST)).collect(),
            most_steps,
            position_steps: 0,
            meter: Meter::default(),
            has_given_up: false,
            key: vec![],
        }
    }

    pub fn turns_to_win(&self, position: PositionId) -> u16 {
        self.turns[position.0 as usize]
    }

    /// False too once it has given up.
    pub fn can_win_from(&self, position: PositionId) -> bool {
        self.turns_to_win(position) != HOPELESS
    }

    /// A point to go back to. From there, it may spend `more_steps`.
    pub fn mark(&mut self, more_steps: u64) -> TableMark {
        self.most_steps = self.position_steps + self.meter.extra_steps() + more_steps;
        TableMark {
            positions: self.turns.len(),
            position_steps: self.position_steps,
            meter: self.meter,
            has_given_up: self.has_given_up,
        }
    }

    /// Forgets all that it has found and spent since.
    pub fn go_back_to(&mut self, mark: TableMark) {
        if self.turns.len() > mark.positions {
            self.positions
                .retain(|_, position| (position.0 as usize) < mark.positions);
            self.turns.truncate(mark.positions);
            self.successors
                .truncate(mark.positions * self.choices.len());
        }
        self.position_steps = mark.position_steps;
        self.meter = mark.meter;
        self.has_given_up = mark.has_given_up;
    }

    /// Each choice, and where it leads.
    pub fn successors(&self, position: PositionId) -> impl Iterator<Item = (Choice, PositionId)> {
        let successors = &self.successors[position.0 as usize * self.choices.len()..];
        self.choices.iter().copied().zip(successors.iter().copied())
    }

    /// Whether the budget has run out. What it has answered since then means nothing.
    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    /// Where a seat stands. A new position is added, with all that it leads to.
    pub fn locate(&mut self, game: &Game, state: &State, seat: usize) -> PositionId {
        if self.has_given_up {
            return LOST;
        }
        let first_new = self.turns.len();
        let mut waiting = vec![];
        self.alone.copy_from(state);
        let (position, stand_in) = self.look_up(game, seat, &mut waiting);
        if !waiting.is_empty() {
            // An error is no more than a reason to give up: rules that fail with one seat may be sound with all.
            let is_explored = self.explore(game, stand_in, waiting).unwrap_or(false);
            self.has_given_up = !(is_explored && self.count_turns(first_new));
        }
        if self.has_given_up { LOST } else { position }
    }

    fn is_within_budget(&self) -> bool {
        self.position_steps + self.meter.extra_steps() <= self.most_steps
    }

    /// The position in the working state, and the seat that plays from it. A new one is packed on to `waiting`.
    fn look_up(&mut self, game: &Game, seat: usize, waiting: &mut Vec<u8>) -> (PositionId, usize) {
        if let Some(verdict) = self.alone.verdict() {
            let end = if verdict.winners.has(seat) { WON } else { LOST };
            return (end, seat);
        }
        let Some(seat) = self.alone.isolate(game, seat, self.seat, &self.reference) else {
            return (LOST, seat);
        };
        self.key.clear();
        self.key.push(seat as u8);
        self.alone.write_key(game, &self.reference, &mut self.key);
        let position = self.positions.entry_ref(&self.key[..]).or_insert_with(|| {
            self.alone.pack(game, waiting);
            self.turns.push(HOPELESS);
            PositionId(self.turns.len() as u32 - 1)
        });
        (*position, seat)
    }

    /// Breadth first, so that positions get their successors in the order of their ids. False if the budget runs out.
    fn explore(&mut self, game: &Game, seat: usize, mut waiting: Vec<u8>) -> Result<bool> {
        self.meter.add_work(game.work_to_clone_a_state());
        let mut parent = self.alone.clone();
        let last_register = game.registers() - 1;
        while !waiting.is_empty() {
            let layer = std::mem::take(&mut waiting);
            let mut rest = &layer[..];
            while !rest.is_empty() {
                parent.unpack(game, &mut rest);
                let steps_a_choice = self.key.len().div_ceil(KEY_BYTES_A_STEP);
                self.position_steps += (self.choices.len() * steps_a_choice) as u64;
                for index in 0..self.choices.len() {
                    if !self.is_within_budget() {
                        return Ok(false);
                    }
                    self.meter.copy(&parent, &mut self.alone);
                    self.alone
                        .set_register(game, seat, last_register, self.choices[index]);
                    self.meter.play_turn(game, &mut self.alone)?;
                    if self.alone.stage() == Stage::BetweenRounds {
                        self.meter.begin_round(game, &mut self.alone)?;
                    }
                    let (next, _) = self.look_up(game, seat, &mut waiting);
                    self.successors.push(next);
                }
            }
        }
        Ok(true)
    }

    /// Lowers the new positions' counts until none changes. False if the budget runs out.
    /// Older positions never lead to newer ones, so their counts stand.
    fn count_turns(&mut self, first_new: usize) -> bool {
        let new = first_new..self.turns.len();
        while self.is_within_budget() {
            self.meter.add_work((new.len() * self.choices.len()) as u64);
            let mut has_changed = false;
            for index in new.clone().rev() {
                let successors = self.successors(PositionId(index as u32));
                let fewest = successors.map(|(_, next)| self.turns_to_win(next)).min();
                let turns = fewest.unwrap_or(HOPELESS).saturating_add(1);
                has_changed |= self.turns[index] != turns;
                self.turns[index] = turns;
            }
            if !has_changed {
                return true;
            }
        }
        false
    }
}
