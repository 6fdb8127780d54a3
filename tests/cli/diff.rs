//! `gridrules diff`.

use crate::support::{Folder, assert_has};
use crate::test::CHASE;

fn trace(options: &[&str]) -> String {
    Folder::new()
        .write("chase.yaml", CHASE)
        .run(&[&["run", "chase.yaml"], options].concat())
        .exits(0)
        .out
}

/// One game in each form that a trace has, with a file name for it.
fn forms(rules: &str) -> [(String, String); 5] {
    let trace = |options: &[&str]| trace(&[&["--rules", rules], options].concat());
    let forms = [
        ("txt", trace(&[])),
        ("states.txt", trace(&["--states"]).replace('\n', "\r\n")),
        (
            "snap",
            format!("---\nsource: tests/games.rs\n---\n{}", trace(&[])),
        ),
        ("jsonl", trace(&["--format", "jsonl"])),
        ("states.jsonl", trace(&["--format", "jsonl", "--states"])),
    ];
    forms.map(|(extension, text)| (format!("{rules}.{extension}"), text))
}

#[test]
fn any_two_forms_can_be_compared() {
    let (folder, base, torus) = (Folder::new(), forms("robots"), forms("robots-torus"));
    for (name, text) in base.iter().chain(&torus) {
        folder.write(name, text);
    }
    for (old, _) in &base {
        for ((same, _), (changed, _)) in base.iter().zip(&torus) {
            folder.run(&["diff", old, same]).exits(0);
            let run = folder.run(&["diff", old, changed]).exits(1);
            assert!(
                run.out
                    .starts_with("The games part at round 1, turn 1, phase chase, robot#1\n"),
                "{}",
                run.out
            );
            assert_has(
                &run.out,
                &[
                    "southwest",
                    "southeast",
                    "The board at the start",
                    "The results differ",
                ],
            );
        }
    }
}

#[test]
fn a_truncated_trace_is_never_equal_even_to_itself() {
    let folder = Folder::new();
    for (name, text) in forms("robots") {
        let text = text.trim_end();
        let line_ends = text.match_indices('\n').map(|(index, _)| index);
        for length in
            line_ends
                .step_by(3)
                .chain([0, text.len() / 2, text.len() - 12, text.len() - 2])
        {
            let run = folder
                .write(&name, &text[..length])
                .run(&["diff", &name, &name])
                .exits(2);
            assert_has(&run.err, &[&format!("{name}:")]);
        }
    }
}

