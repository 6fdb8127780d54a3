//! The files that places point into.

use std::sync::{Arc, LazyLock};

use serde::de::DeserializeOwned;

use super::node::{Node, Place, Text};
use super::token::{Token, TokenKind};
use super::{build, excerpt, folding, read};
use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::stack::with_room_to_load;

/// What a default place points into before any file is parsed.
static NOWHERE: LazyLock<Arc<Source>> = LazyLock::new(|| Source::new("", ""));

#[derive(Clone, Debug, Default)]
pub(crate) struct Documents {
    files: Vec<Document>,
}

#[derive(Clone, Debug)]
struct Document {
    source: Arc<Source>,
    /// The token that each node starts with, by ordinal.
    tokens: Arc<Vec<Token>>,
}

impl Documents {
    /// Reads a file, refusing whatever YAML would take differently from how it looks.
    pub fn parse(&mut self, source: Arc<Source>) -> Result<Node> {
        let (node, tokens) = with_room_to_load(|| build::build(&source, self.files.len() as u32))?;
        self.files.push(Document {
            source,
            tokens: Arc::new(tokens),
        });
        Ok(node)
    }

    /// Takes a whole text that is no YAML for one value, so that it has a place.
    #[cfg(feature = "tools")]
    pub fn add_value(&mut self, source: &Arc<Source>) -> Text {
        let place = Place {
            document: self.files.len() as u32,
            ordinal: 0,
        };
        self.files.push(Document {
            source: Arc::clone(source),
            tokens: Arc::new(vec![Token::new(TokenKind::Plain, 0..source.text.len())]),
        });
        let value = source.text.clone();
        Text { value, place }
    }

    pub fn source(&self, place: Place) -> &Arc<Source> {
        self.files
            .get(place.document())
            .map_or(&NOWHERE, |file| &file.source)
    }

    /// In the order that they were parsed.
    pub fn sources(&self) -> impl Iterator<Item = &Arc<Source>> {
        self.files.iter().map(|file| &file.source)
    }

    /// A key or single value with its quotes, or the bracket, dash or key that a list or map starts with.
    pub fn span(&self, place: Place) -> Span {
        self.source(place).span(self.token(place).range())
    }

    /// A value as a source of its own, whose errors are shown where they stand in the file.
    pub fn excerpt(&self, text: &Text) -> Arc<Source> {
        excerpt::excerpt(self.source(text.place), self.token(text.place), &text.value)
    }

    /// Whether a value was written on several lines that YAML joined, for want of a `|`.
    pub fn joins_lines(&self, text: &Text) -> bool {
        let file = &self.source(text.place).text;
        folding::joins_lines(file, self.token(text.place), &text.value)
    }

    pub fn error(&self, place: Place, message: impl Into<String>) -> Diagnostic {
        Diagnostic::at(self.span(place), message)
    }

    /// Reads a node as a `T`, adding to `problems` all that is wrong with it.
    /// Unknown keys are problems, but still give a value, so that later checks can add theirs.
    pub fn read<T: DeserializeOwned>(
        &self,
        node: &Node,
        problems: &mut Vec<Diagnostic>,
    ) -> Option<T> {
        with_room_to_load(|| read::read(&|place| self.span(place), node, problems))
    }

    fn token(&self, place: Place) -> Token {
        let token = self
            .files
            .get(place.document())
            .and_then(|file| file.tokens.get(place.ordinal as usize));
        token.copied().unwrap_or(Token::new(TokenKind::Plain, 0..0))
    }
}
