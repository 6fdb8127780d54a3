//! `random(LEAST, MOST)`.

use std::collections::BTreeSet;

use super::{folder, play, run};

/// The value of `log` after each of 200 turns of a phase called `roll`.
fn rolls(value: &str, turn: &str) -> Vec<i64> {
    let phases = format!(
        "phases:\n  roll: {{ set: {{ log: '{value}' }} }}\n  other: {{ if: 'random(0, 9) < 0', end: never }}"
    );
    let args = [
        "run",
        "game.yaml",
        "--board",
        "game.board",
        "--moves",
        "200S",
        "--format",
        "jsonl",
        "--states",
    ];
    let records = folder(&format!("{phases}\nturn: {turn}"), "@ .")
        .run(&args)
        .exits(0)
        .records();
    records[1..=200]
        .iter()
        .map(|record| record["state"]["vars"]["log"].as_i64().unwrap())
        .collect()
}

fn values(value: &str) -> Vec<i64> {
    BTreeSet::from_iter(rolls(value, "roll"))
        .into_iter()
        .collect()
}

#[test]
fn both_ends_are_included_and_an_empty_range_gives_the_least() {
    assert_eq!(values("random(-1, hero.health)"), [-1, 0, 1, 2, 3]);
    assert_eq!(values("random(4, 4)"), [4]);
    assert_eq!(values("random(4, 1)"), [4]);
    let widest = values("random(-unlimited - 1, unlimited)");
    assert!(widest.len() == 200 && widest[0] < -1 << 30 && widest[199] > 1 << 30);
}

#[test]
fn another_phase_leaves_the_draws_as_they_were() {
    assert_eq!(
        rolls("random(1, 99)", "roll"),
        rolls("random(1, 99)", "[other, roll]")
    );
}

#[test]
fn only_steps_and_place_may_draw() {
    assert_eq!(
        play(
            "pieces: { ghost: { count: 1, place: 'cell(random(2, 2), 0)' } }",
            "@ . .",
            "S"
        )
        .grid(),
        "@ . g"
    );
    for (variant, message) in [
        ("score: random(1, 6)", "only steps and a piece's `place`"),
        (
            "actions: { step: { legal: 'random(1, 6) > 1' } }",
            "only steps and a piece's `place`",
        ),
        ("params: { size: 'random(1, 6)' }", "fixed before play"),
        ("turn: { set: { log: random(6) } }", "`random(LEAST, MOST)`"),
        (
            "terms: { both: x + y }\nturn: { set: { log: random(cell).both } }",
            "cannot follow a random draw",
        ),
    ] {
        let err = run(variant, "@ .", "S").exits(2).err;
        assert!(err.contains(message), "{err}");
    }
}

/// Every turn but the lucky one leaves the same position, but for the stream.
#[test]
fn the_solver_waits_for_a_lucky_draw() {
    let rules = "best: { aim: fewest turns }\nturn: [act, { if: 'random(1, 50) == 1', end: win, winner: hero }]";
    let turns = play(rules, "@ #", "2000S").end()["turns"].as_u64().unwrap();
    let solved = folder(rules, "@ #").run(&[
        "solve",
        "game.yaml",
        "--board",
        "game.board",
        "--format",
        "json",
    ]);
    let answer = solved.exits(0).records().remove(0);
    assert!(
        turns > 2 && answer["end"]["turns"] == turns && answer["optimal"] == true,
        "{turns}: {answer}"
    );
}
