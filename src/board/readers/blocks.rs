//! Boards between `begin rows` and `end rows`. Nothing is guessed: what is inside is a board, and nothing else is.

use std::ops::Range;
use std::sync::Arc;

use super::layout::Layout;
use crate::board::alphabet::Alphabet;
use crate::board::lines::{Lines, Role};
use crate::board::row::{Flaw, Row};
use crate::board::statements::{self, Statement};
use crate::board::{syntax, walls};
use crate::diagnostic::{Diagnostic, Error, Result, Source};
use crate::limits::MAX_ERRORS;

const BEGIN: &str = "begin rows";
const END: &str = "end rows";

/// The text of each block, from the start of its `begin rows` line to the start of the line that ends it.
pub(super) fn find(text: &str) -> Vec<Range<usize>> {
    let mut blocks = Vec::new();
    let mut open_since = None;
    for line in syntax::line_ranges(text) {
        let begins = is_marker(&text[line.clone()], BEGIN);
        if begins || is_marker(&text[line.clone()], END) {
            blocks.extend(open_since.map(|start| start..line.start));
            open_since = begins.then_some(line.start);
        }
    }
    blocks.extend(open_since.map(|start| start..text.len()));
    blocks
}

fn is_marker(line: &str, marker: &str) -> bool {
    let Some((start, rest)) = line.trim_start().split_at_checked(marker.len()) else {
        return false;
    };
    let rest = rest.trim_matches(syntax::is_space);
    start.eq_ignore_ascii_case(marker) && (rest.is_empty() || rest.starts_with("//"))
}

pub(super) fn read(
    source: &Arc<Source>,
    blocks: &[Range<usize>],
    statements: &[Arc<Statement>],
    alphabet: &Alphabet,
) -> Result<Layout> {
    let mut lines = Lines::new(source, alphabet);
    lines.rows_are_marked = true;
    let (mut boards, mut errors) = (Vec::new(), Vec::new());
    let mut blocks = blocks.iter().peekable();
    let mut ranges = syntax::line_ranges(&source.text);
    while let Some(range) = ranges.next() {
        if let Some(block) = blocks.next_if(|block| block.start == range.start) {
            boards.push(read_block(&mut lines, range, block.end, &mut ranges)?);
            continue;
        }
        let inner = syntax::trimmed(&source.text, range.clone());
        let text = &source.text[inner.clone()];
        let role = if let Some(statement) = statements::on_line(statements, &inner) {
            lines.learn(statement);
            Role::Header(Arc::clone(statement))
        } else if text.is_empty() {
            Role::Blank
        } else {
            // As a note, a row that had been left outside would go missing.
            if !text.starts_with("//") && errors.len() < MAX_ERRORS {
                errors.push(outside_blocks(source, inner));
            }
            Role::Comment
        };
        lines.push(range, role)?;
    }
    Error::unless_empty(errors).map(|()| Layout::new(lines, boards))
}

/// Reads from a `begin rows` line through its `end rows`, and returns the lines of the board between them.
fn read_block(
    lines: &mut Lines,
    begin: Range<usize>,
    block_end: usize,
    rest: &mut impl Iterator<Item = Range<usize>>,
) -> Result<Range<usize>, Diagnostic> {
    let source = Arc::clone(lines.source());
    lines.push(begin.clone(), Role::Note)?;
    let first = lines.len();
    let mut end = None;
    for range in rest {
        if range.start == block_end {
            end = is_marker(&source.text[range.clone()], END).then_some(range);
            break;
        }
        let role = role_inside(lines, range.clone())?;
        lines.push(range, role)?;
    }
    let Some(end) = end else {
        let message = format!("this `{BEGIN}` has no `{END}`");
        return Err(Diagnostic::at(source.span(begin), message).hint(format!(
            "write `{END}` below the last row; or has the file been cut off?"
        )));
    };
    if lines
        .rows(first..lines.len())
        .all(|(_, row)| row.cells.is_empty())
    {
        let stand_in = Row::flawed(begin.start, Flaw::NoRows);
        lines.push(begin, Role::Row(Box::new(stand_in)))?;
    }
    let board = first..lines.len();
    lines.header_start = end.end;
    lines.push(end, Role::Note)?;
    Ok(board)
}

fn role_inside(lines: &mut Lines, range: Range<usize>) -> Result<Role, Diagnostic> {
    lines.check_length(&range)?;
    if walls::is_wall_line(lines, lines.source().text[range.clone()].trim()) {
        return Ok(Role::Walls);
    }
    let row = Row::read(&mut lines.lexicon, range.clone());
    lines.count_cells(row.cells.len(), &range)?;
    Ok(if row.cells.is_empty() && !row.remarks.is_empty() {
        Role::Comment
    } else if row.cells.is_empty() && !lines.is_spatial() {
        Role::Blank
    } else {
        // Where space is a symbol, even a blank line is a row.
        Role::Row(Box::new(row))
    })
}

fn outside_blocks(source: &Arc<Source>, line: Range<usize>) -> Diagnostic {
    let message = format!("this line is no header line, and stands outside `{BEGIN}` and `{END}`");
    Diagnostic::at(source.span(line), message)
        .hint("if it is a row, move it between them; if it is a note, start it with `//`")
}
