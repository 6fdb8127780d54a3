//! Values as people see and write them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Diagnostic, Span};
use crate::engine::handles::{Cell, Dir, Raw};
use crate::engine::terrain::Terrain;
use crate::grid::{Direction, Point};
use crate::rules::Type;

/// The value of a variable or parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Value {
    /// A whole number. `unlimited` is the largest.
    Number(i32),
    /// `true` or `false`.
    Flag(bool),
    /// A cell of the board.
    Cell(Point),
    /// A direction.
    Direction(Direction),
    /// No cell, or no direction.
    None,
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(i32::MAX) => f.write_str("unlimited"),
            Self::Number(number) => number.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
            Self::Cell(point) => point.fmt(f),
            Self::Direction(direction) => direction.fmt(f),
            Self::None => f.write_str("none"),
        }
    }
}

impl Value {
    /// Reads a value of any type, as [`fmt::Display`] writes it.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        match text.as_str() {
            "unlimited" => Some(Self::Number(i32::MAX)),
            "none" => Some(Self::None),
            _ => (text.parse().ok().map(Self::Number))
                .or_else(|| Direction::from_name(&text).map(Self::Direction))
                .or_else(|| serde_json::from_str(&text).ok()),
        }
    }

    pub(in crate::engine) fn decode(terrain: &Terrain, holds: Type, raw: i32) -> Self {
        match holds {
            Type::Flag => Self::Flag(raw != 0),
            Type::Cell => terrain
                .point(Cell::from_raw(raw))
                .map_or(Self::None, Self::Cell),
            Type::Direction => Dir::from_raw(raw)
                .direction()
                .map_or(Self::None, Self::Direction),
            _ => Self::Number(raw),
        }
    }

    /// Reads what a board, a scenario or the command line gives as the value of `name`.
    pub(in crate::engine) fn encode(
        terrain: &Terrain,
        holds: Type,
        name: &str,
        written: &Span,
    ) -> Result<i32, Diagnostic> {
        let hint = match (holds, Self::parse(written.text())) {
            (Type::Number, Some(Self::Number(number))) => return Ok(number),
            (Type::Flag, Some(Self::Flag(flag))) => return Ok(flag.into()),
            (Type::Direction, Some(Self::Direction(direction))) => {
                return Ok(Dir::from(direction).raw());
            }
            (Type::Cell, Some(Self::Cell(point))) if terrain.cell_at(point).is_some() => {
                return Ok(terrain.cell_at(point).raw());
            }
            (Type::Cell | Type::Direction, Some(Self::None)) => return Ok(0),
            (Type::Cell, _) => {
                format!(
                    "write `[x, y]`, from [0, 0] to [{}, {}]",
                    terrain.width - 1,
                    terrain.height - 1
                )
            }
            (Type::Direction, _) => "write `north`, `east`, `south`, `west` or `none`".to_owned(),
            (Type::Flag, _) => "write `true` or `false`".to_owned(),
            _ => format!("write a whole number up to {}, or `unlimited`", i32::MAX),
        };
        let message = format!(
            "`{name}` must be {}, not `{}`",
            holds.noun(),
            written.text()
        );
        Err(Diagnostic::at(written.clone(), message).hint(hint))
    }
}
