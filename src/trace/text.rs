//! Events, pieces and endings as text. Stored snapshots have this wording, so it is part of the format.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use super::ending::Ending;
use crate::engine::{Change, Event, Obstacle, PieceState, TileState, Value};
use crate::grid::{Direction, Point};
use crate::rules::Cause;
use crate::words::counted;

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

pub(super) fn variables(vars: &BTreeMap<String, Value>) -> String {
    list(
        vars.iter().map(|(name, value)| format!("{name} {value}")),
        ", ",
    )
}

pub(super) fn list(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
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
