//! Finds files in folders, and writes them whole or not at all.

mod find;
mod write;

pub(crate) use find::{files_under, has_extension, some_files_under};
pub(crate) use write::{create, write};
