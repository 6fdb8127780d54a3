//! Boards as lines for a terminal. Without colour they say just as much.

mod labels;
mod overlays;
mod table;

use self::labels::{Label, Labeller};
use self::overlays::{heat_bar, marked, path_groups, path_legend, path_marks};
use self::table::Table;
#[cfg(feature = "cli")]
pub(crate) use self::table::{Drawn, Room};
use super::picture::{Overlay, Picture, piles};
use crate::engine::{Game, PieceState, State};
use crate::grid::Point;
use crate::words::printable;

const LEGEND_WIDTH: usize = 78;

/// The board with its coordinates, walls and pieces, and a mark on the cell of a `cursor`.
/// If it does not fit the room, it is as much as does round the `focus`.
#[cfg(feature = "cli")]
pub(crate) fn draw(
    game: &Game,
    state: &State,
    cursor: Option<Point>,
    focus: Point,
    room: Room,
    colour: bool,
) -> Drawn {
    let (labeller, cursor) = (Labeller::new(game), cursor.map(|at| game.board.index(at)));
    let mark =
        |cell| (Some(cell) == cursor).then(|| Label::on(labeller.styles.ground.contrast(), "«"));
    let labels = marked(&labels(game, &labeller, state, &state.pieces(game)), mark);
    Table::new(game, &labels, labeller.styles.ground, colour).around(focus, room)
}

/// What the labels of [`draw`] mean, in a game that now has these pieces.
pub(crate) fn legend(game: &Game, pieces: &[PieceState], colour: bool) -> Vec<String> {
    let labeller = Labeller::new(game);
    let styles = &labeller.styles;
    let mut entries = vec![(
        labeller.ground(Point { x: 0, y: 0 }),
        game.rules.tiles[0].name.clone(),
    )];
    entries.extend(
        styles
            .sample_tiles()
            .map(|(tile, name)| (labeller.tile(tile), name.to_owned())),
    );
    let first_pieces = game
        .start(0)
        .map(|state| state.pieces(game))
        .unwrap_or_default();
    for (token, facing, name) in styles.sample_pieces(&[&first_pieces, pieces].concat()) {
        let label = labeller.token(token, facing);
        entries.push((label.clone(), name.clone()));
        entries.extend(styles.sample_tiles().filter_map(|(tile, under)| {
            let text = labeller.joint_symbol(token.kind, &[tile])?;
            Some((
                Label {
                    text,
                    ..label.clone()
                },
                format!("{name} on {under}"),
            ))
        }));
    }
    wrap_entries(entries, colour)
}

/// A whole picture: its title, the board with its overlay, the legend, and the pieces that need a word.
pub(crate) fn picture(picture: &Picture, colour: bool) -> Vec<String> {
    let (game, labeller) = (picture.game, Labeller::new(picture.game));
    let pieces = if let Overlay::Heat(_) = picture.overlay {
        vec![]
    } else {
        picture.state.pieces(game)
    };
    let mut plain = labels(game, &labeller, picture.state, &pieces);
    for at in piles(&pieces).into_keys() {
        let hidden = labeller.numbered_tiles(&picture.state.tiles_at(game, at));
        plain[game.board.index(at)].text.insert_str(0, &hidden);
    }
    let board = |labels: &[Label]| Table::new(game, labels, labeller.styles.ground, colour).whole();
    let headings = [&picture.title, &picture.caption]
        .into_iter()
        .filter(|it| !it.is_empty());
    let mut blocks = vec![headings.map(|it| printable(it)).collect()];
    let overlay_legend = match &picture.overlay {
        Overlay::None => {
            blocks.push(board(&plain));
            vec![]
        }
        Overlay::Heat(heat) => {
            let labels = marked(&plain, |cell| heat.level(cell).map(heat_bar));
            blocks.push(board(&labels));
            let entry = |(level, most)| (heat_bar(level), format!("up to {most}"));
            heat.scale().map(entry).collect()
        }
        Overlay::Paths(paths) => {
            let groups = path_groups(paths);
            for (heading, paths) in &groups {
                let marks = path_marks(game, &labeller, paths);
                let labels = marked(&plain, |cell| marks.get(&cell).cloned());
                blocks.push([vec![heading.clone()], board(&labels)].concat());
            }
            let drawn = groups.into_iter().flat_map(|(_, paths)| paths);
            path_legend(drawn, labeller.styles.ground)
        }
    };
    blocks.push(
        [
            legend(game, &pieces, colour),
            wrap_entries(overlay_legend, colour),
        ]
        .concat(),
    );
    blocks.push(piece_notes(picture, &labeller, &pieces, colour));
    blocks.retain(|block| !block.is_empty());
    blocks.join(&String::new())
}

fn labels(game: &Game, labeller: &Labeller, state: &State, pieces: &[PieceState]) -> Vec<Label> {
    let mut piles = piles(pieces);
    for piece in pieces {
        for at in piece.cells([game.board.width, game.board.height]).skip(1) {
            piles.entry(at).or_default().push(piece);
        }
    }
    let label = |at| {
        labeller.cell(
            at,
            &state.tiles_at(game, at),
            piles.get(&at).map_or(&[], Vec::as_slice),
        )
    };
    game.board.cells().map(label).collect()
}

/// A line for each piece that has a seat, is off the board, shares its cell, hides a tile or has a secret to show.
fn piece_notes(
    picture: &Picture,
    labeller: &Labeller,
    pieces: &[PieceState],
    colour: bool,
) -> Vec<String> {
    let (game, piles) = (picture.game, piles(pieces));
    let unseen: Vec<bool> = (0..game.rules.pieces.len())
        .map(|kind| labeller.styles.is_unseen(kind, pieces))
        .collect();
    let mut lines = Vec::new();
    for piece in pieces {
        let token = labeller.styles.token(piece);
        let tiles = piece
            .at
            .map_or(vec![], |at| picture.state.tiles_at(game, at));
        let hides_a_tile = !tiles.is_empty() && labeller.joint_symbol(token.kind, &tiles).is_none();
        let stands_alone = piece.at.is_some_and(|at| piles[&at].len() == 1);
        if piece.seat.is_none()
            && stands_alone
            && !hides_a_tile
            && game.known_secrets(piece).is_empty()
        {
            continue;
        }
        let under: Vec<String> = tiles
            .iter()
            .map(|&it| game.tile_state(it).to_string())
            .collect();
        let description = crate::trace::describe(piece, Some(under.join(" and ")));
        let words = printable(&format!("{}#{} {description}", piece.kind, piece.id));
        if unseen[token.kind] {
            lines.push(words);
        } else {
            let label = labeller.token(token, piece.facing).paint(0, colour);
            lines.push(format!("{label} {words}"));
        }
    }
    lines
}

/// Labels and their meanings, as many to a line as fit.
fn wrap_entries(entries: Vec<(Label, String)>, colour: bool) -> Vec<String> {
    let (mut lines, mut used) = (Vec::<String>::new(), 0);
    for (label, meaning) in entries {
        let meaning = printable(&meaning);
        let width = label.width() + 1 + unicode_width::UnicodeWidthStr::width(meaning.as_str());
        let entry = format!("{} {meaning}", label.paint(0, colour));
        match lines.last_mut().filter(|_| used + width <= LEGEND_WIDTH) {
            Some(line) => *line += &format!("   {entry}"),
            None => {
                lines.push(entry);
                used = 0;
            }
        }
        used += width + 3;
    }
    lines
}
