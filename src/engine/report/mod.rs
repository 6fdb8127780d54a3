//! What the engine tells the outside: values, positions and events.

mod event;
mod position;
mod value;

pub use event::{Change, Event, Obstacle, PieceName};
pub use position::{PieceState, Position, Stack, TileState, Wall};
pub use value::Value;
