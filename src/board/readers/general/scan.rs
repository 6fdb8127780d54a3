//! What each line of a file is, as far as the line alone can say.

use std::ops::Range;
use std::sync::Arc;

use super::arrays::{self, Arrays, push_text};
use crate::board::lines::{Lines, Role};
use crate::board::row::Row;
use crate::board::statements::{self, Statement};
use crate::board::syntax::{self, Rule, is_caption, is_prose, is_space};
use crate::board::walls;
use crate::diagnostic::Diagnostic;

/// Adds every line of the file, and says whether an array stands inside code or data, as in `board = [`.
pub(super) fn scan(lines: &mut Lines, statements: &[Arc<Statement>]) -> Result<bool, Diagnostic> {
    let source = Arc::clone(lines.source());
    let mut arrays = Arrays::default();
    let (mut at, mut has_code) = (0, false);
    while at < source.text.len() {
        let mut whole = syntax::rest_of_line(&source.text, at);
        let inner = syntax::trimmed(&source.text, whole.clone());
        let text = &source.text[inner.clone()];
        if let Some(statement) = statements::on_line(statements, &inner) {
            arrays.close_all(lines);
            lines.learn(statement);
            lines.push(whole.clone(), Role::Header(Arc::clone(statement)))?;
        } else if let Some(role) = role_by_start(lines, text) {
            lines.push(whole.clone(), role)?;
        } else if let Some(code_length) = arrays.code_before(lines, text) {
            let brackets_start = inner.start + code_length;
            if code_length > 0 {
                has_code = true;
                lines.push(whole.start..brackets_start, Role::Note)?;
            }
            // A row in brackets may go on over later lines.
            whole.end = arrays.read(lines, brackets_start..whole.end)?;
        } else if is_label(lines, text) {
            lines.push(whole.clone(), Role::Note)?;
        } else {
            push_by_cells(lines, whole.clone(), text)?;
        }
        at = whole.end + 1;
    }
    arrays.close_all(lines);
    Ok(has_code)
}

/// The role of a line that needs no cutting into cells.
fn role_by_start(lines: &Lines, text: &str) -> Option<Role> {
    let Some(first) = text.chars().next() else {
        return Some(Role::Blank);
    };
    if walls::is_wall_line(lines, text) {
        return Some(Role::Walls);
    }
    let spatial = lines.is_spatial();
    match first {
        _ if lines.is_in_symbol(first) => None,
        '`' | '~' if text.starts_with("```") || text.starts_with("~~~") => Some(Role::Note),
        '/' if text.starts_with("//") => Some(Role::Comment),
        ';' if spatial && is_caption(text) => Some(Role::Note),
        // With more semicolons it may be a spreadsheet's row whose first cell is empty.
        ';' if is_prose(text) && (spatial || !text[1..].contains(';')) => Some(Role::Comment),
        _ => None,
    }
}

/// Whether it is a note such as `Author: ...`.
fn is_label(lines: &Lines, text: &str) -> bool {
    let Some((key, _)) = text.split_once(':') else {
        return false;
    };
    let is_whole_key =
        || syntax::parse(Rule::key, key).is_some_and(|it| it.as_str() == key.trim_end());
    let first_word = key.split(' ').next().unwrap_or(key);
    is_prose(key)
        && !lines.is_in_symbol(':')
        && is_whole_key()
        && lines.lexicon.symbols.cell(first_word).is_none()
}

/// Adds a line whose role depends on how many of its cells are symbols. `text` is it without indentation.
fn push_by_cells(lines: &mut Lines, whole: Range<usize>, text: &str) -> Result<(), Diagnostic> {
    lines.check_length(&whole)?;
    let mut row = Row::read(&mut lines.lexicon, whole.clone());
    if let Some(mut quoted_rows) = arrays::rows_in_quotes(lines, &row)
        && quoted_rows.len() == 1
    {
        row = quoted_rows.remove(0).1;
    }
    let has_comment_mark =
        text.starts_with(';') || text.starts_with("//") || text.split(is_space).next() == Some("#");
    let mark_is_symbol = has_comment_mark && text.starts_with(|c| lines.is_in_symbol(c));
    let role = if row.cells.is_empty() {
        // `;;;` is a spreadsheet's empty row.
        let only_separators = !has_comment_mark || text[1..].contains(';');
        if row.remarks.is_empty() && only_separators {
            Role::Blank
        } else {
            Role::Comment
        }
    } else if has_comment_mark && !mark_is_symbol {
        if row.mostly_symbols() {
            return push_text(lines, whole, row, Role::Commented);
        }
        Role::Comment
    } else if has_comment_mark && !lines.is_spatial() && is_prose(text) && !row.mostly_symbols() {
        Role::Comment
    } else if !row.as_words.all() && explains_symbols(lines, text) {
        Role::Note
    } else {
        return push_text(lines, whole, row, Role::Text);
    };
    lines.push(whole, role)
}

/// Whether it is a note such as `1,2,3 = Goals`.
fn explains_symbols(lines: &Lines, text: &str) -> bool {
    text.contains(" = ")
        && !lines.is_in_symbol('=')
        && syntax::parse(Rule::explanation, text).is_some()
}
