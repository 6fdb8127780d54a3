//! What each word of a file means.

use std::ops::Range;
use std::rc::Rc;

use super::document::Document;
use super::lines::touches;
use super::manual;
use super::names::{Name, Names};
use super::probe;
use super::project::Project;
use super::slots::{Role, Slot, Sort};
use super::words::{self, Class, Expected, is_in_name};
use crate::board::HeaderPart;
use crate::load::Shelf;

#[derive(Clone)]
pub(super) struct Mention {
    pub range: Range<usize>,
    pub meaning: Meaning,
}

#[derive(Clone, PartialEq)]
pub(super) enum Meaning {
    Declares(Name),
    Uses(Name),
    /// A name in an expression that is a variable of some pieces, and this where the subject is none of them.
    VariableOr(Name, Box<Meaning>),
    /// A name that the author has not declared, with any `grid.` before it.
    BuiltIn(String),
    /// Likewise, where kinds go.
    BuiltInSet,
    Function,
    Key,
    Keyword,
    Number,
    Operator,
    File(Shelf),
}

impl Meaning {
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Declares(name) | Self::Uses(name) | Self::VariableOr(name, _) => Some(name),
            _ => None,
        }
    }
}

/// A file, with the names that it can use.
pub(super) struct Context<'a> {
    pub project: &'a Project,
    pub document: Rc<Document>,
    pub family: Vec<Rc<Document>>,
    pub names: Names,
}

impl<'a> Context<'a> {
    pub fn new(project: &'a Project, document: Rc<Document>) -> Self {
        let family = project.family(&document);
        Self {
            names: Names::new(&family),
            project,
            document,
            family,
        }
    }

    /// In the order of the text.
    pub fn mentions(&self) -> Vec<Mention> {
        self.mentions_within(|_| true)
    }

    pub fn mention_at(&self, offset: usize) -> Option<Mention> {
        let mut mentions = self.mentions_within(|range| touches(range, offset));
        mentions.retain(|it| touches(&it.range, offset) && it.meaning != Meaning::Operator);
        mentions.pop().map(|mention| self.settled(mention))
    }

    /// Has the checker tell which of two meanings a name has where it stands.
    pub fn settled(&self, Mention { range, meaning }: Mention) -> Mention {
        let meaning = match meaning {
            Meaning::VariableOr(variable, other) => {
                let reading = probe::reading(self.project, &self.document, &range);
                match reading.is_none_or(|it| it.is_piece_variable) {
                    true => Meaning::Uses(variable),
                    false => *other,
                }
            }
            meaning => meaning,
        };
        Mention { range, meaning }
    }

    fn mentions_within(&self, is_wanted: impl Fn(&Range<usize>) -> bool) -> Vec<Mention> {
        let actions = self.names.playable_actions();
        let mut finder = Finder {
            file: self.document.text(),
            names: &self.names,
            actions_are_letters: actions.iter().all(|it| it.written().len() == 1),
            found: vec![],
        };
        for slot in &self.document.slots {
            if is_wanted(&slot.scalar.range) {
                finder.slot(slot);
            }
        }
        for (part, range) in self.document.header_parts().filter(|(_, it)| is_wanted(it)) {
            match part {
                HeaderPart::Rules => finder.add(range, Meaning::File(Shelf::Rules)),
                HeaderPart::Part => finder.add(range, Meaning::File(Shelf::Boards)),
                HeaderPart::Parameter => finder.name(range, &[Sort::Parameter]),
                HeaderPart::Things => finder.things(range),
            }
        }
        finder.found.sort_by_key(|it| it.range.start);
        finder.found
    }
}

struct Finder<'a> {
    file: &'a str,
    names: &'a Names,
    /// Whether moves may run actions together.
    actions_are_letters: bool,
    found: Vec<Mention>,
}

