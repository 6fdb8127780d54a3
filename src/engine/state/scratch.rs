//! Working space of a running turn. None of it is part of the position.

use crate::engine::mechanics::routes::Trail;
use crate::engine::mechanics::together::Rider;
use crate::engine::play::choices::Choice;
use crate::engine::report::event::Event;
use crate::engine::state::budget::Fault;
use crate::engine::terrain::Cell;

/// What is coming into which cell, for `blocks` and `entering`.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::engine) struct Motion {
    pub cell: Cell,
    pub heading: i32,
    pub cause: i32,
}

#[derive(Clone, Debug, Default)]
pub(in crate::engine) struct Scratch {
    /// Members of running loops, lines being pushed and values awaiting assignment. Each user pops what it pushed.
    pub stack: Vec<i32>,
    /// By depth: the subjects that inner loops read.
    pub outer: Vec<i32>,
    pub ranks: Vec<(i64, i32)>,
    pub riders: Vec<Rider>,
    /// Spare trails: one search can start another.
    pub trails: Vec<Trail>,
    pub deck: Vec<Choice>,
    pub motion: Motion,
    /// What the action being played picked.
    pub picked: i32,

    pub phase: usize,
    pub fuel: i64,
    pub trigger_depth: u32,
    pub fault: Option<Fault>,

    pub tracing: bool,
    /// Whether beams that hit nothing are traced too.
    pub surveying: bool,
    pub events: Vec<Event>,
    /// By site, in a game that measures coverage.
    pub reached: Vec<bool>,
    /// By kind, then by cell, while losses are counted.
    pub losses: Vec<u64>,
}
