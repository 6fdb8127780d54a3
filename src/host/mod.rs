//! All that reaches outside the program: the disk, threads and the clock, Lua, and other processes.

#[cfg(feature = "cli")]
mod bots;
mod disk;
#[cfg(feature = "cli")]
mod function;
#[cfg(feature = "cli")]
mod git;
#[cfg(feature = "lua")]
mod lua;
#[cfg(feature = "cli")]
mod process;
#[cfg(feature = "cli")]
mod request;
#[cfg(feature = "cli")]
mod settings;
#[cfg(feature = "tools")]
mod threads;

#[cfg(feature = "cli")]
pub(crate) use bots::{read_bot, starts_a_process};
pub use disk::Disk;
#[cfg(feature = "cli")]
pub(crate) use function::FunctionBot;
#[cfg(feature = "cli")]
pub(crate) use git::Revision;
#[cfg(feature = "cli")]
pub(crate) use process::kill_all_processes;
#[cfg(feature = "cli")]
pub(crate) use settings::BotSettings;
#[cfg(feature = "tools")]
pub(crate) use threads::SystemThreads;
