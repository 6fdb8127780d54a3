//! `gridrules lsp`: the Language Server Protocol round a [`LanguageService`].

mod replies;
mod server;
mod uris;
mod wire;

use std::io::{self, BufReader, Read, Write};
use std::path::PathBuf;

use self::server::Server;
use self::uris::Uris;
use super::output::{Answer, CommandResult};
use crate::host::Disk;
use crate::tools::LanguageService;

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
    let (input, output) = (io::stdin().lock(), io::stdout().lock());
    let service = LanguageService::new(Disk);
    let has_shut_down = serve(service, uris::cache_folder(), input, output)?;
    Ok(match has_shut_down {
        true => Answer::Yes,
        false => Answer::No,
    })
}

/// Tells whether the editor said `shutdown`. A built-in that it is sent to is copied into `copies`.
pub(crate) fn serve(
    service: LanguageService,
    copies: Option<PathBuf>,
    input: impl Read,
    output: impl Write,
) -> io::Result<bool> {
    let mut input = BufReader::with_capacity(INPUT_BUFFER_BYTES, input);
    let mut server = Server::new(service, Uris::new(copies), output);
    while let Some(message) = wire::read(&mut input)? {
        if server.handle(message)?.is_break() {
            break;
        }
        if input.buffer().trim_ascii().is_empty() {
            server.publish_diagnostics()?;
        }
    }
    Ok(server.has_shut_down())
}
