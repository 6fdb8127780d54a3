//! Makes a game that two rule sets play differently as small as it can: turns first, then pieces, then the board.

use std::ops::Range;
use std::sync::Arc;

use super::digests::Trial;
use super::layout::{Axis, freeze, freeze_late, remove_lines, renumber, replant};
use super::pair::Moves;
use super::witness::{Size, Witness};
use crate::board::Placement;
use crate::engine::{Rng, Setup};
use crate::grid::Sides;
use crate::load::is_from_command_line;
use crate::rules::RuleSet;

/// The work that one shrinking may do, in cells times turns. A count, not a time, so that results repeat.
pub(super) const THOROUGH: usize = 150_000_000;
/// The same, where there are hundreds to shrink.
const QUICK: usize = THOROUGH / 32;
/// The work that a game counts as if it stops with an error.
const COST_OF_AN_ERROR: usize = THOROUGH / 16;
/// Random games that a smaller start gets, when the old moves show no difference on it.
const RETRIES: usize = 12;

struct Shrinker<'a> {
    best: Witness,
    follower: &'a Arc<RuleSet>,
    rng: Rng,
    spent: usize,
    budget: usize,
}

pub(in crate::workbench) fn shrink_quickly(witness: Witness, follower: &Arc<RuleSet>) -> Witness {
    shrink(witness, follower, QUICK)
}

pub(super) fn shrink(witness: Witness, follower: &Arc<RuleSet>, budget: usize) -> Witness {
    let mut shrinker = Shrinker {
        rng: Rng(witness.seed),
        best: witness,
        follower,
        spent: 0,
        budget,
    };
    loop {
        let before = shrinker.best.size();
        shrinker.start_later();
        if shrinker.is_frozen() {
            shrinker.drop_pieces();
            shrinker.drop_values();
            [Axis::Rows, Axis::Columns]
                .into_iter()
                .for_each(|axis| shrinker.drop_lines(axis));
            shrinker.drop_tiles();
        }
        if shrinker.best.size() == before {
            shrinker.tidy();
            return shrinker.best;
        }
    }
}

/// Stretches of `0..length` from the last to the first: halves, then quarters, down to single items.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length.max(1)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    sizes.flat_map(move |size| {
        (0..length)
            .step_by(size)
            .rev()
            .map(move |start| start..length.min(start + size))
    })
}

