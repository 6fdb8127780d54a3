//! The interpreter. A [`Game`] is rules, board and parameters compiled together; a [`State`] is one play of it.

mod compile;
mod facts;
mod game;
mod imagine;
mod mechanics;
mod packing;
mod play;
mod random;
mod report;
mod setup;
mod state;
mod terrain;
mod work;

pub(crate) use play::choices::{Choice, Program, Refusal};

pub use game::Game;
pub(crate) use random::Rng;
pub use report::event::{Change, Event, Obstacle, PieceName};
pub use report::position::{PieceState, Position, Stack, TileState, Wall};
pub use report::value::Value;
pub(crate) use setup::Setup;
pub(crate) use state::{Stage, State, Verdict};
