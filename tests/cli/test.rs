//! `gridrules test`.

use crate::support::{Folder, Run, assert_has, repository};

/// Two robots close in, and crash in turn 2.
pub const CHASE: &str = "rules: robots
grid: |
  . . . . . X .
  @ . . . . . .
  . . . . . . .
  . . . . . X .
moves: S S S
";

/// Each shipped variant that changes one rule, its base, and an entry that it changes.
pub const VARIANTS: [(&str, &str, &str); 9] = [
    ("cogo-rally-belt-priority", "cogo-rally", "phases.belts"),
    ("cogo-rally-belts-first", "cogo-rally", "turn"),
    ("cogo-rally-low-first", "cogo-rally", "phases.act"),
    ("cogo-rally-oil", "cogo-rally", "phases.belts"),
    ("cogo-rally-piercing", "cogo-rally", "phases.lasers"),
    ("cogo-rally-slow-belts", "cogo-rally", "phases.belts"),
    ("robots-mirror", "robots", "terms.landing"),
    ("robots-random-teleport", "robots", "terms.landing"),
    ("robots-torus", "robots", "grid.edge"),
];

/// A folder with one scenario, `chase.yaml`, and its snapshot.
fn blessed() -> Folder {
    let folder = Folder::new();
    folder
        .write("chase.yaml", CHASE)
        .run(&["test", "--update"])
        .exits(0);
    folder
}

fn test_shipped(base: &str, options: &[&str]) -> Run {
    Run::of(
        Folder::new()
            .command(&["test"])
            .arg(repository("snapshots").join(base))
            .args(options),
    )
}

#[test]
fn a_missing_snapshot_fails_until_it_is_written() {
    let folder = Folder::new();
    let run = folder
        .write("deep/chase.yaml", CHASE)
        .run(&["test"])
        .exits(1);
    assert_has(
        &run.out,
        &[
            "there is no snapshot",
            "chase.snap",
            "--update",
            "1 scenario: 1 failed",
        ],
    );
    assert!(!folder.path("deep/chase.snap").exists());
    folder.run(&["test", "--update"]).exits(0);
    assert!(
        folder
            .read("deep/chase.snap")
            .ends_with(&folder.run(&["run", "deep/chase.yaml"]).out)
    );
    assert_eq!(
        folder
            .run(&["test", "deep", "deep/chase.yaml"])
            .exits(0)
            .out,
        "1 scenario: 1 passed\n"
    );
}

#[test]
fn finding_no_scenario_fails() {
    let folder = Folder::new();
    assert_has(
        &folder
            .write("rules.yaml", "extends: robots\n")
            .run(&["test"])
            .exits(1)
            .err,
        &["found no scenario"],
    );
    assert_has(
        &folder.run(&["test", "nowhere"]).exits(2).err,
        &["no file or folder nowhere"],
    );
}

#[test]
fn a_snapshot_with_no_scenario_is_reported() {
    let folder = blessed();
    folder
        .write("gone.snap", folder.read("chase.snap"))
        .write("other.snap", "---\nsource: a.rs\n---\nhello\n");
    let run = folder
        .run(&["test", "--update", "--format", "markdown"])
        .exits(0);
    assert_has(&run.err, &["gone.snap has no scenario"]);
    assert_has(&run.out, &["### Warnings", "gone.snap"]);
    assert!(!run.err.contains("other.snap") && folder.path("gone.snap").exists());
}

#[test]
fn rule_files_and_other_yaml_are_skipped() {
    let folder = blessed();
    folder
        .write("variant.yaml", "extends: robots\n")
        .write("empty.yaml", "")
        .write("list.yml", "- a\n- b\n");
    folder
        .write("lint.yaml", "rules:\n  line-length: disable\n")
        .write("hooks.yaml", "files: site.yaml\n");
    folder
        .write("chart.yaml", "{{ if .Values }}\n\t: [\n")
        .write("package.json", "{\"name\": \"site\"}");
    assert_eq!(folder.run(&["test"]).exits(0).out, "1 scenario: 1 passed\n");
}

