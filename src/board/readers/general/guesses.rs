//! Which lines are rows, and which rows make up a board.
//!
//! A line that might be a row is better an error than a note, since a dropped row changes a board in silence.

use std::ops::Range;

use crate::board::lines::{Line, Lines, Role, Side};
use crate::board::row::{Row, SymbolCount};
use crate::board::syntax::{is_caption, is_divider, is_prose};
use crate::board::walls;

/// Settles every line's role, and returns the lines of each board.
pub(super) fn find_boards(lines: &mut Lines) -> Vec<Range<usize>> {
    let spatial = lines.is_spatial();
    for line in &mut lines.list {
        if let Role::Text(row) = &line.role
            && (row.as_words.most() || (!spatial && row.as_packed.most()))
        {
            make_row(line);
        }
    }
    drop_dividers(lines);
    if !spatial {
        drop_titles(lines);
    }
    // Each row that is taken in can vouch for the next, so both directions are needed.
    let count = lines.len();
    add_garbled_ends(lines, 0..count);
    add_garbled_ends(lines, (0..count).rev());
    add_garbled_middles(lines);
    drop_stray_walls(lines);
    let mut boards = runs_of_rows(lines);
    for board in &mut boards {
        drop_frames(lines, board);
    }
    boards
}

fn make_row(line: &mut Line) {
    if let Role::Text(row) | Role::Commented(row) = &mut line.role {
        line.role = Role::Row(std::mem::take(row));
    }
}

fn make_text(line: &mut Line) {
    if let Role::Row(row) = &mut line.role {
        line.role = Role::Text(std::mem::take(row));
    }
}

/// Stretches of rows and walls with only blank lines and comments between them.
fn runs_of_rows(lines: &Lines) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut is_in_run = false;
    for (index, line) in lines.list.iter().enumerate() {
        match line.role {
            Role::Row(_) | Role::Walls => {
                match runs.last_mut() {
                    Some(run) if is_in_run => run.end = index + 1,
                    _ => runs.push(index..index + 1),
                }
                is_in_run = true;
            }
            Role::Comment | Role::Commented(_) => {}
            Role::Blank if !lines.is_spatial() => {}
            _ => is_in_run = false,
        }
    }
    runs.retain(|run| lines.rows(run.clone()).next().is_some());
    runs
}

/// Lines of dashes that stand apart from any board, or underline a title, are notes.
fn drop_dividers(lines: &mut Lines) {
    let length = |lines: &Lines, index| lines.text(index).trim().chars().count();
    for index in 0..lines.len() {
        let could_be_walls = lines[index].role.is_walls();
        // Where space is a symbol, dashes may be one too.
        let could_be_row = lines[index].row().is_some() && lines.is_spatial() && lines.len() > 1;
        if !(could_be_walls || could_be_row) || !is_divider(lines.text(index)) {
            continue;
        }
        let underlines = lines.is_under_words(index)
            && (could_be_row || length(lines, index) == length(lines, index - 1));
        if underlines || !lines.touches_a_row(index) {
            lines[index].role = Role::Note;
        }
    }
}

/// A title can happen to be made of symbols, as `Walls` is of `W`, `LL` and `S`. It is no row of a board whose
/// cells have separators, and no board on its own if the file has a better one.
fn drop_titles(lines: &mut Lines) {
    let runs = runs_of_rows(lines);
    let has_separators = |row: &Row| row.as_words.most() && row.as_words.total > 1;
    let separated_rows = |run: &Range<usize>| {
        let rows = lines.rows(run.clone()).map(|(_, row)| row);
        rows.filter(|row| has_separators(row))
    };
    let has_separated_board = runs.iter().any(|run| separated_rows(run).count() > 1);
    let mut titles = Vec::new();
    for run in &runs {
        let doubtful = lines
            .rows(run.clone())
            .filter(|(_, row)| !row.as_words.most());
        let mostly_separated = separated_rows(run).count() >= doubtful.clone().count();
        let model = separated_rows(run).next().filter(|_| mostly_separated);
        let is_alone = run.len() == 1 && runs.len() > 1;
        for (index, row) in doubtful {
            let is_title = match model {
                Some(model) => is_title_beside(lines, index, row, model.cells.len()),
                None => {
                    let is_worse_than_others = has_separated_board || !row.as_packed.all();
                    is_alone && is_worse_than_others && !is_announced(lines, index)
                }
            };
            titles.extend(is_title.then_some(index));
        }
    }
    for index in titles {
        make_text(&mut lines[index]);
    }
}

/// Whether a line with no separators is a title, among rows of this width that have them.
fn is_title_beside(lines: &Lines, index: usize, row: &Row, width: usize) -> bool {
    let packed = row.as_packed;
    if packed.all() && packed.total == width {
        return false;
    }
    let nearly_fits = packed.total.abs_diff(width) <= 1;
    let is_unlike_a_row = is_prose(lines.text(index)) || !(nearly_fits || packed.all());
    is_unlike_a_row || !lines.touches_a_row(index)
}

/// Whether a header line above it says that a board follows.
fn is_announced(lines: &Lines, index: usize) -> bool {
    let above = lines.neighbour(index, Side::Above);
    let is_under_header = above.is_some_and(|above| lines[above.index].statement().is_some());
    is_under_header && !is_prose(lines.text(index))
}

/// Going one way through the file, takes in each line beside a row that has the shape of one.
fn add_garbled_ends(lines: &mut Lines, order: impl Iterator<Item = usize>) {
    for index in order {
        let is_doubtful = matches!(lines[index].role, Role::Text(_) | Role::Commented(_));
        let is_like_row_on = |side| has_shape_of_row(lines, index, side);
        if is_doubtful && Side::BOTH.into_iter().any(is_like_row_on) {
            make_row(&mut lines[index]);
        }
    }
}

