//! `.sok` and `.xsb`: levels drawn in text, among a header, titles, notes and saved solutions.

use std::ops::Range;
use std::sync::Arc;

use super::encoding::{EncodedLine, SketchedRow};
use super::levels::{self, Content, Entry, Level, Words};
use super::notes;
use super::sketch::WALL;
use crate::board::alphabet::Alphabet;
use crate::board::lines::{Lines, Role, Side};
use crate::board::readers::layout::Layout;
use crate::board::row::{Flaw, Row};
use crate::board::statements::{self, Statement};
use crate::board::syntax::{self, is_caption, is_prose};
use crate::diagnostic::{Diagnostic, Source};
use crate::limits::MAX_ROW_BYTES;

/// Fails only at a limit. The alphabet must have space as a symbol.
pub(in crate::board::readers) fn read(
    source: &Arc<Source>,
    comment_blocks: &[Range<usize>],
    statements: &[Arc<Statement>],
    alphabet: &Alphabet,
) -> Result<Layout, Diagnostic> {
    let mut lines = Lines::new(source, alphabet);
    let mut entries = Vec::new();
    for range in syntax::line_ranges(&source.text) {
        let inner = syntax::trimmed(&source.text, range.clone());
        let text = &source.text[inner.clone()];
        let content = if statements::covers(comment_blocks, range.start) {
            Content::Hidden
        } else if let Some(statement) = statements::on_line(statements, &inner) {
            lines.learn(statement);
            Content::Header(Arc::clone(statement))
        } else if let Some(content) = note_by_start(&lines, text) {
            content
        } else {
            rows_or_words(&mut lines, &range, text)?
        };
        entries.push(Entry {
            range,
            text,
            content,
        });
    }
    // The end of the file parts a last note from what follows, as a blank line does.
    let end = source.text.len();
    entries.push(Entry {
        range: end..end,
        text: "",
        content: Content::Blank,
    });

    let levels = levels::find_levels(&entries);
    let titles = title_lines(&entries, &levels);
    let boards = push_entries(&mut lines, entries, &levels)?;
    let mut layout = Layout {
        lines,
        boards,
        titles,
        is_for_other_programs: true,
    };
    layout.read_title_notes(side_of_title_notes(&layout));
    Ok(layout)
}

/// What a line is, if its start says.
fn note_by_start(lines: &Lines, text: &str) -> Option<Content> {
    let starts_with_mark =
        |mark: &str| text.starts_with(mark) && !mark.chars().any(|c| lines.is_in_symbol(c));
    if text.is_empty() {
        Some(Content::Blank)
    } else if starts_with_mark("::") {
        Some(Content::Hidden)
    } else if starts_with_mark("//") {
        Some(Content::Remark)
    } else if starts_with_mark(";") {
        let is_caption = is_caption(text);
        Some(if is_caption {
            Content::Caption
        } else {
            Content::Comment
        })
    } else if !lines.is_in_symbol(':') && notes::key_of(text).is_some() {
        Some(Content::Property)
    } else {
        None
    }
}

fn rows_or_words(
    lines: &mut Lines,
    range: &Range<usize>,
    text: &str,
) -> Result<Content, Diagnostic> {
    // A saved solution can be of any length.
    if range.len() > MAX_ROW_BYTES && !text.contains(WALL) {
        return Ok(Content::Words(Words {
            is_prose: true,
            sketch: None,
        }));
    }
    let line = encoded_line(lines, range)?;
    let symbols = line.symbol_count(&lines.lexicon);
    let has_spaced_words = is_prose(text) && text.contains(' ');
    let is_row_with_slips = line.has_slips() && symbols.most() && !has_spaced_words;
    if line.is_clearly_a_row() || is_row_with_slips {
        lines.header_start = range.end;
        return decode(lines, &line, range).map(Content::Rows);
    }
    if is_caption(text) {
        return Ok(Content::Caption);
    }
    let is_half_symbols = symbols.known * 2 >= symbols.total;
    let sketch = is_half_symbols.then(|| line.sketch_without_letters(&lines.lexicon));
    Ok(Content::Words(Words {
        is_prose: is_prose(text),
        sketch,
    }))
}

