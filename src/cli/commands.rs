//! The commands, in groups by the job that they do.

use std::fmt::Write;

use clap::Subcommand;
use clap::builder::Styles;

use super::output::CommandResult;
use super::{
    arena, check, compare, completions, diff, eval, fmt, generate, list, lsp, mutate, new, perft,
    play, run, schema, show, sim, solve, test,
};

#[derive(Subcommand)]
pub(super) enum Command {
    #[command(flatten)]
    Writing(Writing),
    #[command(flatten)]
    Playing(Playing),
    #[command(flatten)]
    Testing(Testing),
    #[command(flatten)]
    Studying(Studying),
    #[command(flatten)]
    Tooling(Tooling),
}

#[derive(Subcommand)]
pub(super) enum Writing {
    New(new::Args),
    Check(check::Args),
    Fmt(fmt::Args),
    List(list::Args),
}

#[derive(Subcommand)]
pub(super) enum Playing {
    Show(show::Args),
    Play(play::Args),
    Run(run::Args),
    Eval(eval::Args),
}

#[derive(Subcommand)]
pub(super) enum Testing {
    Test(test::Args),
    Diff(diff::Args),
    Compare(compare::Args),
    Mutate(mutate::Args),
    Perft(perft::Args),
}

#[derive(Subcommand)]
pub(super) enum Studying {
    Solve(solve::Args),
    Generate(generate::Args),
    Sim(sim::Args),
    Arena(arena::Args),
}

#[derive(Subcommand)]
pub(super) enum Tooling {
    Lsp(lsp::Args),
    Schema(schema::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(&self) -> CommandResult {
        match self {
            Self::Writing(Writing::New(args)) => new::run(args),
            Self::Writing(Writing::Check(args)) => check::run(args),
            Self::Writing(Writing::Fmt(args)) => fmt::run(args),
            Self::Writing(Writing::List(args)) => list::run(args),
            Self::Playing(Playing::Show(args)) => show::run(args),
            Self::Playing(Playing::Play(args)) => play::run(args),
            Self::Playing(Playing::Run(args)) => run::run(args),
            Self::Playing(Playing::Eval(args)) => eval::run(args),
            Self::Testing(Testing::Test(args)) => test::run(args),
            Self::Testing(Testing::Diff(args)) => diff::run(args),
            Self::Testing(Testing::Compare(args)) => compare::run(args),
            Self::Testing(Testing::Mutate(args)) => mutate::run(args),
            Self::Testing(Testing::Perft(args)) => perft::run(args),
            Self::Studying(Studying::Solve(args)) => solve::run(args),
            Self::Studying(Studying::Generate(args)) => generate::run(args),
            Self::Studying(Studying::Sim(args)) => sim::run(args),
            Self::Studying(Studying::Arena(args)) => arena::run(args),
            Self::Tooling(Tooling::Lsp(args)) => lsp::run(args),
            Self::Tooling(Tooling::Schema(args)) => schema::run(args),
            Self::Tooling(Tooling::Completions(args)) => completions::run(args),
        }
    }
}

/// Clap's own help has one heading for all commands, so here it lists each group apart.
pub(super) fn help_template() -> String {
    let groups = [
        ("Write rules and boards", listing::<Writing>()),
        ("See and play a game", listing::<Playing>()),
        ("Catch changes", listing::<Testing>()),
        ("Study a game and its bots", listing::<Studying>()),
        ("Set up an editor or a shell", listing::<Tooling>()),
        ("Options", "{options}".to_owned()),
    ];
    let mut template = "{about-with-newline}\n{usage-heading} {usage}".to_owned();
    let style = *Styles::default().get_header();
    for (heading, lines) in groups {
        _ = write!(
            template,
            "\n\n{style}{heading}:{style:#}\n{}",
            lines.trim_end()
        );
    }
    template + "{after-help}"
}

fn listing<Group: Subcommand>() -> String {
    let group = Group::augment_subcommands(clap::Command::new(""));
    let mut group = group
        .disable_help_subcommand(true)
        .help_template("{subcommands}");
    group.render_help().ansi().to_string()
}
