//! Tools for writing boards, rule sets and scenarios: what `check`, `new`, `list`, `fmt` and `schema` do.

mod check;
mod flatten;
mod format;
mod lints;
mod listing;
mod origins;
mod report;
mod sample;
mod schema;
mod templates;
#[cfg(test)]
mod tests;

pub(crate) use check::check;
pub(crate) use flatten::flatten;
pub(crate) use format::{Formatted, board_files, export, flat_boards};
#[cfg(feature = "cli")]
pub(crate) use lints::not_playable;
pub(crate) use listing::{built_ins, describe};
pub(crate) use sample::game as sample_game;
pub(crate) use schema::Schema;
pub(crate) use templates::Template;
