//! Whoever decides for a seat, and the referee that takes a game from its seed to its end.

#[cfg(feature = "cli")]
mod host;
#[cfg(feature = "lua")]
mod lua;
mod offer;
mod player;
#[cfg(feature = "cli")]
mod process;
mod random;
mod recorder;
mod referee;
#[cfg(feature = "cli")]
mod request;
mod search;
mod spec;
mod view;

#[cfg(feature = "cli")]
pub(crate) use host::Host;
pub use offer::{Offer, Question};
pub(crate) use player::Player;
#[cfg(feature = "cli")]
pub(crate) use process::kill_all_processes;
pub(crate) use recorder::Recording;
pub(crate) use referee::{Observer, Outcome, Referee};
pub(crate) use spec::BotSpec;
pub(crate) use view::View;
