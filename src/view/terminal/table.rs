//! Lays labels out in rows and columns, with coordinates and walls.

use std::ops::Range;

use super::labels::Label;
use crate::board::Board;
use crate::engine::Game;
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::Point;
use crate::rules::Neighbours;
use crate::view::colour::Colour;

/// A board of single characters that is wider than this loses its gaps, to fit 80 columns.
const WIDEST_SPACED: usize = 38;
/// Columns are equally wide, but for those that a label longer than this would make ungainly.
const EVEN_UP_TO: usize = 3;

/// How much of a terminal a board may take.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub columns: usize,
    pub rows: usize,
}

/// A board, or as much of it as fits.
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(crate) struct Drawn {
    pub lines: Vec<String>,
    /// How many lines are left out at the top.
    pub lines_above: usize,
    /// Whether columns are left out.
    pub is_narrowed: bool,
}

pub(super) struct Table<'a> {
    board: &'a Board,
    labels: &'a [Label],
    /// Of each column, with its gap.
    widths: Vec<usize>,
    /// The columns that are drawn.
    shown: Range<usize>,
    /// Of the rows' numbers.
    margin: usize,
    /// Whether there is a column for walls beside each cell.
    walled: bool,
    /// How far to the right every two rows take the next, as on a board of hexagons.
    slant: usize,
    ground: Colour,
    colour: bool,
}

impl<'a> Table<'a> {
    /// `labels` is in reading order.
    pub fn new(game: &'a Game, labels: &'a [Label], ground: Colour, colour: bool) -> Self {
        let board = &game.board;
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
        let widths: Vec<usize> = (0..width).map(|x| widest(x) + gap).collect();
        let is_slanted = game.rules.neighbours == Neighbours::Hex && !walled;
        Self {
            shown: 0..width,
            slant: if is_slanted { widths[0] } else { 0 },
            board,
            labels,
            widths,
            margin: (height - 1).to_string().len(),
            walled,
            ground,
            colour,
        }
    }

    pub fn whole(self) -> Vec<String> {
        let room = Room {
            columns: usize::MAX,
            rows: usize::MAX,
        };
        self.around(Point { x: 0, y: 0 }, room).lines
    }

    /// As much as fits the room, with a cell as near its middle as can be. The coordinates stay in sight.
    pub fn around(mut self, focus: Point, room: Room) -> Drawn {
        self.shown = self.columns_around(focus.x.into(), room.columns);
        let (mut body, mut focus_line) = (Vec::from_iter(self.edge(0)), 0);
        for y in 0..usize::from(self.board.height) {
            if y <= focus.y.into() {
                focus_line = body.len();
            }
            body.push(self.row(y));
            body.extend(self.edge(y + 1));
        }
        let mut heading = self.heading();
        heading.truncate(room.rows.saturating_sub(1));
        let rows = room.rows - heading.len();
        let last_start = body.len().saturating_sub(rows);
        let lines_above = focus_line.saturating_sub(rows / 2).min(last_start);
        let body = body.into_iter().skip(lines_above).take(rows);
        let lines = heading.into_iter().chain(body);
        Drawn {
            lines: lines.map(|line| line.trim_end().to_owned()).collect(),
            lines_above,
            is_narrowed: self.shown.len() < self.widths.len(),
        }
    }

    fn columns_around(&self, focus: usize, room: usize) -> Range<usize> {
        let (count, wall) = (self.widths.len(), usize::from(self.walled));
        let focus = focus.min(count - 1);
        let mut shown = focus..focus + 1;
        let mut used = self.margin
            + self.slant * usize::from(self.board.height - 1) / 2
            + 1
            + self.widths[focus]
            + 2 * wall;
        let mut takes = |x: usize| {
            let wider = used + self.widths[x] + wall;
            used = if wider <= room { wider } else { used };
            wider <= room
        };
        loop {
            let grows_east = shown.end < count && takes(shown.end);
            let grows_west = shown.start > 0 && takes(shown.start - 1);
            if !grows_east && !grows_west {
                return shown;
            }
            shown = shown.start - usize::from(grows_west)..shown.end + usize::from(grows_east);
        }
    }

    /// The width of a column, if it is drawn.
    fn shown_width(&self, x: usize) -> Option<usize> {
        self.shown.contains(&x).then(|| self.widths[x])
    }

    /// The columns' numbers: on one line if they fit, and otherwise written downwards.
    fn heading(&self) -> Vec<String> {
        let digits = (self.widths.len() - 1).to_string().len();
        let room = |x: usize| self.widths[x] + usize::from(self.walled);
        let line = |text: &dyn Fn(usize) -> String| {
            let columns: String = self
                .shown
                .clone()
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
        let mut line = format!("{y:>0$} ", self.margin + self.slant * y / 2);
        for x in self.shown.start..=self.shown.end {
            if self.walled {
                line += &self.wall(if self.has_wall_west_of(x, y) {
                    "┃"
                } else {
                    " "
                });
            }
            if let Some(width) = self.shown_width(x) {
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
        for x in self.shown.start..=self.shown.end {
            let arms = [
                self.has_wall_west_of(x, y.wrapping_sub(1)),
                has_wall_above(x),
                self.has_wall_west_of(x, y),
                has_wall_above(x.wrapping_sub(1)),
            ];
            let [north, east, south, west] = arms.map(usize::from);
            walls += CORNERS[north + 2 * east + 4 * south + 8 * west];
            if let Some(width) = self.shown_width(x) {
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
