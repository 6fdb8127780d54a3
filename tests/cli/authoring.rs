//! `check`, `new`, `list`, `fmt` and `schema`. The messages for mistakes are in `mistakes`.

use std::process::Command;

use serde_json::Value;

use crate::support::{Folder, Run, repository};
use crate::tools;

const GAMES: [&str; 7] = [
    "robots",
    "bsd-robots",
    "cogo-rally",
    "classic-rally",
    "sokoban",
    "draughts",
    "hex",
];

/// A folder with each kind of new file for each game.
fn drafts() -> (Folder, Vec<String>) {
    let (folder, mut names) = (Folder::new(), vec![]);
    for game in GAMES {
        for kind in ["board", "variant", "scenario", "rules"] {
            folder
                .run(&["new", kind, &format!("{game}-{kind}"), "--rules", game])
                .exits(0);
            names.push(format!(
                "{game}-{kind}.{}",
                if kind == "board" { "board" } else { "yaml" }
            ));
        }
    }
    (folder, names)
}

#[test]
fn what_new_writes_is_sound_and_plays() {
    let (folder, names) = drafts();
    folder.run(&["check", ".", "--deny-warnings"]).exits(0);
    folder.run(&["fmt", ".", "--check"]).exits(0);
    for name in names {
        folder
            .run(&["run", &name, "--bot", "random", "--max-turns", "5"])
            .exits(0);
    }
}

#[test]
fn the_lines_that_new_switches_off_can_all_be_switched_on() {
    let (folder, names) = drafts();
    let is_a_draft_with_switches =
        |name: &&String| name.contains("variant") || name.contains("scenario");
    for name in names.iter().filter(is_a_draft_with_switches) {
        let text = folder.read(name);
        let switched_on = text.split_inclusive('\n').map(|line| {
            let is_remark = line.starts_with("# ") && !line.starts_with("#  ");
            line.strip_prefix('#')
                .filter(|_| !is_remark)
                .unwrap_or(line)
        });
        folder.write(name, switched_on.collect::<String>());
    }
    let variant = folder.read("draughts-variant.yaml");
    for key in ["\nseats: 2\n", "\npieces:\n", "\ndecision:\n"] {
        assert!(variant.contains(key), "{variant}");
    }
    folder.run(&["check", "."]).exits(0);
}

#[test]
fn new_never_overwrites() {
    let folder = Folder::new();
    folder
        .write("mine.board", "kept")
        .run(&["new", "board", "mine", "--rules", "robots"])
        .exits(2);
    assert_eq!(folder.read("mine.board"), "kept");
}

#[test]
fn new_switches_the_schema_on() {
    let folder = Folder::new();
    for (kind, schema) in [
        ("variant", "rules"),
        ("rules", "rules"),
        ("scenario", "scenario"),
    ] {
        folder
            .run(&["new", kind, &format!("sub/{kind}"), "--rules", "robots"])
            .exits(0);
        let text = folder.read(&format!("sub/{kind}.yaml"));
        let path = text
            .lines()
            .next()
            .unwrap()
            .strip_prefix("# yaml-language-server: $schema=")
            .unwrap();
        assert_eq!(
            folder.read(&format!("sub/{path}")),
            folder.run(&["schema", schema]).out
        );
    }
}

#[test]
fn the_schemas_accept_our_files_and_refuse_slips() {
    if !["jsonschema", "yaml"]
        .into_iter()
        .all(tools::has_python_module)
    {
        return;
    }
    let (folder, _) = drafts();
    folder.write(
        "slips/a.yaml",
        "extends: robots\nphases: { chase: { repaet: 2 } }",
    );
    folder.write(
        "slips/b.yaml",
        "rules: robots\npieces: [{ kind: robot, at: here }]",
    );
    let mut validate = Command::new("python3");
    validate
        .arg(repository("tests/cli/validate.py"))
        .args([".gridrules", "."])
        .current_dir(folder.path(""));
    let run = Run::of(validate.args(["rules", "examples", "snapshots"].map(repository))).exits(1);
    let refused: Vec<&str> = run
        .out
        .lines()
        .filter_map(|line| Some(line.split_once(": ")?.0))
        .collect();
    assert_eq!(
        refused,
        ["slips/a.yaml", "slips/b.yaml"],
        "{}{}",
        run.out,
        run.err
    );
}

