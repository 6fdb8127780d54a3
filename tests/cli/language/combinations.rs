//! Variants that are applied together.

use super::variants::{BASE, NINE};
use crate::support::{Folder, Run};

/// `a.yaml` and `b.yaml` vary the base, and `both.yaml` extends them and adds `own`.
fn folder(a: &str, b: &str, own: &str) -> Folder {
    let folder = Folder::new();
    let variant = |edits: &str| format!("extends: base.yaml\n{}\n", edits.replace("NINE", NINE));
    folder
        .write("base.yaml", BASE)
        .write("a.yaml", variant(a))
        .write("b.yaml", variant(b))
        .write("both.yaml", format!("extends: [a.yaml, b.yaml]\n{own}\n"));
    folder
}

fn play(folder: &Folder, target: &[&str]) -> Run {
    folder.run(&[&["run"], target, &["--moves", "S", "--format", "jsonl"]].concat())
}

#[track_caller]
fn score(run: Run) -> i64 {
    let records = run.exits(0).records();
    records.last().unwrap()["scores"][0].as_i64().unwrap()
}

#[test]
fn edits_that_do_not_undo_each_other_combine_in_either_order() {
    let cases = [
        (
            "params: { digit: 7 }",
            "phases: { one: { repeat: 2 } }",
            1127,
        ),
        ("params: { digit: 7 }", "params: { digit: 7 }", 127),
        ("params: { digit: 7 }", "params: { digit: 3 }", 127),
        ("vars: { log: 4 }", "vars: { log: { max: 4000 } }", 4000),
        (
            "phases: { two: { repeat: 2 } }",
            "phases: { two: { instead_of: { 1: NINE } } }",
            1993,
        ),
        (
            "phases: { two: null }",
            "turn: { after: { two: NINE } }",
            193,
        ),
        ("phases: { two: null }", "phases: { two: null }", 13),
        (
            "turn: [act, two, one]",
            "turn: { after: { two: NINE } }",
            291,
        ),
        (
            "phases: { three: { if: { and: turn == 1 } } }",
            "phases: { three: { if: { and: log > 50 } } }",
            12,
        ),
        (
            "phases: { one: { if: turn == 1 } }",
            "phases: { one: { if: { and: log > 0 } } }",
            23,
        ),
    ];
    for (a, b, expected) in cases {
        for folder in [folder(a, b, ""), folder(b, a, "")] {
            assert_eq!(score(play(&folder, &["both.yaml"])), expected, "{a} + {b}");
        }
    }
}

#[test]
fn insertions_at_one_place_run_in_the_order_named() {
    let folder = folder(
        "turn: { after: { one: NINE } }",
        "turn: { after: { one: two } }",
        "",
    );
    let named = |a, b| score(play(&folder, &["base.yaml", "--rules", a, "--rules", b]));
    assert_eq!(named("a.yaml", "b.yaml"), 19223);
    assert_eq!(named("b.yaml", "a.yaml"), 12923);
}

#[test]
fn a_conflict_shows_both_places() {
    let cases = [
        (
            "params: { digit: 7 }",
            "params: { digit: 8 }",
            "params.digit",
        ),
        (
            "vars: { log: 4 }",
            "vars: { log: { start: 5 } }",
            "vars.log.start",
        ),
        (
            "phases: { one: null }",
            "phases: { one: { repeat: 2 } }",
            "phases.one",
        ),
        (
            "phases: { one: { replace: NINE } }",
            "phases: { one: { repeat: 2 } }",
            "phases.one",
        ),
        (
            "phases: { one: { note: hush } }",
            "phases: { one: NINE }",
            "phases.one",
        ),
        (
            "phases: { new: { note: hush } }",
            "phases: { new: { note: hush, repeat: 2 } }",
            "phases.new",
        ),
        (
            "phases: { one: { if: turn > 1 } }",
            "phases: { one: { if: turn > 2 } }",
            "phases.one.if",
        ),
        ("turn: [act, one]", "turn: [act, two]", "turn"),
        (
            "turn: { instead_of: { one: two } }",
            "turn: { instead_of: { one: NINE } }",
            "turn.instead_of.one",
        ),
    ];
    for (a, b, path) in cases {
        for folder in [folder(a, b, ""), folder(b, a, "")] {
            let err = play(&folder, &["both.yaml"]).exits(2).err;
            for wanted in [&format!("`{path}` differently"), "a.yaml:2:", "b.yaml:2:"] {
                assert!(err.contains(wanted), "{a} + {b}\n{err}");
            }
        }
    }
}

#[test]
fn a_file_that_extends_a_variant_overrules_it() {
    let folder = folder(
        "params: { digit: 7 }",
        "params: { digit: 8 }",
        "params: { digit: 9 }",
    );
    assert_eq!(score(play(&folder, &["both.yaml"])), 129);
    folder.write("a8.yaml", "extends: a.yaml\nparams: { digit: 8 }\n");
    folder.write("a6.yaml", "extends: a.yaml\nparams: { digit: 6 }\n");
    let with_b = |other| {
        play(
            &folder,
            &["base.yaml", "--rules", other, "--rules", "b.yaml"],
        )
    };
    assert_eq!(score(with_b("a8.yaml")), 128);
    assert_eq!(score(with_b("base.yaml")), 128);
    let err = with_b("a6.yaml").exits(2).err;
    assert!(
        err.contains("a6.yaml:2:") && err.contains("b.yaml:2:"),
        "{err}"
    );
}

