//! Traces: the record of one game, as JSON Lines or as text for people and diffs.

#[cfg(feature = "tools")]
pub(crate) mod diff;
mod record;
mod text;

pub use record::Ending;
pub(crate) use record::{End, Record, Start, Trace, Turn};
pub(crate) use text::{HEADING, describe, position_lines};
