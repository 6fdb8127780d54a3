//! `gridrules compare`.

use crate::support::{Folder, Run, assert_has, repository};
use crate::test::VARIANTS;

const YARD: &str = "rules: cogo-rally

0  0  0  1  0  0  0
0  CR CR CD 0  0  W
LR 0  0  0  CL CL 0
0  0  H  CU 0  0  0
0  S  S  0  S  S  2
";
const FIELD: &str = "rules: robots

X . . . . . . . X
. . . . # . . . .
. . @ . . . . . .
. . . . . . . . .
. . . . . . X . .
";

/// Finds a difference, checks that the saved scenario is small and shows it, and gives the report.
#[track_caller]
fn tell_apart(folder: &Folder, rules: [&str; 2], options: &[&str], most_pieces: usize) -> String {
    let report = folder
        .run(
            &[
                &["compare", rules[0], rules[1], "--save", "out/found.yaml"],
                options,
            ]
            .concat(),
        )
        .exits(1);
    let games = rules.map(|rules| {
        folder.run(&[
            "run",
            "out/found.yaml",
            "--rules",
            rules,
            "--format",
            "jsonl",
        ])
    });
    let [a, b] = games.map(|run| run.records());
    assert_ne!(a.last(), b.last(), "{}", report.out);
    let start = &a[0]["state"];
    let cells: usize = start["board"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row.as_array().unwrap().len())
        .sum();
    let (turns, pieces) = (
        a.len().max(b.len()) - 2,
        start["pieces"].as_array().unwrap().len(),
    );
    assert!(
        turns <= 5 && pieces <= most_pieces && cells <= 25,
        "{}",
        report.out
    );
    report.out
}

#[test]
fn each_shipped_variant_is_told_from_its_base() {
    for (variant, base, entry) in VARIANTS {
        let report = tell_apart(&Folder::new(), [base, variant], &[], 2);
        assert_has(
            &report,
            &[
                "The games part at round",
                "The rules differ in",
                &format!("  {entry} at "),
            ],
        );
    }
}

#[test]
fn each_shipped_variant_is_told_from_its_base_on_a_new_board() {
    for (variant, base, _) in VARIANTS {
        let folder = Folder::new();
        folder.write("new.board", if base == "robots" { FIELD } else { YARD });
        tell_apart(&folder, [base, variant], &["--board", "new.board"], 2);
    }
}

#[test]
fn a_designers_variants_of_the_other_games_are_told_apart() {
    let cases = [
        (
            "sokoban",
            "pieces: { player: { pushes: 2 } }",
            "(the game is over: illegal move",
            3,
        ),
        (
            "sokoban",
            "phases: { finish: { if: any(box where on(goal)) } }",
            "phase finish",
            3,
        ),
        ("bsd-robots", "grid: { edge: wrap }", "grid.edge", 2),
        ("bsd-robots", "params: { levels: 1 }", "phase next_level", 3),
        (
            "classic-rally",
            "phases: { gears: { face: left } }",
            "phase gears",
            1,
        ),
        (
            "classic-rally",
            "phases: { belts: { together: { swap: pass } } }",
            "it would swap",
            2,
        ),
        (
            "classic-rally",
            "phases: { repairs: { set: { damage: damage - 2 } } }",
            "phase repairs",
            1,
        ),
    ];
    for (base, change, told, most_pieces) in cases {
        let folder = Folder::new();
        folder.write("mine.yaml", format!("extends: {base}\n{change}\n"));
        assert_has(
            &tell_apart(&folder, [base, "mine.yaml"], &[], most_pieces),
            &[told],
        );
    }
}

#[test]
fn an_action_that_one_side_lacks_is_a_difference() {
    let folder = Folder::new();
    folder.write("more.yaml", "extends: robots\nactions: { WAIT: {} }\n");
    for [a, b] in [["robots", "more.yaml"], ["more.yaml", "robots"]] {
        let run = folder.run(&["compare", a, b]).exits(1);
        assert_has(
            &run.out,
            &[
                "moves: WAIT",
                "robots cannot play it",
                "actions.WAIT at more.yaml:2:",
            ],
        );
    }
}

