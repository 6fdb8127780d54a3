//! A tool that plays one board says so when its file has more.

use crate::load::Loaded;

/// How many boards the file has, if it has several and none was picked.
pub(super) fn first_of_boards(loaded: &Loaded) -> Option<usize> {
    let is_picked = matches!(loaded.board, Some((_, Some(_))));
    Some(loaded.header.boards_in_file).filter(|&count| count > 1 && !is_picked)
}

/// A line for a report's heading, or nothing.
pub(super) fn note(first_of_boards: Option<usize>) -> String {
    first_of_boards.map_or_else(String::new, |count| {
        format!("\nOnly the first of the file's {count} boards was played: `FILE#2` is the second.")
    })
}
