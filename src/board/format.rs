//! Lays a board file out neatly, and keeps all that it says.

use std::ops::Range;
use std::sync::Arc;

use super::alphabet::Alphabet;
use super::draw::Drawing;
use super::file::BoardFile;
use super::lines::{Line, Lines, Role};
use super::model::Board;
use super::plan::Plan;
use super::row::Row;
use super::statements::{Says, Statement};
use super::syntax::{self, Rule, rest_of_line};
use super::walls;
use crate::diagnostic::{Result, Source};

/// The file with its boards aligned and its header lines evenly spaced. Comments and notes are kept.
/// A file that other programs read, such as a level collection or an array inside code, is left alone.
pub(crate) fn format(source: &Arc<Source>, alphabet: &Alphabet) -> Result<String> {
    let (boards, text) = lay_out(source, alphabet)?;
    // Aligning can make a note look like a row. Such a file is better left as it is.
    let keeps_meaning = || match lay_out(&Source::new(source.name.as_str(), &text), alphabet) {
        Ok((read_back, again)) => again == text && are_alike(&boards, &read_back),
        Err(_) => false,
    };
    if text == source.text || keeps_meaning() {
        Ok(text)
    } else {
        Ok(source.text.clone())
    }
}

fn are_alike(first: &[Plan], second: &[Plan]) -> bool {
    let mut pairs = first.iter().zip(second);
    first.len() == second.len()
        && pairs.all(|(a, b)| a.header.name == b.header.name && a.rows.same_as(&b.rows))
}

/// The file's boards, and its neat text.
pub(super) fn lay_out(source: &Arc<Source>, alphabet: &Alphabet) -> Result<(Vec<Plan>, String)> {
    let contents = BoardFile::parse(source)?.contents(alphabet)?;
    let boards = contents.all_plans()?;
    let layout = &contents.layout;
    if layout.is_for_other_programs {
        return Ok((boards, source.text.clone()));
    }
    let lines = &layout.lines;
    let mut neat = Vec::new();
    for (index, plan) in boards.iter().enumerate() {
        let above = layout.lines_above(index);
        if index > 0 && plan.parts.is_empty() && only_brackets_divide(lines, above.clone()) {
            neat.extend(["", "---", ""].map(String::from));
        }
        neat.extend(outside_boards(lines, above));
        neat.extend(board_lines(lines, layout.boards[index].clone(), &plan.rows));
    }
    neat.extend(outside_boards(lines, layout.lines_above(boards.len())));
    neat.dedup_by(|a, b| a.is_empty() && b.is_empty());
    Ok((boards, format!("{}\n", neat.join("\n").trim_matches('\n'))))
}

/// Whether two boards would run together once the brackets of their arrays are gone.
fn only_brackets_divide(lines: &Lines, between: Range<usize>) -> bool {
    let divides = |line: &Line| {
        let is_ignored = matches!(line.role, Role::Blank) || line.role.is_comment();
        !is_ignored && !line.range.is_empty()
    };
    let between = &lines.list[between];
    !between.iter().any(divides) && between.iter().any(|it| matches!(it.role, Role::Note))
}

/// The headers, notes and comments on these lines.
fn outside_boards(lines: &Lines, among: Range<usize>) -> Vec<String> {
    let source = &lines.source().text;
    let line_above = among.start.checked_sub(1);
    let mut written_up_to = line_above.map_or(0, |above| lines[above].range.end);
    let line_below = lines.list.get(among.end);
    let next_board = line_below.map_or(source.len(), |line| line.range.start);
    let mut kept = Vec::new();
    for Line { range, role } in &lines.list[among] {
        match role {
            Role::Blank => kept.push(String::new()),
            Role::Header(statement) => kept.push(evenly_spaced(statement)),
            _ if range.is_empty() || range.start < written_up_to => {}
            // Brackets may have cut a note into several parts, so its whole line is taken.
            _ => {
                let start = match source[written_up_to..range.start].rfind('\n') {
                    Some(line_end) => written_up_to + line_end + 1,
                    None if written_up_to == 0 => 0,
                    None => range.start,
                };
                written_up_to = rest_of_line(source, range.end).end.min(next_board);
                kept.push(source[start..written_up_to].trim_end().to_owned());
            }
        }
    }
    kept
}

fn evenly_spaced(statement: &Statement) -> String {
    let text = statement.line.text();
    let is_labelled = || syntax::parse(Rule::labelled, text).is_some();
    match (&statement.says, text.split_once(':')) {
        (Says::Entry { .. }, _) if !text.starts_with("legend") => format!("  {text}"),
        (Says::Listed(_), _) if !is_labelled() => format!("  {text}"),
        (_, Some((key, value))) => {
            let spaced = format!("{}: {}", key.trim_end(), value.trim_start());
            spaced.trim_end().to_owned()
        }
        (_, None) => text.to_owned(),
    }
}

fn board_lines(lines: &Lines, range: Range<usize>, board: &Board) -> Vec<String> {
    if range.is_empty() {
        return vec![];
    }
    let source = &lines.source().text;
    let rows = lines.rows(range.clone()).map(|(_, row)| row);
    let spelling = |row: &Row| row.cells.iter().map(|it| &source[it.range()]).collect();
    let cells: Vec<Vec<&str>> = rows.clone().map(spelling).collect();
    // Walls that a legend gives stay there, so only the drawn ones are drawn again.
    let mut drawn = Board::blank(board.width, board.height, board.span.clone());
    walls::read(lines, range.clone(), &mut drawn, &mut Vec::new());
    let one_character = cells.iter().flatten().all(|cell| cell.chars().count() == 1);
    let tight = lines.is_spatial() || (one_character && rows.clone().all(|row| row.tight));
    let drawing = Drawing::new(&cells, &drawn.walls, tight).slanted(lines.lexicon.alphabet.slanted);

    let (mut neat, mut rows_drawn) = (Vec::new(), 0);
    for index in range {
        let text = lines.text(index).trim();
        let mut parts: Vec<String> = Vec::new();
        match &lines[index].role {
            Role::Row(row) => {
                parts.push(drawing.row(rows_drawn));
                rows_drawn += 1;
                for remark in &row.remarks {
                    parts.push(source[remark.clone()].trim_end().to_owned());
                }
            }
            Role::Walls => {
                parts.extend(drawing.edge(rows_drawn));
                parts.extend(text.find("//").map(|at| text[at..].to_owned()));
            }
            Role::Blank => {}
            _ => parts.push(text.to_owned()),
        }
        if !parts.is_empty() {
            neat.push(parts.join("  "));
        }
    }
    neat
}