#[test]
fn a_seats_variable_is_a_difference_and_a_key_is_none() {
    let rules = "grid: { width: 2, height: 1 }
seats: { count: 2, vars: { coins: 0 } }
tiles: { floor: { symbol: . } }
actions: { earn: { set: { coins: coins + 1 } } }
turn: [play]
keys: { space: earn }
";
    let run = Folder::new()
        .write("a.yaml", rules)
        .write("b.yaml", rules.replace("+ 1", "+ 2").replace("space", "up"))
        .run(&["compare", "a.yaml", "b.yaml", "--games", "40"])
        .exits(1);
    assert_has(&run.out, &["game of 1 turn", "actions.earn"]);
    assert!(!run.out.contains("keys."), "{}", run.out);
}

#[test]
fn a_change_of_order_is_listed_where_order_has_a_meaning() {
    let rules = |vars: &str, set: &str, [first, second]: [&str; 2]| {
        format!(
            "grid: {{ width: 2, height: 1 }}
seats: 1
vars: {{ {vars} }}
tiles: {{ floor: {{ symbol: . }} }}
actions: {{ {first}: {{}}, {second}: {{}} }}
phases: {{ count: {{ set: {{ {set} }} }} }}
turn: [play, count]"
        )
    };
    let run = Folder::new()
        .write("a.yaml", rules("a: 0, b: 0", "a: a + 1, b: a", ["P", "Q"]))
        .write("b.yaml", rules("b: 0, a: 0", "b: a, a: a + 1", ["Q", "P"]))
        .run(&["compare", "a.yaml", "b.yaml", "--games", "40"]);
    assert_has(
        &run.out,
        &[
            "the order of actions at b.yaml:5:12",
            "phases.count at b.yaml:6:27",
        ],
    );
    assert!(!run.out.contains("vars"), "{}", run.out);
}

#[test]
fn a_rule_set_does_not_differ_from_itself_but_is_not_called_equal() {
    for rules in [
        "robots",
        "bsd-robots",
        "cogo-rally",
        "classic-rally",
        "sokoban",
    ] {
        let folder = Folder::new();
        let run = folder
            .run(&["compare", rules, rules, "--games", "40"])
            .exits(0);
        assert_has(
            &run.out,
            &[
                "No difference found in 40 games",
                "does not show that the rule sets are equal",
            ],
        );
        assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 0);
    }
}

#[test]
fn a_renamed_phase_is_no_difference() {
    let rules = std::fs::read_to_string(repository("rules/robots.yaml")).unwrap();
    let folder = Folder::new();
    folder.write("renamed.yaml", rules.replace("chase", "hunt"));
    let run = folder
        .run(&["compare", "robots", "renamed.yaml", "--games", "200"])
        .exits(0);
    assert_has(
        &run.out,
        &[
            "No difference found",
            "phases.hunt at renamed.yaml:",
            ": ran",
        ],
    );
}

#[test]
fn a_renamed_phase_that_draws_at_random_neither_makes_nor_hides_a_difference() {
    let rules = std::fs::read_to_string(repository("rules/bsd-robots.yaml"))
        .unwrap()
        .replace("next_level", "advance");
    let folder = Folder::new();
    let run = folder
        .write("new.yaml", &rules)
        .run(&["compare", "bsd-robots", "new.yaml", "--games", "200"])
        .exits(0);
    assert_has(
        &run.out,
        &["phases.advance was taken for phases.next_level renamed"],
    );
    folder.write(
        "new.yaml",
        rules.replace("player.score + 10", "player.score + 11"),
    );
    assert_has(
        &tell_apart(&folder, ["bsd-robots", "new.yaml"], &[], 3),
        &["phase sweep"],
    );
}

