//! How a move names a piece whose symbol carries a number.

use super::{folder, play, run};

const NUDGE: &str = "actions: { nudge: { pick: token or crate, move: south } }";

#[test]
fn a_number_means_the_piece_drawn_so_and_a_hash_means_an_id() {
    let game = play(NUDGE, "@ t3 t2 c / . . . .", "nudge:2 nudge:#2 nudge:#1");
    assert_eq!(game.events("play", "action"), "nudge:2, nudge:3, nudge:#1");
    assert_eq!(
        play(NUDGE, "@ t3 t2 / . . .", "nudge:3").grid(),
        "@ . t2 / . t3 ."
    );
    assert!(
        run(NUDGE, "@ t3 / . .", "nudge:1")
            .exits(1)
            .err
            .contains("a piece that is not there")
    );
}

#[test]
fn pieces_with_one_number_go_by_their_ids() {
    assert!(
        run(NUDGE, "@ t2 t2 / . . .", "nudge:2")
            .exits(1)
            .err
            .contains("could mean several")
    );
    assert_eq!(
        play(NUDGE, "@ t2 t2 / . . .", "nudge[1,0]").events("play", "action"),
        "nudge:#1"
    );
}

#[test]
fn where_no_kind_has_a_number_both_forms_are_ids() {
    let game = play(
        "actions: { nudge: { pick: crate, move: south } }",
        "@ c t1 / . . .",
        "nudge:1 nudge:#1",
    );
    assert_eq!(game.events("play", "action"), "nudge:1, nudge:1");
}

#[test]
fn a_saved_game_replays_while_numbers_change() {
    let rules = "actions: { step: null, bump: { pick: token, set: { number: number - 1 } } }\ndecision: { registers: 2 }";
    let folder = folder(rules, "@ t3 t2 t2 t9");
    let args = [
        "run",
        "game.yaml",
        "--board",
        "game.board",
        "--bot",
        "random",
        "--max-turns",
        "30",
        "--save",
        "a.yaml",
    ];
    let first = folder.run(&args).exits(0).out;
    assert!(
        first.contains("bump:#") && first.contains("bump:9"),
        "{first}"
    );
    assert_eq!(folder.run(&["run", "a.yaml"]).exits(0).out, first);
}
