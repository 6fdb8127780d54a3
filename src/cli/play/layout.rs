//! Fits a board and its text to the room that a terminal has for them.

use unicode_width::UnicodeWidthStr;

/// The least width that is worth a column beside the board.
const NARROWEST_SIDE: usize = 34;
const GUTTER: usize = 3;

/// The part of the screen that scrolls.
pub(super) struct Window {
    pub columns: usize,
    pub rows: usize,
    /// The first line to show, if the player has chosen one.
    pub scroll: Option<usize>,
}

pub(super) struct Shown {
    /// One for each row.
    pub lines: Vec<String>,
    /// How many lines lie above the window.
    pub first: usize,
    /// A word on what did not fit.
    pub remark: &'static str,
}

impl Window {
    /// Sets plain text beside a board if there is room, and under it if not. Beside it, each scrolls only as far as it
    /// needs. Until the player scrolls, the board's line `focus` is kept in sight.
    pub fn show(&self, board: Vec<String>, focus: usize, text: &[String]) -> Shown {
        let board_width = board.iter().map(|line| width(line)).max().unwrap_or(0);
        let following = focus
            .saturating_sub(self.rows / 2)
            .min(board.len().saturating_sub(self.rows));
        let (left, right) = match self.columns.checked_sub(board_width + GUTTER) {
            Some(side @ NARROWEST_SIDE..) => (board, wrap(text, side)),
            _ => ([board, wrap(text, self.columns)].concat(), vec![]),
        };
        let start = |lines: &[String], usual| {
            self.scroll
                .unwrap_or(usual)
                .min(lines.len().saturating_sub(self.rows))
        };
        let (left_start, right_start) = (start(&left, following), start(&right, 0));
        let line = |row: usize| {
            let line = left.get(left_start + row).map_or("", String::as_str);
            match right.get(right_start + row) {
                Some(text) => format!(
                    "{line}{}{text}",
                    " ".repeat(board_width + GUTTER - width(line))
                ),
                None => line.to_owned(),
            }
        };
        let remark = match (
            board_width > self.columns,
            left.len().max(right.len()) > self.rows,
        ) {
            (true, _) => "   (widen the window to see it all)",
            (_, true) => "   (PgUp and PgDn scroll)",
            _ => "",
        };
        Shown {
            lines: (0..self.rows).map(line).collect(),
            first: left_start.max(right_start),
            remark,
        }
    }
}

fn width(line: &str) -> usize {
    anstream::adapter::strip_str(line)
        .map(UnicodeWidthStr::width)
        .sum()
}

/// Breaks plain lines between words.
pub(super) fn wrap(lines: &[String], room: usize) -> Vec<String> {
    let options = textwrap::Options::new(room).subsequent_indent("    ");
    lines
        .iter()
        .flat_map(|line| textwrap::wrap(line, &options))
        .map(String::from)
        .collect()
}
