//! Lines to and from a child process. Each pipe has a thread, so that nothing the child does can block the game.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::group::Group;
use crate::limits::MAX_REPLY_BYTES;

/// How long a child has to finish once it has been told to, or seems to have.
const GRACE: Duration = Duration::from_millis(500);
/// How often to look whether a silent child has died while its own children keep its output open.
const HEARTBEAT: Duration = Duration::from_millis(100);
/// How much of the end of standard error is kept.
const TAIL_BYTES: usize = 1_200;
const TAIL_LINES: usize = 12;

/// Why there is no reply.
pub(super) enum Breakdown {
    /// With its status, unless it only closed its output.
    Ended(Option<ExitStatus>),
    TimedOut,
    TooLong,
    /// A line that no request asked for.
    Unasked(String),
}

pub(super) struct Pipes {
    group: Group,
    requests: Sender<String>,
    replies: Receiver<Result<String, Breakdown>>,
    tail: Arc<Mutex<VecDeque<u8>>>,
    /// Hangs up when standard error has been read to its end.
    tail_is_whole: Receiver<()>,
}

impl Pipes {
    pub fn open(command: &mut Command) -> io::Result<Self> {
        let mut group = Group::spawn(
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped()),
        )?;
        let child = &mut group.leader;
        let (Some(mut input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };
        let (requests, to_write) = channel::<String>();
        thread::Builder::new().spawn(move || {
            to_write
                .iter()
                .try_for_each(|line| input.write_all(line.as_bytes()))
        })?;
        let (read, replies) = sync_channel(1);
        thread::Builder::new().spawn(move || read_replies(output, &read))?;
        let (tail, (reading, tail_is_whole)) = (Arc::default(), channel());
        let kept = Arc::clone(&tail);
        thread::Builder::new().spawn(move || {
            keep_tail(errors, &kept);
            drop(reading);
        })?;
        Ok(Self {
            group,
            requests,
            replies,
            tail,
            tail_is_whole,
        })
    }

    /// Sends a line, and waits for one.
    pub fn exchange(&mut self, request: String, patience: Duration) -> Result<String, Breakdown> {
        if let Ok(early) = self.replies.try_recv() {
            return Err(early.map_or_else(|breakdown| breakdown, Breakdown::Unasked));
        }
        // A child that has closed its input shows as one that ends or does not reply.
        let _ = self.requests.send(request + "\n");
        let (began, mut status) = (Instant::now(), None);
        loop {
            match self
                .replies
                .recv_timeout(HEARTBEAT.min(patience.saturating_sub(began.elapsed())))
            {
                Ok(reply) => return reply,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Breakdown::Ended(self.group.wait(GRACE)));
                }
                Err(_) if status.is_some() => return Err(Breakdown::Ended(status)),
                Err(_) if began.elapsed() >= patience => return Err(Breakdown::TimedOut),
                Err(_) => status = self.group.wait(Duration::ZERO),
            }
        }
    }

    /// Ends the child's input, and gives it a moment to finish before it is killed.
    pub fn close(mut self) {
        drop(self.requests);
        self.group.wait(GRACE);
    }

    /// Kills the child, and gives the last lines of its standard error.
    pub fn kill(self) -> String {
        drop(self.group);
        let _ = self.tail_is_whole.recv_timeout(GRACE);
        let tail: Vec<u8> = self
            .tail
            .lock()
            .map(|tail| tail.iter().copied().collect())
            .unwrap_or_default();
        let text = String::from_utf8_lossy(&tail);
        let lines: Vec<&str> = text.trim_end().lines().collect();
        lines[lines.len().saturating_sub(TAIL_LINES)..].join("\n")
    }
}

/// Blank lines are skipped.
fn read_replies(output: ChildStdout, replies: &SyncSender<Result<String, Breakdown>>) {
    let mut output = BufReader::new(output);
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
    loop {
        let mut line = vec![];
        let reply = match output
            .by_ref()
            .take(MAX_REPLY_BYTES as u64 + 1)
            .read_until(b'\n', &mut line)
        {
            Ok(0) | Err(_) => return,
            Ok(length) if length > MAX_REPLY_BYTES => Err(Breakdown::TooLong),
            Ok(_) if line.trim_ascii().is_empty() => continue,
            // With a second line hard on its heels, replies and requests would no longer pair up.
            Ok(_) if !output.buffer().trim_ascii().is_empty() => {
                Err(Breakdown::Unasked(text(&line)))
            }
            Ok(_) => Ok(text(&line)),
        };
        if replies.send(reply).is_err() {
            return;
        }
    }
}

fn keep_tail(mut errors: ChildStderr, tail: &Mutex<VecDeque<u8>>) {
    let mut buffer = [0; 8 << 10];
    while let Ok(length @ 1..) = errors.read(&mut buffer)
        && let Ok(mut tail) = tail.lock()
    {
        tail.extend(&buffer[..length]);
        let excess = tail.len().saturating_sub(TAIL_BYTES);
        tail.drain(..excess);
    }
}
