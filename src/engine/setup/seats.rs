//! Seats that are no pieces, the sides that they play, and who moves first.

use super::bodies::placement_of;
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::compile::Compiler;
use crate::engine::game::Game;
use crate::engine::handles::{Cell, Dir};
use crate::engine::mechanics::pieces;
use crate::engine::state::State;
use crate::limits::MAX_SEATS;
use crate::words::counted;

/// They come before all pieces, so that each one's id is its number. A scenario may list them itself.
pub(super) fn add_bare_seats(game: &Game, state: &mut State) -> Result<()> {
    let rules = &game.rules;
    let is_listed = game
        .board
        .pieces
        .first()
        .is_some_and(|piece| piece.kind == 0);
    if rules.has_bare_seats && !is_listed {
        let mut compiler = Compiler::new(game, state, false);
        for _ in 0..compiler.constant_within(
            &rules.pieces[0].count,
            "the number of seats",
            1..=MAX_SEATS,
        )? {
            pieces::create(game, state, 0, Cell::NONE, Dir::NONE, &[]);
        }
    }
    Ok(())
}

/// Every seat needs a symbol for each kind that has sides, and every piece's owner must be playing.
pub(super) fn check_sides(game: &Game, state: &State) -> Result<()> {
    let (rules, seats) = (&game.rules, counted(game.seats, "seat"));
    let Some(slot) = rules.owner_slot else {
        return Ok(());
    };
    if let Some(kind) = rules
        .pieces
        .iter()
        .find(|it| (1..game.seats).contains(&it.sides.len()))
    {
        let message = format!(
            "`{}` has {}, but the game has {seats}",
            kind.name.value,
            counted(kind.sides.len(), "side")
        );
        let error = rules.documents.error(kind.name.place, message);
        return Err(error
            .hint("list a symbol for each seat under `sides`")
            .into());
    }
    for piece in state.field.living() {
        let (kind, owner) = (
            &rules.pieces[usize::from(state.field.piece(piece).kind)],
            state.field.var(piece, slot),
        );
        if owner >= game.seats as i32
            && !kind.sides.is_empty()
            && let Some(written) = placement_of(game, state, piece)
        {
            let message = format!(
                "this `{}` belongs to seat {owner}, but the game has {seats}",
                kind.name.value
            );
            return Err(Diagnostic::at(written.span.clone(), message)
                .hint("seats count from 0")
                .into());
        }
    }
    Ok(())
}

pub(super) fn choose_first(game: &Game, state: &mut State) -> Result<()> {
    if let Some(first) = &game.rules.decision.first {
        let mut compiler = Compiler::new(game, state, false);
        let seat = compiler.constant_within(
            first,
            "the seat that moves first",
            0..=game.seats.saturating_sub(1),
        )?;
        (state.clock.mover, state.clock.next) = (seat as u8, Some(seat as u8));
    }
    Ok(())
}
