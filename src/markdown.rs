//! Users' text inside Markdown, where it can only be text.

use crate::words::printable;

pub(crate) fn code(text: &str) -> String {
    let (fence, text) = (fence(text, 1), printable(text));
    let is_padded = text.contains('`') || text.is_empty();
    let pad = if is_padded { " " } else { "" };
    format!("{fence}{pad}{text}{pad}{fence}")
}

/// With no line end after it.
pub(crate) fn code_block(language: &str, text: &str) -> String {
    let fence = fence(text, 3);
    format!("{fence}{language}\n{text}\n{fence}")
}

/// Backticks that the text cannot end.
fn fence(text: &str, least: usize) -> String {
    let runs = text.split(|it| it != '`').map(|run| run.len() + 1);
    "`".repeat(runs.fold(least, usize::max))
}
