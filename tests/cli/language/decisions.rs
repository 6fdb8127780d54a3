use serde_json::json;

use super::{play, run};

#[test]
fn the_lists_of_a_round_run_in_order() {
    let rules = "
decision:
  registers: 2
  ask: { shout: { choices: { no: 2, yes: 7 }, if: round == 1, set: { log: 10 * log + choice } } }
setup: { set: { log: 9 } }
round_start: { set: { log: 10 * log + 1 } }
turn: { set: { log: 10 * log + 2 + register } }
round_end: { set: { log: 10 * log + 5 } }";
    assert_eq!(play(rules, "@ .", "S S").log(), 912_345);
    assert_eq!(play(rules, "@ .", "S S shout=yes").log(), 917_345);
    assert!(
        run(rules, "@ .", "S S; S S shout=yes")
            .exits(1)
            .err
            .contains("is not asked `shout`")
    );
}

#[test]
fn legal_refuses_and_if_does_nothing() {
    assert_eq!(
        play("actions: { step: { if: can_move(choice) } }", "@ .", "L R").events("note", "text"),
        "does nothing"
    );
    let refused = run(
        "actions: { step: { legal: can_move(choice) } }",
        "@ .",
        "L R",
    )
    .exits(1);
    assert_eq!(refused.records().last().unwrap()["outcome"], "illegal move");
}

#[test]
fn a_move_picks_a_piece_or_a_cell() {
    let rules = "
actions:
  nudge: { pick: crate or ghost, legal: x > outer.x, move: east }
  drop: { pick: floor where empty, paint: mark }";
    assert_eq!(
        play(
            rules,
            "@ c . . g .",
            "nudge:crate nudge:2 nudge[2,0] drop[1,0]"
        )
        .grid(),
        "@ m . c . g"
    );
    assert!(
        run(rules, "c . @", "nudge:crate")
            .exits(1)
            .err
            .contains("the rules forbid `nudge:1`")
    );
    assert!(
        run(rules, "c . @", "drop[0,0]")
            .exits(1)
            .err
            .contains("the rules forbid `drop[0,0]`")
    );
}

#[test]
fn seats_can_take_turns() {
    let rules = "decision: { if: seat == (round - 1) % count(hero) }";
    assert_eq!(
        play(rules, "@ . . / @ . .", "R | -; - | R; R | -").grid(),
        ". . @ / . @ ."
    );
}

#[test]
fn a_round_without_a_decision_uses_no_move() {
    let game = play("decision: { if: round != 2 }", "@ . . .", "R R");
    assert_eq!(
        (game.grid().as_str(), &game.end()["turns"]),
        (". . @ .", &json!(3))
    );
}

#[test]
fn dealt_numbers_are_the_priority() {
    let rules =
        "decision: { deal: { min: 1, max: 9 } }\nphases: { act: { order: highest priority } }";
    let rules = format!("{rules}\npieces: {{ hero: {{ pushes: 0 }} }}");
    assert_eq!(play(&rules, "@ . @", "R@2 | L@8").grid(), "@ @ .");
    assert_eq!(play(&rules, "@ . @", "R@8 | L@2").grid(), ". @ @");
}

#[test]
fn a_locked_register_plays_its_card_again() {
    let rules = "
decision: { registers: 2, deck: { R: [1, 2], D: { from: 10, to: 30, by: 10 } }, hand: 5, locked: 1 if round > 1 else 0 }
turn: [act, { set: { log: log + hero.priority } }]";
    let game = play(rules, "@ . . / . . . / . . .", "R@1 D@30; R@2");
    assert_eq!((&game.piece(0)["at"], game.log()), (&json!([2, 2]), 63));
}

#[test]
fn count_places_only_the_kinds_that_the_board_lacks() {
    let rules =
        "pieces: { crate: { count: 2, place: 'cell(count(crate) + 1, 0)' }, ghost: { count: 5 } }";
    assert_eq!(play(rules, "@ . . . g", "S").grid(), "@ c c . g");
    assert!(
        run("needs: { a mark: any(mark) }", "@ .", "S")
            .exits(2)
            .err
            .contains("needs a mark")
    );
}
