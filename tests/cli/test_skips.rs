//! `test` is green only for what it has played.

use crate::support::{Folder, assert_has};

const CRASH: &str = "rules: robots\ngrid: |\n  . . . X\n  @ . . .\n  . . . X\nmoves: S S\n";
const WALK: &str = "grid: { width: 5, height: 1 }
tiles: { floor: { symbol: . } }
pieces: { p: { symbol: P, seat: true, count: 1, place: 'cell(0, 0)' } }
actions: { R: { move: east } }
turn: [{ for: p, do: play }]
";

fn passing_suite() -> Folder {
    let folder = Folder::new();
    folder.write("games/crash.yaml", CRASH);
    folder.run(&["test", "games", "--update"]).exits(0);
    folder
}

#[test]
fn a_scenario_with_a_slip_is_an_error_with_or_without_its_snapshot() {
    let nested: String = CRASH.lines().map(|line| format!("  {line}\n")).collect();
    let slips = [
        CRASH.replace("rules:", "extends:"),
        CRASH.replace("moves:", "actions:"),
        CRASH
            .replace("rules:", "extends:")
            .replace("moves: S S", ""),
        format!("scenario:\n{nested}"),
        format!("-{}", &nested[1..]),
    ];
    for slip in slips {
        let folder = passing_suite();
        folder.write("games/second.yaml", &slip);
        assert_has(
            &folder.run(&["test", "games"]).exits(2).err,
            &["second.yaml:"],
        );
        folder.write("games/second.snap", folder.read("games/crash.snap"));
        folder.run(&["test", "games"]).exits(2);
    }
}

#[test]
fn whatever_has_a_snapshot_beside_it_is_played_or_is_an_error() {
    let files = [
        ("second.yaml", "extends: robots\n", "reads as a rule set"),
        ("second.yaml", "", "second.yaml"),
        ("second.json", "[[\"@\", \"X\"]]", "reads as a board"),
        ("second.yaml.txt", CRASH, "call it `second.yaml`"),
    ];
    for (name, text, message) in files {
        let folder = passing_suite();
        folder.write(&format!("games/{name}"), text);
        folder.write("games/second.snap", folder.read("games/crash.snap"));
        assert_has(&folder.run(&["test", "games"]).exits(2).err, &[message]);
    }
}

#[test]
fn a_renamed_copy_plays_the_scenarios_of_its_original_and_no_others() {
    let folder = passing_suite();
    folder.write("walk.yaml", format!("{WALK}name: walk"));
    folder.write(
        "copy.yaml",
        format!("{}name: stride", WALK.replace("east", "east, steps: 2")),
    );
    folder.write("games/one.yaml", "rules: ../walk.yaml\nmoves: R");
    folder.write("games/two.yaml", "rules: ../copy.yaml\nmoves: R");
    folder.run(&["test", "games", "--update"]).exits(0);
    let run = folder
        .run(&["test", "games", "--rules", "copy.yaml"])
        .exits(1);
    assert_has(
        &run.out,
        &["FAILED games/one.yaml", "1 passed, 1 failed, 1 skipped"],
    );
}

#[test]
fn strict_fails_on_what_is_skipped_or_stray() {
    let folder = passing_suite();
    folder.run(&["test", "games", "--strict"]).exits(0);
    folder
        .write("more/walk.yaml", WALK)
        .write("more/one.yaml", "rules: walk.yaml\nmoves: R");
    folder.run(&["test", "--update"]).exits(0);
    folder.run(&["test", "--set", "jumps=3"]).exits(0);
    let run = folder
        .run(&["test", "--set", "jumps=3", "--strict"])
        .exits(1);
    assert_has(&run.out, &["FAILED more/one.yaml", "--strict"]);

    folder.write("games/gone.snap", folder.read("games/crash.snap"));
    folder.run(&["test", "games"]).exits(0);
    assert_has(
        &folder.run(&["test", "games", "--strict"]).exits(1).out,
        &["gone.snap has no scenario"],
    );
}

