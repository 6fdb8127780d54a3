//! YAML joins the lines of a value unless it is a `|` block. This tells a writer's slip from a program's line wrapping.

use super::token::{Token, TokenKind};

/// Programs wrap a line when it nears 80 columns, so a shorter one was ended by hand.
const SHORTEST_WRAPPED: usize = 60;

/// Whether lines that were meant to stay apart are joined in the value.
pub(super) fn joins_lines(file: &str, token: Token, value: &str) -> bool {
    let body = token.body(file);
    let written = &file[body.clone()];
    let lines_in_value = count_lines(value);
    if count_lines(written) <= lines_in_value.max(1) {
        return false;
    }
    // Whoever writes `\n` knows how to keep a line end.
    if token.kind == TokenKind::DoubleQuoted && written.contains("\\n") {
        return false;
    }
    // So does a program, which writes one as a blank line. After a `>`, the last line end comes by itself.
    let keeps_line_ends = match token.kind {
        TokenKind::Block { .. } => lines_in_value > 1,
        _ => value.contains('\n'),
    };
    let line_start = file[..body.start].rfind('\n').map_or(0, |at| at + 1);
    let lines: Vec<&str> = file[line_start..body.end].lines().collect();
    lines.windows(2).any(|pair| {
        let is_escaped = token.kind == TokenKind::DoubleQuoted && pair[0].ends_with('\\');
        let is_joined = !is_escaped && pair.iter().all(|line| !line.trim().is_empty());
        let is_wrapped = keeps_line_ends && pair[0].chars().count() >= SHORTEST_WRAPPED;
        is_joined && !is_wrapped
    })
}

fn count_lines(text: &str) -> usize {
    text.lines().filter(|line| !line.trim().is_empty()).count()
}
