//! The `search` bot.

use super::bot::{Bot, View};
use crate::diagnostic::Result;
use crate::engine::Program;

pub(super) struct SearchBot;

impl SearchBot {
    pub const DEFAULT_STEPS: u64 = 100_000;

    pub fn new(_steps: u64) -> Self {
        Self
    }
}

impl Bot for SearchBot {
    fn begin(&mut self, _seed: u32) -> Result<()> {
        Ok(())
    }

    fn decide(&mut self, view: &mut View, program: &mut Program) -> Result<()> {
        view.fill_with_default(program);
        Ok(())
    }
}
