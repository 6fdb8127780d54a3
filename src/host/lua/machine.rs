//! One Lua state, for one seat in one game, with its limits.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use mlua::debug::Debug;
use mlua::{
    FromLuaMulti, Function, HookTriggers, IntoLuaMulti, Lua, LuaOptions, LuaString, StdLib, VmState,
};

use super::script::{CHUNK, Habit, LuaScript, compile};
use crate::diagnostic::Result;
use crate::limits::{LUA_INSTRUCTIONS_PER_SECOND, MAX_LUA_BYTES, MAX_LUA_PRINTED_BYTES};

const INSTRUCTIONS_PER_CHECK: u32 = 1_000;
/// The clock is a last resort, for loops round slow library calls: it allows this many times the reply time.
const CLOCK_SLACK: u32 = 4;

/// What a bot has used up and done, shared by the hook and the functions that the prelude calls.
#[derive(Default)]
struct Meter {
    instructions: u64,
    /// The count of instructions, and the time, at which the running call is stopped.
    deadline: Option<(u64, Instant)>,
    is_stopped: bool,
    /// The line of the bot that was last seen running.
    line: Option<usize>,
    habits: Vec<(Habit, Option<usize>)>,
    printed_bytes: usize,
    unfinished_line: String,
}

pub(super) struct Machine {
    pub lua: Lua,
    script: LuaScript,
    meter: Rc<RefCell<Meter>>,
}

impl Machine {
    /// Runs the script's top level.
    pub fn start(script: &LuaScript, seed: u32, reserved: &[String]) -> Result<Self> {
        let libraries =
            StdLib::TABLE | StdLib::STRING | StdLib::MATH | StdLib::UTF8 | StdLib::COROUTINE;
        let lua = Lua::new_with(libraries, LuaOptions::default())
            .map_err(|why| script.explain(&why, None))?;
        let machine = Self {
            lua,
            script: script.clone(),
            meter: Rc::default(),
        };
        let top_level = machine
            .prepare(seed, reserved)
            .and_then(|()| compile(&machine.lua, script));
        machine.call::<()>(&top_level.map_err(|why| script.explain(&why, None))?, ())?;
        Ok(machine)
    }

    fn prepare(&self, seed: u32, reserved: &[String]) -> mlua::Result<()> {
        let (lua, host, echo) = (
            &self.lua,
            self.lua.create_table()?,
            self.script.settings.echo,
        );
        host.set(
            "reserved",
            lua.create_table_from(reserved.iter().map(|name| (name.as_str(), true)))?,
        )?;
        let meter = Rc::clone(&self.meter);
        host.set(
            "is_stopped",
            lua.create_function(move |_, ()| Ok(meter.borrow().is_stopped))?,
        )?;
        let meter = Rc::clone(&self.meter);
        let clock =
            move |_: &Lua, ()| Ok(meter.borrow().instructions as f64 / LUA_INSTRUCTIONS_PER_SECOND);
        host.set("clock", lua.create_function(clock)?)?;
        let meter = Rc::clone(&self.meter);
        let uses_reserved = move |lua: &Lua, (name, sets): (String, bool)| {
            let habit = if sets {
                Habit::SetsGlobal(name)
            } else {
                Habit::ReadsGlobal(name)
            };
            meter.borrow_mut().habits.push((habit, calling_line(lua)));
            Ok(())
        };
        host.set("uses_reserved", lua.create_function(uses_reserved)?)?;
        let meter = Rc::clone(&self.meter);
        let write = move |lua: &Lua, text: LuaString| {
            meter
                .borrow_mut()
                .print(&text.to_string_lossy(), calling_line(lua), echo);
            Ok(())
        };
        host.set("write", lua.create_function(write)?)?;
        // Written in Lua, it would lose the line of `return io.read()`, which is a tail call.
        let meter = Rc::clone(&self.meter);
        let refuse_input = move |lua: &Lua, ()| -> mlua::Result<()> {
            meter.borrow_mut().line = calling_line(lua);
            Err(mlua::Error::runtime(
                "a bot cannot read input: it must decide from its arguments",
            ))
        };
        host.set("refuse_input", lua.create_function(refuse_input)?)?;
        lua.load(include_str!("next.lua"))
            .set_name("=library")
            .exec()?;
        lua.load(include_str!("prelude.lua"))
            .set_name("=library")
            .call::<()>((host, seed))?;

        lua.set_memory_limit(MAX_LUA_BYTES)?;
        let meter = Rc::clone(&self.meter);
        let triggers = HookTriggers::new().every_nth_instruction(INSTRUCTIONS_PER_CHECK);
        lua.set_global_hook(triggers, move |_, frame| meter.borrow_mut().check(frame))
    }

