//! Runs a process, and tells what it used.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::Value;
use wait4::Wait4;

const REPEATS: usize = 5;

pub struct Usage {
    pub cpu_seconds: f64,
    pub wall_seconds: f64,
    pub megabytes: f64,
    pub output: String,
}

impl Usage {
    /// The last line of output.
    pub fn json(&self) -> Value {
        serde_json::from_str(self.output.lines().last().unwrap_or_default())
            .expect("the output is JSON")
    }

    pub fn number(&self, key: &str) -> f64 {
        self.json()[key]
            .as_f64()
            .expect("the output has the number")
    }

    pub fn nanoseconds_a_turn(&self) -> f64 {
        self.cpu_seconds * 1e9 / self.number("turns")
    }
}

/// The `gridrules` command with these arguments, which hold no spaces.
pub fn gridrules(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridrules"));
    command
        .args(arguments.split(' '))
        .current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn sim(target: &str, games: u64) -> Command {
    gridrules(&format!(
        "sim {target} --games {games} --bot random --threads 1 --format json"
    ))
}

/// Writes a file where [`gridrules`] runs.
pub fn write(name: &str, text: &str) {
    std::fs::write(
        std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name),
        text,
    )
    .expect("the folder is writable");
}

pub fn once(command: &mut Command) -> Usage {
    once_exiting(0, command)
}

pub fn once_exiting(code: i32, command: &mut Command) -> Usage {
    let start = Instant::now();
    let mut child = command
        .stdout(Stdio::piped())
        .spawn()
        .expect("the command starts");
    let mut output = String::new();
    child
        .stdout
        .take()
        .expect("it is piped")
        .read_to_string(&mut output)
        .expect("the output is text");
    let used = child.wait4().expect("the command ends");
    assert_eq!(used.status.code(), Some(code), "{command:?} failed");
    Usage {
        cpu_seconds: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
        wall_seconds: start.elapsed().as_secs_f64(),
        megabytes: used.rusage.maxrss as f64 / 1e6,
        output,
    }
}

/// Runs the commands in turn, so that a slow spell of the machine hits them alike, and keeps each one's median run.
pub fn side_by_side<const N: usize>(commands: [Command; N]) -> [Usage; N] {
    repeated(commands, REPEATS)
}

/// As [`side_by_side`], for commands that must exit with `code`.
pub fn side_by_side_exiting<const N: usize>(code: i32, commands: [Command; N]) -> [Usage; N] {
    medians(code, commands, REPEATS)
}

pub fn repeated<const N: usize>(commands: [Command; N], repeats: usize) -> [Usage; N] {
    medians(0, commands, repeats)
}

fn medians<const N: usize>(code: i32, mut commands: [Command; N], repeats: usize) -> [Usage; N] {
    let mut runs: [Vec<Usage>; N] = std::array::from_fn(|_| vec![]);
    for _ in 0..repeats {
        commands
            .iter_mut()
            .zip(&mut runs)
            .for_each(|(command, runs)| runs.push(once_exiting(code, command)));
    }
    runs.map(|mut runs| {
        runs.sort_by(|a, b| a.wall_seconds.total_cmp(&b.wall_seconds));
        runs.swap_remove(repeats / 2)
    })
}

pub fn median<const N: usize>(mut values: [f64; N]) -> f64 {
    values.sort_by(f64::total_cmp);
    values[N / 2]
}
