//! Small edits to one expression.

use std::ops::Range;

use crate::diagnostic::Source;
use crate::grid::Direction;
use crate::rules::{RuleSet, Type};
use crate::syntax::expression::{self, Argument, Expression, Form, Operator};

/// A stretch of the text, and what takes its place.
pub(super) type Splice = (Range<usize>, String);

/// What `unlimited` becomes. A game that shows a high limit shows the lower ones too, but may not be found.
pub(super) const LIMITS: [&str; 5] = ["1", "2", "3", "5", "8"];

/// Names that take each other's place.
const SWAPS: [&[&str]; 10] = [
    &["mover", "rival"],
    &["direction", "orthogonal", "diagonal"],
    &["true", "false"],
    &["forward", "backward", "left", "right"],
    &["own", "pushed", "carried"],
    &["x", "y"],
    &["turn", "round", "register"],
    &["width", "height"],
    &["min", "max"],
    &["self", "outer"],
];
const BUILT_IN_NUMBERS: [&str; 10] = [
    "x", "y", "turn", "round", "register", "number", "seat", "priority", "width", "height",
];
const NUMBER_FUNCTIONS: [&str; 8] = [
    "repeats", "count", "sum", "min", "max", "abs", "distance", "angle",
];

/// The forms of text that hold expressions.
#[derive(Clone, Copy)]
pub(super) enum Syntax {
    Value,
    Set,
    OrderKey,
}

pub(super) fn splices(rules: &RuleSet, text: &str, syntax: Syntax) -> Vec<Splice> {
    let source = Source::new("", text);
    let mut editor = Editor {
        rules,
        text,
        found: vec![],
    };
    match syntax {
        Syntax::Value => {
            if let Ok(value) = expression::parse(&source) {
                editor.edit(&value);
                editor.shift(&value);
            }
        }
        Syntax::Set => {
            if let Ok(set) = expression::parse_set(&source) {
                editor.argument(&set, true);
            }
        }
        Syntax::OrderKey => {
            if let Ok((is_highest, value)) = expression::parse_order(&source) {
                let reversed = if is_highest { "lowest " } else { "highest " };
                editor
                    .found
                    .push((0..value.range.start, reversed.to_owned()));
                editor.edit(&value);
            }
        }
    }
    editor.found
}

struct Editor<'a> {
    rules: &'a RuleSet,
    text: &'a str,
    found: Vec<Splice>,
}

