//! Traces: the record of one game, as JSON Lines or as text for people and diffs.

#[cfg(feature = "tools")]
pub(crate) mod diff;
mod record;
mod text;

pub use record::Ending;
pub(crate) use record::{End, Record, Start, Trace, Turn};
#[cfg(feature = "tools")]
pub(crate) use text::{HEADING, board_lines, describe, position_lines};
