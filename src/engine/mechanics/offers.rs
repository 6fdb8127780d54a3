//! Which moves are legal: `pick`, `to`, `legal` and `leaves`, and `can`, by which rules ask.
//!
//! Only a limit can stop the code that runs here. It stays recorded for the caller.

use std::mem::{replace, swap, take};
use std::ops::Range;

use super::triggers::nested;
use crate::engine::game::{ActionCode, Code, Game};
use crate::engine::handles::{PieceRef, Raw};
use crate::engine::random::Rng;
use crate::engine::state::{Choice, Mover, Stage, State};

/// Tries each move of an action that passes all but its `leaves`, until one is `wanted`.
#[inline]
pub fn find_candidate(
    game: &Game,
    state: &mut State,
    seat: PieceRef,
    action: usize,
    mut wanted: impl FnMut(&mut State, Choice) -> bool,
) -> bool {
    let (code, choice) = (&game.code.actions[action], Choice::new(action));
    let is_legal = |state: &mut State| {
        code.legal
            .as_ref()
            .is_none_or(|it| it.holds(game, state, seat))
    };
    let Some(pick) = &code.pick else {
        return is_legal(state) && wanted(state, choice);
    };
    if (code.may_pick.as_ref()).is_some_and(|it| !it.holds(game, state, seat)) {
        return false;
    }
    find_pushed(game, state, pick, seat, |state, target| {
        let Some(destinations) = &code.to else {
            return wanted(state, choice.picking(target));
        };
        state.scratch.picked = target;
        find_pushed(game, state, destinations, seat, |state, to| {
            (state.scratch.picked, state.scratch.to) = (target, to);
            state.spend(code.cost_of_tests).is_continue()
                && is_legal(state)
                && wanted(state, choice.picking(target).going_to(to))
        })
    })
}

/// Whether a move's `to`, if its action has one, is among the cells that the action offers for what it picks.
pub fn offers_destination(game: &Game, state: &mut State, seat: PieceRef, choice: Choice) -> bool {
    state.scratch.picked = choice.target;
    let destinations = game.code.actions[choice.action()].to.as_ref();
    destinations.is_none_or(|push| find_pushed(game, state, push, seat, |_, to| to == choice.to))
}

/// Tries what `push` pushes on the stack until one is `wanted`, and pops them all.
#[inline]
fn find_pushed<T>(
    game: &Game,
    state: &mut State,
    push: &Code<T>,
    seat: PieceRef,
    mut wanted: impl FnMut(&mut State, i32) -> bool,
) -> bool {
    let first = state.scratch.stack.len();
    push.run(game, state, seat);
    let is_found =
        (first..state.scratch.stack.len()).any(|index| wanted(state, state.scratch.stack[index]));
    state.scratch.stack.truncate(first);
    is_found
}

/// Draws moves from all that could be written until one is legal, which on most boards is quicker than listing those
/// that are. `None` if a few draws find none, or some action picks more than a cell.
pub fn draw_legal(game: &Game, state: &mut State, seat: PieceRef, rng: &mut Rng) -> Option<Choice> {
    const MOST_DRAWS: usize = 32;
    let (actions, cells) = (&game.code.actions, &game.terrain.cells);
    let moves_of = |action: &ActionCode| match (&action.pick, &action.may_pick_cell) {
        (None, _) => Some(1),
        (_, Some(_)) => Some(cells.len()),
        _ => None,
    };
    let count: usize = actions.iter().map(moves_of).sum::<Option<_>>()?;
    (0..MOST_DRAWS.min(count / 2)).find_map(|_| {
        let (mut action, mut index) = (0, rng.below(count));
        while let Some(further) = index.checked_sub(moves_of(&actions[action])?) {
            (action, index) = (action + 1, further);
        }
        let mut choice = Choice::new(action);
        let is_candidate = match &actions[action].may_pick_cell {
            Some(test) => {
                choice = choice.picking(cells[index].raw());
                state.scratch.picked = choice.target;
                test.holds(game, state, seat)
            }
            None => find_candidate(game, state, seat, action, |_, _| true),
        };
        (is_candidate && leaves_allowed(game, state, seat, choice)).then_some(choice)
    })
}

