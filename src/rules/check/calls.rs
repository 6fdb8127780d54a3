//! The built-in functions.

use super::arguments::{Call, clause};
use super::expressions::PIECE;
use super::names::{OF_CELL, OF_PIECE};
use super::scope::{Reach, Scope, Typed};
use super::{At, Checker};
use crate::rules::{Expr, Neighbours, Op, Type};
use crate::syntax::expression::{Argument, Form, Name, Operator, Word};

/// Each function, and how it is written.
pub(super) const FUNCTIONS: [(&str, &str); 23] = [
    ("can", "`can(ACTIONS)`"),
    ("seat", "`seat(NUMBER)`"),
    ("repeats", "`repeats()` or `repeats(ROUNDS)`"),
    ("on", "`on(TILES)`"),
    ("with", "`with(PIECES)`"),
    ("is", "`is(PIECES)`"),
    ("count", "`count(KINDS where TEST)`"),
    ("any", "`any(KINDS where TEST)`"),
    ("every", "`every(KINDS is TEST)`"),
    ("sum", "`sum(NUMBER of KINDS where TEST)`"),
    ("min", "`min(A, B)` or `min(NUMBER of KINDS where TEST)`"),
    ("max", "`max(A, B)` or `max(NUMBER of KINDS where TEST)`"),
    ("abs", "`abs(NUMBER)`"),
    ("has_digit", "`has_digit(NUMBER, DIGIT)`"),
    ("cell", "`cell(X, Y)`"),
    ("toward", "`toward(CELL)` or `toward(CELL avoiding TILES)`"),
    (
        "distance",
        "`distance(CELL)` or `distance(CELL avoiding TILES)`",
    ),
    ("near", "`near(CELL)` or `near(CELL, DISTANCE)`"),
    ("can_move", "`can_move(DIRECTION)`"),
    ("rotate", "`rotate(DIRECTION, QUARTER_TURNS)`"),
    ("angle", "`angle(FROM_DIRECTION, TO_DIRECTION)`"),
    (
        "nearest",
        "`nearest(KINDS where TEST from CELL avoiding TILES)`",
    ),
    (
        "random",
        "`random(LEAST, MOST)` or `random(KINDS where TEST)`",
    ),
];

impl<'a> Checker<'a> {
    pub(super) fn call(
        &mut self,
        at: &At,
        name: &Name,
        arguments: &[Argument],
        owner: Option<&Typed>,
        scope: &Scope,
    ) -> Typed {
        let Some((name, usage)) = FUNCTIONS.into_iter().find(|(known, _)| *known == name.text)
        else {
            let (at, name) = (at.part(&name.range), name.text.as_str());
            if OF_CELL.contains(&name)
                || OF_PIECE.contains(&name)
                || self.file.terms.contains_key(name)
            {
                let hint =
                    format!("write `{name}` for the subject's, or `(...).{name}` for another's");
                self.error(&at, format!("`{name}` is not a function"), |error| {
                    error.hint(hint)
                });
            } else {
                self.unknown(&at, "function", FUNCTIONS.map(|(name, _)| name));
            }
            return Typed::UNKNOWN;
        };
        let call = Call {
            at: at.clone(),
            name,
            usage,
            subject: owner.or(scope.subjects.last().map(|it| &**it)),
            follows_a_dot: owner.is_some(),
            scope,
        };
        let has_subject = matches!(
            name,
            "on" | "with" | "is" | "toward" | "distance" | "near" | "can_move" | "nearest" | "can"
        );
        if owner.is_some() && !has_subject {
            self.error(at, format!("`{name}` cannot follow a dot"), |error| {
                error.hint(format!("write {usage}"))
            });
        }
        match (name, arguments) {
            ("random", [most]) if matches!(most.value.form, Form::Number(_)) => self.misused(&call),
            ("count" | "any" | "every" | "sum" | "min" | "max" | "nearest" | "random", [set]) => {
                self.query(&call, set)
            }
            ("toward" | "distance", [target]) => self.route(&call, target),
            _ => {
                arguments
                    .iter()
                    .for_each(|argument| self.only_clauses(at.text, argument, &[], usage));
                self.plain_call(&call, arguments)
            }
        }
    }

