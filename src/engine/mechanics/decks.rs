//! A deck for each seat. Each of its cards is in the seat's draw pile, its hand or its discards.

use std::ops::Range;

use crate::engine::game::Game;
use crate::engine::random::Rng;
use crate::engine::state::{Choice, Pile, State};

fn cards_of(game: &Game, seat: usize) -> Range<usize> {
    let size = game.code.decision.deck.len();
    seat * size..(seat + 1) * size
}

fn count(piles: &[Pile], pile: Pile) -> usize {
    piles.iter().filter(|&&it| it == pile).count()
}

/// Moves a random card from the draw pile to the hand. False if there is none.
fn draw(piles: &mut [Pile], rng: &mut Rng) -> bool {
    let index = rng.below(count(piles, Pile::Draw));
    let drawn = piles.iter_mut().filter(|it| **it == Pile::Draw).nth(index);
    drawn.map(|card| *card = Pile::Hand).is_some()
}

/// The index of a copy of `card` in a pile.
fn find(game: &Game, piles: &[Pile], card: Choice, pile: Pile) -> Option<usize> {
    let mut cards = game.code.decision.deck.iter().zip(piles);
    cards.position(|(&it, &place)| it == card && place == pile)
}

fn held<'a>(game: &'a Game, piles: &'a [Pile]) -> impl Iterator<Item = Choice> + 'a {
    let cards = game.code.decision.deck.iter().zip(piles);
    cards
        .filter(|(_, pile)| **pile == Pile::Hand)
        .map(|(&card, _)| card)
}

/// Discards what the seat played last. If it decides, it draws up to `size` cards, and whenever its draw pile is
/// empty, the discards become that.
pub fn deal(game: &Game, state: &mut State, seat: usize, size: usize) {
    let (table, registers) = (&mut state.table, game.registers());
    let piles = &mut table.cards[cards_of(game, seat)];
    for played in &mut table.programs[seat * registers..][..registers] {
        let card = std::mem::replace(played, Choice::NOTHING);
        // A round that is played again for an undo has its cards as they were written, not as they were dealt.
        if let Some(index) =
            find(game, piles, card, Pile::Hand).or(find(game, piles, card, Pile::Draw))
        {
            piles[index] = Pile::Discards;
        }
    }
    if !table.seats[seat].decides {
        return;
    }
    let rng = &mut state.streams[game.rules.streams.len() + seat];
    for _ in count(piles, Pile::Hand)..size.min(piles.len()) {
        if !piles.contains(&Pile::Draw) {
            let discards = piles.iter_mut().filter(|it| **it == Pile::Discards);
            discards.for_each(|card| *card = Pile::Draw);
        }
        draw(piles, rng);
    }
    let first = table.hands.len();
    table.hands.extend(held(game, piles));
    table.seats[seat].hand = (first as u16, table.hands.len() as u16);
    table.seats[seat].open = registers.min(table.hands.len() - first) as u8;
}

/// A card that a script wrote, and that is in the draw pile, changes places with one in the hand that it did not.
pub fn stand_in(game: &Game, state: &mut State, seat: usize, written: &[Choice]) {
    let piles = &mut state.table.cards[cards_of(game, seat)];
    // Cards are struck off this copy as they are spoken for.
    let mut spare = piles.to_vec();
    let mut missing = written.to_vec();
    missing.retain(|&card| {
        let in_hand = find(game, &spare, card, Pile::Hand);
        in_hand.map(|index| spare[index] = Pile::Discards).is_none()
    });
    for card in missing {
        let unwanted = spare.iter().position(|&it| it == Pile::Hand);
        if let (Some(wanted), Some(unwanted)) = (find(game, &spare, card, Pile::Draw), unwanted) {
            piles.swap(wanted, unwanted);
            (spare[wanted], spare[unwanted]) = (Pile::Discards, Pile::Discards);
        }
    }
    list_hand(game, state, seat);
}

/// Gives a seat any hand of the same size that its discards, which all have seen, leave possible.
pub fn guess_hand(game: &Game, state: &mut State, seat: usize, rng: &mut Rng) {
    let piles = &mut state.table.cards[cards_of(game, seat)];
    let size = count(piles, Pile::Hand);
    piles
        .iter_mut()
        .filter(|it| **it == Pile::Hand)
        .for_each(|card| *card = Pile::Draw);
    for _ in 0..size {
        draw(piles, rng);
    }
    list_hand(game, state, seat);
}

fn list_hand(game: &Game, state: &mut State, seat: usize) {
    let table = &mut state.table;
    let hand = &mut table.hands[table.seats[seat].hand_range()];
    for (listed, card) in hand
        .iter_mut()
        .zip(held(game, &table.cards[cards_of(game, seat)]))
    {
        *listed = card;
    }
}
