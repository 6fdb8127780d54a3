//! Starts that stand for late games: high counters, and positions that skilled play comes to.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::layout::{freeze, freeze_late, setting};
use crate::diagnostic::{Error, Result};
use crate::engine::{Game, Rng, Setup, Stage, State, Value};
use crate::grid::{Direction, Point};
use crate::load::is_from_command_line;
use crate::players::{BotSpec, Observer, Referee};
use crate::rules::RuleSet;
use crate::workbench::rule_text::words;

/// The skilled player's budget for each turn, which is far below the usual.
const SKILL: u64 = 300;
const SKILLED_TURNS: u32 = 160;
const MOST_SKILLED_POSITIONS: usize = 16;

/// The values at which rules are likely to change their minds: the numbers that they are written with.
pub(super) struct Thresholds {
    numbers: Vec<i32>,
    pub reads_counters: bool,
}

impl Thresholds {
    pub fn of(rule_sets: &[&RuleSet]) -> Self {
        let words: Vec<&str> = rule_sets
            .iter()
            .flat_map(|rules| words(rules))
            .map(|it| it.text)
            .collect();
        let written = words.iter().filter_map(|word| word.parse().ok());
        let numbers: BTreeSet<i32> = written.filter(|&number| number > 1).chain([2]).collect();
        Self {
            numbers: numbers.into_iter().collect(),
            reads_counters: words.contains(&"round") || words.contains(&"turn"),
        }
    }

    /// One of them, or just beside it.
    fn near_one(&self, rng: &mut Rng) -> i32 {
        let number = self.numbers[rng.below(self.numbers.len())];
        number.saturating_add([-2, -1, -1, 0, 1][rng.below(5)])
    }

    /// Another value of the same type. `size` is the board's.
    fn other_value(
        &self,
        value: Value,
        bounds: RangeInclusive<i32>,
        size: (u16, u16),
        rng: &mut Rng,
    ) -> Value {
        match value {
            Value::Flag(flag) => Value::Flag(!flag),
            Value::Number(usual) => {
                let wanted = match rng.below(8) {
                    0..3 => rng.below(4) as i32,
                    3..5 => rng.below(11) as i32,
                    5 if *bounds.end() < i32::MAX => bounds.end() - 1,
                    5 => usual.saturating_sub(1),
                    _ => self.near_one(rng),
                };
                let least = (*bounds.start()).max(usual.min(0)).min(*bounds.end());
                Value::Number(wanted.clamp(least, *bounds.end()))
            }
            Value::Cell(_) => Value::Cell(Point {
                x: rng.below(size.0.into()) as u16,
                y: rng.below(size.1.into()) as u16,
            }),
            Value::Direction(_) => Value::Direction(Direction::ORTHOGONAL[rng.below(4)]),
            Value::None => value,
        }
    }

    /// Gives some variables, parameters and counters of a start other values. `model` is a game of its rules.
    pub fn vary(&self, setup: &mut Setup, model: &Model, rng: &mut Rng) {
        let Model { game, start } = model;
        let board = setup.board.as_ref().unwrap_or(&game.board);
        let size = (board.width, board.height);
        let usual_pieces = start.pieces(game);
        let odds = 2 + rng.below(4);
        for piece in &mut setup.pieces {
            let kind = &game.rules.pieces[usize::from(piece.kind)].name;
            let Some(usual) = usual_pieces.iter().find(|it| it.kind == **kind) else {
                continue;
            };
            for (name, &value) in &usual.vars {
                if rng.below(odds) == 0 {
                    let value =
                        self.other_value(value, game.bounds(Some(piece.kind), name), size, rng);
                    piece.vars.retain(|given| given.name.text() != name);
                    piece.vars.push(setting(name, value));
                }
            }
        }
        for (name, value) in start.vars(game) {
            if rng.below(2) == 0 {
                let value = self.other_value(value, game.bounds(None, &name), size, rng);
                setup.late.vars.retain(|given| given.name.text() != name);
                setup.late.vars.push(setting(&name, value));
            }
        }
        for (name, value) in game.params() {
            let is_given = setup
                .settings
                .iter()
                .any(|it| it.name.text() == name && is_from_command_line(&it.name));
            if rng.below(12) == 0 && !is_given {
                let value = self.other_value(value, 1..=10, size, rng);
                setup.settings.push(setting(name, value));
            }
        }
        if self.reads_counters && rng.below(4) == 0 {
            let largest = self.numbers[self.numbers.len() - 1].saturating_sub(rng.below(3) as i32);
            let count = if rng.below(2) == 0 {
                largest
            } else {
                self.near_one(rng)
            };
            let turns_in_a_count = if rng.below(3) == 0 {
                game.registers()
            } else {
                1
            };
            setup.late.rounds_before = count.unsigned_abs() / turns_in_a_count as u32;
        }
    }
}

/// A game as it usually starts, which tells what values its variables can take.
pub(super) struct Model {
    pub game: Game,
    pub start: State,
}

/// The rounds before which a skilled player's score changed or its game ended, the latest first.
pub(super) fn skilled_starts(
    setup: &Setup,
    game: &Game,
    seed: u64,
    reads_counters: bool,
) -> Vec<Setup> {
    let bots = (0..game.seats()).map(|_| BotSpec::Search(SKILL).create());
    let mut milestones = Milestones::default();
    // An error only ends the game early.
    let _ =
        Referee::new(game, bots.collect(), Some(SKILLED_TURNS)).play(seed, None, &mut milestones);
    let mut states = milestones.kept;
    states.extend(milestones.round_start.map(|(state, _)| state));
    let stride = states.len().div_ceil(MOST_SKILLED_POSITIONS).max(1);
    let chosen = states.iter().rev().step_by(stride);
    let start = |state| Setup {
        late: freeze_late(setup, game, state, reads_counters),
        ..freeze(setup, game, state)
    };
    chosen.map(start).collect()
}

#[derive(Default)]
struct Milestones {
    kept: Vec<State>,
    /// The state before the round that is being played, and the scores then.
    round_start: Option<(State, Vec<i32>)>,
}

impl Observer for Milestones {
    type Error = Error;

    fn played_turn(&mut self, game: &Game, state: &mut State) -> Result<()> {
        if state.stage() == Stage::BetweenRounds {
            let scores = state.scores(game)?;
            let earlier = self.round_start.replace((state.clone(), scores.clone()));
            self.kept.extend(
                earlier
                    .filter(|(_, old)| *old != scores)
                    .map(|(state, _)| state),
            );
        }
        Ok(())
    }
}