fn encoded_line(lines: &mut Lines, range: &Range<usize>) -> Result<EncodedLine, Diagnostic> {
    lines.check_length(range)?;
    let source = Arc::clone(lines.source());
    // Reading it as a plain row first leaves out a comment, and spaces at the end.
    let plain = Row::read(&mut lines.lexicon, range.clone());
    let places = plain.cells.iter().map(|cell| cell.range());
    let characters = places.filter_map(|it| Some((source.text[it.clone()].chars().next()?, it)));
    Ok(EncodedLine::new(&mut lines.lexicon, characters))
}

fn decode(
    lines: &mut Lines,
    line: &EncodedLine,
    range: &Range<usize>,
) -> Result<Vec<SketchedRow>, Diagnostic> {
    let rows = line.decode();
    lines.count_cells(EncodedLine::cost(&rows), range)?;
    Ok(rows)
}

fn title_lines(entries: &[Entry<'_>], levels: &[Level]) -> Vec<Option<String>> {
    let mut titles = Vec::with_capacity(levels.len());
    let mut previous_end = 0;
    for (index, level) in levels.iter().enumerate() {
        let next_start = levels
            .get(index + 1)
            .map_or(entries.len(), |next| next.entries.start);
        let above = &entries[previous_end..level.entries.start];
        let below = &entries[level.entries.end..next_start];
        titles.push(levels::title_line(above, below, index == 0).map(str::to_owned));
        previous_end = level.entries.end;
    }
    titles
}

/// Turns the entries into lines, and returns the lines of each level.
fn push_entries(
    lines: &mut Lines,
    entries: Vec<Entry<'_>>,
    levels: &[Level],
) -> Result<Vec<Range<usize>>, Diagnostic> {
    let start_of = |entry: usize| entries[entry].range.start;
    let cut_off: Vec<Option<usize>> = levels.iter().map(|it| it.cut_off.map(start_of)).collect();
    let mut boards = Vec::with_capacity(levels.len());
    let mut first_line = 0;
    for (index, Entry { range, content, .. }) in entries.into_iter().enumerate() {
        let level = levels
            .get(boards.len())
            .filter(|it| it.entries.contains(&index));
        let Some(level) = level else {
            push_note(lines, range, content)?;
            first_line = lines.len();
            continue;
        };
        let mut rows = match content {
            Content::Rows(rows) => rows,
            Content::Words(_) => {
                let garbled = encoded_line(lines, &range)?;
                decode(lines, &garbled, &range)?
            }
            _ => vec![],
        };
        let is_last = index + 1 == level.entries.end;
        if is_last && let (Some(at), Some(last)) = (cut_off[boards.len()], rows.last_mut()) {
            last.row.flaws.push((at, Flaw::CutOff));
        }
        for SketchedRow { row, .. } in rows {
            lines.push(range.clone(), Role::Row(Box::new(row)))?;
        }
        if is_last {
            boards.push(first_line..lines.len());
            first_line = lines.len();
        }
    }
    Ok(boards)
}

fn push_note(lines: &mut Lines, range: Range<usize>, content: Content) -> Result<(), Diagnostic> {
    match content {
        Content::Blank => lines.push(range, Role::Blank),
        Content::Header(statement) => lines.push(range, Role::Header(statement)),
        // Left out, so that a `Title:` in a block of comments names nothing.
        Content::Hidden => Ok(()),
        _ => lines.push(range, Role::Note),
    }
}

/// Titles are below their levels if the last level's is, or if the first title hangs from the level above it.
fn side_of_title_notes(layout: &Layout) -> Side {
    let has_gap =
        |mut among: Range<usize>| among.any(|it| matches!(layout.lines[it].role, Role::Blank));
    for board in 0..layout.boards.len() {
        if let Some((title, _)) = layout.title_notes_above(board).next() {
            let between = layout.lines_above(board);
            if board > 0 && !has_gap(between.start..title) && has_gap(title..between.end) {
                return Side::Below;
            }
            break;
        }
    }
    layout.side_of_titles()
}
