//! A program while it is being put together, a key at a time.

use crate::engine::{Choice, Program, State};
use crate::grid::{Direction, Point};
use crate::players::View;
use crate::rules::Members;

/// Something that a spare letter can choose.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Item {
    /// An index into the hand.
    Card(usize),
    Number(usize),
    /// An index into the draft's answers.
    Question(usize),
    /// A piece's target.
    Piece(i32),
}

#[derive(Default)]
pub(super) struct Draft {
    pub program: Program,
    /// The dealt numbers, register by register.
    pub numbers: Vec<i32>,
    pub items: Vec<Item>,
    /// The target of the piece that actions will pick.
    pub piece: i32,
    /// An action that is waiting for its cell, and the cell under the cursor.
    pub aim: Option<(usize, Point)>,
    /// For a move of two cells: the first, once it is taken.
    pub from: Option<Point>,
}

fn picks_pieces(view: &View, action: usize) -> Option<bool> {
    view.game.rules.actions[action]
        .pick
        .as_ref()
        .map(|pick| matches!(pick.members, Members::Pieces(_)))
}

impl Draft {
    /// `piece` stays chosen if it still can be.
    pub fn new(view: &View, piece: i32) -> Self {
        let answers: Vec<_> = view.questions().map(|question| (question, 0)).collect();
        let numbers = view.numbers();
        let of_pieces = view
            .legal
            .iter()
            .filter(|choice| picks_pieces(view, choice.action()) == Some(true));
        let mut pieces: Vec<i32> = of_pieces.map(|choice| choice.target).collect();
        pieces.sort_unstable();
        pieces.dedup();
        let piece = if pieces.contains(&piece) {
            piece
        } else {
            pieces.first().copied().unwrap_or(0)
        };

        let mut items: Vec<Item> = match view.has_deck() {
            true => (0..view.hand().len()).map(Item::Card).collect(),
            false => (0..numbers.len())
                .filter(|_| numbers.len() > 1)
                .map(Item::Number)
                .collect(),
        };
        items.extend(
            (0..answers.len())
                .map(Item::Question)
                .chain(pieces.into_iter().map(Item::Piece)),
        );
        Self {
            program: Program {
                choices: vec![],
                answers,
            },
            numbers,
            items,
            piece,
            aim: None,
            from: None,
        }
    }

    /// The first legal action that needs the cursor.
    pub fn first_to_aim(view: &View) -> Option<usize> {
        let is_aimed =
            |choice: &&Choice| choice.to != 0 || picks_pieces(view, choice.action()) == Some(false);
        view.legal
            .iter()
            .find(is_aimed)
            .map(|choice| choice.action())
    }

    pub fn is_full(&self, view: &View) -> bool {
        self.program.choices.len() >= view.open_registers()
    }

    /// Whether a full program is played only on Enter, because there may be more to change.
    pub fn needs_enter(&self, view: &View) -> bool {
        view.game.registers() > 1 || !self.program.answers.is_empty()
    }

    /// Whether this card of the hand is in a register. Of equal cards, the first are.
    pub fn has_used(&self, view: &View, card: usize) -> bool {
        let copies = |cards: &[Choice]| {
            cards
                .iter()
                .filter(|&&other| other == view.hand()[card])
                .count()
        };
        copies(&self.program.choices) > copies(&view.hand()[..card])
    }

    /// Puts an action in the next register, or starts to aim it from `home`.
    pub fn add_action(&mut self, view: &View, action: usize, home: Point) -> Result<(), String> {
        let name = &view.game.rules.actions[action].name;
        if view.has_deck() {
            let spare = view
                .hand()
                .iter()
                .enumerate()
                .filter(|&(card, _)| !self.has_used(view, card));
            let best = spare
                .map(|(_, &card)| card)
                .filter(|card| card.action() == action)
                .max_by_key(|it| it.number);
            return self.add(
                view,
                best.ok_or_else(|| format!("you have no `{name}` card left"))?,
            );
        }
        let names_cells = view.game.rules.actions[action].to.is_some();
        if names_cells && view.legal.iter().any(|choice| choice.action() == action) {
            let chosen = view.legal.iter().find(|it| {
                it.target == self.piece && picks_pieces(view, it.action()) == Some(true)
            });
            let start = chosen.and_then(|&choice| view.cells_named(choice).first().copied());
            (self.aim, self.from) = (Some((action, start.unwrap_or(home))), None);
            return Ok(());
        }
        match picks_pieces(view, action) {
            Some(false) if view.legal.iter().any(|choice| choice.action() == action) => {
                self.aim = Some((action, home));
                Ok(())
            }
            Some(true) => self.add(view, Choice::new(action).picking(self.piece)),
            _ => self.add(view, Choice::new(action)),
        }
    }