impl Finder<'_> {
    fn add(&mut self, range: Range<usize>, meaning: Meaning) {
        self.found.push(Mention { range, meaning });
    }

    fn name(&mut self, range: Range<usize>, sorts: &[Sort]) {
        if let Some(name) = self.names.find(sorts, &self.file[range.clone()]) {
            self.add(range, Meaning::Uses(name));
        }
    }

    fn slot(&mut self, slot: &Slot) {
        let range = slot.scalar.range.clone();
        let written = &self.file[range.clone()];
        match slot.role {
            Role::Key => self.add(range, Meaning::Key),
            Role::Declares(_) => {
                if let Some(name) = Name::declared_by(slot, self.file) {
                    self.add(range, Meaning::Declares(name));
                }
            }
            Role::Names(sorts)
                if sorts == Sort::STEPS && self.names.find(sorts, written).is_none() =>
            {
                if manual::RULES.explain_word("Verb", written).is_some() {
                    self.add(range, Meaning::Keyword);
                }
            }
            Role::Names(sorts) => self.name(range, sorts),
            Role::Expression(expected) => self.expression(range, expected),
            Role::Things => self.things(range),
            Role::Moves => self.moves(range),
            Role::Subject => {
                let kind = written.split('#').next().unwrap_or_default();
                self.name(range.start..range.start + kind.len(), &[Sort::Piece]);
            }
            Role::File(shelf) => self.add(range, Meaning::File(shelf)),
            Role::Rows | Role::Text => {}
        }
    }

    fn expression(&mut self, range: Range<usize>, expected: Expected) {
        for word in words::expression(self.file, range, expected) {
            let written = &self.file[word.range.clone()];
            let of_sorts = |sorts: &[Sort]| match self.names.find(sorts, written) {
                Some(name) => Meaning::Uses(name),
                None => Meaning::BuiltIn(written.to_owned()),
            };
            let variable_or = |others: &[Sort]| {
                let other = of_sorts(others);
                let Some(variable) = self.names.find(&[Sort::PieceVariable], written) else {
                    return other;
                };
                let is_built_in = manual::RULES.built_in_names().any(|it| it == written);
                match is_built_in || other.name().is_some() {
                    true => Meaning::VariableOr(variable, Box::new(other)),
                    false => Meaning::Uses(variable),
                }
            };
            let meaning = match word.class {
                Class::Name(Expected::Value | Expected::SetOrValue | Expected::Directions) => {
                    variable_or(&Sort::VALUES[1..])
                }
                Class::Name(Expected::Actions) => of_sorts(&[Sort::Action]),
                Class::Name(_) => match self.names.find(Sort::KINDS, written) {
                    Some(kind) => Meaning::Uses(kind),
                    None => Meaning::BuiltInSet,
                },
                Class::Member(owner) => match &self.file[owner] {
                    "params" => of_sorts(&[Sort::Parameter]),
                    "grid" => Meaning::BuiltIn(format!("grid.{written}")),
                    _ => variable_or(&[Sort::Term]),
                },
                Class::Function => Meaning::Function,
                Class::Keyword => Meaning::Keyword,
                Class::Number => Meaning::Number,
                Class::Operator => Meaning::Operator,
            };
            self.add(word.range, meaning);
        }
    }

    /// `goal + north wall + runner facing east, speed = 3`.
    fn things(&mut self, range: Range<usize>) {
        let mut starts_a_thing = true;
        for token in words::tokens(self.file, range.clone()) {
            if self.file[token.end..range.end]
                .trim_start()
                .starts_with('=')
            {
                self.name(token.clone(), &[Sort::PieceVariable]);
            } else if starts_a_thing {
                self.name(token.clone(), Sort::KINDS);
            }
            starts_a_thing = matches!(&self.file[token], "+" | ",");
        }
    }

    fn moves(&mut self, range: Range<usize>) {
        let mut question = "";
        for token in words::tokens(self.file, range.clone()) {
            let (before, after) = (&self.file[..token.start], &self.file[token.end..range.end]);
            let word = self.file[token.clone()].trim_start_matches(|it: char| it.is_ascii_digit());
            let word_range = token.end - word.len()..token.end;
            if !word.starts_with(is_in_name) {
                continue;
            }
            if before.ends_with(':') {
                self.name(token, &[Sort::Piece]);
            } else if before.ends_with('=') {
                let answer = self
                    .names
                    .find(&[Sort::Answer], &format!("{question}={word}"));
                answer
                    .into_iter()
                    .for_each(|it| self.add(token.clone(), Meaning::Uses(it)));
            } else if after.starts_with('=') {
                question = word;
                self.name(word_range, &[Sort::Question]);
            } else if self.actions_are_letters && self.names.find(&[Sort::Question], word).is_none()
            {
                for (at, letter) in word.match_indices(|it: char| it.is_ascii_alphabetic()) {
                    let start = word_range.start + at;
                    self.name(start..start + letter.len(), &[Sort::Action]);
                }
            } else {
                self.name(word_range, &[Sort::Action, Sort::Question]);
            }
        }
    }
}
