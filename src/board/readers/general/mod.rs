//! The reader for plain grids as people save and paste them, with notes of any kind around the rows.
//!
//! `scan` gives each line the role that it has on its own evidence, with `arrays` for rows in brackets. `guesses` then
//! settles the doubtful ones by their neighbours. A new format gets a reader of its own, and no more guesses here.

mod arrays;
mod guesses;
mod scan;

use std::sync::Arc;

use super::layout::Layout;
use crate::board::alphabet::Alphabet;
use crate::board::lines::Lines;
use crate::board::statements::Statement;
use crate::diagnostic::{Diagnostic, Source};

/// Fails only at a limit.
pub(super) fn read(
    source: &Arc<Source>,
    statements: &[Arc<Statement>],
    alphabet: &Alphabet,
) -> Result<Layout, Diagnostic> {
    let mut lines = Lines::new(source, alphabet);
    let has_code = scan::scan(&mut lines, statements)?;
    let boards = guesses::find_boards(&mut lines);
    let mut layout = Layout::new(lines, boards);
    layout.is_for_other_programs = has_code;
    layout.read_title_notes(layout.side_of_titles());
    Ok(layout)
}
