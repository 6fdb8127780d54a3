//! `gridrules mutate` and `gridrules new suite`.

use serde_json::Value;

use crate::support::{Folder, Run, assert_has};

const LANE: &str = "name: lane
params: { stride: 2, last_round: 50 }
grid: { width: 6, height: 1 }
tiles: { floor: { symbol: . } }
pieces: { walker: { symbol: P, seat: true, count: 1, place: 'cell(0, 0)' } }
actions:
  L: { legal: x > 0, move: west }
  R: { move: east, steps: params.stride }
turn: [act, finish]
phases:
  act: { for: walker, do: play }
  finish:
    - { for: walker, if: x == 5, end: win, winner: walker }
    - { if: round >= params.last_round, end: late }
";

fn project() -> Folder {
    let folder = Folder::new();
    folder.write("lane.yaml", LANE);
    folder.write("games/right.yaml", "rules: ../lane.yaml\nmoves: R");
    folder.run(&["test", "--update"]).exits(0);
    folder
}

fn mutate(folder: &Folder, options: &str) -> Run {
    let words = "mutate games --games 1500".split(' ');
    folder.run(&words.chain(options.split_whitespace()).collect::<Vec<_>>())
}

fn names(report: &Value, key: &str) -> Vec<String> {
    let edits = report[key].as_array().unwrap().iter();
    edits
        .map(|it| it["edit"].as_str().unwrap().to_owned())
        .collect()
}

fn json(run: Run) -> Value {
    run.records().remove(0)
}

#[test]
fn edits_are_sorted_by_what_becomes_of_them() {
    let folder = project();
    let report = json(mutate(&folder, "--format json").exits(1));
    let missed = names(&report, "missed");
    for edit in [
        "params.last_round: 50 -> 49",
        "actions.L.legal: x > 0 -> x > 1",
        "phases.finish[0].winner: walker -> (dropped)",
    ] {
        assert!(missed.iter().any(|it| it == edit), "{edit}: {missed:#?}");
    }
    assert!(
        !report.to_string().contains("params.stride: 2 -> 1"),
        "it is caught"
    );
    assert!(
        names(&report, "no_difference")
            .contains(&"phases.finish[0].if: x == 5 -> x >= 5".to_owned())
    );
    let listed = ["missed", "no_difference", "harmless", "unloadable"]
        .map(|key| names(&report, key).len() as u64);
    assert_eq!(
        report["edits"],
        report["caught"].as_u64().unwrap() + listed.iter().sum::<u64>()
    );

    assert_has(
        &mutate(&folder, "").out,
        &[
            "Missed",
            "lane.yaml:2:34: params.last_round: 50 -> 49",
            " missed, ",
        ],
    );
    assert_has(
        &mutate(&folder, "--format markdown").out,
        &["## ", "### Missed", "`params.last_round: 50 -> 49`"],
    );
    assert_eq!(json(mutate(&folder, "--format json --threads 1")), report);
}

#[test]
fn shards_share_the_edits_out() {
    let folder = project();
    let whole = json(mutate(&folder, "--format json"));
    let shard = |k| json(mutate(&folder, &format!("--format json --shard {k}/3")));
    let shards = [1, 2, 3].map(shard);
    assert_eq!(
        whole["edits"],
        shards
            .iter()
            .map(|it| it["edits"].as_u64().unwrap())
            .sum::<u64>()
    );
    let mut both = [
        names(&whole, "missed"),
        shards.iter().flat_map(|it| names(it, "missed")).collect(),
    ];
    both.iter_mut().for_each(|names| names.sort());
    assert_eq!(both[0], both[1]);
    mutate(&folder, "--shard 4/3").exits(2);
}

#[test]
fn only_the_rules_that_differ_from_another_file_can_be_edited() {
    let folder = project();
    folder.write("old.yaml", LANE.replace("last_round: 50", "last_round: 9"));
    let report = json(mutate(&folder, "--format json --differs-from old.yaml").exits(1));
    assert_eq!(report["edits"], 2);
    assert_eq!(
        names(&report, "missed"),
        ["params.last_round: 50 -> 51", "params.last_round: 50 -> 49"]
    );
}

