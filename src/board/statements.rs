//! The lines of a board file that can be read without a rule set: its headers and legends.

use std::ops::Range;
use std::sync::Arc;

use super::lists::{Item, List, Listed, Lists, Part};
use super::model::Setting;
use super::syntax::{self, Rule};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span, closest};
use crate::limits::{
    FORMAT, MAX_BOARD_LINES, MAX_ERRORS, MAX_HEADER_LINES, MAX_ROW_BYTES, MAX_SYMBOLS,
};

const KEYS: [&str; 6] = ["format", "name", "about", "rules", "set", "legend"];
const LONGEST_KEY: usize = "parameters".len();
/// Keys that people expect to work, which must not pass for notes, and what to write instead.
const NOT_KEYS: [(&[&str], &str); 3] = [
    (
        &["ruleset", "rule set", "rule-set", "rule_set", "extends"],
        "name the rule set with `rules:`",
    ),
    (
        &["params", "parameters", "settings"],
        "give parameters as `set: NAME = VALUE`",
    ),
    (
        &["seed", "moves", "pieces"],
        "that belongs in a scenario file; to keep it as a note, start it with `//`",
    ),
];

#[derive(Debug)]
pub(super) enum Says {
    /// `format: 1`, or the key above a legend or a list.
    Nothing,
    /// Reading stops here, since the other lines may be right in that format.
    LaterFormat(Diagnostic),
    Name(Span),
    About(Span),
    Rules(Span),
    Set(Vec<Setting>),
    Entry {
        symbol: Span,
        things: Span,
    },
    /// A line under `parts:` or `place:`.
    Listed(Item),
    /// `use: part`.
    IsPart,
}

/// One header line.
#[derive(Debug)]
pub(super) struct Statement {
    /// Without its indentation.
    pub line: Span,
    pub says: Says,
    /// Whether it is a `parts:` line.
    pub opens_parts: bool,
}

impl Statement {
    pub fn part(&self) -> Option<&Part> {
        match &self.says {
            Says::Listed(Item::Part(part)) => Some(part),
            _ => None,
        }
    }
}

/// What becomes of a line such as `rule: x` or `moves: 12`, which is not a header line but resembles one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NearMiss {
    IsError,
    /// For files that were written for other programs, with keys of their own.
    IsNote,
}

/// Every header line in the source, in order, but for any that start in the sorted `skipped` ranges.
pub(super) fn read_all(
    source: &Arc<Source>,
    skipped: &[Range<usize>],
    near_miss: NearMiss,
) -> Result<Vec<Arc<Statement>>> {
    let (mut statements, mut errors) = (Vec::new(), Vec::new());
    let (mut legend_entries, mut in_legend) = (0, false);
    let mut lists = Lists::default();
    for (index, whole) in syntax::line_ranges(&source.text).enumerate() {
        let range = syntax::trimmed(&source.text, whole.clone());
        let line = || source.span(range.clone());
        for (what, count, limit) in [
            ("lines", index + 1, MAX_BOARD_LINES),
            ("header lines", statements.len(), MAX_HEADER_LINES),
            ("legend entries", legend_entries, MAX_SYMBOLS),
        ] {
            if count > limit {
                let message = format!("this file has more {what} than the limit of {limit}");
                let error = Diagnostic::at(line(), message);
                return Err(error.hint("split it into several files").into());
            }
        }
        if covers(skipped, whole.start) {
            in_legend = false;
            lists.close();
            continue;
        }
        // Files for other programs have no lists.
        let may_be_listed = near_miss == NearMiss::IsError && range.len() <= MAX_ROW_BYTES;
        let listed = match may_be_listed {
            true => lists.read(&line(), range.start > whole.start),
            false => Ok(None),
        };
        let opens_parts = matches!(listed, Ok(Some(Listed::Opens(List::Parts, _))));
        in_legend &= matches!(listed, Ok(None));
        let says = listed.and_then(|listed| match listed {
            None => read_line(source, range.clone(), &mut in_legend),
            Some(Listed::Opens(_, None)) => Ok(Some(Says::Nothing)),
            Some(Listed::Opens(_, Some(item)) | Listed::Item(item)) => Ok(Some(Says::Listed(item))),
        });
        match says {
            Ok(None) => {}
            Ok(Some(Says::LaterFormat(error))) => return Err(error.into()),
            Ok(Some(says)) => {
                legend_entries += usize::from(matches!(says, Says::Entry { .. }));
                statements.push(Arc::new(Statement {
                    line: line(),
                    says,
                    opens_parts,
                }));
            }
            Err(_) if near_miss == NearMiss::IsNote && !starts_with_key(line().text()) => {}
            Err(error) => errors.push(error),
        }
        if errors.len() == MAX_ERRORS {
            break;
        }
    }
    Error::unless_empty(errors).map(|()| statements)
}

