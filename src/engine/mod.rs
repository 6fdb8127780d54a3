//! The interpreter. A [`Game`] is rules, board and parameters compiled together; a [`State`] is one play of it.
//!
//! Each part imports only from those listed before it:
//!
//! - `handles`, `random`, `terrain` and `facts`: cells, pieces and directions; random numbers; the shape of the board;
//!   what the rules can tell apart.
//! - `report`: the values, positions and events that users see.
//! - `state`: the data of one play, and what keeps it consistent.
//! - `game`: what all plays share, the compiled code among it.
//! - `describe`: a state in the rule set's own names.
//! - `mechanics`: what the verbs do to a state.
//! - `compile`: from checked rules to closures that call the mechanics.
//! - `setup` and `play`: building a game, and the order of play.
//! - `hiding` and `sightings`: a state and a turn as one seat sees them.
//! - `assumptions`, `guesses`, `imagine`, `packing`, `keys` and `work`: what a search needs.
//! - `explain`: why a rule did nothing, and what an expression comes to.
//! - `measure`: a user's expression about a seat, to be worked out again and again.

mod assumptions;
mod compile;
mod describe;
#[cfg(feature = "tools")]
mod explain;
mod facts;
mod game;
mod guesses;
mod handles;
mod hiding;
mod imagine;
mod keys;
#[cfg(feature = "cli")]
mod measure;
mod mechanics;
mod packing;
#[cfg(all(test, feature = "cli"))]
mod plain;
mod play;
mod random;
mod report;
mod setup;
#[cfg(feature = "tools")]
mod sightings;
mod state;
mod terrain;
mod work;

#[cfg(feature = "tools")]
pub(crate) use describe::Digest;
#[cfg(feature = "cli")]
pub use describe::Feature;
#[cfg(feature = "tools")]
pub(crate) use explain::Explainer;
pub use game::Game;
pub(crate) use guesses::Guesses;
pub(crate) use play::Refusal;
pub(crate) use random::Rng;
pub use report::{
    Change, Event, Obstacle, PieceName, PieceState, Position, SeatState, Stack, TileState, Value,
    Wall,
};
#[cfg(feature = "tools")]
pub(crate) use report::{Explanation, Focus};
pub(crate) use setup::{LateStart, Setup};
#[cfg(feature = "tools")]
pub(crate) use sightings::Onlooker;
pub(crate) use state::{Choice, Program, Seats, Stage, State, Verdict};
#[cfg(feature = "cli")]
pub(crate) use {describe::Features, measure::Measure};
