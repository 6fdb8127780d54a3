//! Tests a board against the rule set's `needs`, and finds the cell at fault.

use super::bodies;
use crate::board::Board;
use crate::diagnostic::{Diagnostic, Error, Result, Span};
use crate::engine::compile::Compiler;
use crate::engine::game::{Game, NO_SUBJECT};
use crate::engine::handles::{Cell, PieceRef, Raw};
use crate::engine::state::State;
use crate::grid::Point;
use crate::limits::MAX_ERRORS;
use crate::rules::{Expr, Members, Op, Query, Set};
use crate::syntax::expression::Operator;

/// `drawn` is the board as it was written, if one was.
pub(super) fn test(game: &Game, state: &mut State, drawn: Option<&Board>) -> Result<()> {
    test_some(game, state, drawn, |_| true)
}

/// Tests the needs that each cell or piece meets or fails on its own.
pub(super) fn test_local(game: &Game, state: &mut State, drawn: Option<&Board>) -> Result<()> {
    test_some(game, state, drawn, |test| match (test.op, &test.args[..]) {
        (Op::Not, [found]) => is_any(found) && !found.args.iter().any(has_query),
        _ => false,
    })
}

/// Whether some needs just ask for `any` of something, and the board meets none of those.
#[cfg(feature = "tools")]
pub(super) fn lacks_all(game: &Game, state: &mut State) -> bool {
    let needs = game.rules.needs.iter().zip(&game.code.needs);
    let mut asked_for = needs.filter(|((_, test), _)| is_any(test)).peekable();
    asked_for.peek().is_some() && !asked_for.any(|(_, test)| test.holds(game, state, NO_SUBJECT))
}

fn is_any(test: &Expr) -> bool {
    matches!(test.op, Op::Query(Query::Any, ..))
}

fn has_query(expr: &Expr) -> bool {
    expr.has_op(&|op| matches!(op, Op::Query(..)))
}

fn test_some(
    game: &Game,
    state: &mut State,
    drawn: Option<&Board>,
    is_tested: impl Fn(&Expr) -> bool,
) -> Result<()> {
    let rules = &game.rules;
    let mut failed = vec![];
    for (need, test) in rules.needs.iter().zip(&game.code.needs) {
        if is_tested(&need.1) && !test.holds(game, state, NO_SUBJECT) {
            failed.push(need);
        }
    }
    state.check_limits(rules)?;

    state.reset_budget();
    let mut problems = vec![];
    for (what, test) in failed.into_iter().take(MAX_ERRORS) {
        let rule = rules.documents.span(what.place);
        let message = format!("`{}` needs {}", rules.name, what.value);
        let culprit = culprit(&mut Compiler::new(game, state, false), test, false);
        // A search that ran out of steps may have stopped at the wrong member.
        let culprit = culprit.filter(|_| state.scratch.fault.is_none());
        let (span, at) = culprit.map_or((None, None), |it| it.locate(game, state));
        let mut error = match span.or(drawn.map(|board| board.span.clone())) {
            Some(span) => {
                let error = game
                    .board
                    .with_placing_lines(Diagnostic::at(span, message), at);
                error.related(rule, "the rules test it here")
            }
            None => Diagnostic::at(rule, message),
        };
        if let Some(at) = at {
            error = error.hint(format!("look at the cell {at}"));
        }
        problems.push(error);
    }
    Error::unless_empty(problems)
}

/// A member of a set that makes a test fail.
enum Culprit {
    Piece(PieceRef),
    Cell(Cell),
}

impl Culprit {
    /// Where it is written, and where it is on the board.
    fn locate(self, game: &Game, state: &State) -> (Option<Span>, Option<Point>) {
        match self {
            Self::Piece(piece) => {
                let placement = bodies::placement_of(game, state, piece);
                (
                    placement.map(|it| it.span.clone()),
                    placement.and_then(|it| it.at),
                )
            }
            Self::Cell(cell) => {
                let at = game.terrain.point(cell);
                (at.and_then(|at| game.board.span_of(at)), at)
            }
        }
    }
}

/// What gives a test the unwanted value that it `has`. There is none where the board lacks something.
fn culprit(compiler: &mut Compiler, test: &Expr, has: bool) -> Option<Culprit> {
    match (test.op, &test.args[..]) {
        (Op::Not, [inner]) => culprit(compiler, inner, !has),
        (Op::If, [condition, then, otherwise]) => {
            let holds = bool::from_raw(compiler.constant(condition));
            culprit(compiler, if holds { then } else { otherwise }, has)
        }
        (Op::Binary(Operator::And | Operator::Or), sides) => sides.iter().find_map(|side| {
            let is_to_blame = bool::from_raw(compiler.constant(side)) == has;
            is_to_blame.then(|| culprit(compiler, side, has))?
        }),
        // `every(SET is TEST)` is checked as `not any(SET where not TEST)`.
        (Op::Query(Query::Any, members, binder), [test]) if has => {
            let test = test.clone();
            let set = Set {
                members,
                binder,
                test,
            };
            nth_member(compiler, &set, 0)
        }
        (Op::Binary(operator), [left, right]) => {
            // The side that is too large, and the most that it may be, less the other side.
            let (large, small, margin) = match (operator, has) {
                (Operator::LessOrEqual, false) | (Operator::Greater, true) => (left, right, 0),
                (Operator::Less, false) | (Operator::GreaterOrEqual, true) => (left, right, -1),
                (Operator::GreaterOrEqual, false) | (Operator::Less, true) => (right, left, 0),
                (Operator::Greater, false) | (Operator::LessOrEqual, true) => (right, left, -1),
                (Operator::Equal, false) | (Operator::NotEqual, true) => {
                    match compiler.constant(left) > compiler.constant(right) {
                        true => (left, right, 0),
                        false => (right, left, 0),
                    }
                }
                _ => return None,
            };
            let most = compiler.constant(small).saturating_add(margin);
            first_past(compiler, large, most)
        }
        _ => None,
    }
}

/// The first member that takes a `count` or a `max` past the most that it may be.
fn first_past(compiler: &mut Compiler, measure: &Expr, most: i32) -> Option<Culprit> {
    let Op::Query(query, members, binder) = measure.op else {
        return None;
    };
    let (test, index) = match (query, &measure.args[..]) {
        (Query::Count, [test]) => (test.clone(), most.try_into().ok()?),
        (Query::Max, [test, value]) => {
            let is_past = Op::Binary(Operator::Greater).of([value.clone(), Expr::constant(most)]);
            (test.clone().and(is_past), 0)
        }
        _ => return None,
    };
    let set = Set {
        members,
        binder,
        test,
    };
    nth_member(compiler, &set, index)
}

fn nth_member(compiler: &mut Compiler, set: &Set, index: usize) -> Option<Culprit> {
    let member = *compiler.members(set).get(index)?;
    Some(match set.members {
        Members::Pieces(_) => Culprit::Piece(PieceRef::from_raw(member)),
        Members::Tiles(_) | Members::Cells => Culprit::Cell(Cell::from_raw(member)),
        Members::Directions(_) => return None,
    })
}
