//! What is wrong with a row, in words that say what to change.

use std::cmp::Reverse;
use std::ops::Range;

use super::lexicon::Lexicon;
use super::lines::{Lines, Role};
use super::lists::unread_parts;
use super::row::{Flaw, Row};
use super::stack::Stack;
use super::symbols::Symbols;
use super::syntax::is_prose;
use super::things;
use crate::diagnostic::{Diagnostic, closest};
use crate::limits::{MAX_BOARD_SIDE, MAX_ERRORS, MAX_SYMBOL_LENGTH};

/// Symbols that a hint lists.
const MOST_LISTED: usize = 40;
/// Characters of an unknown symbol that a message repeats.
const MOST_SHOWN: usize = 40;
/// How far a legend entry that was taken for a note is looked for.
const LINES_SEARCHED: usize = 2_000;
/// Groups of characters that are typed for each other.
const LOOKALIKES: [&str; 6] = ["0OoОоΟ", "1Il", ".·•…,", "-–—−_", "X×Хх", "5S"];

/// The flaws and unknown symbols of the row on this line.
pub(super) fn in_row(lines: &Lines, index: usize, row: &Row) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    for &(at, flaw) in row.flaws.iter().take(MAX_ERRORS) {
        errors.push(explain_flaw(&lines.lexicon, at, flaw));
    }
    // A line with no symbol at all is one mistake, however many words it has.
    let most_reported = if row.as_words.known == 0 {
        1
    } else {
        MAX_ERRORS
    };
    for stretch in unknown_stretches(row).into_iter().take(most_reported) {
        let mut error = unknown_symbol(&lines.lexicon, stretch, row.tight);
        if !lines.rows_are_marked && !row.mostly_symbols() && is_prose(lines.text(index)) {
            error = error.hint(
                "this line touches the board, so it is read as a row; \
                 if it is a note, start it with `//`",
            );
        }
        errors.push(error);
    }
    errors
}

/// The error for a file in which no line is a row.
pub(super) fn no_board(lines: &Lines) -> Diagnostic {
    if let Some(error) = (0..lines.len()).find_map(|index| unread_parts(&lines.span(index))) {
        return error;
    }
    let candidates = lines.list.iter().filter_map(|line| match &line.role {
        Role::Text(row) => Some(row),
        _ => None,
    });
    let likeliest = candidates.min_by_key(|row| Reverse((row.as_words.known, row.cells.len())));
    if let Some(row) = likeliest
        && let Some(cell) = row.unknown_cells().next()
    {
        return unknown_symbol(&lines.lexicon, cell.range(), row.tight).hint(
            "no line here is made mostly of symbols, so there is no board: \
             is it for another rule set?",
        );
    }
    let symbols = list_symbols(&lines.lexicon.symbols);
    Diagnostic::at(lines.source().span(0..0), "there is no board here")
        .hint(format!("write a line for each row; {symbols}"))
}

/// The places of a row's unknown cells, joined where they touch.
fn unknown_stretches(row: &Row) -> Vec<Range<usize>> {
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for place in row.unknown_cells().map(|cell| cell.range()) {
        match stretches.last_mut() {
            Some(last) if last.end >= place.start => last.end = place.end,
            _ => stretches.push(place),
        }
    }
    stretches
}

fn explain_flaw(lexicon: &Lexicon, at: usize, flaw: Flaw) -> Diagnostic {
    let error = |message: &str| Diagnostic::at(lexicon.source.span(at..at + 1), message);
    match flaw {
        Flaw::EmptyCell => {
            let ground = lexicon.alphabet.spell(&[], &[]);
            let hint = format!("write `{ground}` for plain ground, or take out a separator");
            error("an empty cell").hint(hint)
        }
        Flaw::Ambiguous => error("from here, the row can be cut into symbols in more than one way")
            .hint("put spaces between the cells"),
        Flaw::UnclosedBracket => error("this bracket is never closed")
            .hint("close it; or has the end of the board been cut off?"),
        Flaw::NoRows => error("this board has no rows").hint("write its rows, or delete it"),
        Flaw::ExpandsTooFar => {
            let message = format!(
                "with its counts written out, this passes the limit of {MAX_BOARD_SIDE} cells a side"
            );
            error(&message).hint("a number repeats the symbol or the bracket after it")
        }
        Flaw::CutOff => {
            error("this line is set apart from a level whose walls are open without it")
                .hint("if it is a row, take out what stands between; write an empty row as `-`")
                .hint("if it is a note, start it with `;`")
        }
    }
}

