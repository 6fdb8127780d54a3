//! Files that other programs wrote: YAML from a library, and level collections.

use std::process::Command;

use walkdir::WalkDir;

use crate::support::{Folder, Run, assert_has, repository};
use crate::tools;

/// Has PyYAML rewrite the scenarios in the folder, and returns their names.
fn dump(folder: &Folder) -> Vec<String> {
    let mut python = Command::new("python3");
    python
        .arg(repository("tests/cli/dump.py"))
        .arg(folder.path(""));
    Run::of(&mut python)
        .exits(0)
        .out
        .lines()
        .map(str::to_owned)
        .collect()
}

#[test]
fn every_shipped_scenario_plays_the_same_once_pyyaml_has_dumped_it() {
    if !tools::has_python_module("yaml") {
        return;
    }
    let (folder, root) = (Folder::new(), repository(""));
    for top in ["snapshots", "examples", "tests/format-1", "rules", "boards"] {
        let entries = WalkDir::new(repository(top))
            .into_iter()
            .map(Result::unwrap);
        for file in entries.filter(|entry| entry.file_type().is_file()) {
            let name = file.path().strip_prefix(&root).unwrap().to_str().unwrap();
            folder.write(name, std::fs::read(file.path()).unwrap());
        }
    }
    let count = dump(&folder).len();
    assert!(count > 100, "{count}");
    let run = folder
        .run(&["test", "snapshots", "examples", "tests"])
        .exits(0);
    assert_has(&run.out, &[&format!("{count} scenarios: {count} passed")]);
}

#[test]
fn a_mistake_in_a_dumped_grid_is_shown_where_it_stands() {
    if !tools::has_python_module("yaml") {
        return;
    }
    // Rows this long are wrapped. PyYAML picks single quotes, or double ones for a letter that it escapes.
    for (note, quote) in [("plain", "grid: '"), ("café", "grid: \"")] {
        let row = ". ".repeat(50);
        let scenario =
            format!("rules: robots\nmoves: S\ngrid: |\n  // {note}\n  @ {row}X\n  . {row}Q\n");
        let folder = Folder::new();
        folder.write("sound.yaml", scenario.replace('Q', "."));
        folder.write("slip.yaml", &scenario);
        let before = folder.run(&["run", "sound.yaml"]).exits(0).out;
        dump(&folder);
        assert_eq!(folder.run(&["run", "sound.yaml"]).exits(0).out, before);

        let dumped = folder.read("slip.yaml");
        assert_has(&dumped, &[quote]);
        let lines_before: Vec<&str> = dumped[..dumped.find('Q').unwrap()].split('\n').collect();
        let (line, column) = (lines_before.len(), lines_before.last().unwrap().len() + 1);
        let err = folder.run(&["run", "slip.yaml"]).exits(2).err;
        assert_has(
            &err,
            &[
                "unknown symbol `Q`",
                &format!("slip.yaml:{line}:{column}\n"),
            ],
        );
    }
}

#[test]
fn tags_and_merge_keys_are_refused_by_name_and_aliases_work() {
    let run = |pieces: &str| {
        let folder = Folder::new();
        folder.write(
            "a.yaml",
            format!("rules: cogo-rally\nmoves: []\npieces:\n{pieces}"),
        );
        folder.run(&["run", "a.yaml"])
    };
    let tuple = run("- kind: robot\n  at: !!python/tuple\n  - 2\n  - 11\n");
    assert_has(
        &tuple.exits(2).err,
        &["tags, such as `!!python/tuple`", "a.yaml:5:7", "safe_dump"],
    );
    let merge = run("- &one { kind: robot, at: [2, 11] }\n- <<: *one\n  at: [3, 11]\n");
    assert_has(&merge.exits(2).err, &["`<<` does not merge", "a.yaml:5:3"]);
    let shared = "- at: [2, 11]\n  kind: robot\n  vars: &id001\n    lives: 2\n\
                  - at: [3, 11]\n  kind: robot\n  vars: *id001\n";
    let written_out = shared
        .replace("&id001", "")
        .replace("*id001", "{ lives: 2 }");
    assert_eq!(run(shared).exits(0).out, run(&written_out).exits(0).out);
}

#[test]
fn every_command_takes_a_level_collection() {
    let text = "moves: 2, in all\n\nFirst\n\n5#|#pb.#|5#\n\nSecond\n\n6#|#pb-.#|6#\n";
    let xml = "<Set><Level Id='First'><L>5#|#@$.#|5#</L></Level>\n\
               <Level Id='Second'><L>######</L><L>#@$ .#</L><L>######</L></Level></Set>\n";
    for (name, content) in [("set/a.SOK", text), ("set/a.xsb", text), ("set/a.slc", xml)] {
        let folder = Folder::new();
        folder.write(name, content);
        let run = |args: &[&str]| {
            folder
                .run(&[args, &["--rules", "sokoban"]].concat())
                .exits(0)
                .out
        };
        let second = format!("{name}#second");
        assert_has(
            &run(&["run", &second, "--moves", "rr"]),
            &["win after 2 turns"],
        );
        assert_has(&run(&["show", &second]), &["# @ $ · . #"]);
        assert_has(&run(&["check", "set", "--solvable"]), &["1 file"]);
        run(&["fmt", name]);
        assert_eq!(folder.read(name), content);
        assert_has(
            &folder.run(&["run", name]).exits(2).err,
            &["pass `--rules NAME`"],
        );
    }
}
