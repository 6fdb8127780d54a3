//! How the rest of the crate plays a game: the methods of `State` that run compiled code.

mod choices;
mod measures;
mod refusal;
mod rounds;
mod start;

pub(crate) use refusal::Refusal;
