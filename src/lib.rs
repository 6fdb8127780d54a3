//! A data-driven rules engine for turn-based grid games.

#[cfg(feature = "cli")]
mod authoring;
mod board;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod diagnostic;
mod engine;
#[cfg(feature = "cli")]
mod files;
mod grid;
mod limits;
mod load;
mod notation;
mod players;
mod rules;
mod solver;
mod syntax;
mod trace;
#[cfg(feature = "cli")]
mod view;
#[cfg(feature = "cli")]
mod workbench;
mod yaml;

pub use diagnostic::{Error, Result};
pub use engine::{Change, Event, Game, Obstacle, PieceName, PieceState, Position, Stack, TileState, Value, Wall};
pub use grid::{Direction, Point};
pub use rules::Cause;
pub use trace::Ending;
