//! Reads the tree into Rust types, going on past a problem so as to report the others.
//!
//! Derived code stops at its first error. So a wrong value is reported here and replaced by a stand-in, such as 0 or
//! an empty list, and the result is thrown away.

mod deserializer;

use std::cell::{Cell, RefCell};
use std::fmt;
use std::str::FromStr;

use serde::Deserialize;
use serde::de::{self, DeserializeOwned};

use super::node::{Node, Place, Shape, Text};
use crate::diagnostic::{Diagnostic, Span, closest};
use crate::limits::MAX_ERRORS;

/// Asks for a node as a sequence: its document, its ordinal, its [`Outline`], and then the node itself.
pub(super) const PEEK: &str = "$peek";
/// Asks that a node be reported as not what the visitor expects.
pub(super) const REFUSE: &str = "$refuse";

#[derive(Clone, Copy, Deserialize)]
pub(super) enum Outline {
    Null,
    Text,
    List,
    Map,
}

type Fields = &'static [&'static str];

pub(super) fn read<T: DeserializeOwned>(
    locate: &dyn Fn(Place) -> Span,
    node: &Node,
    problems: &mut Vec<Diagnostic>,
) -> Option<T> {
    let required = RefCell::default();
    loop {
        let pass = Pass {
            locate,
            required: &required,
            problems: RefCell::default(),
            used_stand_in: Cell::new(false),
        };
        let reader = Reader::new(&pass, node, None);
        let result = T::deserialize(reader).map_err(|stop| reader.report_here(stop));
        if !matches!(result, Err(Stop::Again)) {
            problems.append(&mut pass.problems.borrow_mut());
            return result.ok().filter(|_| !pass.used_stand_in.get());
        }
    }
}

#[derive(PartialEq, Eq)]
struct RequiredKey {
    /// The struct's name and fields, since two structs may share a name.
    owner: (&'static str, Fields),
    key: &'static str,
}

/// One attempt at reading the whole tree.
struct Pass<'a> {
    locate: &'a dyn Fn(Place) -> Span,
    /// The keys that structs turned out to need. Serde tells only by failing, so each one costs another pass.
    required: &'a RefCell<Vec<RequiredKey>>,
    problems: RefCell<Vec<Diagnostic>>,
    used_stand_in: Cell<bool>,
}

impl Pass<'_> {
    fn error(&self, place: Place, message: String) -> Diagnostic {
        Diagnostic::at((self.locate)(place), message)
    }

    fn report(&self, problem: impl FnOnce() -> Diagnostic) {
        let mut problems = self.problems.borrow_mut();
        if problems.len() < MAX_ERRORS {
            problems.push(problem());
        }
    }
}

/// Why a pass ended early.
#[derive(Debug)]
enum Stop {
    /// A type's own complaint, which has no place yet.
    Message(String),
    Missing(&'static str),
    /// It is among the problems already.
    Reported,
    /// A required key has come to light, so the pass starts over.
    Again,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Message(message) => f.write_str(message),
            Self::Missing(key) => write!(f, "the key `{key}` is missing"),
            Self::Reported | Self::Again => Ok(()),
        }
    }
}

impl std::error::Error for Stop {}

impl de::Error for Stop {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self::Message(message.to_string())
    }

    fn missing_field(key: &'static str) -> Self {
        Self::Missing(key)
    }
}

