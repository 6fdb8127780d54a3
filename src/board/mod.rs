//! Boards as text. The reader is driven by a rule set's symbols and knows no game.

mod model;

pub(crate) use model::{Board, Placement, Setting, Tile};
