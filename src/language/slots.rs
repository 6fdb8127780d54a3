//! What each key and single value of a YAML file is for.

use std::ops::Range;
use std::rc::Rc;

use super::answers::Topic;
use super::forms::Form;
use super::manual;
use super::sketch::{Entry, Node, Scalar, Shape, Style};
use super::words::Expected;
use crate::load::Shelf;

/// What an author's name can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sort {
    Tile,
    Piece,
    GameVariable,
    PieceVariable,
    Parameter,
    Term,
    Phase,
    Procedure,
    Action,
    Question,
    Answer,
}

impl Sort {
    /// In the order in which an expression looks a name up.
    pub const VALUES: &[Self] = &[
        Self::PieceVariable,
        Self::GameVariable,
        Self::Term,
        Self::Tile,
        Self::Piece,
    ];
    pub const KINDS: &[Self] = &[Self::Tile, Self::Piece];
    pub const STEPS: &[Self] = &[Self::Phase, Self::Procedure];

    pub fn noun(self) -> &'static str {
        match self {
            Self::Tile => "kind of tile",
            Self::Piece => "kind of piece",
            Self::GameVariable => "variable of the game",
            Self::PieceVariable => "variable of a piece",
            Self::Parameter => "parameter",
            Self::Term => "term",
            Self::Phase => "phase",
            Self::Procedure => "procedure",
            Self::Action => "action",
            Self::Question => "question",
            Self::Answer => "answer",
        }
    }

    pub fn topic(self) -> Topic {
        match self {
            Self::Tile | Self::Piece => Topic::Kind,
            Self::GameVariable | Self::PieceVariable => Topic::Variable,
            Self::Parameter => Topic::Parameter,
            Self::Term => Topic::Term,
            Self::Phase | Self::Procedure => Topic::Steps,
            Self::Action | Self::Question | Self::Answer => Topic::Move,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// A key that the language defines, or a slip for one.
    Key,
    Declares(Sort),
    /// One name, of the first of these sorts that has it.
    Names(&'static [Sort]),
    Expression(Expected),
    /// Kinds and variables, in a legend's words.
    Things,
    Moves,
    /// A piece in `expect:`, as `KIND#ID`.
    Subject,
    File(Shelf),
    Rows,
    /// Anything else, such as a note or a symbol.
    Text,
}

/// A key or a single value.
pub(super) struct Slot {
    pub scalar: Scalar,
    pub role: Role,
    pub is_key: bool,
    /// Of the value, or of the map that the key is in.
    pub form: Option<Form>,
    /// The keys above it, outermost first. Lists count for nothing, and nor do a variant's `replace` and `and`.
    pub path: Rc<[String]>,
    /// For a key, all the keys of its map.
    pub neighbours: Rc<[String]>,
    /// For a key, its whole entry.
    pub extent: Range<usize>,
    /// Whether its value is `null`.
    pub deletes: bool,
}

impl Slot {
    pub fn path(&self) -> Vec<&str> {
        self.path.iter().map(String::as_str).collect()
    }
}

/// In the order of the text.
pub(super) fn slots(file: &str, tree: &Node, root: Form) -> Vec<Slot> {
    let mut walk = Walk {
        file,
        is_scenario: root == Form::scenario(),
        slots: vec![],
    };
    walk.node(tree, Some(root), &Rc::default());
    walk.slots
}

struct Walk<'a> {
    file: &'a str,
    is_scenario: bool,
    slots: Vec<Slot>,
}

impl Walk<'_> {
    fn node(&mut self, node: &Node, form: Option<Form>, path: &Rc<[String]>) {
        match &node.shape {
            Shape::Missing => {}
            Shape::Scalar(scalar) if scalar.style == Style::Alias || scalar.is_null(self.file) => {}
            Shape::Scalar(scalar) => {
                let keys = Vec::from_iter(path.iter().map(String::as_str));
                let role = match (form, self.is_scenario) {
                    (None, _) => Role::Text,
                    (Some(_), true) => scenario_value(&keys),
                    (Some(form), false) => rules_value(&keys, form),
                };
                self.slots.push(Slot {
                    scalar: scalar.clone(),
                    role,
                    is_key: false,
                    form,
                    path: Rc::clone(path),
                    neighbours: Rc::default(),
                    extent: scalar.range.clone(),
                    deletes: false,
                });
            }
            Shape::List(items) => {
                let of_item = form.and_then(Form::item).or(form);
                items.iter().for_each(|it| self.node(it, of_item, path));
            }
            Shape::Map(entries) => {
                let keys = entries.iter().map(|it| it.key.text(self.file).to_owned());
                let keys = keys.collect();
                for entry in entries {
                    self.entry(entry, form, path, &keys);
                }
            }
        }
    }

    fn entry(
        &mut self,
        entry: &Entry,
        form: Option<Form>,
        path: &Rc<[String]>,
        neighbours: &Rc<[String]>,
    ) {
        let key = entry.key.text(self.file);
        let keys = Vec::from_iter(path.iter().map(String::as_str));
        let is_wrapper = !self.is_scenario
            && matches!(key, "replace" | "and")
            && neighbours.len() == 1
            && !path.is_empty();
        let (role, of_value) = match form {
            None => (Role::Text, None),
            Some(_) if is_wrapper => (Role::Key, form),
            Some(form) if form.is_steps() && names_steps(&keys) => {
                (Role::Names(Sort::STEPS), Some(form))
            }
            Some(form) if form.is_steps() && Form::list_edit().key(key).is_some() => {
                (Role::Key, form.key(key).or(Some(form)))
            }
            Some(form) if form.entry().is_some() => {
                (role_of_own_key(self.is_scenario, &keys), form.entry())
            }
            Some(form) => (Role::Key, form.key(key)),
        };
        self.slots.push(Slot {
            scalar: entry.key.clone(),
            role,
            is_key: true,
            form,
            path: Rc::clone(path),
            neighbours: Rc::clone(neighbours),
            extent: entry.key.start()..entry.value.end.max(entry.key.range.end),
            deletes: entry.value.is_null(self.file),
        });
        let inner_path = match is_wrapper {
            true => Rc::clone(path),
            false => path.iter().cloned().chain([key.to_owned()]).collect(),
        };
        self.node(&entry.value, of_value, &inner_path);
    }
}

