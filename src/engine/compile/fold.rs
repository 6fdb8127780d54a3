//! Works out at load whatever play cannot change.

use super::Compiler;
use crate::rules::{Binder, Cause, Expr, Kinds, Members, Op, Query};
use crate::syntax::expression::Operator;

/// What is coming into a tile. `blocks` is compiled once for each, and most often folds to `true` or `false`.
#[derive(Clone, Copy)]
pub(super) struct Incoming {
    /// The piece's kind as a set, which is empty for a beam.
    pub kind: Kinds,
    pub cause: Cause,
}

impl Compiler<'_> {
    pub(super) fn fold(&mut self, expr: &Expr) -> Expr {
        self.fold_knowing(expr, None)
    }

    pub(super) fn fold_knowing(&mut self, expr: &Expr, incoming: Option<Incoming>) -> Expr {
        use Operator::{And, Equal, NotEqual, Or};
        const FALSE: Option<i32> = Some(0);
        const TRUE: Option<i32> = Some(1);

        let fold_operand = |arg| self.fold_knowing(arg, incoming);
        let mut args: Vec<Expr> = expr.args.iter().map(fold_operand).collect();
        let [first, second] = [0, 1].map(|index| args.get(index).and_then(Expr::as_constant));
        match (expr.op, incoming) {
            (Op::Const(value), _) => Expr::constant(value),
            (Op::Param(index), _) => Expr::constant(self.game.params[index]),
            (Op::Width, _) => Expr::constant(self.game.terrain.width),
            (Op::Height, _) => Expr::constant(self.game.terrain.height),
            (Op::Drawn, _) => Expr::constant(self.game.is_drawn.into()),
            // Seats are compared by number where they can be, which spares finding their pieces.
            (Op::Binary(Equal | NotEqual), _) if args.iter().all(is_numbered_seat) => Expr {
                op: expr.op,
                args: args.into_iter().flat_map(|seat| seat.args).collect(),
            },
            (Op::Seat, _) if is_numbered_seat(&args[0]) => args.swap_remove(0).args.swap_remove(0),
            (Op::Cause, Some(incoming)) => Expr::constant(incoming.cause.value()),
            (Op::Is(kinds), Some(incoming)) if args[0].op == Op::Subject(Binder::GIVEN) => {
                Expr::constant((kinds & incoming.kind != 0).into())
            }
            (Op::If, _) if first == FALSE => args.swap_remove(2),
            (Op::If, _) if first.is_some() => args.swap_remove(1),
            (Op::Binary(And), _) if first == FALSE => Expr::ZERO,
            (Op::Binary(Or), _) if first == TRUE => Expr::ONE,
            (Op::Binary(And | Or), _) if first.is_some() => args.swap_remove(1),
            // `A and false` is left as it is, since A may draw a random number.
            (Op::Binary(And), _) if second == TRUE => args.swap_remove(0),
            (Op::Binary(Or), _) if second == FALSE => args.swap_remove(0),
            (Op::Not, _) if args[0].op == Op::Not => args.swap_remove(0).args.swap_remove(0),
            (op, _) => self.constant_if_fixed(Expr { op, args }),
        }
    }

    /// The operands are folded already.
    fn constant_if_fixed(&mut self, expr: Expr) -> Expr {
        // An operand that still has operands is not fixed, unless it reads the subject of this very query.
        // Not looking into it keeps folding linear in the size of the expression.
        let has_only_leaves = expr.args.iter().all(|arg| arg.args.is_empty());
        let may_be_fixed = has_only_leaves || matches!(expr.op, Op::Query(..));
        if may_be_fixed && self.is_fixed(&expr, &mut vec![]) {
            Expr::constant(self.evaluate(&expr))
        } else {
            expr
        }
    }

    /// Whether an expression has one value all through every game. `bound` holds the subjects that it brings in itself.
    pub(super) fn is_fixed(&self, expr: &Expr, bound: &mut Vec<Binder>) -> bool {
        let never_change = |tiles: Kinds| tiles & self.game.rules.changing_tiles == 0;
        let bound_outside = bound.len();
        let op_is_fixed = match expr.op {
            Op::Const(_) | Op::Binary(_) | Op::If | Op::Not => true,
            Op::Abs | Op::Min | Op::Max | Op::HasDigit | Op::Rotate | Op::Angle => true,
            Op::X | Op::Y | Op::Cell | Op::Neighbour | Op::Toward | Op::Distance | Op::Near => true,
            Op::Leap | Op::WithDirection => true,
            Op::Subject(binder) => bound.contains(&binder),
            Op::On(tiles) | Op::TileDir(tiles) | Op::TileNumber(tiles) => never_change(tiles),
            Op::WalkToward(tiles) | Op::WalkDistance(tiles) => never_change(tiles),
            Op::Query(query, members, binder) => {
                bound.push(binder);
                let members_are_fixed = match members {
                    Members::Pieces(_) => false,
                    Members::Tiles(tiles) => never_change(tiles),
                    Members::Cells | Members::Directions(_) => true,
                };
                let question_is_fixed = match query {
                    Query::Random { .. } => false,
                    Query::Nearest { avoiding } => never_change(avoiding),
                    Query::Count | Query::Any | Query::Sum | Query::Min | Query::Max => true,
                };
                members_are_fixed && question_is_fixed
            }
            // Not folding is always safe.
            _ => false,
        };
        let fixed = op_is_fixed && expr.args.iter().all(|arg| self.is_fixed(arg, bound));
        bound.truncate(bound_outside);
        fixed
    }
}

/// Whether it is the piece for a number that is sure to be a seat's, or -1.
fn is_numbered_seat(expr: &Expr) -> bool {
    expr.op == Op::SeatPiece
        && matches!(
            expr.args[0].op,
            Op::Mover | Op::Viewer | Op::NextSeat | Op::OwnerOf(..) | Op::OwnerOn(..)
        )
}
