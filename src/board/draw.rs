//! Cells and walls as aligned lines of text.

use std::iter::repeat_n;

use unicode_width::UnicodeWidthStr;

use super::walls::passes_for_table;
use crate::grid::Direction::{East, North, South, West};
use crate::grid::{Direction, Sides};

/// Aligned lines that read back as these cells and walls. `walls` is in reading order, or empty if there are none.
/// If there are no walls, `tight` leaves nothing between the cells, as a cell that is a space also does.
pub(crate) fn draw_grid(cells: &[Vec<String>], walls: &[Sides], tight: bool) -> Vec<String> {
    let tight = tight || cells.iter().flatten().any(|cell| cell == " ");
    Drawing::new(cells, walls, tight).lines()
}

pub(super) struct Drawing<'a, S> {
    cells: &'a [Vec<S>],
    walls: &'a [Sides],
    /// Of each column.
    widths: Vec<usize>,
    /// Between two cells with no wall.
    gap: &'static str,
    /// Whether the board's west edge has a wall anywhere.
    margin: bool,
    /// Whether the reader would refuse its bars as the borders of a table, unless one is doubled.
    like_a_table: bool,
    /// How many characters further right each row starts than the one above.
    slant: usize,
}

impl<'a, S: AsRef<str>> Drawing<'a, S> {
    /// `tight` leaves out separators, unless there are walls.
    pub fn new(cells: &'a [Vec<S>], walls: &'a [Sides], tight: bool) -> Self {
        let has_walls = walls.iter().any(|sides| !sides.is_empty());
        let gap = match (has_walls, tight) {
            (true, _) => "   ",
            (false, true) => "",
            (false, false) => " ",
        };
        let mut drawing = Self {
            cells,
            walls,
            widths: column_widths(cells, !gap.is_empty()),
            gap,
            margin: false,
            like_a_table: false,
            slant: 0,
        };
        drawing.margin = (0..cells.len()).any(|y| drawing.has(0, y, West));
        let is_all_barred = |y: usize| (1..cells[y].len()).all(|x| drawing.has(x, y, West));
        let like_a_table = passes_for_table(drawing.widths.len(), drawing.has(0, 0, West))
            && (0..cells.len()).all(is_all_barred);
        Self {
            like_a_table,
            ..drawing
        }
    }

    /// For hexagons, shifts each row by half a cell, unless cells touch or walls are drawn between them.
    pub fn slanted(self, is_wanted: bool) -> Self {
        let width = self
            .widths
            .iter()
            .min()
            .filter(|_| is_wanted && self.gap == " ");
        Self {
            slant: width.map_or(0, |width| width / 2 + 1),
            ..self
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let rows = (0..self.cells.len()).flat_map(|y| [Some(self.row(y)), self.edge(y + 1)]);
        self.edge(0).into_iter().chain(rows.flatten()).collect()
    }

    fn has(&self, x: usize, y: usize, side: Direction) -> bool {
        self.walls
            .get(y * self.widths.len() + x)
            .is_some_and(|sides| sides.has(side))
    }

    pub fn row(&self, y: usize) -> String {
        let mut line = " ".repeat(y * self.slant);
        if self.margin {
            line.push_str(if self.has(0, y, West) { "| " } else { "  " });
        }
        for (x, cell) in self.cells[y].iter().map(AsRef::as_ref).enumerate() {
            line.push_str(cell);
            let padding = self.widths[x].saturating_sub(cell.width());
            line.extend(repeat_n(' ', padding));
            line.push_str(match self.has(x, y, East) {
                true if self.like_a_table && x == 0 => " ||",
                true => " | ",
                false => self.gap,
            });
        }
        line.truncate(line.trim_end().len());
        line
    }

    /// The walls above row `y`, which may be one past the last, if there are any.
    pub fn edge(&self, y: usize) -> Option<String> {
        let columns = 0..self.widths.len();
        let (row, side) = if y == 0 { (0, North) } else { (y - 1, South) };
        let walled = |x: usize| columns.contains(&x) && self.has(x, row, side);
        if !columns.clone().any(walled) {
            return None;
        }
        let mut line = String::new();
        for (x, width) in self.widths.iter().enumerate() {
            let indented = x > 0 || self.margin;
            if x == 0 && self.margin {
                line.push(if walled(0) { '+' } else { ' ' });
            }
            let stroke = if walled(x) { '-' } else { ' ' };
            line.extend(repeat_n(stroke, width + 1 + usize::from(indented)));
            line.push(if walled(x) || walled(x + 1) { '+' } else { ' ' });
        }
        line.truncate(line.trim_end().len());
        Some(line)
    }
}

/// All 0 unless the cells are to be `aligned`.
fn column_widths<S: AsRef<str>>(cells: &[Vec<S>], aligned: bool) -> Vec<usize> {
    /// Columns are equally wide up to this, so that one long cell does not widen them all.
    const EVEN_UP_TO: usize = 2;
    let columns = cells.iter().map(Vec::len).max().unwrap_or(0);
    let mut widths = vec![0; columns];
    if !aligned {
        return widths;
    }
    for row in cells {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.as_ref().width().max(*width);
        }
    }
    let widest = widths.iter().copied().max().unwrap_or(0);
    let least = widest.min(EVEN_UP_TO);
    widths.into_iter().map(|width| width.max(least)).collect()
}