    /// Calls one of the bot's functions, with the budget of one decision.
    pub fn call<R: FromLuaMulti>(
        &self,
        function: &Function,
        arguments: impl IntoLuaMulti,
    ) -> Result<R> {
        let reply_time = self.script.settings.reply_time;
        let budget = (reply_time.as_secs_f64() * LUA_INSTRUCTIONS_PER_SECOND) as u64;
        {
            let mut meter = self.meter.borrow_mut();
            meter.deadline = Some((
                meter.instructions + budget,
                Instant::now() + reply_time * CLOCK_SLACK,
            ));
            meter.line = function.info().line_defined.filter(|&line| line > 0);
        }
        let result = function.call(arguments);
        let meter = self.meter.borrow();
        if meter.is_stopped {
            let message = format!(
                "the bot did not finish within its budget of {} s",
                reply_time.as_secs_f64()
            );
            let hint = "look for a loop that never ends; `--bot-timeout` allows more time";
            return Err(self.script.error(meter.line, message).hint(hint).into());
        }
        result.map_err(|why| self.script.explain(&why, meter.line).into())
    }

    /// What the bot has done since this was last called, each with its line.
    pub fn take_habits(&self) -> Vec<(Habit, Option<usize>)> {
        std::mem::take(&mut self.meter.borrow_mut().habits)
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        let rest = &self.meter.borrow().unfinished_line;
        if !rest.is_empty() {
            (self.script.settings.echo)(rest);
        }
    }
}

impl Meter {
    fn check(&mut self, frame: &Debug) -> mlua::Result<VmState> {
        self.instructions += u64::from(INSTRUCTIONS_PER_CHECK);
        if !self.is_stopped {
            self.line = line_in_bot(frame).or(self.line);
            self.is_stopped = self
                .deadline
                .is_some_and(|(most, end)| self.instructions > most || Instant::now() > end);
        }
        if self.is_stopped {
            Err(mlua::Error::runtime("the bot is stopped"))
        } else {
            Ok(VmState::Continue)
        }
    }

    fn print(&mut self, text: &str, line: Option<usize>, echo: fn(&str)) {
        if self.printed_bytes == 0 && !text.is_empty() {
            self.habits.push((Habit::Prints, line));
        }
        let had_room = self.printed_bytes <= MAX_LUA_PRINTED_BYTES;
        self.printed_bytes = self.printed_bytes.saturating_add(text.len());
        if self.printed_bytes <= MAX_LUA_PRINTED_BYTES {
            self.unfinished_line.push_str(text);
        } else if had_room {
            self.unfinished_line
                .push_str("(the rest of what the bot prints in this game is left out)\n");
        }
        if let Some((lines, rest)) = self.unfinished_line.rsplit_once('\n') {
            echo(lines);
            self.unfinished_line = rest.to_owned();
        }
    }
}

fn line_in_bot(frame: &Debug) -> Option<usize> {
    frame
        .current_line()
        .filter(|_| frame.source().short_src.as_deref() == Some(CHUNK))
}

/// The innermost line of the bot on the stack.
fn calling_line(lua: &Lua) -> Option<usize> {
    (0..)
        .map_while(|level| lua.inspect_stack(level, line_in_bot))
        .flatten()
        .next()
}
