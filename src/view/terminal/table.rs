//! Lays labels out in rows and columns, with coordinates and walls.

use super::labels::Label;
use crate::board::Board;
use crate::grid::Direction::{self, East, North, South, West};
use crate::view::colour::Colour;

/// A board of single characters that is wider than this loses its gaps, to fit 80 columns.
const WIDEST_SPACED: usize = 38;
/// Columns are equally wide, but for those that a label longer than this would make ungainly.
const EVEN_UP_TO: usize = 3;

struct Table<'a> {
    board: &'a Board,
    labels: &'a [Label],
    /// Of each column, with its gap.
    widths: Vec<usize>,
    /// Of the rows' numbers.
    margin: usize,
    /// Whether there is a column for walls beside each cell.
    walled: bool,
    ground: Colour,
    colour: bool,
}

/// `labels` is in reading order.
pub(super) fn lines(board: &Board, labels: &[Label], ground: Colour, colour: bool) -> Vec<String> {
    let (width, height) = (usize::from(board.width), usize::from(board.height));
    let walled = board.walls.iter().any(|sides| !sides.is_empty());
    let even = labels
        .iter()
        .map(Label::width)
        .filter(|&width| width <= EVEN_UP_TO)
        .max()
        .unwrap_or(1);
    // One pile of pieces must not push a wide board off the screen.
    let wide_labels = labels.iter().filter(|label| label.width() > 1).count();
    let usual = if width * (even + 1) > 2 * WIDEST_SPACED && wide_labels < width / 4 {
        1
    } else {
        even
    };
    let gap = usize::from(!walled && (usual > 1 || width <= WIDEST_SPACED));
    let least = if walled { usual.max(2) } else { usual };
    let widest = |x: usize| {
        labels[x..]
            .iter()
            .step_by(width)
            .map(Label::width)
            .fold(least, usize::max)
    };
    let widths = (0..width).map(|x| widest(x) + gap).collect();
    let table = Table {
        board,
        labels,
        widths,
        margin: (height - 1).to_string().len(),
        walled,
        ground,
        colour,
    };
    let rows = (0..height).flat_map(|y| [Some(table.row(y)), table.edge(y + 1)]);
    let lines = table
        .heading()
        .into_iter()
        .chain(table.edge(0))
        .chain(rows.flatten());
    lines.map(|line| line.trim_end().to_owned()).collect()
}

impl Table<'_> {
    /// The columns' numbers: on one line if they fit, and otherwise written downwards.
    fn heading(&self) -> Vec<String> {
        let digits = (self.widths.len() - 1).to_string().len();
        let room = |x: usize| self.widths[x] + usize::from(self.walled);
        let line = |text: &dyn Fn(usize) -> String| {
            let columns: String = (0..self.widths.len())
                .map(|x| format!("{:<1$}", text(x), room(x)))
                .collect();
            " ".repeat(self.margin + 1 + usize::from(self.walled)) + &columns
        };
        if (0..self.widths.len()).all(|x| room(x) > digits) {
            return vec![line(&|x| x.to_string())];
        }
        (0..digits)
            .map(|place| line(&|x| format!("{x:>digits$}")[place..=place].to_owned()))
            .collect()
    }

    fn row(&self, y: usize) -> String {
        let mut line = format!("{y:>0$} ", self.margin);
        for x in 0..=self.widths.len() {
            if self.walled {
                line += &self.wall(if self.has_wall_west_of(x, y) {
                    "┃"
                } else {
                    " "
                });
            }
            if let Some(&width) = self.widths.get(x) {
                let label = &self.labels[y * self.widths.len() + x];
                line += &label.paint(width, self.colour);
            }
        }
        line
    }

    /// The walls above row `y`, which may be one past the last, if there are any.
    fn edge(&self, y: usize) -> Option<String> {
        /// By the sum of 1 for a wall to the north of the corner, 2 east, 4 south and 8 west.
        const CORNERS: [&str; 16] = [
            " ", "╹", "╺", "┗", "╻", "┃", "┏", "┣", "╸", "┛", "━", "┻", "┓", "┫", "┳", "╋",
        ];
        let has_wall_above =
            |x: usize| self.has(x, y, North) || self.has(x, y.wrapping_sub(1), South);
        (0..self.widths.len()).find(|&x| has_wall_above(x))?;
        let mut walls = String::new();
        for x in 0..=self.widths.len() {
            let arms = [
                self.has_wall_west_of(x, y.wrapping_sub(1)),
                has_wall_above(x),
                self.has_wall_west_of(x, y),
                has_wall_above(x.wrapping_sub(1)),
            ];
            let [north, east, south, west] = arms.map(usize::from);
            walls += CORNERS[north + 2 * east + 4 * south + 8 * west];
            if let Some(&width) = self.widths.get(x) {
                let stroke = if has_wall_above(x) { "━" } else { " " };
                walls += &stroke.repeat(width);
            }
        }
        Some(" ".repeat(self.margin + 1) + &self.wall(&walls))
    }

    /// Whether there is a wall to the west of column `x`, which may be one past the last.
    fn has_wall_west_of(&self, x: usize, y: usize) -> bool {
        self.has(x, y, West) || self.has(x.wrapping_sub(1), y, East)
    }

    fn has(&self, x: usize, y: usize, side: Direction) -> bool {
        x < self.widths.len()
            && y < self.board.height.into()
            && self.board.walls[y * self.widths.len() + x].has(side)
    }

    fn wall(&self, text: &str) -> String {
        Label::on(self.ground, text).paint(0, self.colour)
    }
}
