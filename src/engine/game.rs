//! A game: everything that all of its plays share.

use std::fmt;
use std::sync::Arc;

use super::compile::Compiled;
use super::play::choices::Choice;
use super::report::value::Value;
use super::state::State;
use super::terrain::Terrain;
use crate::board::Board;
use crate::diagnostic::{Diagnostic, Result};
use crate::rules::RuleSet;

/// A rule set, a board and parameters, compiled together. It never changes, so threads can share it.
pub struct Game {
    pub(crate) rules: Arc<RuleSet>,
    /// The board as drawn, with a scenario's pieces on it.
    pub(crate) board: Board,
    pub(super) terrain: Terrain,
    pub(super) params: Vec<i32>,
    pub(super) code: Compiled,
    pub(super) seats: usize,
    /// The kinds that the board does not have, and so `count` places.
    pub(super) unplaced: Vec<u8>,
    /// The keys of each state's streams.
    pub(super) stream_keys: Vec<u64>,
    /// The board with its own pieces, before anything random happens. `None` only while the game is being built.
    pub(super) template: Option<State>,
}

impl Game {
    /// The number of seats.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// Refuses a seat that a user names and the game does not have.
    pub(crate) fn check_seat(&self, seat: usize) -> Result<()> {
        let hint = match self.seats {
            seats if seat < seats => return Ok(()),
            0 => "it has no players at all; `gridrules run` plays it".to_owned(),
            1 => "its only seat is 0".to_owned(),
            seats => format!("its seats go from 0 to {}", seats - 1),
        };
        let error = Diagnostic::error(format!("this game has no seat {seat}"));
        Err(error.hint(hint).into())
    }

    /// The number of actions in a program, and so of turns in a round.
    pub fn registers(&self) -> usize {
        self.code.decision.registers
    }

    /// Each parameter and its value, in the rule set's order.
    pub fn params(&self) -> impl Iterator<Item = (&str, Value)> {
        let params = self.rules.params.iter().zip(&self.params);
        params.map(|(param, &raw)| {
            (
                param.name.as_str(),
                Value::decode(&self.terrain, param.holds, raw),
            )
        })
    }

    /// The lowest and highest number dealt, if numbers are.
    pub(crate) fn deal(&self) -> Option<(i32, i32)> {
        self.code.decision.deal
    }

    /// Where the rule set's default action is among `choices`; failing that, 0.
    pub(crate) fn default_among(&self, choices: &[Choice]) -> usize {
        choices
            .iter()
            .position(|choice| Some(choice.action()) == self.rules.decision.default_action)
            .unwrap_or(0)
    }

    pub(super) fn template(&self) -> &State {
        self.template
            .as_ref()
            .expect("a game is complete before anyone sees it")
    }

    /// Room for a game: [`State::restart`] sets one up in it.
    pub(crate) fn blank_state(&self) -> State {
        self.template().clone()
    }

    /// Sets a game up. Nothing that happens in set-up is traced.
    pub(crate) fn start(&self, seed: u64) -> Result<State> {
        let mut state = self.blank_state();
        state.restart(self, seed)?;
        Ok(state)
    }
}

#[cfg(test)]
impl Game {
    /// The values allowed to a variable of this kind of piece, or with `None` of the game.
    pub(crate) fn bounds(&self, kind: Option<u8>, name: &str) -> std::ops::RangeInclusive<i32> {
        let (least, most) = match kind {
            Some(kind) => {
                self.code.kinds[usize::from(kind)].bounds[self.rules.slot(kind, name).unwrap()]
            }
            None => {
                self.code.globals[self
                    .rules
                    .globals
                    .iter()
                    .position(|(it, _)| *it.name == name)
                    .unwrap()]
                .1
            }
        };
        least..=most
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("rules", &self.rules.name)
            .field("seats", &self.seats)
            .finish_non_exhaustive()
    }
}
