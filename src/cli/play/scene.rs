//! A moment of a game, in words and pictures.

use std::collections::BTreeMap;

use super::layout::Commentary;
use crate::cli::output;
use crate::engine::{Choice, Game, State, Value};
use crate::grid::Point;
use crate::load::Loaded;
use crate::view::terminal::{self, Drawn, Room};
use crate::words::printable;

pub(super) struct Scene<'a> {
    pub game: &'a Game,
    pub state: State,
    /// Where the first person's piece is.
    pub home: Option<Point>,
    /// The first person's seat.
    own_seat: usize,
    /// The game's name, the seed and the turn.
    pub heading: String,
    /// A line for each seat, one for the game's variables, and one for each piece with a secret to show.
    pub standings: Vec<String>,
    /// Lines of the trace, oldest first.
    pub news: Vec<String>,
    /// How the game ended, if it has.
    pub result: Option<String>,
}

impl<'a> Scene<'a> {
    pub fn new(
        loaded: &'a Loaded,
        state: &State,
        people: &[usize],
        news: Vec<String>,
        result: Option<String>,
    ) -> Self {
        let (game, mut state) = (&loaded.game, state.clone());
        let (scores, position) = (state.scores(game).unwrap_or_default(), state.position(game));
        let bare_seats = game.seats_as_pieces(&position);
        let standing = |seat: usize| {
            let piece = bare_seats
                .iter()
                .chain(&position.pieces)
                .find(|piece| piece.seat == Some(seat));
            let mut facts: Vec<String> = piece
                .into_iter()
                .flat_map(|piece| facts(&piece.vars))
                .collect();
            let has_own_score = piece.is_some_and(|piece| piece.vars.contains_key("score"));
            let score = scores
                .get(seat)
                .filter(|&&score| score != 0 && !has_own_score);
            facts.extend(score.map(|score| format!("score {score}")));
            if game.seats() == 1 {
                return facts.join(", ");
            }
            let place = piece.map_or("out of the game".to_owned(), |piece| {
                piece
                    .at
                    .map_or("off the board".to_owned(), |at| format!("at {at}"))
            });
            let symbols = game
                .rules
                .pieces
                .iter()
                .filter_map(|kind| Some(kind.sides.get(seat)?.0.as_str()));
            let side = printable(&symbols.collect::<Vec<_>>().join(" "));
            facts.insert(
                0,
                if game.rules.has_bare_seats {
                    side
                } else {
                    place
                },
            );
            facts.retain(|fact| !fact.is_empty());
            format!(
                "seat {seat}{}: {}",
                if people.contains(&seat) { " (you)" } else { "" },
                facts.join(", ")
            )
        };
        let shared = facts(&position.vars).collect::<Vec<_>>().join(", ");
        let secrets = position
            .pieces
            .iter()
            .filter(|piece| piece.seat.is_none())
            .filter_map(|piece| {
                let known = facts(&game.known_secrets(piece))
                    .collect::<Vec<_>>()
                    .join(", ");
                let at = piece.at.filter(|_| !known.is_empty())?;
                Some(format!("{} at {at}: {known}", piece.kind))
            });
        let standings = (0..game.seats())
            .map(standing)
            .chain([shared])
            .chain(secrets)
            .filter(|line| !line.is_empty())
            .collect();
        let moment = if state.turn() == 0 {
            "the start".to_owned()
        } else {
            format!("after turn {}", state.turn())
        };
        let heading = printable(&format!(
            "{}, seed {}: {moment}",
            loaded.title(),
            loaded.seed
        ));
        let home = people.first().and_then(|&seat| state.seat_at(game, seat));
        Self {
            game,
            state,
            home,
            own_seat: people.first().copied().unwrap_or(0),
            heading,
            standings,
            news,
            result,
        }
    }

    /// As much of the board as fits the room, round the `focus`.
    pub fn board_around(&self, cursor: Option<Point>, focus: Point, room: Room) -> Drawn {
        terminal::draw(
            self.game,
            &self.state,
            cursor,
            focus,
            room,
            output::has_colour(),
        )
    }

    pub fn board(&self) -> Vec<String> {
        let room = Room {
            columns: usize::MAX,
            rows: usize::MAX,
        };
        self.board_around(None, Point { x: 0, y: 0 }, room).lines
    }

    pub fn picture(&self) -> Vec<String> {
        [
            vec![self.heading.clone()],
            self.board(),
            self.standings.clone(),
        ]
        .concat()
    }

    /// The standings, and then the news, or before there is any, what the game is about.
    pub fn commentary(&self, seat: Option<usize>) -> Commentary {
        let news = if self.state.turn() == 0 {
            vec![printable(&self.game.rules.about)]
        } else {
            self.news.clone()
        };
        Commentary {
            standings: self.standings.clone(),
            own: seat.unwrap_or(self.own_seat),
            news,
        }
    }

    pub fn farewell(&self) -> Option<String> {
        self.result
            .as_ref()
            .map(|result| format!("the game is over: {result}"))
    }

    pub fn spell_choice(&self, choice: Choice) -> String {
        self.state.spell(self.game, choice)
    }
}

/// Variables in few words: a flag is only named, and only while it is true.
fn facts(vars: &BTreeMap<String, Value>) -> impl Iterator<Item = String> {
    vars.iter().filter_map(|(name, value)| match value {
        Value::Flag(is_set) => is_set.then(|| name.clone()),
        value => Some(format!("{name} {value}")),
    })
}
