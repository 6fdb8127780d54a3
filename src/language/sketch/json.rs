//! Writes a sketch as text that the strict reader takes, with what is unfinished left out.

use std::collections::HashSet;

use super::tree::{Node, Scalar, Shape, Style};

/// JSON, but for anchors and aliases. `rewrite` may give a key or value other text, and such a key is always kept.
pub(crate) fn to_json(
    node: &Node,
    file: &str,
    rewrite: &impl Fn(&Scalar) -> Option<String>,
) -> Option<String> {
    let scalar = |scalar: &Scalar| match (rewrite(scalar), scalar.style) {
        (Some(text), _) => quoted(&text),
        (None, Style::Quoted(quote)) => format!("{quote}{}{quote}", scalar.text(file)),
        (None, style) if style == Style::Alias || scalar.is_null(file) => scalar.text(file).into(),
        (None, _) => quoted(scalar.text(file)),
    };
    let value = match &node.shape {
        Shape::Missing => return None,
        Shape::Scalar(value) => scalar(value),
        Shape::List(items) => {
            let items = items.iter().filter_map(|item| to_json(item, file, rewrite));
            format!("[{}]", Vec::from_iter(items).join(", "))
        }
        Shape::Map(entries) => {
            let mut keys = HashSet::new();
            let entries = entries.iter().filter_map(|entry| {
                let value = to_json(&entry.value, file, rewrite);
                let value = value.or_else(|| rewrite(&entry.key).map(|_| quoted("none")))?;
                let is_first = keys.insert(entry.key.text(file));
                is_first.then(|| format!("{}: {value}", scalar(&entry.key)))
            });
            format!("{{{}}}", Vec::from_iter(entries).join(", "))
        }
    };
    Some(match node.anchor.clone() {
        Some(anchor) => format!("{} {value}", &file[anchor]),
        None => value,
    })
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
