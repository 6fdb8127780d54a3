//! A game that two rule sets play differently, its size, and the scenario that shows it.

use std::path::Path;
use std::sync::Arc;

use super::digests::Trial;
use super::pair::{GamePair, Moves};
use crate::board::Board;
use crate::diagnostic::Result;
use crate::engine::Setup;
use crate::load::{Loader, Location, NewScenario};
use crate::rules::RuleSet;
use crate::workbench::offers::OfferDifference;

/// What a reader must take in, the weightiest first: turns, pieces, pieces that are left to the rules to place,
/// cells, and all else that is written.
pub(super) type Size = [usize; 5];

#[derive(Clone)]
pub(in crate::workbench) struct Witness {
    /// The side whose rules the start and the moves are in.
    pub(super) leader: usize,
    pub(super) setup: Setup,
    pub(super) seed: u64,
    pub(super) moves: Moves,
    /// The turn in which the games part: 0 for the start, and one past the last for the ending.
    pub(super) split_turn: u32,
    /// Whether it takes a look at what the seats are offered to tell the games apart.
    pub(super) is_in_offers: bool,
    /// The fewest turns that show it.
    pub turns: u32,
    pub pieces: usize,
    pub area: usize,
}

impl Witness {
    /// As [`Witness::find`]: a difference that a trace shows, or else one in what is offered.
    pub(super) fn find_any(
        pair: &mut GamePair,
        leader: usize,
        setup: &Setup,
        trial: Trial,
        moves: &Moves,
    ) -> Option<Self> {
        [false, true].into_iter().find_map(|sees_offers| {
            pair.sees_offers = sees_offers;
            Self::find(pair, leader, setup, trial, moves)
        })
    }

    /// Plays `moves` on both sides, and keeps them only as far as the first difference.
    pub(super) fn find(
        pair: &mut GamePair,
        leader: usize,
        setup: &Setup,
        trial: Trial,
        moves: &Moves,
    ) -> Option<Self> {
        let seed = trial.seed;
        let split_turn = pair.judge(seed, moves, trial.turns)?;
        let game = &pair.games[0];
        let (pieces, area) = (game.start(seed).ok()?.pieces(game).len(), game.board.area());
        [split_turn.saturating_sub(1), split_turn, trial.turns]
            .into_iter()
            .find_map(|turns| {
                let (moves, _) = pair.lead(seed, Some(moves), turns)?;
                Some(Self {
                    split_turn: pair.judge(seed, &moves, turns)?,
                    is_in_offers: pair.sees_offers,
                    setup: setup.clone(),
                    leader,
                    seed,
                    moves,
                    turns,
                    pieces,
                    area,
                })
            })
    }

    /// A start under both rule sets, judged as this one is.
    pub(super) fn pair_for(&self, setup: &Setup, follower: &Arc<RuleSet>) -> Option<GamePair> {
        let mut pair = GamePair::new(setup, follower)?;
        pair.sees_offers = self.is_in_offers;
        Some(pair)
    }

    /// The same game under rules that differ from its own only in their random numbers, if they part on it too.
    pub(super) fn under(&self, rules: [&Arc<RuleSet>; 2]) -> Option<Self> {
        let setup = Setup {
            rules: Arc::clone(rules[self.leader]),
            ..self.setup.clone()
        };
        let mut pair = self.pair_for(&setup, rules[1 - self.leader])?;
        pair.lead(self.seed, Some(&self.moves), self.turns)?;
        let split_turn = pair.judge(self.seed, &self.moves, self.turns)?;
        Some(Self {
            setup,
            split_turn,
            ..self.clone()
        })
    }

    pub(super) fn size(&self) -> Size {
        let Setup {
            board,
            pieces,
            settings,
            late,
            ..
        } = &self.setup;
        let walls = |board: &Board| board.walls.iter().filter(|sides| !sides.is_empty()).count();
        let drawn = board
            .as_ref()
            .map_or(0, |board| board.tiles.len() + walls(board));
        let of_pieces: usize = pieces.iter().map(|piece| piece.vars.len()).sum();
        let values =
            settings.len() + of_pieces + late.vars.len() + usize::from(late.rounds_before > 0);
        let listed = pieces.len() + board.as_ref().map_or(0, |board| board.pieces.len());
        let unlisted = self.pieces.saturating_sub(listed);
        [
            self.turns as usize,
            self.pieces,
            unlisted,
            self.area,
            drawn + values,
        ]
    }

    /// A scenario for the leader's `rules`, to be saved at `path`. If the games part in what is offered, it
    /// expects the leader's offer, and the difference comes with it.
    pub fn scenario(
        &self,
        loader: &Loader,
        path: &Path,
        rules: &Location,
        follower: &Arc<RuleSet>,
    ) -> Result<(NewScenario, Option<OfferDifference>)> {
        let Self {
            setup,
            seed,
            moves,
            turns,
            ..
        } = self;
        let mut pair = self
            .pair_for(setup, follower)
            .expect("a witness has been played");
        let mut scenario = NewScenario::of_setup(loader, path, rules, setup, *seed)?;
        if pair.games[0].seats() > 0 {
            scenario = scenario.with_moves(&pair.games[0], moves);
        }
        let one_more = pair.lead(*seed, Some(moves), turns + 1);
        let stops_there = one_more.is_some_and(|(_, state)| state.turn() <= *turns);
        let needs_limit =
            !stops_there || pair.judge(*seed, moves, turns + 1) != Some(self.split_turn);
        scenario.max_turns = needs_limit.then_some(*turns);
        let offer = pair
            .split(*seed, moves, *turns)
            .and_then(|split| split.offer);
        scenario.expect = offer.as_ref().map(OfferDifference::pin);
        Ok((scenario, offer))
    }
}
