//! Boards as lines for a terminal. Without colour they say just as much.

mod labels;
mod table;

use std::collections::{HashMap, HashSet};

use self::labels::{GROUND, Label, Labeller};
use super::colour::Colour;
use super::paths::{Leg, Path};
use super::{HeatMap, Overlay, Picture};
use crate::engine::{Game, PieceState, State};
use crate::grid::Point;
use crate::words::printable;

const HEAT_BARS: [&str; HeatMap::LEVELS] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const PATH_ARROWS: [&str; 8] = ["⇑", "⇗", "⇒", "⇘", "⇓", "⇙", "⇐", "⇖"];
const LEGEND_WIDTH: usize = 78;

/// A mark on a path, and its meaning.
type PathKey = (&'static str, &'static str);
const STEP: PathKey = ("⇒", "last left this way");
const JUMP: PathKey = ("↷", "jumped from here");
const LOSS: PathKey = ("†", "lost here");

/// The board with its coordinates, walls and pieces, and a mark on the cell of a `cursor`.
pub(crate) fn draw(game: &Game, state: &State, cursor: Option<Point>, colour: bool) -> Vec<String> {
    let (labeller, cursor) = (Labeller::new(game), cursor.map(|at| game.board.index(at)));
    let mark =
        |cell| (Some(cell) == cursor).then(|| Label::on(labeller.styles.ground.contrast(), "«"));
    let labels = marked(&labels(game, &labeller, state, &state.pieces(game)), mark);
    table::lines(&game.board, &labels, labeller.styles.ground, colour)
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
    flow(entries, colour)
}

/// A whole picture: its title, the board with its overlay, the legend, and the pieces that need a word.
pub(crate) fn picture(picture: &Picture, colour: bool) -> Vec<String> {
    let (game, labeller) = (picture.game, Labeller::new(picture.game));
    let pieces = if let Overlay::Heat(_) = picture.overlay {
        vec![]
    } else {
        picture.state.pieces(game)
    };
    let plain = labels(game, &labeller, picture.state, &pieces);
    let board =
        |labels: &[Label]| table::lines(&game.board, labels, labeller.styles.ground, colour);
    let mut blocks = vec![
        [&picture.title, &picture.caption]
            .into_iter()
            .filter(|it| !it.is_empty())
            .map(|it| printable(it))
            .collect(),
    ];
    let mut key = vec![];
    match &picture.overlay {
        Overlay::None => blocks.push(board(&plain)),
        Overlay::Heat(heat) => {
            blocks.push(board(&marked(&plain, |cell| {
                heat.level(cell).map(heat_bar)
            })));
            key.extend(
                heat.scale()
                    .map(|(level, most)| (heat_bar(level), format!("up to {most}"))),
            );
        }
        Overlay::Paths(paths) => {
            let seated = paths
                .0
                .values()
                .filter_map(|path| Some((format!("Seat {}", path.piece.seat?), vec![path])));
            let mut groups: Vec<(String, Vec<&Path>)> = seated.collect();
            if groups.is_empty() {
                groups.push(("All pieces".to_owned(), paths.0.values().collect()));
            }
            let mut used = HashSet::new();
            for (heading, paths) in groups {
                used.extend(paths.iter().flat_map(|path| &path.legs).map(path_key));
                let marks = path_marks(game, &labeller, &paths);
                blocks.push(
                    [
                        vec![heading],
                        board(&marked(&plain, |cell| marks.get(&cell).cloned())),
                    ]
                    .concat(),
                );
            }
            let meanings = [STEP, JUMP, LOSS]
                .into_iter()
                .filter(|entry| used.contains(entry));
            key.extend(meanings.map(|(mark, meaning)| {
                (Label::on(labeller.styles.ground, mark), meaning.to_owned())
            }));
        }
    }
    blocks.push([legend(game, &pieces, colour), flow(key, colour)].concat());
    blocks.push(roll_call(picture, &labeller, &pieces, colour));
    blocks.retain(|block| !block.is_empty());
    blocks.join(&String::new())
}