fn unknown_symbol(lexicon: &Lexicon, range: Range<usize>, tight: bool) -> Diagnostic {
    let span = lexicon.source.span(range);
    let text = span.text();
    // In `A+B`, the fault is a part that is unknown, or two parts that cannot share a cell.
    if lexicon.symbols.joins() && text.len() > 1 && text.contains('+') {
        let mut stack = Stack::default();
        for part in span.split('+') {
            match lexicon.symbols.single(part.text()) {
                Some(more) => {
                    if let Err(conflict) = stack.add(more) {
                        let kinds = &lexicon.alphabet.kinds;
                        return things::explain_conflict(&conflict, span.clone(), kinds);
                    }
                }
                None if part.text().is_empty() => break,
                None => return unknown_symbol(lexicon, part.range, tight),
            }
        }
    }
    let mut shown = String::new();
    for c in text.chars().take(MOST_SHOWN) {
        if c.is_control() {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    let hint = advice(lexicon, text, tight);
    Diagnostic::at(span.clone(), format!("unknown symbol `{shown}`")).hint(hint)
}

/// The likeliest cure for an unknown symbol. `tight` says that its row has no separators.
fn advice(lexicon: &Lexicon, text: &str, tight: bool) -> String {
    let symbols = &*lexicon.symbols;
    if text.starts_with('\t') {
        return "each character is a cell here, so use spaces instead of tabs".into();
    }
    if text == "+" && symbols.joins() {
        return "to put several things on one cell, write `+` between them with no spaces".into();
    }
    if text.starts_with('|') {
        return "each character is a cell here, so give a wall in a legend: `A = east wall`".into();
    }
    if has_stray_legend_entry(&lexicon.source.text, text) {
        return format!(
            "`{text} = ...` counts only above the board, under a `legend:` line, \
             with no gap in the list"
        );
    }
    if let Some(meant) = lookalike(symbols, text, tight) {
        let why = if meant.contains('0') {
            " That is a zero, not the letter O"
        } else {
            ""
        };
        return format!("did you mean `{meant}`?{why}");
    }
    if !tight && starts_with_two_symbols(symbols, text) {
        return "is a separator missing? Put one between all the cells of a row, or between none"
            .into();
    }
    let near = near_symbols(symbols, text);
    if !near.is_empty() {
        return format!("did you mean `{}`?", near.join("`, `"));
    }
    let listed = list_symbols(symbols);
    format!("{listed}; a `legend:` above the board can add others")
}

fn has_stray_legend_entry(file: &str, symbol: &str) -> bool {
    let defines_it = |line: &str| {
        let rest = line.trim_start().strip_prefix(symbol);
        rest.is_some_and(|rest| rest.trim_start().starts_with('='))
    };
    symbol.len() <= MAX_SYMBOL_LENGTH && file.lines().take(LINES_SEARCHED).any(defines_it)
}

/// A symbol that the text becomes when one group of lookalikes is all read as one of them.
fn lookalike(symbols: &Symbols, text: &str, tight: bool) -> Option<String> {
    let first = text.chars().next()?;
    let is_one_slip_repeated = tight && text.chars().all(|c| c == first);
    let word = if is_one_slip_repeated {
        &text[..first.len_utf8()]
    } else {
        text
    };
    for group in LOOKALIKES {
        for meant in group.chars() {
            let respelt = word.replace(|c| group.contains(c), &meant.to_string());
            if symbols.single(&respelt).is_some() {
                return Some(respelt);
            }
        }
    }
    None
}

fn starts_with_two_symbols(symbols: &Symbols, text: &str) -> bool {
    let another_follows = |length: usize| !symbols.start_lengths(&text[length..]).is_empty();
    symbols.start_lengths(text).into_iter().any(another_follows)
}

/// Symbols with the same first letter that the text could be a slip for.
fn near_symbols(symbols: &Symbols, text: &str) -> Vec<String> {
    let first = text.chars().next().unwrap_or(' ').to_ascii_uppercase();
    let is_near = |it: &String| it.starts_with(first) && closest(text, [it.as_str()]).is_some();
    let listed = symbols.list.iter().take(MOST_LISTED);
    let examples = listed.flat_map(|symbol| symbol.pattern.examples());
    examples.filter(is_near).collect()
}

fn list_symbols(symbols: &Symbols) -> String {
    if symbols.list.is_empty() {
        return "the rule set has no symbols".into();
    }
    let texts = symbols.list.iter().map(|symbol| symbol.span.text());
    let listed: Vec<&str> = texts.take(MOST_LISTED).collect();
    let more = if symbols.list.len() > MOST_LISTED {
        " and more"
    } else {
        ""
    };
    format!("the symbols are `{}`{more}", listed.join("` `"))
}
