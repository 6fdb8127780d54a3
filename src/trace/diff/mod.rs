//! Reads stored traces, and finds where two of them part.

mod divergence;
mod excerpt;
mod read;
mod scene;
pub(crate) mod snapshot;
mod transcript;

pub(crate) use divergence::Divergence;
pub(crate) use read::{is_trace, parse, read_source};
pub(crate) use scene::Scene;
pub(crate) use transcript::{Moment, Section, Transcript};
