//! Walls on the edges of cells, drawn with `|` and lines of dashes.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::Board;
use super::lines::{Role, Scan};
use super::row::Row;
use crate::diagnostic::Diagnostic;
use crate::grid::{Direction, Point};

const CORNER_HINT: &str = "if these are walls, put a `+` at either end of the dashes";

/// Whether the line is an unbroken run of dashes from the margin, as under a title or between paragraphs.
pub(super) fn is_divider(line: &str) -> bool {
    let dashes = line.trim();
    dashes.len() >= 3 && dashes.bytes().all(|byte| byte == b'-')
}

/// The line without a comment at its end.
pub(super) fn drawing(line: &str) -> &str {
    line.split("//").next().unwrap_or(line)
}

/// Whether a board has anything in it that can only be a wall.
pub(super) fn are_meant(scan: &Scan<'_>, lines: Range<usize>) -> bool {
    let Some(first) = lines
        .clone()
        .find(|&index| scan.lines[index].row().is_some())
    else {
        return false;
    };
    let width = scan.lines[first].row().map_or(0, |row| row.cells.len());
    let indent = |index| scan.text(index).len() - scan.text(index).trim_start().len();
    lines
        .into_iter()
        .any(|index| match &scan.lines[index].role {
            Role::Row(row) => !row.bars.is_empty(),
            Role::Walls => {
                let text = drawing(scan.text(index));
                let like_a_divider = is_divider(text) && indent(index) <= indent(first);
                let like_a_row = text.split_whitespace().count() == width;
                text.contains('+') || !(like_a_divider || like_a_row)
            }
            _ => false,
        })
}

/// Whether bars between all the cells of every row would pass for a table's borders.
pub(super) fn passes_for_table(width: usize, outer_bars: bool) -> bool {
    width > 2 || (width == 2 && outer_bars)
}

/// Adds the walls drawn on these lines to the board, whose rows have been checked.
pub(super) fn read(
    scan: &Scan<'_>,
    lines: Range<usize>,
    board: &mut Board,
    errors: &mut Vec<Diagnostic>,
) {
    let rows: Vec<(usize, &Row)> = lines
        .clone()
        .filter_map(|index| Some((index, scan.lines[index].row()?)))
        .collect();
    let wall_lines: Vec<usize> = lines
        .clone()
        .filter(|&index| matches!(scan.lines[index].role, Role::Walls))
        .collect();
    let error = |index: usize, message: &str| {
        Diagnostic::at(scan.source.span(scan.lines[index].range.clone()), message)
    };
    if is_table(scan, &rows, &wall_lines) {
        return errors.push(
            error(
                rows[0].0,
                "this looks like a table, but `|` and dashes draw walls on a board",
            )
            .hint("take out the table's borders, and leave spaces or commas between the cells")
            .hint("if every `|` is meant as a wall, write one of them as `||`"),
        );
    }
    for (y, (_, row)) in (0..).zip(&rows) {
        for &bar in &row.bars {
            let side = if bar == 0 {
                Direction::West
            } else {
                Direction::East
            };
            board.add_wall(
                Point {
                    x: bar.saturating_sub(1) as u16,
                    y,
                },
                side,
            );
        }
    }
    let meant = !wall_lines.is_empty() && are_meant(scan, lines);
    let mut last_edge = None;
    for index in wall_lines {
        let edge = rows.partition_point(|&(row, _)| row < index);
        let y = edge.saturating_sub(1);
        let walled = if last_edge.replace(edge) == Some(edge) {
            Err(error(index, "a second line of walls between the same rows")
                .hint("draw them on one line; to start another board, put a `name:` line above it"))
        } else if !scan.is_attached(index) {
            Err(error(index, "this line of walls touches no row")
                .hint("take out the blank lines around it"))
        } else if !meant || (is_divider(scan.text(index)) && scan.under_words(index)) {
            Err(error(index, "cannot tell whether these dashes are walls")
                .hint(CORNER_HINT)
                .hint("if they are not, take them out; to start another board, put a `name:` line above it"))
        } else {
            cells_by_dashes(scan, index, rows[y])
        };
        let side = if edge == 0 {
            Direction::North
        } else {
            Direction::South
        };
        match walled {
            Ok(cells) => cells.into_iter().for_each(|x| {
                board.add_wall(
                    Point {
                        x: x as u16,
                        y: y as u16,
                    },
                    side,
                )
            }),
            Err(error) => errors.push(error),
        }
    }
}

fn is_table(scan: &Scan<'_>, rows: &[(usize, &Row)], wall_lines: &[usize]) -> bool {
    let all_barred = |row: &Row| {
        let inner = row
            .bars
            .iter()
            .filter(|&&bar| bar > 0 && bar < row.cells.len())
            .count();
        !row.bars.is_empty() && !row.double_bar && inner + 1 >= row.cells.len()
    };
    let first = rows[0].1;
    rows.iter().all(|(_, row)| all_barred(row))
        && (passes_for_table(first.cells.len(), first.bars[0] == 0)
            || wall_lines
                .iter()
                .any(|&index| drawing(scan.text(index)).contains(['|', ':'])))
}

/// The cells of a row that have a dash in one of their columns.
fn cells_by_dashes(
    scan: &Scan<'_>,
    index: usize,
    (row_index, row): (usize, &Row),
) -> Result<Vec<usize>, Diagnostic> {
    let (source, start) = (scan.lexicon.text, scan.lines[index].range.start);
    let dashes = drawing(scan.text(index));
    let error = |range: Range<usize>, message| {
        Diagnostic::at(
            scan.source.span(start + range.start..start + range.end),
            message,
        )
    };
    let mut at = source[..scan.lines[row_index].range.start]
        .rfind('\n')
        .map_or(0, |end| end + 1);
    let written = &source[at..scan.lines[row_index].range.end];
    let tabbed = [dashes, written]
        .map(|text| text.split_at(text.len() - text.trim_start_matches('\t').len()));
    if tabbed[0].0 != tabbed[1].0
        || tabbed
            .iter()
            .any(|(_, rest)| rest.trim_end().contains(['\t', '\n']))
    {
        return Err(error(
            0..dashes.len(),
            "cannot tell which cells these walls line up with",
        )
        .hint("keep the row on one line, and line it up with spaces instead of tabs"));
    }
    let mut column = 0;
    let mut advance = |to: usize| {
        column += source[std::mem::replace(&mut at, to)..to].width();
        column
    };
    let columns: Vec<_> = row
        .cells
        .iter()
        .map(|cell| advance(cell.range().start)..advance(cell.range().end))
        .collect();
    let (mut walled, mut offset, mut column) = (Vec::new(), 0, 0);
    while let Some(skipped) = dashes[offset..].find('-') {
        column += dashes[offset..offset + skipped].width();
        offset += skipped;
        let length = dashes[offset..]
            .bytes()
            .take_while(|&byte| byte == b'-')
            .count();
        let covered = columns.partition_point(|cell| cell.end <= column)
            ..columns.partition_point(|cell| cell.start < column + length);
        if covered.is_empty() {
            return Err(error(offset..offset + length, "these dashes line up with no cell")
                .hint("put them right under the cell whose south side has the wall, or over a cell of the first row"));
        }
        walled.extend(covered);
        (offset, column) = (offset + length, column + length);
    }
    Ok(walled)
}
