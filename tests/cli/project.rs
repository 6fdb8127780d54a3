//! The designer's project in `examples/project`, through its own script.

use std::process::Command;

use crate::support::{Folder, Run, assert_has, repository, search_path};

#[test]
fn a_changed_rule_fails_until_it_is_accepted_and_is_then_summed_up() {
    let folder = Folder::new();
    for name in ["base", "project"] {
        Run::of(
            Command::new("cp")
                .arg("-R")
                .arg(repository("examples/project"))
                .arg(folder.path(name)),
        )
        .exits(0);
    }
    let ci = |code| {
        Run::of(
            Command::new(folder.path("project/ci.sh"))
                .arg("../base")
                .env("PATH", search_path()),
        )
        .exits(code);
        folder.read("project/reports/summary.md")
    };
    assert_has(
        &ci(0),
        &[
            "4 scenarios: 4 passed",
            "`frostbox`: 100%",
            "4 traces: 4 equal",
        ],
    );

    let rules = folder.read("project/frostbox.yaml");
    folder.write(
        "project/frostbox.yaml",
        rules.replace("{ move: heading }", "[{ note: slips }, { move: heading }]"),
    );
    assert_has(
        &ci(1),
        &[
            "1 passed, 3 failed",
            "Phase `act`: 3 scenarios",
            "4 traces: 4 equal",
        ],
    );
    folder.run(&["test", "project", "--update"]).exits(0);
    let summary = ci(0);
    assert_has(
        &summary,
        &[
            "4 scenarios: 4 passed",
            "1 equal, 3 changed",
            "The rules differ in",
            "`tiles.ice at ",
        ],
    );
    assert_has(
        &summary,
        &[
            "Phase `act`: 3 traces",
            "player#0 slips",
            "--> tile `ice` at ",
            "frostbox.yaml:10:",
        ],
    );
}