/// Whether a candidate passes its action's `leaves`.
#[inline]
pub fn leaves_allowed(game: &Game, state: &mut State, seat: PieceRef, choice: Choice) -> bool {
    let code = &game.code.actions[choice.action()];
    let Some(leaves) = &code.leaves else {
        return true;
    };
    let cost = code.cost + code.cost_of_tests + 2 * state.field.size() as i64;
    state.spend(cost).is_continue()
        && without_a_trace(game, state, |state| {
            (state.scratch.picked, state.scratch.to) = (choice.target, choice.to);
            // Steps that end the game leave a position too.
            let _ = code.steps.run(game, state, seat);
            leaves.holds(game, state, seat)
        })
}

/// Plays something as if in a turn, and then puts everything back.
fn without_a_trace<T>(game: &Game, state: &mut State, play: impl FnOnce(&mut State) -> T) -> T {
    let spare = state.scratch.spare_positions.pop();
    let (mut field, mut streams) = spare.unwrap_or_else(|| (state.field.clone(), vec![]));
    field.copy_from(&state.field);
    // It gets random numbers of its own, or a list of legal moves would give away those to come.
    streams.clear();
    streams.resize(game.rules.streams.len(), Rng::default());
    swap(&mut state.streams, &mut streams);
    let (clock, scratch) = (state.clock, &mut state.scratch);
    let records = (
        take(&mut scratch.tracing),
        take(&mut scratch.reached),
        take(&mut scratch.losses),
    );
    state.clock.stage = Stage::Playing;
    let is_amid_a_step = !state.scratch.ranks.is_empty() || !state.scratch.movers.is_empty();
    let waiting = is_amid_a_step.then(|| set_lists_aside(state));
    let result = play(state);
    let scratch = &mut state.scratch;
    if let Some(lists) = waiting {
        (scratch.ranks, scratch.movers) = lists;
    }
    (scratch.tracing, scratch.reached, scratch.losses) = records;
    state.clock = clock;
    swap(&mut state.streams, &mut streams);
    swap(&mut state.field, &mut field);
    state.scratch.spare_positions.push((field, streams));
    result
}

/// An `order` or a move `together` may ask with `can` while its list is half made, and the move that is tried may
/// need the same list. The movers' marks come back with the field.
#[cold]
fn set_lists_aside(state: &mut State) -> (Vec<(i64, i32)>, Vec<Mover>) {
    let movers = take(&mut state.scratch.movers);
    for mover in &movers {
        state.field.piece_mut(mover.piece).mover.clear();
    }
    (take(&mut state.scratch.ranks), movers)
}

/// Whether a seat would have a legal move among these actions, if it were its turn.
pub fn can(game: &Game, state: &mut State, seat: PieceRef, mut actions: Range<usize>) -> bool {
    let piece = state.field.piece(seat);
    let Some(number) = piece.seat().filter(|_| piece.alive) else {
        return false;
    };
    let mover = if game.takes_turns() { number as u8 } else { 0 };
    let outer = (
        replace(&mut state.clock.mover, mover),
        state.scratch.picked,
        state.scratch.to,
    );
    let can = actions.any(|action| {
        let code = &game.code.actions[action];
        let has_move = |state: &mut State| match &code.has_pick {
            Some(has_pick) => has_pick.holds(game, state, seat),
            None => find_candidate(game, state, seat, action, |state, choice| {
                leaves_allowed(game, state, seat, choice)
            }),
        };
        nested(state, code.depth, code.cost_of_tests, has_move) == Some(true)
    });
    (state.clock.mover, state.scratch.picked, state.scratch.to) = outer;
    can
}
