//! What became of each scenario or pair of traces, and that as text, Markdown or JUnit XML.

mod explain;
#[cfg(feature = "cli")]
mod junit;
#[cfg(feature = "cli")]
pub(super) mod markdown;
mod text;

use indexmap::IndexMap;

pub(crate) use explain::{clip, explain, headline};
#[cfg(feature = "cli")]
pub(crate) use junit::junit;
#[cfg(feature = "cli")]
pub(crate) use markdown::{code, fenced};

use crate::diagnostic::Diagnostic;
use crate::trace::diff::{Divergence, Moment};
use crate::words::{counted, more};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Passed,
    /// Its snapshot was written.
    Updated,
    /// It was a snapshot with no scenario, and is deleted.
    Pruned,
    Failed,
    Added,
    Removed,
    Skipped,
    /// It is bad input.
    Broken,
}

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub name: String,
    pub status: Status,
    pub divergence: Option<Box<Divergence>>,
    /// Where the rules that made the differing events are written.
    pub leads: Vec<String>,
    pub problems: Vec<Diagnostic>,
    /// Whether its trace differs, but only in names, notes or unused variables.
    pub is_reworded: bool,
}

impl Case {
    pub fn new(name: impl Into<String>, status: Status, problems: Vec<Diagnostic>) -> Self {
        Self {
            name: name.into(),
            status,
            divergence: None,
            leads: vec![],
            is_reworded: false,
            problems,
        }
    }

    /// One line on what is wrong.
    pub fn headline(&self) -> String {
        match (&self.divergence, self.problems.first()) {
            (Some(divergence), _) => headline(divergence),
            (None, Some(problem)) => clip(&problem.message),
            (None, None) => String::new(),
        }
    }

    /// All that is known of what is wrong.
    pub fn details(&self, sides: &[String; 2]) -> String {
        const MOST_PROBLEMS: usize = 3;
        let mut parts: Vec<String> = self
            .divergence
            .iter()
            .map(|it| explain(it, sides, &self.leads))
            .collect();
        if self.is_reworded {
            parts.push("The play is the same. `--ignore-wording` passes this, and `--update --only wording` accepts it.\n".to_owned());
        }
        parts.extend(
            self.problems
                .iter()
                .take(MOST_PROBLEMS)
                .map(|problem| problem.render(false) + "\n"),
        );
        parts.extend(more(self.problems.len(), MOST_PROBLEMS).map(|line| line + "\n"));
        parts.join("\n")
    }
}

pub(crate) struct Report {
    /// What a case is: `scenario` or `trace`.
    pub noun: &'static str,
    /// What to call the two traces of each case.
    pub sides: [String; 2],
    pub cases: Vec<Case>,
    /// How the rules of the two sides differ, where both are known.
    pub changes: Vec<String>,
    /// The lines of the rule files that were edited, where the old files are known.
    pub changed_lines: Vec<String>,
    /// What is worth a word but fails nothing.
    pub warnings: Vec<Diagnostic>,
}

/// Where the failures in a group begin.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Cause<'a> {
    Phases(&'a [String]),
    Other(&'static str),
}

impl Cause<'_> {
    /// `quote` marks a name.
    fn title(&self, quote: fn(&str) -> String) -> String {
        match self {
            Self::Phases(phases) => {
                format!(
                    "Phase {}",
                    phases
                        .iter()
                        .map(|phase| quote(phase))
                        .collect::<Vec<_>>()
                        .join(" or ")
                )
            }
            Self::Other(title) => (*title).to_owned(),
        }
    }
}

impl Report {
    pub fn new(noun: &'static str, sides: [String; 2]) -> Self {
        Self {
            noun,
            sides,
            cases: vec![],
            changes: vec![],
            changed_lines: vec![],
            warnings: vec![],
        }
    }

    /// Whether there is a case, and none that failed or has a mistake.
    pub fn passes(&self) -> bool {
        let is_fine = |case: &Case| {
            matches!(
                case.status,
                Status::Passed | Status::Updated | Status::Pruned | Status::Skipped
            )
        };
        !self.is_empty() && self.cases.iter().all(is_fine)
    }

