//! The layers of a board.

use std::collections::{BTreeMap, HashSet};

use indexmap::IndexSet;

use super::bends::Inlets;
use super::glyphs::{self, Glyphs};
use super::lattice::{CELL, Lattice};
use super::shapes;
use crate::board::Tile;
use crate::engine::{Change, Event, Game, PieceState, State};
use crate::grid::{Direction, Point};
use crate::rules::Edge;
use crate::view::colour::Colour;
use crate::view::paths::neighbour;
use crate::view::picture::piles;
use crate::view::text::markup;

/// Room round the board for its coordinates.
pub(super) const MARGIN: i32 = 26;
/// A glyph on more cells than this is one patterned area, since viewers choke on so many elements.
const MOST_USES: usize = 2_000;

pub(super) fn size(game: &Game) -> (i32, i32) {
    let lattice = Lattice::of(game);
    let (x, y) = lattice.centre(Point {
        x: game.board.width - 1,
        y: game.board.height - 1,
    });
    let (right, bottom) = lattice.centre(Point { x: 0, y: 0 });
    (x + right, y + bottom)
}

/// The `viewBox` of a board with its coordinates and nothing else.
pub(in crate::view) fn view_box(game: &Game) -> String {
    let (width, height) = size(game);
    format!(
        "-{MARGIN} -{MARGIN} {} {}",
        width + MARGIN + 8,
        height + MARGIN + 8
    )
}

