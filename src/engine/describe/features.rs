//! A position as one seat's planes and variables, for programs that learn.
//!
//! Seats are counted from the one that looks, so that one policy can play them all.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::planes::{PieceFact, Plane, TileFact, add_board_plane, number, planes, show_play};
use crate::engine::facts::CounterUse;
use crate::engine::game::Game;
use crate::engine::state::State;
use crate::limits::MAX_PIECES;
use crate::rules::{Counter, Type, Variable};

const FLAG: RangeInclusive<i32> = 0..=1;
const DIRECTION: RangeInclusive<i32> = 0..=8;
const ANY_NUMBER: RangeInclusive<i32> = i32::MIN..=i32::MAX;

/// A plane or a variable in an observation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Feature {
    /// What it shows, in the rule set's own names.
    pub name: String,
    /// It is never outside this.
    pub range: RangeInclusive<i32>,
}

impl Feature {
    pub(crate) fn new(name: impl Into<String>, range: RangeInclusive<i32>) -> Self {
        let name = name.into();
        Self { name, range }
    }
}

#[derive(Clone, Copy)]
enum SeenPlane {
    Same(Plane),
    /// A plane of seats, with 1 for the seat that looks.
    Seats(Plane),
    /// 1 where a plane of seats has the seat that looks.
    Mine(Plane),
}

impl SeenPlane {
    fn plane(self) -> Plane {
        let (Self::Same(plane) | Self::Seats(plane) | Self::Mine(plane)) = self;
        plane
    }
}

/// What one variable shows. Seats are counted from the one that looks, which is 0.
#[derive(Clone, Copy)]
enum Reading {
    OwnSeat,
    Mover,
    Round,
    Global(usize),
    IsInGame { seat: usize },
    OfSeat { seat: usize, slot: usize },
}

/// Which planes and variables a game has.
pub(crate) struct Features {
    planes: Vec<(SeenPlane, Feature)>,
    variables: Vec<(Reading, Feature)>,
    /// The planes before play. They wait for the first observation, so that a size past the limit is refused first.
    board: OnceLock<Vec<i32>>,
}

impl Features {
    pub fn of(game: &Game) -> Self {
        let named = planes(game).into_iter().zip(game.plane_names());
        let seen = named.flat_map(|(plane, name)| seen_planes(game, plane, name));
        Self {
            planes: seen.collect(),
            variables: readings(game),
            board: OnceLock::new(),
        }
    }

    pub fn planes(&self) -> impl Iterator<Item = &Feature> {
        self.planes.iter().map(|(_, feature)| feature)
    }

    pub fn variables(&self) -> impl Iterator<Item = &Feature> {
        self.variables.iter().map(|(_, feature)| feature)
    }

    /// Adds one plane after another, each in reading order.
    pub fn add_planes(&self, game: &Game, state: &State, seat: usize, numbers: &mut Vec<i32>) {
        let (seats, own) = (game.seats as i32, seat as i32 + 1);
        let first = numbers.len();
        numbers.extend_from_slice(self.board.get_or_init(|| {
            let mut board = vec![];
            for (seen, _) in &self.planes {
                add_board_plane(game, seen.plane(), &mut board);
            }
            board
        }));
        let planes = numbers[first..].chunks_exact_mut(game.terrain.cells.len());
        for (&(seen, _), shown) in self.planes.iter().zip(planes) {
            show_play(game, state, seen.plane(), shown);
            let shown = shown.iter_mut();
            match seen {
                SeenPlane::Same(_) => {}
                SeenPlane::Seats(_) => {
                    let of_seats = shown.filter(|it| (1..=seats).contains(&**it));
                    of_seats.for_each(|it| *it = (*it - own).rem_euclid(seats) + 1);
                }
                SeenPlane::Mine(_) => shown.for_each(|it| *it = (*it == own).into()),
            }
        }
    }

    pub fn add_variables(&self, game: &Game, state: &State, own: usize, numbers: &mut Vec<i32>) {
        let (rules, field) = (&game.rules, &state.field);
        let (before, from_own) = state.table.seats.split_at(own);
        let piece_of = |seat: usize| {
            from_own
                .get(seat)
                .unwrap_or_else(|| &before[seat - from_own.len()])
                .piece
        };
        numbers.extend(self.variables.iter().map(|&(reading, _)| match reading {
            Reading::OwnSeat => own as i32,
            Reading::Mover => ((state.mover() + game.seats - own) % game.seats) as i32,
            Reading::Round => state.clock.counter(Counter::Round),
            Reading::Global(index) => number(game, &rules.globals[index].0, field.globals[index]),
            Reading::IsInGame { seat } => field.piece(piece_of(seat)).alive.into(),
            Reading::OfSeat { seat, slot } => {
                number(game, &rules.slots[slot], field.var(piece_of(seat), slot))
            }
        }));
    }
}

