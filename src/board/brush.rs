//! Changes to a board, a cell at a time, and the things that a rule set has to paint with.

use indexmap::IndexMap;
use serde::Serialize;

use super::alphabet::Alphabet;
use super::model::{Board, Figure};
use super::stack::Stack;
use super::things;
use crate::diagnostic::{Error, Result, Source};
use crate::grid::{Direction, Point, Sides};
use crate::limits::MAX_BOARD_SIDE;

/// One thing to paint with.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Swatch {
    /// In a legend's words, without any number. No two swatches have the same.
    pub label: String,
    #[serde(skip)]
    stack: Stack,
    group: &'static str,
    has_number: bool,
}

/// Each kind in each direction that it takes, and each stack that the rule set has a symbol for.
/// `faces` tells whether a kind of piece has a facing.
pub(crate) fn palette(alphabet: &Alphabet, faces: impl Fn(u8) -> bool) -> Vec<Swatch> {
    let (kinds, symbols) = (&alphabet.kinds, &alphabet.symbols);
    let spellings = symbols.list.iter().flat_map(|it| it.pattern.examples());
    let spelt: Vec<Stack> = spellings.filter_map(|text| symbols.single(&text)).collect();
    let has_sides = |kind: u8| {
        let mut figures = spelt.iter().flat_map(Stack::figures);
        figures.any(|it| it.kind == kind && it.side.is_some())
    };
    let unspelt = kinds.tiles.iter().chain(&kinds.pieces);
    let unspelt = unspelt.filter(|kind| kind.patterns.is_empty());
    let named = unspelt.filter_map(|kind| read(&kind.name, alphabet).ok());
    let named = named.filter(|stack| !stack.figures().any(|it| has_sides(it.kind)));

    let mut swatches = IndexMap::new();
    for stack in spelt
        .iter()
        .cloned()
        .chain(named)
        .filter(|stack| !stack.is_ground())
    {
        for stack in in_each_facing(stack, &faces) {
            let label = things::write(&numbered(stack.clone(), 0), kinds);
            let swatch = Swatch {
                group: match (stack.tiles.len(), stack.pieces.len()) {
                    (1, 0) => "Tiles",
                    (0, 1) => "Pieces",
                    _ => "Stacks",
                },
                has_number: label != things::write(&stack, kinds),
                label: label.clone(),
                stack,
            };
            swatches.entry(label).or_insert(swatch);
        }
    }
    swatches.into_values().collect()
}

fn in_each_facing(stack: Stack, faces: impl Fn(u8) -> bool) -> Vec<Stack> {
    let may_turn = matches!(&stack.pieces[..], [piece] if piece.figure.facing.is_none() && faces(piece.figure.kind));
    if !may_turn || !stack.tiles.is_empty() {
        return vec![stack];
    }
    let turned = |facing| {
        let mut stack = stack.clone();
        stack.pieces[0].figure.facing = Some(facing);
        stack
    };
    Direction::ORTHOGONAL.map(turned).into()
}

fn read(things: &str, alphabet: &Alphabet) -> Result<Stack> {
    let written = [Source::new("the brush", things).whole()];
    Ok(things::read(&written, &alphabet.kinds, &alphabet.symbols)?)
}

/// With this number on whatever carries one.
fn numbered(mut stack: Stack, number: u32) -> Stack {
    let of_tiles = stack.tiles.iter_mut().map(|tile| &mut tile.number);
    let of_pieces = stack.pieces.iter_mut().map(|it| &mut it.figure.number);
    for carried in of_tiles.chain(of_pieces).filter(|carried| **carried != 0) {
        *carried = number;
    }
    stack
}

pub(crate) struct Brush(Stack);

impl Swatch {
    /// With the number that its things are to carry, if they carry one.
    pub fn brush(&self, number: u32, alphabet: &Alphabet) -> Result<Brush> {
        let stack = numbered(self.stack.clone(), number);
        // Reading it back holds the number to what the kind can carry.
        read(&things::write(&stack, &alphabet.kinds), alphabet)?;
        Ok(Brush(stack))
    }

    pub fn pieces(&self) -> impl Iterator<Item = Figure> {
        self.stack.figures()
    }
}

impl Brush {
    /// Replaces what is on a cell, or with `stacks` adds to it. Pieces alone leave the tiles that `may_stay`.
    pub fn paint(&self, board: &mut Board, at: Point, stacks: bool, may_stay: impl Fn(u8) -> bool) {
        let Stack { tiles, pieces, .. } = &self.0;
        let keeps_tile = |kind: u8| match stacks {
            true => tiles.iter().all(|tile| tile.kind != kind),
            false => tiles.is_empty() && may_stay(kind),
        };
        let keeps_piece = |kind: u8| stacks && pieces.iter().all(|it| it.figure.kind != kind);
        (board.tiles).retain(|(cell, tile)| *cell != at || keeps_tile(tile.kind));
        (board.pieces).retain(|piece| piece.at != Some(at) || keeps_piece(piece.kind));
        board.tiles.extend(tiles.iter().map(|&tile| (at, tile)));
        let span = board.span.clone();
        (board.pieces).extend(pieces.iter().map(|piece| piece.placed(at, span.clone())));
        for side in self.0.walled_sides() {
            board.add_wall(at, side);
        }
        board.sort_into_reading_order();
    }
}

impl Board {
    pub fn has_cell(&self, at: Point) -> bool {
        at.x < self.width && at.y < self.height
    }

    /// Leaves the ground, and the walls.
    pub fn clear_cell(&mut self, at: Point) {
        self.tiles.retain(|(cell, _)| *cell != at);
        self.pieces.retain(|piece| piece.at != Some(at));
    }

    /// Takes a wall off both of the cells that it parts.
    pub fn remove_wall(&mut self, at: Point, side: Direction) {
        let mut removed = Self::blank(self.width, self.height, self.span.clone());
        removed.add_wall(at, side);
        self.remove_walls(&removed.walls);
    }

    /// `removed` has the sides of each cell.
    pub(super) fn remove_walls(&mut self, removed: &[Sides]) {
        for (sides, removed) in self.walls.iter_mut().zip(removed) {
            let old = std::mem::take(sides);
            let kept = Direction::ORTHOGONAL.into_iter();
            kept.filter(|&side| old.has(side) && !removed.has(side))
                .for_each(|side| sides.add(side));
        }
    }

    /// With its top left corner where it was. New cells are ground.
    pub fn resized(&self, width: usize, height: usize) -> Result<Self> {
        let allowed = 1..=MAX_BOARD_SIDE;
        if !allowed.contains(&width) || !allowed.contains(&height) {
            let message = format!("a board has from 1 to {MAX_BOARD_SIDE} cells a side");
            return Err(Error::new(message));
        }
        let mut board = Self::blank(width as u16, height as u16, self.span.clone());
        let tiles = self.tiles.iter().filter(|(at, _)| board.has_cell(*at));
        board.tiles = tiles.copied().collect();
        let pieces = self.pieces.iter();
        let pieces = pieces.filter(|piece| piece.at.is_some_and(|at| board.has_cell(at)));
        board.pieces = pieces.cloned().collect();
        for (at, sides) in self.cells().zip(&self.walls) {
            for side in Direction::ORTHOGONAL {
                if sides.has(side) && board.has_cell(at) {
                    board.add_wall(at, side);
                }
            }
        }
        Ok(board)
    }
}
