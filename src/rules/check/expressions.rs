//! Types of expressions and operators.

use std::rc::Rc;
use std::sync::Arc;

use super::conditions::Label;
use super::directions::opposite;
use super::scope::{Scope, Typed};
use super::{At, Checker};
use crate::diagnostic::{Diagnostic, Source};
use crate::rules::{Expr, Kinds, Op, Type};
use crate::syntax::expression::{self, Expression, Form, Operator};
use crate::yaml::Text;

/// Any piece will do.
pub(super) const PIECE: Type = Type::Piece(Kinds::MAX);

impl<'a> Checker<'a> {
    /// Parses a YAML value, and reports its syntax error once.
    pub(super) fn parse_with<T>(
        &mut self,
        text: &Text,
        parse: impl FnOnce(&Arc<Source>) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        if self.reported.contains(&(text.place, usize::MAX))
            || self.problems.len() >= crate::limits::MAX_ERRORS
        {
            return None;
        }
        let problem = match parse(&self.documents.excerpt(text)) {
            Ok(parsed) => return Some(parsed),
            Err(problem) => problem,
        };
        self.reported.insert((text.place, usize::MAX));
        self.problems.push(problem);
        None
    }

    /// As [`Checker::parse_with`], for a value that is parsed again at each use.
    pub(super) fn parse_anew<T>(
        &mut self,
        text: &Text,
        parse: impl FnOnce(&Arc<Source>) -> Result<T, Diagnostic>,
    ) -> Option<T> {
        self.copy_text(text.place, text.len())?;
        self.parse_with(text, parse)
    }

    pub(super) fn parse(&mut self, text: &Text) -> Option<Rc<Expression>> {
        if let Some(parsed) = self.parsed.get(&text.place) {
            return parsed.clone();
        }
        let parsed = self.parse_with(text, expression::parse).map(Rc::new);
        self.parsed.insert(text.place, parsed.clone());
        parsed
    }

    /// Checks a YAML value of any type.
    pub(super) fn value(&mut self, text: &Text, scope: &Scope) -> Typed {
        let parsed = self.parse(text);
        let parsed = parsed.filter(|_| self.copy_text(text.place, text.len()).is_some());
        parsed.map_or(Typed::UNKNOWN, |parsed| {
            self.expression(text, &parsed, scope)
        })
    }

    /// Checks a YAML value that must have this type.
    pub(super) fn value_as(&mut self, text: &Text, wanted: Type, scope: &Scope) -> Expr {
        let typed = self.value(text, scope);
        self.coerce(&At::whole(text), typed, wanted)
    }

    pub(super) fn value_or(
        &mut self,
        text: &'a Option<Text>,
        wanted: Type,
        scope: &Scope,
        default: Expr,
    ) -> Expr {
        text.as_ref()
            .map_or(default, |text| self.value_as(text, wanted, scope))
    }

    /// Checks tests that must all hold, each where those before it do. `None` if there are none.
    pub(super) fn tests(&mut self, tests: &[Text], label: Label, scope: &Scope) -> Option<Expr> {
        let (first, others) = tests.split_first()?;
        let test = self.value_as(first, Type::Flag, scope);
        let first = self.watch_test(test, label, first, scope);
        let Some(next) = others.first() else {
            return Some(first);
        };
        let scope = scope.assuming(&first, true);
        let others = self.deeper(next.place, |this| this.tests(others, label, &scope));
        Some(others.flatten().into_iter().fold(first, Expr::and))
    }

    pub(super) fn expression_as(
        &mut self,
        text: &Text,
        syntax: &Expression,
        wanted: Type,
        scope: &Scope,
    ) -> Expr {
        let typed = self.expression(text, syntax, scope);
        self.coerce(&At::whole(text).part(&syntax.range), typed, wanted)
    }

    pub(super) fn coerce(&mut self, at: &At, typed: Typed, wanted: Type) -> Expr {
        #[cfg(feature = "tools")]
        self.note_type_at_cursor(at, wanted);
        match (typed.holds, wanted) {
            (Type::Unknown, _)
            | (_, Type::Unknown)
            | (Type::Piece(_) | Type::None, Type::Piece(_))
            | (Type::Tile(_) | Type::None, Type::Cell)
            | (Type::None, Type::Direction) => typed.expr,
            (Type::Piece(_), Type::Cell) => Op::At.of([typed.expr]),
            (found, wanted) if found == wanted => typed.expr,
            (found, wanted) => {
                let written = at.written();
                let hint = match (found, wanted) {
                    (Type::Number, Type::Flag) => {
                        Some(format!("compare it, as in `{written} > 0`"))
                    }
                    (Type::Piece(_), Type::Flag) => Some(format!(
                        "did you mean `any({written})` or `with({written})`?"
                    )),
                    (Type::Piece(_), Type::Number) => {
                        Some(format!("did you mean `count({written})`?"))
                    }
                    (Type::Cell | Type::Direction, Type::Flag) => {
                        Some(format!("did you mean `{written} != none`?"))
                    }
                    (Type::Flag, Type::Number) => {
                        Some(format!("to count it, write `1 if {written} else 0`"))
                    }
                    (Type::Piece(_) | Type::Cell | Type::Tile(_), Type::Direction) => Some(
                        format!("for the direction to it, write `toward({written})`"),
                    ),
                    (Type::Direction, Type::Cell) => Some(format!(
                        "for the next cell that way, write `at + {written}`"
                    )),
                    (Type::Direction, Type::Number) => Some(format!(
                        "`rotate({written}, N)` turns it, and `at + 2 * {written}` is two cells on"
                    )),
                    _ => None,
                };
                let message = format!(
                    "this must be {}, but `{written}` is {}",
                    wanted.noun(),
                    found.noun()
                );
                self.error(at, message, |error| {
                    hint.into_iter().fold(error, Diagnostic::hint)
                });
                Expr::ZERO
            }
        }
    }

