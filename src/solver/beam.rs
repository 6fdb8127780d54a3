//! Beam search: at each depth only the most promising positions go on. It proves nothing, and its cost is known.

use std::cmp::Reverse;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use hashbrown::HashSet;

use super::budget::{Budget, Progress};
use super::explorer::Explorer;
use super::merit::{Merit, WORTH_OF_A_WIN, worth};
use super::moves::{Line, Move, MoveList};
use super::node::Node;
use crate::diagnostic::Result;
use crate::engine::Rng;
use crate::rules::Aim;

/// Futures tried for a move that draws a random number that the seat cannot know.
const SAMPLES: i64 = 12;
/// So many first moves are tried whatever they cost, or a bot would have nothing to choose from.
const FEWEST_MOVES_TRIED: usize = 16;

/// What a search knows of the random numbers to come.
pub(crate) enum Randomness {
    /// They are those in the state.
    Known,
    /// A line stops at its first draw, and is worth the mean of several guesses from this generator.
    Unknown(Rng),
}

/// A line and what it is worth: the mean worth of its positions, the last held to the search's depth.
pub(crate) struct Candidate {
    pub line: Line,
    pub worth: i64,
}

/// An index into [`Beam::origins`], and the move from there. The root has none.
type Origin = Option<(usize, Move)>;

/// The end of a line.
#[derive(Clone, Copy, Default)]
struct Leaf {
    /// Index into [`Beam::origins`].
    index: usize,
    worth: i64,
    /// The sum of `worth` along its line.
    total: i64,
    depth: usize,
    /// Where its packed node is in its layer's bytes.
    start: usize,
}

/// The lines of one depth that go on.
#[derive(Default)]
struct Layer {
    leaves: Vec<Leaf>,
    bytes: Vec<u8>,
}

pub(crate) struct Beam<'a, 'b> {
    explorer: &'a mut Explorer<'b>,
    randomness: Randomness,
    /// How each position was reached. The root is the first.
    origins: Vec<Origin>,
    /// The hashes of their keys.
    seen: HashSet<u64>,
    key: Vec<u8>,
    /// Lines that went no further.
    finished: Vec<Leaf>,
    depth: usize,
    moves_tried: usize,
    best: Option<(Merit, Origin)>,
}

impl<'a, 'b> Beam<'a, 'b> {
    pub fn new(explorer: &'a mut Explorer<'b>, randomness: Randomness) -> Self {
        Self {
            explorer,
            randomness,
            origins: vec![None],
            seen: HashSet::new(),
            key: vec![],
            finished: vec![],
            depth: 0,
            moves_tried: 0,
            best: None,
        }
    }

    /// Looks so many moves ahead, sharing the steps out evenly among them, unless every line ends sooner.
    ///
    /// Each depth tries all the moves of one position at least, unless the explorer runs out of steps.
    pub fn search(
        &mut self,
        most_depth: usize,
        budget: Budget,
        report: &mut dyn FnMut(Progress),
    ) -> Result<()> {
        let game = self.explorer.goal.game;
        let last_step = self.explorer.meter.steps().saturating_add(budget.steps);
        let mut parent = self.explorer.root.clone();
        let mut child = self.explorer.root.clone();
        let mut moves = MoveList::default();
        let mut layer = Layer {
            leaves: vec![Leaf::default()],
            bytes: vec![],
        };
        parent.pack(game, &mut layer.bytes);
        while self.depth < most_depth
            && !layer.leaves.is_empty()
            && !self.has_won_race()
            && !self.must_stop()
        {
            let steps = self.explorer.meter.steps();
            report(Progress {
                steps,
                positions: layer.leaves.len(),
            });
            let share = last_step.saturating_sub(steps) / (most_depth - self.depth) as u64;
            self.depth += 1;
            let mut next = Layer::default();
            // Two layers are held at once, beside the lines.
            let is_full = |next: &Layer| next.bytes.len() > budget.bytes / 4;
            for leaf in &layer.leaves {
                let has_had_share = self.explorer.meter.steps() >= steps + share;
                if (has_had_share && !next.leaves.is_empty()) || is_full(&next) || self.must_stop()
                {
                    break;
                }
                parent.unpack(game, &layer.bytes[leaf.start..]);
                self.explorer.list_moves(&mut parent, &mut moves)?;
                for made in moves.iter() {
                    if is_full(&next) || self.must_stop() {
                        break;
                    }
                    self.extend(leaf, &parent, made, &mut child, &mut next)?;
                }
            }
            // With nothing to put in their place, the lines so far are the answer.
            if next.leaves.is_empty() && (self.finished.is_empty() || self.must_stop()) {
                break;
            }
            next.leaves
                .sort_by_key(|leaf| Reverse((leaf.worth, leaf.total)));
            layer = next;
        }
        let has_moved = |leaf: &Leaf| leaf.depth > 0;
        self.finished
            .extend(layer.leaves.into_iter().filter(has_moved));
        Ok(())
    }

