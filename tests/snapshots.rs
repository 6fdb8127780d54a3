//! Checks each scenario under `snapshots/` against the `.snap` beside it, through insta.
//!
//! To add a test, add a scenario and accept its trace with `cargo insta review` or `gridrules test --update`.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs, panic};

use walkdir::WalkDir;

/// Names another folder of scenarios, so that the checks themselves can be tested.
const FOLDER_VARIABLE: &str = "GRIDRULES_SNAPSHOTS";

fn shipped() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("snapshots")
}

fn gridrules(command: &[&str], path: &Path) -> Output {
    let mut gridrules = Command::new(env!("CARGO_BIN_EXE_gridrules"));
    gridrules
        .args(command)
        .arg(path)
        .env_remove("CLICOLOR_FORCE")
        .output()
        .unwrap()
}

#[test]
fn scenarios_match_their_snapshots() {
    let folder = env::var_os(FOLDER_VARIABLE).map_or_else(shipped, PathBuf::from);
    let files = WalkDir::new(&folder)
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let scenarios: Vec<PathBuf> = files.filter(|path| is_scenario(path)).collect();
    assert!(
        !scenarios.is_empty(),
        "there are no scenarios in {}",
        folder.display()
    );

    // Each failure prints as it happens, and the rest are still checked.
    let failed: Vec<_> = scenarios
        .iter()
        .filter(|scenario| panic::catch_unwind(|| check(scenario)).is_err())
        .collect();
    assert!(
        failed.is_empty(),
        "{} of {} scenarios fail: {failed:#?}",
        failed.len(),
        scenarios.len()
    );
}

/// Rule files may lie among the scenarios that use them.
fn is_scenario(path: &Path) -> bool {
    let makes_rules = |line: &str| line.starts_with("extends:") || line.starts_with("tiles:");
    path.extension().is_some_and(|extension| {
        ["yaml", "yml", "json"]
            .iter()
            .any(|known| extension == *known)
    }) && !fs::read_to_string(path).is_ok_and(|text| text.lines().any(makes_rules))
}

fn check(scenario: &Path) {
    let run = gridrules(&["run"], scenario);
    let (trace, messages) = (
        String::from_utf8_lossy(&run.stdout),
        String::from_utf8_lossy(&run.stderr),
    );
    // This comes first, so that a trace that breaks `expect:` is never offered for review.
    assert!(
        run.status.success() || is_only_an_illegal_move(&trace, &messages),
        "{messages}"
    );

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
    trace.contains("\nresult: illegal move")
        && messages
            .lines()
            .filter(|line| line.starts_with("error"))
            .count()
            == 1
}

#[test]
fn insta_and_the_test_command_agree() {
    const NAMES: [&str; 2] = ["doorstep", "no-push-into-a-wall"];
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    let plant = |extension: &str, from: &str, to: &str| {
        for name in NAMES {
            let path = folder.join(name).with_extension(extension);
            let text = fs::read_to_string(
                shipped()
                    .join("sokoban")
                    .join(name)
                    .with_extension(extension),
            )
            .unwrap();
            assert!(text.contains(from));
            fs::write(path, text.replace(from, to)).unwrap();
        }
    };
    // Whether both pass. A failure must name every scenario.
    let passes = |update: bool| {
        let by_command = gridrules(
            if update {
                &["test", "--update"]
            } else {
                &["test"]
            },
            folder,
        );
        let verdicts = [insta_on(folder, update), by_command].map(|run| {
            let report = String::from_utf8_lossy(&run.stdout);
            assert!(
                run.status.success() || NAMES.iter().all(|name| report.contains(name)),
                "{report}"
            );
            run.status.success()
        });
        assert_eq!(verdicts[0], verdicts[1]);
        verdicts[0]
    };

    plant("yaml", "", "");
    assert!(!passes(false), "there are no snapshots yet");
    assert!(
        insta_on(folder, true).status.success() && passes(false),
        "the command reads what insta writes"
    );
    plant("snap", "plays R", "plays L");
    assert!(!passes(false), "the snapshots differ");
    assert!(
        gridrules(&["test", "--update"], folder).status.success() && passes(false),
        "and insta what it writes"
    );
    plant("yaml", "  turns: ", "  turns: 1");
    assert!(
        !passes(false) && !passes(true),
        "no update overrides `expect:`"
    );
}

/// Runs this file's main test on another folder.
fn insta_on(folder: &Path, update: bool) -> Output {
    let mut test = Command::new(env::current_exe().unwrap());
    test.args(["--exact", "scenarios_match_their_snapshots"])
        .env(FOLDER_VARIABLE, folder);
    test.env("INSTA_UPDATE", if update { "always" } else { "no" })
        .env("INSTA_FORCE_PASS", "0");
    test.env_remove("RUST_TEST_NOCAPTURE").output().unwrap()
}
