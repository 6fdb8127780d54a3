//! No card of a deck is in two places.

use super::AfterEachTurn;
use super::cases::{Case, each_play, random_referee};
use crate::engine::{Choice, Game, Rng, State};

/// Takes each card out of a pile, which must have it.
#[track_caller]
fn take_all(pile: &mut Vec<Choice>, cards: &[Choice], game: &Game, state: &State) {
    for card in cards.iter().filter(|&&card| card != Choice::NOTHING) {
        let Some(index) = pile.iter().position(|it| it == card) else {
            let (card, turn) = (state.spell(game, *card), state.turn());
            panic!("{card} is in two places after turn {turn}");
        };
        pile.swap_remove(index);
    }
}

/// Hands and locked registers come out of the one deck or the seat's own, and
/// each seat's other registers out of its own hand.
fn check_cards(game: &Game, state: &State) {
    let cards = game.rules.decision.deck.iter();
    let whole: Vec<Choice> = cards
        .map(|card| Choice::new(card.action).with_number(card.number))
        .collect();
    let mut deck = whole.clone();
    for seat in 0..game.seats() {
        if game.rules.decision.own_decks {
            deck.clone_from(&whole);
        }
        let (hand, locked) = (state.hand(seat), state.locked_cards(game, seat));
        take_all(&mut deck, hand, game, state);
        take_all(&mut deck, locked, game, state);
        let unlocked = &state.program(game, seat)[..game.registers() - locked.len()];
        take_all(&mut hand.to_vec(), unlocked, game, state);
    }
}

#[test]
fn no_card_is_in_two_places() {
    let mut locked_cards = 0;
    each_play(|Case { game, .. }, seed| {
        if game.rules.decision.deck.is_empty() {
            return Ok(());
        }
        let mut check = AfterEachTurn(|state: &mut State| {
            check_cards(game, state);
            for seat in 0..game.seats() {
                locked_cards += state.locked_cards(game, seat).len();
                // So it must be in the states that a bot imagines.
                let mut imagined = state.clone();
                imagined.hide_from(game, seat, &mut Rng(seed));
                check_cards(game, &imagined);
            }
        });
        random_referee(game).play(seed, None, &mut check).map(drop)
    });
    assert!(locked_cards > 0, "no game locks a register");
}
