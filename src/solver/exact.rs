//! Best-first search over every position, which proves its answer if it comes to an end.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;
use hashbrown::hash_table::{Entry, HashTable};

use super::budget::Progress;
use super::explorer::Explorer;
use super::merit::Merit;
use super::moves::{Line, Move, MoveList};
use super::node::Node;
use crate::diagnostic::Result;
use crate::rules::Aim;

const STEPS_BETWEEN_REPORTS: u64 = 100_000;
/// Positions are numbered by `u32`.
const MOST_POSITIONS: usize = u32::MAX as usize / 2;

/// A stored position, and the move from it that led on. The root has none.
type Origin = Option<(u32, Move)>;

/// A position that the search has reached.
struct Stored {
    origin: Origin,
    turn: u32,
    /// Where its key is in [`Exact::bytes`]. Its packed node follows.
    start: usize,
    key_length: u32,
    /// Whether the same position has since been reached in fewer turns.
    is_superseded: bool,
}

/// A position whose moves have yet to be tried. The greatest goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    /// The best that a line through it may reach: a score, or minus a number of turns.
    ceiling: i64,
    tie_break: i64,
    index: Reverse<u32>,
}

pub(super) struct Finding {
    pub best: Option<(Merit, Line)>,
    /// Whether the budget covered every line that could beat it.
    pub is_complete: bool,
}

pub(super) struct Exact<'a, 'b> {
    explorer: &'a mut Explorer<'b>,
    stored: Vec<Stored>,
    bytes: Vec<u8>,
    /// Indexes into `stored`, by key.
    seen: HashTable<u32>,
    hasher: DefaultHashBuilder,
    waiting: BinaryHeap<Waiting>,
    best: Option<(Merit, Origin)>,
    /// Whether no line can pass its ceiling. If not, ceilings only order the search.
    ceilings_hold: bool,
}

