//! The library, where its examples do not reach.

use gridrules::{Game, Play};

#[test]
fn an_offer_tells_cards_from_actions() {
    let offer = |rules| {
        Play::new(&Game::load(rules).unwrap(), 0)
            .unwrap()
            .offer(0)
            .unwrap()
            .unwrap()
    };
    let (cards, actions) = (offer("classic-rally"), offer("cogo-rally"));
    assert_eq!(
        (cards.deck, cards.legal.len(), cards.numbers.len()),
        (true, 9, 0)
    );
    assert_eq!(
        (actions.deck, actions.registers, actions.numbers.len()),
        (false, 5, 5)
    );
}

#[test]
fn a_play_that_passed_a_limit_offers_nothing_more() {
    let rules = "extends: robots\nphases:\n  finish: { repeat: unlimited }\n";
    let game = Game::builder_from_text(rules)
        .board("robots-example")
        .build()
        .unwrap();
    let mut play = Play::new(&game, 0).unwrap();
    let fault = play.step(&["S"]).unwrap_err().to_string();
    assert!(
        fault.contains("the phase `finish` takes more than"),
        "{fault}"
    );
    assert_eq!(play.offer(0).unwrap_err().to_string(), fault);
    assert_eq!(play.ending(), None);
}
