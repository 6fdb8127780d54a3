//! Builds the tree from what `serde_yaml` parses, giving each node the token that it starts with.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use serde::de::{
    self, Deserialize, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor,
};

use super::aliases::Aliases;
use super::node::{Node, Place, Shape, Text};
use super::scan::{self, Scan};
use super::surrogates::without_surrogates;
use super::token::{Token, TokenKind};
use super::{syntax_error, traps};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span};
use crate::limits::{MAX_ERRORS, MAX_NESTING};

/// The tree of a file, and the token of each of its places.
pub(super) fn build(source: &Arc<Source>, document: u32) -> Result<(Node, Vec<Token>)> {
    let Scan { tokens, traps } = scan::scan(source)?;
    let text = without_surrogates(&source.text, &tokens);
    let mut documents = serde_yaml::Deserializer::from_str(&text);
    let is_empty = tokens.is_empty() && traps.is_empty();
    let Some(first) = documents.next().filter(|_| !is_empty) else {
        let problem = Diagnostic::at(source.span(0..0), "this file is empty");
        return Err(problem
            .hint("write `key: value` lines in it; `gridrules new` makes a file to start from")
            .into());
    };
    if !traps.is_empty() {
        let syntax_error = IgnoredAny::deserialize(first).err();
        return Err(before_syntax_error(source, &tokens, traps, syntax_error));
    }
    let mut builder = Builder::new(source, document, &tokens);
    let node = match (&mut builder).deserialize(first) {
        Ok(node) => node,
        Err(error) => {
            if let Some(fatal) = builder.fatal {
                return Err(fatal.into());
            }
            // Tokens can mislead just before a syntax error, so the error is asked for afresh.
            let afresh = serde_yaml::from_str::<IgnoredAny>(&text).err();
            return Err(syntax_error::explain(source, &tokens, &afresh.unwrap_or(error)).into());
        }
    };
    // Only an empty document, left by a closing `---`, may follow.
    if let Some(Err(error)) = documents.next().map(IgnoredAny::deserialize) {
        builder
            .problems
            .push(syntax_error::explain(source, &tokens, &error));
    } else if builder.problems.is_empty() && builder.peek().is_some() {
        builder
            .problems
            .push(traps::several_documents(builder.next_span()));
    }
    Error::unless_empty(builder.problems)?;
    Ok((node, builder.places))
}

/// The traps that come before any syntax error, past which they are guesses, or else that error.
fn before_syntax_error(
    source: &Arc<Source>,
    tokens: &[Token],
    mut traps: Vec<(usize, Diagnostic)>,
    error: Option<serde_yaml::Error>,
) -> Error {
    if let Some(error) = error {
        let stop = syntax_error::offset(source, &error);
        traps.retain(|&(at, _)| at < stop);
        if traps.is_empty() {
            return syntax_error::explain(source, tokens, &error).into();
        }
    }
    Error {
        diagnostics: traps.into_iter().map(|(_, trap)| trap).collect(),
    }
}

/// Walks the tokens in step with `serde_yaml`'s calls: each key and value uses up the token that it starts with.
struct Builder<'a> {
    source: &'a Arc<Source>,
    document: u32,
    tokens: &'a [Token],
    /// How many tokens have been used.
    used: usize,
    places: Vec<Token>,
    depth: usize,
    aliases: Aliases<'a>,
    problems: Vec<Diagnostic>,
    /// Why building stopped, unless it was a syntax error.
    fatal: Option<Diagnostic>,
}

impl<'a> Builder<'a> {
    fn new(source: &'a Arc<Source>, document: u32, tokens: &'a [Token]) -> Self {
        Self {
            source,
            document,
            tokens,
            used: 0,
            places: Vec::with_capacity(tokens.len()),
            depth: 0,
            aliases: Aliases::new(source, tokens),
            problems: vec![],
            fatal: None,
        }
    }

    fn peek(&self) -> Option<Token> {
        self.tokens.get(self.used).copied()
    }

    fn next_or_last(&self) -> Token {
        self.tokens[self.used.min(self.tokens.len() - 1)]
    }

    fn next_span(&self) -> Span {
        self.source.span(self.next_or_last().range())
    }

