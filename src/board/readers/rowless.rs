//! Finds the boards that are made of parts alone, which no reader sees, since they have no rows.

use std::ops::Range;

use super::layout::Layout;
use crate::board::lines::{Lines, Role};
use crate::board::statements::{Says, Statement};

/// Adds each as an empty range of lines, below its header.
pub(super) fn add_boards(layout: &mut Layout) {
    let (mut boards, mut titles) = (Vec::new(), Vec::new());
    for index in 0..=layout.boards.len() {
        let drawn = layout.boards.get(index);
        for end in ends_of_headers(&layout.lines, layout.lines_above(index), drawn.is_some()) {
            boards.push(end..end);
            titles.push(None);
        }
        boards.extend(drawn.cloned());
        titles.extend(layout.titles.get(index).cloned());
    }
    (layout.boards, layout.titles) = (boards, titles);
}

/// Where each board without rows ends, among lines that have no row.
///
/// Below a board's parts, the next board is announced by another `parts:`, or by a `name:` that is its second or stands
/// in a later paragraph. It starts with that paragraph.
fn ends_of_headers(lines: &Lines, among: Range<usize>, has_rows_below: bool) -> Vec<usize> {
    let mut ends = Vec::new();
    let (mut has_parts, mut name_line) = (false, None);
    // The last blank line since the last line of a list.
    let mut gap = None;
    for index in among.clone() {
        if matches!(lines[index].role, Role::Blank) {
            gap = Some(index);
        }
        let Some(statement) = lines[index].statement() else {
            continue;
        };
        let is_name = matches!(statement.says, Says::Name(_));
        let is_next_name = is_name && (name_line.is_some() || gap.is_some());
        if has_parts && (statement.opens_parts || is_next_name) {
            let end = gap.unwrap_or(index);
            ends.push(end);
            has_parts = false;
            name_line = name_line.filter(|&line| line > end);
        }
        has_parts |= statement.part().is_some();
        if is_name {
            name_line = Some(index);
        }
        if is_name || is_listed(statement) {
            gap = None;
        }
    }
    // With no board below them, the last header lines belong to the parts above.
    if !has_rows_below && (has_parts || ends.pop().is_some()) {
        ends.push(among.end);
    }
    ends
}

fn is_listed(statement: &Statement) -> bool {
    matches!(statement.says, Says::Listed(_))
}