impl Shrinker<'_> {
    fn is_frozen(&self) -> bool {
        self.best
            .setup
            .board
            .as_ref()
            .is_some_and(|board| board.pieces.is_empty())
    }

    fn can_afford(&mut self, games: usize) -> bool {
        self.spent += games
            * (self.best.area + 100 * self.best.pieces + 200)
            * (self.best.turns as usize + 5);
        self.spent <= self.budget
    }

    /// Takes a start if some game on it shows a difference and `is_better` than the best so far.
    fn offer(&mut self, setup: &Setup, moves: &Moves, is_better: fn(Size, Size) -> bool) -> bool {
        let &Witness {
            leader,
            seed,
            turns: limit,
            ..
        } = &self.best;
        let retries = if limit <= 20 && self.best.area <= 2_500 {
            RETRIES
        } else {
            1
        };
        let Some(mut pair) = self
            .can_afford(1 + retries)
            .then(|| self.best.pair_for(setup, self.follower))
            .flatten()
        else {
            return false;
        };
        let found = (0..=retries).find_map(|attempt| {
            let seed = if attempt == 0 {
                seed
            } else {
                self.rng.below(10_000) as u64
            };
            let (moves, _) = pair.lead(seed, (attempt == 0).then_some(moves), limit)?;
            Witness::find(
                &mut pair,
                leader,
                setup,
                Trial { seed, turns: limit },
                &moves,
            )
            .filter(|it| is_better(it.size(), self.best.size()))
        });
        self.spent += pair.errors * COST_OF_AN_ERROR;
        found.map(|found| self.best = found).is_some()
    }

    /// Offers the best start with an edit, unless the edit says that it does not apply.
    fn edit(&mut self, edit: impl FnOnce(&mut Setup, &mut Moves, &mut Rng) -> Option<()>) -> bool {
        if self.spent > self.budget {
            return false;
        }
        let (mut setup, mut moves) = (self.best.setup.clone(), self.best.moves.clone());
        edit(&mut setup, &mut moves, &mut self.rng).is_some()
            && self.offer(&setup, &moves, |new, old| new < old)
    }

    /// Starts from a position that the game came to, as late as possible, or at least lists the pieces.
    fn start_later(&mut self) {
        let Witness {
            setup,
            seed,
            moves,
            turns: limit,
            ..
        } = self.best.clone();
        let Some(pair) = self.best.pair_for(&setup, self.follower) else {
            return;
        };
        let registers = pair.games[0].registers() as u32;
        let rounds_back = [0, 1, 2, 4, 8]
            .map(|back| (limit.saturating_sub(1) / registers).saturating_sub(back) * registers);
        let mut turns: Vec<u32> = [limit.saturating_sub(1)]
            .into_iter()
            .chain(rounds_back)
            .chain([0])
            .collect();
        turns.dedup();
        for turn in turns {
            let Some((played, state)) = pair.lead(seed, Some(&moves), turn) else {
                continue;
            };
            // Within a round, what is left of its programs comes first.
            let done = (turn % registers) as usize;
            let mut rest = moves[played.len().saturating_sub(usize::from(done > 0))..].to_vec();
            for program in rest.iter_mut().take(1).flatten() {
                let mut words: Vec<&str> = program
                    .split(' ')
                    .filter(|word| done == 0 || !word.contains('='))
                    .collect();
                let shift = done.min(words.len());
                words.rotate_left(shift);
                *program = if words.is_empty() {
                    "-".to_owned()
                } else {
                    words.join(" ")
                };
            }
            let is_listed = self.is_frozen() && setup.pieces.len() == self.best.pieces;
            if turn == 0 && is_listed {
                continue;
            }
            let game = &pair.games[0];
            let mut frozen = freeze(&setup, game, &state);
            let is_better: fn(Size, Size) -> bool = match turn {
                0 => |new, old| new[..4] <= old[..4],
                _ => |new, old| new[0] < old[0],
            };
            for with_counters in [false, true] {
                frozen.late = freeze_late(&setup, game, &state, with_counters);
                if self.offer(&frozen, &rest, is_better) {
                    return;
                }
            }
        }
    }

    fn drop_pieces(&mut self) {
        for stretch in stretches(self.best.setup.pieces.len()) {
            self.edit(|setup, moves, _| {
                let is_seat = |piece: &&Placement| setup.rules.pieces[usize::from(piece.kind)].seat;
                let seats_before =
                    |end: usize| Some(setup.pieces.get(..end)?.iter().filter(is_seat).count());
                let seats = seats_before(stretch.start)?..seats_before(stretch.end)?;
                for round in moves.iter_mut().filter(|round| round.len() >= seats.end) {
                    round.drain(seats.clone());
                }
                setup.pieces.drain(stretch);
                Some(())
            });
        }
    }

    fn drop_values(&mut self) {
        for stretch in stretches(
            self.best
                .setup
                .pieces
                .iter()
                .map(|piece| piece.vars.len())
                .sum(),
        ) {
            self.edit(|setup, _, _| {
                let mut indexes = 0..;
                for piece in &mut setup.pieces {
                    piece.vars.retain(|_| {
                        indexes
                            .next()
                            .is_some_and(|index| !stretch.contains(&index))
                    });
                }
                (indexes.start >= stretch.end).then_some(())
            });
        }
        self.edit(|setup, _, _| (std::mem::take(&mut setup.late.rounds_before) > 0).then_some(()));
        for index in (0..self.best.setup.late.vars.len()).rev() {
            self.edit(|setup, _, _| {
                setup.late.vars.remove(index);
                Some(())
            });
        }
        for index in (0..self.best.setup.settings.len()).rev() {
            self.edit(|setup, _, _| {
                (!is_from_command_line(&setup.settings.remove(index).name)).then_some(())
            });
        }
    }

    fn drop_lines(&mut self, axis: Axis) {
        let length = self
            .best
            .setup
            .board
            .as_ref()
            .map_or(0, |board| axis.length(board));
        for stretch in stretches(length.into()) {
            let lines = stretch.start as u16..stretch.end as u16;
            // The second try keeps a tile of each kind, which the rules may need.
            let _ = [false, true].into_iter().any(|replants| {
                self.edit(|setup, _, rng| {
                    let board = setup
                        .board
                        .as_mut()
                        .filter(|board| lines.end <= axis.length(board))?;
                    let has_piece = setup
                        .pieces
                        .iter()
                        .flat_map(|it| it.at)
                        .any(|at| lines.contains(&axis.of(at)));
                    let lost = board
                        .tiles
                        .iter()
                        .filter(|(at, _)| lines.contains(&axis.of(*at)))
                        .map(|&(_, tile)| tile);
                    let lost: Vec<_> = lost.collect();
                    if has_piece || lines == (0..axis.length(board)) || replants && lost.is_empty()
                    {
                        return None;
                    }
                    remove_lines(board, &mut setup.pieces, axis, lines.clone());
                    if replants {
                        replant(board, lost, rng);
                        renumber(board);
                    }
                    Some(())
                })
            });
        }
    }

    fn drop_tiles(&mut self) {
        self.edit(|setup, _, _| {
            let walls = &mut setup.board.as_mut()?.walls;
            walls
                .iter()
                .any(|sides| !sides.is_empty())
                .then(|| walls.fill(Sides::default()))
        });
        for stretch in stretches(
            self.best
                .setup
                .board
                .as_ref()
                .map_or(0, |board| board.tiles.len()),
        ) {
            self.edit(|setup, _, _| {
                let tiles = &mut setup.board.as_mut()?.tiles;
                (stretch.end <= tiles.len()).then(|| drop(tiles.drain(stretch)))
            });
        }
    }

    /// What makes the scenario no smaller, but easier to read: pieces drawn on the board, no seed, and idle moves.
    fn tidy(&mut self) {
        let rules = Arc::clone(&self.best.setup.rules);
        let is_drawable = self.best.setup.pieces.iter().all(|piece| {
            let has_symbol = !rules.pieces[usize::from(piece.kind)].symbols.is_empty();
            has_symbol && piece.at.is_some() && piece.facing.is_none() && piece.vars.is_empty()
        });
        if is_drawable && self.is_frozen() {
            let mut setup = self.best.setup.clone();
            setup
                .pieces
                .sort_by_key(|piece| piece.at.map(|at| (at.y, at.x)));
            setup
                .board
                .iter_mut()
                .for_each(|board| board.pieces = std::mem::take(&mut setup.pieces));
            self.offer(&setup, &self.best.moves.clone(), |new, old| new <= old);
        }
        let Some(mut pair) = self.best.pair_for(&self.best.setup, self.follower) else {
            return;
        };
        let mut keep = |best: &mut Witness, seed, moves: Moves| {
            let is_legal = pair.lead(seed, Some(&moves), best.turns).is_some();
            if is_legal && pair.judge(seed, &moves, best.turns) == Some(best.split_turn) {
                (best.seed, best.moves) = (seed, moves);
            }
        };
        let moves = self.best.moves.clone();
        keep(&mut self.best, 0, moves);
        let Some(idle) = rules
            .decision
            .default_action
            .map(|action| &rules.actions[action].name)
        else {
            return;
        };
        let words = self
            .best
            .moves
            .iter()
            .flatten()
            .map(|program| program.split(' ').count())
            .sum();
        for index in (0..words).rev() {
            if !self.can_afford(1) {
                return;
            }
            let (mut moves, seed, mut indexes) = (self.best.moves.clone(), self.best.seed, 0..);
            for program in moves.iter_mut().flatten() {
                let is_action = |word: &str| word != "-" && !word.contains('=');
                let words = program.split(' ').map(|word| {
                    match indexes.next() == Some(index) && is_action(word) {
                        true => idle,
                        false => word,
                    }
                });
                *program = words.collect::<Vec<_>>().join(" ");
            }
            keep(&mut self.best, seed, moves);
        }
    }
}
