//! The `gridrules` command, run as users run it. One module for each command or topic.

mod arena;
mod authoring;
mod browser;
mod compare;
mod conformance;
mod diff;
mod docs;
mod examples;
mod expectations;
mod explain;
mod fairness;
mod formats;
mod games;
mod generate;
mod hidden;
mod import_circles;
#[cfg(unix)]
mod keyboard;
mod language;
mod layout;
mod library;
mod limits;
mod lua_bots;
mod mistakes;
mod mutate;
mod nothing_lost;
mod output;
mod parts;
mod play;
mod process_bots;
#[cfg(unix)]
mod project;
mod replay;
mod run;
mod saved_files;
mod show;
mod sim;
mod solve;
mod support;
mod table_games;
#[cfg(unix)]
mod terminal;
mod test;
mod test_changes;
mod test_skips;
mod tools;
#[cfg(unix)]
mod watch;
#[cfg(feature = "tools")]
mod workspace;
