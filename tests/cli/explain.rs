//! `run --explain` and `eval`, and both in `play`.

use std::io::Write;
use std::process::Stdio;

use crate::support::{Folder, assert_has};

const VAULT: &str = r##"tiles:
  floor: { symbol: "." }
  door: { symbol: D, blocks: not (is(hero) and keys > 0) }
  trap: { symbol: T, entering: { if: keys > 5, note: falls } }
  bell: { symbol: B }
pieces:
  hero: { symbol: "@", seat: true, solid: true, pushes: 1, vars: { keys: 0 } }
  crate: { symbol: c, solid: true, pushable: heading == west, vars: { keys: 9 } }
vars: { roll: 0 }
terms: { rich: turn > 0 and keys > 2 }
decision: { if: round != 3 }
actions:
  step: { choices: { L: west, R: east }, move: choice }
  buy: { legal: rich, note: buys }
turn: [act, ring, tax]
phases:
  act: { for: hero, do: play }
  ring: { for: bell, set: { roll: 1 } }
  tax: { for: hero or crate where keys > 0, if: x == 0, note: pays }
"##;

fn vault() -> Folder {
    let folder = Folder::new();
    folder.write("vault.yaml", VAULT);
    folder.write("a.board", "rules: vault.yaml\nD T @ c .\n");
    folder
}

fn explained(folder: &Folder, options: &[&str]) -> String {
    let command = ["run", "a.board", "--moves", "R L L", "--explain"];
    folder.run(&[&command, options].concat()).exits(0).out
}

fn reasons(trace: &str) -> Vec<&str> {
    trace
        .lines()
        .filter(|line| line.starts_with("  ? "))
        .collect()
}

#[test]
fn each_kind_of_test_tells_its_values_and_its_place() {
    assert_has(
        &explained(&vault(), &[]),
        &[
            "? decision: hero#0 at [2,0]: the test `keys > 2` fails: `keys` is 0 (`legal` of `buy` at vault.yaml:14:17)",
            "? act: crate#1 at [3,0]: the test `heading == west` fails: `heading` is east (`pushable` of `crate`",
            "? ring: there is no `bell` (`for` at vault.yaml:18:16)",
            "? tax: hero#0 at [2,0]: the test `keys > 0` fails: `keys` is 0 (`where` at vault.yaml:19:35)",
            "? tax: crate#1 at [3,0]: the test `x == 0` fails: `x` is 3 (`if`",
            "moves west [2,0] -> [1,0]\n  ? act: hero#0 at [1,0]: the test `keys > 5` fails",
            "? decision: hero#0 at [1,0]: the test `round != 3` fails: `round` is 3",
            "the test `not (is(hero) and keys > 0)` holds: `is(hero)` is true, `keys` is 0 (`blocks` of `door`",
        ],
    );
}

#[test]
fn a_test_of_what_the_seat_can_do_is_explained() {
    let moves = "step[2,5][3,4] step[5,2][4,3] jump[3,4][5,2]";
    let run = Folder::new().run(&["run", "draughts", "--moves", moves, "--explain"]);
    assert_has(&run.exits(0).out, &["the test `not can(jump)` fails"]);
}

