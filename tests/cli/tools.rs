//! Other programs that some tests need, and the processes that tests start.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Whether a program is installed. If not, says that the test is skipped, or fails it under GRIDRULES_REQUIRE_TOOLS=1.
pub fn has(program: &str) -> bool {
    first_of(&[program]).is_some()
}

/// As [`has`], for a program that goes by several names.
pub fn first_of<'a>(names: &[&'a str]) -> Option<&'a str> {
    let runs = |name: &&str| {
        Command::new(name)
            .arg("--version")
            .stdin(Stdio::null())
            .output()
            .is_ok()
    };
    or_skip(names.iter().copied().find(runs), names[0])
}

/// As [`has`], for a Python module.
pub fn has_python_module(module: &str) -> bool {
    let probe = Command::new("python3")
        .args(["-c", &format!("import {module}")])
        .output();
    or_skip(probe.ok().filter(|probe| probe.status.success()), module).is_some()
}

fn or_skip<T>(found: Option<T>, program: &str) -> Option<T> {
    if found.is_none() {
        assert!(
            !std::env::var("GRIDRULES_REQUIRE_TOOLS").is_ok_and(|it| it == "1"),
            "this test needs `{program}`"
        );
        // `eprintln!` would be captured, and hidden since the test passes.
        let test = std::thread::current().name().unwrap_or("a test").to_owned();
        let _ = writeln!(
            std::io::stderr(),
            "skipped {test}: `{program}` is not installed"
        );
    }
    found
}

/// Waits for something that another process is about to do.
#[track_caller]
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let began = Instant::now();
    while !has_happened() {
        assert!(
            began.elapsed() < Duration::from_secs(30),
            "it never happened that {what}"
        );
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Tests started in the background ignore some signals, and their children would too. A handler is not inherited.
#[cfg(all(unix, feature = "cli"))]
pub fn let_children_take_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT};
    use std::sync::atomic::AtomicBool;
    use std::sync::{Arc, Once};

    static HANDLERS: Once = Once::new();
    HANDLERS.call_once(|| {
        for signal in [SIGHUP, SIGINT, SIGQUIT] {
            let always = Arc::new(AtomicBool::new(true));
            signal_hook::flag::register_conditional_default(signal, always).unwrap();
        }
    });
}

/// Sends a signal, such as `INT`, to a process that the test started.
pub fn signal(name: &str, process: u32) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{name} {process}")])
            .status()
            .unwrap()
            .success()
    );
}

/// Waits until each of these processes is gone, or is dead and only waits for its parent to notice.
#[track_caller]
pub fn assert_ended(processes: &str) {
    assert!(!processes.trim().is_empty());
    for process in processes.split_whitespace() {
        let is_gone = || {
            !Command::new("sh")
                .args(["-c", &format!("kill -0 {process}")])
                .output()
                .unwrap()
                .status
                .success()
        };
        let is_dead = || {
            std::fs::read_to_string(format!("/proc/{process}/stat"))
                .is_ok_and(|it| it.contains(") Z "))
        };
        eventually(&format!("process {process} ended"), || {
            is_dead() || is_gone()
        });
    }
}
