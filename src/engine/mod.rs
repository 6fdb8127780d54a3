//! The interpreter. A [`Game`] is rules, board and parameters compiled together; a [`State`] is one play of it.

mod beam;
mod chase;
mod choices;
mod compile;
mod deal;
mod event;
mod fault;
mod game;
mod imagine;
mod losses;
mod movement;
mod paths;
mod position;
mod random;
mod round;
mod setup;
mod spawning;
mod state;
mod terrain;
mod together;
mod value;

pub(crate) use choices::{Choice, Program, Refusal};

pub use event::{Change, Event, Obstacle, PieceName};
pub use game::Game;
pub use position::{PieceState, Position, Stack, TileState, Wall};
pub(crate) use random::Rng;
pub(crate) use setup::Setup;
pub(crate) use state::{Stage, State, Verdict};
pub use value::Value;
