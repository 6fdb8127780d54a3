//! Operations as types, so that a common combination such as `On<At<Me>>` compiles to one closure with no calls in it.
//!
//! Each operation is written once, here. [`Any`] stands for an operand of any other shape, reached by a call.

use super::{Code, Compiler};
use crate::engine::game::Game;
use crate::engine::state::State;
use crate::rules::{Binder, Expr, Kinds, Op};
use crate::syntax::expression::Operator;

pub(super) trait Shape: Send + Sync + 'static {
    /// Whether a folded expression has this shape, where `me` is the innermost subject.
    fn fits(expr: &Expr, me: Option<Binder>) -> bool;
    /// The expression must fit.
    fn build(expr: &Expr, compiler: &mut Compiler) -> Self;
    fn eval(&self, game: &Game, state: &mut State, me: i32) -> i32;
}

/// Evaluates `$body` with `$value` as the first of the shapes that the expression fits, or else as [`Any`].
macro_rules! with_shape {
    ($compiler:expr, $expr:expr, [$($shape:ty),* $(,)?], |$value:ident| $body:expr) => {
        $(if <$shape>::fits($expr, $compiler.innermost()) {
            let $value = <$shape>::build($expr, $compiler);
            $body
        } else)* {
            let $value = Any::build($expr, $compiler);
            $body
        }
    };
}
pub(super) use with_shape;

pub(super) struct Any(Code);

impl From<Code> for Any {
    fn from(code: Code) -> Self {
        Self(code)
    }
}

impl Shape for Any {
    fn fits(_: &Expr, _: Option<Binder>) -> bool {
        true
    }

    fn build(expr: &Expr, compiler: &mut Compiler) -> Self {
        Self(compiler.operation(expr))
    }

    #[inline(always)]
    fn eval(&self, game: &Game, state: &mut State, me: i32) -> i32 {
        (self.0)(game, state, me)
    }
}

/// The innermost subject.
pub(super) struct Me;

impl Shape for Me {
    fn fits(expr: &Expr, me: Option<Binder>) -> bool {
        me.is_some_and(|me| expr.op == Op::Subject(me))
    }

    fn build(_: &Expr, _: &mut Compiler) -> Self {
        Self
    }

    #[inline(always)]
    fn eval(&self, _: &Game, _: &mut State, me: i32) -> i32 {
        me
    }
}

/// Each line is a name, its operands, the operation with the fields that it brings, and the value.
macro_rules! shapes {
    ($game:ident, $state:ident; $(
        $name:ident($($operand:ident: $shape:ident),*) = $op:pat, {$($field:ident: $type:ty),*} => $value:expr;
    )*) => {$(
        pub(super) struct $name<$($shape),*> { $($operand: $shape,)* $($field: $type,)* }

        #[allow(unused, reason = "not every operation reads the game, the state and operands")]
        impl<$($shape: Shape),*> Shape for $name<$($shape),*> {
            fn fits(expr: &Expr, me: Option<Binder>) -> bool {
                let mut args = expr.args.iter();
                matches!(expr.op, $op) $(&& args.next().is_some_and(|arg| $shape::fits(arg, me)))*
            }

            fn build(expr: &Expr, compiler: &mut Compiler) -> Self {
                let ($op, [$($operand),*]) = (expr.op, &expr.args[..]) else { unreachable!("the shape fits") };
                Self { $($operand: $shape::build($operand, compiler),)* $($field,)* }
            }

            #[inline(always)]
            fn eval(&self, $game: &Game, $state: &mut State, me: i32) -> i32 {
                $(let $operand = self.$operand.eval($game, $state, me);)*
                $(let $field = self.$field;)*
                i32::from($value)
            }
        }
    )*};
}