#[test]
fn a_misspelt_key_is_an_error() {
    let cases = [
        ("rules: robots\nmovs: S\n", "typo.yaml:2:1", "moves"),
        ("rule: robots\n", "typo.yaml:1:1", "rules"),
        ("Rules: mine.yaml\nseed: 3\n", "typo.yaml:1:1", "rules"),
        (
            "rules: robots\nmoves: S\nexpect: { outcom: win }\n",
            "typo.yaml:3:11",
            "outcome",
        ),
    ];
    for (text, place, meant) in cases {
        let run = blessed()
            .write("typo.yaml", text)
            .run(&["test", "--update"])
            .exits(2);
        assert_has(&run.err, &[place, &format!("`{meant}`")]);
        assert_has(&run.out, &["2 scenarios: 1 passed, 1 with errors"]);
    }
}

#[test]
fn an_update_rewrites_only_what_changed() {
    let folder = blessed();
    let by_insta = folder
        .read("chase.snap")
        .replace("source: gridrules test", "source: tests/games.rs");
    folder
        .write("chase.snap", &by_insta)
        .write("same.yaml", CHASE)
        .write("same.snap", &by_insta);
    let written = || {
        folder
            .path("same.snap")
            .metadata()
            .unwrap()
            .modified()
            .unwrap()
    };
    let before = written();
    let run = folder
        .write("chase.yaml", CHASE.replace("S S S", "U"))
        .run(&["test", "--update"])
        .exits(0);
    assert_has(&run.out, &["chase.yaml", "1 passed, 1 updated"]);
    assert_has(
        &folder.read("chase.snap"),
        &["source: tests/games.rs", "plays U"],
    );
    assert_eq!(written(), before);
}

#[test]
fn an_update_never_blesses_a_failed_expectation() {
    let folder = blessed();
    let (old, wrong) = (
        folder.read("chase.snap"),
        CHASE.replace("S S S", "U") + "expect: { outcome: win }\n",
    );
    let run = folder
        .write("chase.yaml", &wrong)
        .write("new.yaml", &wrong)
        .run(&["test", "--update"])
        .exits(1);
    assert_has(
        &run.out,
        &[
            "expected the outcome to be `win`, but found `unfinished`",
            "chase.yaml:8:",
            "2 failed",
        ],
    );
    assert_eq!(folder.read("chase.snap"), old);
    assert!(!folder.path("new.snap").exists());
    folder
        .run(&["test", "--update", "--rules", "robots-torus"])
        .exits(2);
}

#[test]
fn a_checkout_with_crlf_passes_and_is_left_alone() {
    let folder = blessed();
    let snapshot = folder.read("chase.snap").replace('\n', "\r\n");
    folder
        .write("chase.yaml", CHASE.replace('\n', "\r\n"))
        .write("chase.snap", &snapshot);
    folder.run(&["test"]).exits(0);
    folder.run(&["test", "--update"]).exits(0);
    assert_eq!(folder.read("chase.snap"), snapshot);
}

#[test]
fn a_damaged_snapshot_fails_and_an_update_mends_it() {
    let folder = blessed();
    let whole = folder.read("chase.snap");
    let run = folder
        .write("chase.snap", whole.split("result").next().unwrap())
        .run(&["test"])
        .exits(1);
    assert_has(&run.out, &["stops before its result"]);
    folder.run(&["test", "--update"]).exits(0);
    assert_eq!(folder.read("chase.snap"), whole);
}

#[test]
fn a_filter_picks_scenarios_by_path() {
    let folder = blessed();
    folder.write("wip/new.yaml", CHASE);
    assert_eq!(
        folder.run(&["test", "--filter", "cha"]).exits(0).out,
        "1 scenario: 1 passed\n"
    );
    assert_has(
        &folder
            .run(&["test", "--filter", "cha", "--filter", "wip"])
            .exits(1)
            .out,
        &["1 passed, 1 failed"],
    );
    assert_has(
        &folder.run(&["test", "--filter", "zzz"]).exits(1).err,
        &["found no scenario"],
    );
}

