//! The lines of a board file that can be read without a rule set: its headers and legends.

use std::ops::Range;
use std::sync::Arc;

use super::Setting;
use super::syntax::{self, Rule};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span, closest};
use crate::limits::{
    FORMAT, MAX_BOARD_LINES, MAX_ERRORS, MAX_HEADER_LINES, MAX_ROW_BYTES, MAX_SYMBOLS,
    MAX_VARIABLES,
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

/// What stands above a board.
#[derive(Clone, Debug, Default)]
pub(crate) struct Header {
    pub name: Option<String>,
    pub about: Option<String>,
    pub rules: Option<Span>,
    pub settings: Vec<Setting>,
}

#[derive(Debug)]
pub(super) enum Says {
    /// `format: 1`, or the `legend:` above its entries.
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
}

/// One header line.
#[derive(Debug)]
pub(super) struct Statement {
    /// Without its indentation.
    pub line: Span,
    pub says: Says,
}

impl Header {
    /// Takes in the lines above one board, over what it has from the top of the file.
    pub(super) fn read<'a>(
        &mut self,
        statements: impl Iterator<Item = &'a Statement>,
        errors: &mut Vec<Diagnostic>,
    ) {
        let inherited = std::mem::take(&mut self.settings);
        for statement in statements {
            match &statement.says {
                Says::Name(_) if self.name.is_some() => errors.push(
                    Diagnostic::at(statement.line.clone(), "a second `name:` for one board")
                        .hint("keep one of them"),
                ),
                Says::Name(name) => self.name = Some(name.text().to_owned()),
                Says::About(more) => match &mut self.about {
                    Some(about) => about.extend([" ", more.text()]),
                    None => self.about = Some(more.text().to_owned()),
                },
                Says::Set(settings) => {
                    errors.extend(settings.iter().find_map(|setting| self.set(setting).err()))
                }
                Says::Nothing | Says::LaterFormat(_) | Says::Rules(_) | Says::Entry { .. } => {}
            }
        }
        let kept: Vec<Setting> = inherited
            .into_iter()
            .filter(|old| self.setting(old.name.text()).is_none())
            .collect();
        self.settings.splice(0..0, kept);
    }

    fn setting(&self, name: &str) -> Option<&Setting> {
        self.settings
            .iter()
            .find(|setting| setting.name.text() == name)
    }

    fn set(&mut self, setting: &Setting) -> Result<(), Diagnostic> {
        let error = |message: String| Diagnostic::at(setting.name.clone(), message);
        if let Some(first) = self.setting(setting.name.text()) {
            return Err(error(format!("`{}` is set twice", setting.name.text()))
                .hint("keep one of them")
                .related(first.name.clone(), "first set here"));
        }
        if self.settings.len() == MAX_VARIABLES {
            return Err(error(format!(
                "more settings than the limit of {MAX_VARIABLES}"
            )));
        }
        self.settings.push(setting.clone());
        Ok(())
    }
}

/// Every header line in the source, in order.
pub(super) fn read_statements(source: &Arc<Source>) -> Result<Vec<Statement>> {
    let (mut statements, mut errors) = (Vec::new(), Vec::new());
    let (mut start, mut entries, mut in_legend) = (0, 0, false);
    for (index, whole) in source.text.split_inclusive('\n').enumerate() {
        let range = syntax::trimmed(&source.text, start..start + whole.len());
        start += whole.len();
        let counts = [
            ("lines", index + 1, MAX_BOARD_LINES),
            ("header lines", statements.len(), MAX_HEADER_LINES),
            ("legend entries", entries, MAX_SYMBOLS),
        ];
        if let Some((what, _, limit)) = counts.into_iter().find(|(_, count, limit)| count > limit) {
            let message = format!("this file has more {what} than the limit of {limit}");
            return Err(Diagnostic::at(source.span(range), message)
                .hint("split it into several files")
                .into());
        }
        match read_line(source, range.clone(), &mut in_legend) {
            Ok(None) => {}
            Ok(Some(Says::LaterFormat(error))) => return Err(error.into()),
            Ok(Some(says)) => {
                entries += usize::from(matches!(says, Says::Entry { .. }));
                statements.push(Statement {
                    line: source.span(range),
                    says,
                });
            }
            Err(error) => errors.push(error),
        }
        if errors.len() == MAX_ERRORS {
            break;
        }
    }
    Error::unless_empty(errors).map(|()| statements)
}

