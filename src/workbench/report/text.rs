//! A report for the terminal.

use super::{Case, Report, Status, clip};
use crate::words::{counted, more};

/// Failures that are explained in full: the earliest of each of the largest groups.
const MOST_EXPLAINED: usize = 3;
const MOST_GROUPS: usize = 10;
const MOST_LISTED: usize = 10;

impl Report {
    /// For a report on one case that failed, all that there is to say.
    #[cfg(feature = "cli")]
    pub fn only_explanation(&self) -> Option<String> {
        let [case] = &self.cases[..] else { return None };
        let heading = (!self.changes.is_empty()).then(|| "\nThe rules differ in:\n".to_owned());
        let changes = heading.into_iter().chain(
            self.changes
                .iter()
                .map(|change| format!("  {}\n", clip(change))),
        );
        (case.status == Status::Failed)
            .then(|| case.details(&self.sides) + &changes.collect::<String>())
    }

    /// With `all`, nothing is left out.
    pub fn to_text(&self, all: bool) -> String {
        let limit = |most| if all { usize::MAX } else { most };
        let groups = self.groups();
        let explained = groups
            .values()
            .take(limit(MOST_EXPLAINED))
            .flat_map(|cases| cases.iter().take(limit(1)));
        let explain =
            |case: &&Case| format!("FAILED {}\n{}", clip(&case.name), case.details(&self.sides));
        let mut parts: Vec<String> = explained.map(explain).collect();
        let unexplained = self.with(Status::Failed).count() - parts.len();

        let list = |title: &str, lines: Vec<String>| {
            let rest = more(lines.len(), limit(MOST_LISTED));
            let lines = lines.into_iter().take(limit(MOST_LISTED)).chain(rest);
            lines.fold(format!("{title}:\n"), |text, line| {
                format!("{text}  {line}\n")
            })
        };
        let named = |cases: &[&Case]| {
            let line = |case: &&Case| {
                [clip(&case.name), case.headline()]
                    .join(": ")
                    .trim_end_matches(": ")
                    .to_owned()
            };
            cases.iter().map(line).collect()
        };
        if self.with(Status::Failed).count() > 1 {
            for (cause, cases) in groups.iter().take(limit(MOST_GROUPS)) {
                parts.push(list(
                    &format!("{}, {}", cause.title(clip), counted(cases.len(), self.noun)),
                    named(cases),
                ));
            }
            parts.extend(more(groups.len(), limit(MOST_GROUPS)).map(|line| line + " groups\n"));
        }
        parts.extend(
            self.lists()
                .map(|(title, cases)| list(title, named(&cases))),
        );
        if self.has(Status::Skipped) {
            parts.push(list(
                "Skipped",
                self.skips()
                    .iter()
                    .map(|(why, count)| format!("{count}: {why}"))
                    .collect(),
            ));
        }
        if !self.changes.is_empty() {
            parts.push(list(
                "The rules differ in",
                self.changes.iter().map(|change| clip(change)).collect(),
            ));
        }
        if !self.changed_lines.is_empty() {
            parts.push(list(
                "The lines that changed",
                self.changed_lines.iter().map(|line| clip(line)).collect(),
            ));
        }
        let hint = if unexplained > 0 {
            " (--all explains each)"
        } else {
            ""
        };
        parts.push(format!("{}{hint}\n", self.summary()));
        parts.join("\n")
    }
}
