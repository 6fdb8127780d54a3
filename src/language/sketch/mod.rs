//! YAML as it stands while it is typed. Any text gives a tree, and a sound file gives the one that loading reads.

mod json;
mod reader;
mod tree;

pub(super) use json::to_json;
pub(super) use reader::read;
pub(super) use tree::{Entry, Node, Scalar, Shape, Style};
