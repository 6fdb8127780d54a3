//! Traces: the record of one game, as JSON Lines or as text for people and diffs.

#[cfg(feature = "tools")]
pub(crate) mod diff;
mod record;
mod text;

pub use record::Ending;
#[cfg(feature = "tools")]
pub(crate) use record::Trace;
pub(crate) use record::{End, Record, Start, Turn};
#[cfg(feature = "tools")]
pub(crate) use text::{HEADING, board_lines, describe, position_lines};
