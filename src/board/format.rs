//! Lays a board file out neatly, and keeps all that it says.

use std::ops::Range;
use std::sync::Arc;

use super::draw::Drawing;
use super::header::{Says, Statement};
use super::lines::{Line, Role, Scan};
use super::syntax::rest_of_line;
use super::{Alphabet, Board, BoardFile, Header, walls};
use crate::diagnostic::{Result, Source};

/// The file with its boards aligned and its header lines evenly spaced. Comments and notes are kept.
/// An array inside other code or data is left alone.
pub(crate) fn format(source: &Arc<Source>, alphabet: &Alphabet) -> Result<String> {
    let (before, text) = lay_out(source, alphabet)?;
    // Aligning can make a note look like a row. Such a file is better left as it is.
    let alike = |((a, first), (b, second)): (&(Header, Board), &(Header, Board))| {
        a.name == b.name && first.same_as(second)
    };
    let is_sound = text == source.text
        || lay_out(&Source::new(source.name.as_str(), &text), alphabet).is_ok_and(
            |(after, again)| {
                again == text && after.len() == before.len() && before.iter().zip(&after).all(alike)
            },
        );
    Ok(if is_sound { text } else { source.text.clone() })
}

pub(super) fn lay_out(
    source: &Arc<Source>,
    alphabet: &Alphabet,
) -> Result<(Vec<(Header, Board)>, String)> {
    let file = BoardFile::parse(source)?;
    let contents = file.contents(alphabet)?;
    let boards = contents.read_all()?;
    if contents.scan.in_code {
        return Ok((boards, source.text.clone()));
    }
    let (scan, mut lines, mut done) = (&contents.scan, Vec::new(), 0);
    for (range, (_, board)) in contents.boards.iter().zip(&boards) {
        let parted = |index: usize| {
            !matches!(
                scan.lines[index].role,
                Role::Blank | Role::Comment | Role::Commented(_)
            ) && !scan.text(index).is_empty()
        };
        let needs_divider = done > 0
            && !(done..range.start).any(parted)
            && (done..range.start).any(|index| matches!(scan.lines[index].role, Role::Note));
        if needs_divider {
            lines.extend(["", "---", ""].map(String::from));
        }
        lines.extend(outside_boards(scan, done..range.start));
        lines.extend(board_lines(scan, range.clone(), board));
        done = range.end;
    }
    lines.extend(outside_boards(scan, done..scan.lines.len()));
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    Ok((boards, format!("{}\n", lines.join("\n").trim_matches('\n'))))
}

/// The headers, notes and comments on these lines.
fn outside_boards(scan: &Scan<'_>, lines: Range<usize>) -> Vec<String> {
    let source = scan.lexicon.text;
    let mut written = lines
        .start
        .checked_sub(1)
        .map_or(0, |above| scan.lines[above].range.end);
    let next_board = scan
        .lines
        .get(lines.end)
        .map_or(source.len(), |line| line.range.start);
    let mut kept = Vec::new();
    for Line { range, role } in &scan.lines[lines] {
        match role {
            Role::Blank => kept.push(String::new()),
            Role::Header(statement) => kept.push(header_line(statement)),
            _ if range.is_empty() || range.start < written => {}
            // Brackets may have cut a note into several parts, so its whole line is taken.
            _ => {
                let start = source[written..range.start]
                    .rfind('\n')
                    .map_or(if written == 0 { 0 } else { range.start }, |at| {
                        written + at + 1
                    });
                written = rest_of_line(source, range.end).end.min(next_board);
                kept.push(source[start..written].trim_end().to_owned());
            }
        }
    }
    kept
}

fn header_line(statement: &Statement) -> String {
    let text = statement.line.text();
    match (&statement.says, text.split_once(':')) {
        (Says::Entry { .. }, _) if !text.starts_with("legend") => format!("  {text}"),
        (_, Some((key, value))) => format!("{}: {}", key.trim_end(), value.trim_start())
            .trim_end()
            .to_owned(),
        (_, None) => text.to_owned(),
    }
}

fn board_lines(scan: &Scan<'_>, range: Range<usize>, board: &Board) -> Vec<String> {
    let source = scan.lexicon.text;
    let rows: Vec<_> = scan.lines[range.clone()]
        .iter()
        .filter_map(|line| line.row())
        .collect();
    let cells: Vec<Vec<&str>> = rows
        .iter()
        .map(|row| row.cells.iter().map(|cell| &source[cell.range()]).collect())
        .collect();
    // Walls that a legend gives stay there, so only the drawn ones are drawn again.
    let mut drawn = Board::blank(board.width, board.height, board.span.clone());
    walls::read(scan, range.clone(), &mut drawn, &mut Vec::new());
    let one_character = cells.iter().flatten().all(|cell| cell.chars().count() == 1);
    let tight =
        scan.lexicon.alphabet.is_spatial() || (one_character && rows.iter().all(|row| row.tight));
    let drawing = Drawing::new(&cells, &drawn.walls, tight);
    let (mut lines, mut y) = (Vec::new(), 0);
    for index in range {
        let (line, remarks): (Option<String>, Vec<&str>) = match &scan.lines[index].role {
            Role::Row(row) => {
                y += 1;
                (
                    Some(drawing.row(y - 1)),
                    row.remarks
                        .iter()
                        .map(|remark| source[remark.clone()].trim_end())
                        .collect(),
                )
            }
            Role::Walls => {
                let text = scan.text(index).trim_end();
                (
                    drawing.edge(y),
                    text.find("//").map(|at| &text[at..]).into_iter().collect(),
                )
            }
            Role::Blank => continue,
            _ => (None, vec![scan.text(index).trim()]),
        };
        let parts: Vec<&str> = line.as_deref().into_iter().chain(remarks).collect();
        lines.extend((!parts.is_empty()).then(|| parts.join("  ")));
    }
    lines
}