impl<'a, 'b> Exact<'a, 'b> {
    /// Searches until the explorer is out of steps, or the positions fill `most_bytes`.
    pub fn search(
        explorer: &'a mut Explorer<'b>,
        most_bytes: usize,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Finding> {
        // Without a bound to trust, a race still has the ceiling of a win in the very next turn.
        let goal = explorer.goal;
        let ceilings_hold = goal.aim == Aim::FewestTurns || goal.game.rules.best.bound_is_proof;
        let mut search = Self {
            explorer,
            stored: vec![],
            bytes: vec![],
            seen: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            waiting: BinaryHeap::new(),
            best: None,
            ceilings_hold,
        };
        let has_tried_all = search.run(most_bytes, report)?;
        let was_cut_short = search.explorer.has_given_up && search.explorer.is_out_of_steps();
        Ok(Finding {
            best: search
                .best
                .map(|(merit, origin)| (merit, search.line(origin))),
            is_complete: has_tried_all && !was_cut_short,
        })
    }

    /// False if the budget ran out.
    fn run(&mut self, most_bytes: usize, report: &mut dyn FnMut(Progress)) -> Result<bool> {
        let game = self.explorer.goal.game;
        let mut parent = self.explorer.root.clone();
        let mut child = self.explorer.root.clone();
        self.note_result(&mut child, None)?;
        if !child.is_over() {
            self.store(&mut child, None)?;
        }
        let mut moves = MoveList::default();
        let mut next_report = STEPS_BETWEEN_REPORTS;
        while let Some(Waiting {
            ceiling,
            index: Reverse(index),
            ..
        }) = self.waiting.pop()
        {
            if self.ceilings_hold && self.has_ended_with(ceiling) {
                break;
            }
            let steps = self.explorer.meter.steps();
            if steps >= next_report {
                next_report = steps + STEPS_BETWEEN_REPORTS;
                report(Progress {
                    steps,
                    positions: self.stored.len(),
                });
            }
            let stored = &self.stored[index as usize];
            if stored.is_superseded {
                continue;
            }
            let packed = &self.bytes[stored.start + stored.key_length as usize..];
            parent.unpack(game, packed);
            self.explorer.list_moves(&mut parent, &mut moves)?;
            for next in moves.iter() {
                // One position can have more moves than the whole budget pays for.
                let is_full =
                    self.bytes_in_use() > most_bytes || self.stored.len() >= MOST_POSITIONS;
                if is_full || self.explorer.is_out_of_steps() {
                    return Ok(false);
                }
                let origin = Some((index, next));
                let goes_on = self.explorer.try_move(&parent, next, &mut child)?;
                // This comes before the test for a known position: two ways into one may stop at different scores.
                let value = self.note_result(&mut child, origin)?;
                // A line that passes its ceiling shows that the rule set's bound is wrong.
                self.ceilings_hold &= value <= Some(ceiling);
                if goes_on {
                    self.store(&mut child, origin)?;
                }
            }
        }
        Ok(true)
    }

    /// Whether some line ends the game with this value or a better one.
    fn has_ended_with(&self, value: i64) -> bool {
        self.best
            .is_some_and(|(merit, _)| merit.has_ended && merit.value >= value)
    }

    /// With room for the table to double.
    #[inline]
    fn bytes_in_use(&self) -> usize {
        let stored = self.stored.len() * size_of::<Stored>();
        let waiting = self.waiting.len() * size_of::<Waiting>();
        self.bytes.len() + stored + waiting + 3 * self.seen.allocation_size()
    }

    /// Keeps the line to this node if it is the best so far. Returns its value, if it has one.
    #[inline]
    fn note_result(&mut self, node: &mut Node, origin: Origin) -> Result<Option<i64>> {
        let Explorer { goal, meter, .. } = self.explorer;
        let merit = Merit::of(goal, node, meter)?;
        if merit > self.best.map(|(best, _)| best) {
            self.best = merit.map(|merit| (merit, origin));
        }
        Ok(merit.map(|merit| merit.value))
    }

    /// Has a node wait for its moves to be tried, unless its position is known.
    fn store(&mut self, node: &mut Node, origin: Origin) -> Result<()> {
        let (start, turn) = (self.bytes.len(), node.state.turn());
        let index = self.stored.len() as u32;
        self.explorer.write_key(node, &mut self.bytes);
        if !self.claim_key(start, index, turn) {
            self.bytes.truncate(start);
            return Ok(());
        }
        let key_length = (self.bytes.len() - start) as u32;
        self.stored.push(Stored {
            origin,
            turn,
            start,
            key_length,
            is_superseded: false,
        });
        node.pack(self.explorer.goal.game, &mut self.bytes);
        let (ceiling, tie_break) = self.rank(node)?;
        self.waiting.push(Waiting {
            ceiling,
            tie_break,
            index: Reverse(index),
        });
        Ok(())
    }

    /// Gives the key that begins at `start` to a new position. False if a known one that is as good has it.
    fn claim_key(&mut self, start: usize, index: u32, turn: u32) -> bool {
        let key_of = |&known: &u32| {
            let known = &self.stored[known as usize];
            &self.bytes[known.start..][..known.key_length as usize]
        };
        let key = &self.bytes[start..];
        let entry = self.seen.entry(
            self.hasher.hash_one(key),
            |known| key_of(known) == key,
            |known| self.hasher.hash_one(key_of(known)),
        );
        match entry {
            Entry::Vacant(entry) => drop(entry.insert(index)),
            Entry::Occupied(mut entry) => {
                let known = &mut self.stored[*entry.get() as usize];
                let is_quicker = self.explorer.goal.aim == Aim::FewestTurns && turn < known.turn;
                if !is_quicker {
                    return false;
                }
                known.is_superseded = true;
                *entry.get_mut() = index;
            }
        }
        true
    }

    /// A node's ceiling, and what orders it among those with the same.
    fn rank(&mut self, node: &mut Node) -> Result<(i64, i64)> {
        let Explorer { goal, meter, .. } = self.explorer;
        let bound = goal.bound(&mut node.state, meter)?;
        let turn = i64::from(node.state.turn());
        Ok(match goal.aim {
            Aim::FewestTurns if goal.game.rules.best.bound_is_proof => {
                // The game is not over, so it takes another turn at least.
                let turns_needed = bound.unwrap_or(1).max(1);
                (-turn - turns_needed, turn)
            }
            Aim::FewestTurns => (-turn - 1, -bound.unwrap_or(0)),
            Aim::MostScore => {
                let score = i64::from(goal.score(&mut node.state, meter)?);
                let most_score_then_fewest_turns = (score << 32).saturating_sub(turn);
                (bound.unwrap_or(score), most_score_then_fewest_turns)
            }
        })
    }

    fn line(&self, last: Origin) -> Line {
        let backward =
            std::iter::successors(last, |&(index, _)| self.stored[index as usize].origin);
        let mut line: Line = backward.map(|(_, next)| next).collect();
        line.reverse();
        line
    }
}
