//! Lua bots. Each game gets a new Lua state, so no game depends on those before it.

mod machine;
mod script;

use machine::Machine;
use mlua::serde::SerializeOptions;
use mlua::{Function, LuaSerdeExt, MultiValue, Value as LuaValue};
pub(crate) use script::LuaScript;
use serde::Serialize;

use super::request::Requests;
use crate::diagnostic::{Diagnostic, Result};
use crate::engine::Program;
use crate::limits::MAX_REPLY_BYTES;
use crate::players::{OwnBot, Player, View};
use crate::rules::RuleSet;

/// The function that a bot for any rule set defines.
const GENERAL_FUNCTION: &str = "decide";

pub(super) struct LuaBot {
    script: LuaScript,
    seed: u32,
    requests: Requests,
    /// Made at the game's first decision.
    machine: Option<Machine>,
}

impl LuaBot {
    pub fn new(script: LuaScript) -> Self {
        Self {
            script,
            seed: 0,
            requests: Requests::default(),
            machine: None,
        }
    }

    fn ask(&mut self, view: &mut View) -> Result<Program> {
        let rules = &*view.game.rules;
        let reserved = rules.lua.as_ref().map_or(&[][..], |call| &call.reserved);
        let machine = self
            .machine
            .take()
            .map_or_else(|| Machine::start(&self.script, self.seed, reserved), Ok)?;
        let defined = |name: &str| machine.lua.globals().raw_get::<Function>(name).ok();
        let adapter = rules
            .lua
            .as_ref()
            .and_then(|call| Some((&call.function, defined(&call.function)?)));
        let moves = match (adapter, defined(GENERAL_FUNCTION)) {
            (Some((name, function)), _) => {
                self.ask_through_adapter(&machine, name, &function, view)?
            }
            (None, Some(function)) => {
                let request = self.requests.next(view)?;
                let reply = machine.call(&function, self.to_lua(&machine, &request)?)?;
                let wanted = "a text of moves, or a list of such texts";
                moves_in(&reply)
                    .ok_or_else(|| self.bad_reply(GENERAL_FUNCTION, &function, &reply, wanted))?
            }
            (None, None) => {
                let names = rules
                    .lua
                    .iter()
                    .map(|call| call.function.as_str())
                    .chain([GENERAL_FUNCTION]);
                let message = format!(
                    "the bot defines no function `{}`",
                    names.collect::<Vec<_>>().join("` or `")
                );
                let hint = format!(
                    "write `function {GENERAL_FUNCTION}(request) ... end`, without `local`"
                );
                return Err(self.script.error(None, message).hint(hint).into());
            }
        };
        self.machine = Some(machine);
        view.read_as_seen(&format!("the reply of {}", self.script.source.name), &moves)
    }

    /// Calls the bot as the rule set's `lua` section says.
    fn ask_through_adapter(
        &self,
        machine: &Machine,
        name: &str,
        function: &Function,
        view: &mut View,
    ) -> Result<String> {
        let arguments = view
            .lua_arguments()?
            .into_iter()
            .map(|argument| match argument {
                Some(value) => self.to_lua(machine, &value),
                None => self.to_lua(machine, &view.position().board),
            });
        let reply = machine.call::<LuaValue>(function, arguments.collect::<Result<MultiValue>>()?);
        machine
            .take_habits()
            .into_iter()
            .for_each(|(habit, line)| self.script.warn(habit, line, name));
        let (reply, rules) = (reply?, &view.game.rules);
        let action = text_of(&reply).and_then(|text| spelt_action(rules, &text));
        let action = action
            .ok_or_else(|| self.bad_reply(name, function, &reply, "a text that names an action"))?;
        Ok(rules.actions[action].name.clone())
    }

    fn to_lua(&self, machine: &Machine, value: &impl Serialize) -> Result<LuaValue> {
        let plain = SerializeOptions::new().set_array_metatable(false);
        let options = plain
            .serialize_none_to_null(false)
            .serialize_unit_to_null(false);
        Ok(machine
            .lua
            .to_value_with(value, options)
            .map_err(|why| self.script.explain(&why, None))?)
    }

    fn bad_reply(
        &self,
        name: &str,
        function: &Function,
        reply: &LuaValue,
        wanted: &str,
    ) -> Diagnostic {
        let what = match (reply, text_of(reply)) {
            (_, Some(text)) => format!("`{text}`"),
            (LuaValue::Nil, _) => "nothing".to_owned(),
            (LuaValue::String(_), _) => format!("a text of more than {MAX_REPLY_BYTES} bytes"),
            (LuaValue::Table(_), _) if name == GENERAL_FUNCTION => {
                "a table that is not a list of texts".to_owned()
            }
            (LuaValue::Integer(_), _) => "a number".to_owned(),
            _ => format!("a {}", reply.type_name()),
        };
        let error = self.script.error(
            function.info().line_defined,
            format!("`{name}` returned {what}"),
        );
        error.hint(format!("every path through it must return {wanted}"))
    }
}

fn text_of(value: &LuaValue) -> Option<String> {
    value
        .as_string()
        .filter(|text| text.as_bytes().len() <= MAX_REPLY_BYTES)
        .map(|text| text.to_string_lossy())
}

fn moves_in(reply: &LuaValue) -> Option<String> {
    let Some(list) = reply.as_table() else {
        return text_of(reply);
    };
    if list.raw_len() == 0 && !list.is_empty() {
        return None;
    }
    list.sequence_values()
        .try_fold(String::new(), |moves, item| {
            let moves = if moves.is_empty() { moves } else { moves + " " } + &text_of(&item.ok()?)?;
            (moves.len() <= MAX_REPLY_BYTES).then_some(moves)
        })
}

/// The action that a reply means, by the rule set's `exactly`, `spelling` and `otherwise`.
fn spelt_action(rules: &RuleSet, reply: &str) -> Option<usize> {
    let (call, reply) = (rules.lua.as_ref()?, reply.to_ascii_uppercase());
    let exact = call
        .exactly
        .iter()
        .copied()
        .find(|&action| rules.actions[action].name.eq_ignore_ascii_case(&reply));
    let parts = call.spelling.iter().filter_map(|group| {
        group
            .iter()
            .find(|it| reply.contains(&it.to_ascii_uppercase()))
    });
    exact
        .or_else(|| rules.action(&parts.map(String::as_str).collect::<String>()))
        .or(call.otherwise)
}

impl Player for LuaBot {
    fn begin(&mut self, seed: u32) -> Result<()> {
        (self.seed, self.requests, self.machine) = (seed, Requests::new(seed), None);
        Ok(())
    }

    fn decide(&mut self, view: &mut View, program: &mut Program) -> Result<()> {
        *program = self
            .ask(view)
            .map_err(|error| error.hint(view.occasion()))?;
        Ok(())
    }
}

impl OwnBot for LuaScript {
    fn create(&self) -> Box<dyn Player> {
        Box::new(LuaBot::new(self.clone()))
    }
}
