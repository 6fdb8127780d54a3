//! YAML files as trees whose every node knows its place. The only user of `serde_yaml`.
//!
//! `serde_yaml` gives the structure and the values, but neither places nor quoting. So `scan` first finds where each
//! token stands, which also stops what would be slow or silently misread (`traps`), and `build` pairs the two.
//! `read` turns the tree into Rust types, and `write` turns it back into text.

mod aliases;
mod build;
mod documents;
mod excerpt;
mod folding;
mod json_schema;
mod node;
mod quoting;
mod read;
mod scan;
mod shapes;
mod surrogates;
mod syntax_error;
#[cfg(test)]
mod tests;
mod token;
mod traps;
mod write;

pub(crate) use documents::Documents;
pub(crate) use node::{Node, Place, Placed, Shape, Size, Text};
pub(crate) use shapes::{Either, Never, OneOrMany};
pub(crate) use write::to_string;
