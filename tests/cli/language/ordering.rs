//! Order that is said outright survives a program that sorts keys, and order that looks sorted gets a warning.

use std::process::Command;

use walkdir::WalkDir;

use super::{play, run};
use crate::support::{Folder, Run, assert_has, repository};
use crate::tools::has_python_module;

/// Loads each file and saves it again, with PyYAML's defaults.
fn save_with_pyyaml(folder: &Folder, files: &[String]) {
    let script = "
import pathlib, sys, yaml
for path in map(pathlib.Path, sys.argv[1:]):
    path.write_text(yaml.dump(yaml.safe_load(path.read_text('utf-8'))), 'utf-8')";
    let mut python = Command::new("python3");
    python.args(["-c", script]).args(files);
    Run::of(python.current_dir(folder.path(""))).exits(0);
}

/// Copies what is shipped, and gives the rule files among it.
fn copy_shipped(folder: &Folder) -> Vec<String> {
    let mut rule_files = vec![];
    for top in ["rules", "examples"] {
        let entries = WalkDir::new(repository(top)).into_iter().flatten();
        for entry in entries.filter(|entry| entry.file_type().is_file()) {
            let name = entry.path().strip_prefix(repository("")).unwrap();
            let name = name.to_str().unwrap().to_owned();
            let bytes = std::fs::read(entry.path()).unwrap();
            let text = String::from_utf8_lossy(&bytes);
            let starts_rules = |line: &str| line == "tiles:" || line.starts_with("extends:");
            if name.ends_with(".yaml") && text.lines().any(starts_rules) {
                rule_files.push(name.clone());
            }
            folder.write(&name, &bytes);
        }
    }
    rule_files
}

fn traces(folder: &Folder, file: &str) -> [String; 3] {
    ["1", "2", "3"].map(|seed| {
        let options = ["--bot", "random", "--max-turns", "60", "--seed", seed];
        folder
            .run(&[&["run", file], &options[..]].concat())
            .exits(0)
            .out
    })
}

#[test]
fn every_shipped_rule_file_plays_the_same_game_once_pyyaml_has_saved_it() {
    if !has_python_module("yaml") {
        return;
    }
    let folder = Folder::new();
    let mut files = copy_shipped(&folder);
    assert!(files.len() >= 20, "{files:?}");
    // One is copied as it is, and the other is merged with its base and written anew.
    for (file, base) in [
        ("copy.yaml", "classic-rally"),
        ("flat.yaml", "cogo-rally-oil"),
    ] {
        folder
            .run(&["new", "rules", file, "--rules", base])
            .exits(0);
        files.push(file.to_owned());
    }
    let before: Vec<_> = files.iter().map(|file| traces(&folder, file)).collect();
    save_with_pyyaml(&folder, &files);
    assert!(folder.read("rules/sokoban.yaml").starts_with("about:"));
    for (file, before) in files.iter().zip(before) {
        assert_eq!(traces(&folder, file), before, "{file}");
        folder.run(&["check", file, "--deny-warnings"]).exits(0);
    }
}

#[test]
fn a_file_of_maps_that_pyyaml_has_sorted_gets_a_warning() {
    if !has_python_module("yaml") {
        return;
    }
    let folder = Folder::new();
    // Sorted, a tile with a direction would become the ground, which is an error of its own.
    let rules = super::SANDBOX.replace("arrow:", "pointer:");
    folder.write("game.yaml", rules);
    let said = folder.run(&["check", "game.yaml"]).err;
    assert!(!said.contains("sorted"), "{said}");
    save_with_pyyaml(&folder, &["game.yaml".to_owned()]);
    let said = folder.run(&["check", "game.yaml"]).err;
    let causes = [
        "`choices`",
        "`pieces` gives ids",
        "`tiles` gives the ground",
    ];
    assert_has(&said, &["all the keys of this file are sorted"]);
    causes.iter().for_each(|cause| assert_has(&said, &[cause]));
}

#[test]
fn a_ground_that_looks_accidental_gets_a_warning_unless_it_is_listed() {
    let check = |tiles: &str| {
        let rules = format!("turn: []\ngrid: {{ width: 1, height: 1 }}\ntiles: {tiles}");
        let folder = Folder::new();
        folder.write("game.yaml", rules);
        folder.run(&["check", "game.yaml"]).exits(0).err
    };
    let (exit, floor) = ("exit: { symbol: E }", "floor: { symbol: F }");
    let said = check(&format!("{{ {exit}, {floor} }}"));
    assert_has(&said, &["`exit` is the ground", "`floor` looks like it"]);
    for tiles in [
        format!("[{exit}, {floor}]"),
        format!("{{ {floor}, {exit} }}"),
    ] {
        assert!(!check(&tiles).contains("ground"), "{tiles}");
    }
}

#[test]
fn a_list_of_entries_merges_and_plays_as_a_map_does() {
    let variant = "
vars: [z: 1, a: z + 1]
tiles: [wall: { blocks: false }, mark: { entering: { set: [z: a, a: z] } }]
phases: { set: [{ for: hero, face: north }] }
turn: { after: { act: [set, { set: [log: 7] }] } }";
    let played = play(variant, "@ # m", "R R");
    assert_eq!(played.grid(), ". # @");
    assert_eq!(played.events("set", "name"), "log, z, a");
    assert_eq!(played.events("face", "to"), "north");
}

#[test]
fn a_list_of_entries_has_one_name_to_each_item_and_none_twice() {
    let error = run("tiles: [ice: {}, ice: {}]", "@", "S").exits(2).err;
    assert_has(
        &error,
        &["`ice` is listed twice in `tiles`", "game.yaml:2:18"],
    );
    let slip = "tiles:\n  - ice: {}\n  - oil: {}\n    symbol: o";
    let error = run(slip, "@", "S").exits(2).err;
    assert_has(&error, &["must be one name with its value", "game.yaml:4:"]);
}
