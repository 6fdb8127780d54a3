//! Where each piece went in one game.

use std::collections::BTreeMap;

#[cfg(feature = "cli")]
use crate::engine::{Change, Event};
use crate::engine::{Game, PieceState};
use crate::grid::{Direction, Point};
use crate::rules::Edge;
#[cfg(feature = "cli")]
use crate::trace::Record;

/// By piece id.
#[derive(Default)]
pub(crate) struct Paths(pub(super) BTreeMap<u32, Path>);

pub(super) struct Path {
    /// As it was when it joined the game.
    pub piece: PieceState,
    pub legs: Vec<Leg>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub(super) enum Leg {
    /// To a neighbour, to the far side of a board that wraps, or off the board.
    Step {
        from: Point,
        to: Option<Point>,
        direction: Direction,
    },
    Jump {
        from: Point,
        to: Point,
    },
    /// It was lifted or removed here.
    Loss(Point),
}

impl Leg {
    pub fn start(&self) -> Point {
        let (Self::Step { from, .. } | Self::Jump { from, .. } | Self::Loss(from)) = *self;
        from
    }
}

impl Paths {
    /// Takes in the next record of a trace.
    #[cfg(feature = "cli")]
    pub fn follow(&mut self, game: &Game, record: &Record) {
        match record {
            Record::Start(start) => start
                .state
                .pieces
                .iter()
                .for_each(|piece| self.begin(piece)),
            _ => record
                .events()
                .iter()
                .for_each(|event| self.extend(game, event)),
        }
    }

    #[cfg(feature = "cli")]
    fn begin(&mut self, piece: &PieceState) {
        self.0.insert(
            piece.id,
            Path {
                piece: piece.clone(),
                legs: vec![],
            },
        );
    }

    #[cfg(feature = "cli")]
    fn extend(&mut self, game: &Game, event: &Event) {
        if let Change::Spawn { state } = &event.change {
            return self.begin(state);
        }
        let id = event.piece.as_ref().map(|piece| piece.id);
        let Some(Path { legs, .. }) = id.and_then(|id| self.0.get_mut(&id)) else {
            return;
        };
        match event.change {
            Change::Move {
                mut from,
                to,
                direction,
                steps,
                ..
            } => {
                for _ in 1..steps {
                    let next = neighbour(game, from, direction);
                    legs.push(Leg::Step {
                        from,
                        to: Some(next),
                        direction,
                    });
                    from = next;
                }
                legs.push(Leg::Step {
                    from,
                    to,
                    direction,
                });
            }
            Change::Jump {
                from: Some(from),
                to,
            } => legs.push(Leg::Jump { from, to }),
            Change::Lift { from } | Change::Remove { from: Some(from) } => {
                legs.push(Leg::Loss(from))
            }
            _ => {}
        }
    }
}

/// The next cell in a line that stays on the board.
pub(super) fn neighbour(game: &Game, from: Point, direction: Direction) -> Point {
    let along = |at: u16, by: i32, size: u16| match game.rules.edge {
        Edge::Wrap => (i32::from(at) + by).rem_euclid(size.into()) as u16,
        _ => (i32::from(at) + by).clamp(0, i32::from(size) - 1) as u16,
    };
    let (dx, dy) = direction.offset();
    Point {
        x: along(from.x, dx, game.board.width),
        y: along(from.y, dy, game.board.height),
    }
}
