use crate::support::{Folder, Run};

/// Each phase writes a digit, so the score spells out what ran.
pub(super) const BASE: &str = "
grid: { width: 2, height: 1 }
params: { digit: 3 }
tiles: { floor: { symbol: . } }
pieces: { hero: { seat: true, count: 1 } }
vars: { log: { start: 0, max: 99999 } }
terms: { shifted: 10 * log }
actions: { S: {}, T: {} }
turn: [act, one, two, three]
phases:
  act: { for: hero, do: play }
  one: { set: { log: shifted + 1 } }
  two: [{ set: { log: shifted + 2 } }]
  three: { if: log > 0, set: { log: shifted + params.digit } }
score: log
keys: { t: T }
";

pub(super) const NINE: &str = "{ set: { log: shifted + 9 } }";

fn run(variant: &str) -> Run {
    let folder = Folder::new();
    folder
        .write("base.yaml", BASE)
        .write("middle.yaml", "extends: base.yaml\n");
    folder.write(
        "variant.yaml",
        format!("extends: middle.yaml\n{}\n", variant.replace("NINE", NINE)),
    );
    folder.run(&["run", "variant.yaml", "--moves", "S", "--format", "jsonl"])
}

#[test]
fn each_operation_changes_just_what_it_names() {
    let cases = [
        ("", 123),
        ("params: { digit: 7 }", 127),
        ("terms: { shifted: 100 * log }", 10203),
        ("vars: { log: 4 }", 4123),
        ("vars: { log: 400 }", 99999),
        ("vars: { log: { max: 50 } }", 50),
        ("phases: { one: { repeat: 2 } }", 1123),
        ("phases: { two: { repeat: 2 } }", 1223),
        ("phases: { two: { if: turn > 1 } }", 13),
        ("phases: { two: { if: turn > 1, else: NINE } }", 193),
        ("phases: { two: NINE }", 193),
        ("phases: { one: { note: quiet } }", 23),
        ("phases: { one: null, two: null }", 0),
        ("phases: { one: null, two: null, three: { if: null } }", 3),
        (
            "phases: { one: null, two: null, three: { replace: NINE } }",
            9,
        ),
        (
            "phases: { nine: NINE }\nturn: { before: { two: nine } }",
            1923,
        ),
        (
            "phases: { nine: NINE }\nturn: { after: { two: [nine, one] } }",
            12913,
        ),
        (
            "phases: { nine: NINE }\nturn: { instead_of: { two: nine } }",
            193,
        ),
        (
            "phases: { nine: NINE, two: null }\nturn: { after: { one: nine } }",
            193,
        ),
        (
            "phases: { nine: NINE, two: null }\nturn: { instead_of: { two: nine } }",
            193,
        ),
        (
            "turn: { instead_of: { three: { if: turn > 1, do: three } } }",
            12,
        ),
        ("turn: [act, two, one, three]", 213),
        ("round_end: [one]", 1231),
        ("phases: { three: { if: { and: turn > 1 } } }", 12),
        ("phases: { three: { if: { and: turn == 1 } } }", 123),
        (
            "phases: { one: null, two: null, three: { if: { and: turn == 1 } } }",
            0,
        ),
        ("phases: { one: { if: { and: turn > 1 } } }", 23),
        ("phases: { two: { if: { and: [turn == 1, log > 1] } } }", 13),
        ("phases: { two: { before: { set: NINE } } }", 1923),
        ("phases: { two: { after: { 1: NINE }, repeat: 1 } }", 1293),
        ("phases: { two: { instead_of: { set: NINE } } }", 193),
        ("phases: { three: { first: NINE, last: one } }", 12931),
        ("phases: { act: { do: { after: { play: NINE } } } }", 9123),
        ("turn: { first: NINE, last: NINE }", 91239),
        ("actions: { T: null, S: NINE }", 9123),
    ];
    for (variant, score) in cases {
        let run = run(variant);
        assert_eq!(run.code, 0, "{variant}\n{}", run.err);
        assert_eq!(
            run.records().last().unwrap()["scores"][0],
            score,
            "{variant}"
        );
    }
}

#[test]
fn a_name_that_the_base_lacks_is_an_error() {
    for variant in [
        "phases: { tow: null }",
        "phases: { tow: { repeat: 2 } }",
        "turn: { after: { tow: one } }",
    ] {
        let err = run(variant).exits(2).err;
        assert!(
            err.contains("has no `tow`")
                && err.contains("variant.yaml:2:")
                && err.contains("`two`"),
            "{err}"
        );
    }
}

#[test]
fn a_kind_may_be_called_after_a_key() {
    for kind in ["blocks", "hidden", "ask", "entering"] {
        let bounded = "{ count: 1, vars: { size: { start: 1, max: 2 } } }";
        let folder = Folder::new();
        folder
            .write("base.yaml", BASE)
            .write(
                "middle.yaml",
                format!("extends: base.yaml\npieces: {{ {kind}: {bounded} }}"),
            )
            .write(
                "variant.yaml",
                format!("extends: middle.yaml\npieces: {{ {kind}: {{ vars: {{ size: 7 }} }} }}"),
            );
        let size = folder.run(&["eval", "variant.yaml", &format!("{kind}.size")]);
        assert_eq!(size.exits(0).out.trim(), "2", "{kind}");
    }
}
