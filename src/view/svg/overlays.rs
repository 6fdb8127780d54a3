//! Paths and heat, drawn over the tiles.

use indexmap::IndexSet;

use super::board::{self, CELL, centre};
use super::legend::Entry;
use super::shapes;
use crate::engine::Game;
use crate::grid::{Direction, Point};
use crate::view::HeatMap;
use crate::view::colour::Colour;
use crate::view::paths::{Leg, Path, Paths};
use crate::view::style::Styles;

/// With their colours, these tell the seats' lines apart.
const DASHES: [&str; 4] = ["none", "9 5", "2 5", "10 5 1 5"];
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
                centre(at),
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
        .map(|(level, _)| wash(level, &board::area(&levels[level])) + "\n")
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
            .map(|at| pen.start(centre(at), token.seat))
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
    entries
        .extend((!paths.is_empty()).then(|| (pen.start((0, 0), None), "path begins".to_owned())));
    entries.extend(
        has(|leg| matches!(leg, Leg::Jump { .. }))
            .then(|| (pen.jump((-16, 4), (16, 4)), "jump".to_owned())),
    );
    entries.extend(
        has(|leg| matches!(leg, Leg::Loss(_))).then(|| (pen.loss((0, 0)), "piece lost".to_owned())),
    );
    (layer, entries)
}

/// Draws one piece's path: boldly if it has a seat.
struct Pen {
    colour: Colour,
    seat: Option<usize>,
}

impl Pen {
    fn legs(&self, game: &Game, legs: &[Leg]) -> String {
        let legs: IndexSet<Leg> = legs.iter().copied().collect();
        let (mut line, mut heads, mut marks, mut pen_at) =
            (String::new(), String::new(), String::new(), None);
        let mut stroke = |from: (i32, i32), to: (i32, i32)| {
            if pen_at.replace(to) != Some(from) {
                line += &format!("M{} {}", from.0, from.1);
            }
            line += &format!("L{} {}", to.0, to.1);
        };
        for (index, &leg) in legs.iter().enumerate() {
            match leg {
                Leg::Jump { from, to } => marks += &self.jump(centre(from), centre(to)),
                Leg::Loss(at) => marks += &self.loss(centre(at)),
                Leg::Step {
                    from,
                    to,
                    direction,
                } => {
                    let (dx, dy) = direction.offset();
                    let ahead =
                        |at: Point, by: i32| (centre(at).0 + by * dx, centre(at).1 + by * dy);
                    let crosses_edge = to.is_none() || board::wraps(game, from, direction);
                    let end = to
                        .filter(|_| !crosses_edge)
                        .map_or(ahead(from, CELL / 2 + 4), centre);
                    stroke(centre(from), end);
                    to.filter(|_| crosses_edge)
                        .into_iter()
                        .for_each(|to| stroke(ahead(to, -CELL / 2 - 4), centre(to)));
                    let goes_on = matches!(legs.get_index(index + 1), Some(&Leg::Step { from, direction: next, .. })
                        if Some(from) == to && next == direction);
                    if self.seat.is_some() && (crosses_edge || !goes_on) {
                        heads += &self.head(
                            ((centre(from).0 + end.0) / 2, (centre(from).1 + end.1) / 2),
                            direction,
                        );
                    }
                }
            }
        }
        self.line(&line) + &heads + &marks
    }

    fn line(&self, path: &str) -> String {
        let (colour, white) = (self.colour, Colour::WHITE);
        match self.seat.map(|seat| DASHES[seat % DASHES.len()]) {
            None => format!(
                r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="2" opacity=".65"/>"#
            ),
            Some(dashes) => format!(
                r#"<g fill="none"><path d="{path}" stroke="{white}" stroke-width="5" opacity=".8"/><path d="{path}" stroke="{colour}" stroke-width="3" stroke-dasharray="{dashes}"/></g>"#
            ),
        }
    }

    fn head(&self, (x, y): (i32, i32), direction: Direction) -> String {
        let (degrees, colour, white) = (45 * direction as u32, self.colour, Colour::WHITE);
        format!(
            r#"<path d="M0-6L5.5 4H-5.5z" transform="translate({x} {y}) rotate({degrees})" fill="{colour}" stroke="{white}"/>"#
        )
    }

    /// An arc that ends in a dot.
    fn jump(&self, (x, y): (i32, i32), (to_x, to_y): (i32, i32)) -> String {
        let (bend_x, bend_y) = (
            (x + to_x) / 2 + (to_y - y) / 6,
            (y + to_y) / 2 - (to_x - x) / 6,
        );
        let colour = self.colour;
        format!(
            r#"<path d="M{x} {y}Q{bend_x} {bend_y} {to_x} {to_y}" fill="none" stroke="{colour}" stroke-width="1.4" stroke-dasharray="1 3.5"/><circle cx="{to_x}" cy="{to_y}" r="3.5" fill="{colour}"/>"#
        )
    }

    fn loss(&self, (x, y): (i32, i32)) -> String {
        let (path, colour, white) = (
            format!("M{} {}l10 10m0-10l-10 10", x - 5, y - 5),
            self.colour,
            Colour::WHITE,
        );
        format!(
            r#"<path d="{path}" stroke="{white}" stroke-width="5"/><path d="{path}" stroke="{colour}" stroke-width="2.5"/>"#
        )
    }

    fn start(&self, (x, y): (i32, i32), seat: Option<usize>) -> String {
        let (radius, colour, white) = (
            if self.seat.is_some() { 7 } else { 4 },
            self.colour,
            Colour::WHITE,
        );
        let number = seat
            .map(|seat| shapes::caption(&seat.to_string(), (x as f32, y as f32), 9.0, Colour::INK));
        format!(
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{white}" stroke="{colour}" stroke-width="2"/>"#
        ) + &number.unwrap_or_default()
    }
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
