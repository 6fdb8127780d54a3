//! Turning and mirroring a board, with all that points somewhere on it.

use super::alphabet::Alphabet;
use super::model::{Board, Setting};
use super::orientation::Orientation;
use crate::diagnostic::Source;
use crate::grid::{Direction, Point};

impl Board {
    /// The board laid down another way. Directions, facings, walls and the directions and cells in pieces' variables
    /// go with it, and in a mirror each kind becomes its mirror image.
    pub fn oriented(&self, way: Orientation, alphabet: &Alphabet) -> Self {
        let size = (self.width, self.height);
        let (width, height) = way.size(size);
        let mut board = Self {
            width,
            height,
            parts: vec![],
            ..self.clone()
        };
        for (at, &sides) in self.cells().zip(&self.walls) {
            let index = board.index(way.cell(at, size));
            board.walls[index] = way.sides(sides);
        }
        for (at, tile) in &mut board.tiles {
            *at = way.cell(*at, size);
            tile.dir = tile.dir.map(|dir| way.direction(dir));
            if way.mirrored {
                tile.kind = alphabet.kinds.tile(tile.kind).mirror_image;
            }
        }
        for (at, _) in &mut board.written_cells {
            *at = way.cell(*at, size);
        }
        for piece in &mut board.pieces {
            piece.at = piece.at.map(|at| way.cell(at, size));
            piece.facing = piece.facing.map(|dir| way.direction(dir));
            if way.mirrored {
                piece.kind = alphabet.kinds.piece(piece.kind).mirror_image;
            }
            for var in &mut piece.vars {
                if let Some(dir) = Direction::from_name(&var.value.text().to_lowercase()) {
                    var.rewrite(way.direction(dir).name());
                }
                var.move_cell(size, |at| way.cell(at, size));
            }
        }
        board.sort_into_reading_order();
        board
    }
}

impl Setting {
    /// The value, if it is a cell.
    pub(super) fn cell(&self) -> Option<Point> {
        serde_json::from_str(self.value.text()).ok()
    }

    /// If the value is a cell of a board of this width and height, makes it the cell that `moved` gives.
    pub(super) fn move_cell(
        &mut self,
        (width, height): (u16, u16),
        moved: impl Fn(Point) -> Point,
    ) {
        if let Some(at) = self.cell().filter(|at| at.x < width && at.y < height) {
            let Point { x, y } = moved(at);
            self.rewrite(&format!("[{x}, {y}]"));
        }
    }

    /// Errors in the new value are shown where the old one is written.
    fn rewrite(&mut self, value: &str) {
        let written = self.value.clone().in_file();
        self.value = Source::embedded("", value, move |_| written.clone()).whole();
    }
}