/// A header line with its line end. The value is in quotes if it would not read back without them.
#[cfg(feature = "tools")]
pub(crate) fn header_line(key: &str, value: &str) -> String {
    let value = crate::words::printable(value);
    let reads_back = |line: &String| {
        let source = Source::new("", line);
        let says = read_line(&source, source.whole().range, &mut false);
        matches!(says, Ok(Some(Says::Name(it) | Says::About(it) | Says::Rules(it))) if it.text() == value)
    };
    let spellings = ["", "\"", "'"].map(|quote| format!("{key}: {quote}{value}{quote}"));
    let line = spellings.iter().find(|line| reads_back(line));
    format!("{}\n", line.unwrap_or(&spellings[0]))
}

/// The statement on a line, given without the spaces at its ends.
pub(super) fn on_line<'a>(
    statements: &'a [Arc<Statement>],
    line: &Range<usize>,
) -> Option<&'a Arc<Statement>> {
    let index = statements.partition_point(|it| it.line.range.start < line.start);
    statements.get(index).filter(|it| it.line.range == *line)
}

/// Whether one of these sorted ranges holds the offset.
pub(super) fn covers(ranges: &[Range<usize>], offset: usize) -> bool {
    let index = ranges.partition_point(|range| range.end <= offset);
    ranges.get(index).is_some_and(|it| it.contains(&offset))
}

fn starts_with_key(line: &str) -> bool {
    let first_word = line.split([':', ' ', '=']).next();
    first_word.is_some_and(|word| KEYS.contains(&word))
}

/// `in_legend` says whether the line stands in the list under `legend:`, and is updated for the next line.
fn read_line(
    source: &Arc<Source>,
    range: Range<usize>,
    in_legend: &mut bool,
) -> Result<Option<Says>, Diagnostic> {
    let text = &source.text[range.clone()];
    let is_gap_before_entries =
        text.is_empty() && source.text[..range.start].ends_with("legend:\n");
    // Every key starts with three letters, which spares most rows a parse.
    let starts_with_word = text.bytes().take(3).filter(u8::is_ascii_alphabetic).count() == 3;
    if is_gap_before_entries || !(*in_legend || starts_with_word) {
        return Ok(None);
    }
    if text.len() > MAX_ROW_BYTES {
        *in_legend = false;
        return Ok(None);
    }
    let line = source.span(range);
    let has_early_colon = text.bytes().take(LONGEST_KEY + 2).any(|byte| byte == b':');
    if has_early_colon && let Some((key, value)) = syntax::halves(Rule::labelled, &line) {
        *in_legend = key.text() == "legend";
        return read_labelled(&key, value);
    }
    if *in_legend {
        let entry = read_entry(&line).filter(|_| !text.starts_with("//"));
        let is_comment = ["//", "; ", "# "].iter().any(|mark| text.starts_with(mark));
        *in_legend = entry.is_some() || is_comment;
        if *in_legend {
            return Ok(entry);
        }
    }
    refuse_missing_colon(&line).map(|()| None)
}

/// As a note, `rules my-game` would be passed over in silence.
fn refuse_missing_colon(line: &Span) -> Result<(), Diagnostic> {
    let may_be_meant = line.text().starts_with("rules") || line.text().starts_with("set");
    if may_be_meant
        && let Some((key, value)) = syntax::halves(Rule::unlabelled, line)
        && suits(key.text(), &value)
    {
        let message = format!("`{}` needs a colon after it", key.text());
        let hint = format!("write `{}: {}`", key.text(), value.text());
        return Err(Diagnostic::at(key, message).hint(hint));
    }
    Ok(())
}

