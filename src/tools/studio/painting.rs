//! A board as it is written, the things to paint it with, and what a stroke makes of its file.

use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

use super::describe::name_of;
use super::project::{Project, Selection, Texts};
use crate::board::{Board, Header, Setting, Swatch, palette};
use crate::diagnostic::{Error, Result};
use crate::engine::{LateStart, Setup};
use crate::grid::{Direction, Point};
use crate::load::{FoundBoard, LoadedRules};
use crate::view::svg::Figure;
use crate::view::{Overlay, Picture};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Stroke {
    Paint {
        swatch: String,
        number: u32,
        stacks: bool,
        cells: Vec<Point>,
    },
    Erase {
        cells: Vec<Point>,
    },
    Walls {
        edges: Vec<(Point, Direction)>,
        stand: bool,
    },
    Resize {
        width: usize,
        height: usize,
    },
    /// Writes parts and placed things out as rows.
    Flatten {},
}

struct Easel {
    rules: LoadedRules,
    found: FoundBoard,
    /// `None` for a built-in board.
    path: Option<String>,
    header: Header,
    board: Board,
}

impl Easel {
    /// `None` if the game has no board file.
    fn of(project: &Project, selection: &Selection) -> Result<Option<Self>> {
        let (loader, rules) = (&project.loader, project.rules(selection)?);
        let named = match (&selection.board, &selection.scenario) {
            (None, Some(_)) => {
                let Some((file, which)) = project.load(selection)?.board else {
                    return Ok(None);
                };
                Some(which.iter().fold(name_of(project, &file), |name, which| {
                    format!("{name}#{which}")
                }))
            }
            (board, _) => board.clone(),
        };
        let found = match named {
            Some(name) => Some(loader.board(&name, Path::new(""), || None)?),
            None => loader.own_board(&rules)?,
        };
        let Some(found) = found else { return Ok(None) };
        let (header, board) = loader.read_board(&found, &rules.rules.alphabet)?;
        let path = found
            .location
            .as_ref()
            .and_then(|it| project.own_path(it.path()?));
        Ok(Some(Self {
            rules,
            found,
            path,
            header,
            board,
        }))
    }

    fn draw(&self, board: Board) -> Result<Figure> {
        sketch(&self.rules, board, self.header.settings.clone())
    }

    /// Without the pieces that are a seat and no more.
    fn palette(&self) -> Vec<Swatch> {
        let rules = &self.rules.rules;
        let is_only_a_seat = |kind: u8| {
            let kind = &rules.pieces[usize::from(kind)];
            kind.seat && kind.symbols.is_empty() && kind.starts_off_the_board()
        };
        let mut swatches = palette(&rules.alphabet, |kind| rules.facing_kinds >> kind & 1 == 1);
        swatches.retain(|swatch| !swatch.pieces().any(|it| is_only_a_seat(it.kind)));
        swatches
    }

    /// Each with a board that shows it on its first cell. One that cannot stand on a board alone is left out.
    fn swatches(&self) -> Vec<(Swatch, Figure)> {
        let rules = &self.rules.rules;
        let sample = |swatch: Swatch| {
            let mut board = Board::blank(1, 1, self.board.span.clone());
            let brush = swatch.brush(1, &rules.alphabet).ok()?;
            brush.paint(&mut board, Point { x: 0, y: 0 }, false, |_| false);
            Some((swatch, sketch(&self.rules, board, vec![]).ok()?))
        };
        self.palette().into_iter().filter_map(sample).collect()
    }

    fn after(&self, stroke: &Stroke) -> Result<Board> {
        let (rules, mut board) = (&self.rules.rules, self.board.clone());
        let is_on_board = |at: &&Point| self.board.has_cell(**at);
        match stroke {
            Stroke::Paint {
                swatch,
                number,
                stacks,
                cells,
            } => {
                let found = self.palette().into_iter().find(|it| it.label == *swatch);
                let found =
                    found.ok_or_else(|| Error::new(format!("these rules have no `{swatch}`")))?;
                let brush = found.brush(*number, &rules.alphabet)?;
                let is_passable =
                    |kind: u8| rules.tiles[usize::from(kind)].blocks.as_constant() != Some(1);
                for &at in cells.iter().filter(is_on_board) {
                    brush.paint(&mut board, at, *stacks, is_passable);
                }
            }
            Stroke::Erase { cells } => cells.iter().for_each(|&at| board.clear_cell(at)),
            Stroke::Walls { edges, stand } => {
                for (at, side) in edges.iter().filter(|(at, _)| is_on_board(&at)) {
                    match stand {
                        true => board.add_wall(*at, *side),
                        false => board.remove_wall(*at, *side),
                    }
                }
            }
            Stroke::Resize { width, height } => board = board.resized(*width, *height)?,
            Stroke::Flatten {} => {}
        }
        Ok(board)
    }
}

/// Draws a board, whether or not a game could start on it.
fn sketch(rules: &LoadedRules, board: Board, settings: Vec<Setting>) -> Result<Figure> {
    let setup = Setup {
        rules: rules.rules.clone(),
        board: Some(board),
        settings,
        pieces: vec![],
        late: LateStart::default(),
        coverage: false,
    };
    let game = setup.build_sketch()?;
    Ok(Figure::of(&Picture {
        game: &game,
        state: &game.start(0)?,
        title: String::new(),
        caption: String::new(),
        overlay: Overlay::None,
    }))
}

pub(super) fn canvas(project: &Project, selection: &Selection) -> Result<Value> {
    let Some(easel) = Easel::of(project, selection)? else {
        return Ok(Value::Null);
    };
    let FoundBoard { file, which, .. } = &easel.found;
    let board = &easel.board;
    let walls = board.cells().zip(&board.walls).flat_map(|(at, sides)| {
        let walled = Direction::ORTHOGONAL
            .into_iter()
            .filter(|&side| sides.has(side));
        walled.map(move |side| (at, side))
    });
    Ok(json!({
        "path": easel.path,
        "isComposed": file.is_composed(which.as_deref(), &easel.rules.rules.alphabet)?,
        "figure": easel.draw(board.clone())?,
        "walls": walls.collect::<Vec<_>>(),
    }))
}

pub(super) fn swatches(project: &Project, selection: &Selection) -> Result<Value> {
    let easel = Easel::of(project, selection)?;
    Ok(json!(easel.map(|it| it.swatches()).unwrap_or_default()))
}

/// The board's file with its new text, or no file if the stroke changes nothing.
pub(super) fn paint(project: &Project, selection: &Selection, stroke: &Stroke) -> Result<Value> {
    let easel = Easel::of(project, selection)?;
    let Some((path, easel)) = easel.and_then(|easel| Some((easel.path.clone()?, easel))) else {
        return Err(Error::new("this board is not in a file of the project"));
    };
    let board = easel.after(stroke)?;
    if board.same_as(&easel.board) && !matches!(stroke, Stroke::Flatten {}) {
        return Ok(json!({}));
    }
    let FoundBoard { file, which, .. } = &easel.found;
    let text = file.rewrite(which.as_deref(), &easel.rules.rules.alphabet, &board)?;
    // A board that cannot be drawn could not be painted back either.
    easel.draw(board)?;
    Ok(json!(Texts::from([(path, text)])))
}
