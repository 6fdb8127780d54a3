//! What must stay as it is in the model: what the author names, and the frame round the board.

use crate::board::Board;
use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::engine::Value;
use crate::grid::{Direction, Point};
use crate::rules::RuleSet;

/// The word for the walls between cells.
const WALLS: &str = "walls";

pub(super) struct Kept {
    /// By kind.
    pub tiles: Vec<bool>,
    pub pieces: Vec<bool>,
    /// Those between cells.
    pub walls: bool,
    /// In reading order.
    pub cells: Vec<bool>,
}

impl Kept {
    /// `is_wall` tells, in reading order, the cells that nothing can enter.
    pub fn read(
        texts: &[String],
        rules: &RuleSet,
        model: &Board,
        is_wall: &[bool],
    ) -> Result<Self> {
        let mut kept = Self {
            tiles: vec![false; rules.tiles.len()],
            pieces: vec![false; rules.pieces.len()],
            walls: false,
            cells: frame(model, is_wall),
        };
        for text in texts {
            let written = Source::new("--keep", text.trim()).whole();
            if written.text().starts_with('[') {
                kept.add_cells(&written, model)?;
            } else {
                kept.add_kind(&written, rules, model)?;
            }
        }
        Ok(kept)
    }

    fn add_kind(&mut self, written: &Span, rules: &RuleSet, model: &Board) -> Result<()> {
        let name = written.text();
        let tiles = rules.tiles.iter().map(|kind| kind.name.as_str());
        let pieces = rules.pieces.iter().map(|kind| kind.name.as_str());
        match (
            tiles.clone().position(|it| it == name),
            rules.piece_kind(name),
        ) {
            // The ground is wherever no other tile is, so it stays only if they all do.
            (Some(0), _) => self.tiles.fill(true),
            (Some(kind), _) => self.tiles[kind] = true,
            (_, Some(kind)) => self.pieces[usize::from(kind)] = true,
            _ if name == WALLS && model.walls.iter().any(|sides| !sides.is_empty()) => {}
            _ => {
                let message = match name {
                    WALLS => "this board has no walls between its cells".to_owned(),
                    _ => format!("`{}` has no tile or piece `{name}`", rules.name),
                };
                let known = tiles.chain(pieces).chain((name != WALLS).then_some(WALLS));
                let error = Diagnostic::at(written.clone(), message);
                return Err(error.suggest(name, known).into());
            }
        }
        self.walls |= name == WALLS;
        Ok(())
    }

    /// Reads `[X,Y]`, or two corners as `[X,Y]..[X,Y]`.
    fn add_cells(&mut self, written: &Span, model: &Board) -> Result<()> {
        let corner = |text: &str| match Value::parse(text.trim()) {
            Some(Value::Cell(at)) if at.x < model.width && at.y < model.height => Ok(at),
            _ => {
                let last = model.cell(model.area() - 1);
                let hint = format!("write one cell as `{last}`, or a block as `[0,0]..{last}`");
                Err(Diagnostic::at(written.clone(), "this is not a part of the board").hint(hint))
            }
        };
        let text = written.text();
        let (first, second) = text.split_once("..").unwrap_or((text, text));
        let (first, second) = (corner(first)?, corner(second)?);
        for y in first.y.min(second.y)..=first.y.max(second.y) {
            for x in first.x.min(second.x)..=first.x.max(second.x) {
                self.cells[model.index(Point { x, y })] = true;
            }
        }
        Ok(())
    }
}

pub(super) fn neighbour(board: &Board, at: Point, dir: Direction) -> Option<Point> {
    let (dx, dy) = dir.offset();
    let x = at.x.checked_add_signed(dx as i16)?;
    let y = at.y.checked_add_signed(dy as i16)?;
    (x < board.width && y < board.height).then_some(Point { x, y })
}

/// The empty cells that are walled off from everything, and the walls that touch those or the board's edge.
fn frame(model: &Board, is_wall: &[bool]) -> Vec<bool> {
    let pieces = model.pieces.iter().filter_map(|piece| piece.at);
    let mut waiting: Vec<Point> = model
        .tiles
        .iter()
        .map(|&(at, _)| at)
        .chain(pieces)
        .collect();
    let mut is_inside = vec![false; model.area()];
    while let Some(at) = waiting.pop() {
        let index = model.index(at);
        if !is_wall[index] && !is_inside[index] {
            is_inside[index] = true;
            waiting.extend(
                Direction::ORTHOGONAL
                    .map(|dir| neighbour(model, at, dir))
                    .iter()
                    .flatten(),
            );
        }
    }
    let is_outside = |at: Point| !is_inside[model.index(at)] && !is_wall[model.index(at)];
    let is_in_frame = |at: Point| {
        let leads_out = |&dir: &Direction| neighbour(model, at, dir).is_none_or(is_outside);
        is_outside(at) || is_wall[model.index(at)] && Direction::ALL.iter().any(leads_out)
    };
    model.cells().map(is_in_frame).collect()
}
