//! What the command line lends to bots that users wrote.

use std::time::Duration;

use crate::diagnostic::Diagnostic;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Host {
    /// How long a bot may take over one decision.
    pub reply_time: Duration,
    /// Shows a warning about a bot.
    pub warn: fn(Diagnostic),
    /// Shows a line that a bot printed.
    pub echo: fn(&str),
}