/// Whether the value has the shape that only a header line with this key would have.
fn suits(key: &str, value: &Span) -> bool {
    match key {
        "rules" => !value.text().is_empty() && !value.text().contains([' ', ':']),
        "format" => value.text().parse::<u32>().is_ok(),
        "set" => read_settings(value).is_some(),
        _ => false,
    }
}

/// A line of the form `key: value`, which is a note unless its key is one of ours or a slip for one.
fn read_labelled(key: &Span, value: Span) -> Result<Option<Says>, Diagnostic> {
    if (key.text(), value.text()) == ("use", "part") {
        return Ok(Some(Says::IsPart));
    }
    let lower = key.text().to_lowercase();
    let is_lower = lower == key.text();
    // Notes such as `Set: Beginners` are common, and `game` is a letter from `name`. They need more to go on.
    let key_is_enough = is_lower && lower != "game";
    let meant = closest(&lower, KEYS).filter(|meant| key_is_enough || suits(meant, &value));
    let hint = match meant {
        Some(meant) if meant == lower => return read_value(meant, value).map(Some),
        Some(meant) => format!("did you mean `{meant}:`? If this is a note, start it with `//`"),
        None => match NOT_KEYS.iter().find(|(keys, _)| keys.contains(&key.text())) {
            Some(&(_, instead)) => instead.to_owned(),
            None => return Ok(None),
        },
    };
    let message = format!("a board's header has no `{}:`", key.text());
    Err(Diagnostic::at(key.clone(), message).hint(hint))
}

fn read_value(key: &str, value: Span) -> Result<Says, Diagnostic> {
    let error = |message: &str, hint: &str| Diagnostic::at(value.clone(), message).hint(hint);
    match key {
        "legend" if value.text().is_empty() => Ok(Says::Nothing),
        _ if value.text().is_empty() => {
            let message = format!("`{key}:` has no value");
            Err(error(&message, "write the value on the same line"))
        }
        "format" => {
            let number = without_comment(&value);
            match number.text().parse::<u32>() {
                Ok(1..=FORMAT) => Ok(Says::Nothing),
                Ok(later @ 1..) => {
                    let refusal = Diagnostic::later_format(number, "file", later.into());
                    Ok(Says::LaterFormat(refusal))
                }
                _ => {
                    let hint = format!("write `format: {FORMAT}`");
                    Err(error("this is not a format number", &hint))
                }
            }
        }
        "name" => Ok(Says::Name(syntax::unquoted(value))),
        "about" => Ok(Says::About(syntax::unquoted(value))),
        "rules" => Ok(Says::Rules(without_comment(&value))),
        "set" => {
            let hint = "write `set: NAME = VALUE, NAME = VALUE`";
            let settings = read_settings(&value).map(Says::Set);
            settings.ok_or_else(|| error("cannot read these settings", hint))
        }
        _ => {
            let hint = "write `SYMBOL = THINGS` on each line below `legend:`";
            read_entry(&value).ok_or_else(|| error("cannot read this legend", hint))
        }
    }
}

/// The value up to a `#` or `;` comment, without its quotes.
fn without_comment(value: &Span) -> Span {
    let text = value.text();
    let quoted = syntax::parse(Rule::quoted, text).map_or(0, |it| it.as_str().len());
    let comment_starts = [" #", " ;"]
        .iter()
        .filter_map(|mark| text[quoted..].find(mark));
    let end = comment_starts
        .min()
        .map_or(text.len(), |start| quoted + start);
    syntax::unquoted(syntax::part(value, 0..text[..end].trim_end().len()))
}

fn read_settings(value: &Span) -> Option<Vec<Setting>> {
    let pairs = syntax::parse(Rule::settings, value.text())?.into_inner();
    let settings = pairs.filter_map(|pair| syntax::setting(value, pair));
    Some(settings.collect())
}

fn read_entry(line: &Span) -> Option<Says> {
    let (symbol, things) = syntax::halves(Rule::entry, line)?;
    let symbol = syntax::unquoted(symbol);
    Some(Says::Entry { symbol, things })
}
