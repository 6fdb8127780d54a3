//! Copies what `&name` marks to each `*name`, within limits that `serde_yaml` does not have.

use std::collections::HashMap;
use std::sync::Arc;

use super::node::{Node, Size};
use super::token::{Token, TokenKind};
use super::traps;
use crate::diagnostic::{Diagnostic, Source};
use crate::limits::{MAX_ALIAS_BYTES, MAX_NESTING, MAX_YAML_NODES};

pub(super) struct Aliases<'a> {
    source: &'a Arc<Source>,
    /// The value last marked with each name that some alias uses.
    marked: HashMap<&'a str, Option<Node>>,
    copied: Size,
}

impl<'a> Aliases<'a> {
    pub fn new(source: &'a Arc<Source>, tokens: &[Token]) -> Self {
        let aliases = tokens.iter().filter(|token| token.kind == TokenKind::Alias);
        Self {
            source,
            marked: aliases.map(|&alias| (name(source, alias), None)).collect(),
            copied: Size::default(),
        }
    }

    pub fn mark(&mut self, anchor: Token, node: &Node) -> Result<(), Diagnostic> {
        let name = name(self.source, anchor);
        if self.marked.contains_key(name) {
            self.count(node.size(), anchor)?;
            self.marked.insert(name, Some(node.clone()));
        }
        Ok(())
    }

    /// The value for an alias that stands inside `depth` lists and maps.
    pub fn copy(&mut self, alias: Token, depth: usize) -> Result<Node, Diagnostic> {
        let (name, span) = (name(self.source, alias), self.source.span(alias.range()));
        let original = self.marked.get(name).and_then(Option::as_ref);
        let size = original.map(Node::size).unwrap_or_default();
        if depth + size.depth > MAX_NESTING {
            return Err(traps::too_deep(span));
        }
        self.count(size, alias)?;
        self.marked.get(name).cloned().flatten().ok_or_else(|| {
            Diagnostic::at(span, "this alias is inside the value it copies")
                .hint("a value cannot contain itself; write the inner part out")
        })
    }

    fn count(&mut self, size: Size, token: Token) -> Result<(), Diagnostic> {
        self.copied.nodes += size.nodes;
        self.copied.bytes += size.bytes;
        if self.copied.nodes <= MAX_YAML_NODES && self.copied.bytes <= MAX_ALIAS_BYTES {
            return Ok(());
        }
        let megabytes = MAX_ALIAS_BYTES >> 20;
        let message = format!(
            "aliases copy more than the limit of {MAX_YAML_NODES} values or {megabytes} MB"
        );
        Err(Diagnostic::at(self.source.span(token.range()), message)
            .hint("use fewer aliases inside values that are copied"))
    }
}

fn name(source: &Source, token: Token) -> &str {
    &source.text[token.range()][1..]
}
