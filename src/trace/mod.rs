//! Traces: the record of one game, as JSON Lines or as text for people and diffs.

#[cfg(feature = "tools")]
pub(crate) mod diff;
mod ending;
#[cfg(feature = "tools")]
mod layout;
#[cfg(feature = "tools")]
mod record;
mod text;

pub use ending::Ending;
#[cfg(feature = "tools")]
pub(crate) use {
    layout::{HEADING, board_lines, position_lines},
    record::{End, Record, Start, Trace, Turn},
    text::describe,
};
