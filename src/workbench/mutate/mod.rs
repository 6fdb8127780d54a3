//! Edits a rule set in small ways, and tells which edits its scenarios would not notice.

mod boards;
mod catalogue;
mod edit;
mod expressions;
mod harmless;
mod pin;
mod report;
mod stored;
mod subjects;

use std::iter::zip;
use std::path::PathBuf;
use std::sync::Arc;

use self::edit::Edit;
use self::harmless::Mark;
use self::pin::{Missed, Pinner};
pub(crate) use self::report::Report;
use self::report::{Fate, Tried};
use self::subjects::Subject;
use super::changes;
use super::compare::Pool;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::limits::MAX_POOL_GAMES;
use crate::load::Loader;
use crate::rules::RuleSet;
use crate::schedule::Scheduler;

/// What `mutate` is to do. The fields are as the command's options.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mutation {
    /// Scenarios, or folders to look for them in.
    pub paths: Vec<PathBuf>,
    /// The rule set to edit, or variants to combine into it. Without one, each that the scenarios play is edited.
    pub rules: Vec<String>,
    /// Another rule set. Only the rules that differ from it are edited.
    pub differs_from: Option<String>,
    /// Which share of the edits to make, from 1, and of how many.
    pub shard: (usize, usize),
    /// Whether to add scenarios for the edits that are missed.
    pub write: bool,
    /// The board on which to look for games that an edit changes.
    pub board: Option<String>,
    /// How many random games to look in.
    pub games: usize,
    /// The seed of those games.
    pub seed: u64,
}

/// Is told what is about to be done, and how many jobs that is.
pub(crate) type Announce<'a> = &'a dyn Fn(&str, u64);

impl Mutation {
    pub(crate) const DEFAULT_GAMES: u32 = 4_000;

    /// With the usual options.
    pub fn new(paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self {
            paths: paths.into_iter().map(Into::into).collect(),
            rules: vec![],
            differs_from: None,
            shard: (1, 1),
            write: false,
            board: None,
            games: Self::DEFAULT_GAMES as usize,
            seed: 0,
        }
    }

    pub(crate) fn run(
        &self,
        loader: &Loader,
        scheduler: Scheduler,
        announce: Announce,
    ) -> Result<Report> {
        let subjects = subjects::find(loader, scheduler, &self.paths, &self.rules)?;
        let marks = harmless::marks(loader.files(), &self.paths)?;
        self.run_on(
            &subjects,
            &marks,
            Context {
                loader,
                scheduler,
                announce,
            },
        )
    }

    /// Writes scenarios for a rule set that has none, in the first of the paths.
    #[cfg(feature = "cli")]
    pub(crate) fn new_suite(
        &self,
        loader: &Loader,
        scheduler: Scheduler,
        announce: Announce,
    ) -> Result<Report> {
        let rules = loader
            .rules_combined(&self.rules)?
            .expect("the command requires rules");
        let subject = subjects::untested(loader, scheduler, &self.paths[0], rules)?;
        self.run_on(
            &[subject],
            &[],
            Context {
                loader,
                scheduler,
                announce,
            },
        )
    }

    fn run_on(&self, subjects: &[Subject], marks: &[Mark], context: Context) -> Result<Report> {
        let (shard, shards) = self.shard;
        if !(1..=shards).contains(&shard) {
            return Err(Error::new(format!("there is no shard {shard} of {shards}")));
        }
        if !(1..=MAX_POOL_GAMES as usize).contains(&self.games) {
            let games = self.games;
            return Err(Error::new(format!(
                "the random games must number from 1 to {MAX_POOL_GAMES}, not {games}"
            )));
        }
        let other = self
            .differs_from
            .as_ref()
            .map(|name| context.loader.rules_named(name));
        let other = other.transpose()?;
        let mut report = Report::default();
        let mut numbers = 0..;
        for subject in subjects {
            let rules = &*subject.rules.rules;
            let base = other.as_ref().or(subject.tested_base.as_ref());
            let changes = base.map(|base| changes::between([&base.rules, rules]));
            let is_wanted = |edit: &Edit| {
                changes
                    .as_ref()
                    .is_none_or(|all| all.iter().any(|it| edit.is_in(&it.entry)))
            };
            let mut edits = catalogue::edits(rules, &is_wanted)?;
            let marks: Vec<&Mark> = marks
                .iter()
                .filter(|mark| mark.rules == rules.name)
                .collect();
            if other.is_none() {
                report.warnings.extend(stale(&marks, &edits, rules));
            }
            edits.retain(|_| {
                numbers
                    .next()
                    .is_some_and(|number: usize| number % shards + 1 == shard)
            });
            self.try_edits(subject, &edits, &marks, context, &mut report)?;
        }
        Ok(report)
    }