#[test]
fn a_foreign_or_spliced_file_is_bad_input() {
    let (text, json) = (trace(&[]), trace(&["--format", "jsonl"]));
    let without_a_turn: Vec<&str> = json
        .lines()
        .filter(|line| !line.contains(r#""turn":1,"#))
        .collect();
    let cases = [
        (CHASE.as_bytes().to_vec(), "not a gridrules trace"),
        (b"{\"level\": \"info\"}\n".to_vec(), "not a gridrules trace"),
        (
            b"---\nsource: a.rs\n---\nhello\n".to_vec(),
            "not a gridrules trace",
        ),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec(), "odd"),
        (text.repeat(2).into_bytes(), "after the trace's end"),
        (
            without_a_turn.join("\n").into_bytes(),
            "turn 1 or the end should come here",
        ),
    ];
    for (content, message) in cases {
        assert_has(
            &Folder::new()
                .write("odd", content)
                .run(&["diff", "odd", "odd"])
                .exits(2)
                .err,
            &[message],
        );
    }
}

#[test]
fn a_later_format_asks_for_a_later_release() {
    let text = trace(&[]).replace("gridrules trace 1", "gridrules trace 2");
    for later in [text.as_str(), r#"{"type":"start","format":2,"world":[]}"#] {
        let run = Folder::new()
            .write("new", later)
            .write("old", trace(&[]))
            .run(&["diff", "old", "new"])
            .exits(2);
        assert_has(
            &run.err,
            &[
                "is in format 2, and this gridrules reads format 1",
                "new:1:1",
                "a later release",
            ],
        );
    }
}

#[test]
fn one_early_change_in_a_long_game_is_told_in_a_screenful() {
    let folder = Folder::new();
    for (name, first) in [("a", "R"), ("b", "D")] {
        folder.write(
            "walk.yaml",
            format!("rules: sokoban\ngrid: |\n  @---$.\n  ------\nmoves: {first} 1000(R L)\n"),
        );
        folder.write(name, folder.run(&["run", "walk.yaml"]).exits(0).out);
    }
    let run = folder.run(&["diff", "a", "b"]).exits(1);
    assert_has(
        &run.out,
        &["round 1, turn 1, phase act", "Changed: 2001 of 2001 turns"],
    );
    assert!(run.out.lines().count() < 45, "{}", run.out);
}

#[test]
fn a_late_change_shows_where_the_pieces_are_by_then() {
    let folder = Folder::new();
    folder
        .write("a", trace(&["--moves", "U S"]))
        .write("b", trace(&["--moves", "U D"]));
    let run = folder.run(&["diff", "a", "b"]).exits(1);
    assert_has(
        &run.out,
        &[
            "round 2, turn 2",
            "the pieces after turn 1",
            "player#0 at [0,0]",
            "robot#1 at [4,0]",
        ],
    );
}

#[test]
fn folders_are_summed_up_by_the_phase_that_first_differs() {
    let (folder, base) = (Folder::new(), trace(&[]));
    for name in ["same", "deep/wraps", "wraps-too", "steps", "gone"] {
        folder.write(&format!("old/{name}.snap"), &base);
    }
    let torus = trace(&["--rules", "robots-torus"]);
    folder
        .write("new/same.jsonl", trace(&["--format", "jsonl"]))
        .write("new/steps.snap", trace(&["--moves", "U"]));
    folder
        .write("new/deep/wraps.snap", &torus)
        .write("new/wraps-too.snap", &torus)
        .write("new/fresh.snap", &base);
    let run = folder
        .write("new/notes.txt", "hello")
        .run(&["diff", "old", "new", "--format", "markdown"])
        .exits(1);
    assert!(
        run.out
            .starts_with("## 6 traces: 1 equal, 3 changed, 1 added, 1 removed\n"),
        "{}",
        run.out
    );
    assert_has(
        &run.out,
        &[
            "### Phase `chase`: 2 traces",
            "`wraps-too`",
            "```diff",
            "### Phase `act`: 1 trace",
        ],
    );
    assert_has(&run.out, &["### Added", "`fresh`", "### Removed", "`gone`"]);
    folder.run(&["diff", "old", "old"]).exits(0);

    folder.write("new/gone.snap", &base[..base.len() / 2]);
    assert_has(
        &folder.run(&["diff", "old", "new"]).exits(2).out,
        &["1 with errors"],
    );
}

#[test]
fn nothing_to_compare_is_bad_input() {
    let folder = Folder::new();
    folder
        .write("empty/notes.txt", "hello")
        .write("trace", trace(&[]));
    for [a, b] in [["empty", "empty"], ["empty", "trace"], ["trace", "missing"]] {
        assert_eq!(folder.run(&["diff", a, b]).exits(2).out, "");
    }
}

#[test]
fn a_summary_of_many_changes_fits_in_a_comment() {
    let (folder, base) = (Folder::new(), trace(&[]));
    for index in 0..200 {
        folder.write(&format!("old/{index}.snap"), &base);
        folder.write(
            &format!("new/{index}.snap"),
            base.replace("chase:", &format!("hunt{index}:")),
        );
    }
    let run = folder
        .run(&["diff", "old", "new", "--format", "markdown"])
        .exits(1);
    assert!(run.out.len() < 65_536);
    assert_has(&run.out, &["200 changed", "The rest is left out"]);
    assert!(
        folder
            .run(&["diff", "old", "new"])
            .exits(1)
            .out
            .lines()
            .count()
            < 200
    );
}
