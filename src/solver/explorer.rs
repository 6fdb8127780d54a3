//! The game as a search sees it: one seat's moves, a register at a time, while the others play the default action.

use crate::diagnostic::Result;
use crate::engine::{Choice, Game, Program, Stage, State};
use crate::rules::Aim;

/// Turns in a row without a choice for the seat, after which a line is given up.
const MOST_IDLE_TURNS: u32 = 2_000;
/// Combinations of answers that are tried.
const MOST_ANSWERS: usize = 4_096;

/// One register's choice and, in a round's first, the answers as one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    choice: Choice,
    answers: u16,
}

pub(crate) type Line = Vec<Move>;

/// A state in which the seat has to choose, or the game is over.
#[derive(Clone)]
pub(crate) struct Spot {
    pub state: State,
    /// In a program of several registers, what the rest may hold, unless that is always the same.
    offered: Vec<Choice>,
}

impl Spot {
    pub fn copy_from(&mut self, other: &Self) {
        self.state.copy_from(&other.state);
        self.offered.clone_from(&other.offered);
    }

    pub fn is_over(&self) -> bool {
        self.state.stage() == Stage::Over
    }

    pub(super) fn pack(&self, game: &Game, bytes: &mut Vec<u8>) {
        self.state.pack(game, bytes);
        Choice::pack_all(&self.offered, bytes);
    }

    pub(super) fn unpack(&mut self, game: &Game, mut bytes: &[u8]) {
        self.state.unpack(game, &mut bytes);
        Choice::unpack_all(&mut self.offered, &mut bytes);
    }
}

pub(crate) struct Explorer<'a> {
    pub game: &'a Game,
    pub seat: usize,
    pub root: Spot,
    pub aim: Aim,
    /// Turns played so far.
    pub steps: u64,
    /// Whether any line has been left out, so that nothing is proved.
    pub has_cut: bool,
    legal: Vec<Choice>,
}

impl<'a> Explorer<'a> {
    /// The state is between rounds, or waits for a decision that nobody has made yet.
    pub fn new(game: &'a Game, seat: usize, state: State) -> Result<Self> {
        let mut root = Spot {
            state,
            offered: vec![],
        };
        let mut explorer = Self {
            game,
            seat,
            root: root.clone(),
            aim: game.rules.best.aim,
            steps: 0,
            has_cut: game.deals_matter(),
            legal: vec![],
        };
        if root.state.stage() == Stage::Deciding {
            explorer.open_round(&mut root)?;
        }
        explorer.play_on(&mut root)?;
        Ok(Self { root, ..explorer })
    }

    /// Makes the aim the quickest win, whatever the rule set's is.
    pub fn racing(self) -> Self {
        Self {
            aim: Aim::FewestTurns,
            ..self
        }
    }

    /// The rule set's bound, if it has one for this aim.
    pub(super) fn bound(&self, state: &mut State) -> Result<Option<i64>> {
        Ok(state
            .bound(self.game, self.seat)?
            .filter(|_| self.aim == self.game.rules.best.aim)
            .map(i64::from))
    }

    fn open_round(&mut self, spot: &mut Spot) -> Result<()> {
        let (game, state) = (self.game, &mut spot.state);
        for rival in (0..game.seats()).filter(|&rival| rival != self.seat) {
            if state.decides(rival) {
                state.legal_choices(game, rival, &mut self.legal)?;
                for register in 0..state.open_registers(rival) {
                    let Some(choice) = take_default(game, &mut self.legal) else {
                        break;
                    };
                    state.set_register(
                        game,
                        rival,
                        register,
                        numbered(game, state, rival, register, choice),
                    );
                }
            }
        }
        spot.offered.clear();
        if game.registers() > 1
            && State::constant_choices(game).is_none()
            && state.decides(self.seat)
        {
            state.legal_choices(game, self.seat, &mut spot.offered)?;
        }
        Ok(())
    }

    fn has_choice(&self, spot: &Spot) -> bool {
        let has_offer = !spot.offered.is_empty() || State::constant_choices(self.game).is_some();
        match spot.state.stage() {
            Stage::Deciding => spot.state.decides(self.seat),
            Stage::Playing => {
                has_offer && spot.state.register() < spot.state.open_registers(self.seat)
            }
            Stage::BetweenRounds | Stage::Over => false,
        }
    }

