//! What a Lua or `cmd:` bot is told when it has to decide. `docs/bots.md` describes each key.

use indexmap::IndexMap;
use serde::Serialize;

use super::bot::View;
use crate::diagnostic::Result;
use crate::engine::{Choice, Position, Value};
use crate::limits::FORMAT;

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
    questions: IndexMap<&'a str, Vec<&'a str>>,
}

/// Makes the requests of one seat in one game.
#[derive(Default)]
pub(super) struct Requests {
    seed: u32,
    has_asked: bool,
}

impl Requests {
    pub fn new(seed: u32) -> Self {
        Self { seed, has_asked: false }
    }

    pub fn next<'a>(&mut self, view: &mut View<'a>) -> Result<Request<'a>> {
        let (game, scores) = (view.game, view.scores()?);
        let spell = |choices: &[Choice]| choices.iter().map(|&choice| view.spell(choice)).collect();
        let questions = view.questions().map(|index| &game.rules.decision.questions[index]);
        let questions = questions.map(|it| (it.name.as_str(), it.answers.iter().map(|(name, _)| &name[..]).collect()));
        Ok(Request {
            format: FORMAT,
            new_game: !std::mem::replace(&mut self.has_asked, true),
            seed: self.seed,
            rules: &game.rules.name,
            params: game.params().collect(),
            seat: view.seat,
            round: view.round(),
            turn: view.turn(),
            position: view.position(),
            scores,
            registers: view.open_registers(),
            legal: spell(view.legal),
            numbers: view.hand().iter().filter(|_| !view.has_deck()).map(|dealt| dealt.number).collect(),
            deck: view.has_deck(),
            locked: spell(view.locked_cards()),
            questions: questions.collect(),
        })
    }
}

impl View<'_> {
    /// A hint that says which decision a bot failed at.
    pub(super) fn occasion(&self) -> String {
        format!("the bot was deciding for seat {}, before turn {}", self.seat, self.turn())
    }
}
