//! A game that two rule sets play differently, and its size.

use std::sync::Arc;

use super::duel::{Duel, Moves};
use crate::board::Board;
use crate::engine::Setup;
use crate::rules::RuleSet;

/// What a reader must take in, the weightiest first: turns, pieces, pieces that are left to the rules to place, cells,
/// and all else that is written.
pub(super) type Size = [usize; 5];

#[derive(Clone)]
pub(super) struct Witness {
    /// The side whose rules the start and the moves are in.
    pub leader: usize,
    pub setup: Setup,
    pub seed: u64,
    pub moves: Moves,
    /// The turn in which the games part: 0 for the start, and one past the last for the ending.
    pub parting: u32,
    /// The fewest turns that show it.
    pub limit: u32,
    pub pieces: usize,
    pub area: usize,
}

impl Witness {
    /// Plays `moves` on both sides, and keeps them only as far as the first difference.
    pub fn find(
        duel: &mut Duel,
        leader: usize,
        setup: &Setup,
        seed: u64,
        moves: &Moves,
        limit: u32,
    ) -> Option<Self> {
        let parting = duel.judge(seed, moves, limit)?;
        let (pieces, area) = (
            duel.games[0].start(seed).ok()?.pieces(&duel.games[0]).len(),
            duel.games[0].board.area(),
        );
        [parting.saturating_sub(1), parting, limit]
            .into_iter()
            .find_map(|limit| {
                let (moves, _) = duel.lead(seed, Some(moves), limit)?;
                let parting = duel.judge(seed, &moves, limit)?;
                Some(Self {
                    leader,
                    setup: setup.clone(),
                    seed,
                    moves,
                    parting,
                    limit,
                    pieces,
                    area,
                })
            })
    }

    /// The same game under rules that differ from its own only in their random numbers, if they part on it too.
    pub fn under(&self, rules: [&Arc<RuleSet>; 2]) -> Option<Self> {
        let setup = Setup {
            rules: Arc::clone(rules[self.leader]),
            ..self.setup.clone()
        };
        let mut duel = Duel::new(&setup, rules[1 - self.leader])?;
        duel.lead(self.seed, Some(&self.moves), self.limit)?;
        let parting = duel.judge(self.seed, &self.moves, self.limit)?;
        Some(Self {
            setup,
            parting,
            ..self.clone()
        })
    }

    pub fn size(&self) -> Size {
        let Setup {
            board,
            pieces,
            settings,
            ..
        } = &self.setup;
        let walls = |board: &Board| board.walls.iter().filter(|sides| !sides.is_empty()).count();
        let drawn = board
            .as_ref()
            .map_or(0, |board| board.tiles.len() + walls(board));
        let values = settings.len() + pieces.iter().map(|piece| piece.vars.len()).sum::<usize>();
        let unlisted = self
            .pieces
            .saturating_sub(pieces.len() + board.as_ref().map_or(0, |board| board.pieces.len()));
        [
            self.limit as usize,
            self.pieces,
            unlisted,
            self.area,
            drawn + values,
        ]
    }
}
