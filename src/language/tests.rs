//! What holds for every shipped file and every key. `tests/editor/` drives each feature through a real client.

use std::path::{Path, PathBuf};

use super::document::{Document, Kind};
use super::forms::Form;
use super::lines::Lines;
use super::{LanguageService, manual, sketch};
use crate::diagnostic::Source;
use crate::files::{Files, MemoryFiles};
use crate::host::Disk;
use crate::yaml::{self, Documents};

fn shipped(extensions: &[&str]) -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let disk: &dyn Files = &Disk;
    let under = |folder| disk.under(&root.join(folder), extensions).unwrap();
    ["rules", "boards", "examples", "snapshots"]
        .map(under)
        .concat()
}

fn document(path: &Path, text: &str) -> Document {
    Document::new(path.into(), path.into(), Source::new("a", text), 0)
}

/// With each run of blanks as one space, since the sketch does not fold lines.
fn words_of(node: &yaml::Node) -> String {
    let tidy = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
    match &node.shape {
        yaml::Shape::Null => "null".to_owned(),
        yaml::Shape::Text(text) => format!("<{}>", tidy(text)),
        yaml::Shape::List(items) => format!("[{}]", String::from_iter(items.iter().map(words_of))),
        yaml::Shape::Map(entries) => {
            let entries = entries
                .iter()
                .map(|(key, it)| format!("{key}:{}", words_of(it)));
            format!("{{{}}}", String::from_iter(entries))
        }
    }
}

fn strictly(text: &str) -> String {
    let tree = Documents::default().parse(Source::new("a", text));
    words_of(&tree.unwrap_or_else(|error| panic!("{error}")))
}

fn sketched(text: &str) -> String {
    let tree = sketch::read(&Source::new("a", text));
    strictly(&sketch::to_json(&tree, text, &|_| None).unwrap())
}

#[test]
fn a_sketch_of_a_sound_file_is_the_tree_that_loading_reads() {
    let styles = [
        "---\na:\n- b: 1\n  c: 'it''s'\n- - d\n  - \"e\\\"\"\nf: one\n  two # remark\n",
        "{\"a\":{\"b\":[1,2]},\n\"c\": null}",
        "a: [\nb, c: d,\n]\ne: {\nf: g\n}\n",
        "a: &x\n  b: c\nd: *x\ne: [&y f, *y]\n",
        "a: |\n  # b\n  c: d\n\ne: >-\n  f\ng: h#i\n'j': k:l\n",
    ];
    let files = shipped(&["yaml"]).into_iter();
    let files = files.map(|path| std::fs::read_to_string(path).unwrap());
    for text in files.chain(styles.map(str::to_owned)) {
        assert_eq!(sketched(&text), strictly(&text), "{text}");
    }
}

#[test]
fn what_is_left_open_ends_with_its_indentation() {
    for (typed, meant) in [
        (
            "a:\n  b: { c: d, e\n  f: g\nh: i",
            "{a: {b: {c: d}, f: g}, h: i}",
        ),
        ("a: [b, [c\nd: e", "{a: [b, [c]], d: e}"),
        ("a: \"b\nc: \"d\"", "{a: b, c: d}"),
        ("a:\n  b\n  c: d\n  e\nf: g", "{a: {c: d}, f: g}"),
        ("a: b: c\n    d: e\nf: g", "{a: b, f: g}"),
    ] {
        assert_eq!(sketched(typed), strictly(meant), "{typed}");
    }
}

#[test]
fn what_is_too_deep_is_passed_over_in_any_alphabet() {
    for opening in ["[", "{", "[&a "] {
        let text = format!("a: {}é 世, b\nc: d", opening.repeat(300));
        let tree = sketch::read(&Source::new("a", &text));
        assert!(tree.get(&text, "c").is_some(), "{opening}");
    }
}

#[test]
fn every_shipped_file_is_taken_for_ours_and_has_no_problem() {
    let service = LanguageService::new(Disk);
    for path in shipped(&["yaml", "board"]) {
        let kind = document(&path, &std::fs::read_to_string(&path).unwrap()).kind;
        assert!(
            ![Kind::Foreign, Kind::Undecided].contains(&kind),
            "{path:?}"
        );
        if !path.iter().any(|part| part == "snapshots") {
            assert_eq!(service.diagnostics(&path), [], "{path:?}");
        }
    }
}

#[test]
fn the_manual_explains_every_key() {
    for (root, page) in [
        (Form::rules(), &manual::RULES),
        (Form::scenario(), &manual::SCENARIOS),
    ] {
        let (mut waiting, mut seen, mut unexplained) = (vec![(root, "")], vec![], vec![]);
        while let Some((form, above)) = waiting.pop() {
            if seen.contains(&form) {
                continue;
            }
            seen.push(form);
            let keys = Vec::from_iter(form.keys());
            for &key in &keys {
                waiting.extend(form.key(key).map(|inner| (inner, key)));
                if page.explain_key(key, &keys, &[above]).is_none() {
                    unexplained.push(format!("{above}.{key}"));
                }
            }
            waiting.extend(
                [form.entry(), form.item()]
                    .into_iter()
                    .flatten()
                    .map(|it| (it, above)),
            );
        }
        assert!(seen.len() > 10);
        assert_eq!(unexplained, [""; 0]);
    }
}

#[test]
fn positions_count_utf16_under_any_line_end() {
    let text = "é😀a\r\nb\rc\n😀";
    let lines = Lines::new(text, 0);
    let place = |offset| lines.position(offset);
    let places = ['a', 'b', 'c'].map(|it| place(text.find(it).unwrap()));
    assert_eq!(
        places.map(|it| (it.line, it.character)),
        [(0, 3), (1, 0), (2, 0)]
    );
    for (offset, _) in text.char_indices().filter(|&(at, _)| at != "é😀a\r".len()) {
        assert_eq!(lines.offset(place(offset)), offset);
    }
    let offset = |line, character| lines.offset(super::answers::Position { line, character });
    assert_eq!(offset(0, 2), "é".len(), "inside a pair");
    assert_eq!(offset(0, u32::MAX), "é😀a".len());
    assert_eq!(offset(u32::MAX, 0), text.len());
}

#[test]
fn files_in_memory_are_known_by_the_paths_that_they_are_given() {
    let files = MemoryFiles::new();
    files.insert("base.yaml", "extends: robots\nterms: { far: x > 3 }\n");
    let mut service = LanguageService::new(files);
    service.open(
        "new/a.yaml",
        "extends: ../base.yaml\nscore: 1 if far else 0\n",
    );
    assert_eq!(service.diagnostics("new/a.yaml"), []);
    assert_eq!(service.affected_by("base.yaml"), [Path::new("new/a.yaml")]);
    assert!(service.affected_by("other.yaml").is_empty());
    let at = super::answers::Position {
        line: 1,
        character: 13,
    };
    assert_eq!(
        service.definitions("new/a.yaml", at)[0].path,
        Path::new("base.yaml")
    );
}

#[test]
fn edits_leave_nothing_behind() {
    let mut service = LanguageService::new(MemoryFiles::new());
    let mut edit = |numbers: std::ops::Range<u32>| {
        for number in numbers {
            let text = format!("extends: robots\nscore: name_{number}\nboard: {number}.board");
            service.open("a.yaml", &text);
            assert_eq!(service.diagnostics("a.yaml").len(), 1);
        }
    };
    edit(100..101);
    let later = allocation_counter::measure(|| edit(101..130));
    assert!(later.bytes_total > 0);
    assert_eq!(later.bytes_current, 0);
}
