//! `cmd:` bots: a program that reads a line of JSON for each decision, and writes one back.

mod group;
mod pipes;
mod words;

use std::fmt;
use std::process::Command;
use std::time::Duration;

pub(crate) use group::kill_all_processes;
use pipes::{Breakdown, Pipes};
use serde_json::Value as Json;

use super::request::Requests;
use crate::diagnostic::{Diagnostic, Error, Result, Source};
use crate::engine::Program;
use crate::limits::MAX_REPLY_BYTES;
use crate::players::{OwnBot, Player, View};

const ONE_LINE: &str =
    "standard output is for one reply to each request: write anything else to standard error";

#[derive(Clone, Debug)]
pub(crate) struct CommandLine {
    /// As written, with its `cmd:`.
    pub name: String,
    program: String,
    arguments: Vec<String>,
    reply_time: Duration,
}

impl CommandLine {
    pub const PREFIX: &str = "cmd:";

    /// Splits the command into words as a shell does. No shell runs it.
    pub fn parse(command: &str, reply_time: Duration) -> Result<Self> {
        let name = format!("{}{command}", Self::PREFIX);
        let error = |message| Diagnostic::at(Source::new("--bot", &name).whole(), message);
        let words = words::split(command, words::Escapes::OF_THIS_SYSTEM)
            .ok_or_else(|| error("a quote in this command is never closed"))?;
        let Some((program, arguments)) = words.split_first() else {
            return Err(error("this names no command")
                .hint("write it in quotes: 'cmd:python3 bot.py'")
                .into());
        };
        Ok(Self {
            name,
            program: program.clone(),
            arguments: arguments.to_vec(),
            reply_time,
        })
    }

    fn start(&self) -> Result<Pipes> {
        Pipes::open(Command::new(&self.program).args(&self.arguments)).map_err(|why| {
            Diagnostic::error(format!("cannot start the bot `{}`: {why}", self.name))
                .hint("name a program on the PATH, or give its path: 'cmd:python3 bot.py', 'cmd:./bot'")
                .into()
        })
    }

    fn explain(&self, breakdown: Breakdown) -> Diagnostic {
        let error = |what: String| Diagnostic::error(format!("the bot `{}` {what}", self.name));
        match breakdown {
            Breakdown::Ended(Some(status)) if status.success() => error(
                "ended without a reply".to_owned(),
            )
            .hint("it must go on reading requests, and answering each, until its input ends"),
            Breakdown::Ended(Some(status)) => error(format!("ended without a reply ({status})")),
            Breakdown::Ended(None) => error("closed its output without a reply".to_owned()),
            Breakdown::TimedOut => error(format!(
                "did not reply within {} s",
                self.reply_time.as_secs_f64()
            ))
            .hint("end each reply with a newline and flush it; `--bot-timeout` allows more time"),
            Breakdown::TooLong => {
                error(format!("wrote a line of more than {MAX_REPLY_BYTES} bytes")).hint(ONE_LINE)
            }
            Breakdown::Unasked(line) => error(format!(
                "wrote more lines than it was asked for, among them `{line}`"
            ))
            .hint(ONE_LINE),
        }
    }
}

impl OwnBot for CommandLine {
    fn create(&self) -> Box<dyn Player> {
        Box::new(ProcessBot::new(self.clone()))
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// Its process starts with the first decision, and serves game after game. After a fault, a new one starts.
pub(super) struct ProcessBot {
    command: CommandLine,
    pipes: Option<Pipes>,
    requests: Requests,
}

impl ProcessBot {
    pub fn new(command: CommandLine) -> Self {
        Self {
            command,
            pipes: None,
            requests: Requests::default(),
        }
    }

    fn ask(&self, pipes: &mut Pipes, request: String, view: &mut View) -> Result<Program> {
        let reply = pipes
            .exchange(request, self.command.reply_time)
            .map_err(|why| self.command.explain(why))?;
        let name = format!("the reply of `{}`", self.command.name);
        let Some(moves) = serde_json::from_str(&reply)
            .ok()
            .and_then(|json| moves_in(&json))
        else {
            let legal = view.offer_as_seen().legal;
            let example = legal.first().map_or("-", String::as_str);
            let error = Diagnostic::at(Source::new(name, &reply).whole(), "this is not a reply");
            return Err(error
                .hint(format!("write JSON such as {{\"moves\": [\"{example}\"]}}"))
                .hint(ONE_LINE)
                .into());
        };
        view.read_as_seen(&name, &moves)
    }
}

/// Reads `{"moves": MOVES}` or just `MOVES`, which are a text or a list of texts.
fn moves_in(reply: &Json) -> Option<String> {
    match reply.get("moves").unwrap_or(reply) {
        Json::String(moves) => Some(moves.clone()),
        Json::Array(moves) => Some(
            moves
                .iter()
                .map(Json::as_str)
                .collect::<Option<Vec<_>>>()?
                .join(" "),
        ),
        _ => None,
    }
}

impl Player for ProcessBot {
    fn begin(&mut self, seed: u32) -> Result<()> {
        self.requests = Requests::new(seed);
        Ok(())
    }

    fn decide(&mut self, view: &mut View, program: &mut Program) -> Result<()> {
        let request = serde_json::to_string(&self.requests.next(view)?)
            .map_err(|why| Error::new(why.to_string()))?;
        let mut pipes = self.pipes.take().map_or_else(|| self.command.start(), Ok)?;
        match self.ask(&mut pipes, request, view) {
            Ok(reply) => {
                (*program, self.pipes) = (reply, Some(pipes));
                Ok(())
            }
            Err(error) => {
                let (error, tail) = (error.hint(view.occasion()), pipes.kill());
                Err(if tail.is_empty() {
                    error
                } else {
                    error.hint(format!("its standard error ends:\n{tail}"))
                })
            }
        }
    }
}

impl Drop for ProcessBot {
    fn drop(&mut self) {
        self.pipes.take().into_iter().for_each(Pipes::close);
    }
}
