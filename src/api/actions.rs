//! A fixed number for everything that a seat can ever choose, as learning programs want.

use std::collections::HashSet;

use indexmap::IndexSet;

use crate::diagnostic::{Diagnostic, Result};
use crate::engine::{Choice, Game, Program, State};
use crate::grid::Point;
use crate::limits::MAX_DISCRETE_ACTIONS;
use crate::players::View;
use crate::rules::Members;

/// Indexes, after those of the cells, for picked pieces that are off the board or share a cell.
const SPARE_PICKS: usize = 32;

/// A step in the making of a program, with its index.
pub(super) type IndexedMove = (usize, Move);

#[derive(Clone, Copy)]
pub(super) enum Move {
    /// It has yet to get the number that is dealt for its register.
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
    /// What any open register may hold, in a game where that never changes. Otherwise it is empty.
    pub constant_moves: Vec<IndexedMove>,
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
            // One less than the most, to leave room for the pass.
            let after = next.saturating_add(count).min(usize::MAX - 1);
            std::mem::replace(&mut next, after)
        };
        let actions = (0..game.rules.actions.len()).filter(|_| cards.is_empty());
        let first_of_action: Vec<_> = actions.map(|it| reserve(index_count(game, it))).collect();
        let questions = decision.questions.iter();
        let first_of_question = questions.map(|it| reserve(it.answers.len())).collect();
        let constant_choices = State::constant_choices(game).unwrap_or_default().iter();
        let indexed = |&it: &Choice| (first_of_action[it.action()], Move::Choose(it));
        Self {
            constant_moves: constant_choices.map(indexed).collect(),
            cards,
            first_of_action,
            first_of_question,
            pass: next,
        }
    }

    pub fn len(&self) -> usize {
        self.pass + 1
    }

    /// An error if a mask would be too long.
    pub fn check_size(&self) -> Result<()> {
        if self.len() <= MAX_DISCRETE_ACTIONS {
            return Ok(());
        }
        let message =
            format!("this game has more than the limit of {MAX_DISCRETE_ACTIONS} discrete actions");
        Err(Diagnostic::error(message)
            .hint("use a smaller board")
            .into())
    }

    /// The index of `-`.
    #[cfg(feature = "cli")]
    pub fn pass(&self) -> usize {
        self.pass
    }

    /// How many indexes, from the first, are cards.
    #[cfg(feature = "cli")]
    pub fn cards(&self) -> usize {
        self.cards.len()
    }

    /// The most indexes that make up one program.
    #[cfg(feature = "cli")]
    pub fn most_choices(&self, game: &Game) -> usize {
        game.registers() + self.first_of_question.len()
    }

    pub fn index_of_card(&self, card: Choice) -> Option<usize> {
        self.cards.get_index_of(&card)
    }

    /// As moves write it. There must be such an index.
    pub fn name(&self, game: &Game, index: usize) -> String {
        let rules = &game.rules;
        // Which of some runs of indexes has this one, and how far into it that is.
        let run_among = |firsts: &[usize]| {
            let run = firsts
                .partition_point(|&first| first <= index)
                .checked_sub(1)?;
            Some((run, index - firsts[run]))
        };
        if let Some(card) = self.cards.get_index(index) {
            return format!("{}@{}", rules.actions[card.action()].name, card.number);
        }
        if index == self.pass {
            return "-".to_owned();
        }
        if let Some((question, answer)) = run_among(&self.first_of_question) {
            let question = &rules.decision.questions[question];
            return format!("{}={}", question.name, question.answers[answer].0);
        }
        let (action, offset) = run_among(&self.first_of_action).expect("the rest are actions");
        action_name(game, action, offset)
    }

    /// Adds what may come next in `draft`, each with its index: a register's choices, or else the answers
    /// to the next question. Nothing comes after a whole program.
    pub fn next_moves(&self, view: &View, draft: &Program, moves: &mut Vec<IndexedMove>) {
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
                moves.extend(self.index_of_card(card).map(|it| (it, Move::Choose(card))));
            }
        } else {
            self.legal_actions(view, moves);
        }
    }

    fn legal_actions(&self, view: &View, moves: &mut Vec<IndexedMove>) {
        let game = view.game;
        for choices in view.legal.chunk_by(|a, b| a.action() == b.action()) {
            let action = choices[0].action();
            let first = self.first_of_action[action];
            let mut add = |pick: usize, choice: Choice| {
                let to = State::destination(game, choice).map_or(0, |to| game.board.index(to));
                let index = first + pick * destination_count(game, action) + to;
                moves.push((index, Move::Choose(choice)));
            };
            if game.rules.actions[action].pick.is_none() {
                add(0, choices[0]);
                continue;
            }
            let mut spares = game.board.area()..pick_count(game, action);
            // Only pieces can share a cell.
            let mut taken = (!spares.is_empty()).then(HashSet::new);
            for same_pick in choices.chunk_by(|a, b| a.target == b.target) {
                let at = view.picked_cells(same_pick).next().flatten();
                let cell = at.map(|at| game.board.index(at));
                let is_free = |&cell: &usize| taken.as_mut().is_none_or(|it| it.insert(cell));
                if let Some(pick) = cell.filter(is_free).or_else(|| spares.next()) {
                    same_pick.iter().for_each(|&choice| add(pick, choice));
                }
            }
        }
    }
}

