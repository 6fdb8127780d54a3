//! Writes YAML as a person would: short lists and maps on one line, text of several lines as a block.

use serde::Serialize;
use serde_yaml::Value;

use super::node::{Node, Place, Shape, Text};
use super::quoting::{needs_escape, scalar};

/// The longest line that a list or map in brackets may make.
const WIDTH: usize = 110;

/// # Panics
/// If the value's own `Serialize` fails, which no derived one does.
pub(crate) fn to_string<T: Serialize>(value: &T) -> String {
    node(serde_yaml::to_value(value).expect("plain data can be written as YAML")).to_yaml()
}

fn node(value: Value) -> Node {
    let place = Place::default();
    let entry = |(key, value): (Value, Value)| {
        let key = node(key);
        let written_out = || Text {
            value: one_line(&key, false),
            place,
        };
        (key.as_text().unwrap_or_else(written_out), node(value))
    };
    let shape = match value {
        Value::Null => Shape::Null,
        Value::Bool(flag) => Shape::Text(flag.to_string()),
        Value::Number(number) => Shape::Text(number.to_string()),
        Value::String(text) => Shape::Text(text),
        Value::Sequence(items) => Shape::List(items.into_iter().map(node).collect()),
        Value::Mapping(entries) => Shape::Map(entries.into_iter().map(entry).collect()),
        // An enum's variant with data becomes a map of one entry, since tags are not read.
        Value::Tagged(tagged) => {
            let variant = tagged.tag.to_string()[1..].into();
            Shape::Map(vec![entry((variant, tagged.value))])
        }
    };
    Node { place, shape }
}

impl Node {
    /// YAML on one line.
    pub fn to_line(&self) -> String {
        one_line(self, false)
    }

    /// YAML that parses to the same tree.
    pub fn to_yaml(&self) -> String {
        let mut out = String::new();
        if height(self) == 0 {
            out = one_line(self, false) + "\n";
        } else {
            write_lines(&mut out, self, 0);
        }
        out
    }
}

/// Levels of lists and maps that have something in them.
fn height(node: &Node) -> usize {
    let tallest = match &node.shape {
        Shape::List(items) => items.iter().map(height).max(),
        Shape::Map(entries) => entries.iter().map(|(_, node)| height(node)).max(),
        Shape::Null | Shape::Text(_) => None,
    };
    tallest.map_or(0, |height| height + 1)
}

/// Writes a list or map with a line for each entry. The first may go on from a dash.
fn write_lines(out: &mut String, node: &Node, indent: usize) {
    let mut write = |head: &str, node: &Node| {
        if out.ends_with('\n') {
            out.push_str(&" ".repeat(indent));
        }
        out.push_str(head);
        let room = WIDTH.saturating_sub(indent + head.len());
        write_value(out, node, indent + 2, room, head == "-");
    };
    match &node.shape {
        Shape::List(items) => items.iter().for_each(|item| write("-", item)),
        Shape::Map(entries) => entries
            .iter()
            .for_each(|(key, node)| write(&(scalar(key, true) + ":"), node)),
        Shape::Null | Shape::Text(_) => {}
    }
}

/// Writes what follows a key or a dash, which leaves `room` on its line.
fn write_value(out: &mut String, node: &Node, indent: usize, room: usize, after_dash: bool) {
    if let Shape::Text(text) = &node.shape
        && suits_a_block(text)
    {
        return write_block(out, text, indent);
    }
    let height = height(node);
    let tallest_on_one_line = if after_dash { 2 } else { 1 };
    if height <= tallest_on_one_line {
        let line = one_line(node, false);
        let fits = line.len() < room && !line.contains("\\n");
        if height == 0 || fits {
            return out.extend([" ", &line, "\n"]);
        }
    }
    out.push(if after_dash { ' ' } else { '\n' });
    write_lines(out, node, indent);
}

fn write_block(out: &mut String, text: &str, indent: usize) {
    // Unless it is told the indentation, YAML takes that of the first line.
    let stated_indent = if text.starts_with(char::is_whitespace) {
        "2"
    } else {
        ""
    };
    let no_last_line_end = if text.ends_with('\n') { "" } else { "-" };
    out.push_str(&format!(" |{stated_indent}{no_last_line_end}\n"));
    for line in text.lines() {
        if !line.is_empty() {
            out.push_str(&" ".repeat(indent));
        }
        out.extend([line, "\n"]);
    }
}

fn suits_a_block(text: &str) -> bool {
    let lines = text.strip_suffix('\n').unwrap_or(text);
    let ends_in_text = lines
        .rsplit('\n')
        .next()
        .is_some_and(|last| !last.trim().is_empty());
    text.contains('\n') && ends_in_text && !text.contains(|c| c != '\n' && needs_escape(c))
}

fn one_line(node: &Node, in_brackets: bool) -> String {
    match &node.shape {
        Shape::Null => "null".to_owned(),
        Shape::Text(text) => scalar(text, in_brackets),
        Shape::List(items) => {
            let items: Vec<String> = items.iter().map(|item| one_line(item, true)).collect();
            format!("[{}]", items.join(", "))
        }
        Shape::Map(entries) if entries.is_empty() => "{}".to_owned(),
        Shape::Map(entries) => {
            let entries = entries
                .iter()
                .map(|(key, node)| format!("{}: {}", scalar(key, true), one_line(node, true)));
            format!("{{ {} }}", entries.collect::<Vec<_>>().join(", "))
        }
    }
}
