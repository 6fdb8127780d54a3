//! Tools for writing boards, rule sets and scenarios: what `check`, `new`, `list`, `fmt` and `schema` do.

mod check;
mod flatten;
mod format;
mod lints;
#[cfg(feature = "cli")]
mod listing;
#[cfg(feature = "cli")]
mod origins;
mod report;
mod sample;
#[cfg(feature = "cli")]
mod schema;
mod symbols;
mod tables;
mod templates;
#[cfg(test)]
mod tests;

pub(crate) use check::check;
#[cfg(feature = "cli")]
pub(crate) use flatten::flatten;
pub(crate) use format::Formatted;
#[cfg(feature = "cli")]
pub(crate) use format::{board_files, export, flat_boards};
#[cfg(feature = "cli")]
pub(crate) use lints::not_playable;
#[cfg(feature = "cli")]
pub(crate) use listing::{built_ins, describe};
pub(crate) use sample::game as sample_game;
#[cfg(feature = "cli")]
pub(crate) use schema::Schema;
pub(crate) use templates::Template;
