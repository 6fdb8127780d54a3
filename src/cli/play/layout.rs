//! Fits a board and its text to the room that a terminal has for them.

use unicode_width::UnicodeWidthStr;

use crate::view::terminal::{Drawn, Room};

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

/// What is said beside or under the board.
pub(super) struct Commentary {
    pub standings: Vec<String>,
    /// The index of the standing that is the last to be left out.
    pub own: usize,
    /// Oldest first.
    pub news: Vec<String>,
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
    /// Lines that are only scrolled.
    pub fn page(&self, lines: &[String]) -> Shown {
        self.scrolled(lines, &[], false)
    }

    /// Sets the text beside the board if there is room, and under it if not. Until the player scrolls, both are cut
    /// to fit: the board round its focus, and the text to the newest news.
    pub fn game(&self, draw: impl Fn(Room) -> Drawn, text: &Commentary) -> Shown {
        let room = |rows| Room {
            columns: self.columns,
            rows,
        };
        let whole = draw(room(usize::MAX));
        let side = self.columns.saturating_sub(widest(&whole.lines) + GUTTER);
        let is_beside = side >= NARROWEST_SIDE && !whole.is_narrowed;
        let text_width = if is_beside { side } else { self.columns };
        let all_text = text.in_full(text_width);
        let (left, right) = match is_beside {
            true => (whole.lines.clone(), all_text.clone()),
            false => ([&whole.lines[..], &all_text].concat(), vec![]),
        };
        let mut shown = self.scrolled(&left, &right, whole.is_narrowed);
        if self.scroll.is_some() || left.len().max(right.len()) <= self.rows {
            return shown;
        }
        let left_by_board = self.rows.saturating_sub(whole.lines.len());
        let (board_rows, text_rows) = if is_beside {
            (self.rows, self.rows)
        } else {
            let text_rows = left_by_board.max(self.rows / 3).min(all_text.len());
            (self.rows - text_rows, text_rows)
        };
        let (board, text) = (draw(room(board_rows)), text.cut_to(text_width, text_rows));
        shown.first = board.lines_above;
        shown.lines = match is_beside {
            true => self.side_by_side(&board.lines, &text, widest(&whole.lines)),
            false => self.side_by_side(&[board.lines, text].concat(), &[], 0),
        };
        shown
    }

    /// Each column scrolls only as far as it needs.
    fn scrolled(&self, left: &[String], right: &[String], is_narrowed: bool) -> Shown {
        let start = |lines: &[String]| {
            let last_start = lines.len().saturating_sub(self.rows);
            self.scroll.unwrap_or(0).min(last_start)
        };
        let remark = match (is_narrowed, left.len().max(right.len()) > self.rows) {
            (true, true) => "   (PgUp PgDn Home End scroll)",
            (true, false) => "   (Home and End scroll)",
            (false, true) => "   (PgUp and PgDn scroll)",
            (false, false) => "",
        };
        Shown {
            lines: self.side_by_side(&left[start(left)..], &right[start(right)..], widest(left)),
            first: start(left).max(start(right)),
            remark,
        }
    }

    fn side_by_side(&self, left: &[String], right: &[String], left_width: usize) -> Vec<String> {
        let line = |row: usize| {
            let line = left.get(row).map_or("", String::as_str);
            let padding = (left_width + GUTTER).saturating_sub(width(line));
            match right.get(row) {
                Some(text) => format!("{line}{}{text}", " ".repeat(padding)),
                None => line.to_owned(),
            }
        };
        (0..self.rows).map(line).collect()
    }
}

impl Commentary {
    fn in_full(&self, columns: usize) -> Vec<String> {
        let blocks = [wrap(&self.standings, columns), wrap(&self.news, columns)];
        let blocks: Vec<_> = blocks.into_iter().filter(|it| !it.is_empty()).collect();
        blocks.join(&String::new())
    }

    /// The player's own standing, then the newest news, and the other standings in what room is left.
    fn cut_to(&self, columns: usize, rows: usize) -> Vec<String> {
        let all = self.in_full(columns);
        if all.len() <= rows {
            return all;
        }
        let standing = |seat: usize| wrap(&self.standings[seat..=seat], columns);
        let seats = 0..self.standings.len();
        let (own, others): (Vec<_>, Vec<_>) = seats.partition(|&seat| seat == self.own);
        let mut lines: Vec<String> = own.into_iter().flat_map(standing).collect();
        lines.truncate(rows / 2);
        let news = wrap(&self.news, columns);
        let news = &news[news.len().saturating_sub(rows - lines.len())..];
        let mut others = others.into_iter().map(standing);
        while let Some(next) = others
            .next()
            .filter(|it| lines.len() + it.len() + news.len() <= rows)
        {
            lines.extend(next);
        }
        lines.extend_from_slice(news);
        lines
    }
}

fn widest(lines: &[String]) -> usize {
    lines.iter().map(|line| width(line)).max().unwrap_or(0)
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
