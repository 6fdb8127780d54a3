//! Bots for a game that may go from thread to thread.

use super::player::PortablePlayer;
use super::random::RandomBot;
use super::search::{QuickBot, SearchBot, SharedTable};
use super::spec::BotSpec;
use crate::diagnostic::{Error, Result};

impl BotSpec {
    /// A bot for each seat of one game that has a spec.
    pub fn seat_portably(specs: &[Option<Self>]) -> Result<Vec<Option<PortablePlayer>>> {
        let table = SharedTable::default();
        let create = |spec: &Self| -> Result<PortablePlayer> {
            Ok(match spec {
                Self::Random => Box::new(RandomBot::default()),
                Self::Quick => Box::new(QuickBot::new(table.clone())),
                Self::Search(steps) => Box::new(SearchBot::new(*steps)),
                Self::Own(bot) => bot.create_portable().ok_or_else(|| {
                    Error::new(format!("`{bot}` cannot take a seat in an environment"))
                        .hint("use a built-in bot, or a function")
                })?,
            })
        };
        let seated = specs.iter().map(|it| it.as_ref().map(create).transpose());
        seated.collect()
    }
}
