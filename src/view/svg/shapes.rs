//! Draws one tile or piece, centred on the origin in a cell 40 wide. Shapes that point are drawn pointing north.

use indexmap::IndexSet;
use unicode_width::UnicodeWidthStr;

use super::lattice::Lattice;
use crate::grid::Direction;
use crate::rules::Shape;
use crate::view::colour::Colour;
use crate::view::style::Style;
use crate::view::text::markup;

const TILE_POINTER: &str = "M0-19L7-10H-7z";
/// It is broad because it shows from behind the body.
const PIECE_POINTER: &str = "M0-24L13-9H-13z";

/// A shape's path, and the width of its line. Width 0 is a filled shape.
fn outline(shape: Shape) -> (&'static str, f32) {
    match shape {
        Shape::Square => ("M-12-14h24l2 2v24l-2 2h-24l-2-2v-24z", 0.0),
        Shape::Disc => ("M-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0z", 0.0),
        Shape::Ring => ("M-15.5 0a15.5 15.5 0 1 0 31 0a15.5 15.5 0 1 0-31 0z", 3.5),
        Shape::Triangle => ("M0-19L17 16Q0 10-17 16z", 0.0),
        Shape::Arrow => ("M0-14L11-1H4V13H-4V-1H-11z", 0.0),
        Shape::Cross => ("M-10-10L10 10M10-10L-10 10", 6.0),
        Shape::Plus => ("M0-11V11M-11 0H11", 7.0),
        Shape::Star => (
            "M0-16L5-5.9 16.2-4.3 8.1 3.6 10 14.8 0 9.5-10 14.8-8.1 3.6-16.2-4.3-5-5.9z",
            0.0,
        ),
        Shape::Flag => ("M-14-15H16L12-4 16 7H-11V16H-14z", 0.0),
        Shape::Diamond => ("M0-17L17 0 0 17-17 0z", 0.0),
        Shape::Chevrons => ("M-9-2L0-11 9-2M-9 11L0 2 9 11", 4.5),
        Shape::Bar => ("M-17 18V12H-2.5V0H-8L0-10 8 0H2.5V12H17V18z", 0.0),
        Shape::Clockwise => ("M9.5 7A12 12 0 1 1 11-5M3.5-5.5L11.5-4 13-12", 4.0),
        Shape::Anticlockwise => ("M-9.5 7A12 12 0 1 0-11-5M-3.5-5.5L-11.5-4-13-12", 4.0),
    }
}

/// Whether the shape shows a direction by turning. Any other gets a pointer.
pub(super) fn points(shape: Shape) -> bool {
    matches!(
        shape,
        Shape::Triangle | Shape::Arrow | Shape::Chevrons | Shape::Bar
    )
}

/// Whether a tile of this shape reads as the surface of its cell, and so lies under the others.
pub(super) fn is_surface(shape: Shape) -> bool {
    matches!(shape, Shape::Square | Shape::Arrow | Shape::Chevrons)
}