    /// Plays until the seat has a choice or the game is over. False if neither comes about.
    #[inline]
    fn play_on(&mut self, spot: &mut Spot) -> Result<bool> {
        let give_up = spot.state.turn().saturating_add(MOST_IDLE_TURNS);
        while !self.has_choice(spot) && !spot.is_over() {
            if spot.state.stage() == Stage::BetweenRounds {
                spot.state.begin_round(self.game)?;
                self.open_round(spot)?;
            } else if spot.state.turn() < give_up {
                self.steps += 1;
                spot.state.play_turn(self.game)?;
            } else {
                self.has_cut = true;
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(super) fn moves(&mut self, spot: &mut Spot, moves: &mut Vec<Move>) -> Result<()> {
        let (game, seat) = (self.game, self.seat);
        moves.clear();
        if !self.has_choice(spot) {
            return Ok(());
        }
        let offered = match State::constant_choices(game) {
            _ if spot.state.open_registers(seat) == 0 => &[][..],
            Some(choices) => choices,
            None if game.registers() > 1 => &spot.offered,
            None => spot
                .state
                .legal_choices(game, seat, &mut self.legal)
                .map(|()| &self.legal)?,
        };
        // Of the cards for one action, only the highest is tried.
        let is_outranked = |card: &Choice| {
            offered
                .iter()
                .any(|it| it.action() == card.action() && it.number > card.number)
        };
        let has_deck = !game.rules.decision.deck.is_empty();
        moves.extend(
            offered
                .iter()
                .filter(|it| !has_deck || !is_outranked(it))
                .map(|&choice| Move { choice, answers: 0 }),
        );
        if spot.state.stage() == Stage::Deciding {
            let counts = spot
                .state
                .questions(game, seat)
                .map(|(asked, _)| game.rules.decision.questions[asked].answers.len());
            let combinations = counts.reduce(usize::saturating_mul);
            if moves.is_empty() && (combinations.is_some() || game.seats() > 1) {
                moves.push(Move {
                    choice: Choice::NOTHING,
                    answers: 0,
                });
            }
            self.has_cut |= combinations > Some(MOST_ANSWERS);
            let plain = moves.len();
            for answers in 1..combinations.unwrap_or(1).min(MOST_ANSWERS) as u16 {
                (0..plain).for_each(|index| {
                    moves.push(Move {
                        answers,
                        ..moves[index]
                    })
                });
            }
        }
        Ok(())
    }

    fn answers(&self, state: &State, mut combination: u16) -> Vec<(usize, usize)> {
        let answer = |(asked, _): (usize, usize)| {
            let count = self.game.rules.decision.questions[asked].answers.len() as u16;
            let answer = combination % count;
            combination /= count;
            (asked, answer.into())
        };
        state.questions(self.game, self.seat).map(answer).collect()
    }

    /// Makes a move, and plays on to the next choice. False if there is none, and the game is not over either.
    #[inline]
    pub(super) fn play(&mut self, spot: &mut Spot, Move { choice, answers }: Move) -> Result<bool> {
        let (game, seat, state) = (self.game, self.seat, &mut spot.state);
        if answers != 0 {
            state.submit(
                game,
                seat,
                &Program {
                    choices: vec![],
                    answers: self.answers(state, answers),
                },
            );
        }
        if choice != Choice::NOTHING {
            state.set_register(
                game,
                seat,
                state.register(),
                numbered(game, state, seat, state.register(), choice),
            );
            spend_card(game, &mut spot.offered, choice);
        }
        self.steps += 1;
        state.play_turn(game)?;
        self.play_on(spot)
    }

    /// What tells a spot from others.
    #[inline]
    pub(super) fn write_key(&self, spot: &mut Spot, bytes: &mut Vec<u8>) {
        spot.state.write_key(self.game, &self.root.state, bytes);
        if self.game.registers() > 1 {
            Choice::pack_all(&spot.offered, bytes);
            // What a round has settled and the position does not show: who plays in it, and what the others play.
            bytes.extend((0..self.game.seats()).map(|seat| spot.state.open_registers(seat) as u8));
            for rival in (0..self.game.seats()).filter(|&rival| rival != self.seat) {
                let program = spot.state.program(self.game, rival);
                bytes.extend(
                    program
                        .iter()
                        .flat_map(|choice| (choice.action() as u16).to_le_bytes()),
                );
            }
        }
    }

    /// The seat's program for each round of a line from the root. If the line stops in a round, defaults fill the rest.
    pub fn programs(&mut self, line: &[Move]) -> Result<Vec<Program>> {
        let (game, seat) = (self.game, self.seat);
        let (mut spot, mut programs) = (self.root.clone(), vec![]);
        for (index, &next) in line.iter().enumerate() {
            if spot.state.stage() == Stage::Deciding {
                let state = &mut spot.state;
                let mut left = vec![];
                state.legal_choices(game, seat, &mut left)?;
                let planned = line[index..]
                    .iter()
                    .map(|later| later.choice)
                    .filter(|_| next.choice != Choice::NOTHING);
                let mut choices: Vec<Choice> = planned.take(state.open_registers(seat)).collect();
                choices
                    .iter()
                    .for_each(|&choice| spend_card(game, &mut left, choice));
                let missing = state.open_registers(seat) - choices.len();
                choices.extend((0..missing).map_while(|_| take_default(game, &mut left)));
                let choices = choices
                    .iter()
                    .enumerate()
                    .map(|(register, &it)| numbered(game, state, seat, register, it));
                programs.push(Program {
                    choices: choices.collect(),
                    answers: self.answers(state, next.answers),
                });
            }
            self.play(&mut spot, next)?;
        }
        Ok(programs)
    }
}

/// Where numbers are dealt, a register gets the one that was dealt for it.
#[inline]
fn numbered(game: &Game, state: &State, seat: usize, register: usize, choice: Choice) -> Choice {
    game.deal().map_or(choice, |_| {
        choice.with_number(state.hand(seat)[register].number)
    })
}

fn spend_card(game: &Game, cards: &mut Vec<Choice>, card: Choice) {
    if !game.rules.decision.deck.is_empty() {
        cards
            .iter()
            .position(|&held| held == card)
            .map(|index| cards.remove(index));
    }
}

fn take_default(game: &Game, left: &mut Vec<Choice>) -> Option<Choice> {
    let choice = *left.get(game.default_among(left))?;
    spend_card(game, left, choice);
    Some(choice)
}
