//! Paths and heat, as marks beside the labels of cells.

use std::collections::{HashMap, HashSet};

use super::labels::{GROUND, Label, Labeller};
use crate::engine::Game;
use crate::view::colour::Colour;
use crate::view::heat::HeatMap;
use crate::view::paths::{Leg, Path, Paths};

const HEAT_BARS: [&str; HeatMap::LEVELS] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const PATH_ARROWS: [&str; 8] = ["⇑", "⇗", "⇒", "⇘", "⇓", "⇙", "⇐", "⇖"];

/// A mark on a path, and its meaning.
type PathKey = (&'static str, &'static str);
const STEP: PathKey = ("⇒", "last left this way");
const JUMP: PathKey = ("↷", "jumped from here");
const LOSS: PathKey = ("†", "lost here");

/// A mark takes the place of the ground, and stands after anything else. Pieces keep their colours.
pub(super) fn marked(labels: &[Label], mark_at: impl Fn(usize) -> Option<Label>) -> Vec<Label> {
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
pub(super) fn heat_bar(level: usize) -> Label {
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
pub(super) fn path_marks(
    game: &Game,
    labeller: &Labeller,
    paths: &[&Path],
) -> HashMap<usize, Label> {
    let mut marks = HashMap::new();
    for path in paths {
        let styles = &labeller.styles;
        let paper = styles
            .colour(styles.token(&path.piece))
            .mix(styles.ground, 0.55);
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

/// The paths to draw on each board, under its heading. A cell has room for one mark, so each seat gets a board.
pub(super) fn path_groups(paths: &Paths) -> Vec<(String, Vec<&Path>)> {
    let mut groups = Vec::new();
    for path in paths.0.values() {
        groups.extend(
            path.piece
                .seat
                .map(|seat| (format!("Seat {seat}"), vec![path])),
        );
    }
    if groups.is_empty() {
        groups.push(("All pieces".to_owned(), paths.0.values().collect()));
    }
    groups
}

/// The marks that these paths use, and their meanings.
pub(super) fn path_legend<'a>(
    paths: impl Iterator<Item = &'a Path>,
    paper: Colour,
) -> Vec<(Label, String)> {
    let used: HashSet<PathKey> = paths.flat_map(|path| &path.legs).map(path_key).collect();
    let keys = [STEP, JUMP, LOSS]
        .into_iter()
        .filter(|key| used.contains(key));
    keys.map(|(mark, meaning)| (Label::on(paper, mark), meaning.to_owned()))
        .collect()
}
