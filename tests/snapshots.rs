//! Checks each scenario under `snapshots/` against the `.snap` beside it, through insta.
//!
//! To add a test, add a scenario and accept its trace with `cargo insta review` or `gridrules test --update`.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, panic};

use walkdir::WalkDir;

/// Names another folder of scenarios, so that the checks themselves can be tested.
const FOLDER_VARIABLE: &str = "GRIDRULES_SNAPSHOTS";

fn shipped() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots")
}

fn gridrules(command: &str, path: &Path) -> Output {
    let mut gridrules = Command::new(env!("CARGO_BIN_EXE_gridrules"));
    gridrules.arg(command).arg(path).env_remove("CLICOLOR_FORCE").output().unwrap()
}

#[test]
fn scenarios_match_their_snapshots() {
    let folder = env::var_os(FOLDER_VARIABLE).map_or_else(shipped, PathBuf::from);
    let files = WalkDir::new(&folder).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    let scenarios: Vec<PathBuf> = files.filter(|path| path.extension().is_some_and(|it| it == "yaml")).collect();
    assert!(!scenarios.is_empty(), "there are no scenarios in {}", folder.display());

    // Each failure prints as it happens, and the rest are still checked.
    let failed: Vec<_> = scenarios.iter().filter(|scenario| panic::catch_unwind(|| check(scenario)).is_err()).collect();
    assert!(failed.is_empty(), "{} of {} scenarios fail: {failed:#?}", failed.len(), scenarios.len());
}

fn check(scenario: &Path) {
    let run = gridrules("run", scenario);
    let (trace, messages) = (String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
    // This comes first, so that a trace that breaks `expect:` is never offered for review.
    assert!(run.status.success() || is_only_an_illegal_move(&trace, &messages), "{messages}");

    let name = scenario.file_stem().unwrap().to_string_lossy();
    insta::with_settings!({
        snapshot_path => scenario.parent().unwrap(),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(&*name, trace);
    });
}

/// A scenario may show that a move is refused. `run` reports that as one error, and each unmet expectation as another.
fn is_only_an_illegal_move(trace: &str, messages: &str) -> bool {
    trace.contains("\nresult: illegal move") && messages.lines().filter(|line| line.starts_with("error")).count() == 1
}
