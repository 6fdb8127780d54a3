//! Pictures of games, drawn from the rule set's `look` values: in the terminal, as SVG, and as a replay page.

mod colour;
mod heat;
mod paths;
mod picture;
mod replay;
mod style;
pub(crate) mod svg;
pub(crate) mod terminal;
mod text;

pub(crate) use heat::HeatMap;
#[cfg(feature = "cli")]
pub(crate) use paths::Paths;
pub(crate) use picture::{Overlay, Picture};
pub(crate) use replay::Replay;
