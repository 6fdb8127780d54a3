//! Boards as text. Reading is driven by a rule set's symbols and knows no game.
//!
//! | Step | Where |
//! |---|---|
//! | A rule set's symbols, and what each stands for | `alphabet`, over `kinds`, `symbols`, `pattern`, `things` and `stack` |
//! | The lines that can be read without a rule set | `statements`, gathered by `header` |
//! | Which lines are rows, and which rows make a board | `readers`, which fill `lines` with cells from `row` and `lexicon` |
//! | One board from its lines | `build`, with `walls` and `mistakes` |
//! | A board from its parts | `lists` reads their lines, `turning` and `plan` lay them, and `origins` finds the way back |
//! | All of that for a file, and picking a board from it | `file` and `contents` |
//! | Where each cell and name is written, for editors | `survey` |
//! | The way back to text | `spell`, `draw`, `write` and `format` |
//! | Changing a board, and its text in place | `brush` and `rewrite` |

mod alphabet;
#[cfg(feature = "tools")]
mod brush;
mod build;
mod contents;
#[cfg(feature = "tools")]
mod draw;
mod file;
#[cfg(feature = "tools")]
mod format;
mod header;
mod kinds;
mod lexicon;
mod lines;
mod lists;
mod mistakes;
mod model;
mod orientation;
mod origins;
mod pattern;
mod plan;
mod readers;
#[cfg(feature = "tools")]
mod rewrite;
mod row;
mod spell;
mod stack;
mod statements;
#[cfg(feature = "tools")]
mod survey;
mod symbols;
mod syntax;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod things;
mod turning;
mod walls;
#[cfg(feature = "tools")]
mod write;

pub(crate) use alphabet::{Alphabet, DeclaredKind, LegendEntry};
#[cfg(feature = "tools")]
pub(crate) use brush::{Swatch, palette};
#[cfg(feature = "tools")]
pub(crate) use draw::draw_grid;
pub(crate) use file::BoardFile;
#[cfg(feature = "tools")]
pub(crate) use format::format;
pub(crate) use header::Header;
pub(crate) use lists::Part;
pub(crate) use model::{Board, Figure, Placement, Setting, Tile};
#[cfg(feature = "cli")]
pub(crate) use orientation::Orientation;
pub(crate) use pattern::{Fields, HIDDEN_NUMBER};
pub(crate) use plan::Plan;
pub(crate) use readers::is_collection;
#[cfg(feature = "tools")]
pub(crate) use statements::header_line;
#[cfg(feature = "tools")]
pub(crate) use survey::{HeaderPart, Survey, Top, WrittenCell};
#[cfg(feature = "cli")]
pub(crate) use write::export_array;
#[cfg(feature = "tools")]
pub(crate) use write::write_board;
