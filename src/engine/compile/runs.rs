//! `count(cell along ... while ...)`, by which rules measure runs and lines, with no call for each cell.
//!
//! This adds nothing to the language. What does not fit here is counted as any other set is.

use super::Compiler;
use super::passages::{Gate, Parts};
use super::shapes::*;
use crate::engine::game::{Code, Game};
use crate::engine::handles::{Cell, Dir};
use crate::engine::mechanics::walks::{each_direction, run_length};
use crate::engine::state::Field;
use crate::rules::{Binder, Directions, Expr, Members, Op, Path, Query};

const STEPS_FOR_A_CELL: i64 = 2;

/// A count of the cells in straight lines, for as long as they pass a gate.
struct Run<'a> {
    from: &'a Expr,
    directions: &'a Expr,
    cell: Binder,
    test: Parts<'a>,
}

impl<'a> Run<'a> {
    fn counted_by(expr: &'a Expr) -> Option<Self> {
        let (Op::Query(Query::Count, Members::Cells, _), [set]) = (expr.op, &expr.args[..]) else {
            return None;
        };
        let (Op::Finds(walk), [_, from, directions, goes_on]) = (set.op, &set.args[..]) else {
            return None;
        };
        let test = Parts::of(goes_on, walk.binder, true);
        let is_a_run = walk.path == Path::Along && !walk.includes_ends && test.rest == Expr::ONE;
        is_a_run.then_some(Self {
            from,
            directions,
            cell: walk.binder,
            test,
        })
    }

    /// Whether it goes both ways along `direction`, and depends on that for nothing else.
    fn is_a_line_along(&self, direction: Binder) -> bool {
        type BothWays = WithDirection<WithDirection<Const, Me>, Rotate<Me, Const>>;
        let reads_it = |expr: &Expr| expr.has_op(&|op| op == Op::Subject(direction));
        BothWays::fits(self.directions, Some(direction))
            && self.directions.args[0].args[0] == Expr::ZERO
            && matches!(self.directions.args[1].args[1].as_constant(), Some(2 | -2))
            && !reads_it(self.from)
            && !self.test.seat.is_some_and(reads_it)
    }
}

impl Compiler<'_> {
    /// Code for a folded query, if it is the length of a run, or the greatest of those through a cell.
    pub(super) fn measure_of_runs(&mut self, query: &Expr) -> Option<Code> {
        match (query.op, &query.args[..]) {
            _ if self.game.terrain.wraps() => None,
            (Op::Query(Query::Max, Members::Directions(set), direction), [test, value])
                if *test == Expr::ONE =>
            {
                let line = Run::counted_by(value).filter(|it| it.is_a_line_along(direction))?;
                Some(self.longest_line(&line, set))
            }
            _ => Run::counted_by(query).map(|run| self.length_of(&run)),
        }
    }

    fn length_of(&mut self, run: &Run) -> Code {
        let (from, directions) = (self.operation(run.from), self.operation(run.directions));
        let passage = self.passage(run.cell, &run.test);
        Code::new(move |game, state, me| {
            let from: Cell = from.value(game, state, me);
            let directions = directions.run(game, state, me);
            let (gate, field) = (passage.gate(game, state, me), &state.field);
            let mut length = 0;
            for dir in each_direction(directions) {
                length += run_length(game, field, from, dir, |cell| gate.passes(field, cell));
            }
            // If the budget runs out here, whatever spends next is stopped too.
            let _ = state.spend(STEPS_FOR_A_CELL * i64::from(length));
            length
        })
    }

    fn longest_line(&mut self, line: &Run, directions: Directions) -> Code {
        // Opposite directions give the same line.
        let either_way = |dir: Dir| [dir, dir.rotated(2)];
        let mut axes: Vec<_> = each_direction(directions).map(either_way).collect();
        axes.retain(|&[one, other]| one < other || directions >> other.index() & 1 == 0);
        self.size += 2 * axes.len() as i64;
        let (from, passage) = (
            self.operation(line.from),
            self.passage(line.cell, &line.test),
        );
        Code::new(move |game, state, me| {
            let from: Cell = from.value(game, state, me);
            let (gate, field) = (passage.gate(game, state, me), &state.field);
            let longest = longest_through(game, field, from, &axes, gate);
            let _ = state.spend(STEPS_FOR_A_CELL * i64::from(longest) * axes.len() as i64);
            longest
        })
    }
}

#[inline(always)]
fn longest_through(game: &Game, field: &Field, from: Cell, axes: &[[Dir; 2]], gate: Gate) -> i32 {
    let mut longest = 0;
    for &[one, other] in axes {
        let passes = |cell| gate.passes(field, cell);
        let length = run_length(game, field, from, one, passes)
            + run_length(game, field, from, other, passes);
        longest = longest.max(length);
    }
    longest
}
