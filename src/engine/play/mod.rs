//! The order of play, and what seats decide.

pub mod choices;
mod losses;
mod round;