#[test]
fn a_piece_that_never_was_is_not_removed() {
    let folder = Folder::new();
    for (piece, code) in [
        ("robot#2", 0),
        ("robot", 0),
        ("robot#77", 1),
        ("robot#0", 1),
    ] {
        folder.write(
            "a.yaml",
            format!("{CRASH}expect: {{ after: {{ end: {{ {piece}: removed }} }} }}"),
        );
        let run = folder.run(&["run", "a.yaml"]).exits(code);
        assert_eq!(run.err.contains("never had such a piece"), code == 1);
    }
}

#[test]
fn junit_is_green_only_if_the_run_is() {
    let folder = passing_suite();
    let failures: [(&[&str], i32); 4] = [
        (&["--rules", "missing.yaml"], 2),
        (&["--set", "unknown=1"], 2),
        (&["--filter", "nothing"], 1),
        (&["--min-coverage", "100"], 1),
    ];
    for (options, code) in failures {
        let command = ["test", "games", "--junit", "junit.xml"];
        folder.run(&command).exits(0);
        assert!(!folder.read("junit.xml").contains("the run as a whole"));
        folder.run(&[&command, options].concat()).exits(code);
        let kind = if code == 2 { "<error" } else { "<failure" };
        assert_has(&folder.read("junit.xml"), &["the run as a whole", kind]);
    }
}

#[test]
fn spaces_and_blank_lines_in_a_snapshot_are_no_change() {
    let folder = passing_suite();
    let clean = folder.read("games/crash.snap");
    let saved = [
        clean.replace('\n', " \t\n"),
        format!("\n{clean}\n\n"),
        clean.replace("\n\n", "\n"),
    ];
    for text in saved {
        folder.write("games/crash.snap", &text);
        folder.run(&["test", "games"]).exits(0);
        folder.write("games/crash.snap", text.replacen("plays S", "plays U", 1));
        folder.run(&["test", "games"]).exits(1);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_differ_by_case_get_a_warning() {
    let folder = passing_suite();
    folder.write("games/Crash.yaml", CRASH);
    assert_has(
        &folder.run(&["test", "--update"]).exits(0).err,
        &["warning", "differ only by letter case"],
    );
}

#[test]
fn a_scenario_with_no_moves_passes_with_whatever_bot_made_its_snapshot() {
    let scenarios = [
        "rules: robots\nseed: 4\n",
        "rules: bsd-robots\nmax_turns: 30\n",
        "rules: cogo-rally\nmax_turns: 22\n",
        "rules: classic-rally\nmax_turns: 60\n",
        "rules: sokoban\ngrid: |\n  #####\n  #@#$.\n  #####\n",
    ];
    let folder = Folder::new();
    for (number, scenario) in scenarios.iter().enumerate() {
        let name = format!("{number}.yaml");
        folder.write(&name, scenario);
        let trace = folder.run(&["run", &name, "--bot", "random"]).exits(0).out;
        folder.write(&format!("{number}.snap"), trace);
    }
    assert_has(
        &folder.run(&["test", "--update"]).exits(0).out,
        &["5 scenarios: 5 passed"],
    );

    folder.write(
        "slow.yaml",
        "extends: cogo-rally\nactions: { F2: { steps: 1 } }",
    );
    let run = folder
        .run(&["test", "2.yaml", "--rules", "slow.yaml"])
        .exits(1);
    assert_has(&run.out, &["phase act", "action `F2`"]);
    // The moves are held to what is dealt.
    folder.write("2.yaml", format!("{}seed: 1", scenarios[2]));
    assert_has(
        &folder.run(&["test", "2.yaml"]).exits(1).out,
        &["what the seat was not dealt"],
    );
}

#[test]
fn a_trace_past_the_limit_is_refused_by_its_size() {
    let folder = passing_suite();
    let file = std::fs::File::create(folder.path("games/crash.snap")).unwrap();
    file.set_len(600 << 20).unwrap();
    assert_has(
        &folder.run(&["test"]).exits(2).err,
        &["larger than the limit of 512 MB"],
    );
}