fn labels(game: &Game, labeller: &Labeller, state: &State, pieces: &[PieceState]) -> Vec<Label> {
    let piles = super::piles(pieces);
    let label = |at| {
        labeller.cell(
            at,
            &state.tiles_at(game, at),
            piles.get(&at).map_or(&[], Vec::as_slice),
        )
    };
    game.board.cells().map(label).collect()
}

/// A mark takes the place of the ground, and stands after anything else. Pieces keep their colours.
fn marked(labels: &[Label], mark_at: impl Fn(usize) -> Option<Label>) -> Vec<Label> {
    let mark = |(cell, label): (usize, &Label)| match mark_at(cell) {
        None => label.clone(),
        Some(mark) if label.text == GROUND => mark,
        Some(mark) => Label {
            text: format!("{}{}", label.text, mark.text),
            ..if label.bold { label.clone() } else { mark }
        },
    };
    labels.iter().enumerate().map(mark).collect()
}

/// Always dark on pale, since a tall white bar would make the hottest cell look the coldest.
fn heat_bar(level: usize) -> Label {
    let paper =
        HeatMap::colour(level).mix(Colour::WHITE, 0.5 * level as f32 / HeatMap::LEVELS as f32);
    Label {
        ink: Colour::heat(1.0),
        ..Label::on(paper, HEAT_BARS[level])
    }
}

fn path_key(leg: &Leg) -> PathKey {
    match leg {
        Leg::Step { .. } => STEP,
        Leg::Jump { .. } => JUMP,
        Leg::Loss(_) => LOSS,
    }
}

/// By cell, in reading order.
fn path_marks(game: &Game, labeller: &Labeller, paths: &[&Path]) -> HashMap<usize, Label> {
    let mut marks = HashMap::new();
    for path in paths {
        let paper = labeller
            .styles
            .colour(labeller.styles.token(&path.piece))
            .mix(labeller.styles.ground, 0.55);
        marks.extend(path.legs.iter().map(|leg| {
            let text = match *leg {
                Leg::Step { direction, .. } => PATH_ARROWS[direction as usize],
                _ => path_key(leg).0,
            };
            (game.board.index(leg.start()), Label::on(paper, text))
        }));
    }
    marks
}

/// A line for each piece that has a seat, is off the board, shares its cell, or hides a tile.
fn roll_call(
    picture: &Picture,
    labeller: &Labeller,
    pieces: &[PieceState],
    colour: bool,
) -> Vec<String> {
    let (game, piles) = (picture.game, super::piles(pieces));
    let unseen: Vec<bool> = (0..game.rules.pieces.len())
        .map(|kind| labeller.styles.is_unseen(kind, pieces))
        .collect();
    let line = |piece: &PieceState| {
        let token = labeller.styles.token(piece);
        let tiles = piece
            .at
            .map(|at| picture.state.tiles_at(game, at))
            .unwrap_or_default();
        let hides = !tiles.is_empty() && labeller.joint_symbol(token.kind, &tiles).is_none();
        (piece.seat.is_some() || hides || piece.at.is_none_or(|at| piles[&at].len() > 1)).then(
            || {
                let under: Vec<String> = tiles
                    .iter()
                    .map(|&tile| game.tile_state(tile).to_string())
                    .collect();
                let words = crate::trace::describe(piece, Some(under.join(" and ")));
                let label = labeller.token(token, piece.facing).paint(0, colour);
                let words = printable(&format!("{}#{} {words}", piece.kind, piece.id));
                if unseen[token.kind] {
                    words
                } else {
                    format!("{label} {words}")
                }
            },
        )
    };
    pieces.iter().filter_map(line).collect()
}

/// Labels and their meanings, as many to a line as fit.
fn flow(entries: Vec<(Label, String)>, colour: bool) -> Vec<String> {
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
