//! Beam search: at each depth only the most promising spots go on. It proves nothing, and its cost is known.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use hashbrown::HashSet;

use super::explorer::{Explorer, Line, Move, Spot};
use super::solve::Merit;
use crate::diagnostic::Result;
use crate::engine::Rng;
use crate::rules::Aim;

/// What winning adds to a position's worth, and losing takes from it. No estimate comes near it.
const DECISIVE: i64 = 1 << 36;
/// Futures tried for a move that draws a random number that the seat cannot know.
const SAMPLES: i64 = 12;

/// How much of the future a search may rely on.
pub(crate) enum Sight {
    /// The random numbers to come are those in the state.
    Clear,
    /// They are unknown, so a line stops at its first draw and is worth the mean of several.
    Blind(Rng),
}

/// A line and what it is worth: the mean worth of its positions, the last held to the search's depth.
#[derive(Clone)]
pub(crate) struct Candidate {
    pub line: Line,
    pub worth: i64,
}

#[derive(Clone, Copy)]
struct Leaf {
    /// Index into [`Beam::trail`].
    node: usize,
    worth: i64,
    /// The sum of `worth` along its line.
    total: i64,
    depth: usize,
    /// Where its packed spot is.
    start: usize,
}

pub(crate) struct Beam<'a, 'b> {
    explorer: &'a mut Explorer<'b>,
    sight: Sight,
    /// Each node's parent and move. The root is the first, and has none.
    trail: Vec<Option<(usize, Move)>>,
    /// Lines that went no further.
    finished: Vec<Leaf>,
    deepest: usize,
    best: Option<(Merit, usize)>,
}

impl Explorer<'_> {
    /// How good a position is for the seat: the rule set's estimate, or failing that its bound and score.
    pub fn worth(&self, spot: &mut Spot) -> Result<i64> {
        let (game, seat, state) = (self.game, self.seat, &mut spot.state);
        let estimate = match (state.estimate(game, seat)?, self.aim) {
            (Some(estimate), _) => i64::from(estimate),
            (None, Aim::FewestTurns) => {
                i64::from(state.score(game, seat)?) - self.bound(state)?.unwrap_or(0)
            }
            (None, Aim::MostScore) => {
                i64::from(state.score(game, seat)?) + self.bound(state)?.unwrap_or(0)
            }
        };
        let counts_only_score = self.aim == Aim::MostScore && game.has_deadline();
        Ok(match state.verdict().map(|verdict| verdict.winner) {
            Some(Some(winner)) if winner == seat => estimate + DECISIVE,
            Some(None) if counts_only_score => estimate,
            Some(_) => estimate - DECISIVE,
            None => estimate,
        })
    }
}

impl<'a, 'b> Beam<'a, 'b> {
    /// Looks `depth` moves ahead, sharing `steps` out evenly among them, unless every line ends sooner.
    pub fn search(
        explorer: &'a mut Explorer<'b>,
        sight: Sight,
        depth: usize,
        steps: u64,
    ) -> Result<Self> {
        let mut beam = Self {
            explorer,
            sight,
            trail: vec![None],
            finished: vec![],
            deepest: 0,
            best: None,
        };
        beam.run(depth, steps)?;
        Ok(beam)
    }

