//! The line of one piece's path, and the marks on it.

use indexmap::IndexSet;

use super::board;
use super::lattice::{CELL, Lattice};
use super::shapes;
use crate::engine::Game;
use crate::grid::{Direction, Point};
use crate::view::colour::Colour;
use crate::view::paths::Leg;

/// With their colours, these tell the seats' lines apart.
const DASHES: [&str; 4] = ["none", "9 5", "2 5", "10 5 1 5"];

/// Draws one piece's path: boldly if it has a seat.
pub(super) struct Pen {
    pub colour: Colour,
    pub seat: Option<usize>,
}

impl Pen {
    pub fn legs(&self, game: &Game, legs: &[Leg]) -> String {
        // A leg that is travelled again is drawn once.
        let legs: IndexSet<Leg> = legs.iter().copied().collect();
        let (mut line, mut heads, mut marks) = (String::new(), String::new(), String::new());
        let (lattice, mut pen_at) = (Lattice::of(game), None);
        let centre = |at| lattice.centre(at);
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
                    let ahead = |at: Point, by: i32| lattice.ahead(at, direction, by);
                    let crosses_edge = to.is_none() || board::wraps(game, from, direction);
                    let start = centre(from);
                    let end = match to {
                        Some(to) if !crosses_edge => centre(to),
                        _ => ahead(from, CELL / 2 + 4),
                    };
                    stroke(start, end);
                    if crosses_edge && let Some(to) = to {
                        stroke(ahead(to, -CELL / 2 - 4), centre(to));
                    }
                    // A straight run gets one arrowhead, on its last step.
                    let goes_straight_on = match legs.get_index(index + 1) {
                        Some(&Leg::Step {
                            from,
                            direction: next,
                            ..
                        }) => Some(from) == to && next == direction,
                        _ => false,
                    };
                    if self.seat.is_some() && (crosses_edge || !goes_straight_on) {
                        let middle = ((start.0 + end.0) / 2, (start.1 + end.1) / 2);
                        heads += &self.arrowhead(middle, direction);
                    }
                }
            }
        }
        self.line(&line) + &heads + &marks
    }

    pub fn line(&self, path: &str) -> String {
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

    fn arrowhead(&self, (x, y): (i32, i32), direction: Direction) -> String {
        let (degrees, colour, white) = (45 * direction as u32, self.colour, Colour::WHITE);
        format!(
            r#"<path d="M0-6L5.5 4H-5.5z" transform="translate({x} {y}) rotate({degrees})" fill="{colour}" stroke="{white}"/>"#
        )
    }

    /// An arc that ends in a dot.
    pub fn jump(&self, (x, y): (i32, i32), (to_x, to_y): (i32, i32)) -> String {
        let (bend_x, bend_y) = (
            (x + to_x) / 2 + (to_y - y) / 6,
            (y + to_y) / 2 - (to_x - x) / 6,
        );
        let colour = self.colour;
        format!(
            r#"<path d="M{x} {y}Q{bend_x} {bend_y} {to_x} {to_y}" fill="none" stroke="{colour}" stroke-width="1.4" stroke-dasharray="1 3.5"/><circle cx="{to_x}" cy="{to_y}" r="3.5" fill="{colour}"/>"#
        )
    }

    pub fn loss(&self, (x, y): (i32, i32)) -> String {
        let path = format!("M{} {}l10 10m0-10l-10 10", x - 5, y - 5);
        let (colour, white) = (self.colour, Colour::WHITE);
        format!(
            r#"<path d="{path}" stroke="{white}" stroke-width="5"/><path d="{path}" stroke="{colour}" stroke-width="2.5"/>"#
        )
    }

    pub fn start(&self, (x, y): (i32, i32), seat: Option<usize>) -> String {
        let radius = if self.seat.is_some() { 7 } else { 4 };
        let (colour, white) = (self.colour, Colour::WHITE);
        let number = seat
            .map(|seat| shapes::caption(&seat.to_string(), (x as f32, y as f32), 9.0, Colour::INK));
        format!(
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{white}" stroke="{colour}" stroke-width="2"/>"#
        ) + &number.unwrap_or_default()
    }
}
