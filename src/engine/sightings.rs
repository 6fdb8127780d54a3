//! A turn as one seat sees it.
//!
//! A true event could name a hidden thing, or give one away by what it ran into. So the seat is told only how its
//! view has changed, and what was said aloud.

use std::collections::BTreeMap;

use super::game::Game;
use super::report::{Change, Event, PieceName, PieceState, Value};
use super::state::{Aliases, State};

/// The phase of the events that tell how a view has changed.
const SEEN: &str = "seen";

/// Follows a game for one seat. A piece keeps its id for as long as it stays in sight.
pub(crate) struct Onlooker {
    seat: usize,
    pub seen: State,
    sees_all: bool,
}

impl Onlooker {
    pub fn new(game: &Game, state: &State, seat: usize) -> Self {
        Self::knowing(game, state, seat, &Aliases::default())
    }

    fn knowing(game: &Game, state: &State, seat: usize, earlier: &Aliases) -> Self {
        let (mut seen, unseen) = game.seen_and_unseen(state, seat);
        game.give_aliases(&mut seen, earlier);
        let sees_all =
            unseen.tiles.is_empty() && unseen.pieces.is_empty() && unseen.variables.is_empty();
        Self {
            seat,
            seen,
            sees_all,
        }
    }

    /// What the seat learns of the `events` that lead on to `state`.
    pub fn follow(&mut self, game: &Game, events: &[Event], state: &State) -> Vec<Event> {
        let next = Self::knowing(game, state, self.seat, &self.seen.scratch.aliases);
        let earlier = std::mem::replace(self, next);
        if !game.hides_anything() {
            return events.to_vec();
        }
        game.sightings(events, [&earlier, self])
    }
}

impl Game {
    /// What a seat learns of the `events` between two states. Pieces go by their ids in its view of the first.
    pub(crate) fn events_seen_by(
        &self,
        events: &[Event],
        [before, after]: [&State; 2],
        seat: usize,
    ) -> Vec<Event> {
        if !self.hides_anything() {
            return events.to_vec();
        }
        Onlooker::new(self, before, seat).follow(self, events, after)
    }

    fn sightings(&self, events: &[Event], looks: [&Onlooker; 2]) -> Vec<Event> {
        let [before, after] = looks.map(|it| &it.seen);
        let seat = looks[0].seat;
        let own = before.field.piece(before.table.seats[seat].piece).id;
        let sees_all = looks.iter().all(|it| it.sees_all);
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
        let as_known = |event: &Event| self.with_aliases(event.clone(), [before, after]);
        let mut seen: Vec<Event> = events.iter().filter(is_aloud).map(as_known).collect();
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
        self.tell_of_pieces([before, after], &mut tell);
        self.tell_of_tiles([before, after], &mut |change| tell(None, change));
        changed_variables(&before.vars(self), &after.vars(self))
            .for_each(|change| tell(None, change));
        seen.extend(
            events
                .iter()
                .filter(|it| matches!(it.change, Change::End { .. }))
                .map(as_known),
        );
        seen
    }

    /// A piece that is in neither view goes unnamed.
    fn with_aliases(&self, mut event: Event, views: [&State; 2]) -> Event {
        if !self.hides_pieces() {
            return event;
        }
        let rename = |PieceName { id, kind }| {
            let id = views.iter().find_map(|it| it.scratch.aliases.of(id))?;
            Some(PieceName { id, kind })
        };
        event.piece = event.piece.and_then(rename);
        if let Change::End { allies, .. } = &mut event.change {
            *allies = allies.drain(..).filter_map(rename).collect();
        }
        event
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
