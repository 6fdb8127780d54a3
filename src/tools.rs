//! What the commands do, for programs. It needs the feature `tools`.
//!
//! A [`Workspace`] reaches files only through [`Files`], and uses threads only if told to, so all of this
//! also runs in a browser.
//!
//! ```
//! use gridrules::MemoryFiles;
//! use gridrules::tools::{Comparison, Workspace};
//!
//! let files = MemoryFiles::new();
//! files.insert("round.yaml", "extends: robots\ngrid: { edge: wrap }");
//! let workspace = Workspace::new(files.clone());
//! assert!(workspace.check(&["round.yaml"]).is_yes);
//! assert!(!workspace.compare(&Comparison::new("robots", "round.yaml"))?.is_yes);
//! assert!(files.get("robots-vs-round.yaml").is_some());
//! # Ok::<_, gridrules::Error>(())
//! ```

pub mod language;
mod studio;

use std::fmt;
use std::num::NonZero;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

#[doc(hidden)]
pub use self::studio::{Page, Studio};
use crate::authoring::{self, Formatted};
use crate::diagnostic::{Diagnostic, Result, Severity};
use crate::engine::Focus;
use crate::files::Files;
use crate::host::SystemThreads;
pub use crate::language::LanguageService;
pub use crate::load::Request;
use crate::load::{Loaded, Loader};
use crate::players::{BotSpec, Referee};
use crate::schedule::Scheduler;
use crate::solver::Budget;
use crate::view::{self, Picture};
pub use crate::workbench::compare::Comparison;
pub use crate::workbench::mutate::Mutation;
use crate::workbench::report::Report;
pub use crate::workbench::suite::Suite;
use crate::workbench::{self, Simulation, inquire};

/// Some files, and the tools that work on them. Each call reads the files afresh.
#[derive(Clone)]
pub struct Workspace {
    files: Arc<dyn Files>,
    threads: Option<SystemThreads>,
}

/// What a tool found. Bad input that stops a tool is an `Err` instead.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// Whether the command would exit with 0.
    pub is_yes: bool,
    /// The report, as the command prints it.
    pub text: String,
    /// The same as `--format json` gives it, for a tool that has that form.
    pub json: Option<String>,
    /// The errors and warnings in the files.
    pub diagnostics: Vec<Diagnostic>,
}

/// How a board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Drawing {
    /// For a terminal, without colour.
    Text,
    /// A picture that stands alone.
    Svg,
}

impl Workspace {
    /// It works on the caller's thread alone.
    pub fn new(files: impl Files + 'static) -> Self {
        Self {
            files: Arc::new(files),
            threads: None,
        }
    }

    /// Shares the work between so many threads, at most 1,024, or with `None` one for each core. Results stay the same.
    #[must_use]
    pub fn with_threads(self, count: Option<NonZero<usize>>) -> Self {
        Self {
            threads: Some(SystemThreads::new(count)),
            ..self
        }
    }

    /// Finds the mistakes in files, folders and built-ins.
    pub fn check(&self, targets: &[&str]) -> Answer {
        let targets: Vec<String> = targets.iter().map(|&it| it.to_owned()).collect();
        let report = authoring::check(&self.loader(), &targets, &[], |_| vec![]);
        Answer {
            is_yes: report.count(Severity::Error) == 0,
            text: format!("{report}\n"),
            json: Some(report.to_json().to_string()),
            diagnostics: report.diagnostics,
        }
    }

    /// A board file's text, with its cells lined up. `rules` is for a board that names none.
    pub fn format(&self, board: impl AsRef<Path>, rules: Option<&str>) -> Result<String> {
        let rules = Vec::from_iter(rules.map(str::to_owned));
        Ok(Formatted::read(&self.loader(), board.as_ref(), &rules)?.text)
    }

    /// Draws a game as it starts.
    pub fn draw(&self, request: &Request, drawing: Drawing) -> Result<String> {
        let loaded = self.loader().load(request)?;
        let state = loaded.game.start(loaded.seed)?;
        let picture = Picture::plain(&loaded, &state);
        Ok(match drawing {
            Drawing::Text => view::terminal::picture(&picture, false).join("\n") + "\n",
            Drawing::Svg => view::svg::picture(&picture),
        })
    }

    /// The text trace of a game, with the tests that failed. Its own moves play it, or else its bot.
    pub fn explain(&self, request: &Request) -> Result<String> {
        let loaded = self.loader().load(request)?;
        let mut commentary = inquire::Commentary::new(&loaded, Focus::default())?;
        let (script, mut text) = (loaded.script.as_ref(), String::new());
        referee(&loaded)?.record_with_states(loaded.seed, script, false, |record, state| {
            let explanations = commentary.follow(&record, state);
            explanations.map(|it| text += &inquire::explained_text(&record, &it))
        })?;
        Ok(text)
    }

