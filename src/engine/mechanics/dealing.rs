//! The start of a decision: who decides, and the numbers or cards that they are dealt.

use super::decks;
use crate::engine::game::{Code, Game};
use crate::engine::state::{Choice, Seat, State};
use crate::limits::MAX_HAND;

// A hand is checked against a bit mask.
const _: () = assert!(MAX_HAND <= u128::BITS as usize);

/// Starts a decision, and tells whether any seat has something to decide.
#[inline(always)]
pub fn deal(game: &Game, state: &mut State) -> bool {
    if !game.code.decision.is_simple {
        return deal_in_full(game, state);
    }
    // A lone seat is the mover, if there is one.
    if let ([seat], [choice]) = (&mut state.table.seats[..], &mut state.table.programs[..]) {
        let decides = state.field.piece(seat.piece).alive;
        (seat.decides, seat.open, *choice) = (decides, decides.into(), Choice::NOTHING);
        return decides;
    }
    let mut anyone_decides = false;
    let mover = game.takes_turns().then(|| state.mover());
    let seats = state.table.seats.iter_mut().zip(&mut state.table.programs);
    for (number, (seat, choice)) in seats.enumerate() {
        seat.decides = state.field.piece(seat.piece).alive & mover.is_none_or(|it| it == number);
        seat.open = seat.decides.into();
        *choice = Choice::NOTHING;
        anyone_decides |= seat.decides;
    }
    anyone_decides
}

#[inline(never)]
fn deal_in_full(game: &Game, state: &mut State) -> bool {
    let code = &game.code.decision;
    state.table.hands.clear();
    for seat in 0..game.seats {
        let piece = state.table.seats[seat].piece;
        let is_its_turn = !game.takes_turns() || seat == state.mover();
        let is_alive = state.field.piece(piece).alive;
        let passes = |test: &Code| test.holds(game, state, piece);
        let decides = is_alive && is_its_turn && code.test.as_ref().is_none_or(passes);
        state.table.seats[seat] = Seat {
            piece,
            decides,
            open: if decides { code.registers as u8 } else { 0 },
            ..Seat::default()
        };
    }
    if let Some([hand, locked]) = &code.hand_and_locked {
        if game.rules.decision.own_decks {
            for seat in 0..game.seats {
                let size = count_for(game, state, seat, hand, MAX_HAND);
                decks::deal(game, state, seat, size);
            }
        } else {
            deal_cards(game, state, hand, locked);
        }
    } else {
        state.table.programs.fill(Choice::NOTHING);
        if let Some(range) = code.deal {
            deal_numbers(game, state, range);
        }
    }
    if !code.questions.is_empty() || !code.deck.is_empty() {
        ask_questions(game, state);
    }
    state.table.seats.iter().any(|seat| seat.decides)
}

fn deal_numbers(game: &Game, state: &mut State, range: (i32, i32)) {
    let hands = &mut state.table.hands;
    let seats_streams = &mut state.streams[game.rules.streams.len()..];
    for (seat, stream) in state.table.seats.iter_mut().zip(seats_streams) {
        let first = hands.len() as u16;
        hands.extend((0..seat.open).map(|_| Choice::NOTHING.with_number(stream.within(range))));
        seat.hand = (first, hands.len() as u16);
    }
}

/// Every seat's locked cards leave the deck before any seat draws, so that no card is in two places.
fn deal_cards(game: &Game, state: &mut State, hand: &Code, locked: &Code) {
    let mut deck = std::mem::take(&mut state.scratch.deck);
    deck.clone_from(&game.code.decision.deck);
    for seat in 0..game.seats {
        let locked = count_for(game, state, seat, locked, game.registers());
        keep_locked_cards(game, state, seat, locked, &mut deck);
    }
    for seat in 0..game.seats {
        let size = count_for(game, state, seat, hand, MAX_HAND);
        draw_cards(game, state, seat, size, &mut deck);
    }
    state.scratch.deck = deck;
}

/// A number of cards or registers, from 0 to `most`. A seat that does not decide has none.
fn count_for(game: &Game, state: &mut State, seat: usize, count: &Code, most: usize) -> usize {
    let Seat { piece, decides, .. } = state.table.seats[seat];
    if !decides {
        return 0;
    }
    usize::try_from(count.run(game, state, piece)).map_or(0, |count| count.min(most))
}

/// Empties a seat's other registers, and takes the cards that stay out of the deck.
fn keep_locked_cards(
    game: &Game,
    state: &mut State,
    seat: usize,
    locked: usize,
    deck: &mut Vec<Choice>,
) {
    let registers = game.registers();
    state.table.seats[seat].locked = locked as u8;
    let program = &mut state.table.programs[seat * registers..][..registers];
    let (unlocked, kept) = program.split_at_mut(registers - locked);
    unlocked.fill(Choice::NOTHING);
    for card in kept {
        if let Some(index) = deck.iter().position(|other| other == card) {
            deck.swap_remove(index);
        }
    }
}

/// Draws a card for each locked register that is empty, and then a hand, for as long as the deck lasts.
fn draw_cards(game: &Game, state: &mut State, seat: usize, size: usize, deck: &mut Vec<Choice>) {
    let registers = game.registers();
    let stream = &mut state.streams[game.rules.streams.len()];
    let program = &mut state.table.programs[seat * registers..][..registers];
    let (seat, hands) = (&mut state.table.seats[seat], &mut state.table.hands);
    let unlocked = registers - usize::from(seat.locked);
    for (register, card) in program.iter_mut().enumerate().skip(unlocked) {
        if *card == Choice::NOTHING {
            *card = stream.draw(deck).unwrap_or(Choice::NOTHING);
            seat.drawn |= 1 << register;
        }
    }
    let first = hands.len();
    hands.extend((0..size).map_while(|_| stream.draw(deck)));
    seat.hand = (first as u16, hands.len() as u16);
    seat.open = unlocked.min(hands.len() - first) as u8;
}

/// A seat with neither a question nor a register to fill has nothing to decide.
fn ask_questions(game: &Game, state: &mut State) {
    let questions = &game.code.decision.questions;
    for index in 0..game.seats {
        let seat = state.table.seats[index];
        let mut has_question = false;
        for (offset, question) in questions.iter().enumerate() {
            let is_asked = seat.decides && question.test.holds(game, state, seat.piece);
            state.table.answers[index * questions.len() + offset] = is_asked.then_some(0);
            has_question |= is_asked;
        }
        state.table.seats[index].decides = seat.open > 0 || has_question;
    }
}