/// Whether a doubtful line is shaped like the row on that side of it.
fn has_shape_of_row(lines: &Lines, index: usize, side: Side) -> bool {
    let Some(beside) = lines.row_beside(index, side) else {
        return false;
    };
    let Some(model) = lines[beside.index].row() else {
        return false;
    };
    let (width, text) = (model.cells.len(), lines.text(index));
    let line = match &lines[index].role {
        Role::Text(line) => line,
        Role::Commented(line) => return beside.touches && comment_fits(lines, text, line, width),
        _ => return false,
    };
    // `Level 2` has as many words as a narrow board has cells.
    if width <= 2 && is_prose(text) && is_caption(text) {
        return false;
    }
    let has_separators = !line.tight || (width == 1 && !lines.is_spatial());
    let has_same_word_count = has_separators && line.as_words.total == width;
    let both_bracketed = line.bracketed && model.bracketed;
    if has_same_word_count && (beside.touches || both_bracketed) {
        return true;
    }
    // Words inside one cell of a spreadsheet's row do not make it a note.
    let may_be_from_sheet = beside.touches && width > 1 && line.as_words.known > 0;
    if may_be_from_sheet && have_fields([text, lines.text(beside.index)], width) {
        return true;
    }

    // Rows that are all set apart by blank lines touch each other as much as they can.
    let beyond = lines.row_beside(beside.index, side);
    let is_double_spaced = beyond.is_some_and(|beyond| !beyond.touches);
    let is_between_rows = lines.row_beside(index, side.opposite()).is_some();
    let is_near = beside.touches || (!lines.is_spatial() && (is_double_spaced || is_between_rows));
    if !is_near {
        return false;
    }
    if line.tight && model.tight {
        return tight_line_fits(lines, text, line, width, beside.touches);
    }
    let nearly_fits = line.cells.len().abs_diff(width) <= 1 && line.cells.len() > 2;
    let has_support = line.as_packed.known > 0 || is_between_rows;
    !is_prose(text) && (has_same_word_count || (nearly_fits && has_support))
}

/// Whether a line that starts with a comment mark has a row's width, if the mark is a slip.
fn comment_fits(lines: &Lines, text: &str, line: &Row, width: usize) -> bool {
    // Where cells have separators `;` is one, so the cell that it stands in for is missing.
    let starts_with_separator = !lines.is_spatial() && text.trim_start().starts_with(';');
    let semicolons = if starts_with_separator {
        text.matches(';').count()
    } else {
        0
    };
    semicolons > 1 || line.cells.len() + semicolons == width
}

/// Whether one of a spreadsheet's separators cuts both lines into this many fields.
fn have_fields(texts: [&str; 2], count: usize) -> bool {
    [',', ';', '\t'].into_iter().any(|separator| {
        let fields = |text: &str| {
            text.trim()
                .trim_end_matches(separator)
                .split(separator)
                .count()
        };
        texts.into_iter().all(|text| fields(text) == count)
    })
}

/// Whether a line with no separators is a row, near a row of this width that has none either.
fn tight_line_fits(lines: &Lines, text: &str, line: &Row, width: usize, touches: bool) -> bool {
    let SymbolCount { known, total } = SymbolCount::of(&line.cells);
    let has_same_width = total == width;
    if is_prose(text) {
        // A title may have a symbol or two among its letters, but hardly half.
        return touches && has_same_width && known * 2 >= total;
    }
    if touches && known > 0 && (has_same_width || known * 2 > total) {
        return true;
    }
    let mut slips = line.unknown_cells().map(|cell| lines.lexicon.text(cell));
    let first_slip = slips.next().unwrap_or_default();
    let is_underline = known == 0 && "=-_*~".contains(first_slip);
    has_same_width && !is_underline && slips.all(|slip| slip == first_slip)
}

/// Lines that touch rows both above and below are rows, unless one is a caption such as `Level 2`.
fn add_garbled_middles(lines: &mut Lines) {
    // The doubtful lines since the last row, for as long as nothing has come between.
    let mut since_row: Option<Vec<usize>> = None;
    for index in 0..lines.len() {
        match (&lines[index].role, &mut since_row) {
            (Role::Row(_), _) => {
                for between in since_row.replace(vec![]).unwrap_or_default() {
                    make_row(&mut lines[between]);
                }
            }
            (Role::Text(_), Some(doubtful)) if !is_caption(lines.text(index)) => {
                doubtful.push(index)
            }
            (Role::Comment | Role::Commented(_) | Role::Walls, _) => {}
            _ => since_row = None,
        }
    }
}

/// Walls that touch no row are a note, unless there are rows on both sides: `walls` then refuses them.
fn drop_stray_walls(lines: &mut Lines) {
    for index in 0..lines.len() {
        let has_row_on = |side| lines.row_beside(index, side).is_some();
        if lines[index].role.is_walls()
            && !lines.touches_a_row(index)
            && !Side::BOTH.into_iter().all(has_row_on)
        {
            lines[index].role = Role::Note;
        }
    }
}

/// A plain line of dashes over or under a board that has no other walls is a note.
fn drop_frames(lines: &mut Lines, board: &mut Range<usize>) {
    let is_frame = |index: usize| lines[index].role.is_walls() && is_divider(lines.text(index));
    let (has_top, has_bottom) = (is_frame(board.start), is_frame(board.end - 1));
    if !(has_top || has_bottom) || walls::are_meant(lines, board.clone()) {
        return;
    }
    if has_top {
        lines[board.start].role = Role::Note;
        board.start += 1;
    }
    if has_bottom {
        board.end -= 1;
        lines[board.end].role = Role::Note;
    }
}