/// What stands for a plane in an observation. One that says nothing, or that a variable says, is left out.
fn seen_planes(game: &Game, plane: Plane, name: String) -> Vec<(SeenPlane, Feature)> {
    let rules = &game.rules;
    let range = match plane {
        Plane::Global(_) => return vec![],
        Plane::Wall(_) if game.terrain.walls.is_empty() => return vec![],
        Plane::Piece(kind, PieceFact::Variable(_)) if rules.pieces[usize::from(kind)].seat => {
            return vec![];
        }
        Plane::Piece(_, PieceFact::Seat) if game.seats < 2 => return vec![],
        Plane::Piece(kind, PieceFact::Seat | PieceFact::Owner(_)) => {
            return planes_of_seats(game, plane, kind, name);
        }
        Plane::Tile(_, TileFact::Present) | Plane::Wall(_) => FLAG,
        Plane::Tile(_, TileFact::Dir) | Plane::Piece(_, PieceFact::Facing) => DIRECTION,
        Plane::Tile(_, TileFact::Number) => ANY_NUMBER,
        Plane::Piece(_, PieceFact::Count) => 0..=MAX_PIECES as i32,
        Plane::Piece(_, PieceFact::Variable(slot)) => range_of(game, &rules.slots[slot]),
    };
    vec![(SeenPlane::Same(plane), Feature::new(name, range))]
}

fn planes_of_seats(game: &Game, plane: Plane, kind: u8, name: String) -> Vec<(SeenPlane, Feature)> {
    let written = &game.rules.pieces[usize::from(kind)];
    let whose = match plane {
        // A seat's own piece may also belong to a side.
        Plane::Piece(_, PieceFact::Owner(_)) if written.seat => "my side's",
        _ => "my",
    };
    let mine = format!("{whose} {}", *written.name);
    let seats = Feature::new(name, 0..=game.seats.max(written.sides.len()) as i32);
    vec![
        (SeenPlane::Seats(plane), seats),
        (SeenPlane::Mine(plane), Feature::new(mine, FLAG)),
    ]
}

fn readings(game: &Game) -> Vec<(Reading, Feature)> {
    let (rules, facts) = (&game.rules, &game.code.facts);
    let last_seat = game.seats.max(2) as i32 - 1;
    let mut readings = vec![(Reading::OwnSeat, Feature::new("seat", 0..=last_seat))];
    if rules.takes_turns() {
        readings.push((Reading::Mover, Feature::new("mover", 0..=last_seat)));
    }
    let ignores_the_clock = [facts.turn, facts.round] == [CounterUse::default(); 2];
    if facts.has_deadline || !ignores_the_clock {
        readings.push((Reading::Round, Feature::new("round", 0..=i32::MAX)));
    }
    let feature = |owner: &str, variable: &Variable| {
        let name = format!("{owner}.{}", *variable.name);
        Feature::new(name, range_of(game, variable))
    };
    for (index, (variable, _)) in rules.globals.iter().enumerate() {
        readings.push((Reading::Global(index), feature("game", variable)));
    }

    let seated_kinds = rules.pieces.iter().filter(|kind| kind.seat);
    let variables = seated_kinds.flat_map(|kind| &kind.vars);
    let slots: indexmap::IndexSet<usize> = variables.map(|&(slot, _)| slot).collect();
    for seat in 0..game.seats {
        let owner = match seat {
            0 => "me".to_owned(),
            rival => format!("rival {rival}"),
        };
        let is_in_game = Feature::new(format!("{owner} in game"), FLAG);
        readings.push((Reading::IsInGame { seat }, is_in_game));
        for &slot in &slots {
            let variable = feature(&owner, &rules.slots[slot]);
            readings.push((Reading::OfSeat { seat, slot }, variable));
        }
    }
    readings
}

fn range_of(game: &Game, variable: &Variable) -> RangeInclusive<i32> {
    match variable.holds {
        Type::Flag => FLAG,
        Type::Direction => DIRECTION,
        Type::Cell => 0..=game.board.area() as i32,
        _ => ANY_NUMBER,
    }
}
