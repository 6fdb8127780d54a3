//! Boards as text. The reader is driven by a rule set's symbols and knows no game.
//!
//! Reading goes `header` (lines that need no rule set), `lines` and `arrays` (each line on its own, with cells from
//! `row`), `layout` (which lines make up which board), then `build` and `walls`. `file` ties these together.

mod alphabet;
mod arrays;
mod build;
mod draw;
mod file;
mod format;
mod header;
mod layout;
mod lexicon;
mod lines;
mod mistakes;
mod model;
mod pattern;
mod row;
mod spell;
mod stack;
mod symbols;
mod syntax;
#[cfg(test)]
mod tests;
mod things;
mod walls;
mod write;

pub(crate) use alphabet::{Alphabet, Kind, LegendEntry};
pub(crate) use draw::draw_grid;
pub(crate) use file::BoardFile;
pub(crate) use format::format;
pub(crate) use header::Header;
pub(crate) use model::{Board, Figure, Placement, Setting, Tile};
pub(crate) use pattern::Fields;
pub(crate) use write::{export_array, write_board};
