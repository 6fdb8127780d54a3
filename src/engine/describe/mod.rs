//! A state in the rule set's own names and symbols: as a position, as moves, and as events.

mod digest;
mod events;
#[cfg(feature = "cli")]
mod features;
mod planes;
mod position;
mod shape;
mod spelling;
mod values;

pub(crate) use digest::Digest;
pub use events::{emit, join_last_steps, piece_name};
#[cfg(feature = "cli")]
pub use features::Feature;
#[cfg(feature = "cli")]
pub(crate) use features::Features;
pub use position::{piece_state, tile_on};
pub use shape::offsets;
pub use values::show;