#[test]
fn an_edit_is_marked_harmless_with_a_reason() {
    let folder = project();
    folder.write("old.yaml", LANE.replace("last_round: 50", "last_round: 9"));
    let marks = "lane:\n  'params.last_round: 50 -> 49': Any late round will do.\n  'params.last_round: 50 -> 51': Likewise.\n";
    folder.write("games/harmless.yaml", marks);
    let run = mutate(&folder, "--differs-from old.yaml --all").exits(0);
    assert_has(
        &run.out,
        &["Any late round will do.", "0 missed, 2 marked harmless"],
    );
    folder.run(&["test", "games", "--strict"]).exits(0);

    folder.write("games/harmless.yaml", marks.replace("-> 51", "-> 52"));
    assert_has(
        &mutate(&folder, "").err,
        &["has no such edit", "harmless.yaml:3:3"],
    );
    folder.write("games/harmless.yaml", marks.replace("Likewise.", "''"));
    assert_has(
        &mutate(&folder, "").exits(2).err,
        &["with no reason", "harmless.yaml:3:3"],
    );
}

#[test]
fn written_scenarios_pass_and_catch_what_was_missed() {
    let folder = project();
    let before = json(mutate(&folder, "--format json"));
    let written = json(mutate(&folder, "--write --format json").exits(0));
    let files = written["written"].as_array().unwrap();
    assert!(!files.is_empty() && files.len() * 2 < names(&before, "missed").len());
    assert_has(
        &folder.read(files[0].as_str().unwrap()),
        &["about:", "Pins the rules against", " -> "],
    );
    folder.run(&["test", "games", "--strict"]).exits(0);
    let after = json(mutate(&folder, "--format json").exits(0));
    assert_eq!(after["caught"], written["caught"]);
    for edit in [("last_round: 50", "last_round: 49"), ("x > 0", "x > 1")] {
        folder.write("edited.yaml", LANE.replace(edit.0, edit.1));
        folder
            .run(&[
                "test",
                "games",
                "--rules",
                "edited.yaml",
                "--ignore-wording",
            ])
            .exits(1);
    }
}

#[test]
fn a_failing_or_missing_suite_is_refused() {
    let folder = project();
    folder.write("games/right.yaml", "rules: ../lane.yaml\nmoves: R R");
    assert_has(
        &mutate(&folder, "").exits(2).err,
        &["right.yaml fails before any edit is made"],
    );
    assert_has(
        &folder.run(&["mutate", "lane.yaml"]).exits(2).err,
        &["found no scenario", "new suite"],
    );
}

#[test]
fn a_new_suite_needs_nothing_but_the_rules() {
    let folder = Folder::new();
    let new = [
        "new", "suite", "games", "--rules", "sokoban", "--games", "1500",
    ];
    assert_has(&folder.run(&new).exits(0).out, &["games/pin-", "0 missed"]);
    folder
        .run(&["test", "--strict", "--min-coverage", "100"])
        .exits(0);
    mutate(&folder, "").exits(0);
    for edit in [
        "pieces: { player: { pushes: 2 } }",
        "actions: { step: { legal: null } }",
    ] {
        folder.write("edit.yaml", format!("extends: sokoban\n{edit}"));
        folder
            .run(&["test", "games", "--rules", "edit.yaml"])
            .exits(1);
    }
    assert_has(&folder.run(&new).exits(2).err, &["already", "--write"]);
}

/// Edits that a suite with full coverage once let through.
const SUBTLE_EDITS: [(&str, &str); 7] = [
    ("cogo-rally", "pieces: { robot: { pushes: 2 } }"),
    ("cogo-rally", "params: { max_rounds: 99 }"),
    (
        "classic-rally",
        "decision: { hand: 0 if powered_down else 10 - damage }",
    ),
    (
        "classic-rally",
        "phases: { express_belts: { together: { contest: first } } }",
    ),
    (
        "classic-rally",
        "phases: { express_belts: { together: { swap: pass } } }",
    ),
    ("classic-rally", "pieces: { robot: { pushes: 2 } }"),
    (
        "classic-rally",
        "turn: [act, express_belts, belts, pushers, gears, lasers, fire, flags, wreck, finish]",
    ),
];

#[test]
fn subtle_edits_fail_the_shipped_suites_and_are_told_apart_by_compare() {
    for (rules, edit) in SUBTLE_EDITS {
        let folder = Folder::new();
        folder.write("edit.yaml", format!("extends: {rules}\n{edit}"));
        let suite = crate::support::repository("snapshots").join(rules);
        folder
            .run(&[
                "test",
                suite.to_str().unwrap(),
                "--rules",
                "edit.yaml",
                "--ignore-wording",
            ])
            .exits(1);
        folder
            .run(&["compare", rules, "edit.yaml", "--save", "games/found.yaml"])
            .exits(1);
        folder.run(&["test", "games", "--update"]).exits(0);
        // The game is saved under one of the two, and must fail under the other.
        let saved_as_edited = folder.read("games/found.yaml").contains("../edit.yaml");
        let other = if saved_as_edited { rules } else { "edit.yaml" };
        folder
            .run(&["test", "games", "--rules", other, "--ignore-wording"])
            .exits(1);
    }
}
