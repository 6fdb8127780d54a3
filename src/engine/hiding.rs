//! A game as one seat sees it.

use std::collections::HashSet;

use super::game::{Code, Game, Hiding};
use super::handles::{Cell, PieceRef, Raw};
use super::report::{Change, Event, Obstacle, PieceName, Position};
use super::state::State;
use crate::grid::Point;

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
            for &cell in &game.terrain.cells {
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
    /// A hidden piece that has a seat is off the board.
    pub(crate) fn seen_by(&self, state: &State, seat: usize) -> State {
        self.seen_and_unseen(state, seat).0
    }

    /// The position as a seat sees it. Gaps in the ids would tell of hidden pieces, so a game that can have any
    /// numbers the pieces afresh: those that can be hidden come last, in reading order.
    pub(crate) fn position_seen_by(&self, state: &State, seat: usize) -> Position {
        let Some(hiding) = &self.code.hiding else {
            return state.position(self);
        };
        let mut position = self.seen_by(state, seat).position(self);
        if !hiding.pieces.is_empty() {
            let can_hide = |name: &str| {
                self.rules
                    .pieces
                    .iter()
                    .any(|it| *it.name == name && it.hidden.is_some() && !it.seat)
            };
            position.pieces.sort_by_cached_key(|piece| {
                can_hide(&piece.kind).then(|| piece.at.map(|at| (at.y, at.x)))
            });
            let first_id = if self.rules.has_bare_seats {
                self.seats as u32
            } else {
                0
            };
            (first_id..)
                .zip(&mut position.pieces)
                .for_each(|(id, piece)| piece.id = id);
        }
        position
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

    /// The events between two states that tell a seat nothing that it does not see in either.
    pub(crate) fn events_seen_by(
        &self,
        events: &[Event],
        [before, after]: [&State; 2],
        seat: usize,
    ) -> Vec<Event> {
        if !self.hides_anything() {
            return events.to_vec();
        }
        let sight = Sight::new(self, [before, after], seat);
        let is_seen = |event: &&Event| sight.sees(event);
        events.iter().filter(is_seen).cloned().collect()
    }
}

/// What a seat sees of two states, in the names that events use.
struct Sight<'a> {
    game: &'a Game,
    /// The id of the seat's own piece.
    own: u32,
    /// The ids of the pieces that are in either state, and hidden in neither.
    pieces: HashSet<u32>,
    tiles: HashSet<(Point, &'a str)>,
    hidden_variables: HashSet<(Option<u32>, &'a str)>,
    /// Whether a rival's move could tell where something hidden is, or what it holds.
    hides_moves: bool,
}

impl<'a> Sight<'a> {
    fn new(game: &'a Game, states: [&State; 2], seat: usize) -> Self {
        let rules = &*game.rules;
        let views = states.map(|state| game.seen_and_unseen(state, seat));
        let mut sight = Self {
            game,
            own: states[0].field.piece(states[0].table.seats[seat].piece).id,
            pieces: HashSet::new(),
            tiles: HashSet::new(),
            hidden_variables: HashSet::new(),
            hides_moves: views.iter().any(|(_, it)| {
                !it.pieces.is_empty() || !it.variables.is_empty() || !it.tiles.is_empty()
            }),
        };
        for (seen, unseen) in &views {
            let field = &seen.field;
            sight
                .pieces
                .extend(field.living().map(|piece| field.piece(piece).id));
            for (kind, tile) in rules
                .tiles
                .iter()
                .enumerate()
                .filter(|(_, it)| it.hidden.is_some())
            {
                let cells = game
                    .terrain
                    .cells
                    .iter()
                    .filter(|&&cell| field.has_tile(cell, 1 << kind));
                sight.tiles.extend(
                    cells.filter_map(|&cell| Some((game.terrain.point(cell)?, tile.name.as_str()))),
                );
            }
            sight
                .hidden_variables
                .extend(
                    unseen
                        .variables
                        .iter()
                        .map(|&(piece, slot)| match piece.is_some() {
                            true => (Some(field.piece(piece).id), rules.slots[slot].name.as_str()),
                            false => (None, rules.globals[slot].0.name.as_str()),
                        }),
                );
        }
        for (seen, unseen) in &views {
            for &piece in &unseen.pieces {
                sight.pieces.remove(&seen.field.piece(piece).id);
            }
        }
        sight
    }

    fn sees_piece(&self, piece: &PieceName) -> bool {
        let mut kinds = self.game.rules.pieces.iter();
        self.pieces.contains(&piece.id)
            || !kinds.any(|kind| *kind.name == piece.kind && kind.hidden.is_some())
    }

    fn sees_tile(&self, at: Option<Point>, tile: &str) -> bool {
        let mut kinds = self.game.rules.tiles.iter();
        at.is_some_and(|at| self.tiles.contains(&(at, tile)))
            || !kinds.any(|kind| kind.name == tile && kind.hidden.is_some())
    }

    fn sees(&self, event: &Event) -> bool {
        let id = event.piece.as_ref().map(|piece| piece.id);
        let sees_its_piece = event.piece.as_ref().is_none_or(|it| self.sees_piece(it));
        let sees_variable = |name: &str| !self.hidden_variables.contains(&(id, name));
        match &event.change {
            Change::End { .. } => true,
            _ if !sees_its_piece => false,
            Change::Play { .. } | Change::Program { .. } => {
                id == Some(self.own) || !self.hides_moves
            }
            Change::Set { name, .. } => sees_variable(name),
            Change::Spawn { state } => state.vars.keys().all(|name| sees_variable(name)),
            Change::Paint { at, tile } => self.sees_tile(Some(*at), &tile.kind),
            Change::Erase { at, tile } => self.sees_tile(Some(*at), tile),
            Change::Enter { at, tile } => self.sees_tile(*at, tile),
            Change::Beam { hits, .. } => hits.iter().all(|it| self.sees_piece(it)),
            Change::Blocked { by, .. } => match by {
                Obstacle::Piece(other) | Obstacle::Swap(other) => self.sees_piece(other),
                Obstacle::Tile(tile) => self.sees_tile(None, tile),
                Obstacle::Wall | Obstacle::Edge | Obstacle::Contest(_) | Obstacle::Nowhere => true,
            },
            Change::Move { .. } | Change::Jump { .. } | Change::Face { .. } => true,
            Change::Lift { .. } | Change::Remove { .. } | Change::Note { .. } => true,
        }
    }
}
