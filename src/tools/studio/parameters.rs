//! Controls for parameters. A control edits the text from which the value comes, so the files stay the whole truth.

use std::ops::Range;

use serde_json::{Value, json};

use super::project::{Project, Selection, Texts};
use crate::diagnostic::{Error, Result, Span};
use crate::load::Loaded;
use crate::rules::Type;
use crate::yaml::{Documents, Shape};

pub(super) fn list(loaded: &Loaded) -> Vec<Value> {
    let params = loaded.game.rules.params.iter();
    let entries = params.zip(loaded.game.params()).map(|(param, (name, value))| {
        let holds = match param.holds {
            Type::Flag => "flag",
            Type::Cell => "cell",
            Type::Direction => "direction",
            _ => "number",
        };
        json!({ "name": name, "holds": holds, "value": value.to_string(), "written": param.written })
    });
    entries.collect()
}

/// The file that changes, with its new text. A value with which no game starts is an error.
pub(super) fn set(
    project: &Project,
    selection: &Selection,
    name: &str,
    value: &str,
) -> Result<Value> {
    let loaded = project.load(selection)?;
    let setting = loaded
        .setup
        .settings
        .iter()
        .rfind(|it| it.name.text() == name);
    let (span, new) = match setting {
        Some(setting) => in_place_of(setting.value.clone().in_file(), value),
        None => in_rule_file(&loaded, name, value)?,
    };
    let Some(path) = project.own_path(&span.source.name) else {
        let error = Error::new(format!("`{name}` is set in a built-in file"));
        return Err(error.hint("make a variant or a board of your own"));
    };
    let mut text = span.source.text.clone();
    text.replace_range(span.range, &new);

    let mut changed = project.clone();
    changed.set(&path, Some(text.clone()));
    let tried = changed.load(selection)?;
    tried.game.start(tried.seed)?;
    Ok(json!(Texts::from([(path, text)])))
}

/// A cell that a scenario writes as a list is replaced with its brackets.
fn in_place_of(span: Span, value: &str) -> (Span, String) {
    let rest = &span.source.text[span.range.start..];
    let closing = rest.find(']').filter(|_| span.text() == "[");
    let end = closing.map_or(span.range.end, |at| span.range.start + at + 1);
    (span.source.span(span.range.start..end), value.to_owned())
}

/// What to write where, for the rule set's own file to give the value.
fn in_rule_file(loaded: &Loaded, name: &str, value: &str) -> Result<(Span, String)> {
    let value = if value.contains([',', '[']) {
        json!(value).to_string()
    } else {
        value.to_owned()
    };
    let rules = &loaded.game.rules;
    let source = rules.documents.source(Default::default());
    let mut documents = Documents::default();
    let file = documents.parse(source.clone())?;
    let at = |place: Range<usize>, text: String| Ok((source.span(place), text));

    let params = file.get("params").map_or(&[][..], |it| it.items());
    if let Some(old) = params.iter().find_map(|map| map.get(name)) {
        return match old.shape {
            Shape::Text(_) => at(documents.span(old.place).range, value),
            _ => Ok(in_place_of(documents.span(old.place), &value)),
        };
    }
    let Some((first, _)) = params.first().and_then(|map| map.entries().first()) else {
        let end = source.text.trim_end().len();
        return at(end..end, format!("\n\nparams:\n  {name}: {value}"));
    };
    let start = documents.span(first.place).range.start;
    let before = source.text[..start].rsplit('\n').next().unwrap_or_default();
    let separator = match before.trim() {
        "" | "-" if !is_in_braces(&source.text[..start]) => format!("\n{before}"),
        _ => ", ".to_owned(),
    };
    at(start..start, format!("{name}: {value}{separator}"))
}

fn is_in_braces(before: &str) -> bool {
    before.trim_end().ends_with(['{', '['])
}
