//! Walls on the edges of cells, drawn with `|` and lines of dashes.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::lines::{Lines, Role};
use super::model::Board;
use super::row::Row;
use super::syntax::{self, Rule, is_divider};
use crate::diagnostic::Diagnostic;
use crate::grid::{Direction, Point};
use crate::limits::MAX_ROW_BYTES;

/// Whether a line, given without its indentation, has only dashes, bars and corners, none of which is a symbol.
pub(super) fn is_wall_line(lines: &Lines, text: &str) -> bool {
    let may_be = text.starts_with(['-', '+', '|', ':']) && text.len() <= MAX_ROW_BYTES;
    if !may_be || lines.is_spatial() {
        return false;
    }
    let Some(drawn) = syntax::parse(Rule::wall_line, text).map(|it| it.as_str()) else {
        return false;
    };
    // Beside a dash, `+` is a corner even where it is also a symbol, and `:` is a Markdown table's alignment.
    let has_dash = drawn.contains('-');
    let is_allowed = |c| match c {
        '+' if has_dash => true,
        ':' if !has_dash => false,
        _ => !lines.is_in_symbol(c),
    };
    drawn.chars().all(is_allowed)
}

/// Whether a board has anything in it that can only be a wall.
pub(super) fn are_meant(lines: &Lines, board: Range<usize>) -> bool {
    let Some((first, first_row)) = lines.rows(board.clone()).next() else {
        return false;
    };
    let indent = |index| lines.text(index).len() - lines.text(index).trim_start().len();
    board.into_iter().any(|index| match &lines[index].role {
        Role::Row(row) => !row.bars.is_empty(),
        Role::Walls => {
            let text = without_comment(lines.text(index));
            let like_a_divider = is_divider(text) && indent(index) <= indent(first);
            let like_a_row = text.split_whitespace().count() == first_row.cells.len();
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
    lines: &Lines,
    range: Range<usize>,
    board: &mut Board,
    errors: &mut Vec<Diagnostic>,
) {
    let rows: Vec<(usize, &Row)> = lines.rows(range.clone()).collect();
    let is_wall_line = |&index: &usize| lines[index].role.is_walls();
    let wall_lines: Vec<usize> = range.clone().filter(is_wall_line).collect();
    if !lines.rows_are_marked && is_table(lines, &rows, &wall_lines) {
        let message = "this looks like a table, but `|` and dashes draw walls on a board";
        let error = error_on(lines, rows[0].0, message)
            .hint("take out the table's borders, and leave spaces or commas between the cells")
            .hint("if every `|` is meant as a wall, write one of them as `||`");
        return errors.push(error);
    }
    let mut add_wall = |x: usize, y: usize, side| {
        let (x, y) = (x as u16, y as u16);
        board.add_wall(Point { x, y }, side);
    };
    for (y, (_, row)) in rows.iter().enumerate() {
        for &cells_to_the_left in &row.bars {
            match cells_to_the_left.checked_sub(1) {
                Some(x) => add_wall(x, y, Direction::East),
                None => add_wall(0, y, Direction::West),
            }
        }
    }
    let are_sure = lines.rows_are_marked || (!wall_lines.is_empty() && are_meant(lines, range));
    let mut rows_above_last = None;
    for index in wall_lines {
        let rows_above = rows.partition_point(|&(row, _)| row < index);
        let is_second = rows_above_last.replace(rows_above) == Some(rows_above);
        let (y, side) = match rows_above.checked_sub(1) {
            Some(y) => (y, Direction::South),
            None => (0, Direction::North),
        };
        let walled = check_wall_line(lines, index, is_second, are_sure)
            .and_then(|()| cells_by_dashes(lines, index, rows[y]));
        match walled {
            Ok(columns) => columns.into_iter().for_each(|x| add_wall(x, y, side)),
            Err(error) => errors.push(error),
        }
    }
}

fn check_wall_line(
    lines: &Lines,
    index: usize,
    is_second: bool,
    walls_are_meant: bool,
) -> Result<(), Diagnostic> {
    let error = |message| error_on(lines, index, message);
    let may_underline =
        !lines.rows_are_marked && is_divider(lines.text(index)) && lines.is_under_words(index);
    if is_second {
        Err(error("a second line of walls between the same rows")
            .hint("draw them on one line; to start another board, put a `name:` line above it"))
    } else if !lines.touches_a_row(index) {
        Err(error("this line of walls touches no row").hint("take out the blank lines around it"))
    } else if !walls_are_meant || may_underline {
        let if_not = "if they are not, take them out; \
                      to start another board, put a `name:` line above it";
        Err(error("cannot tell whether these dashes are walls")
            .hint("if these are walls, put a `+` at either end of the dashes")
            .hint(if_not))
    } else {
        Ok(())
    }
}

fn error_on(lines: &Lines, index: usize, message: &str) -> Diagnostic {
    Diagnostic::at(lines.source().span(lines[index].range.clone()), message)
}

fn without_comment(line: &str) -> &str {
    line.split("//").next().unwrap_or(line)
}

fn is_table(lines: &Lines, rows: &[(usize, &Row)], wall_lines: &[usize]) -> bool {
    let is_all_barred = |row: &Row| {
        let is_inner = |&&bar: &&usize| bar > 0 && bar < row.cells.len();
        let inner_bars = row.bars.iter().filter(is_inner).count();
        !row.bars.is_empty() && !row.double_bar && inner_bars + 1 >= row.cells.len()
    };
    if !rows.iter().all(|(_, row)| is_all_barred(row)) {
        return false;
    }
    let first = rows[0].1;
    let is_table_rule = |&index: &usize| without_comment(lines.text(index)).contains(['|', ':']);
    passes_for_table(first.cells.len(), first.bars[0] == 0) || wall_lines.iter().any(is_table_rule)
}

/// The cells of a row that have a dash in one of their columns.
fn cells_by_dashes(
    lines: &Lines,
    index: usize,
    (row_index, row): (usize, &Row),
) -> Result<Vec<usize>, Diagnostic> {
    let source = lines.source();
    let dashes = without_comment(lines.text(index));
    let error = |within: Range<usize>, message| {
        let start = lines[index].range.start;
        Diagnostic::at(
            source.span(start + within.start..start + within.end),
            message,
        )
    };
    // A row of an array may start partway along its line.
    let row_range = &lines[row_index].range;
    let line_start = source.text[..row_range.start]
        .rfind('\n')
        .map_or(0, |end| end + 1);
    if !columns_compare(dashes, &source.text[line_start..row_range.end]) {
        let message = "cannot tell which cells these walls line up with";
        return Err(error(0..dashes.len(), message)
            .hint("keep the row on one line, and line it up with spaces instead of tabs"));
    }
    let cell_columns = columns_of_cells(&source.text, line_start, row);
    let (mut walled, mut offset, mut column) = (Vec::new(), 0, 0);
    while let Some(skipped) = dashes[offset..].find('-') {
        column += dashes[offset..offset + skipped].width();
        offset += skipped;
        let length = dashes[offset..]
            .bytes()
            .take_while(|&it| it == b'-')
            .count();
        let first = cell_columns.partition_point(|cell| cell.end <= column);
        let past_last = cell_columns.partition_point(|cell| cell.start < column + length);
        if first >= past_last {
            let hint = "put them right under the cell whose south side has the wall, \
                        or over a cell of the first row";
            return Err(
                error(offset..offset + length, "these dashes line up with no cell").hint(hint),
            );
        }
        walled.extend(first..past_last);
        offset += length;
        column += length;
    }
    Ok(walled)
}

/// Whether two lines look the same at any width of tab.
fn columns_compare(first: &str, second: &str) -> bool {
    let leading_tabs = |line: &str| line.bytes().take_while(|&byte| byte == b'\t').count();
    let is_simple = |line: &str| {
        !line
            .trim_start_matches('\t')
            .trim_end()
            .contains(['\t', '\n'])
    };
    leading_tabs(first) == leading_tabs(second) && is_simple(first) && is_simple(second)
}

/// The columns of the screen that each cell's symbol takes up.
fn columns_of_cells(text: &str, line_start: usize, row: &Row) -> Vec<Range<usize>> {
    let (mut offset, mut column) = (line_start, 0);
    let mut advance_to = |next: usize| {
        column += text[offset..next].width();
        offset = next;
        column
    };
    let places = row.cells.iter().map(|cell| cell.range());
    places
        .map(|it| advance_to(it.start)..advance_to(it.end))
        .collect()
}
