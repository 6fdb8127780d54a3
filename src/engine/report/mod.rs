//! What the engine tells the outside: values, positions and events.

pub mod event;
pub mod position;
pub mod value;
