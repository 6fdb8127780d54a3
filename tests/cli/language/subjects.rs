//! `self` and `outer`.

use super::{play, run, turn};

#[test]
fn self_tells_the_others_apart_across_kinds() {
    let others = "{ for: crate or ghost, set: { log: 10 * log + count(crate or ghost where self != outer) } }";
    assert_eq!(turn(others, "@ c g g").log(), 222);
    assert_eq!(
        turn(
            "{ for: mark, set: { log: log + count(cell where self != outer) } }",
            "@ m ."
        )
        .log(),
        2
    );
    assert_eq!(
        turn("{ for: hero, end: over, winner: self }", "@ .").end()["winner"],
        0
    );
}

#[test]
fn after_a_dot_a_term_has_the_owner_as_self() {
    let rules = "terms: { gap: self.x - outer.x }\nturn: { for: hero, set: { log: ghost.gap } }";
    assert_eq!(play(rules, ". @ . . g", "S").log(), 3);
}

#[test]
fn outer_chains_to_any_depth() {
    let digits = "1000 * outer.outer.outer.number + 100 * outer.outer.number + 10 * outer.number + self.number";
    let nest =
        |inner: String, number| format!("{{ for: token where number == {number}, do: {inner} }}");
    let steps = (1..=4)
        .rev()
        .fold(format!("{{ set: {{ log: {digits} }} }}"), nest);
    assert_eq!(turn(&steps, "@ t4 t3 t2 t1").log(), 1234);
    let between = "{ for: hero, set: { log: sum(count(mark where outer.outer.x < x and x < outer.x) of ghost) } }";
    assert_eq!(turn(between, "m @ m g m g m").log(), 3);
}

#[test]
fn a_farther_subject_can_be_assigned_to() {
    let steps =
        "{ for: hero, do: { for: ghost, do: { for: crate, set: { outer.outer.health: 1 } } } }";
    assert_eq!(turn(steps, "@ g c").piece(0)["vars"]["health"], 1);
}

#[test]
fn a_subject_that_is_not_there_is_an_error() {
    for (variant, message) in [
        ("turn: { set: { log: self.x } }", "it needs a subject"),
        (
            "turn: { for: hero, set: { log: count(ghost where outer.outer.x > 0) } }",
            "no subject this far out",
        ),
        (
            "turn: { for: hero, set: { log: count(ghost where hero.outer.x > 0) } }",
            "`hero` has no `outer`",
        ),
    ] {
        let err = run(variant, "@ g", "S").exits(2).err;
        assert!(err.contains(message), "{err}");
    }
}