    fn add(&mut self, view: &View, choice: Choice) -> Result<(), String> {
        if !view.legal.contains(&choice) {
            return Err(format!("the rules forbid `{}` here", view.spell(choice)));
        }
        if self.is_full(view) {
            return Err(
                "the program is full: Enter plays it, and Backspace takes an action back"
                    .to_owned(),
            );
        }
        let number = self.numbers.get(self.program.choices.len()).copied();
        self.program
            .choices
            .push(choice.with_number(number.unwrap_or(choice.number)));
        Ok(())
    }

    pub fn choose(&mut self, view: &View, item: Item) -> Result<(), String> {
        match item {
            Item::Card(card) if self.has_used(view, card) => {
                return Err("that card is in a register".to_owned());
            }
            Item::Card(card) => return self.add(view, view.hand()[card]),
            Item::Number(dealt) => {
                let register = self.program.choices.len().saturating_sub(1);
                let holder = self
                    .numbers
                    .iter()
                    .rposition(|&number| number == view.hand()[dealt].number);
                self.numbers.swap(register, holder.unwrap_or(register));
                self.program
                    .choices
                    .iter_mut()
                    .zip(&self.numbers)
                    .for_each(|(choice, &it)| choice.number = it);
            }
            Item::Question(index) => {
                let (question, answer) = &mut self.program.answers[index];
                *answer =
                    (*answer + 1) % view.game.rules.decision.questions[*question].answers.len();
            }
            Item::Piece(piece) => self.piece = piece,
        }
        Ok(())
    }

    pub fn next_piece(&mut self, backwards: bool) {
        let piece = |item: &Item| {
            if let Item::Piece(piece) = item {
                Some(*piece)
            } else {
                None
            }
        };
        let mut pieces: Vec<i32> = self.items.iter().filter_map(piece).collect();
        if backwards {
            pieces.reverse();
        }
        self.piece = pieces
            .iter()
            .skip_while(|&&it| it != self.piece)
            .nth(1)
            .or(pieces.first())
            .copied()
            .unwrap_or(0);
    }

    pub fn move_aim(&mut self, view: &View, direction: Direction) {
        let (board, (dx, dy)) = (&view.game.board, direction.offset());
        let shift = |from: u16, by: i32, size: u16| {
            (i32::from(from) + by).clamp(0, i32::from(size) - 1) as u16
        };
        if let Some((_, at)) = &mut self.aim {
            *at = Point {
                x: shift(at.x, dx, board.width),
                y: shift(at.y, dy, board.height),
            };
        }
    }

    /// Gives the action that is being aimed the cell under the cursor.
    pub fn settle_aim(&mut self, view: &View) -> Result<(), String> {
        if let Some((action, at)) = self.aim
            && view.game.rules.actions[action].to.is_some()
        {
            return self.take_one_of_two_cells(view, action, at);
        }
        if let Some((action, at)) = self.aim {
            self.add(
                view,
                Choice::new(action).picking(State::pickable_cell(view.game, at)),
            )?;
        }
        self.aim = None;
        Ok(())
    }

    /// Where the action cannot go between two cells and just one other can, that is what is meant.
    fn take_one_of_two_cells(
        &mut self,
        view: &View,
        action: usize,
        at: Point,
    ) -> Result<(), String> {
        let taken: Vec<Point> = self.from.into_iter().chain([at]).collect();
        let fits =
            |&choice: &Choice| choice.to != 0 && view.cells_named(choice).starts_with(&taken);
        let fitting: Vec<Choice> = view.legal.iter().copied().filter(fits).collect();
        let own = fitting.iter().find(|choice| choice.action() == action);
        match (self.from, own, &fitting[..]) {
            (None, _, []) => return Err(format!("nothing on {at} can move")),
            (Some(from), _, []) => {
                return Err(format!("the rules forbid going from {from} to {at}"));
            }
            (None, ..) => self.from = Some(at),
            (Some(_), Some(&choice), _) | (Some(_), None, &[choice]) => {
                self.add(view, choice)?;
                (self.aim, self.from) = (None, None);
            }
            (Some(_), None, several) => {
                let names: Vec<String> = several.iter().map(|&it| view.spell(it)).collect();
                return Err(format!(
                    "that could be {}: press Esc, and start with its key",
                    names.join(" or ")
                ));
            }
        }
        Ok(())
    }

    /// Becomes a program that the rules allow.
    pub fn adopt(&mut self, program: &Program) {
        self.program.choices.clone_from(&program.choices);
        self.numbers
            .iter_mut()
            .zip(&program.choices)
            .for_each(|(number, choice)| *number = choice.number);
        for (question, answer) in &mut self.program.answers {
            *answer = program
                .answers
                .iter()
                .find(|given| given.0 == *question)
                .map_or(0, |given| given.1);
        }
        let picked = program.choices.first().map(|choice| choice.target);
        self.piece = picked
            .filter(|&piece| self.items.contains(&Item::Piece(piece)))
            .unwrap_or(self.piece);
    }
}
