//! `gridrules lsp`: the Language Server Protocol round a [`LanguageService`](crate::tools::LanguageService).

mod replies;
mod server;
mod uris;
mod wire;

use std::io::{self, BufReader};

use self::server::Server;
use super::output::{Answer, CommandResult};

/// Room for many edits, so that those that have piled up are checked once.
const INPUT_BUFFER_BYTES: usize = 1 << 20;

/// Serve an editor: errors as you type, completion, hover, rename and more
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules lsp

An editor starts it, and speaks the Language Server Protocol on its standard input and output.")]
pub(super) struct Args {
    /// Changes nothing. Some editors pass it
    #[arg(long)]
    stdio: bool,
}

/// As the protocol asks, the exit code is 1 unless the editor said `shutdown` first.
pub(super) fn run(_: &Args) -> CommandResult {
    let mut input = BufReader::with_capacity(INPUT_BUFFER_BYTES, io::stdin().lock());
    let mut server = Server::new(io::stdout().lock());
    while let Some(message) = wire::read(&mut input)? {
        if server.handle(message)?.is_break() {
            break;
        }
        if input.buffer().trim_ascii().is_empty() {
            server.publish_diagnostics()?;
        }
    }
    Ok(match server.has_shut_down() {
        true => Answer::Yes,
        false => Answer::No,
    })
}
