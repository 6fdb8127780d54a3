//! The lines under `parts:` and `place:`.
//!
//! A note may start with either word too. So a list opens only where a line with `at [X, Y]` in it follows.

use pest::iterators::Pair;

use super::orientation::Orientation;
use super::syntax::{self, Rule, is_prose};
use crate::diagnostic::{Diagnostic, Span};
use crate::grid::Point;
use crate::limits::MAX_BOARD_SIDE;

type Result<T> = std::result::Result<T, Diagnostic>;

const TURNS: [(&str, u8); 3] = [("right", 1), ("back", 2), ("left", 3)];

/// Another board, laid down on this one.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    /// `FILE`, `FILE#NAME`, or `#NAME` for a board of the same file.
    pub name: Span,
    /// Where its top left cell lies, once it is mirrored and turned.
    pub(super) at: Point,
    pub(super) way: Orientation,
    pub line: Span,
}

/// Things that are added to a cell.
#[derive(Clone, Debug)]
pub(super) struct Addition {
    /// In a legend's words.
    pub things: Span,
    pub at: Point,
    pub written_at: Span,
}

#[derive(Debug)]
pub(super) enum Item {
    Part(Part),
    Addition(Addition),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum List {
    Parts,
    Place,
}

/// What a line does for the lists.
pub(super) enum Listed {
    /// With the item that stands on the same line, if one does.
    Opens(List, Option<Item>),
    Item(Item),
}

/// Follows the lists down a file.
#[derive(Default)]
pub(super) struct Lists {
    open: Option<List>,
    /// Whether a blank line has come since the open list's last line.
    is_after_gap: bool,
    /// Whether the file has had a list, after which a line that looks like an item is never a note.
    has_any: bool,
}

impl Lists {
    /// Takes the next line, without its indentation, unless it is no part of a list.
    pub fn read(&mut self, line: &Span, is_indented: bool) -> Result<Option<Listed>> {
        let text = line.text();
        self.is_after_gap |= text.is_empty();
        let is_comment = ["//", "; ", "# "].iter().any(|mark| text.starts_with(mark));
        // `#` and `;` may be symbols too.
        let places_a_mark = self.open == Some(List::Place)
            && text.get(1..).is_some_and(|rest| rest.starts_with(" at ["));
        if text.is_empty() || (is_comment && !places_a_mark) {
            return Ok(None);
        }
        if let Some((list, value)) = key_of_list(line) {
            return self.open(list, line, &value);
        }
        if !self.has_any {
            return Ok(None);
        }
        let is_labelled = text.contains(':') && syntax::parse(Rule::labelled, text).is_some();
        let touches_list = !std::mem::take(&mut self.is_after_gap);
        let resembles_item = is_indented || text.contains(" at ") || text.ends_with(']');
        let looks_listed = touches_list && is_prose(text) && resembles_item;
        match self.open {
            Some(list) if !is_labelled && (has_position(text) || looks_listed) => {
                Ok(Some(Listed::Item(list.read_item(line)?)))
            }
            None if !is_labelled && syntax::parse(Rule::laying, text).is_some() => {
                let message = "this line stands under neither `parts:` nor `place:`";
                Err(Diagnostic::at(line.clone(), message)
                    .hint("check the spelling of the key above it")
                    .hint("if it is a note, start it with `//`"))
            }
            _ => {
                self.close();
                Ok(None)
            }
        }
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    fn open(&mut self, list: List, line: &Span, value: &Span) -> Result<Option<Listed>> {
        let has_value = !value.text().is_empty() && !value.text().starts_with("# ");
        let is_meant = if has_value {
            has_position(value.text()) && (list == List::Parts || self.has_any)
        } else {
            self.has_any || has_item_below(line)
        };
        self.open = is_meant.then_some(list);
        if !is_meant {
            return Ok(None);
        }
        (self.has_any, self.is_after_gap) = (true, false);
        let item = has_value.then(|| list.read_item(value)).transpose()?;
        Ok(Some(Listed::Opens(list, item)))
    }
}

/// The list that a line such as `parts:` names, and what follows the colon.
fn key_of_list(line: &Span) -> Option<(List, Span)> {
    if !line.text().starts_with('p') {
        return None;
    }
    let (key, value) = syntax::halves(Rule::labelled, line)?;
    match key.text() {
        "parts" => Some((List::Parts, value)),
        "place" => Some((List::Place, value)),
        _ => None,
    }
}

/// Whether the text has `at [`, as every item does.
fn has_position(text: &str) -> bool {
    text.match_indices('[').any(|(bracket, _)| {
        let mut words_before = text[..bracket].split_whitespace();
        let last_word = words_before.next_back();
        last_word.is_some_and(|word| word.eq_ignore_ascii_case("at"))
    })
}

/// Whether the paragraph below a line has an item in it, before any other key.
fn has_item_below(line: &Span) -> bool {
    let below = line.source.text[line.range.end..].lines().map(str::trim);
    let uncommented = below.map(|text| text.split("//").next().unwrap_or_default());
    let mut paragraph = uncommented
        .skip_while(|text| text.is_empty())
        .take_while(|text| !text.is_empty() && !text.contains(':'));
    paragraph.any(has_position)
}

/// The error for a `parts:` line that passed for a note, in a file that then has no board.
pub(super) fn unread_parts(line: &Span) -> Option<Diagnostic> {
    key_of_list(line).filter(|(list, _)| *list == List::Parts)?;
    let error = Diagnostic::at(line.clone(), "no part can be read under this line");
    Some(error.hint(List::Parts.usage()))
}

/// A warning for a note that has an item beside it or below it, and a key like that of a list.
#[cfg(feature = "tools")]
pub(super) fn list_taken_for_a_note(note: &Span) -> Option<Diagnostic> {
    if !note.text().starts_with(['p', 'P']) || note.text().len() > crate::limits::MAX_ROW_BYTES {
        return None;
    }
    let (key, value) = syntax::halves(Rule::labelled, note)?;
    let meant = match key.text().to_lowercase().as_str() {
        "part" | "parts" => "parts",
        "place" | "places" => "place",
        _ => return None,
    };
    let has_item = has_position(value.text()) || value.text().is_empty() && has_item_below(note);
    has_item.then(|| {
        Diagnostic::warning(note.clone(), "this is read as a note, and not as a list")
            .hint(format!(
                "write `{meant}:` on a line of its own, and each item below it"
            ))
            .hint("if it is a note, start it with `//`")
    })
}

impl List {
    fn usage(self) -> &'static str {
        match self {
            Self::Parts => "write a line for each part: `FILE at [0, 12], mirrored, turned right`",
            Self::Place => "write a line for each cell: `THING + THING at [3, 4]`",
        }
    }

