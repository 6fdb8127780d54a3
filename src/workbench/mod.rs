//! Tools that play many games: snapshot tests, comparisons, mutation, solving, simulations and tournaments.

#[cfg(feature = "cli")]
mod arena;
mod changes;
mod columns;
pub(crate) mod compare;
pub(crate) mod coverage;
pub(crate) mod diff;
mod drawing;
mod first_board;
#[cfg(feature = "cli")]
pub(crate) mod generate;
pub(crate) mod inquire;
mod judge;
pub(crate) mod mutate;
mod offers;
#[cfg(feature = "cli")]
pub(crate) mod perft;
mod playback;
mod replay;
pub(crate) mod report;
mod rule_text;
pub(crate) mod seat_view;
mod sim;
pub(crate) mod solvable;
pub(crate) mod solve;
mod statistics;
pub(crate) mod suite;
mod translate;
mod wording;

#[cfg(feature = "cli")]
pub(crate) use arena::{Arena, Entrant};
pub(crate) use judge::Judge;
pub(crate) use playback::script_of;
#[cfg(feature = "cli")]
pub(crate) use sim::Sweep;
pub(crate) use sim::{Simulation, heat_map};