    /// The value of an expression, or each member of a set: after a turn of that game, or at its start.
    pub fn eval(
        &self,
        request: &Request,
        expression: &str,
        turn: Option<u32>,
    ) -> Result<Vec<String>> {
        let loaded = self.loader().load(request)?;
        let mut referee = referee(&loaded)?;
        if let Some(refusal) = inquire::play_to(&loaded, &mut referee, turn)? {
            return Err(refusal.into());
        }
        inquire::evaluate(
            &loaded.game,
            (referee.state(), loaded.seed),
            expression,
            None,
        )
    }

    /// Compares two traces, or two folders of them. The answer is yes if they are equal.
    pub fn diff(&self, a: impl AsRef<Path>, b: impl AsRef<Path>) -> Result<Answer> {
        let paths = [a.as_ref(), b.as_ref()];
        let report = workbench::diff::diff(&self.loader(), self.scheduler(), paths)?;
        Ok(Answer::of_report(&report))
    }

    /// Holds scenarios to their snapshots.
    pub fn test(&self, suite: &Suite) -> Result<Answer> {
        let (report, coverage) = suite.run(&self.loader(), None, self.scheduler())?;
        let mut answer = Answer::of_report(&report);
        if suite.coverage {
            answer.text.extend(["\n", &coverage.to_text()]);
        }
        Ok(answer)
    }

    /// Looks for a game that two rule sets play differently, and saves it. The answer is yes if it finds none.
    pub fn compare(&self, comparison: &Comparison) -> Result<Answer> {
        let (differs, text) = comparison.run(&self.loader(), self.scheduler())?;
        Ok(Answer {
            is_yes: !differs,
            text,
            json: None,
            diagnostics: vec![],
        })
    }

    /// Edits the rules in small ways. The answer is yes if the scenarios miss none that changes a game.
    pub fn mutate(&self, mutation: &Mutation) -> Result<Answer> {
        let report = mutation.run(&self.loader(), self.scheduler(), &|_, _| {})?;
        Ok(Answer {
            is_yes: report.misses_nothing(),
            text: report.to_text(false),
            json: Some(report.to_json().to_string()),
            diagnostics: report.warnings,
        })
    }

    /// Finds a seat's best play, in at most `steps` steps. The answer is yes if it finds a line.
    pub fn solve(&self, request: &Request, seat: usize, steps: Option<u64>) -> Result<Answer> {
        let loaded = self.loader().load(request)?;
        let budget = Budget::new(
            steps.unwrap_or(Budget::DEFAULT_STEPS),
            Budget::DEFAULT_MEGABYTES,
        );
        let best = workbench::solve::best_play(&loaded, seat, budget, &mut |_| {})?;
        Ok(Answer::of(
            best.line.is_some(),
            &best,
            loaded.game.warnings(),
        ))
    }

    /// Plays many games. `bots` are `random`, `quick`, `search` or `search:STEPS`: one for all seats, or one for each.
    pub fn sim(&self, request: &Request, bots: &[&str], games: u64) -> Result<Answer> {
        let loaded = self.loader().load(request)?;
        let mut bots = bots
            .iter()
            .map(|bot| BotSpec::parse(bot))
            .collect::<Result<Vec<_>>>()?;
        if bots.is_empty() {
            bots.push(BotSpec::DEFAULT);
        }
        let report = Simulation::of(&loaded, &bots, games).run(self.scheduler())?;
        Ok(Answer::of(
            !report.has_illegal_move,
            &report,
            loaded.game.warnings(),
        ))
    }

    fn loader(&self) -> Loader {
        Loader::new(Arc::clone(&self.files))
    }

    fn scheduler(&self) -> Scheduler<'_> {
        match &self.threads {
            Some(threads) => Scheduler::on(threads),
            None => Scheduler::SERIAL,
        }
    }
}

fn referee(loaded: &Loaded) -> Result<Referee<'_>> {
    let bots = Vec::from_iter(BotSpec::of_scenario(loaded));
    let players = BotSpec::seat(&bots, &loaded.game)?;
    Ok(Referee::new(&loaded.game, players, loaded.max_turns))
}

impl Answer {
    fn of(is_yes: bool, report: &(impl fmt::Display + Serialize), warnings: &[Diagnostic]) -> Self {
        Self {
            is_yes,
            text: report.to_string(),
            json: serde_json::to_string(report).ok(),
            diagnostics: warnings.to_vec(),
        }
    }

    fn of_report(report: &Report) -> Self {
        Self {
            is_yes: report.passes(),
            text: report.to_text(false),
            json: None,
            diagnostics: [report.warnings.clone(), report.errors()].concat(),
        }
    }
}

impl fmt::Debug for Workspace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workspace")
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
