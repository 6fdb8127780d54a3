//! Results go to standard output, messages to standard error, and the answer to the exit code.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

use clap::ColorChoice;
use indicatif::{ProgressBar, ProgressStyle};

use crate::diagnostic::{Diagnostic, Error};
use crate::locks::lock;
use crate::words::{printable_lines, steers};

/// What a command that ran to its end has to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    /// Exit code 0.
    Yes,
    /// Exit code 1.
    No,
    /// Exit code 2, for a command that has reported its errors itself.
    BadInput,
}

#[derive(Debug)]
pub(super) enum Failure {
    Input(Error),
    Output(io::Error),
    /// The results have no reader, and are all that the command is for.
    Unread,
}

pub(super) type CommandResult = Result<Answer, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Input(diagnostic.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(super) fn set_colour(choice: ColorChoice) {
    match choice {
        ColorChoice::Auto => {}
        ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
        ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
    }
}

/// Whether results may be in colour.
pub(super) fn has_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

static IS_UNREAD: AtomicBool = AtomicBool::new(false);

/// Whether the reader of the results has gone, as `head` does. A command that could go on for long should then stop.
pub(super) fn is_unread() -> bool {
    IS_UNREAD.load(Relaxed)
}

/// Drops what nobody reads, so that a closed pipe changes neither the exit code nor the files that are written.
struct Stdout(io::StdoutLock<'static>);

fn unless_unread<T>(result: io::Result<T>, dropped: T) -> io::Result<T> {
    match result {
        Err(why) if why.kind() == io::ErrorKind::BrokenPipe => {
            IS_UNREAD.store(true, Relaxed);
            Ok(dropped)
        }
        result => result,
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_unread(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_unread(self.0.flush(), ())
    }
}

/// Buffered, so flush it. Use it rather than `println!`, which panics on a closed pipe.
pub(super) fn stdout() -> impl Write {
    BufWriter::with_capacity(1 << 16, Stdout(io::stdout().lock()))
}

/// Writes a whole result. Whatever users wrote in it stays text.
pub(super) fn print(text: impl Display) -> io::Result<()> {
    print_styled(printable_lines(&text.to_string()))
}

/// Writes a result that has escape codes of our own, and in which users' text has been made printable.
pub(super) fn print_styled(text: impl Display) -> io::Result<()> {
    let mut out = stdout();
    write!(out, "{text}").and_then(|()| out.flush())
}

/// Writes what may be saved as a file, and so is changed only on its way to a terminal.
pub(super) fn print_file(text: &str) -> io::Result<()> {
    if io::stdout().is_terminal() {
        print(text)
    } else {
        print_styled(text)
    }
}

/// Writes a whole result as one line of JSON.
pub(super) fn print_json(result: &impl serde::Serialize) -> io::Result<()> {
    print_styled(json_line(result)?)
}

/// JSON need not escape all that can steer a terminal, but it may.
pub(super) fn json_line(result: &impl serde::Serialize) -> io::Result<String> {
    let json = serde_json::to_string(result)? + "\n";
    if !json.contains(steers) {
        return Ok(json);
    }
    let escape = |c: char| {
        if steers(c) {
            format!("\\u{:04x}", c as u32)
        } else {
            c.to_string()
        }
    };
    Ok(json.chars().map(escape).collect())
}

/// Shown only if standard error is a terminal.
pub(super) fn progress_bar(length: u64, template: &str) -> ProgressBar {
    ProgressBar::new(length)
        .with_style(ProgressStyle::with_template(template).expect("the templates are fixed"))
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub(super) fn say(message: impl Display) {
    say_styled(printable_lines(&message.to_string()));
}

fn say_styled(message: impl Display) {
    if let Some(held) = held().as_mut() {
        held.drain(..held.len().saturating_sub(MOST_HELD - 1));
        return held.push_back(message.to_string());
    }
    let _ = writeln!(anstream::stderr(), "{message}");
}

/// Of more messages than this, the oldest are dropped.
const MOST_HELD: usize = 1_000;

fn held() -> MutexGuard<'static, Option<VecDeque<String>>> {
    static HELD: Mutex<Option<VecDeque<String>>> = Mutex::new(None);
    lock(&HELD)
}

/// Keeps messages off the terminal, where they would be drawn over, until [`release_messages`].
pub(super) fn hold_messages() {
    *held() = io::stderr().is_terminal().then(VecDeque::new);
}

pub(super) fn release_messages() {
    let messages = held().take();
    messages.into_iter().flatten().for_each(say_styled);
}

pub(super) fn report(diagnostics: &[Diagnostic]) {
    let colour = anstream::AutoStream::choice(&io::stderr()) != anstream::ColorChoice::Never;
    diagnostics
        .iter()
        .for_each(|diagnostic| say_styled(format_args!("{}\n", diagnostic.render(colour))));
}

/// Reports what went wrong, if anything did, and gives the exit code.
pub(super) fn finish(result: CommandResult) -> u8 {
    let error = match result {
        Ok(answer) => return answer as u8,
        Err(Failure::Unread) => return Answer::Yes as u8,
        Err(Failure::Output(error)) => Error::new(format!("cannot write the output: {error}")),
        Err(Failure::Input(error)) => error,
    };
    report(&error.diagnostics);
    Answer::BadInput as u8
}