/// The shape in a colour, inside a rim that is `rim` wide.
fn figure(shape: Shape, colour: Colour, rim_colour: Colour, rim: f32) -> String {
    let (path, line) = outline(shape);
    let layer = |colour: Colour, width: f32| {
        let fill = if line == 0.0 {
            colour.to_string()
        } else {
            "none".to_owned()
        };
        format!(r#"<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="{width}"/>"#)
    };
    layer(rim_colour, line + 2.0 * rim) + &layer(colour, line)
}

fn pointer(path: &str) -> String {
    format!(
        r#"<path d="{path}" fill="{}" stroke="{}" stroke-width="1.5"/>"#,
        Colour::INK,
        Colour::WHITE
    )
}

pub(super) fn turned(drawing: &str, direction: Option<Direction>) -> String {
    match direction.map_or(0, |direction| 45 * direction as u32) {
        0 => drawing.to_owned(),
        degrees => format!(r#"<g transform="rotate({degrees})">{drawing}</g>"#),
    }
}

pub(super) fn scaled(drawing: &str, (x, y): (f32, f32), scale: f32) -> String {
    format!(r#"<g transform="translate({x} {y}) scale({scale})">{drawing}</g>"#)
}

pub(super) fn on_cell(drawing: &str, (x, y): (i32, i32)) -> String {
    format!(r#"<g transform="translate({x} {y})">{drawing}</g>"#)
}

/// Bold text, centred on a point.
pub(super) fn caption(text: &str, (x, y): (f32, f32), size: f32, colour: Colour) -> String {
    let (baseline, text) = (y + 0.36 * size, markup(text));
    format!(
        r#"<text x="{x}" y="{baseline:.1}" font-size="{size}" font-weight="700" text-anchor="middle" fill="{colour}">{text}</text>"#
    )
}

/// Small text on a plate of its own, in the cell's bottom right corner.
pub(super) fn badge(text: &str, paper: Colour) -> String {
    let size = (56 / text.width().max(1)).min(10) as f32;
    let width = (0.68 * size * text.width() as f32 + 5.0).round().max(12.0);
    let (left, ink) = (19.0 - width, Colour::INK);
    format!(
        r#"<rect x="{left}" y="7" width="{width}" height="12" rx="4" fill="{paper}" stroke="{ink}" stroke-width=".6"/>"#
    ) + &caption(text, (left + width / 2.0, 13.0), size, paper.contrast())
}

/// Words go in the middle of a shape that has room for them, and otherwise on a badge.
fn words(text: &str, shape: Shape, colour: Colour, size: f32) -> String {
    let size = if text.width() > 1 { size - 3.0 } else { size };
    match shape {
        _ if text.is_empty() => String::new(),
        _ if text.width() > 2 => badge(text, Colour::WHITE),
        Shape::Flag => caption(text, (0.0, -4.0), size, colour.contrast()),
        Shape::Square | Shape::Disc | Shape::Diamond | Shape::Star | Shape::Triangle => {
            caption(text, (0.0, 0.0), size, colour.contrast())
        }
        Shape::Ring | Shape::Clockwise | Shape::Anticlockwise => {
            caption(text, (0.0, 0.0), size, Colour::INK)
        }
        _ => badge(text, Colour::WHITE),
    }
}

/// The colour of a figure on a plate of this colour.
pub(super) fn darkened(colour: Colour) -> Colour {
    colour.mix(Colour::INK, 0.35)
}

/// A tile lies on a plate that fills its cell, which tells it from a piece of the same shape.
/// A `curve` is drawn in place of a straight arrow.
pub(super) fn tile(
    style: &Style,
    dir: Option<Direction>,
    curve: Option<String>,
    text: &str,
) -> String {
    let Style { shape, colour, .. } = *style;
    let dark = darkened(colour);
    let plate = |inset: i32, fill: Colour, stroke: Colour| {
        let (corner, side) = (inset - 20, 40 - 2 * inset);
        format!(
            r#"<rect x="{corner}" y="{corner}" width="{side}" height="{side}" rx="3" fill="{fill}" stroke="{stroke}"/>"#
        )
    };
    let tinted = |share: f32| {
        plate(
            1,
            Colour::WHITE.mix(colour, share),
            Colour::WHITE.mix(colour, share + 0.15),
        )
    };
    let pointing = |drawing: String| turned(&drawing, dir.filter(|_| points(shape)));
    let body = match shape {
        Shape::Square => {
            plate(1, colour, dark) + &plate(5, colour, colour.mix(colour.contrast(), 0.22))
        }
        Shape::Arrow | Shape::Chevrons => {
            tinted(0.4) + &pointing(curve.unwrap_or_else(|| figure(shape, dark, dark, 0.0)))
        }
        Shape::Triangle => {
            tinted(0.16) + &pointing(scaled(&figure(shape, colour, dark, 1.2), (0.0, 0.0), 0.62))
        }
        _ => tinted(0.16) + &pointing(figure(shape, colour, dark, 0.6)),
    };
    let pointer = if dir.is_some() && !points(shape) {
        turned(&pointer(TILE_POINTER), dir)
    } else {
        String::new()
    };
    let words = match shape {
        Shape::Triangle if !text.is_empty() => badge(text, Colour::WHITE),
        _ => words(text, shape, colour, 16.0),
    };
    body + &pointer + &words
}

/// The part of a piece that turns with its facing, and the part that stays upright over it.
pub(super) fn piece(shape: Shape, colour: Colour, text: &str) -> (String, String) {
    let body =
        figure(shape, Colour::WHITE, Colour::WHITE, 4.4) + &figure(shape, colour, Colour::INK, 2.6);
    let has_room = matches!(shape, Shape::Square | Shape::Disc) && (3..=5).contains(&text.width());
    let words = match has_room {
        true => caption(
            text,
            (0.0, 0.0),
            (34 / text.width()) as f32,
            colour.contrast(),
        ),
        false => words(text, shape, colour, 13.0),
    };
    match points(shape) {
        true => (scaled(&body, (0.0, 0.0), 0.8), words),
        false => (
            pointer(PIECE_POINTER),
            scaled(&body, (0.0, 0.0), 0.78) + &words,
        ),
    }
}

/// As [`piece`], for one that also covers the cells at these offsets.
pub(super) fn body(
    lattice: Lattice,
    others: &[[i32; 2]],
    colour: Colour,
    text: &str,
) -> (String, String) {
    let cells: IndexSet<(i32, i32)> = [[0, 0]]
        .iter()
        .chain(others)
        .map(|&[x, y]| (x, y))
        .collect();
    let onward: &[(i32, i32)] = match lattice {
        Lattice::Squares => &[(0, 0), (1, 0), (0, 1)],
        Lattice::Hexagons => &[(0, 0), (1, 0), (0, 1), (-1, 1)],
    };
    // A broad line from each cell to itself and to those that it touches.
    let mut path = String::new();
    for &(x, y) in &cells {
        let touched = onward.iter().map(|(dx, dy)| (x + dx, y + dy));
        for next in touched.filter(|next| cells.contains(next)) {
            let ((x, y), (to_x, to_y)) = (lattice.shift((x, y)), lattice.shift(next));
            path += &format!("M{x} {y}L{to_x} {to_y}");
        }
    }
    let line = |colour: Colour, width: i32| {
        format!(r#"<path d="{path}" stroke="{colour}" stroke-width="{width}"/>"#)
    };
    let words = caption(text, (0.0, 0.0), 15.0, colour.contrast());
    (
        pointer(PIECE_POINTER),
        line(Colour::INK, 34) + &line(colour, 30) + &words,
    )
}
