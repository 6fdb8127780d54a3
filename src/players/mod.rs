//! Whoever decides for a seat, and the referee that takes a game from its seed to its end.

mod game_loop;
mod history;
mod offer;
mod outcome;
mod player;
mod random;
mod recorder;
mod referee;
mod search;
mod spec;
mod view;

pub(crate) use game_loop::GameLoop;
pub(crate) use offer::offers;
pub use offer::{Offer, Question};
pub(crate) use outcome::Outcome;
pub(crate) use player::Player;
pub(crate) use recorder::{Detail, Recording};
pub(crate) use referee::{Observer, Pause, Referee};
pub(crate) use spec::{BotSpec, OwnBot};
pub(crate) use view::View;