    fn run(&mut self, depth: usize, steps: u64) -> Result<()> {
        let (game, last_step) = (
            self.explorer.game,
            self.explorer.steps.saturating_add(steps),
        );
        let (mut parent, mut child) = (self.explorer.root.clone(), self.explorer.root.clone());
        let (mut store, mut next_store, mut key, mut moves) = (vec![], vec![], vec![], vec![]);
        let mut layer = vec![Leaf {
            node: 0,
            worth: 0,
            total: 0,
            depth: 0,
            start: 0,
        }];
        parent.pack(game, &mut store);
        let mut seen = HashSet::new();
        while self.deepest < depth && !layer.is_empty() && !self.has_won_race() {
            let share =
                last_step.saturating_sub(self.explorer.steps) / (depth - self.deepest) as u64;
            let (enough, mut next) = (self.explorer.steps + share, vec![]);
            self.deepest += 1;
            for leaf in &layer {
                if self.explorer.steps >= enough && !next.is_empty() {
                    break;
                }
                parent.unpack(game, &store[leaf.start..]);
                self.explorer.moves(&mut parent, &mut moves)?;
                for &made in &moves {
                    child.copy_from(&parent);
                    let goes_on = self.explorer.play(&mut child, made)? && !child.is_over();
                    let is_gamble = matches!(self.sight, Sight::Blind(_))
                        && !child.state.has_same_luck(game, &parent.state);
                    if goes_on && !is_gamble {
                        key.clear();
                        self.explorer.write_key(&mut child, &mut key);
                        // A seat that plays for score may have to wait, so only a race never comes back to a spot.
                        let visit = if self.explorer.aim == Aim::MostScore {
                            self.deepest
                        } else {
                            0
                        };
                        if !seen.insert(
                            BuildHasherDefault::<DefaultHasher>::default().hash_one((&key, visit)),
                        ) {
                            continue;
                        }
                    }
                    let worth = if is_gamble {
                        self.mean_worth(&parent, &mut child, made)?
                    } else {
                        self.explorer.worth(&mut child)?
                    };
                    let (node, start) = (self.trail.len(), next_store.len());
                    self.trail.push(Some((leaf.node, made)));
                    if matches!(self.sight, Sight::Clear) {
                        self.best = self
                            .best
                            .max(Merit::of(self.explorer, &mut child)?.map(|merit| (merit, node)));
                    }
                    let leaf = Leaf {
                        node,
                        worth,
                        total: leaf.total.saturating_add(worth),
                        depth: self.deepest,
                        start,
                    };
                    if goes_on && !is_gamble {
                        child.pack(game, &mut next_store);
                        next.push(leaf);
                    } else {
                        self.finished.push(leaf);
                    }
                }
            }
            next.sort_by_key(|leaf| std::cmp::Reverse((leaf.worth, leaf.total)));
            if next.is_empty() && self.finished.is_empty() {
                break;
            }
            (layer, store) = (next, std::mem::take(&mut next_store));
        }
        self.finished
            .extend(layer.into_iter().filter(|leaf| leaf.depth > 0));
        Ok(())
    }

    fn has_won_race(&self) -> bool {
        let has_won = || {
            self.finished
                .iter()
                .rev()
                .take_while(|leaf| leaf.depth == self.deepest)
                .any(|leaf| leaf.worth > DECISIVE / 2)
        };
        self.explorer.aim == Aim::FewestTurns && has_won()
    }

    fn mean_worth(&mut self, parent: &Spot, child: &mut Spot, made: Move) -> Result<i64> {
        let mut total = 0;
        for _ in 0..SAMPLES {
            child.copy_from(parent);
            if let Sight::Blind(rng) = &mut self.sight {
                child.state.reseed(rng);
            }
            self.explorer.play(child, made)?;
            total += self.explorer.worth(child)?;
        }
        Ok(total / SAMPLES)
    }

    fn line(&self, node: usize) -> Line {
        let mut line: Line =
            std::iter::successors(self.trail[node], |&(parent, _)| self.trail[parent])
                .map(|it| it.1)
                .collect();
        line.reverse();
        line
    }

    /// With clear sight: the line that does best by the rule set's aim.
    pub(super) fn best(&self) -> Option<(Merit, Line)> {
        self.best.map(|(merit, node)| (merit, self.line(node)))
    }

    /// The best lines, best first, cut to `length` moves. No two are the same, and there are at most `count`.
    pub fn candidates(mut self, length: usize, count: usize) -> Vec<Candidate> {
        // The last position counts for as much again as the whole way to it.
        let horizon = 2 * self.deepest as i64;
        let worth = |leaf: &Leaf| {
            leaf.total
                .saturating_add(leaf.worth.saturating_mul(horizon - leaf.depth as i64))
        };
        self.finished
            .sort_by_key(|leaf| std::cmp::Reverse(worth(leaf)));
        let mut candidates: Vec<Candidate> = vec![];
        for leaf in &self.finished {
            let mut line = self.line(leaf.node);
            line.truncate(length);
            if candidates.iter().all(|candidate| candidate.line != line) {
                candidates.push(Candidate {
                    line,
                    worth: worth(leaf) / horizon,
                });
            }
            if candidates.len() == count {
                break;
            }
        }
        candidates
    }
}
