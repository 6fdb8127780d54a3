//! Pictures as SVG. The replay page draws its board from the same layers.

mod bends;
pub(super) mod board;
mod figure;
mod glyphs;
mod lattice;
pub(super) mod legend;
mod overlays;
mod pen;
mod shapes;

use std::collections::HashSet;

use self::board::MARGIN;
pub(crate) use self::figure::Figure;
pub(super) use self::figure::Geometry;
pub(super) use self::glyphs::Glyphs;
use super::colour::Colour;
use super::paths::Leg;
use super::picture::{Overlay, Picture};
use super::text::markup;
use crate::grid::Point;

/// Attributes that every drawing inherits.
pub(super) const DEFAULTS: &str = r#"font-family="system-ui, Helvetica, Arial, sans-serif" stroke-linejoin="round" stroke-linecap="round""#;
/// Pixels along the longer side, as first shown. A larger picture keeps all its detail for zooming.
const LARGEST_SHOWN: i32 = 4_000;
const NARROWEST: i32 = 320;

/// A picture's board and what its legend lists, with nothing round them.
struct Layers {
    definitions: String,
    board: String,
    entries: Vec<legend::Entry>,
    overlay_entries: Vec<legend::Entry>,
}

fn layers(picture: &Picture) -> Layers {
    let (game, state) = (picture.game, picture.state);
    let mut glyphs = Glyphs::new(game);
    let (pieces, (overlay, overlay_entries)) = match &picture.overlay {
        Overlay::None => (state.pieces(game), Default::default()),
        Overlay::Paths(paths) => (
            state.pieces(game),
            overlays::paths(game, &glyphs.styles, paths),
        ),
        Overlay::Heat(heat) => (vec![], overlays::heat(game, heat)),
    };
    let every_cell = |_| true;
    let ground = board::ground(&glyphs);
    let tiles = board::tiles(&mut glyphs, state, every_cell);
    let standing_beams = state.standing_beams(game, !pieces.is_empty());
    let beams = board::beams(game, standing_beams, every_cell);
    let walls = board::walls(game);
    let mut covered: HashSet<Point> = pieces.iter().filter_map(|piece| piece.at).collect();
    if let Overlay::Paths(paths) = &picture.overlay {
        covered.extend(paths.0.values().flat_map(|path| &path.legs).map(Leg::start));
    }
    let figures =
        board::pieces(&mut glyphs, state, &pieces) + &board::numbers(&glyphs, state, &covered);

    let (standing, lifted): (Vec<_>, Vec<_>) =
        pieces.into_iter().partition(|piece| piece.at.is_some());
    let mut entries = legend::entries(&mut glyphs, &standing, !beams.is_empty());
    for piece in &lifted {
        let token = glyphs.styles.token(piece);
        if !glyphs.styles.is_unseen(token.kind, &standing) {
            let meaning = format!("{}#{} is off the board", piece.kind, piece.id);
            entries.push((glyphs.piece(token, piece.facing), meaning));
        }
    }
    Layers {
        definitions: glyphs.definitions(),
        board: format!("{ground}{tiles}{beams}{overlay}{walls}{figures}"),
        entries,
        overlay_entries,
    }
}

/// A whole SVG file, on white paper of its own so that it reads on any page.
pub(crate) fn picture(picture: &Picture) -> String {
    let game = picture.game;
    let Layers {
        definitions,
        board,
        entries,
        overlay_entries,
    } = layers(picture);
    let (board_width, board_height) = board::size(game);
    let headings = [
        legend::text_width(&picture.title, 21),
        legend::text_width(&picture.caption, 14),
    ];
    let widths = entries
        .iter()
        .chain(&overlay_entries)
        .map(legend::width)
        .chain(headings);
    let room = widths.fold(board_width.max(NARROWEST), i32::max);
    let (key, bottom) = legend::rows(&entries, room, board_height + 12);
    let (overlay_key, bottom) = legend::rows(&overlay_entries, room, bottom);

    let top = -MARGIN - if picture.caption.is_empty() { 36 } else { 56 };
    let (left, width, height) = (-MARGIN - 8, room + 2 * MARGIN + 4, bottom + 14 - top);
    let longer = width.max(height);
    let shown = |side: i32| {
        (i64::from(side) * i64::from(longer.min(LARGEST_SHOWN)) / i64::from(longer)).max(1)
    };
    let (title, caption) = (markup(&picture.title), markup(&picture.caption));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="{left} {top} {width} {height}" role="img" {DEFAULTS} fill="{}">
<title>{title}</title>
{definitions}<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="10" fill="#fff"/>
<text y="{}" font-size="17" font-weight="700">{title}</text>
<text y="{}" font-size="13">{caption}</text>
{board}{key}{overlay_key}</svg>
"##,
        shown(width),
        shown(height),
        Colour::INK,
        top + 29,
        top + 49,
    )
}

/// A whole SVG file of only the board and its coordinates, so that all the frames of a game have one size.
#[cfg(feature = "cli")]
pub(crate) fn frame(picture: &Picture) -> String {
    let Layers {
        definitions, board, ..
    } = layers(picture);
    let (view_box, ink) = (board::view_box(picture.game), Colour::INK);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}" {DEFAULTS} fill="{ink}">{definitions}{board}</svg>"#
    )
}
