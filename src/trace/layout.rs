//! The text form of a whole trace. Stored snapshots are in it, so its layout is part of the format.
//!
//! Nothing is aligned to anything outside its own line or board, so one change in play changes few lines.

use std::fmt::{self, Display, Formatter};

use super::record::{End, Record, Start, Trace, Turn};
use super::text::{describe, list, variables};
use crate::board::draw_grid;
use crate::engine::Position;
use crate::grid::{Direction, Point};

/// A text trace's first line, up to its format number.
pub(crate) const HEADING: &str = "gridrules trace ";

/// The text of a trace without the positions after each turn.
impl Display for Trace {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.start.fmt(f)?;
        self.turns
            .iter()
            .try_for_each(|turn| turn.write_events(f))?;
        self.end.fmt(f)
    }
}

impl Display for Record {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start(start) => start.fmt(f),
            Self::Turn(turn) => {
                turn.write_events(f)?;
                turn.state
                    .iter()
                    .try_for_each(|position| write_position(f, position))
            }
            Self::End(end) => end.fmt(f),
        }
    }
}

impl Display for Start {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING}{}\n\nstart", self.format)?;
        write_position(f, &self.state)
    }
}

impl Turn {
    fn write_events(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "\nround {}, turn {}", self.round, self.turn)?;
        self.events
            .iter()
            .try_for_each(|event| writeln!(f, "  {event}"))
    }
}

impl Display for End {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "\nend")?;
        self.events
            .iter()
            .try_for_each(|event| writeln!(f, "  {event}"))?;
        write_position(f, &self.state)?;
        writeln!(f, "\nresult: {}", self.ending)
    }
}

fn write_position(f: &mut Formatter<'_>, position: &Position) -> fmt::Result {
    position_lines(position)
        .iter()
        .try_for_each(|line| writeln!(f, "{}", format!("    {line}").trim_end()))
}

/// The board, then a line for each piece. A piece with no symbol is drawn as its facing and id, such as `^0`.
pub(crate) fn position_lines(position: &Position) -> Vec<String> {
    let mut cells = position.board.clone();
    fn cell(cells: &mut [Vec<String>], at: Point) -> Option<&mut String> {
        cells.get_mut(usize::from(at.y))?.get_mut(usize::from(at.x))
    }
    let mut hidden = vec![];
    for stack in &position.stacks {
        let symbols: Vec<&str> = stack
            .tiles
            .iter()
            .map(|tile| tile.symbol.as_deref().unwrap_or(&tile.kind))
            .collect();
        match cell(&mut cells, stack.at) {
            Some(cell) if symbols.len() > 1 && symbols.contains(&cell.as_str()) => {
                *cell = symbols.join("+")
            }
            _ => hidden.push(format!("{} holds {}", stack.at, list(&stack.tiles, ", "))),
        }
    }
    let mut pieces = vec![];
    for piece in &position.pieces {
        let marker = piece
            .at
            .filter(|_| piece.symbol.is_none())
            .and_then(|at| cell(&mut cells, at));
        let covered = marker
            .map(|cell| std::mem::replace(cell, format!("{}{}", arrow(piece.facing), piece.id)));
        pieces.push(format!(
            "{}#{} {}",
            piece.kind,
            piece.id,
            describe(piece, covered)
        ));
    }
    let vars = (!position.vars.is_empty()).then(|| format!("game: {}", variables(&position.vars)));
    let seats = position
        .seats
        .iter()
        .map(|it| format!("seat#{}: {}", it.seat, variables(&it.vars)));
    draw_grid(&cells, &position.wall_sides(), position.tight)
        .into_iter()
        .chain(seats)
        .chain(pieces)
        .chain(hidden)
        .chain(vars)
        .collect()
}

fn arrow(facing: Option<Direction>) -> char {
    match facing {
        Some(Direction::North) => '^',
        Some(Direction::East) => '>',
        Some(Direction::South) => 'v',
        Some(Direction::West) => '<',
        _ => '#',
    }
}

/// The rows that [`position_lines`] begins with.
pub(crate) fn board_lines(position: &Position) -> Vec<String> {
    let mut lines = position_lines(position);
    let height = draw_grid(&position.board, &position.wall_sides(), position.tight).len();
    lines.truncate(height);
    lines
}
