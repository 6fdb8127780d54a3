//! A Lua bot's file, and what is said about it.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex};

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, LuaOptions, StdLib};

use crate::diagnostic::{Diagnostic, Result, Severity, Source};
use crate::files::Files;
use crate::host::disk::Disk;
use crate::host::settings::BotSettings;
use crate::limits::MAX_LUA_BYTES;
use crate::locks::lock;

/// What Lua calls the bot's file in messages. It would shorten a long path.
pub(super) const CHUNK: &str = "bot";

/// Something that the program which a bot was written for would not allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Habit {
    Prints,
    ReadsGlobal(String),
    SetsGlobal(String),
}

/// Every seat and thread that plays the file shares one.
#[derive(Clone, Debug)]
pub(crate) struct LuaScript {
    pub source: Arc<Source>,
    pub(super) settings: BotSettings,
    warned_of: Arc<Mutex<Vec<Habit>>>,
}

impl LuaScript {
    /// Reads the file and checks its syntax. None of it runs yet.
    pub fn read(path: &Path, settings: BotSettings) -> Result<Self> {
        let script = Self {
            source: <dyn Files>::source(&Disk, path)?,
            settings,
            warned_of: Arc::default(),
        };
        let compiled = Lua::new_with(StdLib::NONE, LuaOptions::default())
            .and_then(|lua| compile(&lua, &script).map(drop));
        compiled.map_err(|why| script.explain(&why, None))?;
        Ok(script)
    }

    /// An error that marks a line, counted from 1, or else the file's start.
    pub(super) fn error(&self, line: Option<usize>, message: impl Into<String>) -> Diagnostic {
        let text = &self.source.text;
        let start: usize = text
            .split_inclusive('\n')
            .take(line.unwrap_or(1).saturating_sub(1))
            .map(str::len)
            .sum();
        let code = text[start..]
            .lines()
            .next()
            .filter(|_| line.is_some())
            .unwrap_or_default();
        let first = start + code.len() - code.trim_start().len();
        Diagnostic::at(
            self.source.span(first..start + code.trim_end().len()),
            message,
        )
    }

    /// Lua's error, at the innermost line of the file that it names, or else at `last_line`.
    pub(super) fn explain(&self, error: &mlua::Error, last_line: Option<usize>) -> Diagnostic {
        let text = match error {
            mlua::Error::MemoryError(_) => {
                let message = format!(
                    "the bot needs more than the limit of {} MB of memory",
                    MAX_LUA_BYTES >> 20
                );
                return self
                    .error(last_line, message)
                    .hint("look for a table or a text that grows without end");
            }
            mlua::Error::CallbackError { cause, .. } => return self.explain(cause, last_line),
            mlua::Error::SyntaxError { message, .. } | mlua::Error::RuntimeError(message) => {
                message.clone()
            }
            other => other.to_string(),
        };
        let line = text
            .lines()
            .filter_map(|row| split_place(row.trim_start()))
            .find(|(chunk, ..)| *chunk == CHUNK);
        let message = text.split("\nstack traceback:").next().unwrap_or_default();
        let message = split_place(message).map_or(message, |(.., rest)| rest);
        let message = match message.starts_with("table: ") {
            true => "the bot raised an error with a table for its message".to_owned(),
            // The prelude calls Lua's own functions by such names.
            false => message.replace("to 'raw_", "to '"),
        };
        self.error(line.map(|(_, line, _)| line).or(last_line), message)
    }

    /// Warns of each habit once, however many games show it.
    pub(super) fn warn(&self, habit: Habit, line: Option<usize>, function: &str) {
        let mut warned_of = lock(&self.warned_of);
        if warned_of.contains(&habit) {
            return;
        }
        let other_program = format!("the program that `{function}` is written for");
        let warning = match &habit {
            Habit::Prints => self
                .error(line, format!("the bot prints, which {other_program} does not allow"))
                .hint("here it goes to standard error; take it out before you submit the bot"),
            Habit::ReadsGlobal(name) => {
                self.error(line, format!("the global `{name}` belongs to {other_program}")).hint(format!(
                    "here it is nil: work it out from the arguments of `{function}`, or define a `local` one"
                ))
            }
            Habit::SetsGlobal(name) => self
                .error(line, format!("the global `{name}` belongs to {other_program}"))
                .hint("declare it `local`, or give it another name"),
        };
        warned_of.push(habit);
        (self.settings.warn)(Diagnostic {
            severity: Severity::Warning,
            ..warning
        });
    }
}

pub(super) fn compile(lua: &Lua, script: &LuaScript) -> mlua::Result<Function> {
    // A first line such as `#!/usr/bin/lua` is skipped, as Lua's own loader skips it.
    let text = &script.source.text;
    let code = if text.starts_with('#') {
        &text[text.find('\n').unwrap_or(text.len())..]
    } else {
        text
    };
    lua.load(code)
        .set_name(format!("={CHUNK}"))
        .set_mode(ChunkMode::Text)
        .into_function()
}

/// Reads `CHUNK:LINE: REST`.
fn split_place(text: &str) -> Option<(&str, usize, &str)> {
    let (chunk, rest) = text
        .split_once(':')
        .filter(|(chunk, _)| !chunk.contains(' '))?;
    let (line, rest) = rest.split_once(':')?;
    Some((chunk, line.parse().ok()?, rest.trim_start()))
}

impl fmt::Display for LuaScript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.source.name)
    }
}
