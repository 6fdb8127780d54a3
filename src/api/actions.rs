//! A fixed number for everything that a seat can ever choose, as learning programs want.

use std::collections::HashSet;

use indexmap::IndexSet;

use crate::engine::{Choice, Game, Program};
use crate::players::View;
use crate::rules::Members;

/// Indexes, after those of the cells, for picked pieces that are off the board or share a cell.
const SPARE_PICKS: usize = 32;

/// One step in the making of a program.
#[derive(Clone, Copy)]
pub(super) enum Move {
    Choose(Choice),
    /// A question and its answer.
    Answer(usize, usize),
    Pass,
}

/// Where each action, card and question has its indexes.
#[derive(Clone)]
pub(super) struct ActionSpace {
    /// With a deck, its different cards, which stand in place of the actions.
    cards: IndexSet<Choice>,
    first_of_action: Vec<usize>,
    first_of_question: Vec<usize>,
    pass: usize,
}

impl ActionSpace {
    pub fn of(game: &Game) -> Self {
        let decision = &game.rules.decision;
        let cards = decision.deck.iter();
        let cards: IndexSet<_> = cards
            .map(|it| Choice::numbered(it.action, it.number))
            .collect();
        let mut next = cards.len();
        let mut reserve = |count: usize| {
            next += count;
            next - count
        };
        let actions = (0..game.rules.actions.len()).filter(|_| cards.is_empty());
        let first_of_action = actions.map(|it| reserve(index_count(game, it))).collect();
        let questions = decision.questions.iter();
        let first_of_question = questions.map(|it| reserve(it.answers.len())).collect();
        Self {
            cards,
            first_of_action,
            first_of_question,
            pass: next,
        }
    }

    pub fn len(&self) -> usize {
        self.pass + 1
    }

    /// In order of index.
    pub fn names(&self, game: &Game) -> Vec<String> {
        let rules = &game.rules;
        let card = |card: &Choice| format!("{}@{}", rules.actions[card.action()].name, card.number);
        let mut names: Vec<String> = self.cards.iter().map(card).collect();
        for (index, action) in rules
            .actions
            .iter()
            .take(self.first_of_action.len())
            .enumerate()
        {
            let name = &action.name;
            if action.pick.is_none() {
                names.push(name.clone());
                continue;
            }
            names.extend(game.board.cells().map(|at| format!("{name}{at}")));
            let spares = 0..index_count(game, index) - game.board.area();
            names.extend(spares.map(|spare| format!("{name} (other piece {spare})")));
        }
        for question in &rules.decision.questions {
            let answers = question.answers.iter();
            names.extend(answers.map(|(answer, _)| format!("{}={answer}", question.name)));
        }
        names.push("-".to_owned());
        names
    }

    /// Adds what may come next in `draft`, each with its index: a register's choices, or else the answers
    /// to the next question. Nothing comes after a whole program.
    pub fn next_moves(&self, view: &View, draft: &Program, moves: &mut Vec<(usize, Move)>) {
        if !view.has_a_choice() {
            moves.push((self.pass, Move::Pass));
        } else if draft.choices.len() >= view.open_registers() {
            let Some(question) = view.questions().nth(draft.answers.len()) else {
                return;
            };
            let answers = 0..view.game.rules.decision.questions[question].answers.len();
            let first = self.first_of_question[question];
            moves.extend(answers.map(|it| (first + it, Move::Answer(question, it))));
        } else if view.has_deck() {
            let copies = |cards: &[Choice], card| cards.iter().filter(|&&it| it == card).count();
            let is_spare = |&card: &Choice| copies(view.legal, card) > copies(&draft.choices, card);
            for card in view.legal.iter().copied().filter(is_spare) {
                moves.extend(
                    self.cards
                        .get_index_of(&card)
                        .map(|it| (it, Move::Choose(card))),
                );
            }
        } else {
            self.legal_actions(view, draft.choices.len(), moves);
        }
    }

    fn legal_actions(&self, view: &View, register: usize, moves: &mut Vec<(usize, Move)>) {
        let game = view.game;
        for choices in view.legal.chunk_by(|a, b| a.action() == b.action()) {
            let action = choices[0].action();
            let first = self.first_of_action[action];
            let mut add = |offset: usize, choice: Choice| {
                moves.push((
                    first + offset,
                    Move::Choose(choice.dealt(view.hand(), register)),
                ));
            };
            if game.rules.actions[action].pick.is_none() {
                add(0, choices[0]);
                continue;
            }
            let mut taken = HashSet::new();
            let mut spares = game.board.area()..index_count(game, action);
            for (&choice, at) in choices.iter().zip(view.picked_cells(choices)) {
                let cell = at.map(|at| game.board.index(at));
                if let Some(offset) = cell
                    .filter(|&cell| taken.insert(cell))
                    .or_else(|| spares.next())
                {
                    add(offset, choice);
                }
            }
        }
    }
}

fn index_count(game: &Game, action: usize) -> usize {
    match game.rules.actions[action]
        .pick
        .as_ref()
        .map(|it| it.members)
    {
        None => 1,
        Some(Members::Pieces(_)) => game.board.area() + SPARE_PICKS,
        Some(_) => game.board.area(),
    }
}

impl Game {
    /// What each index of `Play::act` stands for, as moves write it. In order:
    ///
    /// - each action, or with a deck each different card. An action that picks has an index for each cell, in
    ///   reading order. One that picks pieces has 32 more, for the legal picks that are off the board or on
    ///   the cell of one with a lower id, in order of id;
    /// - each answer to each question;
    /// - `-`, the pass of a seat that may do nothing else.
    pub fn action_names(&self) -> Vec<String> {
        ActionSpace::of(self).names(self)
    }
}
