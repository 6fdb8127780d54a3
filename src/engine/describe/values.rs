//! The value of any expression, in words.

use super::events::piece_name;
use crate::engine::game::Game;
use crate::engine::handles::{PieceRef, Raw};
use crate::engine::report::Value;
use crate::engine::state::State;
use crate::rules::{Cause, Type};

/// As a trace writes it. A piece is `kind#id`, with its cell.
pub fn show(game: &Game, state: &State, holds: Type, raw: i32) -> String {
    match holds {
        Type::Piece(_) if PieceRef::from_raw(raw).is_some() => {
            let piece = PieceRef::from_raw(raw);
            let name = piece_name(game, state, piece);
            match game.terrain.point(state.field.piece(piece).at) {
                Some(at) => format!("{name} at {at}"),
                None if game.rules.is_bare_seat(state.field.piece(piece).kind) => name.to_string(),
                None => format!("{name} off the board"),
            }
        }
        Type::Piece(_) | Type::None | Type::Unknown => Value::None.to_string(),
        Type::Cause => Cause::ALL[raw as usize].name().to_owned(),
        Type::Tile(_) => Value::decode(&game.terrain, Type::Cell, raw).to_string(),
        Type::Number | Type::Flag | Type::Cell | Type::Direction => {
            Value::decode(&game.terrain, holds, raw).to_string()
        }
    }
}
