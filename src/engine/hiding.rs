//! A game as one seat sees it.

use super::game::{Code, Game, Hiding};
use super::handles::{Cell, PieceRef, Raw};
use super::report::Position;
use super::state::{Aliases, State};

/// What one seat cannot see of a position.
#[derive(Default)]
pub(super) struct Unseen {
    pub tiles: Vec<(Cell, u8)>,
    pub pieces: Vec<PieceRef>,
    /// Each a piece, or `none` for the game, and a slot. They are sorted.
    pub variables: Vec<(PieceRef, usize)>,
}

/// Whether a test under `hidden` holds for the state's viewer. Once a limit is passed, everything is hidden.
pub(super) fn is_hidden(game: &Game, state: &mut State, test: &Code, subject: impl Raw) -> bool {
    state.spend(1).is_break() || test.holds(game, state, subject) || state.scratch.fault.is_some()
}

impl Hiding {
    pub(super) fn unseen(&self, game: &Game, state: &mut State, seat: usize) -> Unseen {
        state.scratch.viewer = seat as i32;
        state.reset_budget();
        let mut unseen = Unseen::default();
        for (kind, test) in &self.tiles {
            for &cell in game.terrain.cells.iter() {
                if state.field.has_tile(cell, 1 << kind) && is_hidden(game, state, test, cell) {
                    unseen.tiles.push((cell, *kind));
                }
            }
        }
        // A seat that has left the game still has variables.
        let is_known = |&piece: &PieceRef| state.field.whole(piece) == piece;
        for piece in Vec::from_iter(state.field.all_pieces().filter(is_known)) {
            let data = *state.field.piece(piece);
            for (_, test) in self
                .pieces
                .iter()
                .filter(|it| it.0 == data.kind && data.alive)
            {
                if is_hidden(game, state, test, piece) {
                    unseen.pieces.push(piece);
                }
            }
            for (_, slot, test) in self.variables.iter().filter(|it| it.0 == Some(data.kind)) {
                if is_hidden(game, state, test, piece) {
                    unseen.variables.push((piece, *slot));
                }
            }
        }
        for (_, index, test) in self.variables.iter().filter(|it| it.0.is_none()) {
            if is_hidden(game, state, test, PieceRef::NONE) {
                unseen.variables.push((PieceRef::NONE, *index));
            }
        }
        // A seat's piece cannot go missing, so all that is known of it goes instead.
        for &piece in unseen
            .pieces
            .iter()
            .filter(|&&it| state.field.piece(it).seat >= 0)
        {
            unseen
                .variables
                .extend((0..state.field.slots).map(|slot| (piece, slot)));
        }
        unseen.variables.sort_unstable();
        unseen.variables.dedup();
        state.scratch.fault = None;
        state.scratch.stack.clear();
        unseen
    }
}

impl Game {
    /// A copy of a state without the tiles and pieces that are hidden from a seat, and with hidden variables blank.
    /// A hidden piece that has a seat is off the board. Where pieces can be hidden, the ids are counted afresh.
    pub(crate) fn seen_by(&self, state: &State, seat: usize) -> State {
        let (mut seen, _) = self.seen_and_unseen(state, seat);
        self.give_aliases(&mut seen, &Aliases::default());
        seen
    }

    pub(crate) fn position_seen_by(&self, state: &State, seat: usize) -> Position {
        if !self.hides_anything() {
            return state.position(self);
        }
        self.seen_by(state, seat).position(self)
    }

    pub(super) fn hides_pieces(&self) -> bool {
        let hiding = self.code.hiding.as_ref();
        hiding.is_some_and(|it| !it.pieces.is_empty())
    }

    /// Numbers the pieces of a view that have no `earlier` alias. Those that can be hidden come after the others, in
    /// reading order. Last come the pieces of seats that have left the game.
    pub(super) fn give_aliases(&self, seen: &mut State, earlier: &Aliases) {
        if !self.hides_pieces() {
            return;
        }
        let field = &seen.field;
        let seats = seen.table.seats.iter().map(|seat| seat.piece);
        let departed = seats.filter(|&piece| !field.piece(piece).alive);
        let mut pieces = Vec::from_iter(field.living().chain(departed).map(|it| field.piece(it)));
        pieces.sort_by_key(|piece| {
            let kind = &self.rules.pieces[usize::from(piece.kind)];
            let can_hide = kind.hidden.is_some() && !kind.seat;
            let place = can_hide.then(|| self.terrain.point(piece.at).map(|at| (at.y, at.x)));
            let has_left = !piece.alive && !self.rules.is_bare_seat(piece.kind);
            (has_left, place, piece.id)
        });
        seen.scratch.aliases = earlier.carried_to(pieces.iter().map(|piece| piece.id));
    }

    pub(super) fn seen_and_unseen(&self, state: &State, seat: usize) -> (State, Unseen) {
        let mut seen = self.blank_state();
        seen.copy_from(state);
        let Some(hiding) = &self.code.hiding else {
            return (seen, Unseen::default());
        };
        let unseen = hiding.unseen(self, &mut seen, seat);
        let field = &mut seen.field;
        for &(cell, kind) in &unseen.tiles {
            field.erase(cell, kind);
        }
        if !hiding.tiles.is_empty() {
            field.count_as_repainted(&self.terrain.cells);
        }
        for &piece in &unseen.pieces {
            match field.piece(piece).seat() {
                Some(_) => field.lift(piece),
                None => field.remove(piece),
            }
            field.piece_mut(piece).facing = Default::default();
        }
        for &(piece, slot) in &unseen.variables {
            *field.variable_mut(piece, slot) = 0;
        }
        seen.scratch.unseen_variables.clone_from(&unseen.variables);
        seen.past.clear();
        (seen, unseen)
    }
}
