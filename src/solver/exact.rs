//! Best-first search over every position, which proves its answer if it comes to an end.

use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;
use hashbrown::hash_table::{Entry, HashTable};

use super::explorer::{Explorer, Line, Move, Spot};
use super::solve::{Budget, Merit, Progress};
use crate::diagnostic::Result;
use crate::rules::Aim;

const STEPS_BETWEEN_REPORTS: u64 = 100_000;

struct Node {
    /// The node before it, and the move from there. The root has none.
    from: Option<(u32, Move)>,
    turn: u32,
    /// Where its key is in the store. Its packed spot follows.
    start: usize,
    key_length: u32,
    is_superseded: bool,
}

/// A node to expand. The greatest goes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    /// The best that a line through it may reach: a score, or minus a number of turns.
    hope: i64,
    tie_break: i64,
    age: std::cmp::Reverse<u32>,
}

pub(super) struct Exact<'a, 'b> {
    explorer: &'a mut Explorer<'b>,
    nodes: Vec<Node>,
    store: Vec<u8>,
    seen: HashTable<u32>,
    hasher: DefaultHashBuilder,
    open: BinaryHeap<Open>,
    best: Option<(Merit, Option<(u32, Move)>)>,
}

impl<'a, 'b> Exact<'a, 'b> {
    /// The best line found, and whether every line that could beat it was tried.
    pub fn search(
        explorer: &'a mut Explorer<'b>,
        budget: Budget,
        report: &mut dyn FnMut(Progress),
    ) -> Result<(Option<(Merit, Line)>, bool)> {
        let (nodes, store, seen, open) = Default::default();
        let mut search = Self {
            explorer,
            nodes,
            store,
            seen,
            hasher: Default::default(),
            open,
            best: None,
        };
        let is_complete = search.run(budget, report)?;
        let line = |last| {
            std::iter::successors(last, |&(node, _): &(u32, Move)| {
                search.nodes[node as usize].from
            })
        };
        let best = search.best.map(|(merit, last)| {
            let mut line: Line = line(last).map(|(_, made)| made).collect();
            line.reverse();
            (merit, line)
        });
        Ok((best, is_complete))
    }

    fn run(&mut self, budget: Budget, report: &mut dyn FnMut(Progress)) -> Result<bool> {
        let (game, best) = (self.explorer.game, &self.explorer.game.rules.best);
        let (mut parent, mut child) = (self.explorer.root.clone(), self.explorer.root.clone());
        self.visit(&mut child, None)?;
        let (mut moves, mut next_report) = (vec![], STEPS_BETWEEN_REPORTS);
        let hope_is_proof = self.explorer.aim == Aim::FewestTurns || best.bound_is_proof;
        while let Some(Open {
            hope,
            age: std::cmp::Reverse(index),
            ..
        }) = self.open.pop()
        {
            if hope_is_proof
                && self
                    .best
                    .is_some_and(|(merit, _)| merit.has_ended && merit.value >= hope)
            {
                break;
            }
            if self.explorer.steps >= budget.steps
                || self.bytes() > budget.bytes
                || self.nodes.len() >= u32::MAX as usize / 2
            {
                return Ok(false);
            }
            if self.explorer.steps >= next_report {
                next_report += STEPS_BETWEEN_REPORTS;
                report(Progress {
                    steps: self.explorer.steps,
                    positions: self.nodes.len(),
                });
            }
            let node = &self.nodes[index as usize];
            if node.is_superseded {
                continue;
            }
            parent.unpack(game, &self.store[node.start + node.key_length as usize..]);
            self.explorer.moves(&mut parent, &mut moves)?;
            for &next in &moves {
                child.copy_from(&parent);
                if self.explorer.play(&mut child, next)? {
                    self.visit(&mut child, Some((index, next)))?;
                }
            }
        }
        Ok(true)
    }

    /// The memory in use, with room for the table to double.
    fn bytes(&self) -> usize {
        let lists = [
            self.store.len(),
            self.nodes.len() * size_of::<Node>(),
            self.open.len() * size_of::<Open>(),
        ];
        lists.iter().sum::<usize>() + 3 * self.seen.allocation_size()
    }

    fn visit(&mut self, spot: &mut Spot, from: Option<(u32, Move)>) -> Result<()> {
        let game = self.explorer.game;
        if spot.is_over() {
            let merit = Merit::of(self.explorer, spot)?;
            self.offer(merit, from);
            return Ok(());
        }
        let (start, turn, index) = (self.store.len(), spot.state.turn(), self.nodes.len() as u32);
        self.explorer.write_key(spot, &mut self.store);
        let key_of = |&node: &u32| {
            let node = &self.nodes[node as usize];
            &self.store[node.start..][..node.key_length as usize]
        };
        let key = &self.store[start..];
        match self.seen.entry(
            self.hasher.hash_one(key),
            |node| key_of(node) == key,
            |node| self.hasher.hash_one(key_of(node)),
        ) {
            Entry::Vacant(entry) => drop(entry.insert(index)),
            Entry::Occupied(mut entry) => {
                let known = &mut self.nodes[*entry.get() as usize];
                if self.explorer.aim == Aim::MostScore || known.turn <= turn {
                    self.store.truncate(start);
                    return Ok(());
                }
                known.is_superseded = true;
                *entry.get_mut() = index;
            }
        }
        self.nodes.push(Node {
            from,
            turn,
            start,
            key_length: (self.store.len() - start) as u32,
            is_superseded: false,
        });
        spot.pack(game, &mut self.store);

        let (bound, turn) = (self.explorer.bound(&mut spot.state)?, i64::from(turn));
        let (hope, tie_break) = match self.explorer.aim {
            // The game is not over, so it takes another turn at least.
            Aim::FewestTurns if game.rules.best.bound_is_proof => {
                (-turn - bound.unwrap_or(1).max(1), turn)
            }
            Aim::FewestTurns => (-turn - 1, -bound.unwrap_or(0)),
            Aim::MostScore => {
                let merit = Merit::of(self.explorer, spot)?;
                self.offer(merit, from);
                let score = merit.map_or(0, |merit| merit.value);
                (bound.unwrap_or(score), (score << 32) - turn)
            }
        };
        self.open.push(Open {
            hope,
            tie_break,
            age: std::cmp::Reverse(index),
        });
        Ok(())
    }

    fn offer(&mut self, merit: Option<Merit>, from: Option<(u32, Move)>) {
        if merit > self.best.map(|(best, _)| best) {
            self.best = merit.map(|merit| (merit, from));
        }
    }
}
