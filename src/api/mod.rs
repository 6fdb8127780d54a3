//! What the library offers: a thin layer over the loader, the engine and the referee.

mod actions;
mod bot;
mod builder;
mod draft;
#[cfg(feature = "cli")]
pub mod embed;
mod play;

pub use bot::{Bot, Entrant};
pub use builder::GameBuilder;
pub use play::Play;

/// Callers may rely on these crossing threads, so a change that breaks it must not compile.
const _: fn() = || {
    fn is_shared<T: Send + Sync>() {}
    is_shared::<(
        crate::engine::Game,
        GameBuilder,
        Play,
        crate::diagnostic::Error,
    )>();
};
