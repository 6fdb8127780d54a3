//! What the engine tells the outside: values, positions and events.

mod event;
#[cfg(feature = "tools")]
mod explanation;
mod position;
mod value;

pub use event::{Change, Event, Obstacle, PieceName};
#[cfg(feature = "tools")]
pub(crate) use explanation::{Explanation, Findings, Focus, names_piece};
pub use position::{PieceState, Position, SeatState, Stack, TileState, Wall};
pub use value::Value;
