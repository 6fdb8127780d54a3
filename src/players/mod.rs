//! Whoever decides for a seat, and the referee that takes a game from its seed to its end.

mod bot;
mod follower;
#[cfg(feature = "cli")]
mod host;
#[cfg(feature = "lua")]
mod lua;
mod offer;
#[cfg(feature = "cli")]
mod process;
mod random;
mod recorder;
mod referee;
#[cfg(feature = "cli")]
mod request;
mod search;
mod spec;

pub(crate) use bot::{Bot, View};
pub(crate) use follower::play_line;
#[cfg(feature = "cli")]
pub(crate) use host::Host;
pub use offer::{Offer, Question};
#[cfg(feature = "cli")]
pub(crate) use process::kill_all_processes;
pub(crate) use recorder::Recording;
pub(crate) use referee::{Observer, Outcome, Referee};
pub(crate) use spec::BotSpec;
