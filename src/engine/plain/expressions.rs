//! The value of each operation, as the manual gives it.

use std::collections::{HashMap, HashSet, VecDeque};

use super::walker::Walker;
use crate::engine::handles::{Cell, Dir, PieceRef, Raw};
use crate::engine::mechanics::{actions, bodies, movement, offers, turns};
use crate::rules::{Binder, DRAWS_BEFORE_A_SCAN, Expr, Kinds, Members, Op, Path, Query, Walk};
use crate::syntax::expression::Operator;

impl Walker<'_> {
    pub fn value<V: Raw>(&mut self, expr: &Expr) -> V {
        let args = &expr.args;
        V::from_raw(match expr.op {
            Op::If if self.value(&args[0]) => self.value(&args[1]),
            Op::If => self.value(&args[2]),
            Op::Binary(Operator::And) => (self.value(&args[0]) && self.value(&args[1])).raw(),
            Op::Binary(Operator::Or) => (self.value(&args[0]) || self.value(&args[1])).raw(),
            Op::Query(query, members, binder) => self.query(query, members, binder, args),
            Op::Finds(walk) => self.finds(walk, args).raw(),
            op => {
                let operands: Vec<i32> = args.iter().map(|arg| self.value(arg)).collect();
                self.operation(op, &operands)
            }
        })
    }

    fn operation(&mut self, op: Op, operands: &[i32]) -> i32 {
        let (game, state) = (self.game, &mut *self.state);
        let (terrain, field) = (&game.terrain, &state.field);
        let cell = |index: usize| Cell::from_raw(operands[index]);
        let dir = |index: usize| Dir::from_raw(operands[index]);
        let piece = || PieceRef::from_raw(operands[0]);
        let is_one_of = |piece: PieceRef, kinds: Kinds| {
            piece.is_some() && kinds >> field.piece(piece).kind & 1 == 1
        };
        match op {
            Op::Const(value) => value,
            Op::Param(index) => game.params[index],
            Op::Global(index) => field.globals[index],
            Op::Counter(counter) => state.clock.counter(counter),
            Op::Width => terrain.width,
            Op::Height => terrain.height,
            Op::Subject(binder) => {
                let bound = self.subjects.iter().rfind(|(it, _)| *it == binder);
                bound.expect("the checker bound it").1
            }
            Op::First(kind) => {
                let first = field.living().find(|&it| is_one_of(it, 1 << kind));
                first.unwrap_or(PieceRef::NONE).raw()
            }
            Op::Entered => state.scratch.motion.cell.raw(),
            Op::Heading => state.scratch.motion.heading.raw(),
            Op::Cause => state.scratch.motion.cause.value(),

            Op::Picked => state.scratch.picked,
            Op::To => state.scratch.to,
            Op::Mover => state.clock.mover.into(),
            Op::Viewer => state.scratch.viewer,
            Op::Drawn => game.is_drawn.raw(),
            Op::SeatPiece => {
                let mut all = field.all_pieces();
                let found = all
                    .find(|&it| operands[0] >= 0 && i32::from(field.piece(it).seat) == operands[0]);
                found.unwrap_or(PieceRef::NONE).raw()
            }
            Op::NextSeat => turns::seat_after(state, operands[0]),
            Op::Can { first, end } => offers::can(game, state, piece(), first..end).raw(),
            Op::Repeats => turns::repeats(game, state, operands[0]),
            Op::OwnerOf(kinds, slot) if is_one_of(piece(), kinds) => field.var(piece(), slot),
            Op::OwnerOf(..) => -1,
            Op::OwnerOn(kinds, slot) => {
                let here = self.pieces_on(cell(0)).into_iter();
                let field = &self.state.field;
                let owners = here
                    .filter(|&it| field.piece(it).kind_bit & kinds != 0)
                    .map(|it| field.var(it, slot));
                owners.filter(|&owner| owner >= 0).min().unwrap_or(-1)
            }
            Op::Columns => bodies::span(game, state, piece(), 0),
            Op::Rows => bodies::span(game, state, piece(), 1),
            Op::Leap => {
                let way = if operands[2] < 0 {
                    dir(1).rotated(2)
                } else {
                    dir(1)
                };
                (0..operands[2].unsigned_abs())
                    .fold(cell(0), |at, _| terrain.neighbour(at, way))
                    .raw()
            }
            Op::WithDirection if dir(1).is_none() => operands[0],
            Op::WithDirection => operands[0] | 1 << operands[1],
            Op::Var(slot) => field.var(piece(), slot),
            Op::At => field.piece(piece()).at.raw(),
            Op::Facing => field.piece(piece()).facing.raw(),
            Op::Seat => field.piece(piece()).seat.into(),
            Op::Priority => actions::priority(game, state, piece()),
            Op::Is(kinds) => is_one_of(piece(), kinds).raw(),
            Op::With(kinds) => {
                let mut here = self.pieces_on(self.cell_of(operands[0])).into_iter();
                let is_of_them = |it| self.state.field.piece(it).kind_bit & kinds != 0;
                here.any(|it| it != piece() && is_of_them(it)).raw()
            }
            Op::CanMove => movement::can_move(game, state, piece(), dir(1)).raw(),

            Op::X => terrain.point(cell(0)).map_or(0, |at| at.x.into()),
            Op::Y => terrain.point(cell(0)).map_or(0, |at| at.y.into()),
            Op::Empty => (cell(0).is_some() && self.pieces_on(cell(0)).is_empty()).raw(),
            Op::On(tiles) => field.has_tile(cell(0), tiles).raw(),
            Op::Holds(kinds) => {
                let is_of_them = |&it| self.state.field.piece(it).kind_bit & kinds != 0;
                self.pieces_on(cell(0)).iter().any(is_of_them).raw()
            }
            Op::TileDir(tiles) => field.mark(cell(0), tiles).dir.raw(),
            Op::TileNumber(tiles) => field.mark(cell(0), tiles).number,
            Op::Neighbour => terrain.neighbour(cell(0), dir(1)).raw(),
            Op::Toward => terrain.toward(cell(0), cell(1)).raw(),
            Op::Distance => terrain.distance(cell(0), cell(1)),
            Op::WalkToward(avoiding) => self.route(cell(0), cell(1), avoiding).1.raw(),
            Op::WalkDistance(avoiding) => self.route(cell(0), cell(1), avoiding).0,
            Op::Near => terrain.near(cell(0), cell(1), operands[2]).raw(),
            Op::Cell => terrain.cell(operands[0], operands[1]).raw(),

            Op::Watched(_) => operands[0],
            Op::Not => (operands[0] == 0).raw(),
            Op::Abs => saturate(i64::from(operands[0]).abs()),
            Op::Min => operands[0].min(operands[1]),
            Op::Max => operands[0].max(operands[1]),
            Op::Rotate => dir(0).rotated(operands[1]).raw(),
            Op::Angle => dir(0).angle_to(dir(1)),
            Op::HasDigit => {
                let digits = operands[0].unsigned_abs().to_string();
                ((0..=9).contains(&operands[1]) && digits.contains(&operands[1].to_string())).raw()
            }
            Op::Random { stream } => {
                state.streams[stream].within((operands[0], operands[1].max(operands[0])))
            }
            Op::Binary(operator) => binary(operator, operands[0].into(), operands[1].into()),
            Op::If | Op::Query(..) | Op::Finds(_) => {
                unreachable!("these choose which operands to work out")
            }
        }
    }

    fn query(&mut self, query: Query, members: Members, binder: Binder, args: &[Expr]) -> i32 {
        let test = &args[0];
        let mut values = || {
            let mut values = vec![];
            for candidate in self.candidates(members) {
                if self.value_for(binder, candidate, test) {
                    values.push(self.value_for::<i32>(binder, candidate, &args[1]));
                }
            }
            values.into_iter()
        };
        match query {
            Query::Sum => values().fold(0, i32::saturating_add),
            Query::Min => values().min().unwrap_or(0),
            Query::Max => values().max().unwrap_or(0),
            Query::Count => self.members(members, binder, test).len() as i32,
            Query::Any => {
                let mut candidates = self.candidates(members).into_iter();
                candidates.any(|it| self.value_for(binder, it, test)).raw()
            }
            Query::Random { stream } => self.random(members, binder, test, stream),
            Query::Nearest { avoiding } => {
                let from = self.value(&args[1]);
                let distances = self.distances(from, Cell::NONE, avoiding);
                let all = self.members(members, binder, test);
                let ranked = all.into_iter().filter_map(|member| {
                    let cell = match members {
                        Members::Pieces(_) => self.cell_of(member),
                        _ => Cell::from_raw(member),
                    };
                    Some((*distances.get(&cell)?, cell, member))
                });
                ranked.min().map_or(0, |(_, _, member)| member)
            }
        }
    }

    /// Which numbers are drawn is part of what stored games rely on, so this has to guess first, as the compiler does.
    fn random(&mut self, members: Members, binder: Binder, test: &Expr, stream: usize) -> i32 {
        let candidates = self.candidates(members);
        let may_be_anywhere = self.game.rules.changing_tiles | 1;
        let guesses = match members {
            Members::Pieces(_) | Members::Directions(_) => vec![],
            Members::Tiles(tiles) if tiles & may_be_anywhere == 0 => candidates.clone(),
            Members::Tiles(_) | Members::Cells => self.candidates(Members::Cells),
        };
        if !guesses.is_empty() {
            for _ in 0..DRAWS_BEFORE_A_SCAN {
                let guess = guesses[self.state.streams[stream].below(guesses.len())];
                if candidates.contains(&guess) && self.value_for(binder, guess, test) {
                    return guess;
                }
            }
        }
        let all = self.members(members, binder, test);
        let index = self.state.streams[stream].below(all.len());
        all.get(index).copied().unwrap_or(0)
    }

    pub fn value_for<V: Raw>(&mut self, binder: Binder, subject: i32, expr: &Expr) -> V {
        self.with_subject(binder, subject, |this| this.value(expr))
    }

    pub fn members(&mut self, members: Members, binder: Binder, test: &Expr) -> Vec<i32> {
        let mut candidates = self.candidates(members);
        candidates.retain(|&candidate| self.value_for(binder, candidate, test));
        candidates
    }

    fn candidates(&self, members: Members) -> Vec<i32> {
        let field = &self.state.field;
        let cells = self.game.terrain.cells.iter().copied();
        match members {
            Members::Pieces(kinds) => {
                let is_of_them = |&it: &PieceRef| kinds >> field.piece(it).kind & 1 == 1;
                field.living().filter(is_of_them).map(Raw::raw).collect()
            }
            Members::Tiles(tiles) => {
                let has_them = |&it: &Cell| field.has_tile(it, tiles);
                cells.filter(has_them).map(Raw::raw).collect()
            }
            Members::Cells => cells.map(Raw::raw).collect(),
            Members::Directions(set) => (1..=8).filter(|it| set >> it & 1 == 1).collect(),
        }
    }

    fn finds(&mut self, walk: Walk, args: &[Expr]) -> bool {
        let (member, from, directions): (i32, Cell, i32) = (
            self.value(&args[0]),
            self.value(&args[1]),
            self.value(&args[2]),
        );
        let terrain = &self.game.terrain;
        let ways: Vec<Dir> = (1..=8)
            .filter(|it| directions >> it & 1 == 1)
            .map(Dir::from_raw)
            .collect();
        // Each cell to try, and the ways on from it.
        let mut to_try: Vec<(Cell, Vec<Dir>)> = match walk.path {
            _ if from.is_none() => vec![],
            Path::At => vec![(from, vec![])],
            Path::Linked => vec![(from, ways)],
            Path::Beside => ways
                .iter()
                .map(|&way| (terrain.straight_on(from, way), vec![]))
                .collect(),
            Path::Along => ways
                .iter()
                .map(|&way| (terrain.straight_on(from, way), vec![way]))
                .collect(),
        };
        let (mut tried, mut found) = (HashSet::new(), vec![]);
        while let Some((cell, onward)) = to_try.pop() {
            let is_back = cell == from && matches!(walk.path, Path::Beside | Path::Along);
            if cell.is_none() || is_back || !tried.insert((cell, onward.clone())) {
                continue;
            }
            let goes_on = self.value_for(walk.binder, cell.raw(), &args[3]);
            if goes_on || walk.includes_ends {
                found.push(cell);
            }
            if goes_on {
                to_try.extend(
                    onward
                        .iter()
                        .map(|&way| (terrain.straight_on(cell, way), onward.clone())),
                );
            }
        }
        found.into_iter().any(|cell| match walk.finds_pieces {
            true => self.pieces_on(cell).contains(&PieceRef::from_raw(member)),
            false => cell.raw() == member,
        })
    }

    fn cell_of(&self, piece: i32) -> Cell {
        self.state.field.piece(PieceRef::from_raw(piece)).at
    }

    /// In order of id. It asks each piece where it is, and trusts no pile.
    pub fn pieces_on(&self, cell: Cell) -> Vec<PieceRef> {
        let field = &self.state.field;
        let is_there = |&piece: &PieceRef| cell.is_some() && field.piece(piece).at == cell;
        field
            .all_pieces()
            .filter(is_there)
            .map(|part| field.whole(part))
            .collect()
    }

    /// The length of a shortest route, and its first step.
    fn route(&self, from: Cell, to: Cell, avoiding: Kinds) -> (i32, Dir) {
        if from == to || from.is_none() || to.is_none() {
            return (0, Dir::NONE);
        }
        let distances = self.distances(to, from, avoiding);
        let routes = self
            .game
            .rules
            .neighbours
            .directions()
            .iter()
            .filter_map(|&way| {
                let next = self.game.terrain.straight_on(from, way.into());
                Some((distances.get(&next)? + 1, way.into()))
            });
        routes.min().unwrap_or((i32::MAX, Dir::NONE))
    }

    /// How far cells are from this one: all that can be reached and are nearer than `until`, and some others.
    fn distances(&self, from: Cell, until: Cell, avoiding: Kinds) -> HashMap<Cell, i32> {
        let mut distances = HashMap::new();
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((cell, distance)) = queue.pop_front() {
            if cell.is_none() || distances.contains_key(&cell) {
                continue;
            }
            distances.insert(cell, distance);
            if cell == until {
                break;
            }
            for &way in self.game.rules.neighbours.directions() {
                let next = self.game.terrain.straight_on(cell, way.into());
                if !self.state.field.has_tile(next, avoiding) {
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }
}

fn saturate(number: i64) -> i32 {
    number.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

fn binary(operator: Operator, left: i64, right: i64) -> i32 {
    let rounded_down = || (left * right.signum()).div_euclid(right.abs());
    saturate(match operator {
        Operator::Equal => (left == right).into(),
        Operator::NotEqual => (left != right).into(),
        Operator::Less => (left < right).into(),
        Operator::LessOrEqual => (left <= right).into(),
        Operator::Greater => (left > right).into(),
        Operator::GreaterOrEqual => (left >= right).into(),
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide | Operator::Remainder if right == 0 => 0,
        Operator::Divide => rounded_down(),
        Operator::Remainder => left - right * rounded_down(),
        Operator::And | Operator::Or => unreachable!("these may skip their right side"),
    })
}
