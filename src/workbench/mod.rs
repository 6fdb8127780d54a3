//! Tools that play many games: snapshot tests, comparisons, simulations and tournaments.

mod arena;
mod changes;
mod columns;
pub(crate) mod compare;
pub(crate) mod coverage;
pub(crate) mod diff;
mod playback;
mod replay;
pub(crate) mod report;
mod sim;
pub(crate) mod solvable;
pub(crate) mod solve;
mod statistics;
pub(crate) mod suite;

pub(crate) use arena::{Arena, Entrant};
pub(crate) use sim::{Simulation, Sweep, heat_map};
