//! What `test` says of a change: whether it is play or wording, and which edit made it.

use std::process::Command;

use crate::support::{Folder, Run, assert_has};
use crate::tools::has;

const MINE: &str = "name: mine
tiles:
  floor: { symbol: . }
  gold: { symbol: G, entering: collect }
  rock: { symbol: '#', blocks: true }
pieces: { miner: { symbol: M, seat: true, vars: { purse: 0, paces: 0 } } }
terms: { worth: 2 }
actions: { R: { move: east }, S: { note: rests } }
turn: [act, finish]
phases:
  act: { for: miner, do: [play, { set: { paces: paces + 1 } }] }
  finish: { for: miner, if: purse >= 4, end: rich, winner: miner }
procedures:
  collect: [{ erase: gold }, { set: { purse: purse + worth } }]
";

fn project() -> Folder {
    let folder = Folder::new();
    folder.write("mine.yaml", MINE);
    folder.write(
        "games/rich.yaml",
        "rules: ../mine.yaml\ngrid: M G G\nmoves: S R R",
    );
    folder.write(
        "games/rock.yaml",
        "rules: ../mine.yaml\ngrid: 'M # G'\nmoves: R",
    );
    folder.run(&["test", "--update"]).exits(0);
    folder
}

fn edited(edits: &[(&str, &str)]) -> Folder {
    let folder = project();
    let edit = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    };
    folder.write("mine.yaml", edits.iter().fold(MINE.to_owned(), edit));
    folder
}

#[test]
fn names_notes_and_unused_variables_are_wording() {
    let wordings: [&[(&str, &str)]; 10] = [
        &[("act", "go"), ("goions", "actions")],
        &[("note: rests", "note: has a nap")],
        &[("{ note: rests }", "{}")],
        &[("paces: 0", "paces: 0, spare: 7")],
        &[("paces + 1", "paces + 2")],
        &[(", paces: 0", ""), (", { set: { paces: paces + 1 } }", "")],
        &[("purse", "wallet")],
        &[("miner", "dwarf")],
        &[("gold", "ore"), ("rock", "stone")],
        &[("end: rich", "end: very rich")],
    ];
    for edits in wordings {
        let folder = edited(edits);
        assert_has(
            &folder.run(&["test"]).exits(1).out,
            &["The play is the same", "in wording only"],
        );
        assert_has(
            &folder.run(&["test", "--ignore-wording"]).exits(0).out,
            &["with other wording"],
        );
        folder
            .run(&["test", "--update", "--only", "wording"])
            .exits(0);
        folder.run(&["test"]).exits(0);
    }
}

#[test]
fn all_else_is_play() {
    let plays: [&[(&str, &str)]; 7] = [
        &[("worth: 2", "worth: 3")],
        &[("purse", "wallet"), ("worth: 2", "worth: 3")],
        &[("move: east", "move: west")],
        &[(", winner: miner", "")],
        &[("{ erase: gold }, ", "")],
        &[
            ("purse >= 4", "purse >= 4 and paces > 0"),
            ("paces + 1", "paces + 2"),
        ],
        &[
            ("paces: 0", "paces: 0, fuel: 9"),
            ("purse >= 4", "purse >= 4 and fuel > 0"),
        ],
    ];
    for edits in plays {
        let folder = edited(edits);
        let before = folder.read("games/rich.snap");
        folder
            .run(&["test", "games/rich.yaml", "--ignore-wording"])
            .exits(1);
        folder
            .run(&["test", "games/rich.yaml", "--update", "--only", "wording"])
            .exits(1);
        assert_eq!(folder.read("games/rich.snap"), before);
    }
}

#[test]
fn only_the_snapshots_of_one_phase_can_be_accepted() {
    let folder = edited(&[
        ("purse >= 4", "purse >= 2"),
        ("blocks: true", "blocks: false"),
    ]);
    let run = folder
        .run(&["test", "--update", "--only", "finish"])
        .exits(1);
    assert_has(
        &run.out,
        &[
            "FAILED games/rock.yaml",
            "Snapshots written",
            "games/rich.yaml",
        ],
    );
}

