//! What the page is told: the start, and each event as its words and its effect on the picture.
//!
//! `model.js` has the same types.

use std::collections::{BTreeMap, HashMap};

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use crate::board::{HIDDEN_NUMBER, Tile};
use crate::engine::{Change, Event, PieceState, State, Value};
use crate::grid::{Direction, Point};
use crate::trace::Record;
use crate::view::paths::neighbour;
use crate::view::style::Token;
use crate::view::svg::{Geometry, Glyphs, board};

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
struct Piece {
    id: u32,
    name: String,
    seat: Option<usize>,
    at: Option<Point>,
    facing: Option<Direction>,
    vars: BTreeMap<String, String>,
    #[serde(flatten)]
    look: Look,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
struct Look {
    glyph: usize,
    body_turns: bool,
}

impl Look {
    fn of(token: Token, glyphs: &mut Glyphs) -> Self {
        Self {
            glyph: glyphs.token(token),
            body_turns: glyphs.body_turns(token),
        }
    }
}

#[derive(PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum Effect {
    /// Along a straight line.
    Glide {
        to: Point,
    },
    /// Out of sight, and back into it if it stays on the board. It leaves and arrives going `way`.
    Leap {
        from: Option<Point>,
        to: Option<Point>,
        way: Option<Direction>,
    },
    Bump {
        way: Direction,
    },
    Face {
        to: Direction,
    },
    Remove {
        from: Option<Point>,
    },
    Spawn {
        piece: Box<Piece>,
    },
    /// A cell now looks like this, or like the ground.
    Paint {
        at: Point,
        glyph: Option<usize>,
    },
    Set {
        name: String,
        to: String,
        /// The piece's new look, if the variable is written on it.
        #[serde(skip_serializing_if = "Option::is_none")]
        look: Option<Look>,
    },
    Beam {
        path: String,
        to: Point,
        /// By id.
        hits: Vec<u32>,
    },
    Program {
        moves: String,
    },
    Play {
        action: String,
    },
    Say,
}

/// Games repeat themselves, so each distinct happening is written once.
#[derive(PartialEq, Eq, Hash, Serialize)]
struct Happening {
    /// Without the phase, and without the piece's name in front.
    text: String,
    #[serde(flatten)]
    effect: Effect,
}

#[derive(Serialize)]
struct Turn {
    /// `None` for what happened after the last turn.
    round: Option<u32>,
    /// Each is a phase's index, a piece's id, and a happening's index.
    events: Vec<(usize, Option<u32>, usize)>,
}

#[derive(Default, Serialize)]
pub(super) struct Script {
    pieces: Vec<Piece>,
    vars: BTreeMap<String, String>,
    /// The cells that change, and how each looks at the start.
    cells: Vec<(Point, Option<usize>)>,
    phases: IndexSet<String>,
    happenings: IndexSet<Happening>,
    turns: Vec<Turn>,
    /// The result, or why there is none.
    pub ending: String,
    geometry: Geometry,
}

/// Follows a trace, and writes its script.
pub(super) struct Writer<'a> {
    pub script: Script,
    pub glyphs: Glyphs<'a>,
    pub start: State,
    /// What is now on each cell that has changed.
    pub changed: IndexMap<Point, Vec<Tile>>,
    /// The first piece of each kind. It has a cell if any of its kind has had one.
    pub samples: Vec<PieceState>,
    tokens: HashMap<u32, Token>,
}

impl<'a> Writer<'a> {
    pub fn new(glyphs: Glyphs<'a>, start: State) -> Self {
        let (changed, tokens) = Default::default();
        let script = Script {
            geometry: Geometry::of(glyphs.game),
            ..Script::default()
        };
        Self {
            script,
            glyphs,
            start,
            changed,
            samples: vec![],
            tokens,
        }
    }

    pub fn follow(&mut self, record: &Record) {
        match record {
            Record::Start(start) => {
                let game = self.glyphs.game;
                let seats = self
                    .start
                    .seated_pieces(game)
                    .filter(|_| game.rules.has_bare_seats);
                self.script.pieces = (Vec::from_iter(seats).iter().chain(&start.state.pieces))
                    .map(|piece| self.piece(piece))
                    .collect();
                self.script.vars = words(&start.state.vars);
            }
            Record::Turn(turn) => self.turn(Some(turn.round), &turn.events),
            Record::End(end) => {
                if !end.events.is_empty() {
                    self.turn(None, &end.events);
                }
                self.script.ending = end.ending.to_string();
            }
        }
    }

    fn turn(&mut self, round: Option<u32>, events: &[Event]) {
        let events = events.iter().map(|event| self.event(event)).collect();
        self.script.turns.push(Turn { round, events });
    }

    fn event(&mut self, event: &Event) -> (usize, Option<u32>, usize) {
        // The piece of an ending is its winner, not its subject.
        let subject = event
            .piece
            .as_ref()
            .filter(|_| !matches!(event.change, Change::End { .. }));
        let text = match subject {
            Some(_) => event.change.to_string(),
            None => event.to_string().split_off(event.phase.len() + ": ".len()),
        };
        let id = subject.map(|piece| piece.id);
        let happening = Happening {
            text,
            effect: self.effect(id, &event.change),
        };
        let (phase, _) = self.script.phases.insert_full(event.phase.clone());
        let (happening, _) = self.script.happenings.insert_full(happening);
        (phase, id, happening)
    }