#[test]
fn a_turn_a_phase_and_a_piece_narrow_it() {
    let folder = vault();
    let trace = explained(
        &folder,
        &["--turn", "2", "--phase", "tax", "--piece", "crate#1"],
    );
    assert_eq!(reasons(&trace).len(), 1, "{trace}");
    assert_has(
        &trace,
        &["[1,0]\n  ? tax: crate#1 at [3,0]: the test `x == 0`"],
    );
    for (option, slip, meant) in [("--phase", "tx", "`tax`"), ("--piece", "heor#0", "`hero`")] {
        let run = folder.run(&["run", "a.board", "--explain", option, slip]);
        assert_has(&run.exits(2).err, &[meant]);
    }
    let json = explained(&folder, &["--format", "jsonl", "--phase", "ring"]);
    assert_has(&json, &[r#""explanations":[{"phase":"ring","#]);
}

#[test]
fn the_game_and_its_trace_stay_as_they_are() {
    let folder = Folder::new();
    for rules in [
        "bsd-robots",
        "robots-random-teleport",
        "cogo-rally-oil",
        "classic-rally-2005",
    ] {
        let command = [
            "run",
            rules,
            "--bot",
            "random",
            "--seed",
            "3",
            "--max-turns",
            "40",
        ];
        let plain = folder.run(&command).exits(0).out;
        let explained = folder
            .run(&[&command[..], &["--explain"]].concat())
            .exits(0)
            .out;
        let rest = explained.lines().filter(|line| !line.starts_with("  ? "));
        assert!(!reasons(&explained).is_empty(), "{rules}");
        assert!(rest.eq(plain.lines()), "{rules}");
    }
}

#[test]
fn a_test_that_draws_shows_the_number_that_it_drew() {
    let folder = vault();
    let variant =
        |ring: &str| format!("extends: vault.yaml\nphases: {{ ring: {{ replace: {ring} }} }}\n");
    folder.write(
        "keep.yaml",
        variant(r#"{ set: { roll: "random(1, 1000000)" } }"#),
    );
    folder.write(
        "test.yaml",
        variant(r#"{ if: "random(1, 1000000) == 0", set: { roll: 1 } }"#),
    );
    let trace = explained(&folder, &["--rules", "test.yaml"]);
    for turn in ["1", "2"] {
        let options = ["--rules", "keep.yaml", "--moves", "R L", "--turn", turn];
        let kept = folder.run(&[&["eval", "a.board", "roll"], &options[..]].concat());
        assert_has(
            &trace,
            &[&format!("1000000)` is {} (", kept.exits(0).out.trim())],
        );
    }
}

#[test]
fn many_failures_of_one_test_are_counted() {
    let folder = vault();
    let edit = "extends: vault.yaml\nphases: { ring: { for: cell where x < 0 } }\n";
    folder
        .write("wide.yaml", edit)
        .write("a.board", format!("@{}\n", " .".repeat(24)));
    let trace = explained(
        &folder,
        &["--rules", "wide.yaml", "--turn", "1", "--phase", "ring"],
    );
    assert_eq!(reasons(&trace).len(), 10);
    assert_has(&trace, &["and 15 more like it"]);
}

#[test]
fn eval_gives_values_and_sets_at_any_turn() {
    let folder = vault();
    let eval =
        |words: &[&str]| folder.run(&[&["eval", "a.board", "--moves", "R L"], words].concat());
    let cases: [(&[&str], &str); 10] = [
        (&["hero.at"], "[2,0]\n"),
        (&["hero.at", "--turn", "2"], "[1,0]\n"),
        (&["-turn * 2", "--turn", "2"], "-4\n"),
        (&["hero or crate"], "hero#0 at [2,0]\ncrate#1 at [3,0]\n"),
        (&["floor where empty"], "[4,0]\n"),
        (&["crate where keys == 0"], "none\n"),
        (&["rich", "--piece", "crate", "--turn", "1"], "true\n"),
        (&["hero.toward(crate)"], "east\n"),
        (&["hero - east"], "[1,0]\n"),
        (&["random(4, 4)"], "4\n"),
    ];
    for (words, value) in cases {
        assert_eq!(eval(words).exits(0).out, value, "{words:?}");
    }
    let mistakes: [(&[&str], &str); 6] = [
        (&["repeats()"], "remembers 0 earlier positions"),
        (&["1 + hero.kyes"], "<expression>:1:10"),
        (&["hero where"], "<expression>:1:"),
        (&[""], "<expression>:1:1"),
        (&["turn", "--turn", "9"], "no turn 9"),
        (&["x", "--piece", "hero#7"], "no `hero#7`"),
    ];
    for (words, message) in mistakes {
        assert_has(&eval(words).exits(2).err, &[message]);
    }
}

#[test]
fn play_has_both() {
    let folder = vault();
    let mut command = folder.command(&["play", "a.board"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let typed = b"why\nR\nL\nundo\nwhy crate\neval hero.x + 40\n";
    child.stdin.take().unwrap().write_all(typed).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_has(
        &String::from_utf8_lossy(&output.stdout),
        &[
            "round 1, so far\n  ? decision: hero#0 at [2,0]: the test `keys > 2` fails",
            "plays R\n  ? act: crate#1 at [3,0]: the test `heading == west` fails",
            "\n42\n",
        ],
    );
}
