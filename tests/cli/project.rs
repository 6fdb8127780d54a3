//! The designer's project in `examples/project`, through its own script.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Folder, Run, assert_has, repository, search_path};
use crate::tools;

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
            "13 scenarios: 13 passed",
            "`frostbox`: 100%",
            "13 traces: 13 equal",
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
            "8 passed, 5 failed",
            "Wording only (names, notes or unused variables): 5 scenarios",
            "phase act",
            "Not tried: the scenarios must pass first.",
            "13 traces: 13 equal",
        ],
    );
    folder.run(&["test", "project", "--update"]).exits(0);
    let summary = ci(0);
    assert_has(
        &summary,
        &[
            "13 scenarios: 13 passed",
            "8 equal, 5 changed",
            "The rules differ in",
            "`tiles.ice at ",
        ],
    );
    assert_has(
        &summary,
        &[
            "Phase `act`: 5 traces",
            "player#0 slips",
            "--> tile `ice` at ",
            "frostbox.yaml:10:",
        ],
    );
}

fn script(folder: &Folder, name: &str) -> Command {
    let mut command = Command::new("sh");
    command.arg(repository("examples/project/.github").join(name));
    command.current_dir(folder.path(""));
    command
}

#[test]
fn a_snapshot_with_no_scenario_fails_the_project() {
    let folder = Folder::new();
    let mut copy = Command::new("cp");
    Run::of(
        copy.arg("-R")
            .arg(repository("examples/project"))
            .arg(folder.path("project")),
    )
    .exits(0);
    let snapshot = folder.read("project/scenarios/lamp-burns-out.snap");
    folder.write("project/scenarios/stray.snap", snapshot);
    let mut ci = Command::new(folder.path("project/ci.sh"));
    assert_has(
        &Run::of(ci.env("PATH", search_path())).exits(1).out,
        &["stray.snap"],
    );
}

#[test]
fn a_summary_of_any_number_of_parts_fits_in_a_comment() {
    // The inner fence is too short to close the block, and the tag in it is text.
    let block =
        "<details><summary>More</summary>\n\n````diff\n```\n</details>\né\n````\n\n</details>\n";
    for count in [1, 2, 7, 300] {
        let folder = Folder::new();
        let names: Vec<String> = (0..count).map(|it| format!("{it}.md")).collect();
        for name in &names {
            folder.write(name, format!("# {name}\n{}", block.repeat(1_000)));
        }
        let summary = Run::of(script(&folder, "join-parts.sh").args(&names))
            .exits(0)
            .out;
        assert!(
            (40_000..65_000).contains(&summary.len()),
            "{count}: {}",
            summary.len()
        );
        assert!(
            names
                .iter()
                .all(|it| summary.contains(&format!("# {it}\n")))
        );
        assert_eq!(
            summary.matches("<details>").count(),
            summary.matches(block).count()
        );
        assert!(summary.contains("is cut to fit"));
    }
    let folder = Folder::new();
    folder.write("a.md", block).write("b.md", "# Last\n");
    let whole = Run::of(script(&folder, "join-parts.sh").args(["a.md", "b.md"]));
    assert_eq!(whole.exits(0).out, format!("{block}\n# Last\n\n"));
}

/// Stands in for `gh api`: it lists `comments.json`, and records any other call with its input.
const GH: &str = r#"#!/bin/sh
if [ "$2" = --paginate ]; then jq -r "$5" comments.json; else { echo "$@"; cat; } >sent; fi
"#;

#[test]
fn a_job_updates_its_own_comment_and_no_other() {
    if !tools::has("jq") {
        return;
    }
    let folder = Folder::new();
    folder.write("bin/gh", GH).write("summary.md", "# New\n");
    std::fs::set_permissions(folder.path("bin/gh"), Permissions::from_mode(0o755)).unwrap();
    let post = |comments: &[Value]| {
        folder.write("comments.json", json!(comments).to_string());
        let path = format!("{}:{}", folder.path("bin").display(), search_path());
        let mut command = script(&folder, "post-comment.sh");
        command.args(["5", "summary.md"]).env("PATH", path).envs([
            ("GITHUB_REPOSITORY", "a/b"),
            ("GITHUB_WORKFLOW", "Games"),
            ("GITHUB_JOB", "games"),
        ]);
        Run::of(&mut command).exits(0);
        folder.read("sent")
    };
    let marker = "<!-- gridrules: Games / games -->";
    let comment = |id, user, body| json!({ "id": id, "user": { "login": user }, "body": body });
    let mut comments = vec![
        comment(1, "a-reviewer", marker),
        comment(
            2,
            "github-actions[bot]",
            "<!-- gridrules: Games / games-2 -->",
        ),
        comment(3, "github-actions[bot]", "Another job's report"),
    ];
    assert_has(
        &post(&comments),
        &["POST repos/a/b/issues/5/comments", marker, "# New"],
    );
    comments.insert(1, comment(9, "github-actions[bot]", marker));
    assert_has(
        &post(&comments),
        &["PATCH repos/a/b/issues/comments/9 ", marker, "# New"],
    );
}