#[derive(Clone, Copy)]
enum View<'a> {
    Null,
    Text(&'a str),
    List(&'a [Node]),
    Map(&'a [(Text, Node)]),
    /// Reads as anything, in place of a value that was reported.
    StandIn,
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    pass: &'a Pass<'a>,
    view: View<'a>,
    place: Place,
    /// The key whose value this is, for messages.
    key: Option<&'a str>,
}

impl<'a> Reader<'a> {
    fn new(pass: &'a Pass<'a>, node: &'a Node, key: Option<&'a str>) -> Self {
        let view = match &node.shape {
            Shape::Null => View::Null,
            Shape::Text(text) => View::Text(text),
            Shape::List(items) => View::List(items),
            Shape::Map(entries) => View::Map(entries),
        };
        Self {
            pass,
            view,
            place: node.place,
            key,
        }
    }

    fn text(self, text: &'a str, place: Place) -> Self {
        Self {
            view: View::Text(text),
            place,
            key: None,
            ..self
        }
    }

    fn stand_in(self) -> Self {
        Self {
            view: View::StandIn,
            ..self
        }
    }

    /// Reports that this value cannot be used, unless it is a stand-in already.
    fn fail(self, message: impl FnOnce() -> String, cure: impl FnOnce(Diagnostic) -> Diagnostic) {
        self.pass.used_stand_in.set(true);
        if !matches!(self.view, View::StandIn) {
            self.pass
                .report(|| cure(self.pass.error(self.place, message())));
        }
    }

    /// Gives this value's place to a complaint that has none.
    fn report_here(self, stop: Stop) -> Stop {
        if matches!(stop, Stop::Reported | Stop::Again) {
            return stop;
        }
        self.fail(|| stop.to_string(), |problem| problem);
        Stop::Reported
    }

    fn mismatch(self, expected: &str) -> String {
        let found = match self.view {
            View::Null | View::StandIn => "`null`".to_owned(),
            View::Text(text) if text.trim().is_empty() => "empty text".to_owned(),
            View::Text(text) if text.len() > 60 || text.contains('\n') => "this text".to_owned(),
            View::Text(text) => format!("`{text}`"),
            View::List(items) => format!("a list of {}", items.len()),
            View::Map(_) => "a map".to_owned(),
        };
        match self.key {
            Some(key) => format!("`{key}` must be {expected}, not {found}"),
            None => format!("expected {expected}, not {found}"),
        }
    }

    /// Reports the wrong kind of value. `cure` says how to write the right kind.
    fn refuse(self, expected: &str, cure: Option<&str>) {
        self.fail(
            || self.mismatch(expected),
            |problem| match (self.view, cure) {
                (View::Null, _) if (self.pass.locate)(self.place).text() == "~" => problem.hint(
                    "`~` means no value in YAML; if it is the value, put it in quotes: \"~\"",
                ),
                (View::Null, _) => problem.hint("write a value, or leave this out"),
                (_, Some(cure)) => problem.hint(cure),
                (_, None) => problem,
            },
        );
    }

    fn parsed<T: FromStr>(self) -> Option<T> {
        if let View::Text(text) = self.view {
            text.trim().parse().ok()
        } else {
            None
        }
    }

    fn whole_number<T: FromStr + Default + fmt::Display>(self, least: T, most: T) -> T {
        self.parsed().unwrap_or_else(|| {
            self.refuse(
                "a whole number",
                Some(&format!("write it in digits, from {least} to {most}")),
            );
            T::default()
        })
    }

    fn entries(self, cure: impl FnOnce() -> String) -> Option<&'a [(Text, Node)]> {
        if let View::Map(entries) = self.view {
            return Some(entries);
        }
        let cure = match self.view {
            View::Text(text) if text.contains(':') => "put a space after each colon".to_owned(),
            View::List(_) => format!("{}, with no `- ` or `[ ]`", cure()),
            _ => cure(),
        };
        self.refuse("a map", Some(&cure));
        None
    }

    /// The entries under the names that a struct knows. An unknown key is read as the one it resembles, or left out.
    fn known_entries(
        self,
        entries: &'a [(Text, Node)],
        fields: Fields,
    ) -> Vec<(&'static str, Self)> {
        let mut unused: Vec<&str> = fields.to_vec();
        unused.retain(|field| entries.iter().all(|(key, _)| key.value != *field));
        let mut known = Vec::new();
        for (key, node) in entries {
            let mut field = fields.iter().copied().find(|field| key.value == *field);
            if field.is_none() {
                field = closest(key, unused.iter().copied());
                unused.retain(|&other| Some(other) != field);
                self.report_unknown_key(key, field, fields);
            }
            known.extend(field.map(|field| (field, Self::new(self.pass, node, Some(field)))));
        }
        known
    }

    fn report_unknown_key(self, key: &Text, meant: Option<&str>, fields: Fields) {
        self.pass.report(|| {
            let error = self.pass.error(key.place, format!("unknown key `{key}`"));
            match meant {
                Some(meant) => error.suggest(key, [meant]),
                None => error.hint(format!("the keys here are `{}`", fields.join("`, `"))),
            }
        });
    }
}