fn read_line(
    source: &Arc<Source>,
    range: Range<usize>,
    in_legend: &mut bool,
) -> Result<Option<Says>, Diagnostic> {
    let text = &source.text[range.clone()];
    let starts_with_word = text.bytes().take(3).filter(u8::is_ascii_alphabetic).count() == 3;
    if text.is_empty() && source.text[..range.start].ends_with("legend:\n") {
        return Ok(None);
    }
    if !*in_legend && !starts_with_word {
        return Ok(None);
    }
    if text.len() > MAX_ROW_BYTES {
        *in_legend = false;
        return Ok(None);
    }
    let line = source.span(range);
    let has_key = text.bytes().take(LONGEST_KEY + 2).any(|byte| byte == b':');
    if let Some((key, value)) = has_key
        .then(|| syntax::halves(Rule::labelled, &line))
        .flatten()
    {
        *in_legend = key.text() == "legend";
        return read_labelled(&key, value);
    }
    if *in_legend {
        let entry = read_entry(&line).filter(|_| !text.starts_with("//"));
        *in_legend =
            entry.is_some() || ["//", "; ", "# "].iter().any(|mark| text.starts_with(mark));
        if *in_legend {
            return Ok(entry);
        }
    }
    let meant = ["rules", "set"].iter().any(|key| text.starts_with(key));
    match meant
        .then(|| syntax::halves(Rule::unlabelled, &line))
        .flatten()
    {
        Some((key, value)) if suits(key.text(), &value) => Err(Diagnostic::at(
            key.clone(),
            format!("`{}` needs a colon after it", key.text()),
        )
        .hint(format!("write `{}: {}`", key.text(), value.text()))),
        _ => Ok(None),
    }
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
    let lower = key.text().to_lowercase();
    let is_lower = lower == key.text();
    // Level collections have notes such as `Set: Beginners`, so a capital needs more to go on.
    let meant =
        closest(&lower, KEYS).filter(|meant| (is_lower && lower != "game") || suits(meant, &value));
    let unknown = || {
        Diagnostic::at(
            key.clone(),
            format!("a board's header has no `{}:`", key.text()),
        )
    };
    match meant {
        Some(meant) if meant == lower => read_value(meant, value).map(Some),
        Some(meant) => Err(unknown().hint(format!(
            "did you mean `{meant}:`? If this is a note, start it with `//`"
        ))),
        None => match NOT_KEYS
            .iter()
            .find(|(keys, _)| is_lower && keys.contains(&key.text()))
        {
            Some((_, instead)) => Err(unknown().hint(*instead)),
            None => Ok(None),
        },
    }
}

fn read_value(key: &str, value: Span) -> Result<Says, Diagnostic> {
    let error = |message: &str, hint: &str| Diagnostic::at(value.clone(), message).hint(hint);
    let text = value.text();
    let comment = [" #", " ;"]
        .iter()
        .filter_map(|mark| text.find(mark))
        .min()
        .unwrap_or(text.len());
    let short = syntax::unquoted(syntax::part(&value, 0..text[..comment].trim_end().len()));
    match key {
        "legend" if text.is_empty() => Ok(Says::Nothing),
        _ if text.is_empty() => Err(error(
            &format!("`{key}:` has no value"),
            "write the value on the same line",
        )),
        "format" => match short.text().parse::<u32>() {
            Ok(1..=FORMAT) => Ok(Says::Nothing),
            Ok(later @ 1..) => Ok(Says::LaterFormat(Diagnostic::later_format(
                short,
                "file",
                later.into(),
            ))),
            _ => Err(error(
                "this is not a format number",
                &format!("write `format: {FORMAT}`"),
            )),
        },
        "name" => Ok(Says::Name(syntax::unquoted(value))),
        "about" => Ok(Says::About(syntax::unquoted(value))),
        "rules" => Ok(Says::Rules(short)),
        "set" => read_settings(&value).map(Says::Set).ok_or_else(|| {
            error(
                "cannot read these settings",
                "write `set: NAME = VALUE, NAME = VALUE`",
            )
        }),
        _ => read_entry(&value).ok_or_else(|| {
            error(
                "cannot read this legend",
                "write `SYMBOL = THINGS` on each line below `legend:`",
            )
        }),
    }
}

fn read_settings(value: &Span) -> Option<Vec<Setting>> {
    let pairs = syntax::parse(Rule::settings, value.text())?.into_inner();
    Some(
        pairs
            .filter_map(|pair| syntax::setting(value, pair))
            .collect(),
    )
}

fn read_entry(line: &Span) -> Option<Says> {
    syntax::halves(Rule::entry, line).map(|(symbol, things)| Says::Entry {
        symbol: syntax::unquoted(symbol),
        things,
    })
}
