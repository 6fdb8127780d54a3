//! Whether a board can be won from each cell that a seat may start on.

use std::collections::BTreeMap;

use super::budget::{Budget, Progress};
use super::explorer::Goal;
use super::solve::{Status, solve};
use crate::board::Placement;
use crate::diagnostic::{Error, Result};
use crate::engine::{Game, PieceState, Setup, State};
use crate::grid::Point;
use crate::limits::MAX_STARTS;

/// Set-ups in a row that show no new start, for each one known, before all are taken to be known.
/// A start as likely as the others is then missed once in e^40 times.
const TRIES_A_START: u64 = 40;

pub(crate) struct StartVerdict {
    pub at: Option<Point>,
    /// The seed that was played, if another might give another verdict.
    pub seed: Option<u64>,
    pub status: Status,
    /// The turns that the best win found takes.
    pub turns: Option<u32>,
    /// Whether rivals stayed in the game, and played the default action.
    pub has_rivals: bool,
}

/// The seeds to try from each start: the first `count` that put a seat there, from `first` up.
#[derive(Clone, Copy)]
pub(crate) struct Seeds {
    pub first: u64,
    pub count: usize,
}

/// Races from each start, in reading order, with the other seats of its kind out of the way.
pub(crate) fn try_every_start(
    setup: &Setup,
    game: &Game,
    seeds: Seeds,
    budget: Budget,
    report: &mut dyn FnMut(Progress),
) -> Result<Vec<StartVerdict>> {
    let mut verdicts = vec![];
    for set_ups in starts(game, seeds)? {
        for (seed, piece) in set_ups {
            let verdict = try_start(setup, game, seed, &piece, budget, report)?;
            let holds_for_any_seed = verdict.seed.is_none();
            verdicts.push(verdict);
            if holds_for_any_seed {
                break;
            }
        }
    }
    Ok(verdicts)
}

fn try_start(
    setup: &Setup,
    game: &Game,
    seed: u64,
    piece: &PieceState,
    budget: Budget,
    report: &mut dyn FnMut(Progress),
) -> Result<StartVerdict> {
    let pinned = game_for_one(setup, game, seed, piece);
    // Drawing the start itself does not count, since every start is tried.
    let with_start_given = pinned.as_ref().unwrap_or(game);
    let set_up = with_start_given.start(seed)?;
    let has_random_setup = set_up.has_drawn_since_seed(with_start_given, seed);
    let game = if game.seats() > 1 {
        with_start_given
    } else {
        game
    };
    let depends_on_seed = has_random_setup || game.has_chance() || game.deals_matter();
    let state = game.start(seed)?;
    let seat = seated_like(game, &state, piece)
        .and_then(|seated| seated.seat)
        .expect("the start came from this set-up");
    let goal = Goal::for_moves(game, seat, None).quickest_win();
    let solution = solve(goal, state, budget, report)?;
    Ok(StartVerdict {
        at: piece.at,
        seed: depends_on_seed.then_some(seed),
        status: solution.status,
        turns: solution.plan.map(|plan| plan.turns),
        has_rivals: game.seats() > 1,
    })
}

/// For each start, seeds that set a seated piece up there, each with that piece.
fn starts(game: &Game, seeds: Seeds) -> Result<Vec<Vec<(u64, PieceState)>>> {
    let mut found: BTreeMap<_, Vec<(u64, PieceState)>> = BTreeMap::new();
    let mut state = game.blank_state();
    let (mut seed, mut fruitless_tries) = (seeds.first, 0);
    while fruitless_tries < TRIES_A_START * found.len().max(1) as u64 {
        state.restart(game, seed)?;
        fruitless_tries += 1;
        for piece in state.seated_pieces(game) {
            let reading_order = piece.at.map(|at| (at.y, at.x));
            let set_ups = found
                .entry((reading_order, piece.kind.clone()))
                .or_default();
            let has_this_seed = set_ups.last().is_some_and(|&(last, _)| last == seed);
            if set_ups.len() < seeds.count && !has_this_seed {
                set_ups.push((seed, piece));
                fruitless_tries = 0;
            }
        }
        if found.len() > MAX_STARTS {
            return Err(Error::new(format!(
                "a seat can start on more cells than the limit of {MAX_STARTS}"
            )));
        }
        seed = seed.wrapping_add(1);
    }
    Ok(found.into_values().collect())
}

/// The first seated piece that is of this one's kind and stands where it does.
fn seated_like(game: &Game, state: &State, piece: &PieceState) -> Option<PieceState> {
    let mut seated = state.seated_pieces(game);
    seated.find(|other| other.kind == piece.kind && other.at == piece.at)
}

/// The game with this piece put on its start, and no other of its kind. `None` if the rules do not allow that, or
/// would then set it another task.
fn game_for_one(setup: &Setup, game: &Game, seed: u64, piece: &PieceState) -> Option<Game> {
    // Without its rivals, a seat would get another number.
    if game.seats() > 1 && game.rules.numbers_seats {
        return None;
    }
    let (kind, at) = (game.rules.piece_kind(&piece.kind)?, piece.at);
    let mut on_board = game.board.pieces.iter();
    let drawn = on_board.find(|drawn| drawn.kind == kind && drawn.at == at);
    let with_facing = |facing| {
        let placement = drawn.cloned().unwrap_or_else(|| Placement {
            side: None,
            kind,
            at,
            facing,
            number: 0,
            vars: vec![],
            span: game.board.span.clone(),
        });
        let mut setup = setup.clone();
        setup.pieces.retain(|other| other.kind != kind);
        setup.pieces.push(placement);
        let alone = setup.build().ok()?;
        // The rule set's `setup` and starting values run again, and must leave the piece as it was.
        let again = seated_like(&alone, &alone.start(seed).ok()?, piece)?;
        (again.facing == piece.facing && again.vars == piece.vars).then_some(alone)
    };
    // Where `setup` turns the piece, it must begin with its kind's own facing.
    with_facing(piece.facing).or_else(|| with_facing(None))
}
