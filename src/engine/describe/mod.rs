//! A state in the rule set's own names and symbols: as a position, as moves, and as events.

#[cfg(feature = "tools")]
mod digest;
mod events;
mod planes;
mod position;
mod spelling;
mod values;

#[cfg(feature = "tools")]
pub(crate) use digest::Digest;
pub use events::{emit, join_last_steps, piece_name};
pub use position::{piece_state, tile_on};
pub use values::show;
