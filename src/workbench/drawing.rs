//! Holds a position to a board that a scenario draws under `expect:`.

use crate::board::{Board, Figure, Tile};
use crate::diagnostic::Diagnostic;
use crate::engine::Position;
use crate::grid::Point;
use crate::load::Scenario;
use crate::rules::RuleSet;
use crate::trace::board_lines;
use crate::yaml::Text;

/// The drawing is a board in the board language, or the rows as a trace draws them.
pub(super) fn unmet(
    scenario: &Scenario,
    rules: &RuleSet,
    drawing: &Text,
    position: &Position,
    when: &str,
) -> Option<Diagnostic> {
    let found = board_lines(position);
    let found_lines = found.iter().map(String::as_str);
    if words(drawing.lines(), position.tight) == words(found_lines, position.tight) {
        return None;
    }
    let read = scenario
        .board_in(drawing)
        .and_then(|it| it.file.board(None, &rules.alphabet));
    let (difference, cell) = match &read {
        Ok((_, board)) => {
            let (difference, at) = first_difference(rules, board, position)?;
            (difference, at.and_then(|at| board.span_of(at)))
        }
        // It has what only a trace draws, or a slip.
        Err(error) => (
            "it is another".to_owned(),
            error.diagnostics[0].span.clone(),
        ),
    };
    let span = cell.unwrap_or_else(|| scenario.documents.span(drawing.place));
    let error = Diagnostic::at(
        span,
        format!("expected this board {when}, but {difference}"),
    );
    Some(error.hint(format!("the board is:\n{}", found.join("\n"))))
}

/// Rows, without the spacing that lines cells up.
fn words<'a>(lines: impl Iterator<Item = &'a str>, is_tight: bool) -> Vec<Vec<&'a str>> {
    let rows = lines.map(str::trim_end).filter(|line| !line.is_empty());
    rows.map(|row| {
        if is_tight {
            vec![row]
        } else {
            row.split_whitespace().collect()
        }
    })
    .collect()
}

fn first_difference(
    rules: &RuleSet,
    board: &Board,
    position: &Position,
) -> Option<(String, Option<Point>)> {
    let (width, height) = (position.board[0].len(), position.board.len());
    if (usize::from(board.width), usize::from(board.height)) != (width, height) {
        return Some((format!("it is {width} by {height}"), None));
    }
    let mut cells: Vec<(Vec<Tile>, Vec<Figure>)> = vec![Default::default(); board.area()];
    for &(at, tile) in &board.tiles {
        cells[board.index(at)].0.push(tile);
    }
    for piece in &board.pieces {
        let at = piece.at?;
        cells[board.index(at)].1.push(piece.figure());
        // A symbol cannot show every piece, so each one that is drawn is looked for.
        let kind = &rules.pieces[usize::from(piece.kind)].name;
        let is_there = position.pieces.iter().any(|found| {
            let faces_so = piece.facing.is_none() || piece.facing == found.facing;
            let mut covered = found.cells([board.width, board.height]);
            faces_so && covered.any(|it| it == at) && found.kind == **kind
        });
        if !is_there {
            return Some((format!("{at} has no such `{kind}`"), Some(at)));
        }
    }
    let found = position.board.iter().flatten();
    for ((at, (mut tiles, mut figures)), found) in board.cells().zip(cells).zip(found) {
        tiles.sort_unstable();
        figures.sort_by_key(|figure| (figure.kind, figure.facing, figure.number));
        let wanted = rules.alphabet.spell(&tiles, &figures);
        if wanted != *found {
            return Some((format!("{at} shows `{found}`, not `{wanted}`"), Some(at)));
        }
    }
    None
}
