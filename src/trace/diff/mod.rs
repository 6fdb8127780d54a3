//! Reads stored traces, and finds where two of them part.

mod divergence;
mod excerpt;
mod read;
mod scene;
pub(crate) mod snapshot;
mod transcript;

pub(crate) use divergence::Divergence;
pub(crate) use read::{parse, read_source, starts_as_trace};
pub(crate) use scene::Scene;
pub(crate) use transcript::{Moment, Section, Transcript, split_event, split_piece};
