//! Bots as an embedding program names them.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use crate::diagnostic::Result;
use crate::host::{BotSettings, FunctionBot, read_bot};
use crate::limits::DEFAULT_REPLY_SECONDS;
use crate::players::BotSpec;

/// A bot that can be seated any number of times.
#[derive(Clone)]
pub struct Contestant(pub(super) BotSpec);

impl Contestant {
    /// Reads what `--bot` takes. Since that can start a process, `name` must never come from a file.
    /// What a Lua bot prints is dropped.
    pub fn named(name: &str) -> Result<Self> {
        let settings = BotSettings {
            reply_time: Duration::from_secs_f64(DEFAULT_REPLY_SECONDS),
            #[cfg(feature = "lua")]
            warn: |_| {},
            #[cfg(feature = "lua")]
            echo: |_| {},
        };
        read_bot(name, settings).map(Self)
    }

    /// The function gets the request that a `cmd:` bot would, as JSON, and gives a program in the notation of moves.
    pub fn function(
        name: &str,
        function: impl Fn(&str) -> Result<String> + Send + Sync + 'static,
    ) -> Self {
        Self(BotSpec::Own(Arc::new(FunctionBot {
            name: name.to_owned(),
            function: Arc::new(function),
        })))
    }
}

impl fmt::Debug for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Contestant({})", self.0)
    }
}
