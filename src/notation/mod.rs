//! Moves as text. Scenarios, bots and the keyboard all go through it; `State::spell_program` is the way back.

mod program;
mod script;
mod word;

pub(crate) use program::WrittenProgram;
pub(crate) use script::{MovesSpec, Script, ScriptReader};