#[test]
fn a_combination_is_saved_listed_and_tested() {
    let folder = folder("params: { digit: 7 }", "phases: { one: { repeat: 2 } }", "");
    let both = ["--rules", "a.yaml", "--rules", "b.yaml"];
    let with_both = |command: &[&str]| folder.run(&[command, &both].concat()).exits(0);
    with_both(&[
        "run",
        "base.yaml",
        "--moves",
        "S",
        "--save",
        "games/saved.yaml",
    ]);
    with_both(&["check", "games/saved.yaml"]);
    with_both(&["new", "variant", "games/variant.yaml"]);
    with_both(&["new", "rules", "copy.yaml"]);
    folder.run(&["test", "games", "--update"]).exits(0);
    with_both(&["test", "games"]);
    folder.run(&["test", "games", "--rules", "a.yaml"]).exits(1);
    folder.write("bare.yaml", "rules: [a.yaml, b.yaml]\n");
    for target in [
        "games/saved.yaml",
        "games/variant.yaml",
        "copy.yaml",
        "bare.yaml",
    ] {
        assert_eq!(score(play(&folder, &[target])), 1127, "{target}");
    }
    let listed = folder.run(&["list", "both.yaml"]).exits(0).out;
    let rows: Vec<Vec<&str>> = listed
        .lines()
        .map(|it| it.split_whitespace().collect())
        .collect();
    for row in [
        ["params.digit", "a.yaml:2"],
        ["phases.one", "base.yaml:12"],
        ["phases.one.repeat", "b.yaml:2"],
    ] {
        assert!(rows.contains(&row.to_vec()), "{listed}");
    }
}

#[test]
fn a_guard_that_is_replaced_unawares_gets_a_warning() {
    for (test, warns) in [
        ("turn > 1", true),
        ("turn > 1 and log > 0", false),
        ("{ replace: turn > 1 }", false),
        ("{ and: turn > 1 }", false),
    ] {
        let folder = folder(&format!("phases: {{ three: {{ if: {test} }} }}"), "", "");
        let err = folder.run(&["check", "a.yaml"]).exits(0).err;
        let shows_both = err.contains("a.yaml:2:") && err.contains("base.yaml:14:");
        assert_eq!(shows_both, warns, "{test}\n{err}");
    }
}

/// Each shipped variant's name, its base, and its edits.
fn shipped_variants() -> Vec<(String, String, serde_yaml::Value)> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/rules/variants")).unwrap();
    let read = |file: std::io::Result<std::fs::DirEntry>| {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let edits: serde_yaml::Value = serde_yaml::from_str(&text).unwrap();
        let word = |key: &str| edits[key].as_str().unwrap().to_owned();
        (word("name"), word("extends"), edits)
    };
    files.map(read).collect()
}

/// Copies edits into another file, as a person would. False if they give one key two values.
fn copy_into(file: &mut serde_yaml::Value, edits: &serde_yaml::Value) -> bool {
    let (Some(entries), Some(added)) = (file.as_mapping_mut(), edits.as_mapping()) else {
        return file == edits;
    };
    let is_label = |key: &serde_yaml::Value| key == "name" || key == "about";
    let mut rules = added.iter().filter(|(key, _)| !is_label(key));
    rules.all(|(key, edit)| copy_into(entries.entry(key.clone()).or_insert(edit.clone()), edit))
}

#[test]
fn shipped_variants_play_as_one_file_or_name_their_conflict() {
    let (variants, folder) = (shipped_variants(), Folder::new());
    let (mut combined, mut refused) = (0, 0);
    let play = |target: &[&str]| {
        folder.run(&[&["run"], target, &["--bot", "random", "--max-turns", "60"]].concat())
    };
    for (first, base, first_edits) in &variants {
        let is_sibling = |other: &&(String, String, _)| other.1 == *base && other.0 != *first;
        for (second, _, second_edits) in variants.iter().filter(is_sibling) {
            let together = play(&[base, "--rules", first, "--rules", second]);
            let mut file = first_edits.clone();
            if copy_into(&mut file, second_edits) {
                folder.write("one.yaml", serde_yaml::to_string(&file).unwrap());
                assert_eq!(together.exits(0).out, play(&["one.yaml"]).exits(0).out);
                combined += 1;
            } else {
                let err = together.exits(2).err;
                let shows = |name: &String| err.contains(&format!("{name}.yaml:"));
                assert!(shows(first) && shows(second), "{err}");
                refused += 1;
            }
        }
    }
    assert!(combined >= 30 && refused >= 2, "{combined}, {refused}");
}
