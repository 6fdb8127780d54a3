//! The `gridrules` command. This is the only module that prints or sets an exit code.

mod arena;
mod batch;
mod check;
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

use clap::{ColorChoice, Parser, Subcommand};

/// A rules engine for turn-based grid games: boards are text, rules are YAML, and traces can be diffed.
#[derive(Parser)]
#[command(
    name = "gridrules",
    version,
    after_help = "Examples:
  gridrules list
  gridrules play RULES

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

#[derive(Subcommand)]
enum Command {
    Run(run::Args),
    Eval(eval::Args),
    Test(test::Args),
    Diff(diff::Args),
    Compare(compare::Args),
    Mutate(mutate::Args),
    Solve(solve::Args),
    Perft(perft::Args),
    Generate(generate::Args),
    Sim(sim::Args),
    Arena(arena::Args),
    Show(show::Args),
    Play(play::Args),
    Check(check::Args),
    New(new::Args),
    List(list::Args),
    Fmt(fmt::Args),
    Schema(schema::Args),
    Lsp(lsp::Args),
    Completions(completions::Args),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    run(std::env::args_os()).into()
}

/// Runs a command, given with the program's name first, and gives its exit code. It may end the process itself.
pub fn run(arguments: impl IntoIterator<Item = std::ffi::OsString>) -> u8 {
    let cli = Cli::parse_from(arguments);
    output::set_colour(cli.color);
    let result = match cli.command {
        Command::Run(args) => run::run(&args),
        Command::Eval(args) => eval::run(&args),
        Command::Test(args) => test::run(&args),
        Command::Diff(args) => diff::run(&args),
        Command::Compare(args) => compare::run(&args),
        Command::Mutate(args) => mutate::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Sim(args) => sim::run(&args),
        Command::Arena(args) => arena::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Check(args) => check::run(&args),
        Command::New(args) => new::run(&args),
        Command::List(args) => list::run(&args),
        Command::Fmt(args) => fmt::run(&args),
        Command::Schema(args) => schema::run(&args),
        Command::Lsp(args) => lsp::run(&args),
        Command::Completions(args) => completions::run(&args),
    };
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
