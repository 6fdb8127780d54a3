//! Play through a pipe: a program or a command on each line.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

use super::command::{COMMANDS, Command, Console};
use super::scene::Scene;
use crate::cli::output::{self, Answer};
use crate::diagnostic::{Error, Source};
use crate::engine::{Game, Program};
use crate::limits::MAX_FILE_BYTES;
use crate::notation::WrittenProgram;
use crate::players::{Offer, View};
use crate::words::more;

/// Choices that are listed before the rest are only counted.
const MOST_LISTED: usize = 40;

#[derive(Default)]
pub(super) struct Lines {
    /// The later programs of a line that had several.
    waiting: VecDeque<String>,
    has_failed: bool,
}

fn print(lines: &[String]) -> io::Result<()> {
    output::print(lines.join("\n") + "\n")
}

/// What the seat has to choose from, in one line.
fn describe(
    Offer {
        seat,
        registers,
        legal,
        numbers,
        locked,
        questions,
        ..
    }: Offer,
) -> String {
    let listed: Vec<String> = legal
        .iter()
        .take(MOST_LISTED)
        .cloned()
        .chain(more(legal.len(), MOST_LISTED))
        .collect();
    let mut parts = vec![format!(
        "seat {seat} chooses {registers} of: {}",
        listed.join(" ")
    )];
    if !numbers.is_empty() {
        let numbers: Vec<String> = numbers.iter().map(|number| format!("@{number}")).collect();
        parts.push(format!("numbers: {}", numbers.join(" ")));
    }
    parts.extend(locked.iter().map(|card| format!("locked: {card}")));
    parts.extend(
        questions
            .iter()
            .map(|question| format!("{}={}", question.name, question.answers.join("|"))),
    );
    parts.join("; ")
}

impl Lines {
    /// The next line that has something on it.
    fn read() -> io::Result<Option<String>> {
        let mut line = vec![];
        while line.trim_ascii().is_empty() {
            line.clear();
            if io::stdin()
                .lock()
                .take(MAX_FILE_BYTES)
                .read_until(b'\n', &mut line)?
                == 0
            {
                return Ok(None);
            }
        }
        Ok(Some(String::from_utf8_lossy(&line).into_owned()))
    }
}

impl Console for Lines {
    fn present(&mut self, scene: &Scene, view: Option<&View>) -> io::Result<()> {
        let last = view
            .map(|view| describe(view.offer()))
            .or(scene.farewell())
            .unwrap_or_default();
        if !scene.news.is_empty() {
            print(&scene.news)?;
        }
        output::print_styled(scene.picture().join("\n") + "\n")?;
        print(&[last, String::new()])
    }

    fn ask(&mut self, scene: &Scene, view: Option<&View>) -> io::Result<Command> {
        if output::is_unread() {
            return Ok(Command::Quit);
        }
        if view.is_none() {
            self.waiting.clear();
        }
        if let Some(program) = self.waiting.pop_front() {
            return Ok(Command::Play(program));
        }
        let command = Self::read()?.map_or(Command::Quit, |line| Command::read(scene.game, &line));
        // Next round's cards are not known yet. A line with a mistake goes on whole, to be refused whole.
        if let Command::Play(line) = &command
            && view.is_some_and(|view| !view.has_deck())
            && let Ok(written) = WrittenProgram::read(scene.game, &Source::new("", line))
        {
            self.waiting = written.in_rounds(scene.game).into();
        }
        Ok(self
            .waiting
            .pop_front()
            .filter(|_| !self.waiting.is_empty())
            .map_or(command, Command::Play))
    }

    fn suggest(&mut self, _program: &Program, text: &str) -> io::Result<()> {
        self.tell(&format!("hint: {text}"))
    }

    fn help(&mut self, _game: &Game) -> io::Result<()> {
        self.tell("Write a program as moves do, or one of:")?;
        print(&COMMANDS.map(|(name, _, meaning)| format!("  {name:<10} {meaning}")))
    }

    fn tell(&mut self, news: &str) -> io::Result<()> {
        output::print(format_args!("{news}\n"))
    }

    fn complain(&mut self, error: &Error) {
        self.waiting.clear();
        self.has_failed = true;
        output::report(&error.diagnostics);
    }

    fn close(self: Box<Self>, _picture: &[String]) -> io::Result<Answer> {
        Ok(if self.has_failed {
            Answer::No
        } else {
            Answer::Yes
        })
    }
}