impl Editor<'_> {
    fn replace(&mut self, part: &Expression, with: impl Into<String>) {
        self.found.push((part.range.clone(), with.into()));
    }

    /// Puts one of its own parts in an expression's place.
    fn keep_only(&mut self, whole: &Expression, part: &Expression) {
        let (outer, inner) = (
            &self.text[whole.range.clone()],
            &self.text[part.range.clone()],
        );
        let is_joined =
            matches!(part.form, Form::Binary(..) | Form::If { .. }) && !inner.ends_with(')');
        let needs_brackets =
            is_joined && outer.ends_with(')') && whole.range != (0..self.text.len());
        self.replace(
            whole,
            if needs_brackets {
                format!("({inner})")
            } else {
                inner.to_owned()
            },
        );
    }

    fn edit(&mut self, part: &Expression) {
        match &part.form {
            Form::Number(number) => {
                self.replace(part, number.saturating_add(1).to_string());
                self.replace(part, number.saturating_sub(1).to_string());
            }
            Form::Name(name) => self.name(part, name),
            Form::Member(owner, member) => {
                self.edit(owner);
                self.edit(member);
            }
            Form::Not(inner) | Form::Negate(inner) => {
                self.keep_only(part, inner);
                self.edit(inner);
            }
            Form::Binary(operator, left, right) => self.binary(part, *operator, left, right),
            Form::If {
                then,
                test,
                otherwise,
            } => {
                self.keep_only(part, then);
                self.keep_only(part, otherwise);
                for inner in [then, test, otherwise] {
                    self.edit(inner);
                }
            }
            Form::Call(name, arguments) => {
                self.swap(&name.range, &name.text);
                let is_plain = arguments.iter().all(|it| it.clauses.is_empty());
                if is_plain && ["min", "max", "abs", "rotate"].contains(&name.text.as_str()) {
                    let kept = if name.text == "rotate" {
                        &arguments[..1]
                    } else {
                        &arguments[..]
                    };
                    kept.iter().for_each(|it| self.keep_only(part, &it.value));
                }
                if let ("near", [only]) = (name.text.as_str(), &arguments[..]) {
                    let end = only.value.range.end;
                    self.found
                        .extend([", 0", ", 2"].map(|reach| (end..end, reach.to_owned())));
                }
                let takes_kinds = ["on", "with", "is", "count", "any", "random", "nearest"]
                    .contains(&name.text.as_str());
                arguments
                    .iter()
                    .for_each(|it| self.argument(it, takes_kinds));
            }
        }
    }

    fn name(&mut self, part: &Expression, name: &str) {
        if name == "unlimited" {
            LIMITS
                .into_iter()
                .for_each(|limit| self.replace(part, limit));
        } else if let Some(direction) = Direction::from_name(name) {
            for eighths in [1, 2, 4] {
                self.replace(
                    part,
                    Direction::ALL[(direction as usize + eighths) % 8].name(),
                );
            }
        } else if self.type_of(name) == Some(Type::Cell) {
            self.replace(part, "at");
        } else {
            self.swap(&part.range, name);
        }
    }

    fn swap(&mut self, range: &Range<usize>, name: &str) {
        let group = SWAPS.into_iter().find(|group| group.contains(&name));
        let others = group.into_iter().flatten().filter(|&&other| other != name);
        self.found
            .extend(others.map(|&other| (range.clone(), other.to_owned())));
    }

    fn binary(
        &mut self,
        whole: &Expression,
        operator: Operator,
        left: &Expression,
        right: &Expression,
    ) {
        use Operator::*;
        let are_numbers = self.is_a_number(left) || self.is_a_number(right);
        let others: &[Operator] = match operator {
            Or if self.is_a_kind(right) => &[],
            Or => &[And],
            And => &[Or],
            Equal if are_numbers => &[NotEqual, LessOrEqual, GreaterOrEqual],
            NotEqual if are_numbers => &[Equal, Less, Greater],
            Equal => &[NotEqual],
            NotEqual => &[Equal],
            Less => &[LessOrEqual, GreaterOrEqual],
            LessOrEqual => &[Less, Equal, Greater],
            Greater => &[GreaterOrEqual, LessOrEqual],
            GreaterOrEqual => &[Greater, Equal, Less],
            Add => &[Subtract],
            Subtract | Multiply => &[Add],
            Divide => &[Multiply],
            Remainder => &[Divide],
        };
        let between = left.range.end..right.range.start;
        self.found.extend(
            others
                .iter()
                .map(|it| (between.clone(), format!(" {} ", it.symbol()))),
        );
        let is_arithmetic = matches!(operator, Add | Subtract | Multiply | Divide | Remainder);
        if is_arithmetic || matches!(operator, And | Or) {
            self.keep_only(whole, left);
            self.keep_only(whole, right);
        }
        self.edit(left);
        self.edit(right);
        // A number that is written out has been moved by one already.
        if ![left, right]
            .iter()
            .any(|it| matches!(it.form, Form::Number(_)))
        {
            self.shift(right);
        }
    }

    /// Moves a number that is worked out by one.
    fn shift(&mut self, part: &Expression) {
        if !matches!(part.form, Form::Number(_) | Form::If { .. }) && self.is_a_number(part) {
            let written = &self.text[part.range.clone()];
            let is_whole = part.range == (0..self.text.len());
            for sign in ['+', '-'] {
                let shifted = format!("{written} {sign} 1");
                self.replace(
                    part,
                    if is_whole {
                        shifted
                    } else {
                        format!("({shifted})")
                    },
                );
            }
        }
    }

    fn argument(&mut self, argument: &Argument, takes_kinds: bool) {
        self.edit(&argument.value);
        if takes_kinds {
            self.widen(&argument.value);
        }
        let mut end = argument.value.range.end;
        for clause in &argument.clauses {
            let word = clause.word.text();
            if !["of", "is"].contains(&word) {
                self.found
                    .push((end..clause.value.range.end, String::new()));
            }
            let other_limit = match word {
                "while" => Some("until not ("),
                "until" => Some("while not ("),
                _ => None,
            };
            if let Some(other) = other_limit {
                let test = &self.text[clause.value.range.clone()];
                self.found.push((
                    clause.range.start..clause.value.range.end,
                    format!("{other}{test})"),
                ));
            }
            self.edit(&clause.value);
            if word == "avoiding" {
                self.widen(&clause.value);
            }
            end = clause.value.range.end;
        }
    }

    /// Adds each other kind of the same sort to a list of kinds.
    fn widen(&mut self, kinds: &Expression) {
        if !self.is_a_kind(kinds) {
            return;
        }
        let listed: Vec<&str> = self.text[kinds.range.clone()].split_whitespace().collect();
        let tiles: Vec<&str> = self.rules.tiles.iter().map(|it| it.name.as_str()).collect();
        let pieces: Vec<&str> = self
            .rules
            .pieces
            .iter()
            .map(|it| it.name.as_str())
            .collect();
        let all = if tiles.contains(&listed[0]) {
            tiles
        } else {
            pieces
        };
        let end = kinds.range.end;
        let others = all.into_iter().filter(|name| {
            !listed.contains(name) && (*name != "seat" || !self.rules.has_bare_seats)
        });
        self.found
            .extend(others.map(|name| (end..end, format!(" or {name}"))));
    }

    fn is_a_kind(&self, part: &Expression) -> bool {
        match &part.form {
            Form::Name(name) => {
                self.rules.piece_kind(name).is_some()
                    || self.rules.tiles.iter().any(|it| it.name == *name)
            }
            Form::Binary(Operator::Or, left, right) => {
                self.is_a_kind(left) && self.is_a_kind(right)
            }
            _ => false,
        }
    }

    /// That of a variable or parameter.
    fn type_of(&self, name: &str) -> Option<Type> {
        let rules = self.rules;
        let variables = rules
            .slots
            .iter()
            .chain(rules.globals.iter().map(|(it, _)| it));
        let mut known = variables
            .map(|it| (&it.name, it.holds))
            .chain(rules.params.iter().map(|it| (&it.name, it.holds)));
        known
            .find(|(known, _)| known.as_str() == name)
            .map(|(_, holds)| holds)
    }

    /// A wrong guess costs only an edit that does not load, or one that is not made.
    fn is_a_number(&self, part: &Expression) -> bool {
        match &part.form {
            Form::Number(_) | Form::Negate(_) => true,
            Form::Name(name) => match self.type_of(name) {
                Some(holds) => holds == Type::Number,
                None => BUILT_IN_NUMBERS.contains(&name.as_str()),
            },
            Form::Call(name, _) => NUMBER_FUNCTIONS.contains(&name.text.as_str()),
            Form::Member(_, member) => self.is_a_number(member),
            Form::Binary(Operator::Add | Operator::Subtract, left, right) => {
                self.is_a_number(left) || self.is_a_number(right)
            }
            Form::Binary(operator, ..) => matches!(
                operator,
                Operator::Multiply | Operator::Divide | Operator::Remainder
            ),
            Form::If { then, .. } => self.is_a_number(then),
            Form::Not(_) => false,
        }
    }
}
