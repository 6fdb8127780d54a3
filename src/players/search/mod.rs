//! The `search` bot, and `quick` beside it. They plan in imagined states, so they cannot use what a seat may not know.

mod blunders;
mod bot;
mod lookahead;
mod quick;
mod race;
mod risks;
mod tree;
mod turns;

pub(super) use bot::SearchBot;
pub(super) use quick::{QuickBot, SharedTable};
