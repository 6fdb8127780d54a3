//! The grid's neighbours, sets of directions, and steps from a cell.

use super::scope::{Scope, Typed};
use super::{At, Checker};
use crate::grid::Direction;
use crate::rules::{Directions, Expr, Neighbours, Op, Type, direction_set};
use crate::syntax::expression::{Expression, Form, Operator};
use crate::yaml::Text;

const NEIGHBOURS: [(&str, Neighbours); 3] = [
    ("4", Neighbours::Four),
    ("8", Neighbours::Eight),
    ("hex", Neighbours::Hex),
];

pub(super) fn opposite(direction: Expr) -> Expr {
    Op::Rotate.of([direction, Expr::constant(2)])
}

impl Checker<'_> {
    pub(super) fn neighbours(&self) -> Neighbours {
        self.written_neighbours().unwrap_or(Neighbours::Four)
    }

    fn written_neighbours(&self) -> Option<Neighbours> {
        let written = self.file.grid.neighbours.as_ref()?.trim();
        let (_, found) = NEIGHBOURS.into_iter().find(|(name, _)| *name == written)?;
        Some(found)
    }

    pub(super) fn check_neighbours(&mut self) {
        if let (Some(text), None) = (&self.file.grid.neighbours, self.written_neighbours()) {
            #[cfg(feature = "tools")]
            self.note_choices_at_cursor(&At::whole(text), NEIGHBOURS.map(|(name, _)| name));
            self.error_at(
                text.place,
                "`neighbours` is `4`, `8` or `hex`",
                "write one of those",
            );
        }
    }

    /// The directions that a name stands for in a set.
    pub(super) fn named_directions(&self, name: &str) -> Option<Directions> {
        let orthogonal = direction_set(&Direction::ORTHOGONAL);
        Some(match name {
            "direction" => self.neighbours().as_set(),
            "orthogonal" => orthogonal,
            "diagonal" => direction_set(&Direction::ALL) & !orthogonal,
            _ => direction_set(&[Direction::from_name(name)?]),
        })
    }

    /// Adds to `set` the directions, and the named sets of them, that `or` joins.
    pub(super) fn directions(
        &mut self,
        text: &Text,
        syntax: &Expression,
        set: Expr,
        scope: &Scope,
    ) -> Expr {
        let named = match &syntax.form {
            Form::Binary(Operator::Or, left, right) => {
                let set = self.directions(text, left, set, scope);
                return self.directions(text, right, set, scope);
            }
            Form::Name(name) if name == "direction" && scope.direction.is_some() => None,
            Form::Name(name) if !self.is_users_name(name) => self.named_directions(name),
            _ => None,
        };
        let added: Vec<Expr> = match named {
            Some(named) => (1..=8)
                .filter(|value| named >> value & 1 == 1)
                .map(Expr::constant)
                .collect(),
            None => vec![self.expression_as(text, syntax, Type::Direction, scope)],
        };
        let depth = set.depth() + added.len();
        if self.grow(text.place, 2 * added.len(), depth).is_none() {
            return Expr::ZERO;
        }
        (added.into_iter()).fold(set, |set, direction| Op::WithDirection.of([set, direction]))
    }

    /// `cell + DIRECTION` or `cell + N * DIRECTION`, of which `syntax` is the right side; or the same with `-`.
    pub(super) fn offset(
        &mut self,
        text: &Text,
        cell: Expr,
        syntax: &Expression,
        is_backward: bool,
        scope: &Scope,
    ) -> Typed {
        let (steps, direction) = match &syntax.form {
            Form::Binary(Operator::Multiply, steps, direction) => (Some(steps), &**direction),
            _ => (None, syntax),
        };
        let problems = self.problems.len();
        let steps = steps.map(|steps| self.expression_as(text, steps, Type::Number, scope));
        // The two sides are most likely swapped, which is one mistake.
        if self.problems.len() > problems {
            return Typed::new(cell, Type::Cell);
        }
        let typed = self.expression(text, direction, scope);
        let direction = self.coerce(
            &At::whole(text).part(&direction.range),
            typed,
            Type::Direction,
        );
        let direction = if is_backward {
            opposite(direction)
        } else {
            direction
        };
        let reached = match steps {
            Some(steps) => Op::Leap.of([cell, direction, steps]),
            None => Op::Neighbour.of([cell, direction]),
        };
        Typed::new(reached, Type::Cell)
    }
}
