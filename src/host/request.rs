//! What a Lua or `cmd:` bot is told when it has to decide. `docs/bots.md` describes each key.

use indexmap::IndexMap;
use serde::Serialize;

use crate::diagnostic::Result;
use crate::engine::{Position, Value};
use crate::limits::FORMAT;
use crate::players::{Offer, View};

#[derive(Serialize)]
pub(super) struct Request<'a> {
    format: u32,
    new_game: bool,
    seed: u32,
    rules: &'a str,
    params: IndexMap<&'a str, Value>,
    seat: usize,
    round: u32,
    turn: u32,
    #[serde(flatten)]
    position: Position,
    scores: Vec<i32>,
    registers: usize,
    legal: Vec<String>,
    numbers: Vec<i32>,
    deck: bool,
    locked: Vec<String>,
    questions: IndexMap<String, Vec<String>>,
}

/// Makes the requests of one seat in one game.
#[derive(Default)]
pub(super) struct Requests {
    seed: u32,
    has_asked: bool,
}

impl Requests {
    pub fn new(seed: u32) -> Self {
        Self {
            seed,
            has_asked: false,
        }
    }

    pub fn next<'a>(&mut self, view: &mut View<'a>) -> Result<Request<'a>> {
        let (game, scores) = (view.game, view.scores()?);
        let Offer {
            seat,
            registers,
            legal,
            deck,
            numbers,
            locked,
            questions,
        } = view.offer_as_seen();
        Ok(Request {
            format: FORMAT,
            new_game: !std::mem::replace(&mut self.has_asked, true),
            seed: self.seed,
            rules: &game.rules.name,
            params: game.params().collect(),
            seat,
            round: view.round(),
            turn: view.turn(),
            position: view.position(),
            scores,
            registers,
            legal,
            numbers,
            deck,
            locked,
            questions: questions
                .into_iter()
                .map(|question| (question.name, question.answers))
                .collect(),
        })
    }
}

impl View<'_> {
    /// A hint that says which decision a bot failed at.
    pub(super) fn occasion(&self) -> String {
        format!(
            "the bot was deciding for seat {}, before turn {}",
            self.seat,
            self.turn()
        )
    }
}
