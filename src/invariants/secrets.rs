//! A guess at what is hidden looks, to the seat that makes it, just like the truth.

use super::AfterEachTurn;
use super::cases::{Case, each_play, random_referee};
use crate::engine::{Guesses, Rng, State};

#[test]
fn guesses_agree_with_the_view_and_owe_nothing_to_the_rest() {
    let mut hidden_things = 0;
    each_play(|Case { game, .. }, seed| {
        if !game.hides_anything() {
            return Ok(());
        }
        let guess_at = |state: &State, seat| {
            let (mut guess, rng) = (game.blank_state(), &mut Rng(seed));
            Guesses::new(game, state, seat, rng)
                .unwrap()
                .next(&mut guess, rng, 20_000);
            guess
        };
        let mut check = AfterEachTurn(|state: &mut State| {
            for seat in (0..game.seats()).filter(|_| state.turn() < 6) {
                let (view, guess) = (game.position_seen_by(state, seat), guess_at(state, seat));
                hidden_things += usize::from(view != state.position(game));
                assert_eq!(game.position_seen_by(&guess, seat), view);
                // The guess is another truth with the same view.
                let again = guess_at(&guess, seat);
                assert_eq!(again.position(game).board, guess.position(game).board);
            }
        });
        random_referee(game).play(seed, None, &mut check).map(drop)
    });
    assert!(hidden_things > 0, "no game hides anything");
}