/// The ground, and the coordinates round it.
pub(in crate::view) fn ground(glyphs: &Glyphs) -> String {
    let (game, light) = (glyphs.game, glyphs.styles.ground);
    let ((width, height), dark) = (size(game), light.mix(light.contrast(), 0.05));
    let lattice = Lattice::of(game);
    let columns = (0..game.board.width).map(|x| {
        format!(
            r#"<text x="{}" y="-9">{x}</text>"#,
            lattice.centre(Point { x, y: 0 }).0
        )
    });
    let rows = (0..game.board.height).map(|y| {
        let (middle, line) = lattice.centre(Point { x: 0, y });
        let left = middle - CELL / 2 - 8;
        format!(r#"<text x="{left}" y="{line}" dy=".36em">{y}</text>"#)
    });
    let (columns, rows): (String, String) = (columns.collect(), rows.collect());
    let cells = match lattice {
        Lattice::Squares => chequer(width, height, [light, dark]),
        Lattice::Hexagons => honeycomb(game, light),
    };
    format!(
        r##"<g class="coordinates" font-size="11" fill="#646a75"><g text-anchor="middle">{columns}</g><g text-anchor="end">{rows}</g></g>
<g class="ground">{cells}</g>
"##
    )
}

fn chequer(width: i32, height: i32, [light, dark]: [Colour; 2]) -> String {
    // Where two stripes cross, the even-odd rule leaves a gap, and that makes the chequer.
    let down = (CELL..width)
        .step_by(2 * CELL as usize)
        .map(|x| format!("M{x} 0v{height}h{CELL}V0z"));
    let across = (CELL..height)
        .step_by(2 * CELL as usize)
        .map(|y| format!("M0 {y}h{width}v{CELL}H0z"));
    let stripes: String = down.chain(across).collect();
    format!(
        r#"<rect width="{width}" height="{height}" fill="{light}"/><path d="{stripes}" fill="{dark}" fill-rule="evenodd"/>"#
    )
}

/// One row of hexagons, used for each.
fn honeycomb(game: &Game, colour: Colour) -> String {
    let first_row: Vec<Point> = game.board.cells().take(game.board.width.into()).collect();
    let (path, line) = (area(game, &first_row), colour.mix(colour.contrast(), 0.3));
    let row = |y: u16| {
        let (x, y) = Lattice::Hexagons.shift((0, y.into()));
        format!(r##"<use href="#hexagons" x="{x}" y="{y}"/>"##)
    };
    let others: String = (1..game.board.height).map(row).collect();
    format!(r#"<path id="hexagons" d="{path}" fill="{colour}" stroke="{line}"/>{others}"#)
}

/// The tiles of each cell that `is_drawn`.
pub(in crate::view) fn tiles(
    glyphs: &mut Glyphs,
    state: &State,
    is_drawn: impl Fn(Point) -> bool,
) -> String {
    let (game, mut places) = (glyphs.game, BTreeMap::<usize, Vec<Point>>::new());
    for at in game.board.cells().filter(|&at| is_drawn(at)) {
        let inlets = Inlets::of(game, &glyphs.styles, state, at);
        if let Some(glyph) = glyphs.bent_stack(state.tiles_at(game, at), inlets) {
            places.entry(glyph).or_default().push(at);
        }
    }
    let draw = |(glyph, places): (usize, Vec<Point>)| {
        let used = |(x, y)| format!(r##"<use href="#cell{glyph}" x="{x}" y="{y}"/>"##);
        let lattice = Lattice::of(game);
        if places.len() <= MOST_USES || lattice == Lattice::Hexagons {
            return places
                .into_iter()
                .map(|at| used(lattice.centre(at)))
                .collect::<String>()
                + "\n";
        }
        let (tile, area) = (used((CELL / 2, CELL / 2)), area(game, &places));
        format!(
            r#"<pattern id="area{glyph}" width="{CELL}" height="{CELL}" patternUnits="userSpaceOnUse">{tile}</pattern><path d="{area}" fill="url(#area{glyph})"/>"#
        ) + "\n"
    };
    places.into_iter().map(draw).collect()
}

/// A path round cells that are in reading order.
pub(super) fn area(game: &Game, cells: &[Point]) -> String {
    let lattice = Lattice::of(game);
    if lattice == Lattice::Hexagons {
        return cells
            .iter()
            .map(|&at| lattice.cell_path(lattice.centre(at)))
            .collect();
    }
    let draw = |run: &[Point]| {
        let (length, (x, y)) = (CELL * run.len() as i32, lattice.centre(run[0]));
        format!(
            "M{} {}h{length}v{CELL}h-{length}z",
            x - CELL / 2,
            y - CELL / 2
        )
    };
    cells
        .chunk_by(|left, right| (left.x + 1, left.y) == (right.x, right.y))
        .map(draw)
        .collect()
}

/// The board's edge, which is broken if pieces can cross it, and the walls between cells.
pub(in crate::view) fn walls(game: &Game) -> String {
    let (lattice, mut walls) = (Lattice::of(game), IndexSet::new());
    for (at, sides) in game.board.cells().zip(&game.board.walls) {
        // A wall between two cells is on a side of both, and the set keeps it once.
        let walled = Direction::ORTHOGONAL
            .into_iter()
            .filter(|&side| sides.has(side));
        walls.extend(walled.map(|side| lattice.side_path(at, side)));
    }
    let path: String = walls.into_iter().collect();
    let dashes = if matches!(game.rules.edge, Edge::Block | Edge::Clamp) {
        "none"
    } else {
        "4 6"
    };
    let (width, height) = size(game);
    let outline = match lattice {
        Lattice::Squares => format!(r#"rect width="{width}" height="{height}""#),
        Lattice::Hexagons => format!(r#"path d="{}""#, rim(game)),
    };
    let edge = format!(
        r##"<{outline} fill="none" stroke="#7b808a" stroke-width="2" stroke-dasharray="{dashes}"/>"##
    );
    edge + &if path.is_empty() { path } else { wall(&path) } + "\n"
}

/// The sides of hexagons that have no cell beyond them.
fn rim(game: &Game) -> String {
    let (board, mut path) = (&game.board, String::new());
    for at in board.cells() {
        for &side in game.rules.neighbours.directions() {
            let (dx, dy) = side.offset();
            let is_inside =
                |from: u16, by: i32, size: u16| (0..size.into()).contains(&(i32::from(from) + by));
            if !is_inside(at.x, dx, board.width) || !is_inside(at.y, dy, board.height) {
                path += &Lattice::Hexagons.side_path(at, side);
            }
        }
    }
    path
}

pub(super) fn wall(path: &str) -> String {
    let (rim, ink) = (Colour::WHITE, Colour::INK);
    format!(
        r#"<path d="{path}" stroke="{rim}" stroke-width="7"/><path d="{path}" stroke="{ink}" stroke-width="5"/>"#
    )
}

/// Of [`State::standing_beams`], those from each cell that `is_drawn`.
pub(in crate::view) fn beams(
    game: &Game,
    standing: Vec<Event>,
    is_drawn: impl Fn(Point) -> bool,
) -> String {
    let paths = standing.into_iter().filter_map(|event| match event.change {
        Change::Beam {
            from,
            to,
            direction,
            hits,
        } if is_drawn(from) => Some(beam_path(game, from, to, direction, !hits.is_empty())),
        _ => None,
    });
    let path: String = paths.collect();
    if path.is_empty() {
        path
    } else {
        beam(&path) + "\n"
    }
}

pub(super) fn beam(path: &str) -> String {
    format!(
        r##"<path class="standing" d="{path}" fill="none" stroke="#e5202e" stroke-width="2" stroke-dasharray="5 5"/>"##
    )
}

/// From just ahead of its source to the piece that it hits, or else to the far side of its last cell.
pub(in crate::view) fn beam_path(
    game: &Game,
    from: Point,
    to: Point,
    direction: Direction,
    hits: bool,
) -> String {
    let ahead = |at: Point, by: i32| {
        let (x, y) = Lattice::of(game).ahead(at, direction, by);
        format!("{x} {y}")
    };
    let hits_own_cell = hits && from == to;
    let mut path = format!("M{}", ahead(from, if hits_own_cell { -12 } else { 12 }));
    let mut at = from;
    // A diagonal line on a board that wraps may cross every cell before it ends.
    for _ in game.board.cells() {
        if at == to || game.rules.edge != Edge::Wrap {
            break;
        }
        let next = neighbour(game, at, direction);
        if wraps(game, at, direction) {
            path += &format!("L{}M{}", ahead(at, CELL / 2), ahead(next, -CELL / 2));
        }
        at = next;
    }
    format!("{path}L{}", ahead(to, if hits { 0 } else { CELL / 2 }))
}

/// Whether a step leaves the board and comes back on its far side.
pub(in crate::view) fn wraps(game: &Game, from: Point, direction: Direction) -> bool {
    let ((dx, dy), to) = (direction.offset(), neighbour(game, from, direction));
    game.rules.edge == Edge::Wrap
        && (i32::from(from.x) + dx, i32::from(from.y) + dy) != (to.x.into(), to.y.into())
}

/// The pieces that are on the board. Those on one cell share its room, and one on a tile lets the tile show.
pub(super) fn pieces(glyphs: &mut Glyphs, state: &State, pieces: &[PieceState]) -> String {
    let mut piles: Vec<(Point, Vec<&PieceState>)> = piles(pieces).into_iter().collect();
    piles.sort_by_key(|(at, _)| (at.y, at.x));
    let mut layer = String::new();
    for (at, pile) in piles {
        let (x, y) = Lattice::of(glyphs.game).centre(at);
        for (index, piece) in pile.iter().enumerate() {
            let drawing = glyphs.piece(glyphs.styles.token(piece), piece.facing);
            let drawing = if pile.len() > 1 && piece.shape.is_empty() {
                glyphs::shared(&drawing, index, pile.len())
            } else if state.tiles_at(glyphs.game, at).is_empty() || !piece.shape.is_empty() {
                drawing
            } else {
                shapes::scaled(&drawing, (-2.0, -3.0), 0.66)
            };
            let name = markup(&format!("{}#{}", piece.kind, piece.id));
            layer += &format!(
                "<g transform=\"translate({x} {y})\"><title>{name}</title>{drawing}</g>\n"
            );
        }
        if pile.len() > 4 {
            let count = shapes::badge(&format!("×{}", pile.len()), Colour::WHITE);
            layer += &shapes::on_cell(&count, (x, y));
        }
    }
    layer
}

/// The numbers of the tiles on cells where a piece or a path may hide them, written again on top.
pub(super) fn numbers(glyphs: &Glyphs, state: &State, covered: &HashSet<Point>) -> String {
    let badge = |at: Point| {
        let number = |tile: Tile| {
            let number = glyphs.game.tile_state(tile).number?.to_string();
            Some(glyphs.styles.tiles[usize::from(tile.kind)].caption(Some(number)))
        };
        let tiles = state.tiles_at(glyphs.game, at).into_iter();
        let text = tiles
            .filter_map(number)
            .reduce(|all, next| all + " " + &next)?;
        Some(
            shapes::on_cell(
                &shapes::badge(&text, Colour::WHITE),
                Lattice::of(glyphs.game).centre(at),
            ) + "\n",
        )
    };
    glyphs
        .game
        .board
        .cells()
        .filter(|at| covered.contains(at))
        .filter_map(badge)
        .collect()
}
