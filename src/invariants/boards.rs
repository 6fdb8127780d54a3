//! Random boards, made from nothing but a rule set's alphabet. They are small and crowded, so that things collide.

use crate::board::{Board, Fields, Placement, Tile};
use crate::diagnostic::Source;
use crate::engine::Rng;
use crate::grid::{Direction, Point};
use crate::rules::RuleSet;

/// Many will fail the rule set's `needs`.
pub(super) fn random_board(rules: &RuleSet, rng: &mut Rng) -> Board {
    let (width, height) = (3 + rng.below(6) as u16, 3 + rng.below(5) as u16);
    let mut board = Board::blank(width, height, Source::new("random board", "").whole());
    let cells: Vec<Point> = (0..height)
        .flat_map(|y| (0..width).map(move |x| Point { x, y }))
        .collect();

    let (mut bare, stacks) = (cells.clone(), rng.below(2) == 0);
    for kind in 1..rules.tiles.len() as u8 {
        let fields = rules.alphabet.tile_fields(kind);
        for (dir, number) in marks(fields, cells.len() / rules.tiles.len(), rng) {
            let at = if stacks && rng.below(4) == 0 {
                Some(pick(&cells, rng))
            } else {
                rng.draw(&mut bare)
            };
            board
                .tiles
                .extend(at.map(|at| (at, Tile { kind, dir, number })));
        }
    }
    board
        .tiles
        .sort_by_key(|(at, tile)| (at.y, at.x, tile.kind));
    board.tiles.dedup_by_key(|(at, tile)| (*at, tile.kind));

    let mut vacant = cells.clone();
    for kind in rules.has_bare_seats.into()..rules.pieces.len() as u8 {
        let written = &rules.pieces[usize::from(kind)];
        for (facing, number) in marks(rules.alphabet.piece_fields(kind), 4, rng) {
            let Some(at) = rng.draw(&mut vacant) else {
                break;
            };
            let span = board.span.clone();
            let side = (!written.sides.is_empty()).then(|| rng.below(written.sides.len()) as u8);
            let piece = Placement {
                kind,
                at: Some(at),
                facing,
                number,
                side,
                vars: vec![],
                span,
            };
            // A rigid piece gets the next cell in its row or column too, if that is free.
            let next = (written.rigid).then(|| {
                pick(
                    &[Point { x: at.x + 1, ..at }, Point { y: at.y + 1, ..at }],
                    rng,
                )
            });
            if let Some(index) = vacant.iter().position(|&cell| Some(cell) == next) {
                board.pieces.push(Placement {
                    at: Some(vacant.swap_remove(index)),
                    ..piece.clone()
                });
            }
            board.pieces.push(piece);
        }
    }
    board
        .pieces
        .sort_by_key(|piece| piece.at.map(|at| (at.y, at.x)));

    for _ in 0..rng.below(cells.len() / 2) {
        board.add_wall(pick(&cells, rng), pick(&Direction::ORTHOGONAL, rng));
    }
    board
}

/// The direction and number of each thing of one kind. Rules often ask for just one of a kind, or for numbers in a row.
fn marks(fields: Fields, many: usize, rng: &mut Rng) -> Vec<(Option<Direction>, u32)> {
    let count = pick(&[0, 1, 1, 1, 2, 3, many, many], rng);
    let in_a_row = rng.below(4) != 0;
    let mark = |index| {
        let number = 1 + if in_a_row { index % 9 } else { rng.below(5) };
        (
            fields.dir.then(|| pick(&Direction::ORTHOGONAL, rng)),
            if fields.number { number as u32 } else { 0 },
        )
    };
    (0..count).map(mark).collect()
}

fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len())]
}
