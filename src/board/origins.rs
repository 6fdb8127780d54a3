//! Where a cell of a board is written, through however many parts.

use std::sync::Arc;

use super::model::{Board, LaidPart};
use crate::diagnostic::{Diagnostic, Span};
use crate::grid::Point;

impl LaidPart {
    /// Its width and height, as it lies.
    pub(super) fn size(&self) -> (u16, u16) {
        self.way.size((self.board.width, self.board.height))
    }

    /// The part's own cell that lies at this cell of the whole, if one does.
    fn cell_under(&self, at: Point) -> Option<Point> {
        let (width, height) = self.size();
        let x = at.x.checked_sub(self.at.x).filter(|&x| x < width)?;
        let y = at.y.checked_sub(self.at.y).filter(|&y| y < height)?;
        Some(self.way.undone().cell(Point { x, y }, (width, height)))
    }
}

impl Board {
    /// The label of a line that lays a part with an error in it.
    pub const PLACED_HERE: &str = "the part is placed here";

    /// Where a cell was last written, if it has a tile and the board was read from text.
    pub fn span_of(&self, at: Point) -> Option<Span> {
        self.own_spans(at).next_back().or_else(|| {
            let (part, at) = self.part_at(at)?;
            part.board.span_of(at)
        })
    }

    /// If the error points into the part that lies at this cell, adds the lines that placed the part, innermost first.
    pub fn with_placing_lines(&self, error: Diagnostic, at: Option<Point>) -> Diagnostic {
        let place = at.zip(error.span.as_ref());
        let lines = place.and_then(|(at, span)| self.lines_down_to(at, span));
        let add = |error: Diagnostic, line| error.related(line, Self::PLACED_HERE);
        lines.into_iter().flatten().fold(error, add)
    }

    /// The first row of each part, and of theirs.
    #[cfg(feature = "tools")]
    pub fn spans_of_parts(&self) -> Vec<Span> {
        let mut seen = std::collections::HashSet::new();
        let (mut spans, mut unvisited) = (vec![], vec![self]);
        while let Some(board) = unvisited.pop() {
            for part in &board.parts {
                if seen.insert(Arc::as_ptr(&part.board)) {
                    spans.push(part.board.span.clone());
                    unvisited.push(&part.board);
                }
            }
        }
        spans
    }

    /// `None` unless `span` is in this board's file, or in that of a part at this cell.
    fn lines_down_to(&self, at: Point, span: &Span) -> Option<Vec<Span>> {
        let is_in_file_of = |own: &Span| Arc::ptr_eq(&own.source, &span.source);
        let holds_span = |own: Span| is_in_file_of(&own) && own.range.contains(&span.range.start);
        if self.own_spans(at).map(Span::in_file).any(holds_span) {
            return Some(vec![]);
        }
        let in_part = self.part_at(at).and_then(|(part, at)| {
            let mut lines = part.board.lines_down_to(at, span)?;
            lines.push(part.line.clone());
            Some(lines)
        });
        in_part.or_else(|| is_in_file_of(&self.span.clone().in_file()).then(Vec::new))
    }

    fn own_spans(&self, at: Point) -> impl DoubleEndedIterator<Item = Span> {
        let written = self
            .written_cells
            .iter()
            .filter(move |(cell, _)| *cell == at);
        written.map(|(_, range)| self.span.source.span(range.clone()))
    }

    /// The topmost part at a cell, and which of its own cells that is.
    fn part_at(&self, at: Point) -> Option<(&LaidPart, Point)> {
        let mut from_top = self.parts.iter().rev();
        from_top.find_map(|part| Some((part, part.cell_under(at)?)))
    }
}