#[test]
fn a_failure_reads_as_an_explanation() {
    let run = blessed().run(&["test", "--rules", "robots-torus"]).exits(1);
    let first_lines = "FAILED chase.yaml
The games part at round 1, turn 1, phase chase, robot#1
  snapshot: chase: robot#1 moves southwest [5,0] -> [4,1]
  now:      chase: robot#1 moves southeast [5,0] -> [6,1]
";
    assert!(run.out.starts_with(first_lines), "{}", run.out);
    assert_has(
        &run.out,
        &[
            "phase `chase` at",
            "The board at the start",
            "@ . .",
            "The results differ",
            "\n-  chase",
        ],
    );
}

#[test]
fn the_report_on_each_shipped_variant_leads_to_its_rule() {
    let edition = ("classic-rally-2005", "classic-rally", "pieces.robot");
    let variants = [&VARIANTS[..], &[edition]].concat();
    assert_eq!(
        std::fs::read_dir(repository("rules/variants"))
            .unwrap()
            .count(),
        variants.len()
    );
    for (variant, base, entry) in variants {
        let run = test_shipped(base, &["--rules", variant]).exits(1);
        let change = format!("  {entry} at <built-in>/rules/variants/{variant}.yaml:");
        // A piece's new variable shows before any move.
        let moment = if entry.starts_with("pieces.") {
            "The games part at the start"
        } else {
            "The games part at round"
        };
        assert_has(&run.out, &[moment, "The rules differ in", &change]);
        if let Some(phase) = entry.strip_prefix("phases.") {
            assert_has(
                &run.out,
                &[&format!(
                    "--> phase `{phase}` at <built-in>/rules/variants/{variant}.yaml:"
                )],
            );
        }
        assert!(run.out.lines().count() < 200, "{}", run.out);
    }
}

#[test]
fn other_games_are_skipped_under_a_variant() {
    let folder = blessed();
    folder
        .write("boxes.yaml", "rules: sokoban\nmoves: []\n")
        .write("same.yaml", "extends: robots\n");
    assert_has(
        &folder.run(&["test", "--rules", "same.yaml"]).exits(0).out,
        &["1 passed, 1 skipped"],
    );
}

#[test]
fn parameters_can_be_tried_out() {
    let folder = blessed();
    folder.run(&["test", "--set", "jumps=3"]).exits(0);
    assert_has(
        &folder.run(&["test", "--set", "jumps=1"]).exits(1).out,
        &["jumps 3", "jumps 1"],
    );
    assert_has(
        &folder.run(&["test", "--set", "jmps=1"]).exits(2).err,
        &["did you mean `jumps`"],
    );
    assert_has(
        &folder.run(&["test", "--set", "jumps=many"]).exits(2).err,
        &["must be a number"],
    );
    // A sound scenario that the change makes unplayable is a finding, not bad input.
    let run = test_shipped(
        "cogo-rally",
        &["--set", "lives=3", "--filter", "staying-heals"],
    )
    .exits(1);
    assert_has(&run.out, &["`lives` must be at most 3", "1 failed"]);
}

#[test]
fn junit_has_a_case_for_each_scenario() {
    let folder = blessed();
    folder
        .write("changed.yaml", CHASE.replace("S S S", "U"))
        .write("changed.snap", folder.read("chase.snap"));
    folder
        .write("typo.yaml", "rules: robots\nmovs: S\n")
        .run(&["test", "--junit", "out/report.xml"])
        .exits(2);
    let counts = r#"tests="3" skipped="0" failures="1" errors="1""#;
    let failure = r#"<failure message="round 1, turn 1, phase act, player#0">The games part"#;
    assert_has(
        &folder.read("out/report.xml"),
        &[
            counts,
            "changed.yaml",
            failure,
            "chase.yaml",
            "typo.yaml",
            "<error",
        ],
    );
}

