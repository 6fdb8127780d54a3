//! An endless, numbered list of starts and random games. The early ones are plain, so that a difference in
//! ordinary play is found first; the rest stand for late games.

use std::sync::OnceLock;

use super::digests::Trial;
use super::late::{Thresholds, skilled_starts};
use super::starts::{Origin, Recipe};
use crate::engine::{Rng, Setup};
use crate::rules::RuleSet;

pub(super) const GAMES_A_START: usize = 4;
pub(super) const PLAIN_STARTS: usize = 128;
/// A board larger than [`LARGE_AREA`] is played whole only in so many starts.
const EARLIEST_STARTS: usize = 32;
const LARGE_AREA: usize = 10_000;
/// Variations tried for one start, since the rules refuse many.
const ATTEMPTS: usize = 12;
/// In turns. Most games from a late start are shorter still, since its values soon wear off.
const SHORT_GAME: usize = 30;
const LONG_GAME: usize = 1_000;
/// Cells times turns in a long game.
const LONG_GAME_WORK: usize = 300_000;
/// Boards on which a skilled player plays.
const SKILLED_BOARDS: usize = 2;

/// The starts of one rule set.
pub(super) struct Trials {
    origins: Vec<Origin>,
    /// Whether boards may get tiles that they did not have.
    adds_tiles: bool,
    seed: u64,
    thresholds: Thresholds,
    skilled: OnceLock<Vec<Origin>>,
}

/// A start, what was built from it, and the games to play from it.
pub(super) struct Start<T> {
    pub setup: Setup,
    pub built: T,
    pub trials: [Trial; GAMES_A_START],
}

impl Trials {
    /// `rule_sets` are all that will play the games.
    pub fn new(boards: Vec<Setup>, rule_sets: &[&RuleSet], adds_tiles: bool, seed: u64) -> Self {
        Self {
            origins: boards.into_iter().filter_map(Origin::new).collect(),
            adds_tiles,
            seed,
            thresholds: Thresholds::of(rule_sets),
            skilled: OnceLock::new(),
        }
    }

    pub fn boards(&self) -> usize {
        self.origins.len()
    }

    /// The start numbered `index`. Two in a row come from one board. `build` refuses those that will not do.
    pub fn start<T>(&self, index: usize, build: impl Fn(&Setup) -> Option<T>) -> Option<Start<T>> {
        let mut rng = Rng::stream(self.seed, Rng::key(&index.to_string()));
        let is_plain = index < PLAIN_STARTS;
        let mut origin = self.origins.get((index / 2).checked_rem(self.boards())?)?;
        let lap = index / 2 / self.boards();
        let recipe = if is_plain {
            let is_whole =
                lap % 4 < 2 && (origin.area() <= LARGE_AREA || index < EARLIEST_STARTS && lap < 2);
            Recipe {
                keeps_pieces: is_whole && lap.is_multiple_of(4),
                cuts: !is_whole,
                adds_tiles: self.adds_tiles && lap % 4 == 3,
                ..Recipe::default()
            }
        } else {
            let skilled = (rng.below(8) == 0).then(|| self.skilled());
            let skilled = skilled.and_then(|all| all.get(rng.below(all.len())));
            origin = skilled.unwrap_or(origin);
            self.late_recipe(origin, skilled.is_some(), &mut rng)
        };

        let is_untouched = recipe.keeps_pieces && !recipe.varies_values;
        let variations = (0..if is_untouched { 0 } else { ATTEMPTS })
            .map(|_| origin.vary(recipe, &self.thresholds, &mut rng));
        let (built, setup) = variations
            .chain([origin.setup.clone()])
            .find_map(|setup| Some((build(&setup)?, setup)))?;

        let area = setup
            .board
            .as_ref()
            .map_or(origin.area(), |board| board.area());
        let longest = (LONG_GAME_WORK / area).clamp(5, LONG_GAME);
        let two_rounds = (2 * origin.registers()).max(6);
        let trials = std::array::from_fn(|game| {
            let seed = rng.below(10_000) as u64;
            let turns = match game {
                0 if is_plain && (is_untouched || rng.below(8) == 0) => longest,
                1.. if !is_plain => longest.min(two_rounds),
                _ => longest.min(SHORT_GAME),
            };
            Trial {
                seed,
                turns: turns as u32,
            }
        });
        Some(Start {
            setup,
            built,
            trials,
        })
    }

    fn late_recipe(&self, origin: &Origin, is_skilled: bool, rng: &mut Rng) -> Recipe {
        let is_whole = origin.area() <= LARGE_AREA && (is_skilled || rng.below(12) == 0);
        Recipe {
            keeps_pieces: is_whole && (is_skilled || rng.below(2) == 0),
            cuts: !is_whole,
            is_a_strip: !is_whole && rng.below(4) == 0,
            adds_tiles: self.adds_tiles && rng.below(3) > 0,
            stacks_tiles: rng.below(4) == 0,
            varies_values: rng.below(if is_skilled { 2 } else { 6 }) > 0,
        }
    }

    fn skilled(&self) -> &[Origin] {
        self.skilled.get_or_init(|| {
            let small = self
                .origins
                .iter()
                .filter(|origin| origin.area() <= LARGE_AREA);
            let reads_counters = self.thresholds.reads_counters;
            let play = |origin: &Origin| {
                skilled_starts(&origin.setup, &origin.model.game, self.seed, reads_counters)
            };
            small
                .take(SKILLED_BOARDS)
                .flat_map(play)
                .filter_map(Origin::new)
                .collect()
        })
    }
}
