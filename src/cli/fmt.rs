//! `gridrules fmt`.

use std::path::Path;

use super::machine;
use super::output::{self, Answer, CommandResult, Failure};
use crate::authoring::{self, Formatted};
use crate::diagnostic::Diagnostic;
use crate::load::Loader;

/// Align boards in place, write their parts out, or export one as a plain array
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridrules fmt arena.board
  gridrules fmt boards --check
  gridrules fmt course.board --flat
  gridrules fmt 'levels.board#3' --array")]
pub(super) struct Args {
    /// Board files, or folders to search for `.board` files
    #[arg(required = true, value_name = "FILE")]
    targets: Vec<String>,
    /// Use this rule set, not the one in the header: a built-in name or a file. Repeat it to combine variants
    #[arg(long)]
    rules: Vec<String>,
    /// Change nothing: list the files that are not formatted, and exit with 1 if there are any
    #[arg(long, group = "mode")]
    check: bool,
    /// Change nothing: print the formatted text
    #[arg(long, group = "mode")]
    stdout: bool,
    /// Change nothing: print one board as a JSON array of rows, unless that would lose something
    #[arg(long, group = "mode")]
    array: bool,
    /// Change nothing: print the boards of one file with their parts written out as rows
    #[arg(long, group = "mode")]
    flat: bool,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let loader = machine::loader();
    if args.array {
        let [board] = &args.targets[..] else {
            return Err(Diagnostic::error("an array holds one board")
                .hint("name one file, or `FILE#3`")
                .into());
        };
        output::print_file(&authoring::export(&loader, board, &args.rules)?)?;
        return Ok(Answer::Yes);
    }
    if args.flat {
        let [file] = &args.targets[..] else {
            return Err(Diagnostic::error("`--flat` prints one file")
                .hint("name one file, or `FILE#3`")
                .into());
        };
        output::print_file(&authoring::flat_boards(&loader, file, &args.rules)?)?;
        return Ok(Answer::Yes);
    }
    let files = args
        .targets
        .iter()
        .map(|target| authoring::board_files(loader.files(), Path::new(target)));
    let mut answer = Answer::Yes;
    for file in files.collect::<Result<Vec<_>, _>>()?.concat() {
        match format(args, &loader, &file) {
            Ok(Answer::No) if answer == Answer::Yes => answer = Answer::No,
            Ok(_) => {}
            Err(Failure::Input(error)) => {
                output::report(&error.diagnostics);
                answer = Answer::BadInput;
            }
            Err(failure) => return Err(failure),
        }
    }
    Ok(answer)
}

fn format(args: &Args, loader: &Loader, file: &Path) -> CommandResult {
    let formatted = Formatted::read(loader, file, &args.rules)?;
    if args.stdout {
        output::print_file(&formatted.text)?;
    } else if formatted.differs && args.check {
        output::print(format_args!("{} is not formatted\n", file.display()))?;
        return Ok(Answer::No);
    } else if formatted.differs {
        formatted.write(loader.files())?;
        output::say(format_args!("formatted {}", file.display()));
    }
    Ok(Answer::Yes)
}
