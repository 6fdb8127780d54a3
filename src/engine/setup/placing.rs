//! The pieces that a board or a scenario has, and the seats that come of them.

use super::bodies;
use crate::board::{Placement, Setting};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::engine::compile::Compiler;
use crate::engine::game::{Bounds, Game};
use crate::engine::handles::{Cell, PieceRef};
use crate::engine::mechanics::obstacles::solid_in_the_way;
use crate::engine::mechanics::pieces;
use crate::engine::report::Value;
use crate::engine::state::State;
use crate::limits::{MAX_ERRORS, MAX_PIECES, MAX_SEATS};
use crate::rules::Variable;

pub(super) fn put_down_pieces(game: &Game, state: &mut State) -> Result<()> {
    let mut problems = vec![];
    for (placement, other_cells) in bodies::gather(game) {
        let problem = put_down(game, state, placement, &other_cells).err();
        problems.extend(problem.map(|it| game.board.with_placing_lines(it, placement.at)));
        // On a full board every later piece would give the same error.
        let is_full = state.field.population >= MAX_PIECES;
        if problems.len() >= MAX_ERRORS || is_full && !problems.is_empty() {
            break;
        }
    }
    state.check_limits(&game.rules)?;
    Error::unless_empty(problems)
}

fn put_down(
    game: &Game,
    state: &mut State,
    placement: &Placement,
    other_cells: &[&Placement],
) -> Result<(), Diagnostic> {
    let (kind, code) = (placement.kind, game.kind(placement.kind));
    let cell = free_cell(game, state, placement)?;
    let too_many = |what: &str, limit: usize| {
        let message = format!("there are more {what} than the limit of {limit}");
        Diagnostic::at(placement.span.clone(), message).hint("leave some out")
    };
    if state.field.population + other_cells.len() >= MAX_PIECES {
        return Err(too_many("pieces", MAX_PIECES));
    }
    if code.seated && state.table.seats.len() == MAX_SEATS {
        return Err(too_many("seats", MAX_SEATS));
    }

    let mut given = vec![];
    if let Some(slot) = game.rules.slot(kind, "number")
        && placement.number != 0
    {
        given.push((slot, placement.number as i32));
    }
    given.extend((game.rules.owner_slot).zip(placement.side.map(i32::from)));
    for setting in &placement.vars {
        given.push(read_variable(game, kind, setting)?);
    }
    let piece = pieces::add(state, code, kind, cell, &given);
    for other in other_cells {
        let cell = free_cell(game, state, other)?;
        state.field.extend(piece, cell);
    }
    // Starting values may read its shape.
    pieces::start(game, state, code, piece, placement.facing.into(), &given);
    Ok(())
}

/// The cell for a piece, which is `none` for one that starts off the board.
fn free_cell(game: &Game, state: &State, placement: &Placement) -> Result<Cell, Diagnostic> {
    let Some(at) = placement.at else {
        return Ok(Cell::NONE);
    };
    let error = |message: String| Diagnostic::at(placement.span.clone(), message);
    if game.rules.is_bare_seat(placement.kind) {
        return Err(error("a seat has no cell".to_owned()).hint("write `at: null`"));
    }
    let cell = game.terrain.cell_at(at);
    if cell.is_none() {
        let (right, bottom) = (game.terrain.width - 1, game.terrain.height - 1);
        let hint = format!("cells go from [0, 0] at the top left to [{right}, {bottom}]");
        return Err(error(format!("{at} is off the board")).hint(hint));
    }
    if solid_in_the_way(game, state, placement.kind, cell, PieceRef::NONE).is_some() {
        let hint = "give each one a cell of its own";
        return Err(error(format!("{at} already holds a solid piece")).hint(hint));
    }
    Ok(cell)
}

/// The slot of the variable that a setting names, and its value.
fn read_variable(game: &Game, kind: u8, setting: &Setting) -> Result<(usize, i32), Diagnostic> {
    let (rules, name) = (&game.rules, setting.name.text());
    let piece = &rules.pieces[usize::from(kind)];
    let Some(slot) = rules.slot(kind, name) else {
        let slots = piece.vars.iter().map(|&(slot, _)| slot);
        let known = slots.map(|slot| rules.slots[slot].name.as_str());
        let message = format!("a `{}` has no variable `{name}`", piece.name.value);
        return Err(Diagnostic::at(setting.name.clone(), message).suggest(name, known));
    };
    let section = format!("pieces.{}.vars", piece.name.value);
    let bounds = game.kind(kind).bounds[slot];
    let raw = read_value(game, &rules.slots[slot], bounds, &section, setting)?;
    Ok((slot, raw))
}

pub(super) fn set_globals(game: &Game, state: &mut State, settings: &[Setting]) -> Result<()> {
    let globals = &game.rules.globals;
    for setting in settings {
        let name = setting.name.text();
        let Some(index) = globals.iter().position(|(it, _)| *it.name == name) else {
            let error = Diagnostic::at(
                setting.name.clone(),
                format!("the game has no variable `{name}`"),
            );
            return Err(error
                .suggest(name, globals.iter().map(|(it, _)| &it.name))
                .into());
        };
        let bounds = game.code.globals[index].bounds;
        state.field.globals[index] = read_value(game, &globals[index].0, bounds, "vars", setting)?;
    }
    Ok(())
}

/// `section` is where the variable is declared.
fn read_value(
    game: &Game,
    variable: &Variable,
    bounds: Bounds,
    section: &str,
    setting: &Setting,
) -> Result<i32, Diagnostic> {
    let name = setting.name.text();
    let raw = Value::encode(&game.terrain, variable.holds, name, &setting.value)?;
    let message = if raw < bounds.least {
        format!("`{name}` must be at least {}", bounds.least)
    } else if raw > bounds.most {
        format!("`{name}` must be at most {}", bounds.most)
    } else {
        return Ok(raw);
    };
    let hint = format!("the rules set its bounds, under `{section}`");
    Err(Diagnostic::at(setting.value.clone(), message).hint(hint))
}

/// The seats of the pieces that are put down, and of those that `count` will place.
pub(super) fn count_seats(game: &Game, state: &mut State) -> Result<usize> {
    let rules = &game.rules;
    let mut seats = state.table.seats.len();
    for &kind in &game.unplaced {
        let kind = &rules.pieces[usize::from(kind)];
        if kind.seat {
            let what = format!("the number of `{}` pieces", kind.name.value);
            let mut compiler = Compiler::new(game, state, false);
            seats += compiler.constant_within(&kind.count, &what, 0..=MAX_SEATS - seats)?;
        }
    }
    let (0, Some(kind)) = (seats, rules.pieces.iter().find(|kind| kind.seat)) else {
        return Ok(seats);
    };
    let drawn = Some(game.board.span.clone()).filter(|board| !board.range.is_empty());
    let span = drawn.unwrap_or_else(|| rules.documents.span(kind.name.place));
    let hint = "draw one on the board, list one under `pieces`, or let its `count` be 1 or more";
    let error = Diagnostic::at(span, format!("no `{}` is in play", kind.name.value));
    Err(error.hint(hint).into())
}