/// Whether the keys here are steps of an inherited list.
pub(super) fn names_steps(path: &[&str]) -> bool {
    let is_named_so = matches!(path, ["phases" | "procedures" | "actions", _]);
    !is_named_so && matches!(path.last(), Some(&("before" | "after" | "instead_of")))
}

/// For a key in a map whose keys are the author's.
pub(super) fn role_of_own_key(is_scenario: bool, path: &[&str]) -> Role {
    match is_scenario {
        true => scenario_key(path),
        false => rules_key(path),
    }
}

fn rules_key(path: &[&str]) -> Role {
    Role::Declares(match path {
        ["tiles"] => Sort::Tile,
        ["pieces"] => Sort::Piece,
        ["vars"] => Sort::GameVariable,
        [.., "vars"] => Sort::PieceVariable,
        ["params"] => Sort::Parameter,
        ["terms"] => Sort::Term,
        ["phases"] => Sort::Phase,
        ["procedures"] => Sort::Procedure,
        ["actions"] | ["actions", _, "choices"] => Sort::Action,
        ["decision", "ask"] => Sort::Question,
        ["decision", "ask", _, "choices"] => Sort::Answer,
        ["decision", "deck"] => return Role::Names(&[Sort::Action]),
        [.., "set"] => return Role::Expression(Expected::Value),
        _ => return Role::Text,
    })
}

/// Text is an expression, unless it is known to be something else.
fn rules_value(path: &[&str], form: Form) -> Role {
    match path {
        _ if form.is_steps() => Role::Names(Sort::STEPS),
        _ if !form.takes_text() => Role::Text,
        ["extends"] => Role::File(Shelf::Rules),
        ["board"] => Role::File(Shelf::Boards),
        ["legend", _] => Role::Things,
        ["keys", _] | ["decision", "default"] | ["lua", "exactly" | "otherwise"] => {
            Role::Names(&[Sort::Action])
        }
        ["grid", "edge"] | ["tiles", _, "mirror"] => Role::Names(&[Sort::Tile]),
        ["pieces", _, "mirror"] => Role::Names(&[Sort::Piece]),
        ["grid", "neighbours"] => Role::Names(&[]),
        ["format" | "name" | "about"]
        | ["tiles" | "pieces", _, "symbol" | "look" | "sides"]
        | ["pieces", _, "sides", _]
        | ["decision", "turns"]
        | ["lua", "call" | "spelling" | "reserved"] => Role::Text,
        ["terms" | "needs" | "params", _] | [.., "vars" | "set" | "choices", _] => {
            Role::Expression(Expected::Value)
        }
        [.., key] => match manual::RULES.placeholder(key) {
            Some("WORDS" | "OUTCOME") => Role::Text,
            placeholder => Role::Expression(Expected::of(placeholder.unwrap_or_default())),
        },
        [] => Role::Text,
    }
}

fn scenario_key(path: &[&str]) -> Role {
    match path {
        ["set"] => Role::Names(&[Sort::Parameter]),
        ["vars"] | ["expect", "after", _, "game"] => Role::Names(&[Sort::GameVariable]),
        [_, "vars"] | ["expect", "after", _, _] => Role::Names(&[Sort::PieceVariable]),
        ["expect", "after", _] => Role::Subject,
        _ => Role::Text,
    }
}

fn scenario_value(path: &[&str]) -> Role {
    match path {
        ["rules"] => Role::File(Shelf::Rules),
        ["board"] => Role::File(Shelf::Boards),
        ["grid"] | ["expect", "after", _, "board"] => Role::Rows,
        ["pieces", "kind"] => Role::Names(&[Sort::Piece]),
        ["moves"] | ["expect", "deck"] => Role::Moves,
        ["expect", "offers", _, _, "legal" | "locked" | "answers"] => Role::Moves,
        ["expect", "offers", _, _, "questions"] => Role::Moves,
        _ => Role::Text,
    }
}
