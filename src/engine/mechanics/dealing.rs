//! The start of a decision: who decides, and the numbers or cards that they are dealt.

use crate::engine::game::Game;
use crate::engine::play::choices::Choice;
use crate::engine::state::{Seat, State};

/// A hand is checked against a bit mask.
const MOST_CARDS: i32 = u128::BITS as i32;

impl State {
    /// Whether any seat has something to decide.
    #[inline]
    pub(in crate::engine) fn deal(&mut self, game: &Game) -> bool {
        let code = &game.code.decision;
        if code.is_plain {
            let mut anyone_decides = false;
            for (seat, choice) in self.table.seats.iter_mut().zip(&mut self.table.programs) {
                seat.decides = self.field.piece(seat.piece).alive;
                (seat.open, *choice) = (seat.decides.into(), Choice::NOTHING);
                anyone_decides |= seat.decides;
            }
            return anyone_decides;
        }
        self.deal_in_full(game)
    }

    #[inline(never)]
    fn deal_in_full(&mut self, game: &Game) -> bool {
        let code = &game.code.decision;
        self.table.hands.clear();
        for seat in 0..game.seats {
            let piece = self.table.seats[seat].piece;
            let takes_part = self.field.piece(piece).alive
                && code
                    .test
                    .as_ref()
                    .is_none_or(|it| it(game, self, piece) != 0);
            let open = if takes_part { code.registers as u8 } else { 0 };
            self.table.seats[seat] = Seat {
                piece,
                decides: takes_part,
                open,
                ..Seat::default()
            };
        }
        if !code.deck.is_empty() {
            self.deal_cards(game);
        } else {
            self.table.programs.fill(Choice::NOTHING);
            if let Some(range) = code.deal {
                self.deal_numbers(game, range);
            }
        }
        if !code.questions.is_empty() || !code.deck.is_empty() {
            self.ask(game);
        }
        self.table.seats.iter().any(|seat| seat.decides)
    }

    fn deal_numbers(&mut self, game: &Game, range: (i32, i32)) {
        let hands = &mut self.table.hands;
        for (seat, stream) in self
            .table
            .seats
            .iter_mut()
            .zip(&mut self.streams[game.rules.streams.len()..])
        {
            let first = hands.len() as u16;
            hands.extend((0..seat.open).map(|_| Choice::NOTHING.with_number(stream.within(range))));
            seat.hand = (first, hands.len() as u16);
        }
    }

    fn deal_cards(&mut self, game: &Game) {
        let (code, stream) = (&game.code.decision, game.rules.streams.len());
        let Some([hand, locked]) = &code.hand_and_locked else {
            return;
        };
        let mut deck = std::mem::take(&mut self.scratch.deck);
        deck.clone_from(&code.deck);
        for seat in 0..game.seats {
            let Seat { piece, decides, .. } = self.table.seats[seat];
            let locked = if decides {
                locked(game, self, piece).clamp(0, code.registers as i32)
            } else {
                0
            };
            self.table.seats[seat].locked = locked as u8;
            let program = &mut self.table.programs[seat * code.registers..][..code.registers];
            let (unlocked, kept) = program.split_at_mut(code.registers - locked as usize);
            unlocked.fill(Choice::NOTHING);
            for card in kept {
                if let Some(index) = deck.iter().position(|other| other == card) {
                    deck.swap_remove(index);
                }
            }
        }
        for index in 0..game.seats {
            let mut seat = self.table.seats[index];
            let unlocked = code.registers - usize::from(seat.locked);
            for register in unlocked..code.registers {
                let card = &mut self.table.programs[index * code.registers + register];
                if *card == Choice::NOTHING {
                    *card = self.streams[stream]
                        .draw(&mut deck)
                        .unwrap_or(Choice::NOTHING);
                    seat.drawn |= 1 << register;
                }
            }
            let size = if seat.decides {
                hand(game, self, seat.piece).clamp(0, MOST_CARDS)
            } else {
                0
            };
            let first = self.table.hands.len();
            self.table
                .hands
                .extend((0..size).map_while(|_| self.streams[stream].draw(&mut deck)));
            seat.hand = (first as u16, self.table.hands.len() as u16);
            seat.open = unlocked.min(self.table.hands.len() - first) as u8;
            self.table.seats[index] = seat;
        }
        self.scratch.deck = deck;
    }

    /// Puts the questions. A seat with neither a question nor a register to fill has nothing to decide.
    fn ask(&mut self, game: &Game) {
        let questions = &game.code.decision.questions;
        for seat in 0..game.seats {
            let Seat {
                piece,
                decides,
                open,
                ..
            } = self.table.seats[seat];
            let mut has_question = false;
            for (index, question) in questions.iter().enumerate() {
                let asked = decides && (question.test)(game, self, piece) != 0;
                self.table.answers[seat * questions.len() + index] = asked.then_some(0);
                has_question |= asked;
            }
            self.table.seats[seat].decides = open > 0 || has_question;
        }
    }
}