#[cfg(unix)]
#[test]
fn names_stay_text_in_markdown_and_xml() {
    let (folder, name) = (
        Folder::new(),
        "<img src=x> & \"```\" [a](b) \u{1b}[31m\n# @all",
    );
    let rules = "extends: robots\nturn: { after: { act: talk } }\nphases: { talk: { note: \"``` </details> ]]>\" } }\n";
    folder
        .write(&format!("{name}.yaml"), CHASE)
        .run(&["test", "--update"])
        .exits(0);
    folder.write("talk.yaml", rules);
    let run = folder
        .run(&[
            "test",
            "--rules",
            "talk.yaml",
            "--format",
            "markdown",
            "--junit",
            "report.xml",
        ])
        .exits(1);
    let shown = name.replace('\u{1b}', "\u{fffd}").replace('\n', " ");
    let (before, rest) = run.out.split_once("\n````diff\n").unwrap();
    let (block, after) = rest.split_once("\n````\n").unwrap();
    assert_has(before, &[&format!("- ```` {shown}.yaml ````: ")]);
    assert_has(block, &["``` </details> ]]>"]);
    assert_eq!(after.trim(), "</details>");

    let xml = folder.read("report.xml");
    assert_has(
        &xml,
        &["&lt;img src=x&gt; &amp; &quot;", "&lt;/details&gt; ]]&gt;"],
    );
    assert!(!xml.contains("<img") && !xml.contains('\u{1b}'), "{xml}");
}

#[test]
fn coverage_lists_what_was_not_reached_and_can_fail() {
    let rules = "extends: sokoban\nturn: [act, tire, finish]\nphases:\n  tire: { if: turn > 3, end: tired }\n";
    let scenario =
        |moves| format!("rules: tiring.yaml\ngrid: |\n  --@$.\n  -----\nmoves: {moves}\n");
    let folder = Folder::new();
    folder
        .write("tiring.yaml", rules)
        .write("wins.yaml", scenario("D U R"));
    let run = folder.run(&["test", "--update", "--coverage"]).exits(0);
    assert_has(
        &run.out,
        &[
            "75% (6 of 8)",
            "tiring.yaml:4:30: `end: tired` in phase `tire`",
        ],
    );
    assert_has(&run.out, &["sokoban.yaml:", "action `L`"]);
    folder.run(&["test", "--min-coverage", "75"]).exits(0);
    assert_has(
        &folder.run(&["test", "--min-coverage", "75.1"]).exits(1).err,
        &["coverage is below 75.1%"],
    );
    folder.run(&["test", "--min-coverage", "101"]).exits(2);

    folder
        .write("tires.yaml", scenario("L L D R"))
        .run(&["test", "--update", "--min-coverage", "100"])
        .exits(0);
    let run = folder
        .write("untried.yaml", "extends: robots\n")
        .run(&["test", "--min-coverage", "100"])
        .exits(1);
    assert_has(&run.err, &["`untried.yaml` (0%)"]);
}

#[test]
fn games_of_a_variant_count_for_each_of_its_parents() {
    let run = Folder::new()
        .write("a.yaml", "name: a\nextends: sokoban\n")
        .write("b.yaml", "name: b\nextends: sokoban\n")
        .write("both.yaml", "name: both\nextends: [a.yaml, b.yaml]\n")
        .write("wins.yaml", "rules: both.yaml\ngrid: '@$.'\nmoves: R\n")
        .run(&["test", "--update", "--coverage"])
        .exits(0);
    assert!(!run.out.contains(": 0%"), "{}", run.out);
}

#[test]
fn a_saved_game_replays_without_its_bot() {
    let games = [
        ("robots", "search"),
        ("cogo-rally", "random"),
        ("classic-rally", "random"),
        ("bsd-robots", "random"),
    ];
    for (rules, bot) in games {
        let folder = Folder::new();
        let played = folder.run(&[
            "run",
            rules,
            "--bot",
            bot,
            "--seed",
            "5",
            "--max-turns",
            "23",
            "--save",
            "a/b.yaml",
        ]);
        assert_has(&folder.read("a/b.yaml"), &["moves:"]);
        folder
            .write("a/b.snap", played.exits(0).out)
            .run(&["test"])
            .exits(0);
    }
}
