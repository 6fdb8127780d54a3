//! Whoever decides for a seat, and the referee that takes a game from its seed to its end.

mod bot;
mod follower;
mod random;
mod recorder;
mod referee;
mod search;
mod spec;

pub(crate) use bot::{Bot, View};
pub(crate) use follower::play_line;
pub(crate) use recorder::Recording;
pub(crate) use referee::{Observer, Outcome, Referee};
pub(crate) use spec::BotSpec;
