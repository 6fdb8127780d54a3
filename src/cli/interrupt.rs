//! Ctrl-C and other requests to stop, for the commands that have something to do first.

use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};
use std::sync::{Once, OnceLock};

use crate::host::kill_all_processes;

/// The signal of Ctrl-C, on every system.
const INTERRUPT: i32 = 2;

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);
/// The latest request.
static SIGNAL: AtomicI32 = AtomicI32::new(INTERRUPT);
static IS_POLLED: AtomicBool = AtomicBool::new(false);
static TIDY_UP: OnceLock<fn()> = OnceLock::new();

/// From now on, a request to stop kills every `cmd:` bot before the command ends.
pub(super) fn catch() {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(system::listen);
}

/// As [`catch`], with one more thing to do first.
pub(super) fn before_exit(tidy_up: fn()) {
    TIDY_UP.get_or_init(|| tidy_up);
    catch();
}

/// As [`catch`], but the first request only raises the flag, so that the command can wind down by itself.
pub(super) fn flag() -> &'static AtomicBool {
    IS_POLLED.store(true, SeqCst);
    catch();
    &IS_REQUESTED
}

pub(super) fn is_requested() -> bool {
    IS_REQUESTED.load(SeqCst)
}

/// Ends as the request would have ended a command that did not catch it. A shell then reports that signal, and
/// after Ctrl-C it leaves the loop or script that it was in.
pub(super) fn exit() -> ! {
    TIDY_UP.get().inspect(|tidy_up| tidy_up());
    kill_all_processes();
    let signal = SIGNAL.load(SeqCst);
    system::die_by(signal);
    std::process::exit(128 + signal)
}

/// For a command whose manual promises the exit code 130 after Ctrl-C, rather than an end by the signal.
pub(super) fn exit_with_code_after_ctrl_c() {
    if is_requested() && SIGNAL.load(SeqCst) == INTERRUPT {
        std::process::exit(128 + INTERRUPT);
    }
}

fn on_request(signal: i32) {
    SIGNAL.store(signal, SeqCst);
    let is_repeated = IS_REQUESTED.swap(true, SeqCst);
    if is_repeated || !IS_POLLED.load(SeqCst) {
        exit();
    }
    kill_all_processes();
}

#[cfg(unix)]
mod system {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    /// A signal that the command was started to ignore, as by `nohup` or by `&` in a script, stays ignored.
    pub fn listen() {
        // Where the system does not tell, a hang-up is left as it is. Bots then end with their input.
        let ignored = ignored_signals().unwrap_or(1 << (SIGHUP - 1));
        let requests = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter();
        let heeded = requests.filter(|signal| ignored >> (signal - 1) & 1 == 0);
        if let Ok(mut signals) = Signals::new(heeded) {
            std::thread::spawn(move || signals.forever().for_each(super::on_request));
        }
    }

    /// A bit for each, from signal 1.
    fn ignored_signals() -> Option<u128> {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let mask = status
            .lines()
            .find_map(|line| line.strip_prefix("SigIgn:"))?;
        u128::from_str_radix(mask.trim(), 16).ok()
    }

    pub fn die_by(signal: i32) {
        // If it fails, the caller exits with the code that a shell would show.
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}

#[cfg(not(unix))]
mod system {
    pub fn listen() {
        // Without a handler Ctrl-C still stops the command.
        let _ = ctrlc::set_handler(|| super::on_request(super::INTERRUPT));
    }

    pub fn die_by(_signal: i32) {}
}
