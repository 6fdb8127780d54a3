//! Takes tests apart, so that one that fails can say which part did, and on what values.
//!
//! An action's `legal` is always taken apart, for refusals. The other tests are only when the rules are to be explained.

use super::Checker;
use super::scope::Scope;
use crate::rules::model::{Condition, Operand, TestKey, WatchedTest};
use crate::rules::{Expr, Op, Query, Set, Step, Type};
use crate::syntax::expression::{Expression, Form, Operator};
use crate::yaml::Text;

/// Each part is checked once more, so there are limits. Past them an explanation only says less.
const MOST_CONDITIONS: usize = 16;
const MOST_OPERANDS: usize = 8;

/// What a test is written under, and the action, question or kind that has it.
pub(super) type Label<'a> = (TestKey, Option<&'a Text>);

impl Checker<'_> {
    /// As [`Checker::watch`], for a test that is the whole of `text`.
    pub(super) fn watch_test(
        &mut self,
        test: Expr,
        label: Label,
        text: &Text,
        scope: &Scope,
    ) -> Expr {
        // The trace itself says all that there is to say of a tile that always blocks.
        let is_obvious = label.0 == TestKey::Blocks && test.as_constant().is_some();
        if self.watched.is_none() || is_obvious {
            return test;
        }
        let syntax = self.parse(text);
        self.watch(test, label, text, syntax.as_deref(), scope)
    }

    /// In rules that are to be explained, makes `test` report when it fails. `syntax` is how it is written in `text`.
    pub(super) fn watch(
        &mut self,
        test: Expr,
        (key, owner): Label,
        text: &Text,
        syntax: Option<&Expression>,
        scope: &Scope,
    ) -> Expr {
        let Some(mut watched) = self.watched.take() else {
            return test;
        };
        let mut conditions = vec![];
        if let Some(syntax) = syntax {
            self.conditions(text, syntax, scope, &mut conditions);
        }
        let subjects = scope.subjects.iter().map(|it| (it.expr.clone(), it.holds));
        let index = watched.len();
        watched.push(WatchedTest {
            key,
            owner: owner.map(|name| name.value.clone()),
            text: text.clone(),
            subjects: subjects.collect(),
            conditions,
        });
        self.watched = Some(watched);
        Op::Watched(index).of([test])
    }

    /// In rules that are to be explained, a step that only reports when a `for` has nothing of its kinds to test.
    pub(super) fn watch_for_no_members(
        &mut self,
        text: &Text,
        set: &Set,
        scope: &Scope,
    ) -> Option<Step> {
        self.watched.as_ref()?;
        let any = Op::Query(Query::Any, set.members, self.binder()).of([Expr::ONE]);
        let test = self.watch(any, (TestKey::For, None), text, None, scope);
        Some(Step::If(
            test,
            Box::new(Step::NOTHING),
            Box::new(Step::NOTHING),
        ))
    }

    /// Adds the tests that `and` joins in `syntax`, which has been checked as a whole. Gives the scope where they hold.
    pub(super) fn conditions(
        &mut self,
        text: &Text,
        syntax: &Expression,
        scope: &Scope,
        found: &mut Vec<Condition>,
    ) -> Scope {
        if found.len() >= MOST_CONDITIONS || self.has_errors() {
            return scope.clone();
        }
        match &syntax.form {
            Form::Binary(Operator::And, left, right) => {
                let scope = self.conditions(text, left, scope, found);
                return self.conditions(text, right, &scope, found);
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
        let Some(test) = self.operand(text, syntax, scope, &Expr::ONE) else {
            return scope.clone();
        };
        let mut operands = vec![];
        self.operands_inside(text, syntax, (scope, &Expr::ONE), &mut operands);
        let narrowed = scope.assuming(&test.expr, true);
        found.push(Condition {
            text: text.clone(),
            range: syntax.range.clone(),
            test,
            operands,
        });
        narrowed
    }

    fn has_errors(&self) -> bool {
        let mut problems = self.problems.iter();
        problems.any(|problem| problem.severity == crate::diagnostic::Severity::Error)
    }

    pub(super) fn is_users_name(&self, name: &str) -> bool {
        self.is_a_variable(name) || self.file.terms.contains_key(name)
    }

    fn is_a_variable(&self, name: &str) -> bool {
        let mut kinds = self.file.pieces.values();
        self.file.vars.contains_key(name) || kinds.any(|kind| kind.vars.contains_key(name))
    }

    pub(super) fn is_a_kind(&self, name: &str) -> bool {
        self.file.pieces.contains_key(name) || self.file.tiles.contains_key(name)
    }

    /// Adds the names and calls inside `syntax` whose values a reader cannot see. `scope` holds where `given` does.
    fn operands_inside(
        &mut self,
        text: &Text,
        syntax: &Expression,
        (scope, given): (&Scope, &Expr),
        found: &mut Vec<Operand>,
    ) {
        let (mut scope, mut given) = (scope.clone(), given.clone());
        let is_call = matches!(syntax.form, Form::Call(..));
        for (position, part) in parts(syntax).into_iter().enumerate() {
            if found.len() >= MOST_OPERANDS {
                return;
            }
            let has_a_value = match &part.form {
                Form::Name(name) => !(is_call && self.is_a_kind(name)),
                Form::Member(..) | Form::Call(..) => true,
                Form::Binary(Operator::Or, ..) if is_call => continue,
                _ => false,
            };
            if has_a_value
                && let Some(operand) = self.operand(text, part, &scope, &given)
                && found.iter().all(|other| other.written != operand.written)
            {
                found.push(operand);
            }
            self.operands_inside(text, part, (&scope, &given), found);
            // After `is(KIND) and`, that kind's variables can be read.
            if let (Form::Binary(operator @ (Operator::And | Operator::Or), ..), 0) =
                (&syntax.form, position)
                && let Some(Operand { expr: left, .. }) = self.operand(text, part, &scope, &given)
                && left.has_op(&|op| matches!(op, Op::Is(_)))
            {
                let goes_on = if *operator == Operator::And {
                    left
                } else {
                    Op::Not.of([left])
                };
                scope = scope.assuming(&goes_on, true);
                given = given.and(goes_on);
            }
        }
    }

    /// `None` for what has no value by itself, such as a kind in `on(...)`. It leaves no mark on the checker.
    fn operand(
        &mut self,
        text: &Text,
        syntax: &Expression,
        scope: &Scope,
        given: &Expr,
    ) -> Option<Operand> {
        let (problems, uses, size) = (self.problems.len(), self.uses.len(), self.size);
        let reported = self.reported.clone();
        let typed = self.expression(text, syntax, scope);
        let is_sound = self.problems.len() == problems && typed.holds != Type::Unknown;
        self.problems.truncate(problems);
        self.uses.truncate(uses);
        (self.size, self.reported) = (size, reported);
        is_sound.then(|| Operand {
            written: text.value[syntax.range.clone()].to_owned(),
            expr: typed.expr,
            holds: typed.holds,
            given: given.clone(),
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
