//! The small languages that stand inside YAML values.

pub(crate) mod expression;
pub(crate) mod moves;
