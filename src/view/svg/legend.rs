//! What the drawings mean.

use unicode_width::UnicodeWidthStr;

use super::glyphs::Glyphs;
use super::{board, shapes};
use crate::engine::PieceState;
use crate::view::text::markup;

/// A drawing the size of a cell, centred on the origin, and its meaning as plain text.
pub(in crate::view) type Entry = (String, String);

const ROW: i32 = 30;

/// An entry for each kind of tile that has been drawn, and then for walls, beams and the kinds of `pieces`.
pub(in crate::view) fn entries(
    glyphs: &mut Glyphs,
    pieces: &[PieceState],
    has_beams: bool,
) -> Vec<Entry> {
    let game = glyphs.game;
    let tiles: Vec<_> = glyphs
        .styles
        .sample_tiles()
        .filter(|(tile, _)| glyphs.has_tile(tile.kind))
        .collect();
    let mut entries = vec![];
    for (tile, name) in tiles {
        if let Some(glyph) = glyphs.stack(vec![tile]) {
            entries.push((format!(r##"<use href="#cell{glyph}"/>"##), name.to_owned()));
        }
    }
    if game.board.walls.iter().any(|sides| !sides.is_empty()) {
        entries.push((board::wall("M0-17V17"), "wall between cells".to_owned()));
    }
    entries.extend(has_beams.then(|| (board::beam("M-18 0H18"), "beam".to_owned())));
    for (token, facing, name) in glyphs.styles.sample_pieces(pieces) {
        if pieces
            .iter()
            .any(|piece| piece.kind == *game.rules.pieces[token.kind].name)
        {
            entries.push((glyphs.piece(token, facing), name));
        }
    }
    entries
}

/// Enough room for text of this size, in any of the usual fonts.
pub(super) fn text_width(text: &str, size: i32) -> i32 {
    text.width() as i32 * size * 55 / 100
}

/// The room that an entry takes.
pub(super) fn width((_, meaning): &Entry) -> i32 {
    30 + text_width(meaning, 13) + 12
}

/// Sets entries in rows from `top` down. Returns them, and where they end.
pub(super) fn rows(entries: &[Entry], room: i32, top: i32) -> (String, i32) {
    let (mut layer, mut x, mut bottom) = (String::new(), room, top);
    for entry @ (drawing, meaning) in entries {
        if x + width(entry) > room {
            (x, bottom) = (0, bottom + ROW);
        }
        layer += &shapes::scaled(drawing, ((x + 12) as f32, (bottom - ROW / 2) as f32), 0.6);
        layer += &format!(
            "<text x=\"{}\" y=\"{}\" font-size=\"13\">{}</text>\n",
            x + 30,
            bottom - 10,
            markup(meaning)
        );
        x += width(entry);
    }
    (layer, bottom)
}