shapes! { game, state;
    Const() = Op::Const(value), { value: i32 } => value;
    Global() = Op::Global(index), { index: usize } => state.field.globals[index];
    Count() = Op::Counter(counter), { counter: crate::rules::Counter } => state.counter(counter);
    First() = Op::First(kind), { kind: u8 } => state.field.rosters[usize::from(kind)].first;
    Entered() = Op::Entered, {} => state.scratch.motion.cell;
    Heading() = Op::Heading, {} => state.scratch.motion.heading;
    Because() = Op::Cause, {} => state.scratch.motion.cause;

    Var(piece: P) = Op::Var(slot), { slot: usize } => state.field.var(piece, slot);
    At(piece: P) = Op::At, {} => state.field.piece(piece).at;
    Facing(piece: P) = Op::Facing, {} => state.field.piece(piece).facing;
    Seat(piece: P) = Op::Seat, {} => state.field.piece(piece).seat;
    Priority(piece: P) = Op::Priority, {} => state.current_choice(game, piece).map_or(0, |choice| choice.number);
    Is(piece: P) = Op::Is(kinds), { kinds: Kinds } => state.field.piece(piece).kind_bit & kinds != 0;
    With(piece: P) = Op::With(kinds), { kinds: Kinds } => state.field.occupant(state.field.piece(piece).at, kinds, piece) != 0;
    CanMove(piece: P, direction: D) = Op::CanMove, {} => state.can_move(game, piece, direction);

    Column(cell: C) = Op::X, {} => game.terrain.x(cell);
    Row(cell: C) = Op::Y, {} => game.terrain.y(cell);
    Empty(cell: C) = Op::Empty, {} => cell != 0 && state.field.square(cell).top == 0;
    On(cell: C) = Op::On(tiles), { tiles: Kinds } => state.field.square(cell).tiles & tiles != 0;
    Holds(cell: C) = Op::Holds(kinds), { kinds: Kinds } => state.field.occupant(cell, kinds, 0) != 0;
    TileDir(cell: C) = Op::TileDir(tiles), { tiles: Kinds } => state.field.mark(cell, tiles).dir;
    TileNumber(cell: C) = Op::TileNumber(tiles), { tiles: Kinds } => state.field.mark(cell, tiles).number;
    Neighbour(cell: C, direction: D) = Op::Neighbour, {} => game.terrain.neighbour(cell, direction);
    Toward(from: A, to: B) = Op::Toward, {} => game.terrain.toward(from, to);
    Distance(from: A, to: B) = Op::Distance, {} => game.terrain.distance(from, to);
    Near(from: A, to: B, reach: R) = Op::Near, {} => game.terrain.near(from, to, reach);
    CellAt(x: A, y: B) = Op::Cell, {} => game.terrain.cell(x, y);

    Not(flag: A) = Op::Not, {} => flag == 0;
    Abs(number: A) = Op::Abs, {} => number.saturating_abs();
    Min(a: A, b: B) = Op::Min, {} => a.min(b);
    Max(a: A, b: B) = Op::Max, {} => a.max(b);
    Rotate(direction: A, quarters: B) = Op::Rotate, {} => rotate(direction, quarters);
    Angle(from: A, to: B) = Op::Angle, {} => angle(from, to);
    HasDigit(number: A, digit: B) = Op::HasDigit, {} => has_digit(number, digit);

    Equal(a: A, b: B) = Op::Binary(Operator::Equal), {} => a == b;
    NotEqual(a: A, b: B) = Op::Binary(Operator::NotEqual), {} => a != b;
    Less(a: A, b: B) = Op::Binary(Operator::Less), {} => a < b;
    LessOrEqual(a: A, b: B) = Op::Binary(Operator::LessOrEqual), {} => a <= b;
    Greater(a: A, b: B) = Op::Binary(Operator::Greater), {} => a > b;
    GreaterOrEqual(a: A, b: B) = Op::Binary(Operator::GreaterOrEqual), {} => a >= b;
    Add(a: A, b: B) = Op::Binary(Operator::Add), {} => a.saturating_add(b);
    Subtract(a: A, b: B) = Op::Binary(Operator::Subtract), {} => a.saturating_sub(b);
    Multiply(a: A, b: B) = Op::Binary(Operator::Multiply), {} => a.saturating_mul(b);
    Divide(a: A, b: B) = Op::Binary(Operator::Divide), {} => divide(a, b).0;
    Remainder(a: A, b: B) = Op::Binary(Operator::Remainder), {} => divide(a, b).1;
}

/// `and` if `STOP` is 0, `or` if it is 1: the value of the left side that makes the right side needless.
pub(super) struct Logic<const STOP: i32, A, B>(A, B);
pub(super) type And<A, B> = Logic<0, A, B>;
pub(super) type Or<A, B> = Logic<1, A, B>;

impl<const STOP: i32, A: Shape, B: Shape> Shape for Logic<STOP, A, B> {
    fn fits(expr: &Expr, me: Option<Binder>) -> bool {
        expr.op
            == Op::Binary(if STOP == 0 {
                Operator::And
            } else {
                Operator::Or
            })
            && A::fits(&expr.args[0], me)
            && B::fits(&expr.args[1], me)
    }

    fn build(expr: &Expr, compiler: &mut Compiler) -> Self {
        Self(
            A::build(&expr.args[0], compiler),
            B::build(&expr.args[1], compiler),
        )
    }

    #[inline(always)]
    fn eval(&self, game: &Game, state: &mut State, me: i32) -> i32 {
        if self.0.eval(game, state, me) == STOP {
            STOP
        } else {
            self.1.eval(game, state, me)
        }
    }
}

/// Direction values go clockwise from 1, an eighth of a turn apart.
#[inline(always)]
fn rotate(direction: i32, quarters: i32) -> i32 {
    if direction == 0 {
        0
    } else {
        ((direction - 1 + 2 * (quarters & 3)) & 7) + 1
    }
}

/// Whole quarter turns clockwise, from -1 to 2.
fn angle(from: i32, to: i32) -> i32 {
    let eighths = ((to - from + 3) & 7) - 3;
    if from == 0 || to == 0 { 0 } else { eighths / 2 }
}

fn has_digit(number: i32, digit: i32) -> bool {
    let mut rests = std::iter::successors(Some(number.unsigned_abs()), |rest| {
        (*rest >= 10).then_some(rest / 10)
    });
    rests.any(|rest| i64::from(rest % 10) == i64::from(digit))
}

/// The quotient rounded down, and the remainder that goes with it. By 0 both are 0.
#[inline]
fn divide(dividend: i32, divisor: i32) -> (i32, i32) {
    if divisor == 0 {
        return (0, 0);
    }
    let (quotient, remainder) = (
        dividend.saturating_div(divisor),
        dividend.wrapping_rem(divisor),
    );
    if remainder != 0 && (remainder < 0) != (divisor < 0) {
        (quotient - 1, remainder + divisor)
    } else {
        (quotient, remainder)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn division_rounds_down_and_never_overflows() {
        let cases =
            [(7, 2), (-7, 2), (7, -2), (-7, -2), (5, 0), (i32::MIN, -1)].map(|(a, b)| divide(a, b));
        assert_eq!(
            cases,
            [(3, 1), (-4, 1), (-4, -1), (3, -1), (0, 0), (i32::MAX, 0)]
        );
    }

    #[test]
    fn angles_undo_rotations() {
        for (direction, quarters) in
            (1..=8).flat_map(|direction| (-1..=2).map(move |quarters| (direction, quarters)))
        {
            assert_eq!(angle(direction, rotate(direction, quarters)), quarters);
        }
    }
}