#[inline]
pub(super) fn find_move(moves: &[IndexedMove], index: usize) -> Option<IndexedMove> {
    // Where all actions are legal, an index is its own place.
    let mut likeliest_first = moves.get(index).into_iter().chain(moves);
    likeliest_first.find(|(legal, _)| *legal == index).copied()
}

/// Whether a seat with these moves can do more than pass. A pass is never one of several.
#[cfg(feature = "cli")]
#[inline]
pub(super) fn has_a_choice(moves: &[IndexedMove]) -> bool {
    !matches!(moves, [] | [(_, Move::Pass)])
}

fn pick_count(game: &Game, action: usize) -> usize {
    let pick = game.rules.actions[action].pick.as_ref();
    match pick.map(|it| it.members) {
        None => 1,
        Some(Members::Pieces(_)) => game.board.area() + SPARE_PICKS,
        Some(_) => game.board.area(),
    }
}

fn destination_count(game: &Game, action: usize) -> usize {
    match game.rules.actions[action].to {
        Some(_) => game.board.area(),
        None => 1,
    }
}

fn index_count(game: &Game, action: usize) -> usize {
    pick_count(game, action).saturating_mul(destination_count(game, action))
}

/// `offset` counts from the action's first index.
fn action_name(game: &Game, action: usize, offset: usize) -> String {
    let (written, area) = (&game.rules.actions[action], game.board.area());
    let width = usize::from(game.board.width);
    let cell = |index: usize| Point {
        x: (index % width) as u16,
        y: (index / width) as u16,
    };
    let destinations = destination_count(game, action);
    let picked = match offset / destinations {
        _ if written.pick.is_none() => String::new(),
        pick if pick < area => cell(pick).to_string(),
        spare => format!(" (other piece {})", spare - area),
    };
    let to = written
        .to
        .as_ref()
        .map(|_| cell(offset % destinations).to_string());
    format!("{}{picked}{}", written.name, to.unwrap_or_default())
}

impl Game {
    /// What each index of `Play::act` stands for, as moves write it. In order:
    ///
    /// - each action, or with a deck each different card. An action that picks has an index for each cell, in
    ///   reading order. One that picks pieces has 32 more, for the legal picks that are off the board or on
    ///   the cell of one with a lower id, in order of id. With a `to`, each of those has an index for each cell;
    /// - each answer to each question;
    /// - `-`, the pass of a seat that may do nothing else.
    ///
    /// It is empty for a game with more than five million, for which `Play::legal_mask` is an error.
    pub fn action_names(&self) -> Vec<String> {
        let actions = ActionSpace::of(self);
        let count = actions.check_size().map_or(0, |()| actions.len());
        (0..count).map(|index| actions.name(self, index)).collect()
    }
}
