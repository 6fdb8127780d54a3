//! What the command line lends to bots that users wrote.

use std::time::Duration;

#[cfg(feature = "lua")]
use crate::diagnostic::Diagnostic;

#[derive(Clone, Copy, Debug)]
pub(crate) struct BotSettings {
    /// How long a bot may take over one decision.
    pub reply_time: Duration,
    /// Shows a warning about a bot.
    #[cfg(feature = "lua")]
    pub warn: fn(Diagnostic),
    /// Shows a line that a bot printed.
    #[cfg(feature = "lua")]
    pub echo: fn(&str),
}
