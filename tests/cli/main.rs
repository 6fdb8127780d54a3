//! The `gridrules` command, run as users run it. One module for each command or topic.

mod arena;
mod browser;
mod compare;
mod authoring;
mod conformance;
mod diff;
mod docs;
mod examples;
mod games;
#[cfg(unix)]
mod keyboard;
mod language;
mod layout;
mod lua_bots;
mod play;
mod process_bots;
#[cfg(unix)]
mod project;
mod replay;
mod limits;
mod mistakes;
mod run;
mod show;
mod sim;
mod solve;
mod support;
#[cfg(unix)]
mod terminal;
mod test;
mod tools;
#[cfg(unix)]
mod watch;
