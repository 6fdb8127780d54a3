//! Ctrl-C and other requests to stop, for the commands that have something to do first.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crate::players::kill_all_processes;

/// What shells report for a command that Ctrl-C stopped.
pub(super) const EXIT_CODE: u8 = 130;

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);
static IS_POLLED: AtomicBool = AtomicBool::new(false);
static TIDY_UP: OnceLock<fn()> = OnceLock::new();

/// From now on, a request to stop kills every `cmd:` bot before the command exits.
pub(super) fn catch() {
    // It fails only if it has been set already.
    let _ = ctrlc::set_handler(|| {
        let is_repeated = IS_REQUESTED.swap(true, SeqCst);
        if is_repeated || !IS_POLLED.load(SeqCst) {
            exit();
        }
        kill_all_processes();
    });
}

/// As [`catch`], with one more thing to do first.
pub(super) fn before_exit(tidy_up: fn()) {
    TIDY_UP.get_or_init(|| tidy_up);
    catch();
}

/// Stops as Ctrl-C does.
pub(super) fn exit() -> ! {
    TIDY_UP.get().inspect(|tidy_up| tidy_up());
    kill_all_processes();
    std::process::exit(EXIT_CODE.into())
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
