//! A data-driven rules engine for turn-based grid games.

pub mod board;
pub mod diagnostic;
pub mod grid;
pub mod limits;
mod syntax;
mod yaml;
