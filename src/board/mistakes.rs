//! What is wrong with a row, in words that say what to change.

use std::cmp::Reverse;
use std::ops::Range;

use super::lines::{Role, Scan, is_prose};
use super::row::{Flaw, Row};
use super::stack::Stack;
use crate::diagnostic::{Diagnostic, closest};
use crate::limits::{MAX_ERRORS, MAX_SYMBOL_LENGTH};

const MOST_LISTED: usize = 40;
/// How far a legend entry that was taken for a note is looked for.
const LINES_SEARCHED: usize = 2_000;
/// Characters that are typed for each other.
const LOOKALIKES: [&str; 6] = ["0OoОоΟ", "1Il", ".·•…,", "-–—−_", "X×Хх", "5S"];

impl Scan<'_> {
    /// Reports a row's unknown symbols and flaws.
    pub fn check_row(&self, index: usize, row: &Row, errors: &mut Vec<Diagnostic>) {
        errors.extend(
            row.flaws
                .iter()
                .take(MAX_ERRORS)
                .map(|&(at, flaw)| self.explain_flaw(at, flaw)),
        );
        let mut unknown: Vec<Range<usize>> = Vec::new();
        for cell in row
            .cells
            .iter()
            .filter(|cell| cell.stack.is_none())
            .map(|cell| cell.range())
        {
            match unknown.last_mut() {
                Some(last) if last.end == cell.start => last.end = cell.end,
                _ => unknown.push(cell),
            }
        }
        if row.apart.known == 0 {
            unknown.truncate(1);
        }
        for range in unknown.into_iter().take(MAX_ERRORS) {
            let error = self.unknown_symbol(range, row.tight);
            errors.push(if !row.mostly_symbols() && is_prose(self.text(index)) {
                error.hint("this line touches the board, so it is read as a row; if it is a note, start it with `//`")
            } else {
                error
            });
        }
    }

    /// The error for a file in which no line is a row.
    pub fn no_board(&self) -> Diagnostic {
        let candidates = self.lines.iter().filter_map(|line| {
            if let Role::Text(row) = &line.role {
                Some(row)
            } else {
                None
            }
        });
        let likeliest = candidates.min_by_key(|row| Reverse((row.apart.known, row.cells.len())));
        match likeliest.and_then(|row| Some((row.cells.iter().find(|cell| cell.stack.is_none())?, row.tight))) {
            Some((cell, tight)) => self
                .unknown_symbol(cell.range(), tight)
                .hint("no line here is made mostly of symbols, so there is no board: is it for another rule set?"),
            None => Diagnostic::at(self.source.span(0..0), "there is no board here")
                .hint(format!("write a line for each row; {}", self.list_symbols())),
        }
    }

    fn examples(&self) -> Vec<String> {
        self.lexicon
            .symbols
            .list
            .iter()
            .take(MOST_LISTED)
            .flat_map(|symbol| symbol.pattern.examples())
            .collect()
    }

    fn list_symbols(&self) -> String {
        let symbols = &self.lexicon.symbols.list;
        let listed: Vec<&str> = symbols
            .iter()
            .take(MOST_LISTED)
            .map(|symbol| symbol.span.text())
            .collect();
        if listed.is_empty() {
            return "the rule set has no symbols".into();
        }
        format!(
            "the symbols are `{}`{}",
            listed.join("` `"),
            if symbols.len() > MOST_LISTED {
                " and more"
            } else {
                ""
            }
        )
    }

    fn explain_flaw(&self, at: usize, flaw: Flaw) -> Diagnostic {
        let error = |message| Diagnostic::at(self.source.span(at..at + 1), message);
        match flaw {
            Flaw::EmptyCell => error("an empty cell").hint(format!(
                "write `{}` for plain ground, or take out a separator",
                self.lexicon.alphabet.spell(&[], &[])
            )),
            Flaw::Ambiguous => {
                error("from here, the row can be cut into symbols in more than one way")
                    .hint("put spaces between the cells")
            }
            Flaw::Unclosed => error("this bracket is never closed")
                .hint("close it; or has the end of the board been cut off?"),
        }
    }

    fn unknown_symbol(&self, range: Range<usize>, tight: bool) -> Diagnostic {
        let (span, symbols) = (self.source.span(range), &self.lexicon.symbols);
        let text = span.text();
        let parts: Vec<&str> = if symbols.joins() && text.len() > 1 {
            text.split('+').collect()
        } else {
            vec![text]
        };
        let (mut stack, mut offset) = (Stack::default(), 0);
        for part in &parts {
            match symbols.single(part).map(|more| stack.add(more)) {
                Some(Ok(())) => offset += part.len() + 1,
                Some(Err(conflict)) => {
                    return self
                        .lexicon
                        .alphabet
                        .explain_conflict(&conflict, span.clone());
                }
                None if parts.len() > 1 && !part.is_empty() => {
                    let start = span.range.start + offset;
                    return self.unknown_symbol(start..start + part.len(), tight);
                }
                None => break,
            }
        }
        let shown: String = text
            .chars()
            .take(40)
            .flat_map(|c| {
                if c.is_control() {
                    c.escape_default().collect()
                } else {
                    vec![c]
                }
            })
            .collect();
        Diagnostic::at(span.clone(), format!("unknown symbol `{shown}`"))
            .hint(self.advice(text, tight))
    }

    fn advice(&self, text: &str, tight: bool) -> String {
        let symbols = &self.lexicon.symbols;
        let known = |text: &str| symbols.single(text).is_some();
        let first = text.chars().next().unwrap_or(' ');
        if first == '\t' {
            return "each character is a cell here, so use spaces instead of tabs".into();
        }
        if text == "+" && symbols.joins() {
            return "to put several things on one cell, write `+` between them with no spaces"
                .into();
        }
        if first == '|' {
            return "each character is a cell here, so give a wall in a legend: `A = east wall`"
                .into();
        }
        let defines = |line: &str| {
            line.trim_start()
                .strip_prefix(text)
                .is_some_and(|rest| rest.trim_start().starts_with('='))
        };
        if text.len() <= MAX_SYMBOL_LENGTH
            && self.lexicon.text.lines().take(LINES_SEARCHED).any(defines)
        {
            return format!(
                "`{text} = ...` counts only above the board, under a `legend:` line, with no gap in the list"
            );
        }
        let repeated = tight && text.chars().all(|c| c == first);
        let word = if repeated {
            &text[..first.len_utf8()]
        } else {
            text
        };
        let alike = LOOKALIKES.iter().flat_map(|group| {
            group.chars().map(move |meant| {
                word.chars()
                    .map(|c| if group.contains(c) { meant } else { c })
                    .collect::<String>()
            })
        });
        if let Some(meant) = alike.into_iter().find(|meant| known(meant)) {
            let why = if meant.contains('0') {
                " That is a zero, not the letter O"
            } else {
                ""
            };
            return format!("did you mean `{meant}`?{why}");
        }
        if !tight
            && symbols
                .start_lengths(text)
                .into_iter()
                .any(|length| !symbols.start_lengths(&text[length..]).is_empty())
        {
            return "is a separator missing? Put one between all the cells of a row, or between none".into();
        }
        let examples = self.examples();
        let near: Vec<&str> = examples
            .iter()
            .map(String::as_str)
            .filter(|&example| {
                example.starts_with(first.to_ascii_uppercase())
                    && closest(text, [example]).is_some()
            })
            .collect();
        if !near.is_empty() {
            return format!("did you mean `{}`?", near.join("`, `"));
        }
        format!(
            "{}; a `legend:` above the board can add others",
            self.list_symbols()
        )
    }
}
