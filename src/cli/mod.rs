//! The `gridrules` command. This is the only module that prints or sets an exit code.

mod arena;
mod batch;
mod check;
mod commands;
mod compare;
mod completions;
mod diff;
mod eval;
mod fmt;
mod generate;
mod interrupt;
mod list;
pub(crate) mod lsp;
mod machine;
mod mutate;
mod new;
mod options;
mod output;
mod perft;
mod play;
mod report;
mod run;
mod schema;
mod show;
mod sim;
mod solve;
mod test;
mod watch;

use std::process::ExitCode;

use clap::{ColorChoice, Parser};

use self::commands::Command;

/// A rules engine for turn-based grid games: boards are text, rules are YAML, and traces can be diffed.
#[derive(Parser)]
#[command(
    name = "gridrules",
    version,
    help_template = commands::help_template(),
    after_help = "Examples:
  gridrules list
  gridrules play RULES

`gridrules help COMMAND` gives a command's options, with examples.
In examples, RULES stands for a rule file or for a built-in rule set that `list` shows.
Exit codes: 0 done, 1 the answer is no, 2 bad input or usage."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to use colour. `auto` uses it on a terminal, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    run(std::env::args_os()).into()
}

/// Runs a command, given with the program's name first, and gives its exit code. It may end the process itself.
pub fn run(arguments: impl IntoIterator<Item = std::ffi::OsString>) -> u8 {
    let cli = Cli::parse_from(arguments);
    output::set_colour(cli.color);
    let result = cli.command.run();
    // The bots were killed, so whatever went wrong after that is no news.
    if interrupt::is_requested() {
        interrupt::exit();
    }
    output::finish(result)
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use super::Cli;

    #[test]
    fn the_help_has_each_command_in_one_group() {
        let root = Cli::command();
        let help = root.clone().render_help().to_string();
        for command in root.get_subcommands() {
            let start = format!("\n  {command}  ");
            assert_eq!(help.matches(&start).count(), 1, "`{command}` in\n{help}");
        }
    }

    #[test]
    fn each_help_has_examples_that_the_command_accepts() {
        let root = Cli::command();
        for command in root.get_subcommands().chain([&root]) {
            let help = command
                .get_after_help()
                .map(ToString::to_string)
                .unwrap_or_default();
            let examples: Vec<&str> = help
                .lines()
                .filter(|line| line.starts_with("  gridrules "))
                .collect();
            assert!(!examples.is_empty(), "`{command}` has no example");
            for example in examples {
                let words = shell_words::split(example)
                    .unwrap()
                    .into_iter()
                    .take_while(|word| word != ">");
                assert!(Cli::try_parse_from(words).is_ok(), "{example}");
            }
        }
    }
}
