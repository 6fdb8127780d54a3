//! What the verbs do to a state.

pub mod beam;
pub mod chase;
pub mod dealing;
pub mod movement;
pub mod routes;
pub mod spawning;
pub mod together;
