//! Where each cell and name of a board file is written, even if the file has mistakes.

use std::ops::Range;
use std::sync::Arc;

use super::alphabet::Alphabet;
use super::contents::Contents;
use super::file::BoardFile;
use super::lexicon::Cell;
use super::lists::Item;
use super::model::Board;
use super::stack::{Piece, Stack};
use super::statements::Says;
use super::symbols::Symbols;
use super::things;
use crate::diagnostic::Span;
use crate::grid::Point;

/// What a stretch of a header line holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HeaderPart {
    Rules,
    Parameter,
    /// Kinds and variables, in a legend's words.
    Things,
    /// The name of a board that is laid as a part.
    Part,
}

/// The topmost thing on a cell.
#[derive(Clone, Copy)]
pub(crate) enum Top {
    Ground,
    Tile,
    Piece,
}

/// The boards of a file, as one rule set reads them.
pub(crate) struct Survey(Arc<Contents>);

pub(crate) struct WrittenCell {
    /// Its board's number in the file, from 1.
    pub board: usize,
    pub at: Point,
    /// In the file that holds the text.
    pub range: Range<usize>,
    /// `None` if it is no symbol.
    pub top: Option<Top>,
    cell: Cell,
}

impl BoardFile {
    pub fn header_parts(&self) -> Vec<(HeaderPart, Span)> {
        let mut parts = vec![];
        for statement in &self.statements {
            let mut add = |part, span: &Span| parts.push((part, span.clone()));
            match &statement.says {
                Says::Rules(name) => add(HeaderPart::Rules, name),
                Says::Set(settings) => {
                    for setting in settings {
                        add(HeaderPart::Parameter, &setting.name);
                    }
                }
                Says::Entry { things, .. } => add(HeaderPart::Things, things),
                Says::Listed(Item::Addition(addition)) => add(HeaderPart::Things, &addition.things),
                Says::Listed(Item::Part(part)) => add(HeaderPart::Part, &part.name),
                _ => {}
            }
        }
        parts
    }

    /// `None` if no board is found in it.
    pub fn survey(&self, alphabet: &Alphabet) -> Option<Survey> {
        self.contents(alphabet).ok().map(Survey)
    }
}

impl Survey {
    /// In the order of the text.
    pub fn cells(&self) -> impl Iterator<Item = WrittenCell> {
        let layout = &self.0.layout;
        let rows = (1..).zip(&layout.boards).flat_map(|(board, lines)| {
            let rows = (0..=u16::MAX).zip(layout.lines.rows(lines.clone()));
            rows.map(move |(y, (_, row))| (board, y, row))
        });
        rows.flat_map(move |(board, y, row)| {
            let cells = (0..=u16::MAX).zip(&row.cells);
            cells.map(move |(x, &cell)| WrittenCell {
                board,
                at: Point { x, y },
                range: layout.lines.source().span(cell.range()).in_file().range,
                top: layout.lines.lexicon.stack(cell).map(top_of),
                cell,
            })
        })
    }

    /// What a cell's own text stands for, in a legend's words.
    pub fn contents(&self, written: &WrittenCell) -> Option<String> {
        let lexicon = &self.0.layout.lines.lexicon;
        let stack = lexicon.stack(written.cell)?;
        Some(things::write(stack, &lexicon.alphabet.kinds))
    }

    /// Where the symbols of a cell are given their meanings.
    pub fn definitions(&self, written: &WrittenCell) -> Vec<Span> {
        let lexicon = &self.0.layout.lines.lexicon;
        let definition = |text| Some(lexicon.symbols.find(text)?.0.span.clone().in_file());
        let text = lexicon.text(written.cell);
        match definition(text) {
            Some(whole) => vec![whole],
            None => text.split('+').filter_map(definition).collect(),
        }
    }

    /// As [`Alphabet::spellings`], with those of the file's legends.
    pub fn spellings(&self) -> Vec<(String, String)> {
        let lexicon = &self.0.layout.lines.lexicon;
        spellings(&lexicon.symbols, &lexicon.alphabet)
    }

    /// Each board's name if it has one, and its stretch of the file.
    pub fn boards(&self) -> Vec<(Option<String>, Range<usize>)> {
        let (layout, headers) = (&self.0.layout, &self.0.headers);
        let board = |(index, rows): (usize, &Range<usize>)| {
            let mut above = layout.lines_above(index);
            let header = above.find(|&line| layout.lines[line].statement().is_some());
            let lines = &layout.lines.list[header.unwrap_or(rows.start)..rows.end];
            let range = lines.first()?.range.start..lines.last()?.range.end;
            let span = layout.lines.source().span(range).in_file();
            Some((headers[index].name.clone(), span.range))
        };
        layout.boards.iter().enumerate().filter_map(board).collect()
    }
}

impl Alphabet {
    /// Ways to write a cell, each with what it stands for.
    pub fn spellings(&self) -> Vec<(String, String)> {
        spellings(&self.symbols, self)
    }

    /// All that a board has on one cell, in a legend's words.
    pub fn describe_cell(&self, board: &Board, at: Point) -> Option<String> {
        let tiles = board.tiles.iter().filter(|(cell, _)| *cell == at);
        let pieces = board.pieces.iter().filter(|piece| piece.at == Some(at));
        let pieces = pieces.map(|piece| Piece {
            figure: piece.figure(),
            vars: piece.vars.clone(),
        });
        let stack = Stack {
            tiles: tiles.map(|&(_, tile)| tile).collect(),
            pieces: pieces.collect(),
            walls: *board.walls.get(board.index(at))?,
        };
        Some(things::write(&stack, &self.kinds))
    }
}

fn spellings(symbols: &Symbols, alphabet: &Alphabet) -> Vec<(String, String)> {
    let texts = symbols.list.iter().flat_map(|it| it.pattern.examples());
    let with_meaning = |text: String| {
        let meaning = things::write(&symbols.single(&text)?, &alphabet.kinds);
        Some((text, meaning))
    };
    texts.filter_map(with_meaning).collect()
}

fn top_of(stack: &Stack) -> Top {
    match (stack.pieces.is_empty(), stack.tiles.is_empty()) {
        (false, _) => Top::Piece,
        (true, false) => Top::Tile,
        (true, true) => Top::Ground,
    }
}