#[test]
fn check_reports_as_json_and_fails_on_warnings_only_if_asked() {
    let folder = Folder::new();
    folder.write("house.yaml", "extends: robots\nparams: { jump: 1 }\n");
    let run = folder
        .run(&["check", "house.yaml", "--format", "json"])
        .exits(0);
    let report: Value = serde_json::from_str(&run.out).unwrap();
    let warning = &report["diagnostics"][0];
    assert_eq!(
        [&warning["severity"], &warning["file"]],
        ["warning", "house.yaml"]
    );
    assert_eq!([&warning["line"], &warning["column"]], [2, 11]);
    folder
        .run(&["check", "house.yaml", "--deny-warnings"])
        .exits(2);
}

#[test]
fn a_merged_variant_plays_as_the_variant_does() {
    let folder = Folder::new();
    folder.write(
        "merged.yaml",
        folder
            .run(&["list", "cogo-rally-oil", "--yaml"])
            .exits(0)
            .out,
    );
    assert!(!folder.read("merged.yaml").contains("extends:"));
    let trace = |rules| {
        folder
            .run(&["run", rules, "--bot", "random", "--max-turns", "30"])
            .exits(0)
            .out
    };
    assert_eq!(trace("merged.yaml"), trace("cogo-rally-oil"));
}

#[test]
fn fmt_aligns_and_exports_unless_something_would_be_lost() {
    let folder = Folder::new();
    folder.write("a.board", "rules: cogo-rally\n// kept\nS,CR,1\n0,0,W\n");
    folder.run(&["fmt", "a.board", "--check"]).exits(1);
    folder.run(&["fmt", "a.board"]).exits(0);
    assert_eq!(
        folder.read("a.board"),
        "rules: cogo-rally\n// kept\nS  CR 1\n0  0  W\n"
    );
    let array: Value =
        serde_json::from_str(&folder.run(&["fmt", "a.board", "--array"]).exits(0).out).unwrap();
    assert_eq!(array[0][1], "CR");
    folder.write("b.board", "rules: cogo-rally\nS | 0 1\n");
    assert!(
        folder
            .run(&["fmt", "b.board", "--array"])
            .exits(2)
            .err
            .contains("wall")
    );
}

#[test]
fn a_json_scenario_may_start_with_a_comment() {
    let folder = Folder::new();
    folder.write(
        "game.json",
        "# saved today\n{\"rules\": \"robots\", \"moves\": []}\n",
    );
    assert!(
        folder
            .run(&["run", "game.json"])
            .exits(0)
            .out
            .contains("unfinished")
    );
}

#[cfg(unix)]
#[test]
fn check_follows_links_to_folders_as_test_does() {
    let folder = Folder::new();
    folder
        .write("games/sound.yaml", "rules: robots\n")
        .write("elsewhere/broken.yaml", "rules: robots\nseed: x\n");
    std::os::unix::fs::symlink("../elsewhere", folder.path("games/linked")).unwrap();
    std::os::unix::fs::symlink(".", folder.path("games/loop")).unwrap();
    assert!(
        folder
            .run(&["check", "games"])
            .exits(2)
            .out
            .contains("checked 2 files: 1 error")
    );
}

#[test]
fn a_path_is_shown_without_its_way_up() {
    let folder = Folder::new();
    folder.write("house.yaml", "extends: robots\nparams: { jump: 1 }\n");
    folder.write("games/old/a.yaml", "rules: ./../../house.yaml\nmoves: S\n");
    let run = folder.run(&["check", "games/old/a.yaml"]).exits(0);
    assert!(run.err.contains("--> house.yaml:2"), "{}", run.err);
}

#[cfg(unix)]
#[test]
fn the_way_up_from_a_link_starts_where_it_leads() {
    let folder = Folder::new();
    folder.write("house.yaml", "extends: robots\n");
    folder.write("far/house.yaml", "extends: robots\nparams: { jump: 1 }\n");
    folder.write("far/games/a.yaml", "rules: ../house.yaml\nmoves: S\n");
    std::os::unix::fs::symlink(folder.path("far/games"), folder.path("link")).unwrap();
    let run = folder.run(&["check", "link/a.yaml"]).exits(0);
    assert!(run.err.contains("--> link/../house.yaml:2"), "{}", run.err);
}
