mod parsing;
mod properties;
mod reading;

use super::{Documents, Node, Shape};
use crate::diagnostic::Source;

fn parse(text: &str) -> (Documents, Node) {
    let mut documents = Documents::default();
    let node = documents
        .parse(Source::new("a", text))
        .unwrap_or_else(|error| panic!("{text:?}\n{error}"));
    (documents, node)
}

/// The tree without its places.
fn json(node: &Node) -> serde_json::Value {
    match &node.shape {
        Shape::Null => serde_json::Value::Null,
        Shape::Text(text) => text.as_str().into(),
        Shape::List(items) => items.iter().map(json).collect(),
        Shape::Map(entries) => entries
            .iter()
            .map(|(key, node)| (key.value.clone(), json(node)))
            .collect(),
    }
}
