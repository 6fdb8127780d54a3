//! Works out at load whatever play cannot change.

use super::Compiler;
use crate::rules::{Binder, Cause, Expr, Kinds, Members, Op, Query};
use crate::syntax::expression::Operator;

/// What is known beyond the parameters and the board.
#[derive(Clone, Copy)]
pub(super) struct Known {
    /// In `blocks`: the kind of the piece coming in, and why it comes.
    pub motion: Option<(Kinds, Cause)>,
}

impl Known {
    pub const NOTHING: Self = Self { motion: None };
}

impl Compiler<'_> {
    pub(super) fn fold(&mut self, expr: &Expr, known: Known) -> Expr {
        let mut args: Vec<Expr> = expr.args.iter().map(|arg| self.fold(arg, known)).collect();
        let constant = |index: usize| args.get(index).and_then(Expr::as_constant);
        let (first, second) = (constant(0), constant(1));
        let value = match (expr.op, known.motion) {
            (Op::Const(value), _) => value,
            (Op::Param(index), _) => self.game.params[index],
            (Op::Width, _) => self.game.terrain.width,
            (Op::Height, _) => self.game.terrain.height,
            (Op::Cause, Some((_, cause))) => cause as i32,
            (Op::Is(kinds), Some((kind, _))) if args[0].op == Op::Subject(Binder::GIVEN) => {
                (kinds & kind != 0).into()
            }
            (Op::If, _) if first.is_some() => {
                return args.swap_remove(if first == Some(0) { 2 } else { 1 });
            }
            (Op::Binary(Operator::And), _) if first == Some(0) => 0,
            (Op::Binary(Operator::Or), _) if first == Some(1) => 1,
            (Op::Binary(Operator::And | Operator::Or), _) if first.is_some() => {
                return args.swap_remove(1);
            }
            (Op::Binary(Operator::And), _) if second == Some(1) => return args.swap_remove(0),
            (Op::Binary(Operator::Or), _) if second == Some(0) => return args.swap_remove(0),
            (Op::Not, _) if args[0].op == Op::Not => {
                return args.swap_remove(0).args.swap_remove(0);
            }
            (op, _) => {
                let folded = Expr { op, args };
                // Its operands are folded already, so only a query can be fixed without all of them being constant.
                let may_be_fixed = matches!(op, Op::Query(..))
                    || folded.args.iter().all(|arg| arg.args.is_empty());
                if !may_be_fixed || !self.is_fixed(&folded, &mut vec![]) {
                    return folded;
                }
                self.evaluate(&folded)
            }
        };
        Expr::constant(value)
    }

    /// Whether an expression has one value all through every game. `bound` holds the subjects that it brings in itself.
    fn is_fixed(&self, expr: &Expr, bound: &mut Vec<Binder>) -> bool {
        let lasting = |tiles: Kinds| tiles & self.game.rules.changing_tiles == 0;
        let outer = bound.len();
        let op_is_fixed = match expr.op {
            Op::Const(_)
            | Op::X
            | Op::Y
            | Op::Cell
            | Op::Neighbour
            | Op::Toward
            | Op::Distance
            | Op::Near => true,
            Op::Not
            | Op::Abs
            | Op::Min
            | Op::Max
            | Op::Rotate
            | Op::Angle
            | Op::HasDigit
            | Op::Binary(_)
            | Op::If => true,
            Op::Subject(binder) => bound.contains(&binder),
            Op::On(tiles) | Op::TileDir(tiles) | Op::TileNumber(tiles) => lasting(tiles),
            Op::WalkToward(tiles) | Op::WalkDistance(tiles) => lasting(tiles),
            Op::Query(Query::Random { .. }, ..) | Op::Query(_, Members::Pieces(_), _) => false,
            Op::Query(query, members, binder) => {
                bound.push(binder);
                !matches!(members, Members::Tiles(tiles) if !lasting(tiles))
                    && !matches!(query, Query::Nearest { avoiding } if !lasting(avoiding))
            }
            _ => false,
        };
        let fixed = op_is_fixed && expr.args.iter().all(|arg| self.is_fixed(arg, bound));
        bound.truncate(outer);
        fixed
    }
}
