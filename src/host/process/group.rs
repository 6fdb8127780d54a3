//! A child process and everything that it starts, which live and die together.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use crate::locks::lock;

/// The leaders of the groups that are running. `None` once no more may start.
static RUNNING: Mutex<Option<Vec<u32>>> = Mutex::new(Some(vec![]));

fn running() -> MutexGuard<'static, Option<Vec<u32>>> {
    lock(&RUNNING)
}

/// Kills every `cmd:` bot, and lets no more start. A group of its own does not get the terminal's Ctrl-C.
pub(crate) fn kill_all_processes() {
    running().take().into_iter().flatten().for_each(kill_group);
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(leader) = i32::try_from(leader).ok().and_then(Pid::from_raw) {
        // It fails only if the group is gone already.
        let _ = kill_process_group(leader, Signal::KILL);
    }
}

/// Elsewhere a child shares the console, and so gets its Ctrl-C.
#[cfg(not(unix))]
fn kill_group(_leader: u32) {}

pub(super) struct Group {
    pub leader: Child,
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut running = running();
        let leaders = running.as_mut().ok_or(io::ErrorKind::Interrupted)?;
        let leader = command.spawn()?;
        leaders.push(leader.id());
        Ok(Self { leader })
    }

    /// How the leader ended, if it does so in time.
    pub fn wait(&mut self, patience: Duration) -> Option<ExitStatus> {
        let began = Instant::now();
        loop {
            match self.leader.try_wait() {
                Ok(None) if began.elapsed() < patience => thread::sleep(Duration::from_millis(1)),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let leader = self.leader.id();
        kill_group(leader);
        running()
            .iter_mut()
            .for_each(|leaders| leaders.retain(|&other| other != leader));
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}
