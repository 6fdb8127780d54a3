//! The built-in games and boards, in what one scenario cannot show.

use crate::support::{Folder, repository};

/// The names of the files in a folder of the repository that start with `prefix`.
fn shipped(folder: &str, prefix: &str) -> Vec<String> {
    let files = std::fs::read_dir(repository(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let names = files
        .filter(|path| path.is_file())
        .map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned());
    let names: Vec<String> = names.filter(|name| name.starts_with(prefix)).collect();
    assert!(!names.is_empty(), "there is no {folder}/{prefix}*");
    names
}

#[test]
fn random_games_of_classic_rally_all_come_to_an_end() {
    for board in shipped("boards", "classic-") {
        let run = Folder::new()
            .run(&[
                "sim", &board, "--games", "500", "--bot", "random", "--format", "json",
            ])
            .exits(0);
        let report: serde_json::Value = serde_json::from_str(&run.out).unwrap();
        let ends = ["win", "all destroyed", "round limit"]
            .map(|outcome| report["outcomes"][outcome].as_u64());
        assert_eq!(
            ends.into_iter().flatten().sum::<u64>(),
            500,
            "{board}: {report}"
        );
    }
}

#[test]
fn a_lone_robot_can_win_on_every_rally_board() {
    for board in [shipped("boards", "cogo-"), shipped("boards", "classic-")].concat() {
        let run = Folder::new()
            .run(&["run", &board, "--set", "robots=1", "--format", "jsonl"])
            .exits(0);
        assert_eq!(run.records().last().unwrap()["outcome"], "win", "{board}");
    }
}

#[test]
fn the_sokoban_levels_can_be_won_and_grow_longer() {
    // The lengths come from a separate breadth-first search.
    for (level, steps) in (1..).zip([5, 15, 23, 30, 72]) {
        let (folder, board) = (Folder::new(), format!("sokoban-steps#{level}"));
        let run = folder.run(&["solve", &board, "--format", "json"]).exits(0);
        let moves = serde_json::from_str::<serde_json::Value>(&run.out).unwrap()["moves"].take();
        let scenario = serde_json::json!({
            "rules": "sokoban", "board": board, "moves": moves, "expect": { "outcome": "win", "turns": steps },
        });
        folder
            .write("solved.yaml", scenario.to_string())
            .run(&["run", "solved.yaml"])
            .exits(0);
    }
}

#[test]
fn a_rally_that_cannot_be_set_up_says_what_it_needs() {
    let cases = [
        (
            "cogo-rally",
            "S S 1",
            "set: { robots: 3 }",
            "a start for each robot",
            "3:3",
        ),
        (
            "cogo-rally",
            "S W 1",
            "pieces: [{ kind: robot, at: [1, 0] }]",
            "its robots to stand clear",
            "5:",
        ),
        (
            "cogo-rally",
            "S H 1",
            "pieces: [{ kind: robot, at: [1, 0] }]",
            "its robots to stand clear",
            "5:",
        ),
        (
            "classic-rally",
            "D1 D2 F1",
            "set: { robots: 3 }",
            "a dock for each robot",
            "3:3",
        ),
        (
            "classic-rally",
            "D1 D2 D3 D4 D5 D6 D7 D8 D9 F1",
            "set: { robots: 9 }",
            "at most 8 robots",
            "3:3",
        ),
        (
            "classic-rally",
            "D1 F1",
            "set: { lives: 0 }",
            "at least 1 life",
            "3:3",
        ),
        (
            "classic-rally",
            "D1 D3 F1",
            "",
            "docks numbered from 1",
            "3:6",
        ),
        (
            "classic-rally",
            "D1 D1 F1",
            "",
            "a different number on each dock",
            "3:3",
        ),
        ("classic-rally", "D1 .", "", "a flag", "3:3"),
        ("classic-rally", "D1 F2", "", "flags numbered from 1", "3:6"),
        (
            "classic-rally",
            "D1 LR4 F1",
            "",
            "lasers of at most 3 beams",
            "3:6",
        ),
        (
            "classic-rally",
            "D1 BR+EU F1",
            "",
            "one belt to a cell",
            "3:6",
        ),
        (
            "classic-rally",
            "D1 GR+GL F1",
            "",
            "one gear to a cell",
            "3:6",
        ),
        (
            "classic-rally",
            "D1+O F1",
            "",
            "its docks and flags to lie clear of pits",
            "3:3",
        ),
        (
            "classic-rally",
            "O F1",
            "pieces: [{ kind: robot, at: [0, 0] }]",
            "its robots to stand clear",
            "5:",
        ),
    ];
    for (rules, grid, more, need, place) in cases {
        let scenario = format!("rules: {rules}\ngrid: |\n  {grid}\nmoves: []\n{more}\n");
        let run = Folder::new()
            .write("game.yaml", scenario)
            .run(&["run", "game.yaml"])
            .exits(2);
        assert!(
            run.err.contains(&format!("needs {need}"))
                && run.err.contains(&format!("game.yaml:{place}")),
            "{}",
            run.err
        );
    }
}

#[test]
fn the_scenarios_pass_and_cover_every_rule_set() {
    let (scenarios, rules) = (repository("snapshots"), repository("rules"));
    let args = [
        "test",
        scenarios.to_str().unwrap(),
        rules.to_str().unwrap(),
        "--min-coverage",
        "100",
    ];
    let run = Folder::new().run(&args).exits(0);
    for name in [shipped("rules", ""), shipped("rules/variants", "")].concat() {
        assert!(run.out.contains(&format!(" {name}: 100%")), "{}", run.out);
    }
}

#[test]
fn every_variant_breaks_a_scenario_of_its_base_game() {
    for variant in shipped("rules/variants", "") {
        let text =
            std::fs::read_to_string(repository(&format!("rules/variants/{variant}.yaml"))).unwrap();
        let base = text
            .lines()
            .find_map(|line| line.strip_prefix("extends: "))
            .unwrap();
        let scenarios = repository(&format!("snapshots/{base}"));
        let test =
            |rules| Folder::new().run(&["test", scenarios.to_str().unwrap(), "--rules", rules]);
        test(base).exits(0);
        test(&variant).exits(1);
    }
}

#[test]
fn a_classic_robot_with_no_room_to_return_keeps_waiting() {
    let scenario = "
rules: classic-rally
grid: D1 O F1 . D2
pieces:
  - { kind: robot, at: [0, 0] }
  - { kind: robot, at: null, vars: { archive: [0, 0], place_in_queue: 1 } }
moves: L@70 L@90 L@110 L@130 L@150 | -
";
    let folder = Folder::new();
    folder.write("game.yaml", scenario);
    let run = folder.run(&["run", "game.yaml", "--format", "jsonl"]);
    let records = run.exits(0).records();
    let robot = &records.last().unwrap()["state"]["pieces"][1];
    assert!(robot["at"].is_null());
    assert_eq!(robot["vars"]["returned"], false);
    assert_eq!(robot["vars"]["damage"], 0);
    assert_eq!(robot["vars"]["place_in_queue"], 1);
}

#[test]
fn explaining_a_built_in_game_only_adds_to_its_trace() {
    for rules in shipped("rules", "") {
        let command = ["run", &rules, "--bot", "random", "--max-turns", "20"];
        let plain = Folder::new().run(&command).exits(0).out;
        let explained = Folder::new().run(&[&command[..], &["--explain"]].concat());
        let explained = explained.exits(0).out;
        let mut lines = explained.lines();
        for line in plain.lines() {
            assert!(lines.any(|it| it == line), "{rules} lacks `{line}`");
        }
    }
}
