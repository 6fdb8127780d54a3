//! What an expression or step can see from where it stands.

use std::rc::Rc;

use crate::rules::{Binder, Expr, Kinds, Op, Type};
use crate::syntax::expression::Operator;

/// A checked expression and its type.
#[derive(Clone)]
pub(super) struct Typed {
    pub expr: Expr,
    pub holds: Type,
}

impl Typed {
    pub const UNKNOWN: Self = Self::new(Expr::ZERO, Type::Unknown);

    pub const fn new(expr: Expr, holds: Type) -> Self {
        Self { expr, holds }
    }

    pub fn has_cell(&self) -> bool {
        !matches!(
            self.holds,
            Type::Number | Type::Flag | Type::Direction | Type::Cause
        )
    }

    /// The cell that it is or stands on, if it has one.
    pub fn cell(&self) -> Option<Expr> {
        match self.holds {
            Type::Piece(_) => Some(Op::At.of([self.expr.clone()])),
            _ => self.has_cell().then(|| self.expr.clone()),
        }
    }
}

/// How much of a game an expression may read.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    /// Parameters and the board's tiles: it is worked out once, before play.
    Board,
    /// Pieces, variables and counters too.
    State,
    /// Random numbers too.
    Chance,
}

#[derive(Clone)]
pub(super) struct Scope {
    /// Outermost first. A scope is copied at every `and`, and a subject can be a large expression.
    pub subjects: Vec<Rc<Typed>>,
    pub reach: Reach,
    pub choice: Option<Rc<Typed>>,
    /// The member of the innermost set of directions. It is no subject.
    pub direction: Option<Binder>,
    /// Whether the move names a cell as `to`.
    pub has_destination: bool,
    /// Whether a seat is looking, so that `viewer` has a meaning.
    pub has_viewer: bool,
    /// Whether something is coming in, so that `heading` and `cause` have a meaning.
    pub in_motion: bool,
    /// Whether an action is running, so that `play` would never end.
    pub in_action: bool,
}

impl Scope {
    pub fn new(reach: Reach) -> Self {
        Self {
            subjects: vec![],
            reach,
            choice: None,
            direction: None,
            has_destination: false,
            has_viewer: false,
            in_motion: false,
            in_action: false,
        }
    }

    /// A scope whose subject is the piece that the engine passes in.
    pub fn given(reach: Reach, kinds: Kinds) -> Self {
        Self::new(reach).bind(Binder::GIVEN, Type::Piece(kinds))
    }

    pub fn bind(&self, binder: Binder, holds: Type) -> Self {
        if holds == Type::Direction {
            return Self {
                direction: Some(binder),
                ..self.clone()
            };
        }
        self.with_subject(Typed::new(Op::Subject(binder).of([]), holds))
    }

    pub fn with_subject(&self, subject: Typed) -> Self {
        let mut scope = self.clone();
        scope.subjects.push(Rc::new(subject));
        scope
    }

    pub fn reaching(&self, reach: Reach) -> Self {
        Self {
            reach,
            ..self.clone()
        }
    }

    /// The scope where `test` is known to be `truth`: `is(KINDS)` narrows a subject's kinds.
    pub fn assuming(&self, test: &Expr, truth: bool) -> Self {
        let mut scope = self.clone();
        for subject in &mut scope.subjects {
            if let Type::Piece(kinds) = subject.holds {
                let possible = kinds & possible_kinds(&subject.expr, test, truth);
                if possible != kinds {
                    Rc::make_mut(subject).holds = Type::Piece(possible);
                }
            }
        }
        scope
    }
}

fn possible_kinds(subject: &Expr, test: &Expr, truth: bool) -> Kinds {
    match (test.op, &test.args[..]) {
        (Op::Is(kinds), [piece]) if piece == subject => {
            if truth {
                kinds
            } else {
                !kinds
            }
        }
        (Op::Watched(_), [inner]) => possible_kinds(subject, inner, truth),
        (Op::Not, [inner]) => possible_kinds(subject, inner, !truth),
        (Op::Binary(operator @ (Operator::And | Operator::Or)), [left, right]) => {
            let [left, right] = [left, right].map(|side| possible_kinds(subject, side, truth));
            if (operator == Operator::And) == truth {
                left & right
            } else {
                left | right
            }
        }
        _ => Kinds::MAX,
    }
}
