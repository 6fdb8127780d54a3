//! A seat's choices as text, for the library and the bot protocol alike.

use super::view::View;
#[cfg(feature = "tools")]
use crate::diagnostic::Result;
use crate::engine::Choice;
#[cfg(feature = "tools")]
use crate::engine::{Game, Stage, State};

/// What one seat may choose in a round, in the notation of moves. The fields are named as in the bot protocol.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// The seat, counted from 0.
    pub seat: usize,
    /// How many actions its program must have.
    pub registers: usize,
    /// What each of them may be. If the rules allow nothing, it is empty and `registers` is 0.
    pub legal: Vec<String>,
    /// Whether `legal` is a hand of cards, each to be played at most once.
    pub deck: bool,
    /// The numbers that it is dealt, to share among its actions as `ACTION@NUMBER`. Left out, they go in this order.
    pub numbers: Vec<i32>,
    /// The cards that its last registers keep.
    pub locked: Vec<String>,
    /// What it is asked, to answer as `NAME=ANSWER`.
    pub questions: Vec<Question>,
}

/// Something that a seat decides along with its program.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// Its name.
    pub name: String,
    /// The first is the answer of a seat that gives none.
    pub answers: Vec<String>,
}

impl View<'_> {
    /// For one who has only the seat's view.
    pub fn offer_as_seen(&self) -> Offer {
        self.with_names_as_seen(|view| view.offer())
    }

    /// It names pieces as a trace does.
    pub fn offer(&self) -> Offer {
        let spell = |choices: &[Choice]| choices.iter().map(|&choice| self.spell(choice)).collect();
        let question = |asked: usize| {
            let question = &self.game.rules.decision.questions[asked];
            Question {
                name: question.name.clone(),
                answers: question.answers.iter().map(|it| it.0.clone()).collect(),
            }
        };
        Offer {
            seat: self.seat,
            registers: self.open_registers(),
            legal: spell(self.legal),
            deck: self.has_deck(),
            numbers: self.numbers(),
            locked: spell(self.locked_cards()),
            questions: self.questions().map(question).collect(),
        }
    }
}

/// What each seat is offered in a round that has just begun. `None` for one that decides nothing.
#[cfg(feature = "tools")]
pub(crate) fn offers(game: &Game, state: &mut State) -> Result<Vec<Option<Offer>>> {
    let mut legal = vec![];
    let offer = |seat| {
        if state.stage() != Stage::Deciding || !state.decides(seat) {
            return Ok(None);
        }
        state.legal_choices(game, seat, &mut legal)?;
        Ok(Some(View::new(game, state, seat, &legal).offer()))
    };
    (0..game.seats()).map(offer).collect()
}
