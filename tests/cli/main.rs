//! The `gridrules` command, run as users run it. One module for each command or topic.

mod conformance;
mod docs;
mod games;
mod language;
mod run;
mod solve;
mod support;
