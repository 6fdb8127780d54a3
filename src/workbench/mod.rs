//! Tools that play many games: snapshot tests, comparisons, simulations and tournaments.

mod arena;
mod columns;
mod crew;
mod sim;
mod statistics;

pub(crate) use arena::{Arena, Entrant};
pub(crate) use crew::Crew;
pub(crate) use sim::{Simulation, Sweep, heat_map};

mod changes;
pub(crate) mod compare;
mod coverage;
pub(crate) mod diff;
pub(crate) mod folders;
mod replay;
pub(crate) mod report;
pub(crate) mod suite;
