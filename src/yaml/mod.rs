//! YAML files as trees whose every node knows its place. The only user of `serde_yaml`.
//!
//! `serde_yaml` gives the structure and the values, but neither places nor quoting. So `scan` first finds where each
//! token stands, which also stops what would be slow or silently misread, and `build` pairs the two.

mod aliases;
mod build;
mod documents;
mod excerpt;
mod node;
mod read;
mod scan;
mod shapes;
mod surrogates;
mod syntax_error;
#[cfg(test)]
mod tests;
mod traps;
mod write;

pub(crate) use documents::Documents;
pub(crate) use node::{Node, Place, Placed, Shape, Text};
pub(crate) use shapes::{Either, Never, OneOrMany};
pub(crate) use write::to_string;
