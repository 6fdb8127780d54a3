//! A bot that is a function in the program that embeds the engine. It is asked as a `cmd:` bot is.

use std::fmt;
use std::sync::Arc;

use super::request::Requests;
use crate::diagnostic::{Error, Result};
use crate::engine::Program;
use crate::players::{OwnBot, Player, PortablePlayer, View};

/// From a request, as JSON, to a program in the notation of moves.
type Function = dyn Fn(&str) -> Result<String> + Send + Sync;

pub(crate) struct FunctionBot {
    pub name: String,
    pub function: Arc<Function>,
}

struct Seated {
    function: Arc<Function>,
    requests: Requests,
}

impl FunctionBot {
    fn seated(&self) -> Box<Seated> {
        Box::new(Seated {
            function: Arc::clone(&self.function),
            requests: Requests::default(),
        })
    }
}

impl OwnBot for FunctionBot {
    fn create(&self) -> Box<dyn Player> {
        self.seated()
    }

    fn create_portable(&self) -> Option<PortablePlayer> {
        Some(self.seated())
    }
}

impl fmt::Display for FunctionBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl Player for Seated {
    fn begin(&mut self, seed: u32) -> Result<()> {
        self.requests = Requests::new(seed);
        Ok(())
    }

    fn decide(&mut self, view: &mut View, program: &mut Program) -> Result<()> {
        let request = serde_json::to_string(&self.requests.next(view)?)
            .map_err(|why| Error::new(why.to_string()))?;
        let reply = (self.function)(&request)?;
        let read = view.read_as_seen("<bot>", &reply);
        *program = read.map_err(|error| error.hint(view.occasion()))?;
        Ok(())
    }
}
