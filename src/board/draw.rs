//! Cells and walls as aligned lines of text.

use unicode_width::UnicodeWidthStr;

use super::walls::passes_for_table;
use crate::grid::Direction::{East, North, South, West};
use crate::grid::{Direction, Sides};

/// Aligned lines that read back as these cells and walls. `walls` is in reading order, or empty if there are none.
/// If there are no walls, `tight` leaves nothing between the cells, as a cell that is a space also does.
pub(crate) fn draw_grid(cells: &[Vec<String>], walls: &[Sides], tight: bool) -> Vec<String> {
    let tight = tight || cells.iter().flatten().any(|cell| cell == " ");
    let drawing = Drawing::new(cells, walls, tight);
    let rows = (0..cells.len()).flat_map(|y| [Some(drawing.row(y)), drawing.edge(y + 1)]);
    drawing.edge(0).into_iter().chain(rows.flatten()).collect()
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
    like_a_table: bool,
}

impl<'a, S: AsRef<str>> Drawing<'a, S> {
    /// `tight` leaves out separators, unless there are walls.
    pub fn new(cells: &'a [Vec<S>], walls: &'a [Sides], tight: bool) -> Self {
        // Columns are equally wide, but for those that one long cell would make ungainly.
        const EVEN_UP_TO: usize = 2;
        let walled = walls.iter().any(|sides| !sides.is_empty());
        let gap = if walled {
            "   "
        } else if tight {
            ""
        } else {
            " "
        };
        let mut widths = vec![0; cells.iter().map(Vec::len).max().unwrap_or(0)];
        for row in cells.iter().filter(|_| !gap.is_empty()) {
            widths
                .iter_mut()
                .zip(row)
                .for_each(|(width, cell)| *width = cell.as_ref().width().max(*width));
        }
        let least = widths
            .iter()
            .max()
            .map_or(0, |&widest| widest.min(EVEN_UP_TO));
        widths
            .iter_mut()
            .for_each(|width| *width = least.max(*width));
        let mut drawing = Self {
            cells,
            walls,
            widths,
            gap,
            margin: false,
            like_a_table: false,
        };
        drawing.margin = (0..cells.len()).any(|y| drawing.has(0, y, West));
        drawing.like_a_table = passes_for_table(drawing.widths.len(), drawing.has(0, 0, West))
            && cells
                .iter()
                .enumerate()
                .all(|(y, row)| (1..row.len()).all(|x| drawing.has(x, y, West)));
        drawing
    }

    fn has(&self, x: usize, y: usize, side: Direction) -> bool {
        self.walls
            .get(y * self.widths.len() + x)
            .is_some_and(|sides| sides.has(side))
    }

    pub fn row(&self, y: usize) -> String {
        let mut line = String::new();
        if self.margin {
            line.push_str(if self.has(0, y, West) { "| " } else { "  " });
        }
        for (x, cell) in self.cells[y].iter().map(AsRef::as_ref).enumerate() {
            line.push_str(cell);
            line.extend(std::iter::repeat_n(
                ' ',
                self.widths[x].saturating_sub(cell.width()),
            ));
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
        let walled = |x: usize| {
            x < self.widths.len()
                && if y == 0 {
                    self.has(x, 0, North)
                } else {
                    self.has(x, y - 1, South)
                }
        };
        (0..self.widths.len()).find(|&x| walled(x))?;
        let mut line = String::new();
        for (x, width) in self.widths.iter().enumerate() {
            let indented = x > 0 || self.margin;
            if x == 0 && self.margin {
                line.push(if walled(0) { '+' } else { ' ' });
            }
            line.extend(std::iter::repeat_n(
                if walled(x) { '-' } else { ' ' },
                width + 1 + usize::from(indented),
            ));
            line.push(if walled(x) || walled(x + 1) { '+' } else { ' ' });
        }
        line.truncate(line.trim_end().len());
        Some(line)
    }
}
