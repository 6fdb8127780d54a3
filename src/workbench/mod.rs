//! Tools that play many games: snapshot tests, comparisons, simulations and tournaments.

mod columns;
mod crew;
mod sim;
mod statistics;

pub(crate) use crew::Crew;
pub(crate) use sim::{Heat, Simulation, Sweep, heat_map};
