//! Takes an action's `legal` apart, so that a refusal can say which test failed and on what values.

use super::Checker;
use super::scope::Scope;
use crate::rules::Type;
use crate::rules::model::{Condition, Operand};
use crate::syntax::expression::{Expression, Form, Operator};
use crate::yaml::Text;

/// Each part is checked once more, so there are limits. Past them a refusal only says less.
const MOST_CONDITIONS: usize = 16;
const MOST_OPERANDS: usize = 8;

impl Checker<'_> {
    /// Adds the tests that `and` joins in `syntax`. It has been checked as a whole already.
    pub(super) fn conditions(
        &mut self,
        text: &Text,
        syntax: &Expression,
        scope: &Scope,
        found: &mut Vec<Condition>,
    ) {
        if found.len() >= MOST_CONDITIONS || self.has_errors() {
            return;
        }
        match &syntax.form {
            Form::Binary(Operator::And, left, right) => {
                self.conditions(text, left, scope, found);
                return self.conditions(text, right, scope, found);
            }
            Form::Name(name) if !self.is_a_variable(name) => {
                if let Some(term) = self.file.terms.get(name.as_str())
                    && let Some(parsed) = self.parse(term)
                {
                    return self.conditions(term, &parsed, scope, found);
                }
            }
            _ => {}
        }
        let Some(test) = self.operand(text, syntax, scope) else {
            return;
        };
        let mut operands = vec![];
        for part in parts(syntax) {
            self.operands(text, part, scope, &mut operands);
        }
        found.push(Condition {
            text: text.clone(),
            range: syntax.range.clone(),
            test,
            operands,
        });
    }

    fn has_errors(&self) -> bool {
        let mut problems = self.problems.iter();
        problems.any(|problem| problem.severity == crate::diagnostic::Severity::Error)
    }

    fn is_a_variable(&self, name: &str) -> bool {
        let mut kinds = self.file.pieces.values();
        self.file.vars.contains_key(name) || kinds.any(|kind| kind.vars.contains_key(name))
    }

    /// Adds the names and calls in `syntax` whose values a reader cannot see.
    fn operands(
        &mut self,
        text: &Text,
        syntax: &Expression,
        scope: &Scope,
        found: &mut Vec<Operand>,
    ) {
        if found.len() >= MOST_OPERANDS {
            return;
        }
        if matches!(
            syntax.form,
            Form::Name(_) | Form::Member(..) | Form::Call(..)
        ) && let Some(operand) = self.operand(text, syntax, scope)
            && found.iter().all(|other| other.written != operand.written)
        {
            found.push(operand);
        }
        for part in parts(syntax) {
            self.operands(text, part, scope, found);
        }
    }

    /// `None` for what has no value by itself, such as a kind in `on(...)`. It leaves no mark on the checker.
    fn operand(&mut self, text: &Text, syntax: &Expression, scope: &Scope) -> Option<Operand> {
        let (problems, uses, nodes) = (self.problems.len(), self.uses.len(), self.nodes);
        let reported = self.reported.clone();
        let typed = self.expression(text, syntax, scope);
        let is_sound = self.problems.len() == problems;
        self.problems.truncate(problems);
        self.uses.truncate(uses);
        (self.nodes, self.reported) = (nodes, reported);
        let can_be_shown = matches!(
            typed.holds,
            Type::Number | Type::Flag | Type::Cell | Type::Direction
        );
        (is_sound && can_be_shown).then(|| Operand {
            written: text.value[syntax.range.clone()].to_owned(),
            expr: typed.expr,
            holds: typed.holds,
        })
    }
}

/// The expressions just inside one that have the same subject.
fn parts(syntax: &Expression) -> Vec<&Expression> {
    match &syntax.form {
        Form::Number(_) | Form::Name(_) | Form::Member(..) => vec![],
        Form::Not(inner) | Form::Negate(inner) => vec![inner],
        Form::Binary(_, left, right) => vec![left, right],
        Form::If {
            then,
            test,
            otherwise,
        } => vec![then, test, otherwise],
        Form::Call(_, arguments) => {
            let plain = arguments.iter().filter(|it| it.clauses.is_empty());
            plain.map(|argument| &argument.value).collect()
        }
    }
}
