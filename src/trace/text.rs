//! The text form of a trace. Stored snapshots are in it, so its wording is part of the format.
//!
//! Nothing is aligned to anything outside its own line or board, so one change in play changes few lines.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

#[cfg(feature = "tools")]
use super::record::Trace;
use super::record::{End, Ending, Record, Start, Turn};
use crate::board::draw_grid;
use crate::engine::{Change, Event, Obstacle, PieceState, Position, TileState, Value};
use crate::grid::{Direction, Point};
use crate::rules::Cause;
use crate::words::counted;

/// A text trace's first line, up to its format number.
pub(crate) const HEADING: &str = "gridrules trace ";

/// The text of a trace without the positions after each turn.
#[cfg(feature = "tools")]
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

impl Display for Ending {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} after {}", self.outcome, counted(self.turns, "turn"))?;
        if !self.allies.is_empty() {
            write!(f, "; winners seats {}", list(self.winners(), " "))?;
        } else if let Some(seat) = self.winner {
            write!(f, "; winner seat {seat}")?;
        }
        if !self.scores.is_empty() {
            write!(
                f,
                "; score{} {}",
                if self.scores.len() == 1 { "" } else { "s" },
                list(&self.scores, " ")
            )?;
        }
        self.reason
            .iter()
            .try_for_each(|reason| write!(f, "; {reason}"))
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

pub(crate) fn describe(piece: &PieceState, covered: Option<String>) -> String {
    let mut text = piece
        .at
        .map_or("off the board".to_owned(), |at| format!("at {at}"));
    text.extend(
        covered
            .filter(|symbol| !symbol.trim().is_empty())
            .map(|symbol| format!(" on {symbol}")),
    );
    text.extend(piece.facing.map(|facing| format!(" facing {facing}")));
    text.extend(piece.seat.map(|seat| format!(", seat {seat}")));
    if !piece.vars.is_empty() {
        text += &format!(": {}", variables(&piece.vars));
    }
    text
}

fn variables(vars: &BTreeMap<String, Value>) -> String {
    list(
        vars.iter().map(|(name, value)| format!("{name} {value}")),
        ", ",
    )
}

fn list(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(separator)
}

fn cell(at: Option<Point>) -> String {
    at.map_or("off the board".to_owned(), |at| at.to_string())
}

impl Display for TileState {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.kind)?;
        self.dir.iter().try_for_each(|dir| write!(f, " {dir}"))?;
        self.number
            .iter()
            .try_for_each(|number| write!(f, " {number}"))
    }
}

impl Display for Event {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.phase)?;
        match (&self.piece, &self.change) {
            (Some(piece), Change::End { outcome, allies }) if !allies.is_empty() => {
                let allies = list(allies, " and ");
                write!(f, "the game ends: {outcome}, and {piece} and {allies} win")
            }
            (Some(piece), Change::End { outcome, .. }) => {
                write!(f, "the game ends: {outcome}, and {piece} wins")
            }
            (Some(piece), change) => write!(f, "{piece} {change}"),
            (None, Change::Beam { .. }) => write!(f, "the board {}", self.change),
            (None, change) => change.fmt(f),
        }
    }
}

impl Display for Change {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Program { moves } => write!(f, "programs {moves}"),
            Self::Play { action } => write!(f, "plays {action}"),
            Self::Move {
                from,
                to,
                direction,
                cause,
                ..
            } => {
                let verb = match cause {
                    Cause::Pushed => "is pushed",
                    Cause::Carried => "is carried",
                    _ => "moves",
                };
                write!(f, "{verb} {direction} {from} -> {}", cell(*to))
            }
            Self::Blocked {
                at,
                direction: Some(way),
                by,
            } => write!(f, "cannot go {way} from {}: {by}", cell(*at)),
            Self::Blocked { by, .. } => write!(f, "cannot jump: {by}"),
            Self::Jump {
                from: Some(from),
                to,
            } => write!(f, "jumps {from} -> {to}"),
            Self::Jump { from: None, to } => write!(f, "jumps from off the board -> {to}"),
            Self::Face { from, to } => {
                write!(f, "turns {} -> {to}", from.map_or("none", Direction::name))
            }
            Self::Enter { at: Some(at), tile } => write!(f, "enters {tile} at {at}"),
            Self::Enter { at: None, tile } => write!(f, "enters {tile} off the board"),
            Self::Lift { from } => write!(f, "is lifted from {from}"),
            Self::Remove { from: Some(from) } => write!(f, "is removed from {from}"),
            Self::Remove { from: None } => f.write_str("is removed from the game"),
            Self::Spawn { state } => write!(f, "appears {}", describe(state, None)),
            Self::Paint { at, tile } => write!(f, "{at} gains {tile}"),
            Self::Erase { at, tile } => write!(f, "{at} loses {tile}"),
            Self::Set { name, from, to } => write!(f, "{name} {from} -> {to}"),
            Self::Beam {
                from,
                to,
                direction,
                hits,
            } => {
                write!(
                    f,
                    "sends a beam {direction} {from} -> {to}, hitting {}",
                    list(hits, " and ")
                )
            }
            Self::Note { text } => f.write_str(text),
            Self::End { outcome, .. } => write!(f, "the game ends: {outcome}"),
        }
    }
}

impl Display for Obstacle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wall => f.write_str("blocked by a wall on the cell's edge"),
            Self::Edge => f.write_str("blocked by the edge of the board"),
            Self::Tile(tile) => write!(f, "blocked by {tile}"),
            Self::Piece(piece) => write!(f, "blocked by {piece}"),
            Self::Contest(at) => write!(f, "{at} is contested"),
            Self::Swap(piece) => write!(f, "it would swap with {piece}"),
            Self::Nowhere => f.write_str("there is no cell to go to"),
        }
    }
}

/// The rows that [`position_lines`] begins with.
#[cfg(feature = "tools")]
pub(crate) fn board_lines(position: &Position) -> Vec<String> {
    let mut lines = position_lines(position);
    let height = draw_grid(&position.board, &position.wall_sides(), position.tight).len();
    lines.truncate(height);
    lines
}
