//! What the verbs do to a state.
//!
//! Each mechanic is a function of the game, the state and values that are already worked out. It emits an event for
//! every change that it makes, and it does not allocate. One that can run steps or pass a limit returns a `Flow`.

pub mod actions;
pub mod beam;
pub mod bodies;
pub mod chase;
pub mod dealing;
pub mod decks;
pub mod movement;
pub mod obstacles;
pub mod offers;
pub mod pieces;
pub mod routes;
pub mod tiles;
pub mod together;
mod triggers;
pub mod turns;
pub mod variables;
pub mod walks;
