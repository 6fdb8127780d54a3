//! Edits to a start, which both the search and the shrinking make.

use std::ops::Range;

use crate::board::{Board, Placement, Setting, Tile};
use crate::diagnostic::Source;
use crate::engine::{Game, LateStart, Rng, Setup, State, Value};
use crate::grid::{Direction, Point};

#[derive(Clone, Copy)]
pub(super) enum Axis {
    Columns,
    Rows,
}

impl Axis {
    pub fn of(self, at: Point) -> u16 {
        if let Self::Columns = self { at.x } else { at.y }
    }

    pub fn length(self, board: &Board) -> u16 {
        self.of(Point {
            x: board.width,
            y: board.height,
        })
    }
}

pub(super) fn setting(name: &str, value: Value) -> Setting {
    Setting {
        name: Source::new("", name).whole(),
        value: Source::new("", &value.to_string()).whole(),
    }
}

/// A start that is this state: its tiles are on the board, and its pieces are listed with all their variables.
pub(super) fn freeze(setup: &Setup, game: &Game, state: &State) -> Setup {
    let board = Board {
        tiles: super::pair::tiles_of(game, state),
        pieces: vec![],
        ..game.board.clone()
    };
    let position = state.position(game);
    let (seats, mut pieces) = (game.seats_as_pieces(&position), vec![]);
    for piece in seats.iter().chain(&position.pieces) {
        let Some(kind) = game.rules.piece_kind(&piece.kind) else {
            continue;
        };
        let side = game.side_of(piece);
        // The cells of a rigid piece find each other by their symbol.
        let number = match piece.vars.get("number") {
            Some(&Value::Number(number)) if game.rules.pieces[usize::from(kind)].rigid => {
                number.try_into().unwrap_or(0)
            }
            _ => 0,
        };
        let vars = piece
            .vars
            .iter()
            .filter(|(name, _)| side.is_none() || *name != "owner");
        let first = Placement {
            kind,
            at: piece.at,
            facing: piece.facing,
            number,
            side,
            vars: vars.map(|(name, &value)| setting(name, value)).collect(),
            span: board.span.clone(),
        };
        let others = piece.cells([board.width, board.height]).skip(1);
        pieces.push(first.clone());
        pieces.extend(others.map(|at| Placement {
            at: Some(at),
            ..first.clone()
        }));
    }
    Setup {
        pieces,
        board: Some(board),
        ..setup.clone()
    }
}

/// What makes a frozen start go on from this state's variables, and perhaps from its counters.
pub(super) fn freeze_late(
    setup: &Setup,
    game: &Game,
    state: &State,
    with_counters: bool,
) -> LateStart {
    let usual = game.blank_state().vars(game);
    let mut late = setup.late.clone();
    for (name, value) in state.vars(game) {
        if usual[&name] != value {
            late.vars.retain(|given| given.name.text() != name);
            late.vars.push(setting(&name, value));
        }
    }
    if with_counters {
        let played = state.turn() / game.registers() as u32;
        late.rounds_before = late.rounds_before.saturating_add(played);
    }
    late
}

/// Takes columns or rows out of a frozen start, with the pieces on them, and closes the gap.
pub(super) fn remove_lines(
    board: &mut Board,
    pieces: &mut Vec<Placement>,
    axis: Axis,
    lines: Range<u16>,
) {
    let gap = lines.end - lines.start;
    let close = |at: Point| match axis {
        _ if axis.of(at) < lines.start => Some(at),
        _ if axis.of(at) < lines.end => None,
        Axis::Columns => Some(Point {
            x: at.x - gap,
            ..at
        }),
        Axis::Rows => Some(Point {
            y: at.y - gap,
            ..at
        }),
    };
    let size = close(Point {
        x: board.width,
        y: board.height,
    })
    .expect("the lines are on the board");
    let mut smaller = Board::blank(size.x, size.y, board.span.clone());
    smaller.tiles = board
        .tiles
        .iter()
        .filter_map(|&(at, tile)| Some((close(at)?, tile)))
        .collect();
    for (at, sides) in board
        .cells()
        .zip(&board.walls)
        .filter_map(|(at, sides)| Some((close(at)?, sides)))
    {
        Direction::ORTHOGONAL
            .into_iter()
            .filter(|&side| sides.has(side))
            .for_each(|side| smaller.add_wall(at, side));
    }
    *board = smaller;
    pieces.retain_mut(|piece| {
        piece
            .at
            .as_mut()
            .is_none_or(|at| close(*at).map(|closed| *at = closed).is_some())
    });
}

/// Lays a tile in place of those on a cell.
pub(super) fn lay(board: &mut Board, at: Point, tile: Tile) {
    board.tiles.retain(|&(other, _)| other != at);
    stack(board, at, tile);
}

/// Lays a tile on those of other kinds.
pub(super) fn stack(board: &mut Board, at: Point, tile: Tile) {
    board
        .tiles
        .retain(|&(other, old)| other != at || old.kind != tile.kind);
    board.tiles.push((at, tile));
    board
        .tiles
        .sort_by_key(|&(at, tile)| (at.y, at.x, tile.kind));
}

/// Rules may need a tile of some kind, so for each kind of `lost` that the board lacks, one goes on a bare cell.
pub(super) fn replant(board: &mut Board, lost: impl IntoIterator<Item = Tile>, rng: &mut Rng) {
    let mut is_bare = vec![true; board.area()];
    board
        .tiles
        .iter()
        .for_each(|&(at, _)| is_bare[board.index(at)] = false);
    let mut bare: Vec<Point> = board
        .cells()
        .filter(|&at| is_bare[board.index(at)])
        .collect();
    let mut kinds = board
        .tiles
        .iter()
        .fold(0_u64, |kinds, (_, tile)| kinds | 1 << tile.kind);
    for tile in lost {
        if kinds >> tile.kind & 1 == 0
            && let Some(at) = rng.draw(&mut bare)
        {
            kinds |= 1 << tile.kind;
            lay(board, at, tile);
        }
    }
}

/// Numbers each kind of tile from 1 without a gap, as rules often need.
pub(super) fn renumber(board: &mut Board) {
    let mut numbers: Vec<(u8, u32)> = board
        .tiles
        .iter()
        .map(|(_, tile)| (tile.kind, tile.number))
        .collect();
    numbers.retain(|&(_, number)| number != 0);
    numbers.sort_unstable();
    numbers.dedup();
    for (_, tile) in board.tiles.iter_mut().filter(|(_, tile)| tile.number != 0) {
        let up_to = |number| numbers.partition_point(|&other| other <= (tile.kind, number));
        tile.number = (up_to(tile.number) - up_to(0)) as u32;
    }
}