    pub fn is_empty(&self) -> bool {
        self.cases.iter().all(|case| case.status == Status::Pruned)
    }

    pub fn with(&self, status: Status) -> impl Iterator<Item = &Case> {
        self.cases.iter().filter(move |case| case.status == status)
    }

    pub fn has(&self, status: Status) -> bool {
        self.with(status).next().is_some()
    }

    /// The errors in broken cases. One that many share, such as a mistake in their rule set, is given once.
    pub fn errors(&self) -> Vec<Diagnostic> {
        let problems = self.with(Status::Broken).flat_map(|case| &case.problems);
        let distinct: IndexMap<_, _> = problems
            .map(|problem| (problem.render(false), problem))
            .collect();
        distinct.into_values().cloned().collect()
    }

    /// The failures by the phase in which they begin: the largest group first, and in each the earliest failure.
    fn groups(&self) -> IndexMap<Cause<'_>, Vec<&Case>> {
        let mut groups: IndexMap<Cause, Vec<&Case>> = IndexMap::new();
        for case in self.with(Status::Failed) {
            let cause = match case.divergence.as_deref() {
                _ if case.is_reworded => {
                    Cause::Other("Wording only (names, notes or unused variables)")
                }
                Some(Divergence { phases, .. }) if !phases.is_empty() => Cause::Phases(phases),
                Some(Divergence {
                    moment: Moment::Start,
                    ..
                }) => Cause::Other("The start"),
                Some(_) => Cause::Other("The position or the result"),
                None => Cause::Other("Other failures"),
            };
            groups.entry(cause).or_default().push(case);
        }
        groups.values_mut().for_each(|cases| {
            cases.sort_by_key(|case| case.divergence.as_ref().map(|it| it.index))
        });
        groups.sort_by(|_, a, _, b| b.len().cmp(&a.len()));
        groups
    }

    /// The cases that need no explanation, under their titles.
    fn lists(&self) -> impl Iterator<Item = (&'static str, Vec<&Case>)> {
        let titles = [
            (Status::Updated, "Snapshots written"),
            (Status::Pruned, "Snapshots deleted"),
            (Status::Added, "Added"),
            (Status::Removed, "Removed"),
            (Status::Broken, "With errors"),
        ];
        let lists = titles
            .into_iter()
            .map(|(status, title)| (title, self.with(status).collect::<Vec<_>>()));
        lists.filter(|(_, cases)| !cases.is_empty())
    }

    /// How many cases were skipped for each reason.
    fn skips(&self) -> IndexMap<String, usize> {
        let mut reasons = IndexMap::new();
        self.with(Status::Skipped)
            .for_each(|case| *reasons.entry(case.headline()).or_default() += 1);
        reasons
    }

    fn summary(&self) -> String {
        let (passed, failed) = if self.noun == "trace" {
            ("equal", "changed")
        } else {
            ("passed", "failed")
        };
        let words = [
            (Status::Passed, passed),
            (Status::Updated, "updated"),
            (Status::Failed, failed),
            (Status::Added, "added"),
            (Status::Removed, "removed"),
            (Status::Skipped, "skipped"),
            (Status::Broken, "with errors"),
        ];
        let count = |(status, word): (Status, &str)| {
            let reworded = self.with(status).filter(|case| case.is_reworded).count();
            let remark = match (reworded, status) {
                (0, _) => String::new(),
                (_, Status::Failed) => format!(" ({reworded} in wording only)"),
                _ => format!(" ({reworded} with other wording)"),
            };
            format!("{} {word}{remark}", self.with(status).count())
        };
        let counts: Vec<_> = words
            .into_iter()
            .filter(|&(status, _)| self.has(status))
            .map(count)
            .collect();
        let all = counted(
            self.cases.len() - self.with(Status::Pruned).count(),
            self.noun,
        );
        if counts.is_empty() {
            all
        } else {
            format!("{all}: {}", counts.join(", "))
        }
    }
}
