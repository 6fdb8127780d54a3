//! The fewest turns in which a seat could win from each position, if it had the board to itself.
//!
//! A chart only guides play. It takes every turn for the last of a round, so that a position is charted once and not
//! once for each register.

use hashbrown::HashMap;

use crate::diagnostic::Result;
use crate::engine::{Choice, Game, Stage, State};

/// The turns from a position in which no win is left.
const HOPELESS: u16 = u16::MAX;
/// A crowded position takes longer to play and more room to keep, so each so many bytes of it cost a step.
const KEY_BYTES_A_STEP: usize = 96;
const WON: Station = Station(0);
const LOST: Station = Station(1);

/// A charted position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Station(u32);

pub(crate) struct Chart {
    /// The seat that stands in for all of its kind, so that they share positions.
    seat: usize,
    choices: Vec<Choice>,
    /// A state of the game, which gives the other seats their variables.
    backdrop: State,
    stations: HashMap<Vec<u8>, Station>,
    /// By station.
    turns: Vec<u16>,
    /// By station, then by choice.
    onward: Vec<Station>,
    /// Turns that it may still try. Once they are spent it answers nothing.
    steps: Option<u64>,
    alone: State,
    key: Vec<u8>,
}

impl Chart {
    /// `choices` are legal in every position.
    pub fn new(seat: usize, choices: &[Choice], backdrop: State, steps: u64) -> Self {
        Self {
            seat,
            choices: choices.to_vec(),
            alone: backdrop.clone(),
            backdrop,
            stations: HashMap::new(),
            turns: vec![0, HOPELESS],
            onward: [WON, LOST]
                .iter()
                .flat_map(|&end| choices.iter().map(move |_| end))
                .collect(),
            steps: Some(steps),
            key: vec![],
        }
    }

    pub fn turns(&self, station: Station) -> u16 {
        self.turns[station.0 as usize]
    }

    /// Each choice, and where it leads.
    pub fn ways(&self, station: Station) -> impl Iterator<Item = (Choice, Station)> + Clone {
        let onward = &self.onward[station.0 as usize * self.choices.len()..];
        self.choices.iter().copied().zip(onward.iter().copied())
    }

    /// Whether the budget has been enough so far. If not, what it has answered since means nothing.
    pub fn is_sound(&self) -> bool {
        self.steps.is_some()
    }

    /// Where a seat stands. A new position is charted, with all that it leads to.
    pub fn locate(&mut self, game: &Game, state: &State, seat: usize) -> Station {
        if !self.is_sound() {
            return LOST;
        }
        let (first_new, mut waiting) = (self.turns.len(), vec![]);
        self.alone.copy_from(state);
        let (station, stand_in) = self.station_of_alone(game, seat, &mut waiting);
        if !waiting.is_empty() {
            // Rules that fail with one seat alone may be sound in the real game.
            if self.explore(game, stand_in, waiting).is_err() {
                self.steps = None;
            }
            if !self.is_sound() {
                return LOST;
            }
            self.count_turns(first_new);
        }
        station
    }

    /// The station, and the seat that plays from it. A new one is packed on to `waiting`.
    fn station_of_alone(
        &mut self,
        game: &Game,
        seat: usize,
        waiting: &mut Vec<u8>,
    ) -> (Station, usize) {
        if let Some(verdict) = self.alone.verdict() {
            return (
                if verdict.winner == Some(seat) {
                    WON
                } else {
                    LOST
                },
                seat,
            );
        }
        let Some(seat) = self.alone.isolate(game, seat, self.seat, &self.backdrop) else {
            return (LOST, seat);
        };
        self.key.clear();
        self.key.push(seat as u8);
        self.alone.write_key(game, &self.backdrop, &mut self.key);
        let station = *self.stations.entry_ref(&self.key[..]).or_insert_with(|| {
            self.alone.pack(game, waiting);
            self.turns.push(HOPELESS);
            Station(self.turns.len() as u32 - 1)
        });
        (station, seat)
    }

    /// Breadth first, so that stations get their ways in the order of their numbers.
    fn explore(&mut self, game: &Game, seat: usize, mut waiting: Vec<u8>) -> Result<()> {
        let mut parent = self.alone.clone();
        while !waiting.is_empty() {
            let layer = std::mem::take(&mut waiting);
            let mut rest = &layer[..];
            while !rest.is_empty() {
                parent.unpack(game, &mut rest);
                let cost = self.choices.len() * self.key.len().div_ceil(KEY_BYTES_A_STEP);
                self.steps = self.steps.and_then(|steps| steps.checked_sub(cost as u64));
                if !self.is_sound() {
                    return Ok(());
                }
                for index in 0..self.choices.len() {
                    self.alone.copy_from(&parent);
                    self.alone
                        .set_register(game, seat, game.registers() - 1, self.choices[index]);
                    self.alone.play_turn(game)?;
                    if self.alone.stage() == Stage::BetweenRounds {
                        self.alone.begin_round(game)?;
                    }
                    let (next, _) = self.station_of_alone(game, seat, &mut waiting);
                    self.onward.push(next);
                }
            }
        }
        Ok(())
    }

    /// Older stations never lead to newer ones, so their counts stand.
    fn count_turns(&mut self, first_new: usize) {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for station in (first_new..self.turns.len()).rev() {
                let best = self
                    .ways(Station(station as u32))
                    .map(|(_, next)| self.turns(next))
                    .min();
                let turns = best.unwrap_or(HOPELESS).saturating_add(1);
                has_changed |= std::mem::replace(&mut self.turns[station], turns) != turns;
            }
        }
    }
}
