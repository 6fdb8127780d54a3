//! A data-driven rules engine for turn-based grid games. Boards are text, rule sets are YAML, and one interpreter
//! plays them all.
//!
//! Load a [`Game`]; then step through it yourself with a [`Play`], or let bots play it with [`Game::run`].
//! Both report what happens as [`Event`]s. Moves are text, in the notation that scenario files use.
//!
//! ```
//! use gridrules::{Game, Play};
//!
//! let game = Game::load("robots-example")?;
//! let mut play = Play::new(&game, 0)?;
//! for action in "U U U R R R UR DR".split(' ') {
//!     for event in play.step(&[action])? {
//!         println!("{event}");
//!     }
//! }
//! assert_eq!(play.ending().unwrap().to_string(), "win after 8 turns; winner seat 0; score 12");
//! # Ok::<_, gridrules::Error>(())
//! ```
//!
//! The default features, `cli` and `lua`, build the command. The library needs neither. The feature
//! `tools` adds what the commands do, as the module `tools`.

#![warn(missing_docs, missing_debug_implementations, unnameable_types)]

mod api;
#[cfg(feature = "tools")]
mod authoring;
mod board;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod diagnostic;
mod engine;
mod files;
#[cfg(all(feature = "cli", any(test, fuzzing)))]
#[doc(hidden)]
pub mod fuzzing;
mod grid;
mod host;
#[cfg(all(test, feature = "cli"))]
mod invariants;
#[cfg(feature = "tools")]
mod language;
mod limits;
mod load;
mod locks;
#[cfg(feature = "tools")]
mod markdown;
mod notation;
mod players;
#[cfg(test)]
mod property_tests;
mod rules;
#[cfg(feature = "tools")]
mod schedule;
mod solver;
mod stack;
mod syntax;
#[cfg(feature = "tools")]
pub mod tools;
mod trace;
#[cfg(feature = "tools")]
mod view;
mod words;
#[cfg(feature = "tools")]
mod workbench;
mod yaml;

#[cfg(feature = "cli")]
pub use api::embed;
pub use api::{Bot, Entrant, GameBuilder, Play};
pub use diagnostic::{Diagnostic, Error, Place, Result, Severity};
pub use engine::{
    Change, Event, Game, Obstacle, PieceName, PieceState, Position, SeatState, Stack, TileState,
    Value, Wall,
};
pub use files::{Entry, Files, MemoryFiles};
pub use grid::{Direction, Point};
pub use host::Disk;
pub use players::{Offer, Question};
pub use rules::Cause;
pub use trace::Ending;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
