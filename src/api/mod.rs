//! What the library offers: a thin layer over the loader, the engine and the referee.

mod bot;
mod builder;
mod play;

pub use bot::{Bot, Entrant, Offer, Question};
pub use builder::GameBuilder;
pub use play::Play;
