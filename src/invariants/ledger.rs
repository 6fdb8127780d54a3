//! A position kept by events alone, as a program that reads traces would keep it.

use std::collections::BTreeMap;
use std::fmt::Debug;

use crate::engine::{Change, Event, Game, PieceState, State, TileState, Value, Wall};
use crate::grid::Point;

#[derive(Debug, PartialEq)]
pub(super) struct Ledger {
    /// By id.
    pieces: BTreeMap<u32, PieceState>,
    /// By cell and kind.
    tiles: BTreeMap<([u16; 2], String), TileState>,
    vars: BTreeMap<String, Value>,
    /// No event changes these.
    walls: Vec<Wall>,
}

impl Ledger {
    pub fn of(game: &Game, state: &State) -> Self {
        let position = state.position(game);
        let cells = game.board.cells();
        let tiles = cells.flat_map(|at| {
            state
                .tiles_at(game, at)
                .into_iter()
                .map(move |tile| (at, tile))
        });
        Self {
            pieces: (game
                .seats_as_pieces(&position)
                .iter()
                .chain(&position.pieces))
            .map(piece_entry)
            .collect(),
            tiles: tiles
                .map(|(at, tile)| tile_entry(at, &game.tile_state(tile)))
                .collect(),
            vars: position.vars,
            walls: position.walls,
        }
    }

    /// Panics if the event starts from anything but what the ledger has.
    pub fn apply(&mut self, event: &Event) {
        let id = event.piece.as_ref().map(|piece| piece.id);
        let piece = id.and_then(|id| self.pieces.get_mut(&id));
        match (&event.change, piece) {
            (Change::Move { from, to, .. }, Some(piece)) => {
                change(event, &mut piece.at, Some(*from), *to)
            }
            (Change::Jump { from, to }, Some(piece)) => {
                change(event, &mut piece.at, *from, Some(*to))
            }
            (Change::Lift { from }, Some(piece)) => change(event, &mut piece.at, Some(*from), None),
            (Change::Face { from, to }, Some(piece)) => {
                change(event, &mut piece.facing, *from, Some(*to))
            }
            (Change::Blocked { at, .. } | Change::Enter { at, .. }, Some(piece)) => {
                assert_eq!(piece.at, *at, "{event}");
            }
            (Change::Remove { from }, Some(piece)) => {
                assert_eq!(piece.at, *from, "{event}");
                self.pieces.retain(|&other, _| Some(other) != id);
            }
            // A seat with no variables is not listed.
            (Change::Remove { from: None }, None)
                if event.piece.as_ref().is_some_and(|it| it.kind == "seat") => {}
            (Change::Spawn { state }, None) => self.pieces.extend([piece_entry(state)]),
            (Change::Paint { at, tile }, _) => self.tiles.extend([tile_entry(*at, tile)]),
            (Change::Erase { at, tile }, _) => {
                assert!(
                    self.tiles.remove(&((*at).into(), tile.clone())).is_some(),
                    "{event}: there is none"
                );
            }
            (Change::Set { name, from, to }, Some(PieceState { vars, .. })) => {
                change(
                    event,
                    vars.get_mut(name).expect("the piece has this variable"),
                    *from,
                    *to,
                );
            }
            (Change::Set { name, from, to }, None) if id.is_none() => {
                change(
                    event,
                    self.vars.get_mut(name).expect("the game has this variable"),
                    *from,
                    *to,
                );
            }
            (Change::Program { .. } | Change::Play { .. } | Change::Beam { .. }, _) => {}
            (Change::Note { .. } | Change::End { .. }, _) => {}
            _ => panic!("{event}: this cannot happen to the pieces that are in the game"),
        }
    }
}

fn change<T: PartialEq + Debug>(event: &Event, value: &mut T, from: T, to: T) {
    assert_eq!(std::mem::replace(value, to), from, "{event}");
}

/// A piece's symbol follows from the rest of it, and has no events of its own.
fn piece_entry(piece: &PieceState) -> (u32, PieceState) {
    (
        piece.id,
        PieceState {
            symbol: None,
            ..piece.clone()
        },
    )
}

fn tile_entry(at: Point, tile: &TileState) -> (([u16; 2], String), TileState) {
    ((at.into(), tile.kind.clone()), tile.clone())
}
