//! Whoever decides for a seat, and the referee that takes a game from its seed to its end.

mod game_loop;
mod history;
#[cfg(feature = "tools")]
pub(crate) mod keys;
mod offer;
mod outcome;
mod player;
#[cfg(feature = "cli")]
mod portable;
mod random;
#[cfg(feature = "tools")]
mod recorder;
mod referee;
mod search;
mod spec;
mod view;

pub(crate) use game_loop::GameLoop;
#[cfg(feature = "tools")]
pub(crate) use offer::offers;
pub use offer::{Offer, Question};
pub(crate) use outcome::Outcome;
pub(crate) use player::Player;
#[cfg(feature = "cli")]
pub(crate) use player::PortablePlayer;
#[cfg(feature = "tools")]
pub(crate) use recorder::{Detail, Recording};
pub(crate) use referee::Observer;
#[cfg(feature = "tools")]
pub(crate) use referee::Pause;
pub(crate) use referee::Referee;
pub(crate) use spec::BotSpec;
#[cfg(feature = "cli")]
pub(crate) use spec::OwnBot;
pub(crate) use view::View;