#[test]
fn a_change_of_owner_is_play_though_no_rule_reads_it() {
    let rules = "seats: 2
tiles: { floor: { symbol: . } }
pieces: { stone: { sides: [{ symbol: X }, { symbol: O }] } }
decision: { turns: { first: 0 } }
actions: { flip: { for: stone, set: { owner: rival } } }
turn: [play]
";
    let folder = Folder::new();
    folder.write("flips.yaml", rules);
    folder.write("a.yaml", "rules: flips.yaml\ngrid: X .\nmoves: flip; flip");
    folder.run(&["test", "--update"]).exits(0);
    folder.write("flips.yaml", rules.replace("owner: rival", "owner: owner"));
    folder.run(&["test", "--ignore-wording"]).exits(1);
}

#[test]
fn prune_keeps_a_named_snapshot_whose_scenario_ends_in_capitals() {
    let folder = project();
    let [old, new] = ["games/rich.yaml", "games/rich.YAML"].map(|it| folder.path(it));
    std::fs::rename(old, new).unwrap();
    folder.run(&["test", "games/rich.snap", "--prune"]);
    assert!(folder.path("games/rich.snap").exists());
}

#[test]
fn prune_deletes_only_traces_that_have_no_scenario() {
    let folder = project();
    folder.write("games/gone.snap", folder.read("games/rich.snap"));
    folder.write("games/other.snap", "---\nsource: x.rs\n---\n[1, 2]\n");
    assert_has(
        &folder.run(&["test", "--prune"]).exits(0).out,
        &["deleted", "gone.snap", "2 scenarios: 2 passed"],
    );
    let is_there = |name: &str| folder.path(&format!("games/{name}.snap")).exists();
    assert_eq!(["gone", "other", "rich"].map(is_there), [false, true, true]);
}

#[test]
fn a_failure_names_the_procedure_the_term_and_the_tile() {
    let run = edited(&[("worth: 2", "worth: 3"), ("blocks: true", "blocks: false")])
        .run(&["test", "--all"]);
    assert_has(
        &run.out,
        &[
            "`set` in procedure `collect` at ",
            "mine.yaml:14:",
            "term `worth` at ",
            "mine.yaml:7:",
        ],
    );
    assert_has(
        &run.out,
        &["FAILED games/rock.yaml", "tile `rock` at ", "mine.yaml:5:"],
    );
}

fn assert_each_failure_has_its_own_edit(run: Run) {
    let out = run.exits(1).out;
    for (scenario, own, other) in [
        ("rich", "terms.worth", "tiles.rock"),
        ("rock", "tiles.rock", "terms.worth"),
    ] {
        let (_, rest) = out
            .split_once(&format!("FAILED games/{scenario}.yaml"))
            .unwrap();
        let leads = rest.split("\n\n").next().unwrap();
        assert!(
            leads.contains(&format!("the edit to {own} at ")) && !leads.contains(other),
            "{out}"
        );
    }
    assert_has(
        &out,
        &[
            "The lines that changed",
            "- ",
            "mine.yaml:7: terms: { worth: 2 }",
            "+ ",
            "mine.yaml:7: terms: { worth: 3 }",
        ],
    );
}

#[test]
fn the_old_file_or_a_revision_tells_which_edit_it_was() {
    let edited = MINE
        .replace("worth: 2", "worth: 3")
        .replace("blocks: true", "blocks: false");
    let folder = project();
    folder
        .write("before.yaml", MINE)
        .write("mine.yaml", &edited);
    assert_each_failure_has_its_own_edit(folder.run(&[
        "test",
        "games",
        "--all",
        "--old",
        "before.yaml",
    ]));
    if !has("git") {
        return;
    }
    folder.write("mine.yaml", MINE);
    for arguments in [
        "init -q",
        "add .",
        "-c user.name=test -c user.email=test@example.com commit -qm first",
    ] {
        Run::of(
            Command::new("git")
                .args(arguments.split(' '))
                .current_dir(folder.path("")),
        )
        .exits(0);
    }
    folder.write("mine.yaml", &edited);
    assert_each_failure_has_its_own_edit(
        folder.run(&["test", "games", "--all", "--since", "HEAD"]),
    );
    assert_has(
        &folder.run(&["test", "--since=--help"]).exits(2).err,
        &["cannot find the revision"],
    );
}
