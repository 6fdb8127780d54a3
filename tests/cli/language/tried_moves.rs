//! `can` tries the steps of an action that has `leaves`. Whatever was asking goes on unharmed.

use super::{folder, play};
use crate::support::assert_has;

/// The action `T` has these steps, and is legal while `log` is 0.
fn trying(steps: &str, more: &str) -> String {
    format!("actions: {{ T: {{ leaves: log == 0, {steps} }} }}\n{more}")
}

#[test]
fn an_order_may_ask_about_a_move_that_has_an_order() {
    let variant = trying(
        "for: cell, order: highest x, do: {}",
        "turn: [{ for: token, order: lowest number * (1 if hero.can(T) else -1), set: { log: log * 10 + number } }]",
    );
    assert_eq!(play(&variant, "@ t3 t1 t2", "S").log(), 123);
}

#[test]
fn a_move_together_may_ask_about_another() {
    let variant = trying(
        "for: hero, move: east, together: {}",
        "turn: [{ for: crate, move: east if hero.can(T) else none, together: {} }]",
    );
    assert_eq!(play(&variant, "@ c c c .", "S").grid(), "@ . c c c");
}

#[test]
fn a_move_that_draws_may_be_tried_before_there_is_a_seed() {
    for asker in [
        "needs: { a move: hero.can(T) }",
        "pieces: { crate: { vars: { is_early: hero.can(T) } } }",
    ] {
        let variant = trying("set: { log: 'random(0, 0)' }", asker);
        assert_eq!(play(&variant, "@ c", "S").grid(), "@ c");
    }
}

#[test]
fn a_beam_in_a_replay_may_ask_about_a_move() {
    let variant = trying(
        "move: east",
        "turn: [{ for: arrow where hero.can(T), beam: dir, hit: remove }]",
    );
    let command = "run game.yaml --board game.board --moves S --format html";
    let page = folder(&variant, "@ . . / aR c .").run(&Vec::from_iter(command.split(' ')));
    assert_has(&page.exits(0).out, &[r#"d="M32 60L120 60""#]);
}