    fn effect(&mut self, id: Option<u32>, change: &Change) -> Effect {
        let game = self.glyphs.game;
        match *change {
            Change::Move {
                from,
                to,
                direction,
                steps,
                ..
            } => {
                let line =
                    std::iter::successors(Some(from), |&at| Some(neighbour(game, at, direction)));
                let mut starts_of_steps = line.take(steps as usize);
                let wraps = starts_of_steps.any(|at| board::wraps(game, at, direction));
                match to {
                    Some(to) if !wraps => Effect::Glide { to },
                    _ => Effect::Leap {
                        from: Some(from),
                        to,
                        way: Some(direction),
                    },
                }
            }
            Change::Jump { from, to } => {
                if let Some(id) = id {
                    self.note_on_board(self.tokens[&id].kind, Some(to));
                }
                Effect::Leap {
                    from,
                    to: Some(to),
                    way: None,
                }
            }
            Change::Lift { from } => Effect::Leap {
                from: Some(from),
                to: None,
                way: None,
            },
            Change::Blocked {
                direction: Some(way),
                ..
            } => Effect::Bump { way },
            Change::Face { to, .. } => Effect::Face { to },
            Change::Remove { from } => Effect::Remove { from },
            Change::Spawn { ref state } => Effect::Spawn {
                piece: self.piece(state).into(),
            },
            Change::Paint { at, ref tile } => {
                self.paint(at, &tile.kind, Some((tile.dir, tile.number.unwrap_or(0))))
            }
            Change::Erase { at, ref tile } => self.paint(at, tile, None),
            Change::Set { ref name, to, .. } => {
                let look = id.and_then(|id| self.restyle(id, name, to));
                Effect::Set {
                    name: name.clone(),
                    to: to.to_string(),
                    look,
                }
            }
            Change::Beam {
                from,
                to,
                direction,
                ref hits,
            } => Effect::Beam {
                path: board::beam_path(game, from, to, direction, !hits.is_empty()),
                to,
                hits: hits.iter().map(|piece| piece.id).collect(),
            },
            Change::Program { ref moves } => Effect::Program {
                moves: moves.clone(),
            },
            Change::Play { ref action } => Effect::Play {
                action: action.clone(),
            },
            Change::Blocked { .. }
            | Change::Enter { .. }
            | Change::Note { .. }
            | Change::End { .. } => Effect::Say,
        }
    }

    /// A piece's new look, if this variable shows on it.
    fn restyle(&mut self, id: u32, name: &str, value: Value) -> Option<Look> {
        let token = self.tokens.get_mut(&id)?;
        let (rules, number) = (
            &self.glyphs.game.rules,
            if let Value::Number(number) = value {
                Some(number)
            } else {
                None
            },
        );
        match name {
            "number" if rules.alphabet.piece_fields(token.kind as u8).number => {
                token.number = Some(number.map_or(HIDDEN_NUMBER.into(), i64::from))
            }
            "owner" if !rules.pieces[token.kind].sides.is_empty() => {
                token.side = number.and_then(|it| it.try_into().ok())
            }
            _ => return None,
        }
        Some(Look::of(*token, &mut self.glyphs))
    }

    /// Gives a cell a tile of this kind with a direction and number, or takes it away.
    fn paint(
        &mut self,
        at: Point,
        kind: &str,
        carried: Option<(Option<Direction>, u32)>,
    ) -> Effect {
        let game = self.glyphs.game;
        let kind = game
            .rules
            .tiles
            .iter()
            .position(|tile| tile.name == kind)
            .unwrap_or_default() as u8;
        let tiles = self.changed.entry(at).or_insert_with(|| {
            let tiles = self.start.tiles_at(game, at);
            self.script
                .cells
                .push((at, self.glyphs.stack(tiles.clone())));
            tiles
        });
        tiles.retain(|tile| tile.kind != kind);
        tiles.extend(carried.map(|(dir, number)| Tile { kind, dir, number }));
        tiles.sort();
        Effect::Paint {
            at,
            glyph: self.glyphs.stack(tiles.clone()),
        }
    }

    fn note_on_board(&mut self, kind: usize, at: Option<Point>) {
        let name = &self.glyphs.game.rules.pieces[kind].name;
        if let Some(sample) = self.samples.iter_mut().find(|sample| sample.kind == **name) {
            sample.at = sample.at.or(at);
        }
    }

    fn piece(&mut self, piece: &PieceState) -> Piece {
        let PieceState {
            id,
            seat,
            at,
            facing,
            ..
        } = *piece;
        let token = self.glyphs.styles.token(piece);
        self.tokens.insert(id, token);
        if self.samples.iter().all(|sample| sample.kind != piece.kind) {
            self.samples.push(piece.clone());
        }
        self.note_on_board(token.kind, at);
        Piece {
            id,
            name: format!("{}#{id}", piece.kind),
            seat,
            at,
            facing,
            vars: words(&piece.vars),
            look: Look::of(token, &mut self.glyphs),
        }
    }
}

fn words(vars: &BTreeMap<String, Value>) -> BTreeMap<String, String> {
    vars.iter()
        .map(|(name, value)| (name.clone(), value.to_string()))
        .collect()
}