    fn plain_call(&mut self, call: &Call, arguments: &[Argument]) -> Typed {
        use Type::{Cell, Direction, Flag, Number};
        let text = call.at.text;
        let of_cell = !matches!(
            call.subject,
            Some(Typed {
                holds: Type::Piece(_),
                ..
            })
        );
        // The operation, what it wants of the subject, the types of its arguments, and its own.
        let (op, subject, wanted, holds): (_, _, &[Type], _) = match (call.name, arguments) {
            ("on", [kinds]) => (
                Op::On(self.tile_kinds(text, &kinds.value)),
                Some(Cell),
                &[],
                Flag,
            ),
            ("with", [kinds]) if of_cell => (
                Op::Holds(self.piece_kinds(text, &kinds.value)),
                Some(Cell),
                &[],
                Flag,
            ),
            ("with", [kinds]) => (
                Op::With(self.piece_kinds(text, &kinds.value)),
                Some(PIECE),
                &[],
                Flag,
            ),
            ("is", [kinds]) => (
                Op::Is(self.piece_kinds(text, &kinds.value)),
                Some(PIECE),
                &[],
                Flag,
            ),
            ("can", [actions]) => return self.can(call, &actions.value),
            ("repeats", [] | [_]) => return self.repeats(call, arguments.first()),
            ("seat", [_]) => {
                self.numbers_seats = true;
                self.reaches(&call.at, call.scope, Reach::State);
                (
                    Op::SeatPiece,
                    None,
                    &[Number],
                    Type::Piece(self.seat_kinds()),
                )
            }
            ("can_move", [_]) => (Op::CanMove, Some(PIECE), &[Direction], Flag),
            ("near", [_] | [_, _]) => (Op::Near, Some(Cell), &[Cell, Number], Flag),
            ("abs", [_]) => (Op::Abs, None, &[Number], Number),
            ("min", [_, _]) => (Op::Min, None, &[Number, Number], Number),
            ("max", [_, _]) => (Op::Max, None, &[Number, Number], Number),
            ("has_digit", [_, _]) => (Op::HasDigit, None, &[Number, Number], Flag),
            ("cell", [_, _]) => (Op::Cell, None, &[Number, Number], Cell),
            ("rotate", [_, _]) => (Op::Rotate, None, &[Direction, Number], Direction),
            ("angle", [_, _]) => (Op::Angle, None, &[Direction, Direction], Number),
            ("random", [_, _]) => {
                self.reaches(&call.at, call.scope, Reach::Chance);
                (
                    Op::Random {
                        stream: self.stream(),
                    },
                    None,
                    &[Number, Number],
                    Number,
                )
            }
            _ => return self.misused(call),
        };
        let mut args: Vec<Expr> = subject
            .map(|wanted| self.subject_as(call, wanted))
            .into_iter()
            .collect();
        for (index, &wanted) in wanted.iter().enumerate() {
            let written = arguments.get(index);
            args.push(written.map_or(Expr::ONE, |written| {
                self.expression_as(text, &written.value, wanted, call.scope)
            }));
        }
        if op == Op::Near && self.neighbours() == Neighbours::Hex {
            let reach = args.pop().expect("it has three operands");
            let steps = Expr {
                op: Op::WalkDistance(0),
                args,
            };
            return Typed::new(Op::Binary(Operator::LessOrEqual).of([steps, reach]), holds);
        }
        Typed::new(Expr { op, args }, holds)
    }

    fn route(&mut self, call: &Call, target: &Argument) -> Typed {
        let text = call.at.text;
        self.only_clauses(text, target, &[Word::Avoiding], call.usage);
        let ends = [
            self.subject_as(call, Type::Cell),
            self.expression_as(text, &target.value, Type::Cell, call.scope),
        ];
        let avoiding = clause(target, Word::Avoiding).map(|tiles| self.tile_kinds(text, tiles));
        // Where the columns and rows do not tell, a route does.
        let needs_route = match self.neighbours() {
            Neighbours::Four => false,
            Neighbours::Eight => call.name == "distance",
            Neighbours::Hex => true,
        };
        let avoiding = avoiding.or(needs_route.then_some(0));
        match call.name {
            "toward" => Typed::new(
                avoiding.map_or(Op::Toward, Op::WalkToward).of(ends),
                Type::Direction,
            ),
            _ => Typed::new(
                avoiding.map_or(Op::Distance, Op::WalkDistance).of(ends),
                Type::Number,
            ),
        }
    }

    pub(super) fn subject_as(&mut self, call: &Call, wanted: Type) -> Expr {
        let subject = call.subject.map(|subject| self.copy(&call.at, subject));
        let found = subject.and_then(|subject| match (wanted, subject.holds) {
            (Type::Cell, _) => subject.cell(),
            (_, Type::Piece(_) | Type::Unknown) => Some(subject.expr),
            _ => None,
        });
        found.unwrap_or_else(|| {
            let kind = self.piece_name(1);
            let hint = format!(
                "add `for: {kind}` to the step, or write `{kind}.{}`",
                call.at.written()
            );
            let message = format!("`{}` needs {} as its subject", call.name, wanted.noun());
            self.error(&call.at, message, |error| error.hint(hint));
            Expr::ZERO
        })
    }

    pub(super) fn misused(&mut self, call: &Call) -> Typed {
        let message = format!("these are not the arguments that `{}` takes", call.name);
        self.error(&call.at, message, |error| {
            error.hint(format!("write {}", call.usage))
        });
        Typed::UNKNOWN
    }
}