    fn try_edits(
        &self,
        subject: &Subject,
        edits: &[Edit],
        marks: &[&Mark],
        context: Context,
        report: &mut Report,
    ) -> Result<()> {
        let Context {
            loader,
            scheduler,
            announce,
        } = context;
        let rules = &*subject.rules.rules;
        announce(
            &format!("{}: replaying the scenarios", rules.name),
            edits.len() as u64,
        );
        let tried = scheduler.map(edits, |edit| replay(subject, edit, marks));
        let (first, mut survivors) = (report.edits.len(), vec![]);
        for (tried, edited) in tried {
            survivors.extend(edited.map(|edited| (report.edits.len(), edited)));
            report.edits.push(tried);
        }
        report.scenarios += subject.games.len();
        if survivors.is_empty() {
            return Ok(());
        }

        let boards = boards::boards(
            loader,
            &subject.rules,
            self.board.as_deref(),
            &subject.games,
        )?;
        let pool = Pool::new(
            boards,
            rules,
            self.seed,
            self.games,
            Scheduler::on(scheduler.threads),
        );
        if pool.games() == 0 {
            let error = Error::new(format!(
                "every random game of `{}` stopped with an error",
                rules.name
            ));
            return Err(error.hint("`gridrules run RULES --bot random` shows it"));
        }
        report.games = report.games.into_iter().chain([pool.games()]).min();
        announce(
            &format!("{}: looking for games that differ", rules.name),
            survivors.len() as u64,
        );
        let found = scheduler.map(&survivors, |(_, edited)| pool.find(edited));
        let mut missed = vec![];
        for ((index, edited), found) in survivors.into_iter().zip(found) {
            let Some((rarity, witness)) = found else {
                continue;
            };
            report.edits[index].fate = Fate::Missed;
            missed.push(Missed {
                name: report.edits[index].name(),
                edited,
                witness,
                rarity,
            });
        }
        if !self.write {
            return Ok(());
        }

        announce(
            &format!("{}: writing scenarios", rules.name),
            missed.len() as u64,
        );
        let pinner = Pinner {
            loader,
            rules: &subject.rules,
            folder: &subject.folder,
            missed: &missed,
            scheduler,
        };
        let pins = pinner.write()?;
        // A new scenario may also catch an edit that no random game showed, or one that is marked.
        let is_pinned = |edit: &Edit| {
            let edited = edit.apply(rules);
            edited.is_ok_and(|edited| pins.iter().any(|pin| pin.game.catches(&edited)))
        };
        let fates = report.edits[first..].iter_mut().map(|it| &mut it.fate);
        let open = zip(edits, fates).filter(|(_, fate)| **fate != Fate::Caught);
        Scheduler::on(scheduler.threads).map(open, |(edit, fate)| {
            if is_pinned(edit) {
                *fate = Fate::Caught;
            }
        });
        let written = pins.into_iter().map(|pin| (pin.path, pin.edits));
        report.written.extend(written);
        Ok(())
    }
}

#[derive(Clone, Copy)]
struct Context<'a> {
    loader: &'a Loader,
    scheduler: Scheduler<'a>,
    announce: Announce<'a>,
}

/// Plays the scenarios under one edit. If they all pass and it is not marked, the edited rules come back too.
fn replay(subject: &Subject, edit: &Edit, marks: &[&Mark]) -> (Tried, Option<Arc<RuleSet>>) {
    let rules = &*subject.rules.rules;
    let mut tried = Tried {
        rules: rules.name.clone(),
        path: edit.path_text(),
        before: edit.before(rules),
        after: edit.after(rules),
        span: rules.documents.span(edit.place),
        fate: Fate::NoDifference,
    };
    let name = tried.name();
    tried.fate = match (
        edit.apply(rules),
        marks.iter().find(|mark| mark.edit == name),
    ) {
        (Err(_), _) => Fate::Unloadable,
        (Ok(edited), _) if subject.games.iter().any(|game| game.catches(&edited)) => Fate::Caught,
        (Ok(_), Some(mark)) => Fate::Harmless(mark.reason.clone()),
        (Ok(edited), None) => return (tried, Some(edited)),
    };
    (tried, None)
}

/// Warnings of marks that name no edit.
fn stale(marks: &[&Mark], edits: &[Edit], rules: &RuleSet) -> Vec<Diagnostic> {
    if marks.is_empty() {
        return vec![];
    }
    let names: Vec<String> = edits.iter().map(|edit| edit.name(rules)).collect();
    let unknown = marks.iter().filter(|mark| !names.contains(&mark.edit));
    let warn = |mark: &&Mark| {
        let warning = Diagnostic::warning(
            mark.span.clone(),
            format!("`{}` has no such edit", rules.name),
        );
        warning.hint("copy its name from the report, or delete the mark")
    };
    unknown.map(warn).collect()
}
