//! Paths and heat, drawn over the tiles.

use indexmap::IndexSet;

use super::board;
use super::lattice::Lattice;
use super::legend::Entry;
use super::pen::Pen;
use super::shapes;
use crate::engine::Game;
use crate::grid::Point;
use crate::view::colour::Colour;
use crate::view::heat::HeatMap;
use crate::view::paths::{Leg, Path, Paths};
use crate::view::style::Styles;

/// On a board with more cells than this, counts would be too small to read.
const MOST_COUNTED: usize = 4_000;

/// A layer, and what it adds to the legend.
pub(super) type Layer = (String, Vec<Entry>);

pub(super) fn heat(game: &Game, heat: &HeatMap) -> Layer {
    let mut levels: [Vec<Point>; HeatMap::LEVELS] = Default::default();
    let mut counts = String::new();
    for (cell, at) in game.board.cells().enumerate() {
        let Some(level) = heat.level(cell) else {
            continue;
        };
        levels[level].push(at);
        if game.board.area() <= MOST_COUNTED {
            counts += &shapes::on_cell(
                &shapes::badge(&short(heat.count(cell)), HeatMap::colour(level)),
                Lattice::of(game).centre(at),
            );
        }
    }
    let wash = |level: usize, path: &str| {
        format!(
            r#"<path d="{path}" fill="{}" opacity=".{}"/>"#,
            HeatMap::colour(level),
            42 + 4 * level
        )
    };
    let washes: String = heat
        .scale()
        .map(|(level, _)| wash(level, &board::area(game, &levels[level])) + "\n")
        .collect();
    let entries = heat
        .scale()
        .map(|(level, most)| (wash(level, "M-18-18h36v36h-36z"), format!("≤ {most}")));
    (washes + &counts, entries.collect())
}

/// In at most four characters, rounded down.
fn short(count: u64) -> String {
    let (unit, suffix) = [(1_000_000_000, "G"), (1_000_000, "M"), (1_000, "k")]
        .into_iter()
        .find(|&(unit, _)| count >= unit)
        .unwrap_or((1, ""));
    match count / unit {
        whole @ ..10 if unit > 1 => format!("{whole}.{}{suffix}", count % unit * 10 / unit),
        whole => format!("{whole}{suffix}"),
    }
}

pub(super) fn paths(game: &Game, styles: &Styles, paths: &Paths) -> Layer {
    let (mut layer, mut entries) = (String::new(), vec![]);
    let mut paths: Vec<&Path> = paths
        .0
        .values()
        .filter(|path| !path.legs.is_empty())
        .collect();
    paths.sort_by_key(|path| path.piece.seat);
    for path in &paths {
        let (token, seat) = (styles.token(&path.piece), path.piece.seat);
        let pen = Pen {
            colour: styles.colour(token).against(styles.ground),
            seat,
        };
        // Rivals' lines run side by side rather than over each other.
        let lanes = game.seats().min(6) as i32;
        let shift = seat.map_or(0, |seat| 5 * (seat as i32 % lanes) - 5 * (lanes - 1) / 2);
        let start = path
            .piece
            .at
            .map(|at| pen.start(Lattice::of(game).centre(at), token.seat))
            .unwrap_or_default();
        layer += &format!(
            "<g transform=\"translate({shift} {shift})\">{}{start}</g>\n",
            pen.legs(game, &path.legs)
        );
        entries.extend(seat.map(|seat| (pen.line("M-18 0H18"), format!("path of seat {seat}"))));
    }
    let unseated: IndexSet<usize> = paths
        .iter()
        .filter(|path| path.piece.seat.is_none())
        .map(|path| styles.token(&path.piece).kind)
        .collect();
    entries.extend(unseated.into_iter().map(|kind| {
        let pen = Pen {
            colour: styles.pieces[kind].colour.against(styles.ground),
            seat: None,
        };
        (
            pen.line("M-18 0H18"),
            format!("path of {}", *game.rules.pieces[kind].name),
        )
    }));
    let pen = Pen {
        colour: Colour::INK,
        seat: Some(0),
    };
    let has = |wanted: fn(&Leg) -> bool| paths.iter().any(|path| path.legs.iter().any(wanted));
    if !paths.is_empty() {
        entries.push((pen.start((0, 0), None), "path begins".to_owned()));
    }
    if has(|leg| matches!(leg, Leg::Jump { .. })) {
        entries.push((pen.jump((-16, 4), (16, 4)), "jump".to_owned()));
    }
    if has(|leg| matches!(leg, Leg::Loss(_))) {
        entries.push((pen.loss((0, 0)), "piece lost".to_owned()));
    }
    (layer, entries)
}

#[cfg(test)]
mod tests {
    #[test]
    fn long_counts_are_shortened() {
        let shortened = [7, 999, 1_000, 1_990, 12_345, 999_999, 2_500_000].map(super::short);
        assert_eq!(
            shortened,
            ["7", "999", "1.0k", "1.9k", "12k", "999k", "2.5M"]
        );
    }
}
