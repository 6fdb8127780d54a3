//! Pictures of games, drawn from the rule set's `look` values: in the terminal, as SVG, and as a replay page.

mod colour;
mod heat;
mod paths;
mod picture;
#[cfg(feature = "cli")]
mod replay;
mod style;
pub(crate) mod svg;
pub(crate) mod terminal;
mod text;

#[cfg(feature = "cli")]
pub(crate) use heat::HeatMap;
#[cfg(feature = "cli")]
pub(crate) use paths::Paths;
#[cfg(feature = "cli")]
pub(crate) use picture::Overlay;
pub(crate) use picture::Picture;
#[cfg(feature = "cli")]
pub(crate) use replay::Replay;