    pub(super) fn expression(&mut self, text: &Text, syntax: &Expression, scope: &Scope) -> Typed {
        let at = At::whole(text).part(&syntax.range);
        #[cfg(feature = "tools")]
        self.try_values_at_cursor(&at, syntax, scope);
        let check = |this: &mut Self| match &syntax.form {
            Form::Number(number) => Typed::new(Expr::constant(*number), Type::Number),
            Form::Name(name) => this.name(&at, name, scope),
            Form::Call(name, arguments) => this.call(&at, name, arguments, None, scope),
            Form::Member(owner, member) => this.member(text, owner, member, scope),
            Form::Not(test) => Typed::new(
                Op::Not.of([this.expression_as(text, test, Type::Flag, scope)]),
                Type::Flag,
            ),
            Form::Negate(number) => {
                let value = this.expression(text, number, scope);
                if value.holds == Type::Direction {
                    return Typed::new(opposite(value.expr), Type::Direction);
                }
                let number = this.coerce(&at.part(&number.range), value, Type::Number);
                Typed::new(
                    Op::Binary(Operator::Subtract).of([Expr::ZERO, number]),
                    Type::Number,
                )
            }
            Form::Binary(operator, left, right) => {
                this.binary(&at, *operator, [left, right], scope)
            }
            Form::If {
                then,
                test,
                otherwise,
            } => {
                let test = this.expression_as(text, test, Type::Flag, scope);
                let first = this.expression(text, then, &scope.assuming(&test, true));
                let second = this.expression(text, otherwise, &scope.assuming(&test, false));
                let (holds, [first, second]) =
                    this.alike(text, [(then, first), (otherwise, second)]);
                Typed::new(Op::If.of([test, first, second]), holds)
            }
        };
        self.deeper(text.place, check).unwrap_or(Typed::UNKNOWN)
    }

    fn binary(
        &mut self,
        at: &At,
        operator: Operator,
        [left, right]: [&Expression; 2],
        scope: &Scope,
    ) -> Typed {
        use Operator::{Add, And, Divide, Equal, Multiply, NotEqual, Or, Remainder, Subtract};
        let text = at.text;
        let first = self.expression(text, left, scope);
        let (operands, holds) = match operator {
            And | Or => {
                let first = self.coerce(&at.part(&left.range), first, Type::Flag);
                let second = self.expression_as(
                    text,
                    right,
                    Type::Flag,
                    &scope.assuming(&first, operator == And),
                );
                ([first, second], Type::Flag)
            }
            Equal | NotEqual => {
                let second = self.expression(text, right, scope);
                let sides = self.alike(text, [(left, first), (right, second)]).1;
                (sides, Type::Flag)
            }
            Add if first.holds == Type::Unknown => {
                if !matches!(right.form, Form::Binary(Multiply, ..)) {
                    self.expression(text, right, scope);
                }
                return Typed::UNKNOWN;
            }
            Add if first.has_cell() => {
                let cell = self.coerce(&at.part(&left.range), first, Type::Cell);
                return self.offset(text, cell, right, false, scope);
            }
            Subtract if matches!(first.holds, Type::Cell | Type::Tile(_) | Type::Piece(_)) => {
                let cell = self.coerce(&at.part(&left.range), first, Type::Cell);
                return self.offset(text, cell, right, true, scope);
            }
            _ => {
                let first = self.coerce(&at.part(&left.range), first, Type::Number);
                let second = self.expression_as(text, right, Type::Number, scope);
                let arithmetic = matches!(operator, Add | Subtract | Multiply | Divide | Remainder);
                (
                    [first, second],
                    if arithmetic { Type::Number } else { Type::Flag },
                )
            }
        };
        Typed::new(Op::Binary(operator).of(operands), holds)
    }

    /// Brings two values to one type.
    fn alike(&mut self, text: &Text, values: [(&Expression, Typed); 2]) -> (Type, [Expr; 2]) {
        let shared = match (values[0].1.holds, values[1].1.holds) {
            (Type::Unknown, _) | (_, Type::Unknown) => Type::Unknown,
            (Type::Piece(first), Type::Piece(second)) => Type::Piece(first | second),
            (Type::Piece(kinds), Type::None) | (Type::None, Type::Piece(kinds)) => {
                Type::Piece(kinds)
            }
            (Type::Piece(_) | Type::Tile(_), _) | (Type::None, Type::Tile(_)) => Type::Cell,
            (Type::None, other) | (other, _) => other,
        };
        (
            shared,
            values.map(|(syntax, typed)| {
                self.coerce(&At::whole(text).part(&syntax.range), typed, shared)
            }),
        )
    }
}