    fn must_stop(&self) -> bool {
        let is_starting = self.depth <= 1 && self.moves_tried < FEWEST_MOVES_TRIED;
        self.explorer.is_out_of_steps() && !is_starting
    }

    /// Makes a line one move longer. It goes on in the `next` layer, is finished, or is dropped as a repeat.
    #[inline]
    fn extend(
        &mut self,
        leaf: &Leaf,
        parent: &Node,
        made: Move,
        child: &mut Node,
        next: &mut Layer,
    ) -> Result<()> {
        let goal = self.explorer.goal;
        let origin = Some((leaf.index, made));
        self.moves_tried += 1;
        let has_choice = self.explorer.try_move(parent, made, child)?;
        let is_gamble = match self.randomness {
            Randomness::Known => {
                let merit = Merit::of(&goal, child, &mut self.explorer.meter)?;
                if merit > self.best.map(|(best, _)| best) {
                    self.best = merit.map(|merit| (merit, origin));
                }
                false
            }
            Randomness::Unknown(_) => child.state.has_drawn_since(goal.game, &parent.state),
        };
        let goes_on = has_choice && !is_gamble;
        if goes_on && !self.is_new(child) {
            return Ok(());
        }
        let worth = if is_gamble {
            self.mean_worth(parent, made, child)?
        } else {
            worth(&goal, &mut child.state, &mut self.explorer.meter)?
        };
        let longer = Leaf {
            index: self.origins.len(),
            worth,
            total: leaf.total.saturating_add(worth),
            depth: self.depth,
            start: next.bytes.len(),
        };
        self.origins.push(origin);
        if goes_on {
            child.pack(goal.game, &mut next.bytes);
            next.leaves.push(longer);
        } else {
            self.finished.push(longer);
        }
        Ok(())
    }

    fn is_new(&mut self, node: &mut Node) -> bool {
        self.key.clear();
        self.explorer.write_key(node, &mut self.key);
        // A seat that plays for score may have to wait, so only a race never comes back to a position.
        let visit = match self.explorer.goal.aim {
            Aim::MostScore => self.depth,
            Aim::FewestTurns => 0,
        };
        // A hasher with fixed keys, so that the rare collision is the same in every run.
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        self.seen.insert(hasher.hash_one((&self.key, visit)))
    }

    fn has_won_race(&self) -> bool {
        let newest_first = self.finished.iter().rev();
        let mut deepest = newest_first.take_while(|leaf| leaf.depth == self.depth);
        self.explorer.goal.aim == Aim::FewestTurns
            && deepest.any(|leaf| leaf.worth > WORTH_OF_A_WIN / 2)
    }

    fn mean_worth(&mut self, parent: &Node, made: Move, child: &mut Node) -> Result<i64> {
        let (mut total, mut samples) = (0, 0);
        while samples < SAMPLES && (samples == 0 || !self.explorer.is_out_of_steps()) {
            child.copy_from(parent);
            if let Randomness::Unknown(rng) = &mut self.randomness {
                child.state.reseed(rng);
            }
            self.explorer.play(child, made)?;
            let Explorer { goal, meter, .. } = self.explorer;
            total += worth(goal, &mut child.state, meter)?;
            samples += 1;
        }
        Ok(total / samples)
    }

    fn line(&self, last: Origin) -> Line {
        let backward = std::iter::successors(last, |&(index, _)| self.origins[index]);
        let mut line: Line = backward.map(|(_, made)| made).collect();
        line.reverse();
        line
    }

    /// How many moves ahead it got.
    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    /// The line that does best by the aim, if the random numbers are known.
    pub(super) fn best(&self) -> Option<(Merit, Line)> {
        self.best.map(|(merit, origin)| (merit, self.line(origin)))
    }

    /// The best lines, best first, cut to `length` moves. No two are the same, and there are at most `count`.
    pub fn candidates(mut self, length: usize, count: usize) -> Vec<Candidate> {
        // The last position counts for as much again as the whole way to it.
        let horizon = 2 * self.depth as i64;
        let total_to_horizon = |leaf: &Leaf| {
            let rest = leaf.worth.saturating_mul(horizon - leaf.depth as i64);
            leaf.total.saturating_add(rest)
        };
        self.finished
            .sort_by_key(|leaf| Reverse(total_to_horizon(leaf)));
        let mut candidates: Vec<Candidate> = vec![];
        for leaf in &self.finished {
            let mut line = self.line(self.origins[leaf.index]);
            line.truncate(length);
            if candidates.iter().all(|candidate| candidate.line != line) {
                let worth = total_to_horizon(leaf) / horizon;
                candidates.push(Candidate { line, worth });
            }
            if candidates.len() == count {
                break;
            }
        }
        candidates
    }
}
