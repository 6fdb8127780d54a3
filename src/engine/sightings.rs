//! A turn as one seat sees it.
//!
//! A true event could name a hidden thing, or give one away by what it ran into. So the seat is told only how its
//! view has changed, and what was said aloud.

use std::collections::BTreeMap;

use super::game::Game;
use super::hiding::Unseen;
use super::report::{Change, Event, PieceName, PieceState, Value};
use super::state::State;

/// The phase of the events that tell how a view has changed.
const SEEN: &str = "seen";

impl Game {
    /// What a seat learns of the `events` between two states.
    pub(crate) fn events_seen_by(
        &self,
        events: &[Event],
        states: [&State; 2],
        seat: usize,
    ) -> Vec<Event> {
        if !self.hides_anything() {
            return events.to_vec();
        }
        let [(before, unseen_before), (after, unseen_after)] =
            states.map(|it| self.seen_and_unseen(it, seat));
        let own = before.field.piece(before.table.seats[seat].piece).id;
        let is_nothing =
            |it: &Unseen| it.tiles.is_empty() && it.pieces.is_empty() && it.variables.is_empty();
        let sees_all = is_nothing(&unseen_before) && is_nothing(&unseen_after);
        let may_hide = |piece: &PieceName| {
            self.rules
                .pieces
                .iter()
                .any(|it| *it.name == piece.kind && it.hidden.is_some())
        };
        let is_aloud = |event: &&Event| match (&event.change, &event.piece) {
            (Change::Play { .. } | Change::Program { .. }, Some(piece)) => {
                piece.id == own || sees_all
            }
            (Change::Note { .. }, piece) => piece
                .as_ref()
                .is_none_or(|it| it.id == own || !may_hide(it)),
            _ => false,
        };
        let mut seen: Vec<Event> = events.iter().filter(is_aloud).cloned().collect();
        let mut tell = |piece: Option<&PieceState>, change| {
            let piece = piece.map(|it| PieceName {
                id: it.id,
                kind: it.kind.clone(),
            });
            seen.push(Event {
                phase: SEEN.to_owned(),
                piece,
                change,
            });
        };
        self.tell_of_pieces([&before, &after], &mut tell);
        self.tell_of_tiles([&before, &after], &mut |change| tell(None, change));
        changed_variables(&before.vars(self), &after.vars(self))
            .for_each(|change| tell(None, change));
        seen.extend(
            events
                .iter()
                .filter(|it| matches!(it.change, Change::End { .. }))
                .cloned(),
        );
        seen
    }

    fn tell_of_pieces(
        &self,
        states: [&State; 2],
        tell: &mut impl FnMut(Option<&PieceState>, Change),
    ) {
        let [before, after] = states.map(|state| {
            let position = state.position(self);
            let all = self
                .seats_as_pieces(&position)
                .into_iter()
                .chain(position.pieces);
            BTreeMap::from_iter(all.map(|piece| (piece.id, piece)))
        });
        for gone in before.values().filter(|it| !after.contains_key(&it.id)) {
            tell(Some(gone), Change::Remove { from: gone.at });
        }
        for new in after.values() {
            let Some(old) = before.get(&new.id) else {
                tell(Some(new), Change::Spawn { state: new.clone() });
                continue;
            };
            match (old.at, new.at) {
                (from, Some(to)) if from != new.at => tell(Some(new), Change::Jump { from, to }),
                (Some(from), None) => tell(Some(new), Change::Lift { from }),
                _ => {}
            }
            if let Some(to) = new.facing.filter(|_| new.facing != old.facing) {
                tell(
                    Some(new),
                    Change::Face {
                        from: old.facing,
                        to,
                    },
                );
            }
            changed_variables(&old.vars, &new.vars).for_each(|change| tell(Some(new), change));
        }
    }

    fn tell_of_tiles(&self, states: [&State; 2], tell: &mut impl FnMut(Change)) {
        for at in self.board.cells() {
            let [before, after] = states.map(|state| state.tiles_at(self, at));
            for &gone in before
                .iter()
                .filter(|old| after.iter().all(|new| new.kind != old.kind))
            {
                tell(Change::Erase {
                    at,
                    tile: self.tile_state(gone).kind,
                });
            }
            for &new in after.iter().filter(|new| !before.contains(new)) {
                tell(Change::Paint {
                    at,
                    tile: self.tile_state(new),
                });
            }
        }
    }
}

fn changed_variables(
    before: &BTreeMap<String, Value>,
    after: &BTreeMap<String, Value>,
) -> impl Iterator<Item = Change> {
    let pairs = before
        .iter()
        .zip(after.values())
        .filter(|((_, from), to)| from != to);
    pairs.map(|((name, &from), &to)| Change::Set {
        name: name.clone(),
        from,
        to,
    })
}