    fn spelling(&self, token: Token) -> &'a str {
        &self.source.text[token.range()]
    }

    /// Uses the next token if it is this bracket or dash.
    fn skip(&mut self, sign: &str) -> bool {
        let found = self
            .peek()
            .is_some_and(|token| token.kind == TokenKind::Open && self.spelling(token) == sign);
        self.used += usize::from(found);
        found
    }

    /// A new place, at the next token.
    fn place(&mut self) -> Place {
        self.places.push(self.next_or_last());
        Place {
            document: self.document,
            ordinal: self.places.len() as u32 - 1,
        }
    }

    fn span(&self, place: Place) -> Span {
        self.source
            .span(self.places[place.ordinal as usize].range())
    }

    fn report(&mut self, problem: impl FnOnce(&Self) -> Diagnostic) {
        if self.problems.len() < MAX_ERRORS {
            self.problems.push(problem(self));
        }
    }

    fn stop<T, E: de::Error>(&mut self, problem: Diagnostic) -> Result<T, E> {
        self.fatal = Some(problem);
        Err(E::custom("stopped"))
    }

    fn enter<E: de::Error>(&mut self) -> Result<(), E> {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            self.stop(traps::too_deep(self.next_span()))
        } else {
            Ok(())
        }
    }

    fn check_keys(&mut self, entries: &[(Text, Node)]) {
        let mut seen = HashSet::with_capacity(entries.len());
        for (key, _) in entries {
            let is_unquoted = self.places[key.place.ordinal as usize].kind == TokenKind::Plain;
            if key.value == "<<" && is_unquoted {
                self.report(|builder| traps::merge_key(builder.span(key.place)));
            } else if let Some(first) = seen.replace(key) {
                self.report(|builder| {
                    let (again, first) = (builder.span(key.place), builder.span(first.place));
                    traps::key_twice(key, again, first)
                });
            }
        }
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Node, D::Error> {
        match self.peek() {
            Some(token) if token.kind == TokenKind::Anchor => {
                self.used += 1;
                let node = (&mut *self).deserialize(yaml)?;
                self.aliases
                    .mark(token, &node)
                    .or_else(|problem| self.stop(problem))?;
                Ok(node)
            }
            // Ignoring an alias keeps `serde_yaml` from expanding it.
            Some(token) if token.kind == TokenKind::Alias => {
                IgnoredAny::deserialize(yaml)?;
                self.used += 1;
                self.aliases
                    .copy(token, self.depth)
                    .or_else(|problem| self.stop(problem))
            }
            // Asked for as a string, a number or flag keeps its spelling.
            Some(token) if token.is_scalar() && !token.is_key => {
                let text = String::deserialize(yaml)?;
                if token.kind == TokenKind::Plain && text.is_empty() {
                    return self.visit_unit();
                }
                let place = self.place();
                self.used += 1;
                let is_null = token.kind == TokenKind::Plain
                    && matches!(text.as_str(), "null" | "Null" | "NULL" | "~");
                let shape = if is_null {
                    Shape::Null
                } else {
                    Shape::Text(text)
                };
                Ok(Node { place, shape })
            }
            _ => yaml.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for &mut Builder<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or a map")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        let last_used = self.tokens[self.used.saturating_sub(1)];
        self.report(|builder| traps::no_value(builder.source, last_used));
        Ok(Node {
            place: self.place(),
            shape: Shape::Null,
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        self.enter()?;
        let place = self.place();
        let dashed = !self.skip("[");
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(Item {
            builder: self,
            dashed,
        })? {
            items.push(item);
        }
        self.depth -= 1;
        Ok(Node {
            place,
            shape: Shape::List(items),
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        self.enter()?;
        let place = self.place();
        self.skip("{");
        let mut entries = Vec::new();
        while let Some(key) = map.next_key_seed(Key(self))? {
            entries.push((key, map.next_value_seed(&mut *self)?));
        }
        self.check_keys(&entries);
        self.depth -= 1;
        Ok(Node {
            place,
            shape: Shape::Map(entries),
        })
    }
}

struct Item<'b, 'a> {
    builder: &'b mut Builder<'a>,
    dashed: bool,
}

impl<'de> DeserializeSeed<'de> for Item<'_, '_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Node, D::Error> {
        if self.dashed {
            self.builder.skip("-");
        }
        self.builder.deserialize(yaml)
    }
}

struct Key<'b, 'a>(&'b mut Builder<'a>);

impl<'de> DeserializeSeed<'de> for Key<'_, '_> {
    type Value = Text;

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<Text, D::Error> {
        let Self(builder) = self;
        if !builder.peek().is_some_and(Token::is_scalar) {
            IgnoredAny::deserialize(yaml)?;
            return builder.stop(traps::key_is_not_text(builder.next_span()));
        }
        let key = Text {
            value: String::deserialize(yaml)?,
            place: builder.place(),
        };
        builder.used += 1;
        Ok(key)
    }
}
