//! Plays seeded random games under two rule sets until some differ.

use std::sync::Arc;

use super::duel::Duel;
use super::shrink::shrink;
use super::starts::{Origin, Recipe};
use super::witness::Witness;
use crate::engine::{Rng, Setup};
use crate::rules::RuleSet;
use crate::schedule::Scheduler;

const GAMES_A_START: usize = 4;
/// Starts that are played side by side. It is fixed, so that the result does not depend on the number of cores.
const BATCH: usize = 32;
/// Starts before any has its variables stirred, so that a difference in ordinary play is found first.
const PLAIN_STARTS: usize = 4 * BATCH;
/// Scrambles tried for one start, since the rules refuse many.
const ATTEMPTS: usize = 12;
const SHRUNK: usize = 4;
const SHORT_GAME: usize = 30;
const LONG_GAME: usize = 1_000;
/// Cells times turns in a long game.
const LONG_GAME_WORK: usize = 300_000;
/// A larger board is played whole only in the first batch.
const LARGE_AREA: usize = 10_000;

pub(super) struct Search<'a> {
    pub rules: [&'a Arc<RuleSet>; 2],
    /// For each side, the boards as its rules read them. Not both are empty.
    pub origins: [Vec<Origin>; 2],
    /// Whether boards may get tiles that they did not have.
    pub sprinkles: bool,
    pub seed: u64,
}

pub(super) struct Tally {
    pub games: usize,
    /// Besides those, the games that stopped with an error before their moves were known.
    pub spoilt: usize,
    pub witnesses: Vec<Witness>,
    /// By side and site.
    pub reached: [Vec<bool>; 2],
}

impl Search<'_> {
    /// The tally has one witness at most, which is shrunk.
    pub fn run(&self, scheduler: Scheduler, games: usize) -> Tally {
        let reached = self.rules.map(|rules| vec![false; rules.sites.len()]);
        let mut total = Tally {
            games: 0,
            spoilt: 0,
            witnesses: vec![],
            reached,
        };
        let starts = games.div_ceil(GAMES_A_START);
        for first in (0..starts).step_by(BATCH) {
            let batch = first..starts.min(first + BATCH);
            let play = |index: usize| {
                self.play_start(index, GAMES_A_START.min(games - index * GAMES_A_START))
            };
            for tally in scheduler.map(batch, play).into_iter().flatten() {
                total.games += tally.games;
                total.spoilt += tally.spoilt;
                total.witnesses.extend(tally.witnesses);
                let sites = total
                    .reached
                    .iter_mut()
                    .flatten()
                    .zip(tally.reached.into_iter().flatten());
                sites.for_each(|(ever, now)| *ever |= now);
            }
            if !total.witnesses.is_empty() {
                break;
            }
        }
        // Given the choice, the scenario is for the first rule set.
        let rank = |witness: &Witness| (witness.leader, witness.size());
        total.witnesses.sort_by_key(rank);
        total.witnesses.truncate(SHRUNK);
        let shrunk = scheduler.map(total.witnesses, |witness| {
            let follower = self.rules[1 - witness.leader];
            shrink(witness, follower)
        });
        Tally {
            witnesses: shrunk.into_iter().min_by_key(rank).into_iter().collect(),
            ..total
        }
    }

    /// The sides take turns to lead, since each may allow moves that the other does not.
    fn play_start(&self, index: usize, games: usize) -> Option<Tally> {
        let mut rng = Rng::stream(self.seed, Rng::key(&index.to_string()));
        let leader = [index % 2, 1 - index % 2]
            .into_iter()
            .find(|&side| !self.origins[side].is_empty())?;
        let (origins, follower) = (&self.origins[leader], self.rules[1 - leader]);
        let (origin, lap) = (
            &origins[index / 2 % origins.len()],
            index / 2 / origins.len(),
        );
        let is_whole = lap % 4 < 2 && (origin.area() <= LARGE_AREA || index < BATCH && lap < 2);
        let is_untouched = is_whole && lap % 4 == 0;
        let stirs = index >= PLAIN_STARTS && rng.below(2) == 0;
        let recipe = Recipe {
            cuts: !is_whole,
            sprinkles: self.sprinkles && lap % 4 == 3,
            stirs,
        };

        let attempts = if is_untouched { 0 } else { ATTEMPTS };
        let scrambles = (0..attempts).map(|_| origin.scramble(recipe, &mut rng));
        let with_duel = |setup: Setup| Some((Duel::new(&setup, follower)?, setup));
        let (mut duel, setup) = scrambles
            .chain([origin.setup.clone()])
            .find_map(with_duel)?;
        let longest = (LONG_GAME_WORK / duel.games[0].board.area()).clamp(5, LONG_GAME);

        let (mut played, mut spoilt, mut witness) = (0, 0, None);
        for game in 0..games {
            let seed = rng.below(10_000) as u64;
            let is_long = game == 0 && (is_untouched || rng.below(8) == 0);
            let limit = if is_long {
                longest
            } else {
                longest.min(SHORT_GAME)
            } as u32;
            let Some((moves, _)) = duel.lead(seed, None, limit) else {
                spoilt += 1;
                break;
            };
            played += 1;
            witness = Witness::find(&mut duel, leader, &setup, seed, &moves, limit);
            if witness.is_some() {
                break;
            }
        }
        duel.reached.rotate_left(leader);
        Some(Tally {
            games: played,
            spoilt,
            witnesses: witness.into_iter().collect(),
            reached: duel.reached,
        })
    }
}
