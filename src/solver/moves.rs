//! A search's moves. It branches a register at a time, so that programs that begin alike share their turns.

use crate::engine::{Choice, Game, State};

/// Combinations of answers that count as likely.
const MOST_LIKELY_ANSWERS: u32 = 4_096;

/// Which moves a search tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Breadth {
    /// All that can make a difference, as a proof needs.
    EveryMove,
    /// Numbers stay in the order dealt, and of the cards for one action only the highest is tried.
    LikelyMoves,
}

/// One register's choice and, in a round's first, the answers to the questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// [`Choice::NOTHING`] for a seat that passes.
    pub(super) choice: Choice,
    /// A digit for each question that is asked, whose base is the number of its answers.
    pub(super) answers: u32,
}

pub(crate) type Line = Vec<Move>;

impl Move {
    /// Each question that the seat is asked, and this move's answer.
    pub(super) fn answers(self, game: &Game, state: &State, seat: usize) -> Vec<(usize, usize)> {
        let mut digits = self.answers as usize;
        let answer = |(question, _): (usize, usize)| {
            let base = game.rules.decision.questions[question].answers.len();
            let answer = digits % base;
            digits /= base;
            (question, answer)
        };
        state.questions(game, seat).map(answer).collect()
    }
}

/// The moves from a node: each choice with each combination of answers. They can be too many to write out.
#[derive(Default)]
pub(super) struct MoveList {
    pub choices: Vec<Choice>,
    pub answer_combinations: u32,
}

impl MoveList {
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Move> {
        (0..self.answer_combinations).flat_map(|answers| {
            let choices = self.choices.iter();
            choices.map(move |&choice| Move { choice, answers })
        })
    }

    /// Lists what the seat's next register may hold, with its number. `offered` are its cards or legal actions.
    pub fn list_choices(
        &mut self,
        game: &Game,
        state: &State,
        seat: usize,
        offered: &[Choice],
        breadth: Breadth,
    ) {
        self.choices.clear();
        self.answer_combinations = 1;
        let (hand, register) = (state.hand(seat), state.register());
        if has_deck(game) {
            for card in offered {
                let outranks =
                    |other: &Choice| other.action() == card.action() && other.number > card.number;
                let is_skipped = match breadth {
                    Breadth::EveryMove => self.choices.contains(card),
                    Breadth::LikelyMoves => offered.iter().any(outranks),
                };
                if !is_skipped {
                    self.choices.push(*card);
                }
            }
        } else if breadth == Breadth::EveryMove && game.numbers_matter() {
            let mut numbers = unused_numbers(hand, &state.program(game, seat)[..register]);
            numbers.sort_unstable();
            numbers.dedup();
            for number in numbers {
                self.choices
                    .extend(offered.iter().map(|choice| choice.dealt(&[number], 0)));
            }
        } else {
            self.choices
                .extend(offered.iter().map(|choice| choice.dealt(hand, register)));
        }
    }

    /// Adds the answers that go with a round's first register. False if there are too many to number them all.
    pub fn list_answers(
        &mut self,
        game: &Game,
        state: &State,
        seat: usize,
        breadth: Breadth,
    ) -> bool {
        let questions = &game.rules.decision.questions;
        let combinations = state
            .questions(game, seat)
            .try_fold(1_u32, |product, (question, _)| {
                product.checked_mul(questions[question].answers.len() as u32)
            });
        let most = match breadth {
            Breadth::EveryMove => u32::MAX,
            Breadth::LikelyMoves => MOST_LIKELY_ANSWERS,
        };
        self.answer_combinations = combinations.unwrap_or(most).min(most);
        combinations.is_some()
    }
}

#[inline]
fn has_deck(game: &Game) -> bool {
    !game.rules.decision.deck.is_empty()
}

/// What is left of a hand, in the order dealt, once these choices have taken their numbers.
pub(super) fn unused_numbers(hand: &[Choice], chosen: &[Choice]) -> Vec<Choice> {
    let mut unused = hand.to_vec();
    for choice in chosen {
        if let Some(index) = unused.iter().position(|held| held.number == choice.number) {
            unused.remove(index);
        }
    }
    unused
}

/// A card can be played once, and an action any number of times.
#[inline]
pub(super) fn spend_card(game: &Game, offered: &mut Vec<Choice>, card: Choice) {
    if has_deck(game)
        && let Some(index) = offered.iter().position(|&held| held == card)
    {
        offered.remove(index);
    }
}

/// The rule set's default action, or else the first choice: what a seat plays whose bot has failed.
pub(super) fn take_default(game: &Game, offered: &mut Vec<Choice>) -> Option<Choice> {
    let index = game.default_among(offered);
    if offered.is_empty() || !has_deck(game) {
        return offered.get(index).copied();
    }
    // The first card takes the place of the one played, as it does in that seat's hand.
    offered.swap(0, index);
    Some(offered.remove(0))
}

/// Gives a deciding seat the default action in each open register. `offered` are its cards or legal actions.
pub(super) fn submit_default(
    game: &Game,
    state: &mut State,
    seat: usize,
    offered: &mut Vec<Choice>,
) {
    for register in 0..state.open_registers(seat) {
        let Some(choice) = take_default(game, offered) else {
            break;
        };
        let choice = choice.dealt(state.hand(seat), register);
        state.set_register(game, seat, register, choice);
    }
}
