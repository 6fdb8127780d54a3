//! A board for a page to lay out, with where its cells lie, so that no page works that out.

use serde::Serialize;

use super::board;
use super::lattice::{CELL, Lattice};
use super::{DEFAULTS, layers};
use crate::engine::Game;
use crate::grid::Point;
use crate::view::colour::Colour;
use crate::view::picture::Picture;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Figure {
    /// Of the board with its coordinates.
    view_box: String,
    /// A group of SVG, in which users' words are escaped.
    drawing: String,
    /// Drawings the size of a cell that use the group's definitions, each with its meaning as plain text.
    legend: Vec<(String, String)>,
    geometry: Geometry,
}

#[derive(Default, Serialize)]
pub(in crate::view) struct Geometry {
    columns: u16,
    /// The centre of each row's first cell.
    rows: Vec<(i32, i32)>,
    /// From one centre to the next in a row.
    step: i32,
    /// A cell's corners, from its centre.
    outline: Vec<(i32, i32)>,
}

impl Figure {
    pub fn of(picture: &Picture) -> Self {
        let layers = layers(picture);
        let inherited = format!("{DEFAULTS} fill=\"{}\"", Colour::INK);
        let entry = |(drawing, meaning)| (format!("<g {inherited}>{drawing}</g>"), meaning);
        let entries = layers.entries.into_iter().chain(layers.overlay_entries);
        Self {
            view_box: board::view_box(picture.game),
            drawing: format!("<g {inherited}>{}{}</g>", layers.definitions, layers.board),
            legend: entries.map(entry).collect(),
            geometry: Geometry::of(picture.game),
        }
    }
}

impl Geometry {
    pub fn of(game: &Game) -> Self {
        let lattice = Lattice::of(game);
        let first_of_row = |y| lattice.centre(Point { x: 0, y });
        Self {
            columns: game.board.width,
            rows: (0..game.board.height).map(first_of_row).collect(),
            step: CELL,
            outline: lattice.outline().to_vec(),
        }
    }
}