#[test]
fn changed_rules_that_never_ran_are_named() {
    let rules = "extends: robots\nturn: { after: { chase: late } }\nphases:\n  late: { if: turn > 5000, end: bored }\n";
    let run = Folder::new()
        .write("late.yaml", rules)
        .run(&["compare", "robots", "late.yaml", "--games", "50"])
        .exits(0);
    assert_has(
        &run.out,
        &[
            "in 50 games",
            "phases.late at late.yaml:4:",
            "never ran",
            "`end: bored` in phase `late`",
        ],
    );
}

#[test]
fn a_phase_has_not_run_just_because_what_it_calls_has() {
    let rules = "extends: robots\nturn: { after: { chase: rush } }\nphases: { rush: { if: turn > 5000, do: chase } }\n";
    let run = Folder::new()
        .write("rush.yaml", rules)
        .run(&["compare", "robots", "rush.yaml", "--games", "8"])
        .exits(0);
    assert_has(
        &run.out,
        &[
            "phases.rush at rush.yaml:3:",
            "whether it came into play is not known",
        ],
    );
}

#[test]
fn the_result_repeats_and_keeps_the_parameters() {
    let (folder, arguments) = (
        Folder::new(),
        [
            "compare",
            "robots",
            "robots-mirror",
            "--set",
            "jumps=1",
            "--seed",
            "3",
        ],
    );
    let [one, four] = ["1", "4"]
        .map(|threads| Run::of(folder.command(&arguments).env("RAYON_NUM_THREADS", threads)));
    assert_eq!(one.exits(1).out, four.exits(1).out);
    assert_has(
        &folder.read("robots-vs-robots-mirror.yaml"),
        &["set:", "jumps: 1"],
    );
}

#[test]
fn rules_that_run_away_are_an_error_with_its_place() {
    let folder = Folder::new();
    folder.write(
        "loop.yaml",
        "extends: robots\nphases: { crash: { repeat: 100000000 } }\n",
    );
    assert_has(
        &folder.run(&["compare", "robots", "loop.yaml"]).exits(2).err,
        &["crash", "loop.yaml:2:"],
    );
}

#[test]
fn games_that_stop_with_an_error_are_counted() {
    let rules = "extends: robots\nturn: { before: { act: spin } }\nphases:
  spin: { if: grid.width < 5, do: { repeat: 100000000, do: chase } }\n";
    let run = Folder::new().write("rare.yaml", rules).run(&[
        "compare",
        "rare.yaml",
        "rare.yaml",
        "--games",
        "64",
    ]);
    assert_has(
        &run.exits(0).out,
        &["No difference found", "stopped with an error in the rules"],
    );
}

#[test]
fn moves_that_do_not_matter_are_left_plain() {
    let report = tell_apart(
        &Folder::new(),
        ["cogo-rally", "cogo-rally-slow-belts"],
        &["--games", "8"],
        1,
    );
    assert_has(&report, &["S S S S]"]);
}

#[test]
fn bad_input_is_not_an_answer() {
    let folder = Folder::new();
    folder.write("mine.yaml", "extends: robots-torus\n");
    let cases: [(&[&str], &str); 5] = [
        (&["robots", "sokoban"], "no board fits both"),
        (&["robots", "robts"], "did you mean `robots`"),
        (
            &["robots", "robots-torus", "--board", "cogo-sample"],
            "cogo-sample",
        ),
        (
            &["robots", "robots-torus", "--set", "jmps=1"],
            "did you mean `jumps`",
        ),
        (
            &["robots", "mine.yaml", "--save", "mine.yaml"],
            "it is a rule set",
        ),
    ];
    for (arguments, message) in cases {
        assert_has(
            &folder.run(&[&["compare"], arguments].concat()).exits(2).err,
            &[message],
        );
    }
    assert_eq!(folder.read("mine.yaml"), "extends: robots-torus\n");
}