    fn read_item(self, line: &Span) -> Result<Item> {
        let unreadable = || {
            Diagnostic::at(line.clone(), "cannot read this line of the list")
                .hint(self.usage())
                .hint("a blank line ends the list, and a comment starts with `//`")
        };
        let laying = syntax::parse(Rule::laying, line.text()).ok_or_else(unreadable)?;
        let fields: Vec<Pair<Rule>> = laying.into_inner().collect();
        let [laid, position, manner, ..] = &fields[..] else {
            return Err(unreadable());
        };
        let at = read_position(line, position.clone())?;
        let laid = syntax::place(line, laid);
        let words = manner.clone().into_inner();
        let mut words = words.map(|word| syntax::place(line, &word));
        if self == Self::Parts {
            return Ok(Item::Part(Part {
                name: syntax::unquoted(laid),
                at,
                way: read_orientation(words)?,
                line: line.clone(),
            }));
        }
        if let Some(extra) = words.next() {
            let message = format!("unexpected `{}` after the cell", extra.text());
            return Err(Diagnostic::at(extra, message)
                .hint("the cell comes last: `PIECE facing east, NAME = VALUE at [3, 4]`"));
        }
        Ok(Item::Addition(Addition {
            things: laid,
            at,
            written_at: syntax::place(line, position),
        }))
    }
}

fn read_position(line: &Span, position: Pair<'_, Rule>) -> Result<Point> {
    let mut coordinates = [0; 2];
    for (coordinate, written) in coordinates.iter_mut().zip(position.into_inner()) {
        let number = written.as_str().parse::<u16>().ok();
        let within_limit = number.filter(|&number| usize::from(number) < MAX_BOARD_SIDE);
        *coordinate = within_limit.ok_or_else(|| {
            let message = format!("a column or row is from 0 to {}", MAX_BOARD_SIDE - 1);
            Diagnostic::at(syntax::place(line, &written), message)
                .hint("cells count from [0, 0] at the top left")
        })?;
    }
    Ok(coordinates.into())
}

fn read_orientation(mut words: impl Iterator<Item = Span>) -> Result<Orientation> {
    let mut way = Orientation::default();
    while let Some(word) = words.next() {
        match word.text().to_lowercase().as_str() {
            "and" | "then" => {}
            "mirrored" if !way.mirrored => way.mirrored = true,
            "turned" if way.quarter_turns == 0 => {
                way.quarter_turns = read_turn(words.next().unwrap_or(word))?;
            }
            twice @ ("mirrored" | "turned") => {
                let message = format!("this part is `{twice}` twice");
                return Err(Diagnostic::at(word, message).hint("keep one of them"));
            }
            other => {
                let message = format!("unexpected `{}`", word.text());
                let known = ["mirrored", "turned right", "turned left", "turned back"];
                let error = Diagnostic::at(word, message);
                return Err(error.suggest(other, known));
            }
        }
    }
    Ok(way)
}

fn read_turn(word: Span) -> Result<u8> {
    let is_named = |(name, _): &&(&str, u8)| word.text().eq_ignore_ascii_case(name);
    match TURNS.iter().find(is_named) {
        Some(&(_, quarter_turns)) => Ok(quarter_turns),
        None => {
            let message = "a part is `turned right`, `turned left` or `turned back`";
            Err(Diagnostic::at(word, message).hint("`right` is a quarter turn clockwise"))
        }
    }
}
