//! Bots as the command line names them, users' own included.

use std::path::Path;
use std::sync::Arc;

use super::process::CommandLine;
use super::settings::BotSettings;
use crate::diagnostic::Result;
use crate::files::has_extension;
use crate::players::BotSpec;

pub(crate) fn starts_a_process(text: &str) -> bool {
    text.starts_with(CommandLine::PREFIX)
}

/// Since a bot can start a process, `text` must never come from a file.
pub(crate) fn read_bot(text: &str, settings: BotSettings) -> Result<BotSpec> {
    if let Some(command) = text.strip_prefix(CommandLine::PREFIX) {
        let command = CommandLine::parse(command, settings.reply_time)?;
        return Ok(BotSpec::Own(Arc::new(command)));
    }
    let path = Path::new(text);
    if has_extension(path, &["lua"]) {
        return read_lua(path, settings);
    }
    BotSpec::parse(text).map_err(|error| {
        if !path.is_file() {
            return error;
        }
        error.hint(format!(
            "to run that file, give its command, as in 'cmd:python3 {text}'"
        ))
    })
}

#[cfg(feature = "lua")]
fn read_lua(path: &Path, settings: BotSettings) -> Result<BotSpec> {
    let script = super::lua::LuaScript::read(path, settings)?;
    Ok(BotSpec::Own(Arc::new(script)))
}

#[cfg(not(feature = "lua"))]
fn read_lua(path: &Path, _settings: BotSettings) -> Result<BotSpec> {
    let path = path.display();
    let message = format!("cannot play {path}: this gridrules was built without Lua");
    let hint = "build it again with the feature `lua`, which is on by default";
    Err(crate::diagnostic::Error::new(message).hint(hint))
}
